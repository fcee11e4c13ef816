"""What commands and storage cost after years of use. docs/operations.md gives the method."""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.commands import command_ms
from benchmarks.old_data import add_unpacked, finished_games
from benchmarks.population import quiet_host
from host.store.store import Store
from rules.chance import Chance
from rules.registry import GAMES

COPIES = 100
RELEASED = Path(__file__).resolve().parents[1] / "tests/releases/0.1/tablee.db"


async def upgrade_s(path: Path, finished: int) -> float:
    """Time the opening of release 0.1's database, with many copies of its finished game but no logs."""
    shutil.copy(RELEASED, path)
    copies = {
        "tables": "copy, guild_id, copy, status, record FROM tables",
        "seats": "user_id, copy FROM seats",
        "results": "copy, user_id, guild_id, game, name, won, place, seconds, NULL FROM results",
    }
    with closing(sqlite3.connect(path)) as db:
        with db:
            db.execute("CREATE TEMP TABLE copies (copy)")
            db.executemany("INSERT INTO copies VALUES (?)", zip(range(100, 100 + finished)))
            for name, columns in copies.items():
                key = "id" if name == "tables" else "table_id"
                db.execute(f"INSERT INTO {name} SELECT {columns}, copies WHERE {key} = 1 ORDER BY copy")
        db.execute("PRAGMA journal_mode = WAL")
    began = time.process_time()
    store = await Store.open(path)
    taken = time.process_time() - began
    await store.close()
    return round(taken, 1)


async def bytes_per_finished_game(home: Path, games: Path) -> dict[str, int]:
    """Have the host rate and pack copies of each game, and count all the pages that they keep."""
    used = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count,"
    used, found = f"{used} pragma_page_size", {}
    for game_id in GAMES:
        async with quiet_host(path := home / f"{game_id}.sqlite3") as host:
            [(before,)] = await host.store.read(used)
        add_unpacked(path, games, game_id, COPIES)
        async with quiet_host(path) as host:
            while await host.housekeeping.step(float("inf")):
                pass
            [(after,)] = await host.store.read(used)
        found[game_id] = (after - before) // COPIES
    return found


async def measure(home: Path, live: int, finished: int, results: int, seats: int) -> dict[str, Any]:
    games = await finished_games(home / "games", seats=seats)
    costs = await command_ms(home, games, live, finished, results)
    slowest = max(costs, key=costs.__getitem__)
    figures = {"slowest_command_ms": costs[slowest], "slowest_command": slowest, "command_ms": costs}
    return figures | {"bytes_per_finished_game": await bytes_per_finished_game(home, games)}


def main(
    live: Annotated[int, typer.Option(min=100)] = 10_000,
    finished: Annotated[int, typer.Option(min=100)] = 100_000,
    results: Annotated[int, typer.Option(min=100, help="On one server.")] = 50_000,
    seats: Annotated[int, typer.Option(min=3, max=8)] = 4,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    seeds = (Chance.named("history", number).seed for number in range(10**6))
    with tempfile.TemporaryDirectory() as home, patch("host.tables.changes.lobby.new_seed", seeds.__next__):
        figures = asyncio.run(measure(Path(home), live, finished, results, seats))
        figures["upgrade_s"] = asyncio.run(upgrade_s(Path(home, "upgraded"), finished))
    print(json.dumps(figures) if as_json else "\n".join(f"{key:25}{value}" for key, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
