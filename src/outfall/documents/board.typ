// A town's year on one page. Its text comes as JSON strings, which are never markup.
#let data = json(bytes(sys.inputs.board))
#let ink = rgb("#1b2f4b")
#let small(it) = text(size: 8.5pt, fill: luma(70), it)

#set document(title: data.town + ": " + data.title, author: data.town)
#set text(font: data.fonts, size: 10pt, lang: "en", region: "us", hyphenate: false, ligatures: false)
#set par(leading: 0.45em, spacing: 0.65em)
#set page(paper: "us-letter", margin: (x: 0.7in, y: 0.6in))
#show heading: set text(fill: ink)
#show heading.where(level: 1): set text(size: 19pt)
#show heading.where(level: 2): it => block(
  width: 100%, above: 1em, below: 0.55em, inset: (top: 6pt), stroke: (top: 0.8pt + ink), text(size: 12.5pt, it.body),
)

#let sheet = {
  text(size: 12pt, data.town)
  heading(level: 1, data.title)
  par(data.period)
  if data.caution != "" { par(strong(data.caution)) }
  grid(
    columns: (1fr,) * data.headlines.len(), column-gutter: 4pt, inset: 5pt, fill: luma(242),
    ..data.headlines.map(one => {
      par(text(size: 18pt, weight: "bold", fill: ink, one.shown))
      par(text(size: 9pt, one.label))
      par(small((one.before, one.remark).filter(it => it != "").join(linebreak())))
    }),
  )
  par(small(data.source))
  for chart in data.charts {
    heading(level: 2, chart.title)
    par(chart.finding)
    grid(
      columns: (225pt, 1fr), column-gutter: 16pt, align: horizon,
      image(bytes(chart.svg), format: "svg", width: 100%, alt: chart.alt),
      text(size: 9pt, table(
        columns: (auto,) + (1fr,) * (chart.head.len() - 1), inset: (x: 3pt, y: 3.5pt),
        align: (x, _) => bottom + if x == 0 { left } else { right },
        stroke: (bottom: 0.4pt + luma(170), rest: none),
        table.header(..chart.head.map(small)),
        ..for (place, bar) in chart.bars.enumerate() {
          (bar.name, ..bar.cells).map(it => if place == chart.bars.len() - 1 { strong(it) } else { it })
        },
      )),
    )
    par(small(chart.how))
  }
}

// A long name or a caution shrinks the page a little, rather than start a second one.
#layout(room => {
  let whole = block(width: room.width, breakable: false, sheet)
  let over = measure(whole).height / room.height
  if over > 1 { scale(99% / over, reflow: true, whole) } else { whole }
})
