### Everything that Foxrook says, in English. Another language is a copy of this file, named by its language code.
### docs/languages.md lists the variables and functions.

## Grammar

language-name = English
thousands-separator = ,
decimal-separator = { "." }
list-and = { $text } and { $item }
list-or = { $text } or { $item }
list-or-else = { $text }, or { $item }
any-player = { $name }
    .subject = { $name }
    .number = { ENDS($name, any: "ss") ->
            [yes] singular
           *[other] { ENDS($name, any: "s") ->
                [yes] plural
               *[other] singular
            }
        }
kind-of-a-side = { $side } { $look }
a-piece = { $piece-count ->
        [alone] the
       *[other] { $piece ->
            [S] an
            [X] an
            [one] a
           *[other] { STARTS($piece, any: "a e i o u") ->
                [yes] an
               *[other] a
            }
        }
    } { $piece }
pieces = { $piece }{ ENDS($piece, any: "s x ch sh ino") ->
        [yes] es
       *[other] s
    }
pieces-as-subject = { $piece-count ->
        [alone] The { $piece }
       *[other] { CAPITAL(pieces) }
    }
s-for-piece = { $piece-count ->
        [alone] s
       *[other] { "" }
    }
s-for-player = { $player-number ->
        [plural] { "" }
       *[other] s
    }
counted-moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
counted-starts = { $starts } { $starts ->
        [one] start
       *[other] starts
    }
counted-positions = { $positions } { $positions ->
        [one] position
       *[other] positions
    }
counted-games = { $games } { $games ->
        [one] game
       *[other] games
    }
counted-steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
counted-mistakes = { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }
piece-disc = piece

## The rules in words

shade-light = white
shade-dark = dark
squares-nowhere = no square
squares-anywhere = any square
squares-row = row { $row }
squares-column = column { $column }
squares-shaded = a { $shade } square
squares-all-but = any square but { $squares }
squares-one-of = { $squares }
squares-many = { $squares } or { $others } other squares
tile-shape-single = one square
tile-shape-upright = two squares, one above the other
tile-shape-flat = two squares side by side
tile-shape-like = squares that lie like { $example }
tile-shape-side-by-side = { $count } squares side by side
tile-shape-stacked = { $count } squares, one above the other
tile-shape-block = a block of { $files } by { $ranks } squares
tile-shape-any-block = a block of any size
tile-shape-square = a square block of any size
tile-shape-run = an unbroken part of a row or column
tile-shape-row = a whole row
tile-shape-column = a whole column
tile-shape-line = { $count } squares in a line
tile-shape-any-in-row = any { $count } squares of one row
tile-shape-any-in-column = any { $count } squares of one column
tile-shape-turned = { $shapes } (turned any way)
quantity-exactly = { $number }
quantity-either = { $least } or { $most }
quantity-between = { $least } to { $most }
quantity-at-least = { $least } or more
quantity-at-most = at most { $most }
quantity-odd = odd
quantity-even = even
around-touching = touching it
around-beside = side by side with it
around-leap = one step from it { $way }
around-in-line = in line with it, looking { $way }
around-beyond = in the quarter of the board { $upright } and { $sideways } from it
around-elsewhere = on the rest of the board
counted-empty = empty squares
counted-pieces = pieces
counted-kind = { pieces }
need-none = there are no { $what } { $area }
need-count = the number of { $what } { $area } is { $count }
way-named = { $name }
way-far = { $squares } { $way }
way-bent = { $parts }
way-any = in any direction
way-diagonal = diagonally
way-orthogonal = along a row or column
way-knight = like a knight
way-one-of = { $ways }
stride-one-square = one square { $way }
stride-one-leap = { $way }
stride-any-distance = any distance { $way }
stride-squares = up to { $range } squares { $way }
stride-leaps = up to { $range } leaps { $way }
stride-hop = by hopping { $way } over an enemy
stride-with = { $stride } ({ $extras })
extra-jumps = over other pieces too
extra-jumps-all = over anything
extra-nearest = only to the nearest square that it can
extra-farthest = only as far as it can
extra-by = only for { $player }
extra-if = only if, where it lands, { $needs }
extra-takes-the-hopped = which is taken
extra-may-take = taking an enemy that stands there
extra-only-takes = only to take an enemy
extra-exits = which may lead off the board
rule-one-shade = Only the { $shade } squares are used.
rule-holes = No piece may stand on { $squares }.
rule-joined-files = The left and right edges are joined.
rule-joined-ranks = The top and bottom edges are joined.
rule-placement = Before the first move, { $player } put{ s-for-player } { $piece-count ->
        [alone] the
       *[other] one more
    } { $piece } on { $squares }.
rule-turns = { $player } move{ s-for-player } first, and then the players take turns.
rule-own-drop = { $player } may put { a-piece } down on { $place }.
rule-shared-drop = Either player may put { a-piece } down on { $place }.
rule-own-moves = { pieces-as-subject } move{ s-for-piece } { $strides }.
rule-shared-moves = { pieces-as-subject } move{ s-for-piece } { $strides }. Either player may move { $piece-count ->
        [alone] it
       *[other] them
    }.
rule-own-removal = { $player } may take away the { pieces } on { $place }.
rule-shared-removal = Either player may take away the { pieces } on { $place }.
rule-also-removed = Every { $piece } { $area } goes too.
rule-also-removed-up-to-gap = Every { $piece } { $area }, goes too, up to the first gap.
rule-own-flip = { $player } may turn over { $place }: { $piece } to { $other }, and { $other } to { $piece }.
rule-shared-flip = Either player may turn over { $place }: { $piece } to { $other }, and { $other } to { $piece }.
rule-last-of-flip = The last of these squares (the highest, then the rightmost) must hold { a-piece }.
rule-rightmost-of-flip = The rightmost of these squares must hold { a-piece }.
rule-stacks = { CAPITAL(pieces) } may share a square.
rule-one-from-a-stack = Each of these squares must hold one, and loses just one.
rule-trail = A square that { a-piece } leaves is closed for good.
rule-path = A square that { a-piece } leaves or passes over is closed for good.
rule-own-win = { $player } win{ s-for-player } when { $pattern }.
rule-shared-win = The player who just moved wins when { $pattern }.
rule-own-loss = { $player } lose{ s-for-player } when { $pattern }.
rule-shared-loss = The player who just moved loses when { $pattern }.
rule-script-forbids = The game's script may forbid further moves.
rule-script-ends = The game's script may end the game and name the winner.
rule-own-goals = { $player } win{ s-for-player } when { a-piece } { $aims }.
rule-shared-goals = The player who just moved wins when { a-piece } { $aims }.
rule-must-take = A player who can take must take.
rule-may-pass = A player may pass.
rule-stuck-loses = A player who cannot move on their turn loses.
rule-stuck-wins = A player who cannot move on their turn wins.
rule-stuck-draws = The game is drawn when a player cannot move on their turn.
rule-stuck-favours = { $player } win{ s-for-player } when either player cannot move on their turn.
rule-repetition = The game is drawn when the same position comes up a third time.
place-anywhere = { $shape }
place-if = { $place }, only if { $needs }
place-apart = { $place } that no other { $piece } attacks
place-among = { $place }, only on { $squares }
place-starting-among = { $place }, only starting on { $squares }
place-limited = { $place }, until they fill { $supply } squares
aim-reach = reaches { $squares }
aim-behind = gets behind every { $other }
aim-level = gets level with or behind every { $other }
pattern-piece = { a-piece } { $aim }
pattern-fills = { pieces } fill { $shape }
pattern-partly-fills = { $least } { pieces } stand in { $shape }
pattern-spells = { $word } can be read in a straight line
pattern-none-left = no { $piece } is left
pattern-count = the number of { pieces } is { $count }
winner-won = { $player } win{ s-for-player }
winner-drawn = Draw
reason-repetition = the same position came up three times
reason-reached = the { $piece } reached { $square }
reason-got-behind = the { $piece } got behind every { $other }
reason-formed = { pieces } stand on { $squares }
reason-spelt = { $word } stands on { $squares }
reason-counted = { $count ->
        [0] no { $piece } is left
       *[other] the number of { pieces } is { $count }
    }
reason-script = the game's script says so
reason-poisoned = the poisoned piece has been taken
reason-losing-pattern = the other player's pattern on { $squares } loses
reason-all-gone = the last piece is gone
reason-board-full = the board is full
reason-trapped = the { $piece } is trapped
reason-no-pieces = no piece is left for { $player }
reason-cannot-move = { $player } cannot move

## Why a step is illegal

illegal-game-over = The game is already over
illegal-ambiguous = Say which piece goes there, as in { $example }
illegal-off-board = { $square } is off the board
illegal-no-passing = Passing is not allowed in this game
illegal-must-take = You must take when you can, as with { $example }
illegal-not-allowed = The rules do not allow that move here
illegal-wrong-start = The { $piece } starts on { $squares }
illegal-not-placed = The { $piece } must be placed first, on { $squares }
illegal-no-piece = There is no piece on { $square }
illegal-not-yours = { $player } to move: the { $piece } on { $square } belongs to the other side
illegal-stands-still = { pieces-as-subject } { $piece-count ->
        [alone] stays where it is
       *[other] stay where they are
    } put
