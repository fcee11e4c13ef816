"""The CPU that commands, games' ends and timers cost on a full server with a long history."""

import asyncio
import signal
import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

import notation
from benchmarks.old_data import MEMBERS, OLD_SERVER, VETERANS, add_calendar, add_history, add_live
from benchmarks.population import CHANNELS, GUILDS, SERVERS, quiet_host
from cogs.runtime.control_ids import Control
from cogs.runtime.seat_names import seat_names
from host.people import erasure
from host.tables.manager import MOST_ON_A_SERVER
from players.registry import decide
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.registry import GAMES
from tests.cogs.actions import Action
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.server import Discord, Message

RUNS, DAYS, PATIENCE = 5, 3 * 365, 120
OLD_CHANNEL, HUB, ROOMS = 4 * 10**17, 4 * 10**17 + 1, 3 * 10**17
ENDINGS = (RUNS + 1) * len(GAMES)
Request = Callable[[], Awaitable[Any]]


async def build(path: Path, games: Path, live: int, finished: int, results: int) -> list[int]:
    """Make the database. Returns the channels of the old server's live tables."""
    async with quiet_host(path) as host, host.store.writing() as batch:
        batch.update_server(OLD_SERVER, hub_id=HUB)
    rooms = [ROOMS + n for n in range(min(live, MOST_ON_A_SERVER))]
    add_history(path, games, finished, results, OLD_SERVER, OLD_CHANNEL)
    add_calendar(path, OLD_SERVER, OLD_CHANNEL, DAYS)
    add_live(path, games, [(GUILDS + n % SERVERS, CHANNELS - n) for n in range(live - len(rooms))])
    add_live(path, games, [(OLD_SERVER, room) for room in rooms], len(rooms) // 5, ENDINGS)
    return rooms


def commands(party: Party, shown: Message) -> dict[str, Request]:
    """List a member's commands and clicks. The first finished tables are one of each game."""
    slash = partial(partial, party.slash, VETERANS)

    def press(control: Control) -> Request:
        return partial(party.click, VETERANS, shown, control.id)

    async def suggest(command: str, part: str, option: str) -> None:
        options = [
            {"name": part, "type": 1, "options": [{"name": option, "type": 3, "value": "", "focused": True}]}
        ]
        asked = await party.send(VETERANS, 4, {"id": "1", "name": command, "type": 1, "options": options})
        await until(lambda: asked.acknowledged, PATIENCE)

    plain = ("leaderboard", "stats", "privacy", "games", "game list", "game find", "season standings")
    found: dict[str, Request] = {f"/{name}": slash(name) for name in plain} | {
        "/leaderboard of a game": slash("leaderboard", game=next(iter(GAMES))),
        "/game list of open tables": slash("game list", show="open"),
        "autocomplete of /game move": partial(suggest, "game", "move", "table"),
        "autocomplete of a season": partial(suggest, "season", "standings", "season"),
        "the daily challenge's month": press(Control(0, "daily", arg="month")),
    }
    for table_id in range(1, len(GAMES) + 1):
        game_id = list(GAMES)[table_id % len(GAMES)]
        for action in ("log", "replay", "chart"):
            found[f"{action} of a packed {game_id}"] = press(Control(table_id, action))
    return found


async def ending_ms(party: Party) -> float:
    """Type the move that ends a game. If it asks first, count the dearer of the command and the click."""
    loaded = party.loaded
    table, game, presenter = loaded.table, loaded.game, PRESENTERS[loaded.game.id]
    seat = min(loaded.awaited, key=lambda decision: decision.blocking).seat
    move = decide(
        game.id, "casual", loaded.view(seat), Chance.named(1 + list(GAMES).index(game.id), table.rows)
    )
    scene = presenter.scene(loaded.state, seat, presenter.words("en", seat_names(table)))
    text, user_id = notation.write(presenter, scene, move), table.people[seat]
    party.names[user_id] = table.players[seat].name
    cost, shown = await cpu_ms(party.bot, partial(party.slash, user_id, "move", move=text))
    if shown.find(Action.SURE):
        cost = max(cost, (await cpu_ms(party.bot, partial(party.click, user_id, shown, Action.SURE)))[0])
    assert not party.loaded.awaited, shown.text
    return cost


async def cpu_ms(bot: Bot, request: Request) -> tuple[float, Any]:
    """Count the bot's main process until it has sent all that it owes. Also gives the answer."""
    clock = ~bot.child.pid << 3 | 2  # Linux's id for a process's CPU clock
    began = time.clock_gettime(clock)
    answer = await request()
    assert not answer or answer.find(Action.SURE) or not answer.text.startswith("⚠️"), answer.text
    await until(bot.is_idle, PATIENCE, pause=0.1)
    await asyncio.sleep(0.1)
    return 1000 * (time.clock_gettime(clock) - began), answer


async def through_discord(bot: Bot, rooms: list[int]) -> dict[str, list[float]]:
    discord, runs = bot.discord, defaultdict(list)
    discord.gateway.guilds |= {OLD_SERVER, *range(GUILDS, GUILDS + SERVERS)}
    old, _ = (discord.list_channel(OLD_SERVER, id) for id in (OLD_CHANNEL, HUB))
    for thread in (tables := [discord.channel(OLD_SERVER, id) for id in rooms]):
        thread.parent_id = HUB
    for user_id in range(VETERANS, VETERANS + MEMBERS):
        discord.join(OLD_SERVER, user_id, f"Member {user_id % MEMBERS}")
    await bot.start()
    party = Party(bot, old, [VETERANS], patience=PATIENCE)
    requests = commands(party, await party.slash(VETERANS, "privacy"))
    for _ in range(RUNS + 1):  # in rounds, so that one slow second of the machine decides no median
        for name, request in requests.items():
            runs[name].append((await cpu_ms(bot, request))[0])
    for channel in tables[-ENDINGS:]:
        party = Party(bot, channel, [], patience=PATIENCE)
        runs[f"the end of {party.loaded.game.id}"].append(await ending_ms(party))
    await bot.stop(signal.SIGTERM)
    assert not bot.errors, bot.errors
    return runs


async def in_the_host(path: Path) -> dict[str, list[float]]:
    """Time the timers. Each step of packing takes one of the games that have just ended."""
    runs = defaultdict(list)
    async with quiet_host(path) as host:
        timers = {
            "the hub's timer": partial(host.hub.refresh, OLD_SERVER),
            "the seasons' timer": partial(host.season_runner.run, OLD_SERVER),
            "the daily clean-up": partial(erasure.sweep, host.tables),
            "the heartbeat": host.heartbeat.beat,
        }
        work = [each for each in timers.items() for _ in range(RUNS + 1)]
        for (table_id,) in await host.store.read("SELECT table_id FROM endings WHERE NOT packed ORDER BY at"):
            game = (await host.tables.load(table_id)).game
            work.append((f"packing {game.id}", partial(host.housekeeping.step, float("inf"))))
        await asyncio.sleep(1)  # for what a start sets off
        for name, timer in work:
            began = time.process_time()
            await timer()
            runs[name].append(1000 * (time.process_time() - began))
    return runs


async def command_ms(home: Path, games: Path, live: int, finished: int, results: int) -> dict[str, float]:
    """Give each request's median. Its first run only warms it up."""
    async with Discord(route_window=0.05).serving() as discord:
        bot = Bot(discord, home)
        try:
            runs = await through_discord(bot, await build(bot.database, games, live, finished, results))
        finally:
            await bot.stop()
    runs |= await in_the_host(bot.database)
    return {name: round(statistics.median(costs[1:]), 1) for name, costs in runs.items()}
