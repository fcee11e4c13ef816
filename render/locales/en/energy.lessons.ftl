lesson-goal = **You run a country.** Your row in the picture is your programme: how much oil, coal, gas and uranium you still need, { $units } units in all. Get them, and grow your cash from { $cash } to { $goal }. The first to have both, with no spare unit and no card left in hand, wins at once.
lesson-roll = **Your turn.** **Roll the dice** moves your pawn along the track, and you may buy or sell the energy that it lands on. The four dials show the prices: { $energy } is cheapest, at { $price }.{ $playable ->
        [0] {""}
       *[other] {" "}You may first **Play** one card: do so if it brings you cash or units that you need.
    }
lesson-cards = **Empty your hand.** You hold { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } and cannot win with any left. You may play one a turn, and only before you roll: start with those that bring cash or units that you need. For instance, **Play “{ $title }”**: { $rule }.
lesson-boom-krach = **Boom-Krach.** “{ $title }” moves one price by { $high } and another by { $low }, each up or down. Use it to make what you need cheap. Or keep it until it can push an energy that you hold past 10: the bank then pays you the excess for each unit.
lesson-bill = **Bills must go too.** “{ $title }” only costs you: { $rule }. You have { $cash } in cash. Play it when you can spare that, but do not leave it to the end: you play only one card a turn.
lesson-trade = **Buy, sell or pass.** You are on { $energy }, at { $price } a unit, with { $cash } in cash. { $advice ->
        [buy] Your programme needs { $room } more: **Buy { $units } { $energy }** costs { $total }, then the price rises by 1. Under 5 is cheap; if it is dear, you can **Pass**.
        [dear] Your programme needs { $room } more, but no price is higher. You can **Pass**, or buy anyway: that pushes it past 10, so the bank pays 1 for each unit held.
        [poor] Your programme needs { $room } more, but you cannot afford one. **Sell** for cash, or **Pass**.
       *[full] Your programme has all it needs of it, so you can **Pass**.
    }
lesson-sell = **Selling.** You hold { $held } { $energy }: **Sell { $units } { $energy }** would bring { $total }, then the price falls by 1. You may sell up to { $most } at a time, even out of your programme, but those must be bought back. Sell when the dial is high.
lesson-reserve = **Too many units.** Your programme has { $room ->
        [0] no room left for
       *[other] room for only { $room } more
    } { $energy }: **Buy { $units } { $energy }** puts { $spare } in your reserve, as spare. You cannot win until they are sold, so buy extra only when the price is low.
lesson-fluctuate = **Fluctuation.** On this space, your dice move the market: one price by { $high }, then another by { $low }, up or down. { $lower ->
        [yes] You need { $energy }: **{ $Energy } −{ $high } → { $after }** makes it cheaper, for everyone.
       *[no] Raise what you hold, or what a rival still needs.
    } Then one die moves you on.
lesson-fluctuate-again = **Another Fluctuation.** With a single die you move just one price, by { $high }, up or down. { $lower ->
        [yes] You need { $energy }: **{ $Energy } −{ $high } → { $after }** makes it cheaper.
       *[no] Raise what you hold, or what a rival still needs.
    } Then the die is rolled again.
lesson-payout = **Past 10, the bank pays.** { $Energy } is at { $price }. Raise it by { $points } and it stops at 10, but each unit earns the { $each } left over: { $total } for your { $held }, and you keep them. Look for **you +{ $total }** on the buttons.
lesson-shared-payout = **Rivals are paid too.** Past 10, the bank pays everyone who holds that energy. Raising { $energy } by { $points } would give { $rival } { $theirs } and you { $mine ->
        [0] nothing
       *[other] only { $mine }
    }. The buttons give both sums: prefer one that pays you more than them.
lesson-double = **A double draws a card.** You drew “{ $title }”, so you now hold { $cards }. It must be played before you can win, at the start of a later turn. A double gives no extra roll.
lesson-money = **Where cash comes from.** You have { $cash }, and there is no salary. When dice or a card push a price past 10, each unit held earns the excess. You hold { $held } { $energy }, priced at { $price }: the higher that dial, the better for you.
lesson-finish = **What is left to do.** Four figures must reach 0 together. Units missing: { $missing }. Spare units: { $spare }. Cards in hand: { $cards }. Cash short of 100: { $short }. A payout can finish the job even on someone else’s turn.
lesson-threat = **Watch your rival.** { $rival } has { $filled } units of 15 in the programme and { $cash } in cash. When you move prices, avoid paying out on what they hold, and make dear what they still need.
