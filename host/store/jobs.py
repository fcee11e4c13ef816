"""Reading timers, the outbox and what the bot keeps about itself."""

from msgspec import json

from host.records.jobs import CLOCK, Job, OutboxItem, Owner, OwnerKind, Queue
from host.store.queries import Queries

_JOB: json.Decoder[Job] = json.Decoder(Job)


class JobQueries(Queries):
    async def timers(self, owner: Owner) -> dict[str, float]:
        return dict(await self._read("SELECT kind, due FROM timers WHERE owner = ? AND owner_id = ?", *owner))

    async def first_timers(self) -> list[tuple[Owner, float]]:
        found = await self._read("SELECT owner, owner_id, min(due) FROM timers GROUP BY owner, owner_id")
        return [(Owner(OwnerKind(kind), id), due) for kind, id, due in found]

    async def owners_of(self, kind: str) -> list[Owner]:
        found = await self._read("SELECT owner, owner_id FROM timers WHERE kind = ?", kind)
        return [Owner(OwnerKind(owner), id) for owner, id in found]

    async def tables_on_the_clock(self) -> dict[int, bool]:
        """List the running tables with a timer, and whether a player there has quiet hours or a holiday."""
        return dict(
            await self._read(
                "SELECT tables.id, EXISTS (SELECT 1 FROM seats JOIN users ON users.id = user_id"
                " WHERE table_id = tables.id AND coalesce("
                "json_extract(users.record, '$.quiet'), json_extract(users.record, '$.holiday')) NOT NULL)"
                " FROM timers JOIN tables ON owner = 'table' AND tables.id = owner_id"
                " WHERE kind = ? AND status = 'running'",
                CLOCK,
            )
        )

    async def queues(self) -> list[Queue]:
        found = await self._read("SELECT DISTINCT owner, owner_id, queue FROM outbox")
        return [Queue(Owner(OwnerKind(kind), id), queue) for kind, id, queue in found]

    async def items(self, queue: Queue) -> list[OutboxItem]:
        found = await self._read(
            "SELECT id, job, nonce, tried, failures, due FROM outbox"
            " WHERE owner = ? AND owner_id = ? AND queue = ? ORDER BY id",
            *(*queue.owner, queue.id),
        )
        return [OutboxItem(id, _JOB.decode(job), *rest) for id, job, *rest in found]

    async def heartbeat(self) -> tuple[float | None, float]:
        [(at, downtime)] = await self._read("SELECT at, downtime FROM heartbeat")
        return at, downtime

    async def commands_digest(self) -> str:
        return str(await self._one("SELECT digest FROM commands"))

    async def is_restore_pending(self) -> bool:
        return bool(await self._one("SELECT pending FROM restores"))

    async def restore_count(self) -> int:
        return int(await self._one("SELECT count FROM restores"))
