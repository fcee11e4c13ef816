game-title = Rolling Stock Stars
    .about = Bid for railways, float corporations and play the stock market. No dice, no map
    .credit = A game by Björn Rabenstein, published by All-Aboard Games. The pictures and the wording are ours.
    .goal =
        End the richest: your cash, the face value of your companies and the price of your shares.
        Win companies at auction. They pay every turn, until newer ones make them costly.
        Turn one into a corporation, sell it your others, and collect dividends as its price climbs.

game-fillers = share shares per each
table-seed-hash = -# The deck is sealed. Its seed’s SHA-256: `{ $hash }`
table-seed = -# The deck’s seed: `{ $seed }`

phase-1 = Investment
    .short = Investment
phase-2 = Wrap-up
    .short = Wrap-up
phase-3 = Acquisition
    .short = Acquisition
phase-4 = Closing
    .short = Closing
phase-5 = Income
    .short = Income
phase-6 = Dividends
    .short = Dividends
phase-7 = End card
    .short = End card
phase-8 = Issue
    .short = Issue
phase-9 = IPO
    .short = IPO

## Corporations

of-corp = of { $corp }
of-company = of { $company }
# PR is also a corporation.
the-company = { $company ->
        [PR] company PR
       *[other] { $company }
    }

corp-JS = JS
    .aliases = Junkyard Scrappers
corp-S = S
    .aliases = Synergistic
corp-OS = OS
    .aliases = Overseas Trading
corp-SM = SM
    .aliases = Stock Masters
corp-PR = PR
    .aliases = Prussian Railway
corp-DA = DA
    .aliases = Doppler AG
corp-VM = VM
    .aliases = Vintage Machinery
corp-SI = SI
    .aliases = Stars Inc

power-JS = closing pays 2 × income
    .text = Whenever it closes a company, it collects double the income printed on it.
power-S = +1 for every 2 synergies
    .text = Every second synergy among its companies adds 1 to its income.
power-OS = first pick abroad, at face value
    .text = It goes ahead of all others for the foreign investor’s companies, which cost it only their face value.
power-SM = issues keep its price
    .text = It issues shares at its current price, which does not drop.
power-PR = +1 for each company
    .text = Each company that it owns adds 1 to its income.
power-DA = top company earns twice
    .text = It collects the printed income of its dearest company a second time.
power-VM = up to 10 of costs waived
    .text = Each turn it is spared up to 10 of its cost of ownership.
power-SI = 2 extra stars
    .text = It always counts two more stars than it has.

cause-sale = its price fell to 0
cause-income = it cannot pay its loss
cause-stars = its price fell to 0
cause-issue = the issue took its price to 0

## Moves

move-auction = auction
    .about = Put a company up for auction, at its face value or more
    .label = Auction { the-company } at { $bid }
move-bid = bid
    .about = Raise the bid in the open auction
    .label = Bid { $bid }
    .aliases = raise
move-buy = buy
    .about = Buy one share from the bank
    .label = Buy a share of { $corp }
    .aliases = buy share, buy a share, buy 1 share, buy one share
move-sell = sell
    .about = Sell one share to the bank
    .label = Sell a share of { $corp }
    .aliases = sell share, sell a share, sell 1 share, sell one share
move-pass = pass
    .about = Pass, leave an auction, or turn down an intervention, an issue or an IPO
    .aliases = leave, don’t issue, no thanks
move-acquire = acquire
    .about = Have your corporation buy a company, or propose to
    .label = { $corp } buys { $company } for { $price }
    .aliases = announce
move-offer = offer
    .about = Sell a company to a corporation, or propose to
    .label = { $company } to { $corp } for { $price }
move-accept = accept
    .about = Accept a deal that was proposed to you
    .label = Accept: { $company } to { $corp } for { $price }
move-decline = decline
    .about = Decline a deal that was proposed to you
    .label = Decline: { $company } to { $corp }
move-counter = counter
    .about = Answer a proposal with another price
    .label = Counter at { $price }
move-withdraw = withdraw
    .about = Take back a proposal of yours
    .label = Withdraw: { $company } to { $corp }
    .aliases = retract, cancel
move-intervene = intervene
    .about = Buy the foreign investor’s company ahead of the corporation that announced it
move-close = close
    .about = Close a company for good
    .label = Close { $company }
move-done = done
    .about = Finish your acquisitions or your closings
    .aliases = end, end turn, finish
