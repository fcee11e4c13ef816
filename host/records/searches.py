"""Someone's search for a game. Its times are uptimes."""

from enum import StrEnum

from msgspec import Struct, field

from host.records.clocks import Pace


class Settling(StrEnum):
    """What a searcher has agreed to, short of a full table of people."""

    NO = "no"
    SMALLER = "smaller"
    COMPUTERS = "computers"  # or a smaller table


class Search(Struct):
    guild_id: int
    user_id: int
    channel_id: int  # under which its table may open, on a server with no hub
    games: list[str]
    pace: Pace
    since: float
    confirmed: float  # when its owner last said that they want it
    asked: bool = False  # whether they still do
    offered: bool = False  # a smaller table or computers
    settling: Settling = Settling.NO
    holiday_counted: float = 0  # the end of the last holiday that `since` has been moved by
    tried: list[int] = field(default_factory=list)  # lobbies where it has had a seat
    table_id: int | None = None  # where it has one, until that game starts. This has a column of its own.
