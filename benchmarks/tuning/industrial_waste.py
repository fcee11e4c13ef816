"""Fits the network of Müll + Money's strong player to its own games, by temporal differences.

A round is played in one step, as the first player's draft foresees it, which is ten times faster than card by
card. So materials sell at the price that the plans expect, and the variant's rules are drawn, not voted.
"""

import json
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer

from players.industrial_waste import outlook
from players.industrial_waste.draft import Draft
from players.industrial_waste.forecast import Forecast
from players.industrial_waste.outlook import GROWTH, INPUTS, Floats, Network, Tables
from players.industrial_waste.plans import CARDS, NO_CARD, Plant
from rules.chance import Chance
from rules.industrial_waste import moves, rounds
from rules.industrial_waste.components import BOX, TRACKS, Rule
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.state import Board, Options, State

GAME = IndustrialWasteGame()
WEIGHTS = Path(outlook.__file__).with_name("weights.json")
SEATS = (2, 2, 4, 2, 2, 3, 2, 2, 2, 3, 2)
VARIANT_EVERY, JOLT_EVERY, RULE_EVERY = 7, 4, 4
LASTING_RULES = (Rule.TAX, Rule.SUBSIDY, Rule.SORTING, Rule.LABEL, Rule.SHUTDOWN)
HIDDEN, BATCH, DECAY, TRACE = 48, 256, 0.0004, 0.4
MEMORY = 16  # generations
DOUBTS = np.arange(2, 12, 0.1)
# The least and the most of the first fields of a Plant, and how far a jolt moves each.
JOLTS = (
    (0, 99, 10),
    (0, 3, 1),
    (BOX.least_growth, BOX.most_growth - 1, 1),
    (1, BOX.most_staff, 1),
    (0, 30, 6),
    (0, None, 6),
    *[(1, 5, 1)] * len(TRACKS),
)


class Run(NamedTuple):
    """Ends of rounds that follow from each other by play alone."""

    standing: Floats
    inputs: Floats
    top: Tables  # the highest growth
    final: Floats | None  # the scores, if the run reaches the game's end


def jolt(table: Tables, board: Board, chance: Chance) -> None:
    """Change one thing at random, so that the network also learns the positions that it would avoid."""
    seat, field = chance.below(len(table)), chance.below(len(JOLTS))
    least, most, reach = JOLTS[field]
    value = table[seat, field] + chance.pick((-1, 1)) * chance.die(reach)
    common = field == outlook.WASTE and board.options.variant
    table[slice(None) if common else seat, field] = np.clip(value, least, most or board.store[-1])


def end_round(state: State, table: Tables, chance: Chance) -> None:
    """Put the factories as the table has them, and let the rules go on to the next draft."""
    board = state.board
    board.discards += [card for lot in board.lots for card in lot.cards]
    for factory, row in zip(board.factories, table.tolist(), strict=True):
        plant = Plant(*row)
        board.discards += factory.cards
        kept = [] if plant.kept == NO_CARD else [CARDS[plant.kept]]
        factory.cards = [board.discards.pop(board.discards.index(card)) for card in kept]
        factory.cash = plant.cash + plant.staff  # the rules are about to take the wages
        factory.loans, factory.growth, factory.staff = plant.loans, plant.growth, plant.staff
        factory.materials, factory.waste, board.common_waste = plant.materials, plant.waste, plant.waste
        factory.tracks = dict(zip(TRACKS, (plant.needs, plant.uses, plant.makes), strict=True))
        board.reached_top |= plant.growth == BOX.most_growth
    board.lots = []
    list(rounds.end_round(state, chance))
    while board.suspects:
        list(GAME.apply(state, board.suspects[0], moves.Bribe(), chance))


def play(state: State, network: Network, chance: Chance, jolts: bool = True) -> Iterator[Run]:
    board, ends = state.board, []

    def run(final: Floats | None) -> Iterator[Run]:
        if ends:
            yield Run(*map(np.concatenate, zip(*ends, strict=True)), final)
        ends.clear()

    while board.waiting_for:
        draft = Draft(forecast := Forecast(board, network), board.first)
        way = draft.ways[draft.ranked_lots()[0]]
        table = forecast.outlook.settled(draft.courses[way, None, int(draft.ends[way])])
        if not draft.ends[way]:
            ends.append((*forecast.outlook.read(table), table[..., GROWTH].max(axis=1)))
            if jolts and not chance.below(JOLT_EVERY):
                yield from run(None)
                jolt(table[0], board, chance)
                ends.append((*forecast.outlook.read(table), table[..., GROWTH].max(axis=1)))
        end_round(state, table[0], chance)
    yield from run(np.array([factory.score.total for factory in board.factories], dtype=float))


