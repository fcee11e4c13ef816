table-seed = -# Chance’s seed: `{ $seed }`
table-won = ### { $who } { $count ->
        [one] wins!
       *[other] share the win!
    }
table-ended = **The game ended early, with no winner.**
button-rematch = Rematch
button-film = Replay
button-replay = Move by move
table-ratings = 📈 Ratings: { $changes }
chart-caption = How it went
chart-rounds = Round
chart-alt = A chart. { $what }, after rounds { $rounds }.
replay-title = **Replay** · { $move ->
        [0] the start
       *[other] move { $move } of { $moves }
    }
    .start = Start
    .end = End
    .latest = Latest
    .previous = The game before
film-title = { $game }, in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
refusal-animation-too-large = The animation is larger than Discord accepts here. `/game replay` shows the game move by move.
refusal-table-in-the-way = Another table is open here. It must end first: see `/game end`.
command-replay = replay
    .about = Step through a game’s public moves, in private
button-chart = Chart
