"""What a word or a phrase can mean in a line of chat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, StrEnum, auto
from typing import Any, NamedTuple

from rules.facts import Move, Slot

Value = tuple[str, Any]  # a noun's name, and one of its values


class Mark(StrEnum):
    """A meaning that belongs to no game. Most are lists in the message `chat-marks`."""

    FILLER = auto()
    IDLE = auto()  # a filler beside a verb, but not beside a bare figure: "round 2"
    LIGHT = auto()  # a verb that says little: "do", "take"
    SELF = auto()
    COURTESY = auto()
    LINK = auto()  # an article or a preposition
    ABOUT = auto()  # a link that no move starts with: "on a roll"
    YOURS = auto()  # a link to someone else
    ONE = auto()  # an article that may also count
    NOT = auto()
    NO = auto()  # on its own, where NOT bears on other words
    CONDITION = auto()
    IRONY = auto()  # the writer may mean the opposite
    HEDGE = auto()
    QUESTION = auto()
    LATER = auto()
    CORRECTION = auto()
    INSTEAD = auto()
    COMMENT = auto()  # opens a judgement, perhaps of what came just before: "3 c'est trop"
    REASON = auto()
    IS = auto()
    THAT = auto()  # what follows it is reported: "il croit que je passe"
    BREAK = auto()
    BUT = auto()  # a break, after which a remark may take the move back
    AND = auto()
    THEN = auto()
    TO = auto()
    FOR = auto()
    BY = auto()
    OF = auto()  # means BY only after a verb that outbids
    MORE = auto()
    TOTAL = auto()
    UP = auto()
    DOWN = auto()
    MOST = auto()
    LEAST = auto()
    EXCEPT = auto()
    LIMIT = auto()
    MONEY = auto()
    THING = auto()  # what a figure counts
    TWICE = auto()
    EACH = auto()
    BOTH = auto()
    LAST = auto()
    SAME = auto()  # the value that a presenter's `shortcuts` call "same"
    SOON = auto()  # before a figure, makes it a delay
    PLACE = auto()  # of a figure: "second"
    SIGN = auto()
    ASKS = auto()  # a question mark


class Strength(IntEnum):
    """How surely a word points to a move."""

    NONE = 0
    ALONE = 1  # only as the whole line: "yes"
    LOOSE = 2  # only beside one of the move's values: "take"
    SURE = 3


class Fit(IntEnum):
    """How fully words name a value."""

    PART = 1
    WORD = 2  # its id, or another word for it
    NAME = 3


class Verb(NamedTuple):
    strength: Strength
    values: Mapping[str, Any] = {}  # that it gives by itself, as "withhold" gives 0
    needs: str = ""  # a field that it goes with, as "advisor" goes with a second step


@dataclass
class Figure:
    amount: Decimal | None  # None for "all", "the least" and "the last"
    marks: set[Mark] = field(default_factory=set)  # of the words that go with it
    sign: int = 0  # as written
    direction: int | None = 0  # as words give it; None where they leave it in doubt
    fields: frozenset[str] = frozenset()  # those named beside it


@dataclass(eq=False)
class Term:
    """A word or a phrase, with all that it may mean. With no meaning, it is unknown."""

    text: str = ""
    start: int = 0  # in the line
    marks: frozenset[Mark] = frozenset()
    verbs: Mapping[type[Move], Verb] = field(default_factory=dict)
    values: Mapping[Value, Fit] = field(default_factory=dict)
    fields: frozenset[str] = frozenset()  # those that it names
    units: frozenset[str] = frozenset()  # the fields that it names after a figure: "per round"
    command: str = ""
    figure: Figure | None = None
    guessed: bool = False  # read through a slip that could also be another word
    is_object: bool = False  # it follows an article or a preposition, so even a verb is a noun here
    minor: bool = False  # part of the name of something that no open move takes

    def has(self, *marks: Mark) -> bool:
        return not self.marks.isdisjoint(marks)

    @property
    def strength(self) -> Strength:
        return max((verb.strength for verb in self.verbs.values()), default=Strength.NONE)

    @property
    def matters(self) -> bool:
        """Whether a move must account for it."""
        counts = self.figure is not None and Mark.ONE not in self.figure.marks
        return counts or self.strength is Strength.SURE or (bool(self.values) and not self.minor)

    @property
    def unknown(self) -> bool:
        known = self.marks or self.fields or self.units or self.figure or self.strength >= Strength.LOOSE
        return not (known or self.matters)


def noun_of(slot: Slot) -> str:
    """The name under which a field's values are listed. A switch is a noun of its own."""
    return f"{slot.name}?" if slot.base is bool else slot.noun.name if slot.noun else ""
