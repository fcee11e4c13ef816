notice-end-agreed = Les joueurs s’accordent pour arrêter la partie.
notice-ended-by = { $name }, de la modération, arrête la partie.
end-ask = La partie s’arrêtera, sans vainqueur, quand toutes les personnes encore en jeu l’auront demandé. Votre demande tient jusqu’à votre prochain coup.
    .button = Demander l’arrêt
end-ask-at-once = Vous arrêtez cette table tout de suite, sans vote ni vainqueur.
    .button = Arrêter la table
end-done = La table est arrêtée.
command-end = terminer
    .about = Arrêter la partie, d’un commun accord ou par la modération
pause-reason-voted = La table est en pause.
pause-reason-idle = Personne ne joue depuis un moment : la table se met en pause.
pause-reason-unreachable = Je ne peux plus écrire dans le salon de la table : elle se met en pause.
pause-reason-removed = Je ne suis plus sur le serveur de cette table. Elle attend, intacte, que l’on m’y invite à nouveau.
pause-reason-restored = Cette table vient d’une sauvegarde. Elle reprendra quand j’aurai lu son salon, pour vérifier qu’elle n’était pas terminée.
notice-table-paused = ⏸️ { $why }
notice-resumed = La partie reprend.
table-paused = ⏸️ **En pause, pendules arrêtées.** { $why ->
        [voted] La majorité ou la modération peut la relancer.
        [removed] Elle reprendra quand on m’invitera à nouveau sur le serveur.
        [restored] Elle vient d’une sauvegarde, et reprendra quand j’aurai lu son salon.
        [idle] N’importe quel joueur peut la relancer.
       *[unreachable] Discord refuse mes messages dans son salon. Relancez-la une fois le problème réglé, ou utilisez `/partie déplacer` dans un autre salon.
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
notice-took-back = ↩️ { $seat } annule { $moves ->
        [one] 1 coup
       *[other] un coup et ses suites, soit { $moves } en tout
    }. Les tirages ne changeront pas.
button-undo = Annuler mon coup
refusal-on-hold = { $why }
refusal-paused = Cette table est en pause. `/partie reprendre` demande la reprise.
refusal-not-paused = Cette table n’est pas en pause.
refusal-nothing-to-undo = Vous n’avez aucun coup à annuler.
refusal-not-your-vote = Cette demande n’a pas besoin de votre accord.
command-undo = annuler
    .about = Annuler votre dernier coup
command-pause = pause
    .about = Demander une pause, pendules arrêtées
command-resume = reprendre
    .about = Demander la reprise d’une partie en pause
