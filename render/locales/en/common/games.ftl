yes = yes
no = no
none = none
no-text = (no text)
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
labelled = { $label }: { $value }
    .sentence = { $label }: { $value }
number-range = { $low } to { $high }
