game-title = Müll + Money
    .about = Run a factory for profit, without drowning in its waste
    .credit = By Jürgen Strohm (Hans im Glück, 2001). The variant’s track and four of its rules are ours.
    .goal =
        Each round, take a lot of three cards and play them one at a time: produce, grow, innovate.
        Keep the waste in the green, or an alert will fine you and undo your growth.
        The game ends at growth 20. Score your growth, your innovations and half your cash, less 10 a loan.

game-fillers = M million millions
money = { $amount } M

card-materials = Materials
    .aliases = sale, sell
card-production = Production
    .aliases = produce
card-growth = Growth
    .aliases = grow
card-staff = Staff
    .aliases = hire, fire
card-innovation = Innovation
    .aliases = innovate
card-recycling = Recycling
    .aliases = recycle
card-transfer = Transfer
card-negotiation = Negotiation
    .aliases = negotiate
card-bribery = Bribery
    .aliases = bribe
card-advisor = Advisor
    .aliases = adviser
card-alert = Alert

track-staff = staff
    .verb = Needs
track-materials = materials
    .verb = Uses
track-waste = waste
    .verb = Makes
track-nothing = nothing

zone-green = green
zone-yellow = yellow
zone-red = red

side-for = for
    .aliases = yes, aye
side-against = against
    .aliases = no, nay

phase-alert = Alert
phase-draft = Choose a lot
phase-play = Play the cards
phase-auction = Auction
phase-vote = Vote
phase-over = Game over

## The rules that can be voted

rule-duty = compulsory clean-up
    .gist = every Negotiation pays to clean up
    .text = whoever plays a Negotiation must pay 1 M to move the waste back 1
rule-shutdown = red shutdown
    .gist = dirty factories stop in the red
    .text = while the waste is in the red, a factory that makes 4 or 5 waste cannot produce
rule-auctions = lot auctions
    .gist = lots go to the highest bidder
    .text = lots are sold by auction, and the bank takes the money
rule-repeal = repeal
    .gist = repeal a rule in force
    .text = a rule in force is withdrawn
rule-tax = waste tax
    .gist = 1 M for each waste made beyond 2
    .text = a production pays 1 M less for each waste that it makes beyond 2
rule-subsidy = subsidy
    .gist = waste innovations cost 2 M
    .text = a step on the waste track costs 2 M instead of 5
rule-sorting = sorting
    .gist = Recycling removes 3
    .text = Recycling removes 3 waste instead of 2
rule-label = eco-label
    .gist = alerts spare clean factories
    .text = alerts spare a factory that makes 1 or 2 waste
rule-nothing = nothing
    .gist = no proposal
    .text = no proposal

## Options

field-variant = variant
    .about = The author’s variant: one waste track for all, and rules changed by vote
field-proposals = proposals
    .about = The rules that a Negotiation can put to the vote
field-open-cash = open cash
    .about = Show everyone’s cash on the board

## Moves

move-take = take
    .about = Take a lot of three cards, or put it up for auction under that rule
    .aliases = lot, take lot, pick, pick lot, choose, choose lot, auction lot
