## What a card would do now

use-materials = Auction { $uses ->
        [one] 1 material
       *[other] { $uses } materials
    }: take the best bid, or buy them yourself.
use-production = Earn { $income } M. Uses { $uses ->
        [one] 1 material
       *[other] { $uses } materials
    } and makes { $makes } waste.
use-growth = Growth { $growth } → { $grown }. { $ends ->
        [yes] This round becomes the last.
       *[no] +1 point, and +1 M for each production.
    }
use-staff = Hire or fire 1. You pay { $staff } staff and need { $needs } to produce.
use-innovation = Improve a track for { $cost } M: up to +{ $points } points.
use-recycling = Waste { $waste } → { $recycled }.
use-transfer = { $waste ->
        [0] Each rival gets 1 waste.
       *[other] Shed 1 waste. Each rival gets 1.
    }
use-negotiation = Put a rule to the vote. You may pay 1 M to remove 1 waste.
use-bribery = { $variant ->
        [yes] For 1 M, escape an alert or gain a vote. Keep it till then.
       *[no] Keep it as your last card: 1 M then gets you out of an alert.
    }
use-advisor = { $loans ->
        [0] Doubles most cards, or adds 5 M to a production.
       *[other] Doubles most cards, or repays a loan for 10 M.
    }

## Text twins and labels

text-round = Round { $round } · { $phase }
    .last = Last round · { $phase }
text-lot = Lot { $lot }: { $cards }
text-auction-lot = 🔨 { $lot }
text-common = Common waste: { $waste } (green to { $green }, yellow to { $yellow }, red to { $red }).
text-rules = { $count ->
        [0] No voted rule is in force.
       *[other] In force: { $rules }.
    }
text-factory = { $name }: { $parts }. A production needs { $needs } staff, uses { $uses } and makes { $makes } waste.{ $count ->
        [0] {""}
       *[other] {" "}Cards: { $cards }.
    }
    .stock = growth { $growth }, staff { $staff }, materials { $silo }
    .waste = waste { $waste } ({ $zone })
    .cash = cash { $cash } M
    .loans = loans { $count }
text-accounts = 💰 Your cash: { $cash } M. Your score if the game ended now: { $score }.
text-final = Your score: { $score }.
text-short = 🏦 This round’s wages are { $wages } M: as things stand, you will have to borrow.
text-exposed = 🚨 The waste is in the { $zone }: an alert would cost you { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}and { $steps } growth
    }.
text-votes = 🗳️ Your cash gives you { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }.
text-ballot = 🗳️ You cast { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    } { $side }{ $bribe ->
        [0] {""}
       *[other] , Bribery included
    }.
text-standing = { $total } = growth { $growth } + innovations { $innovation } + cash { $half } (half of { $cash } M){ $debt ->
        [0] {""}
       *[other] {" "}− loans { $debt }
    }
text-figure =
    .cash = cash
    .growth = growth
    .waste = waste
    .score = score
text-bid-more = Bid more
text-keep = Keep { $card }
text-sold = you pocket { $amount } M
text-unopposed = free for { $name }
text-understaffed = too few to produce
text-on-credit = needs a loan
text-innovate =
    .begun = Innovate: { $track }…
    .single = Innovate: { $track } { $now } → { $then }
    .alone = Only { $track } { $now } → { $then }
    .advised = Advisor: { $track } + { $second }
text-negotiate = { $rule }: { $rule_gist }
    .repeal = repeal “{ $repealed }”
    .nothing = only clean up
    .clean = { $clean ->
        [yes] with clean-up
       *[no] without clean-up
    }
text-would-borrow = This costs { $cost } M and you have { $cash } M. You would borrow { $debt } M, which costs { $debt } points unless repaid.
    .bid = You bid { $cost } M and have { $cash } M. If you win, you borrow { $debt } M, which costs { $debt } points unless repaid.
text-would-be-short = That would leave you { $left } M, and this round’s wages are { $wages } M: unless you earn more first, you will have to borrow.
    .hire = This round’s wages would rise to { $wages } M, and you have { $left } M: unless you earn more first, you will have to borrow.
    .idle = You would give up this round’s Production, and you have { $left } M for wages of { $wages } M: unless you earn more first, you will have to borrow.

## Pictures

picture-lot = Lot { $lot }
picture-taken = taken
picture-kept = kept for next round
    .last = kept to the end
picture-for-sale = For sale
    .materials = Materials for sale
picture-no-bid = No bid yet
picture-vote = Vote
picture-repeal = Repeal?
picture-alert = Alert
    .waiting = { $cards ->
        [one] The next card in the deck
       *[other] Among the { $cards } cards in the deck
    }
    .drawn = Back in the deck next round
    .final = Strikes as this round ends
picture-staff = Staff
picture-wages = = wages
picture-finish = Game ends
picture-points = Points
picture-loans = debt { $debt }
picture-zone = { $fine ->
        [0] safe
       *[other] fine { $fine }
    }
    .wide = { $low }–{ $high }: { $fine ->
        [0] safe
       *[other] fine { $fine }
    }
picture-common = Common waste
picture-rules = Rules in force
picture-no-rule = None yet. A Negotiation card calls a vote.
picture-scoring = Final score
    .lines =
        Your growth, 14 to 20
        The points under your 3 lit windows
        Half your cash
        −10 for each loan not repaid
picture-scores = Scores
    .parts =
        Growth
        Innovations
        Half the cash
        Loans
        Total
picture-office = { $name }’s office
picture-ledger =
    .cash = Your cash
    .wages = Wages due
    .score = Your score so far
picture-column =
    .growth = Growth
    .staff = Staff
    .materials = Materials
    .waste = Waste
    .cash = Cash
    .debt = Debt
    .scores =
        Growth
        Innovation
        Cash ÷ 2
        Loans
        Total
picture-bid = Bid to beat
picture-bidder =
    .speaks = to speak
    .waits = waiting
    .seller = last word
    .leads = leading
    .out = out
picture-motion = Adopt “{ $rule }”?
    .repeal = Repeal “{ $rule }”?
picture-weight = { $amount } M: { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }
picture-threat =
    .waiting = { $cards ->
        [one] The alert is the next card in the deck
       *[other] The alert is among the { $cards } cards in the deck
    }
    .drawn = The alert goes back into the deck next round
    .final = The final alert strikes as this round ends
picture-span = { $span } waste
picture-fine = −{ $fine } M, −{ $steps } growth
    .growth = −{ $steps } growth
picture-bribe = Or play Bribery, and pay only { $cost } M
picture-harmless = All in the green: no fine
picture-no-card = No card in hand
