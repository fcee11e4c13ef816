"""Downtime, time cut off from Discord and jumps of the system clock count toward no duration."""

from dataclasses import replace
from functools import partial

import pytest

from host.host import Host
from host.hours import DAY, HOUR, MINUTE
from host.people.erasure import sweep
from host.people.replies import PrivateReply
from host.records import Pace, Proposal, Status
from host.records.jobs import Owner
from host.tables.lobbies import NewTable
from rules.energy.facts import Roll
from tests.cogs.club import open_club
from tests.cogs.sending.test_delivery import finish_turn
from tests.cogs.tables.test_clocks import about, deadline, pings, setting, start_at, story
from tests.cogs.ways import by_controls
from tests.host.test_host import member

YEAR = 365 * DAY


@pytest.fixture
async def club(tmp_path, monkeypatch):
    """A club whose system clock is `club.error` seconds fast, which affects no sleep."""
    real, opened = Host.open, []
    monkeypatch.setattr(
        Host, "open", lambda path, now: real(path, lambda: now() + sum(c.error for c in opened))
    )
    async with open_club(tmp_path, monkeypatch) as club:
        club.skip_pictures()
        club.error = 0
        opened.append(club)
        yield club


async def beat(club):
    """The heart is slow in tests. This stands for the beat that is never over 30 seconds away."""
    async with club.as_bot():
        await club.host.heartbeat.beat()


async def jump(club, *jumps):
    for seconds in jumps:
        await beat(club)
        club.error += seconds
        await beat(club)


async def connect(club, online):
    async with club.as_bot() as bot:
        bot.dispatch("shard_resumed" if online else "shard_disconnect", 0)


async def cut_off(club, seconds, *jumps):
    await beat(club)
    await connect(club, False)
    await jump(club, *jumps)
    await club.wait(seconds)
    await connect(club, True)


async def jump_while_stopped(club, seconds):
    await club.stop()
    club.error += seconds
    await club.restart()


LOSSES = {
    "stopped": lambda club: club.stop_for(31 * DAY + 0.3),
    "cut off": lambda club: cut_off(club, 31 * DAY),
    "forward": lambda club: jump(club, 31 * DAY + 0.1),
    "back": lambda club: jump(club, -YEAR),
    "forward and back": lambda club: jump(club, YEAR, -YEAR),
    "back while stopped": lambda club: jump_while_stopped(club, -YEAR),
    "back while cut off": lambda club: cut_off(club, 2 * DAY, -YEAR),
}


async def start_every_duration(club):
    """Start all that the host times. Returns, for each, its length and a way to ask whether it is over."""
    ann, bob = (replace(member(person.id, "Someone"), guild_id=club.guild.id) for person in club.people[:2])
    host = club.host

    async def table(pace=Pace.NONE, start=True):
        new = NewTable("energy", club.guild.id, channels.pop().id, "en", pace=pace)
        table_id = await host.lobbies.open(new, ann)
        await host.lobbies.join(table_id, bob)
        if not start:
            return table_id, ann, bob
        await host.lobbies.start(table_id, ann)
        return table_id, *((bob, ann) if (await host.tables.load(table_id)).waits_for(bob.id) else (ann, bob))

    channels = [club.guild.create_text_channel(f"table-{n}") for n in range(7)]
    async with club.as_bot():
        lobby, _, _ = await table(start=False)
        timed, _, _ = await table(Pace.DAILY)
        nudged, mover, _ = await table()
        await host.moves.play(nudged, mover, Roll(), "0", 0)
        paused, _, _ = await table()
        await host.votes.propose(paused, ann, Proposal.PAUSE)
        await host.votes.propose(paused, bob, Proposal.PAUSE)
        await host.votes.propose(paused, ann, Proposal.RESUME)
        stalled, staller, other = await table()
        seat = (await host.tables.load(stalled)).table.seat_of(staller.id)
        await host.votes.propose(stalled, other, Proposal.CARETAKER, seat)
        left, stayer, leaver = await table()
        await host.votes.propose(left, leaver, Proposal.CARETAKER, [ann, bob].index(leaver))
        await host.votes.end(left, stayer)
        await host.replies.keep(timed, ann, 1, PrivateReply("no"))
        await host.servers.removed(2)

    async def holds(table_id, test):
        return test((await club.host.tables.load(table_id)).table)

    async def reply_is_gone():
        return not await club.host.store.people.private_reply(1, ann.id)

    async def server_is_erased():
        return not await club.host.store.jobs.timers(Owner.server(2))

    async def reminded():
        channel_id = (await club.host.tables.load(timed)).table.channel_id
        sent = [r.json for r in club.env.http_requests if r.path == f"/channels/{channel_id}/messages"]
        return sum(bool(body["allowed_mentions"].get("users")) for body in sent) > 1

    def over(table):
        return table.status is Status.ENDED

    def owes_no_ping(table):
        return all(player.notifications.turn_due is None for player in table.players)

    return {
        "nudge": (10 * MINUTE, partial(holds, nudged, owes_no_ping)),
        "reminder": (0.8 * DAY, reminded),
        "turn": (DAY, partial(holds, timed, lambda table: any(p.clock.misses for p in table.players))),
        "resume": (DAY, partial(holds, paused, lambda table: not table.pause)),
        "caretaker": (DAY, partial(holds, stalled, lambda table: table.players[seat].away)),
        "lobby": (7 * DAY, partial(holds, lobby, over)),
        "end": (7 * DAY, partial(holds, left, over)),
        "reply": (7 * DAY, reply_is_gone),
        "erasure": (30 * DAY, server_is_erased),
    }


QUICK = ("stopped", "back while cut off")


