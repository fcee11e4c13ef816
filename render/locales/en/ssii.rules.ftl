topic-winning = How to win
    .text =
        You run an SSII: a firm that hires computer people and rents them to clients. The best score at the end wins:
        - your cash;
        - 3 for each beginner and 5 for each experienced consultant, wherever they are;
        - 2 for each client: a site where you have someone.

        The game lasts an agreed number of rounds, 12 unless changed. Or it ends with the round in which a firm holds an agreed sum at the end of anyone’s turn, after 40 rounds at most. Ties are shared, and a firm that is bankrupt at the end ranks last.

        A good first turn: interview your candidate, try to place a beginner where you have an appointment, and book two more appointments.
topic-turn = Your turn
    .text =
        The bot does the first three steps:
        1. **Accounts.** Each beginner earns $1 on a site and costs $1 anywhere else. For the experienced it is $2. Non-IT recruits are free.
        2. Your **bench** moves towards the door, and your **class** towards its diploma.
        3. You **draw** a card.
        4. You take up to **3 actions**: visits (with or without placing), interviews and contracts. Cards, training and withdrawals cost none.
        5. When you end your actions, the places you won are **filled** from your bench.
        6. You book up to **2 appointments**.
        7. You **discard** down to 8 cards.
        8. If you are in debt, you roll against **bankruptcy**.
topic-rolls = Rolls and chances
    .text =
        Every roll is a d100, which succeeds at or under 30 + 10 X + 5 Y + a modifier, held within 5 to 95.
        - **Placing:** X is the site’s free places; Y is your people there plus your clients; +20 for someone experienced.
        - **Interview:** X is your people on sites; Y is your clients; +20 for a beginner.
        - **Bankruptcy:** X is your beginners and experienced; Y is your clients; −1 for each dollar of debt, rounded up.

        Cards can add to the modifier. Each button shows its chance, and `/ssii odds` shows the sums.
topic-placing = Appointments, visits and placing
    .text =
        At the end of your turn, book up to 2 sites that have a free place or someone of yours. A site takes 3 appointments.

        Next turn, an appointment lets you try once to **place** a beginner or an experienced consultant on a free place. If the roll succeeds, the place is yours, and is filled from your bench when you end your actions. Until then you can still hire, buy or borrow the person. With nobody to send, you lose the place and take a penalty.

        You can also **just visit** a site where you have an appointment or someone at work. Every visit ends with a promotion there, though never for the person just placed. You visit a site at most once a turn. A missed appointment is a penalty.
topic-ranks = Ranks, promotions and penalties
    .text =
        A site’s floors are its ranks, and 1 is best. When a place closes it is always the last, and whoever holds it goes back to the bench. Outsiders, in black, belong to nobody.
        - A **promotion** swaps one of your people with the person just above.
        - A **penalty** swaps your lowest person who has another colour just below with that person. If there is none, nothing happens.

        You may **withdraw** someone to your bench at no action. As part of a visit, it only costs that visit’s promotion: withdraw first, then visit. Otherwise it is a penalty.
topic-hiring = Candidates and the bench
    .text =
        Cards bring candidates to your desk. An interview is an action, once a turn for each candidate. Success puts them on your bench. After a miss by 20 or less they stay; otherwise they go to the player before you.

        The bench has 4 seats. People there cost their pay, and step towards the door at each of your turns. At the fourth step they resign and apply to the player before you. So does anyone who comes to a full bench. Coming back to the bench starts the count again.
topic-training = Training
    .text =
        In 2 rounds, a non-IT recruit becomes a beginner, and a beginner becomes experienced. A non-IT recruit cannot be placed until then.

        A class has 3 seats and needs a trainer: one of your experienced consultants leaves the bench for as long as anyone is in class. The trainer costs $2 a turn and a beginner $1, but nobody in class drifts towards the door. Training takes no action. With no trainer of your own, offer a rival a training contract.
topic-cards = JOB cards
    .text =
        You start with 8 secret cards, and draw one each turn.
        - A **TP** card plays itself at once. A **Batch** card is kept: play it during your actions, for free, or sell it.
        - A **Client** card acts on a site, and a **Serveur** card on a head office.
        - An **Abend** happens once. A **Bug** stays until another replaces it: each site and office holds one.

        A card whose conditions are not met does nothing. Used cards go under the pile, which is never shuffled. `/ssii cards` shows them all.
topic-contracts = Contracts
    .text =
        During a player’s actions, they and any rival can offer each other a contract. It opens at the usual price, and every term can be changed:
        - **Loan:** $0.50 a round for a beginner, $1 for someone experienced. The borrower gets the income, the bench costs and the client; the owner keeps the points.
        - **Sale of a person:** $6 for a beginner, $10 for someone experienced.
        - **Training:** $4 for a non-IT recruit, $3 for a beginner.
        - **Sale of a card,** which only the two sides see. A buyer can ask for one by name.
        - **Promise,** in your own words. The bot enforces only its payments.

        People are lent, sold and sent to class from the bench, where they must be when the contract starts. Whoever receives the object pays: at signing, on delivery, each round and at term.
topic-offers = Offers, dates and breaches
    .text =
        An offer never holds up the game. The active player’s offer sets aside one of their actions, and lasts until their next turn. An offer made to them lasts until they end their actions, and costs them an action if they accept or counter.

        A contract takes effect when it is signed, or at the start of the next round if the active player’s partner has already played in this one. That is its **delivery**. Later payments and its end fall at the start of that active player’s turns.

        Either side can **break** a contract at any time and pay its penalty; anyone lent or in class goes home. You also break it if you cannot pay or deliver, or if a borrowed person would resign from your bench. No payment to a player exceeds your cash.
topic-bankruptcy = Debt and bankruptcy
    .text =
        Pay and cards can take you below $0. Each turn that you end in debt, you roll to survive.

        If you fail, your people on sites become outsiders, your cards go under the pile, and your contracts end with no penalty. On your next turn you may found a new firm, as at the start of the game.
topic-typing = Typing moves
    .text =
        Use `/ssii …`, `/move`, or a message that starts with `@Tablée`. Part of a name is enough.
        - `interview beginner`, `place dodu beginner`, `visit dodu`
        - `train non-IT`, `withdraw dodu 3`
        - `play golf dodu`, or by its number: `play 2 dodu`
        - `end`, `book potiron`, `restart`
        - `offer borrow beginner Bob`, `offer sell beginner Bob 7`
        - `offer lend experienced Bob duration=4 each=1.5 penalty=3`
        - `offer promise Bob "I stay away from Crédit Dodu" 2`
        - `accept`, `decline 4`, `counter 4 on delivery=5`, `retract`, `break 4`

        `discard 3`, `sell-card 3 Bob 2` and `buy-card golf Bob 3` are secret: use a slash command or a DM. End a move with `!` to skip its warning.
