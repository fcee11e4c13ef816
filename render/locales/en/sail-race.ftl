game-title = Sail Race
    .about = A regatta: everyone picks a heading in secret, then the wind shifts. One tap a turn
    .credit = By Arnauld Van Muysewinkel. Two of the courses, the photo finish and the start line are ours.
    .goal =
        Sail around the outside of the buoys, in order, and be first back to the yellow cells.
        Each turn, pick a heading in secret. Then the wind shifts, and all the boats sail.
        You are fastest with the wind behind and to one side. Straight into it, you stop.

# U+FE0E keeps an arrow from turning into an emoji.
heading-e = E
    .arrow = →
    .origin = from the east
    .aliases = east
heading-ne = NE
    .arrow = ↗{"\uFE0E"}
    .origin = from the north-east
    .aliases = north-east, northeast
heading-nw = NW
    .arrow = ↖{"\uFE0E"}
    .origin = from the north-west
    .aliases = north-west, northwest
heading-w = W
    .arrow = ←
    .origin = from the west
    .aliases = west
heading-sw = SW
    .arrow = ↙{"\uFE0E"}
    .origin = from the south-west
    .aliases = south-west, southwest
heading-se = SE
    .arrow = ↘{"\uFE0E"}
    .origin = from the south-east
    .aliases = south-east, southeast

point-of-sail-head-to-wind = head to wind
point-of-sail-close-reach = close reach
point-of-sail-broad-reach = broad reach
point-of-sail-running = running
obstacle-reef = reef
obstacle-shore = shore

## Options

field-course = course
    .about = Where the race is sailed
course-name-example = the author’s (about 30 turns)
course-name-sprint = sprint (about 12 turns)
course-name-archipelago = archipelago (four buoys)
course-name-generated = generated
field-course-number = course number
    .about = The same number always gives the same course; 0 draws one by lot
field-direction = direction
    .about = Which way round; automatic starts the race towards the wind
direction-automatic = automatic
direction-anticlockwise = anticlockwise
    .aliases = counterclockwise
direction-clockwise = clockwise
field-wind-sheet = wind sheet
    .about = A text file of winds, revealed one line a turn in place of the dice
field-opening-wind = opening wind
    .about = Where the first wind comes from: 0° is east, 90° north
field-turning-cost = cost for turning
    .about = A change of heading costs 1 speed
field-photo-finish = photo finish
    .about = Of boats that finish together, the one that needed less of its move wins
field-start-line = start line
    .about = Each boat secretly picks one of five cells to start from

## Moves

move-steer = steer
    .about = Set your secret heading, or change it
    .aliases = heading, heading:, head, sail, go
move-place = place
    .about = Secretly pick your cell on the start line
    .label = Cell { $cell }
    .aliases = start, line up
field-heading = heading
    .about = E, NE, NW, W, SW or SE
field-cell = cell
    .about = A cell of the start line, from 1 to 5
page-winds = winds
    .about = Download this race’s winds as a sheet

## Questions

ask-to-place = to pick a cell on the start line, in secret
    .you = Pick your cell on the start line. Boats can share one.
ask-to-steer = to pick a secret heading for turn { $turn }{ $turn ->
        [1] . A button’s figure is the cells sailed if the wind holds. It is left out where boats differ: **Play** shows yours, and the odds
       *[other] {""}
    }
    .you = Pick your heading for turn { $turn }.

## Events

event-opened = The race is { $direction }, around { $buoys } buoys{ $number ->
        [0] {""}
       *[other] , on course no. { NUMBER($number, useGrouping: 0) }
    }. Cross each one’s dashed gate in order, then return to the yellow cells. Opening wind: { $weather }.
event-place-chosen = You pick cell { $cell }.
event-lined-up = { $seats } { $seats_count ->
        [one] starts
       *[other] start
    } from cell { $cell }.
