topic-winning = How to win
    .text =
        You are an investor. The richest at the end wins, counting:
        - your cash;
        - the face value of the companies that you own yourself;
        - each of your shares, at its current price.

        What a corporation owns counts for nothing: only its share price does. A tie goes to whoever is earlier in player order.

        The game ends at once if a share is bought at 75. Otherwise it ends in phase 7, when a corporation stands at 75 or the end card was flipped the turn before.
topic-first-game = Your first game
    .text =
        1. Win a company or two at auction, for little more than face value.
        2. In phase 9, turn one into a corporation. The bank buys as many shares as you, which fills its treasury.
        3. Next turn, win another company, and in phase 3 sell it to your corporation at the top of its range.
        4. Pay dividends that leave enough stars for the price to rise. Issue shares when the corporation needs cash.
        5. Replace old companies before the cost of ownership eats them, or sell your shares in time.

        Buttons show what each choice brings. `/rss company`, `/rss corporation` and `/rss player` show cards, and `/rss ledger` shows who is ahead.
topic-turn = The turn
    .text =
        Everyone starts with 30, or 25 with six players. A turn has nine phases:
        1. **Investment**: auctions and shares.
        2. **Wrap-up**: a new order, and the foreign investor buys.
        3. **Acquisition**: corporations buy companies.
        4. **Closing**: owners shed companies.
        5. **Income**.
        6. **Dividends**, and new share prices.
        7. **End card**.
        8. **Issue**: corporations raise cash.
        9. **IPO**: companies become corporations.

        Phases 2, 5 and 7 run by themselves. Everyone plays phases 3 and 4 at once. When you have no choice, the bot plays for you and says so in the log. Only the deck is secret.
topic-companies = Companies and synergies
    .text =
        A company has 1 to 5 stars, a face value, a price range and an income. The deck runs from 1 star to 5. Unless six play, some companies are left out unseen, but never MHE, PR, DR, E or CDG.

        Each company has synergy partners. A **corporation** that owns both of a pair earns more each turn: 1, 2, 4, 8 or 16, as the lesser of the two has 1, 2, 3, 4 or 5 stars. Players and the foreign investor get no synergies.

        `/rss company` shows a company’s partners and who owns them.
topic-prices = Shares and prices
    .text =
        Share prices form a row from 0 to 75. Two corporations never stand on the same price, 75 apart, so a move jumps over those that are taken. That is why the board shows what selling or buying really pays.

        The **president** decides for a corporation. It takes strictly more shares than the president to replace them; among several such players, the first after the president in player order takes over. There is no limit on what you or the bank may hold.
topic-investment = 1. Investment
    .text =
        In player order, round and round, do one thing:
        - **Auction** a company of the offer, bidding at least its face value. In turn, each player raises or leaves for good. The last one in pays the bank. The company drawn to replace it is locked until next turn, and play goes on after whoever started the auction.
        - **Buy** one of the bank’s shares. The price first rises to the next free one, which you pay.
        - **Sell** one share to the bank. The price first falls to the next free one, which you receive.
        - **Pass**. You may still act when your go comes back.

        The phase ends when everyone has passed in a row.
topic-wrap-up = 2. Wrap-up
    .text =
        Players are put in order of cash, richest first. Ties keep their order.

        The **foreign investor** then buys unlocked companies from the offer at face value, cheapest first, for as long as it can pay. Finally the whole offer is unlocked.

        The foreign investor starts with 4 and earns 5 a turn, plus its companies’ income. It holds no shares and cannot win.
topic-acquisition = 3. Acquisition
    .text =
        Corporations buy companies from players, from each other or from the foreign investor, at a price within the company’s range.
        - If you are both buyer and seller, the deal is made at once.
        - Otherwise either side proposes, and the other accepts, declines or counters. You may have three proposals open. Each is checked again when it is accepted.
        - A company changes hands once a turn, and a corporation cannot sell its last.
        - What a corporation receives in this phase cannot be spent in it.

        Say **done** when you have finished. You can still answer proposals, or take it back. Once all are done, open proposals lapse.
topic-foreign = Buying from the foreign investor
    .text =
        The foreign investor always sells, at the top of the price range. OS pays only face value.

        Your purchase is announced first, and binds you. Corporations with priority that can pay are asked in turn whether they **intervene** and buy the company instead: OS first, then by falling share price. Your own corporations and those in receivership are not asked. Meanwhile your money is set aside, and nobody can announce another purchase.
topic-closing = 4. Closing
    .text =
        You may close any of your companies, and any but the last of a corporation that you preside over. A closed company leaves the game and pays nothing, except to JS.

        If your own companies would lose more than your cash, you must close some before you can say **done**. One that you cannot keep in any case is closed for you. Corporations have no such duty, and go bankrupt instead.

        The foreign investor closes every company that loses money.
