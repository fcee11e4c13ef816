"""The position after every legal move, before any die is rolled."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from players.energy.choices import CARD_CASH, NO_CARD, Figures, face
from rules.energy.components import BOX, ENERGIES, TRACK
from rules.energy.state import Phase, View


class Outlook(NamedTuple):
    """Each array broadcasts to (energy, nation, move). Nations run clockwise from the mover."""

    prices: Figures
    units: Figures
    sectors: Figures
    spaces: Figures  # with the length of the track added, if the next roll is of one die
    cash: Figures
    cards: Figures
    hand: Figures  # (figure, move): the sum of the faces of the mover's cards
    traded: Figures  # 1 if the mover's turn is over
    free: Figures  # 1 with free programmes
    turns_left: Figures  # after this one, until the round limit

    @property
    def landing(self) -> Figures:
        """In how many of 36 throws the nation's next roll stops on the energy."""
        return LANDINGS.take(self.spaces.astype(int), axis=1)

    def only(self, moves: NDArray[np.intp]) -> "Outlook":
        """A copy with those moves, which may be repeated."""
        return Outlook(*(figures.take(moves, -1) for figures in self))

    def winners(self, active: int = 0) -> NDArray[np.bool_]:
        """By nation and move, who has won: the first to be done, clockwise from the nation that moved."""
        done = (self.units == self.sectors).all(0) & (self.cash >= BOX.goal) & (self.cards == 0)
        won = done & (np.roll(np.roll(done, -active, 0).cumsum(0), active, 0) == 1)
        stalled = (self.turns_left == 0) & (self.traded == 1) & ~done.any(0)
        if stalled.any():
            filled = np.minimum(self.units, self.sectors).sum(0)
            cash = np.where(filled == filled.max(0), self.cash, -1)
            won |= stalled & (cash == cash.max(0))
        return np.asarray(won)


def _landings(dice: int) -> Figures:
    throws = [sum(throw) for throw in product(range(1, 7), repeat=dice)]
    stops = [[TRACK[(space + throw) % len(TRACK)] for throw in throws] for space in range(len(TRACK))]
    return np.array([[row.count(e) * 36 // len(throws) for row in stops] for e in ENERGIES], np.float32)


# By energy, then space: with two dice, followed by the same with the single die of Fluctuation.
LANDINGS = np.concatenate([_landings(2), _landings(1)], axis=1)


def outlook(views: Sequence[View], effects: Sequence[Figures]) -> Outlook:
    """The moves of several tables of one size follow each other, which is what makes learning fast."""
    rows = np.repeat(np.array([_row(view) for view in views], np.float32).T, [*map(len, effects)], axis=1)
    prices, hand, (traded, free, turns_left), rest = np.split(rows, np.cumsum([4, len(NO_CARD), 3]))
    nations = rest.reshape(len(views[0].board.nations), -1, rows.shape[1]).swapaxes(0, 1).copy()
    units, sectors, (cash, cards, spaces) = np.split(nations, [4, 8])
    before = Outlook(prices[:, None], units, sectors, spaces, cash, cards, hand, traded, free, turns_left)
    return after(before, np.concatenate(effects).T.copy())


def after(before: Outlook, effects: Figures, nation: int = 0) -> Outlook:
    """The positions once a nation has made a move in each. It reuses the arrays of `before`.

    `effects` are by figure, then move. Units gained are paid for where `traded` is set.
    """
    prices, units, sectors, _, cash, cards, hand, traded, free, _ = before
    gained, points, played = np.split(effects, [4, 8])
    units[:, nation] += gained
    cards[nation] -= played[-1]
    cash[nation] += played[CARD_CASH] - traded * (gained * prices[:, 0]).sum(0)
    targets = prices + points[:, None]
    cash += (units * np.maximum(0, targets - BOX.ceiling)).sum(0)
    if (loose := free == 1).any():
        ranks = np.argsort(-units[..., loose], axis=0, kind="stable").argsort(0)
        sectors[..., loose] = np.array(BOX.sectors)[ranks]
    return before._replace(prices=targets.clip(BOX.floor, BOX.ceiling), hand=hand - played)


def _row(view: View) -> list[int]:
    board = view.board
    active, options = board.active, board.options
    row = [board.prices[energy] for energy in ENERGIES]
    row += map(sum, zip(NO_CARD, *map(face, view.hand), strict=True))
    turns_left = options.round_limit * len(board.nations) - board.turn - 1
    row += board.phase is Phase.TRADE, board.nations[0].imposed is None, turns_left
    for seat in board.clockwise(active):
        nation = board.nations[seat]
        row += map(nation.units.__getitem__, ENERGIES)
        row += map(nation.plan.__getitem__, ENERGIES)
        one_die = seat == active and board.phase is Phase.FLUCTUATE
        row += nation.cash, view.hand_sizes[seat], nation.space + one_die * len(TRACK)
    return row
