"""A season, its members and its tables."""

from enum import StrEnum

from msgspec import Raw, Struct, field

from host.records.clocks import Pace


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"


class Season(Struct):
    id: int
    guild_id: int
    channel_id: int  # of its card, and under which its threads open
    name: str
    game: str
    options: Raw
    language: str
    size: int  # of its tables
    pace: Pace
    opened_at: float
    sign_up_ends: float
    last_day: float
    stage: Stage = Stage.SIGN_UP
    previous: int | None = None  # the season that it follows
    draw: int = 0  # random. After a restore the divisions may be made again, and older tables do not count.
    divisions: list[list[int]] = field(default_factory=list)  # members' numbers, the top division first
    voided: list[int] = field(default_factory=list)  # tables that count for nobody
    replayed: list[int] = field(default_factory=list)  # those of them that another table replaces
    revision: int = 0  # counts the changes that its tables must follow
    ended_at: float = 0

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.RUNNING)


class Member(Struct):
    number: int
    user_id: int | None  # None once erased
    name: str
    username: str
    is_out: bool = False  # removed, or erased before the end
    champion: bool = False


class Finish(Struct):
    """How a member did in a game that they saw through."""

    place: int
    share: float  # of the winner's score


class Fixture(Struct):
    """A table as its season knows it."""

    table_id: int
    division: int
    number: int  # in the division's schedule
    revision: int  # the season's, when the table last followed it
    places: dict[int, Finish] | None  # by member, without those who abandoned it; None unless it counted
    status: str  # the table's


class SeasonGame(Struct):
    """What a table knows of its season."""

    season_id: int
    name: str
    division: int
    members: list[int]  # by seat; before the deal, in opening order
    last_day: float  # the season's
    delay: float = 0  # by a late start, and by the holidays that it has waited out
    shift_at_deal: float = 0
    holiday: tuple[float, float] = (0, 0)  # the table time for which it is now due to wait for one
    warned: bool = False
    ranked: bool = False  # it was stopped on its last day, and counts as it stood
    places: dict[int, int] | None = None  # by seat, once it has counted


class SeasonNews(StrEnum):
    STARTED = "started"
    TOO_FEW = "too-few"
    EXTENDED = "extended"
    CANCELLED = "cancelled"
    REMOVED = "removed"
    VOIDED = "voided"
    FINISHED = "finished"
