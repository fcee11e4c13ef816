"""Learns the weights of Le Jeu de l'Énergie's strong player, by TD(λ) on games against itself."""

import json
import subprocess
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from players.energy.appraisal import Floats, Signs, Weights, appraise, odds, settled, signs
from players.energy.choices import Choices, choices
from players.energy.outlook import outlook
from rules.chance import Chance
from rules.energy.game import EnergyGame
from rules.energy.state import Options, Phase, Programme, State, View

GAME = EnergyGame()
ROOT, WEIGHTS = Path(__file__).parents[2], "players/energy/weights.json"
SEATS = (2, 2, 4, 2, 2, 2, 3, 2)  # of each batch of games in turn
TABLES = {2: 256, 3: 96, 4: 64}  # in a batch
SAMPLE, WIDTH = 512, 48
MEMORY, STEPS = 1000, 300  # samples that are kept, and how many are learnt from after each batch
SMOOTHING = 0.002  # the weights that are saved are a running mean of those of each step
TRACE = 0.6  # λ
WHIM = 0.04  # noise on the odds, so that close seconds are tried too
# Units missing, spare units, cash short and cards all count against a nation, or no first game would end.
FIRST_GUESS = (-2.0, -0.3, -1.2, -0.8)

Examples = tuple[Signs, Floats]  # with each nation's chance of winning


@dataclass
class Table:
    state: State
    chance: Chance
    movers: list[tuple[int, int]] = field(default_factory=list)  # each move's seat, and its example's number


def new_table(seats: int, chance: Chance) -> Table:
    programme = Programme.FREE if chance.below(5) == 0 else Programme.IMPOSED
    options = Options(programme, chance.pick([10, 20, *[60] * 10]))
    return Table(GAME.setup(seats, options, chance).state, chance)


def softmax(scores: Floats) -> Floats:
    powers = np.exp(scores - scores.max(0))
    return np.asarray(powers / powers.sum(0))


def next_choice(table: Table) -> tuple[View, Choices]:
    """Roll for as long as there is nothing else to do."""
    while True:
        view = GAME.view(table.state, seat := table.state.board.active)
        if len((offered := choices(view)).moves) > 1 or view.board.round == view.board.options.round_limit:
            return view, offered
        list(GAME.apply(table.state, seat, offered.moves[0], table.chance))


def self_play(weights: Weights, tables: list[Table], noise: np.random.Generator) -> Examples:
    seen, made, best, count = [], [], [], 0
    while playing := [table for table in tables if table.state.board.phase is not Phase.OVER]:
        views, offered = zip(*map(next_choice, playing), strict=True)
        ahead = outlook(views, [choice.effects for choice in offered])
        markets, nations = shown = signs(ahead)
        scores = settled(ahead, appraise(weights, shown).scores)
        merits = odds(scores)
        whims = merits + WHIM * noise.standard_normal(len(merits))
        picked, finest, start = [], [], 0
        for table, (moves, _) in zip(playing, offered, strict=True):
            seat, span = table.state.board.active, slice(start, start + len(moves))
            pick = whims[span].argmax()
            picked.append(start + pick)
            finest.append(start + merits[span].argmax())
            table.movers.append((seat, count))
            list(GAME.apply(table.state, seat, moves[pick], table.chance))
            start, count = span.stop, count + 1
        seen.append((markets.take(picked, -1), nations.take(picked, -1)))
        made.append(softmax(scores[:, picked]))
        best.append(softmax(scores[:, finest]))
    markets, nations = (np.concatenate(part, -1) for part in zip(*seen, strict=True))
    return Signs(markets, nations), returns(tables, np.hstack(made).T, np.hstack(best).T).T


def returns(tables: list[Table], made: Floats, best: Floats) -> Floats:
    """What each move turned out to be worth, from its seat's later estimates and the result."""
    targets = np.empty_like(made)
    for table in tables:
        board, outcome = table.state.board, GAME.outcome(table.state)
        assert outcome
        later = [
            np.array([other in outcome.winners for other in board.clockwise(seat)]) / len(outcome.winners)
            for seat in range(len(board.nations))
        ]
        for seat, example in reversed(table.movers):
            targets[example] = later[seat]
            later[seat] = best[example] + TRACE * (later[seat] - made[example])
    return targets


