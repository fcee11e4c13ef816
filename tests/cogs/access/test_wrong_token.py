"""A start as another bot, which is on none of the servers, harms nothing."""

from bot import create_bot
from host.hours import DAY, HOUR
from host.records import PauseReason, Status
from tests.cogs.actions import Action
from tests.cogs.tables.test_clocks import about, deadline
from tests.cogs.ways import by_controls, play


async def test_after_a_start_with_the_wrong_token_all_goes_on_as_before(club, monkeypatch, caplog):
    club.skip_pictures()
    lobby, paused = (club.guild.create_text_channel(name) for name in ("lobby", "paused"))
    await club.lobby(where=lobby)
    await club.start(where=paused)
    await club.slash(club.member("Mod", manage_threads=True), "game pause", paused)
    await club.start()
    await club.wait(HOUR)
    due, state = await deadline(club), (await club.loaded()).state
    await club.stop()
    stranger, sent = create_bot(club.settings), len(club.env.http_requests)
    with monkeypatch.context() as patch:
        patch.setattr(type(stranger), "guilds", [])
        await club.env.restart_bot(stranger)
        await club.wait(8 * DAY)  # longer than a lobby lasts
        await club.stop()
    assert "DISCORD_TOKEN" in caplog.text
    assert not [r for r in club.env.http_requests[sent:] if r.path.startswith(("/channels", "/users/@me/"))]

    await club.env.restart_bot(create_bot(club.settings))
    await club.wait(1)
    running = await club.loaded()
    assert (running.state, running.table.pause) == (state, None)
    assert await deadline(club) == about(due + 8 * DAY)
    assert (await club.loaded(paused)).table.clock.pauses == [PauseReason.VOTED]
    await play(club, by_controls, moves=2)
    await club.click(club.people[2], club.table(lobby), Action.JOIN)
    await club.click(club.people[0], club.table(lobby), Action.START)
    assert (await club.loaded(lobby)).table.status is Status.RUNNING
    await club.wait(25 * DAY)
    assert len(await club.host.store.tables.on_server(club.guild.id)) == 3
