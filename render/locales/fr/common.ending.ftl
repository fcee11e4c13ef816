## Apprendre

place-dm = nos messages privés
learn-opened = 🎓 Votre première partie vous attend dans { $channel }, contre le robot et sans pendule. Appuyez sur **Jouer** sous le plateau : chaque nouvelle décision vous sera expliquée, et **Conseil** propose un coup.
learn-new = 🎓 Du nouveau à apprendre : appuyez sur **Jouer**.
learn-running = Vous avez déjà une initiation en cours ici : **{ $game }**.
    .stay = La poursuivre
    .leave = L’arrêter et apprendre { $game }
button-hint = Conseil
hints-on = Conseils : oui (partie non classée)
hints-off = Conseils : non
hint = 💡 Un bon coup : **{ $move }**
    .result = Si vous le jouez :
    .typed = -# Il s’écrit `{ $text }`
    .play = Jouer ce coup
refusal-no-hints = Cette table joue sans conseils. On les active avant la partie, dans **Options et places…**
refusal-nothing-to-hint = La table ne vous attend pas : il n’y a pas de coup à conseiller.
command-learn = apprendre
    .about = Apprendre un jeu en y jouant contre le robot

## La fin de partie

button-rematch = Revanche
button-film = Revoir
button-replay = Coup par coup
table-ratings = 📈 Cotes : { $changes }
chart-caption = Le fil de la partie
chart-rounds = Tour
chart-alt = Un graphique. { $what }, après les tours { $rounds }.
replay-title = **Revoir la partie** · { $move ->
        [0] la mise en place
       *[other] coup { $move } sur { $moves }
    }
    .start = Début
    .end = Fin
film-title = { $game }, en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
refusal-animation-too-large = L’animation dépasse la taille que Discord accepte ici. `/partie revoir` montre la partie coup par coup.
refusal-table-in-the-way = Une autre table est ouverte ici. Elle doit d’abord se terminer : voyez `/partie terminer`.
command-replay = revoir
    .about = Revoir coup par coup une partie terminée, en privé

## Le classement

leaderboard-empty = Aucune partie classée ne s’est encore terminée ici. Une partie est classée dès que deux personnes y jouent sans conseils.
leaderboard-provisional = -# « ? » signale une cote établie sur moins de { $games } parties.
stats-title = { $count ->
        [0] { $who } n’a pas encore terminé de partie ici.
       *[other] Les parties de { $who }
    }
stats-record = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
stats-rating = cote { $rating }
stats-time = joue d’habitude en { $time }
command-leaderboard = classement
    .about = Voir le classement de ce serveur
command-stats = statistiques
    .about = Voir les parties, les victoires, la cote et le temps de réponse habituel
parameter-player = joueur
    .about = De qui (les vôtres par défaut)
