"""What belongs to one person: their settings, their tables and their notes."""

from typing import Any

from discord import TextStyle, ui

from cogs.messages.panel import way_back
from cogs.messages.settings import setting_control, settings_message, zone_question, zone_suggestions
from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control, number
from cogs.runtime.feature import Bot, Feature, command, control, table_command
from cogs.runtime.message import Item, Message, Style, button, modal
from cogs.runtime.slash.commands import parameter
from cogs.runtime.table_view import TableView
from host.access import Right
from host.people.accounts import NOTES
from host.records import LIVE, Dm, Status, User
from host.tables.changes.change import LoadedTable
from notation.zones import find_zones
from render.words import Words

PAGE, MOST_NAMED = 10, 3


class Account(Feature):
    @command("settings", parameter("zone", str, suggest=zone_suggestions))
    async def settings(self, ctx: InteractionContext, zone: str = "") -> None:
        if zone:
            await _set_zone(ctx, zone)
        else:
            await _show_settings(ctx, await ctx.host.accounts.get(ctx.person.id))

    @control("setting")
    async def change_setting(self, ctx: InteractionContext, pressed: Control) -> None:
        value = ctx.typed or ctx.choice or pressed.values
        if pressed.arg == "zone":
            await _set_zone(ctx, value)
        else:
            user = await ctx.host.accounts.change_setting(ctx.person.id, pressed.arg, value)
            await _show_settings(ctx, user)

    @control("zone", modal=True)
    async def ask_zone(self, ctx: InteractionContext, pressed: Control) -> None:
        box: ui.TextInput[Any] = ui.TextInput(custom_id="value", max_length=60, placeholder="Paris")
        title, about = ctx.words("settings-zone.title"), ctx.words("settings-zone.about")
        await ctx.interaction.response.send_modal(modal(title, setting_control("zone"), title, about, box))

    @control("dm")
    async def set_dm(self, ctx: InteractionContext, pressed: Control) -> None:
        """Turn DM hands on or off. With no `arg` it only shows them, so that a second tap is harmless."""
        view, accounts, user_id = await ctx.view(pressed.table), ctx.host.accounts, ctx.person.id
        user = await (
            accounts.change_setting(user_id, "dm", pressed.arg) if pressed.arg else accounts.get(user_id)
        )
        other = Dm.OFF if user.dm is Dm.ON else Dm.ON
        message = Message().text(ctx.words(f"dm-{user.dm}" if user.dm in (Dm.ON, Dm.OFF) else "dm-closed"))
        change = button(ctx.words(f"button-dm-{other}"), pressed.then("dm", other))
        await ctx.show(message.row(change, *way_back(view)))

    @control("games")
    @command("games")
    async def games(self, ctx: InteractionContext, pressed: Control | None = None) -> None:
        tables = sorted(await ctx.host.tables.of_person(ctx.person, *LIVE), key=_urgency)
        pages = max(1, -(-len(tables) // PAGE))
        page = max(1, min(number(pressed.arg, 1) if pressed else 1, pages))
        message, buttons = Message().text(ctx.words("games-title", count=len(tables))), list[Item]()
        first = (page - 1) * PAGE
        for place, loaded in enumerate(tables[first : first + PAGE], first + 1):
            view = await TableView.of(ctx.services, loaded, ctx.words.language, recent=0)
            message.text(f"**{place}.** {_table_line(view)}")
            if _urgency(loaded)[0] < 2 and view.table.rows:
                label = f"{place}. {view.words('game-title')}"
                buttons.append(button(label, view.control("panel"), Style.primary))
        message.row(*buttons)
        if pages > 1:
            message.row(
                button(
                    ctx.words("button-earlier"), Control(0, "games", arg=str(page - 1)), disabled=page == 1
                ),
                button(
                    ctx.words("button-later"), Control(0, "games", arg=str(page + 1)), disabled=page == pages
                ),
            )
        await ctx.show(message)

    @control("notes")
    @table_command("notes", "notes")
    async def notes(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table, Right.OWN_SEAT)
        if ctx.typed is not None:
            await ctx.host.accounts.save_note(pressed.table, ctx.person, ctx.typed)
        note, words = await ctx.host.accounts.note(view.loaded), view.words
        lines = [f"> {words.quote(line)}" for line in note.splitlines() if line.strip()]
        message = view.message().text(words("notes-title"), *(lines or [words("notes-empty")]))
        write = button(words("button-write"), pressed.then("write"), Style.primary)
        await ctx.show(message.row(write, *way_back(view)))

    @control("write", modal=True)
    async def write_notes(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table, Right.OWN_SEAT)
        note, title = await ctx.host.accounts.note(view.loaded), view.words("button-notes")
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id="value",
            style=TextStyle.paragraph,
            default=note or None,
            max_length=NOTES.most,
            required=False,
        )
        await ctx.interaction.response.send_modal(modal(title, pressed.then("notes"), title, "", box))


async def _set_zone(ctx: InteractionContext, typed: str) -> None:
    """Save the zone that a text names, or ask which one is meant."""
    found = find_zones(typed, now := ctx.host.now())
    if found.certain:
        await _show_settings(ctx, await ctx.host.accounts.change_setting(ctx.person.id, "zone", *found.zones))
    else:
        await ctx.show(zone_question(ctx.words, typed, found.zones, now))


async def _show_settings(ctx: InteractionContext, user: User) -> None:
    await ctx.show(settings_message(Words(user.language or ctx.locale), user, ctx.host.now()))


def _table_line(view: TableView) -> str:
    """Say where one of the reader's tables stands, then what tells it from others: its place and players."""
    table, words, (rank, deadline) = view.table, view.words, _urgency(view.loaded)
    state = "paused" if table.pause else ("yours", "kept", "others", "lobby")[rank]
    until = words("table-deadline", at=f"<t:{int(deadline)}:R>") if 0 < deadline < float("inf") else ""
    title, place = f"[{words('game-title')}]({view.url})", view.place
    if table.channel_id < 0:
        title, place = words("game-title"), words("list-no-thread")
    others = [words.name(seat) for seat in range(len(table.players)) if seat != view.seat]
    if len(others) > MOST_NAMED:
        others[MOST_NAMED - 1 :] = [words("games-with.more", count=len(others) - MOST_NAMED + 1)]
    company = words("games-with", who=words.join(others)) if others else ""
    return " · ".join(filter(None, [title, words(f"games-state.{state}"), until, place, company]))


def _urgency(loaded: LoadedTable) -> tuple[int, float]:
    actor, table = loaded.asker, loaded.table
    if actor.seat is not None and loaded.waits_for(actor.person.id):
        return 0, loaded.deadline(actor.seat) or float("inf")
    return (1 if actor.away or table.pause else 2 if table.status is Status.RUNNING else 3), 0


async def setup(bot: Bot) -> None:
    await bot.add_cog(Account(bot))
