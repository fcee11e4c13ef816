"""A season below the Discord layer. The clock is moved by hand, from one timer to the next."""

from host.access import ChannelAccess, Person
from host.community.seasons.organising import NewSeason
from host.host import Host
from host.hours import DAY
from host.records import Pace, Status
from host.records.jobs import OpenThread
from host.tables.changes import last_day
from players.registry import decide
from rules.chance import Chance
from rules.forms import values_of

START, CHANNEL, THREADS = 12_000 * DAY, 10, 1000


def member(user_id, access=ChannelAccess.VISIBLE):
    return Person(user_id, f"Name {user_id}", f"user{user_id}", 1, CHANNEL, access_to=lambda _: access)


MODERATOR = member(999, ChannelAccess.MANAGED)


class League:
    def __init__(self, path):
        self.path, self.now, self.departed, self.refusing = path, START, set(), False

    async def start(self):
        self.host = await Host.open(self.path, lambda: self.now)
        self.host.season_runner.look_up = self._look_up
        await self.host.season_runner.take_up()

    async def restart(self):
        await self.host.close()
        await self.start()

    async def _look_up(self, guild_id, user_id):
        return None if user_id in self.departed else member(user_id)

    async def open(self, members=5, game="energy", size=4, days=10, pace=Pace.RELAXED):
        new = NewSeason("Cup", game, "en", self.now + DAY, self.now + (1 + days) * DAY, size, pace)
        self.id = (await self.host.organising.open(MODERATOR, new)).id
        await self.sign_up(range(1, members + 1))

    async def sign_up(self, user_ids):
        for user_id in user_ids:
            await self.host.seasons.sign_up(member(user_id), self.id)

    async def begin(self, *args, **more):
        await self.open(*args, **more)
        await self.wait(1)

    async def step(self, end):
        """Answer the outbox, then fire the next timer. False if none is due by `end`."""
        host = self.host
        for queue in await host.store.jobs.queues():
            items = await host.store.jobs.items(queue)
            async with host.store.writing() as batch:
                batch.drop_items(items)
            if any(isinstance(item.job, OpenThread) for item in items):
                if self.refusing:
                    await host.threads.refused(queue.owner.id, 50013)
                else:
                    await host.threads.made(queue.owner.id, THREADS + queue.owner.id)
        due = await host.store.read("SELECT due, owner_id, kind FROM timers WHERE due <= ? ORDER BY 1", end)
        self.now = host.heartbeat.last_beat = max(self.now, due[0][0]) if due else end
        if due:
            await host.timers.handlers[due[0][2]](due[0][1])
        return bool(due)

    async def wait(self, days=0):
        end = self.now + days * DAY
        while await self.step(end):
            pass

    async def report(self):
        return await self.host.seasons.load(self.id)

    async def tables(self):
        return await self.host.tables.load_all(f.table_id for f in (await self.report()).fixtures)

    async def table(self, table_id):
        return (await self.host.tables.load(table_id)).table

    async def last_day(self, table_id):
        """In days since sign-up closed."""
        return (last_day.of(await self.host.tables.load(table_id)) - START) / DAY - 1

    async def awaited(self, table_id):
        loaded = await self.host.tables.load(table_id)
        return member(loaded.table.people[loaded.awaited[0].seat])

    async def play(self, table_id, moves=10_000):
        for _ in range(moves):
            loaded = await self.host.tables.load(table_id)
            if loaded.table.status is not Status.RUNNING:
                return
            game, seat = loaded.game, min(loaded.awaited, key=lambda decision: decision.blocking).seat
            if seat not in loaded.table.people:
                await self.step(self.now)
                continue
            move = decide(game.id, "casual", loaded.view(seat), Chance.named(table_id, loaded.table.rows))
            key = game.form_for(loaded.state, seat, type(move), values_of(move)).key
            await self.host.moves.play(table_id, member(loaded.table.people[seat]), move, key, 0)
