## The choice

why-quickest = On this heading you can expect to finish in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, over all the ways that the wind can change. Heading { $other } { $extra ->
        [0] is almost as quick.
       *[other] would add { $extra }.
    }
why-unwarned = On this heading you can expect to finish in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }. Heading { $other } is hardly quicker, and risks a gate or a stop.
why-parts-company = A rival shares your cell, and only a different heading can get you ahead. This one is almost the quickest: expect to finish in { $turns } { $turns ->
        [one] turn.
       *[other] turns.
    }
why-gambles = A rival is near the finish, so what counts is getting there first. Your chance of winning is about { $chance }% on this heading, and { $other_chance }% on { $other }.
why-stops-waiting = You have waited { $waited } turns on one cell, and a wind sheet may never bring a shift. This is the quickest way home if the wind holds.
why-best-start = From this cell you can expect to finish in { $turns } turns. The worst cell of the line { $extra ->
        [0] is almost as quick.
       *[other] would add { $extra }.
    }

## What it does this turn

why-worth-the-risk = You will be warned { $misses ->
        [0] { $undoes ->
            [0] that a reef or the shore may stop you, which does no damage
           *[other] that you may go back through a gate ({ $undoes }%)
        }
       *[other] that you may miss the gate ({ $misses }%)
    }. That is already counted{ $safe_id ->
        [none] , and every heading has a warning.
       *[other] { $extra ->
            [0] .
            [one] : heading { $safe }, with no warning, would add { $extra } turn.
           *[other] : heading { $safe }, with no warning, would add { $extra } turns.
        }
    }
why-finishes = Your chance of finishing this turn is { $chance }%.
why-rounds = Your chance of rounding buoy { $buoy } this turn is { $chance }%.
why-waits = It points into the wind, so you move only if the wind shifts ({ $chance }%). Waiting here beats sailing off the wrong way.
why-gains = { $cells ->
        [0] It gains no ground now, but places you better for the next turns. Cells to go: { $left }.
       *[other] On average it gains { $cells } of the { $left } cells that are left.
    }
