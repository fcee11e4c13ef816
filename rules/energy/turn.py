"""What each move does. The forms have already judged it legal."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.energy import facts
from rules.energy.components import BOX, CARDS, TRACK, Energy
from rules.energy.state import Board, Phase, State
from rules.facts import Event, Move


def apply(state: State, move: Move, chance: Chance) -> Iterator[Event]:
    board = state.board
    board.step += 1
    match move:
        case facts.Roll():
            yield from advance(state, (chance.die(), chance.die()), chance)
            return
        case facts.Play():
            yield from play_card(state, move)
        case facts.Fluctuate():
            yield facts.Fluctuated(board.active)
            yield from move_prices(board, move)
        case facts.Buy():
            yield from trade(board, move.units)
        case facts.Sell():
            yield from trade(board, -move.units)
        case facts.Pass():
            yield facts.Passed(board.active)
    # A payout can complete someone else's game, so everyone is checked.
    winner = next((seat for seat in board.clockwise(board.active) if has_won(state, seat)), None)
    if winner is not None:
        board.winner, board.phase = winner, Phase.OVER
        yield facts.Won(winner)
    elif board.phase is Phase.FLUCTUATE:
        yield from advance(state, (chance.die(),), chance)
    elif board.phase is Phase.TRADE:
        end_turn(board)


def has_won(state: State, seat: int) -> bool:
    nation = state.board.nations[seat]
    return nation.cash >= BOX.goal and not (state.hands[seat] or nation.missing or nation.surplus)


def advance(state: State, dice: tuple[int, ...], chance: Chance) -> Iterator[Event]:
    board = state.board
    nation = board.nations[board.active]
    start, board.dice = nation.space, dice
    nation.space = (start + sum(dice)) % len(TRACK)
    energy = TRACK[nation.space]
    yield facts.Rolled(board.active, dice, start, nation.space, energy)
    if len(dice) == 2 and dice[0] == dice[1]:
        yield from draw(state, chance)
    if energy is None:
        board.phase = Phase.FLUCTUATE
    elif nation.units[energy] or nation.cash >= board.prices[energy]:
        board.phase = Phase.TRADE
    else:
        yield facts.CouldNotTrade(board.active, energy)
        end_turn(board)


def draw(state: State, chance: Chance) -> Iterator[Event]:
    board = state.board
    if not state.deck and board.discards:
        state.deck, board.discards = chance.shuffled(board.discards), []
        yield facts.Reshuffled()
    if not state.deck:
        yield facts.NoCardLeft(board.active)
        return
    card = state.deck.pop(0)
    state.hands[board.active].append(card)
    yield facts.DrewCard(board.active)
    yield facts.SawCard(card, audience=(board.active,))


def play_card(state: State, move: facts.Play) -> Iterator[Event]:
    board, card = state.board, CARDS[move.card]
    state.hands[board.active].remove(move.card)
    board.discards.append(move.card)
    board.card_played = True
    yield facts.PlayedCard(board.active, move.card)
    if card.points:
        yield from move_prices(board, move)
        return
    nation = board.nations[board.active]
    nation.cash += card.cash
    if move.energy:
        nation.units[move.energy] += card.units
    yield facts.Settled(board.active, card.cash, card.units, move.energy)


def trade(board: Board, units: int) -> Iterator[Event]:
    """Buy, or sell if negative. The price moves by 1 after payment, whatever the size."""
    nation, energy = board.nations[board.active], board.market
    price = board.prices[energy]
    nation.cash -= units * price
    nation.units[energy] += units
    deal = facts.Bought if units > 0 else facts.Sold
    yield deal(board.active, abs(units), energy, price, abs(units) * price)
    yield from move_price(board, energy, 1 if units > 0 else -1)


def move_prices(board: Board, move: facts.Fluctuate | facts.Play) -> Iterator[Event]:
    for energy, points in ((move.energy, move.points), (move.other, move.other_points)):
        if energy and points:
            yield from move_price(board, energy, points)


def move_price(board: Board, energy: Energy, points: int) -> Iterator[Event]:
    """Past the ceiling, the bank pays every holder the excess for each unit."""
    before = board.prices[energy]
    board.prices[energy] = min(max(before + points, BOX.floor), BOX.ceiling)
    yield facts.PriceMoved(energy, before, board.prices[energy])
    if (excess := before + points - BOX.ceiling) > 0:
        totals = {seat: excess * n.units[energy] for seat, n in enumerate(board.nations) if n.units[energy]}
        for seat, total in totals.items():
            board.nations[seat].cash += total
        if totals:
            yield facts.PaidOut(energy, excess, totals)


def end_turn(board: Board) -> None:
    if board.turn + 1 == board.options.round_limit * len(board.nations):
        board.phase = Phase.OVER
    else:
        board.turn += 1
        board.phase, board.card_played = Phase.ROLL, False
