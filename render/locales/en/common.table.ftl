labelled = { $label }: { $value }
stand-in-name = { $name } (robot)
number-range = { $low } to { $high }
our-fault = ⚠️ Something went wrong on our side. The table goes on: `/hand` shows where it stands. If it happens again, give the bot’s operator this reference: `{ $reference }`.

## Buttons

button-play = Play
button-look-up = Look up…
button-log = Log
button-rules = Rules
button-export = Export
button-join = Join
button-leave = Leave
button-computer = Add a computer
button-start = Start
button-set-up = Options and seats…
button-cancel-table = Cancel the table
button-clear = remove
button-dm = DMs…
button-dm-on = Send my hands by DM
button-dm-off = Stop the DMs
button-refresh = Refresh
button-table = Go to the table
button-back = Back
button-more = More moves…
button-previous = Previous
button-next = Next
button-earlier = Earlier
button-later = Later
button-type = Type it…
button-send = Confirm
button-confirm = Yes, go on
button-why = Why?
level-casual = Add a casual computer
level-strong = Add a strong computer
level-random = Add a random computer

## The lobby

opened = Your lobby is open in { $channel }.
opened-beside = This channel has a table already, so your lobby is in { $channel }.
lobby-seats = **Players: { $count }** ({ $least } to { $most })
lobby-invited = Invited: { $who }
lobby-short = Press **Join** to take a seat. { $opener } can add computer players.
lobby-ready = There is room for more. { $opener } can start whenever you are ready.
lobby-full = The table is full. { $opener }, press **Start**.
lobby-no-opener = A moderator
lobby-dm = -# Players get their hand by DM. **DMs…** turns that off.
lobby-supplied = supplied by { $who } (unrated)
lobby-started = The game has started, below.
lobby-cancelled = This table was cancelled.
lobby-closed = { $who } sat down to **{ $game }**.
set-up-title = **{ $game }**: options and seats. Each change applies at once.
set-up-invite = Invite someone…
set-up-remove = Remove a player…

## The table

table-awaited = ▶ { $who } { $what }.
table-offered = ✉️ { $who } { $what }.
table-ready = ✅ Ready: { $who }
table-earlier = -# { $count ->
        [one] 1 earlier line is
       *[other] { $count } earlier lines are
    } in the **Log**.
table-seed-hash = -# Chance is sealed. Its seed’s SHA-256: `{ $hash }`
table-seed = -# Chance’s seed: `{ $seed }`
table-won = ### { $who } { $count ->
        [one] wins!
       *[other] share the win!
    }
table-ended = **The game ended early, with no winner.**
notice-resigned = { $name } resigns, and a computer takes the seat.
notice-end-agreed = The players agree to end the game.
notice-ended-by = { $name }, a moderator, ends the game.
notice-deserted = No person is left at the table.

## In private

panel-title = **{ $game }** in { $channel }
panel-goal = **How to win**
panel-you = ▶ **{ $what }**
sheet-hint = -# Tap a term to change it.
confirm-result = If you go on:
log-title = **Log** · page { $page } of { $pages }
rules-topics = Choose a topic
status-line = Table { $table } in { $channel }: { $status ->
        [lobby] gathering players
        [running] in play
        [finished] finished
       *[ended] ended early
    }.
status-players = Players: { $who }
list-title = { $count ->
        [0] No table is open on this server. `/game new` opens one.
       *[other] **Tables on this server**
    }
list-lobby = open to join, { $count } of { $most } seats taken
list-running = waiting for { $who }
list-more = … and { $count } more.
export-ready = The whole game, with its seed. `tablee replay { $file }` plays it again and checks it.
which-table = You sit at several tables. Which one?
which-table-move = That move is legal at several of your tables, so it has not been played. Which one is it for?
resign-ask = A computer will take your seat for the rest of the game. This cannot be undone.
    .button = Resign
resign-done = You have left the game.
end-ask = The game ends, with no winner, once every person still playing has asked. Your request stands until your next move.
    .button = Ask to end the game
end-ask-moderator = As a moderator you end this table at once, with no winner.
    .button = End the table
end-done = The table has ended.
dm-on = You get your hand by DM at the deal, and when your turn comes with a changed hand.
dm-off = You get no DMs. **Play** and `/hand` always show your hand.
dm-closed = ✉️ I could not send you your hand, because your DMs are closed to me. No matter: **Play** always shows it.

## Chat

chat-refused = That move was not played.
chat-confirm = Press **Confirm** to play that move.
    -# Ending a move with “!” skips this step.