topic-income = 5. Income and cost of ownership
    .text =
        Each company brings its printed income, less its **cost of ownership**. A corporation adds its synergies and its power. A negative total is paid to the bank.

        The cost follows the top of the deck:
        - 1, 2 or 3 stars: none.
        - 4 stars: 2 for each company of 1 star.
        - 5 stars: 4, up to 2 stars.
        - Deck empty: 7, up to 3 stars.
        - End card flipped: 10, up to 4 stars.
topic-dividends = 6. Dividends and stars
    .text =
        By falling price, each corporation pays what its president chooses on every issued share, the bank’s included. The most is a third of its price, rounded down, and it must have the cash.

        Then count its **stars**: those of its companies, and one for each full 10 left in its treasury. It needs issued shares × price ÷ 10, rounded to the nearest, halves up.

        One star over or under moves the price one place up or down. Two or more move it two. If that place is taken, it goes on to the next free one.
topic-end-card = 7. End card
    .text =
        The game ends here if a corporation stands at 75, or if the end card is already flipped.

        Otherwise, once the deck and the offer are both empty, the end card is flipped. The cost of ownership rises one last time, and the next turn is the last.
topic-issue = 8. Issue
    .text =
        By falling price, each corporation with an unissued share may issue one. Its price falls to the next free one, and the bank pays it that price for the share. Anyone can then buy it in phase 1.

        With more shares, dividends cost more and the price needs more stars.
topic-ipo = 9. IPO
    .text =
        By falling face value, each company that a player owns may become a corporation. Choose one that is not in play, and a free price:
        - 1 star: 10 to 14;
        - 2 stars: 10 to 20;
        - 3 stars: 16 to 27;
        - 4 stars: 22 to 37;
        - 5 stars: 30 to 37.

        You take one share, or two if the price is below the face value. You pay with the company, at face value, and the rest in cash. The bank buys as many shares as you. All that money goes to the treasury, and you preside.

        MHE (face value 8) at 11 costs you 3, and the treasury starts with 14.
topic-powers = The corporations’ powers
    .text =
        Powers always apply, even in receivership.
        - **JS**, Junkyard Scrappers, 7 shares. { power-JS.text }
        - **S**, Synergistic, 7 shares. { power-S.text }
        - **OS**, Overseas Trading, 6 shares. { power-OS.text }
        - **SM**, Stock Masters, 6 shares. { power-SM.text }
        - **PR**, Prussian Railway, 5 shares. { power-PR.text }
        - **DA**, Doppler AG, 5 shares. { power-DA.text }
        - **VM**, Vintage Machinery, 4 shares. { power-VM.text }
        - **SI**, Stars, Inc., 4 shares. { power-SI.text }
topic-receivership = Receivership and bankruptcy
    .text =
        A corporation of which no player holds a share is in **receivership**, until someone buys one. It runs by itself:
        - before other deals, it buys the dearest companies that it can from the foreign investor, and it never sells;
        - it closes its 1-star companies once they cost 4, and its 2-star ones once they cost 7, but keeps its dearest company;
        - it pays no dividend, and issues a share whenever it can.

        A corporation goes **bankrupt** when its price reaches 0, or when it cannot pay a loss in phase 5. Its companies, cash and shares vanish, and a later IPO may form it again. Players never go bankrupt.
topic-orders = Standing orders
    .text =
        Your **Orders**, under **Play**, answer for you so that the table need not wait.
        - **Bid up to** a maximum: raises by 1, then leaves the auction.
        - **Pass until something happens**: any auction, purchase or sale stops it.
        - **No deals this turn**: says done in phase 3. An offer to you calls you back.
        - **Close nothing that earns money**: on from the start. You are still asked if a company earns nothing or less, or if JS would be paid. Cancel it before phase 4 to close one that earns.
        - This turn’s **dividends, issues and IPOs**, from phase 3 on. They save the most waiting.

        The result shown supposes that other corporations stay at their prices. An answer stops, and you are asked, if it has become illegal or would bankrupt the corporation. You can also have a dividend or an issue stop whenever its price is not the one shown.

        Orders are secret, but an instant answer can give one away. Your panel says why one stopped.
topic-typing = Typing moves
    .text =
        Type after `/move`, after `@Tablée`, or in a DM:
        - `auction MHE 9`, `bid 11`, `buy PR`, `sell PR`, `pass`
        - `acquire BSE PR 3`: PR, your corporation, buys BSE for 3
        - `offer BSE SM 3`: you sell BSE to SM for 3
        - `accept`, `decline`, `counter 2`, `withdraw`, `intervene`
        - `close BME`, `done`, `resume`
        - `dividend 2`, `issue`, `ipo PR 11`

        `pass` also leaves an auction and turns down an intervention, an issue or an IPO. In a deal, name the company before the corporation, since PR is both. Leave out whatever is obvious. End with `!` to skip the “are you sure?”.