illegal-nothing-to-hop = { pieces-as-subject } hop{ s-for-piece } only over an enemy piece
illegal-cannot-take = { pieces-as-subject } cannot take in that direction
illegal-only-takes = { pieces-as-subject } move{ s-for-piece } that way only to take
illegal-in-the-way = The { $piece } on { $square } is in the way
illegal-way-closed = The way is closed at { $square }
illegal-nothing-to-take = There is nothing to take on { $square }
illegal-same-square = A move must end on another square
illegal-only-forward = { pieces-as-subject } only move{ s-for-piece } forward
illegal-wrong-way = { pieces-as-subject } only move{ s-for-piece } { $strides }
illegal-no-exit = { pieces-as-subject } cannot leave the board
illegal-no-exit-here = The { $piece } cannot leave the board from { $square }
illegal-closed = { $square } is closed: a piece has already been there
illegal-wrong-shade = Only the { $shade } squares are used
illegal-hole = No piece may stand on { $square }
illegal-no-drop = { $player } cannot put that piece down
illegal-drops-elsewhere = { CAPITAL(pieces) } go on { $squares }
illegal-drops-not-there = { CAPITAL(pieces) } may not go there
illegal-wrong-shape = { CAPITAL(pieces) } cover { $shapes }
illegal-no-supply = There are no more { pieces } to put down
illegal-attacked = Another { $piece } attacks { $square }
illegal-not-your-rule = { $player } may not move the { $piece }
illegal-unmet = That is allowed only if { $need }, and here there { $count ->
        [0] are none
        [one] is 1
       *[other] are { $count }
    }
illegal-only-nearest = { pieces-as-subject } must stop on the nearest square that is possible
illegal-only-farthest = { pieces-as-subject } must go as far as possible
illegal-no-removal = { $player } cannot take { pieces } away
illegal-no-flip = { $player } cannot turn { pieces } over
illegal-other-kind = The { $piece } on { $square } cannot be part of this move
illegal-wrong-removal = A move takes from { $shapes }
illegal-wrong-flip = A move turns over { $shapes }
illegal-last-of-flip = The last square, { $square }, must hold { a-piece }
illegal-by-script = The game's script forbids that move
illegal-script-failed = The game's script has failed: { $error }
illegal-does-not-fit = It does not fit there
illegal-not-a-move = { $typed } is not a move. Type two squares, as in b1c2
illegal-too-long = A game may have { $moves } moves, and variations { $nesting } deep

## Results and values

summary-ended = { $winner }: { $reason }
summary-claimed = { $winner }, the record says
summary-unfinished = Unfinished
forecast-drawn = it is a draw
forecast-wins = { $player } win{ s-for-player }
forecast-wins-in = { $player } win{ s-for-player } in { counted-moves }
forecast-no-escape = { $player } win{ s-for-player }: every move loses at once
move-value-draws = draws
move-value-wins = wins
move-value-loses = loses
move-value-wins-in = { $moves ->
        [0] wins at once
       *[other] wins in { $moves }
    }
move-value-loses-in = { $moves ->
        [0] loses at once
       *[other] loses in { $moves }
    }
solution-over = The game is already over: { $reason }, so { $winner }.
solution-drawn = With best play, the game is drawn{ $starts ->
        [1] { "" }
        [2] { " " }from both starts
       *[other] { " " }from all { $starts } starts
    }.
solution-won = With best play, { $forecast }{ $starts ->
        [1] { "" }
        [2] { " " }from both starts
       *[other] { " " }from all { $starts } starts
    }.
solution-chosen = With best play, { $shares }. { $player } choose{ s-for-player } the start, so { $forecast }.
solution-contested = With best play, { $shares }. When both place their pieces as well as they can, { $forecast }.
share-of = { $forecast } from { counted-starts }
progress-positions = { counted-positions }
letter-win = W
letter-draw = D
letter-loss = L

## Errors, advice and notes

problem-worded = { $text }
problem-illegal = { $illegal }
problem-needs-memory = this needs about { $needed } of memory, and { $limit } is allowed
problem-out-of-memory = this does not fit in { $limit } of memory
problem-hopeless = this board is out of reach. { $outlook } With --memory it is tried all the same
problem-too-big-but-for = { $error }. The largest board on the way there that should work is { $board }
outlook = Going by smaller boards, it would take { $time }.
outlook-board = The largest on the way there that should be quick is { $board }.
takes-hours = hours
takes-days = roughly { $days } days
takes-years = roughly { $years } years
takes-ages = billions of years
problem-stopped = the work was stopped before it was done
problem-unplayable = the rules of this game do not allow this position
problem-too-large = { $what } may be at most { $limit }
problem-toml = { $cause }
problem-script = { $cause }
problem-in-position = { $problem }, in the position `{ $position }`
problem-wrong-type = { $key } must be { $expected }
problem-no-answer = `{ $function }` must answer { $expected }, but gave nothing
problem-wrong-answer = `{ $function }` must answer { $expected }, but gave { $given }
problem-unusable-rules = the rules of this game cannot be used: { $cause }
advice-worded = { $text }
note-misnumbered = { $step } is numbered { $written }, but it is move { $due }
note-renumbered = { $step } is numbered { $written }, but it is move { $due }; if another game begins there, end the one before with *
note-labels = { $labels } { $count ->
        [one] was read as a label
       *[other] were read as labels
    }, and left out
