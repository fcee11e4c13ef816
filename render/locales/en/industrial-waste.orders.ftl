## An order of preference for lots

order-rank-lots = rank the lots
    .standing = Round { $round }: take { $lot1 }{ $lot2_id ->
        [none] {""}
       *[other] {" "}{ $lot2 }
    }{ $lot3_id ->
        [none] {""}
       *[other] {" "}{ $lot3 }
    }{ $lot4_id ->
        [none] {""}
       *[other] {" "}{ $lot4 }
    }.
text-ranked = lot { $lot }
    .next = else lot { $lot }
field-lot1 = first choice
    .about = Which lot do you want most? You get the best one left when your turn comes.
field-lot2 = second choice
    .about = And if it is gone?
field-lot3 = third choice
    .about = And if both are gone?
field-lot4 = fourth choice
    .about = And if all three are gone?

## The queue of cards

order-queue-cards = queue my cards
    .standing = Round { $round }, a card each turn: { $play1 }{ $play2_id ->
        [none] {""}
       *[other] {" "}{ $play2 }
    }{ $play3_id ->
        [none] {""}
       *[other] {" "}{ $play3 }
    }{ $play4_id ->
        [none] {""}
       *[other] {" "}{ $play4 }
    }.
text-queued =
    .innovate = Innovate: { $track }{ $second_id ->
        [nothing] {""}
       *[other] {" "}and { $second } + Advisor
    }
    .twice = Innovate: { $track } twice + Advisor
    .sell = Auction materials{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .negotiate = Negotiate: only clean up
    .keep = Keep { $card }
    .ask = Ask me for the rest
    .zone = ⚠️ waste into the { $zone }
    .ends = ⚠️ ends the game
    .vain = ⚠️ never played
    .blocked = not possible yet
    .short = too little cash for now
field-play1 = first card
    .about = Which card first? I stop and ask you if one cannot be played, or needs a loan.
field-play2 = second card
    .about = And on your turn after that?
field-play3 = third card
    .about = And on your turn after that?
field-play4 = fourth card
    .about = And your last card?

## A price for materials

order-price-materials = bid for materials for me
    .standing = Round { $round }, in every sale of materials: { $bidding_id ->
        [full] bid { $price } (with the last word, only what it takes)
        [least] outbid by 1 M, up to { $price }
       *[none] pass
    }.
text-price = { $amount } M each
    .none = always pass
bidding-full = bid my maximum at once
bidding-least = outbid by only 1 M
field-price = price
    .about = The most you would pay for each material this round? At 2 M each, 5 cost 10 M. I never borrow.
field-bidding = bidding
    .about = You get one bid, and those after you can beat it. How much should I bid?

## Bribery

order-always-bribe = always bribe at alerts (1 M)
    .standing = Until the game ends: when an alert catches you with Bribery, play it and pay 1 M.

## Why an order stopped

reason-would-borrow = That would cost { $cost } M and you have { $cash } M. An order never borrows.
reason-wages-at-risk = That would leave you { $left } M for wages of { $wages } M, so you might have to borrow.
reason-would-pollute = Producing would now take the waste into the { $zone }.
reason-would-end = Growing would now end the game.
reason-no-next-round = This round is now the last, so a kept card would never be played.
reason-hand-changed = You no longer hold the cards that it expected.
reason-won-sales = { $sales ->
        [one] You won the sale.
       *[other] You won { $won } of the { $sales } sales.
    }
reason-outbid = You were outbid in { $sales ->
        [one] the only sale.
       *[other] each of the { $sales } sales.
    }