def deal(number: int, chance: Chance) -> State:
    state = GAME.setup(SEATS[number % len(SEATS)], Options(not number % VARIANT_EVERY), chance).state
    if state.board.options.variant:
        state.board.rules = [rule for rule in LASTING_RULES if not chance.below(RULE_EVERY)]
    return state


def samples(runs: list[Run], network: Network) -> tuple[Floats, Floats]:
    """The inputs, and the points that each factory went on to add, blended with later estimates."""
    standing, inputs = (np.concatenate([run[part] for run in runs]) for part in range(2))
    expected, targets, known, stop = standing + network(inputs), np.empty_like(standing), [], 0
    for run in runs:
        start, stop = stop, stop + len(run.standing)
        target = expected[stop - 1] if run.final is None else run.final
        for at in reversed(range(start, stop - (run.final is None))):
            targets[at] = target
            known.append(at)
            target = TRACE * target + (1 - TRACE) * expected[at]
    return inputs[known], (targets - standing)[known]


def gradients(network: Network, inputs: Floats, gains: Floats) -> list[Floats]:
    flat = inputs.reshape(-1, INPUTS)
    hidden = np.maximum(flat @ network.hidden + network.bias, 0)
    errors = (hidden @ network.output + flat @ network.direct).reshape(gains.shape) - gains
    errors = (errors - errors.mean(axis=1, keepdims=True)).ravel() / errors.size  # only gaps count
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
    layers = network[:-1]
    means, squares = ([np.zeros_like(weights) for weights in layers] for _ in range(2))
    for step, at in enumerate(rng.permutation(len(batches)), 1):
        inputs, gains, part = batches[at]
        slopes = gradients(network, inputs[part], gains[part])
        pace = rate * (1 - step / len(batches))
        for weights, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            slope = slope + DECAY * weights
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= pace * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def fit_doubt(network: Network, runs: list[Run]) -> None:
    """The straight line, over the growth chart, that best tells from a lead who wins a game of two."""
    finished = [run for run in runs if run.final is not None and len(run.final) == 2]
    # The winner's expected lead at the end of each round.
    leads = np.concatenate(
        [
            -np.diff(run.standing + network(run.inputs))[:, 0] * np.sign(-np.diff(run.final))
            for run in finished
        ]
    )
    steps = np.concatenate([run.top for run in finished]) - BOX.least_growth
    counts = np.bincount(steps, minlength=len(network.doubt))
    doubts = [
        DOUBTS[np.logaddexp(0, -leads[steps == step, None] / DOUBTS).sum(axis=0).argmin()]
        for step in range(len(counts))
    ]
    line = np.polynomial.Polynomial.fit(range(len(counts)), doubts, 1, w=np.sqrt(counts))
    network.doubt[:] = line(np.arange(len(counts))).clip(DOUBTS[0], DOUBTS[-1])


def main(
    generations: Annotated[int, typer.Option(min=1)] = 24,
    games: Annotated[int, typer.Option(min=len(SEATS), help="In the last generation; fewer before.")] = 220,
    seed: int = 0,
) -> None:
    rng, chance = np.random.default_rng(seed), Chance.named("tuning", seed)
    fresh = rng.normal(0, 0.15, (INPUTS, HIDDEN)), np.zeros(HIDDEN), rng.normal(0, 0.1, HIDDEN)
    network = Network(*fresh, np.zeros(INPUTS), np.full(BOX.most_growth - BOX.least_growth, 5.0))
    memory: deque[list[Run]] = deque(maxlen=MEMORY)
    for generation in range(1, generations + 1):
        count = max(len(SEATS), games * generation // generations)
        memory.append([run for number in range(count) for run in play(deal(number, chance), network, chance)])
        runs = [run for runs in memory for run in runs]
        for _ in range(4 if generation == generations else 2):
            fit(network, runs, 0.01 if 2 * generation < generations else 0.004, rng)
        if 2 * generation >= generations:
            fit_doubt(network, runs)
        saved = {name: weights.round(3).tolist() for name, weights in network._asdict().items()}
        WEIGHTS.write_text(json.dumps(saved, separators=(",", ":")) + "\n")
        scores = np.concatenate([run.final for run in memory[-1] if run.final is not None])
        print(f"generation {generation}: {count} games, mean score {scores.mean():.1f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
