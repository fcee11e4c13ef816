"""The daily challenge's days, attempts and results, below the Discord layer."""

import asyncio
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import cache
from itertools import pairwise

import pytest

from cli.upkeep.restore import _restore
from host import refusals
from host.community.daily.days import day_at
from host.community.daily.results import placings
from host.hours import DAY, HOUR, MINUTE
from host.records import Server
from host.records.daily import Attempt
from host.records.jobs import DAILY, AnnounceDay, Owner
from host.store import upkeep
from players import judge
from rules.challenge import Mark
from rules.chance import Chance
from rules.facts import Illegal
from tests.host.test_host import ANN, BOB, member, open_host
from tests.loopback.process import until

BOSS = replace(member(9, "Boss"), manages_server=True)
NOON = datetime(2027, 1, 29, 12, tzinfo=UTC).timestamp()
prepare = cache(judge.prepare)


class Port:
    """A host on a clock of its own, whose worker's jobs are done on the spot."""

    def __init__(self, path):
        self.path, self.now, self.posted, self.solved = path, NOON, [], 0

    async def open(self):
        self.host = await open_host(self.path, lambda: self.now, self.send)

    async def send(self, delivery):
        if isinstance(delivery.job, AnnounceDay):
            self.posted.append(delivery.job.day_id)

    async def work(self, job, *args):
        await asyncio.sleep(0)
        self.solved += job is judge.prepare
        return (prepare if job is judge.prepare else job)(*args)

    async def wait(self, seconds):
        """With the bot up: in steps that its heartbeat takes for no jump, and with each timer on time."""
        end = self.now + seconds
        while self.now < end:
            timers = await self.host.store.jobs.timers(Owner.server(1))
            self.now = max(self.now, min(end, self.now + 12 * HOUR, timers.get(DAILY, end)))
            await self.host.heartbeat.beat()
            await self.host.days.close_on_time(1)

    async def down_for(self, seconds):
        await self.host.close()
        self.now += seconds
        await self.open()

    async def day(self):
        return await self.host.store.daily.latest(1)

    async def today(self, person=ANN):
        return await self.host.attempts.today(person)

    async def sail(self, person, turns=None):
        """On the solver's headings."""
        today = await self.today(person)
        for step, choice in list(enumerate((await self.day()).best))[today.step : turns]:
            assert await self.host.attempts.choose(person, today.day_id, step, choice)
        return await self.today(person)

    async def settled(self):
        for queue in await self.host.store.jobs.queues():
            await self.host.outbox.wait_for(queue, 5)
        return self.posted


@pytest.fixture
async def port(tmp_path, monkeypatch):
    seeds, port = (Chance.named("day", number).seed for number in range(99)), Port(tmp_path / "db")
    monkeypatch.setattr("host.community.daily.days.new_seed", seeds.__next__)
    monkeypatch.setattr("host.jobs.workers.CachingWorker.run", lambda _, *job: port.work(*job))
    monkeypatch.setattr("cli.upkeep.restore.now", lambda: port.now)
    await port.open()
    await port.host.hub.set_channel(BOSS, 10)
    yield port
    await port.host.close()


async def test_one_attempt_survives_double_taps_and_restarts_and_the_course_is_solved_once(port):
    today, _ = await asyncio.gather(port.today(ANN), port.today(BOB))
    best = (await port.day()).best
    for step, choice in enumerate(best):
        other = next(way for way in today.choices if way != choice)
        await asyncio.gather(
            *(port.host.attempts.choose(ANN, today.day_id, step, c) for c in (choice, other))
        )
        if step == 3:
            await port.down_for(20)
    for step in (0, len(best)):
        await port.host.attempts.choose(ANN, today.day_id, step, "e")
    end = await port.today()
    assert (end.step, end.error, end.choices, port.solved) == (len(best), 0, [], 1)
    with pytest.raises(Illegal):
        await port.host.attempts.choose(BOB, today.day_id, 0, "north")


