daily-title = Daily regatta
regatta-goal =
    Sail around the outside of the buoys, in order, and back to the yellow cells. You pick a heading, the wind shifts, then you sail: fastest with the wind behind and to one side, and not at all straight into it.
    The least **error** wins: the turns that your headings could be expected to lose against the best ones.
daily-score = error { $error }, { $steps } { $steps ->
        [one] turn
       *[other] turns
    }
daily-count = -# { $count } sailed, { $finished } finished. The least error wins, then the fewest turns.
daily-best = In the same winds, the solver took { $steps } turns. It knew no more than you did.
daily-mistakes = **The headings that cost you most**
    .none = **No heading lost anything.** The solver could have done no better.
daily-alt = A sea chart with everyone’s wakes.
    .review = A sea chart with your wake beside the solver’s.

regatta-turn = **Turn { $turn }.** Wind: { $wind }. You: { $progress }.
regatta-sailed = 💨 In { $wind }, you { $cells ->
        [0] headed { $heading } and stayed put
       *[other] sailed { $cells } { $heading }
    }{ $obstacle ->
        [reef] , stopped by a reef
        [shore] , stopped by the shore
       *[none] {""}
    }.
regatta-wake = Your wake, turn by turn: { $cells }.
regatta-mistake = **Turn { $turn }**, in { $wind }: **{ $best }** was better than your { $taken }, by **{ $error }** turns. { $why }
regatta-why = { $best } gained no more at first, but left you better placed for the rest of the course in the likeliest winds.
    .finishes = Its chance of finishing was { $other }, against { $own }.
    .rounds = Its chance of rounding buoy { $buoy } was { $other }, against { $own }.
    .undoes = { $taken } risked going back through the gate of buoy { $buoy } ({ $own }).
    .misses = { $taken } risked passing buoy { $buoy } on the wrong side ({ $own }).
    .stays = { $cause ->
        [obstacle] { $taken } was blocked, so the boat could not move.
       *[wind] { $taken } risked stopping you head to wind ({ $own }, against { $other }).
    }
    .nearer = { $obstacle ->
        [reef] { $taken } ran into a reef. { $best }
        [shore] { $taken } ran into the shore. { $best }
       *[none] It
    } would leave { $other } cells to sail on average, against { $own }.
    .sets-up = It gained little or nothing more at once, but set up the next leg: { $other } cells left after two turns on average, against { $own }.
regatta-picture = {""}
    .legend = Discs: where you end if the wind holds. Dots: if it changes.
    .cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
    .left = to the finish
    .next = { $buoy ->
        [0] ALL BUOYS ROUNDED
       *[other] NEXT: BUOY { $buoy }
    }
    .you = You
    .solver = The solver
    .turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
    .error = error { $error }
    .unfinished = unfinished
    .error-is = Error: the expected turns lost against the best headings.
    .marked = The boxed numbers are the turns that cost you most.
    .fleet = { $count } { $count ->
        [one] boat
       *[other] boats
    } · { $finished } home · least error wins, then fewest turns
