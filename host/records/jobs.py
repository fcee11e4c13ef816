"""Timers and outgoing messages, which belong to a table, a server or a person."""

from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Raw, Struct, json

from host.records.notices import Notice
from host.records.seasons import SeasonNews


class OwnerKind(StrEnum):
    TABLE = "table"
    SERVER = "server"
    PERSON = "person"


class Owner(NamedTuple):
    kind: OwnerKind
    id: int

    @classmethod
    def table(cls, table_id: int) -> Self:
        return cls(OwnerKind.TABLE, table_id)

    @classmethod
    def server(cls, guild_id: int) -> Self:
        return cls(OwnerKind.SERVER, guild_id)

    @classmethod
    def person(cls, user_id: int) -> Self:
        return cls(OwnerKind.PERSON, user_id)

    def __str__(self) -> str:
        """Name it for the log, where a person has no id."""
        return "A person" if self.kind is OwnerKind.PERSON else f"{self.kind.capitalize()} {self.id}"


# The timers of a table: a move by a computer or an order, and everything that goes by the clock.
AUTOMATIC, CLOCK = "automatic", "clock"
DAILY = "daily"  # a server's, for the end of its day, which downtime does not move
# An owner's queues. A table has one more for each person's DMs, under their id.
MAIN, TIDYING = 0, -1
SEASONS = 4  # a server's queue for the messages of its seasons


class Queue(NamedTuple):
    """Messages that go out in order."""

    owner: Owner
    id: int = MAIN


class Show(Struct, tag="show"):
    """Bring the table message up to date. A fresh one is a new message, and only that can ping."""

    fresh: bool = False
    ping: tuple[int, ...] = ()
    named: tuple[int, ...] = ()  # shown as if pinged
    news: tuple[int, ...] = ()  # pinged whether or not they are awaited
    role: int | None = None
    slow: bool = False  # no move caused it, so it goes at the outbox's steady rate


class Shrink(Struct, tag="shrink"):
    """Reduce an old table message to its rows' lines, or delete it if it has none."""

    message_id: int
    rows: tuple[int, int] | None
    channel_id: int


class FindEnding(Struct, tag="find-ending"):
    """Search a restored table's channel for an ending that the backup does not hold."""


class AddToThread(Struct, tag="add-to-thread"):
    """Make a player a member of their table's thread, if it is in one. It waits in that player's queue."""


class WarnModerators(Struct, tag="warn-moderators"):
    """Tell whoever can mend it that Discord refuses a table's messages."""

    table_id: int
    channel_id: int
    code: int  # Discord's
    no_thread: bool = False  # it refused to make the table's thread, under that channel


class ShowHub(Struct, tag="show-hub"):
    """Bring a server's hub message up to date."""

    fresh: bool = False  # as a new message
    slow: bool = False


class AnnounceResult(Struct, tag="announce-result"):
    """Tell a game's result to its owner: a server, in its hub, or a person who follows the table."""

    table_id: int


class AnnounceSeat(Struct, tag="announce-seat"):
    """Offer an open seat to its owner: a server, in its hub, or a person who is searching for that game."""

    table_id: int
    seat: int


class AnnounceDay(Struct, tag="announce-day"):
    """Post the results of a daily challenge in its server's hub."""

    day_id: int


class SearchNews(StrEnum):
    STILL_WANTED = "still-wanted"
    SETTLE = "settle"
    EXPIRED = "expired"


class TellSearcher(Struct, tag="tell-searcher"):
    """Ask or tell a person something about their search: by DM, or else in a channel."""

    news: SearchNews
    guild_id: int
    channel_id: int


class ShowSeason(Struct, tag="show-season"):
    """Bring a season's card up to date."""

    season_id: int


class TellSeason(Struct, tag="tell-season"):
    """Announce something in a season's channel."""

    season_id: int
    news: SeasonNews
    about: int = 0  # a member's number, or a table


class OpenThread(Struct, tag="open-thread"):
    """Make the thread of a table that the host has opened by itself."""


class ArchiveThread(Struct, tag="archive-thread"):
    """Archive the thread of a table that is over."""


class SendHand(Struct, tag="hand"):
    alert: bool = False  # it is the turn's notification, in place of a ping
    slow: bool = False


class SendNotice(Struct, tag="notice"):
    """Send a notice to its owner: to a person by DM, or to a server in one of its channels."""

    notice: Raw
    language: str
    channel_id: int | None = None

    @classmethod
    def of(cls, notice: Notice, language: str, channel_id: int | None = None) -> Self:
        return cls(Raw(json.encode(notice)), language, channel_id)


Job = (
    Show
    | Shrink
    | FindEnding
    | SendHand
    | SendNotice
    | WarnModerators
    | AddToThread
    | ShowSeason
    | TellSeason
    | OpenThread
    | ArchiveThread
    | ShowHub
    | AnnounceResult
    | AnnounceSeat
    | AnnounceDay
    | TellSearcher
)


class OutboxItem(Struct):
    id: int
    job: Job
    nonce: str
    tried: bool  # it may have arrived
    failures: int
    due: float

    def pinged(self, queue: Queue) -> tuple[int, ...]:
        """List whom it calls to a table, or names as if it did."""
        if isinstance(job := self.job, Show):
            return *job.ping, *job.named, *job.news
        return (queue.id,) if isinstance(job, SendHand) and job.alert else ()


class Post(Struct):
    """The table's live message, and the log rows that it tells. Row 0 is the lobby."""

    message_id: int
    at: float
    first_row: int
    last_row: int
    channel_id: int
    picture: str  # a digest, to spare an upload that would change nothing
    # Sets of seats, a bit for each, so that an edit can keep the mentions. In a lobby, 1 if it pinged.
    mentioned: int = 0
    pinged: int = 0
