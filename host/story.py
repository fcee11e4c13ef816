"""Reading a table's log: what happened, and the export."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import DecodeError, Raw, json

from host.notices import Illegible, Notice
from host.records import Row
from host.sitting import Sitting
from host.store.queries import Store
from rules.contract import AnyGame, descendants
from rules.export import Export, TakenBack
from rules.facts import Event, Move, Seat
from rules.saving import codec, union

_NOTICE: json.Decoder[Notice] = json.Decoder(union(descendants(Notice)))


@dataclass(frozen=True)
class Entry:
    number: int
    events: list[Event]
    notice: Notice | None
    undone: bool


def entries(game: AnyGame, rows: Iterable[Row]) -> list[Entry]:
    return [_entry(game, row) for row in rows]


def _entry(game: AnyGame, row: Row) -> Entry:
    try:
        notice = _NOTICE.decode(row.notice) if row.notice else None
        return Entry(row.number, codec(game).events.decode(row.events), notice, row.undone)
    except (DecodeError, UnicodeDecodeError):
        return Entry(row.number, [], Illegible(), row.undone)


async def export(store: Store, sitting: Sitting, names: list[str]) -> Export:
    """It holds the seed and every secret move."""
    table, game = sitting.table, sitting.game
    rows = await store.rows(table.id, 1, table.rows)
    moves, undone = list[tuple[Seat, Move]](), list[TakenBack]()
    for row in rows:
        if row.move and row.seat is not None and row.undone:
            undone.append(TakenBack(row.seat, Raw(row.move), len(moves)))
        elif row.move and row.seat is not None:
            moves.append((row.seat, codec(game).move.decode(row.move)))
    found = Export.of(game, sitting.options, table.seed, names, moves, game.outcome(sitting.state))
    found.undone = undone
    found.rules_version = min(await store.rules_versions(table.id))
    # A text that was drafted and never played stays private.
    played = b"".join(row.move or b"" for row in rows)
    found.texts = {id: text for id, text in (await store.texts(table.id)).items() if b"%d" % id in played}
    return found
