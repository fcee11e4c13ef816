lesson-goal = **End the richest.** You are an investor, worth { $worth }: your cash, and the value of all that you buy. First win railway companies at auction. Later you will put them on the stock market, and push their shares up. The game ends when a share reaches { $top }, or a turn after the companies run out.

## Decisions

lesson-invest = **Win a company.** You have { $cash }, and idle cash earns nothing. In the Offer, { $company } starts at { $face }, its face value, and earns its owner { $income } a turn. It also counts for { $face } in your worth, so at that price you lose nothing. Press **Auction { the-company }** and open at { $face }. **Pass** when the rest are too dear.
    .no-auction = **Wait for next turn.** With your { $cash }, no company in the Offer is open to you now: a padlock means next turn. **Pass** costs nothing, and whoever keeps the most cash goes first next turn.
lesson-bid = **Raise or leave.** The bid for { $company } is { $bid }, and you have { $cash }. It earns { $income } a turn and counts for { $face } in your worth, so anything over { $face } must be earned back. A good limit is { $limit }: that value plus a turn’s income. Within it, **Bid { $next }**; beyond it, **Leave the auction** for good. Only the winner pays.
lesson-deal = **Corporations go shopping.** You run { $corp }, which has { $cash } of its own to spend on companies, within the price range on each ticket. Its cash earns nothing, so buy what adds most income for the price. Another player must agree to sell; with yourself, the deal is done at once. **Done dealing** moves on, deal or no deal.
    .seller = **Sell, if you like.** Now corporations, the firms that players form, buy companies. You run none yet, but may offer them yours ({ $companies }), within the price range on the ticket. You get cash and give up the income, so sell only near the top of the range. **Done dealing** keeps everything.
lesson-answer = **An offer for { $company }.** { $corp } would pay { $price }; the face value is { $face } and the range { $low } to { $high }. { $seller ->
        [none] You would get the cash, and your income would change
       *[other] { $seller } would get the cash, and its income would change
    } by { $change } a turn. Face value plus a turn of that income makes { $fair }. **Accept** that or more; otherwise ask **Another price**, or **Decline**.
    .buyer = **{ $company } is offered to you.** Your corporation { $corp } would pay { $price } from its treasury (the range is { $low } to { $high }), and its income would change by { $change } a turn. If that is a gain, **Accept** up to about { $fair }: face value plus a turn of it. Otherwise name **Another price**, or **Decline**.
lesson-intervene = **You have first pick.** { $against } wants { $company } from the foreign investor, an automatic seller, but your { $corp } goes ahead of it. **{ $corp } takes { $company }** spends { $price } of its { $cash }, for { $gain } income a turn. Take a gain, unless that cash is meant for a company of your own. **Let it go** costs nothing.
lesson-close = **Nothing needs closing.** Closing a company throws it away, which only helps once it loses money. Your weakest, { $company }, brings in { $amount } a turn: no loss yet. Press **Done closing**: income is paid next.
    .losing = **Cut your losses.** { $company } now loses { $amount } a turn. **Close { $company }** ends that, but its value goes with it. Close it if the losses to come outweigh that value, and always if its corporation could not pay: it would go bankrupt. Then press **Done closing**.
lesson-dividend = **Pay out, or climb.** { $corp } may **Pay** up to { $most } on each of its { $issued } shares; you hold { $held }. Then its stars move its price: those on its companies, plus one per 10 of cash kept. It has { $stars } and needs { $required } to stay at { $price }: more lifts it, fewer drops it. Try { $safe }, the most that leaves it the best price, { $best }.
lesson-issue = **Raise money.** **Issue a share** sells the bank a new share of { $corp } for { $price }, taking the treasury to { $cash }. { $drops ->
        [yes] The price falls from { $before } to { $price }, and
       *[no] Its power keeps the price at { $price }, but
    } more shares need more stars to hold their price. Issue if it lacks the cash for a company that you could sell it next turn; otherwise, **Do not issue**.
lesson-ipo = **Form a corporation.** It takes { $company } and its income; you get shares, and run it. The bank buys as many shares, so it starts rich and can buy your next companies. Form one early. With one already, **Keep it private** and sell { $company } to it.
lesson-ipo-choice = **Take { $corp }, at { $price }.** { $why } That price costs you least: { $cost } in cash for { $shares ->
        [one] 1 share
       *[other] { $shares } shares
    }, and it starts with { $treasury }. Paying more gives it more to spend, but leaves you less for the next auction.
lesson-power = Powers
    .DA = Its power pays at once: { $company } earns twice, { $income } a turn.
    .PR = Its power pays at once: 1 more a company, so { $income } a turn.
    .SI = Its two free stars help its share price to climb.
    .SM = It can raise money later without lowering its share price.
    .OS = It gets the companies that nobody auctions cheaply, and first.
    .S = It earns more once it owns several companies that match.
    .VM = It pays less for its companies as they age.
    .JS = It gets cash for the old companies that it throws away.

## Ideas

lesson-shares = **Shares.** Each train is a corporation, run by its largest shareholder (the hat). A share of { $corp } counts for { $price } in your worth. **Buy** costs { $buy } if the bank has one, **Sell** brings { $sell }. With more stars than it needs (green), its price will rise; with fewer (red), fall. Buy green with spare cash; sell red.
lesson-own-sale = **Sell to yourself.** { $corp } can buy your { $company } for up to { $most }, though it counts for only { $face } in your worth. The cash is yours, for the next auction, and { $corp } gains the income. Press **{ $corp } buys your { $company }** and name the top price.
lesson-synergy = **Synergy.** Your corporation { $corp } owns { $partners }, a match for { $company }. Buying { $company } would bring an extra { $synergy } a turn, on top of its income. Only corporations earn synergy. The buttons show it: prefer the companies that have it.
lesson-foreign = **The foreign investor.** Shown as a globe, it buys the companies that nobody auctions, if it can pay; it has { $cash }. It cannot win. Corporations may buy from it at the top of the range: { $high } for { $company }. That is dear, so go to it only with cash to spare.
lesson-costs = **Companies age.** Each company of { $stars ->
        [one] 1 star
       *[other] up to { $stars } stars
    } now earns { $cost } less a turn, which the incomes shown already count. This cost of ownership will rise and spread as the deck runs down. Move on to newer companies, and sell shares in corporations that cannot.
lesson-last-turn = **Last turn.** The game ends after this turn’s dividends, and companies of up to 4 stars now cost { $cost }. A treasury counts for nobody, so choose the dividend for which payment plus new price is highest.
