"""A notice to one person or to a server, as a message that makes a phone buzz."""

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, button
from host.records.notices import Notice
from render.words import Words


def notice_message(words: Words, notice: Notice) -> Message:
    return (
        Message(classic=True).text(words.fact(notice)).row(button(words("button-games"), Control(0, "games")))
    )
