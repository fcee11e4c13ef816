"""A control's id. It says what was pressed, never who may press it, and needs no memory to be understood."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from rules.facts import MOST_DIGITS, Illegal, Refusal, Slot, slots
from rules.forms import Values

VERSION = "t1"
_ID = re.compile(rf"{VERSION}:(\d{{1,15}}):(\d{{1,9}}):([a-z]+):([\w-]*):([^:]*):([^:]*)", re.ASCII)
# The controls of a form are written with one letter, which leaves room for its values.
_LETTERS = {"panel": "p", "tap": "t", "pick": "k", "send": "s", "sure": "y", "edit": "e", "type": "w"}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
SNOWFLAKE_DIGITS = 19


class BadControl(Refusal):
    public = True


@dataclass(frozen=True)
class Control:
    table: int
    action: str  # declared by a feature. Posted messages hold it for ever, so it is never renamed.
    undos: int = 0
    form: str = ""  # its `Form.mark`
    values: str = ""
    arg: str = ""

    @property
    def id(self) -> str:
        action = _LETTERS.get(self.action, self.action)
        return f"{VERSION}:{self.table}:{self.undos}:{action}:{self.form}:{self.values}:{self.arg}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _ID.fullmatch(custom_id)
        if not found:
            return None
        return cls(
            int(found[1]), _ACTIONS.get(found[3], found[3]), int(found[2]), found[4], found[5], found[6]
        )

    def then(self, action: str, arg: object = "") -> "Control":
        return replace(self, action=action, arg=str(arg))


def number(text: str, default: int | None = None) -> int:
    """Read a number from a control. An empty text gives the default, if there is one."""
    if not text and default is not None:
        return default
    if not (text.isascii() and text.isdigit() and len(text) <= SNOWFLAKE_DIGITS and int(text) < 2**63):
        raise Illegal(BadControl())
    return int(text)


def one_of(text: str, *allowed: str) -> str:
    """Read a word from a control."""
    if text not in allowed:
        raise Illegal(BadControl())
    return text


@contextmanager
def unpacking() -> Iterator[None]:
    """Refuse a control whose values cannot be unpacked."""
    try:
        yield
    except ValueError:
        raise Illegal(BadControl()) from None


def pack(kind: type[Struct], values: Values) -> str:
    return ",".join(pack_value(values.get(name)) for name in slots(kind)).rstrip(",")


def pack_value(value: Any) -> str:
    if isinstance(value, tuple):
        return "+" + "+".join(map(pack_value, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def unpack(kind: type[Struct], packed: str) -> dict[str, Any]:
    """Read packed values. Raises ValueError on what `pack` cannot have written."""
    pairs = zip(slots(kind).values(), packed.split(","), strict=False)
    values = {slot.name: unpack_value(slot, text) for slot, text in pairs if text}
    if pack(kind, values) != packed:
        raise ValueError(f"not packed values: {packed!r}")
    return values


def unpack_value(slot: Slot, text: str) -> Any:
    if slot.many:
        return tuple(unpack_value(replace(slot, many=False), item) for item in text.split("+") if item)
    if slot.base is int and len(text.lstrip("-")) > MOST_DIGITS:
        raise ValueError(f"{slot.name} has over {MOST_DIGITS} digits")
    if slot.base is str and slot.noun and slot.noun.values and text not in slot.noun.values:
        raise ValueError(f"no such {slot.noun.name}: {text!r}")  # a refusal would have no words for it
    return text == "1" if slot.base is bool else slot.base(text)
