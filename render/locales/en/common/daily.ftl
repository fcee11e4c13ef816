## A game with a daily challenge rewords these.

daily-title = Daily challenge
daily-score = error { $error }, { $steps } { $steps ->
        [one] move
       *[other] moves
    }
daily-count = -# { $count } played, { $finished } finished. The least error wins, then the fewest moves.
daily-best = The solver took { $steps } moves.
daily-mistakes = **What cost you most**
    .none = **No move lost anything.** The solver could have done no better.
daily-alt = Everyone’s attempts.
    .review = Your attempt beside the solver’s.

## The same for every game

daily-terms = -# One attempt, with no undo, and the same luck for everyone. You can leave and come back. The day closes { $closes }.
    .later = -# You can leave, and come back with `/daily`. The day closes { $closes }.
daily-finished = 🏁 **Finished: { $score }.** The ranking and your review come when the day closes, { $closes }.
daily-over = **Your attempt has reached its limit**, so it is not ranked. Your review comes when the day closes, { $closes }.
daily-erased = You had today’s attempt before you erased your data. The next challenge opens { $closes }.
daily-too-late = That day has closed, so this tap was not played. An unfinished attempt is not ranked, but it keeps your streak, and its review is under **Last results**.
daily-no-results = That day has no results to show.
daily-streak = 🔥 Your streak: { $days } days.
daily-streaks = 🔥 Streaks: { $streaks }
    .one = { $who }, { $days } days
daily-restored = -# The bot was restored from a backup, which ended this day. Some attempts may be missing, and no streak is broken.
daily-review = **Place { $place } of { $count }**: { $score }.
    .unfinished = **Not finished**, so not ranked. Until then: { $score }.
    .absent = You have no attempt on that day.
daily-month = ### Daily challenge · { $month }
    .line = **{ $points }** { $points ->
        [one] point
       *[other] points
    } · { $days } { $days ->
        [one] day
       *[other] days
    }, { $wins } won · mean error { $error }
    .points = -# A day’s first places score { $points }, and everyone else who finishes { $rest }. The least mean error breaks a tie. A day counts once it has closed.
    .empty = Nobody is in the month’s table yet. A day counts once it has closed.
daily-button = Daily challenge
    .today = Today’s challenge
    .results = Last results
    .ranking = Ranking
    .review = My review
    .earlier = Earlier day
    .month = The month
daily-turn = The daily challenge turns at **{ $hour }:00**, { $zone } time. The present day ends on { $closes }, your time.
    .hub = -# Its results go to { $hub }. A day that someone has begun keeps its end.
    .no-hub = -# With no hub, its results are only under `/daily`. A day that someone has begun keeps its end.
daily-privacy = - Attempts at the daily challenge, each with your name: **{ $count }**. The download has their moves once their day has closed.
refusal-barred-from-daily = This server’s managers have barred you from its games, and so from the daily challenge.
refusal-no-such-choice = That control is damaged: the daily challenge has no such move. Open it again with `/daily`.
command-daily = daily
    .about = Today’s two-minute challenge, the same for everyone on the server
command-server-daily = daily
    .about = See or set when the daily challenge turns
    .zone = The server’s time zone: a city, a country, an abbreviation or an offset
parameter-hour = hour
    .about = The hour at which the day turns, from 0 to 23
