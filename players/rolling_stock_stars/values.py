"""The learnt value of a position: what each player's holdings should come to, against the others'.

Three small networks correct the printed value of a share, of a private company and of a player's cash.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from players.rolling_stock_stars.books import FACE, Array, Books, Corporations
from players.rolling_stock_stars.features import Survey
from players.rolling_stock_stars.position import Position

Weights = Mapping[str, Array]  # "players.0" is the first layer of that network, with its biases last
FILE = files(__package__).joinpath("weights.npz")
NETWORKS = ("corporations", "companies", "players")
LAYERS = 3
CUSHION = 10  # added to each fortune, so that a ruined player does not outweigh all the others


@cache
def learnt() -> Weights:
    """In double precision, so that a machine's way of adding up does not choose between moves."""
    with FILE.open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float64) for name in stored.files}


def forward(weights: Weights, network: str, inputs: Array) -> list[Array]:
    """The inputs, then what each layer makes of them."""
    signals = [inputs]
    for number in range(LAYERS):
        layer = weights[f"{network}.{number}"]
        signal = layer[:, :-1] @ signals[-1]
        signal += layer[:, -1:]
        if number < LAYERS - 1:
            np.maximum(signal, 0, out=signal)
        signals.append(signal)
    return signals


def leads(fortunes: Array) -> Array:
    """How far each seat is above the table's mean, as a logarithm: 0.01 is about 1%."""
    logs = np.log(np.maximum(fortunes, -CUSHION / 2) + CUSHION)
    centred: Array = logs - logs.mean(0)
    return centred


class Holdings:
    """All that valuing some positions takes, apart from the weights."""

    def __init__(self, positions: Sequence[Position], seats: int) -> None:
        books = Books(positions, seats)
        corps = Corporations(books)
        survey = Survey(books, corps)
        self.features = survey.features()
        self.corp_numbers, self.held, self.chairs = corps.number, corps.held, survey.chair
        self.shareholders = (np.arange(seats)[:, None] * books.count + corps.position).ravel()
        self.plain = books.cash + books.faces
        self.prices = np.where(books.settled[corps.position] & corps.paying, corps.payoff, corps.price)
        # What one unit of each network's output is worth. Once the game is settled, they have no say.
        open_ = ~books.settled
        self.share_unit = corps.price * open_[corps.position]
        self.chair_unit = self.share_unit * corps.issued * corps.presided / 4
        self.company_unit = (FACE[self.features.company_numbers] + 5) * open_[
            self.features.company_holders % books.count
        ]
        self.player_unit = survey.mean_worth * open_ / 2


class Valuation:
    def __init__(self, holdings: Holdings, weights: Weights) -> None:
        self.signals = {name: forward(weights, name, getattr(holdings.features, name)) for name in NETWORKS}
        (share, chair), (company,), (player,) = (self.signals[name][-1] for name in NETWORKS)
        self.shares = holdings.prices + holdings.share_unit * share
        size = holdings.plain.size
        held = (
            np.bincount(holdings.shareholders, (holdings.held * self.shares).ravel(), size)
            + np.bincount(holdings.chairs, holdings.chair_unit * chair, size)
            + np.bincount(holdings.features.company_holders, holdings.company_unit * company, size)
        )
        shape = holdings.plain.shape
        self.fortunes = holdings.plain + held.reshape(shape) + holdings.player_unit * player.reshape(shape)
        self.leads = leads(self.fortunes)


BATCH = 512  # positions at a time, which keeps the arrays small


def value(positions: Sequence[Position], seats: int, weights: Weights) -> list[list[float]]:
    """Each seat's expected lead at the end, for each position."""
    found: list[list[float]] = []
    for start in range(0, len(positions), BATCH):
        found += Valuation(Holdings(positions[start : start + BATCH], seats), weights).leads.T.tolist()
    return found
