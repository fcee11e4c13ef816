result-line = 🏆 { $who } { $count ->
        [one] wins
       *[other] share the win at
    } { $game }, ahead of { $others }.
    .level = 🏁 { $who } { $count ->
        [one] has finished a game of
       *[other] share the win at
    } { $game }.
    .ended = A game of { $game } ended early, with no winner.
hub-title = ## Board games, a few minutes a day
    .about = Choose a game, and you are pinged when it is your turn. New to them? **Learn** teaches you as you play.
hub-button = {""}
    .find = Find a game
    .new = New table
    .learn = Learn
    .join = { $number }. Join { $game }
    .seat = { $number }. Take over in { $game }
    .take = Take the seat
hub-lobbies = ### Open lobbies
    .none = -# No lobby is open. **Find a game** seats you with the next people who want to play.
hub-lobby-seats = { $count } of { $size } players
hub-seats = ### Open seats in running games
hub-more = -# … and { $count } more, in `/game list`.
hub-place = in place { $place } of { $count }
    .level = tied for place { $place } of { $count }
hub-seat-open = 🪑 A seat is open in { $game }: { $progress }
hub-which = {""}
    .new = **A table of which game?**
    .learn = **Which game shall I teach you?**
hub-game = - **{ $game }** ({ $least } to { $most } players): { $about }.
hub-set = { $channel } is now the hub. I keep one message there with the open tables, open games in threads under it, and announce their results.
    .off = The hub is turned off, and its message is removed. Its games go on.
    .none = This server has no hub.
hub-refused = { $who }, I cannot show the hub’s message in { $channel }.
    .then = -# `/server check` there says what else is wrong. Then `/server hub` brings the message back, there or in another channel.
refusal-hub-needs-text-channel = A hub must be a text channel, since its games open in threads under it. Run this in one, or name one with `channel:`.
command-server-hub = hub
    .about = Make a channel the place where people find games
parameter-channel = channel
    .about = The hub’s text channel (this one by default)
parameter-off = off
    .about = Turn the hub off
