"""Opening a lobby, taking a seat in it, setting it up and starting it."""

from typing import Any

from discord import app_commands, ui

import notation
from cogs.messages.forms import field_about, field_at, field_name, typing_modal
from cogs.messages.lobby import MANUAL, set_up_message, start_without_message
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, one_of, unpack_value, unpacking
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.guilds.channels import channel_for_table, check_permissions
from cogs.runtime.guilds.openers import departed_before_start, replace_departed_opener
from cogs.runtime.message import Message, modal
from cogs.runtime.slash.commands import choices, game_parameter, parameter
from cogs.runtime.table_view import TableView
from host.access import Right
from host.records import Pace, Status
from host.tables.changes.lobby import check_size
from host.tables.lobbies import NewTable
from render.locale import LANGUAGES, language_of
from render.registry import PRESENTERS
from rules.facts import slots
from rules.forms import File, values_of


class Lobby(Feature):
    @command(
        "game new",
        game_parameter(required=True),
        parameter("thread", app_commands.Range[str, 1, 100]),
        parameter("language", str, choices=choices({code: f"language-{code}" for code in LANGUAGES})),
        parameter("pace", str, choices=choices({str(pace): f"pace-{pace}" for pace in Pace})),
        parameter("size", int),
        parameter("invited_only", bool),
        parameter("playing", bool),
    )
    async def open(
        self,
        ctx: InteractionContext,
        game: str,
        thread: str = "",
        language: str = "",
        pace: str = Pace.DAILY,
        size: int | None = None,
        invited_only: bool = False,
        playing: bool = True,
    ) -> None:
        person, server = ctx.person, await ctx.host.lobbies.check_may_open(ctx.person)
        language = language or server.language or language_of(ctx.interaction.guild_locale)
        check_size(PRESENTERS[game].game, size)  # before a thread is made for nothing
        in_hub = person.channel_id == server.hub_id
        apart = bool(thread) or in_hub or (server.threads and not person.parent_id)
        async with channel_for_table(ctx, PRESENTERS[game].words(language), apart, thread) as channel_id:
            new = NewTable(game, person.guild_id, channel_id, language, Pace(pace), {}, size, invited_only)
            table_id = await ctx.host.lobbies.open(new, person, playing)
        beside = channel_id != person.channel_id and not apart
        opened = ctx.words("opened-beside" if beside else "opened", channel=f"<#{channel_id}>")
        if invited_only:  # nobody can join yet
            invite = ui.UserSelect[Any](
                custom_id=Control(table_id, "invite").id,
                placeholder=ctx.words("set-up-invite"),
                max_values=10,
            )
            await ctx.show(Message().text(opened).row(invite))
        else:
            await ctx.say(opened)

    @control("rematch", quiet=True)
    async def rematch(self, ctx: InteractionContext, pressed: Control) -> None:
        check_permissions(ctx)
        # Refused before Discord is asked anything.
        (await ctx.host.tables.read(pressed.table, ctx.person, Right.OWN_SEAT)).check_over()
        here = None if ctx.direct else await ctx.host.tables.live_in(ctx.person.channel_id)
        departed = await departed_before_start(ctx, here) if here else []
        await ctx.host.lobbies.rematch(pressed.table, ctx.person, departed)

    @control("join", quiet=True)
    async def join(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.join(
            pressed.table, ctx.person, await departed_before_start(ctx, pressed.table)
        )
        await replace_departed_opener(ctx, pressed.table)

    @control("leave", quiet=True)
    async def leave(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.leave(pressed.table, ctx.person)

    @control("start", quiet=True)
    async def start(self, ctx: InteractionContext, pressed: Control) -> None:
        await replace_departed_opener(ctx, pressed.table)
        await ctx.view_if_visible(pressed.table)  # a refusal may be the game's
        if await ctx.host.lobbies.start(pressed.table, ctx.person, sure=pressed.arg == "sure"):
            await _show_set_up(ctx, pressed)
        else:
            await ctx.show(start_without_message(await ctx.view(pressed.table)))

    @control("robot", quiet=True)
    async def add_computer(self, ctx: InteractionContext, pressed: Control) -> None:
        await replace_departed_opener(ctx, pressed.table)
        await ctx.host.lobbies.add_computer(pressed.table, ctx.person, pressed.arg)
        await _show_set_up(ctx, pressed)

    @control("cancel")
    async def cancel(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.cancel(pressed.table, ctx.person)
        await ctx.show(Message().text(ctx.words("lobby-cancelled")))

    @control("remove")
    async def remove(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.remove(pressed.table, ctx.person, ctx.choice)
        await _show_set_up(ctx, pressed)

    @control("invite")
    async def invite(self, ctx: InteractionContext, pressed: Control) -> None:
        users = ctx.data.get("resolved", {}).get("users", {})
        people = [int(user_id) for user_id, user in users.items() if not user.get("bot")]
        await ctx.host.lobbies.invite(pressed.table, ctx.person, people)
        await _show_set_up(ctx, pressed)

    @control("pace")
    async def set_pace(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.set_pace(pressed.table, ctx.person, ctx.choice)
        await _show_set_up(ctx, pressed)

    @control("size")
    async def set_size(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await _lobby_to_set_up(ctx, pressed)
        size = one_of(ctx.choice, MANUAL, *map(str, view.loaded.game.seats))
        await ctx.host.lobbies.set_size(pressed.table, ctx.person, None if size == MANUAL else int(size))
        await _show_set_up(ctx, pressed)

    @control("guests")
    async def set_invited_only(self, ctx: InteractionContext, pressed: Control) -> None:
        only = one_of(pressed.arg, "invited", "anyone") == "invited"
        await ctx.host.lobbies.set_invited_only(pressed.table, ctx.person, only)
        await _show_set_up(ctx, pressed)

    @control("playing")
    async def set_playing(self, ctx: InteractionContext, pressed: Control) -> None:
        if one_of(pressed.arg, "on", "off") == "on":
            await _lobby_to_set_up(ctx, pressed)
            await self.join(ctx, pressed)
        else:
            await ctx.host.lobbies.step_aside(pressed.table, ctx.person)
        await _show_set_up(ctx, pressed)

    @control("hints")
    async def allow_hints(self, ctx: InteractionContext, pressed: Control) -> None:
        await ctx.host.lobbies.allow_hints(
            pressed.table, ctx.person, one_of(pressed.arg, "on", "off") == "on"
        )
        await _show_set_up(ctx, pressed)

    @control("setup")
    async def show_set_up(self, ctx: InteractionContext, pressed: Control) -> None:
        await replace_departed_opener(ctx, pressed.table)
        await ctx.show(set_up_message(await _lobby_to_set_up(ctx, pressed)))

    @control("option")
    async def set_option(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await _lobby_to_set_up(ctx, pressed)
        name = field_at(view.loaded.game.options_form.kind, pressed.arg)
        value = await _option_value(ctx, view, pressed, name)
        await ctx.host.lobbies.set_option(pressed.table, ctx.person, name, value)
        await _show_set_up(ctx, pressed)

    @control("upload", modal=True)
    async def ask_option(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await _lobby_to_set_up(ctx, pressed)
        words, name = view.words.plain, field_at(view.loaded.game.options_form.kind, pressed.arg)
        title, answer = words("game-title"), pressed.then("option", pressed.arg)
        if isinstance(domain := _domain(view, name), File):
            box: ui.FileUpload[Any] = ui.FileUpload(custom_id="file")
            asking = modal(title, answer, field_name(words, name), field_about(words, name), box)
        else:
            asking = typing_modal(words, title, answer, name, domain)
        await ctx.interaction.response.send_modal(asking)


async def _lobby_to_set_up(ctx: InteractionContext, pressed: Control) -> TableView:
    view = await ctx.view(pressed.table, Right.SET_UP)
    view.loaded.check_lobby()
    return view


async def _show_set_up(ctx: InteractionContext, pressed: Control) -> None:
    """Bring the private set-up message up to date, if the change was made from it."""
    if ctx.answers_on_table:
        return
    view = await ctx.view(pressed.table)
    if view.table.status is Status.LOBBY:
        await ctx.show(set_up_message(view))
    else:
        await ctx.show(Message().text(view.words("lobby-started" if view.table.rows else "lobby-cancelled")))


def _domain(view: TableView, name: str) -> object:
    return view.loaded.game.options_form.domain(name, values_of(view.loaded.options))


async def _option_value(ctx: InteractionContext, view: TableView, pressed: Control, name: str) -> Any:
    slot, domain = slots(view.loaded.game.options_form.kind)[name], _domain(view, name)
    if isinstance(domain, File):
        if not (upload := ctx.upload):
            return domain.default
        domain.check_size(upload.size)
        return domain.read(await upload.read())
    if ctx.typed is not None:
        return notation.read_option(view.presenter, slot, ctx.typed)
    with unpacking():
        return unpack_value(slot, pressed.values if ctx.chosen is None else "+".join(ctx.chosen))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Lobby(bot))
