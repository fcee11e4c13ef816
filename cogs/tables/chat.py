"""Moves typed as messages: after a mention, in reply to the table, or in a DM."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

import discord
from discord.ext import commands

from cogs.messages.help import help_message
from cogs.messages.offers import add_offers
from cogs.messages.panel import show_panel
from cogs.moves import controls
from cogs.moves.lines import PrivateLine, all_moves, decision_of, kept_offers
from cogs.moves.public_lines import PublicLine
from cogs.moves.typed import running_view
from cogs.runtime.chat_context import ChatContext
from cogs.runtime.context import InteractionContext, controls_of
from cogs.runtime.control_ids import BadControl, Control, number
from cogs.runtime.feature import Bot, Feature, control
from cogs.runtime.message import Message
from host import refusals
from notation.chat import lexicon
from render.locale import LANGUAGES, language_of
from render.names import fold
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Illegal, Refused


def table_of(message: discord.Message | discord.DeletedReferencedMessage | None) -> int | None:
    """Find the table whose controls one of our messages carries."""
    if not isinstance(message, discord.Message):
        return None
    tables = {found.table for found in controls_of(message)}
    return tables.pop() or None if len(tables) == 1 else None


def asks_for_help(text: str) -> bool:
    return fold(text).strip(" ?!") in ["", *(fold(Words(language)("command-help")) for language in LANGUAGES)]


class Chat(Feature):
    async def cog_load(self) -> None:
        """Also index each game's words, so that no line waits for that."""
        await super().cog_load()
        for presenter, language in product(PRESENTERS.values(), LANGUAGES):
            lexicon(presenter, language)

    @control("why")
    async def open_reply(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        reply = await ctx.host.replies.to(number(pressed.arg), ctx.person)
        if reply.refusal is None:
            if not (confirming := Control.parse(reply.control_id or "")):
                raise Illegal(BadControl())
            await controls.press(ctx, confirming)
        elif not view.is_playing:
            await ctx.say(reply.refusal)
        elif reply.offers and (offers := kept_offers(view, reply.offers)):
            message = add_offers(view.message().text(reply.refusal), view, view.loaded.seat, offers)
            await ctx.show(message.row(all_moves(view)))
        else:
            await show_panel(ctx, view, reply.refusal)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._hear(message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        # Discord also edits a message to add the preview of a link, which leaves this unset.
        if edit.message.edited_at:
            await self._hear(edit.message, edited=True)

    async def _hear(self, message: discord.Message, edited: bool = False) -> None:
        me = self.bot.user
        if message.author.bot or me is None:
            return
        addressed = re.match(rf"\s*<@!?{me.id}>[\s,:]*", message.content)
        text = message.content[addressed.end() if addressed else 0 :]
        replied = message.reference.resolved if message.reference else None
        to_us = isinstance(replied, discord.Message) and replied.author.id == me.id
        by_role = any(role.tags and role.tags.bot_id == me.id for role in message.role_mentions)
        if message.guild and not (addressed or to_us or by_role):
            return
        host, guild = self.host, message.guild
        server = await host.servers.get(guild.id if guild else 0)
        default = server.language or language_of(guild and guild.preferred_locale)
        user = await host.accounts.get(message.author.id)
        ctx = ChatContext(self.services, message, user.language or user.locale or default)
        async with ctx.guard():
            ctx.admit()
            tables = await self._reopened(ctx) if edited else None
            if edited and not tables:
                return
            await host.accounts.seen(message.author.id)
            if message.guild is None:
                replied_table = table_of(replied) if to_us else None
                await self._direct(ctx, text, tables or ([replied_table] if replied_table else None))
            elif addressed or to_us:
                await self._public(ctx, text, bool(addressed), Words(default))
            else:
                await ctx.say(Words(default)("chat-role", bot=me.mention))

    async def _reopened(self, ctx: ChatContext) -> list[int]:
        """The tables at which an edited line was refused, and whose decision is still the same."""
        found = []
        for decision in await ctx.host.replies.reopen(ctx.message.id, ctx.person):
            with suppress(Refused):
                view = await running_view(ctx, int(decision.partition(":")[0]))
                found += [view.table.id] * (decision_of(view) == decision)
        return found

    async def _direct(self, ctx: ChatContext, text: str, tables: Sequence[int] | None) -> None:
        if asks_for_help(text):
            await ctx.show(help_message(ctx.words))
        else:
            await PrivateLine(ctx, ctx.message.id).answer(
                tables or await ctx.host.tables.meant_by(ctx.person), text
            )

    async def _public(self, ctx: ChatContext, text: str, addressed: bool, server_words: Words) -> None:
        table_id = await ctx.host.tables.live_in(ctx.message.channel.id)
        if addressed and asks_for_help(text):
            words = await ctx.public_words(table_id) if table_id else server_words
            await ctx.show(Message().text(words("chat-help"), words("topic-typing.text") if table_id else ""))
        elif table_id:
            await PublicLine(ctx).answer(await ctx.view(table_id), text, addressed)
        elif addressed:
            await ctx.say(server_words.fact(refusals.NoTable()))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Chat(bot))
