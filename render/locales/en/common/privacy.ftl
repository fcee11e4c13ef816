erased-name = Former player
privacy =
    ### What Tablée stores about you
    - Your Discord id, your language and your `/settings`
    - Your name, moves, standing orders and plans, at tables: **{ $tables }**
    - Results, for ratings and `/stats`: **{ $results }**
    - Notes and texts that you wrote: **{ $writings }**
    - Seasons that you signed up for, with your name, division and places: **{ $seasons }**
    - Tables that you follow: **{ $followed }**
    - Searches for a game, each with your name and choices, for a week: **{ $searches }**
    - Your last search choices, a count of the games that you abandoned, and your avoid list, which nobody else is ever shown
    .kept = -# Other chat is not stored. A server’s games are erased { $days } days after it removes the bot.
    .export = Download my data
    .erase = Erase my data…
erase-ask = **This cannot be undone.** You leave all your seasons and tables, where a computer takes your seat. Your settings, notes, texts, rehearsals, ratings, daily challenges, searches, avoid list and follows are erased. Other people’s games and standings stay whole, with “Former player” in your place.
    -# Messages already posted stay in Discord, and your id stays with a server that has barred you, and on anyone else’s avoid list.
    .button = Erase everything
erase-done = Your data is erased. If you use Tablée again, you start afresh.
    .later = -# Any last trace of it on the disk goes within eight days.
command-privacy = privacy
    .about = See, download or erase what is stored about you
