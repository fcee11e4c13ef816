our-fault = ⚠️ Something went wrong on our side. The table goes on: `/hand` shows where it stands. If it happens again, give the bot’s operator this reference: `{ $reference }`.
button-clear = remove
button-back = Back
button-more = More moves…
button-previous = Previous
button-next = Next
button-earlier = Earlier
button-later = Later
button-confirm = Yes, go on
which-table = You sit at several tables. Which one?
refusal-no-table = There is no table here. `/game new` opens one, and `/game list` shows the others.
refusal-no-game-of-yours = You have no such game at the moment. `/game new`, in a server, opens one.
refusal-other-game = Another game is played here. Its commands are under `/{ $command }`.
refusal-table-damaged = Table { $table } cannot be loaded, so it is set aside with its data intact. Tell the bot’s operator; `/game end` frees the channel.
refusal-log-damaged = The log of table { $table } is damaged, so only its last position can be shown. Tell the bot’s operator.
refusal-not-seated = You have no seat at this table. You can watch it with **Log** and `/board`, or open your own with `/game new`.
refusal-hidden-table = You have no seat at that table, and cannot see its channel from here.
refusal-bad-control = That control is damaged: its id is not one that I make. Nothing was changed.
refusal-not-started = No game has started at this table.
refusal-not-finished = That needs a game that is over: until then, the table holds its secrets.
refusal-stale = That control is out of date: the game has moved on since. Nothing was changed.
refusal-no-such-thing = I found nothing for “{ $typed }”.{ $nearest_id ->
        [none] {""}
       *[other] {" "}Did you mean “{ $nearest }”?
    }
refusal-servers-only = That only works in a server.
refusal-barred = This server’s managers have barred you from opening and joining tables.
not-saved = ⚠️ I cannot save anything just now, so that was not done. Nothing earlier is lost. Try again in a few minutes; if it lasts, give the bot’s operator this reference: `{ $reference }`.
refusal-too-fast = That is faster than I can serve one person, so it was not done. Wait a moment and try again.
refusal-restarting = I am restarting, so that was not done. Try again in a minute: no clock runs meanwhile.
file-refused = ⚠️ Discord refused the file. Try again later, or in a DM with me.
