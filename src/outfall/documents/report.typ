// A report on US Letter paper. Its text comes as JSON strings, which are never markup.
#let data = json(bytes(sys.inputs.report))

#let ink = rgb("#1b2f4b")
#let muted = luma(70)
#let hairline = 0.4pt + luma(170)

// Typed text with its line ends. A word of `most` letters or more may break anywhere.
#let typed(it, most: 40) = {
  let long = regex("\S{" + str(most) + ",}")
  it.replace(long, word => word.text.clusters().join("\u{200b}")).replace("§ ", "§\u{a0}").split("\n").join(linebreak())
}
#let shortened(it, most) = {
  let letters = it.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join(default: "") }
}
#let caption(it) = text(size: 9pt, fill: muted, it)

#let enclosed = "letter" in sys.inputs
#set document(title: (if enclosed { "Stormwater review" } else { data.title }) + ", " + data.reference, author: data.town)
#set text(font: data.fonts, size: 10.5pt, lang: "en", region: "us", hyphenate: false, ligatures: false, overhang: false)
#set par(leading: 0.52em, spacing: 0.85em)
#set list(indent: 0.3em, spacing: 0.6em)
#set page(paper: "us-letter", margin: (x: 1in, top: 0.85in, bottom: 0.9in), footer-descent: 0.27in, footer: context {
  line(length: 100%, stroke: 0.4pt + luma(150))
  v(-0.3em)
  caption[
    #if data.draft [*DRAFT* · ]#data.title · #shortened(data.reference, 45)
    #h(1fr)
    #box[Report page #counter(page).get().first() of #counter(page).final().first()]
  ]
})
#show heading: set text(fill: ink)
#show heading.where(level: 1): set heading(numbering: "1")
#show heading.where(level: 1): it => block(
  width: 100%, above: 1.5em, below: 0.7em, inset: (bottom: 5pt), stroke: (bottom: 1pt + ink), sticky: true,
  text(size: 15pt)[#counter(heading).display()#h(0.6em)#it.body],
)
#show heading.where(level: 2): it => block(above: 1.3em, below: 0.7em, sticky: true, text(size: 12pt, it.body))

#let facts(rows, names: 1.5in) = grid(
  columns: (names, 1fr), column-gutter: 0.12in, row-gutter: 0.6em,
  ..for (name, value) in rows { (text(fill: muted, typed(name, most: 18)), typed(value)) }
)

// A short table stays on one page, and a long one repeats its head.
#let rows(it) = block(above: 0.9em, below: 0.9em, breakable: it.rows.len() > 12 or json.encode(it, pretty: false).len() > 1800, context {
  let kinds = it.columns.clusters()
  // Where every cell fits on its line, the spare width is shared, so that a name is not far from its figures.
  let longest = array.zip(it.head, ..it.rows).map(cells => cells.sorted(key: str.len).rev().dedup())
  let widths = longest.map(cells => calc.max(..cells.slice(0, calc.min(6, cells.len())).map(cell => {
    measure(text(size: 9.5pt, weight: "bold", typed(cell))).width + 11pt
  })))
  let shares = (w: 1fr, m: 0.35fr)
  let spare = (6.5in - widths.sum()) / widths.len()
  let shared = spare > 0pt and "w" in kinds and "r" in kinds
  set text(size: 9.5pt, number-width: "tabular")
  set par(leading: 0.42em)
  set table.cell(breakable: it.rows.any(row => row.any(cell => cell.len() > 500 or cell.matches("\n").len() > 8)))
  table(
    columns: if shared { widths.map(it => it + spare) } else { kinds.map(kind => shares.at(kind, default: auto)) },
    align: (x, y) => (if kinds.at(x) == "r" { right } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { hairline }),
    fill: (_, y) => if y - 1 in it.stressed { luma(238) },
    inset: (x: 5pt, y: 4pt),
    table.header(..it.head.map(cell => text(weight: "bold", fill: ink, typed(cell, most: 16)))),
    ..for (number, row) in it.rows.enumerate() {
      row.map(cell => text(weight: if number in it.stressed { "bold" } else { "regular" }, typed(cell, most: 20)))
    },
  )
})

