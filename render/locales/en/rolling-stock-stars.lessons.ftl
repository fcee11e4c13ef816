lesson-goal = **End the richest.** You are an investor, worth { $worth }: your cash, plus your companies’ face values and your shares’ prices. Win companies, turn some into corporations and push their shares up. The game ends when a share reaches { $top }, or a turn after the companies run out.

## Decisions

lesson-invest = **Win a company.** You have { $cash }. In the Offer, { $company } starts at { $face }, its face value, and earns its owner { $income } a turn; idle cash earns nothing. Press **Auction { $company }** and name a bid, or **Pass**.
    .no-auction = **Invest, or wait.** With your { $cash }, no company in the Offer is open to you now: a padlock means next turn. You may still trade a share, or **Pass**.
lesson-bid = **Raise or leave.** The bid for { $company } is { $bid }, and you have { $cash }. It earns { $income } a turn and counts for { $face } in your worth, so anything over { $face } must be earned back. **Bid { $next }** or more, or **Leave the auction** for good. Only the winner pays.
lesson-deal = **Corporations go shopping.** You preside over { $corp }, which has { $cash } of its own to spend on companies. Each ticket shows a company’s price range. Another player must agree to sell; with yourself, the deal is done at once. **Done dealing** moves on, deal or no deal.
    .seller = **Sell, if you like.** Only corporations buy now; once you preside over one, you will shop for it here. Until then, you may offer them what you own ({ $companies }), within the price range on the ticket: you get cash, and give up the income. **Done dealing** keeps everything.
lesson-answer = **An offer for { $company }.** { $corp } would pay { $price }; the face value is { $face } and the range { $low } to { $high }. { $seller ->
        [none] You would get the cash, and your income would change
       *[other] { $seller } would get the cash, and its income would change
    } by { $change } a turn. **Accept**, **Decline** or ask **Another price**.
    .buyer = **{ $company } is offered to you.** Your corporation { $corp } would pay { $price } from its treasury (the range is { $low } to { $high }), and its income would change by { $change } a turn. **Accept**, **Decline** or name **Another price**.
lesson-intervene = **You have first pick.** { $against } wants { $company } from the foreign investor, but your { $corp } goes ahead of it. **{ $corp } takes { $company }** spends { $price } of its { $cash }, for { $gain } income a turn. **Let it go** costs nothing.
lesson-close = **Nothing needs closing.** Closing a company throws it away, which only helps once it loses money. Your weakest, { $company }, brings in { $amount } a turn, synergies included: no loss yet. Press **Done closing**: income is paid next.
    .losing = **Cut your losses.** { $company } now loses { $amount } a turn. **Close { $company }** ends that, but you lose its face value, or its stars if a corporation owns it. A corporation that cannot pay its loss goes bankrupt. Then press **Done closing**.
lesson-dividend = **Pay out, or climb.** { $corp } may **Pay** up to { $most } on each of its { $issued } shares; you hold { $held }. Then its stars move its price: its companies’ stars, plus one per 10 of cash kept. It has { $stars } and needs { $required } to stay at { $price }: more lifts it, fewer drops it.
lesson-issue = **Raise money.** **Issue a share** sells the bank a new share of { $corp } for { $price }, taking the treasury to { $cash }. { $drops ->
        [yes] The price falls from { $before } to { $price }, and
       *[no] Its power keeps the price at { $price }, but
    } more shares need more stars. Issue if it has a company to buy next turn; otherwise, **Do not issue**.
lesson-ipo = **Form a corporation.** It owns companies and earns their income; you own shares and run it. Pick a power, then a price. At { $price }, you give { $company } and { $cost } in cash for { $shares ->
        [one] 1 share
       *[other] { $shares } shares
    }. The bank buys as many, so it starts with { $treasury } to spend. Form one early: it can buy your next companies. **Keep it private** keeps { $income } a turn.

## Ideas

lesson-shares = **Shares.** Each train is a corporation. A share of { $corp } counts for { $price } and collects its dividends. The price first moves to the next free space: **Buy** costs { $buy } if the bank has one, **Sell** brings { $sell }. Whoever holds the most presides (the hat) and decides for it.
lesson-own-sale = **Sell to yourself.** { $corp } can buy your { $company } for up to { $most }, though it counts for only { $face } in your worth. The cash is yours, for the next auction, and { $corp } gains the income and the stars. Press **{ $corp } buys your { $company }** and name the price.
lesson-synergy = **Synergy.** Your corporation { $corp } owns { $partners }, a match for { $company }. Buying { $company } would bring an extra { $synergy } a turn, on top of its income. Only corporations earn synergy, and the buttons show it before you buy.
lesson-foreign = **The foreign investor.** At the foot of the board, it buys the companies that nobody auctions, if it can pay; it has { $cash }. It cannot win. Corporations may buy from it at the top of the range: { $high } for { $company }.
lesson-costs = **Companies age.** See Cost of ownership: each company of { $stars ->
        [one] 1 star
       *[other] up to { $stars } stars
    } now earns { $cost } less a turn. The cost will rise and spread as the deck runs down. Move on to newer companies, and sell shares in corporations that cannot.
lesson-last-turn = **Last turn.** The game ends after this turn’s dividends, and companies of up to 4 stars now cost { $cost }. A treasury counts for nobody, so choose the dividend for which payment plus new price is highest.