async def test_a_day_closes_once_and_only_then_gives_anything_away(port):
    first, _ = await port.sail(ANN), await port.sail(BOB, turns=2)
    best, results = (await port.day()).best, port.host.daily_results
    assert await results.of_day(1, first.day_id) is None and not (await results.of_month(1)).lines
    [kept] = (await port.host.data_of(ANN.id)).daily
    assert (kept.choices, kept.errors) == (None, None)
    port.now = first.closes
    late = port.host.attempts.choose(BOB, first.day_id, 2, best[2])
    assert not (await asyncio.gather(late, port.host.days.close_on_time(1), port.today()))[0]
    await port.down_for(1)
    await port.wait(3 * DAY)  # on which nobody sails
    assert await port.settled() == [first.day_id]
    closed = await port.host.daily_results.of_day(1, first.day_id)
    assert [(each.place, len(each.attempt.marks)) for each in closed.placed] == [(1, len(best)), (None, 2)]
    assert (await port.host.data_of(ANN.id)).daily[0].choices == best
    assert await port.host.store.daily.solution(closed.day) is None
    assert DAILY not in await port.host.store.jobs.timers(Owner.server(1)) and port.solved == 2


async def test_downtime_neither_moves_a_days_end_nor_breaks_a_streak_but_a_missed_day_does(port):
    first, _ = await port.sail(ANN), await port.sail(BOB)
    await port.down_for(2 * HOUR)
    await port.host.timers.wait_for(Owner.server(1), 5)
    assert (await port.host.store.jobs.timers(Owner.server(1)))[DAILY] == first.closes
    await port.wait(DAY)
    assert (await port.sail(ANN)).streak == 2  # and Bob misses this day
    await port.wait(DAY)
    assert [(await port.today(who)).streak for who in (ANN, BOB)] == [2, 0]
    await port.down_for(10 * MINUTE)
    await port.wait(DAY)
    await port.down_for(3 * DAY)
    await port.wait(DAY)
    assert (await port.sail(ANN, turns=1)).streak == 2
    await port.wait(DAY)
    assert (await port.sail(ANN)).streak == 3
    await port.wait(2 * DAY)
    assert (await port.sail(ANN)).streak == 1


async def test_a_day_that_ended_while_the_bot_was_down_closes_as_it_starts(port):
    first = await port.sail(ANN)
    await port.down_for(13 * HOUR)
    await until(lambda: port.posted)
    assert port.posted == [first.day_id] and (await port.day()).date == date(2027, 1, 30)


@pytest.mark.parametrize(("zone", "hour"), [("Europe/Paris", 2), ("America/Santiago", 0), ("UTC+05:30", 23)])
def test_every_date_of_a_year_has_one_day_whatever_summer_time_does(zone, hour):
    server, days = Server(daily_hour=hour, daily_zone=zone), []
    while len(days) < 366:
        days.append(day_at(server, days[-1][1] if days else NOON))
    assert {(b[0] - a[0]).days for a, b in pairwise(days)} == {1}
    assert {(b[1] - a[1]) / HOUR for a, b in pairwise(days)} == ({24} if "+" in zone else {23, 24, 25})


async def test_a_new_hour_moves_only_a_day_that_nobody_has_begun(port):
    await port.today()
    assert (await port.host.days.set_turn(BOSS, 18, "Europe/Paris"))[1] == NOON + 5 * HOUR
    first = await port.sail(ANN)
    assert (await port.host.days.set_turn(BOSS, 19, None))[1] == first.closes == NOON + 5 * HOUR
    await port.wait(5 * HOUR)
    assert (await port.today()).closes == first.closes + 25 * HOUR
    for person, hour, zone in ((ANN, 3, None), (BOSS, 24, None), (BOSS, 3, "Mars/Olympus")):
        with pytest.raises(Illegal):
            await port.host.days.set_turn(person, hour, zone)
    assert (await port.host.servers.get(1)).daily_hour == 19 and await port.settled() == [first.day_id]


