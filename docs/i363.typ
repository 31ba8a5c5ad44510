// The description that is handed in. `cargo xtask pdf` sets it; `cargo xtask pictures` redraws its figures first.

#let accent = rgb("#2f6f5e")
#let muted = rgb("#6b7078")
#let paper = rgb("#f6f4ef")

#set document(title: "Foxes and the Rabbit", author: "The Foxrook developers", date: none)
#set page(
  paper: "a4",
  margin: (x: 23mm, top: 21mm, bottom: 23mm),
  footer: context text(8.5pt, muted)[Foxrook · i363 #h(1fr) #counter(page).display()],
)
#set text(font: "Inter", size: 9.8pt, lang: "en", region: "gb", fill: rgb("#23262b"))
#set par(leading: 0.68em, spacing: 1.05em)
#set strong(delta: 200)
#set heading(numbering: "1")
#show heading: set text(accent, weight: 600)
#show heading: set block(above: 1.6em, below: 0.85em)
#show heading.where(level: 1): set text(14pt)
#show heading.where(level: 2): set heading(numbering: none)
#show heading.where(level: 2): set text(10.5pt)
#show raw: set text(font: "JetBrains Mono", size: 8.6pt)
#show raw.where(block: true): block.with(fill: paper, inset: 9pt, radius: 5pt, width: 100%, breakable: false)
#set list(marker: text(accent)[•], spacing: 0.85em)
#set enum(spacing: 0.95em)
#set table(stroke: (_, y) => (bottom: 0.5pt + rgb("#e2ded5")), inset: (x: 6pt, y: 5pt))
#show table.cell.where(y: 0): set text(weight: 600)

#let board(name, caption) = [
  #image("pictures/" + name + ".svg", width: 100%)
  #v(-0.5em)
  #align(center, text(8.5pt, muted, caption))
]
#let boards(..items) = block(breakable: false, grid(columns: (1fr,) * items.pos().len(), gutter: 12pt, ..items))

#text(25pt, weight: 600)[Foxes and the Rabbit]
#v(-1.2em)
#text(11.5pt, muted)[The description of Foxrook, a program that plays, records, replays and solves it]

= The game

#grid(
  columns: (1fr, 52mm),
  gutter: 16pt,
  [
    Two people play on the white squares of a chessboard. One has four black foxes, which start on the first row. The
    other puts a white rabbit on any white square of the last row. The foxes move first, and then the players take
    turns.

    - A move takes one piece one square diagonally, to a free square. Nothing is ever captured.
    - Foxes move forward only. The rabbit may also move back.
    - *The foxes win* when the rabbit cannot move.
    - *The rabbit wins* when it is behind every fox.

    The puzzle leaves two cases open, and we give both to the rabbit: it reaches the first row, where no fox can get
    behind it, or the foxes cannot move.
  ],
  board("foxes-start", [The start, and the steps of a fox and of the rabbit]),
)

= Getting it running

*Without installing anything:* open `foxrook.html` from the zip in a browser. It is the whole game in one file, and
needs no network.

*As a program:* with Rust 1.95 or later, type this in the zip's `foxrook` folder. The first build fetches libraries and
takes some minutes. `cargo test` runs the tests.

```
cargo run --release
```

#align(center, image("pictures/screenshot.png", width: 100%))
#v(-0.5em)
#align(center, text(8.5pt, muted)[The board and the separate Moves window, with Analysis switched on])

= Using it

The program opens ready to play, with you as the foxes and the computer as the rabbit. *Play with two people* hands the
rabbit to a friend. The card beside the board always says whose turn it is and what to do.

#table(
  columns: (auto, 1fr),
  table.header[To][Do this],
  [Move],
  [Click a piece and then a marked square, drag it, or type the move, as in `b1c2`. An illegal try changes nothing and
    says why.],

  [Copy the game], [Press *Copy the game* in the Moves window, or Ctrl+C. *As text* lets you select a part of it.],
  [Replay a game],
  [Press Ctrl+V, type the moves into *Replay…*, or open a file. Each piece is marked, an arrow shows where it goes, it
    slides, and there is a pause. The buttons under the board pause, step and set the speed.],

  [Try another idea], [*Undo* takes a move back. Or step back with the Left key and play a variation.],
  [See who is winning], [Switch *Analysis* on, or press *Hint* or *How to win*.],
  [Play something else], [Click the game's name. *New game* changes the size of the board.],
)

The game is saved as you play, and comes back at the next start. F1 lists the keys.

= Reading the notation

Squares have their chess names: a letter for the column and a number for the row, with a1 at the bottom left.

#table(
  columns: (auto, 1fr),
  table.header[Text][Meaning],
  [`0. @e8`], [Before move 1, the rabbit is put on e8.],
  [`1. b1-c2 e8-d7`], [Move 1: the fox on b1 goes to c2, then the rabbit goes from e8 to d7.],
  [`{…}`, `(…)`, `??`], [A comment, a variation, and the mark for a mistake.],
  [`1-0`, `0-1`, `*`], [The foxes won, the rabbit won, the game is unfinished.],
)

