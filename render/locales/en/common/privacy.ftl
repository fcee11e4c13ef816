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
