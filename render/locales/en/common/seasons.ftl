command-season = season
    .about = Leagues that run themselves
command-season-new = new
    .about = Open sign-up for a season (moderators)
command-season-standings = standings
    .about = Show a season’s standings
command-season-extend = extend
    .about = Move a season’s dates: by a week, unless you say (moderators)
command-season-cancel = cancel
    .about = Stop a season and all its games (moderators)
command-season-remove = remove
    .about = Put a player out of a season (moderators)
command-season-void = void
    .about = Make this thread’s game count for nobody (moderators)
parameter-season = season
    .about = Which season, if there are several
parameter-sign_up_ends = sign_up_ends
    .about = Such as “friday”, “15 March” or “3 days” (a week by default)
parameter-last_day = last_day
    .about = Such as “30 June” or “8 weeks” (by default, time enough for the game)
parameter-tables = tables
    .about = Tables of three or four (four by default)
parameter-member = member
    .about = Whom to put out
season-tables-3 = Tables of three
season-tables-4 = Tables of four
season-examples =
    .sign-up = 3 days, 1 week, 2 weeks, friday
    .last-day = 2 weeks, 4 weeks, 8 weeks, 3 months
# Lists of spellings.
typed-date =
    .filler = on the of next by until
    .in = in
    .at = at
    .now = now
    .one = a an one
    .today = today tonight
    .tomorrow = tomorrow
    .minutes = min mins minute minutes
    .hours = h hr hrs hour hours
    .days = d day days
    .weeks = w wk wks week weeks
    .months = month months

season-name = Season 1
season-division = Division { $number }
stage-sign-up = open for sign-up
stage-running = under way
stage-finished = over
stage-cancelled = cancelled
stage-too-few = called off
season-game = **{ $game }** · tables of { $size } · { $pace }
season-more = { $count } more
season-last-day = Last day: { $at }.
season-status =
    .sign-up = Sign-up closes { $at }. { $count ->
        [0] Nobody has signed up yet.
       *[other] Signed up: **{ $count }**.
    }
    .running = Games over: **{ $over }** of { $games }. Last day: { $at }.
    .finished = { $count ->
        [0] The season is over. Nobody scored in the top division, so there is no champion.
        [one] 👑 { $who } is the champion.
       *[other] 👑 { $who } share the title.
    }
    .cancelled = This season was cancelled.
    .too-few = This season was called off: it takes at least { $least } players.
season-rules =
    - You play **{ $size } games at once** in a division of about seven, once from each place in the opening order. There are no hints.
    - Places score { $points } points, and ties share them. The tie-break is your average share of the winner’s score.
    - A game scores nothing if you resign, or if a computer or a substitute has your seat at its end.
    - On the last day, a game still running is ranked as it stands. Pauses and holidays move its last day on.
    - The winner of division 1 is the champion. Between divisions, { $movers } go up and { $movers } go down.
season-button =
    .join = Sign up
    .leave = Withdraw
    .standings = Standings
    .card = About this season
    .csv = Download CSV
    .next = Next season
season-done = Done, and announced.
    .join = ✅ **You are signed up.** You will be pinged when your games start.
    .leave = **You are not signed up.**
season-opened = ✅ Sign-up for { $season } is open in { $channel } until { $closes }. Its last day is { $at }. The rest runs by itself.
    .options = You can change the game’s options here until sign-up closes.
season-fit = -# A game takes about { $usual } at this pace, and has { $given }.
    .short = ⚠️ **The games may not fit.** One takes about { $usual } at this pace, and has only { $given }. Those still running on the last day are ranked as they stand. `/season extend` gives them more time.
season-ask =
    .cancel = Cancel { $season }? All its games stop, and it has no champion. This cannot be undone.
    .remove = Put { $who } out of { $season }? A computer takes their seats, and they cannot win it or sign up again. This cannot be undone.
    .void = Void this game of { $season }? It stops, and gives nobody any points. Unless it is dealt again, its players have one game fewer than their rivals.
