rules-topics = Choose a topic
help =
    ### Tablée hosts board games played over days
    `/learn` teaches you a game as you play it against the computer.
    `/game find` finds you people to play with, and starts the game.
    `/daily` is today’s two-minute challenge, the same for everyone on the server.
    `/game new` opens a lobby. Friends press **Join**, or you add computer players. It starts by itself when full, or press **Start**. You are pinged when it is your turn.

    ### Three ways to move
    - Press the buttons under the board. **Play** opens your hand and all your moves, for your eyes only.
    - Use `/move`, or the game’s own commands.
    - Mention me and type the move, or send it to me by DM.

    `/hand` `/board` `/log` `/rules` answer in private.
    `/game list` `status` `follow` `resign` `end` `export` `replay` manage tables. `/leaderboard` and `/stats` keep the score.

    ### Slow games
    `/games` lists your tables, and `/notes` is your pad for one. `/settings` has quiet hours and holidays, which stop your clock. `/privacy` shows or erases your data.
    Your **Orders**, under **Play**, answer for you while you are away. They are secret, but an instant answer can give one away.
    `/game undo` `pause` `resume` `caretaker` `substitute` `move` deal with mistakes and absences.
    Organisers: `/server hub` makes a channel the place where people find games.
    `/season new` opens a league that runs itself, and `/season standings` shows how it stands.

    ### The games
    .rules = Press one to read its rules.
command-rules = rules
    .about = Read or search a game’s rules
command-help = help
    .about = How Tablée works
parameter-topic = topic
    .about = A word to look for
parameter-name = name
    .about = What to call it