event-heading-set = {""}
event-sheet-ran-out = The wind sheet has run out: the dice take over.
event-wind-changed = 💨 __Turn { $turn }__: { $weather }.
event-sailed = { $heading_arrow } { $seats } { $cells ->
        [0] { $seats_count ->
            [one] heads { $heading } and stays put
           *[other] head { $heading } and stay put
        }
       *[other] { $seats_count ->
            [one] sails
           *[other] sail
        } { $cells } { $heading }
    } ({ $point }{ $slowed ->
        [yes] , −1 for turning
       *[no] {""}
    }){ $obstacle_id ->
        [reef] , stopped by a reef
        [shore] , stopped by the shore
       *[none] {""}
    }.
event-rounded = Buoy { $buoy } rounded!
    .inline = {""}
event-unrounded = Back through the gate: buoy { $buoy } must be rounded again.
    .inline = {""}
event-finished = 🏁 Home!
    .inline = {""}

ending-first-home = The race took { $turn } turns. `/sail winds` gives its winds as a sheet.
ending-photo-finish = A photo finish in turn { $turn }: { $needed } of the last move’s { $speed } cells was enough. `/sail winds` gives the race’s winds as a sheet.
ending-turn-limit = Nobody finished in { $turn } turns, so the shortest distance left wins. `/sail winds` gives the race’s winds as a sheet.

## Refusals

refusal-line-up-first = Headings come once every boat is on the start line. First pick a cell, from 1 to 5.
refusal-no-line-now = Cells are picked only before the first turn of a race with a start line. Pick a heading.
refusal-odd-wind = An agreed wind is a multiple of 10 from 0 to 350; you gave { $bearing }.
refusal-empty-sheet = I found no wind in that file. A wind sheet is plain UTF-8 text that begins with a line like “[Start] BRG: 240, SPD: 2”.
refusal-bad-line = I cannot read line { NUMBER($line, useGrouping: 0) } of the wind sheet: “{ $text }”. A line looks like “[3] BRG: 240, SPD: 2”, or “[3] BRG: 210, SPD: 4 GALE (avg:2)”.
refusal-line-out-of-order = Line { NUMBER($line, useGrouping: 0) } of the wind sheet should be marked [{ $turn ->
        [0] Start
       *[other] { NUMBER($turn, useGrouping: 0) }
    }]. Is a line missing, or there twice?
refusal-bad-bearing = Line { NUMBER($line, useGrouping: 0) } of the wind sheet has a bearing of { $bearing }. It must be a multiple of 10 from 0 to 350.
refusal-bad-force = Line { NUMBER($line, useGrouping: 0) } of the wind sheet has a force of “{ $text }”. It must be 1, 2 or 3, or a gale such as “4 GALE (avg:2)” over one of those.

## Panels and text twins

text-wind = force { $force } { $origin }
    .gale = a gale { $origin }, force { $force } for one turn, then back to { $base }
    .bearing = { $wind } ({ $bearing }°, counted anticlockwise from the east)
text-rolled = rolled
text-any-course = by lot
text-percent = { $share }%
text-race = { $stage }. Wind: { $wind }. Speeds next turn in open water, with no shift: { $speeds }.
text-boat = { $name } at { $cell }: { $progress }.
text-progress = { $cells ->
        [0] home
       *[other] { $buoy ->
            [0] all buoys rounded
           *[other] buoy { $buoy } next
        }, { $cells } { $cells ->
            [one] cell
           *[other] cells
        } to the finish
    }
text-course = Course: { $direction }, within { $radius } cells of the centre. A cell is (steps east, steps south-east) from there. Start and finish: { $start }. Buoys in order: { $buoys }. Reefs: { $reefs }.
text-line = Start line, cells 1 to 5: { $cells }.
text-now = Wind now: { $wind }.
text-you = You: { $progress }.
text-odds-above = -# The discs above are your chances of ending on each cell, once the wind has shifted.
    .sheet = -# The discs above are your chances of ending on each cell, if the sheet behaves like dice.
text-odds = Cells that you may sail once the wind has shifted:
    .sheet = Cells that you may sail once the wind has shifted, if the sheet behaves like dice:
text-forecast = { $heading }, { $point }: { $spread }
text-hazard = { $obstacle ->
        [reef] reef
       *[shore] shore
    } { $cells ->
        [0] dead ahead
       *[other] after { $cells } { $cells ->
            [one] cell
           *[other] cells
        }
    }
