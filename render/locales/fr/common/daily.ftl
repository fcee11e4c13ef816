## Un jeu qui offre un défi du jour reformule ces messages.

daily-title = Défi du jour
daily-score = erreur { $error }, { $steps } { $steps ->
        [one] coup
       *[other] coups
    }
daily-count = -# Essais : { $count }, dont { $finished } jusqu’au bout. La plus petite erreur l’emporte, puis le moins de coups.
daily-best = Le solveur a mis { $steps } coups.
daily-mistakes = **Ce qui vous a coûté le plus**
    .none = **Aucun coup n’a rien perdu.** Le solveur n’aurait pas fait mieux.
daily-alt = Les essais de tout le monde.
    .review = Votre essai à côté de celui du solveur.

## Communs à tous les jeux

daily-terms = -# Un seul essai, sans retour en arrière, et le même hasard pour tous. Vous pouvez partir et revenir. La journée se termine { $closes }.
    .later = -# Vous pouvez partir, et revenir avec `/défi`. La journée se termine { $closes }.
daily-finished = 🏁 **Terminé : { $score }.** Le classement et votre analyse arrivent à la fin de la journée, { $closes }.
daily-over = **Votre essai a atteint sa limite** : il n’est pas classé. Votre analyse arrive à la fin de la journée, { $closes }.
daily-erased = Vous avez fait l’essai du jour avant d’effacer vos données. Le prochain défi s’ouvre { $closes }.
daily-too-late = Cette journée est terminée : ce coup n’a pas été joué. Un essai inachevé n’est pas classé, mais il préserve votre série, et son analyse est sous **Derniers résultats**.
daily-no-results = Cette journée n’a aucun résultat à montrer.
daily-streak = 🔥 Votre série : { $days } jours.
daily-streaks = 🔥 Séries : { $streaks }
    .one = { $who }, { $days } jours
daily-restored = -# Le bot a été restauré à partir d’une sauvegarde, ce qui a mis fin à cette journée. Des essais peuvent manquer, et aucune série n’est rompue.
daily-review = **Place { $place } sur { $count }** : { $score }.
    .unfinished = **Essai inachevé**, donc non classé. Jusque-là : { $score }.
    .absent = Vous n’avez pas d’essai ce jour-là.
daily-month = ### Défi du jour · { $month }
    .line = **{ $points }** { $points ->
        [one] point
       *[other] points
    } · { $days } { $days ->
        [one] jour
       *[other] jours
    }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } · erreur moyenne { $error }
    .points = -# Les premières places d’une journée valent { $points }, et toute autre arrivée { $rest }. La plus petite erreur moyenne départage. Une journée compte une fois terminée.
    .empty = Personne ne figure encore au tableau du mois. Une journée compte une fois terminée.
daily-button = Défi du jour
    .today = Défi du jour
    .results = Derniers résultats
    .ranking = Classement
    .review = Mon analyse
    .earlier = Journée précédente
    .month = Le mois
daily-turn = Le défi du jour change à **{ $hour } h**, fuseau { $zone }. La journée en cours se termine le { $closes }, à votre heure.
    .hub = -# Ses résultats sont publiés dans { $hub }. Une journée que quelqu’un a commencée garde son heure de fin.
    .no-hub = -# Sans accueil, ses résultats ne sont que sous `/défi`. Une journée que quelqu’un a commencée garde son heure de fin.
daily-privacy = - Vos essais au défi du jour, chacun avec votre nom : **{ $count }**. Le fichier en donne les coups une fois leur journée terminée.
refusal-barred-from-daily = Les responsables de ce serveur vous ont exclu de ses parties, et donc du défi du jour.
refusal-no-such-choice = Ce bouton est abîmé : le défi du jour n’a pas ce coup. Rouvrez-le avec `/défi`.
command-daily = défi
    .about = Le défi du jour : deux minutes, et le même pour tout le serveur
command-server-daily = défi
    .about = Voir ou choisir quand le défi du jour change
    .zone = Le fuseau du serveur : une ville, un pays, un sigle ou un décalage
parameter-hour = heure
    .about = L’heure à laquelle la journée change, de 0 à 23
