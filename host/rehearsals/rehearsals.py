"""Opening, changing and storing people's rehearsals. Nothing here writes to a table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakValueDictionary

from host import refusals
from host.access import Person, Right
from host.jobs.workers import Worker
from host.records import LIVE
from host.rehearsals.script import Script
from host.store import rehearsals as stored
from host.store.batch import Batch
from host.tables.changes.change import LoadedTable
from host.tables.changes.previews import as_seen
from host.tables.computers import choose
from host.tables.history import History
from host.tables.manager import TableManager
from rules.chance import Chance
from rules.facts import Illegal, Move, Seat

MOST_FOR_A_PERSON, MOST_TEXTS = 10, 20
MOST_ANSWERS = 12  # computer moves for one tap
MOST_THINKING = 4  # rehearsals that may wait for a worker at once
REVISIONS = 100  # a control has room for two digits


@dataclass(frozen=True)
class Opened:
    """A rehearsal, and the real table as its owner may see it."""

    real: LoadedTable
    script: Script

    @cached_property
    def has_moved_on(self) -> bool:
        """Whether the real table looks different to them now. Another seat's secret move does not show."""
        real, seat = self.real, self.script.record.seat
        if self.script.record.position is not None:
            return False
        if not real.awaited or seat is None:
            return True
        then = replace(real, state=self.script.state(0))
        before, now = (real.game.view(as_seen(each, seat), seat) for each in (then, real))
        return bool(before != now)


class Rehearsals:
    def __init__(self, tables: TableManager, history: History, worker: Worker) -> None:
        self._tables, self._history, self._worker, self._store = tables, history, worker, tables.store
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._worker_turn, self._thinking = asyncio.Lock(), 0

    async def resume(self, table_id: int, person: Person) -> Opened:
        """Find someone's rehearsal at a table. If nothing has been tried in it, start from the present."""
        async with self._lock(person):
            real, script = await self._read(table_id, person)
            if script and (script.record.length or not real.awaited or not Opened(real, script).has_moved_on):
                return Opened(real, script)
            return await self._begin(real, script, None)

    async def start(self, table_id: int, person: Person, position: int | None = None) -> Opened:
        """Start afresh, with new inventions: from the present, or from a move of a game that is over."""
        async with self._lock(person):
            return await self._begin(*await self._read(table_id, person), position)

    async def find(self, table_id: int, person: Person) -> Opened | None:
        real, script = await self._read(table_id, person)
        return Opened(real, script) if script else None

    async def read(self, table_id: int, person: Person, revision: int) -> Opened:
        """Load the rehearsal that a control was made from, or refuse the control as stale."""
        if not (opened := await self.find(table_id, person)):
            raise Illegal(refusals.NoRehearsal())
        if opened.script.record.revision != revision:
            raise Illegal(refusals.RehearsalChanged())
        return opened

    async def play(self, table_id: int, person: Person, revision: int, move: Move) -> Opened:
        """Play a move for the seat that is acting."""
        async with self._change(table_id, person, revision) as opened:
            opened.script.play(opened.script.acting, move)
        return opened

    async def act_for(self, table_id: int, person: Person, revision: int, seat: Seat) -> Opened:
        async with self._change(table_id, person, revision) as opened:
            if seat not in range(len(opened.real.table.players)):
                raise Illegal(refusals.RehearsalChanged())
            opened.script.record.stages[-1].acting = seat
        return opened

    async def step_back(self, table_id: int, person: Person, revision: int) -> Opened:
        """Take back the last tap. The invented dice go back with it."""
        async with self._change(table_id, person, revision) as opened:
            stages = opened.script.record.stages
            del stages[max(1, len(stages) - 1) :]
        return opened

    async def pass_for_others(self, table_id: int, person: Person, revision: int) -> Opened:
        async with self._change(table_id, person, revision) as opened:
            opened.script.pass_for_others()
        return opened

    async def let_others_answer(self, table_id: int, person: Person, revision: int) -> Opened:
        """Have the computer move for the other seats, where hints are on."""
        async with self._change(table_id, person, revision) as opened:
            if not opened.real.table.hints:
                raise Illegal(refusals.NoHints())
            script, players = opened.script, opened.real.table.players
            for count, seat in enumerate(script.others(MOST_ANSWERS)):
                move = await self._think(script, seat, players[seat].computer or "strong")
                script.play(seat, move, by_itself=True, same_stage=count > 0)
        return opened

    async def keep_text(self, table_id: int, person: Person, revision: int, text: str) -> int:
        """Keep free text in a rehearsal, and return its id. The table gets it only with a real move."""
        if not text:
            return 0
        async with self.changing(table_id, person, revision) as opened, self._store.writing() as batch:
            text_id = opened.script.keep_text(text, MOST_TEXTS)
            self.save(batch, opened.script, revised=False)
        return text_id

    @asynccontextmanager
    async def changing(self, table_id: int, person: Person, revision: int) -> AsyncIterator[Opened]:
        """Hold a rehearsal for a caller that will `save` it in a batch of its own."""
        async with self._lock(person):
            yield await self.read(table_id, person, revision)

    def save(self, batch: Batch, script: Script, revised: bool = True) -> None:
        script.record.revision = (script.record.revision + revised) % REVISIONS
        stored.save(batch, script.record, self._tables.heartbeat.uptime, MOST_FOR_A_PERSON)

    @asynccontextmanager
    async def _change(self, table_id: int, person: Person, revision: int) -> AsyncIterator[Opened]:
        async with self.changing(table_id, person, revision) as opened, self._store.writing() as batch:
            yield opened
            self.save(batch, opened.script)

    def _lock(self, person: Person) -> asyncio.Lock:
        return self._locks.setdefault(person.id, asyncio.Lock())

    async def _read(self, table_id: int, person: Person) -> tuple[LoadedTable, Script | None]:
        real = await self._tables.read(table_id, person)
        if real.table.status in LIVE:
            real.asker.require(Right.OWN_SEAT)
        real.check_started()
        found = await self._store.rehearsals.get(table_id, person.id)
        usable = found and (found.seat, found.rules_version) == (real.asker.seat, real.game.version)
        return real, Script(real.game, found) if found and usable else None

    async def _begin(self, real: LoadedTable, old: Script | None, position: int | None) -> Opened:
        source, user_id = real, real.asker.person.id
        if position is None:
            real.check_running()
        else:
            real.check_over()
            rows = await self._history.positions(real)
            position = min(position, len(rows) - 1)
            source = replace(real, state=(await self._history.at(real, rows[position])).state)
        script = Script.begin(source, user_id, real.asker.seat, old.record.starts + 1 if old else 0)
        script.record.position, script.record.revision = position, old.record.revision if old else 0
        async with self._store.writing() as batch:
            batch.add_user(user_id)
            self.save(batch, script)
        return Opened(real, script)

    async def _think(self, script: Script, seat: Seat, level: str) -> Move:
        """Rehearsals take turns, a move each, so that a real table waits for one of them at most."""
        record = script.record
        chance = Chance(record.seed).fork("player", seat, record.length)
        question = (self._worker, record.table_id, script.game, script.state(), seat)
        if level != "strong" or self._thinking >= MOST_THINKING:
            await asyncio.sleep(0)  # it thinks on the event loop, so let others in between its moves
            return await choose(*question, "casual" if level == "strong" else level, chance)
        self._thinking += 1
        try:
            async with self._worker_turn:
                return await choose(*question, level, chance)
        finally:
            self._thinking -= 1
