import asyncio

import pytest

from host.records import PauseReason
from tests.cogs.actions import Action
from tests.loopback.conftest import ANN, BOB, GUILD, seated
from tests.loopback.process import until
from tests.loopback.server import DROP, Fault

pytestmark = pytest.mark.exhaustive  # each starts the real process


async def hand_over(party):
    """Play until the other person is called, which takes a new message."""
    first = party.plan()[0]
    while party.plan()[0] == first:
        await party.move()
        await party.rest()


def assert_one_current_board(party):
    [live] = party.channel.live
    [(posted, last_row)] = party.bot.read(
        "SELECT message_id, last_row FROM posts WHERE table_id = ?", party.loaded.table.id
    )
    assert (posted, last_row) == (live.id, party.loaded.table.rows)


async def test_passing_faults_cost_no_move_and_double_no_board(running):
    async with running("retry_quickly") as bot:
        party = await seated(bot)
        send, edit = (f"{method} /channels/{party.channel.id}/" for method in ("POST", "PATCH"))
        for fault in (
            Fault(send, 429, body={"retry_after": 0.1, "global": False}),
            Fault(send, 429, body={"retry_after": 0.1, "global": True}),
            Fault(send, 500, done=True),
            Fault(send, 503, times=3),
            Fault(send, 503, done=True),
            Fault(send, DROP),
            Fault(send, DROP, done=True),
            Fault(edit, 503),
            Fault(edit, DROP),
        ):
            bot.discord.faults, before = [fault], len(party.channel.messages)
            await hand_over(party)
            reposts = (fault.request, fault.status) == (edit, 503)
            assert not fault.times and len(party.channel.messages) == before + 1 + reposts, fault
            assert_one_current_board(party)
            assert party.table.pinged == [party.plan()[0]]
        assert bot.read("SELECT count(*) FROM log WHERE agent = 'person'") == [(len(party.tries),)]
        assert not bot.errors


async def test_a_move_is_played_though_its_interaction_fails(running):
    async with running() as bot:
        for fault in (
            Fault("/callback", 404, body={"code": 10062}),
            Fault("/callback", DROP, done=True),
            Fault("/webhooks/", 401, body={"code": 50027}),
        ):
            party = await seated(bot)
            user_id, _ = party.button()
            panel, rows = await party.click(user_id, party.table, Action.PANEL), party.loaded.table.rows
            bot.discord.faults = [fault]
            await party.send(user_id, 3, {"component_type": 2, "custom_id": panel.find(Action.TAP)}, panel)
            await until(lambda: party.loaded.table.rows == rows + 1 and not fault.times)  # noqa: B023
            await party.rest()
            assert_one_current_board(party)
        assert not bot.errors and bot.discord.count("/webhooks/", 401) == 1


async def test_a_click_made_while_the_gateway_is_down_is_played_once_it_resumes(running):
    async with running() as bot:
        party, gateway = await seated(bot), bot.discord.gateway
        await gateway.drop()
        await party.move()
        assert (gateway.identifies, gateway.resumes, party.loaded.table.rows) == (1, 1, 2)
        await gateway.drop(resumable=False)
        await gateway.up.wait()
        await hand_over(party)
        assert gateway.identifies == 2 and not bot.errors


async def test_a_table_that_cannot_be_reached_pauses_whole_and_is_not_called_again(running):
    async with running("retry_quickly") as bot:
        for number, how in enumerate(("denied", "locked", "removed"), 1):
            await bot.discord.gateway.join(GUILD + number)
            party = await seated(bot, guild=GUILD + number)
            user_id, custom_id = party.button()
            if how == "removed":
                await bot.discord.gateway.leave(GUILD + number)
            else:
                setattr(party.channel, how, True)
                await party.send(user_id, 3, {"component_type": 2, "custom_id": custom_id}, party.table)
            pause = await until(lambda: party.loaded.table.pause)  # noqa: B023
            await until(bot.is_idle)
            assert pause is (PauseReason.REMOVED if how == "removed" else PauseReason.UNREACHABLE)
            tries = {"denied": 3, "locked": 2, "removed": 0}[how]  # an edit, a new message, then words
            assert bot.discord.count(f"/channels/{party.channel.id}/", 403) == tries
            assert "I can no longer" in [*bot.discord.channel(0, BOB + 1).messages.values()][-1].text
            party.channel.denied = party.channel.locked = False
            await bot.discord.gateway.join(GUILD + number)
            if how != "removed":
                await party.slash(ANN, "game resume")
            await until(lambda: not party.loaded.table.pause)  # noqa: B023
            await party.rest()
            await hand_over(party)
            assert_one_current_board(party)
        assert not bot.errors


async def test_an_archived_thread_is_reopened_and_a_hopeless_send_is_given_up(running):
    async with running("retry_quickly", MOST_FAILURES="4") as bot:
        party = await seated(bot)
        party.channel.archived = True
        await party.move()
        await party.rest()
        assert not party.channel.archived
        assert_one_current_board(party)
        bot.discord.faults = [Fault(f"(POST|PATCH) /channels/{party.channel.id}/", 503, times=float("inf"))]
        user_id, custom_id = party.button()
        await party.send(user_id, 3, {"component_type": 2, "custom_id": custom_id}, party.table)
        await until(lambda: "giving up" in bot.log.read_text())
        await party.rest()
        assert bot.discord.count("POST /channels/", 503) == 4
        assert party.loaded.table.pause is PauseReason.UNREACHABLE
        bot.discord.faults = []
        await party.slash(ANN, "game resume")
        await party.rest()
        await party.move(await party.slash(party.plan()[0], "hand"))
        await party.rest()
        assert_one_current_board(party)


async def test_of_fifty_clicks_at_once_one_is_played_and_all_are_acknowledged(running):
    async with running() as bot:
        party = await seated(bot)
        _, custom_id = party.button()
        data = {"component_type": 2, "custom_id": custom_id}
        clicks = await asyncio.gather(
            *(party.send((ANN, BOB)[n % 2], 3, data, party.table) for n in range(50))
        )
        await until(lambda: sum(click.answer is not None for click in clicks) >= 49)
        await party.rest()
        assert all(click.acknowledged and not click.expired for click in clicks)
        assert any(click.answer and "faster than I can serve" in click.answer.text for click in clicks)
        assert party.loaded.table.rows == 2 and not bot.errors
        assert_one_current_board(party)


async def test_two_shards_each_serve_their_own_server(running):
    async with running(shards=2) as bot:
        gateway, other = bot.discord.gateway, GUILD + (1 << 22)
        await gateway.join(other)
        assert {gateway.shard_of(guild) for guild in gateway.guilds} == {0, 1} and gateway.identifies == 2
        for guild in (GUILD, other):
            party = await seated(bot, guild=guild)
            await hand_over(party)
            assert_one_current_board(party)
        assert not bot.errors
