command-find = find
    .about = Find people to play with: the bot makes the table and starts it
find-title = ### Find a game
    .about = Choose one game or several. I seat you with others who want the same, open a thread and ping you when it starts.
    .games = Games that you would play…
find-waiting = { $count } waiting
find-button = {""}
    .start = Search
    .update = Search for these instead
    .stop = Stop searching
    .avoid = Avoid someone…
    .yes = Keep searching
    .smaller = A table of two is fine
    .computers = Play with computers
find-state = {""}
    .waiting = 🔎 **Searching** for { $games }. I ping you when it starts.
    .seated = { $channel ->
        [none] ✅ **You have a table.** Its thread is opening, and I ping you there.
       *[other] ✅ **You have a seat** in { $channel }. If that game does not start, your search goes on.
    }
    .holiday = 💤 Your search for { $games } sleeps until your holiday is over.
    .unconfirmed = 💤 Your search for { $games } sleeps until you say that you still want it.
    .busy = 💤 Your search for { $games } waits until you have { $most ->
        [one] no game on the go
       *[other] fewer than { $most } games on the go
    }.
find-others = { $count ->
        [0] Nobody else is waiting for that yet.
        [one] 1 other person is waiting.
       *[other] { $count } other people are waiting.
    }
find-until = The search ends { $at }.
find-settling = {""}
    .smaller = -# You will also take a table of two.
    .computers = -# You will also play with computers.
find-limited = ⚠️ You have left { $count } more games than you have finished since, so I match you to { $most ->
        [one] one game
       *[other] { $most } games
    } at a time. Each game that you finish with other people earns one back.
find-started = ✅ **Your game is starting.** I ping you in its thread, and `/games` lists it.
find-stopped = Your search is over. `/game find` starts another.
find-avoid = **Your avoid list.** A search never seats you with these people, on any server. Nobody else can see it, and they are not told.
# In a DM, $who is "none".
find-news = {""}
    .still-wanted = { $who ->
        [none] Do
       *[other] { $who }, do
    } you still want to play { $games } on { $server }? Your search sleeps until you answer.
    .settle = { $who ->
        [none] There
       *[other] { $who }, there
    } is no full table yet for { $games } on { $server }. Would you play with two, or with computers? If not, I keep looking.
    .expired = { $who ->
        [none] Your
       *[other] { $who }, your
    } search for a game on { $server } has ended after a week. `/game find` there starts another.
notice-no-show = ⏰ { $name } never came, so this game does not count. It is dealt again without them, with someone from the queue if there is anyone.
refusal-no-game-chosen = Choose at least one game first.
refusal-no-search = You are not searching for a game there any more. `/games` lists your tables, and `/game find` starts a search.
refusal-no-place-for-tables = A search needs a channel where I can open a thread that you can see: the server’s hub, or else the text channel that you search from.
refusal-too-many-avoided = An avoid list holds at most { $most } people.
thread-refused = { $who }, I could not open a thread under { $channel } for people who are waiting to play.
    .then = -# I try again within six hours. `/server check` there says what else is wrong.
