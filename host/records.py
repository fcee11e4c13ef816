"""What the host keeps. New fields need defaults, so that stored records still load."""

from enum import StrEnum
from typing import Annotated

from msgspec import Raw, Struct, field

from rules.facts import Noun, Seat

PersonName = Annotated[str, Noun("person")]
Cited = Annotated[int, Noun("cited")]  # a place in `Table.cited`


class Named(Struct, frozen=True):
    user_id: int
    name: str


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
    barred: bool = False


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"
    NONE = "none"


class Agent(StrEnum):
    """What made a move."""

    PERSON = "person"
    ORDER = "order"
    COMPUTER = "computer"
    CLOCK = "clock"


class Clock(Struct):
    """One whole turn. Its times are table time: see `Table.shift`."""

    start: float
    step: str  # the key of a simultaneous decision, which is a turn of its own
    deadline: float | None = None
    remind: float | None = None  # None once sent
    stopped: float = 0  # in the log: when the move was made


class Lodged(Struct):
    id: int
    order: Raw
    slot: str  # a later order from the same form replaces it
    row: int  # the last row that it was set after, or played


class Stopped(Struct):
    order: Raw
    family: str
    reason: Raw


class Player(Struct):
    user_id: int | None = None  # None if a computer has always had the seat; below 0 once erased
    name: str = ""
    username: str = ""
    computer: str | None = None  # the level that plays the seat
    away: bool = False  # the computer is only its caretaker
    away_since: float = 0
    offered: bool = False  # to a substitute
    briefed: bool = False
    hand: str = ""  # a digest of the hand last sent by DM
    moves: int = 0
    first_row: int = 0  # a substitute cannot take back what came before them
    last_row: int = 0
    acted_at: float = 0
    clock: Clock | None = None
    rested: dict[str, tuple[Clock, float]] = field(default_factory=dict)  # by step, with when each stopped
    call_at: float | None = None  # a ping that is owed
    tell_at: float | None = None  # the same for news of the table, in real time
    told_at: float = 0
    misses: int = 0
    offered_to: list[Seat] = field(default_factory=list)  # pinged by its offers in this turn
    orders: list[Lodged] = field(default_factory=list)
    orders_set: int = 0
    stopped: list[Stopped] = field(default_factory=list)

    @property
    def resigned(self) -> bool:
        return bool(self.user_id and self.computer and not self.away)


class Why(StrEnum):
    VOTED = "voted"
    IDLE = "idle"
    UNREACHABLE = "unreachable"


class Pause(Struct):
    why: Why
    at: float


class Proposal(StrEnum):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    CARETAKER = "caretaker"
    UNDO = "undo"


class Motion(Struct):
    """Something that takes more than one person."""

    id: int
    proposal: Proposal
    target: int  # the seat to hand over, or the row to take back
    yes: list[Seat]  # the proposer first
    voters: list[Seat] = field(default_factory=list)
    missing: int = 0
    ripens: float | None = None  # when it will take fewer votes


class Tenure(Struct):
    """Who had a seat up to a row of the log, so that the story keeps their name."""

    seat: Seat
    last_row: int
    who: Cited
    resigned: bool  # a computer was playing in their name


