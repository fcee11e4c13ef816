"""A casual player for Le Jeu de l'Énergie: it makes the move that leaves it best placed."""

from rules.chance import Chance
from rules.energy.components import BOX, CARDS
from rules.energy.facts import Play, Roll
from rules.energy.game import EnergyGame
from rules.energy.state import Board, Nation, View
from rules.facts import Move

UNIT_IN_PROGRAMME = 9.0
RIVALRY = 0.5


def casual(game: EnergyGame, view: View, chance: Chance) -> Move:
    seat = view.board.active
    state = game.imagine(view, chance)

    def merit(move: Move) -> float:
        if isinstance(move, Roll):
            return standing(view.board, seat)
        after = game.copy(state)
        for event in game.apply(after, seat, move, chance):
            if event.reveals:
                break
        if after.board.winner is not None:
            return 1e6 if after.board.winner == seat else -1e6
        return standing(after.board, seat) + (relief(view, move.card) if isinstance(move, Play) else 0)

    return max((m for form in game.forms(view, seat) if not form.blocked for m in form.moves()), key=merit)


def relief(view: View, name: str) -> float:
    """What being rid of a card is worth. All must go, so a bill is paid once cash is no longer tight."""
    card, nation = CARDS[name], view.board.nations[view.board.active]
    if card.points:
        # Worth keeping for a payout, until the end is near.
        return 30 if nation.missing <= 3 else -8 + 2 * len(view.hand)
    if card.kind == "bill":
        return 40 if nation.cash >= 30 or nation.missing <= 5 else 0
    return 40 if nation.missing <= 5 else 3


def standing(board: Board, seat: int) -> float:
    worths = [worth(board, nation) for nation in board.nations]
    mine = worths.pop(seat)
    return mine - RIVALRY * sum(worths) / len(worths)


def worth(board: Board, nation: Nation) -> float:
    short = max(0, BOX.goal + 7 * nation.missing - nation.cash)
    # Cash beyond what winning needs is nearly useless, and a surplus is then only in the way.
    total = 0.05 * nation.cash - short
    for energy, size in nation.plan.items():
        held, price = nation.units[energy], board.prices[energy]
        inside = min(held, size)
        total += inside * (UNIT_IN_PROGRAMME - 7 + 0.4 * price if short else UNIT_IN_PROGRAMME)
        total -= (size - inside) * 0.3 * price
        total += (held - inside) * (2.5 + 0.3 * price if short > 25 else -3)
    return total
