"""The rows of a table's log, and the results that it ends with."""

from enum import StrEnum

from msgspec import Struct

from rules.facts import Seat


class Agent(StrEnum):
    """What made a move."""

    PERSON = "person"
    ORDER = "order"
    COMPUTER = "computer"
    CLOCK = "clock"


class Row(Struct, array_like=True):
    """A row of the log, without its state."""

    number: int
    at: float
    seat: Seat | None
    move: bytes | None
    notice: bytes | None
    events: bytes
    agent: Agent | None
    clock: bytes | None
    noticed: bool  # others can tell that it happened
    undone: bool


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
    moderated: bool = False  # they used a moderator's powers there, so their rating cannot rise
