## Faults and limits

not-saved = ⚠️ I cannot save anything just now, so that was not done. Nothing earlier is lost. Try again in a few minutes; if it lasts, give the bot’s operator this reference: `{ $reference }`.
notice-illegible = _(This line of the log is damaged.)_
refusal-too-fast = That is faster than I can serve one person, so it was not done. Wait a moment and try again.
refusal-restarting = I am restarting, so that was not done. Try again in a minute: no clock runs meanwhile.
refusal-server-full = This server has { $most } open tables, which is the most. One must end first.
refusal-too-many-tables = You sit at { $most } tables, which is the most. `/games` lists them: finish or leave one first.

## Privacy

erased-name = Former player
privacy =
    ### What Tablée stores about you
    - Your Discord id, your language and your `/settings`
    - Your name, moves and standing orders, at tables: **{ $tables }**
    - Results, for ratings and `/stats`: **{ $results }**
    - Notes and texts that you wrote: **{ $writings }**
    .kept = -# Other chat is not stored. A server’s games are erased { $days } days after it removes the bot.
    .export = Download my data
    .erase = Erase my data…
erase-ask = **This cannot be undone.** You leave all your tables, where a computer takes your seat. Your settings, notes, texts and ratings are erased. Other people’s games stay whole, with “Former player” in your place.
    -# Messages already posted stay in Discord, and a server that has barred you keeps your id.
    .button = Erase everything
erase-done = Your data is erased. If you use Tablée again, you start afresh.
    .later = -# A last copy in a temporary file goes at the next daily clean-up.
command-privacy = privacy
    .about = See, download or erase what is stored about you
