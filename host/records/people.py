"""People and servers, with their settings."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct, field

from host.records.clocks import Pace
from rules.facts import Noun

PersonName = Annotated[str, Noun("person")]
Cited = Annotated[int, Noun("cited")]  # a place in `SeatHistory.cited`


class Named(Struct, frozen=True):
    user_id: int  # below 0 once erased
    name: str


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
    every_turn: bool = False  # they want a ping for each turn, however close together
    pinged_at: float | None = None  # the uptime of a ping that they have not yet come back for
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None  # from and until, in local hours
    holiday: tuple[float, float] | None = None
    find_games: list[str] = field(default_factory=list)  # the choices of their last search
    find_pace: Pace = Pace.DAILY
    avoid: list[int] = field(default_factory=list)  # people with whom the queue never seats them
    abandoned: int = 0  # games left, less those finished since


class HubPost(Struct):
    """A hub's live message."""

    channel_id: int
    message_id: int
    at: float


class Server(Struct):
    language: str | None = None
    channels: list[int] = field(default_factory=list)  # where games may start; empty for anywhere
    threads: bool = False
    lobby_role: int | None = None
    lobby_pinged_at: float = 0
    moderator_role: int | None = None
    barred: list[int] = field(default_factory=list)
    hub_id: int | None = None  # the channel under which games open
    hub_post: HubPost | None = None
    hub_refused: bool = False  # its moderators have been told that Discord refuses the hub's message
    daily_hour: int = 0  # at which the daily challenge turns
    daily_zone: str = "UTC"
    warned_at: float = 0  # when its moderators were last told of a table that cannot be shown
    thread_refused_at: float = 0
    removed_at: float | None = None  # when the bot was taken off it
