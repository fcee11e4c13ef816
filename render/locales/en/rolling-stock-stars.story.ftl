## Events. `.short` is the board's footer, after the mover's badge.

event-opened = Everyone starts with { $cash }. Player order: { $order }. On offer: { $offer }.
event-turn-began = 🚂 __Turn { $turn }__
event-drawn = { $company } is drawn, for next turn.
    .inline = yes
event-cost-rose = ⚠️ Cost of ownership: { $cost } a turn for each company of { $tier ->
        [1] 1 star
       *[other] up to { $tier } stars
    }.
event-went-bankrupt = 💥 { $corp } goes bankrupt: { $cause }. Its shares are void, and { $companies } { $companies_count ->
        [one] leaves
       *[other] leave
    } the game.
    .warning = { $corp } will go bankrupt, and its shares will be worth nothing.
event-passed = { $seat } passes.
    .short = { $seat } passes
event-could-only-pass = { $seats } can only pass.
event-auction-opened = 🔨 { $seat } auctions { $company }, and bids { $bid }.
    .short = { $seat } auctions { $company } at { $bid }
event-raised = { $seat } bids { $bid } for { $company }.
    .short = { $seat } bids { $bid } for { $company }
event-left = { $seat } leaves the auction.
    .short = { $seat } gives up on { $company }
event-priced-out = { $seats } cannot afford to raise.
    .inline = yes
event-auction-won = { $seat } wins { $company } for { $bid }.
event-share-bought = { $seat } buys a share of { $corp } for { $price }.
    .short = { $seat } buys a share of { $corp } at { $price }
event-share-sold = { $seat } sells a share of { $corp } for { $price }.
    .short = { $seat } sells a share of { $corp } at { $price }
event-president-changed = 🎩 { $seat } now presides over { $corp }.
    .inline = yes
event-receivership-began = No player holds { $corp } any more: it goes into receivership.
    .inline = yes
event-reordered = New order, richest first: { $order }.
event-foreign-bought = 🌐 The foreign investor buys { $company } for { $price }.
event-proposed = { $counter ->
        [yes] { $seat } counters: { $company } to { $corp } for { $price }.
       *[no] { $buying ->
            [yes] { $seat } offers { $addressee } { $price } for { $company }, on behalf of { $corp }.
           *[no] { $seat } offers { $company } to { $corp } ({ $addressee }) for { $price }.
        }
    }
    .short = Proposed: { $company } to { $corp } for { $price }
event-declined = { $seat } declines the sale of { $company } to { $corp }.
    .short = Declined: { $company } to { $corp }
event-withdrew = { $seat } withdraws the proposal of { $company } to { $corp }.
    .short = Withdrawn: { $company } to { $corp }
event-lapsed = The proposal of { $company } to { $corp } for { $price } lapses.
    .warning = This ends the phase, and the proposal of { $company } to { $corp } for { $price } will lapse unanswered.
event-announced = 🌐 { $corp } asks the foreign investor for { the-company }, at { $price }.
    .short = { $corp } asks for { $company } at { $price }
event-intervened = { $seat } has { $corp } intervene, ahead of { $against }.
    .short = { $corp } takes { $company } ahead of { $against }
event-stood-aside = { $forced ->
        [yes] { $corp } can no longer pay for { $company }, so it cannot intervene.
       *[no] { $corp } does not intervene for { $company }.
    }
    .short = { $corp } lets { $company } go
event-acquired = 🤝 { $corp } buys { the-company } from { $source_id ->
        [none] { $seller_id ->
            [none] the foreign investor
           *[other] { $seller }
        }
       *[other] { $source }
    } for { $price }: { $synergy ->
        [0] {""}
       *[other] synergy +{ $synergy },{" "}
    }income now { $income }.
    .short = { $corp } buys { $company } for { $price }
event-finished = { $seat } is done dealing.
    .short = { $seat } is done
event-resumed = { $seat } is not done after all.
    .short = { $seat } carries on
event-no-deal = { $everyone ->
        [yes] No acquisition is possible.
       *[no] No deal is open to { $seats }.
    }
event-nothing-to-close = { $everyone ->
        [yes] Nobody has a company to close.
       *[no] Nothing to close for { $seats }.
    }
event-closed = { $corp_id ->
        [none] { $seat_id ->
            [none] The foreign investor closes { $company }, which loses money
           *[other] { $seat } { $forced ->
                [yes] cannot pay for { $company }, and has to close it
               *[no] closes { $company }
            }
        }
       *[other] { $corp }{ $forced ->
            [yes] , in receivership,
           *[no] {""}
        } closes { $company }
    }{ $bonus ->
        [0] .
       *[other] , and collects { $bonus }.
    }
    .short = { $seat } closes { $company }
    .warning = Closing { $company } is final, and { $change_size ->
        [0] saves nothing
       *[other] loses { $change_size } of income a turn
    }.
event-earned = 💰 Income: { $amounts }.
event-dividend-paid = { $corp } { $amount ->
        [0] { $forced ->
            [no] pays no dividend
           *[yes] { $seat_id ->
                [none] is in receivership, and pays no dividend
               *[other] cannot afford a dividend
            }
        }
       *[other] pays { $amount } a share: { $paid }
    }.
    .short = { $corp } pays { $amount } a share
event-price-adjusted = ★ { $stars }/{ $required }: { $way ->
        [up] price { $before } ↗ { $after }
        [down] price { $before } ↘ { $after }
       *[level] price stays at { $after }
    }.
    .inline = yes
event-reached-top = 🏁 At 75, { $corp } ends the game after these dividends.
    .warning = { $corp } will reach 75, which ends the game after this turn’s dividends.
event-end-card-flipped = 🏁 No company is left to buy. The end card is flipped: the next turn is the last.
event-game-ended = 🏁 The game is over.
    .warning = This move ends the game.
