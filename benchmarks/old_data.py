"""Years of use, made quickly by copying a few games that were played through the real host."""

import random
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from msgspec import Raw, json

from benchmarks.population import CHANNELS, GUILDS, NAMES, POSTS, SERVERS, advance, quiet_host, seat
from host.hours import DAY
from host.records import Pace, Status, Table
from host.records.daily import Attempt, Day
from host.records.seasons import Season, Stage
from host.store import daily, seasons
from host.store.batch import Batch
from host.store.functions import rate_results
from host.store.history import packing
from host.store.history.ratings import rate_next
from rules.challenge import Mark
from rules.registry import CHALLENGES, GAMES

SEATS = 4
OLD_SERVER = GUILDS + SERVERS  # it has the most results, and none of `populate`'s tables
VETERANS, MEMBERS = 9 * 10**17, 2000  # the first id of a copy's player, and how many the old server has
_LOG = ", ".join(packing.StoredRow._fields)


async def finished_games(path: Path, game_ids: Iterable[str] = GAMES, seats: int = SEATS) -> Path:
    """Make a database with one whole game of each kind, and its record before the last person's move."""
    async with quiet_host(path) as host:
        await host.store.commit([("CREATE TABLE last_turns (id INTEGER PRIMARY KEY, record BLOB)", ())])
        keep = "REPLACE INTO last_turns SELECT id, record FROM tables WHERE id = ? AND status = 'running'"
        for channel, game_id in enumerate(game_ids):
            table_id = await seat(host, game_id, channel, min(seats, GAMES[game_id].seats[-1]))
            while await advance(host, table_id):
                await host.wait_for_computers(table_id)
                await host.store.commit([(keep, [table_id])])
    return path


@dataclass(frozen=True)
class Model:
    id: int
    finished: bytes  # its record
    running: bytes
    packed: bytes


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -100000")
        db.create_function("rate_results", 1, rate_results)
        with db:
            yield db
        db.execute("PRAGMA main.journal_mode = WAL")  # or the bot would take it for a backup


def _run(db: sqlite3.Connection, batch: Batch) -> None:
    for sql, values in batch.statements:
        db.execute(sql, values)


def _models(db: sqlite3.Connection, games: Path) -> list[Model]:
    db.execute("ATTACH ? AS model", [str(games)])
    found, log = [], f"SELECT {_LOG} FROM model.log WHERE table_id = ? ORDER BY number"
    for id, *records in db.execute(
        "SELECT id, tables.record, last_turns.record FROM model.tables JOIN last_turns USING (id)"
    ).fetchall():
        rows = [*map(packing.StoredRow._make, db.execute(log, [id]))]
        found.append(Model(id, records[0], records[1], packing.pack(rows[:-1])))
    return found


def _next_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) + 1 FROM main.tables").fetchone()[0])


def _name(user_id: int) -> str:
    return f"{NAMES[user_id % len(NAMES)]} {user_id % MEMBERS}"


def _copy(record: bytes, id: int, guild_id: int, channel_id: int, users: Iterable[int]) -> Table:
    table = json.decode(record, type=Table)
    table.id, table.guild_id, table.channel_id = id, guild_id, channel_id
    for player, user_id in zip(table.players, users, strict=False):
        player.user_id, player.name, player.username = user_id, _name(user_id), _name(user_id)
    return table


def _insert(db: sqlite3.Connection, table: Table, model: Model, first_row: int) -> None:
    id, users = table.id, [(user_id, table.id) for user_id in table.owners.values()]
    row = (id, table.guild_id, table.channel_id, table.status, json.encode(table))
    db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
    db.executemany("INSERT INTO seats VALUES (?, ?)", users)
    db.executemany("INSERT INTO named VALUES (?, ?)", users)
    db.executemany("INSERT OR IGNORE INTO users VALUES (?, '{}', random())", [user[:1] for user in users])
    post = (id, POSTS + id, time.time() - 7200, table.rows, table.rows, table.channel_id)
    db.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, '', 0, 0)", post)
    db.execute(
        f"INSERT INTO log (table_id, {_LOG}) SELECT ?, {_LOG} FROM model.log"
        " WHERE table_id = ? AND number BETWEEN ? AND ?",
        (id, model.id, first_row, table.rows),
    )


def _end(db: sqlite3.Connection, table: Table, model: Model, is_packed: bool, is_rated: bool) -> None:
    db.execute("INSERT INTO endings VALUES (?1, ?2, ?1, ?3)", (table.id, table.channel_id, is_packed))
    played = db.execute("SELECT won, place, seconds FROM model.results WHERE table_id = ?", [model.id])
    db.executemany(
        "INSERT INTO results (table_id, user_id, guild_id, game, name, won, place, seconds)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                table.id,
                p.user_id,
                table.guild_id,
                table.game,
                p.name,
                won,
                place if is_rated else None,
                seconds,
            )
            for p, (won, place, seconds) in zip(table.players, played.fetchall(), strict=True)
        ],
    )


