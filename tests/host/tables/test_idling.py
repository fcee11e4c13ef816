"""Tables where nothing happens. The clock is moved by hand, from one timer to the next."""

import pytest

from host.host import Host
from host.hours import DAY, HOUR
from host.records import Pace, PauseReason, Status
from host.records.jobs import CLOCK, Owner, Queue, Show
from host.records.table import Origin
from host.tables import timers
from host.tables.changes import absence
from host.tables.lobbies import NewTable, player_of
from tests.host.test_host import ANN, BOB, roll

MIDNIGHT = 12_000 * DAY
NEW = NewTable("energy", 1, 10, "en", Pace.NONE)


class Idle:
    now = MIDNIGHT

    async def table(self):
        return (await self.host.tables.load(1)).table

    async def start(self):
        await self.host.lobbies.open_and_start(NEW, [player_of(ANN), player_of(BOB)])
        return (ANN, BOB)[(await self.host.tables.load(1)).awaited[0].seat]

    async def _pings(self):
        jobs = [item.job for item in await self.host.store.jobs.items(Queue(Owner.table(1)))]
        return sum(len(job.ping) for job in jobs if isinstance(job, Show))

    async def run(self, until=1000):
        """Fire the table's timers up to a day. Returns the days on which someone was pinged for a turn."""
        days, end = [], MIDNIGHT + until * DAY
        while (due := (await self.host.store.jobs.timers(Owner.table(1))).get(CLOCK, end)) < end:
            self.now = self.host.heartbeat.last_beat = max(due, self.now)
            before = await self._pings()
            await timers.keep_time(self.host.tables, 1)
            days += [self.day] * (await self._pings() - before)
        return days

    @property
    def day(self):
        return (self.now - MIDNIGHT) / DAY


@pytest.fixture
async def idle(tmp_path):
    made = Idle()
    made.host = await Host.open(tmp_path / "db", lambda: made.now)
    yield made
    await made.host.close()


async def test_nudges_sound_after_three_days_then_weekly_and_a_month_pauses(idle):
    await idle.start()
    assert await idle.run(3) == []
    async with idle.host.tables.change(1) as change:  # another table has only just pinged them
        for user_id in change.table.people.values():
            change.pings.note(change.batch, user_id, MIDNIGHT + 3 * DAY - HOUR)
    assert await idle.run() == [3, 10, 17, 24]
    assert ((await idle.table()).pause, idle.day) == (PauseReason.IDLE, 30)
    async with idle.host.tables.change(1) as change:
        absence.resume(change)
    assert await idle.run(41) == [33, 40]


async def test_a_move_starts_the_wait_again_and_a_pause_does_not_count(idle):
    mover = await idle.start()
    assert await idle.run(11) == [3, 10]
    await roll(idle.host, 1, mover)
    await idle.run(11)
    async with idle.host.tables.change(1) as change:
        absence.pause(change, PauseReason.VOTED)
    idle.now = idle.host.heartbeat.last_beat = idle.now + 50 * DAY
    async with idle.host.tables.change(1) as change:
        absence.resume(change)
    assert (await idle.run(71))[-2:] == [63, 70]


async def test_nudges_wait_for_the_end_of_a_holiday_and_for_the_morning(idle):
    mover = await idle.start()
    async with idle.host.store.writing() as batch:
        batch.add_user(mover.id)
        batch.update_user(mover.id, quiet=(22, 6), holiday=(MIDNIGHT, MIDNIGHT + 20 * DAY))
    assert await idle.run() == [20.25, 27.25, 34.25, 41.25] and idle.day == 47.25


@pytest.mark.parametrize(("paused", "nudges", "day"), [(False, [3], 14), (True, [], 30)])
async def test_an_abandoned_lesson_ends(idle, paused, nudges, day):
    await idle.host.lobbies.open_lesson(NEW, ANN, 1)
    while not (await idle.host.tables.load(1)).waits_for(ANN.id):
        await timers.move_automatically(idle.host.tables, idle.host.worker, 1)
    if paused:
        async with idle.host.tables.change(1) as change:
            absence.pause(change, PauseReason.VOTED)
    assert await idle.run() == nudges
    assert ((await idle.table()).status, idle.day) == (Status.ENDED, day)


@pytest.mark.parametrize(("kept", "day"), [(True, 3), (False, 44)])
async def test_an_idle_pause_ends_a_table_of_strangers(idle, kept, day):
    await idle.start()
    async with idle.host.tables.change(1) as change:
        change.table.origin = Origin(5)
        for seat in range(2 * kept):
            absence.hand_over(change, seat)
    await idle.run()
    assert ((await idle.table()).status, idle.day) == (Status.ENDED, day)


async def test_a_stored_lobby_waits_for_start_and_is_warned_before_it_closes(idle):
    await idle.host.lobbies.open(NewTable("energy", 1, 10, "en", size=2), ANN)
    async with idle.host.tables.change(1) as change:
        change.table.lobby.starts_itself = False
    await idle.host.lobbies.join(1, BOB)
    async with idle.host.store.writing() as batch:
        batch.set_timer(Owner.table(1), CLOCK, MIDNIGHT + 7 * DAY)
    await idle.run()
    table = await idle.table()
    assert (table.status, table.rows, table.lobby.warned, idle.day) == (Status.ENDED, 0, True, 8)
