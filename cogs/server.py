"""`/server`: how games are hosted on one server, for those who manage it."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from cogs.card import Card, menu, option
from cogs.ids import Action, Control
from cogs.opening import ServersOnly
from cogs.visit import Interacting
from host.records import Server
from render.locale import LANGUAGES
from render.words import Words
from rules.facts import Illegal, Refusal

KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]
MOST_BARRED = 100


class ManagersOnly(Refusal):
    pass


class TooManyBarred(Refusal):
    most: int


def _guild_id(visit: Interacting) -> int:
    if visit.interaction.guild_id is None:
        raise Illegal(ServersOnly())
    if not visit.interaction.permissions.manage_guild:
        raise Illegal(ManagersOnly())
    return visit.interaction.guild_id


async def show_server(visit: Interacting) -> None:
    await visit.show(server_card(visit.words, await visit.host.store.server(_guild_id(visit))))


async def change_server(visit: Interacting, control: Control) -> None:
    guild_id, chosen, name = _guild_id(visit), visit.chosen or [], control.arg
    value: Any
    match name:
        case "language":
            value = chosen[0] if chosen[0] in LANGUAGES else None
        case "threads":
            value = chosen == ["always"]
        case "channels":
            value = list(map(int, chosen))
        case "barred":
            # A menu holds 25, so this one toggles instead of listing.
            value = sorted({*(await visit.host.store.server(guild_id)).barred} ^ set(map(int, chosen)))
            if len(value) > MOST_BARRED:
                raise Illegal(TooManyBarred(MOST_BARRED))
        case _:
            name = "lobby_role" if name == "lobby_role" else "moderator_role"
            value = next((int(role) for role in chosen if int(role) != guild_id), None)  # never @everyone
    await visit.host.write(lambda batch: batch.update_server(guild_id, **{name: value}))
    await show_server(visit)


def server_card(words: Words, server: Server) -> Card:
    card = Card().text(words("server-title"))

    def control(name: str) -> Control:
        return Control(0, Action.SERVER, arg=name)

    def picker(
        name: str, kind: Any, ids: Iterable[int | None], most: int, note: str = "", **more: Any
    ) -> None:
        card.text(words(f"server-{name.replace('_', '-')}"), note)
        shown = [discord.Object(id) for id in ids if id]
        card.row(
            kind(custom_id=control(name).id, min_values=0, max_values=most, default_values=shown, **more)
        )

    labels = {"auto": words("server-language")} | {
        code: words("settings-language", language=words(f"language-{code}")) for code in LANGUAGES
    }
    chosen = server.language or "auto"
    card.row(
        menu(
            "language",
            control("language"),
            [option(text, v, chosen=v == chosen) for v, text in labels.items()],
        )
    )
    ways = [
        option(words(f"server-threads.{way}"), way, chosen=(way == "always") == server.threads)
        for way in ("free", "always")
    ]
    card.row(menu("threads", control("threads"), ways))
    picker("channels", ui.ChannelSelect, server.channels, 25, channel_types=KINDS)
    picker("lobby_role", ui.RoleSelect, [server.lobby_role], 1)
    picker("moderator_role", ui.RoleSelect, [server.moderator_role], 1)
    picker("barred", ui.UserSelect, [], 10, " ".join(f"<@{user}>" for user in server.barred))
    return card
