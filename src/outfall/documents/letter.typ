// A letter on US Letter paper, for a #10 window envelope. Its text comes as JSON strings, which are never markup.
#let data = json(bytes(sys.inputs.letter))

#let ink = rgb("#1b2f4b")
#let muted = luma(70)
// Pages are cut short by `spare` to carry the last lines over to a signature that would otherwise stand alone.
#let spare = int(sys.inputs.attempt) * 0.2in
#let margin = (x: 1in, top: 0.95in, bottom: 0.9in + spare)
#let text-width = 8.5in - 2 * margin.x

// The envelope is 9 1/2 by 4 1/8 in. Its window is 4 1/2 by 1 1/8 in, 7/8 in from the left and 1/2 in from the bottom.
// A sheet folded in thirds slides 1 in sideways and 0.46 in up. Measured from the sheet's top left corner:
//   always in the window   0.875 to 4.375 in across, 2.50 to 3.17 in down: the address stays inside this
//   ever in the window     up to 5.375 in across, 2.04 to 3.63 in down: all else stays outside this
#let fold = 11in / 3
#let window = (top: 2.505in, width: 3.3in, height: 47.4pt, clear-right: 5.5in)
#let letterhead-top = 0.55in

// Lines of text. A word wider than `width` may break anywhere.
#let lines(texts, width: text-width, end: none) = context {
  let word(it) = if it.len() > 8 and measure(it).width > width { it.clusters().join("\u{200b}") } else { it }
  texts.map(line => [#line.split(" ").map(word).join(" ")]).join(linebreak())
  end
}

// Kept on one page, unless so long that this would leave a large gap or overflow.
#let whole(body, sticky: false, ..style) = context {
  let long = measure(block(width: text-width, body)).height > 3.5in
  block(width: 100%, breakable: long, sticky: sticky and not long, ..style, body)
}

// The first of `choices` that fits. Otherwise the letter is refused, naming `field`.
#let fitted(field, choices, width, height) = context {
  let choice = choices.find(body => measure(block(width: width, body)).height <= height)
  if choice == none { panic(field) }
  block(width: width, choice)
}

#let shortened(it, most) = if it.clusters().len() > most { it.clusters().slice(0, most).join() + "…" } else { it }
#let present(..texts) = texts.pos().filter(it => it != "")
#let caption(it) = text(size: 9pt, fill: muted, it)

// An enclosure numbers its own pages.
#let last-page() = {
  let enclosed = query(<enclosure>)
  if enclosed == () { counter(page).final().first() } else { enclosed.first().location().page() - 1 }
}

#set document(title: present(data.title, data.reference).join(", ", default: "Letter"), author: present(data.town))
#set text(font: data.fonts, size: 11pt, lang: "en", region: "us", hyphenate: false, ligatures: false, overhang: false)
#set par(leading: 0.56em, spacing: 1.15em)
#set list(indent: 0.6em, body-indent: 0.6em, spacing: 0.7em)
#show heading: set text(fill: ink, size: 11.5pt)
#show heading: set block(above: 1.3em, below: 0.65em)
#show title: set text(fill: ink, size: 16pt)
#show title: set block(above: 0pt, below: 0.65em)

#set page(
  paper: "us-letter",
  margin: margin,
  footer-descent: 0.27in + spare,
  header: context if here().page() > 1 {
    caption[#shortened(data.recipient.first(), 45) #h(1fr) #data.dated]
  },
  footer: context {
    line(length: 100%, stroke: 0.4pt + luma(150))
    v(-0.5em)
    caption[
      #present(shortened(data.title, 50), shortened(data.reference, 40)).join(" · ")
      #h(1fr)
      #box[Page #here().page() of #last-page()]
    ]
  },
  background: context {
    if here().page() == 1 {
      for down in (fold, 2 * fold) {
        for across in (0.25in, 8.05in) {
          place(top + left, dx: across, dy: down, line(length: 0.2in, stroke: 0.5pt + luma(110)))
        }
      }
    }
  },
  // In front and see-through, so that no shaded box hides it.
  foreground: if data.draft {
    let mark = text(size: 120pt, weight: "bold", fill: rgb(0, 0, 0, 11%), "DRAFT")
    place(center + horizon, dy: 1in, rotate(-30deg, mark))
  },
)

