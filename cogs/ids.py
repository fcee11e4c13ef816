"""A control's id. It says what was pressed, never who may press it, and needs no memory to be understood."""

import base64
import hashlib
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from msgspec import Struct

from rules.facts import MOST_DIGITS, Slot, slots
from rules.forms import Form, Values

VERSION = "t1"
_ID = re.compile(rf"{VERSION}:(\d{{1,15}}):(\d{{1,9}}):([a-z]+):([\w-]*):([^:]*):([^:]*)", re.ASCII)


class Action(StrEnum):
    """The values are in posted messages for ever: add new ones, and change none."""

    PANEL = "p"
    TAP = "t"  # a whole, public move: on the table message it needs no private answer
    PICK = "k"
    SEND = "s"  # a sheet's values as they stand
    SURE = "y"
    EDIT = "e"
    TYPE = "w"  # opens a dialogue, whose answer is a PICK
    BOARD = "board"
    LOG = "log"
    RULES = "rules"
    PAGE = "page"
    STATUS = "status"
    EXPORT = "export"
    WHY = "why"
    DM = "dm"
    RESIGN = "resign"
    END = "end"
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    COMPUTER = "robot"
    SET_UP = "setup"
    OPTION = "option"
    UPLOAD = "upload"  # opens a dialogue, whose answer is an OPTION
    INVITE = "invite"
    REMOVE = "remove"
    CANCEL = "cancel"
    PACE = "pace"
    ORDERS = "orders"
    CANCEL_ORDER = "unorder"
    CHANGES = "changes"
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    CARETAKER = "caretaker"
    AGREE = "agree"
    REFUSE = "refuse"
    COME_BACK = "return"
    SUBSTITUTE = "sub"
    WITHDRAW = "unsub"
    TAKE_SEAT = "seat"
    NOTES = "notes"
    WRITE_NOTES = "write"  # opens a dialogue, whose answer is a NOTES
    SETTING = "setting"
    ZONE = "zone"  # opens a dialogue, whose answer is a SETTING
    SERVER = "server"
    HINT = "hint"
    HINTS = "hints"
    LEARN = "learn"
    REMATCH = "rematch"
    REPLAY = "replay"
    FILM = "film"
    PRIVACY = "privacy"


@dataclass(frozen=True)
class Control:
    table: int
    action: Action
    undos: int = 0
    form: str = ""  # see `mark`
    values: str = ""
    arg: str = ""

    @property
    def id(self) -> str:
        return f"{VERSION}:{self.table}:{self.undos}:{self.action}:{self.form}:{self.values}:{self.arg}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _ID.fullmatch(custom_id)
        if not found or found[3] not in tuple(Action):
            return None
        return cls(int(found[1]), Action(found[3]), int(found[2]), found[4], found[5], found[6])

    def then(self, action: Action, arg: object = "") -> "Control":
        return replace(self, action=action, arg=str(arg))


def mark(form: Form[Any]) -> str:
    """A form's move, key and fixed values, in eight characters."""
    name = "/".join([form.verb, form.key, *map(str, form.fixed.values())])
    return base64.urlsafe_b64encode(hashlib.blake2b(name.encode(), digest_size=6).digest()).decode()


def pack(kind: type[Struct], values: Values) -> str:
    return ",".join(pack_value(values.get(name)) for name in slots(kind)).rstrip(",")


def pack_value(value: Any) -> str:
    if isinstance(value, tuple):
        return "+" + "+".join(map(pack_value, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def unpack(kind: type[Struct], packed: str) -> dict[str, Any]:
    """Raises ValueError on what `pack` cannot have written."""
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
