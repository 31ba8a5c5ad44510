// The look of the two descriptions.

#let accent = rgb("#2f6f5e")
#let muted = rgb("#6b7078")
#let paper = rgb("#f6f4ef")

#let board(name, caption) = [
  #image("pictures/" + name + ".svg", width: 100%)
  #v(-0.5em)
  #align(center, text(8.5pt, muted, caption))
]
#let boards(..items) = block(breakable: false, grid(columns: (1fr,) * items.pos().len(), gutter: 12pt, ..items))

#let description(title: "", subtitle: "", lang: "en", body) = {
  set document(title: title, author: "Foxrook", date: none)
  set page(
    paper: "a4",
    margin: (x: 22mm, top: 18mm, bottom: 21mm),
    footer: context text(8.5pt, muted)[Foxrook · i363 #h(1fr) #counter(page).display()],
  )
  set text(font: "Inter", size: 9.5pt, lang: lang, fill: rgb("#23262b"))
  set par(leading: 0.66em, spacing: 1.05em)
  set strong(delta: 200)
  set heading(numbering: "1")
  show heading: set text(accent, weight: 600)
  show heading: set block(above: 1.6em, below: 0.85em)
  show heading.where(level: 1): set text(14pt)
  show heading.where(level: 2): set heading(numbering: none)
  show heading.where(level: 2): set text(10.5pt)
  show raw: set text(font: "JetBrains Mono", size: 8.6pt)
  show raw.where(block: true): block.with(fill: paper, inset: 9pt, radius: 5pt, width: 100%, breakable: false)
  set list(marker: text(accent)[•], spacing: 0.85em)
  set enum(spacing: 0.95em)
  set table(stroke: (_, y) => (bottom: 0.5pt + rgb("#e2ded5")), inset: (x: 6pt, y: 5pt))
  show table: block.with(breakable: false)
  show table.cell.where(y: 0): set text(weight: 600)

  text(25pt, weight: 600, title)
  v(-1.2em)
  text(11.5pt, muted, subtitle)
  body
}