#let letterhead(scale) = {
  let width = if data.seal { text-width - 1.3in } else { text-width }
  let words = {
    set par(spacing: 9pt * scale, leading: 0.45em)
    set text(size: 10pt * scale)
    par(text(size: 23pt * scale, weight: "semibold", fill: ink, lines((data.town,), width: width)))
    if data.department != "" { par(text(size: 13pt * scale, fill: ink, lines((data.department,), width: width))) }
    let details = (data.address, data.contact).filter(it => it.len() > 0).map(it => it.join(" · "))
    if details.len() > 0 { par(text(fill: muted, lines(details, width: width))) }
  }
  if data.seal {
    let seal = image("/seal.png", width: 1.1in, height: 1.1in, fit: "contain", alt: "Seal of " + data.town)
    grid(columns: (1.3in, 1fr), align: horizon, seal, words)
  } else {
    align(center, words)
  }
}

#let address(size, leading) = {
  set text(size: size, top-edge: 0.72em, bottom-edge: -0.24em)
  par(leading: leading, lines(data.recipient, width: window.width))
}

#let first-third = {
  let head-height = 1.2in
  place(dy: letterhead-top - margin.top, block(height: head-height, align(horizon, {
    fitted("letterhead", (1, 0.9, 0.8, 0.7).map(letterhead), text-width, head-height)
  })))
  let rule = letterhead-top + head-height + 0.12in - margin.top
  place(dy: rule, line(length: 100%, stroke: 1.3pt + ink))
  place(dy: rule + 2.6pt, line(length: 100%, stroke: 0.4pt + ink))

  // The Postal Service's machines read type down to 8 points.
  let settings = ((11pt, 2pt), (11pt, 1.6pt), (10pt, 1.5pt), (9pt, 1pt), (8.5pt, 1pt), (8pt, 1pt), (8pt, 0.2pt))
  let aside = 8.5in - margin.x - window.clear-right
  v(window.top - margin.top)
  grid(
    columns: (1fr, aside),
    block(height: fold + 0.1in - window.top, {
      fitted("recipient_lines", settings.map(it => address(..it)), window.width, window.height)
    }),
    block(inset: (bottom: 0.2in), width: 100%, align(right, {
      set par(spacing: 0.6em, leading: 0.45em)
      par(data.dated)
      if data.reference != "" { par(text(weight: "bold", lines((data.reference,), width: aside))) }
      if data.delivery.len() > 0 { par(text(size: 9.5pt, style: "italic", lines(data.delivery, width: aside))) }
    })),
  )
}

#let facts = block(width: 100%, stroke: (y: 0.4pt + luma(150)), inset: (y: 7pt), below: 1.3em, context {
  let widest = calc.min(1.7in, calc.max(..data.facts.map(fact => measure(strong(fact.first())).width)) + 1pt)
  grid(
    columns: (widest, 1fr),
    column-gutter: 0.2in,
    row-gutter: 0.62em,
    ..for (label, value) in data.facts {
      (text(weight: "bold", lines((label,), width: widest)), lines(value, width: text-width - widest - 0.2in))
    }
  )
})

#let body-end = [#metadata(none)<body-end>]

