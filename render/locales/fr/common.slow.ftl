## Pendules

pace-live = En direct : 10 minutes par tour
pace-daily = Au jour le jour : 24 heures par tour
pace-relaxed = Tranquille : 3 jours par tour
pace-none = Sans pendule
table-deadline = échéance : { $at }
lobby-expired = Cette table n’a pas commencé en une semaine : elle est fermée.
notice-missed = ⏰ Le temps est écoulé pour { $seat } : son tour se termine par des coups anodins.
notice-kept = Un robot assure l’intérim pour { $name }.
notice-returned = { $name } est de retour.
table-kept = -# 🤖 Un robot assure l’intérim pour { $who }.
button-come-back = Reprendre ma place

## Pauses et votes

pause-reason-voted = La table est en pause.
pause-reason-idle = Personne ne joue depuis un moment : la table se met en pause.
pause-reason-unreachable = Je ne peux plus écrire dans le salon de la table : elle se met en pause.
pause-reason-removed = Je ne suis plus sur le serveur de cette table. Elle attend, intacte, que l’on m’y invite à nouveau.
pause-reason-restored = Cette table vient d’une sauvegarde. Elle reprendra quand j’aurai lu son salon, pour vérifier qu’elle n’était pas terminée.
notice-table-paused = ⏸️ { $why }
notice-resumed = La partie reprend.
notice-moved = La table s’installe dans ce salon.
table-paused = ⏸️ **En pause, pendules arrêtées.** { $why ->
        [voted] La majorité ou la modération peut la relancer.
        [removed] Elle reprendra quand on m’invitera à nouveau sur le serveur.
        [restored] Elle vient d’une sauvegarde, et reprendra quand j’aurai lu son salon.
        [idle] N’importe quel joueur peut la relancer.
       *[unreachable] Rendez-moi mes permissions et relancez-la, ou utilisez `/partie déplacer` dans un autre salon.
    }
button-resume = Reprendre
proposal-end = l’arrêt de la partie
proposal-pause = une pause
proposal-resume = la reprise de la partie
proposal-caretaker = l’intérim d’un robot
proposal-undo = l’annulation de son dernier coup et de toute la suite
proposal-newcomer = reprendre la partie
notice-proposed = { $seat } demande { $proposal }{ $other_id ->
        [none] {""}
       *[other] {" "}pour { $other }
    }.
notice-declined = { $seat } dit non : la demande tombe.
table-vote = 🗳️ { $who } demande { $what }{ $other ->
        [none] {""}
       *[other] {" "}pour { $other }
    }. Il manque { $count } voix
    .easier = Une personne absente ne comptera plus { $at }.
button-agree = { $proposal ->
        [end] Accepter l’arrêt
        [pause] Accepter la pause
        [resume] Accepter la reprise
        [caretaker] Accepter l’intérim pour { $other }
        [newcomer] Accepter { $other }
       *[undo] Accepter l’annulation
    }
button-unvote = Retirer ma voix
button-refuse = Refuser
vote-waiting = Votre demande est affichée, et tient jusqu’à votre prochain coup. La partie continue tant qu’il manque des voix.
vote-done = C’est fait.
which-seat = Quelle place ?
    .caretaker = Pour qui un robot doit-il assurer l’intérim ? Un geste suffira pour reprendre la place.
    .substitute = Quelle place proposer à un volontaire ? Ses secrets passeront à la personne qui la prend.
notice-took-back = ↩️ { $seat } annule { $moves ->
        [one] 1 coup
       *[other] un coup et ses suites, soit { $moves } en tout
    }. Les tirages ne changeront pas.
button-undo = Annuler mon coup

## Remplaçants

