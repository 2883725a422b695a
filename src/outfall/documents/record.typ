// The record of a matter on US Letter paper. Its text comes as JSON strings, which are never markup.
#let data = json(bytes(sys.inputs.record))

#let ink = rgb("#1b2f4b")
#let muted = luma(70)
#let hairline = 0.4pt + luma(170)
#let hash = regex("^[0-9a-f]{64}$")
#let long-word = regex("\S{24}")

// Typed text with its line ends. A hash is set small enough for one line, and any other wide word may break anywhere.
#let typed(it, width: 3.4in) = {
  let word(it) = if it.contains(hash) {
    text(font: "DejaVu Sans Mono", size: 7.5pt, it)
  } else if it.contains(long-word) {
    context if measure(it).width > width { it.clusters().join("\u{200b}") } else { it }
  } else { it }
  it.split("\n").map(line => if line.contains(long-word) { line.split(" ").map(word).join(" ") } else { line })
    .join(linebreak())
}
#let shortened(it, most) = {
  let letters = it.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join(default: "") }
}
#let caption(it) = text(size: 9pt, fill: muted, it)
#let boxed(it) = if it != "" {
  block(width: 100%, inset: 11pt, spacing: 1.3em, fill: luma(246), stroke: 0.9pt + ink, typed(it))
}

// Lower than a letter's own foot, so that a letter keeps its size.
#let stamp(what) = context place(bottom + center, dy: -0.27in, block(width: 100% - 1.2in, text(size: 8.5pt, fill: ink)[
  #(shortened(data.reference, 40), data.title, what).filter(it => it != "").join(" · ")
  #h(1fr)
  #strong[Record page #here().page() of #counter(page).final().first()]
]))

#set document(title: data.title + ", " + data.reference, author: data.town)
#set text(font: data.fonts, size: 10.5pt, lang: "en", region: "us", hyphenate: false, ligatures: false, overhang: false)
#set par(leading: 0.52em, spacing: 0.75em)
#set page(paper: "us-letter", margin: (x: 1in, y: 0.85in), foreground: stamp(""))
#show heading: set text(fill: ink)
#show heading.where(level: 1): it => block(
  width: 100%, above: 2em, below: 0.7em, inset: (bottom: 6pt), stroke: (bottom: 1pt + ink), sticky: true,
  text(size: 16pt, it.body),
)
#show heading.where(level: 2): it => block(above: 1.4em, below: 0.7em, sticky: true, text(size: 12.5pt, it.body))
#let subheading(it) = heading(level: 2, shortened(it, 90).replace(regex("\S{40}"), it => it.text + "\u{200b}"))

#let facts(rows, gap: 0.6em) = if rows.len() > 0 {
  grid(
    columns: (1.35in, 1fr), column-gutter: 0.15in, row-gutter: gap,
    ..for (name, value) in rows { (text(fill: muted, typed(name, width: 1.3in)), typed(value)) }
  )
}