event-issued = { $corp }{ $seat_id ->
        [none] , in receivership, has to issue
       *[other] {" "}issues
    } a share at { $price }: treasury { $cash }.
    .short = { $corp } issues a share at { $price }
event-did-not-issue = { $corp } issues no share.
    .short = { $corp } issues no share
event-floated = 🎩 { $seat } forms { $corp } with { $company } at { $price }, pays { $paid } and takes { $shares ->
        [one] 1 share
       *[other] { $shares } shares
    }: treasury { $cash }.
    .short = { $seat } forms { $corp } at { $price }
event-kept-private = { $forced ->
        [yes] No IPO is open to { $seat } for { $company }.
       *[no] { $seat } keeps { $company } private.
    }
    .short = { $seat } keeps { $company }

## Text twins and cards

text-nothing = none
text-foreigner = foreign investor
text-turn = Turn { $turn }: { $phase }.{ $last ->
        [yes] {" "}The end card is flipped.
       *[no] {""}
    }
text-player = { $name }: cash { $cash }, worth { $worth }
    .shares = shares { $shares }
    .companies = { $companies } (income { $income })
text-corporation = { $corp }: price { $price }, treasury { $cash }, income { $income }
    .spendable = can spend { $cash }
    .stars = ★ { $stars }/{ $required }
text-president = president { $name }
text-ownership = { $who }; shares: { $issued } issued, { $bank } in the bank, { $unissued } unissued
text-offer = On offer: { $cards }. Left in the deck: { $deck }.
    .now = { $company } at { $face } ({ $income })
    .later = { $company } at { $face } ({ $income }, next turn)
text-foreign = Foreign investor: cash { $cash }; companies: { $companies }.
text-costs = Cost of ownership: { $cost } for each company of up to { $tier } ★.
text-standing = { $worth } = cash { $cash } + shares { $shares } + companies { $companies }
text-where = Owner
    .foreign = Foreign investor
    .offer = On offer
    .out = Out of play
    .unseen = Not drawn yet
text-partners = Synergy partners, by owner:
text-pick = Choose one.
    .company = Choose a company to see its card.
    .corporation = Choose a corporation to see its accounts.
text-company = { $company } · { $name } · { $tier } ★ · { $where }
    Face value { $face }; sells for { $low } to { $high }; income { $income }; cost of ownership { $cost }.
text-charter = { $corp } · { $name } · { $shares } shares. { $power }
text-unformed = It has not been formed: any IPO may choose it.
text-earnings = Income: { $printed } printed − { $cost } costs + { $synergy } synergies + { $power } power = { $total }.
text-ledger = Net worth at the start of each turn
    .turn = Turn
    .now = Now
    .end = End

## Pictures

picture-turn = Turn { $turn }
picture-over = Game over
picture-column = Columns
    .corporations = Corporations
    .shares = Shares
    .sell = Sell
    .price = Price
    .buy = Buy
    .cash = Cash
    .income = Income
    .stars = Stars
    .next = Next
    .most = Max.
    .issue = Issue
    .holders = Shareholders
    .bidders = Bidders
    .synergy = Synergy with their corporations
    .offered = Price
    .owns = Owns
    .pay = Pay per share
    .left = Treasury left
    .new-price = New price
    .power = First choose a power
picture-legend = Key
    .president = president
    .bank = in the bank
    .bank-short = bank
    .unissued = unissued
    .stars = Stars: held / needed
    .buyers = president, cash to spend
    .for-sale = price range, owner, income
    .weakest = face value, owner, income with synergies
    .owners = cash, income
    .costs = per company, each turn
    .next = Next: the price with no dividend. Max.: the top dividend.
    .issue = Issue: what a new share brings in, and the new price.
    .offer = face value, income
    .drawn = locked until next turn
    .tickets = Tickets: face value, price range and, on the stub, net income. Stars: held / required.
    .partners = face value, owner, income that the synergy adds
    .owned = price range, income
picture-receiver = in receivership
picture-unformed = Corporations to be formed
picture-shares = { $count } shares
picture-cash = cash
picture-worth = worth
picture-spendable = To spend
picture-treasury = Treasury
picture-income = Income
picture-foreign = Foreign investor
picture-each-turn = { $income } a turn
picture-offer = Offer
picture-deck = { $count ->
        [0] Deck empty
       *[other] Deck: { $count }
    }
picture-last-turn = Last turn
picture-costs = Cost of ownership
picture-auction = Auction of { $company }: { $name } leads with { $bid }
    .title = Auction
picture-top-bid = Top bid
picture-out = out of the auction
picture-buyers = Buyers
picture-for-sale = For sale
picture-its-income = Its income
picture-to-answer = { $name } to answer
picture-may-take = { $name } may buy it ahead of { $corp }
picture-more = and { $count } more
picture-more-deals = { $count ->
        [one] 1 more proposal is
       *[other] { $count } more proposals are
    } open.
picture-weakest = Weakest first
picture-owners = Owners
picture-issue = Issue
picture-if-kept = Income if kept
picture-ipo = IPO
    .opening = Then a price
    .paid = You pay
    .received = Your shares
    .treasury = Its treasury
    .needed = Stars / needed
picture-final-prices = Final share prices
picture-bidders = still in
picture-owner = Owned by { $owner }
picture-partners = Synergy partners
picture-figure = Figures
    .face = Face value
    .range = Price range
    .resale = Resells for
    .stars = Stars held / needed
    .printed = Printed income
    .net = Net income
    .cost = Costs
    .synergy = Synergies
    .power = Power
    .cash = Cash
    .shares = Shares
    .companies = Companies
    .worth = Net worth
picture-card = Cards
    .company = Company
    .corporation = Corporation
    .player = Player
