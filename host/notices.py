"""The parts of a table's story that are not part of its game."""

from host.records import Cited, Proposal, Why
from rules.facts import Fact, Seat


class Notice(Fact):
    family = "notice"


class Resigned(Notice):
    name: Cited


class Proposed(Notice):
    seat: Seat
    proposal: Proposal
    other: Seat | None = None


class Declined(Notice):
    seat: Seat


class EndAgreed(Notice):
    pass


class EndedBy(Notice):
    name: Cited


class Deserted(Notice):
    pass


class Missed(Notice):
    seat: Seat


class Kept(Notice):
    """A caretaker has the seat."""

    name: Cited


class Returned(Notice):
    name: Cited


class SeatOffered(Notice):
    name: Cited


class Substituted(Notice):
    name: Cited
    former: Cited


class TablePaused(Notice):
    why: Why


class Resumed(Notice):
    pass


class Moved(Notice):
    pass


class TookBack(Notice):
    seat: Seat
    moves: int


class Illegible(Notice):
    """Stands in for a damaged row."""
