why-chances = The computer puts your chance of winning at about { $percent }%{ $drop ->
        [none] .
        [0] , and about the same with the next best move.
        [one] , and 1 point less with the next best move.
       *[other] , and { $drop } points less with the next best move.
    }
why-wins = It wins the game at once, with { $cash } in cash.

## Prices

why-pays-out = Pushing { $energy_the } past 10 pays you { $total }, and { $rival ->
        [0] nothing to anyone else.
       *[other] a rival at most { $rival }.
    }
why-nears-payout = You hold { $held } { $energy }. At { $price } it sells for more, and is nearer to a payout past 10.
why-cheapens = You still need { $missing } { $energy }, and this brings its price down to { $price }.
why-denies-payout = { $rival } holds { $held } { $energy }. Down at { $price }, it is further from paying out past 10.
why-hinders = { $rival } still needs { $missing } { $energy }, which will now cost { $price } a unit.
why-harmless = Some price has to move, and { $energy_the } at { $price } does you little harm.

## Trades

why-fills = It costs { $cost }, and leaves you with { $cash } in cash and { $missing ->
        [0] a full programme
        [one] only 1 unit to find
       *[other] { $missing } units to find
    }.{ $spare ->
        [0] {""}
       *[other] {" "}The { $spare } { $energy } too many can earn payouts, but must go before you can win.
    }
why-speculates = Your programme needs no more, but you would hold { $held } { $energy } at a price of { $price }, and each point past 10 pays you { $held }.
why-sells-spare = It brings in { $income }, and nobody wins with units in reserve: you would have { $spare ->
        [0] none
       *[other] { $spare }
    } left there.
why-raises-cash = At { $price } a unit it brings in { $income }, which takes you to { $cash }. You can buy { $energy_the } back later.
why-holds = { $missing ->
        [0] { $spare ->
            [0] You hold exactly the { $held } { $energy } that your programme needs, and { $price } a unit is no reason to change that.
           *[other] You hold { $held } { $energy }, { $spare } too many, but it is better to wait for a payout or a better price than { $price }.
        }
       *[other] You still need { $missing } { $energy }, but at { $price } a unit, with { $cash } in cash, it is better to wait.
    }
why-cannot-afford = You still need { $missing } { $energy }, but a unit costs { $price } and you have { $cash }.

## Cards

why-card-supplies = Your card “{ $card }” has to be played anyway, and can bring { $units } { $energy }: leave room for that.
why-card-takes = Your card “{ $card }” has to be played anyway, and can take { $units } { $energy }: have that to spare.
why-uses-card = It leaves you with { $cash } in cash and { $missing ->
        [0] a full programme
        [one] 1 unit to find
       *[other] { $missing } units to find
    }. Every card must be played before you can win, and { $cards ->
        [0] this is your last.
       *[other] you will hold { $cards } more.
    }
why-keeps-card = { $boom ->
        [yes] “{ $card }” should earn more later, when it can push an energy that you hold well past 10.
       *[no] { $cost ->
            [0] “{ $card }” can wait for a better moment.
           *[other] “{ $card }” would cost { $cost } of your { $cash } in cash, and can wait.
        }
    }
why-only-rolls = Rolling is your only move. Between you and a win: { $missing } { $missing ->
        [one] unit
       *[other] units
    } to buy, { $spare } to sell, { $short } to earn and { $cards } { $cards ->
        [one] card
       *[other] cards
    } to play.
