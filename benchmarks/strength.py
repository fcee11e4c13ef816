"""How well `strong` plays against `casual`, and how long it thinks."""

import json
import math
import statistics
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from players.match import play_out
from rules.chance import Chance
from rules.registry import GAMES

Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Played:
    win: float  # a shared win is split
    rounds: int
    seconds: list[float]  # CPU time of each of strong's decisions, with the move's own cost


def play(game_id: str, seats: int, seed: str, number: int) -> Played:
    """`strong` takes each seat in turn, on the same deal, so that the luck of a seat cancels out."""
    game, (deal, seat) = GAMES[game_id], divmod(number, seats)
    levels = ["strong" if other == seat else "casual" for other in range(seats)]
    seconds, since = [], time.process_time()
    for turn in play_out(game, levels, game.options_form.kind(), Chance.named(seed, seats, deal).seed):
        if turn.seat == seat:
            seconds.append(time.process_time() - since)
        since = time.process_time()
    outcome = game.outcome(turn.step.state)
    assert outcome
    return Played((seat in outcome.winners) / len(outcome.winners), outcome.rounds, seconds)


def wilson(share: float, games: int) -> list[float]:
    centre, half = (
        share + Z**2 / (2 * games),
        Z * math.sqrt(share * (1 - share) / games + (Z / games) ** 2 / 4),
    )
    return [round((centre + side * half) / (1 + Z**2 / games), 4) for side in (-1, 1)]


def summarise(played: Sequence[Played], seats: int) -> dict[str, Any]:
    seconds = sorted(second for game in played for second in game.seconds)
    figures: dict[str, Any] = {"seats": seats, "games": len(played)}
    if seats == 1:
        turns = [game.rounds for game in played]
        mean, half = statistics.fmean(turns), Z * statistics.stdev(turns) / math.sqrt(len(turns))
        figures |= {"turns": round(mean, 3), "interval": [round(mean - half, 3), round(mean + half, 3)]}
    else:
        share = statistics.fmean(game.win for game in played)
        figures |= {"wins": round(share, 4), "interval": wilson(share, len(played))}
    times = {"mean": statistics.fmean(seconds), "p99": seconds[len(seconds) * 99 // 100], "most": seconds[-1]}
    return figures | {f"{name}_ms": round(1000 * value, 1) for name, value in times.items()}


def main(
    game: Annotated[list[str] | None, typer.Argument(help="Game ids. All by default.")] = None,
    games: Annotated[int, typer.Option(min=0, help="Games of two.")] = 400,
    fours: Annotated[int, typer.Option(min=0, help="Games of four.")] = 100,
    alone: Annotated[int, typer.Option(min=0, help="Races of one, in a game that allows it.")] = 10_000,
    seed: Annotated[str, typer.Option(help="Tune on any other.")] = "strength",
    jobs: Annotated[int, typer.Option(min=1)] = 2,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    results: dict[str, list[dict[str, Any]]] = {}
    for game_id in game or GAMES:
        counts = {1: alone} if 1 in GAMES[game_id].seats else {2: games}
        for seats, count in (counts | {4: fours}).items():
            if count < 2:
                continue
            with ProcessPoolExecutor(jobs) as pool:
                played = list(pool.map(partial(play, game_id, seats, seed), range(count), chunksize=4))
            results.setdefault(game_id, []).append(figures := summarise(played, seats))
            if not as_json:
                print(
                    f"{game_id:20}",
                    *(f"{key} {value}" for key, value in figures.items()),
                    sep="  ",
                    flush=True,
                )
    if as_json:
        print(json.dumps(results))


if __name__ == "__main__":
    typer.run(main)