note-odd-tag = { $tag } { $oddity }, so it was kept as a comment
note-legal-in-view = every step would be legal with { $view }
note-legal-in-game = every step would be legal in { $game } ({ $name })
note-legal-in-both = every step would be legal in { $game } ({ $name }) with { $view }
file-kind-games = a file of games
file-kind-rules = a rules file
file-kind-script = a script
expected-text = text in quotes
expected-number = a whole number from { $least } to { $most }
expected-one-of = { $words }
expected-pair = a list of two
expected-directions = a direction or a list of them
expected-section = a table of keys and values
expected-flag = true or false, without quotes
expected-truth = true or false
expected-truth-or-nothing = true, false or ()
expected-number-or-nothing = a whole number or ()
expected-winner-or-nothing = { $words } or nothing
expected-amount = a number, a range such as "1..3", "odd" or "even"
oddity-unfinished = is not a complete tag
oddity-repeated = repeats a tag
oddity-no-board = is not a board size from 1x1 to 26x26
oddity-no-result = is not 1-0, 0-1, 1/2-1/2 or *
board-view-mirrored = the board mirrored from left to right
board-view-turned = the board turned round
board-view-flipped = the board mirrored from top to bottom
place-in-text = line { $line }, column { $column }
advice-did-you-mean = did you mean `{ $word }`?
advice-use-one-of = use one of: { $known }
problem-no-such-game = there is no built-in game called { $name }
note-not-utf8 = the text is not UTF-8, and was read as { $encoding }
problem-not-text = this is not a text file, or it is UTF-16 without a byte-order mark
advice-save-as-utf8 = save it as plain text in UTF-8
problem-undecodable = this is not valid { $encoding } text
advice-for-example = for example { $example }
advice-straight-quotes = use straight quotes: "like these"
problem-wrong-choice = { $key } cannot be { $word }
problem-long-list = a list may have at most { $limit } entries
problem-directions-need-list = several directions need a list
problem-tile-origin = a tile always fills the square that it is dropped on
advice-leave-out-origin = leave out [0, 0]
problem-zero-vector = the vector [0, 0] goes nowhere
advice-use-pass = for a move that changes nothing, use `pass = true`
problem-bad-vector = a vector is [files, ranks], two whole numbers from -{ $reach } to { $reach }
problem-key-twice = { $key } is given twice
problem-unknown-key = unknown key { $key }
problem-missing-key = `{ $key }` is missing
advice-add = add `{ $example }`
problem-needs-one-of = this needs { $keys }
problem-keys-clash = { $key } does not go with `{ $main }`
problem-kind-count = a game has 1 to { $limit } kinds of piece
problem-key-of-the-game = `{ $key }` is a key of the game, not of a piece
advice-move-key-up = move it above the first [piece.NAME]
problem-rules-clash = this rule and an earlier one give the same move different results: one takes the piece that it passes over, and the other does not
advice-remove-one-rule = remove one of them, or change its directions
problem-too-many-directions = a kind may move in at most { $limit } directions
problem-stack-with-trail = `stack` does not go with `trail`: the square left behind may still hold a piece
problem-stack-with-captures = `stack` cannot be used in a game with captures
problem-endless-stack = these pieces could be dropped and piled up without end
problem-stack-with-flips = a kind that stacks cannot be flipped
problem-pile-without-stack = `pile` puts several pieces on one square, which only a kind that stacks can do
problem-paths-clash = with `trail = "path"`, two of these directions lead to one square, or off the board, but close different squares
problem-not-a-shape = { $text } is not a shape
problem-turns-without-shape = `turns` needs a `shape` beside it
problem-too-many-places = these shapes have more than { $limit } places on the board
problem-too-many-shapes = the shapes of this file are too many or too large
problem-shape-fits-nowhere = a shape of `{ $kind }` fits nowhere on { $board }
problem-flip-into-itself = `into` must name another kind
problem-counts-nothing = `of` needs a kind or "empty"
problem-short-spell = `spell` needs a list of two or more kinds, as in ["S", "O", "S"]
problem-idle-script = the script has no function that the rules would call
problem-not-for-rules = the script of a rules file cannot use `{ $name }`
problem-rules-script = the script of the rules has failed: { $error }
problem-no-such-image = { $name } is no turn or reflection
problem-image-needs-square = { $name } needs a square board, and this one is { $board }
advice-give-supply = give the drop a `supply`
advice-one-way-only = keep one of the two directions, give the slide a `range`, or use `trail = true`
advice-shape-examples = shapes are "2x3", "1..2x1", "square", "run", "row", "column", "line 3", "any 2 in row", or a picture such as "XX/X."
advice-smaller-shapes = use a smaller board, or fewer sizes
advice-rules-functions = write `fn allows(pos, mv)` or `fn winner(pos)`
advice-same-parities = try { $board }, the largest board whose sides are odd or even like yours
problem-too-many-placements = at most { $placements } pieces may be placed, and a position may hold { $pieces }
problem-newer-format = this file is in a newer format than { $format }
advice-upgrade = upgrade Foxrook to open it
problem-title-length = a game's name has 1 to 80 characters
problem-no-square-left = this leaves no square of the { $board } board to play on
problem-same-players = the two players need different names
problem-name-not-a-word = { $name } cannot be a name: a name is one word of up to { $limit } letters
problem-name-reserved = { $name } cannot be a name: it already means something in a position or a move
problem-never-on-board = no { $kind } ever gets on the board
advice-give-start = give it a `start`, a `place` or a `drop`
problem-no-playable-square = { $key } names no playable square of the { $board } board
problem-move-not-legal = that move is not legal in this position
problem-mover-twice = the position says twice who is to move
problem-not-a-square = { $text } is not a square
advice-position-example = a position reads like `rook a1 a2; First to move`
problem-empty-position = the position is empty
advice-name-pieces = name the pieces, or who is to move
problem-off-board = { $square } is off the { $board } board
problem-hole = no piece may stand on { $square } in this game
problem-shared-square = two pieces cannot share { $square }
problem-too-many-pieces = a position may hold at most { $limit } pieces
problem-no-such-player = { $name } is not a player in this game
problem-no-such-piece = { $name } is not a piece in this game
problem-board-limits = a board has 1 to { $limit } files and 1 to { $limit } ranks
problem-not-a-board = { $text } is not a board size
advice-board-example = write FILESxRANKS, as in 8x8
problem-too-many-starts = there are too many ways to place the pieces: a game may have at most { $limit } starts, and fewer on a crowded board
advice-fewer-squares = name fewer squares, or use `start`
problem-no-room-to-place = on the { $board } board there is no empty square on which to place the { $name }
problem-misplaced-except = `except` stands once, between two lists of squares
problem-names-no-squares = { $term } does not name any squares
problem-no-squares-named = some squares must be named here
advice-squares-example = for example `c3`, `a1:h2`, `top` or `all except a1`
problem-needs-number = `{ $word }` needs a number other than 0
advice-line-numbers = `{ $word } 2` is the second, and `{ $word } -1` is the last
problem-open-comment = this comment is never closed
advice-close-comment = end it with { "}" }
note-unquoted-tag = the tag { $tag } has no quotes round its value
problem-too-many-tags = a game may have at most { $limit } tags
note-guessed-start = the record does not say where the { $piece } starts, so it was put on { $square }
problem-open-variation = this variation is never closed
advice-close-variation = end it with )
problem-too-many-moves = a game may have at most { $limit } moves
problem-must-follow-move = this must follow a move
problem-too-deep = variations may be at most { $limit } deep
problem-empty-variation = this variation has no move
advice-use-braces = put remarks in { "{" }braces{ "}" }
problem-stray-bracket = this bracket closes no variation
problem-half-a-move = `{ $last }` is not a move: it has no second square
advice-move-example = a move looks like b1-c2
note-kept-as-comment = { $text } was kept as a comment, not read as moves
problem-no-game = there is no game in this text
advice-game-example = a game is a list of moves such as b1-c2 e8-d7
note-unknown-game = the Game tag { $name } names no built-in game, so this was read as { $game }
note-mostly-illegal = the record names no game, and most steps are illegal in { $game }: is it another game?
note-no-moves = this game has no moves
problem-too-many-rules = a file may use at most { $limit } different rules and boards
note-two-results = the Result tag says { $tagged }, but the moves end with { $written }
note-words-before-move = { $text } was kept as a comment, and what follows it was read as a move
advice-cyrillic = its `{ $letter }` is a Cyrillic letter: type the squares with Latin letters
advice-letter-for-digit = it has a letter for a digit: did you mean { $mended }?
advice-numbered-squares = numbered squares cannot be read: give each its letter and row, as in b1-c2
advice-move-or-remark = a move looks like b1-c2; put remarks in { "{" }braces{ "}" }
problem-not-a-move = { $text } is not a move
problem-open-tag = this tag is not complete
advice-tag-example = a tag looks like [Game "foxes"]
problem-bad-rules-tag = the Rules tag must hold one TOML basic string
problem-too-long-to-write = the clean form is longer than { $limit }, so Foxrook could not read it back
offer-mirrored = Replay it mirrored
offer-turned = Replay it turned round
offer-as-game = Replay as { $game }
problem-animation-too-long = an animation may have at most { $limit } moves
problem-animation-failed = the animation could not be encoded: { $error }
problem-signature = write fn { $function }({ $arguments })
problem-closure-clash = a closure uses the variable whose method called it: give the closure a copy made with `let`
problem-script-too-slow = the script ran too long, over { $limit } steps
problem-value-too-large = a value in the script grew too large, over { $limit } items
problem-calls-too-deep = the script's calls went more than { $limit } deep
advice-missing-value = `pos.last` is () before the first move, and so is `from` or `to` where a move has no such square
problem-no-sleep = a script may not sleep
problem-number-against-text = a number cannot be compared with the text { $text }: files and ranks count from 1
problem-after-illegal = `after` needs a move that is legal in that position
advice-count-from-one = files and ranks count from 1
advice-switch-on-name = switch on the square's `name`
problem-switch-on-number = { $subject } is not text, so no case can match
problem-script-not-started = the script could not be started: { $error }
problem-nothing-to-check = the script has nothing to check
advice-write-a-function = write fn allows(pos, mv), fn losing(pos) or fn grundy(pos)
problem-no-grundy-values = this game has no Grundy values
advice-grundy-needs = they need pieces without owners, no goals, no passes, and `stuck = "loses"`
problem-claims-nothing = the script answers () in every position, so it claims nothing
advice-end-with-answer = end the function with its answer, not with a statement
problem-no-player = the script does not say whose strategy it is
problem-nothing-left = the game is over in this position, so there is no move to check
problem-no-start-accepted = `starts` accepts no start, so there is nothing to check
problem-work-failed = the work could not be finished
problem-worker-failed = the browser could not do this work: { $cause }
problem-worker-died = the browser could not do this work: it may be out of memory

## Checking a strategy or a claim

finding-proved = Proved{ $scope }: every way of following the rule { $aim } for { $player }.
finding-incomplete = Incomplete{ $scope }: some way of following the rule { $aim } for { $player }, but not every way.
finding-refuted = Refuted: from "{ $position }", no way of following the rule { $aim } for { $player }.
finding-checked = Checked { counted-starts } and { counted-positions } with the opponent to move.
finding-fails-at-once = Already in "{ $position }", { $end }.
finding-failing-line = A shortest line that goes wrong, from "{ $position }": { $line }. Then { $end }.
finding-now = Now { $end }.
finding-too-big-to-mark = The game is too big to solve quickly, so no move is marked as the mistake.
finding-hopeless = No rule could { $stake } from this start against best play.
finding-slip = The move { $step } follows the rule and throws the { $stake } away.
finding-slip-here = This follows the rule and throws the { $stake } away.
finding-claim-holds = Proved{ $scope }: the claim holds in { $positions ->
        [one] the
       *[other] all
    } { counted-positions }{ $coverage }.
finding-claim-fails = Refuted{ $scope }: the claim is wrong in { $wrong } of the { counted-positions }{ $coverage }.
finding-nearest = The one nearest to the end of the game is "{ $position }". { $mismatch }
scope-whole = { "" }
scope-position = { " " }from "{ $position }"
scope-starts = { " " }from { $checked } of the { counted-starts }
coverage-all = { "" }
coverage-part = { " " }that it covers, of { $all }
target-win = wins
target-win-or-draw = wins or draws
stake-win = win
stake-draw = draw
bad-end-repeats = a position repeats, so play can go round for ever
bad-end-lost = the game is lost: { $reason }
bad-end-no-move = the rule allows no move
mismatch-can-win = The claim is that the player to move loses, but they can win.
mismatch-can-draw = The claim is that the player to move loses, but they can draw.
mismatch-loses = The claim is that the player to move does not lose, but they lose.
mismatch-grundy = The claim is that the Grundy value is { $claimed }, but it is { $truth }.
mismatch-no-grundy = The claim is that the Grundy value is { $claimed }, but there is none, since play can go on for ever.

## Explaining a game

answer-never-loses = With best play it is a draw. By this rule { $player } never lose{ s-for-player }.
answer-unknown = The game is too big to solve here, so the winner is not known.
rule-placing = { $starts ->
        [one] Place the pieces like this: "{ $position }".
       *[other] Place your pieces so that one of { $starts } good starts comes about, such as "{ $position }".
    }
rule-opening = first { $deed }. From then on, { $rule }
rule-win-at-once = win at once if you can. Otherwise { $rule }
rule-play-safe = look whether only one move keeps you from losing at once, and make it. If there are more, { $rule }
rule-any-move = make any move you like
rule-mirror = answer every move with { $image }
rule-mirror-swapped = answer every move with { $image }, using the other kind of piece
rule-halves = answer the first move so that two matching halves are left, which no move can join. From then on, answer a move in one half with the same move in the other
rule-copy = answer every move with the same move of another piece: as far, and in the same direction
rule-pairing-piece = always move to the other square of the pair, as the picture shows them
rule-pairing-gap = always move the piece that shares a pair with the gap, as the picture shows them
rule-pairing-answer = answer on the other square of the pair that your opponent has just used, or anywhere if you cannot
rule-formula = always move so that { $condition }
rule-formula-shrinking = always move so that { $condition }, and only ever by making one of them smaller
rule-formula-by-copying = always move so that { $condition }. Copying your opponent's move with the other piece does that
rule-book = find the position among the pictures{ $turned ->
        [yes] , turned or mirrored if need be,
       *[no] { "" }
    } and make the move that is marked
