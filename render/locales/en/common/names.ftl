computer-name = { $level ->
        [random] Random { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }
stand-in-name = { $name } (robot)
level-casual = Add a casual computer
level-strong = Add a strong computer
level-random = Add a random computer
