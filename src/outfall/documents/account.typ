// The attorney's account on US Letter paper. Its text comes as JSON strings, which are never markup.
#let data = json(bytes(sys.inputs.account))
#let navy = rgb("#1b2f4b")
#let aside(it) = text(size: 9pt, weight: "regular", fill: luma(70), it)
#let said(it) = it.replace("§ ", "§\u{a0}")

#set document(title: "Account of the rules, " + data.town, author: data.town)
#set text(font: data.fonts, size: 10.5pt, lang: "en", region: "us", hyphenate: false, ligatures: false)
#set par(leading: 0.5em, spacing: 0.8em)
#set list(spacing: 0.55em, marker: ([•], [–], [·]))
#set page(paper: "us-letter", margin: (x: 1in, y: 0.9in), footer: context aside[
  Account of the rules · #data.town · Rulebook #data.sha256.slice(0, 12)
  #h(1fr) Page #counter(page).get().first() of #counter(page).final().first()
])
#show heading: set text(fill: navy)
#show heading.where(level: 1): set text(size: 15pt)
#show heading.where(level: 1): set block(width: 100%, above: 1.6em, inset: (bottom: 5pt), stroke: (bottom: 1pt + navy))
#show outline.entry.where(level: 1): strong

#let outlined(lines) = list(tight: false, ..lines.map(line => {
  said(line.text)
  if line.under.len() > 0 { block(above: 0.55em, outlined(line.under)) }
}))

#let shown(entry, level) = {
  block(sticky: true, above: 1.25em, below: 0.65em, grid(
    columns: (1fr, auto), column-gutter: 1em,
    heading(level: level, outlined: false, text(size: 11pt)[#entry.number#h(0.6em)#said(entry.title)]),
    context {
      let notes = aside(said((entry.kind, entry.cite).filter(one => one != "").join(" · ", default: "")))
      box(width: calc.min(measure(notes).width + 1pt, 2.7in), align(right, notes))
    },
  ))
  let sheets = data.charts.at(entry.number, default: ())
  for sheet in sheets {
    block(above: 0pt, below: 0pt, image(bytes(sheet), format: "svg", alt: "Flow chart: " + entry.title))
  }
  if sheets.len() > 0 { v(0.9em) }
  set text(size: 9pt) if sheets.len() > 0
  outlined(entry.lines)
}

#text(size: 24pt, weight: "bold", fill: navy)[Account of the rules]

#text(size: 14pt)[#data.town \ #data.ordinance]

#for (name, value) in data.facts [#name: #value \ ]

#for words in data.preface { par(words) }
#block(above: 2em, height: 5.2in, { set text(size: 9.5pt); columns(2, outline(title: none, depth: 2, indent: 1em)) })
#pagebreak()

#for (place, chapter) in data.chapters.enumerate(start: 1) {
  heading(level: 1)[Part #place. #chapter.title]
  if chapter.intro != "" { block(sticky: true, par(chapter.intro)) }
  for group in chapter.groups {
    if group.title != "" { show heading: set text(size: 13pt); heading(level: 2, group.title) }
    for entry in group.entries { shown(entry, if group.title == "" { 2 } else { 3 }) }
  }
}

#block(breakable: false, above: 2em, {
  heading(level: 1)[Sign-off]
  par(data.sign_off)
  par(strong(data.sha256))
  for (place, name) in data.to_sign.enumerate() {
    v(if place == 0 { 1.1in } else { 0.35in })
    block(width: 100%, stroke: (top: 0.5pt), inset: (top: 4pt), aside(name))
  }
})
