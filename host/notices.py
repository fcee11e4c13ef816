"""The parts of a table's story that are not part of its game."""

from host.records import Cited, Proposal, Why
from rules.facts import Fact, Seat


class Notice(Fact):
    family = "notice"


class Resigned(Notice, tag="resigned"):
    name: Cited


class Proposed(Notice, tag="proposed"):
    seat: Seat
    proposal: Proposal
    other: Seat | None = None


class Declined(Notice, tag="declined"):
    seat: Seat


class EndAgreed(Notice, tag="end-agreed"):
    pass


class EndedBy(Notice, tag="ended-by"):
    name: Cited


class Deserted(Notice, tag="deserted"):
    pass


class Missed(Notice, tag="missed"):
    seat: Seat


class Kept(Notice, tag="kept"):
    """A caretaker has the seat."""

    name: Cited


class Returned(Notice, tag="returned"):
    name: Cited


class SeatOffered(Notice, tag="seat-offered"):
    name: Cited


class Substituted(Notice, tag="substituted"):
    name: Cited
    former: Cited


class TablePaused(Notice, tag="table-paused"):
    why: Why


class Resumed(Notice, tag="resumed"):
    pass


class Moved(Notice, tag="moved"):
    pass


class TookBack(Notice, tag="took-back"):
    seat: Seat
    moves: int


class Illegible(Notice, tag="illegible"):
    """Stands in for a damaged row."""
