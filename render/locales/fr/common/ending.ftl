table-seed = -# Graine des tirages : `{ $seed }`
table-won = ### { $who } { $count ->
        [one] gagne !
       *[other] se partagent la victoire !
    }
table-ended = **La partie s’est arrêtée avant la fin, sans vainqueur.**
button-rematch = Revanche
button-film = Revoir
button-replay = Coup par coup
table-ratings = 📈 Cotes : { $changes }
chart-caption = Le fil de la partie
chart-rounds = Manche
chart-alt = Un graphique. { $what }, après les manches { $rounds }.
replay-title = **Revoir la partie** · { $move ->
        [0] la mise en place
       *[other] coup { $move } sur { $moves }
    }
    .start = Début
    .end = Fin
    .latest = Dernier coup
    .previous = La partie précédente
film-title = { $game }, en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
refusal-animation-too-large = L’animation dépasse la taille que Discord accepte ici. `/partie revoir` montre la partie coup par coup.
refusal-table-in-the-way = Une autre table est ouverte ici. Elle doit d’abord se terminer : voyez `/partie terminer`.
command-replay = revoir
    .about = Revoir coup par coup une partie, en cours ou terminée, en privé
button-chart = Graphique
