"""What all slash commands share: how one is built from data, and which table it means."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.runtime.context import Context, InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, button
from cogs.runtime.services import Services
from cogs.runtime.slash.translator import keyword, phrase
from cogs.runtime.table_view import TableView
from host import refusals
from render.names import fold, shorten
from render.registry import PRESENTERS
from rules.facts import Illegal, Refusal, Refused

# Gives labels and values. A client may send a label in place of its value, so the command must read both.
Suggest = Callable[[InteractionContext, str], Awaitable[Iterable[tuple[str, Any]]]]
MOST_SUGGESTIONS, MOST_TABLES, LONGEST_LABEL = 25, 20, 100


class NoGameOfYours(Refusal):
    public = True


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Any
    keyword: locale_str
    about: locale_str
    required: bool = False
    choices: Sequence[app_commands.Choice[str]] = ()
    suggest: Suggest | None = None


def parameter(name: str, kind: Any, **more: Any) -> Parameter:
    """Declare an option whose words are `parameter-<name>`."""
    key = f"parameter-{name}"
    return Parameter(name, kind, keyword(name, key), phrase(f"{key}.about"), **more)


def choices(keys: dict[str, str]) -> list[app_commands.Choice[str]]:
    """Make an option's choices from each value and the key of its words."""
    return [app_commands.Choice(name=phrase(key), value=value) for value, key in keys.items()]


def game_parameter(required: bool = False) -> Parameter:
    games = [app_commands.Choice(name=phrase("game-title", game_id), value=game_id) for game_id in PRESENTERS]
    return parameter("game", str, required=required, choices=games)


def _services(interaction: discord.Interaction) -> Services:
    services: Services = interaction.client.services  # type: ignore[attr-defined]
    return services


def build_command(
    name: locale_str,
    about: locale_str,
    run: Callable[..., Awaitable[None]],
    parameters: Sequence[Parameter] = (),
) -> app_commands.Command[Any, ..., None]:
    """Make a slash command. `run` gets its context, acknowledged in private, and the options given."""

    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        ctx = InteractionContext(_services(interaction), interaction)
        async with ctx.guard():
            ctx.admit()
            await ctx.acknowledge()
            await ctx.identify()
            await run(ctx, **{key: value for key, value in values.items() if value is not None})

    def declared(name: str, kind: Any, required: bool = True) -> inspect.Parameter:
        default = inspect.Parameter.empty if required else None
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind, default=default)

    ordered = sorted(parameters, key=lambda parameter: not parameter.required)
    signature = [
        declared("interaction", discord.Interaction),
        *(declared(p.name, p.kind, p.required) for p in ordered),
    ]
    callback.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    app_commands.rename(**{p.name: p.keyword for p in ordered})(callback)
    app_commands.describe(**{p.name: p.about for p in ordered})(callback)
    app_commands.choices(**{p.name: list(p.choices) for p in ordered if p.choices})(callback)
    app_commands.autocomplete(**{p.name: _completer(p.suggest) for p in ordered if p.suggest})(callback)
    return app_commands.Command(name=name, description=about, callback=callback)


def _completer(suggest: Suggest) -> Any:
    async def complete(interaction: discord.Interaction, current: str) -> list[app_commands.Choice[Any]]:
        try:
            await (ctx := InteractionContext(_services(interaction), interaction)).identify()
            found = await suggest(ctx, str(current))
            pairs = [pair for pair, _ in zip(found, range(MOST_SUGGESTIONS), strict=False)]
        except Refused:
            return []  # the command itself will say why
        return [
            # Android rejects a number that is labelled with anything but itself.
            app_commands.Choice(name=shorten(name, LONGEST_LABEL) if isinstance(v, str) else str(v), value=v)
            for name, v in pairs
            if len(str(v)) <= LONGEST_LABEL
        ]

    return complete


def matches(text: str, typed: str) -> bool:
    return all(word in fold(text) for word in fold(typed).split())


def no_table(ctx: Context) -> Refused:
    return Illegal(NoGameOfYours() if ctx.direct else refusals.NoTable())


def table_line(view: TableView, number: int) -> str:
    others = [view.words.name(seat) for seat in range(len(view.table.players)) if seat != view.seat]
    return f"**{number}.** {view.words('game-title')} · {view.place} · {', '.join(others)}"


async def at_table(
    ctx: InteractionContext,
    tables: Sequence[int],
    control: Control,
    run: Callable[[InteractionContext, Control], Awaitable[None]],
) -> None:
    """Do what a control does at the one table meant, or offer that control for each of several."""
    if not tables:
        raise no_table(ctx)
    if len(tables) == 1:
        await run(ctx, replace(control, table=tables[0]))
        return
    message, buttons = Message().text(ctx.words("which-table")), []
    for number, loaded in enumerate(await ctx.host.tables.read_all(tables[:MOST_TABLES], ctx.person), 1):
        view = await ctx.view(loaded.table.id)
        message.text(table_line(view, number))
        buttons.append(button(f"{number}. {view.words('game-title')}", replace(control, table=view.table.id)))
    await ctx.show(message.row(*buttons))
