"""A strong player for Le Jeu de l'Énergie: it makes the move that leaves it the best odds of winning."""

import json
from functools import cache, partial
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from players.advice import Hint
from players.energy.appraisal import Floats, Weights, appraise, odds, settled, signs
from players.energy.choices import Figures, choices
from players.energy.explaining import explain
from players.energy.outlook import Outlook, outlook
from players.energy.reasons import Chances, Wins
from players.energy.search import MOVER, searched
from rules.chance import Chance
from rules.energy.game import EnergyGame
from rules.energy.state import View
from rules.facts import Move

PATIENT_ROUNDS, FADING_ROUNDS, LEAST_RIVALRY = 25, 15, 0.3
MOST_SEARCHED = 4
CLOSE = 0.2  # in log-odds: five points of an even chance
DIGITS = 4  # of the odds, so that the last bits of a float do not choose between equals


def strong(game: EnergyGame, view: View, chance: Chance) -> Move:
    moves, effects = choices(view)
    return moves[ranking(view, effects)[0][0] if len(moves) > 1 else 0]


def advise(game: EnergyGame, view: View, chance: Chance) -> Hint:
    moves, effects = choices(view)
    order, close = ranking(view, effects)
    best, *others = order[:2]
    other = moves[others[0]] if others else None
    why = explain(view, moves[best], other, effects[best], lambda changed: merits(view, changed))
    if isinstance(why, Wins):
        return Hint(moves[best], [why], other)
    ahead = outlook([view], [effects[order[:2]]])
    chances = 100 / (1 + np.exp(-(searched(ahead, rated) if close else rated(ahead)).clip(-20, 20)))
    mine, *rest = chances.round().clip(1, 99).astype(int).tolist()
    # In a long game the move is not chosen on its chances alone, so the next best may rate higher.
    drop = mine - rest[0] if rest and rest[0] <= mine else None
    return Hint(moves[best], [why, Chances(mine, drop)], other)


def ranking(view: View, effects: Figures) -> tuple[NDArray[np.intp], bool]:
    """The moves from best to worst, and whether the best were close enough to be told apart by a search."""
    ahead, rate = outlook([view], [effects]), partial(rated, rivalry=rivalry(view.board.round))
    first = rate(ahead).round(DIGITS)
    order = (-first).argsort(kind="stable")
    close = order[: min(MOST_SEARCHED, int((first > first.max() - CLOSE).sum()))]
    if len(close) > 1:
        order[: len(close)] = close[(-searched(ahead.only(close), rate).round(DIGITS)).argsort(kind="stable")]
    return order, len(close) > 1


def rated(ahead: Outlook, active: int = MOVER, rivalry: float = 1) -> Floats:
    return odds(settled(ahead, appraise(learnt(), signs(ahead)).scores, active), rivalry)


def merits(view: View, effects: Figures) -> Floats:
    """The odds before any search."""
    return rated(outlook([view], [effects]), rivalry=rivalry(view.board.round)).round(DIGITS)


def rivalry(round: int) -> float:
    """Rivals who keep spoiling each other's prices can stall a game, so in a long one it relents."""
    return max(LEAST_RIVALRY, 1 - max(0, round - PATIENT_ROUNDS) / FADING_ROUNDS)


@cache
def learnt() -> Weights:
    layers = json.loads(files(__package__).joinpath("weights.json").read_text())
    return {name: np.array(layer, np.float32) for name, layer in layers.items()}