notice-seat-offered = Une place est à prendre : celle qu’occupe { $name }.
notice-substituted = { $name } remplace { $former }.
button-take-seat = Remplacer { $name }
button-withdraw = Retirer l’offre
substitute-offered = La place est proposée sous le plateau. La partie continue en attendant un volontaire.
substitute-withdrawn = La place n’est plus proposée.
moved-here = La partie continue ici.
notice-newcomer-asked = { $name } demande à remplacer { $seat }. Une personne qui a joué ici a effacé ses données, et je ne peux pas savoir si c’est la même. N’acceptez que si ce n’est pas le cas : elle aurait vu les secrets de deux places.
notice-newcomer-declined = Les joueurs de { $channel } n’ont pas accepté que vous preniez la place.
newcomer-waiting = Les joueurs doivent d’abord accepter, car une personne qui a joué ici a effacé ses données. Vous serez prévenu quand la place sera à vous.
refusal-newcomer-waiting = Quelqu’un a déjà demandé cette place, et les joueurs sont en train de décider.

## Restaurations et retraits

notice-restored = ⚠️ Les données du bot ont été restaurées depuis une sauvegarde : les coups joués depuis sont perdus. La partie reprend ici avec de nouveaux dés, et ce qui restait à piocher est mélangé.
    -# SHA-256 de la nouvelle graine : `{ $hash }`
notice-ended-before-restore = Cette partie s’était terminée depuis la sauvegarde, et sa graine est publique : elle ne reprend pas.
notice-removed-from-server = ⏸️ Je ne peux plus écrire dans { $channel } : son serveur m’a retiré. Votre table attend, intacte, pendant { $days } jours, et reprendra si l’on m’y invite à nouveau.
refusal-on-hold = { $why }

## Consignes

button-orders = { $count ->
        [0] Consignes…
       *[other] Consignes ({ $count })…
    }
orders-title = **Vos consignes**
orders-none = Aucune pour l’instant.
orders-cancel = Retirer une consigne…
orders-offer = ▶ **Répondez d’avance, et la table n’aura pas à vous attendre.**
orders-nothing-now = Aucune autre consigne n’est possible à ce stade.
orders-secret = -# Les consignes sont secrètes et leurs coups ressemblent aux autres, mais une réponse immédiate peut les trahir.
orders-stopped = -# 🛑 Consigne levée : { $order } { $reason }
    .done = -# ✔️ { $order } { $reason }
reason-ran-out = Consigne terminée.
reason-undone = Une annulation est remontée avant elle.

## Au retour

recap-passes = -# { $count } passes masquées.
recap-changes = **Pour vous :** { $changes }
recap-marked = -# Encadré : ce qui a changé depuis votre dernier coup.
figure-place = rang
button-changes = Ce qui a changé
button-next-table = Table suivante
games-title = { $count ->
        [0] Vous n’êtes à aucune table. `/partie nouvelle`, sur un serveur, en ouvre une.
       *[other] **Vos tables**
    }
games-state = {""}
    .yours = ▶ **à vous de jouer**
    .kept = 🤖 un robot assure votre intérim
    .paused = ⏸️ en pause
    .others = aux autres de jouer
    .lobby = en attente de joueurs
button-notes = Notes
button-write = Écrire…
notes-title = **Vos notes pour cette table.** Personne d’autre ne les voit.
notes-empty = Rien pour l’instant.

## Réglages d’une personne

settings-title = **Vos réglages**, sur tous les serveurs
    Fuseau horaire : { $zone }, où il est { $time }.
    .limits = -# Aux rythmes quotidien et tranquille, votre pendule s’arrête et les rappels attendent pendant vos heures calmes ({ $hours } par jour au plus) et vos vacances (jusqu’à { $days } jours). Un tour n’est jamais repoussé de plus de { $delay } jours.
settings-language = Langue : { $language }
    .auto = Langue : celle de mon Discord
settings-quiet = Au calme à partir de { $hour } h
    .none = Pas d’heures calmes
    .until = Au calme jusqu’à { $hour } h
settings-holiday = En vacances jusqu’au { $date } inclus
    .none = Pas en vacances
settings-alerts = {""}
    .mention = À mon tour : une mention à la table
    .dm = À mon tour : un message privé