move-resume = resume
    .about = Take back “done” while the phase lasts
    .label = I am not done after all
move-dividend = dividend
    .about = Choose what your corporation pays on each share
    .label = Pay { $amount }
    .aliases = pay
move-issue = issue
    .about = Have your corporation sell the bank a new share
    .label = Issue a share
move-ipo = ipo
    .about = Turn your company into a corporation
    .label = { $corp } at { $price }
    .aliases = float

field-company = company
    .about = Which company?
field-corp = corporation
    .about = Which corporation?
field-bid = bid
    .about = How much do you bid?
field-price = price
    .about = At what price?
field-amount = amount
    .about = How much for each share?

page-company = company
    .about = A company’s card, with its synergy partners and their owners
    .choice = The company’s code or name
page-corporation = corporation
    .about = A corporation’s power, accounts and best purchases
    .choice = The corporation’s code or name
page-player = player
    .about = What a player owns, and its synergy partners
    .choice = The player
page-ledger = ledger
    .about = Everyone’s net worth, turn by turn

## Controls

label-leave = Leave the auction
label-pass = Pass
    .phase-1 = Pass
    .phase-3 = Let it go
    .phase-8 = Do not issue
    .phase-9 = Keep it private
label-done = Done
    .phase-3 = Done dealing
    .phase-4 = Done closing
label-auction = Start an auction
    .company = Auction { the-company } (from { $face }, { $earns })
label-bid = Bid { $least } or more ({ $earns })
label-buy = Buy a share
label-sell = Sell a share
label-acquire = Buy a company for { $corp }
    .company = { $corp } buys { $company } from { $seller } ({ $gain })
    .own = { $corp } buys your { $company } ({ $gain })
    .settled = { $corp } buys { $source ->
        [none] your { $company }
       *[other] { $company } from { $source }
    } for { $price }
    .foreign = { $corp } buys { $company } abroad for { $price }
    .proposal = { $corp } offers { $price } for { $company }
label-offer = Sell a company
    .company = Sell { $company } ({ $low }–{ $high })
    .corp = Sell { $company } to { $corp } ({ $gain })
label-accept = Accept: { $company } to { $corp }
label-counter = Another price for { $company }
label-intervene = { $corp } takes { $company }
label-close = Close a company
label-dividend = Dividend { of-corp }
label-ipo = Form a corporation with { $company }

effect-earns = earns { $income }{ $synergy ->
        [0] {""}
       *[other] , synergy +{ $synergy }
    }
effect-left = leaves you { $cash }
effect-gain = { $synergy ->
        [0] {""}
       *[other] synergy +{ $synergy },{" "}
    }income { $before } → { $after }
effect-rival-gain = { $corp } income { $before } → { $after }
effect-unspent = { $cash } left
effect-income = { $owner ->
        [none] your
       *[other] { $owner }
    } income { $change }
effect-stars = −{ $stars } ★
effect-bonus = collects { $bonus }
effect-dividend = you get { $mine }, treasury { $cash }, price { $price }
effect-issue = treasury +{ $price }, price { $price }
effect-ipo = you pay { $paid }, { $shares ->
        [one] 1 share
       *[other] { $shares } shares
    }, treasury { $cash }
effect-presides = { $name } presides
    .you = you preside
effect-receivership = receivership
effect-bankrupt = bankrupt
effect-ends = ends the game
warning-ruin = With { $cash } in its treasury and an income of { $income }, { $corp } would go bankrupt this turn.

## Questions

ask-to-invest = to start an auction, trade a share or pass
    .you = Start an auction, buy or sell one share, or pass. The phase ends when all pass in a row.
ask-to-bid = to beat { $bid } for { $company }, or leave the auction
    .you = The top bid for { $company } is { $bid }. Raise it, or leave this auction for good.
ask-to-deal = to make deals for companies (press **Play**), then say done
    .you = Corporations may buy companies. Make or propose any deals, then say done.
ask-to-answer = may answer { $author }: { $company } to { $corp } for { $price }
    .you = { $buying ->
        [yes] { $corp } offers { $price } for { $company }.
       *[no] { $company } is offered to { $corp } for { $price }.
    } Accept, decline or name another price.
ask-to-intervene = to say whether { $corp } takes { $company } for { $price }, ahead of { $against }
    .you = { $against } wants { $company } from the foreign investor. { $corp } has priority, and may take it for { $price }.