// A short last paragraph or box is `sticky`: it goes to the next page with the signature.
#let section(it, last) = {
  let width = if it.boxed { text-width - 24pt } else { text-width }
  let body = {
    if it.heading != "" {
      // PDF/UA wants a heading's own text plain, so it is wrapped only as it is shown.
      show heading: _ => block(sticky: true, lines((it.heading,), width: width))
      heading(it.heading)
    }
    for (index, part) in it.blocks.enumerate() {
      let next = it.blocks.at(index + 1, default: none)
      let content = if part.is_list {
        list(..part.lines.map(item => lines((item,), width: width - 0.3in, end: body-end)))
      } else {
        par(lines(part.lines, width: width, end: body-end))
      }
      let short = part.lines.len() <= 8 and part.lines.join().len() < 800
      let leads = if next == none { last and not it.boxed } else { next.is_list }
      block(width: 100%, sticky: short and leads, content)
    }
    if it.facts.len() > 0 {
      grid(
        columns: (0.9in, 1fr),
        row-gutter: 0.62em,
        ..for (label, value) in it.facts {
          (text(fill: muted, lines((label,), width: 0.85in)), lines(value, width: width - 0.9in, end: body-end))
        }
      )
    }
  }
  if it.boxed {
    whole(body, sticky: last, inset: (x: 12pt, y: 11pt), spacing: 1.2em, fill: luma(246), stroke: 0.9pt + ink)
  } else if it.facts.len() > 0 {
    whole(body, above: 1.4em)
  } else {
    body
  }
}

#let signature = whole(above: 1.5em, {
  if data.closing.len() > 0 { par(lines(data.closing)) }
  let mark = [#metadata(none)<signature>]
  if data.signed { block(above: 0pt, below: 0.55em, width: 3in, height: 0.62in, stroke: (bottom: 0.5pt), mark) } else { mark }
  let name = if data.signer.len() > 0 { (text(weight: "bold", lines(data.signer)),) } else { () }
  let office = if data.signer_title.len() > 0 { (lines(data.signer_title),) } else { () }
  if name + office != () { par((name + office).join(linebreak())) }
})

#let blank(label) = {
  block(width: 100%, height: 0.33in, below: 3.5pt, stroke: (bottom: 0.5pt))
  caption(label)
}

#let record-of-service = whole(above: 1.6em, inset: 11pt, stroke: 0.5pt + luma(110), {
  heading(text(size: 10.5pt)[Record of service])
  v(-0.5em)
  grid(
    columns: (1fr, 1fr, 2fr),
    column-gutter: 0.2in,
    blank[Date], blank[Time], blank[Method, and tracking number if any],
    grid.cell(colspan: 2, blank[Served by (name and title)]), blank[Signature],
  )
})

#block(below: 0pt, first-third)
#if data.title != "" { title(lines((data.title,))) }
#if data.facts.len() > 0 { facts }
#for (index, it) in data.sections.enumerate() { section(it, index + 1 == data.sections.len()) }
#signature
#context if sys.inputs.last == "false" {
  let pages(target) = query(target).map(it => it.location().page())
  let body = pages(selector(<body-end>).before(<signature>))
  if body != () and body.last() not in pages(<signature>) { panic("stranded") }
}
#if data.copies.len() > 0 {
  set text(size: 10pt)
  whole(above: 1.3em, grid(columns: (0.3in, 1fr), [cc:], lines(data.copies, width: text-width - 0.3in)))
}
#if data.reply != none {
  whole(above: 1.4em, inset: 8pt, stroke: 0.5pt + luma(110), grid(
    columns: (1.15in, 1fr),
    column-gutter: 0.12in,
    align: horizon,
    if data.reply.qr { image("/qr.svg", width: 100%, alt: "QR code of the address") } else {
      rect(width: 100%, height: 1.15in, stroke: (dash: "dashed", paint: muted))
    },
    {
      set text(size: 10pt)
      set par(spacing: 0.8em)
      heading(data.reply.heading)
      par(data.reply.text)
      par(strong(lines((data.reply.address,), width: 4.9in)))
    },
  ))
}
#if data.record_of_service { record-of-service }
#for form in data.forms {
  pagebreak()
  show heading: set text(size: 16pt)
  section(form, false)
  whole(above: 1.5em, for label in form.to_sign { block(blank(label)) })
}
