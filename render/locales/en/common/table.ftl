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
table-seed-hash = -# Chance is sealed. Its seed’s SHA-256: `{ $hash }`
notice-deserted = No person is left at the table.
table-deadline = deadline: { $at }
notice-missed = ⏰ Time ran out for { $seat }, so the turn is finished with harmless moves.
notice-restored = ⚠️ The bot’s data has been restored from a backup, so any later moves are lost. The game goes on from here with new dice, and what was still to be drawn is shuffled.
    -# The new seed’s SHA-256: `{ $hash }`
notice-ended-before-restore = This game had ended since the backup, and its seed is public, so it does not go on.
notice-removed-from-server = ⏸️ I can no longer write in { $channel }: its server has removed me. Your table waits, whole, for { $days } days, and goes on if I am invited back.
notice-illegible = _(This line of the log is damaged.)_
