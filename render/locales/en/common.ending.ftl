## Learning

place-dm = our DMs
learn-opened = 🎓 Your first game is ready in { $channel }, against the computer and with no clock. Press **Play** under the board: each new decision is explained as it comes, and **Hint** suggests a move.
learn-new = 🎓 Something new to learn: press **Play**.
learn-running = You are still learning **{ $game }** here.
    .stay = Go on with it
    .leave = End it and learn { $game }
button-hint = Hint
hints-on = Hints: on (unrated)
hints-off = Hints: off
hint = 💡 A good move: **{ $move }**
    .result = If you play it:
    .typed = -# Typed, it is `{ $text }`
    .play = Play it
refusal-no-hints = This table plays without hints. A lobby can turn them on under **Options and seats…**
refusal-nothing-to-hint = The table is not waiting for you, so there is no move to suggest.
command-learn = learn
    .about = Learn a game by playing it against the computer

## The end of a game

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
film-title = { $game }, in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
refusal-animation-too-large = The animation is larger than Discord accepts here. `/game replay` shows the game move by move.
refusal-table-in-the-way = Another table is open here. It must end first: see `/game end`.
command-replay = replay
    .about = Step through a finished game, in private

## Ratings

leaderboard-empty = No rated game has ended here yet. A game is rated when two people or more play it without hints.
leaderboard-provisional = -# “?” marks a rating from fewer than { $games } games.
stats-title = { $count ->
        [0] { $who } has not finished a game here yet.
       *[other] Games of { $who }
    }
stats-record = { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
stats-rating = rating { $rating }
stats-time = usually moves in { $time }
command-leaderboard = leaderboard
    .about = Show this server’s best players
command-stats = stats
    .about = Show games, wins, rating and usual time to move
parameter-player = player
    .about = Whose (yours by default)
