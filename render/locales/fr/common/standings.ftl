ending-unfinished = La partie a été classée en l’état.

standings-title = Classement
standings-column =
    .name = Nom
    .points = Points
    .games = Parties
    .tie-break = Départage
standings-mark =
    .champion = Remporte le titre
    .up = Monte
    .down = Descend
    .out = Forfait
standings-tie-break = Départage : votre score rapporté à celui du vainqueur, en moyenne.
standings-row = N° { $place } { $name } : { $points } { $count ->
        [one] point
       *[other] points
    }, { $played } { $played ->
        [one] partie
       *[other] parties
    } sur { $games }
    .tie-break = départage { $share }
standings-percent = 0.0 %

standings-separator = ;
standings-csv =
    .season = Saison
    .division = Division
    .place = Place
    .name = Nom
    .username = Nom d’utilisateur
    .points = Points
    .played = Parties jouées
    .games = Parties prévues
    .tie-break = Départage
    .mark = Statut
