"""What it costs to draw and encode each game's pictures, and how small their type is."""

import io
import json
import pickle
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Any

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from players.match import play_out
from render.canvas import Canvas
from render.history.animation import animate, evenly, still_of
from render.locale import LANGUAGES
from render.names import Name
from render.painting import as_pngs, draw_pickled
from render.presenter import RECENT_MOVES, Presenter, Scene
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Event, Seat

NAMES = ("Amélie", "Bartholomew", "chloe_", "Dmitri", "Esperanza", "François-Xavier", "Gwen", "Hiro")
LOOKS = 12  # positions tried in the second half of each game


@dataclass(frozen=True)
class Position:
    presenter: Presenter[Any]
    seats: int
    state: Any
    history: Sequence[Sequence[Event]]

    def scene(self, table: int, seat: Seat | None = None) -> Scene[Any]:
        """No two tables share a name, and the languages alternate."""
        names = [Name(f"{name}{table}") for name in NAMES[: self.seats]]
        words = self.presenter.words(LANGUAGES[table % len(LANGUAGES)], names)
        return self.presenter.scene(self.state, seat, words, self.history).drawn

    def board(self, table: int) -> list[Canvas]:
        return self.presenter.board(self.scene(table))

    def close_up(self, table: int) -> Canvas:
        return self.presenter.close_up(self.scene(table))

    def panel(self, table: int, seat: Seat) -> Canvas:
        scene = self.scene(table, seat)
        return self.presenter.hand(scene) or self.presenter.close_up(scene)


def late_positions(presenter: Presenter[Any], games: int) -> Iterator[Position]:
    game, seats = presenter.game, presenter.game.seats[-1]
    for number in range(games):
        seed = Chance.named("render", number).seed
        steps = [turn.step for turn in play_out(game, ["casual"] * seats, game.options_form.kind(), seed)]
        for look in range(LOOKS, 2 * LOOKS):
            past = steps[: look * len(steps) // (2 * LOOKS) + 1][-RECENT_MOVES:]
            yield Position(presenter, seats, past[-1].state, [step.events for step in past])


def smallest_type(positions: Sequence[Position]) -> int:
    """Over the table's picture and every seat's panel, in both languages."""
    sizes: set[int] = set()
    for at in positions:
        for table in range(len(LANGUAGES)):
            pictures = [at.close_up(table), *(at.panel(table, seat) for seat in range(at.seats))]
            sizes |= {mark.size for picture in pictures for mark in picture.marks if mark.size}
    return min(sizes)


def _time_job(job: bytes) -> float:
    start = time.process_time()
    as_pngs(draw_pickled(job))
    return time.process_time() - start


def cold_seconds(at: Position) -> float:
    """The first close-up of a new process, which has yet to read its words and fonts or draw any sprite."""
    job = pickle.dumps(partial(at.presenter.close_up, at.scene(0)))
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_time_job, job).result()


def _megabytes(name: str) -> float:
    return int(Path("/proc/self/status").read_text().split(f"{name}:")[1].split()[0]) / 1024


def _replay_growth(job: bytes) -> float:
    presenter, scenes = pickle.loads(job)
    before = _megabytes("VmRSS")
    animate([still_of(presenter, scene) for scene in scenes], 10**7)
    return _megabytes("VmHWM") - before


def replay_megabytes(presenter: Presenter[Any]) -> float:
    """How much a new process grows, at its peak, to make the Replay of a game of four."""
    game, words = presenter.game, presenter.words("en", [Name(name) for name in NAMES[:4]])
    turns = play_out(game, ["casual"] * 4, game.options_form.kind(), Chance.named("replay").seed)
    scenes = [presenter.scene(turn.step.state, None, words).drawn for turn in evenly(list(turns))]
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(_replay_growth, pickle.dumps((presenter, scenes))).result()


def measure(presenter: Presenter[Any], games: int, runs: int) -> dict[str, float | None]:
    """Medians. Each run has new names, and follows another position at another table."""
    positions = sorted(late_positions(presenter, games), key=lambda at: len(at.close_up(0).marks))
    *others, fullest = positions
    fullest_board = max(positions, key=lambda at: sum(len(sheet.marks) for sheet in at.board(0)))
    draws, saves, hands, boards, sizes, board_sizes = [], [], [], [], [], []
    for run in range(runs):
        other, table = others[run % len(others)], 3 * run + 1
        other.close_up(table + 1).png()

        start = time.process_time()
        picture = fullest.close_up(table)
        sizes.append(len(picture.png()))
        draws.append(time.process_time() - start)

        start = time.process_time()
        picture.image.save(io.BytesIO(), "PNG")
        saves.append(time.process_time() - start)

        start = time.process_time()
        other.panel(table + 2, run % other.seats).png()
        hands.append(time.process_time() - start)

        start = time.process_time()
        board_sizes.append(sum(len(sheet.png()) for sheet in fullest_board.board(table)))
        boards.append(time.process_time() - start)
    return {
        "draw_ratio": round(statistics.median(draws) / statistics.median(saves), 2),
        "kib": round(max(sizes) / 1024, 1),
        "draw_ms": round(1000 * statistics.median(draws), 1),
        "cold_ms": round(1000 * cold_seconds(fullest), 1),
        "hand_ms": round(1000 * statistics.median(hands), 1),
        "board_kib": round(max(board_sizes) / 1024, 1),
        "board_ms": round(1000 * statistics.median(boards), 1),
        "replay_mb": round(replay_megabytes(presenter)),
        "smallest_type": smallest_type(positions),
    }


def main(
    game: Annotated[list[str] | None, typer.Argument(help="Game ids. All by default.")] = None,
    games: Annotated[int, typer.Option(min=1, help="Games searched for the fullest pictures.")] = 3,
    runs: Annotated[int, typer.Option(min=1)] = 21,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    results: dict[str, dict[str, float | None]] = {}
    for game_id in game or PRESENTERS:
        figures = measure(PRESENTERS[game_id], games, runs)
        for key, value in figures.items():
            results.setdefault(key, {})[game_id] = value
        if not as_json:
            print(
                f"{game_id:20}", *(f"{key} {value}" for key, value in figures.items()), sep="  ", flush=True
            )
    if as_json:
        print(json.dumps(results))


if __name__ == "__main__":
    typer.run(main)
