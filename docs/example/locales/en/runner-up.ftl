game-title = Runner-up
    .about = Five tricks, in which it pays to come second
    .credit = Made up for Tablée’s manual.
    .goal =
        You hold five cards out of 1 to 24. Play one to each trick.
        The second highest card takes the trick, and scores the highest.
        After five tricks, the most points win.
move-play = play
    .about = Play a card to the trick
    .label = Play { $card }
field-card = card
    .about = Which card?
ask-to-play = to play a card
    .you = Play a card.
event-played = { $seat } plays { $card }.
event-took = { $seat } takes the trick: +{ $points }.
    .effect = +{ $points }
refusal-not-held = You do not hold the { $card }.
ending-last-trick = The last trick has been played.
picture-trick = Trick { $trick } of { $tricks }
picture-your-cards = Your cards
text-hand = You hold { $cards }.
text-points = { $points } points
chart-title = Points
lesson-goal = **Come second.** Play just under the highest card of the trick, and you score that card.
topic-deal = The deal
    .text = Each player gets five cards out of 1 to 24. The rest stay hidden. The first seat leads.
topic-tricks = Tricks
    .text = Everyone plays a card in turn. The second highest scores the highest, and leads the next trick.
topic-end = The end
    .text = After five tricks, the most points win. A tie is a shared win.
