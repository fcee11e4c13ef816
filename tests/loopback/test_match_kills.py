"""The real process is killed at each commit and request between a match and its first board."""

import asyncio
import shutil
import signal
import time
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from host.access import ChannelAccess, Person
from host.host import Host
from host.records import Status
from tests.cogs.actions import Action
from tests.loopback.conftest import ANN, GUILD
from tests.loopback.kill_points import KillableBot
from tests.loopback.process import until
from tests.loopback.server import Discord

HUB = 850_000_000_000_000_000
*MATCHED, WAITING = PEOPLE = [ANN + 10 * number for number in range(5)]
THREAD_MADE = "after request POST /channels/{channel_id}/threads"


@pytest.fixture
async def searching(tmp_path):
    """Opens copies of a server with five searches, which no process has yet tried to match."""
    host = await Host.open(prepared := tmp_path / "prepared.sqlite3", time.time)
    async with host.store.writing() as batch:
        batch.update_server(GUILD, hub_id=HUB)
    for user_id in PEOPLE:
        await host.searches.choose(user_id, ["energy"])
        person = Person(user_id, "", "", GUILD, channel_id=HUB, access_to=lambda _: ChannelAccess.VISIBLE)
        await host.searches.start(person)
    await host.close()

    @asynccontextmanager
    async def copy(name):
        (folder := tmp_path / name).mkdir()
        async with Discord(route_window=0.05).serving() as discord:
            discord.gateway.guilds.add(GUILD)
            discord.list_channel(GUILD, HUB)
            for number, user_id in enumerate(PEOPLE):
                discord.join(GUILD, user_id, f"Member {number}")
            bot = KillableBot(discord, folder)
            shutil.copy(prepared, bot.database)
            try:
                yield bot
            finally:
                await bot.stop()

    return copy


def is_done(bot):
    """A board is out, no message is owed, and the queue has had its last look."""
    soon = bot.read("SELECT 1 FROM timers WHERE kind = 'match' AND due < ?", time.time() + 60)
    return bot.read("SELECT 1 FROM posts") and bot.is_idle() and not soon


async def assert_one_game(bot):
    await bot.start()
    await until(lambda: is_done(bot))
    [thread] = bot.discord.threads(GUILD)
    table = bot.loaded(thread).table
    assert bot.read("SELECT id FROM tables") == [(table.id,)] and table.status is Status.RUNNING
    assert sorted(player.user_id for player in table.players) == MATCHED
    assert bot.read("SELECT user_id FROM seats ORDER BY 1") == [(user_id,) for user_id in MATCHED]
    assert bot.read("SELECT user_id, table_id FROM searches") == [(WAITING, None)]
    [board] = thread.messages.values()
    assert board.find(Action.LOG) and "board.png" in board.uploads and board.pinged
    hands = [len(bot.discord.channel(0, user_id + 1).messages) for user_id in PEOPLE]
    assert hands == [user_id in MATCHED for user_id in PEOPLE]
    assert bot.read("SELECT message_id FROM posts") == [(board.id,)] and not bot.errors


async def points_to_first_board(searching):
    async with searching("unharmed") as bot:
        await assert_one_game(bot)
        points = bot.points
    last = next(point for point in points if point.startswith("after commit") and " posts " in point)
    return points[: points.index(last) + 1]


async def kill_and_restart(searching, name, point, archive=False):
    """Returns whether the process came to the point. Either way it is killed."""
    async with searching(name) as bot:
        try:
            bot.fatal = point
            bot.child, bot.fatal = await bot.spawn(), None
            await until(lambda: bot.child.returncode is not None or (bot.points and is_done(bot)))
            await bot.stop()
            reached = bot.points[-1] == point
            assert bot.child.returncode == -signal.SIGKILL
            await asyncio.sleep(0.02)  # for what was already on the wire
            bot.discord.nonces.clear()  # the restart outlasts them
            for thread in bot.discord.threads(GUILD):
                thread.archived = archive
            await assert_one_game(bot)
        except Exception as error:
            error.add_note(f"Killed {point}\n{bot.log.read_text()}")
            raise
    return reached


async def test_a_thread_made_just_before_a_kill_is_found_even_once_archived(searching):
    [point] = [point for point in await points_to_first_board(searching) if point.startswith(THREAD_MADE)]
    assert await kill_and_restart(searching, "killed", point, archive=True)


@pytest.mark.exhaustive
async def test_no_kill_between_a_match_and_its_first_board_doubles_or_drops_anything(searching):
    points = await points_to_first_board(searching)
    killed = [
        point for number, point in enumerate(points) if await kill_and_restart(searching, str(number), point)
    ]
    # The hub's refreshes and the queue's further rounds merge when they come close together.
    assert all("by server" in point and not point.endswith("#1") for point in {*points} - {*killed})
    kinds = Counter(" ".join(point.split()[:2]) for point in killed)
    print(f"{len(killed)} of {len(points)} kill points: {dict(kinds)}")
    assert len(kinds) == 4 and min(kinds.values()) >= 5
    assert any(point.startswith(THREAD_MADE) for point in killed)
