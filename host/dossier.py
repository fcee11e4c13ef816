"""All that is stored about one person, and nothing about anyone else."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import DecodeError, Raw, Struct, json, structs

from host.records import Player, Status, Table, User
from host.store.queries import Store
from rules.facts import Seat


class Part(Struct):
    """Their part in one table."""

    table: int
    game: str
    status: Status
    server: int
    channel: int
    names: list[str]
    opened_it: bool
    invited: bool
    left_it: bool
    seat: Player | None
    moves: list[Raw]


class Dossier(Struct):
    format: int
    user_id: int
    settings: User
    tables: list[Part]
    results: list[dict[str, object]]
    barred_on: list[int]
    notes: list[tuple[int, str]]
    texts: list[tuple[int, str]]
    reasons: list[tuple[int, str]]

    def write(self) -> bytes:
        return json.format(json.encode(self), indent=1) + b"\n"


async def dossier(store: Store, user_id: int) -> Dossier:
    parts = []
    for table_id in await store.tables_naming(user_id):
        with suppress(DecodeError):
            if table := await store.table(table_id):
                parts.append(await _part(store, table, user_id))
    user, results = await store.user(user_id), list(map(structs.asdict, await store.results_of(user_id)))
    barred = await store.servers_barring(user_id)
    return Dossier(1, user_id, user, parts, results, barred, **await store.writings(user_id))


async def _part(store: Store, table: Table, user_id: int) -> Part:
    seat = next((seat for seat, player in enumerate(table.players) if player.user_id == user_id), None)
    player = None if seat is None else table.players[seat]
    # Only their own: whoever else has had the seat, even a computer, has secrets too.
    moves = [
        Raw(row.move)
        for held, first, last in _stays(table, user_id)
        for row in await store.rows(table.id, first, last)
        if row.move and row.seat == held and row.agent == "person"
    ]
    names = [who.name for who in [*table.cited, *table.suppliers.values()] if who.user_id == user_id]
    return Part(
        *(table.id, table.game, table.status, table.guild_id, table.channel_id, names),
        *(table.opener_id == user_id, user_id in table.invited, user_id in table.leavers, player, moves),
    )


def _stays(table: Table, user_id: int) -> Iterator[tuple[Seat, int, int]]:
    """Each time that they had a seat, with its first and last rows."""
    handed_over = dict.fromkeys(range(len(table.players)), 0)
    for tenure in table.tenures:
        if table.cited[tenure.who].user_id == user_id:
            yield tenure.seat, handed_over[tenure.seat] + 1, tenure.last_row
        handed_over[tenure.seat] = tenure.last_row
    for seat, player in enumerate(table.players):
        if player.user_id == user_id:
            yield seat, handed_over[seat] + 1, table.rows