rule-formations = find your { pieces } among the pictures and follow the green arrow
rule-exceptions = { $rule }, but if the { $piece } stands on a mark "{ $letter }", the arrow of that mark's colour
rule-reading = A picture begins at the line of your rearmost piece{ $colours ->
        [mirror] . If that is the 2nd, 4th or another even line, read it in a mirror
        [even] , or one line earlier if that is an even line
        [even-or-mirror] , or one line earlier if that is an even line. It also stands for its mirror image
        [either] , and also stands for its mirror image
       *[plain] { "" }
    }.
deed-put = put { a-piece } on { $squares }
deed-go = move from { $from } to { $to }
deed-exit = move off the board from { $from }
deed-remove = take { $squares }
deed-remove-with-more = take { $squares } and what goes with it, { $pieces } in all
deed-flip = turn { $squares } over
deed-pass = pass
image-left-right = its mirror image, left to right
image-up-down = its mirror image, top to bottom
image-half-turn = its image through the centre of the board
image-diagonal = its mirror image in the diagonal from a1
image-other-diagonal = its mirror image in the diagonal from the top left corner
image-opposite = the same move on the opposite side of the ring
image-shift-across = the same move in the other half of the board, left or right
image-shift-up = the same move in the other half of the board, upper or lower
image-shift-both = the same move in the opposite quarter of the board
edge-top = top
edge-right = right
edge-left = left
edge-bottom = bottom
both-of-a-kind = the two { pieces }
both-pieces = the two pieces
term-touch = { $both } touch along a side
term-diagonal = { $both } stand on one diagonal
term-marked = { $piece-count ->
        [alone] the
       *[other] every
    } { $piece } stands on a marked square
numbers-total = the number of { pieces }
numbers-apart = the two pieces' distances in columns and in rows
numbers-apart-in-line = the distance between the two pieces
numbers-distances = the { $amount ->
        [single] distance
       *[several] distances
    } of the { $piece-count ->
        [alone] { $piece }
       *[other] { pieces }
    } from the { $edges } { $count ->
        [one] edge
       *[other] edges
    }
numbers-lines = the { $line ->
        [row] row
       *[column] column
    } { $amount ->
        [single] number of the { $piece }
       *[several] numbers of the { pieces }
    }
numbers-counts = the numbers of { pieces } in the { $line ->
        [row] rows
       *[column] columns
    }
numbers-gaps = the gaps between the pieces within the { $line ->
        [row] rows
       *[column] columns
    }
numbers-alternate-gaps = the gaps between the 1st and 2nd piece, the 3rd and 4th and so on (going to the { $edge } edge, which stands in for a missing last piece)
numbers-values = the numbers that the picture gives for the squares of the { pieces }
property-equal = { $numbers } are equal
property-sum = { $numbers } { $amount ->
        [single] is
       *[several] add up to
    } { $sum }
property-parity = { $numbers } { $amount ->
        [single] is
       *[several] add up to
    } an { $remainder ->
        [0] even
       *[other] odd
    } number
property-multiple = { $numbers } { $amount ->
        [single] is
       *[several] add up to
    } a multiple of { $divisor }
property-remainder = { $numbers } { $amount ->
        [single] is
       *[several] add up to
    } { $remainder } more than a multiple of { $divisor }
property-parities = { $numbers } are all { $remainder ->
        [0] even
       *[other] odd
    }
property-multiples = { $numbers } are all multiples of { $divisor }
property-paired = { $numbers } come in equal pairs, leaving out zeros
property-spread = { $numbers } differ by { $spread }, from the smallest to the largest
property-power-of-two = { $numbers } { $amount ->
        [single] is
       *[several] add up to
    } { $less ->
        [0] a power of two (1, 2, 4, 8…)
       *[other] 1 less than a power of two (0, 1, 3, 7…)
    }
with-its-numbers = { $condition }: { $numbers }
step-that-takes = { $step }, taking { $pieces }
property-nim-sum = { $numbers } have a nim-sum of 0
property-misere-nim-sum = { $numbers } have a nim-sum of 0, or of 1 once none of them is above 1
property-nim-sum-of-remainders = { $numbers }, divided by { $divisor }, leave remainders with a nim-sum of 0
because-opening = the opening move of the rule
because-wins-at-once = win at once
because-only-move = the only move
because-only-safe-move = the only move that does not lose at once
because-picture = picture { $number }
because-any-move = any move will do
because-mirror = mirror the move
because-shift = the same move on the other side
because-halves = leave two matching halves
because-copy = copy the move
because-pairing = keep to the pair
because-formula = now { $condition }
example-begins = { $player } follow{ s-for-player } the rule. The other moves are picked at random.
example-by-the-rule = { $player } play{ s-for-player } { $step }: { $reason }
example-by-the-opponent = { $player } play{ s-for-player } { $step }
figure-pairs = The pairs.
figure-table = The picture of the rule.
figure-marks = The marked squares have a +.
figure-one-game = One of the ways to play, with its { counted-moves }.
figure-exception = { $caption }; with the { $piece } on { $squares }, { $deed }
why-it-works = Why it works
why-fixed-length = However both play, the game lasts exactly { counted-moves }. So it is settled from the start who makes the last one.
why-fixed-parity = However both play, the game lasts an { $remainder ->
        [0] even
       *[other] odd
    } number of moves. So it is settled from the start who makes the last one.
each-game-ends-well = { $goal ->
        [draw] none of these games is lost
       *[win] each of these games ends with your win
    }
why-any-move = All the ways to play on were gone through, and { each-game-ends-well }.
why-mirror-argued = Before each of your opponent's moves, the squares that are still in play look just like their images. So when a move is possible, its image is possible too, and no move gets in the way of its own image. You therefore always have an answer. Every move uses squares up, so the game ends, and it ends on your opponent's turn.
why-mirror-tried = Your answer keeps the two sides alike, so it is always your opponent who has to try something new. Against every defence the answer turns out to be legal, and { each-game-ends-well }.
why-halves = Every first move has a reply that leaves two such halves. After that a move changes only one of each two matching squares, so the same move is still open in the other half, and it makes the halves match again. You always have an answer, and the squares run out on your opponent's turn.
why-pairing-argued = Your move finishes a pair, so your opponent has to begin a fresh one, and its other square is still there for you. They can never get to a square without a partner, for the way there would show how to pair off more squares, and that is impossible. So you always have an answer, and the squares run out on your opponent's turn.
why-pairing-tried = Your opponent has to begin a pair, and you finish it. Against every defence that turns out to be legal, and { each-game-ends-well }.
why-formula = Call a position good if { $condition }. As long as you keep to the rule, whatever your opponent does leaves you a move to a good position again, and { each-game-ends-well }.
why-formula-example = For example, your opponent turns { $before } into { $spoilt }, which is not good, and you answer with { $mended }.
why-blocking = Every pattern that your opponent could win with holds a whole pair. They never get both squares of a pair, because you take the second as soon as they take the first. So they never finish a pattern.
why-book = Whatever your opponent answers, the move of a picture leads to { $pictures ->
        [one] a position
       *[other] one of the { $pictures } pictures again, or to a position
    } that needs none. So you never run out of advice, and { each-game-ends-well }.
what-a-nim-sum-is = To find a nim-sum, write each number as a sum of different powers of two and cross out equal powers in pairs. What is left adds up to the nim-sum: for 3 = 2 + 1 and 6 = 4 + 2 it is 5. Changing one number always changes it.
what-is-proved = What is proved
proved-by-argument = Proved on { $board } from the moves themselves, without going through the positions.
proved-by-trying = Proved on { $board } against every defence: { counted-positions } with the opponent to move.
proved-from = The proof starts from "{ $position }".
proved-on-boards = The same rule is proved on all { $boards } tried boards{ $family }, from { $smallest } to { $largest }{ $own ->
        [pairs] , each with its own pairs
        [opening] , each with its own first move
        [player] , for whichever player can first move to a good position
       *[nothing] { "" }
    }.
fails-on-narrow-boards = Those have no side shorter than { $side }: it fails on some smaller ones.
brief-book = A book of { $pictures } { $pictures ->
        [one] picture
       *[other] pictures
    } is enough. How to win shows it.
brief-pairing = The squares can be paired off so that every move has an answer. How to win shows the pairs.
brief-table = A mark or a number on each square tells the move. How to win shows them.
family-all = { "" }
family-even-length = { " " }of even length
family-odd-length = { " " }of odd length
family-some-side-even = { " " }with an even side
family-some-side-odd = { " " }with an odd side
family-even-files = { " " }with an even number of columns
family-odd-files = { " " }with an odd number of columns
family-even-ranks = { " " }with an even number of rows
family-odd-ranks = { " " }with an odd number of rows
family-mixed = { " " }with one side even and one odd
family-both-even = { " " }with both sides even
family-both-odd = { " " }with both sides odd
family-even-by-odd = { " " }of even width and odd height
family-odd-by-even = { " " }of odd width and even height
family-square = { " " }that are square
family-even-square = { " " }that are square with an even side
family-odd-square = { " " }that are square with an odd side
no-short-rule = No short rule was found.
what-was-tried = What was tried
ideas-tried = Any move, symmetries, pairings, small formulas and, in a solved game, a short book of pictures. These came nearest:
miss-after = For { $player }: "{ $rule }" After { $line }, { $end }.
miss-at-once = For { $player }: "{ $rule }" Already at the start, { $end }.
miss-unsettled = For { $player }: "{ $rule }" No failure turned up, but there are too many defences to try them all. It is not proved.
losing-positions-all = Up to symmetry, the player to move loses in { $positions ->
        [one] this position
       *[other] these { $positions } positions
    }:
losing-positions-some = Up to symmetry, the player to move loses in { counted-positions }. These { $shown } are nearest to the start:
losing-positions-first = Up to symmetry, these are the first { $shown } positions in which the player to move loses:

## Learning and teaching

