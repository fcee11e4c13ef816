"""The parts of a table's story that are not part of its game."""

from host.records import PersonName, Proposal, Why
from rules.facts import Fact, Seat


class Notice(Fact):
    family = "notice"


class Resigned(Notice):
    name: PersonName


class Proposed(Notice):
    seat: Seat
    proposal: Proposal
    other: Seat | None = None


class Declined(Notice):
    seat: Seat


class EndAgreed(Notice):
    pass


class EndedBy(Notice):
    name: PersonName


class Deserted(Notice):
    pass


class Missed(Notice):
    seat: Seat


class Kept(Notice):
    """A caretaker has the seat."""

    name: PersonName


class Returned(Notice):
    name: PersonName


class SeatOffered(Notice):
    name: PersonName


class Substituted(Notice):
    name: PersonName
    former: PersonName


class TablePaused(Notice):
    why: Why


class Resumed(Notice):
    pass


class Moved(Notice):
    pass


class TookBack(Notice):
    seat: Seat
    moves: int
