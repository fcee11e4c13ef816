"""`/help`, and each game's rules."""

from collections.abc import Iterable
from functools import cache

from cogs.messages.help import commands_message, help_message
from cogs.messages.panel import way_back
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import BadControl, Control
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.message import Message, button, menu, option
from cogs.runtime.slash.commands import LONGEST_LABEL, game_parameter, parameter
from notation.refusals import NoSuchThing
from notation.vocabulary import Tokens, tokens
from render import topics
from render.locale import LANGUAGES
from render.names import shorten
from render.registry import PRESENTERS
from rules.facts import Illegal, Unreadable


@cache
def _label(game_id: str, name: str, language: str) -> str:
    words = PRESENTERS[game_id].words(language)
    return shorten(f"{words(name)} · {words('game-title')}", LONGEST_LABEL)


@cache
def _by_label() -> dict[Tokens, tuple[str, str]]:
    return {
        tokens(_label(game_id, name, language)): (game_id, name)
        for game_id, presenter in PRESENTERS.items()
        for language in LANGUAGES
        for name in topics.names(presenter.words(language))
    }


async def _topics(ctx: InteractionContext, typed: str, game: str | None) -> list[tuple[str, str]]:
    """Find the games and topics that fit. With no game named, search those of the asker's tables, or all."""
    if "·" in typed and (labelled := _by_label().get(tokens(typed))):
        return [labelled]
    if typed.partition("/")[0] in PRESENTERS:
        game, _, typed = typed.partition("/")
    tables = await ctx.host.tables.read_all(await ctx.host.tables.meant_by(ctx.person), ctx.person)
    playing = [loaded.game.id for loaded in tables]
    return [
        (game_id, name)
        for game_id in ([game] if game else dict.fromkeys(playing or PRESENTERS))
        for name in topics.search(PRESENTERS[game_id].words(ctx.words.language), typed)
    ]


async def _suggest_topics(ctx: InteractionContext, typed: str) -> Iterable[tuple[str, str]]:
    found = await _topics(ctx, typed, ctx.interaction.namespace.game)
    return [(_label(game, name, ctx.words.language), f"{game}/{name}") for game, name in found]


class Help(Feature):
    @command("help")
    async def help(self, ctx: InteractionContext) -> None:
        await ctx.show(help_message(ctx.words))

    @control("commands")
    async def all_commands(self, ctx: InteractionContext, _: Control) -> None:
        await ctx.show(commands_message(ctx.words))

    @command("rules", parameter("topic", str, suggest=_suggest_topics), game_parameter())
    async def search_rules(self, ctx: InteractionContext, topic: str = "", game: str | None = None) -> None:
        found = await _topics(ctx, topic, game)
        if not found:
            raise Unreadable(NoSuchThing(shorten(topic, 40), None))
        if not topic and len({game_id for game_id, _ in found}) > 1:
            await self.help(ctx)
        else:
            await self.rules(ctx, Control(0, "rules", values=found[0][0], arg=found[0][1]))

    @control("rules")
    async def rules(self, ctx: InteractionContext, pressed: Control) -> None:
        """Show one topic. Away from a table, the control's `values` names the game."""
        view = await ctx.view(pressed.table) if pressed.table else None
        if not (presenter := view.presenter if view else PRESENTERS.get(pressed.values)):
            raise Illegal(BadControl())
        words = presenter.words(ctx.words.language)
        names = topics.names(words)
        name = next((name for name in (ctx.choice, pressed.arg) if name in names), names[0])
        message = Message(presenter.accent).text(f"### {words(name)}", words(f"{name}.text"))
        message.text(f"-# {words('game-title')} · {words('game-title.credit')}")
        options = [option(words(other), other, chosen=other == name) for other in names]
        message.row(menu(words("rules-topics"), pressed.then("rules", name), options))
        following = names[(names.index(name) + 1) % len(names)]
        onward = button(f"{words(following)} ›", pressed.then("rules", following))
        await ctx.show(message.row(onward, *(way_back(view) if view else [])))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Help(bot))
