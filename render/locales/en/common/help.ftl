rules-topics = Choose a topic
help =
    ### Board games played over days
    `/learn` teaches you a game as you play it.
    `/game find` finds you people to play with.
    `/game new` opens a table for friends or computers.
    `/daily` is today’s two-minute challenge.

    You are pinged when it is your turn. Press a button under the picture, or **Play** for your hand and all your moves.
    .rules = Press a game to read its rules.
    .more = All commands
    .commands =
        ### Three ways to move
        - Press the buttons under the picture, or in **Play**.
        - Use `/move`, or the game’s own commands.
        - Mention me and type the move, or send it to me by DM.

        `/hand` `/board` `/log` `/rules` answer in private.
        `/game list` `status` `follow` `resign` `end` `export` `replay` manage tables. `/leaderboard` and `/stats` keep the score.
        ### Slow games
        `/games` lists your tables, and `/notes` is your pad for one. `/settings` has quiet hours and holidays, which stop your clock. `/privacy` shows or erases your data.
        Your **Orders**, under **Play**, answer for you while you are away. They are secret, but an instant answer can give one away.
        `/game undo` `pause` `resume` `caretaker` `substitute` `move` deal with mistakes and absences.
        ### Organisers
        `/server hub` makes a channel the place where people find games.
        `/season new` opens a league that runs itself, and `/season standings` shows how it stands.
command-rules = rules
    .about = Read or search a game’s rules
command-help = help
    .about = How Tablée works
parameter-topic = topic
    .about = A word to look for
parameter-name = name
    .about = What to call it