move-produce = produce
    .about = Play Production: turn materials into cash, and waste
    .label = Produce{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = production
move-sell = sell
    .about = Play Materials: auction materials from the supply
    .label = Auction{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = materials, sell materials, auction, auction materials
move-grow = grow
    .about = Play Growth: move one step towards 20
    .label = Grow{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = growth
move-hire = hire
    .about = Play Staff: take on one more
    .label = Hire{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
move-fire = fire
    .about = Play Staff: let one go, and pay less in wages
    .label = Fire{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
move-innovate = innovate
    .about = Play Innovation: pay 5 M to need less staff, use fewer materials or make less waste
    .aliases = innovation
move-recycle = recycle
    .about = Play Recycling: remove waste
    .label = Recycle{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = recycling
move-transfer = transfer
    .about = Play Transfer: 1 waste less for you, 1 more for each rival
    .label = Transfer
move-negotiate = negotiate
    .about = In the variant, play Negotiation: propose a rule, clean up, or both
    .aliases = negotiation, propose
move-repay = repay
    .about = Play an Advisor to repay one loan, for 10 M
    .label = Advisor: repay a loan
    .aliases = repay loan
move-discard = discard
    .about = Throw a card away unplayed
    .label = Discard { $card }
move-keep = keep
    .about = Keep your last card for the next round
move-bid = bid
    .about = Make your one bid in an auction
    .label = Bid { $amount } M
move-raise = raise
    .about = Bid 1 M more than the last bid
    .aliases = outbid
move-pass = pass
    .about = Make no bid in this auction
    .label = Pass
move-bribe = bribe
    .about = At an alert, play Bribery: pay 1 M and escape the rest
    .label = Bribe
    .aliases = bribery
move-pay = pay
    .about = At an alert, take the fine and keep your Bribery card
    .label = Take the fine
    .aliases = pay fine, pay the fine
move-vote = vote
    .about = In the variant, cast your secret vote
    .label = Vote { $side }{ $bribe ->
        [yes] {" "}+ Bribery
       *[no] {""}
    }
move-borrow = borrow
    .about = Take a loan of 10 M, at any time. It costs 10 points unless repaid
    .label = Borrow
    .aliases = loan

field-lot = lot
    .about = The lot’s number
field-advisor = advisor
    .about = Play your Advisor with the card
field-track = track
    .about = What to improve: staff, materials or waste
field-second = second
    .about = A second step, with your Advisor?
field-rule = rule
    .about = Which rule do you put to the vote?
field-repealed = repealed
    .about = Which rule should be repealed?
field-clean = clean
    .about = Also pay 1 M to move the waste back 1?
field-card = card
    .about = Which card?
field-amount = amount
    .about = Your bid, in millions
field-side = side
    .about = For or against
field-bribe = bribe
    .about = Spend your Bribery card and 1 M on one more vote?

## Questions

ask-to-take = { $auction ->
        [yes] to put a lot up for auction
       *[no] to take a lot
    }
    .you = { $auction ->
        [yes] Put a lot up for auction. You bid last, and get it free if nobody bids.
       *[no] Take a lot. You will play its cards one at a time.
    }
ask-to-play = { $last ->
        [yes] to play or keep a last card
       *[no] to play a card
    }
    .you = { $last ->
        [yes] Play your last card, or keep it for the next round.
       *[no] Play or discard one card.
    }
ask-to-bid = to bid for { $lot ->
        [0] { $materials ->
            [one] 1 material
           *[other] { $materials } materials
        }
       *[other] lot { $lot }
    }, or pass{ $bid ->
        [0] {""}
       *[other] {" "}({ $leader } leads with { $bid } M)
    }
    .you = Bid once for { $lot ->
        [0] { $materials ->
            [one] 1 material
           *[other] { $materials } materials
        }
       *[other] lot { $lot }
    }, or pass. { $bid ->
        [0] Nobody has bid yet.
       *[other] The bid to beat is { $bid } M.
    }{ $own ->
        [yes] {" "}You have the last word.
       *[no] {""}
    }
ask-to-bribe = to bribe the inspector or take the fine
    .you = Alert! Bribe for 1 M, or keep the card and pay { $fine } M{ $steps ->
        [0] {""}
       *[other] {" "}and { $steps } growth
    }.
ask-to-vote = to vote in secret on { $repeal ->
        [yes] repealing “{ $rule }”
       *[no] “{ $rule }”
    }
    .you = Vote on { $repeal ->
        [yes] repealing “{ $rule }”
       *[no] “{ $rule }”
    }: { $rule_text }.

## Events

event-round-began = 🏭 Round { $round }: { $seat } goes first.
event-lots-dealt = {""}
event-alert-struck = 🚨 { $final ->
        [yes] Final alert!
       *[no] Pollution alert!
    }{ $harmless ->
        [yes] {" "}All is in the green: no fine.
       *[no] {""}
    }
event-fined = { $seat }, in the { $zone }, pays { $cost } M{ $steps ->
        [0] {""}
       *[other] {" "}and falls back to growth { $growth }
    }.
    .short = { $seat } is fined { $cost } M
    .effect = −{ $cost } M{ $steps ->
        [0] {""}
       *[other] , growth → { $growth }
    }
event-spared = { $seat } is spared by the eco-label.
event-bribed = { $seat } bribes the inspector with { $cost } M, and escapes the fine.
    .short = { $seat } bribes the inspector
    .effect = −{ $cost } M
event-took-lot = { $seat } takes lot { $lot }{ $cost ->
        [0] {""}
       *[other] {" "}for { $cost } M
    }: { $cards }.
    .short = { $seat } takes lot { $lot }
event-offered-lot = { $seat } puts lot { $lot } up for auction: { $cards }.
    .short = { $seat } auctions lot { $lot }
event-offered-materials = { $seat } puts { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    } up for auction{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } opens an auction
    .effect = { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    }
event-bid-made = { $seat } bids { $cost } M.
    .short = { $seat } bids { $cost } M
event-passed = { $seat } passes.
    .short = { $seat } passes
event-bought-materials = 🔨 { $seat } gets { $materials ->
        [one] 1 material
       *[other] { $materials } materials
    } { $cost ->
        [0] for free
       *[other] for { $cost } M, paid to { $seller_id ->
            [none] the bank
           *[other] { $seller }
        }
    }.
    .short = { $seat } wins the auction
    .effect = { $materials ->
        [one] +1 material
       *[other] +{ $materials } materials
    }
event-produced = { $seat } produces{ $advisor ->
        [yes] {" "}with an Advisor
       *[no] {""}
    }: +{ $income } M{ $tax ->
        [0] {""}
       *[other] {" "}after { $tax } M of tax
    }, { $materials ->
        [one] −1 material
       *[other] −{ $materials } materials
    }, +{ $waste } waste.
    .short = { $seat } produces for { $income } M
    .effect = +{ $income } M, +{ $waste } waste
event-polluted = { $common ->
        [yes] The common waste
       *[no] Its waste
    } reaches { $waste }, in the { $zone }.
    .inline = yes
    .effect = into the { $zone }
    .warning = This takes { $common ->
        [yes] the common waste to { $waste }, in the { $zone }: an alert would cost everyone
       *[no] your waste to { $waste }, in the { $zone }: an alert would cost you
    } { $fine } M and { $steps } growth.
event-grew = { $seat } grows to { $growth }{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } grows to { $growth }
    .effect = { $before } → { $growth }
event-last-round = 🏁 This round is the last.
    .inline = yes
    .effect = last round
    .warning = Reaching 20 ends the game after this round’s cards, the wages and a final alert.
event-restaffed = { $seat } { $hired ->
        [yes] raises
       *[no] cuts
    } the staff to { $staff }{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }.
    .short = { $seat } now has { $staff } staff
    .effect = staff → { $staff }
event-innovated = { $seat } innovates for { $cost } M{ $advisor ->
        [yes] , with an Advisor
       *[no] {""}
    }: { $track } down to { $value }{ $second_id ->
        [none] {""}
       *[other] {" "}and { $second } down to { $second_value }
    } for each production.
    .short = { $seat } innovates
    .effect = −{ $cost } M, +{ $points } points
event-recycled = { $seat } recycles{ $advisor ->
        [yes] {" "}with an Advisor
       *[no] {""}
    }: waste { $before } → { $after }.
    .short = { $seat } recycles
    .effect = waste { $before } → { $after }
event-transferred = { $seat } transfers waste: { $shed ->
        [0] {""}
       *[other] 1 less at home,{" "}
    }1 more for each rival.
    .short = { $seat } transfers waste
    .effect = { $shed ->
        [0] rivals +1 waste
       *[other] waste: you −1, rivals +1
    }
event-cleaned-up = { $seat } pays { $cost } M to bring the common waste down to { $waste }.
    .short = { $seat } cleans up
    .effect = −{ $cost } M, waste → { $waste }
event-proposed = 🗳️ { $seat } proposes { $repeal ->
        [yes] to repeal “{ $rule }”
       *[no] “{ $rule }”
    }: { $rule_text }.
    .short = { $seat } calls a vote
event-voted = Your secret ballot: { $side }{ $cost ->
        [0] {""}
       *[other] , with Bribery
    }.
    .effect = { $cost ->
        [0] {""}
       *[other] +1 vote, −{ $cost } M
    }
event-ballot-shown = { $seat }: { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    } { $side }{ $bribe ->
        [yes] , one of them bought with Bribery
       *[no] {""}
    }.
event-counted = 🗳️ { $ayes } for, { $noes } against: “{ $rule }” { $repeal ->
        [yes] { $passed ->
            [yes] is repealed
           *[no] stays in force
        }
       *[no] { $passed ->
            [yes] comes into force
           *[no] is rejected
        }
    }.
    .short = { $passed ->
        [yes] The motion passes
       *[no] The motion fails
    }, { $ayes } to { $noes }
event-discarded = { $seat } discards { $card }.
    .short = { $seat } discards { $card }
event-kept = { $seat } keeps { $card } for the next round.
    .short = { $seat } keeps { $card }
event-borrowed = 🏦 { $seat } borrows 10 M.
    .short = { $seat } borrows 10 M
    .effect = +10 M, −10 points
    .warning = A loan costs 10 points at the end, and only an Advisor can repay it. You need not borrow ahead: a payment borrows what it lacks.
event-had-to-borrow = 🏦 { $seat } has to borrow { $amount } M.
event-repaid = { $seat } repays a loan, with an Advisor.
    .short = { $seat } repays a loan
    .effect = −{ $cost } M, +10 points
event-wages-paid = Wages: { $paid }.
event-books-opened = Everyone opens their books.

ending-reached-top = A factory reached growth 20 in round { $rounds }.
ending-round-limit = No factory reached growth 20 in { $rounds } rounds.

## Refusals

refusal-not-in-hand = You hold no { $card } card.
refusal-no-such-lot = The lots on offer are { $free }.
refusal-too-few-staff = Production needs { $needed } staff; you have { $staff }.
refusal-too-few-materials = Production needs { $needed ->
        [one] 1 material
       *[other] { $needed } materials
    }; you have { $held }.
refusal-no-room = Production makes { $waste } waste; there is room for { $room }.
refusal-shut-down = Red shutdown: you make { $waste } waste, and the limit is { $most }.
refusal-fully-grown = Growth stops at { $most }, and you are there.
refusal-growth-unadvised = In the variant, an Advisor cannot be played with Growth.
refusal-fully-staffed = You already have { $most } staff, the most allowed.
refusal-last-worker = A factory keeps at least 1 staff.
refusal-track-at-end = The { $track } track stops at 1: no step is left.
refusal-nothing-to-innovate = All three of your tracks are already at 1.
refusal-no-waste = There is no waste to remove.
refusal-no-loan = You have no loan to repay.
refusal-sale-is-compulsory = Materials cannot be discarded: play it, or keep it as your last card.
refusal-keep-only-last = Only your last card can be kept; you hold { $held }.
refusal-bribery-waits = Bribery is played when an alert strikes. Keep it as your last card until then.
refusal-bid-too-low = A bid must now be at least { $least } M.
refusal-bid-too-high = Bids stop at { $most } M.
refusal-loan-limit = You have taken the { $most } loans allowed by choice.
refusal-not-on-the-menu = “{ $rule }” is not among the proposals agreed for this table.
refusal-already-in-force = “{ $rule }” is already in force.
refusal-not-in-force = “{ $rule }” is not in force.
refusal-nothing-to-repeal = No rule is in force, so none can be repealed.
refusal-nothing-to-negotiate = No rule is left to propose, and no waste to remove.
refusal-idle-negotiation = A Negotiation must propose a rule or clean up. To do neither, discard it.
refusal-must-clean-up = Clean-up is compulsory: a Negotiation pays 1 M to move the waste back 1.
refusal-already-voted = You have voted, and a ballot cannot be changed.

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
text-sold = sell for { $amount } M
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
text-discreet = You can afford this: { $cost } M of your { $cash } M. In the channel I check every bid and payment, so that asking tells nobody who is short of cash.

## Pictures

picture-lot = Lot { $lot }
picture-taken = taken
picture-kept = kept for next round
picture-for-sale = For sale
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
picture-cash = Your cash
picture-due = Wages due: { $wages } M
picture-mark =
    .staff = needs { $mark }
    .materials = uses { $mark }
    .waste = safe to { $mark }
picture-score-now = Score if the game ended now
picture-row = LOT
    .kept = KEPT
picture-no-card = No card in hand
