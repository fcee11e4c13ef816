"""The bot's speed and size with many tables, on a slow network. docs/operations.md gives the method."""

import asyncio
import json
import os
import random
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import typer
import uvloop

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks import history
from benchmarks.crowd import PER_REPLAY
from benchmarks.old_data import SEATS, add_history, finished_games
from benchmarks.population import Model, advance, finished_tables, models, populate, quiet_host, seat
from benchmarks.traffic import WARM_UP, traffic
from host.access import Person
from host.jobs.disk_cache import DiskCache
from host.tables.changes import orders
from rules.chance import Chance
from rules.forms import values_of
from tests.rules.rolling_stock_stars.replay import GAME, Replay, dealing, folder, load


async def move_cost(path: Path, run: int) -> float:
    async with quiet_host(path) as host:
        ids = [id for (id,) in await host.store.read("SELECT id FROM tables WHERE status = 'running'")]
        began = time.process_time()
        for table_id in random.Random(run).sample(ids, min(200, len(ids))):
            await advance(host, table_id)
        return time.process_time() - began


async def table_growth(small: Path, large: Path) -> float:
    runs = [(await move_cost(small, run), await move_cost(large, run)) for run in range(5)]
    return round(statistics.median(many / few for few, many in runs), 2)


async def late_move_cpu_ms(path: Path) -> float:
    """From loading the table to the commit, on every thread."""
    trace = load(folder() / "real-83092.json")
    moves, costs = list(Replay(trace).steps()), []
    async with quiet_host(path) as host:
        with (
            patch("host.tables.changes.lobby.Chance", lambda _: dealing(trace["players"], trace["deck"])),
            patch.object(orders, "give_defaults"),
        ):
            table_id = await seat(host, GAME.id, 1, trace["players"])
        for mover, move in moves:
            for queue in await host.store.jobs.queues():  # the last move's messages are not part of this one
                await host.outbox.wait_for(queue, 10)
            loaded = await host.tables.load(table_id)
            key = GAME.form_for(loaded.state, mover, type(move), values_of(move)).key
            began = time.process_time()
            await host.moves.play(table_id, Person(loaded.table.people[mover], "", ""), move, key, 0)
            costs.append(time.process_time() - began)
    return round(1000 * statistics.fmean(costs[-20:]), 2)


@dataclass(frozen=True)
class Size:
    tables: int
    finished: int
    rate: int
    seconds: int
    reminders: int


async def under_traffic(home: Path, kinds: list[list[Model]], size: Size) -> dict[str, Any]:
    """Build `home`'s database from its models, and play on it."""
    path = home / "tablee.sqlite3"
    tables = populate(path, home / "models", kinds, size.tables)
    add_history(path, await finished_games(home / "games"), size.finished, size.finished // 2)
    # As in a game under way, each course was solved at its `strong` computer's first move.
    DiskCache.beside(home / "models").folder.rename(DiskCache.beside(path).folder)
    os.sync()  # or the bot's commits would wait for those gigabytes
    finished = finished_tables(path, size.rate * size.seconds // PER_REPLAY + 3)
    return await traffic(home, tables, finished, size.rate, size.seconds, size.reminders)


async def measure(home: Path, size: Size, traffic_only: bool) -> dict[str, Any]:
    # First, or it would pay for collecting what the traffic leaves in this process.
    late = [] if traffic_only else [await late_move_cpu_ms(home / f"late-{run}") for run in range(3)]
    kinds = await models(home / "models")
    figures = {"tables": size.tables, "finished": size.finished, "moves_a_second": size.rate}
    figures |= await under_traffic(home, kinds, size)
    if traffic_only:
        return figures
    populate(home / "small", home / "models", kinds, size.tables // 10)
    return figures | {
        "table_growth": await table_growth(home / "small", home / "tablee.sqlite3"),
        "late_move_cpu_ms": statistics.median(late),
    }


def measure_all(size: Size, traffic_only: bool) -> dict[str, Any]:
    """The host runs on the bot's own event loop, and simcord on asyncio's."""
    with tempfile.TemporaryDirectory() as home:
        figures = uvloop.run(measure(Path(home), size, traffic_only))
    if not traffic_only:
        with tempfile.TemporaryDirectory() as home:
            counts = size.tables, size.finished, size.finished // 2, SEATS
            figures |= asyncio.run(history.measure(Path(home), *counts))
    return figures


def main(
    tables: Annotated[int, typer.Option(min=100)] = 10_000,
    finished: Annotated[int, typer.Option(min=200, help="One server has half as many results.")] = 100_000,
    rate: Annotated[int, typer.Option(min=1, help="Moves a second.")] = 20,
    seconds: Annotated[int, typer.Option(min=1)] = 60,
    reminders: Annotated[int, typer.Option(min=1, help="That fall due at once.")] = 200,
    traffic_only: Annotated[bool, typer.Option(help="Leave out what is measured without traffic.")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    if tables < (needed := reminders + rate * (seconds + WARM_UP) * 21 // 20):
        raise typer.BadParameter(f"these moves and reminders need {needed} tables", param_hint="--tables")
    seeds = (Chance.named("load", number).seed for number in range(10**6))
    with patch("host.tables.changes.lobby.new_seed", seeds.__next__):
        figures = measure_all(Size(tables, finished, rate, seconds, reminders), traffic_only)
    print(json.dumps(figures) if as_json else "\n".join(f"{key:28}{value}" for key, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
