"""What each seat of a table is called, now or at a row of its log, and anyone else whom the table names."""

from host.records import Table
from render.names import LETTERS, Name, normalise
from render.naming import likeness, table_names
from render.words import Words
from rules.facts import Seat


def seat_names(table: Table, row: int | None = None, computer: Seat | None = None) -> list[Name]:
    """Name the seats now, or at a row whose move a computer may have made for the seat `computer`.

    What is added to a name is in the table's language, the same for everyone.
    """
    present = _holders(table)
    holders, user_ids = list(present), [player.user_id for player in table.players]
    stand_ins = [player.resigned or (player.away and row is None) for player in table.players]
    for tenure in reversed(table.history.tenures):
        if row is not None and row <= tenure.last_row:
            who, seat = table.history.cited[tenure.who], tenure.seat
            user_ids[seat], stand_ins[seat] = who.user_id, tenure.resigned
            if who.user_id == table.players[seat].user_id:
                holders[seat] = present[seat]
            elif who.user_id < 0:
                holders[seat] = _erased(table, seat)
            else:
                holders[seat] = Name(person_name(table, who.user_id, who.name))
    robot = Words(table.language)("stand-in-role")
    roles = [
        robot if (user_id or 0) > 0 and (stand_ins[seat] or seat == computer) else ""
        for seat, user_id in enumerate(user_ids)
    ]
    # Whoever still has their seat has one name all through the log, whoever sat beside them then.
    now, then = table_names(present, roles), table_names(holders, roles)
    return [(now if holder == present[seat] else then)[seat] for seat, holder in enumerate(holders)]


def person_name(table: Table, user_id: int, name: str) -> str:
    """Name a person as their seat does, or else apart from those who have one. Empty if they are erased."""
    if user_id < 0:
        return ""
    holders = _holders(table)
    seated = table_names(holders)
    for seat, player in enumerate(table.players):
        if player.user_id == user_id:
            return seated[seat].display
    taken = {likeness(normalise(each.display)) for each in (*holders, *seated)}
    if not normalise(name) or likeness(normalise(name)) not in taken:
        return name
    sat = any(table.history.cited[tenure.who].user_id == user_id for tenure in table.history.tenures)
    return Words(table.language)("former-name" if sat else "unseated-name", name=normalise(name))


def export_names(table: Table, row: int | None, computer: Seat | None) -> list[str]:
    return [name.display for name in seat_names(table, row, computer)]


def _holders(table: Table) -> list[Name]:
    words, found = Words(table.language), []
    for seat, player in enumerate(table.players):
        if player.user_id is None:
            found.append(Name(words("computer-name", level=player.computer, letter=LETTERS[seat])))
        else:
            found.append(_erased(table, seat) if player.user_id < 0 else Name(player.name, player.username))
    return found


def _erased(table: Table, seat: Seat) -> Name:
    return Name(f"{Words(table.language)('erased-name')} {LETTERS[seat]}")
