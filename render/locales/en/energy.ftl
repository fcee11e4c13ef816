game-title = Le Jeu de l’Énergie
    .about = Fill your energy programme and grow rich on a market that everyone moves
    .credit = Designer unknown. The track, the programmes and most of the cards are ours.
    .goal =
        Fill your programme: 15 units of oil, coal, gas and uranium, with none to spare.
        Play every card in your hand, one a turn, before you roll.
        Hold 100 in cash: push a price past 10, and every unit of it pays out.
game-fillers = price prices
# Names of fields, as the rules declare them.
game-counts = units
game-ordinals = card

energy-oil = oil
    .of = oil
    .the = oil
    .aliases = petrol, petroleum
energy-coal = coal
    .of = coal
    .the = coal
energy-gas = gas
    .of = gas
    .the = gas
energy-uranium = uranium
    .of = uranium
    .the = uranium

## Options

field-programme = programmes
    .about = Whether each sector’s energy is set at the start
programme-imposed = imposed (best for a first game)
programme-free = free (sectors follow what you hold)
field-round-limit = round limit
    .about = A stalled game ends after this many rounds

## Moves

move-roll = roll
    .about = Roll the dice and move your pawn
    .label = Roll the dice
    .aliases = roll dice, roll the dice, dice, throw dice, throw the dice
move-buy = buy
    .about = Buy up to 3 units of the energy that you stand on
    .label = Buy { $units } { $energy }
move-sell = sell
    .about = Sell up to 5 units of the energy that you stand on
    .label = Sell { $units } { $energy }
move-pass = pass
    .about = End your turn without trading
    .label = Pass
move-fluctuate = fluctuate
    .about = On a Fluctuation space, move a price up or down by each die
    .aliases = fluctuation, move, move prices
move-play = play
    .about = Play a card from your hand, before you roll
    .aliases = card, use

field-units = units
    .about = How many units
field-energy = energy
    .about = Which energy?
field-points = points
    .about = How far its price moves: +4 or -4
field-other = other energy
    .about = And which other price do you move?
field-other-points = other points
    .about = How far the second price moves
field-card = card
    .about = The card’s title, or its number in your hand

## Questions

ask-to-roll = to roll{ $cards ->
        [0] {""}
       *[other] , or first play a card (press **Play**)
    }
    .you = { $cards ->
        [0] Roll the dice.
       *[other] Play one card if you like, then roll.
    }
ask-to-fluctuate = to move { $dice_count ->
        [1] one price by { $dice }
       *[other] two prices, by { $dice }
    }, up (+) or down (−)
    .you = Fluctuation: move { $dice_count ->
        [1] one price by { $dice }
       *[other] two prices, by { $dice }
    }, up or down. Past 10, an energy pays whoever holds it.
ask-to-trade = to buy or sell { $energy } at { $price }, or pass
    .you = Buy or sell { $energy } at { $price } a unit, or pass.

## Events

event-opened = The market opens: oil { $oil }, coal { $coal }, gas { $gas }, uranium { $uranium }. { $seat } rolled highest and starts.
event-dealt = You are dealt { $cards }.
event-rolled = 🎲 { $seat } rolls { $dice } and lands on { $energy_id ->
        [none] Fluctuation
       *[other] { $energy }
    }.
    .short = { $seat } lands on { $energy_id ->
        [none] Fluctuation
       *[other] { $energy }
    }
event-drew-card = A double draws a card.
    .inline = yes
event-saw-card = You draw “{ $card }”.
    .inline = yes
event-reshuffled = The discards are shuffled into a new deck.
    .inline = yes
event-no-card-left = A double, but no card is left to draw.
    .inline = yes
event-played-card = 🃏 { $seat } plays “{ $card }”.
    .short = { $seat } plays “{ $card }”
event-settled = { $cash_sign ->
        [zero] { $units } { $energy }.
       *[other] { $cash } cash{ $units_sign ->
            [zero] .
           *[other] , { $units } { $energy }.
        }
    }
    .inline = yes
