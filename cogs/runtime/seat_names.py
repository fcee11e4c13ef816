"""What each seat of a table is called, now or at a row of its log."""

from host.records import Table
from render.names import LETTERS, Name
from render.words import Words
from rules.facts import Seat


def seat_names(table: Table, row: int | None = None, computer: Seat | None = None) -> list[Name]:
    """Name the seats now, or at a row whose move a computer may have made for the seat `computer`.

    A computer is named in the table's language, the same for everyone.
    """
    words = Words(table.language)

    def name(seat: Seat, user_id: int | None, own: Name, stand_in: bool) -> Name:
        if user_id is None:
            return Name(words("computer-name", level=table.players[seat].computer, letter=LETTERS[seat]))
        if user_id < 0:
            return Name(f"{words('erased-name')} {LETTERS[seat]}")
        if stand_in or seat == computer:
            return Name(*(words("stand-in-name", name=text) for text in (own.display, own.username)))
        return own

    found = [
        name(seat, p.user_id, Name(p.name, p.username), p.resigned or (p.away and row is None))
        for seat, p in enumerate(table.players)
    ]
    for tenure in reversed(table.history.tenures):
        if row is not None and row <= tenure.last_row:
            who, seat = table.history.cited[tenure.who], tenure.seat
            found[seat] = name(seat, who.user_id, Name(who.name, LETTERS[seat]), tenure.resigned)
    return found


def export_names(table: Table, row: int | None, computer: Seat | None) -> list[str]:
    return [name.display for name in seat_names(table, row, computer)]
