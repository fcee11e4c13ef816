leaderboard-empty = No rated game has ended here yet. A game is rated when two people or more play it without hints or an uploaded file.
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
