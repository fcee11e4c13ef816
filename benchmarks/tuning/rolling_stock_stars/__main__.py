"""Learn the strong player's weights from nothing, and rewrite them after every round."""

import gc
import os
import random
import time
from collections import defaultdict, deque
from pathlib import Path
from typing import Annotated

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import typer

from benchmarks.tuning.rolling_stock_stars import league, learning
from players.rolling_stock_stars.values import FILE

# The games begun in a round, by the number of players. The rounds take these in turn.
TABLES = ({2: 80, 3: 48}, {2: 80, 4: 36}, {2: 80, 3: 48}, {2: 80, 4: 36}, {5: 28, 6: 20})
CASUAL_ROUNDS = 2  # at first, `casual` has most seats
MEMORY = 10  # rounds
REVISIONS = 4  # batches drawn from memory for each new one


def main(
    rounds: Annotated[int, typer.Option(min=1)] = 69,
    seed: int = 0,
    out: Annotated[Path, typer.Option(help="Where the weights go.")] = Path(str(FILE)),
) -> None:
    gc.set_threshold(50_000)
    rng, dice = np.random.default_rng(seed), random.Random(seed)
    learner = learning.Learner(learning.untrained(rng))
    playing, memory, games = defaultdict(list), deque(maxlen=MEMORY), 0
    for number in range(rounds):
        starting = number < CASUAL_ROUNDS
        spread, rate = 0.012 / (1 + number / 40), 0.0012 / (1 + number / 30)
        new, scores = [], []
        for seats, count in TABLES[number % len(TABLES)].items():
            for _ in range(count):
                styles = [league.Style.drawn(dice, spread, 0.7 * starting) for _ in range(seats)]
                playing[seats].append(league.Table(styles, dice))
            records = league.play(learner.average, playing[seats])
            new += learning.batches(records, learner.average, 1 - (0.05 if starting else 0.16) / seats, rng)
            scores.append(f"{seats} players score {np.mean([record.scores for record in records]):.0f}")
            games += len(records)
        memory.append(new)
        known = [batch for batches in memory for batch in batches]
        error = np.mean([learner.learn(new[index], rate) for index in rng.permutation(len(new))]) ** 0.5
        for index in rng.integers(len(known), size=REVISIONS * len(new)):
            learner.learn(known[index], rate)
        with out.open("wb") as file:
            np.savez(file, **{name: layer.astype(np.float16) for name, layer in learner.average.items()})
        spent = f"{games} games in {time.process_time():.0f} s"
        print(f"round {number + 1}", spent, f"error {error:.4f}", *scores, sep="  ", flush=True)


if __name__ == "__main__":
    typer.run(main)