season-sure =
    .cancel = Cancel the season
    .remove = Put them out
    .void = Void it
    .replay = Void it and deal again
season-news =
    .started = 🏁 { $season } begins, with { $players } players in { $divisions ->
        [one] one division
       *[other] { $divisions } divisions
    }. Each game gets a thread here, and pings its players. Last day: { $at }.
    .too-few = { $count ->
        [0] { $season } is called off: it takes at least { $least } players, and had none.
       *[other] { $who }, { $season } is called off: it takes at least { $least } players, and had only { $count }.
    } A moderator can open sign-up again with **Next season**.
    .extended = 📅 A moderator has extended { $season }. Its last day is now { $at }.
    .rescheduled = 📅 A moderator has changed the dates of { $season }. Sign-up closes { $closes }, and its last day is { $at }.
    .cancelled = A moderator has cancelled { $season }. Its games stop.
    .removed = { $who } has been put out of { $season } by a moderator.
    .voided = A moderator has voided the game in { $place }, which no longer counts for { $season }.{ $replay ->
        [yes] {" "}It is dealt again in a new thread.
       *[no] {""}
    }
    .finished = { $count ->
        [0] { $season } is over. Nobody scored in the top division, so there is no champion.
        [one] { $who } is the champion of { $season }! 👑
       *[other] { $who } share the title of { $season }! 👑
    }
season-table = -# 🏆 { $season }, division { $division }. Last day: { $at }
    .near = 🏆 { $season }, division { $division }. **If it is not over, this game is ranked as it stands** { $at }.
season-ranked = ### The game is ranked as it stood.
season-points = 🏆 Points for { $season }: { $points }
stats-champion = 👑 Champion of { $season } ({ $game })
notice-last-day-near = ⏰ One week is left to finish this game.
notice-ranked-as-it-stands = The last day has come.
notice-voided = A moderator has voided this game.
notice-season-cancelled = A moderator has cancelled the season.
notice-removed-from-season = A moderator has put { $name } out of the season, and a computer takes the seat.

refusal-no-season = There is no such season here. A moderator can open one with `/season new`.
refusal-which-season = Several seasons are going on. Choose one with the `season` option.
refusal-wrong-stage = That cannot be done now: this season is { $stage }.
refusal-moderators-only = That is for moderators: it takes Manage Threads in the season’s channel, Manage Server, or the moderator role.
refusal-not-for-seasons = A season needs a clock and tables of three or four, and takes no uploaded file.
refusal-season-needs-threads = A season needs a text channel where I may open threads. Run this in one, or choose one with `/server hub`.
refusal-too-many-seasons = A server can run { $most } seasons at once. Wait for one to end, or use `/season cancel`.
refusal-bad-sign-up-end = Sign-up must end in the future, and within { $days } days.
refusal-bad-last-day = The last day must come after sign-up ends, by at least an hour and at most { $days } days.
refusal-not-later = That date must be later than { $than }.
refusal-already-followed = The next season has been opened already: { $name }.
refusal-not-in-season = They are not in this season.
refusal-removed-from-season = A moderator has put you out of this season.
refusal-season-full = This season is full, with { $most } players.
refusal-not-season-game = There is no season’s game here. Run this in the game’s thread.
refusal-already-void = That game is void already.
refusal-same-division = A substitute must come from outside this game’s division.
refusal-played-to-the-end = A season’s game goes on to its end, or to its last day. A player can leave it with `/game resign`, and a moderator can stop it with `/season void`.
refusal-not-a-date = I cannot read “{ $typed }” as a date. Try “friday”, “15 March”, “15 March 8pm” or “2 weeks”.
refusal-which-date = “{ $typed }” could be two different dates. Write the month in full, as in “3 April”.
refusal-which-hour = “{ $typed }” could be a wait or a time of day. Write “in { $typed }” or “at { $typed }”.
