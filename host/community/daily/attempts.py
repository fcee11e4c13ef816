"""One person's attempt at the open day."""

import asyncio
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from weakref import WeakValueDictionary

from host import refusals
from host.access import Person
from host.community.daily.days import Days
from host.records.daily import Attempt, Day
from host.store import daily as stored
from host.store.store import Store
from rules.chance import seed_hash
from rules.facts import Illegal
from rules.registry import CHALLENGES


@dataclass(frozen=True)
class Today:
    """All that one person may know of the open day."""

    day_id: int
    game: str
    date: date
    closes: float
    seed_hash: str
    position: Any
    step: int  # choices made
    choices: Sequence[str]  # none once the attempt is over
    error: int | None  # None until it is finished
    streak: int
    erased: bool  # they have had their attempt, and erased it
    last_results: int | None  # the id of a closed day


class Attempts:
    def __init__(self, store: Store, days: Days) -> None:
        self._store, self._days = store, days
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by user

    async def today(self, person: Person) -> Today:
        await self._check(person)
        day, daily = await self._days.today(person.guild_id), self._store.daily
        entered = await daily.has_entry(day.guild_id, _digest(day, person))  # first, or a tap could slip in
        attempt, challenge = await daily.attempt(day, person.id), CHALLENGES[day.game]
        made, erased = attempt.choices if attempt else [], entered and not attempt
        position = challenge.replay(day.setup, day.seed, made)
        return Today(
            *(day.id, day.game, day.date, day.closes, seed_hash(day.seed), position, len(made)),
            choices=[] if erased else challenge.choices(position),
            error=attempt.error if attempt and attempt.finished else None,
            streak=await daily.streak(day, person.id),
            erased=erased,
            last_results=await daily.last_played(day.guild_id),
        )

    async def choose(self, person: Person, day_id: int, step: int, choice: str) -> bool:
        """Make an attempt's next choice. Any other step changes nothing. False if that day is not open."""
        async with self._locks.setdefault(person.id, asyncio.Lock()):
            await self._check(person)
            return await self._choose(person, day_id, step, choice)

    async def _choose(self, person: Person, day_id: int, step: int, choice: str) -> bool:
        async with self._days.current(person.guild_id) as day:
            if not (day and day.id == day_id and day.setup):
                return False
            if not (attempt := await self._extended(day, person, step, choice)):
                return True
            challenge = CHALLENGES[day.game]
            position = challenge.replay(day.setup, day.seed, attempt.choices)
            if challenge.choices(position):
                await self._save(day, person, attempt)
                return True
        # The last choice is saved with its marks, which are worked out while the others play on.
        attempt.finished = challenge.is_finished(position)
        await self._days.mark(day, [attempt])
        async with self._days.current(person.guild_id) as still:
            if not (still and still.id == day_id):
                return False
            await self._save(day, person, attempt)
        return True

    async def _check(self, person: Person) -> None:
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        if person.id in (await self._store.servers.get(person.guild_id)).barred:
            raise Illegal(refusals.BarredFromDaily())

    async def _extended(self, day: Day, person: Person, step: int, choice: str) -> Attempt | None:
        """Add a choice to someone's attempt, if that is the step which it awaits."""
        old, challenge = await self._store.daily.attempt(day, person.id), CHALLENGES[day.game]
        made = old.choices if old else []
        if step != len(made) or (
            not old and await self._store.daily.has_entry(day.guild_id, _digest(day, person))
        ):
            return None
        if not (choices := challenge.choices(challenge.replay(day.setup, day.seed, made))):
            return None
        if choice not in choices:
            raise Illegal(refusals.NoSuchChoice())
        return Attempt(person.id, person.name, person.username, [*made, choice])

    async def _save(self, day: Day, person: Person, attempt: Attempt) -> None:
        async with self._store.writing() as batch:
            if len(attempt.choices) == 1:
                stored.add_attempt(batch, day, attempt, _digest(day, person))
            else:
                stored.update_attempt(batch, day, attempt)


def _digest(day: Day, person: Person) -> bytes:
    return hashlib.blake2b(str(person.id).encode(), key=day.seed, digest_size=16, person=b"entry").digest()
