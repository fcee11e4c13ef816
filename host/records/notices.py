"""What the host says that is not part of a game: in a table's log, or to a person or a server."""

from msgspec import json

from host.records.clocks import PauseReason
from host.records.people import Cited
from host.records.votes import Proposal
from rules.contract import descendants
from rules.facts import Fact, Seat
from rules.saving import union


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


class Abandoned(Notice, tag="abandoned"):
    """Nobody came back, so the game has ended."""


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
    why: PauseReason


class Resumed(Notice, tag="resumed"):
    pass


class Moved(Notice, tag="moved"):
    pass


class TookBack(Notice, tag="took-back"):
    seat: Seat
    moves: int


class Illegible(Notice, tag="illegible"):
    """Stands in for a damaged row."""


class NewcomerAsked(Notice, tag="newcomer-asked"):
    name: Cited
    seat: Seat


class NewcomerDeclined(Notice, tag="newcomer-declined"):
    """For the newcomer, who may not be watching the table."""

    channel: str


class RemovedFromServer(Notice, tag="removed-from-server"):
    channel: str
    days: int


class LobbyRefused(Notice, tag="lobby-refused"):
    """For the players of a lobby that Discord would not show."""

    channel: str


class NoShow(Notice, tag="no-show"):
    """Someone has missed their first deadline at a table that the queue made."""

    name: Cited


class LastDayNear(Notice, tag="last-day-near"):
    pass


class RankedAsItStands(Notice, tag="ranked-as-it-stands"):
    pass


class Voided(Notice, tag="voided"):
    pass


class SeasonCancelled(Notice, tag="season-cancelled"):
    pass


class RemovedFromSeason(Notice, tag="removed-from-season"):
    name: Cited


class Restored(Notice, tag="restored"):
    """The table is back at a backup's position, with a new seed."""

    hash: str


class EndedBeforeRestore(Notice, tag="ended-before-restore"):
    pass


DECODER: json.Decoder[Notice] = json.Decoder(union(descendants(Notice)))
