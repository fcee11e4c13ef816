list-empty = Aucune table n’est ouverte sur ce serveur. `/partie nouvelle` en ouvre une.
list-title = { $count ->
        [0] Aucune table ne répond à ces filtres. Changez-les ci-dessous, ou ouvrez une table avec `/partie nouvelle`.
       *[other] **Les tables de ce serveur : { $count }**{ $pages ->
            [1] {""}
           *[other] {" "}· page { $page } sur { $pages }
        }
    }
list-lobby = {""}
    .open = ouverte, { $count } sur { $most } à table
    .invited = sur invitation, { $count } sur { $most } à table
    .full = complète, { $count } sur { $most } à table, pas encore commencée
list-running = attend { $who } (tour commencé { $since })
list-offered = { $count ->
        [one] **une place à reprendre**
       *[other] **{ $count } places à reprendre**
    }
list-no-thread = (en attente de son fil)
list-take = Reprendre la place
list-open = Tables à rejoindre ({ $count })
list-joined = Vous avez une place à cette table ({ $game }) : { $channel }. Je vous préviendrai quand ce sera à vous.
    .started = Vous avez une place à cette table ({ $game }), et la partie a commencé : { $channel }.
list-any-game = Tous les jeux
list-filter-all = Toutes les tables
list-filter-open = Tables et places qui me sont ouvertes
list-filter-running = En cours
list-filter-paused = En pause
list-filter-mine = Mes tables
list-filter-followed = Les tables que je suis
command-list = liste
    .about = Lister les tables de ce serveur, qui elles attendent et les places libres
parameter-show = afficher
    .about = Quelles tables afficher
