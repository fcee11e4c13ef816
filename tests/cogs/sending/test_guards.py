"""Letters that join a lane while an earlier one waits to be tried again."""

import discord
import pytest

from host.jobs.outbox import FIRST_RETRY
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import finish_turn


@pytest.fixture(autouse=True)
def few_pictures(club):
    club.skip_pictures()


def fail_next_send(club, channel, arrives):
    """Returns the nonces of all that is sent to the channel from now on."""
    send, nonces = discord.PartialMessageable.send, []

    async def unreliable(target, **parts):
        if target.id != channel.id:
            return await send(target, **parts)
        nonces.append(parts["nonce"])
        if len(nonces) > 1:
            return await send(target, **parts)
        if arrives:
            await send(target, **parts)
        raise ConnectionResetError

    club.monkeypatch.setattr(discord.PartialMessageable, "send", unreliable)
    return nonces


async def test_a_retry_keeps_its_nonce_when_a_later_letter_joins_it(club):
    """If the first send was only slow, nothing else stops a second board."""
    await club.lobby()
    nonces = fail_next_send(club, club.channel, arrives=False)
    await club.click(club.people[0], club.table(), Action.START)
    await club.slash(await club.awaited(), "energy roll")
    await club.wait(FIRST_RETRY + 1)
    first, second = nonces
    assert first == second and "rolls" in club.table().text


async def test_a_message_found_in_the_history_does_not_answer_a_later_ping(club):
    await club.lobby()
    fail_next_send(club, club.channel, arrives=True)
    await club.click(club.people[0], club.table(), Action.START)
    arrived, first = club.table(), await club.awaited()
    await club.slash(first, "energy roll")
    await club.slash(first, "energy pass")
    second = await club.awaited()
    assert second != first and club.table() == arrived
    await club.wait(FIRST_RETRY + 1)
    assert club.table().pinged == [second.id]


async def test_every_old_message_is_tidied_when_several_are_waiting(club):
    await club.lobby()
    lobby = club.table()
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/{lobby.id}", status=503, times=1)
    await club.click(club.people[0], lobby, Action.START)
    board = club.table()
    await finish_turn(club)
    live = club.table()
    assert [message for message in club.messages() if message.controls] == [lobby, board, live]
    await club.wait(FIRST_RETRY + 1)
    assert [message for message in club.messages() if message.controls] == [live]
