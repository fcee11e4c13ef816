"""Looks past the next roll: every throw of the dice, and the best move after each."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from players.energy.appraisal import Floats
from players.energy.choices import Figures, shifts, trades
from players.energy.outlook import Outlook, after
from rules.energy.components import BOX, TRACK

Rating = Callable[[Outlook, int], Floats]  # the mover's log-odds of winning, once that nation has moved
MOVER, RIVAL = 0, 1
RIVAL_WEIGHT = 0.5  # the search leaves out the cards of the next two turns, which the network allows for
SURE = 30  # log-odds beyond which a chance would round to 0 or 1


class Replies(NamedTuple):
    """Every move that might follow a roll, legal or not, with those of one throw together."""

    effects: Figures  # (figure, reply)
    spaces: Figures
    shares: Floats  # the throw's probability on its first reply, and 0 on the others


@cache
def replies(start: int) -> Replies:
    one_die, start = divmod(start, len(TRACK))
    throws = list(product(range(1, 7), repeat=1 if one_die else 2))
    stops = [((start + sum(dice)) % len(TRACK), tuple(sorted(dice, reverse=True))) for dice in throws]
    effects, spaces, shares = [], [], []
    for (space, dice), count in Counter((s, () if TRACK[s] else dice) for s, dice in stops).items():
        energy = TRACK[space]
        offered = trades(energy, BOX.most_bought, BOX.most_sold) if energy else shifts(None, dice, ())
        effects.append(offered.effects)
        spaces += [space if energy else space + len(TRACK)] * len(offered.moves)
        shares += [count / len(throws)] + [0] * (len(offered.moves) - 1)
    return Replies(np.concatenate(effects).T.copy(), np.array(spaces, np.float32), np.array(shares))


def searched(ahead: Outlook, rate: Rating) -> Floats:
    """The log-odds of each move past the mover's own roll, if one is to come, and past a lone rival's."""
    if ahead.winners().any():
        return rate(ahead, MOVER)
    odds = rate(ahead, MOVER) if ahead.traded.all() else past_roll(ahead, rate, MOVER)
    # The network can rate the position after a rival's move only if the mover's turn comes next.
    if len(ahead.cash) > 2 or ahead.turns_left.min() < 2:
        return odds
    # The rival's roll is weighed as if the mover's turn ended here: both rolls in a row would cost too much.
    ended = ahead._replace(traded=np.ones_like(ahead.traded), spaces=ahead.spaces % len(TRACK))
    return odds + RIVAL_WEIGHT * (past_roll(ended, rate, RIVAL) - rate(ended, MOVER))


def past_roll(ahead: Outlook, rate: Rating, nation: int) -> Floats:
    """The mover's log-odds if a nation rolls, then makes its best move. A double's card is left out."""
    offered = [replies(int(space)) for space in ahead.spaces[nation]]
    effects, spaces, shares = (np.concatenate(part, -1) for part in zip(*offered, strict=True))
    origins = np.repeat(np.arange(len(offered)), [len(each.spaces) for each in offered])
    trading, (gained, points, _) = spaces < len(TRACK), np.split(effects, [4, 8])
    prices = ahead.prices[:, 0].take(origins, -1)
    legal = np.flatnonzero(
        ((gained * prices).sum(0) <= ahead.cash[nation, origins])
        & (ahead.units[:, nation].take(origins, -1) + gained >= 0).all(0)
        & (trading | ~((points < 0) & (prices == BOX.floor)).any(0))
    )
    before = ahead.only(origins[legal])
    before.spaces[nation], before.traded[:] = spaces[legal], trading[legal]
    then = after(before, effects.take(legal, -1), nation)
    if nation == RIVAL:
        # The mover is about to roll again.
        then = then._replace(
            spaces=then.spaces % len(TRACK), traded=np.zeros_like(then.traded), turns_left=then.turns_left - 2
        )
    side = 1 if nation == MOVER else -1
    merits, firsts = np.full(len(spaces), -np.inf), np.flatnonzero(shares)
    merits[legal] = side * rate(then, nation)
    best = side * np.maximum.reduceat(merits, firsts).clip(-SURE, SURE)
    wins, losses = (np.bincount(origins[firsts], shares[firsts] / (1 + np.exp(x))) for x in (-best, best))
    return np.asarray(np.log(wins / losses))
