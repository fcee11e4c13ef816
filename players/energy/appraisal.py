"""How well each nation stands: a small network, whose weights were learnt by self-play."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy import maximum, minimum
from numpy.typing import NDArray

from players.energy.choices import Figures
from players.energy.outlook import Outlook
from rules.energy.components import BOX

Floats = NDArray[np.floating[Any]]
Weights = Mapping[str, Floats]
DECIDED = 100  # the score of a nation that has won, far above any other
CLOSING_ROUNDS = 10  # the round limit is ignored while it is further off


class Signs(NamedTuple):
    """What the network sees, each scaled to about 1."""

    markets: Figures  # (sign, energy, nation, move)
    nations: Figures  # (sign, nation, move)


class Layers(NamedTuple):
    markets: Floats
    summary: Floats
    hidden: Floats
    scores: Floats  # (nation, move): their softmax is each nation's chance of winning


def signs(ahead: Outlook) -> Signs:
    prices, units, cash, cards = ahead.prices, ahead.units, ahead.cash, ahead.cards
    seats = len(cash)
    order = np.arange(seats, dtype=np.float32)[:, None]
    mover = order == 0
    # Only the mover's cards are known.
    hand = ahead.hand[:, None] * mover
    named, (to_take, to_give, card_cash, booms, high, low, _) = hand[:4], hand[4:]
    gap = ahead.sectors - units
    missing, spare = maximum(0, gap), maximum(0, -gap)
    to_buy, to_sell = maximum(0, gap - named), maximum(0, named - gap)
    stops = np.ceil(to_buy / BOX.most_bought) + np.ceil(to_sell / BOX.most_sold)
    dear = maximum(0, prices - 5)
    bill = ((to_buy - to_sell) * prices).sum(0) - card_cash
    closing = maximum(0, 1 - ahead.turns_left / (seats * CLOSING_ROUNDS))
    wait = (order - ahead.traded) % seats
    short, purse = maximum(0, BOX.goal - cash), minimum(cash, 40) / 40
    lacking, stops_left = missing.sum(0), stops.sum(0)
    unsettled = maximum(0, to_buy.sum(0) - to_take) + maximum(0, to_sell.sum(0) - to_give)

    def rivals(figure: Figures) -> Floats:
        return np.asarray((figure.sum(1, keepdims=True) - figure) / (seats - 1))

    markets = [
        *(prices / 5, dear / 3, units / 4, missing / 3, spare / 3, gap == 0, named / 2),
        *(to_buy / 3, to_sell / 3, stops, to_buy > 0, to_sell > 0),
        *(to_buy * prices / 15, to_sell * prices / 15, units * dear / 15),
        *(ahead.landing / 8, ahead.landing * minimum(stops, 1) / 8, rivals(units) / 4, rivals(missing) / 3),
        *(purse, short / 50, high / 5, ahead.free, 1),
    ]
    nations = [
        *(lacking / 5, spare.sum(0) / 5, short / 50, cards / 2, minimum(cash, 200) / 50, purse, short == 0),
        *((BOX.goal + bill - cash).clip(0, 250) / 50, stops_left / 3, stops_left == 0, unsettled / 5),
        *(unsettled == 0, cards == 0, cards * ~mover / 2, mover, wait / 2, wait == 0, mover * ahead.traded),
        *(to_take / 2, to_give, card_cash / 15, booms, high / 5, low / 4),
        *(seats - 3, ahead.free, closing, closing * lacking / 2, 1),
    ]
    return Signs(_stacked(markets, units.shape), _stacked(nations, cash.shape))


def appraise(weights: Weights, seen: Signs) -> Layers:
    """One layer reads each energy alike, and a second reads their sum beside the nation's other signs."""
    markets = maximum(0, np.tensordot(weights["markets"], seen.markets, 1))
    summary = np.concatenate([seen.nations, markets.sum(1)])
    hidden = maximum(0, np.tensordot(weights["hidden"], summary, 1))
    scores = np.tensordot(weights["score"], hidden, 1) + np.tensordot(weights["direct"], summary, 1)
    return Layers(markets, summary, hidden, scores)


def settled(ahead: Outlook, scores: Floats) -> Floats:
    """A game that is over is judged by the rules."""
    return np.where(ahead.winners(), DECIDED, scores)


def odds(scores: Floats, rivalry: float = 1) -> Floats:
    """The mover's log-odds of winning, which still tell moves apart in a game that is all but decided.

    With less `rivalry` than 1, what a move does to the others counts for less.
    """
    return np.asarray(scores[0] - rivalry * np.logaddexp.reduce(scores[1:]))


def _stacked(figures: list[Any], shape: tuple[int, ...]) -> Figures:
    stack = np.empty((len(figures), *shape), np.float32)
    for index, figure in enumerate(figures):
        stack[index] = figure
    return stack
