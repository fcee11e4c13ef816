"""A table and its players."""

from enum import StrEnum

from msgspec import Raw, Struct, field

from host.records.clocks import Pace, PauseReason, PlayerClock, TableClock
from host.records.people import Cited, Named
from host.records.plans import Obstacle, Plan
from host.records.seasons import SeasonGame
from host.records.votes import Votes
from rules.facts import Seat


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    FINISHED = "finished"
    ENDED = "ended"  # stopped early, or cancelled as a lobby


LIVE = (Status.LOBBY, Status.RUNNING)


class StandingOrder(Struct):
    id: int
    order: Raw
    slot: str  # a later order from the same form replaces it
    row: int  # the last row that it was set after, or played


class StoppedOrder(Struct):
    order: Raw
    family: str
    reason: Raw


class Orders(Struct):
    standing: list[StandingOrder] = field(default_factory=list)
    made: int = 0
    stopped: list[StoppedOrder] = field(default_factory=list)
    plan: Plan | None = None
    plan_stopped: Obstacle | None = None
    plan_played: bool = False  # a plan of theirs has moved, so they have come to the table


class Notifications(Struct):
    """What a player has been told, and is still to be told."""

    turn_due: float | None = None  # the table time of a ping that is owed for a decision
    news_due: float | None = None  # the uptime of one that is owed for news of the table
    news_sent_at: float = 0  # uptime
    acted_at: float = 0  # uptime
    offered_to: list[Seat] = field(default_factory=list)  # pinged by their offers in this turn
    hand: str = ""  # a digest of the hand last sent by DM
    briefed: bool = False  # they have been told how to win


class Player(Struct):
    user_id: int | None = None  # None if a computer has always had the seat; below 0 once erased
    name: str = ""
    username: str = ""
    computer: str | None = None  # the level that plays the seat
    away: bool = False  # the computer is only its caretaker
    offered: bool = False  # to a substitute
    moves: int = 0
    first_row: int = 0  # a substitute cannot take back what came before them
    last_row: int = 0
    clock: PlayerClock = field(default_factory=PlayerClock)
    notifications: Notifications = field(default_factory=Notifications)
    orders: Orders = field(default_factory=Orders)

    @property
    def resigned(self) -> bool:
        return bool(self.user_id and self.computer and not self.away)


class Lobby(Struct):
    opener: Named | None = None  # None if the host opened it
    invited: list[int] = field(default_factory=list)
    suppliers: dict[str, Named] = field(default_factory=dict)  # who uploaded each file option
    expires: float = 0  # table time
    starts_itself: bool = False  # when a person's joining brings it to its size
    size: int | None = None  # None for the most that the game takes
    invited_only: bool = False
    rematch: bool = False  # it keeps seats for those whom it invited, and waits for them
    warned: bool = False  # its players have been told that it is about to expire

    @property
    def opener_id(self) -> int | None:
        return self.opener.user_id if self.opener else None


class Tenure(Struct):
    """Who had a seat up to a row of the log, so that the log keeps their name."""

    seat: Seat
    last_row: int
    who: Cited
    resigned: bool  # a computer was playing in their name


class SeatHistory(Struct):
    """Who has had the seats, and how they left them."""

    cited: list[Named] = field(default_factory=list)  # the log names nobody, so that a name can be erased
    tenures: list[Tenure] = field(default_factory=list)  # those that have ended, oldest first
    former: dict[int, Seat] = field(default_factory=dict)  # users who have seen a seat's secrets
    leavers: dict[int, str] = field(default_factory=dict)  # who left a seat, in order, with their names
    moderators: list[int] = field(default_factory=list)  # players who have used a moderator's powers here
    unseated: list[int] = field(default_factory=list)  # players whose seat one of those took from them


class Learning(Struct):
    learnt: list[str] = field(default_factory=list)  # the lessons that the learner has moved past


class Origin(Struct):
    """How the host came to make a table by itself."""

    parent_id: int  # the channel under which its thread opens
    no_shows: list[Seat] = field(default_factory=list)  # it is yet to be dealt again without these


class OldSeed(Struct):
    seed: bytes
    until_row: int  # the notice that replaced it


class Table(Struct):
    id: int
    guild_id: int  # 0 in a DM
    channel_id: int
    game: str
    language: str
    options: Raw
    players: list[Player]
    status: Status = Status.LOBBY
    hints: bool = False
    seed: bytes = b""
    old_seeds: list[OldSeed] = field(default_factory=list)
    rows: int = 0
    undos: int = 0
    last_person: Seat | None = None
    has_texts: bool = False
    lobby: Lobby = field(default_factory=Lobby)
    clock: TableClock = field(default_factory=TableClock)
    votes: Votes = field(default_factory=Votes)
    history: SeatHistory = field(default_factory=SeatHistory)
    learning: Learning | None = None
    origin: Origin | None = None
    season: SeasonGame | None = None

    @property
    def is_matched(self) -> bool:
        """Whether the queue made it."""
        return bool(self.origin and not self.season)

    @property
    def people(self) -> dict[Seat, int]:
        """The user behind each seat that a person is playing."""
        return {seat: p.user_id for seat, p in enumerate(self.players) if p.user_id and not p.computer}

    @property
    def owners(self) -> dict[Seat, int]:
        """The user behind each seat that a person is playing, or that a caretaker keeps for them."""
        return {s: p.user_id for s, p in enumerate(self.players) if p.user_id and (p.away or not p.computer)}

    @property
    def named_users(self) -> set[int]:
        """Everyone whose id is in this record."""
        lobby, history = self.lobby, self.history
        found = {player.user_id for player in self.players} | {lobby.opener_id, *lobby.invited}
        found |= {who.user_id for who in [*history.cited, *lobby.suppliers.values()]}
        found |= {vote.newcomer.user_id for vote in self.votes.open if vote.newcomer}
        found |= {*history.former, *history.leavers, *history.moderators, *history.unseated}
        return {user_id for user_id in found if user_id and user_id > 0}

    @property
    def expected(self) -> list[int]:
        """Those whom a rematch has invited, and who have yet to sit down."""
        return [user for user in self.lobby.invited if self.lobby.rematch and self.seat_of(user) is None]

    @property
    def pace(self) -> Pace:
        return self.clock.pace

    @property
    def pause(self) -> PauseReason | None:
        return next(iter(self.clock.pauses), None)

    @property
    def seeds(self) -> list[bytes]:
        """Every seed that the game has had, oldest first."""
        return [*(old.seed for old in self.old_seeds), self.seed]

    @property
    def can_be_rated(self) -> bool:
        """Whether its settings are fair: no hints, and no secret file that one player has read."""
        return not self.hints and not self.lobby.suppliers

    def undo_floor(self, seat: Seat) -> int:
        """The last row that a seat cannot take back: from before its player came, or before a restore."""
        return max([self.players[seat].first_row, *(old.until_row for old in self.old_seeds)])

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, user in self.owners.items() if user == user_id), None)

    def cite(self, user_id: int | None, name: str) -> Cited:
        """Give a name the number by which the log will know it."""
        named, cited = Named(user_id or 0, name), self.history.cited
        if named not in cited:
            cited.append(named)
        return cited.index(named)

    def cite_seat(self, seat: Seat) -> Cited:
        return self.cite(self.players[seat].user_id, self.players[seat].name)

    def end_tenure(self, seat: Seat) -> None:
        tenure = Tenure(seat, self.rows, self.cite_seat(seat), self.players[seat].resigned)
        self.history.tenures.append(tenure)

    def note_leaver(self, player: Player) -> None:
        assert player.user_id
        self.history.leavers.setdefault(player.user_id, player.name)