tab-learn = Learn
rung-name-win-in-one = Win in one
rung-name-short-wins = Short wins
rung-name-only-move = The only move
rung-name-the-rule = Find the rule
rung-name-the-pictures = The picture book
rung-name-beat-fair = Beat Fair
rung-name-beat-strong = Beat Strong
rung-name-beat-perfect = Beat Perfect
rung-name-trap-the-rabbit = Trap the rabbit
rung-name-close-the-net = Close the net
rung-name-tiny-boards = Tiny boards
rung-name-larger-boards = Larger boards
rung-name-homework = Homework
rung-is-done = done
place-in-a-rung = { $rung }{ $all ->
        [one] { "" }
       *[other] , { $number } of { $all }
    }
exercise-number = Exercise { $number }
making-exercises = Making exercises
no-exercises = This game has no position with a win that is worth looking for. Try a larger board.
no-exercises-because = There are no exercises for this board: { $error }. Try a smaller one.
to-move-and-win = { $player } to move and win
to-move-and-draw = { $player } to move and hold the draw
win-as = Win as { $player }
do-not-lose-as = Do not lose as { $player }
task-whole-game = A whole game against { $opponent }, with no help.
task-coached-game = A whole game on { $board }. You can win it. What do your good moves have in common?
task-win-in-one = One move ends the game.
task-short-win = It can be done in { counted-moves }.
task-only-move = Just one move keeps the win.
task-the-rule = One rule wins all of these. Can you say it in a sentence?
task-the-pictures = A few positions come up again and again. Learn their moves, and you can always win.
task-homework = Find a best move.
hint-which-piece = Hint: which piece?
hint-where = Hint: where?
hint-the-idea = Hint: the idea
hint-the-move = Hint: the move
idea-ends-the-game = Look for a move that ends the game at once.
idea-of-a-move = Of the { counted-moves }, { $right } { $right ->
        [one] is
       *[other] are
    } right. Look for one that leaves your opponent { $replies ->
        [one] just one reply
       *[other] { $replies } replies
    }, and ask what you would do then.
show-me-the-rule = Show me the rule
skip = Skip
next = Next
start-again = Start again
watch-it = Watch it
that-is-right = That is right
so-far-so-good = Good so far.
the-rung-is-done = That completes “{ $rung }”.
you-did-it = You did it
not-this-time = Not this time
this-one-comes-back = This one will come back, so that you can do it unaided.
the-ladder-is-done = You have climbed the whole ladder.
the-set-is-done = That was the last one. Write your name, and save your work.
your-name = Your name
save-my-work = Save my work…
forget-the-work = Forget the work done here, and start afresh
another-pupil = Another pupil
name-of-homework = homework { $pupil }
coach = Coach
that-throws-the-win-away = That throws the win away
that-loses = That loses
after-the-slip = After { $step } comes { $reply }. { $forecast }
play-on = Play on
where-did-i-go-wrong = Where did I go wrong?
no-slip-was-found = No slip of yours was found. This side may be lost from the start.
well-played = Well played! You beat { $opponent }.
take-on = Take on { $opponent }
you-are-on-the-lost-side = With best play { $player } win{ s-for-player }, and Perfect makes no mistakes. You cannot win on this side.
swap-sides = Swap sides
print-a-worksheet = Print a worksheet…
for-teachers = For teachers
name-of-exercises = { $rules } exercises
make-a-set = Make a set of exercises
save-the-set = Save the set…
save-the-set-as-a-page = Save it as a page without answers…
add-to-my-set = Add this position to my set
added-to-my-set = Your set has { counted-positions }. It is under Learn, For teachers.
this-is-no-exercise = An exercise needs a position in which there is a move to make.
not-added-every-move-loses = Not added: every move loses here. Step back to where there is a good one.
not-added-every-move-is-right = Not added: every move is right here.
my-set-is-full = Not added: your set is full.
this-set-makes-no-worksheet = For a worksheet, all positions must be of one game and board, and have a win to find.
close-the-set = Close the set
back-to-the-set = Back to the last set
how-to-make-your-own-set = For a set of your own, use More on the Play page.
open-my-set = Open my set ({ $positions })
drop-the-last-of-my-set = Take the last position out of my set
mark-homework = Mark homework…
the-class = The class
drop-the-pupils-files = Drop the pupils' files on this window, or add them one by one.
add-a-file = Add a file…
copy-the-table = Copy the table
is-not-homework = { $file } has no exercises in it.
pupil-heading = Pupil
solved-heading = Solved
mark-hint = h
mark-shown = H
solved-by = Solved by
clear-the-table = Clear the table
click-a-mark = Click a mark to see the answer. The last try comes first.
whose-answer = { $pupil }, exercise { $number }
key-to-the-marks = A number: solved, at that try. x: not solved. -: not tried. h: with a hint. H: was shown the move. ?: too big to judge.
name-on-a-worksheet = Name:
move-on-a-worksheet = Move:
worksheet-task = In each position, find a move that wins for the player to move, and write it like this: { $example }. More dots mean a harder one.
answers-to = Answers: { $title }
answer-in-the-key = { $answers }. With best play it wins in { counted-moves }.
copy-a-link = Copy a link to this game
projector = Projector
leave-the-projector = Leave the projector (Esc)
show-all-moves = Show all { $moves } moves
show-fewer-moves = Show fewer

## Beside the board

headline-who-plays = Who is playing?
headline-to-start = { $player } to start
headline-to-move = { $player } to move
headline-replayed = { $player }: { $step }
headline-illegal = Illegal: { $step }
headline-over = { $winner }
detail-choose-any-time = You can change this at any time.
detail-comment = { $text }
detail-replaying = Replaying: { $counter }.
detail-ended = { CAPITAL($reason) }.
detail-claimed = So the record says.
detail-place = Put { a-piece } on { $squares }.
detail-objection = { $illegal }.
detail-passed-over = { $illegal }. The step is passed over.
detail-typing = Typing { $typed }… Enter plays it, Esc clears it.
detail-pick-square = Pick a square for the { $piece } on { $square }.
detail-pick-more = Pick the other squares of the move.
detail-pick-more-or-finish = Pick another square, or the same one again to finish.
detail-must-take = You must take, so pick a piece that can.
detail-cannot-move = The { $piece } on { $square } cannot move. Pick another piece.
detail-no-move-left = No legal move is left after the illegal step.
detail-choose = { CAPITAL($ways) }.
detail-looking-back = You are looking back. A new move here starts a variation.
detail-thinking = The computer is thinking…
detail-thinking-before = The computer is thinking… Then you play { $typed }. Esc clears it.
detail-waiting = The computer is waiting.
detail-seeking-hint = Looking for a good move…
detail-rule-hint = Hint: { $step }. By the rule: { $reason }.
detail-winning-hint = Hint: { $step } keeps the win.
detail-drawing-hint = Hint: { $step } holds the draw.
detail-losing-hint = Hint: every move loses to best play, but { $step } lasts longest.
detail-lost-hint = Hint: every move loses to best play. You could try { $step }.
detail-guessed-hint = Hint: { $step } looks good, but this is not exact.
way-to-play-take = take with { a-piece }
way-to-play-move = pick or drag { a-piece }
way-to-play-put = pick a square to put down { a-piece }
way-to-play-put-on-squares = pick or drag across the squares for { a-piece }
way-to-play-remove = pick { a-piece } to take away
way-to-play-remove-several = pick or drag across the { pieces } to take away
way-to-play-flip = pick the pieces to turn over
way-to-play-pass = pass

## Files and saving

trouble-storage-full = Foxrook cannot save: { $place } is full. Delete some games under More, Recent games, or use Save or Copy to keep this one.
trouble-cannot-save = Foxrook cannot save in { $place } ({ $cause }). It keeps trying. Use Save or Copy to keep your game.
trouble-not-stored = That could not be saved in { $place } ({ $cause }).
trouble-unread = { $place } could not be read ({ $cause }). It is left as it is.
trouble-damaged = Something saved earlier is damaged ({ $cause }). It is set aside as { $place }.
trouble-not-opened = { $file } cannot be opened: { $cause }.
trouble-not-saved = { $file } was not saved: { $cause }.
trouble-game-not-saved = The game was not saved: { $error }.
trouble-animation-not-saved = The animation was not saved: { $error }.
trouble-not-copied = The game is not copied: the browser did not allow it. Use Save as, under More, instead.
trouble-no-chooser = No file can be opened: { $cause }.
location-path = { $path }
location-browser = the browser's storage
location-in-browser = { $key } in the browser's storage
cause-missing = there is no such file or folder
cause-denied = permission denied
cause-read-only = the file is read-only
cause-folder = it is a folder
cause-full = the disk is full
cause-newer = it was saved by a newer Foxrook
cause-faulty = { $error }
cause-other = { $text }

## The window

undo = Undo
person = Person
computer-beginner = Computer: Beginner
computer-fair = Computer: Fair
computer-strong = Computer: Strong
computer-perfect = Computer: Perfect
choose-a-game = Choose a game…
new-game = New game
play-again = Play again
replay-dialog = Replay…
replay-this = Replay
watch-an-example = Watch an example
open-a-file = Open a file…
recent-games = Recent games…
save = Save
save-as = Save as…
copy = Copy
save-a-picture = Save a picture…
rules = Rules
how-to-win = How to win
check-a-strategy = Check a strategy…
set-up-a-position = Set up a position…
make-a-game = Make a game…
help-and-shortcuts = Help and shortcuts
licences = Licences
redo = Redo
hint = Hint
flip = Flip
analysis = Analysis
show-or-hide-the-moves = Show or hide the moves
dock-or-undock-the-moves = Dock or undock the moves
to-the-start = To the start
step-back = Step back
play-or-pause = Play or pause
step-forward = Step forward
to-the-end = To the end
zoom-in = Zoom in
zoom-out = Zoom out
every-move-keeps = Every move keeps the { $result ->
        [win] win
       *[other] draw
    }.
