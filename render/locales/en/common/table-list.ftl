list-empty = No table is open on this server. `/game new` opens one.
list-title = { $count ->
        [0] No table fits these filters. Change them below, or open a table with `/game new`.
       *[other] **Tables on this server: { $count }**{ $pages ->
            [1] {""}
           *[other] {" "}· page { $page } of { $pages }
        }
    }
list-lobby = {""}
    .open = open to join, { $count } of { $most } seats taken
    .invited = by invitation, { $count } of { $most } seats taken
    .full = full, { $count } of { $most } seats taken, and yet to start
list-running = waiting for { $who } (asked { $since })
list-offered = { $count ->
        [one] **a seat is open**
       *[other] **{ $count } seats are open**
    }
list-no-thread = (waiting for its thread)
list-take = Take the seat
list-open = Open to join ({ $count })
list-joined = You have a seat at { $game }: { $channel }. You will be called when it is your turn.
    .started = You have a seat at { $game }, and the game has started: { $channel }.
list-any-game = Every game
list-filter-all = All tables
list-filter-open = Lobbies and seats open to me
list-filter-running = In play
list-filter-paused = Paused
list-filter-mine = My tables
list-filter-followed = Tables that I follow
command-list = list
    .about = List this server’s tables, whom they wait for, and the free seats
parameter-show = show
    .about = Which tables to show