@pytest.mark.parametrize(
    "loss", [pytest.param(loss, marks=() if loss in QUICK else pytest.mark.exhaustive) for loss in LOSSES]
)
async def test_every_duration_lasts_its_full_length_and_no_more(club, loss):
    durations = await start_every_duration(club)
    await club.wait(elapsed := 5 * MINUTE)
    await LOSSES[loss](club)
    for at in sorted({length + margin for length, _ in durations.values() for margin in (-60, 60)}):
        await club.wait(at - elapsed)
        elapsed = at
        async with club.as_bot():
            await sweep(club.host.tables)  # it is otherwise daily
        assert {name for name, (_, is_over) in durations.items() if await is_over()} == {
            name for name, (length, _) in durations.items() if length < at
        }, at


async def test_a_timer_that_is_the_first_to_see_the_clock_jump_acts_on_nothing(club):
    await start_at(club, Pace.LIVE)
    async with club.as_bot():
        await club.host.servers.removed(2)
    club.error = 31 * DAY
    await club.wait(9 * MINUTE)  # past the reminder, and long before a beat
    assert await deadline(club) > club.now + club.error and "Time ran out" not in story(club)
    [erasure] = (await club.host.store.jobs.timers(Owner.server(2))).values()
    assert erasure == about(club.now + club.error + 30 * DAY - MINUTE)


async def test_the_table_shows_time_cut_off_once_it_is_over_even_across_a_restart(club):
    await club.start()
    before, count = await deadline(club), len(club.public_requests())
    await connect(club, False)
    await club.wait(3 * DAY)
    assert len(club.public_requests()) == count
    await club.stop_for(0)
    assert f"<t:{int(before + 3 * DAY)}:R>" in club.table().text


@pytest.mark.parametrize("online", [True, False])
async def test_a_turn_that_begins_while_the_clock_is_a_year_fast_lasts_a_day(club, online):
    await club.start()
    await connect(club, online)  # when one shard is down, people on the others still play
    club.error = YEAR
    await finish_turn(club)
    await jump(club, -YEAR)
    await connect(club, True)
    await club.wait(1)
    assert await deadline(club) == about(club.now + DAY)
    assert f"<t:{int(await deadline(club))}:R>" in club.table().text
    await club.wait(DAY + 5)
    assert story(club).count("Time ran out") == 1


async def test_a_message_is_tried_again_though_the_clock_goes_back(club):
    await club.start()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=400, code=40003)
    await finish_turn(club)
    assert len(pings(club)) == 2 and club.table().pinged != [(await club.awaited()).id]
    club.error = -YEAR
    await club.wait(MINUTE)
    assert club.table().pinged == [(await club.awaited()).id]


@pytest.mark.parametrize("lose", [lambda club, seconds: club.stop_for(seconds), cut_off, jump])
async def test_lost_time_leaves_no_deadline_and_no_ping_in_quiet_hours(club, lose):
    await club.wait(8 * HOUR)
    for person in club.people[:2]:
        await setting(club, person, "from", 22)
    await club.start()
    for lost in (2 * DAY + 7 * HOUR, DAY + 15 * HOUR, DAY + 23 * HOUR, DAY + 5 * HOUR):
        before, count = await deadline(club), len(pings(club))
        await lose(club, lost)
        await club.wait(1)
        after = await deadline(club)
        assert after >= before + lost - 1 and 7 * HOUR < after % DAY <= 22 * HOUR
        assert f"<t:{int(after)}:R>" in club.table().text and len(pings(club)) == count


async def test_a_reminder_is_not_lost_when_its_deadline_is_put_off_at_that_moment(club):
    await club.start()
    late = await club.awaited()
    await club.wait(0.8 * DAY - 60)
    # As a crash would leave it: the setting is saved, but the table has not heard of it.
    async with club.host.store.writing() as batch:
        batch.update_user(late.id, quiet=(22, 23))
    await club.wait(120)
    assert pings(club) == [late.id, late.id]


@pytest.mark.parametrize("lost", [0.1, 777777.31])
async def test_a_reminder_comes_once_after_any_downtime(club, lost):
    await club.wait(0.123)
    await club.start()
    late = await club.awaited()
    await club.stop_for(lost)
    await club.wait(DAY - 60)
    assert pings(club) == [late.id, late.id]


@pytest.mark.parametrize("follower_rolls", [False, True])
async def test_an_undo_keeps_the_turns_reminder_and_its_calm_clock(club, follower_rolls):
    await club.start()
    asker, due = await club.awaited(), await deadline(club)
    await finish_turn(club)
    follower = await club.awaited()
    if follower_rolls:
        await by_controls(club, follower, Roll())
    await club.slash(asker, "game undo")
    if follower_rolls:
        await club.click(follower, club.table(), "Agree")
    assert await club.awaited() == asker and await deadline(club) == about(due)
    assert "⏳" in club.table().text and "⏰" not in club.table().text
    for person in (asker, follower):  # whose clock was interrupted
        await club.wait(await deadline(club) - 0.2 * DAY - 60 - club.now)
        count = len(pings(club))
        assert "⏰" not in club.table().text
        await club.wait(120)
        assert pings(club)[count:] == [person.id] and "⏰" in club.table().text
        await finish_turn(club)


async def test_an_undo_after_the_reminder_does_not_repeat_it(club):
    await club.start()
    asker = await club.awaited()
    await club.wait(20 * HOUR)
    await finish_turn(club)
    await club.slash(asker, "game undo")
    await club.wait(11 * MINUTE)
    count = len(pings(club))
    await club.wait(3 * HOUR)
    assert len(pings(club)) == count and "⏰" in club.table().text
