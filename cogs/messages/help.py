"""The help, with a button for each game's rules."""

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, Style, button
from render.registry import PRESENTERS
from render.words import Words


def help_message(words: Words) -> Message:
    games = [presenter.words(words.language) for presenter in PRESENTERS.values()]
    buttons = [
        button(game("game-title"), Control(0, "rules", values=game_id))
        for game_id, game in zip(PRESENTERS, games, strict=True)
    ]
    more = button(words("help.more"), Control(0, "commands"), Style.primary)
    return Message().text(words("help"), words("help.rules")).row(*buttons).row(more)


def commands_message(words: Words) -> Message:
    return Message().text(words("help.commands"))
