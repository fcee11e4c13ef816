"""Forgetting a person, or a server that has removed the bot."""

import secrets
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import DecodeError

from host import absence, lobby, playing
from host.hours import DAY, HOUR
from host.records import Named, Person, Player, Status, Table
from host.store.batch import Batch
from rules.facts import Refused

if TYPE_CHECKING:
    from host.tables import Host

SERVER_LIFE, REASON_LIFE = 30 * DAY, 7 * DAY


async def erase_person(host: "Host", person: Person) -> bool:
    """Their games go on without them. False if old copies must wait for the next sweep."""
    alias = -1 - secrets.randbelow(2**62)
    for table_id in await host.store.tables_naming(person.id):
        try:
            async with host.change(table_id) as change:
                if change.table.seat_of(person.id) is not None:
                    if change.table.status is Status.LOBBY:
                        lobby.leave(change, person)
                    elif change.table.status is Status.RUNNING:
                        playing.resign(change, person)
                _forget(change.table, change.batch, person.id, alias)
            table: Table | None = change.table
        except Refused:
            table = await _forget_at_damaged_table(host, table_id, person.id, alias)
        if table and not table.guild_id and table.opener_id == alias:  # in their DMs, so it is theirs alone
            (batch := Batch()).drop_table(table_id)
            await host.commit(batch)
    await host.write(lambda batch: batch.erase_user(person.id, alias))
    return await host.store.scrub()


async def _forget_at_damaged_table(host: "Host", table_id: int, user_id: int, alias: int) -> Table | None:
    with suppress(DecodeError):
        if table := await host.store.table(table_id):
            _forget(table, batch := Batch(), user_id, alias)
            batch.save_table(table)
            await host.commit(batch)
        return table
    return None


def _forget(table: Table, batch: Batch, user_id: int, alias: int) -> None:
    def named(who: Named) -> Named:
        return Named(alias, "") if who.user_id == user_id else who

    for seat, player in enumerate(table.players):
        if player.user_id == user_id:
            table.players[seat] = Player(alias, computer=absence.CARETAKER, moves=player.moves)
    if table.opener_id == user_id:
        table.opener_id, table.opener_name = alias, ""
    table.invited = [user for user in table.invited if user != user_id]
    table.former = {alias if user == user_id else user: seat for user, seat in table.former.items()}
    table.leavers = {who.user_id: who.name for who in (named(Named(*pair)) for pair in table.leavers.items())}
    table.suppliers = {option: named(who) for option, who in table.suppliers.items()}
    table.cited = list(map(named, table.cited))
    batch.erase_from_table(table.id, user_id, alias)


async def note_removal(host: "Host", guild_id: int) -> None:
    """Its tables wait, whole, in case the bot is invited back."""
    await host.write(lambda batch: batch.update_server(guild_id, removed_at=host.clock()))
    for table_id in await host.store.live_tables_on(guild_id):
        with suppress(Refused):
            await host.lose(table_id)


async def note_return(host: "Host", guild_id: int) -> None:
    if (await host.store.server(guild_id)).removed_at:
        await host.write(lambda batch: batch.update_server(guild_id, removed_at=None))


async def take_stock(host: "Host", present: set[int]) -> None:
    """Servers come and go while the bot is down, too."""
    for guild_id, removed_at in (await host.store.guilds()).items():
        if (guild_id in present) == bool(removed_at):
            await (note_return if removed_at else note_removal)(host, guild_id)


async def sweep(host: "Host") -> float:
    """Erase what has outlived its time. Returns when to look again."""
    now = host.clock()
    for guild_id, removed_at in (await host.store.guilds()).items():
        if removed_at and now - removed_at >= SERVER_LIFE:
            for table_id in await host.store.tables_on(guild_id):
                (batch := Batch()).drop_table(table_id)
                await host.commit(batch)
            (batch := Batch()).drop_server(guild_id)
            await host.commit(batch)
    await host.write(lambda batch: batch.drop_reasons(now - REASON_LIFE))
    return now + (DAY if await host.store.scrub() else HOUR)
