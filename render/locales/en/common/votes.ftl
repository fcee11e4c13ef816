notice-end-agreed = The players agree to end the game.
notice-ended-by = { $name }, a moderator, ends the game.
end-ask = The game ends, with no winner, once every person still playing has asked. Your request stands until your next move.
    .button = Ask to end the game
end-ask-at-once = You end this table at once, with no vote and no winner.
    .button = End the table
end-done = The table has ended.
command-end = end
    .about = End the game early, by agreement or as a moderator
pause-reason-voted = The table is paused.
pause-reason-idle = Nobody has played for a while, so the table pauses.
pause-reason-unreachable = I can no longer post in the table’s channel, so the table pauses.
pause-reason-removed = I am no longer on this table’s server. It waits, whole, until I am invited back.
pause-reason-restored = This table comes from a backup. It goes on once I have read its channel, to check that it had not ended.
notice-table-paused = ⏸️ { $why }
notice-resumed = The game resumes.
table-paused = ⏸️ **Paused, with the clocks stopped.** { $why ->
        [voted] A majority or a moderator can resume it.
        [removed] It goes on when I am invited back to the server.
        [restored] It comes from a backup, and goes on once I have read its channel.
        [idle] Any player can resume it.
       *[unreachable] Discord refuses my messages in its channel. Resume it once that is mended, or use `/game move` in another channel.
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
notice-took-back = ↩️ { $seat } takes back { $moves ->
        [one] 1 move
       *[other] a move and all since, { $moves } in all
    }. Chance will fall the same way.
button-undo = Undo
refusal-on-hold = { $why }
refusal-paused = This table is paused. `/game resume` asks to go on.
refusal-not-paused = This table is not paused.
refusal-nothing-to-undo = You have no move to take back.
refusal-not-your-vote = This request does not need your agreement.
command-undo = undo
    .about = Take back your last move
command-pause = pause
    .about = Ask to pause the game and its clocks
command-resume = resume
    .about = Ask to go on with a paused game
