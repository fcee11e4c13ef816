"""How well `strong` plays against `casual` or an earlier commit's `strong`, and how long it thinks."""

import json
import math
import os
import statistics
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bot's workers: idle threads would count as CPU time

from benchmarks.past_player import NoSuchCommit, PastPlayer, checkout
from players.match import play_out
from players.registry import Player, player
from rules.chance import Chance
from rules.contract import AnyGame, View
from rules.facts import Move
from rules.registry import GAMES

Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Played:
    deal: int
    win: float  # a shared win is split
    margin: float  # strong's score, less the mean of its rivals'
    rounds: int
    seconds: list[float]  # CPU time of each of strong's decisions


def play(game: AnyGame, seats: int, seed: str, rival: Player, number: int) -> Played:
    """`strong` takes each seat in turn, on the same deal, so that the luck of a seat cancels out."""
    (deal, seat), strong, seconds = divmod(number, seats), player(game.id, "strong"), []

    def timed(game: AnyGame, view: View, chance: Chance) -> Move:
        since = time.process_time()
        move = strong(game, view, chance)
        seconds.append(time.process_time() - since)
        return move

    players = [timed if other == seat else rival for other in range(seats)]
    *_, last = play_out(game, players, game.options_form.kind(), Chance.named(seed, seats, deal).seed)
    outcome = game.outcome(last.step.state)
    assert outcome
    score = outcome.scores[seat]
    margin = score - (sum(outcome.scores) - score) / max(1, seats - 1)
    return Played(deal, (seat in outcome.winners) / len(outcome.winners), margin, outcome.rounds, seconds)


def play_all(game_id: str, seats: int, seed: str, past: str | None, numbers: range) -> list[Played]:
    """One process's games. `past` is the folder of the rival's commit, if the rival is not `casual`."""
    with ExitStack() as stack:
        rival = stack.enter_context(closing(PastPlayer(past))) if past else player(game_id, "casual")
        return [play(GAMES[game_id], seats, seed, rival, number) for number in numbers]


def wilson(share: float, games: int) -> list[float]:
    centre, half = (
        share + Z**2 / (2 * games),
        Z * math.sqrt(share * (1 - share) / games + (Z / games) ** 2 / 4),
    )
    return [round((centre + side * half) / (1 + Z**2 / games), 4) for side in (-1, 1)]


def mean_and_interval(values: Sequence[float]) -> tuple[float, list[float]]:
    mean, half = statistics.fmean(values), Z * statistics.stdev(values) / math.sqrt(len(values))
    return round(mean, 3), [round(mean - half, 3), round(mean + half, 3)]


def summarise(played: Sequence[Played], seats: int) -> dict[str, Any]:
    seconds = sorted(second for game in played for second in game.seconds)
    figures: dict[str, Any] = {"seats": seats, "games": len(played)}
    if seats == 1:
        figures["turns"], figures["interval"] = mean_and_interval([game.rounds for game in played])
    else:
        share = statistics.fmean(game.win for game in played)
        figures |= {"wins": round(share, 4), "interval": wilson(share, len(played))}
        deals: dict[int, list[float]] = {}
        for game in played:
            deals.setdefault(game.deal, []).append(game.margin)
        if len(deals) > 1:
            margins = [statistics.fmean(deal) for deal in deals.values()]
            figures["margin"], figures["margin_interval"] = mean_and_interval(margins)
        figures["rounds"] = round(statistics.fmean(game.rounds for game in played), 1)
    times = {"mean": statistics.fmean(seconds), "p99": seconds[len(seconds) * 99 // 100], "most": seconds[-1]}
    return figures | {f"{name}_ms": round(1000 * value, 1) for name, value in times.items()}


def main(
    game: Annotated[list[str] | None, typer.Argument(help="Game ids. All by default.")] = None,
    against: Annotated[
        str | None, typer.Option(metavar="COMMIT", help="Play that commit's strong player, and not casual.")
    ] = None,
    games: Annotated[int, typer.Option(min=0, help="Games of two.")] = 400,
    fours: Annotated[int, typer.Option(min=0, help="Games of four, against three rivals.")] = 100,
    alone: Annotated[int, typer.Option(min=0, help="Races of one, in a game that allows it.")] = 10_000,
    seed: Annotated[str, typer.Option(help="Tune on any other.")] = "strength",
    jobs: Annotated[int, typer.Option(min=1)] = 2,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """Intervals are 95%. The margin is strong's score less its rivals' mean, and times are of CPU."""
    if unknown := [game_id for game_id in game or () if game_id not in GAMES]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(GAMES)}", param_hint="GAME")
    results: dict[str, list[dict[str, Any]]] = {}
    with ExitStack() as stack:
        try:
            past = None if against is None else stack.enter_context(checkout(against))
        except NoSuchCommit as error:
            raise typer.BadParameter(str(error), param_hint="--against") from None
        pool = stack.enter_context(ProcessPoolExecutor(jobs))
        for game_id in game or GAMES:
            counts = {1: alone} if 1 in GAMES[game_id].seats and not past else {2: games}
            for seats, count in (counts | {4: fours}).items():
                if count < 2:
                    continue
                shares = [range(first, count, jobs) for first in range(jobs)]
                parts = pool.map(partial(play_all, game_id, seats, seed, past), shares)
                figures = summarise([played for part in parts for played in part], seats)
                results.setdefault(game_id, []).append(figures)
                if not as_json:
                    shown = (f"{key} {value}" for key, value in figures.items())
                    print(f"{game_id:20}", *shown, sep="  ", flush=True)
    if as_json:
        print(json.dumps(results))


if __name__ == "__main__":
    typer.run(main)
