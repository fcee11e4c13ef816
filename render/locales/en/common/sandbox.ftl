sandbox-welcome =
    ### Welcome to the Tablée sandbox
    This is the real bot, in a stand-in for Discord on your own machine.
    - **New here?** Type `/learn` below and pick a game. Sail Race is the quickest.
    - **A table of your own:** type `/game new`. Press **Add a computer**, or change **Viewing as** at the top and press **Join**. Then press **Start**.
    - **No need to wait:** **+1 hour** and **+1 day** bring reminders and deadlines.
    -# `/help` lists the commands. You can also type moves: `@Tablée roll`. { $manager } manages the server.
sandbox-title = Tablée sandbox
sandbox-viewer = Viewing as
sandbox-manager = { $name } · manager
sandbox-channels = Channels
sandbox-dms = DMs
sandbox-unread = new messages
sandbox-hour = +1 hour
sandbox-day = +1 day
sandbox-stopped = The sandbox has stopped. Start it again, and open the address that it prints.
sandbox-gone = That is no longer on offer: the message has just changed.
sandbox-failed = That did not work. The terminal may say why.