def gradient(weights: Weights, seen: Signs, targets: Floats) -> Weights:
    """Of the cross-entropy between the network's chances and the targets."""
    layers = appraise(weights, seen)
    error = (softmax(layers.scores) - targets) / targets.shape[1]
    hidden = np.multiply.outer(weights["score"], error) * (layers.hidden > 0)
    summary = np.tensordot(weights["hidden"].T, hidden, 1) + np.multiply.outer(weights["direct"], error)
    markets = summary[-WIDTH:, None] * (layers.markets > 0)
    return {
        "markets": markets.reshape(WIDTH, -1) @ seen.markets.reshape(len(seen.markets), -1).T,
        "hidden": hidden.reshape(WIDTH, -1) @ layers.summary.reshape(len(summary), -1).T,
        "score": np.tensordot(layers.hidden, error),
        "direct": np.tensordot(layers.summary, error),
    }


def first_weights(noise: np.random.Generator, commit: str | None) -> Weights:
    """A commit's weights may be for fewer signs and units. They are kept, and the rest begin with no say."""
    state = new_table(2, Chance.named("shape")).state
    view = GAME.view(state, state.board.active)
    markets, nations = map(len, signs(outlook([view], [choices(view).effects])))
    weights = {
        "markets": noise.normal(0, 0.1, (WIDTH, markets)),
        "hidden": noise.normal(0, 0.1, (WIDTH, nations + WIDTH)),
        "score": noise.normal(0, 0.03, WIDTH),
        "direct": np.pad(FIRST_GUESS, (0, nations + WIDTH - len(FIRST_GUESS))),
    }
    if commit:
        saved = json.loads(subprocess.check_output(["git", "show", f"{commit}:{WEIGHTS}"], cwd=ROOT))
        width, known = np.shape(saved["markets"])
        summary = np.r_[: len(saved["direct"]) - width, nations : nations + width]
        for layer in (
            weights["markets"][:width],
            weights["hidden"][:width],
            weights["score"],
            weights["direct"],
        ):
            layer[:] = 0
        weights["markets"][:width, :known], weights["hidden"][:width, summary] = (
            saved["markets"],
            saved["hidden"],
        )
        weights["score"][:width], weights["direct"][summary] = saved["score"], saved["direct"]
    return {name: layer.astype(np.float32) for name, layer in weights.items()}


def samples(examples: Examples, noise: np.random.Generator) -> Iterator[Examples]:
    seen, targets = examples
    for some in np.array_split(noise.permutation(targets.shape[1]), 1 + targets.shape[1] // SAMPLE):
        yield (
            Signs(seen.markets.take(some, -1), seen.nations.take(some, -1)),
            targets[:, some].astype(np.float32),
        )


def main(
    batches: Annotated[int, typer.Option(min=1, help="Of 64 to 256 games each.")] = 176,
    rate: Annotated[float, typer.Option(help="Adam's first step. It falls to a fifth.")] = 0.002,
    start: Annotated[
        str | None, typer.Option(metavar="COMMIT", help="Go on from that commit's weights.")
    ] = None,
    seed: int = 0,
) -> None:
    noise = np.random.default_rng(seed)
    weights = first_weights(noise, start)
    smooth = {name: layer.copy() for name, layer in weights.items()}
    means, squares = ({name: np.zeros_like(layer) for name, layer in weights.items()} for _ in range(2))
    recent: deque[Examples] = deque(maxlen=MEMORY)
    steps = 0
    for batch in range(batches):
        seats = SEATS[batch % len(SEATS)]
        tables = [new_table(seats, Chance.named("learning", seed, batch, n)) for n in range(TABLES[seats])]
        recent.extend(samples(self_play(smooth, tables, noise), noise))
        stride = rate * (1 - 0.8 * batch / batches)
        for _ in range(min(STEPS, len(recent))):
            steps += 1
            for name, slope in gradient(weights, *recent[noise.integers(len(recent))]).items():
                means[name] += 0.1 * (slope - means[name])
                squares[name] += max(0.005, 1 / steps) * (slope**2 - squares[name])
                weights[name] -= stride * means[name] / (np.sqrt(squares[name]) + 1e-7)
                smooth[name] += max(SMOOTHING, 1 / steps) * (weights[name] - smooth[name])
        rounds = np.median([table.state.board.round for table in tables])
        print(f"batch {batch}: {seats} seats, median {rounds} rounds", flush=True)
        rounded = {name: layer.astype(float).round(4).tolist() for name, layer in smooth.items()}
        (ROOT / WEIGHTS).write_text(json.dumps(rounded).replace("], ", "],\n") + "\n")


if __name__ == "__main__":
    typer.run(main)
