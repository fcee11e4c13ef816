"""Short questions that come before an action: whether the asker is sure, and which seat they mean."""

from collections.abc import Iterable

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, Style, button
from cogs.runtime.table_view import TableView
from render.words import Words
from rules.facts import Seat


def ask_first(words: Words, pressed: Control, key: str) -> Message:
    sure = button(words(f"{key}.button"), pressed.then(pressed.action, "sure"), Style.danger)
    return Message().text(words(key)).row(sure)


def ask_which_seat(view: TableView, pressed: Control, key: str, seats: Iterable[Seat]) -> Message:
    buttons = [button(view.words.plain.name(seat), pressed.then(pressed.action, seat)) for seat in seats]
    return Message().text(view.words(key)).row(*buttons)
