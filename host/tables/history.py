"""Reading the past of a loaded table: what happened, earlier positions, and the export."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Raw

from host import refusals
from host.records import Agent, Row, notices
from host.store.store import Store
from host.store.tables import Damaged as Damaged
from host.store.tables import decoding
from host.tables.changes.change import LoadedTable
from rules.contract import AnyGame
from rules.export import Export, Played, Reseed, TakenBack, digest
from rules.facts import Event, Illegal, Seat
from rules.saving import codec


@dataclass(frozen=True)
class Entry:
    """A row of the log, decoded."""

    number: int
    events: list[Event]
    notice: notices.Notice | None
    undone: bool
    computer: Seat | None = None  # the seat for which a computer made the move


def _entry(game: AnyGame, row: Row) -> Entry:
    try:
        with decoding():
            notice = notices.DECODER.decode(row.notice) if row.notice else None
            events = codec(game).events.decode(row.events)
    except Damaged:
        return Entry(row.number, [], notices.Illegible(), row.undone)
    return Entry(row.number, events, notice, row.undone, _computer(row))


def _computer(row: Row) -> Seat | None:
    return row.seat if row.agent is Agent.COMPUTER else None


def _entries(game: AnyGame, rows: Iterable[Row]) -> list[Entry]:
    return [_entry(game, row) for row in rows]


@contextmanager
def _refusing_damage(loaded: LoadedTable) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise Illegal(refusals.LogDamaged(str(loaded.table.id))) from None


class History:
    def __init__(self, store: Store) -> None:
        self._log = store.log

    async def entries(self, loaded: LoadedTable, first: int = 1, last: int | None = None) -> list[Entry]:
        last = loaded.table.rows if last is None else last
        try:
            return _entries(loaded.game, await self._log.rows(loaded.table.id, first, last))
        except Damaged:
            return [Entry(first, [], notices.Illegible(), False)]

    async def last_public(self, loaded: LoadedTable, most: int, last: int | None = None) -> list[Entry]:
        last = loaded.table.rows if last is None else last
        return _entries(loaded.game, await self._log.last_public_rows(loaded.table.id, last, most))

    async def texts(self, loaded: LoadedTable) -> dict[int, str]:
        return await self._log.texts(loaded.table.id) if loaded.table.has_texts else {}

    async def at(self, loaded: LoadedTable, row: int) -> LoadedTable:
        """Load the position after a row of the log. Raises Damaged."""
        saved, chance = await self._log.snapshot(loaded.table.id, row)
        with decoding():
            return replace(loaded, state=codec(loaded.game).state.decode(saved), chance=chance)

    async def positions(self, loaded: LoadedTable) -> list[int]:
        """List the rows that a replay steps through. Secret moves are left out, so none is counted."""
        loaded.check_started()
        with _refusing_damage(loaded):
            return await self._log.positions(loaded.table.id)

    async def states(self, loaded: LoadedTable) -> Iterator[Any]:
        """Read every position of a game that is over. The iterator decodes them, and may raise Damaged."""
        loaded.check_over()
        saved = await self._log.snapshots(loaded.table.id, [*await self.positions(loaded), loaded.table.rows])

        def decoded() -> Iterator[Any]:
            with decoding():
                yield from map(codec(loaded.game).state.decode, saved)

        return decoded()

    async def export(
        self, loaded: LoadedTable, names_at: Callable[[int | None, Seat | None], Sequence[str]]
    ) -> Export:
        """Write out a game with its seeds and every secret move. A person can have it only once it is over.

        `names_at` gives the seats' names after a row (None for now), given the seat that a computer played.
        """
        if loaded.actor:
            loaded.check_over()
        table, game, names = loaded.table, loaded.game, names_at(None, None)
        export = Export.of(game, loaded.options, table.seeds[0], names, [], game.outcome(loaded.state))
        reseeded = {old.until_row: seed for old, seed in zip(table.old_seeds, table.seeds[1:], strict=True)}
        with _refusing_damage(loaded):
            rows = await self._log.rows(table.id, 1, table.rows)
        for row in rows:
            if row.number in reseeded:
                export.reseeds.append(Reseed.of(len(export.moves), reseeded[row.number]))
            if row.move and row.seat is not None:
                mover = names_at(row.number, _computer(row))[row.seat]
                by = None if mover == names[row.seat] else mover
                if row.undone:
                    export.undone.append(TakenBack(row.seat, Raw(row.move), by, after=len(export.moves)))
                else:
                    export.moves.append(Played(row.seat, Raw(row.move), by, digest(row.events)))
        export.set_up = digest(rows[0].events)
        export.rules_version = min(await self._log.rules_versions(table.id))
        # A text that was drafted and never played stays private.
        played = b"".join(row.move or b"" for row in rows)
        export.texts = {id: text for id, text in (await self.texts(loaded)).items() if b"%d" % id in played}
        return export
