button-join = Join
button-leave = Leave
button-computer = Add a computer
button-start = Start
button-set-up = Options and seats…
button-cancel-table = Cancel the table
opened = Your lobby is open in { $channel }.
opened-beside = This channel has a table already, so your lobby is in { $channel }.
lobby-seats = **Players: { $count }** ({ $least } to { $most })
lobby-invited = Invited: { $who }
lobby-short = Press **Join** to take a seat. { $opener } can add computer players.
lobby-ready = There is room for more. { $opener } can start whenever you are ready.
lobby-sooner = { $opener } can start it sooner.
lobby-starts-itself = The game **starts by itself** as soon as { $count ->
        [one] one more person joins
       *[other] { $count } more people join
    }.
lobby-waits = This rematch keeps a seat for everyone invited, and **starts by itself** once they have all joined{ $more ->
        [0] {""}
        [one] , with one more person
       *[other] , with { $more } more people
    }.
lobby-starts-at = With those who are here, it starts { $at } at the latest.
lobby-starts-if = It also starts { $at } if it has { $least } or more players by then. If not, it closes.
lobby-too-few = Too few players came, so this table has closed.
lobby-invited-only = 🔒 Only invited people can join.
lobby-closing = ⏰ This lobby closes { $at }. Until then, any of its players can press **Start**.
    .short = ⏰ This lobby closes { $at }. Once it has enough players, any of them can press **Start**.
lobby-absent = { $who } { $count ->
        [one] has
       *[other] have
    } not joined the rematch yet. Once it starts, nobody else can join. To wait, there is nothing to press.
    .start = Start without them
set-up-size = Starts by itself with { $count ->
        [one] 1 player
       *[other] { $count } players
    }
    .manual = Starts only with the Start button
set-up-guests = Who can join: anyone
    .invited = Who can join: invited people
set-up-playing = I play: yes
    .no = I play: no, I only organise
parameter-size = size
    .about = Start by itself with this many players (a full table by default)
parameter-invited_only = invited_only
    .about = Only the people whom you invite can join
parameter-playing = playing
    .about = False to organise the table without taking a seat
refusal-invited-only = This table is for invited people only. Ask whoever opened it, or open another with `/game new`.
refusal-seats-kept = This is a rematch, and its free seats are kept for those who played the last game.
refusal-bad-size = This game takes { $least } to { $most } players.
refusal-too-many-lobbies = You are organising { $most } lobbies here, which is the most. One must start or close first.
refusal-nobody-seated = At least one person must take a seat before the game starts.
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
refusal-channel-taken = Someone has just opened a table here. Join it, or run `/game new` again for a thread.
refusal-already-seated = You already have a seat at this table.
refusal-lobby-full = The table is full: this game takes at most { $most } players.
refusal-not-opener = Only { $opener }, who opened this table, or a moderator can do that.
refusal-no-opener = Nobody opened this table, so only a moderator can do that.
refusal-already-started = This game has already started.
refusal-too-many-invited = A lobby can invite at most { $most } people.
refusal-no-thread-here = No thread can be opened from this kind of channel. Try a text channel.
command-game = game
    .about = Open, find and manage tables
command-new = new
    .about = Open a lobby for a new game
parameter-game = game
    .about = Which game
parameter-thread = thread
    .about = Play in a new thread with this name
parameter-language = language
    .about = The table’s language (the server’s by default)
language-en = English
language-fr = Français
pace-live = Live: 10 minutes a turn
pace-daily = Daily: 24 hours a turn
pace-relaxed = Relaxed: 3 days a turn
pace-none = No clock
lobby-expired = This lobby did not start within a week, and has closed.
refusal-not-in-this-channel = On this server, games are played in { $channels }.
parameter-pace = pace
    .about = How long a turn may take (24 hours by default)
refusal-server-full = This server has { $most } open tables, which is the most. One must end first.
refusal-too-many-tables = You sit at { $most } tables, which is the most. `/games` lists them: finish or leave one first.
lobby-call = {""}
    .invited = { $who }, { $opener } invites you to a game of { $game }.
    .full = { $who }, your table of { $game } is full: press **Start**.
    .startable = { $who }, your lobby of { $game } closes soon: press **Start** to play.
    .closing = { $who }, your lobby of { $game } closes soon, unless it finds more players.
    .seated = { $who }, you have a seat at a table of { $game }.
    .role = { $who }, a table of { $game } is open: press **Join**.
notice-lobby-refused = Your lobby in { $channel } is closed, because I can no longer write there. Open another with `/game new`.
