topic-winning = How to win
    .text =
        You are a head of state securing your country’s energy. The first player to have all four of these at once wins:
        - a full programme of 15 units;
        - no spare unit in reserve;
        - no card in hand;
        - at least 100 in cash.

        Everyone is checked after every move, so a payout can win you the game on someone else’s turn. If nobody has won by the round limit, the fullest programme wins, then the most cash.
topic-turn = Your turn
    .text =
        1. Play one card, if you like.
        2. Roll two dice and move clockwise. A double draws a card, but gives no extra turn.
        3. On an energy space, buy or sell that energy, or pass. On a Fluctuation corner, move prices and roll again.

        Everyone starts with 25 in cash and three secret cards. Dice set the opening prices and who goes first.
topic-trading = Buying and selling
    .text =
        You trade with the bank, and only the energy that you stand on: buy up to 3 units, or sell up to 5, at the price on its dial.

        After you pay, a purchase raises the price by 1 and a sale lowers it by 1, whatever its size. Three coal at 5 cost 15 and leave coal at 6.

        You may sell units out of your programme; spare ones go first. There is no credit, and no trade between players.
topic-fluctuation = Fluctuation
    .text =
        On a corner you must move prices: each die, whole, up or down, on two different energies. With 6 and 3 you could take oil from 8 to 2 and coal from 4 to 7.

        Then you roll one die and move on. If that lands you on a corner again, move one price by that die and roll one die again.
topic-payouts = Prices and payouts past 10
    .text =
        Prices run from 1 to 10. A fall stops at 1, and dice and cards can only raise a price that stands at 1.

        When a price is pushed past 10 it stays at 10, and the bank pays **every** player the excess for each unit that they hold, spare ones included. Uranium at 9 raised by 5 pays 4 a unit: 24 for 6 units. This is where most money comes from.

        Buying at 10 pushes the price to 11, so it pays 1 a unit, the new ones included.
topic-cards = Cards
    .text =
        You may play one card a turn, before you roll, and you must have played them all to win. Others see only how many you hold.

        - **Boom-Krach** moves two different prices by its two figures, each up or down.
        - A **bill** costs cash, and often a unit.
        - **Income** brings cash, sometimes in exchange for units.
        - A **supply** brings units.

        A card that you cannot pay in full cannot be played, and none that costs units can be played in the first round. Only Boom-Krach cards move prices.
topic-programmes = Programmes, imposed or free
    .text =
        A programme has four sectors, of 6, 4, 3 and 2 units, each for one energy. Units that do not fit wait in your reserve, and must be sold or spent before you can win.

        An **imposed** programme sets each sector’s energy at the start. A **free** one rearranges itself: your largest holding always takes the largest sector.
topic-typing = Typing moves
    .text =
        `roll` · `buy 3` · `sell 2` · `pass`
        `fluctuate oil -6 coal +3`, or just `oil -6 coal +3`
        `play 2` (the card’s number) · `play tanker gas` · `play panic oil +5 coal -4`
