"""A person's settings and notes, and the replies that are kept for their eyes alone."""

from collections.abc import Container
from typing import Any

from host import hours, refusals
from host.access import Person, Right
from host.records import Dm, PauseReason, Status, User
from host.records.jobs import Show
from host.store.batch import Batch
from host.tables.changes import clocks
from host.tables.changes.change import LoadedTable
from host.tables.manager import TableManager
from rules.facts import Illegal
from rules.forms import Text
from rules.languages import LANGUAGES

NOTES = Text(1500)
USUAL_NIGHT = 9  # hours


class Accounts:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._store = tables, tables.store

    async def get(self, user_id: int) -> User:
        return await self._store.people.get(user_id)

    async def seen(self, user_id: int, locale: str | None = None) -> User:
        """Note that someone is back, with the language of their interaction, and return their settings."""
        user, pings, batch = await self.get(user_id), self._tables.pings, Batch()
        if locale and user.locale != locale:
            batch.add_user(user_id)
            batch.update_user(user_id, locale=locale)
        if pings.is_awaited(user_id, user):
            pings.note(batch, user_id, None)
        if batch.statements:
            await self._store.save(batch)
        return user

    async def change_setting(self, user_id: int, name: str, value: str) -> User:
        """Check and save one setting. Quiet hours and holidays apply to the turns in progress too."""
        values = _setting(await self.get(user_id), name, value, self._tables.heartbeat.now())
        async with self._store.writing() as batch:
            batch.add_user(user_id)
            batch.update_user(user_id, **values)
        for loaded in await self._tables.load_all(await self._store.tables.of_user(user_id, Status.RUNNING)):
            async with self._tables.change(loaded.table.id) as change:
                if (seat := change.table.seat_of(user_id)) is not None and not change.table.pause:
                    clocks.revise(change, seat)
        return await self.get(user_id)

    async def note_dm_channel(self, user_id: int, channel_id: int) -> None:
        async with self._store.writing() as batch:
            batch.update_user(user_id, dm_channel_id=channel_id)

    async def note_dm_refused(self, user_id: int) -> None:
        async with self._store.writing() as batch:
            batch.update_user(user_id, dm=Dm.REFUSED)

    async def take_dm_refusal(self, user_id: int) -> bool:
        """Whether Discord has refused a DM that the person has yet to hear of. It is True only once."""
        if (await self.get(user_id)).dm is not Dm.REFUSED:
            return False
        async with self._store.writing() as batch:
            batch.update_user(user_id, dm=Dm.CLOSED)
        return True

    async def ping_instead(self, table_id: int, user_id: int) -> None:
        """Ping a player at their table, since their alert could not go by DM."""
        async with self._tables.change(table_id) as change:
            # A table that cannot be shown sent the alert itself, and would send another.
            shown = (
                change.table.status is Status.RUNNING and change.table.pause is not PauseReason.UNREACHABLE
            )
            if change.table.seat_of(user_id) is not None and (shown or await self._is_posted(change)):
                change.enqueue(Show(fresh=True, news=(user_id,)))

    async def _is_posted(self, loaded: LoadedTable) -> bool:
        """Whether a table's message tells its last row."""
        post = await self._store.tables.post(loaded.table.id)
        return post is not None and post.last_row == loaded.table.rows

    async def note(self, loaded: LoadedTable) -> str:
        loaded.asker.require(Right.OWN_SEAT)
        return await self._store.people.note(loaded.table.id, loaded.asker.person.id)

    async def save_note(self, table_id: int, person: Person, text: str) -> None:
        async with self._tables.change_as(table_id, person, Right.OWN_SEAT) as change:
            NOTES.check(text)
            change.batch.save_note(table_id, person.id, text.strip())


def _setting(user: User, name: str, value: str, now: float) -> dict[str, Any]:
    """Work out the fields that one choice changes."""
    match name, value:
        case "language", _ if value in (*LANGUAGES, "auto"):
            return {"language": None if value == "auto" else value}
        case "zone", _ if _is_zone(value):
            return {"zone": value}
        case "from", "none":
            return {"quiet": None}
        case "from", _:
            first = _number(value, range(24))
            length = (user.quiet[1] - user.quiet[0]) % 24 if user.quiet else USUAL_NIGHT
            return {"quiet": (first, (first + length) % 24)}
        case "length", _:
            length = _number(value, range(1, hours.MOST_QUIET_HOURS + 1))
            return {"quiet": (user.quiet[0], (user.quiet[0] + length) % 24)} if user.quiet else {}
        case "holiday", "none":
            return {"holiday": None}
        case "holiday", _:
            start, end = hours.holiday(user, now, _number(value, range(hours.MOST_HOLIDAY_DAYS + 1)))
            # A holiday that is changed while it runs keeps its start.
            running = user.holiday and user.holiday[0] <= now < user.holiday[1]
            return {"holiday": (user.holiday[0] if user.holiday and running else start, end)}
        case "dm", Dm.ON | Dm.OFF:
            return {"dm": value}
        case "pings", "every" | "fewer":
            return {"every_turn": value == "every"}
        case "alerts", "dm" if user.dm in (Dm.REFUSED, Dm.CLOSED):
            return {"alert_by_dm": True, "dm": Dm.ON}  # they ask for DMs, so try again
        case "alerts", "dm" | "mention":
            return {"alert_by_dm": value == "dm"}
    raise Illegal(refusals.BadSetting())


def _is_zone(name: str) -> bool:
    try:
        return bool(hours.time_zone(name))
    except ValueError:
        return False


def _number(value: str, allowed: Container[int]) -> int:
    if not (value.isdecimal() and len(value) < 3 and int(value) in allowed):
        raise Illegal(refusals.BadSetting())
    return int(value)
