log-title = **Log** · page { $page } of { $pages }
status-line = Table { $table } in { $channel }: { $status ->
        [lobby] gathering players
        [running] in play
        [finished] finished
       *[ended] ended early
    }.
status-players = Players: { $who }
export-ready = The whole game, with its seed. `tablee replay { $file }` plays it again and checks it.
command-status = status
    .about = Show the players, the options and who is awaited
command-export = export
    .about = Download a finished game
command-board = board
    .about = Show the full board, in private
command-log = log
    .about = Read what has happened so far
parameter-text = text
    .about = In words instead of a picture
