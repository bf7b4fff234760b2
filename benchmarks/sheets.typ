// The named On Par sheet, with the same parts as templates/par/worksheet.xml.j2.
#set page(paper: "a4", margin: 12.7mm, footer: text(8pt)[On Par · d6, 12 rounds · page 1 of 1])
#set text(font: "FiraGO", size: 12pt)
#set block(spacing: 7pt)

#let corners = ((1, -1), (-1, 1), (-1, -1), (1, 1), (-1, 0), (1, 0))
#let die(face) = box(width: 16pt, height: 16pt, radius: 3pt, stroke: 0.9pt, baseline: 25%, {
  let pips = corners.slice(0, face - calc.rem(face, 2)) + ((0, 0),) * calc.rem(face, 2)
  for (x, y) in pips {
    place(center + horizon, dx: x * 4pt, dy: y * 4pt, circle(radius: 1.5pt, fill: black))
  }
})
#let seats = "ABCDE".clusters()
#let blank = box(width: 1fr, stroke: (bottom: 0.75pt))

#let round-row(round) = {
  let two = round > 6
  let first = if two { 2 * round - 8 } else { round - 1 }
  let games = range(3).map(game => {
    let who = range(if two { 2 } else { 1 }).map(n => seats.at(calc.rem(first + game + n, 5)))
    let roll = place(top + left, text(8pt, strong(who.join(" + "))))
    (roll + if two { place(bottom)[#blank + #blank = #blank] }, [])
  })
  ([#round], text(14pt)[*#round*], if two [#die(6) #die(round - 6)] else { die(round) }, games)
}
#let subtotal(rounds) = (
  table.cell(colspan: 3, align: right + horizon)[*Subtotal*],
  (text(10pt)[rounds #rounds], []) * 3,
)

#let shared = {
  grid(
    columns: (13fr, 8fr),
    enum(
      [Roll, write your roll, and pass the die to the left.],
      [From round 7, two players roll once each and add.],
      [Your score is *how far your roll is from par*.],
      [Add up. The lowest total wins. Letters show who rolls.],
    ),
    table(
      columns: (auto, auto, auto, 1fr), stroke: (x: none, y: 0.75pt), inset: 3pt, align: horizon,
      [Examples], [*Par*], [*Roll*], [*Score*],
      [Over par], [3], die(5), [5 − 3 = *2*],
      [Under par], [4], die(1), [4 − 1 = *3*],
    ),
  )
  grid(
    columns: (1fr,) * 13, align: center, stroke: (top: 1.25pt),
    ..range(13).map(n => stack(spacing: 3pt, line(length: 5pt, angle: 90deg), [#n])),
  )
  table(
    columns: (auto,) * 3 + (26fr, 18fr) * 3, rows: (auto, auto, 12mm),
    stroke: 0.75pt, align: center + horizon, inset: 4pt,
    table.cell(colspan: 3)[], ..range(3).map(n => table.cell(colspan: 2)[*Game #(n + 1)*]),
    ..("Round", "Par", "Dice", ..("Roll", "Score") * 3).map(word => text(10pt, strong(word))),
    ..(range(1, 7).map(round-row), subtotal[1–6]).flatten(), table.hline(stroke: 2.5pt),
    ..(range(7, 13).map(round-row), subtotal[7–12]).flatten(), table.hline(stroke: 2.5pt),
    table.cell(colspan: 3, align: right + horizon)[*Total*], ..(table.cell(colspan: 2)[],) * 3,
  )
}

#for (number, team) in json(bytes(sys.inputs.teams)).enumerate(start: 1) {
  pagebreak(weak: true)
  block(width: 100%, stroke: (bottom: 2pt), inset: (bottom: 6pt))[
    #text(24pt)[*On Par*] #h(1fr) #text(14pt)[Score sheet]
  ]
  block[*Team #number* #for (seat, name) in seats.zip(team) [
    #h(6pt) #box(baseline: 25%, circle(inset: 1pt, text(10pt, strong(seat)))) #name
  ]]
  shared
}
