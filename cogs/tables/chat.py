"""Moves typed as messages: after a mention, in reply to the table, or in a DM."""

import re
from contextlib import suppress

import discord
from discord.ext import commands

import notation
from cogs.messages.forms import FormControls
from cogs.messages.help import help_message
from cogs.messages.panel import show_panel
from cogs.moves import controls
from cogs.moves.typed import SecretInPublic, judge, play_typed, read_move
from cogs.runtime.context import Context, InteractionContext, controls_of
from cogs.runtime.control_ids import BadControl, Control, number
from cogs.runtime.feature import Bot, Feature, control
from cogs.runtime.message import Message, button
from cogs.runtime.people import person_of
from cogs.runtime.services import Services
from cogs.runtime.table_view import TableView
from cogs.runtime.uploads import send_or_words
from host import refusals
from host.access import Right
from host.people.accounts import PrivateReply
from notation.refusals import WhichBid
from render.locale import LANGUAGES, language_of
from render.names import fold
from render.words import Words
from rules.facts import Ambiguous, Illegal, Move, Refused, Unreadable, slots
from rules.forms import values_of
from rules.orders import Order


class ChatContext(Context):
    """A typed message. In a DM every answer is private; in a channel, only a button may lead to a secret."""

    def __init__(self, services: Services, typed: discord.Message, language: str) -> None:
        super().__init__(services, person_of(typed.author, typed.channel), language)
        self.message = typed

    async def show(self, message: Message) -> None:
        reference = self.message.to_reference(fail_if_not_exists=False)
        await send_or_words(self.message.channel, message, reference=reference)

    async def refuse(self, refused: Refused) -> None:
        if self.direct or self.table_id is None:
            await super().refuse(refused)
        elif refused.refusal.public:
            await self.say("⚠️ " + (await self.public_words(self.table_id)).fact(refused.refusal))
        else:
            await self.withhold(PrivateReply(refusal=self.explain(refused)), "chat-refused", "button-why")

    async def withhold(self, reply: PrivateReply, said: str, label: str) -> None:
        """Answer with a button, behind which the author alone finds the reply."""
        assert self.table_id
        words = await self.public_words(self.table_id)
        await self.host.accounts.keep_reply(self.table_id, self.person, self.message.id, reply)
        why = button(words(label), Control(self.table_id, "why", arg=str(self.message.id)))
        await self.show(Message().text(words(said)).row(why))

    async def public_words(self, table_id: int) -> Words:
        try:
            return (await TableView.of(self.services, await self.host.tables.load(table_id), recent=0)).words
        except Refused:
            return self.words


def table_of(message: discord.Message | discord.DeletedReferencedMessage | None) -> int | None:
    """Find the table whose controls one of our messages carries."""
    if not isinstance(message, discord.Message):
        return None
    tables = {found.table for found in controls_of(message)}
    return tables.pop() or None if len(tables) == 1 else None


def asks_for_help(text: str) -> bool:
    return fold(text).strip(" ?!") in ["", *(fold(Words(language)("command-help")) for language in LANGUAGES)]


class Chat(Feature):
    @control("why")
    async def open_reply(self, ctx: InteractionContext, pressed: Control) -> None:
        view = await ctx.view(pressed.table)
        reply = await ctx.host.accounts.reply_to(number(pressed.arg), ctx.person)
        if reply.refusal is None:
            if not (confirming := Control.parse(reply.control_id or "")):
                raise Illegal(BadControl())
            await controls.press(ctx, confirming)
        elif view.is_playing:
            await show_panel(ctx, view, reply.refusal)
        else:
            await ctx.say(reply.refusal)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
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
            await host.accounts.seen(message.author.id)
            if message.guild is None:
                await self._direct(ctx, text, table_of(replied) if to_us else None)
            elif addressed or to_us:
                await self._public(ctx, text, bool(addressed), Words(default))
            else:
                await ctx.say(Words(default)("chat-role", bot=me.mention))

    async def _direct(self, ctx: ChatContext, text: str, replied_table: int | None) -> None:
        if asks_for_help(text):
            await ctx.show(help_message(ctx.words))
            return
        tables = [replied_table] if replied_table else await ctx.host.tables.meant_by(ctx.person)
        await play_typed(ctx, tables, lambda view: read_move(view, text))

    async def _public(self, ctx: ChatContext, text: str, addressed: bool, server_words: Words) -> None:
        table_id = await ctx.host.tables.live_in(ctx.message.channel.id)
        if addressed and asks_for_help(text):
            words = await ctx.public_words(table_id) if table_id else server_words
            await ctx.show(Message().text(words("chat-help"), words("topic-typing.text") if table_id else ""))
            return
        if addressed and table_id is None:
            await ctx.say(server_words.fact(refusals.NoTable()))
        if table_id is None:
            return
        view = await ctx.view(table_id)
        if not addressed and not _reads_as_move(view, text):
            return
        view.loaded.asker.require(Right.PLAY)
        view.loaded.check_running()
        # Before its values are read: whether they can be might betray a hand.
        with suppress(Unreadable, Ambiguous):
            if notation.read_verb(view.presenter, text, language=view.words.language)[0].secret:
                raise Illegal(SecretInPublic())
        draft = read_move(view, text)
        form = judge(view, draft)
        move = form.make(await controls.keep_texts(ctx, view, form, draft.values))
        if isinstance(move, Order):
            await controls.commit(ctx, view, form, move)
            await ctx.say((await ctx.public_words(table_id))("chat-maximum"))
            return
        if not draft.sure and controls.asks_in_public(view, move):
            confirming = FormControls(view, Message()).control(form, values_of(move), "send")
            if _anyone_can_tell_it_is_legal(view, move):
                await ctx.withhold(PrivateReply(control_id=confirming.id), "chat-confirm", "button-send")
            else:
                await ctx.withhold(PrivateReply(control_id=confirming.id), "chat-refused", "button-why")
            return
        await controls.commit(ctx, view, form, move)
        # The table's message may only be edited, out of sight. Most servers let anyone react.
        with suppress(discord.HTTPException):
            await ctx.message.add_reaction("✅")


def _anyone_can_tell_it_is_legal(view: TableView, move: Move) -> bool:
    """Whether a spectator could. If not, a question must look like a refusal, or it would show a card."""
    assert view.seat is not None
    given = values_of(move)
    for form in view.loaded.game.forms(view.scene_for(None, ()).view, view.seat):
        with suppress(Refused):
            if form.kind is type(move) and form.fits(given) and form.make(given):
                return True
    return False


def _reads_as_move(view: TableView, text: str) -> bool:
    """Whether a reply is a player's whole, exact move, and no question. Most replies are talk."""
    if not view.is_playing or "?" in text:
        return False
    try:
        draft = notation.read(view.presenter, view.scene, text, exact=True)
    except Refused as refused:
        return isinstance(refused.refusal, WhichBid)  # plainly a bid, so its author expects an answer
    return all(name in draft.values for name, slot in slots(draft.kind).items() if slot.required)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Chat(bot))
