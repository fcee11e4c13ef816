"""Tunes the weights of SSII's strong player, by playing opposite variations of them against each other."""

import math
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from benchmarks.ssii_table import Policy, lead, play
from players.ssii import weights as tastes
from players.ssii.outlook import Outlook
from players.ssii.turns import options
from players.ssii.weights import WEIGHTS, Weights
from rules.chance import Chance

TABLES = (2,) * 15 + (4,)
SPREAD = 0.45  # of a weight's logarithm
BLOWOUT = 50  # dollars of lead beyond which more hardly counts


def policy(weights: Weights) -> Policy:
    return lambda view: next(options(Outlook(view.board, view.board.active, view.hand, weights))).move


def edge(one: Weights, other: Weights, seats: int, deal: Chance) -> float:
    """What the first seat gains, in dollars, with `one` against `other` and not the reverse."""
    leads = [
        lead(play([policy(own), *[policy(rivals)] * (seats - 1)], deal), 0)
        for own, rivals in ((one, other), (other, one))
    ]
    return BLOWOUT * (math.tanh(leads[0] / BLOWOUT) - math.tanh(leads[1] / BLOWOUT)) / 2


def scaled(weights: Weights, logs: list[float]) -> Weights:
    return Weights(*(old * math.exp(log) for old, log in zip(structs.astuple(weights), logs, strict=True)))


def main(
    steps: Annotated[int, typer.Option(help="Each rewrites weights.toml.")] = 10,
    pairs: Annotated[int, typer.Option(help="Pairs of games in a step.")] = 240,
    rate: float = 0.07,
    seed: str = "tuning",
) -> None:
    weights, names = WEIGHTS, Weights.__struct_fields__
    for step in range(steps):
        slope = [0.0] * len(names)
        for pair in range(pairs):
            deal = Chance.named(seed, step, pair)
            signs = [deal.pick((-1, 1)) for _ in names]
            up, down = (scaled(weights, [way * SPREAD * sign for sign in signs]) for way in (1, -1))
            gain = edge(up, down, TABLES[pair % len(TABLES)], deal)
            slope = [total + gain * sign / pairs for total, sign in zip(slope, signs, strict=True)]
        weights = scaled(weights, [rate * total for total in slope])
        lines = [f"{name} = {value:.3f}\n" for name, value in structs.asdict(weights).items()]
        Path(tastes.__file__).with_suffix(".toml").write_text("".join(lines))
        steepest = sorted(zip(names, slope, strict=True), key=lambda pair: -abs(pair[1]))[:5]
        print(f"step {step}:", *(f"{name} {total:+.1f}" for name, total in steepest), flush=True)


if __name__ == "__main__":
    typer.run(main)
