"""A server's settings, and what happens to its data when it removes the bot."""

import logging
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from host import access, refusals
from host.access import Person
from host.hours import DAY, MINUTE
from host.jobs.outbox import Outbox
from host.records import Dm, PauseReason, Server, Status, notices
from host.records.jobs import Owner, ShowHub
from host.tables.changes import clocks
from host.tables.manager import TableManager
from rules.facts import MOST_DIGITS, Illegal, Refused
from rules.languages import LANGUAGES

ERASE = "erase"  # a server's timer
SERVER_LIFE = 30 * DAY
MOST_BARRED = 100
MOST_CHANNELS = 25  # where games may start: all that a menu can show
log = logging.getLogger(__name__)


class Servers:
    def __init__(self, tables: TableManager, outbox: Outbox) -> None:
        self._tables, self._store, self._outbox = tables, tables.store, outbox
        self._knows_servers = False

    async def get(self, guild_id: int) -> Server:
        return await self._store.servers.get(guild_id) if guild_id else Server()

    async def settings_for(self, manager: Person) -> Server:
        access.check_manages_server(manager)
        return await self.get(manager.guild_id)

    async def change_setting(self, manager: Person, name: str, chosen: Sequence[str]) -> Server:
        server = await self.settings_for(manager)
        value = _setting(server, manager.guild_id, name, chosen)
        async with self._store.writing() as batch:
            batch.update_server(manager.guild_id, **{name: value})
            if name == "language" and server.hub_id:
                batch.enqueue(Owner.server(manager.guild_id), ShowHub())
        return await self.get(manager.guild_id)

    async def take_stock(self, present: Collection[int]) -> None:
        """Compare the servers that the bot is on with those stored: they come and go while it is down."""
        stored = await self._store.servers.removal_times()
        if stored and not stored.keys() & present:
            log.warning("The bot is on none of this database's servers. Is DISCORD_TOKEN the right one?")
        for guild_id, removed_at in stored.items():
            if guild_id in present and removed_at:
                await self.joined(guild_id)
            elif guild_id not in present and not removed_at:
                await self.removed(guild_id, tell_players=False)
        self._knows_servers = True

    async def removed(self, guild_id: int, tell_players: bool = True) -> None:
        """Hold a server's lobbies, games and messages as they are, in case the bot comes back."""
        for table_id in await self._store.tables.live_on(guild_id):
            with suppress(Refused):
                async with self._tables.change(table_id) as change:
                    table = change.table
                    clocks.stop(change, PauseReason.REMOVED)
                    notice = notices.RemovedFromServer(f"<#{table.channel_id}>", SERVER_LIFE // DAY)
                    for seat, user_id in table.owners.items() if table.status is Status.RUNNING else ():
                        if tell_players and (change.user(seat).dm is Dm.ON or change.user(seat).alert_by_dm):
                            change.send_notice(user_id, notice)
        await self._tables.heartbeat.catch_up()
        async with self._store.writing() as batch:
            batch.update_server(guild_id, removed_at=(now := self._tables.heartbeat.now()))
            batch.set_timer(Owner.server(guild_id), ERASE, now + SERVER_LIFE)

    async def joined(self, guild_id: int) -> None:
        """Let everything go on as before on a server that has the bot again."""
        if not (await self.get(guild_id)).removed_at:
            return
        for table_id in await self._store.tables.live_on(guild_id):
            with suppress(Refused):
                async with self._tables.change(table_id) as change:
                    if PauseReason.REMOVED in change.table.clock.pauses:
                        clocks.restart(change, PauseReason.REMOVED)
                        change.slow = True
                        change.show()  # its deadlines have moved
        async with self._store.writing() as batch:
            batch.update_server(guild_id, removed_at=None)
            batch.set_timer(Owner.server(guild_id), ERASE, None)
        await self._outbox.wake_all()

    async def erase(self, guild_id: int) -> None:
        """Erase all the data of a server that has long removed the bot."""
        if not self._knows_servers:  # it may have come back while the bot was down
            async with self._store.writing() as batch:
                batch.set_timer(Owner.server(guild_id), ERASE, self._tables.heartbeat.now() + MINUTE)
            return
        for table_id in await self._store.tables.on_server(guild_id):
            async with self._store.writing() as batch:
                batch.drop_table(table_id)
        async with self._store.writing() as batch:
            batch.drop_server(guild_id)
        await self._store.scrub()


def with_hub(channels: list[int], hub_id: int | None) -> list[int]:
    """Add the hub to a list of the channels where games may start, or its buttons would open none."""
    if not (channels and hub_id) or hub_id in channels:
        return channels
    if len(channels) >= MOST_CHANNELS:
        raise Illegal(refusals.NoRoomForHub(MOST_CHANNELS))
    return [*channels, hub_id]


def _setting(server: Server, guild_id: int, name: str, chosen: Sequence[str]) -> Any:
    match name, list(chosen):
        case "language", [language] if language in (*LANGUAGES, "auto"):
            return None if language == "auto" else language
        case "threads", ["always" | "free" as way]:
            return way == "always"
        case "channels", _:
            return with_hub(_ids(chosen), server.hub_id)
        case "barred", _:
            # A menu holds 25, so this one toggles instead of listing.
            if len(barred := sorted({*server.barred} ^ {*_ids(chosen)})) > MOST_BARRED:
                raise Illegal(refusals.TooManyBarred(MOST_BARRED))
            return barred
        case "lobby_role" | "moderator_role", _:
            return next((role for role in _ids(chosen) if role != guild_id), None)  # never @everyone
    raise Illegal(refusals.BadSetting())


def _ids(chosen: Sequence[str]) -> list[int]:
    if not all(text.isdecimal() and len(text) <= MOST_DIGITS + 1 for text in chosen):
        raise Illegal(refusals.BadSetting())
    return list(map(int, chosen))
