ending-unfinished = The game was ranked as it stood.

standings-title = Standings
standings-column =
    .name = Player
    .points = Points
    .games = Played
    .tie-break = Tie-break
standings-mark =
    .champion = Champion
    .up = Goes up
    .down = Goes down
    .out = Withdrawn
standings-tie-break = Tie-break: your average share of the winner's score.
# No full stop after the place: Discord would renumber shared places as a list.
standings-row = #{ $place } { $name }: { $points } { $count ->
        [one] point
       *[other] points
    }, { $played } of { $games } played
    .tie-break = tie-break { $share }
# A CLDR number pattern.
standings-percent = 0.0%

standings-separator = ,
standings-csv =
    .season = Season
    .division = Division
    .place = Place
    .name = Name
    .username = Username
    .points = Points
    .played = Played
    .games = Games
    .tie-break = Tie-break
    .mark = Status