text-gain = {""}
    .finish = finishes: { $chance }
    .rounds = rounds buoy { $buoy }: { $chance }
    .misses = misses gate { $buoy }: { $chance }
    .undoes = undoes buoy { $buoy }: { $chance }
text-turning = Any heading but { $heading } costs 1 speed, which these figures include.
text-steered = 🔒 Your secret heading is { $heading }. You can change it until everyone is ready.
text-placed = 🔒 Your secret cell is { $cell }. You can change it until everyone is ready.
text-shortest = Wind aside, the shortest way on is { $headings }.
text-keep = Keep { $way }
text-left = cells to the finish
text-short = { $cells } { $cells ->
        [one] cell
       *[other] cells
    } from the finish
text-home = finished
    .photo = finished, needing { $needed } of the last move’s { $speed } { $speed ->
        [one] cell
       *[other] cells
    }
text-winds = The opening wind and { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }. To race in the same weather, give this file to a new table under **Options and seats…**

## Asked before a heading is taken

caution-aground = Heading { $heading }, { $obstacle ->
        [reef] a reef
       *[shore] the shore
    } { $cells ->
        [0] is dead ahead: your boat will not move.
        [one] stops your boat after 1 cell.
       *[other] stops your boat after { $cells } cells.
    }
caution-misses = Heading { $heading }, you risk missing the gate of buoy { $buoy } ({ $chance }). You would have to come back and cross its dashed line.
caution-merit = Even so, it is among your best headings: it gains { $cells } { $cells ->
        [one] cell
       *[other] cells
    } on average, risk included.
caution-undoes = Heading { $heading }, you risk going back through the gate of buoy { $buoy } ({ $chance }). You would have to round it again.

## Pictures

picture-stage = { $phase ->
        [line-up] Start line
       *[other] Turn { $turn }
    }
picture-direction = { $direction }
picture-to-play = Choose in secret
picture-wind = WIND
picture-gale = AFTER THE GALE
picture-force = Force { $force }
picture-from = from { $origin }, { $bearing }°
picture-rose = The rose shows speeds in open water if this wind holds.
    .turning = Speeds in open water if this wind holds. Turning costs 1.
picture-standings = NEXT BUOY · CELLS TO THE FINISH
picture-start = Start and finish
picture-next-buoy = Next buoy
picture-news = Wind swung { $shift }°{ $trend ->
        [up] {" "}and freshened
        [down] {" "}and eased
       *[same] {""}
    }.
    .steady = The wind { $trend ->
        [up] freshened
        [down] eased
       *[same] held
    }.
    .gale = A gale!
picture-sailed = Boats sailed { $least } to { $most }
    .alike = { $most ->
        [0] Nobody moved
        [one] Boats sailed 1
       *[other] Boats sailed { $most }
    }
picture-goal = { $buoy ->
        [0] To the finish
       *[other] To buoy { $buoy }
    }
picture-odds = Each disc is your chance of ending the turn there.
picture-stays = stays put: { $chance }
picture-speeds = The rose gives each heading’s speed if this wind holds.
    .turning = Speeds if this wind holds. Turning costs 1.
picture-wind-now = Force { $force } from { $origin }
picture-cells-left = By each name: the cells left to the finish

## The standing order

order-keep-heading = keep a heading
    .standing = Keep heading { $heading } { $span_id ->
        [0] while the wind stays { $sector }
       *[other] from turn { $first } to turn { $last }
    }.
field-span = span
    .about = For how long?
span-0 = until the wind changes sector
span-2 = 2 turns
span-3 = 3 turns
span-4 = 4 turns
span-5 = 5 turns
span-6 = 6 turns
reason-wind-turned = The wind has gone round to { $sector }.
reason-blocked = A reef or the shore lies just ahead.
reason-off-course = That heading could now miss a gate, or go back through one.
reason-steered-away = You have steered another way.

chart-title = Cells left to sail
chart-rounds = Turn
chart-alt = A chart. { $what }, after turns { $rounds }.
