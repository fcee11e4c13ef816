"""Databases full of running tables, copied from a few that were played through the real host."""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json

from cogs.messages.table import table_message
from cogs.runtime.services import Services
from cogs.runtime.table_view import TableView
from host.access import Person
from host.host import Host
from host.hours import ALLOWANCE
from host.jobs.outbox import Delivery
from host.records import Player, Table
from host.records.jobs import AUTOMATIC, Owner
from host.tables.changes.clocks import REMIND_AT
from host.tables.lobbies import NewTable
from players.match import play_out
from players.registry import decide
from rules.chance import Chance
from rules.forms import values_of
from rules.registry import GAMES
from rules.sail_race.components import CourseName

PEOPLE, CHANNELS, POSTS, GUILDS = (n * 10**17 for n in (7, 6, 5, 8))
MODELS, SERVERS = 60, 500
COURSES = 7  # for each of six kinds of race, which is more than any cache in memory holds
NAMES = [
    "Ann",
    "Bob",
    "Cléo",
    "Dan",
    "Eve",
    "Flo",
    "Gus",
    "Hal",
    "Inès",
    "Jo",
    "Kim",
    "Léa",
    "Max",
    "Noé",
    "Oz",
    "Pia",
]


class Model(NamedTuple):
    id: int
    card: str  # the components of its message, as JSON


@dataclass(frozen=True)
class Seated:
    channel: int
    guild: int
    post: int
    users: dict[int, str]
    language: str
    components: str  # of its table message, as JSON


@asynccontextmanager
async def quiet_host(path: Path) -> AsyncIterator[Host]:
    """A host whose messages are dropped, so nothing is drawn."""
    host = await Host.open(path, time.time)

    async def drop(delivery: Delivery) -> None:
        pass

    await host.start()
    await host.outbox.start(drop)
    try:
        yield host
    finally:
        await host.close()


async def seat(
    host: Host, game_id: str, channel: int, people: int, computer: str | None = None, **options: Any
) -> int:
    players = [Player(PEOPLE + 100 * channel + n, NAMES[n], NAMES[n]) for n in range(people)]
    new = NewTable(game_id, GUILDS, channel, ("en", "fr")[channel % 2], options=options)
    return await host.lobbies.open_and_start(new, players + [Player(computer=computer)] * bool(computer))


async def advance(host: Host, table_id: int) -> bool:
    """Make one move by a person, after whatever is automatic. False once the game is over."""
    await host.wait_for_computers(table_id)
    loaded = await host.tables.load(table_id)
    table, game = loaded.table, loaded.game
    if people := [decision for decision in loaded.awaited if decision.seat in table.people]:
        mover = min(people, key=lambda decision: decision.blocking).seat
        move = decide(game.id, "casual", loaded.view(mover), Chance.named(table_id, table.rows))
        key, player = (
            game.form_for(loaded.state, mover, type(move), values_of(move)).key,
            table.players[mover],
        )
        person = Person(table.people[mover], player.name, player.username)
        await host.moves.play(table_id, person, move, key, table.undos)
    return bool(loaded.awaited)


async def _play_part(host: Host, table_id: int, rows: float) -> str | None:
    """Play up to a row of the log. Returns the components of the table's message, unless the game is over."""
    while (await host.tables.load(table_id)).table.rows < rows and await advance(host, table_id):
        pass
    while AUTOMATIC in await host.store.jobs.timers(Owner.table(table_id)):
        await host.wait_for_computers(table_id)
    view = await TableView.of(Services(host, True, True), await host.tables.load(table_id))
    if not view.loaded.awaited:
        return None
    card = await table_message(view, view.table.rows, ())
    return json.encode(card.fields()["view"].to_components()).decode()


async def models(path: Path) -> list[list[Model]]:
    """Every game, at two to four seats, between a tenth and three quarters played. Some have a computer.

    Each list is one kind of table, from which copies are taken in turn. Half the courses are generated.
    """
    kinds, lengths = [], {}
    async with quiet_host(path) as host:
        for number in range(MODELS):
            game, variant = list(GAMES.values())[number % len(GAMES)], number // len(GAMES)
            seats, computer = 2 + variant % 3, {9: "strong", 10: "strong", 11: "casual"}.get(variant)
            if (game.id, seats) not in lengths:
                whole = play_out(game, ["casual"] * seats, game.options_form.kind(), bytes(16))
                lengths[game.id, seats] = sum(1 for _ in whole)
            rows, found = lengths[game.id, seats] * (0.1 + 0.65 * (number * 7 % 12) / 11), []
            is_generated = game.id == "sail-race" and variant % 2
            for course in range(COURSES if is_generated else 1):
                options = {"course": CourseName.GENERATED} if is_generated else {}
                channel = number + MODELS * course
                table_id = await seat(host, game.id, channel, seats - bool(computer), computer, **options)
                if card := await _play_part(host, table_id, rows):
                    found.append(Model(table_id, card))
            kinds += [found] * bool(found)
    return kinds