def test_least_error_wins_then_fewest_turns():
    def attempt(user_id, error, turns, finished=True):
        return Attempt(user_id, "", "", ["e"] * turns, finished, [Mark("e", error)])

    attempts = [
        attempt(1, 0, 2, False),
        attempt(2, 9, 8),
        attempt(3, 8, 20),
        attempt(4, 8, 15),
        attempt(5, 8, 15),
    ]
    ranking = [(each.attempt.user_id, each.place) for each in placings(attempts)]
    assert ranking == [(4, 1), (5, 1), (3, 3), (2, 4), (1, None)]


async def test_the_months_table_counts_closed_days_and_leaves_out_the_barred(port):
    for sailors in ([ANN], [ANN, BOB], [ANN], [BOB]):  # from 29 January
        for person in sailors:
            await port.sail(person)
        await port.wait(DAY)

    async def table(month):
        found = await port.host.daily_results.of_month(1, month)
        return found.earlier, [(line.place, line.name, line.points, line.wins) for line in found.lines]

    assert await table("") == ("2027-01", [(1, "Bob", 10, 1)])
    assert await table("2027-01") == (None, [(1, "Ann", 30, 3), (2, "Bob", 10, 1)])
    today = await port.sail(ANN, turns=1)
    await port.host.servers.change_setting(BOSS, "barred", [str(ANN.id)])
    assert await table("2027-01") == (None, [(1, "Bob", 10, 1)])
    last = await port.host.daily_results.of_day(1, (await port.today(BOB)).last_results)
    assert (await port.host.daily_results.of_day(1, last.earlier)).day.date == date(2027, 1, 30)
    with pytest.raises(Illegal) as refused:
        await port.host.attempts.choose(ANN, today.day_id, 1, "e")
    assert refused.value.refusal == refusals.BarredFromDaily()


async def test_erasure_leaves_no_name_and_gives_no_second_attempt(port):
    zoe = member(77, "Zoéphine")
    await port.sail(zoe)
    await port.wait(DAY)
    today, _ = await port.sail(zoe, turns=3), await port.sail(BOB)
    await port.host.erase(zoe.id)
    await port.host.attempts.choose(zoe, today.day_id, 0, "e")
    assert (await port.today(zoe)).erased and not (await port.host.data_of(zoe.id)).daily
    assert not any("oéphine".encode() in file.read_bytes() for file in port.path.parent.glob("db*"))
    await port.wait(DAY)
    assert not await port.host.store.read("SELECT 1 FROM daily_entries")
    assert (await port.sail(zoe)).streak == 1
    await port.host.servers.erase(1)
    for name in ("daily_days", "daily_attempts", "daily_entries"):
        assert not await port.host.store.read(f"SELECT 1 FROM {name}")


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_restore_never_reopens_a_published_seed_or_posts_a_day_again(port, by_command):
    first, backup = await port.sail(ANN), port.path.with_name("backup")
    await upkeep.copy(port.path, backup)
    await port.sail(BOB)
    await port.wait(DAY)
    second, seeds = await port.sail(BOB), [(await port.host.store.daily.closed(1, first.day_id)).seed]
    seeds.append((await port.day()).seed)
    assert await port.settled() == [first.day_id]
    await port.host.close()
    port.now += MINUTE
    if by_command:
        await _restore(backup, port.path)
    else:
        for file in port.path.parent.glob("db*"):
            file.unlink()
        shutil.copy(backup, port.path)
    await port.open()
    for old in (first, second):
        assert not await port.host.attempts.choose(member(3, "Cléo"), old.day_id, 0, "e")
    today = await port.today(BOB)
    assert (today.step, today.closes, today.streak) == (0, second.closes, 2 * by_command)
    assert (await port.day()).seed not in seeds
    assert await port.settled() == [first.day_id, *[second.day_id] * by_command]
