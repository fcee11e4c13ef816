log-title = **Journal** · page { $page } sur { $pages }
status-line = Table { $table } dans { $channel } : { $status ->
        [lobby] en attente de joueurs
        [running] en cours
        [finished] terminée
       *[ended] arrêtée avant la fin
    }.
status-players = Joueurs : { $who }
list-title = { $count ->
        [0] Aucune table n’est ouverte sur ce serveur. `/partie nouvelle` en ouvre une.
       *[other] **Les tables de ce serveur**
    }
list-lobby = ouverte, { $count } sur { $most } à table
list-running = attend { $who }
list-more = … et { $count } de plus.
export-ready = Toute la partie, avec sa graine. `tablee replay { $file }` la rejoue et la vérifie.
command-list = liste
    .about = Lister les tables de ce serveur
command-status = état
    .about = Voir les joueurs, les options et qui doit jouer
command-export = exporter
    .about = Télécharger une partie terminée
command-board = plateau
    .about = Voir le plateau, en privé
command-log = journal
    .about = Lire ce qui s’est passé
parameter-text = texte
    .about = En toutes lettres plutôt qu’en image
