"""Tunes the weights of SSII's strong player, by playing opposite variations of them against each other.

Each step fits the results to the variations and to the luck of the rolls, which halves their variance.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from msgspec import structs
from numpy.typing import NDArray

from benchmarks.ssii_table import GAME, apply, lead
from players.ssii import weights as tastes
from players.ssii.outlook import Outlook
from players.ssii.turns import options
from players.ssii.weights import WEIGHTS, Weights
from rules.chance import Chance
from rules.facts import Move
from rules.ssii import moves, odds
from rules.ssii.components import WORKERS
from rules.ssii.state import Options, Phase, State, View

TABLES = (2,) * 15 + (4,)
SPREAD = 0.45  # of a weight's logarithm
BLOWOUT = 60  # dollars of lead beyond which more hardly counts
LUCK = (2, 2, len(WORKERS), 4)  # placing or hiring, with or without the other half, the grade, the stakes
Floats = NDArray[np.float64]


def best_move(view: View, weights: Weights) -> Move:
    """Contracts aside."""
    return next(options(Outlook(view.board, view.board.active, view.hand, weights))).move


def play_move(state: State, move: Move, deal: Chance, luck: Floats) -> None:
    """Adds to the first seat's `luck` what a roll brought beyond its chance."""
    board, seat = state.board, state.board.active
    firm, agenda, before = board.firms[seat], board.agenda, len(board.firms[seat].bench)
    if not isinstance(move, moves.Place | moves.Interview) or move.grade not in WORKERS:
        apply(state, seat, move, deal)
        return
    assert move.grade
    site = move.site if isinstance(move, moves.Place) else None
    needed = odds.placing(board, seat, site, move.grade) if site else odds.hiring(board, seat, move.grade)
    paired = bool(firm.idle(move.grade)) if site else move.grade in agenda.reserved.values()
    apply(state, seat, move, deal)
    surprise = (site in agenda.reserved if site else len(firm.bench) > before) - needed.chance / 100
    left, whose = 1 - board.round / board.last_round, -1 / (len(board.firms) - 1) if seat else 1
    stakes = np.array([1, left, left**2, left / (1 + len(board.missions(seat)))])
    luck[int(not site), int(paired), WORKERS.index(move.grade)] += whose * surprise * stakes


def play(seated: Sequence[Weights], deal: Chance) -> Floats:
    """The first seat's lead in dollars, followed by its luck."""
    state, luck = GAME.deal(len(seated), Options(), deal.fork("cards")).state, np.zeros(LUCK)
    while state.board.phase is not Phase.OVER:
        seat = state.board.active
        play_move(state, best_move(GAME.view(state, seat), seated[seat]), deal, luck)
    return np.append(BLOWOUT * math.tanh(lead(state, 0) / BLOWOUT), luck)


def scaled(weights: Weights, logs: Floats) -> Weights:
    return Weights(*(old * math.exp(log) for old, log in zip(structs.astuple(weights), logs, strict=True)))


def slopes(weights: Weights, pairs: int, chance: Chance) -> Floats:
    """For each weight, the dollars by which a higher one beats a lower one."""
    rows = []
    for pair in range(pairs):
        deal, rivals = chance.fork(pair), TABLES[pair % len(TABLES)] - 1
        signs = np.array([deal.pick((-1, 1)) for _ in Weights.__struct_fields__])
        up, down = scaled(weights, SPREAD * signs), scaled(weights, -SPREAD * signs)
        edge = (play([up, *[down] * rivals], deal) - play([down, *[up] * rivals], deal)) / 2
        rows.append(np.append(edge, signs))
    table = np.array(rows)
    fitted: Floats = np.linalg.lstsq(table[:, 1:], table[:, 0])[0]
    return fitted[math.prod(LUCK) :]


def main(
    steps: Annotated[int, typer.Option(help="Each rewrites weights.toml.")] = 6,
    pairs: Annotated[int, typer.Option(min=200, help="Pairs of games in a step.")] = 800,
    rate: float = 0.2,
    seed: str = "tuning",
) -> None:
    weights, names = WEIGHTS, Weights.__struct_fields__
    for step in range(steps):
        slope = slopes(weights, pairs, Chance.named(seed, step))
        weights = scaled(weights, rate * slope)
        lines = [f"{name} = {value:.3f}\n" for name, value in structs.asdict(weights).items()]
        Path(tastes.__file__).with_suffix(".toml").write_text("".join(lines))
        steepest = sorted(zip(names, slope, strict=True), key=lambda pair: -abs(pair[1]))[:8]
        print(f"step {step}:", *(f"{name} {total:+.1f}" for name, total in steepest), flush=True)


if __name__ == "__main__":
    typer.run(main)
