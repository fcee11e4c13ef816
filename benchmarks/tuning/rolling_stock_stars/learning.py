"""Temporal-difference targets, and gradient descent on the networks."""

import numpy as np

from benchmarks.tuning.rolling_stock_stars.league import GAME, Record
from players.rolling_stock_stars.position import position
from players.rolling_stock_stars.values import CUSHION, LAYERS, NETWORKS, Holdings, Valuation, Weights
from rules.chance import Chance
from rules.rolling_stock_stars.state import Options

SIZES = {"corporations": (128, 64, 2), "companies": (64, 32, 1), "players": (96, 48, 1)}
BATCH = 256
HUBER = 0.15  # a larger error counts as if it were this one
Batch = tuple[Holdings, np.ndarray]


def untrained(rng: np.random.Generator) -> dict[str, np.ndarray]:
    """Weights that value everything at its printed price."""
    features = Holdings([position(GAME.setup(2, Options(), Chance.named(0)).state.board)], 2).features
    weights = {}
    for network, sizes in SIZES.items():
        inputs = len(getattr(features, network))
        for number, outputs in enumerate(sizes):
            layer = rng.normal(0, inputs**-0.5 * (number < LAYERS - 1), (outputs, inputs + 1))
            weights[f"{network}.{number}"], inputs = layer.astype(np.float32), outputs
    return weights


def batches(records: list[Record], weights: Weights, trace: float, rng: np.random.Generator) -> list[Batch]:
    """Positions in shuffled batches, with TD(λ) targets from which the cost of straying is taken out."""
    seats = len(records[0].scores)
    positions = [row for record in records for row in record.positions]
    parts = np.array_split(rng.permutation(len(positions)), max(1, len(positions) // BATCH))
    holdings = [Holdings([positions[index] for index in part], seats) for part in parts]
    steps = np.array([regret for record in records for regret in record.regrets])
    for part, held in zip(parts, holdings, strict=True):
        steps[part] += (1 - trace) * Valuation(held, weights).leads.T
    targets, end = np.empty_like(steps), 0
    for record in records:
        start, end = end, end + len(record.positions)
        targets[end - 1] = record.result
        for index in range(end - 1, start, -1):
            targets[index - 1] = steps[index] + trace * targets[index]
    return [(held, targets[part].T) for part, held in zip(parts, holdings, strict=True)]


def gradients(
    weights: Weights, holdings: Holdings, targets: np.ndarray
) -> tuple[float, dict[str, np.ndarray]]:
    """The mean squared error, and the slope of the Huber loss."""
    valued = Valuation(holdings, weights)
    errors = valued.leads - targets
    slope = errors.clip(-HUBER, HUBER)
    slope = (slope - slope.mean(0)) / (np.maximum(valued.fortunes, 0) + CUSHION) / errors.size
    by_holder = slope.ravel()
    by_share = (by_holder[holdings.shareholders].reshape(holdings.held.shape) * holdings.held).sum(0)
    outputs = (
        [by_share * holdings.share_unit, by_holder[holdings.chairs] * holdings.chair_unit],
        [by_holder[holdings.features.company_holders] * holdings.company_unit],
        [(slope * holdings.player_unit).ravel()],
    )
    found = {}
    for network, output in zip(NETWORKS, outputs, strict=True):
        back = np.array(output, np.float32)
        for number in reversed(range(LAYERS)):
            name, signal = f"{network}.{number}", valued.signals[network][number]
            found[name] = np.column_stack([back @ signal.T, back.sum(1)])
            if number:
                back = weights[name][:, :-1].T @ back
                back *= signal > 0
    return float((errors**2).mean()), found


class Learner:
    """AdamW. `average` trails the weights, and is steadier to play with."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {name: layer.astype(np.float32) for name, layer in weights.items()}
        self.average = {name: layer.copy() for name, layer in self.weights.items()}
        self.mean = {name: np.zeros_like(layer) for name, layer in self.weights.items()}
        self.square = {name: np.zeros_like(layer) for name, layer in self.weights.items()}
        self.steps = 0

    def learn(self, batch: Batch, rate: float) -> float:
        error, slopes = gradients(self.weights, *batch)
        self.steps += 1
        rate *= (1 - 0.998**self.steps) ** 0.5 * min(1, self.steps / 50)
        for name, layer in self.weights.items():
            # The small constants keep the moments of a dead unit from becoming subnormal, which is slow.
            self.mean[name] += 0.1 * (slopes[name] + 1e-15 - self.mean[name])
            self.square[name] += 0.002 * (slopes[name] ** 2 + 1e-16 - self.square[name])
            layer -= rate * (self.mean[name] / (np.sqrt(self.square[name]) + 1e-8) + 0.03 * layer)
            self.average[name] += max(0.004, 10 / (self.steps + 10)) * (layer - self.average[name])
        return error
