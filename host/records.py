"""What the host keeps. New fields need defaults, so that stored records still load."""

from enum import StrEnum
from typing import Annotated

from msgspec import Raw, Struct, field

from rules.facts import Fact, Noun, Seat

PersonName = Annotated[str, Noun("person")]


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ENDED = "ended"  # stopped early, or cancelled as a lobby


LIVE = (Status.LOBBY, Status.RUNNING)


class Person(Struct, frozen=True):
    """Whoever is asking, as Discord has just described them."""

    id: int
    name: str
    username: str
    moderator: bool = False


class Player(Struct):
    user_id: int | None = None  # None for a seat that a computer has had from the start
    name: str = ""
    username: str = ""
    computer: str | None = None  # the level that plays the seat
    briefed: bool = False
    hand: str = ""  # a digest of the hand last sent by DM
    moves: int = 0
    last_row: int = 0
    acted_at: float = 0
    wants_end: bool = False


class Table(Struct):
    id: int
    guild_id: int
    channel_id: int
    game: str
    language: str
    opener_id: int
    opener_name: str
    options: Raw
    players: list[Player]
    status: Status = Status.LOBBY
    suppliers: dict[str, str] = field(default_factory=dict)  # who uploaded each file option
    invited: list[int] = field(default_factory=list)
    seed: bytes = b""
    rows: int = 0
    undos: int = 0
    last_person: Seat | None = None

    @property
    def people(self) -> dict[Seat, int]:
        """The user behind each seat that a person still plays."""
        return {seat: p.user_id for seat, p in enumerate(self.players) if p.user_id and not p.computer}

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, user in self.people.items() if user == user_id), None)


class Notice(Fact):
    """Part of a table's story that is not part of the game."""

    family = "notice"


class Resigned(Notice):
    name: PersonName


class EndAsked(Notice):
    seat: Seat
    others: tuple[Seat, ...]


class EndAgreed(Notice):
    pass


class EndedBy(Notice):
    name: PersonName


class Deserted(Notice):
    pass


AnyNotice = Resigned | EndAsked | EndAgreed | EndedBy | Deserted


class Row(Struct):
    """A row of the log, without its state."""

    number: int
    seat: Seat | None
    move: bytes | None
    notice: bytes | None
    events: bytes


class Timer(Struct):
    seat: Seat
    key: str
    kind: str
    undos: int
    due: float


COMPUTER, NUDGE = "computer", "nudge"


class Show(Struct, tag="show"):
    """Bring the table message up to date. A fresh one is a new message, and only that can ping."""

    fresh: bool = False
    ping: tuple[int, ...] = ()


class Shrink(Struct, tag="shrink"):
    """Reduce an old table message to its rows' lines, or delete it if it has none."""

    message_id: int
    rows: tuple[int, int] | None


class SendHand(Struct, tag="hand"):
    pass


Job = Show | Shrink | SendHand


class Letter(Struct):
    id: int
    job: Job
    nonce: str
    tried: bool  # it may have arrived
    failures: int
    due: float


class Post(Struct):
    """The table's live message, and the log rows that it tells. Row 0 is the lobby."""

    message_id: int
    at: float
    first_row: int
    last_row: int
    picture: str  # a digest, to spare an upload that would change nothing


class Dm(StrEnum):
    ON = "on"
    OFF = "off"
    REFUSED = "refused"  # by Discord; the user has not been told yet
    CLOSED = "closed"


class User(Struct):
    language: str | None = None
    dm: Dm = Dm.ON
    dm_channel_id: int | None = None
