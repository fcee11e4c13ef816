"""Moves typed as messages: after a mention, in reply to the table, or in a DM."""

import re
from contextlib import suppress

import discord
from discord.ext import commands

import notation
from cogs import moves, reading
from cogs.card import Card, button
from cogs.controls import Controls
from cogs.ids import Action, Control
from cogs.stage import Services, Stage
from cogs.typed import judge, play_typed, read_move
from cogs.visit import Visit, controls_of, person_of
from host import refusals
from host.records import Status
from render.locale import LANGUAGES, language_of
from render.names import fold
from render.words import Words
from rules.facts import Ambiguous, Illegal, Move, Refusal, Refused, Unreadable, slots
from rules.forms import values_of


class SecretInPublic(Refusal):
    public = True


class Chatting(Visit):
    """In a DM every answer is private. In a channel none is, so only a button may lead to a secret."""

    def __init__(self, services: Services, message: discord.Message, language: str) -> None:
        super().__init__(services, person_of(message.author), language, message.guild is None)
        self.message = message

    async def show(self, card: Card) -> None:
        reference = self.message.to_reference(fail_if_not_exists=False)
        await self.message.channel.send(view=card.view(), files=card.files(), reference=reference)

    async def refuse(self, refused: Refused) -> None:
        if self.direct or self.table_id is None:
            await super().refuse(refused)
            return
        if refused.refusal.public:
            await self.say("⚠️ " + (await self._public_words()).fact(refused.refusal))
        else:
            await self.withhold(self.explain(refused), "chat-refused", "button-why")

    async def withhold(self, reason: str, said: str, label: str) -> None:
        """Behind a button, for the author alone: a refusal, or the control that confirms their move."""
        assert self.table_id
        message_id, table_id, words = self.message.id, self.table_id, await self._public_words()
        await self.host.write(
            lambda batch: batch.add_reason(message_id, table_id, self.person.id, self.host.clock(), reason)
        )
        why = button(words(label), Control(self.table_id, Action.WHY, arg=str(message_id)))
        await self.show(Card().text(words(said)).row(why))

    async def _public_words(self) -> Words:
        assert self.table_id
        try:
            return (await self.services.stage(self.table_id)).words
        except Refused:
            return self.words


def table_of(message: discord.Message | discord.DeletedReferencedMessage | None) -> int | None:
    """The table whose controls one of our messages carries."""
    if not isinstance(message, discord.Message):
        return None
    tables = {control.table for control in controls_of(message)}
    return tables.pop() or None if len(tables) == 1 else None


def asks_for_help(text: str) -> bool:
    return fold(text).strip(" ?!") in ["", *(fold(Words(language)("command-help")) for language in LANGUAGES)]


class Chat(commands.Cog):
    def __init__(self, bot: discord.Client, services: Services) -> None:
        self.bot, self.services = bot, services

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
        store, guild = self.services.host.store, message.guild
        default = (guild and (await store.server(guild.id)).language) or language_of(
            guild and guild.preferred_locale
        )
        user = await store.user(message.author.id)
        visit = Chatting(self.services, message, user.language or user.locale or default)
        async with visit.guard():
            visit.admit()
            if message.guild is None:
                await self._direct(visit, text, table_of(replied) if to_us else None)
            elif addressed or to_us:
                await self._public(visit, text, bool(addressed), Words(default))
            else:
                await visit.say(Words(default)("chat-role", bot=me.mention))

    async def _direct(self, visit: Chatting, text: str, replied_table: int | None) -> None:
        if asks_for_help(text):
            await visit.show(reading.help_card(visit.words))
            return
        tables = (
            [replied_table]
            if replied_table
            else await visit.host.store.tables_of(visit.person.id, Status.RUNNING)
        )
        await play_typed(visit, tables, lambda stage: read_move(stage, text))

    async def _public(self, visit: Chatting, text: str, addressed: bool, server_words: Words) -> None:
        table_id = await visit.host.store.live_table_in(visit.message.channel.id)
        if addressed and asks_for_help(text):
            words = (await self.services.stage(table_id)).words if table_id else server_words
            await visit.show(Card().text(words("chat-help"), words("topic-typing.text") if table_id else ""))
            return
        if addressed and table_id is None:
            await visit.say(server_words.fact(refusals.NoTable()))
        if table_id is None:
            return
        stage = await visit.stage(table_id)
        if not addressed and not _reads_as_move(stage, text):
            return
        stage.sitting.seat(visit.person)
        # Before its values are read: whether they can be might betray a hand.
        with suppress(Unreadable, Ambiguous):
            if notation.read_verb(stage.presenter, text)[0].secret:
                raise Illegal(SecretInPublic())
        draft = read_move(stage, text)
        form = judge(visit, stage, draft)
        move = form.make(await moves.keep_texts(visit, stage, form, draft.values))
        if not draft.sure and moves.asks_in_public(stage, move):
            control = Controls(stage, Card()).control(form, values_of(move), Action.SEND)
            if _anyone_can_tell_it_is_legal(stage, move):
                await visit.withhold(control.id, "chat-confirm", "button-send")
            else:
                await visit.withhold(control.id, "chat-refused", "button-why")
            return
        await moves.commit(visit, stage, form, move)
        # The table's message may only be edited, out of sight. Most servers let anyone react.
        with suppress(discord.HTTPException):
            await visit.message.add_reaction("✅")


def _anyone_can_tell_it_is_legal(stage: Stage, move: Move) -> bool:
    """If not, a question must look like a refusal, or it would show that a card is held."""
    assert stage.seat is not None
    given = values_of(move)
    for form in stage.sitting.game.forms(stage.scene_for(None, ()).view, stage.seat):
        with suppress(Refused):
            if form.kind is type(move) and form.fits(given) and form.make(given):
                return True
    return False


def _reads_as_move(stage: Stage, text: str) -> bool:
    """A reply is mostly talk. Only a player's whole, exact move counts, and a question never does."""
    if stage.seat is None or stage.table.status is not Status.RUNNING or "?" in text:
        return False
    try:
        draft = notation.read(stage.presenter, stage.scene, text, exact=True)
    except Refused:
        return False
    return all(name in draft.values for name, slot in slots(draft.kind).items() if slot.required)