def add_unpacked(path: Path, games: Path, game_id: str, count: int) -> None:
    """Add copies of one finished game that are yet to be rated and packed, each with its own people."""
    with _writing(path) as db:
        [model] = [each for each in _models(db, games) if json.decode(each.finished)["game"] == game_id]
        for id in range(first := _next_id(db), first + count):
            table = _copy(model.finished, id, OLD_SERVER, CHANNELS + id, range(VETERANS + 8 * id, 2**63))
            _insert(db, table, model, 1)
            _end(db, table, model, is_packed=False, is_rated=True)
            db.execute(
                "INSERT INTO texts SELECT id, ?, user_id, text FROM model.texts WHERE table_id = ?",
                (id, model.id),
            )


def add_history(
    path: Path,
    games: Path,
    finished: int = 100_000,
    results: int = 50_000,
    guild_id: int = OLD_SERVER,
    channel_id: int | None = None,
) -> None:
    """Add packed copies of `finished_games` to a database. So many results are on one server, and rated.

    With `channel_id`, that server's games were all played in one channel.
    """
    luck = random.Random("history")
    with _writing(path) as db:
        models, first = _models(db, games), _next_id(db)
        for id in range(first, first + finished):
            model, is_there = models[id % len(models)], results > 0
            server = 0 if is_there else 1 + id // len(models) % SERVERS
            members = luck.sample(range(MEMBERS if is_there else MEMBERS // 50), 8)
            users = [VETERANS + MEMBERS * server + member for member in members]
            place = (
                (guild_id, channel_id or CHANNELS + id) if is_there else (GUILDS + server - 1, CHANNELS + id)
            )
            table = _copy(model.finished, id, *place, users)
            _insert(db, table, model, table.rows)
            _end(db, table, model, is_packed=True, is_rated=is_there)
            db.execute("INSERT INTO packed_logs VALUES (?, ?)", (id, model.packed))
            results -= len(table.players)
        batch = Batch()
        for game_id in GAMES:
            rate_next(batch, guild_id, game_id, -1)
        _run(db, batch)


def add_live(
    path: Path, games: Path, places: Sequence[tuple[int, int]], lobbies: int = 0, whole: int = 0
) -> list[int]:
    """Add a table at each server and channel: some lobbies, then games that are one move from their end.

    Only the last `whole` have their whole log. Returns the tables' numbers.
    """
    luck = random.Random("live")
    with _writing(path) as db:
        models, first = _models(db, games), _next_id(db)
        for n, place in enumerate(places):
            model, users = models[n % len(models)], [VETERANS + m for m in luck.sample(range(MEMBERS), 8)]
            table = _copy(model.running, first + n, *place, users)
            if n < lobbies:
                table.status, table.rows, table.players = Status.LOBBY, 0, table.players[:1]
            _insert(db, table, model, 1 if n >= len(places) - whole else table.rows)
            db.execute(
                "INSERT INTO timers VALUES ('table', ?, 'clock', ?)", (table.id, time.time() + 400 * DAY)
            )
    return list(range(first, first + len(places)))


def add_calendar(path: Path, guild_id: int, channel_id: int, days: int, sailors: int = 30) -> None:
    """Give a server so many days of daily challenges that nobody has missed, and a season for each week."""
    batch, game_id, last = Batch(), next(iter(CHALLENGES)), date(2025, 12, 31)
    for n in range(1, days + 1):
        day = Day(guild_id, n, game_id, last - timedelta(days - n), 0, 0, bytes(16), closed=True)
        daily.save_day(batch, day)
        for user_id in range(VETERANS, VETERANS + sailors):
            marks = [Mark("N", (user_id * n + step) % 97) for step in range(15)]
            attempt = Attempt(user_id, _name(user_id), "", ["N"] * len(marks), True, marks)
            daily.add_attempt(batch, day, attempt, b"%d" % user_id)
        daily.save_day(batch, day)
        if n % 7 == 0:
            setting = (f"Season {n // 7}", game_id, Raw(b"{}"), "en", SEATS, Pace.DAILY, n, n, n)
            stage = Stage.FINISHED if n % 2 else Stage.CANCELLED
            seasons.save_season(batch, Season(n, guild_id, channel_id, *setting, stage, ended_at=n))
    with _writing(path) as db:
        _run(db, batch)