event-bought = { $seat } buys { $units } { $energy } at { $price } for { $total }.
    .short = { $seat } buys { $units } { $energy } for { $total }
event-sold = { $seat } sells { $units } { $energy } at { $price } for { $total }.
    .short = { $seat } sells { $units } { $energy } for { $total }
event-passed = { $seat } passes.
    .short = { $seat } passes
event-could-not-trade = With no { $energy } to sell and too little cash to buy, the turn ends.
    .inline = yes
event-fluctuated = { $seat } moves the market.
event-price-moved = { $energy } { $before } → { $after }.
    .held = { $energy } stays at { $after }.
    .inline = yes
event-paid-out = 💰 Past 10, { $energy } pays { $each } a unit: { $paid }.
    .inline = yes
event-won = { $seat } meets all four conditions and wins.
    .warning = This move makes { $seat } win the game.

## Refusals

refusal-cannot-afford = { $units } { $energy } at { $price } costs { $total }; you have { $cash }.
refusal-buy-limit = You may buy 1 to { $most } units at a time.
refusal-sell-limit = You may sell 1 to { $most } units at a time.
refusal-too-few-units = { $held ->
        [0] You have no { $energy }.
       *[other] That takes { $units } { $energy }; you have { $held }.
    }
refusal-wrong-market = You can only trade the energy that you stand on: { $energy }.
refusal-at-floor = The price of { $energy } stands at 1, so it can only go up.
refusal-same-energy = The two figures must move two different energies.
refusal-wrong-points = Use each figure whole and once, up or down: { $points }.
refusal-not-in-hand = “{ $card }” is not in your hand.
refusal-one-card-a-turn = You may play one card a turn, and you have played yours.
refusal-card-after-roll = A card is played before you roll. Keep it for your next turn.
refusal-no-units-in-first-round = A card that costs units cannot be played in the first round.
refusal-cannot-pay = This card costs { $cost }; you have { $cash }.
refusal-nothing-to-give = This card costs { $units } unit; you have none.

## The end

ending-completed = { $seat } has a full programme, no spare unit, no card and at least 100 in cash.
ending-round-limit = Nobody finished in { $rounds } rounds: the fullest programme wins, then the most cash.

## Text twins and labels

text-prices = Round { $round }. Prices: { $prices }.
text-nation = { $name }: { $cash } cash, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }; { $units }; on space { $space } ({ $on }).
text-card = { $number }. { $title }: { $rule }.
text-todo = Still to do: { $tasks }.
    .units = get { $count ->
        [one] 1 more unit
       *[other] { $count } more units
    }
    .spare = shed { $count } spare
    .cards = play { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
    .cash = gain { $count } cash
text-standing = programme { $filled }/15, { $cash } cash{ $spare ->
        [0] {""}
       *[other] , { $spare } spare
    }{ $cards ->
        [0] {""}
        [one] , 1 card left
       *[other] , { $cards } cards left
    }
text-play = Play “{ $title }”
text-fluctuate = Move the prices
text-shift = { $energy } { $points } → { $price }
    .mine = you +{ $cash }
    .rivals = { $count ->
        [one] rival
       *[other] rivals
    } +{ $cash }
text-payout = { $cash } back
text-unfilled = { $count } to buy back
text-spare = { $count } spare
text-cash = cash
text-wins = you win

## Pictures

picture-fluctuation = Fluctuation
picture-payout = +{ $each } a unit
picture-reserve = Reserve
picture-lacks = needs
picture-spare = spare
picture-phase =
    .roll = To roll
    .fluctuate = Fluctuation
    .trade = Buy or sell
    .over = Game over
picture-track =
    .roll = Where each throw of the dice leads
    .fluctuate = Then one die moves the pawn on
    .trade = The pawn has moved on by { $throw }
picture-goal = TO WIN, ALL AT ONCE
    .lines =
        A full programme
        Nothing in reserve
        No card in hand
        At least 100 in cash

chart-title = Progress towards winning, in %
