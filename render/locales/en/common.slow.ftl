## Clocks

pace-live = Live: 10 minutes a turn
pace-daily = Daily: 24 hours a turn
pace-relaxed = Relaxed: 3 days a turn
pace-none = No clock
table-deadline = deadline: { $at }
lobby-expired = This lobby did not start within a week, and has closed.
notice-missed = ⏰ Time ran out for { $seat }, so the turn is finished with harmless moves.
notice-kept = A computer keeps { $name }’s seat for now.
notice-returned = { $name } is back.
table-kept = -# 🤖 A computer is keeping a seat for { $who }.
button-come-back = Take my seat back

## Pauses and votes

pause-reason-voted = The table is paused.
pause-reason-idle = Nobody has played for a while, so the table pauses.
pause-reason-unreachable = I can no longer write in the table’s channel, so the table pauses.
pause-reason-removed = I am no longer on this table’s server. It waits, whole, until I am invited back.
pause-reason-restored = This table comes from a backup. It goes on once I have read its channel, to check that it had not ended.
notice-table-paused = ⏸️ { $why }
notice-resumed = The game resumes.
notice-moved = The table has moved to this channel.
table-paused = ⏸️ **Paused, with the clocks stopped.** { $why ->
        [voted] A majority or a moderator can resume it.
        [removed] It goes on when I am invited back to the server.
        [restored] It comes from a backup, and goes on once I have read its channel.
        [idle] Any player can resume it.
       *[unreachable] Give me back my permissions and resume it, or use `/game move` in another channel.
    }
button-resume = Resume
proposal-end = end the game
proposal-pause = pause the game
proposal-resume = resume the game
proposal-caretaker = have a computer keep a seat
proposal-undo = take back their last move, and all since
proposal-newcomer = play on
notice-proposed = { $seat } asks to { $proposal }{ $other_id ->
        [none] {""}
       *[other] {" "}for { $other }
    }.
notice-declined = { $seat } says no, so the request is dropped.
table-vote = 🗳️ { $who } asks to { $what }{ $other ->
        [none] {""}
       *[other] {" "}for { $other }
    }. Votes still needed: { $count }
    .easier = Someone absent stops counting { $at }.
button-agree = { $proposal ->
        [end] Agree to end
        [pause] Agree to pause
        [resume] Agree to resume
        [caretaker] Agree to a robot for { $other }
        [newcomer] Let { $other } play
       *[undo] Agree to undo
    }
button-unvote = Withdraw my vote
button-refuse = Say no
vote-waiting = Your request is on the table, and stands until your next move. The game goes on until enough of the others agree.
vote-done = Done.
which-seat = Which seat?
    .caretaker = Whose seat should a computer keep? Its owner can take it back with one tap.
    .substitute = Which seat is open to a volunteer? They will see its secrets, and its owner no longer will.
notice-took-back = ↩️ { $seat } takes back { $moves ->
        [one] 1 move
       *[other] a move and all since, { $moves } in all
    }. Chance will fall the same way.
button-undo = Undo

## Substitutes

notice-seat-offered = { $name }’s seat is open to a volunteer.
notice-substituted = { $name } takes over from { $former }.
button-take-seat = Take over from { $name }
button-withdraw = Withdraw the offer
substitute-offered = The seat is on offer under the board. Play goes on until someone takes it.
substitute-withdrawn = The seat is no longer on offer.
moved-here = The table goes on here.
notice-newcomer-asked = { $name } asks to take over from { $seat }. A former player here has erased their data, so I cannot tell whether this is them. Agree only if it is not: they would have seen two seats’ secrets.
notice-newcomer-declined = The players in { $channel } have not agreed to your taking the seat.
newcomer-waiting = The players must agree first, because a former player here has erased their data. You will be pinged when the seat is yours.
refusal-newcomer-waiting = Someone has already asked for that seat, and the players are deciding.

## Restores and removals

notice-restored = ⚠️ The bot’s data has been restored from a backup, so any later moves are lost. The game goes on from here with new dice, and what was still to be drawn is shuffled.
    -# The new seed’s SHA-256: `{ $hash }`
notice-ended-before-restore = This game had ended since the backup, and its seed is public, so it does not go on.
notice-removed-from-server = ⏸️ I can no longer write in { $channel }: its server has removed me. Your table waits, whole, for { $days } days, and goes on if I am invited back.
refusal-on-hold = { $why }

## Standing orders

button-orders = { $count ->
        [0] Orders…
       *[other] Orders ({ $count })…
    }
