"""Fits the network of Müll + Money's strong player to its own games, by temporal differences."""

import json
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from msgspec.structs import replace

from players.industrial_waste import outlook
from players.industrial_waste.outlook import INPUTS, Floats, Network, Outlook, rows
from players.industrial_waste.plans import plant_of
from players.industrial_waste.strong import decide
from rules.chance import Chance
from rules.industrial_waste.components import BOX, TRACKS
from rules.industrial_waste.events import RoundBegan
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.state import Board, Options

GAME = IndustrialWasteGame()
WEIGHTS = Path(outlook.__file__).with_name("weights.json")
SEATS = (2, 2, 4, 2, 2, 3, 2)
VARIANT_EVERY, JOLT_EVERY = 5, 4
HIDDEN, BATCH, DECAY, TRACE = 32, 256, 0.002, 0.5
MEMORY = 22  # generations


class Run(NamedTuple):
    """Ends of rounds that follow from each other by play alone."""

    standing: Floats
    inputs: Floats
    final: Floats | None  # the scores, if the run reaches the game's end


def jolt(board: Board, chance: Chance) -> None:
    """Change one thing at random, so that the network also learns the positions that it would avoid."""
    seat = chance.below(len(board.factories))
    factory, step = board.factories[seat], chance.pick((-1, 1))
    match chance.below(6):
        case 0:
            factory.cash = max(0, factory.cash + step * chance.die(10))
        case 1:
            factory.materials = max(0, factory.materials + step * chance.die())
        case 2:
            board.add_waste(seat, step * chance.die())
        case 3:
            factory.staff = min(max(factory.staff + step, 1), BOX.most_staff)
        case 4:
            factory.growth = min(max(factory.growth + step, BOX.least_growth), BOX.most_growth - 1)
        case _:
            track = chance.pick(TRACKS)
            factory.tracks[track] = max(1, factory.tracks[track] - 1)


def read(board: Board, network: Network) -> tuple[Floats, Floats]:
    """A round that has just begun, as the end of the one before."""
    factories = [replace(factory, kept=bool(factory.cards)) for factory in board.factories]
    ended = replace(board, round=board.round - 1, factories=factories)
    return Outlook(ended, network).read(rows([plant_of(ended, seat) for seat in range(len(factories))])[None])


def play(number: int, network: Network, chance: Chance) -> Iterator[Run]:
    state = GAME.setup(SEATS[number % len(SEATS)], Options(not number % VARIANT_EVERY), chance).state
    board, ends = state.board, []
    while board.waiting_for:
        seat = board.waiting_for[0]
        for event in GAME.apply(state, seat, decide(board, seat, network), chance):
            if isinstance(event, RoundBegan):
                ends.append(read(board, network))
                if not chance.below(JOLT_EVERY):
                    yield run_of(ends, None)
                    jolt(board, chance)
                    ends = [read(board, network)]
    yield run_of(ends, np.array([factory.score.total for factory in board.factories], dtype=float))


def run_of(ends: list[tuple[Floats, Floats]], final: Floats | None) -> Run:
    standing, inputs = map(np.concatenate, zip(*ends, strict=True))
    return Run(standing, inputs, final)


def samples(runs: list[Run], network: Network) -> tuple[Floats, Floats]:
    """The inputs, and the points that each factory went on to add, blended with later estimates."""
    inputs, gains = [], []
    for run in runs:
        expected = run.standing + network(run.inputs)
        known = len(expected) - (run.final is None)
        target = expected[-1] if run.final is None else run.final
        for at in reversed(range(known)):
            inputs.append(run.inputs[at])
            gains.append(target - run.standing[at])
            target = TRACE * target + (1 - TRACE) * expected[at]
    return np.array(inputs), np.array(gains)


def gradients(network: Network, inputs: Floats, gains: Floats) -> list[Floats]:
    errors = network(inputs) - gains
    errors = (errors - errors.mean(axis=1, keepdims=True)).ravel() / errors.size  # only gaps count
    flat = inputs.reshape(-1, INPUTS)
    hidden = np.maximum(flat @ network.hidden + network.bias, 0)
    back = errors[:, None] * network.output * (hidden > 0)
    return [flat.T @ back, back.sum(axis=0), errors @ hidden, errors @ flat]


def fit(network: Network, runs: list[Run], rate: float, rng: np.random.Generator) -> None:
    """Two passes of Adam, in place."""
    batches = []
    for seats in GAME.seats:
        inputs, gains = samples([run for run in runs if run.standing.shape[1] == seats], network)
        for _ in range(2):
            parts = np.array_split(rng.permutation(len(gains)), 1 + gains.size // BATCH)
            batches += [(inputs, gains, part) for part in parts]
    means, squares = ([np.zeros_like(weights) for weights in network] for _ in range(2))
    for step, at in enumerate(rng.permutation(len(batches)), 1):
        inputs, gains, part = batches[at]
        slopes = gradients(network, inputs[part], gains[part])
        pace = rate * (1 - step / len(batches))
        for weights, slope, mean, square in zip(network, slopes, means, squares, strict=True):
            slope = slope + DECAY * weights
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def main(
    generations: Annotated[int, typer.Option(min=1)] = 24,
    games: Annotated[int, typer.Option(min=len(SEATS), help="In each generation.")] = 35,
    seed: int = 0,
) -> None:
    rng, chance = np.random.default_rng(seed), Chance.named("tuning", seed)
    fresh = rng.normal(0, 0.15, (INPUTS, HIDDEN)), np.zeros(HIDDEN), rng.normal(0, 0.1, HIDDEN)
    network = Network(*fresh, np.zeros(INPUTS))
    memory: deque[list[Run]] = deque(maxlen=MEMORY)
    for generation in range(generations):
        memory.append([run for number in range(games) for run in play(number, network, chance)])
        for _ in range(2):
            fit(network, [run for runs in memory for run in runs], 0.01, rng)
        saved = {name: weights.round(3).tolist() for name, weights in network._asdict().items()}
        WEIGHTS.write_text(json.dumps(saved, separators=(",", ":")) + "\n")
        scores = np.concatenate([run.final for run in memory[-1] if run.final is not None])
        print(f"generation {generation + 1}: mean score {scores.mean():.1f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