ask-to-close = to close any companies, then say done
    .you = Close any company that costs more than it is worth, then say done. Income comes next.
ask-to-pay = to set the dividend of { $corp }, up to { $most } a share
    .you = Choose what { $corp } pays on each share. Every 10 that it keeps is a star, and stars move its price.
ask-to-issue = to say whether { $corp } issues a share for { $price }
    .you = { $corp } may sell the bank a new share for { $price }. It will then need more stars.
ask-to-float = to turn { $company } into a corporation, or keep it private
    .you = Choose a corporation to form with { $company }, then its share price. Or keep the company and its income.

## Refusals

refusal-not-on-offer = { $company } is not in the offer, so it cannot be auctioned.
refusal-not-yet-available = { $company } was drawn this turn. It can be auctioned from the next.
refusal-below-face = An auction of { $company } opens at its face value, { $face }, or more; you bid { $bid }.
refusal-bid-too-low = A bid must beat the last, which is { $standing }; you bid { $bid }.
refusal-bid-beyond-cash = You cannot bid more than your cash: that takes { $bid }, and you have { $cash }.
refusal-not-formed = { $corp } has not been formed.
refusal-no-share-in-bank = Only the bank’s shares can be bought, and it holds none of { $corp }.
refusal-share-too-dear = A share of { $corp } costs the next free price up, { $price }; you have { $cash }.
refusal-no-share-held = You hold no share of { $corp }.
refusal-not-president = Only its president decides for { $corp }.
refusal-not-yours = { $company } belongs neither to you nor to a corporation that you preside over. To buy it, type “acquire { $company }”.
refusal-not-for-sale = Corporations buy from players, corporations and the foreign investor. None of them owns { $company }.
refusal-already-owned = { $corp } already owns { $company }.
refusal-already-traded = A company changes hands once a turn at most, and { $company } already has.
refusal-only-company = A corporation keeps at least one company, and { $company } is all that { $corp } has.
refusal-in-receivership = { $corp } is in receivership, and makes no deals.
refusal-outside-range = { $company } sells for { $low } to { $high }; you said { $price }.
refusal-foreign-price = The foreign investor does not haggle: { $company } costs { $corp } { $price }.
refusal-cannot-spend = { $company } would cost { $price }; { $corp } can spend { $spendable }.{ $held_back ->
        [0] {""}
       *[other] {" "}Its other { $held_back } came from a sale in this phase, or is set aside for the foreign investor.
    }
refusal-announcement-pending = One purchase from the foreign investor at a time: that of { $company } by { $corp } is not settled yet.
refusal-too-many-proposals = You may have { $most } proposals open at once. Withdraw one, or wait for an answer.
refusal-no-such-proposal = No such proposal is open to you.
refusal-other-price = The proposal stands at { $price }. For another price, counter it.
refusal-nothing-to-buy = { $corp } can spend { $spendable }, and can buy no company with that at present.
refusal-nothing-to-sell = No sale is open to you: it takes a buyer with cash, and a company that is neither a corporation’s last nor just bought.
refusal-no-buyer = { $company } sells for { $low } or more, and no corporation that could buy it can spend that.
refusal-no-corporation = Only corporations buy in this phase, and you preside over none. You can still offer your companies.
refusal-said-done = You said you were done. Take that back first, with “resume”.
refusal-must-close = Your companies bring { $income } and you have { $cash }. Close some, until you can pay.
refusal-dividend-over-card = At a price of { $price }, the dividend is from 0 to { $most } a share.
refusal-dividend-over-cash = { $amount } on each of { $issued } issued shares costs { $total }; { $corp } has { $cash }.
refusal-other-corporation = Corporations act by falling price, and it is the turn of { $corp }.
refusal-other-company = Companies come up by falling face value, and it is the turn of { $company }.
refusal-already-formed = { $corp } is already in play. Choose a corporation that is not.
refusal-not-an-ipo-price = { $company } is a { $tier }-star company, whose opening prices are { $prices }.
refusal-price-taken = Two corporations never share a price, and { $corp } stands at { $price }.
refusal-ipo-too-dear = At { $price } you would pay { $shares } × { $price } − { $face } = { $cost }; you have { $cash }.

## The end

ending-bought-at-top = A share of { $corp } was bought at 75.
ending-stood-at-top = { $corps } reached a price of 75.
ending-last-turn-played = The companies ran out, and the last turn has been played.

chart-title = Net worth
chart-rounds = Turn
