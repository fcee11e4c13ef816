game-title = Müll + Money
    .about = Run a factory for profit, without drowning in its waste
    .credit = By Jürgen Strohm (Hans im Glück, 2001). The variant’s track and four of its rules are ours.
    .goal =
        Each round, take a lot of three cards and play them one at a time: produce, grow, innovate.
        Keep the waste in the green, or an alert will fine you and undo your growth.
        The game ends at growth 20. Score your growth, your innovations and half your cash, less 10 a loan.

game-fillers = M million millions worker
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
    .verb = Dumps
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
    .aliases = production, play production
move-sell = sell
    .about = Play Materials: auction materials from the supply
    .label = Auction{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = materials, sell materials, auction, auction materials, play materials
move-grow = grow
    .about = Play Growth: move one step towards 20
    .label = Grow{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = growth, play growth
move-hire = hire
    .about = Play Staff: take on one more
    .label = Hire{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = hire 1, hire one
move-fire = fire
    .about = Play Staff: let one go, and pay less in wages
    .label = Fire{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = fire 1, fire one
move-innovate = innovate
    .about = Play Innovation: pay 5 M to need less staff, use fewer materials or make less waste
    .aliases = innovation, play innovation
move-recycle = recycle
    .about = Play Recycling: remove waste
    .label = Recycle{ $advisor ->
        [yes] {" "}+ Advisor
       *[no] {""}
    }
    .aliases = recycling, play recycling
move-transfer = transfer
    .about = Play Transfer: 1 waste less for you, 1 more for each rival
    .label = Transfer
    .aliases = play transfer
move-negotiate = negotiate
    .about = In the variant, play Negotiation: propose a rule, clean up, or both
    .aliases = negotiation, propose, play negotiation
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
    .aliases = bribery, play bribery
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
       *[no] to take a lot (**Play** explains the cards)
    }
    .you = { $auction ->
        [yes] Put a lot up for auction. You bid last, and get it free if nobody bids.
       *[no] Take a lot. You will play its cards one at a time.
    }
ask-to-play = { $last ->
        [yes] { $last_round ->
            [yes] to decide on a last card
           *[no] to play or keep a last card
        }
       *[no] to play a card
    }
    .you = { $last ->
        [yes] { $last_round ->
            [yes] Your last card of the game. Only Bribery is worth keeping, for the final alert.
           *[no] Play your last card, or keep it for the next round.
        }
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

chart-title = Score
