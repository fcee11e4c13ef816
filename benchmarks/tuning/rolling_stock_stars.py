"""Tune the strong player of Rolling Stock Stars by an evolution strategy, and rewrite its weights.

Each nudge of the weights is played against its opposite, on the same deal and with the same rivals.
"""

import math
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from players.rolling_stock_stars.casual import casual
from players.rolling_stock_stars.strong import judged
from players.rolling_stock_stars.weights import FILE, TUNED, Style
from players.search import World
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.game import RollingStockStars
from rules.rolling_stock_stars.state import Options, State

GAME = RollingStockStars()
# Seats, and whether the rivals play the current weights, so that it learns more than casual's faults.
TABLES = ((2, True), (3, True), (2, True), (4, True), (3, False))
LONGEST = 40  # turns


def styled(point: NDArray[np.float64]) -> Style:
    return {name: (early, late) for name, (early, late) in zip(TUNED, point.round(3).tolist(), strict=True)}


def margin(style: Style, rivals: Style | None, seats: int, chance: Chance) -> float:
    """Above 0 if seat 0 wins. It flattens out, since a rout is worth little more than a clear win."""

    def policy(state: State, seat: Seat) -> Move:
        played = rivals if seat else style
        return judged(state.board, seat, played) if played else casual(GAME, GAME.view(state, seat), chance)

    world = World(GAME, GAME.setup(seats, Options(), chance).state, chance)
    world.play_on(policy, until=lambda state: state.board.turn > LONGEST)
    mine, *others = (max(worth, 1) for worth in accounts.worths(world.state.board))
    return math.tanh(math.log(mine / max(others)))


def main(
    rounds: int = 30,
    pairs: Annotated[int, typer.Option(help="Pairs of games in a round.")] = 60,
    nudge: float = 0.15,
    rate: float = 0.5,
    seed: int = 0,
) -> None:
    point, dice = np.array(list(TUNED.values())), np.random.default_rng(seed)
    for number in range(rounds):
        slope, margins = np.zeros_like(point), np.zeros((pairs, 2))
        for pair in range(pairs):
            seats, mirror = TABLES[pair % len(TABLES)]
            step, rivals = dice.standard_normal(point.shape), styled(point) if mirror else None
            margins[pair] = [
                margin(styled(point + side * step), rivals, seats, Chance.named("tuning", seed, number, pair))
                for side in (nudge, -nudge)
            ]
            slope += step * (margins[pair, 0] - margins[pair, 1]) / pairs
        point += rate * slope
        lines = (f"{name} = {list(ends)}\n" for name, ends in styled(point).items())
        Path(str(FILE)).write_text("".join(lines))
        print(number, *(f"{margins[i :: len(TABLES)].mean():+.2f}" for i in range(len(TABLES))), flush=True)


if __name__ == "__main__":
    typer.run(main)
