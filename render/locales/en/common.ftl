## Small words

yes = yes
no = no
none = none
no-text = (no text)
computer-name = { $level ->
        [random] Random { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }

## Notation

notation-fillers = a an the of and then to for at by on with from please unit units card my it this turn x
game-fillers = {""}
notation-self = I
notation-speaker = ll d will want wanna would like to let s lets please
notation-numbers = zero one two three four five six seven eight nine ten eleven twelve
notation-places = first second third fourth fifth
notation-single = {""}
notation-towards = {""}
notation-most = all everything max maximum
notation-up = up plus
notation-down = down minus
# Other names for the moves that several games have.
verb-pass =
    .aliases = skip, end turn, end my turn
verb-accept =
    .aliases = sign
verb-decline =
    .aliases = refuse, reject
verb-counter =
    .aliases = haggle
verb-discard =
    .aliases = drop, throw away

## Pictures

picture-last-move = LAST MOVE
picture-round = Round { $round }
picture-hand = { $name }’s hand
picture-to-play = { $count ->
        [1] { $name } to play
       *[other] All play at once
    }
picture-wins = { $count ->
        [1] { $name } wins
       *[other] A shared win
    }

## Refusals that any game can give

refusal-game-over = This game is over.
refusal-not-your-turn = It is not your turn: the table is waiting for { $awaited }.
refusal-not-now = “{ $move }” is not possible at this point.{ $instead_count ->
        [0] {""}
       *[other] {" "}Open to you now: { $instead }.
    }
refusal-missing = “{ $move }” is not a whole move here. Add: { $field }.
refusal-not-a-choice = That is not one of the choices for “{ $field }” here.
refusal-does-not-apply = “{ $field }” does not apply to this move. Leave it out.
refusal-out-of-range = “{ $field }” must be from { $low } to { $high }{ $step ->
        [1] {""}
       *[other] {" "}in steps of { $step }
    }; you gave { $value }.
refusal-wrong-count = For “{ $field }”, choose from { $least } to { $most }, all different.
refusal-text-too-long = That text has { $length } characters; the limit is { $most }.
refusal-file-too-large = That file is over the limit of { $kib } KiB.
refusal-wrong-seat-count = This game takes { $least } to { $most } players; the table has { $seats }.

## Notation that cannot be read

refusal-unknown-move = I cannot read “{ $typed }” as a move. Type what a button says, or start with one of these: { $moves }.
refusal-nearly-a-move = I cannot read “{ $typed }” as a move. Did you mean “{ $nearest }”?
refusal-several-moves = “{ $typed }” fits several moves: { $moves }. Type more of the word.
refusal-unknown-word = I do not understand “{ $typed }” in the move “{ $move }”.{ $nearest_id ->
        [none] {""}
       *[other] {" "}Did you mean “{ $nearest }”?
    }
refusal-unknown-value = I cannot read “{ $typed }” as a value for “{ $field }”.
refusal-several-values = “{ $typed }” fits several things: { $values }. Type more of the name.
refusal-move-too-long = A move has at most { $most } characters.

## Exports that cannot be replayed

refusal-not-an-export = This is not a Tablée export, or it is damaged ({ $detail }).
refusal-unknown-format = This export has format { $found }; this release reads format { $known }.
refusal-other-rules = This game was played under rules version { $found }; this release plays version { $known }.
refusal-wrong-seed = The export is damaged: its seed does not match the hash shown at the start.
refusal-wrong-result = The export is damaged: its moves do not lead to the result that it records.
refusal-bad-move = The export is damaged: move { $number } cannot be played.

## The command line

replay-checked = { $game }, after move { $at } of { $moves }. The result and the seed’s hash are correct.
replay-too-far = There is no position after move { $at }: the game has { $moves } moves.
sandbox-welcome =
    ### Welcome to the Tablée sandbox
    This is the real bot, in a stand-in for Discord on your own machine.
    - **New here?** Type `/learn` below and pick a game. Sail Race is the quickest.
    - **A table of your own:** type `/game new`. Press **Add a computer**, or change **Viewing as** at the top and press **Join**. Then press **Start**.
    -# `/help` lists the commands. You can also type moves: `@Tablée roll`.
