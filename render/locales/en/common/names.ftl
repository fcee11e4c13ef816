computer-name = { $level ->
        [random] Random { $letter }
        [strong] Expert { $letter }
       *[casual] Robot { $letter }
    }
stand-in-role = robot
former-name = { $name } (former player)
unseated-name = { $name } (not seated)
unseen-name = Nameless
level-casual = Add a casual computer
level-strong = Add a strong computer
level-random = Add a random computer