class Table(Struct):
    id: int
    guild_id: int  # 0 in a DM
    channel_id: int
    game: str
    language: str
    opener_id: int
    opener_name: str
    options: Raw
    players: list[Player]
    status: Status = Status.LOBBY
    pace: Pace = Pace.DAILY
    suppliers: dict[str, Named] = field(default_factory=dict)  # who uploaded each file option
    invited: list[int] = field(default_factory=list)
    seed: bytes = b""
    rows: int = 0
    undos: int = 0
    last_person: Seat | None = None
    # Table time is the real time less `shift`, so it stands still while the bot is down or the table paused.
    shift: float = 0
    downtime: float = 0  # how much of the bot's downtime `shift` includes
    expires: float = 0  # as a lobby
    pause: Pause | None = None
    idle: int = 0  # deadlines since a person last moved
    idle_at: float = 0
    motions: list[Motion] = field(default_factory=list)
    motions_made: int = 0
    former: dict[int, Seat] = field(default_factory=dict)  # users who have seen a seat's secrets
    leavers: dict[int, str] = field(default_factory=dict)  # who left a seat, in order, with their names
    cited: list[Named] = field(default_factory=list)  # the log names nobody, so that a name can be erased
    tenures: list[Tenure] = field(default_factory=list)  # those that have ended, oldest first
    has_texts: bool = False
    hints: bool = False
    learnt: list[str] | None = None  # at a learner's table, the lessons that they have moved past

    @property
    def people(self) -> dict[Seat, int]:
        """The user behind each seat that a person is playing."""
        return {seat: p.user_id for seat, p in enumerate(self.players) if p.user_id and not p.computer}

    @property
    def owners(self) -> dict[Seat, int]:
        """The same, with those whose seat a caretaker keeps."""
        return {s: p.user_id for s, p in enumerate(self.players) if p.user_id and (p.away or not p.computer)}

    @property
    def learning(self) -> bool:
        return self.learnt is not None

    def cite(self, who: Player | Person) -> Cited:
        named = Named((who.id if isinstance(who, Person) else who.user_id) or 0, who.name)
        self.cited += [named] * (named not in self.cited)
        return self.cited.index(named)

    def end_tenure(self, seat: Seat) -> None:
        player = self.players[seat]
        self.tenures.append(Tenure(seat, self.rows, self.cite(player), player.resigned))

    def note_leaver(self, player: Player) -> None:
        assert player.user_id
        self.leavers.setdefault(player.user_id, player.name)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, user in self.owners.items() if user == user_id), None)


class Row(Struct, array_like=True):
    """A row of the log, without its state."""

    number: int
    seat: Seat | None
    move: bytes | None
    notice: bytes | None
    events: bytes
    agent: Agent | None
    clock: bytes | None
    noticed: bool  # others can tell that it happened
    undone: bool


# The timers of a table: a move by a computer or an order, and everything that goes by the clock.
AUTOMATIC, CLOCK = "automatic", "clock"
# The lanes of a table's outbox, beside one for each person's DMs.
CHANNEL, TIDYING = 0, -1


class Show(Struct, tag="show"):
    """Bring the table message up to date. A fresh one is a new message, and only that can ping."""

    fresh: bool = False
    ping: tuple[int, ...] = ()
    named: tuple[int, ...] = ()  # shown as if pinged
    news: tuple[int, ...] = ()  # pinged whether or not they are awaited
    role: int | None = None
    slow: bool = False  # it waits behind live moves


class Shrink(Struct, tag="shrink"):
    """Reduce an old table message to its rows' lines, or delete it if it has none."""

    message_id: int
    rows: tuple[int, int] | None
    channel_id: int


class SendHand(Struct, tag="hand"):
    alert: bool = False  # it is the turn's notification, in place of a ping
    slow: bool = False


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
    channel_id: int
    picture: str  # a digest, to spare an upload that would change nothing


class Result(Struct, array_like=True):
    """How one game went for one person."""

    table_id: int
    user_id: int
    guild_id: int
    game: str
    name: str
    won: bool
    place: int | None  # among the people; None if it is not rated
    seconds: float | None  # the median time that they took over a turn


class Dm(StrEnum):
    ON = "on"
    OFF = "off"
    REFUSED = "refused"  # by Discord; the user has not been told yet
    CLOSED = "closed"


class User(Struct):
    locale: str | None = None  # the language of their last interaction
    language: str | None = None  # the one that they chose
    dm: Dm = Dm.ON
    dm_channel_id: int | None = None
    alert_by_dm: bool = False
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from and until, in local hours
    holiday: tuple[float, float] | None = None


class Server(Struct):
    language: str | None = None
    channels: list[int] = field(default_factory=list)  # where games may start; empty for anywhere
    threads: bool = False
    lobby_role: int | None = None
    lobby_pinged_at: float = 0
    moderator_role: int | None = None
    barred: list[int] = field(default_factory=list)
    removed_at: float | None = None  # when the bot was taken off it
