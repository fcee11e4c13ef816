result-line = 🏆 { $who } { $count ->
        [one] wins
       *[other] share the win at
    } { $game }, ahead of { $others }.
    .level = 🏁 { $who } { $count ->
        [one] has finished a game of
       *[other] share the win at
    } { $game }.
    .ended = A game of { $game } ended early, with no winner.
