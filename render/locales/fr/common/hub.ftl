result-line = 🏆 { $game } : { $who } { $count ->
        [one] l’emporte
       *[other] se partagent la victoire
    }, devant { $others }.
    .level = 🏁 { $game } : { $who } { $count ->
        [one] a terminé sa partie
       *[other] se partagent la victoire
    }.
    .ended = { $game } : une partie s’est arrêtée avant la fin, sans vainqueur.