chat-role = That is my role, and Discord hides such messages from me. Mention me instead: { $bot }, then your move.
chat-help = Type a move after my name to play it. `/hand` shows your moves, and `/help` explains the rest.
help =
    ### Tablée hosts board games played over days
    `/learn` teaches you a game as you play it against the computer.
    `/game new` opens a lobby. Friends press **Join**, or you add computer players; then press **Start**. You are pinged when it is your turn.

    ### Three ways to move
    - Press the buttons under the board. **Play** opens your hand and all your moves, for your eyes only.
    - Use `/move`, or the game’s own commands.
    - Mention me and type the move, or send it to me by DM.

    `/hand` `/board` `/log` `/rules` answer in private.
    `/game list` `status` `resign` `end` `export` `replay` manage tables. `/leaderboard` and `/stats` keep the score.

    ### Slow games
    `/games` lists your tables, and `/notes` is your pad for one. `/settings` has quiet hours and holidays, which stop your clock. `/privacy` shows or erases your data.
    Your **Orders**, under **Play**, answer for you while you are away. They are secret, but an instant answer can give one away.
    `/game undo` `pause` `resume` `caretaker` `substitute` `move` deal with mistakes and absences.

    ### The games
    .rules = Press one to read its rules.

## Refusals

refusal-no-table = There is no table here. `/game new` opens one, and `/game list` shows the others.
refusal-no-game-of-yours = You have no such game at the moment. `/game new`, in a server, opens one.
refusal-other-game = Another game is played here. Its commands are under `/{ $command }`.
refusal-channel-taken = Someone has just opened a table here. Join it, or run `/game new` again for a thread.
refusal-table-damaged = Table { $table } cannot be loaded, so it is set aside with its data intact. Tell the bot’s operator; `/game end` frees the channel.
refusal-not-seated = You have no seat at this table. You can follow it with **Log** and `/board`, or open your own with `/game new`.
refusal-already-seated = You already have a seat at this table.
refusal-lobby-full = The table is full: this game takes at most { $most } players.
refusal-not-opener = Only { $opener }, who opened this table, or a moderator can do that.
refusal-no-opener = Nobody opened this table, so only a moderator can do that.
refusal-hidden-table = You have no seat at that table, and cannot see its channel from here.
refusal-bad-control = That control is damaged: its id is not one that I make. Nothing was changed.
refusal-bad-setting = That is not one of the choices for this setting. Nothing was changed.
refusal-not-started = No game has started at this table.
refusal-already-started = This game has already started.
refusal-not-finished = That needs a game that is over: until then, the table holds its secrets.
refusal-too-many-invited = A lobby can invite at most { $most } people.
refusal-stale = That control is out of date: the game has moved on since. Nothing was changed.
refusal-secret-in-public = That move is secret, so I have not played it, and others may have seen it. Choose again with the buttons, a slash command or a DM.
refusal-is-a-command = That takes a command: type `/{ $command }`.
refusal-is-a-question = A question plays nothing. Leave out the question mark to play, or type `/hand` to see what you can do.
refusal-not-your-reason = Only the move’s author can press this, and only for a week.
refusal-no-such-thing = I found nothing for “{ $typed }”.{ $nearest_id ->
        [none] {""}
       *[other] {" "}Did you mean “{ $nearest }”?
    }
refusal-servers-only = That only works in a server.
refusal-no-thread-here = No thread can be opened from this kind of channel. Try a text channel.
refusal-missing-permissions = I cannot host a game here without { $permissions }. Someone who manages the channel can grant that.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-create-public-threads = **Create Public Threads**
permission-attach-files = **Attach Files**
permission-embed-links = **Embed Links**
permission-read-message-history = **Read Message History**

## Slash commands

command-game = game
    .about = Open, find and manage tables
command-new = new
    .about = Open a lobby for a new game
command-list = list
    .about = List this server’s lobbies and tables
command-status = status
    .about = Show the players, the options and who is awaited
command-resign = resign
    .about = Leave the game; a computer takes your seat
command-end = end
    .about = End the game early, by agreement or as a moderator
command-export = export
    .about = Download a finished game
command-hand = hand
    .about = Show your hand and your moves, in private
command-board = board
    .about = Show the board, in private
command-log = log
    .about = Read what has happened so far
command-move = move
    .about = Play a move by typing it
command-rules = rules
    .about = Read or search a game’s rules
command-help = help
    .about = How Tablée works
parameter-game = game
    .about = Which game
parameter-thread = thread
    .about = Play in a new thread with this name
parameter-language = language
    .about = The table’s language (the server’s by default)
parameter-text = text
    .about = In words instead of a picture
parameter-move = move
    .about = Your move
parameter-topic = topic
    .about = A word to look for
parameter-name = name
language-en = English
language-fr = Français
