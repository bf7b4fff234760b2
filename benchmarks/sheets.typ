// The named On Par sheet, with the same parts as templates/par/worksheet.xml.j2.
#set page(paper: "a4", margin: (rest: 12.7mm, bottom: 17mm), footer: text(
  8pt,
)[On Par · d6, 12 rounds · page 1 of 1])
#set text(font: "FiraGO", size: 12pt)
#set block(spacing: 6pt)
#let seats = "ABCDE".clusters()

#let corners = ((1, -1), (-1, 1), (-1, -1), (1, 1))
#let die-showing-five(side) = box(width: side, height: side, radius: side / 5, stroke: 1pt, {
  for (x, y) in (..corners, (0, 0)) {
    let pip = circle(radius: side / 11, fill: black)
    place(center + horizon, dx: x * side / 4, dy: y * side / 4, pip)
  }
})
#let ring(letter, radius: 7pt, fill: white, ink: black) = box(baseline: 25%, circle(
  radius: radius, inset: 0pt, fill: fill, stroke: 0.75pt,
  align(center + horizon, text(calc.max(8pt, radius * 1.4), ink, strong(letter))),
))
#let pennant(par) = box(width: 28pt, height: 22pt, {
  place(polygon(stroke: 0.9pt, (0pt, 0pt), (21pt, 0pt), (28pt, 9pt), (21pt, 18pt), (0pt, 18pt)))
  place(line(angle: 90deg, length: 22pt, stroke: 1.25pt))
  place(center, dx: -2pt, dy: 4pt, text(14pt, strong[#par]))
})
#let flag(height) = {
  place(line(angle: 90deg, length: height, stroke: 1.5pt))
  place(polygon(fill: black, (0pt, 0pt), (height * 0.7, height / 4), (0pt, height / 2)))
}
#let hop(width, height, dash: none) = curve(
  stroke: (thickness: 1.1pt, dash: dash),
  curve.move((0pt, height)), curve.quad((width / 2, -height), (width, height)),
)
#let number-line(numbers) = grid(
  columns: (1fr,) * numbers.len(), align: center, stroke: (top: 1.25pt),
  ..numbers.map(n => stack(spacing: 2pt, line(length: 4pt, angle: 90deg), [#n])),
)

#let masthead = block(width: 100%, stroke: (bottom: 2pt), inset: (bottom: 6pt), {
  place(dx: 280pt, dy: 14pt, hop(55pt, 26pt, dash: "dotted"))
  place(dx: 335pt, dy: 10pt, hop(60pt, 30pt, dash: "dotted"))
  place(dx: 380pt, dy: 32pt, hop(144pt, 14pt))
  place(dx: 476pt, flag(40pt))
  place(dx: 396pt, rotate(14deg, box(width: 32pt, height: 32pt, radius: 6pt, stroke: 1.25pt, {
    for x in (8pt, 19pt) { place(dx: x, dy: 9pt, circle(radius: 2.5pt, fill: black)) }
    place(dx: 8pt, dy: 20pt, rotate(180deg, hop(16pt, 5pt)))
  })))
  stack(spacing: 11pt, text(30pt)[*On Par*], [Team score sheet])
})

#let step(number, words) = grid(columns: 2, gutter: 4pt, ring(number, fill: black, ink: white), words)
#let steps = grid(
  columns: (10fr, 11fr, 21fr), gutter: 8pt,
  step[1][*Par* is the number to aim for.],
  step[2][*Roll* and write it. Pass the die left.],
  step[3][*Count the hops*, up or down, from par to your roll. That is your score.],
  align(center, pennant(3)),
  align(center, die-showing-five(29pt)),
  grid(columns: (1fr, 44pt), align: center, {
    place(dx: 62pt, flag(18pt))
    place(dx: 148pt, die-showing-five(15pt))
    for (count, x) in ((1, 62pt), (2, 103pt)) {
      place(dx: x, dy: 9pt, hop(41pt, 9pt))
      place(dx: x + 18pt, text(10pt, strong[#count]))
    }
    pad(top: 18pt, text(10pt, number-line(range(2, 7))))
  }, stack(spacing: 4pt, text(10pt)[Score], box(stroke: 1.25pt, radius: 4pt, inset: 5pt)[*2*])),
)

#let entry(letter, width, stroke: 0.75pt) = box(
  width: width, height: 29pt, radius: 4pt, stroke: stroke, baseline: 35%,
  if letter != none { place(dx: -2pt, dy: -1pt, ring(letter, radius: 5pt)) },
)
#let round-row(round) = {
  let games = range(3).map(game => {
    let seat(turn) = seats.at(calc.rem(turn + game, 5))
    let rolls = if round <= 6 { entry(seat(round - 1), 36pt) } else {
      let (first, second) = (seat(2 * round - 8), seat(2 * round - 7))
      [#entry(first, 27pt)+#entry(second, 27pt)=#entry(none, 27pt, stroke: 1.5pt)]
    }
    (rolls, [])
  })
  (text(10pt)[#round], pennant(round), games)
}
#let band(words) = table.cell(colspan: 8, stroke: none, inset: 0pt, box(
  width: 100%, stroke: 1.25pt, radius: 5pt, inset: 4pt, align(left, words),
))
#let subtotal(rounds) = (
  table.cell(colspan: 2)[],
  (align(right, text(10pt)[Add rounds #rounds]), table.cell(stroke: (top: 2pt))[]) * 3,
)
#let scorecard = table(
  columns: (33pt, 34pt) + (1fr, 40pt) * 3,
  rows: (14pt, 14pt, auto, ..(34pt,) * 6, 22pt, auto, ..(34pt,) * 6, 22pt, 34pt),
  stroke: (x, y) => if x > 1 { 0.75pt }, align: center + horizon, inset: 2pt,
  table.cell(colspan: 2)[], ..range(3).map(n => table.cell(colspan: 2)[*Game #(n + 1)*]),
  ..("Round", "Par", ..("Roll", "Score") * 3).map(word => text(10pt, word)),
  band[*One roll:* the letter shows who rolls. Your team shares one total for each game.],
  ..(range(1, 7).map(round-row), subtotal[1 to 6]).flatten(),
  band[*Two rolls:* two players roll, then add. If par is 7 and you roll 5 + 4 = 9, you score 2.],
  ..(range(7, 13).map(round-row), subtotal[7 to 12]).flatten(),
  table.cell(colspan: 2, align: left, text(10pt)[*The lowest total wins.*]),
  ..(align(right, text(14pt)[*Total*]), table.cell(stroke: 2pt)[]) * 3,
)

#for (number, team) in json(bytes(sys.inputs.teams)).enumerate(start: 1) {
  pagebreak(weak: true)
  masthead
  block[
    *Team #number* #for (seat, name) in seats.zip(team) [#ring(seat) #name ]
    #text(10pt)[Sit in letter order, with B on A’s left.]
  ]
  steps
  scorecard
  grid(columns: (67pt, 1fr), text(10pt)[Hop along], number-line(range(13)))
}
