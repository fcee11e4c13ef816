"""The private panel of someone's search for a game, and what they are asked about it."""

import discord
from discord import ui

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style, button, menu, option
from host.community.queue import timing
from host.community.queue.searches import MOST_AVOIDED, Overview
from host.community.queue.timing import Standing
from host.records import Pace, User
from host.records.jobs import SearchNews
from host.records.searches import Search, Settling
from render.registry import PRESENTERS
from render.words import Words, capital


def _find(step: str) -> Control:
    return Control(0, "find", arg=step)


def _answer(words: Words, guild_id: int, step: str, style: Style = Style.secondary) -> Item:
    """Make a button that names its server, so that it works in a DM too."""
    return button(words(f"find-button.{step}"), Control(0, "search", values=step, arg=str(guild_id)), style)


def _title(words: Words, game_id: str) -> str:
    return PRESENTERS[game_id].words(words.language)("game-title")


def _games(words: Words, search: Search) -> str:
    return words.join((_title(words, game) for game in search.games), either=True)


def status_lines(words: Words, found: Overview) -> list[str]:
    """Say how a search stands, and why if it is not being matched."""
    search, user, lines = found.search, found.user, []
    if search and found.standing is Standing.SEATED:
        lines.append(
            words("find-state.seated", channel=f"<#{found.channel_id}>" if found.channel_id else "none")
        )
    elif search and found.standing:
        lines.append(
            words(f"find-state.{found.standing}", games=_games(words, search), most=timing.most_games(user))
        )
        lines.append(
            words("find-others", count=found.others)
            + " "
            + words("find-until", at=f"<t:{int(found.expires)}:R>")
        )
        lines += [words(f"find-settling.{search.settling}")] if search.settling is not Settling.NO else []
    if timing.most_games(user) < timing.most_games(User()):
        lines.append(words("find-limited", count=user.abandoned, most=timing.most_games(user)))
    return lines


def answer_buttons(words: Words, found: Overview) -> list[Item]:
    if not (search := found.search):
        return []
    steps = ["yes"] * (found.standing is Standing.UNCONFIRMED)
    if search.offered and found.standing is Standing.WAITING:
        steps += [way for way in (Settling.SMALLER, Settling.COMPUTERS) if way is not search.settling]
    buttons = [_answer(words, search.guild_id, step, Style.primary) for step in steps]
    return [*buttons, _answer(words, search.guild_id, "stop", Style.danger)]


def find_message(words: Words, found: Overview) -> Message:
    user, search = found.user, found.search
    message = Message().text(words("find-title"), "" if search else words("find-title.about"))
    message.text(*status_lines(words, found))
    if found.standing is not Standing.SEATED:
        games = [
            option(
                _title(words, game) + (f" · {words('find-waiting', count=count)}" if count else ""),
                game,
                PRESENTERS[game].words(words.language)("game-title.about"),
                game in user.find_games,
            )
            for game, count in found.by_game.items()
        ]
        paces = [option(words(f"pace-{pace}"), pace, chosen=pace is user.find_pace) for pace in Pace]
        message.row(menu(words("find-title.games"), _find("games"), games, most=len(games)))
        message.row(menu(capital(words("parameter-pace")), _find("pace"), paces))
    changed = not search or (search.games, search.pace) != (user.find_games, user.find_pace)
    label = words("find-button.update" if search else "find-button.start")
    start = [button(label, _find("start"), Style.success)] * (
        changed and found.standing is not Standing.SEATED
    )
    return message.row(
        *start, *answer_buttons(words, found), button(words("find-button.avoid"), _find("avoid"))
    )


def avoid_message(words: Words, user: User) -> Message:
    picker: Item = ui.UserSelect(
        custom_id=_find("avoided").id,
        min_values=0,
        max_values=MOST_AVOIDED,
        default_values=[discord.Object(user_id) for user_id in user.avoid],
    )
    return Message().text(words("find-avoid")).row(picker).row(button(words("button-back"), _find("")))


def news_message(words: Words, news: SearchNews, who: str, server: str, found: Overview) -> Message:
    """Ask or tell a searcher something. `who` is their mention, or "none" in a DM."""
    games = _games(words, found.search) if found.search else ""
    message = Message(classic=True).text(words(f"find-news.{news}", who=who, server=server, games=games))
    if not found.search:
        return message.row(button(words("button-games"), Control(0, "games")))
    return message.row(*answer_buttons(words, found))
