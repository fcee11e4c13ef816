"""What commands and storage cost after years of use. docs/operations.md gives the method."""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import pytest
import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.old_data import VETERANS, add_calendar, add_history, add_live, add_unpacked, finished_games
from benchmarks.population import CHANNELS, GUILDS, SERVERS, quiet_host
from bot import create_bot
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Picture
from cogs.runtime.table_view import TableView
from host.access import Person
from host.people import erasure
from host.tables.manager import MOST_ON_A_SERVER
from players.registry import decide
from rules.chance import Chance
from rules.forms import values_of
from rules.registry import GAMES
from tests.cogs.club import Club, open_club

RUNS, COPIES, YEARS = 3, 100, 3
Request = Callable[[], Awaitable[object]]


async def age(
    club: Club, games: Path, live: int, finished: int, results: int, here: int, days: int
) -> list[int]:
    """Give a club its history, with `here` live tables on its own server. Returns those tables."""

    async def draw(view: TableView, card: Any, name: str, paint: Any, alt: list[str]) -> bool:
        card.show([Picture(f"{name}.png", " ".join(alt).encode(), "\n".join(alt) or name)])
        return True

    club.monkeypatch.setattr(TableView, "draw", draw)
    path, guild_id = club.settings.database, club.guild.id
    await club.stop()
    rooms = [(guild_id, club.guild.create_text_channel(f"table-{n}").id) for n in range(here)]
    add_history(path, games, finished, results, guild_id, club.channel.id)
    add_calendar(path, guild_id, club.channel.id, days)
    add_live(path, games, [(GUILDS + n % SERVERS, CHANNELS - n) for n in range(live - here)])
    tables = add_live(path, games, rooms, lobbies=here // 5, whole=(RUNS + 1) * len(GAMES))
    with patch("host.community.servers.Servers.removed"):  # simcord knows only the club's server
        await club.env.restart_bot(create_bot(club.settings))
    return tables


async def requests(club: Club) -> dict[str, Request]:
    """List the commands, clicks and timers that could cost more with a long history."""
    ann, bob = club.people[:2]
    host, guild_id, boss = (
        club.host,
        club.guild.id,
        club.member("Boss", manage_guild=True, manage_threads=True),
    )
    for number, person in enumerate((ann, bob)):  # they take the place of two veterans
        names = ("seats", "named", "results", "ratings")
        renamed = "UPDATE {} SET user_id = ? WHERE user_id = ?"
        await host.store.commit([(renamed.format(name), (person.id, VETERANS + number)) for name in names])
    await club.slash(boss, "server hub", club.guild.create_text_channel("hub"))
    message = await club.slash(ann, "game list")

    def slash(command: str, **options: object) -> Request:
        return partial(club.slash, ann, command, **options)

    def press(control: Control) -> Request:
        return partial(club.press, ann, message, control.id)

    def as_bot(work: Request) -> Request:
        async def run() -> None:
            async with club.as_bot():
                await work()

        return run

    async def match() -> None:
        for person in (ann, bob):
            await host.searches.choose(person.id, list(GAMES), "relaxed")
            await host.searches.start(Person(person.id, "", "", guild_id, club.channel.id))
        await host.matcher.run(guild_id)

    return {
        "/leaderboard": slash("leaderboard"),
        "/leaderboard of a game": slash("leaderboard", game=next(iter(GAMES))),
        "/stats": slash("stats"),
        "/privacy": slash("privacy"),
        "/games": slash("games"),
        "/game list": slash("game list"),
        "/game list of open tables": slash("game list", show="open"),
        "/game replay": slash("game replay"),
        "/log": slash("log"),
        "/season standings": slash("season standings"),
        "autocomplete of /game move": partial(club.suggest, boss, "game move", "table", ""),
        "autocomplete of a season": partial(club.suggest, ann, "season standings", "season", ""),
        "the daily challenge's month": press(Control(0, "daily", arg="month")),
        "the hub": as_bot(partial(host.hub.refresh, guild_id)),
        "a round of matching": as_bot(match),
        "the seasons' timer": as_bot(partial(host.season_runner.run, guild_id)),
        "the daily clean-up": as_bot(partial(erasure.sweep, host.tables)),
        "the heartbeat": as_bot(host.heartbeat.beat),
    }


async def last_move(club: Club, table_id: int) -> Request:
    """Think of the move that ends a game. The request plays it, and waits for the ending's message."""
    loaded = await club.host.tables.load(table_id)
    table, game = loaded.table, loaded.game
    mover = min(loaded.awaited, key=lambda decision: decision.blocking).seat
    move = decide(
        game.id, "casual", loaded.view(mover), Chance.named(1 + list(GAMES).index(game.id), table.rows)
    )
    key = game.form_for(loaded.state, mover, type(move), values_of(move)).key

    async def play() -> None:
        async with club.as_bot():
            await club.host.moves.play(table_id, Person(table.people[mover], "", ""), move, key, table.undos)
        assert not (await club.host.tables.load(table_id)).awaited

    return play


async def cpu_ms(request: Request) -> float:
    began = time.process_time()
    await request()
    return 1000 * (time.process_time() - began)


async def command_ms(home: Path, games: Path, live: int, finished: int, results: int) -> dict[str, float]:
    """Time each request on every thread, with simcord's share. The first run only warms it up."""
    runs: dict[str, list[float]] = {}
    with pytest.MonkeyPatch.context() as patches:
        async with open_club(home, patches) as club:
            club.env.settle_timeout = 120
            tables = await age(club, games, live, finished, results, min(live, MOST_ON_A_SERVER), 365 * YEARS)
            for name, request in (await requests(club)).items():
                runs[name] = [await cpu_ms(request) for _ in range(RUNS + 1)]
            for table_id in tables[-(RUNS + 1) * len(GAMES) :]:
                name = f"the end of {(await club.host.tables.load(table_id)).game.id}"
                runs.setdefault(name, []).append(await cpu_ms(await last_move(club, table_id)))
                began = time.process_time()
                await club.host.housekeeping.step(float("inf"))
                runs.setdefault(f"packing after {name}", []).append(1000 * (time.process_time() - began))
    return {name: round(statistics.median(costs[1:]), 1) for name, costs in runs.items()}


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
    print(json.dumps(figures) if as_json else "\n".join(f"{key:25}{value}" for key, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