settings-hands = {""}
    .on = Main en MP : oui
    .off = Main en MP : non
settings-zone = Changer de fuseau…
    .title = Fuseau horaire
    .about = Sa ville principale, en anglais : Paris, Brussels, Montreal…

## Réglages d’un serveur

server-title = **Tablée sur ce serveur**
server-language = Langue : celle du serveur
server-threads = {""}
    .free = Les tables s’ouvrent dans un salon ou un fil
    .always = Les tables s’ouvrent toujours dans un fil
server-channels = Salons où une partie peut commencer (aucun : partout)
server-lobby-role = Rôle à prévenir d’une nouvelle table, toutes les dix minutes au plus. Il doit être mentionnable.
server-moderator-role = Rôle qui modère les tables, en plus de la permission Gérer les fils
server-barred = Membres qui ne peuvent ni ouvrir ni rejoindre une table. Choisissez-les de nouveau pour lever l’interdiction.

## Refus

refusal-paused = Cette table est en pause. `/partie reprendre` demande la reprise.
refusal-not-paused = Cette table n’est pas en pause.
refusal-nothing-to-undo = Vous n’avez aucun coup à annuler.
refusal-not-your-vote = Cette demande n’a pas besoin de votre accord.
refusal-not-a-person = Un robot occupe déjà cette place.
refusal-not-yours-to-offer = C’est à la personne qui occupe la place, ou à la modération, d’en décider. Les autres peuvent la proposer dès qu’un robot assure l’intérim.
refusal-seat-not-offered = Cette place n’est plus à prendre.
refusal-second-seat = Vous avez, ou avez eu, une place à cette table : vous ne pouvez pas en prendre une autre.
refusal-not-yours-to-move = Une table se déplace dans son serveur : par un joueur si son salon est perdu, sinon par la modération.
refusal-nobody-there = Des robots tiennent toutes les places. La partie reprendra dès que quelqu’un reprendra la sienne.
refusal-barred = Les responsables de ce serveur vous ont interdit d’ouvrir et de rejoindre des tables.
refusal-too-many-orders = Vous pouvez avoir { $most } consignes au plus. Retirez-en une d’abord.
refusal-unknown-zone = Je ne connais pas de fuseau « { $typed } ». Essayez sa ville principale en anglais, comme Paris ou Brussels.
refusal-managers-only = Il faut la permission **Gérer le serveur**.
refusal-too-many-barred = On peut exclure { $most } membres au plus.
refusal-not-in-this-channel = Sur ce serveur, on joue dans { $channels }.
refusal-which-table-to-move = { $count ->
        [0] Aucune de vos tables n’a perdu son salon ici. La modération peut déplacer toute table grâce au numéro que donne `/partie état`.
       *[other] { $count } tables pourraient venir ici. Choisissez-en une avec l’option `table`.
    }

## Commandes

command-undo = annuler
    .about = Annuler votre dernier coup
command-pause = pause
    .about = Demander une pause, pendules arrêtées
command-resume = reprendre
    .about = Demander la reprise d’une partie en pause
command-caretaker = intérim
    .about = Demander qu’un robot garde une place jusqu’au retour de son joueur
command-substitute = remplacer
    .about = Proposer une place à un volontaire
command-relocate = déplacer
    .about = Poursuivre une table dans ce salon
command-games = parties
    .about = Lister vos tables sur tous les serveurs, celles qui vous attendent d’abord
command-notes = notes
    .about = Votre carnet privé pour cette table
command-settings = réglages
    .about = Votre langue, votre fuseau, vos heures calmes, vos vacances et vos alertes
command-server = serveur
    .about = Comment les parties se jouent sur ce serveur
parameter-pace = rythme
    .about = Le temps laissé à chaque tour (24 heures par défaut)
parameter-table = table
    .about = Le numéro de la table
parameter-zone = fuseau
    .about = Choisir votre fuseau horaire
