"""The help, with a button for each game's rules."""

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, button
from render.registry import PRESENTERS
from render.words import Words


def help_message(words: Words) -> Message:
    games = [presenter.words(words.language) for presenter in PRESENTERS.values()]
    lines = [
        words("labelled", label=f"- **{game('game-title')}**", value=game("game-title.about"))
        for game in games
    ]
    buttons = [
        button(game("game-title"), Control(0, "rules", values=game_id))
        for game_id, game in zip(PRESENTERS, games, strict=True)
    ]
    return Message().text(words("help"), *lines, words("help.rules")).row(*buttons)
