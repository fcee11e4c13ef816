## Standing orders

order-bid-up-to = bid up to a maximum
    .open = Bid for { $company } up to
    .label = Up to { $most }
    .none = No higher: leave if outbid
    .standing = Bid for { $company }, 1 more each time, up to { $most }, then leave the auction.
order-keep-passing = pass until something happens
    .standing = Pass in phase 1 of turn { $turn }, until someone starts an auction, buys or sells.
order-no-deals = no deals this turn, unless offered one
    .label = No deals this turn, unless offered one
    .standing = Say done with deals in turn { $turn }, unless you are offered one.
order-close-nothing = close nothing that earns money
    .standing = Every turn, close nothing that earns money, and ask you about the rest or when JS would be paid.
order-pay-ahead = dividend
    .open = Dividend { of-corp }
    .label = Pay { $amount }
    .strict = Pay { $amount } only if the price is then { $price }
    .standing = Turn { $turn }: { $corp } pays { $amount } a share ({ $mine } for you), { $strict ->
        [yes] only if its price is then { $price }
       *[no] and expects a price of { $price }
    }.
order-issue-ahead = issue
    .open = Issue { of-corp }
    .yes = Issue a share
    .label = { $issues ->
        [no] { $corp } does not issue
       *[yes] { $only_at ->
            [0] Issue at any price
           *[other] Issue only at { $only_at }
        }
    }
    .standing = Turn { $turn }: { $corp } { $issues ->
        [no] does not issue
       *[yes] issues a share { $only_at ->
            [0] at any price (expected: { $prices })
           *[other] only at { $only_at }
        }
    }.
order-float-ahead = IPO
    .open = IPO { of-company }
    .yes = Form a corporation
    .label = { $corp_id ->
        [none] Keep { $company } private
       *[other] { $corp } at { $price }
    }
    .standing = Turn { $turn }: { $corp_id ->
        [none] keep { $company } private
       *[other] form { $corp } with { $company } at { $price }, paying { $paid } for { $shares ->
            [one] 1 share
           *[other] { $shares } shares
        }
    }.

field-most = maximum
    .about = Your highest bid. The order raises by 1 each time, and leaves the auction beyond it
field-strict = if the result changes
    .about = Other corporations may move first and change the price. Pay all the same, or be asked again?
field-issues = issue
    .about = Sell the bank a new share this turn? Its price follows the dividend
field-only-at = price
    .about = At any price, or be asked again if it is not the one you expect?
field-floats = IPO
    .about = Keep the company this turn, or choose the corporation to form with it
floats-False = keep
floats-True = form

effect-issue-ahead = expected: { $prices }
effect-after-dividend = after a dividend of { $amounts }
effect-taken = if { $corp } moves

reason-auction-over = The auction is over.
reason-out-of-auction = You are out of the auction.
reason-someone-acted = There has been an auction, a purchase or a sale.
reason-phase-over = That phase is over.
reason-offered = { $author } proposes a deal for { $company }.
reason-dealing-again = You took back “done”.
reason-settled = That is now settled.
reason-corporation-gone = { $corp } has gone bankrupt.
reason-company-gone = You no longer own { $company }.
reason-never-asked = No corporation, or no price that you could pay, was free for { $company }.
reason-ruinous = It would now bankrupt { $corp }.
reason-other-result = The price would be { $price }, not { $shown }.
