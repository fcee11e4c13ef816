result-line = 🏆 { $game } : { $who } { $count ->
        [one] l’emporte
       *[other] se partagent la victoire
    }, devant { $others }.
    .level = 🏁 { $game } : { $who } { $count ->
        [one] a terminé sa partie
       *[other] se partagent la victoire
    }.
    .ended = { $game } : une partie s’est arrêtée avant la fin, sans vainqueur.
hub-title = ## Des jeux de société, quelques minutes par jour
    .about = Choisissez un jeu : une mention vous prévient quand c’est à vous. Vous débutez ? **Apprendre** vous guide en jouant.
hub-button = {""}
    .find = Trouver une partie
    .new = Nouvelle table
    .learn = Apprendre
    .join = { $number }. Rejoindre { $game }
    .seat = { $number }. Remplacer { A($game) }
    .take = Prendre la place
hub-lobbies = ### Tables ouvertes
    .none = -# Aucune table n’est ouverte. **Trouver une partie** vous place avec les prochaines personnes qui veulent jouer.
hub-lobby-seats = joueurs : { $count } sur { $size }
hub-seats = ### Places libres en cours de partie
hub-more = -# … et { $count } de plus, dans `/partie liste`.
hub-place = en position { $place } sur { $count }
    .level = ex æquo en position { $place } sur { $count }
hub-seat-open = 🪑 Une place est libre { A($game) } : { $progress }
hub-which = {""}
    .new = **Une table de quel jeu ?**
    .learn = **Quel jeu voulez-vous apprendre ?**
hub-game = - **{ $game }** (de { $least } à { $most } joueurs) : { LOWER($about) }.
hub-set = { $channel } est désormais le salon d’accueil. J’y tiens à jour un message avec les tables ouvertes, j’ouvre les parties dans ses fils et j’y annonce les résultats.
    .off = L’accueil est désactivé, et son message est retiré. Ses parties continuent.
    .none = Ce serveur n’a pas de salon d’accueil.
hub-refused = { $who }, je ne peux pas afficher le message d’accueil dans { $channel }.
    .then = -# Là-bas, `/serveur vérifier` dit ce qui manque encore. `/serveur accueil` remet ensuite le message, là ou dans un autre salon.
refusal-hub-needs-text-channel = L’accueil doit être un salon textuel, car les parties s’ouvrent dans ses fils. Lancez la commande dans un tel salon, ou indiquez-en un avec `salon:`.
command-server-hub = accueil
    .about = Faire d’un salon l’endroit où l’on trouve une partie
parameter-channel = salon
    .about = Le salon textuel de l’accueil (celui-ci par défaut)
parameter-off = désactiver
    .about = Désactiver l’accueil
