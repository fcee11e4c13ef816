sandbox-welcome =
    ### Bienvenue dans le bac à sable de Tablée
    Voici le vrai bot, dans une imitation de Discord sur votre machine.
    - **Pour découvrir :** tapez `/apprendre` ci-dessous et choisissez un jeu. Sail Race est le plus rapide.
    - **Pour ouvrir une table :** tapez `/partie nouvelle`. Appuyez sur **Ajouter un robot**, ou changez **Vous êtes** en haut et appuyez sur **Rejoindre**. Appuyez ensuite sur **Commencer**.
    - **Inutile d’attendre :** **+1 heure** et **+1 jour** font venir rappels et échéances.
    -# `/aide` liste les commandes. Vous pouvez aussi écrire vos coups : `@Tablée lancer`. { $manager } gère le serveur.
sandbox-title = Bac à sable de Tablée
sandbox-viewer = Vous êtes
sandbox-manager = { $name } · admin
sandbox-channels = Salons
sandbox-dms = MP
sandbox-unread = nouveaux messages
sandbox-hour = +1 heure
sandbox-day = +1 jour
sandbox-stopped = Le bac à sable est arrêté. Relancez-le, et ouvrez l’adresse qu’il affiche.
sandbox-gone = Ce choix n’est plus proposé : le message vient de changer.
sandbox-failed = Cela n’a pas marché. Le terminal en dit peut-être la raison.
