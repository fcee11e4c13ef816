import asyncio
import logging
import sys
from types import SimpleNamespace

import discord
from yarl import URL

from cogs.runtime.limits import rate_limit
from cogs.runtime.limits.request_limiter import RequestLimiter
from cogs.runtime.logs import SecretFreeFormatter
from cogs.runtime.message import Message
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play


async def test_a_server_and_a_person_have_only_so_many_tables(club, monkeypatch):
    monkeypatch.setattr("host.tables.manager.MOST_ON_A_SERVER", 2)
    monkeypatch.setattr("host.tables.manager.MOST_FOR_A_PERSON", 1)
    (ann, bob, cleo), rooms = club.people[:3], [club.guild.create_text_channel(name) for name in "ab"]
    await club.lobby(people=1)
    assert "You sit at 1 tables" in (await club.slash(ann, "game new", game="ssii")).text
    assert not club.channel.threads
    await club.slash(bob, "game new", rooms[0], game="ssii")
    assert "You sit at 1 tables" in (await club.click(bob, club.table(), Action.JOIN)).text
    assert "has 2 open tables" in (await club.slash(cleo, "game new", rooms[1], game="ssii")).text
    assert len((await club.loaded()).table.players) == 1 and not club.messages(rooms[1])


async def test_a_move_past_a_persons_rate_is_refused_and_changes_nothing(club, monkeypatch):
    monkeypatch.setattr("cogs.runtime.limits.request_limiter.MOVES_A_SECOND", 1 / 60)
    club.env.bot.services.limiter = RequestLimiter()
    await club.start()
    mover = await club.awaited()
    await club.click(mover, club.table(), "Roll")
    assert "faster than I can serve" in (await club.click(mover, club.table(), Action.TAP)).text
    assert (await club.loaded()).table.rows == 2


async def test_a_damaged_line_of_the_log_stops_nothing(club):
    await club.start()
    await play(club, by_controls, moves=3)
    await club.host.store.commit([("UPDATE log SET events = x'ff00' WHERE number = 2", ())])
    assert "damaged" in (await club.slash(club.people[0], "log")).text
    assert (await play(club, by_controls, moves=2)).table.rows == 6


async def test_another_servers_table_is_closed_to_strangers(club):
    await club.start()
    posted, elsewhere = club.table(), club.env.create_guild()
    room, stranger = elsewhere.create_text_channel("far"), elsewhere.add_member(club.env.create_user("far"))
    await club.slash(stranger, "game new", room, game="ssii")
    answer = await club.click_gone(stranger, club.table(room), posted.find(Action.LOG))
    assert "no seat" in answer.text and "market" not in answer.text


def test_a_logged_error_names_its_place_but_does_not_quote_its_data():
    def logged(error):
        try:
            raise error
        except Exception:
            return SecretFreeFormatter().format(
                logging.makeLogRecord({"msg": "Table 7", "exc_info": sys.exc_info()})
            )

    said = logged(KeyError("Black tide"))
    assert "KeyError" in said and "test_limits.py" in said and "Black tide" not in said
    assert "disk is full" in logged(OSError("disk is full"))
    assert "token" not in logged(discord.ClientException("token"))


async def test_a_request_that_can_wait_gives_way_but_not_for_ever(monkeypatch):
    for name, value in {"MOST": 5, "WINDOW": 0.02, "PATIENCE": 0.03}.items():
        monkeypatch.setattr(rate_limit, name, value)
    [enter], order = rate_limit.RateLimit().trace.on_request_start, []

    async def send(name, count):
        for _ in range(count):
            with rate_limit.can_wait(name == "tidying"):
                await enter(None, None, SimpleNamespace(url=URL("/channels/1/messages")))
            order.append(name)

    await asyncio.gather(send("board", 50), send("tidying", 1))
    assert 5 <= order.index("tidying") < 30


async def test_tidying_waits_before_its_request_is_made_and_leaves_room_for_boards(monkeypatch):
    for name, value in {"MOST": 8, "WINDOW": 60, "PATIENCE": 60}.items():
        monkeypatch.setattr(rate_limit, name, value)
    limit, begun, read = rate_limit.RateLimit(), [], asyncio.Event()
    [enter] = limit.trace.on_request_start

    async def request():
        await enter(None, None, SimpleNamespace(url=URL("/channels/1/messages/2")))

    async def tidy(number):
        async with limit.after_giving_way():
            begun.append(number)
            await read.wait()
            await request()

    await request()
    tidying = [asyncio.create_task(tidy(number)) for number in range(10)]
    await asyncio.sleep(0.01)
    read.set()
    await asyncio.wait_for(asyncio.gather(*tidying[:4], *(request() for _ in range(3))), 5)
    assert begun == [0, 1, 2, 3]
    for task in tidying:
        task.cancel()


async def test_an_old_message_is_shrunk_without_waiting_inside_its_request(club, monkeypatch):
    steps, edit = [], discord.PartialMessage.edit

    async def give_way():
        steps.append("gave way")

    def noted(message, **fields):
        if fields.get("embeds") == []:
            steps.append("would wait" if rate_limit.low_priority.get() else "shrunk")
        return edit(message, **fields)

    monkeypatch.setattr(club.env.bot.rate_limit, "_give_way", give_way)
    monkeypatch.setattr(discord.PartialMessage, "edit", noted)
    await club.start()
    assert steps[-2:] == ["gave way", "shrunk"] and "would wait" not in steps


async def test_idle_rate_limits_are_dropped_but_not_looked_for_at_each_new_channel(monkeypatch):
    now, http = [1000], discord.http.HTTPClient(asyncio.get_running_loop())
    monkeypatch.setattr(rate_limit, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(discord.http.Ratelimit, "is_inactive", lambda _: True)
    rate_limit.sweep_buckets_seldom(http)
    first, *_ = [http.get_ratelimit(str(channel)) for channel in range(300)]
    assert http.get_ratelimit("0") is first
    now[0] += rate_limit.SWEEP_INTERVAL
    http.get_ratelimit("new")
    assert http.get_ratelimit("0") is not first


async def test_a_picture_that_has_been_sent_is_freed_at_once(club, monkeypatch):
    made, files = [], Message.files
    monkeypatch.setattr(Message, "files", lambda self: made.append(files(self)) or made[-1])
    await club.start()
    [[upload], *_] = filter(None, made)
    assert upload.fp.closed
