"""The slash commands that are the same for every game."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands

from cogs import honours, learning, personal, privacy, reading, server
from cogs.card import Card, tail
from cogs.clicks import HANDLERS
from cogs.ids import Action, Control
from cogs.move_commands import play_notation, suggest_moves
from cogs.opening import ServersOnly, move_here, open_lobby, suggest_tables
from cogs.slash import Parameter, at_table, command, tables_meant
from cogs.stage import Services, names
from cogs.translator import keyword, phrase
from cogs.visit import Interacting
from host.records import Pace, Status
from render import topics
from render.locale import LANGUAGES
from render.names import shorten
from render.registry import PRESENTERS
from rules.contract import blocking_seats
from rules.facts import Illegal, Unreadable

Command = app_commands.Command[Any, ..., None]


def build(services: Services) -> list[Command | app_commands.Group]:
    def make(
        name: str, run: Callable[..., Awaitable[None]], *parameters: Parameter, called: str = ""
    ) -> Command:
        return command(
            services,
            keyword(called or name, f"command-{name}"),
            phrase(f"command-{name}.about"),
            run,
            parameters,
        )

    def parameter(name: str, kind: Any, **more: Any) -> Parameter:
        key = f"parameter-{name}"
        return Parameter(name, kind, keyword(name, key), phrase(f"{key}.about"), **more)

    games = [app_commands.Choice(name=phrase("game-title", game_id), value=game_id) for game_id in PRESENTERS]
    languages = [app_commands.Choice(name=phrase(f"language-{code}"), value=code) for code in LANGUAGES]
    group = app_commands.Group(name=keyword("game", "command-game"), description=phrase("command-game.about"))
    for subcommand in (
        make(
            "new",
            open_lobby,
            parameter("game", str, required=True, choices=games),
            parameter("thread", app_commands.Range[str, 1, 100]),
            parameter("language", str, choices=languages),
            parameter(
                "pace",
                str,
                choices=[app_commands.Choice(name=phrase(f"pace-{pace}"), value=str(pace)) for pace in Pace],
            ),
        ),
        make("list", list_tables),
        make("status", like(Action.STATUS)),
        make("resign", like(Action.RESIGN)),
        make("end", like(Action.END)),
        make("export", like(Action.EXPORT)),
        make("replay", like(Action.REPLAY)),
        make("undo", like(Action.UNDO)),
        make("pause", like(Action.PAUSE)),
        make("resume", like(Action.RESUME)),
        make("caretaker", like(Action.CARETAKER)),
        make("substitute", like(Action.SUBSTITUTE)),
        make("relocate", move_here, parameter("table", int, suggest=suggest_tables), called="move"),
    ):
        group.add_command(subcommand)
    managing = make("server", server.show_server)
    managing.default_permissions, managing.guild_only = discord.Permissions(manage_guild=True), True
    return [
        group,
        make("hand", like(Action.PANEL), parameter("text", bool)),
        make("board", like(Action.BOARD), parameter("text", bool)),
        make("log", like(Action.LOG)),
        make("move", play_notation, parameter("move", str, required=True, suggest=suggest_moves)),
        make(
            "rules",
            show_rules,
            parameter("topic", str, suggest=suggest_topics),
            parameter("game", str, choices=games),
        ),
        make("help", show_help),
        make("learn", learning.learn, parameter("game", str, required=True, choices=games)),
        make("leaderboard", honours.show_leaderboard, parameter("game", str, choices=games)),
        make("stats", honours.show_stats, parameter("player", discord.User)),
        make("games", personal.show_games),
        make("notes", like(Action.NOTES)),
        make("settings", personal.show_settings, parameter("zone", str, suggest=personal.suggest_zones)),
        make("privacy", privacy.show_privacy),
        managing,
    ]


def like(action: Action) -> Callable[..., Awaitable[None]]:
    """A command that does what one of the table's controls does."""

    async def run(visit: Interacting, text: bool = False) -> None:
        tables = await tables_meant(visit, over=action in (Action.EXPORT, Action.REPLAY))
        await at_table(visit, tables, Control(0, action, arg="text" * text), HANDLERS[action])

    return run


async def show_help(visit: Interacting) -> None:
    await visit.show(reading.help_card(visit.words))


async def _topics(visit: Interacting, typed: str, game: str | None) -> list[tuple[str, str]]:
    """Games and topics that fit. With no game named, those of the visitor's tables, or else any."""
    if typed.partition("/")[0] in PRESENTERS:
        game, _, typed = typed.partition("/")
    playing = [sitting.game.id for sitting in await visit.host.load_all(await tables_meant(visit))]
    return [
        (game_id, name)
        for game_id in ([game] if game else dict.fromkeys(playing or PRESENTERS))
        for name in topics.search(PRESENTERS[game_id].words(visit.words.language), typed)
    ]


async def suggest_topics(visit: Interacting, typed: str) -> Iterable[tuple[str, str]]:
    found = await _topics(visit, typed, visit.interaction.namespace.game)
    words = {game_id: PRESENTERS[game_id].words(visit.words.language) for game_id, _ in found}
    return [(f"{words[game](name)} · {words[game]('game-title')}", f"{game}/{name}") for game, name in found]


async def show_rules(visit: Interacting, topic: str = "", game: str | None = None) -> None:
    found = await _topics(visit, topic, game)
    if not found:
        raise Unreadable(reading.NoSuchThing(shorten(topic, 40), None))
    if not topic and len({game_id for game_id, _ in found}) > 1:
        await show_help(visit)
        return
    await reading.show_rules(visit, Control(0, Action.RULES, values=found[0][0], arg=found[0][1]))


async def list_tables(visit: Interacting) -> None:
    guild = visit.interaction.guild
    if guild is None:
        raise Illegal(ServersOnly())
    lines = []
    for sitting in await visit.host.load_all(await visit.host.store.live_tables_on(guild.id)):
        table = sitting.table
        if table.seat_of(visit.person.id) is None and not _can_see(visit, guild, table.channel_id):
            continue
        words = PRESENTERS[table.game].words(visit.words.language, names(table))
        if table.status is Status.LOBBY:
            state = words("list-lobby", count=len(table.players), most=sitting.game.seats[-1])
        elif table.pause:
            state = words("games-state.paused")
        else:
            state = words("list-running", who=words.join(map(words.name, blocking_seats(sitting.awaited))))
        lines.append(f"- <#{table.channel_id}> {words('game-title')} · {state}")
    # Lobbies come first, and are the last to be cut.
    shown = tail(lines[::-1], 40, 3600)[::-1]
    more = visit.words("list-more", count=len(lines) - len(shown)) if len(shown) < len(lines) else ""
    await visit.show(Card().text(visit.words("list-title", count=len(lines)), *shown, more))


def _can_see(visit: Interacting, guild: discord.Guild, channel_id: int) -> bool:
    """A table in a private channel or thread is not for everyone to know of."""
    channel, member = guild.get_channel_or_thread(channel_id), visit.interaction.user
    if channel_id == visit.interaction.channel_id:
        return True
    if channel is None or not isinstance(member, discord.Member):
        return False
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return channel.permissions_for(member).view_channel and not private
