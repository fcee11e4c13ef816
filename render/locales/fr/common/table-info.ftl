log-title = **Journal** · page { $page } sur { $pages }
status-line = Table { $table } dans { $channel } : { $status ->
        [lobby] en attente de joueurs
        [running] en cours
        [finished] terminée
       *[ended] arrêtée avant la fin
    }.
status-players = Joueurs : { $who }
export-ready = Toute la partie, avec sa graine. `tablee replay { $file }` la rejoue et la vérifie.
command-status = état
    .about = Voir les joueurs, les options et qui doit jouer
command-export = exporter
    .about = Télécharger une partie terminée
command-board = plateau
    .about = Voir le plateau complet, en privé
command-log = journal
    .about = Lire ce qui s’est passé
parameter-text = texte
    .about = En toutes lettres plutôt qu’en image
