"""The bot's speed and size with many running tables. docs/operations.md gives the method."""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.population import advance, models, populate, quiet_host, seat
from benchmarks.traffic import traffic
from host.access import Person
from host.tables.changes import orders
from rules.chance import Chance
from rules.forms import values_of
from rules.registry import GAMES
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
            await asyncio.sleep(0.002)  # the last move's messages are not part of this one
            loaded = await host.tables.load(table_id)
            key = GAME.form_for(loaded.state, mover, type(move), values_of(move)).key
            began = time.process_time()
            await host.moves.play(table_id, Person(loaded.table.people[mover], "", ""), move, key, 0)
            costs.append(time.process_time() - began)
    return round(1000 * statistics.fmean(costs[-20:]), 2)


async def bytes_per_game(home: Path, game_id: str, games: int = 3) -> int:
    async with quiet_host(home / game_id) as host:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        [(before,)] = await host.store.read(size)
        for channel in range(games):
            table_id = await seat(host, game_id, channel, 4)
            while await advance(host, table_id):
                pass
        [(after,)] = await host.store.read(size)
    return int(after - before) // games


async def measure(home: Path, tables: int, rate: int, seconds: int) -> dict[str, Any]:
    source, small, large = home / "models", home / "small", home / "tablee.sqlite3"
    cards = await models(source)
    populate(small, source, cards, tables // 10)
    figures: dict[str, Any] = {"tables": tables, "moves_a_second": rate}
    figures |= await traffic(home, populate(large, source, cards, tables), rate, seconds)
    return figures | {
        "table_growth": await table_growth(small, large),
        "late_move_cpu_ms": await late_move_cpu_ms(home / "late"),
        "bytes_per_finished_game": {game_id: await bytes_per_game(home, game_id) for game_id in GAMES},
    }


def main(
    tables: Annotated[int, typer.Option(min=100)] = 10_000,
    rate: Annotated[int, typer.Option(min=1, help="Moves a second.")] = 20,
    seconds: Annotated[int, typer.Option(min=1)] = 60,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    seeds = (Chance.named("load", number).seed for number in range(10**6))
    with tempfile.TemporaryDirectory() as home, patch("host.tables.changes.lobby.new_seed", seeds.__next__):
        figures = asyncio.run(measure(Path(home), tables, rate, seconds))
    print(json.dumps(figures) if as_json else "\n".join(f"{key:25}{value}" for key, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
