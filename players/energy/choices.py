"""The legal moves, each with what it changes as a row of figures, so that all can be weighed at once."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.energy.components import BOX, CARDS, ENERGIES, Energy
from rules.energy.facts import Buy, Fluctuate, Pass, Play, Roll, Sell
from rules.energy.forms import unplayable
from rules.energy.state import Phase, View
from rules.facts import Move

Figures = NDArray[np.float32]  # of whole numbers, which stay exact
HIGHS = sorted({card.points[0] for card in CARDS.values() if card.points})


class Choices(NamedTuple):
    moves: list[Move]
    # For each energy, units gained and points on its price; then the `face` of the card played.
    effects: Figures


def choices(view: View) -> Choices:
    """The same moves as the game's forms, which are too slow to learn from."""
    board = view.board
    nation = board.nations[board.active]
    if board.phase is Phase.TRADE:
        energy = board.market
        affordable = min(BOX.most_bought, nation.cash // board.prices[energy])
        return trades(energy, affordable, min(BOX.most_sold, nation.units[energy]))
    floored = tuple(energy for energy in ENERGIES if board.prices[energy] == BOX.floor)
    if board.phase is Phase.FLUCTUATE:
        return shifts(None, tuple(sorted(board.dice, reverse=True)), floored)
    groups = [_roll()]
    for name in () if board.card_played else view.hand:
        card = CARDS[name]
        if card.points:
            groups.append(shifts(name, card.points, floored))
        elif not unplayable(card, nation, board.round):
            energies = [card.energy] if card.energy else ENERGIES
            groups.append(_plays(name, tuple(e for e in energies if nation.units[e] + card.units >= 0)))
    return Choices(
        [move for group in groups for move in group.moves],
        np.concatenate([group.effects for group in groups]),
    )


def _spread(energy: Energy | None, amount: int) -> list[int]:
    return [amount if other is energy else 0 for other in ENERGIES]


@cache
def face(name: str) -> tuple[int, ...]:
    """A card as figures that add up over a hand.

    The units of each energy that it names, units to take and to give of any energy, its cash, whether it is a
    Boom-Krach, its two figures, whether the higher reaches each of `HIGHS`, and 1 to count it.
    """
    card = CARDS[name]
    chosen, (high, low) = 0 if card.energy else card.units, card.points or (0, 0)
    units = (*_spread(card.energy, card.units), max(0, chosen), max(0, -chosen))
    return (*units, card.cash, bool(card.points), high, low, *(high >= each for each in HIGHS), 1)


CARD_CASH = len(ENERGIES) + 2  # its place in a face
NO_CARD = (0,) * len(face(next(iter(CARDS))))


@cache
def _roll() -> Choices:
    return _listed([Roll()])


@cache
def trades(energy: Energy, most_bought: int, most_sold: int) -> Choices:
    buys = [Buy(units + 1, energy) for units in range(most_bought)]
    return _listed([Pass(), *buys, *(Sell(units + 1, energy) for units in range(most_sold))])


@cache
def _plays(name: str, energies: tuple[Energy, ...]) -> Choices:
    return _listed([Play(name, energy) for energy in energies] if CARDS[name].units else [Play(name)])


@cache
def shifts(card: str | None, figures: tuple[int, ...], floored: tuple[Energy, ...]) -> Choices:
    moves: list[Move] = []
    for energies in permutations(ENERGIES, len(figures)):
        ways = ([size] if e in floored else [size, -size] for e, size in zip(energies, figures, strict=True))
        for points in product(*ways):
            other, other_points = (energies[1], points[1]) if len(figures) > 1 else (None, None)
            shift = energies[0], points[0], other, other_points
            moves.append(Play(card, *shift) if card else Fluctuate(*shift))
    return _listed(moves)


def _listed(moves: list[Move]) -> Choices:
    return Choices(moves, np.array([_effect(move) for move in moves], np.float32))


def _effect(move: Move) -> tuple[int, ...]:
    units: Iterable[int] = _spread(None, 0)
    points = units
    if isinstance(move, Buy | Sell):
        sign = 1 if isinstance(move, Buy) else -1
        units, points = _spread(move.energy, sign * move.units), _spread(move.energy, sign)
    elif isinstance(move, Play | Fluctuate) and move.points:
        moved = {move.energy: move.points, move.other: move.other_points or 0}
        points = [moved.get(energy, 0) for energy in ENERGIES]
    elif isinstance(move, Play):
        units = _spread(move.energy, CARDS[move.card].units)
    return (*units, *points, *(face(move.card) if isinstance(move, Play) else NO_CARD))
