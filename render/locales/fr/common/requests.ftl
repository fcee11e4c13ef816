our-fault = ⚠️ Un problème est survenu de notre côté. La partie continue : `/main` montre où elle en est. Si cela se reproduit, donnez cette référence à la personne qui héberge le bot : `{ $reference }`.
button-clear = retirer
button-back = Retour
button-more = Autres coups…
button-previous = Précédents
button-next = Suivants
button-earlier = Page précédente
button-later = Page suivante
button-confirm = Oui, continuer
which-table = Vous jouez à plusieurs tables. Laquelle ?
refusal-no-table = Il n’y a pas de table ici. `/partie nouvelle` en ouvre une, et `/partie liste` montre les autres.
refusal-no-game-of-yours = Vous n’avez pas de telle partie en ce moment. `/partie nouvelle`, sur un serveur, en ouvre une.
refusal-other-game = On joue ici à un autre jeu. Ses commandes sont sous `/{ $command }`.
refusal-table-damaged = La table { $table } ne se charge pas : elle est mise de côté, données intactes. Prévenez la personne qui héberge le bot ; `/partie terminer` libère le salon.
refusal-log-damaged = Le journal de la table { $table } est endommagé, et seule sa dernière position peut être affichée. Prévenez la personne qui héberge le bot.
refusal-not-seated = Vous n’avez pas de place à cette table. Regardez-la avec **Journal** et `/plateau`, ou ouvrez la vôtre avec `/partie nouvelle`.
refusal-hidden-table = Vous n’avez pas de place à cette table, et ne pouvez pas voir son salon d’ici.
refusal-bad-control = Cette commande est abîmée : son identifiant n’est pas l’un des miens. Rien n’a changé.
refusal-not-started = Aucune partie n’a commencé à cette table.
refusal-not-finished = Il faut pour cela une partie terminée : d’ici là, la table garde ses secrets.
refusal-stale = Ce bouton est périmé : la partie a avancé depuis. Rien n’a été modifié.
refusal-no-such-thing = Je n’ai rien trouvé pour « { $typed } ».{ $nearest_id ->
        [none] {""}
       *[other] {" "}Vouliez-vous dire « { $nearest } » ?
    }
refusal-servers-only = Cela ne fonctionne que sur un serveur.
refusal-barred = Les responsables de ce serveur vous ont interdit d’ouvrir et de rejoindre des tables.
not-saved = ⚠️ Je ne peux rien enregistrer pour l’instant : cela n’a donc pas été fait. Tout ce qui précède est conservé. Réessayez dans quelques minutes ; si cela dure, donnez cette référence à la personne qui héberge le bot : `{ $reference }`.
refusal-too-fast = Vous allez trop vite pour moi : cela n’a pas été fait. Patientez un instant, puis réessayez.
refusal-restarting = Je redémarre : cela n’a pas été fait. Réessayez dans une minute ; les pendules sont arrêtées d’ici là.
file-refused = ⚠️ Discord a refusé le fichier. Réessayez plus tard, ou en message privé avec moi.