orders-title = **Your standing orders**
orders-none = None at the moment.
orders-cancel = Cancel an order…
orders-offer = ▶ **Answer ahead, and the table need not wait for you.**
orders-nothing-now = No other order can be set at this point.
orders-secret = -# Orders are secret and their moves read like any other, but an instant answer can give one away.
orders-stopped = -# 🛑 Order stopped: { $order } { $reason }
    .done = -# ✔️ { $order } { $reason }
reason-ran-out = Order completed.
reason-undone = An undo went back past it.

## Coming back

recap-passes = -# { $count } passes not shown.
recap-changes = **For you:** { $changes }
recap-marked = -# Framed: what has changed since you last acted.
figure-place = place
button-changes = What changed
button-next-table = Next table
games-title = { $count ->
        [0] You sit at no table. `/game new`, in a server, opens one.
       *[other] **Your tables**
    }
games-state = {""}
    .yours = ▶ **your turn**
    .kept = 🤖 a computer is keeping your seat
    .paused = ⏸️ paused
    .others = waiting for others
    .lobby = in the lobby
button-notes = Notes
button-write = Write…
notes-title = **Your notes for this table.** Nobody else sees them.
notes-empty = Nothing yet.

## A person’s settings

settings-title = **Your settings**, on every server
    Time zone: { $zone }, where it is now { $time }.
    .limits = -# Daily and relaxed clocks stop, and pings wait, in your quiet hours (up to { $hours } a day) and on holiday (up to { $days } days ahead). One turn is never put off by more than { $delay } days.
settings-language = Language: { $language }
    .auto = Language: the same as my Discord
settings-quiet = Quiet from { $hour }:00
    .none = No quiet hours
    .until = Quiet until { $hour }:00
settings-holiday = On holiday through { $date }
    .none = Not on holiday
settings-alerts = {""}
    .mention = Turn alerts: a mention at the table
    .dm = Turn alerts: a DM
settings-hands = {""}
    .on = Hands by DM: on
    .off = Hands by DM: off
settings-zone = Change time zone…
    .title = Time zone
    .about = Its main city, in English: Paris, London, New York…

## A server’s settings

server-title = **Tablée on this server**
server-language = Language: the server’s own
server-threads = {""}
    .free = Tables open in a channel or a thread
    .always = Tables always open in a thread
server-channels = Channels where games may start (none means anywhere)
server-lobby-role = Role to ping for a new lobby, at most every ten minutes. It must be mentionable.
server-moderator-role = Role that moderates tables, besides those with Manage Threads
server-barred = Members barred from opening and joining tables. Pick one again to let them back.

## Refusals

refusal-paused = This table is paused. `/game resume` asks to go on.
refusal-not-paused = This table is not paused.
refusal-nothing-to-undo = You have no move to take back.
refusal-not-your-vote = This request does not need your agreement.
refusal-not-a-person = A computer has that seat already.
refusal-not-yours-to-offer = That is for the seat’s owner or a moderator. The other players can offer it once a computer keeps it.
refusal-seat-not-offered = That seat is no longer on offer.
refusal-second-seat = You have, or have had, a seat at this table, so you cannot take another.
refusal-not-yours-to-move = A table moves within its server: by a player if its channel is lost, otherwise by a moderator.
refusal-nobody-there = Computers keep every seat. The game resumes when someone takes theirs back.
refusal-barred = This server’s managers have barred you from opening and joining tables.
refusal-too-many-orders = You can have at most { $most } standing orders. Cancel one first.
refusal-unknown-zone = I know no time zone called “{ $typed }”. Try its main city in English, such as Paris or New York.
refusal-managers-only = That takes the **Manage Server** permission.
refusal-too-many-barred = At most { $most } members can be barred.
refusal-not-in-this-channel = On this server, games are played in { $channels }.
refusal-which-table-to-move = { $count ->
        [0] None of your tables here has lost its channel. A moderator can move any table by the number in its `/game status`.
       *[other] { $count } tables could move here. Choose one with the `table` option.
    }

## Slash commands

command-undo = undo
    .about = Take back your last move
command-pause = pause
    .about = Ask to pause the game and its clocks
command-resume = resume
    .about = Ask to go on with a paused game
command-caretaker = caretaker
    .about = Ask that a computer keep a seat until its owner is back
command-substitute = substitute
    .about = Offer a seat to a volunteer
command-relocate = move
    .about = Continue a table in this channel
command-games = games
    .about = List your tables on every server, those waiting for you first
command-notes = notes
    .about = Your private pad for this table
command-settings = settings
    .about = Your language, time zone, quiet hours, holiday and alerts
command-server = server
    .about = How games are hosted on this server
parameter-pace = pace
    .about = How long a turn may take (24 hours by default)
parameter-table = table
    .about = The table’s number
parameter-zone = zone
    .about = Set your time zone
