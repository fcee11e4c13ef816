"""A strong player for Le Jeu de l'Énergie: it makes the move that leaves it the best odds of winning."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from players.energy.appraisal import Weights, appraise, odds, settled, signs
from players.energy.choices import choices
from players.energy.outlook import outlook
from rules.chance import Chance
from rules.energy.game import EnergyGame
from rules.energy.state import View
from rules.facts import Move

PATIENT_ROUNDS, FADING_ROUNDS, LEAST_RIVALRY = 25, 15, 0.3


def strong(game: EnergyGame, view: View, chance: Chance) -> Move:
    moves, effects = choices(view)
    ahead = outlook([view], [effects])
    scores = settled(ahead, appraise(learnt(), signs(ahead)).scores)
    # Rounded, so that the last bits of a float do not choose between equals.
    return moves[odds(scores, rivalry(view.board.round)).round(6).argmax()]


def rivalry(round: int) -> float:
    """Rivals who keep spoiling each other's prices can stall a game, so in a long one it relents."""
    return max(LEAST_RIVALRY, 1 - max(0, round - PATIENT_ROUNDS) / FADING_ROUNDS)


@cache
def learnt() -> Weights:
    layers = json.loads(files(__package__).joinpath("weights.json").read_text())
    return {name: np.array(layer) for name, layer in layers.items()}