def populate(path: Path, source: Path, kinds: list[list[Model]], count: int) -> list[Seated]:
    """Each copy has its own people, names and channel, its whole log, and a message over an hour old."""
    with closing(sqlite3.connect(source)) as old:
        old.execute("VACUUM INTO ?", [str(path)])
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON")
        first = db.execute("SELECT max(id) + 1 FROM tables").fetchone()[0]
        with db:
            turns = cycle(map(cycle, kinds))
            seated = [_copy(db, first + n, *next(next(turns))) for n in range(count)]
            db.execute("DELETE FROM tables WHERE id < ?", [first])
            db.execute("UPDATE heartbeat SET at = NULL")
        db.execute("PRAGMA journal_mode = WAL")  # or the bot would take it for a backup
    return seated


def _copy(db: sqlite3.Connection, id: int, model: int, card: str) -> Seated:
    table = json.decode(
        db.execute("SELECT record FROM tables WHERE id = ?", [model]).fetchone()[0], type=Table
    )
    table.id, table.channel_id, table.guild_id = id, CHANNELS + id, GUILDS + id % SERVERS
    table.hints = True
    for place in table.people:
        player = table.players[place]
        player.user_id, player.name = (
            PEOPLE + 100 * id + 10 * place,
            f"{NAMES[(id + place) % len(NAMES)]} {id}",
        )
        player.notifications.briefed, player.notifications.turn_due = True, None
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?)",
        (id, table.guild_id, table.channel_id, table.status, json.encode(table)),
    )
    columns = [column[1] for column in db.execute("PRAGMA table_info(log)")][1:]
    db.execute(f"INSERT INTO log SELECT ?, {', '.join(columns)} FROM log WHERE table_id = ?", (id, model))
    db.execute("INSERT INTO timers VALUES ('table', ?, 'clock', ?)", (id, time.time() + 3600 + id))
    post = (id, POSTS + id, time.time() - 7200, table.rows, table.rows, table.channel_id)
    db.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, '', 0, 0)", post)
    for user_id in table.people.values():
        user: dict[str, Any] = {"locale": table.language, "dm_channel_id": user_id + 1}
        db.execute("INSERT INTO seats VALUES (?, ?)", (user_id, id))
        db.execute("INSERT INTO users VALUES (?, ?, random())", (user_id, json.encode(user).decode()))
    users = {user_id: table.players[place].name for place, user_id in table.people.items()}
    return Seated(
        table.channel_id,
        table.guild_id,
        POSTS + id,
        users,
        table.language,
        card.replace(f'"t1:{model}:', f'"t1:{id}:'),
    )


def finished_tables(path: Path, count: int) -> list[Seated]:
    """List the newest tables that are over, for their Replays."""
    with closing(sqlite3.connect(path)) as db:
        newest = "SELECT channel_id, guild_id, id FROM tables WHERE status = 'finished' ORDER BY id DESC"
        found = db.execute(newest).fetchmany(count)
    return [Seated(channel, guild, POSTS + id, {}, "en", "[]") for channel, guild, id in found]


def remind(path: Path, tables: list[Seated], due: float) -> None:
    """Wind the clocks of some tables on, so that their reminders all fall due at one moment."""
    with closing(sqlite3.connect(path)) as db, db:
        for id in (seated.channel - CHANNELS for seated in tables):
            [(record,)] = db.execute("SELECT record FROM tables WHERE id = ?", [id])
            table = json.decode(record, type=Table)
            for turn in filter(None, (player.clock.turn for player in table.players)):
                turn.start, turn.remind = due - REMIND_AT * ALLOWANCE[table.pace], due
                turn.deadline = turn.start + ALLOWANCE[table.pace]
            db.execute("UPDATE tables SET record = ? WHERE id = ?", (json.encode(table), id))
            db.execute("UPDATE timers SET due = ? WHERE owner = 'table' AND owner_id = ?", (due, id))
