labelled = { $label } : { $value }
stand-in-name = { $name } (robot)
number-range = de { $low } à { $high }
our-fault = ⚠️ Un problème est survenu de notre côté. La partie continue : `/main` montre où elle en est. Si cela se reproduit, donnez cette référence à la personne qui héberge le bot : `{ $reference }`.

## Boutons

button-play = Jouer
button-look-up = Consulter…
button-log = Journal
button-rules = Règles
button-export = Exporter
button-join = Rejoindre
button-leave = Quitter
button-computer = Ajouter un robot
button-start = Commencer
button-set-up = Options et places…
button-cancel-table = Annuler la table
button-clear = retirer
button-dm = MP…
button-dm-on = Recevoir ma main en MP
button-dm-off = Arrêter les MP
button-refresh = Actualiser
button-table = Aller à la table
button-back = Retour
button-more = Autres coups…
button-previous = Précédents
button-next = Suivants
button-earlier = Page précédente
button-later = Page suivante
button-type = Saisir…
button-send = Valider
button-confirm = Oui, continuer
button-why = Pourquoi ?
level-casual = Ajouter un robot amateur
level-strong = Ajouter un robot expert
level-random = Ajouter un robot aléatoire

## Le salon d’attente

opened = Votre table est ouverte dans { $channel }.
opened-beside = Ce salon a déjà une table : la vôtre est dans { $channel }.
lobby-seats = **Joueurs : { $count }** (de { $least } à { $most })
lobby-invited = Invitations : { $who }
lobby-short = Appuyez sur **Rejoindre** pour prendre place. { $opener } peut ajouter des robots.
lobby-ready = Il reste de la place. { $opener } lancera la partie quand tout le monde sera là.
lobby-full = La table est complète. { $opener }, appuyez sur **Commencer**.
lobby-no-opener = Un modérateur
lobby-dm = -# Chacun reçoit sa main en message privé. **MP…** permet de refuser.
lobby-supplied = envoi de { $who } (partie non classée)
lobby-started = La partie a commencé, juste en dessous.
lobby-cancelled = Cette table a été annulée.
lobby-closed = À la table de **{ $game }** : { $who }.
set-up-title = **{ $game }** : options et places. Chaque changement s’applique aussitôt.
set-up-invite = Inviter quelqu’un…
set-up-remove = Retirer un joueur…

## La table

table-awaited = ▶ { $who } { $what }.
table-offered = ✉️ { $who } { $what }.
table-ready = ✅ C’est fait pour { $who }
table-earlier = -# { $count ->
        [one] La ligne précédente est
       *[other] Les { $count } lignes précédentes sont
    } dans le **Journal**.
table-seed-hash = -# Les tirages sont fixés d’avance. Empreinte SHA-256 : `{ $hash }`
table-seed = -# Graine des tirages : `{ $seed }`
table-won = ### { $who } { $count ->
        [one] gagne !
       *[other] se partagent la victoire !
    }
table-ended = **La partie s’est arrêtée avant la fin, sans vainqueur.**
notice-resigned = { $name } abandonne, et un robot prend sa place.
notice-end-agreed = Les joueurs s’accordent pour arrêter la partie.
notice-ended-by = { $name }, de la modération, arrête la partie.
notice-deserted = Il ne reste plus personne à la table.

## En privé

panel-title = **{ $game }** dans { $channel }
panel-goal = **Comment gagner**
panel-you = ▶ **{ $what }**
sheet-hint = -# Touchez une ligne pour la modifier.
confirm-result = Si vous continuez :
log-title = **Journal** · page { $page } sur { $pages }
rules-topics = Choisir un sujet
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
which-table = Vous jouez à plusieurs tables. Laquelle ?
which-table-move = Ce coup est permis à plusieurs de vos tables : il n’a donc pas été joué. À laquelle est-il destiné ?
resign-ask = Un robot prendra votre place jusqu’à la fin de la partie. C’est définitif.
    .button = Abandonner
resign-done = Vous avez quitté la partie.
end-ask = La partie s’arrêtera, sans vainqueur, quand toutes les personnes encore en jeu l’auront demandé. Votre demande tient jusqu’à votre prochain coup.
    .button = Demander l’arrêt
end-ask-moderator = En tant que membre de la modération, vous arrêtez cette table tout de suite, sans vainqueur.
    .button = Arrêter la table
end-done = La table est arrêtée.
dm-on = Vous recevez votre main en MP à la donne, puis à votre tour quand elle a changé.
dm-off = Vous ne recevez aucun MP. **Jouer** et `/main` montrent toujours votre main.
dm-closed = ✉️ Je n’ai pas pu vous envoyer votre main, car vos MP me sont fermés. Peu importe : **Jouer** la montre toujours.

## Messages

chat-refused = Ce coup n’a pas été joué.
chat-confirm = Pour jouer ce coup, appuyez sur **Valider**.
    -# Terminez un coup par « ! » pour sauter cette étape.
