button-join = Rejoindre
button-leave = Quitter
button-computer = Ajouter un robot
button-start = Commencer
button-set-up = Options et places…
button-cancel-table = Annuler la table
opened = Votre table est ouverte dans { $channel }.
opened-beside = Ce salon a déjà une table : la vôtre est dans { $channel }.
lobby-seats = **Joueurs : { $count }** (de { $least } à { $most })
lobby-invited = Invitations : { $who }
lobby-short = Appuyez sur **Rejoindre** pour prendre place. { $opener } peut ajouter des robots.
lobby-ready = Il reste de la place. { $opener } lancera la partie quand tout le monde sera là.
lobby-sooner = { $opener } peut la lancer plus tôt.
lobby-starts-itself = La partie **commence toute seule** dès { $count ->
        [one] qu’une personne de plus s’installe
       *[other] que { $count } personnes de plus s’installent
    }.
lobby-waits = Cette revanche garde une place à chaque personne invitée, et **commence toute seule** quand toutes sont là{ $more ->
        [0] {""}
        [one] , avec une personne de plus
       *[other] , avec { $more } personnes de plus
    }.
lobby-starts-at = Avec les personnes présentes, elle commence au plus tard { $at }.
lobby-starts-if = Elle commence aussi { $at } si la table est alors à { $least } ou plus. Sinon, la table ferme.
lobby-too-few = Faute de joueurs, cette table est fermée.
lobby-invited-only = 🔒 Table sur invitation.
lobby-closing = ⏰ Cette table ferme { $at }. D’ici là, chacun de ses joueurs peut appuyer sur **Commencer**.
    .short = ⏰ Cette table ferme { $at }. Dès qu’il y a assez de joueurs, chacun peut appuyer sur **Commencer**.
lobby-absent = { $who } { $count ->
        [one] n’a
       *[other] n’ont
    } pas encore rejoint la revanche. Une fois la partie commencée, il sera trop tard. Pour attendre, il n’y a rien à faire.
    .start = Commencer sans attendre
set-up-size = Commence toute seule à { $count ->
        [one] 1 joueur
       *[other] { $count } joueurs
    }
    .manual = Attend le bouton Commencer
set-up-guests = Accès : tout le monde
    .invited = Accès : sur invitation
set-up-playing = Je joue : oui
    .no = Je joue : non, j’organise
parameter-size = taille
    .about = Commencer dès ce nombre de joueurs (par défaut, quand la table est complète)
parameter-invited_only = sur_invitation
    .about = Réserver la table aux personnes que vous invitez
parameter-playing = je_joue
    .about = Faux pour organiser la table sans y prendre place
refusal-invited-only = Cette table est sur invitation. Demandez à la personne qui l’a ouverte, ou ouvrez-en une autre avec `/partie nouvelle`.
refusal-seats-kept = C’est une revanche : les places libres sont gardées pour les joueurs de la partie précédente.
refusal-bad-size = Ce jeu se joue de { $least } à { $most }.
refusal-too-many-lobbies = Vous organisez ici { $most } tables en attente, soit le maximum. Il faut d’abord que l’une commence ou ferme.
refusal-nobody-seated = Il faut au moins une personne à la table pour commencer.
lobby-full = La table est complète. { $opener }, appuyez sur **Commencer**.
lobby-no-opener = Un modérateur
lobby-dm = -# Chacun reçoit sa main en message privé. **MP…** permet de refuser.
lobby-supplied = envoi { DE($who) } (partie non classée)
lobby-started = La partie a commencé, juste en dessous.
lobby-cancelled = Cette table a été annulée.
lobby-closed = À la table { DE($game, around: "**") } : { $who }.
set-up-title = **{ $game }** : options et places. Chaque changement s’applique aussitôt.
set-up-invite = Inviter quelqu’un…
set-up-remove = Retirer un joueur…
refusal-channel-taken = Quelqu’un vient d’ouvrir une table ici. Rejoignez-la, ou relancez `/partie nouvelle` pour jouer dans un fil.
refusal-already-seated = Vous avez déjà une place à cette table.
refusal-lobby-full = La table est complète : ce jeu se joue à { $most } au plus.
refusal-not-opener = C’est réservé { A($opener) }, qui a ouvert la table, et à la modération.
refusal-no-opener = Personne n’a ouvert cette table : seul un modérateur peut faire cela.
refusal-already-started = Cette partie a déjà commencé.
refusal-too-many-invited = Une table peut inviter { $most } personnes au plus.
refusal-no-thread-here = On ne peut pas ouvrir de fil depuis ce type de salon. Essayez un salon textuel.
command-game = partie
    .about = Ouvrir, trouver et gérer les tables
command-new = nouvelle
    .about = Ouvrir une table pour une nouvelle partie
parameter-game = jeu
    .about = Quel jeu
parameter-thread = fil
    .about = Jouer dans un nouveau fil portant ce nom
parameter-language = langue
    .about = La langue de la table (par défaut, celle du serveur)
language-en = English
language-fr = Français
pace-live = En direct : 10 minutes par tour
pace-daily = Au jour le jour : 24 heures par tour
pace-relaxed = Tranquille : 3 jours par tour
pace-none = Sans pendule
lobby-expired = Cette table n’a pas commencé en une semaine : elle est fermée.
refusal-not-in-this-channel = Sur ce serveur, on joue dans { $channels }.
parameter-pace = rythme
    .about = Le temps laissé à chaque tour (24 heures par défaut)
refusal-server-full = Ce serveur compte { $most } tables ouvertes, soit le maximum. Il faut d’abord en terminer une.
refusal-too-many-tables = Vous jouez à { $most } tables, soit le maximum. `/parties` en donne la liste : terminez-en ou quittez-en une d’abord.
lobby-call = {""}
    .invited = { $who }, { $opener } vous invite à une partie : { $game }.
    .full = { $who }, votre table ({ $game }) est complète : appuyez sur **Commencer**.
    .startable = { $who }, votre table ({ $game }) ferme bientôt : appuyez sur **Commencer** pour jouer.
    .closing = { $who }, votre table ({ $game }) ferme bientôt, sauf si d’autres joueurs arrivent.
    .seated = { $who }, vous avez une place à une table ({ $game }).
    .role = { $who }, une table ({ $game }) est ouverte : appuyez sur **Rejoindre**.
notice-lobby-refused = Votre table de { $channel } est fermée, car je ne peux plus y écrire. Ouvrez-en une autre avec `/partie nouvelle`.
