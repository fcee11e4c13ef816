lesson-goal = **Race around the buoys.** You steer boat { $letter }. Sail { $direction } around the outside of the { $buoys } numbered buoys, in order, then back to the yellow cells where you start. The first boat home wins, and ends the race.
lesson-place = **Pick where to start.** The start line has { $cells } numbered cells, and **{ $button }** is its middle. Choose one that suits your way to buoy 1. Your pick is secret until everyone has chosen, and boats can share a cell.
lesson-steer = **Pick a heading.** The arrow “{ $goal }” points to your next mark: aim to pass outside it. Everyone chooses in secret, then the wind may shift, then all the boats sail straight. The figure on a button is how far you go if this wind holds: { $heading } takes you { $cells } { $cells ->
        [one] cell
       *[other] cells
    }.
lesson-speed = **The wind sets your speed.** It comes { $origin }, so { $stopped }, straight into it, gives 0. With the wind behind and to one side you are fastest: { $fastest } gives { $fast } in open water. The other headings give the wind’s force, { $force }.
lesson-odds = **The wind shifts before you sail.** So a button’s figure is only a forecast. The discs around your boat give your chance of ending on each cell: on { $heading }, the dark one is { $cells } { $cells ->
        [one] cell
       *[other] cells
    } away, at { $chance }. You cannot choose to go less far.
lesson-shift = **A shift could stop you.** The wind is at { $bearing }°, and a small swing would put it dead ahead on { $heading }: the risk of not moving at all is { $chance }. Look for “Stays put” on the cards under your boat. A heading further from the wind is safer.
lesson-tack = **Zigzag into the wind.** Your shortest way is { $heading }, but the wind comes from there and would stop you dead. Sail { $tacks } now, and the other one later. That is tacking.
lesson-gale = **A gale!** It blew force { $force } for the turn just sailed, and is already over: the wind goes on from force { $base }, as the buttons’ figures do. One turn in nine brings a gale, which can carry you further than you meant.
lesson-obstacle = **{ $obstacle ->
        [reef] A reef
       *[shore] The shore
    } is in the way.** On { $heading } you would { $cells ->
        [0] not move at all
        [one] stop after 1 cell
       *[other] stop after { $cells } cells
    }, at the red bar. It does no damage: you lose only the rest of that move. It can even serve as a brake.
lesson-gate = **Round buoy { $buoy }.** Cross the orange dashed line that runs from it to the shore, the way its arrow points. Stopping on the line, or cutting inside the buoy, does not count. Your chance of crossing this turn is { $chance } on { $heading }.
lesson-rounded = **Buoy { $buoy } is rounded.** Do not cross its dashed line backwards, or you must round it again: on { $heading }, the risk is { $chance }. The arrow “{ $goal }” shows the way on.
lesson-homeward = **Head for home.** Every buoy is rounded, and the finish is { $cells } { $cells ->
        [one] cell
       *[other] cells
    } away. Any yellow cell will do, and you cannot overshoot: your boat stops as soon as it touches one.
lesson-finish = **The finish is in reach.** The 🏁 on a button is its chance of getting you home this turn: { $chance } on { $heading }. { $photo ->
        [yes] If several boats finish in the same turn, the one that needed the smaller share of its move wins.
       *[no] Boats that finish in the same turn share the win.
    }
lesson-turning = **Turning costs speed.** You last sailed { $heading }, and any other heading is { $cost } cell slower this turn. The buttons’ figures allow for it. Long straight runs beat short zigzags.
lesson-standings = **Who is ahead?** Under the chart, each boat has its cells left to the finish: { $cells } for you, { $rival } for your best rival. Everyone gets the same wind and boats never collide, so { $place ->
        [ahead] staying near a rival protects your lead
       *[behind] a different route is your way to catch up
    }.