chat-role = Ça, c’est mon rôle, et Discord me cache ces messages. Mentionnez-moi plutôt : { $bot }, puis votre coup.
chat-help = Écrivez un coup après mon nom pour le jouer. `/main` montre vos coups, et `/aide` explique le reste.
help =
    ### Tablée accueille des jeux de société qui durent plusieurs jours
    `/apprendre` vous enseigne un jeu en vous y faisant jouer contre le robot.
    `/partie nouvelle` ouvre une table. Vos amis appuient sur **Rejoindre**, ou vous ajoutez des robots ; puis **Commencer**. Une mention vous prévient quand c’est à vous.

    ### Trois façons de jouer
    - Les boutons sous le plateau. **Jouer** ouvre votre main et tous vos coups, rien que pour vous.
    - `/coup`, ou les commandes propres au jeu.
    - Une mention de mon nom suivie du coup, ou le coup en message privé.

    `/main` `/plateau` `/journal` `/règles` répondent en privé.
    `/partie liste` `état` `abandonner` `terminer` `exporter` `revoir` gèrent les tables. `/classement` et `/statistiques` tiennent les comptes.

    ### Les parties lentes
    `/parties` liste vos tables, et `/notes` est votre carnet pour l’une d’elles. `/réglages` propose heures calmes et vacances, qui arrêtent votre pendule. `/confidentialité` montre ou efface vos données.
    Les **Consignes**, sous **Jouer**, répondent pour vous en votre absence. Elles sont secrètes, mais une réponse immédiate peut les trahir.
    `/partie annuler` `pause` `reprendre` `intérim` `remplacer` `déplacer` réparent erreurs et absences.

    ### Les jeux
    .rules = Appuyez sur un jeu pour lire ses règles.

## Refus

refusal-no-table = Il n’y a pas de table ici. `/partie nouvelle` en ouvre une, et `/partie liste` montre les autres.
refusal-no-game-of-yours = Vous n’avez pas de telle partie en ce moment. `/partie nouvelle`, sur un serveur, en ouvre une.
refusal-other-game = On joue ici à un autre jeu. Ses commandes sont sous `/{ $command }`.
refusal-channel-taken = Quelqu’un vient d’ouvrir une table ici. Rejoignez-la, ou relancez `/partie nouvelle` pour jouer dans un fil.
refusal-table-damaged = La table { $table } ne se charge pas : elle est mise de côté, données intactes. Prévenez la personne qui héberge le bot ; `/partie terminer` libère le salon.
refusal-not-seated = Vous n’avez pas de place à cette table. Suivez-la avec **Journal** et `/plateau`, ou ouvrez la vôtre avec `/partie nouvelle`.
refusal-already-seated = Vous avez déjà une place à cette table.
refusal-lobby-full = La table est complète : ce jeu se joue à { $most } au plus.
refusal-not-opener = C’est réservé à { $opener }, qui a ouvert la table, et à la modération.
refusal-no-opener = Personne n’a ouvert cette table : seul un modérateur peut faire cela.
refusal-hidden-table = Vous n’avez pas de place à cette table, et ne pouvez pas voir son salon d’ici.
refusal-bad-control = Cette commande est abîmée : son identifiant n’est pas l’un des miens. Rien n’a changé.
refusal-bad-setting = Ce choix n’existe pas pour ce réglage. Rien n’a changé.
refusal-not-started = Aucune partie n’a commencé à cette table.
refusal-already-started = Cette partie a déjà commencé.
refusal-not-finished = Il faut pour cela une partie terminée : d’ici là, la table garde ses secrets.
refusal-too-many-invited = Une table peut inviter { $most } personnes au plus.
refusal-stale = Ce bouton est périmé : la partie a avancé depuis. Rien n’a été modifié.
refusal-secret-in-public = Ce coup est secret : je ne l’ai pas joué, et d’autres ont pu le voir. Choisissez de nouveau avec les boutons, une commande ou un message privé.
refusal-is-a-command = Il faut une commande pour cela : tapez `/{ $command }`.
refusal-is-a-question = Une question ne joue aucun coup. Retirez le point d’interrogation pour jouer, ou tapez `/main` pour voir vos possibilités.
refusal-not-your-reason = Ce bouton est réservé à qui a écrit le coup, pendant une semaine.
refusal-no-such-thing = Je n’ai rien trouvé pour « { $typed } ».{ $nearest_id ->
        [none] {""}
       *[other] {" "}Vouliez-vous dire « { $nearest } » ?
    }
refusal-servers-only = Cela ne fonctionne que sur un serveur.
refusal-no-thread-here = On ne peut pas ouvrir de fil depuis ce type de salon. Essayez un salon textuel.
refusal-missing-permissions = Je ne peux pas accueillir de partie ici sans { $permissions }. Une personne qui gère le salon peut me l’accorder.
permission-view-channel = **Voir le salon**
permission-send-messages = **Envoyer des messages**
permission-send-messages-in-threads = **Envoyer des messages dans les fils**
permission-create-public-threads = **Créer des fils publics**
permission-attach-files = **Joindre des fichiers**
permission-embed-links = **Intégrer des liens**
permission-read-message-history = **Voir les anciens messages**

## Commandes

command-game = partie
    .about = Ouvrir, trouver et gérer les tables
command-new = nouvelle
    .about = Ouvrir une table pour une nouvelle partie
command-list = liste
    .about = Lister les tables de ce serveur
command-status = état
    .about = Voir les joueurs, les options et qui doit jouer
command-resign = abandonner
    .about = Quitter la partie ; un robot prend votre place
command-end = terminer
    .about = Arrêter la partie, d’un commun accord ou par la modération
command-export = exporter
    .about = Télécharger une partie terminée
command-hand = main
    .about = Voir votre main et vos coups, en privé
command-board = plateau
    .about = Voir le plateau, en privé
command-log = journal
    .about = Lire ce qui s’est passé
command-move = coup
    .about = Jouer un coup en l’écrivant
command-rules = règles
    .about = Lire les règles d’un jeu, ou y chercher un mot
command-help = aide
    .about = Comment fonctionne Tablée
parameter-game = jeu
    .about = Quel jeu
parameter-thread = fil
    .about = Jouer dans un nouveau fil portant ce nom
parameter-language = langue
    .about = La langue de la table (par défaut, celle du serveur)
parameter-text = texte
    .about = En toutes lettres plutôt qu’en image
parameter-move = coup
    .about = Votre coup
parameter-topic = sujet
    .about = Un mot à chercher
parameter-name = nom
language-en = English
language-fr = Français
