"""The clocks of a table and of its players.

Uptime is the real time less the bot's downtime. Table time is uptime less the table's pauses.
"""

from enum import StrEnum

from msgspec import Struct, field


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"
    NONE = "none"


class PauseReason(StrEnum):
    VOTED = "voted"
    IDLE = "idle"
    UNREACHABLE = "unreachable"
    REMOVED = "removed"  # the bot is not on the table's server
    RESTORED = "restored"  # from a backup, and its channel is yet to be searched for an ending

    @property
    def is_hold(self) -> bool:
        """Whether it is a pause that the host makes and ends by itself, on top of any other."""
        return self in (PauseReason.REMOVED, PauseReason.RESTORED)


class TurnClock(Struct):
    """The clock of one whole turn, in table time."""

    start: float
    step: str  # the key of a simultaneous decision, which is a turn of its own
    deadline: float | None = None
    remind: float | None = None  # None once sent
    stopped: float = 0  # in the log: when the move was made

    @property
    def is_urgent(self) -> bool:
        """Whether its reminder has come."""
        return self.deadline is not None and self.remind is None


class PlayerClock(Struct):
    turn: TurnClock | None = None
    # Turns that were interrupted, by step, with when each stopped.
    interrupted: dict[str, tuple[TurnClock, float]] = field(default_factory=dict)
    misses: int = 0
    away_since: float = 0  # uptime


class TableClock(Struct):
    pace: Pace = Pace.DAILY
    pauses: list[PauseReason] = field(default_factory=list)  # holds first
    paused_at: float = 0  # uptime
    time_paused: float = 0  # in all the pauses that are over
    idle: int = 0  # deadlines since a person last moved
    idle_at: float = 0  # table time
    pauses_changed_at: float = 0  # uptime
    moved_at: float = 0  # the table time of the last move that anyone could notice
    nudged_at: float = 0  # table time
    nudges: int = 0  # in a row, up to that one