some-moves-keep = { $moves ->
        [1] Only one move keeps
       *[other] { $moves } moves keep
    } the { $result ->
        [win] win
       *[other] draw
    }.
grundy-value = The Grundy value is { $grundy }.
the-value-is = The value is { $value }.
value-means-zero = Whoever is to move loses.
value-means-a-heap = It plays like a Nim heap of { $heap }, so whoever is to move wins.
value-means-positive = It is above 0, so { $player } win{ s-for-player } whoever begins. A number counts spare moves.
value-means-negative = It is below 0, so { $player } win{ s-for-player } whoever begins. A number counts spare moves.
value-means-fuzzy = It is neither above nor below 0, nor equal to it, so whoever is to move wins.
it-is-the-sum-of-its-parts = It is the sum of these parts:
parts-add-up = It is the sum of the values of the outlined parts.
parts-are-heaps = Each outlined part is a Nim heap: *2 is a heap of two.
working-out-other-moves = Still working out { counted-moves }…
other-moves-are-too-hard = The other moves are too hard to work out here.
map-meaning = The result for { $player }, to move, if the { $piece } on { $square } stood there.
game-and-length = { $result }, { counted-moves }
one-against-another = { $first } v { $second }
date-and-time = %-d %b %Y, %H:%M
solving = Solving…
stop-solving = Stop solving
shows-who-is-winning-and-how = Analysis shows who is winning, which spoils the game. The coach only stops you at a mistake.
this-position-is-too-big = This position is too big to solve here. Foxrook will try again later in the game.
a-piece-stands-where-the-rules = A piece stands where the rules allow none, so there is nothing to solve.
solving-is-stopped = Solving is stopped.
solve = Solve
solving-failed = Solving failed: { $error }.
try-solving-again = Try solving again
the-game-is-over = The game is over.
every-move-loses-to-best = Every move loses to best play.
who-was-winning = Who was winning
graph-of-who-was-winning = Graph of who was winning, with { counted-mistakes }
map-of-all-squares = Map of all squares
the-map-appears-once-a-piece = The map appears once a piece that can move is on the board, until the game is over.
it-is-too-big-to-solve = It is too big to solve.
map-key-grundy = Numbers are Grundy values: 0 loses, and any other wins.
map-key-results = W wins and L loses in so many moves, or at once; D draws.
so-a-move-to-a-losing = So a move to a losing square wins.
pick-a-piece-to-map = Pick a piece to map it.
square-is-closed = { $square }, closed
square-is-empty = { $square }, empty
square-is-not-used = { $square }, not used
saved-as-path = Saved as { $path }.
the-game-is-copied = The game is copied.
a-file-dialog-is-open = A file dialog is open already.
reading-games = Reading… { counted-games }
name-of-a-game-file = { $rules } game
more = More
choose-a-game-name = Choose a game: { $name }
choose-another-game = Choose another game
show-the-moves = Show the moves
hide-the-moves = Hide the moves
undock-the-moves = Undock the moves
dock-the-moves-here = Dock the moves here
light-theme = Light theme
dark-theme = Dark theme
theme-of-the-system = Theme of the system
dismiss = Dismiss
leave-the-board = Leave the board
make-this-move = Make this move
cancel = Cancel
brush-move = Move
brush-remove = Take away
brush-flip = Turn over: { $piece }, { $other }
pass = Pass
two-players = Two players
against-the-computer = Against the computer
let-it-play-on = Let it play on
this-game-is-not-solved = This game is not solved yet, so the computer is searching ahead instead. Its play is not exact.
play-as-player = Play as { $player }
speed = Speed
place-in-the-game = Place in the game
this-game-is-not-saved = This game is not saved
saving-takes-too-long = Saving it is taking too long.
back-to-the-game = Back to the game
quit-and-lose-it = Quit and lose it
go-on-and-lose-it = Go on and lose it
the-moves-will-appear-here = The moves will appear here.
a-mistake = A mistake
better-move = Better: { $better }
advice-and-try-again = { $advice }. Try again from here
try-again-from-here = Try again from here
try-again = Try again
moves = Moves
make-main-line = Make main line
delete-line = Delete line
variation-is-deleted = The variation is deleted. Undo brings it back.
copied = Copied ✓
copy-the-game = Copy the game
as-list = As list
as-text = As text
paste = Paste…
undock = Undock
dock = Dock
comment-on-the-game = Comment on the game
comment-on-step = Comment on { $step }
comment = Comment
the-game-as-text = The game as text
an-internal-error = an internal error
no-webgl = Foxrook needs WebGL, which this browser did not give it: { $error }
paste-from-the-clipboard = Paste from the clipboard…
paste-the-moves-here = Paste the moves here
no-window =
    The board cannot be opened: { $cause }.

    School computers and remote desktops often have no OpenGL. Open foxrook.html in a browser instead: it is the whole game, and needs no installing.
no-display = there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)
the-display-cannot-be-used = the display cannot be used ({ $cause })
no-opengl = OpenGL 2.0 is not available. Install a graphics driver, or use foxrook.html in a browser
display-or-opengl-failed = the display or OpenGL cannot be used ({ $cause })
files-of-a-type = { $extension } files
save-as-title = Save as
games-rules-and-scripts = Games, rules and scripts
all-files = All files
open-a-game-rules-or-a-script = Open a game, rules or a script

## Dialogs

choose-a-game-title = Choose a game
replay-a-game = Replay a game
which-game = Which game?
recent-games-title = Recent games
save-a-picture-title = Save a picture
help = Help
check-a-strategy-title = Check a strategy
set-up-a-position-title = Set up a position
make-a-game-title = Make a game
close = Close
columns = Columns
small-board = Small, { $board }
classic-board = Classic, { $board }
rows = Rows
fewer-columns = Fewer columns
more-columns = More columns
fewer-rows = Fewer rows
more-rows = More rows
who-plays-name = Who plays { $name }
the-game-does-not-fit = The game does not fit this board: { $problem }.
start = Start
your-games = Your games
group-chases = Chases and races
group-shared = Moving shared pieces
group-placing = Placing
group-removing = Taking away and turning over
group-lines = Making a line
search-the-games = Search the games
no-game-found = No game has these words. You can make your own.
a-picture-shows-the-board = A picture shows the board as it is now, with any hint, values or map. The animation shows the whole game that is on the board.
drawing = Drawing…
game-as-gif = Game as GIF
the-games-that-you-play = The games that you play or open will be kept here.
every-game-that-you-play = Every game that you play or open is kept here.
the-game-is-deleted = The game is deleted.
game-and-steps = { $game }, { counted-steps }.
illegal-steps-will-be-shown = { $steps } illegal { $steps ->
        [one] step
       *[other] steps
    } will be shown and marked.
paste-or-type-a-list = Paste or type a list of moves. You can also drop a file on the window.
moves-to-replay = Moves to replay
replay-it = Replay it
to-choose-from = { counted-games } to choose from.
this-text-has = This text has { counted-games }.
drop-my-changes = Drop my changes
your-changes-are-dropped = Your changes are dropped.
delete-this-game = Delete { $title }. { $detail }
delete = Delete
script-reference =
    fn allows(pos, mv)   may the player make this move?
    fn starts(pos)       is this start to be checked?
    fn losing(pos)       does the player to move lose?
    fn grundy(pos)       the Grundy value

    pos   files  ranks  mover  last  winner  moves()
          pieces("rook")  at(file, rank)  after(mv)
    mv    piece  takes  from  to  dx  dy
    square   file  rank  name
