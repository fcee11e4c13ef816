button-play = Play
button-look-up = Look up…
button-log = Log
button-rules = Rules
button-export = Export
table-awaited = ▶ { $who } { $what }.
table-offered = ✉️ { $who } { $what }.
table-ready = ✅ Ready: { $who }
table-earlier = -# { $count ->
        [one] 1 earlier line is
       *[other] { $count } earlier lines are
    } in the **Log**.
table-seed-hash = -# Seed’s SHA-256: { $hash }
notice-deserted = No person is left at the table.
notice-abandoned = Nobody has come back to this game, so it ends.
table-idle = -# 💤 If nobody moves, the table pauses { $at }.
    .lesson = -# 💤 If you do not move, this lesson ends { $at }. `/learn` starts another at any time.
table-paused-ends = If it stays paused, the game ends { $at }.
table-deadline = deadline: { $at }
notice-missed = ⏰ Time ran out for { $seat }, so the turn is finished with harmless moves.
notice-restored = ⚠️ The bot’s data has been restored from a backup, so any later moves are lost. The game goes on from here with new dice, and what was still to be drawn is shuffled.
    -# The new seed’s SHA-256: `{ $hash }`
notice-ended-before-restore = This game had ended since the backup, and its seed is public, so it does not go on.
notice-removed-from-server = ⏸️ I can no longer write in { $channel }: its server has removed me. Your table waits, whole, for { $days } days, and goes on if I am invited back.
notice-illegible = _(This line of the log is damaged.)_
# What a phone shows. In a DM, $who is "none".
table-call = {""}
    .turn = { $who ->
        [none] Your
       *[other] { $who }, your
    } turn in { $game }: { $what }
    .late = { $who ->
        [none] Time
       *[other] { $who }, time
    } is running out in { $game }: { $what }
    .idle = { $who ->
        [none] It
       *[other] { $who }, it
    } is still your turn in { $game }: { $what }
    .offer = { $who ->
        [none] An
       *[other] { $who }, an
    } offer in { $game }: { $what }
table-news = { $who ->
        [none] News
       *[other] { $who }, news
    } from your game of { $game }:
table-over = { $who ->
        [none] Your
       *[other] { $who }, your
    } game of { $game } is over.
alert-place = -# In { $channel }
alert-deadline = Deadline: { $at }
table-refused = { $who }, I cannot show the table in { $channel }, so it is stopped.
    .then = -# `/server check` there says what else is wrong. Then press **Resume**, or use `/game move` in another channel. `/game list` shows any other table that has paused.
