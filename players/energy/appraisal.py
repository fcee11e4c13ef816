"""How well each nation stands: a small network, whose weights were learnt by self-play."""

from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy import maximum, minimum
from numpy.typing import NDArray

from players.energy.choices import HIGHS, Figures
from players.energy.outlook import Outlook
from rules.energy.components import BOX

Floats = NDArray[np.floating[Any]]
Weights = Mapping[str, Floats]
DECIDED = 100  # the score of a nation that has won, far above any other
CLOSING_ROUNDS = 10  # the round limit is ignored while it is further off
GUESSED = 0.6  # the odds that a rival who has cards holds a Boom-Krach
HIGH_STEPS = np.diff([0, *HIGHS]).astype(np.float32)
# By price: how far past the ceiling the better of two dice takes it, on average.
DICE_EXCESS = np.array(
    [
        sum(max(0, price + max(dice) - BOX.ceiling) for dice in product(range(1, 7), repeat=2)) / 36
        for price in range(BOX.ceiling + 1)
    ],
    np.float32,
)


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
    seats, landing = len(cash), ahead.landing
    order = np.arange(seats, dtype=np.float32)[:, None]
    mover = order == 0
    # Only the mover's cards are known.
    hand = ahead.hand[:, None] * mover
    named, (to_take, to_give, card_cash, booms, high, low, *reaches, _) = hand[:4], hand[4:]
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

    def rivals(figure: Floats) -> Floats:
        if seats == 2:
            return figure[:, ::-1]
        return np.asarray((figure.sum(1, keepdims=True) - figure) / (seats - 1))

    # What pushing a price past the ceiling would pay for each unit, with the dice of a corner or with a card.
    corner, first = 1 - landing.sum(0) / 36, wait == 0
    best_high = sum(step * (reach > 0) for step, reach in zip(HIGH_STEPS, reaches, strict=True))
    by_dice = DICE_EXCESS.take(prices.astype(int))
    by_card = maximum(0, prices + (best_high - BOX.ceiling)) + GUESSED * minimum(cards, 1) * ~mover * dear
    rival_units = rivals(units)
    edge, dice_payout, card_payout = maximum(0, units - rival_units), by_dice * units, by_card * units
    dice_edge, card_edge = by_dice * edge, by_card * edge
    affordable = minimum(minimum(missing, BOX.most_bought), np.floor(cash / prices))
    need, payout = (BOX.goal + bill - cash).clip(0, 250), dice_payout.max(0)
    ready = (cards == 0) & (need == 0) & (stops_left == 1)

    markets = [
        *(prices / 5, dear / 3, units / 4, missing / 3, spare / 3, gap == 0, named / 2),
        *(to_buy / 3, to_sell / 3, stops, to_buy > 0, to_sell > 0),
        *(to_buy * prices / 15, to_sell * prices / 15, units * dear / 15),
        *(landing / 8, landing * minimum(stops, 1) / 8, rival_units / 4, rivals(missing) / 3),
        *(purse, short / 50, high / 5, ahead.free, 1),
        *(dice_payout / 10, dice_edge / 8, corner * dice_edge / 2, rivals(dice_edge) / 8, card_payout / 15),
        *(card_edge / 12, affordable / 3, affordable * landing / 20, prices == BOX.ceiling),
        *(
            maximum(0, 4 - prices) / 3,
            first,
            corner * 3,
            booms,
            minimum(stops_left, 6) / 3,
            minimum(need, 60) / 40,
        ),
        minimum(rivals(need[None]), 100) / 60,
    ]
    nations = [
        *(lacking / 5, spare.sum(0) / 5, short / 50, cards / 2, minimum(cash, 200) / 50, purse, short == 0),
        *(need / 50, stops_left / 3, stops_left == 0, unsettled / 5),
        *(unsettled == 0, cards == 0, cards * ~mover / 2, mover, wait / 2, first, mover * ahead.traded),
        *(to_take / 2, to_give, card_cash / 15, booms, high / 5, low / 4),
        *(seats - 3, ahead.free, closing, closing * lacking / 2, 1),
        *(
            corner * 3,
            corner * first * 3,
            payout / 10,
            corner * dice_edge.max(0) / 2,
            card_payout.max(0) / 15,
        ),
        *(card_edge.max(0) / 12, first * card_edge.max(0) / 12, best_high / 5, cards - booms, need == 0),
        *(minimum(need, 20) / 20, minimum(cash, 12) / 12, ready * (landing * stops).sum(0) / 8),
        *(
            corner * 3 * (payout >= need) * (stops_left == 0),
            (card_payout.max(0) >= need) & (stops_left == 0),
        ),
        *rivals(np.stack([need / 50, stops_left / 3, cards / 2, minimum(need, 20) / 20])),
        seats == 2,
    ]
    return Signs(_stacked(markets, units.shape), _stacked(nations, cash.shape))


def appraise(weights: Weights, seen: Signs) -> Layers:
    """One layer reads each energy alike, and a second reads their sum beside the nation's other signs."""
    markets = _through(weights["markets"], seen.markets)
    summary = np.concatenate([seen.nations, markets.sum(1)])
    hidden = _through(weights["hidden"], summary)
    scores = np.tensordot(weights["score"], hidden, 1) + np.tensordot(weights["direct"], summary, 1)
    return Layers(markets, summary, hidden, scores)


def settled(ahead: Outlook, scores: Floats, active: int = 0) -> Floats:
    """A game that is over is judged by the rules."""
    return np.where(ahead.winners(active), DECIDED, scores)


def odds(scores: Floats, rivalry: float = 1) -> Floats:
    """The mover's log-odds of winning, which still tell moves apart in a game that is all but decided.

    With less `rivalry` than 1, what a move does to the others counts for less.
    """
    return np.asarray(scores[0] - rivalry * np.logaddexp.reduce(scores[1:]))


def _through(layer: Floats, inputs: Floats) -> Floats:
    outputs: Floats = (layer @ inputs.reshape(len(inputs), -1)).reshape(-1, *inputs.shape[1:])
    return maximum(outputs, 0, out=outputs)


def _stacked(figures: list[Any], shape: tuple[int, ...]) -> Figures:
    stack = np.empty((len(figures), *shape), np.float32)
    for index, figure in enumerate(figures):
        stack[index] = figure
    return stack
