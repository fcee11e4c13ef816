import discord

from host.tables.changes.notifications import NUDGE_AFTER
from render.energy.presenter import EnergyPresenter
from rules.energy.facts import Roll
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play

SILENT = 1 << 12


def sends(club):
    return ("POST", f"/channels/{club.channel.id}/messages")


async def finish_turn(club):
    person = await club.awaited()
    while await club.awaited() == person:
        await play(club, by_controls, moves=1)


async def test_hands_go_by_dm_at_the_deal_and_then_only_when_they_have_changed(club):
    await club.start()
    for person in club.people[:2]:
        [dm] = club.dms(person)
        assert list(await dm.files()) == ["hand.png"] and dm.raw.flags & SILENT
        assert "How to win" in dm.text and "Go to the table" in dm.labels
    club.skip_pictures()
    hands = dict(enumerate((await club.loaded()).state.hands))
    counts, changes = [1, 1], 0
    for _ in range(14):
        await finish_turn(club)
        state = (await club.loaded()).state
        seat = state.board.active
        counts[seat] += state.hands[seat] != hands[seat]
        changes += state.hands[seat] != hands[seat]
        hands[seat] = state.hands[seat]
        assert [len(club.dms(person)) for person in club.people[:2]] == counts
    assert 0 < changes < 14 and "How to win" not in club.dms(club.people[seat])[-1].text


async def test_the_dm_hand_is_playable_in_place(club):
    await club.start()
    person = await club.awaited()
    [dm] = club.dms(person)
    assert await club.click(person, dm, "Roll") == dm
    assert "rolls" in dm.text and "rolls" in club.table().text


async def test_dm_hands_can_be_turned_off_in_the_lobby(club):
    ann, bob = club.people[:2]
    await club.lobby()
    assert "hand by DM" in club.table().text
    await club.click(bob, await club.click(bob, club.table(), Action.DM), "Stop")
    await club.click(ann, club.table(), Action.START)
    assert (len(club.dms(ann)), len(club.dms(bob))) == (1, 0)
    assert "How to win" in (await club.slash(bob, "hand")).text
    assert "How to win" not in (await club.slash(bob, "hand")).text


async def test_closed_dms_are_noted_once_and_block_nothing(club):
    ann, path = club.people[0], f"/channels/{club.people[0].user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    club.skip_pictures()
    await club.start()
    assert "your DMs are closed" in (await club.slash(ann, "hand")).text
    assert "your DMs are closed" not in (await club.slash(ann, "hand")).text
    await play(club, by_controls, moves=25)
    assert sum(request.path == path for request in club.env.http_requests) == 1


async def test_a_deleted_table_message_is_posted_again_without_a_ping(club):
    await club.start()
    old = club.table()
    text = old.text
    await club.member("Mod", manage_messages=True).delete(old.handle)
    assert club.table() != old and not club.table().pinged
    assert (
        club.table().text.splitlines()[:2] == text.splitlines()[:2] and "Roll the dice" in club.table().labels
    )


async def test_a_message_deleted_while_the_bot_was_away_is_replaced_at_the_next_move(club):
    await club.start()
    del club.env.backend.messages[club.channel.id][club.table().id]
    await club.slash(await club.awaited(), "energy roll")
    assert "rolls" in club.table().text


async def test_a_buried_message_is_reposted_without_a_ping(club):
    await club.start()
    old = club.table()
    for _ in range(5):
        await club.say(club.people[4], "chatter")
    await by_controls(club, await club.awaited(), Roll())
    assert club.table() != old and not club.table().pinged and not old.controls


async def test_a_message_an_hour_old_is_reposted_rather_than_edited(club):
    await club.start()
    old = club.table()
    await club.env.advance_time(3600)
    await by_controls(club, await club.awaited(), Roll())
    assert club.table() != old and not club.table().pinged


async def test_someone_who_has_just_acted_is_pinged_only_after_ten_minutes_even_across_a_restart(club):
    await club.start()
    person = await club.awaited()
    await by_controls(club, person, Roll())
    posted = club.table()
    await club.env.advance_time(NUDGE_AFTER - 30)
    await club.restart()
    assert club.table() == posted
    await club.env.advance_time(60)
    nudge = club.table()
    assert nudge != posted and nudge.pinged == [person.id]
    await club.env.advance_time(10 * NUDGE_AFTER)
    assert club.table() == nudge


async def test_computer_moves_in_a_row_make_one_message(club):
    await club.start(people=1, computers=3)
    count, rows = len(club.messages()), (await club.loaded()).table.rows
    while (await club.loaded()).state.board.phase != "trade":
        await play(club, by_controls, moves=1)
    await club.click(club.people[0], club.table(), "Pass")
    assert (await club.loaded()).table.rows >= rows + 8
    assert len(club.messages()) == count + 1 and not club.table().pinged


async def test_a_failed_send_outlives_a_restart_and_delays_no_other_table(club):
    other = club.guild.create_text_channel("more-games")
    await club.lobby()
    club.env.inject_error(*sends(club), status=503, times=1)
    await club.click(club.people[0], club.table(), Action.START)
    await club.start(where=other)
    assert "Roll the dice" in club.table(other).labels and "Join" in club.table().labels
    await club.restart()
    await club.env.advance_time(60)
    assert "Roll the dice" in club.table().labels and club.table().pinged == [(await club.awaited()).id]


async def test_a_send_that_arrived_without_our_knowing_is_not_repeated(club, monkeypatch):
    await club.lobby()
    send = discord.PartialMessageable.send

    async def arrives_then_fails(channel, **parts):
        await send(channel, **parts)
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", arrives_then_fails)
        await club.click(club.people[0], club.table(), Action.START)
    arrived = club.table()
    await club.restart()
    await club.env.advance_time(3000)
    assert [message for message in club.messages() if message.controls] == [arrived]
    assert len(club.dms(club.people[0])) == 1
    await by_controls(club, await club.awaited(), Roll())
    assert "rolls" in arrived.text


async def test_a_send_that_discord_forbids_is_not_retried(club):
    await club.lobby()
    club.env.inject_error(*sends(club), status=403, code=50013, times=None)
    await club.click(club.people[0], club.table(), Action.START)
    count = len(club.env.http_requests)
    await club.env.advance_time(7200)
    assert len(club.env.http_requests) == count
    assert "Discord refuses my messages" in (await club.slash(await club.awaited(), "hand")).text


async def test_a_board_that_cannot_be_drawn_is_sent_in_words(club, errors, monkeypatch):
    monkeypatch.setattr(EnergyPresenter, "close_up", lambda *_: 1 / 0)
    await club.start()
    assert "Prices: oil" in club.table().text and not await club.table().files() and errors()