== A worked example

```
[Game "foxes"]

0. @e8 1. b1-c2 e8-d7 2. d1-e2 d7-c6 3. f1-g2 c6-d5 4. g2-f3?? d5-c4
5. c2-b3 c4-d3 6. h1-g2 d3-c2 7. e2-d3 c2-d1 0-1
```

#boards(
  board("foxes-hurry", [After move 3. The arrow is 4. g2-f3, a mistake: only e2-d3 wins.]),
  board("foxes-gap", [After move 5. The rabbit has stepped into the gap.]),
  board("foxes-escaped", [After move 7. It is behind every fox, and has won.]),
)

A list typed by hand need not be this tidy: `b1c2 e8d7` and `Fox: B1 to C2` work too. Its steps need not even be legal.
An illegal step is shown like any other, and marked with the reason. Text that is not a move is reported with its line
and column.

= The main steps of the solution

+ *The rules are data.* A short file describes the game, and one engine lists the legal moves of any such file. This is
  all that it is told about the pieces:

  ```
  [piece.fox]
  owner = "Foxes"
  start = "bottom"
  moves = [{ step = ["up-left", "up-right"] }]

  [piece.rabbit]
  owner = "Rabbit"
  place = "top"
  moves = [{ step = "diagonal" }]
  wins = [{ below = "fox" }, { reach = "bottom" }]
  ```

+ *Every move is judged in one place.* A click, a drag, typing and a pasted list all become a written step. The step is
  looked up among the legal moves. If it is not there, the rules are searched for the reason, such as "Foxes only move
  forward".

+ *The game is its record.* The program keeps the steps as a tree, with a branch for each variation. The board shows one
  point in that tree, and the Moves window shows all of it. Undo, replay and saving only move in the tree or write it
  down.

+ *A picture is a position and a time.* For any instant of a step, the drawing code gives a list of shapes. The window,
  the exported pictures and the boards on these pages all come from those shapes.

+ *The game is solved backwards.* Add up the rows of the four foxes. Each of their moves adds 1 to that total, so
  positions never repeat, and they fall into layers. Start with the last layer. The foxes win if some move leads to a
  position that they win; with the rabbit to move, they win if every move does. That decides each layer from the next
  one. There are only 35,960 ways to place the foxes, and all the rabbit's squares are handled at once, so this takes a
  few thousandths of a second.

+ *Everything is checked a second way.* The tests compare the engine with a naive one on random rules, and the solver
  with a plain one, position by position. Others play whole games through the window.

#pagebreak()
= Who wins

*The foxes win*, wherever the rabbit starts. With best play on both sides it is trapped by their 22nd move. But they
have little room for error: of all 2,013,760 positions they win only 133,415.

Two facts help. Four foxes on one row, with the rabbit in front, always win, so keep rebuilding that wall. And the foxes
never need to spread over more than three rows, though two are too few. The usual mistake is to hurry one fox forward
while another lags behind.

#boards(
  board("foxes-wall", [The wall]),
  board("foxes-three-rows", [Sometimes one fox must go ahead]),
  board("foxes-trapped", [The rabbit is trapped]),
)

On square boards the foxes win at every even size from 4x4 to 14x14. The largest of those has almost 14 billion
placements of the foxes, and is solved in minutes on two cores.

= A second puzzle: Moving Two Rooks

Two rooks start on a1 and a square beside it. The players take turns to slide either rook up or to the right, never onto
or through the other. Whoever makes the last move wins.

*The second player wins, by making the same move with the other rook.* The rooks then touch again. That reply is always
legal:

- If the first rook moved across the line that the two form, the other has a free lane of the same length beside it.
- If it moved along that line, it was the front rook, and the back one follows over the squares that are now empty.

So the second player is never stuck. Every move brings a rook nearer to the top right corner, so the game must end, and
it ends on the first player's turn. This holds on a board of any size.

#boards(
  board("rooks-along", [Along the line: the back rook follows]),
  board("rooks-across", [Across it: the other lane is free]),
  board("rooks-end", [The first player is stuck]),
)

#pagebreak()
= Your own puzzle

Foxrook has fifteen games built in, and *More, Make a game* lets you change any of them: add a piece, cut a hole in the
board, let the last move lose. The answer appears as you type. When you see a pattern, write it as a few lines, and
*Check a strategy* tries it against every defence. This is the whole strategy for the two rooks:

```
const player = "Second";

fn allows(pos, mv) {
    mv.from != pos.last.to && mv.dx == pos.last.dx && mv.dy == pos.last.dy
}
```

The program also answers without a window:

#table(
  columns: (auto, 1fr),
  table.header[Command][Answer],
  [`foxrook solve foxes --board 4..10`], [Who wins on each square board],
  [`foxrook review game.txt`], [A game's result, illegal steps and mistakes],
  [`foxrook export game.txt -o game.gif`], [The game as an animation],
  [`foxrook check two-rooks copy-the-move`], [A proof, or a shortest game that goes wrong],
)

The folder `foxrook/docs` has the full manual, beginning with a tutorial from a puzzle's text to a proved answer.