answer-true-for-the-moves = Answer true for the moves that your rule allows.
scripts = Scripts
examples = Examples
my-own = My own
save-as-a-file = Save as a file…
script = Script
write-your-idea-as-a-rule = Write your idea as a rule, and Foxrook tries it against every defence.
tab-idea = Pick an idea
tab-colouring = Colour squares
tab-pairing = Pair squares
tab-script = Write a script
foxrook-tries-every-defence = Foxrook either proves it, or shows where it goes wrong.
a-rule-for = A rule for { $player }
the-idea = The idea
idea-formula = Always move so that some numbers have a property…
the-numbers = The numbers
their-property = Their property
win-at-once-if-possible = Win at once if possible
a-draw-is-enough = A draw is enough
play-the-first-move = Play the first move of your rule here.
change-the-first-move = Change the first move
how-to-colour = Click a square once for lost (L), again for won (W), and again to clear it.
colour-the-rest-as-won = Colour all the other squares as won
colouring-claim = With the { $piece } on an L, the player to move loses. On a W, they do not. Blank squares are left out.
colouring-needs-one-piece = A colouring is about where one travelling piece stands. This game has no piece that is the only one of its kind.
how-to-pair = Click two squares to pair them. Click a pair to part it.
only-from-this-position = Only from the position on the board
stop = Stop
checking = Checking…
check-it = Check it
replay-what-goes-wrong = Replay what goes wrong
try-it-against-a-computer = Try it against the computer at its best:
by-the-rule = By the rule
save-as-a-pdf = Save as a PDF…
example-back = Example back
play-or-pause-the-example = Play or pause the example
example-forward = Example forward
the-puzzle-leaves-two-cases = The puzzle leaves two cases open, and Foxrook gives both to the rabbit. If it reaches the first row, no fox can ever get behind it again. If the foxes cannot move, they have failed to trap it.
licence-summary = Foxrook is under the MIT licence or the Apache licence 2.0, at your option. It contains this work of others.
moving = Moving
help-moving = Pick a piece and then a square, drag it there, or type the move, as in b1c2.
sharing = Sharing
help-sharing = The Moves window records the game. Copy it from there, and paste any list of moves to watch it.
other-ideas = Other ideas
help-other-ideas = Step back and play a different move to start a variation. After Undo, a different move replaces the old one.
other-games = Other games
help-other-games = The game's name opens them. More has positions to set up, strategies to check, and games of your own.
nothing-is-lost = Nothing is lost
help-nothing-is-lost = The game is saved as you play. Earlier games are under More, Recent games.
version-and-no-network = Foxrook { $version }. It never uses the network.
paste-and-replay = Paste and replay
left-key = Left
right-key = Right
space-key = Space
plus-or-minus = Plus or Minus
zoom = Zoom
name-of-a-copy = My { $game }
start-from = Start from
tab-play = Play
tab-make = Make
view-form = Form
view-text = Text
take-back-the-change = Take back
an-empty-board = An empty board
name-of-a-new-game = My Game
the-form-needs-the-text = The form can be used again once the error in the text is mended. Choose Text.
more-in-the-text = In the text: { $keys }
form-board = Board
form-name = Name
form-name-of-the-game = The game's name
form-size = Size
form-columns = Columns
form-rows = Rows
form-edges = Edges
edges-apart = plain edges
edges-files = sides joined
edges-ranks = top and bottom joined
edges-both = all joined
a-click-on-the-board = A click puts
tool-piece = { a-piece }
tool-hole = a hole
tool-goal = a goal
tool-goal-of = a goal for { pieces }
tool-try = Try it out
fill-the-board = Fill the board
clear-these-pieces = Clear it
another-kind = + Another kind of piece
form-piece = Piece
look-disc = disc
remove-this-kind = Remove this kind
remove-this-rule = Remove this rule
moved-by = Moved by
way-to-move = Way to move
rule-form-step = Steps
rule-form-slide = Slides
rule-form-hop = Hops
rule-form-drop = Is put down
rule-form-remove = Is taken away
rule-form-flip = Is turned over
longer-leaps = Longer leaps, such as a knight's
form-distance = Distance
any-distance = any distance
up-to-squares = up to { $range } squares
form-taking = Taking
takes-never = takes nothing
takes-may = may take
takes-only = only to take
form-where = Where
apart-never = anywhere
apart-touching = not touching another
apart-beside = not side by side with another
apart-rook = not in another's row or column
apart-bishop = not on another's diagonal
apart-queen = not in any line with another
apart-knight = not a knight's leap from another
form-with-it = With it
also-nothing = and nothing else
also-right = and all to its right
also-up-right = and all above and to its right
also-beside = and those side by side with it
also-touching = and all that touch it
flip-into = into { $kind }
form-shape = Shape
shape-one = one square
shape-two = two side by side
shape-one-or-two = one or two side by side
shape-one-to-three = one to three side by side
shape-line-3 = three in a line
shape-line-4 = four in a line
shape-line-5 = five in a line
shape-2x2 = a 2×2 block
shape-square = a square of any size
shape-block = a block of any size
shape-run = a run in a row or column
shape-row = a whole row
shape-any-two = any one or two in a row
shape-drawn = a shape that I draw
shape-tile = the tile in the text
shape-cell = Row { $row }, column { $column } of the shape
turned-any-way = may be turned
form-also = Also
form-stack = stacks
form-trail = leaves closed squares
another-way-to-move = + Another way to move
a-way-to-win = + A way to win or lose
goal-reach = Reaching a goal square
goal-shape = Making a line or a shape
goal-none-left = A number of these pieces
form-result = Result
goal-wins = Wins with
goal-loses = Loses with
goal-reaching = a piece reaching: { $squares }
goal-count = { $count } on the board
form-the-end = The end
with-no-move = With no move
stuck-you-lose = you lose
stuck-you-win = you win
stuck-a-draw = a draw
stuck-player-wins = { $player } win{ s-for-player }
form-must-take = taking is a must
form-may-pass = passing is allowed
click-an-example = Click an example to put it into the text. It replaces a line with the same key, and Take back undoes that.
examples-need-the-text = Examples can be put in once the error in the text is mended.
examples-for-the-game = The game
example-holes = Squares that no piece may use
example-squares = Only these squares: c3, a1:h2, dark, top, rank 2, file -1, all except …
example-wrap = Joined edges: files, ranks or both
example-players = The players' names
example-stuck = With no move: loses, wins, draws, or the winner's name
example-must-take = Whoever can take must
example-pass = A player may pass
example-script = A small program that forbids moves or names the winner, for a rule that no key can say
example-owner = Only this player moves it
example-start = Where it starts
example-place = One more is placed before move 1
example-stack = Several may share a square. Add pile = 3 for three on each
example-trail = The square that it leaves is closed; with "path", those that it passes too
example-step = One leap: up, down-left, orthogonal, diagonal, any, knight, [[2, 1]]
example-slide = Along a line. Also jump = true, stop = "first" or "last"
example-take = Takes an enemy: may or only
example-hop = Over an enemy
example-exit = May leave the board
example-drop = Is put down, not touching another. Also supply = 4
example-shape = Fills a shape: 2x3, square, run, row, line 3, any 2 in row, XX/X.
example-remove = One or two neighbours are taken away
example-also = One, and all above it and to its right
example-flip = Is turned over into another kind
example-by = A rule for one player
example-if = Only if the count is right: 0, 1..3, 2.., odd, even
example-reach = Wins on reaching a square
example-line = Wins on filling a shape. Also least = 3
example-spell = Wins when these stand in a line
example-below = Wins on getting below all of a kind. Or above
example-count = Loses when none is left
remove-from-my-games = Remove from my games
the-game-is-removed-from = The game is removed from your games.
rules-text = Rules text
too-big-to-solve-here = Too big to solve here: { $error }. It can still be played.
save-and-play = Save and play
reset-the-board = Reset the board
pick-a-square-to-put = Pick a square to put a piece there, and again to remove it. Pieces can be dragged too.
pick-a-square-to-stack = Pick a square to put one more piece there. Pieces can be dragged too.
put-a-piece = Put: { $name }
closed-square = Closed square
remove = Remove
remove-one = Remove one
empty-a-square = Empty a square
more-than-usual = Here there are { $count } { pieces }, and the game itself has { $usual }. You can still play from here.
clear-the-board = Clear the board
usual-start = Usual start
who-moves = Who moves
the-position-as-text = The position as text
the-game-is-already-over = The game is already over here: { $reason }.
play-from-here = Play from here
analyse = Analyse
open-a-file-title = Open a file
no-file-dialog-could-be = No file dialog could be opened, so please type the file's path.
path = Path
replace-the-file-that-is-there = Replace the file that is there
save-it = Save it
open-it = Open it

## Lessons

foxes-answer = On the 8x8 board the foxes win wherever the rabbit starts. With best play it takes them 22 moves.
behind-the-pictures = The idea behind the pictures
foxes-wall-text = Four foxes on one row, with the rabbit in front of them, always win. The pictures take that wall up the board, never spreading over more than three rows. The order matters: rebuilding the wall in just any order can lose.
usual-way-to-go-wrong = The usual way to go wrong
foxes-wrong-text = A fox hurries forward while another lags behind. That opens a gap, and foxes cannot step back to close it. Four losing moves in five are made by a fox that is not in the last row of the pack.
as-the-rabbit = As the rabbit
foxes-rabbit-text = You need a mistake. Keep close to the foxes, and step into any gap.
keeping-the-wall = Keeping the wall
going-wrong = Going wrong
rooks-answer = The second player wins: make the same move with the other rook, so that the rooks touch again.
why-the-reply-is-legal = Why the reply is always legal
rooks-legal-text = If the rooks move across the line that they form, each has a free lane beside the other. If they move along it, only the front rook can go, and the back one follows over the squares that it has just crossed.
why-that-wins = Why that wins
rooks-wins-text = You always have a reply, so you are never the one who is stuck. Every move brings a rook nearer to the top right corner, so the game must end. It ends on your opponent's turn.
a-tempting-idea-that-fails = A tempting idea that fails
rooks-tempting-text = Getting onto the same row or column is not enough. If you leave a gap, your opponent closes it and copies your moves from then on.
copying-the-move = Copying the move
leaving-a-gap = Leaving a gap
random-example = An example, with moves picked at random.
foxes-hurrying-1 = The usual way to go wrong.
foxes-hurrying-2 = The fox on h1 is still at home, and the rabbit is close.
foxes-hurrying-3 = The wrong fox hurries forward. Only e2-d3 still wins.
foxes-hurrying-4 = The rabbit is in the gap, and foxes cannot step back.
foxes-hurrying-5 = The rabbit is through.
foxes-wall-1 = The foxes start as a wall on the first row.
foxes-wall-2 = They step up one by one.
foxes-wall-3 = The wall stands on row 2.
foxes-wall-4 = Now the rabbit is close, and the order matters.
foxes-wall-5 = One fox has to go ahead. The pack covers three rows, but no more.
foxes-wall-6 = The wall again, on row 4.
foxes-wall-7 = The same trick, two rows higher.
foxes-wall-8 = The wall on row 6.
foxes-wall-9 = The rabbit is trapped.
two-rooks-copying-1 = The rooks start side by side.
two-rooks-copying-2 = First slides a rook three squares up.
two-rooks-copying-3 = Second slides the other rook three up. They touch again.
two-rooks-copying-4 = Three to the right.
two-rooks-copying-5 = Three to the right with the other rook.
two-rooks-copying-6 = First may pick either rook.
two-rooks-copying-7 = Second always takes the other one.
two-rooks-copying-8 = Up to the edge.
two-rooks-copying-9 = The same move still fits.
two-rooks-copying-10 = Nearly there.
two-rooks-copying-11 = First has no move left, so Second wins.
two-rooks-in-line-1 = Is it enough to get onto the same row?
two-rooks-in-line-2 = First slides two to the right.
two-rooks-in-line-3 = The same row, but the rooks do not touch.
two-rooks-in-line-4 = Now First makes them touch, and takes over the strategy.
two-rooks-in-line-5 = First copies the move.
two-rooks-in-line-6 = Second has no move left, so First wins.

