rules-topics = Choisir un sujet
help =
    ### Des jeux de société sur plusieurs jours
    `/apprendre` vous enseigne un jeu en y jouant.
    `/partie trouver` vous trouve des partenaires.
    `/partie nouvelle` ouvre une table, entre amis ou avec des robots.
    `/défi` ouvre le défi du jour, en deux minutes.

    Une mention vous prévient quand c’est à vous. Appuyez sur un bouton sous l’image, ou sur **Jouer** pour votre main et tous vos coups.
    .rules = Appuyez sur un jeu pour lire ses règles.
    .more = Toutes les commandes
    .commands =
        ### Trois façons de jouer
        - Les boutons sous l’image, ou dans **Jouer**.
        - `/coup`, ou les commandes propres au jeu.
        - Une mention de mon nom suivie du coup, ou le coup en message privé.

        `/main` `/plateau` `/journal` `/règles` répondent en privé.
        `/partie liste` `état` `suivre` `abandonner` `terminer` `exporter` `revoir` gèrent les tables. `/classement` et `/statistiques` tiennent les comptes.
        ### Les parties lentes
        `/parties` liste vos tables, et `/notes` est votre carnet pour l’une d’elles. `/réglages` propose heures calmes et vacances, qui arrêtent votre pendule. `/confidentialité` montre ou efface vos données.
        Les **Consignes**, sous **Jouer**, répondent pour vous en votre absence. Elles sont secrètes, mais une réponse immédiate peut les trahir.
        `/partie annuler` `pause` `reprendre` `intérim` `remplacer` `déplacer` réparent erreurs et absences.
        ### Pour animer un serveur
        `/serveur accueil` fait d’un salon l’endroit où l’on trouve une partie.
        `/saison nouvelle` ouvre un championnat qui se déroule tout seul, et `/saison classement` dit où il en est.
command-rules = règles
    .about = Lire les règles d’un jeu, ou y chercher un mot
command-help = aide
    .about = Comment fonctionne Tablée
parameter-topic = sujet
    .about = Un mot à chercher
parameter-name = nom
    .about = Le nom à lui donner
