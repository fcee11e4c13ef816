"""`/server settings`: how games are hosted on one server, for those who manage it."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.feature import Bot, Feature, command, control
from cogs.runtime.message import Message, menu, option
from host.community.servers import MOST_CHANNELS
from host.records import Server
from render.locale import LANGUAGES
from render.words import Words

KINDS = [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]


class Admin(Feature):
    @command("server settings", key="server-settings", for_managers=True)
    async def show_settings(self, ctx: InteractionContext) -> None:
        await ctx.show(server_message(ctx.words, await ctx.host.servers.settings_for(ctx.person)))

    @control("server")
    async def change_setting(self, ctx: InteractionContext, pressed: Control) -> None:
        server = await ctx.host.servers.change_setting(ctx.person, pressed.arg, ctx.chosen or [])
        await ctx.show(server_message(ctx.words, server))


def server_message(words: Words, server: Server) -> Message:
    message = Message().text(words("server-title"))
    message.text(
        words("server-hub", channel=f"<#{server.hub_id}>") if server.hub_id else words("server-hub.none")
    )

    def setting(name: str) -> Control:
        return Control(0, "server", arg=name)

    def picker(
        name: str, kind: Any, ids: Iterable[int | None], most: int, note: str = "", **more: Any
    ) -> None:
        message.text(words(f"server-{name.replace('_', '-')}"), note)
        shown = [discord.Object(id) for id in ids if id]
        message.row(
            kind(custom_id=setting(name).id, min_values=0, max_values=most, default_values=shown, **more)
        )

    labels = {"auto": words("server-language")} | {
        code: words("settings-language", language=words(f"language-{code}")) for code in LANGUAGES
    }
    chosen = server.language or "auto"
    message.row(
        menu(
            words("settings-menu.language"),
            setting("language"),
            [option(text, v, chosen=v == chosen) for v, text in labels.items()],
        )
    )
    ways = [
        option(words(f"server-threads.{way}"), way, chosen=(way == "always") == server.threads)
        for way in ("free", "always")
    ]
    message.row(menu(words("settings-menu.threads"), setting("threads"), ways))
    picker("channels", ui.ChannelSelect, server.channels, MOST_CHANNELS, channel_types=KINDS)
    picker("lobby_role", ui.RoleSelect, [server.lobby_role], 1)
    picker("moderator_role", ui.RoleSelect, [server.moderator_role], 1)
    picker("barred", ui.UserSelect, [], 10, " ".join(f"<@{user}>" for user in server.barred))
    return message


async def setup(bot: Bot) -> None:
    await bot.add_cog(Admin(bot))