## The page around the app. Each stays on one line, since the page has no Fluent before the app starts

page-starting = Foxrook is starting.
page-cannot-start = Foxrook could not start in this browser:
page-stopped = Foxrook has stopped. Reload the page to go on from the last saved move.
page-no-graphics = the browser took its graphics away

## The commands

choose-a-language = write { $codes }
write-a-size = write a number and K, M, G or T, as in 16G or 500M
help-foxrook = Play, replay and exactly solve small chessboard games. With no command, opens the board.
help-play = Open the board
help-play-game = A built-in game or a rules file [default: the game in progress]
help-replay = Open the board and animate a recorded game
help-review = Print a recorded game with its result, illegal steps and mistakes
help-export = Write records in clean form, a game as a GIF, or a position as SVG or PNG
help-solve = Say who wins each start, how fast and by which moves
help-count = Count the reachable positions, or the sequences of moves
help-check = Prove or refute a strategy or a claim
help-explain = Find a short winning rule, and prove it
help-exercises = Positions with a win to find: a worksheet, or a set for the app
help-games = List the built-in games, or print one's rules file
help-name = The game whose rules to print
help-completions = Print a script that teaches a shell to complete these commands
help-shell = The shell to write it for
help-board = Use another board, as in 10x10
help-position = Start from this position, as in "rook a2 c2; First to move"
help-game = A built-in game (see `foxrook games`) or a rules file
help-file = A record, or - for standard input
help-game-option = The game, where the record does not name it [default: foxes]
help-memory = The most memory to use, as in 16G or 500M [default: half of the machine's]
help-json = Print JSON
help-export-output = The file to write: .txt, .gif, .svg or .png [default: text to standard output]
help-number = Which game of the file, from 1 [default: the first for pictures, all for text]
help-ply = Draw the position after this many single moves [default: the last]
help-arrow = Draw an arrow, as in a1-a4; may be given several times
help-map = Colour every square by the result if the piece on this square stood there
help-flip = Draw the board from the other side
help-size = The board's longer side in pixels [default: 480 for a GIF, else 640]
help-all = Also count the wins among all placements of the same pieces
help-winner-only = Leave out how long the game lasts, which is faster and needs less memory
help-grundy = With a range of boards, show Grundy values instead of winners
help-quick = Only who wins each start, and one winning move. Reaches much larger boards
help-value = The same, with the Grundy value or the Conway value
help-depth = Count the sequences of 1 to N single moves instead
help-script = A Rhai script, or the name of an example such as copy-the-move
help-check-output = Write the counterexample to this file, to replay it
help-explain-output = Also save the rule: as a script (.rhai), a page (.pdf) or its pictures alone (.svg, .png)
help-exercises-count = How many [default: 9]
help-exercises-level = Only this level. Otherwise they rise in difficulty
help-exercises-seed = Another number gives other exercises [default: 1]
help-exercises-output = Save a set for the app (.txt), or a worksheet with its answers (.pdf)
help-more-files = More files, to get one table for all: of homework, the class's
help-after-foxrook =
    Examples:
      foxrook                                 play Foxes and the Rabbit
      foxrook mine.toml                       open a record, rules file or script
      foxrook replay game.txt                 watch a list of moves
      foxrook solve two-rooks                 who wins, and how?
      foxrook solve foxes --board 4..8x4..8   the winner on many boards
      foxrook check two-rooks copy-the-move   prove a strategy
      foxrook games foxes > mine.toml         start a game of your own

    Exit status: 0 done; 1 done, and the answer is no; 2 could not be done.
help-after-solve = With ranges, as in --board 2..9x2..9, or --board 2..9 for square boards, prints a table of winners.
help-lang = The language of everything written for people, as in en or hu
help-help = Print help
help-version = Print version
heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
unknown-argument = unknown command or flag: { $what }
missing-argument = this is missing: { $what }
wrong-argument = this is not given properly: { $what }
see-the-help = For more information, try '--help'.
error-line = error: { $text }
note-line = note: { $text }
error-word = error
advice-word = help
ctrl-c-stops = Ctrl+C stops
no-window-in-terminal =
    the board cannot be opened: { $cause }.
    These commands work without a window: { $commands }. See `foxrook --help`.
would-overwrite = -o { $path } would overwrite { $what ->
        [script] the script
        [rules] the rules file
        [noted] a file of games that has notes
       *[other] the file of games
    }: choose another name
census = Of all { $positions } positions with these pieces and { $turn } to move, { $first } win{ $first-number ->
        [plural] { "" }
       *[other] s
    } { $first_wins }, { $second } win{ $second-number ->
        [plural] { "" }
       *[other] s
    } { $second_wins }, and { $draws } are drawn.
all-moves = all { $moves }
map-of-losses = With the { $piece } on a square marked L, the player to move loses{ $draws ->
        [0] { "" }
       *[other] , and = where they draw
    }:
counted-files = { $files } { $files ->
        [one] file
       *[other] files
    }
counted-ranks = { $ranks } { $ranks ->
        [one] rank
       *[other] ranks
    }
mistake-in-review = { $step } is a mistake: it gives away the { $result ->
        [win] win
       *[other] draw
    }{ $count ->
        [0] { "" }
       *[other] ; { $better } keeps it
    }.
this-copy-was-built-without = this copy was built without the `app` feature
try-a-smaller-board-or-allow = { $error }. Try a smaller board, or allow more with --memory.
cannot-write-the-output = cannot write the output: { $cause }
control-codes-in-the-text = control codes in the text were replaced by �; -o FILE keeps them
cannot-write = cannot write { $path }: { $cause }
game-number = game { $number }
cannot-read = cannot read { $name }: { $cause }
the-rules-of = the rules of { $entry }
standard-input = standard input
board-does-not-apply-to-a-game = --board { $asked } does not apply to a game with a Board tag
more-notes-are-not-shown = { $more } more notes are not shown
output-is-a-record = -o writes a record, such as line.txt; `foxrook export` makes a picture of it
doing-check = Checking
doing-explain = Looking for a rule
output-is-a-rule = a rule is saved as a script, a page or a picture, so the file's name must end in .rhai, .pdf, .svg or .png
output-is-a-set = exercises are saved as a set or as a worksheet, so the file's name must end in .txt or .pdf
too-few-exercises = only { $found } such { $found ->
        [one] exercise was
       *[other] exercises were
    } found; a larger board has more
exercise-with-level = { $player } to move and win (level { $level })
files-were-not-read = { $files } of the files could not be read
file-heading = File
games-heading = Games
result-heading = Result
illegal-heading = Illegal steps
mistakes-heading = Mistakes
no-rule-to-save = no rule was found, so { $path } was not written
pictures-in-words = Here the marks of each picture are given in words. With `-o rule.pdf` they are drawn.
the-script-printed = the script printed: { $line }
no-counterexample = there is no counterexample, so { $path } was not written
counting = Counting
can-be-reached = { counted-positions } can be reached.
the-count-passes-38-digits = the count passes 38 digits; the deepest that fits is --depth { $sequences }
sequences = Sequences
only-for-a-picture = --ply, --arrow and --map are for a picture of one position: add -o NAME.svg or -o NAME.png
number-past-the-end = --number { $number }: the file has { counted-games }
doing-drawing = Drawing
unknown-file-type = cannot write a .{ $other } file: use .txt, .gif, .svg or .png
ply-past-the-end = --ply { $ply }: the last position of this game is --ply { $plies }
arrow-write-two-squares-of-the-board = --arrow { $text }: write two squares of the board, as in a1-a4
map-name-a-square-that = --map { $text }: name a square that holds a piece
map-this-is-part-of-a-tile = --map { $text }: this is part of a tile, which cannot stand on one square alone
map-needs-a-position-in-which = --map needs a position in which every piece is placed where it may stand
doing-solving = Solving
mistakes-are-not-known = { $game } on { $board } is too big to solve quickly, so its mistakes are not known
step-is-passed-over = { $name } is illegal. { $fault }. It is passed over.
step-is-illegal = { $name } is illegal. { $fault }.
illegal = illegal
there-are-no-moves-to-review = There are no moves to review.
legal-and-no-mistakes = Every step is legal, and there are no mistakes.
every-step-is-legal = Every step is legal.
either-player = either player
piece-on-square = { $piece } on { $square }
none = none
with-best-play = With best play
winning-first-moves = Winning first moves
winning-move-heading = A winning move
value-heading = Value
a-winning-move = A winning move is { $step }.
there-is-no-value = It has no value: that needs a game in which the last move wins and play always ends.
values-by-board = { $game }: the value on each board
quick-is-sooner = every position is being listed. With --quick only the winner and one winning move are found, often far sooner
tables-out-of-reach = { $board } has too many positions to list them all, so only the winner and one winning move are looked for
json-lists-every-start = --json lists every start.
grundy-needs-a-range = --grundy is for a range of boards, as in --board 1..12x1; for one board the value is always given
number-of-starts = { $starts }
starts-heading = Starts
moves-to-win = Moves to win
for-example-heading = For example
grundy-values-by-board = { $game }: the Grundy value on each board
from-each-move-and-a-winning = From "{ $position }", each move and a winning reply:
grundy-values = Grundy values:
all-needs-a-game-whose = --all needs a game whose pieces do not come, go, stack or leave trails
write-board-ranges = --board { $ranges }: write ranges within 1 to { $limit }, as in 2..9x2..9, 3x2..9 or 2..9
solving-board = Solving { $board }
census-of-a-board = { $board }: of { $positions } positions, { $first } { $first_wins }, { $second } { $second_wins }
who-wins = { $game }: who wins
who-wins-and-how-fast = { $game }: who wins, and in how many moves at most
with-the-best-placing = With the best placing. Some starts have another result.