#let exhibit-label(number) = label("exhibit-" + str(number))
#let see(number) = context {
  let target = locate(exhibit-label(number))
  link(target, text(fill: ink, underline(offset: 2pt, stroke: 0.4pt)[Exhibit~#number, page~#target.page()]))
}

#let item(it) = {
  let body = {
    if it.heading != "" {
      let title = strong(typed(it.heading))
      block(sticky: true, below: 0.6em, {
        if it.struck { strike(title) } else { title }
        for mark in it.marks {
          [ ]
          box(inset: (x: 3pt), outset: (y: 2.5pt), radius: 2pt, stroke: 0.6pt, text(size: 8.5pt, mark))
        }
      })
    }
    set par(spacing: 0.6em)
    for (name, value) in it.facts {
      par[#text(fill: muted)[#typed(name)#if not name.ends-with("?") [:]] #typed(value)]
    }
    if it.text != "" { par(typed(it.text)) }
    if it.working.len() > 0 { enum(spacing: 0.55em, ..it.working.map(typed)) }
    if it.exhibits.len() > 0 { par[See #it.exhibits.map(see).join("; ").] }
    for note in it.notes { par(caption(typed(note))) }
  }
  // A short item stays on one page.
  let source = json.encode(it, pretty: false)
  let long = source.len() > 1200 or source.matches("\\n").len() > 15
  block(width: 100%, spacing: 0pt, inset: (y: 7pt), stroke: (top: hairline), breakable: long, {
    if it.margin == "" { body } else {
      grid(columns: (1.35in, 1fr), column-gutter: 0.15in, text(size: 9.5pt, typed(it.margin, width: 1.3in)), body)
    }
  })
}

#let rows(it) = block(spacing: 0.8em, {
  let words = it.head.len() - it.amounts
  set text(size: 9.5pt)
  table(
    columns: (..(auto,) * (words - 1), 1fr, ..(auto,) * it.amounts),
    align: (..(left,) * words, ..(right,) * it.amounts),
    stroke: (x: none, y: hairline),
    table.header(..it.head.map(strong)),
    ..it.rows.flatten().map(cell => typed(cell, width: 1.8in)),
  )
})

#let items(list) = for it in list { if "rows" in it { rows(it) } else { item(it) } }

// The cover.
#{
  show heading: none
  heading[Cover]
}
#align(center, {
  v(0.3in)
  if data.seal == true { image("/seal.png", width: 1.1in, height: 1.1in, fit: "contain", alt: "Seal of " + data.town) }
  par(text(size: 23pt, weight: "semibold", fill: ink, typed(data.town, width: 6in)))
  if data.department != "" { par(text(size: 13pt, fill: ink, typed(data.department, width: 6in))) }
  v(0.1in)
  line(length: 100%, stroke: 1.3pt + ink)
  v(0.6in)
  title(text(size: 26pt, fill: ink, data.title))
  par(text(size: 17pt, data.reference))
  v(0.5in)
})
#text(size: 11.5pt, facts(data.facts, gap: 0.9em))
#v(0.3in)
#boxed(data.notice)

#pagebreak()
#heading(outlined: false, bookmarked: true)[Index]
#show outline.entry.where(level: 1): set text(weight: "bold")
#show outline.entry.where(level: 1): set block(above: 0.95em)
#show outline.entry: it => if it.element.body == [Cover] { none } else { it }
#outline(title: none, indent: 1.2em)

#if data.certification != "" {
  pagebreak()
  heading[Certification]
  let blank(name) = block(width: 100%, breakable: false, {
    block(width: 100%, height: 0.55in, below: 4pt, stroke: (bottom: 0.5pt))
    caption(name)
  })
  set par(leading: 0.75em, spacing: 1.2em)
  text(size: 11.5pt, typed(data.certification))
  context par(text(size: 11.5pt)[This record has #counter(page).final().first() pages, numbered at the foot of each.])
  grid(
    columns: (3fr, 2fr), column-gutter: 0.3in, row-gutter: 0.1in,
    blank[Signature of the custodian], blank[Date], blank[Printed name], blank[Title],
  )
}

#pagebreak()
#for part in data.parts {
  heading(part.title)
  if part.intro != "" { block(sticky: part.groups.len() > 0, below: 1em, text(fill: muted, typed(part.intro))) }
  for group in part.groups {
    if group.title != "" { subheading(group.title) }
    items(group.items)
  }
}

#for (number, it) in data.exhibits.enumerate(start: 1) {
  let name = "Exhibit " + str(number)
  let attached = if it.content == none { () } else { it.content.at("wide", default: ()) }
  page(foreground: stamp(name), {
    if number == 1 { heading[Exhibits] }
    [#subheading(name + ". " + it.title)#exhibit-label(number)]
    facts(it.facts)
    boxed(it.notice)
    if it.items.len() > 0 { v(0.8em) }
    items(it.items)
    if attached.len() > 0 {
      v(0.8em)
      par(emph(if attached.len() == 1 [Its one page follows.] else [Its #attached.len() pages follow.]))
    } else if it.content != none {
      let scale = calc.min(6.5in / it.content.width, 7.2in / it.content.height, 1in / 50)
      let file = "/" + str(number) + ".jpg"
      v(0.8em)
      align(center, image(file, width: scale * it.content.width, height: scale * it.content.height, alt: it.title))
    }
  })
  for (sheet, wide) in attached.enumerate(start: 1) {
    page(flipped: wide, foreground: stamp(name + ", sheet " + str(sheet) + " of " + str(attached.len())))[]
  }
}
