computer-name = { $level ->
        [random] Hasard { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }
stand-in-name = { $name } (robot)
level-casual = Ajouter un robot amateur
level-strong = Ajouter un robot expert
level-random = Ajouter un robot aléatoire
