topic-winning = How to win
    .text =
        You run a factory. When one reaches growth 20, the round is played out, wages are paid and a final alert strikes. Then you score:
        - your growth, 14 to 20;
        - 1, 3, 6, 10 or 15 for each of your three innovation tracks;
        - half your cash, rounded down;
        - minus 10 for each loan.

        The highest score wins, and cash breaks a tie. The game ends even if the final alert pushes everyone back from 20, and at the latest after 30 rounds.
topic-round = A round
    .text =
        1. Lots of three different cards are dealt, one more than there are players. The alert may turn up here.
        2. Each player takes a lot.
        3. In turn, each plays or discards one card, until none is left. You may keep your **last** card for the next round instead.
        4. Everyone pays wages: 1 M for each of their staff.
        5. The next player goes first.

        You start with 15 M (millions), 5 materials, 5 staff and growth 14.
topic-production = Production and growth
    .text =
        {""}**Production** pays as many millions as your growth. The three lit windows of your factory say how many staff it needs, how many materials it uses and how much waste it makes. Without the staff, the materials or room for all the waste, you cannot produce.

        {""}**Growth** moves you one step towards 20: one more point, and 1 M more for each production.
topic-innovation = Innovation and staff
    .text =
        {""}**Innovation** costs 5 M and lowers one of your three tracks by 1: the staff needed, the materials used or the waste made. A track at 5, 4, 3, 2 or 1 scores 1, 3, 6, 10 or 15, so later steps are worth more.

        {""}**Staff** hires or fires one, between 1 and 5. Fewer staff means lower wages, but you cannot produce with fewer than your staff track asks for: innovate first, then fire.
topic-auctions = Materials and auctions
    .text =
        The **Materials** card auctions as many materials as one of your productions uses. They come from the supply, not from your silo.

        Starting on the seller’s left, each player bids once or passes, and the seller speaks last. A bid must beat the one before, up to 50 M. A rival who wins pays the seller; a seller who wins pays the bank. If nobody bids, the seller gets them free.

        You may bid more than you have, and you borrow only if you win. This card cannot be discarded, but it can be kept as your last.
topic-waste = Waste and alerts
    .text =
        Your store holds 16 waste. When the alert turns up in a deal, and once more at the end:
        - **green**, 0 to 8: nothing happens;
        - **yellow**, 9 to 12: pay 5 M and lose 1 growth;
        - **red**, 13 to 16: pay 10 M and lose 2 growth.

        Growth never falls below 14. After a round with an alert, all the discards go back into the deck, and so does the alert.

        {""}**Recycling** removes 3 waste. **Transfer** removes 1 of yours and gives 1 to each rival. **Bribery**, if you kept it as your last card, replaces an alert’s whole penalty with a payment of 1 M.
topic-advisor = The Advisor
    .text =
        Played together with another card, an Advisor gives:
        - **Production**: 5 M more;
        - **Materials**: twice as many for sale;
        - **Growth** or **Staff**: two steps;
        - **Innovation**: two steps, on one track or two, for 10 M;
        - **Recycling**: twice as much waste removed.

        Played alone, it repays one loan for 10 M. There is no other way to repay.
topic-cash = Cash and loans
    .text =
        Cash is concealed until the end: yours is under **Play**. Every payment is announced, so, as at a real table, a careful rival can count it. The “open cash” option shows it to all.

        When you cannot cover a payment, you borrow in tens, and everyone sees the loan. You may also borrow at any time, up to 10 times. Each loan that is not repaid costs 10 points.
topic-variant = The variant: common waste
    .text =
        All waste goes on one track, of 8 spaces for each player: the first half is green, the next quarter yellow and the last quarter red. An alert strikes **everyone**, and nobody can produce without room on the track.

        - Recycling removes 2, or 4 with an Advisor.
        - An Advisor cannot be played with Growth.
        - Transfer becomes **Negotiation**: put a rule to the vote, pay 1 M to remove 1 waste, or do both.
        - Bribery can buy a vote instead of protecting you.
topic-votes = The variant: votes
    .text =
        Everyone votes at once, in secret. At the count, under 10 M gives you 1 vote, 10 to 20 M gives 2, and more gives 3. A Bribery card and 1 M buy one more. A tie fails.

        The lobby chooses what can be proposed:
        - **Compulsory clean-up**: { rule-duty.text }.
        - **Red shutdown**: { rule-shutdown.text }.
        - **Lot auctions**: the first player without a lot picks one to auction among those without, and bids last. The bank takes the money.
        - **Waste tax**: { rule-tax.text }.
        - **Subsidy**: { rule-subsidy.text }.
        - **Sorting**: { rule-sorting.text }.
        - **Eco-label**: { rule-label.text }.
        - **Repeal**: { rule-repeal.text }.
topic-orders = Standing orders
    .text =
        Under **Play**, then **Orders**, you can answer ahead, in secret:
        - **Rank the lots**, once they are dealt: you take the best one left.
        - **Queue your cards**, once you have a lot: one is played on each of your turns this round.
        - **Set a price** for each material: I bid or pass for you in all this round’s sales, yours included.
        - **Always bribe**: at every alert, if you hold the card.

        An order never borrows. It stops and tells you why if a card cannot be played, or if paying would need a loan or leave too little for the wages. It takes the waste into a worse zone, or ends the game, only if you chose a button marked ⚠️.

        Votes and auctions of lots always wait for you. An instant answer can show that you left an order.
topic-typing = Typing moves
    .text =
        `take 2` · `produce` · `grow` · `sell` · `hire` · `fire` · `recycle` · `transfer` · `repay`
        `produce advisor` · `innovate waste` · `innovate waste staff` (with an Advisor)
        `discard growth` · `keep` · `borrow`
        `bid 4` · `raise` · `pass` · at an alert, `bribe` or `pay`
        `negotiate tax` · `negotiate tax clean` · `negotiate repeal tax` · `negotiate nothing`
        `vote for` · `vote against bribe` (by DM or `/waste vote`, never in the channel)

        In the channel, I ask you to confirm every bid and payment, whether you can afford it or not, so that my asking gives nothing away. End the move with `!`, as in `bid 4!`, to play it at once, even if it makes you borrow.
