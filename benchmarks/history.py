"""The bot after years of use. docs/operations.md gives the method."""

import random
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

from msgspec import json

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.population import CHANNELS, GUILDS, NAMES, POSTS, SERVERS, advance, quiet_host, seat
from host.records import Table
from rules.registry import GAMES

SEATS = 4
OLD_SERVER = GUILDS + SERVERS  # it has the most results, and none of `populate`'s tables
VETERANS, MEMBERS = 9 * 10**17, 2000  # the first id of a finished game's player, and how many a server has


async def finished_games(path: Path) -> Path:
    """Make a database with one whole game of each kind, played by four people through the real host."""
    async with quiet_host(path) as host:
        for channel, game_id in enumerate(GAMES):
            table_id = await seat(host, game_id, channel, SEATS)
            while await advance(host, table_id):
                pass
    return path


def add_history(
    path: Path, games: Path, finished: int = 100_000, results: int = 50_000, guild_id: int = OLD_SERVER
) -> None:
    """Add copies of `finished_games` to a database, with so many of their results on one server."""
    luck = random.Random("history")
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000")
        db.execute("ATTACH ? AS model", [str(games)])
        models = [
            json.decode(record, type=Table) for (record,) in db.execute("SELECT record FROM model.tables")
        ]
        [(first,)] = db.execute("SELECT coalesce(max(id), 0) + 1 FROM main.tables")
        with db:
            for n in range(finished):
                is_there = n * SEATS < results
                server = 0 if is_there else 1 + n // len(models) % SERVERS
                members = luck.sample(range(MEMBERS if is_there else MEMBERS // 50), SEATS)
                users = [VETERANS + MEMBERS * server + member for member in members]
                where = guild_id if is_there else GUILDS + server - 1
                _copy(db, models[n % len(models)], first + n, where, users)
        db.executescript("DETACH model; PRAGMA journal_mode = WAL")  # or the bot would take it for a backup


def _copy(db: sqlite3.Connection, model: Table, id: int, guild_id: int, users: list[int]) -> None:
    table = json.decode(json.encode(model), type=Table)
    table.id, table.guild_id, table.channel_id = id, guild_id, CHANNELS + id
    for player, user_id in zip(table.players, users, strict=True):
        name = f"{NAMES[user_id % len(NAMES)]} {user_id % MEMBERS}"
        db.execute(
            "INSERT INTO main.results (table_id, user_id, guild_id, game, name, won, place, seconds)"
            " SELECT ?, ?, ?, game, ?, won, place, seconds FROM model.results"
            " WHERE table_id = ? AND user_id = ?",
            (id, user_id, guild_id, name, model.id, player.user_id),
        )
        db.execute("INSERT INTO main.seats (user_id, table_id) VALUES (?, ?)", (user_id, id))
        db.execute("INSERT OR IGNORE INTO main.users VALUES (?, '{}', random())", [user_id])
        player.user_id, player.name, player.username = user_id, name, name
    db.execute(
        "INSERT INTO main.tables (id, guild_id, channel_id, status, record) VALUES (?, ?, ?, ?, ?)",
        (id, guild_id, table.channel_id, table.status, json.encode(table)),
    )
    post = (id, POSTS + id, time.time() - 7200, table.rows, table.rows, table.channel_id)
    db.execute("INSERT INTO main.posts VALUES (?, ?, ?, ?, ?, ?, '', 0, 0)", post)
    db.execute(
        "INSERT INTO main.log SELECT ?, number, at, seat, move, notice, events, public, rules_version,"
        " chance, state, agent, clock, noticed, undone FROM model.log WHERE table_id = ? AND number = ?",
        (id, model.id, model.rows),
    )
