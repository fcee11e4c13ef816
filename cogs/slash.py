"""What all slash commands share: how one is built from data, and which table it means."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from cogs.card import Card, button
from cogs.ids import Control
from cogs.stage import Services
from cogs.typed import MOST_TABLES, NoGameOfYours, table_line
from cogs.visit import Interacting
from host import refusals
from host.records import Status
from render.names import fold, shorten
from rules.facts import Illegal, Refused

Suggest = Callable[[Interacting, str], Awaitable[Iterable[tuple[str, Any]]]]
MOST_SUGGESTIONS = 25


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Any
    keyword: locale_str
    about: locale_str
    required: bool = False
    choices: Sequence[app_commands.Choice[str]] = ()
    suggest: Suggest | None = None


def command(
    services: Services,
    name: locale_str,
    about: locale_str,
    run: Callable[..., Awaitable[None]],
    parameters: Sequence[Parameter] = (),
) -> app_commands.Command[Any, ..., None]:
    """`run` gets the visit, acknowledged in private, and the options that were given."""

    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        visit = Interacting(services, interaction)
        async with visit.guard():
            visit.admit()
            await visit.acknowledge()
            await visit.identify()
            await run(visit, **{key: value for key, value in values.items() if value is not None})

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
    app_commands.autocomplete(**{p.name: _completer(services, p.suggest) for p in ordered if p.suggest})(
        callback
    )
    return app_commands.Command(name=name, description=about, callback=callback)


def _completer(services: Services, suggest: Suggest) -> Any:
    async def complete(interaction: discord.Interaction, current: str) -> list[app_commands.Choice[Any]]:
        try:
            await (visit := Interacting(services, interaction)).identify()
            found = await suggest(visit, str(current))
            pairs = [pair for pair, _ in zip(found, range(MOST_SUGGESTIONS), strict=False)]
        except Refused:
            return []  # the command itself will say why
        return [
            app_commands.Choice(name=shorten(name, 100), value=v) for name, v in pairs if len(str(v)) <= 100
        ]

    return complete


def matches(text: str, typed: str) -> bool:
    return all(word in fold(text) for word in fold(typed).split())


async def tables_meant(visit: Interacting, game_id: str | None = None, over: bool = False) -> list[int]:
    """In a server, the channel's newest table. In a DM, those where the visitor sits."""
    store, channel_id = visit.host.store, visit.interaction.channel_id or 0
    statuses = (Status.FINISHED, Status.ENDED) if over else (Status.RUNNING,)
    if visit.direct:
        found = (await store.tables_of(visit.person.id, *statuses))[:MOST_TABLES]
    else:
        found = await store.tables_in(channel_id, MOST_TABLES if over else 1)
    if game_id or over:
        sittings = await visit.host.load_all(found)
        fitting = [s.table for s in sittings if s.game.id == (game_id or s.game.id)]
        if not visit.direct and sittings and not fitting:
            raise Illegal(refusals.OtherGame(sittings[0].game.command))
        ids = [table.id for table in fitting if not over or (table.status in statuses and table.rows)]
        found = ids if visit.direct else (ids or found)[:1]
    return found


async def at_table(
    visit: Interacting,
    tables: Sequence[int],
    control: Control,
    run: Callable[[Interacting, Control], Awaitable[None]],
) -> None:
    """Do what a control does at the one table meant, or offer that control for each of several."""
    if not tables:
        raise Illegal(NoGameOfYours() if visit.direct else refusals.NoTable())
    if len(tables) == 1:
        await run(visit, replace(control, table=tables[0]))
        return
    card, buttons = Card().text(visit.words("which-table")), []
    for number, sitting in enumerate(await visit.host.load_all(list(tables)), 1):
        stage = await visit.stage(sitting.table.id)
        card.text(table_line(stage, number))
        buttons.append(
            button(f"{number}. {stage.words('game-title')}", replace(control, table=stage.table.id))
        )
    await visit.show(card.row(*buttons))
