computer-name = { $level ->
        [random] Hasard { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }
stand-in-role = robot
former-name = { $name } (ancien joueur)
unseated-name = { $name } (hors table)
unseen-name = Sans nom
level-casual = Ajouter un robot amateur
level-strong = Ajouter un robot expert
level-random = Ajouter un robot aléatoire
