lesson-goal = **Race around the buoys.** You steer boat { $letter }. Go { $direction } around the { $buoys } numbered buoys, in order, then back to the yellow cells. A buoy counts when you cross its **gate**, the dashed line from it to the shore. The first boat home wins.
lesson-place = **Pick where to start,** in secret, among { $cells } cells. None is nearer the first gate than **{ $button }**. Take another if the way from there runs straight into the wind, which stops a boat. Boats can share a cell.
lesson-steer = **Pick a heading,** in secret: then the wind may shift, and all sail straight. Take one with a large figure that follows the arrow “{ $goal }”: if the wind holds, { $heading } takes you { $cells } { $cells ->
        [one] cell
       *[other] cells
    }. A ⚠️ is a risk, named in the picture. I ask first, but it may be worth taking, and a hint sometimes does.
lesson-speed = **The wind sets your speed.** It comes { $origin }, so { $stopped }, straight into it, gives 0. With the wind behind and to one side you are fastest: { $fastest } gives { $fast } in open water. The others give the wind’s force, { $force }. A fast heading a little off course often beats a slow, direct one.
lesson-odds = **The wind shifts before you sail.** So a button’s figure is only a forecast. The discs give your chance of ending on each cell: on { $heading }, the filled one is { $cells } { $cells ->
        [one] cell
       *[other] cells
    } away, at { $chance }. You cannot brake, so check that the further discs suit you too.
lesson-shift = **A shift could stop you.** The wind is at { $bearing }°, and a small swing would put it dead ahead on { $heading }: the risk of not moving at all is { $chance }. Look for “Stays put” at the foot of the picture. A heading further from the wind is safer.
lesson-tack = **Zigzag into the wind.** Your shortest way is { $heading }, but the wind comes from there and would stop you dead. Sail { $tacks } now, and the other one later. That is tacking.
lesson-gale = **A gale!** It blew force { $force } for the turn just sailed, and is already over: the wind goes on from force { $base }, as the buttons’ figures do. One turn in nine brings a gale, so leave room for it before you pass a buoy.
lesson-obstacle = **{ $obstacle ->
        [reef] A reef
       *[shore] The shore
    } is in the way.** On { $heading } you would { $cells ->
        [0] not move at all
        [one] stop after 1 cell
       *[other] stop after { $cells } cells
    }, at the red bar. It does no damage: you lose only the rest of that move. It can even serve as a brake.
lesson-gate = **Round buoy { $buoy }.** Cross its orange gate the way that the arrow points: { $heading } has a chance of { $chance }. Green discs lie past the gate. Red ones miss it, and you would have to turn back. Weigh one against the other: a small risk is often better than a detour.
lesson-rounded = **Buoy { $buoy } is rounded.** Do not cross its gate backwards, or you must round it again: on { $heading }, the risk is { $chance }. The arrow “{ $goal }” shows the way on.
lesson-homeward = **Head for home.** Every buoy is rounded, and the finish is { $cells } { $cells ->
        [one] cell
       *[other] cells
    } away. Aim for the nearest yellow cell: any will do, and you cannot overshoot: your boat stops as soon as it touches one.
lesson-finish = **The finish is in reach.** A heading marked 🏁 may get you home this turn. The best chance is { $chance } on { $heading }: if that is small, it may pay to close in first. { $photo ->
        [yes] If several boats finish in the same turn, the one that needed the smaller share of its move wins.
       *[no] Boats that finish in the same turn share the win.
    }
lesson-turning = **Turning costs speed.** You last sailed { $heading }, and any other heading is { $cost } cell slower this turn. The buttons’ figures allow for it. Long straight runs beat short zigzags.
lesson-standings = **Who is ahead?** The table’s picture gives each boat its cells left to the finish: { $cells } for you, { $rival } for your best rival. Everyone gets the same wind and boats never collide, so { $place ->
        [ahead] staying near a rival protects your lead
       *[behind] a different route is your way to catch up
    }.
