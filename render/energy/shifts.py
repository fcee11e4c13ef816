"""One price moved by one figure, as its button and the lessons name it."""

from render.words import Words, signed
from rules.energy.components import BOX, Energy
from rules.energy.state import Board


def payouts(board: Board, energy: Energy, points: int) -> list[int]:
    """What each seat would be paid."""
    excess = max(0, board.prices[energy] + points - BOX.ceiling)
    return [excess * nation.units[energy] for nation in board.nations]


def shift_label(words: Words, board: Board, energy: Energy, points: int) -> str:
    """The figure as it is typed, where the price would land, and what that pays the player and the rivals."""
    paid = payouts(board, energy, points)
    mine = paid.pop(board.active)
    shares = [words("text-shift.mine", cash=mine)] * bool(mine)
    if any(paid):
        shares.append(words("text-shift.rivals", cash=sum(paid), count=sum(map(bool, paid))))
    price = min(max(board.prices[energy] + points, BOX.floor), BOX.ceiling)
    label = words("text-shift", energy=words.noun("energy", energy), points=signed(points), price=price)
    return f"{label} ({', '.join(shares)})" if shares else label
