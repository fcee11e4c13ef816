"""`/learn`, and the Hint button."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace

import notation
from cogs.messages.forms import FormControls
from cogs.messages.panel import back
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import BadControl, Control
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.guilds.channels import channel_for_table, check_permissions
from cogs.runtime.message import Message, Style, button, tail
from cogs.runtime.people import name_of
from cogs.runtime.slash.commands import game_parameter
from cogs.runtime.table_view import TableView
from host.access import Right
from host.records import Pace
from host.tables.lobbies import NewTable
from render.registry import PRESENTERS
from render.words import Words, capital
from rules.facts import Event, Illegal, Move
from rules.forms import Form, Values, values_of


class Learn(Feature):
    @command("learn", game_parameter(required=True))
    async def learn(self, ctx: InteractionContext, game: str, replacing: int | None = None) -> None:
        lobbies, presenter = ctx.host.lobbies, PRESENTERS[game]
        learner = replace(ctx.person, name=name_of(ctx.interaction.user))
        words = presenter.words(ctx.words.language)
        if table_id := await lobbies.lesson_here(learner):
            if table_id != replacing:
                await ctx.show(_ask_first(await ctx.view(table_id), game))
                return
            check_permissions(ctx)
            await lobbies.end_lesson(table_id, learner)
        place: AbstractAsyncContextManager[int] = nullcontext(learner.channel_id)
        if learner.guild_id:
            await lobbies.check_may_open(learner)
            place = channel_for_table(ctx, words, apart=not learner.parent_id)
        async with place as channel_id:
            options = presenter.first_game
            new = NewTable(game, learner.guild_id, channel_id, words.language, Pace.NONE, options)
            table_id = await lobbies.open_lesson(new, learner, presenter.first_rivals)
        view = await ctx.view(table_id)
        await ctx.show(view.message().text(words("learn-opened", channel=view.place)))

    @control("learn")
    async def learn_again(self, ctx: InteractionContext, pressed: Control) -> None:
        if pressed.arg not in PRESENTERS:
            raise Illegal(BadControl())
        await self.learn(ctx, pressed.arg, pressed.table)

    @control("hint")
    async def hint(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table, Right.PLAY)
        hint, words, message = await ctx.host.hints.ask(view.loaded), view.words, view.message()
        controls, best = FormControls(view, message), _suggestion(view, hint.move)
        message.text(best.caption(words, "hint"), *map(words.fact, hint.reasons))
        if lines := tail(view.presenter.lines(words, best.events), 8, 1500):
            message.text(words("hint.result"), *(f"> {line}" for line in lines))
        message.text(words("hint.typed", text=best.typed))
        buttons = [
            button(words("hint.play"), controls.control(best.form, best.values, "send"), Style.success)
        ]
        if hint.next_best and (other := _suggestion(view, hint.next_best)).typed != best.typed:
            message.text(other.caption(words, "hint.next"))
            buttons.append(
                button(words("hint.play-next"), controls.control(other.form, other.values, "send"))
            )
        await ctx.show(message.row(*buttons, back(view)))


@dataclass(frozen=True)
class Suggestion:
    """A hinted move, as the panel would offer it."""

    form: Form[Move]
    values: Values
    events: Sequence[Event]
    label: str
    effect: str
    typed: str

    def caption(self, words: Words, key: str) -> str:
        return words(key, move=words.quote(self.label)) + (f" ({self.effect})" if self.effect else "")


def _suggestion(view: TableView, move: Move) -> Suggestion:
    loaded, presenter, scene, given = view.loaded, view.presenter, view.scene, values_of(move)
    form = loaded.game.form_for(loaded.state, loaded.seat, type(move), given)
    values = form.advance(given, defaults=True)[0]
    events = loaded.game.preview(scene.view, loaded.seat, move := form.build(values))
    label, typed = presenter.label(scene.plain, form, values, ()), notation.write(presenter, scene, move)
    if values and label == capital(view.words(f"move-{form.verb}")):
        label = capital(typed)  # the bare verb would not say which move
    return Suggestion(form, values, events, label, presenter.effect(scene, move, events), typed)


def _ask_first(view: TableView, game: str) -> Message:
    words, title = view.words, PRESENTERS[game].words(view.words.language)("game-title")
    go_on = button(words("learn-running.stay"), view.control("panel"), Style.success)
    switch = button(words("learn-running.leave", game=title), view.control("learn", game), Style.danger)
    return view.message().text(words("learn-running", game=words("game-title"))).row(go_on, switch)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Learn(bot))
