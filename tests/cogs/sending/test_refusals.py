"""Whatever Discord refuses, somebody is told, and no clock runs unseen."""

import discord
import pytest

from cogs.runtime.message import Picture
from cogs.runtime.table_view import TableView
from host.hours import DAY
from host.records import PauseReason, Status
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import finish_turn, sends
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def quick(club):
    club.skip_pictures()


def owner_of(club):
    return club.env.bot.get_guild(club.guild.id).owner_id


def sent_to(club, user_id):
    """The content of each message that pinged someone."""
    sent = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    return [body["content"] for body in sent if user_id in body["allowed_mentions"].get("users", ())]


async def test_a_board_whose_picture_is_refused_goes_in_words(club):
    await club.lobby()
    club.env.inject_error(*sends(club), status=403, code=400001)
    await club.click(club.people[0], club.table(), Action.START)
    table = club.table()
    assert "Prices" in table.text and not await table.files() and table.pinged == [(await club.awaited()).id]
    await play(club, by_controls, moves=1)
    assert list(await club.table().files()) == ["board.png"] and "Prices" not in club.table().text


@pytest.mark.parametrize(
    ("code", "cause"), [(200000, "AutoMod"), (160006, "active threads"), (12345, "12345")]
)
async def test_a_table_that_is_refused_pauses_and_tells_its_players_and_the_owner(club, code, cause):
    await club.lobby()
    club.env.inject_error(*sends(club), status=400, code=code, times=2)
    await club.click(club.people[0], club.table(), Action.START)
    await club.wait(3 * DAY)
    loaded = await club.loaded()
    assert loaded.table.pause is PauseReason.UNREACHABLE and not any(p.moves for p in loaded.table.players)
    assert all("Paused" in club.dms(person)[-1].raw.content for person in club.people[:2])
    [warning] = sent_to(club, owner_of(club))
    assert cause in warning and f"<#{club.channel.id}>" in warning
    await club.click(club.people[0], club.dms(club.people[0])[-1], Action.RESUME)
    assert not (await club.loaded()).table.pause and club.table().pinged


async def test_a_lobby_that_is_refused_tells_its_opener(club):
    club.env.inject_error(*sends(club), status=400, code=200000, times=None)
    await club.slash(club.people[0], "game new", game="energy")
    assert (await club.loaded()).table.status is Status.ENDED
    assert "lobby" in club.dms(club.people[0])[-1].raw.content


async def test_no_clock_runs_while_discord_fails_and_the_table_pauses_when_we_give_up(club):
    await club.start()
    club.env.inject_error(*sends(club), status=503, times=12)
    await finish_turn(club)
    await club.wait(DAY / 2)
    loaded, posted_at = await club.loaded(), discord.utils.snowflake_time(club.table().id).timestamp()
    assert loaded.deadline(loaded.awaited[0].seat) == pytest.approx(posted_at + DAY, abs=5)
    club.env.inject_error(*sends(club), status=503, times=None)
    await finish_turn(club)
    await club.wait(3 * DAY)
    table = (await club.loaded()).table
    assert table.pause is PauseReason.UNREACHABLE and not any(p.clock.misses for p in table.players)


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (429, 30046), (500, 0)])
async def test_an_edit_that_fails_is_followed_by_a_new_message(club, status, code):
    await club.start()
    old, path = club.table(), f"/channels/{club.channel.id}/messages/{club.table().id}"
    club.env.inject_error("PATCH", path, status=status, code=code, times=1 if status == 500 else None)
    await play(club, by_controls, moves=1)
    assert club.table() != old and "Rich seam" in club.table().text
    await club.wait(DAY / 2)
    assert sum(request.path == path for request in club.env.http_requests) == 2  # the edit, and the shrinking


async def test_a_locked_thread_pauses_its_table_until_it_is_unlocked(club):
    await club.slash(club.people[0], "game new", game="energy", thread="Ours")
    [thread] = club.channel.threads
    for person, action in zip(club.people[1::-1], (Action.JOIN, Action.START), strict=True):
        await club.click(person, club.table(thread), action)
    for locked in (True, False):
        async with club.as_bot() as bot:
            await bot.get_channel(thread.id).edit(locked=locked)
        assert ((await club.loaded(thread)).table.pause is PauseReason.UNREACHABLE) is locked


@pytest.mark.parametrize("refusals", [1, 2])
async def test_a_private_picture_that_is_refused_comes_another_way_or_in_words(club, refusals):
    await club.start()
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/@original", status=400, code=50035)
    if refusals == 2:
        club.env.inject_error("POST", "/webhooks/*/*", status=403, code=400001)
    result = await club.people[0].slash(club.channel, "board")
    shown = [result.response, *result.followups]
    assert all(message.ephemeral for message in shown)
    names = [file.filename for message in shown for file in message.attachments]
    assert (names, "Prices" in str(shown[0].components)) == ((["board.png"], False), ([], True))[refusals - 1]


async def test_the_refused_sheets_of_a_board_come_in_a_message_each(club, monkeypatch):
    async def draw(view, message, name, paint, alt):
        message.show(Picture(f"{name}{sheet}.png", b"png", "A sheet") for sheet in (1, 2))
        return True

    await club.start()
    monkeypatch.setattr(TableView, "draw", draw)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/@original", status=400, code=50035)
    result = await club.people[0].slash(club.channel, "board")
    names = [[file.filename for file in message.attachments] for message in result.followups]
    assert names == [["board1.png"], ["board2.png"]]
