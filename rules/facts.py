"""What the rules say and are told, as data: moves, events, refusals, questions and endings."""

import re
from dataclasses import dataclass
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct, structs


def kebab(name: str) -> str:
    """The tag of a class that gives none. A released class gives its own, so that it can be renamed."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name.rpartition(".")[2]).lower()


@dataclass(frozen=True)
class Noun:
    """Marks a field as naming a thing, so that it is shown and typed in words. A StrEnum needs no mark."""

    name: str
    values: tuple[Any, ...] = ()


# For a number read from outside. A refusal may quote it, and Babel cannot format more than 28 digits.
MOST_DIGITS = 18

Seat = Annotated[int, Noun("seat")]
Signed = Annotated[int, Noun("signed")]
# People's free text stays outside the game, so that it can be erased. 0 is no text.
TextId = Annotated[int, Noun("text")]
FieldName = Annotated[str, Noun("field")]
Verb = Annotated[str, Noun("move")]


class Move(Struct, frozen=True, tag_field="verb", tag=kebab, omit_defaults=True, forbid_unknown_fields=True):
    """A flat struct. A field that a player may leave out, or that may not apply, is `X | None = None`."""

    secret: ClassVar[bool] = False
    family: ClassVar[str] = "move"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What a lobby chooses. Every field has a default."""


class Fact(Struct, tag_field="fact", tag=kebab, omit_defaults=True):
    """Something to tell players. Its words are the message `<family>-<tag>`."""

    family: ClassVar[str]


class Event(Fact, kw_only=True):
    family = "event"
    reveals: ClassVar[bool] = False
    audience: tuple[int, ...] | None = None  # None is everyone

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def warns(self, seat: int) -> bool:
        """Whether a seat should be asked first before making a move that leads to this."""
        return False


class Refusal(Fact):
    family = "refusal"
    public: ClassVar[bool] = False  # safe to say in the channel, whatever the seat holds


class Ask(Fact):
    family = "ask"
    together: ClassVar[bool] = False  # asked of several seats at once, who answer in any order


class Ending(Fact):
    family = "ending"


class Unfinished(Ending, tag="unfinished"):
    """The game was ranked as it stood."""


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Illegal(Refused):
    """The move was understood, and the rules forbid it."""


class Ambiguous(Refused):
    """The input fits more than one move."""


class Unreadable(Refused):
    """The input is not a move."""


def tag(kind: type[Struct] | Struct) -> str:
    return str(kind.__struct_config__.tag or "options")


@dataclass(frozen=True)
class Slot:
    """One field of a struct, as its annotation declares it."""

    name: str
    base: type
    noun: Noun | None
    many: bool
    required: bool


_SLOTS: dict[type, dict[str, Slot]] = {}


def slots(kind: type[Struct]) -> dict[str, Slot]:
    if kind not in _SLOTS:
        hints = get_type_hints(kind, include_extras=True)
        _SLOTS[kind] = {f.name: _slot(f.name, hints[f.name], f.required) for f in structs.fields(kind)}
    return _SLOTS[kind]


def _slot(name: str, hint: Any, required: bool) -> Slot:
    noun, many = None, False
    while origin := get_origin(hint):
        if origin is Annotated:
            noun = next((mark for mark in hint.__metadata__ if isinstance(mark, Noun)), noun)
        elif origin not in (Union, UnionType):
            many = True
        hint = next(arg for arg in get_args(hint) if arg is not NoneType)
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        noun = Noun(kebab(hint.__name__), tuple(hint))
    return Slot(name, hint, noun, many, required)