#let entry(it) = {
  let source = json.encode(it, pretty: false)
  let long = source.len() > 1100 or source.matches("\\n").len() > 10
  let mark = box(
    inset: (x: 4pt), outset: (y: 3pt), radius: 2pt, stroke: 0.6pt + ink, fill: if it.stressed { ink },
    text(size: 9pt, weight: "bold", fill: if it.stressed { white } else { ink }, it.mark),
  )
  block(width: 100%, spacing: 0pt, inset: (y: 8pt), stroke: (top: hairline), breakable: long, {
    block(sticky: true, below: 0.7em, grid(columns: (1fr, auto), column-gutter: 0.2in, strong(typed(it.title)), mark))
    set text(size: 10pt)
    if it.lines.len() > 0 { facts(it.lines, names: 0.8in) }
    if it.working.len() > 0 {
      block(above: 0.6em, grid(
        columns: (0.8in, 1fr), column-gutter: 0.12in,
        text(fill: muted)[Working], list(indent: 0pt, spacing: 0.55em, ..it.working.map(typed)),
      ))
    }
  })
}

#let picture(it, width) = image(bytes(it.svg), format: "svg", width: width, alt: it.alt)

#let part(it, next) = if "heading" in it {
  heading(level: 2, typed(shortened(it.heading, 160)))
} else if "text" in it {
  let leads = not it.note and it.text.len() < 700 and next != none and "text" not in next
  block(sticky: leads, par(if it.note { caption(typed(it.text)) } else { typed(it.text) }))
} else if "bullets" in it {
  list(..it.bullets.map(typed))
} else if "facts" in it {
  block(above: 1em, facts(it.facts, names: 1.1in))
} else if "rows" in it {
  rows(it)
} else if "plots" in it {
  block(grid(
    columns: (1fr, 1fr), column-gutter: 12pt, row-gutter: 8pt, ..it.plots.map(plot => picture(plot, 100%)),
  ))
} else if "sheets" in it {
  for (number, sheet) in it.sheets.enumerate(start: 1) {
    block(breakable: false, {
      picture(sheet, 100%)
      if it.sheets.len() > 1 { align(right, caption[#typed(sheet.alt), sheet #number of #it.sheets.len()]) }
    })
  }
} else {
  entry(it)
}

#counter(page).update(1)
#metadata(none)<enclosure>
#block(width: 100%, inset: (bottom: 7pt), below: 1.6em, stroke: (bottom: 1.3pt + ink), {
  set text(fill: ink, size: 12pt)
  grid(
    columns: (1fr, auto), column-gutter: 0.2in,
    [#strong(typed(data.town))#if data.department != "" [ · #typed(data.department)]], data.dated,
  )
})
#{
  show heading.where(level: 1): it => block(text(size: 22pt, it.body))
  heading(numbering: none, outlined: false, bookmarked: true, data.title)
}
#block(above: 1em, below: 1.5em, text(size: 14pt, typed(data.reference)))
#facts(data.facts)
#if data.outcome != "" {
  block(width: 100%, inset: 11pt, spacing: 1.5em, fill: luma(246), stroke: 0.9pt + ink, typed(data.outcome))
}
#{
  show heading: it => block(above: 1.3em, below: 0.8em, sticky: true, text(size: 12pt, it.body))
  heading(level: 2, outlined: false)[Contents]
  outline(title: none, depth: 1, target: selector(heading).after(<enclosure>))
}
#pagebreak()
#for chapter in data.chapters {
  heading(chapter.title)
  for (number, it) in chapter.blocks.enumerate(start: 1) { part(it, chapter.blocks.at(number, default: none)) }
}
