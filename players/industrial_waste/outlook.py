"""What each factory can expect to score from the end of a round: a small network, fitted to self-play."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from players.industrial_waste.plans import CARDS, Plant
from rules.industrial_waste.components import BOX, Card, Rule
from rules.industrial_waste.state import Board

Floats = NDArray[np.float64]
Tables = NDArray[np.int64]  # by table, by seat, by field of Plant

# The network sees each measure as ramps, which rise from 0 to 1 between one knot and the next.
KNOTS: dict[str, Sequence[float]] = {
    "cash": (0, 3, 5, 8, 11, 15, 20, 30, 60),
    "cash after wages": (-5, -1, 0, 4, 5, 10),
    "loans": (0, 1, 2, 5),
    "growth": (14, 15, 16, 17, 18, 19),
    "top growth": (14, 16, 17, 18, 19),
    "rival growth": (14, 17, 18, 19),
    "staff": (1, 3, 5),
    "spare staff": (-3, -1, 0, 1, 4),
    "materials": (0, 5, 15),
    "productions stocked": (0, 0.8, 1, 1.8, 2, 3, 5),
    "waste": (0, 4, 8, 9, 12, 13, 16),
    "green left after producing": (-5, -1, 0, 4),
    "room left after producing": (-4, -1, 0, 4),
    "needs": (1, 2, 3, 4, 5),
    "uses": (1, 2, 3, 4, 5),
    "makes": (1, 2, 3, 4, 5),
    "lead": (-15, -5, 0, 5, 15),
    "rival stock": (0, 1, 2),
    "rival cash": (0, 6, 15),
    "productions to come": (0.05, 0.3),
    "materials to come": (0.05, 0.3),
    "growth to come": (0.05, 0.3),
    "fine to expect": (0, 10),
    "alert odds": (0, 1),
    "place in the draft": (0, 1, 3),
    "seats": (2, 4),
    "variant": (0, 1),
    "tax": (0, 3),
    "spared": (0, 1),
    "shut down": (0, 1),
    "subsidised steps": (0, 4),
}
RAMPS = [(place, *span) for place, knots in enumerate(KNOTS.values()) for span in pairwise(knots)]
MEASURE, LOW, HIGH = map(np.array, zip(*RAMPS, strict=True))
INPUTS = len(RAMPS) + len(CARDS)
POINTS = np.array([0, *reversed(BOX.track_points)])
FINES, STEPS_BACK = np.array(BOX.fines), np.array(BOX.steps_back)
DRAWS_A_LOT = 3.5  # with the duplicates that are thrown away
# Points off for each loan. The network alone borrows readily, which wins little and makes a poor hint.
PRUDENCE = 2.5
CASH, LOANS, GROWTH, _, MATERIALS, WASTE, _, _, MAKES, TRANSFERS, KEPT, BUYER, SOLD, CHARGED = range(
    len(Plant.__struct_fields__)
)
DECK = sum(BOX.deck.values())


class Network(NamedTuple):
    hidden: Floats
    bias: Floats
    output: Floats
    direct: Floats
    # By the highest growth at the table: the lead, in points, that multiplies the odds of winning by e.
    doubt: Floats

    def __call__(self, inputs: Floats) -> Floats:
        flat = inputs.reshape(-1, INPUTS)
        gains: Floats = np.maximum(flat @ self.hidden + self.bias, 0) @ self.output + flat @ self.direct
        return gains.reshape(inputs.shape[:-1])


@cache
def trained() -> Network:
    weights = json.loads(files(__package__).joinpath("weights.json").read_text())
    return Network(*(np.array(weights[name]) for name in Network._fields))


def rows(plants: Sequence[Plant]) -> Tables:
    return np.fromiter(chain.from_iterable(map(astuple, plants)), np.int64).reshape(len(plants), -1)


def best_rival(values: NDArray[np.number]) -> Floats:
    if values.shape[1] == 2:
        return np.asarray(values[:, ::-1])
    ordered = np.sort(values, axis=1)
    return np.where(values == ordered[:, -1:], ordered[:, -2:-1], ordered[:, -1:])


class Outlook:
    """Judges the ways in which the board's round could end."""

    def __init__(self, board: Board, network: Network) -> None:
        self.board, self.network, self.store = board, network, board.store
        seats = len(board.factories)
        deck = Counter(BOX.deck) if board.alert_drawn else board.unseen
        draws, left = DRAWS_A_LOT * (seats + 1), deck.total()
        self.alert_odds = min(1.0, draws / left)
        # Each card's share of the next deal.
        self.to_come = {
            card: (deck[card] + max(0, draws - left) * count / DECK) / max(draws, left)
            for card, count in BOX.deck.items()
        }
        self.places = (np.arange(seats) - board.first - 1) % seats

    def settled(self, tables: Tables) -> Tables:
        """Each plan was made alone: this adds what the others did to the waste, and what they sold."""
        tables = tables.copy()
        waste = tables[..., WASTE]
        added = waste - self.board.common_waste if self.board.options.variant else tables[..., TRANSFERS]
        if added.any():
            waste += added.sum(axis=1, keepdims=True) - added
            np.minimum(np.maximum(waste, 0), self.store[-1], out=waste)
        if tables[..., SOLD].any():
            buys = tables[:, None, :, BUYER] == np.arange(tables.shape[1])[:, None]
            tables[..., MATERIALS] += (buys * tables[:, None, :, SOLD]).sum(axis=2)
            # A buyer short of cash would have made another plan, sooner than borrow.
            cash = tables[..., CASH] - (buys * tables[:, None, :, CHARGED]).sum(axis=2)
            tables[..., CASH] = np.maximum(cash, 0)
        return tables

    def scores(self, tables: Tables) -> Floats:
        """For settled tables, if the game goes on. Only the gaps between the seats mean anything."""
        standing, inputs = self.read(tables)
        return standing + self.network(inputs) - PRUDENCE * tables[..., LOANS]

    def alert_zone(self, waste: Tables, makes: Tables) -> Tables:
        """As an inspector sees it: 0 for green."""
        zone = np.searchsorted(self.store, waste)
        return np.asarray(zone * (makes > BOX.variant.clean) if Rule.LABEL in self.board.rules else zone)

    def final_scores(self, tables: Tables) -> Floats:
        """For settled tables, if this round is the last."""
        cash, loans, growth, _, _, waste, needs, uses, makes, _, kept, *_ = tables.transpose(2, 0, 1)
        zone = self.alert_zone(waste, makes)
        bribes = (kept == CARDS.index(Card.BRIBERY)) & (zone > 0)
        cash = cash - np.where(bribes, BOX.bribe, FINES[zone])
        growth = np.maximum(growth - STEPS_BACK[zone] * ~bribes, BOX.least_growth)
        borrowed = np.maximum(0, -(cash // BOX.loan))
        cash = cash + BOX.loan * borrowed
        points = growth + POINTS[needs] + POINTS[uses] + POINTS[makes] - BOX.loan * (loans + borrowed)
        return np.asarray(points + cash // 2 + cash / 1000)  # cash breaks ties

    def read(self, tables: Tables) -> tuple[Floats, Floats]:
        """The scores as they stand, and the network's inputs."""
        board, variant, (green, _, red) = self.board, BOX.variant, self.store
        cash, loans, growth, staff, materials, waste, needs, uses, makes, _, kept, *_ = tables.transpose(
            2, 0, 1
        )
        standing = growth + POINTS[needs] + POINTS[uses] + POINTS[makes] + cash / 2 - BOX.loan * loans
        rival_growth, stocked = best_rival(growth), materials / uses
        fine = FINES[self.alert_zone(waste, makes)] * (kept != CARDS.index(Card.BRIBERY))
        measures = {
            "cash": cash,
            "cash after wages": cash - staff,
            "loans": loans,
            "growth": growth,
            "top growth": np.maximum(growth, rival_growth),
            "rival growth": rival_growth,
            "staff": staff,
            "spare staff": staff - needs,
            "materials": materials,
            "productions stocked": stocked,
            "waste": waste * (BOX.store[-1] / red),
            "green left after producing": green - waste - makes,
            "room left after producing": red - waste - makes,
            "needs": needs,
            "uses": uses,
            "makes": makes,
            "lead": standing - best_rival(standing),
            "rival stock": -best_rival(-stocked),
            "rival cash": best_rival(cash),
            "productions to come": self.to_come[Card.PRODUCTION],
            "materials to come": self.to_come[Card.MATERIALS],
            "growth to come": self.to_come[Card.GROWTH],
            "fine to expect": fine * self.alert_odds,
            "alert odds": self.alert_odds,
            "place in the draft": self.places,
            "seats": len(board.factories),
            "variant": board.options.variant,
            "tax": makes - variant.clean if Rule.TAX in board.rules else 0,
            "spared": Rule.LABEL in board.rules and makes <= variant.clean,
            "shut down": Rule.SHUTDOWN in board.rules and makes >= variant.dirty,
            "subsidised steps": makes - 1 if Rule.SUBSIDY in board.rules else 0,
        }
        stacked = np.empty((len(KNOTS), *cash.shape))
        for place, name in enumerate(KNOTS):
            stacked[place] = measures[name]
        inputs = np.empty((INPUTS, cash.size))
        ramps = stacked.reshape(len(KNOTS), -1).take(MEASURE, axis=0, out=inputs[: len(RAMPS)], mode="clip")
        ramps -= LOW[:, None]
        ramps *= (1 / (HIGH - LOW))[:, None]
        ramps.clip(0, 1, out=ramps)
        inputs[len(RAMPS) :] = kept.ravel() == np.arange(len(CARDS))[:, None]
        return standing, inputs.T.reshape(*cash.shape, INPUTS)
