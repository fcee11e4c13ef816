leaderboard-empty = Aucune partie classée ne s’est encore terminée ici. Une partie est classée dès que deux personnes y jouent sans conseils ni fichier importé.
leaderboard-provisional = -# « ? » signale une cote établie sur moins de { $games } parties.
stats-title = { $count ->
        [0] { $who } n’a pas encore terminé de partie ici.
       *[other] Les parties { DE($who) }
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
