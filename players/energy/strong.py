"""A strong player for Le Jeu de l'Énergie: it makes the move that leaves it the best odds of winning."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from players.advice import Hint
from players.energy.appraisal import Floats, Weights, appraise, odds, settled, signs
from players.energy.choices import Figures, choices
from players.energy.explaining import explain
from players.energy.outlook import outlook
from players.energy.reasons import Chances, Wins
from rules.chance import Chance
from rules.energy.game import EnergyGame
from rules.energy.state import View
from rules.facts import Move

PATIENT_ROUNDS, FADING_ROUNDS, LEAST_RIVALRY = 25, 15, 0.3


def strong(game: EnergyGame, view: View, chance: Chance) -> Move:
    moves, effects = choices(view)
    return moves[merits(view, effects).argmax() if len(moves) > 1 else 0]


def advise(game: EnergyGame, view: View, chance: Chance) -> Hint:
    moves, effects = choices(view)
    best, *others = (-merits(view, effects)).argsort(kind="stable")[:2]
    other = moves[others[0]] if others else None
    why = explain(view, moves[best], other, effects[best], lambda changed: merits(view, changed))
    if isinstance(why, Wins):
        return Hint(moves[best], [why], other)
    chances = 100 / (1 + np.exp(-odds(scores(view, effects[[best, *others]])).clip(-20, 20)))
    mine, *rest = chances.round().clip(1, 99).astype(int).tolist()
    # In a long game the move is not chosen on its chances alone, so the next best may rate higher.
    drop = mine - rest[0] if rest and rest[0] <= mine else None
    return Hint(moves[best], [why, Chances(mine, drop)], other)


def scores(view: View, effects: Figures) -> Floats:
    ahead = outlook([view], [effects])
    return settled(ahead, appraise(learnt(), signs(ahead)).scores)


def merits(view: View, effects: Figures) -> Floats:
    """Rounded, so that the last bits of a float do not choose between equals."""
    return odds(scores(view, effects), rivalry(view.board.round)).round(6)


def rivalry(round: int) -> float:
    """Rivals who keep spoiling each other's prices can stall a game, so in a long one it relents."""
    return max(LEAST_RIVALRY, 1 - max(0, round - PATIENT_ROUNDS) / FADING_ROUNDS)


@cache
def learnt() -> Weights:
    layers = json.loads(files(__package__).joinpath("weights.json").read_text())
    return {name: np.array(layer) for name, layer in layers.items()}
