"""One person's request, and the private way back to them."""

import logging
import secrets
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord
from msgspec import structs

from cogs.card import Card
from cogs.ids import Action, Control
from cogs.panel import closed_dm_note, note_shown, panel_card
from cogs.stage import Services, Stage
from host.records import Person, Server
from host.refusals import NotSeated
from render.locale import language_of
from render.words import Words
from rules.facts import Illegal, Refused

TOO_LATE = (10015, 10062, 40060, 50027)  # an interaction's token has expired, or has been used
log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member, moderator: bool = False) -> Person:
    # A DM does not carry the server nickname, so it must not replace it.
    return Person(
        user.id, user.display_name if isinstance(user, discord.Member) else "", user.name, moderator
    )


def is_out_of_reach(error: Exception) -> bool:
    """Discord's fault, or the network's: an apology would fare no better."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code in TOO_LATE
    return isinstance(error, aiohttp.ClientError)


class Visit(ABC):
    def __init__(self, services: Services, person: Person, language: str, direct: bool) -> None:
        self.services, self.host, self.person, self.direct = services, services.host, person, direct
        self.words = Words(language)
        self.table_id: int | None = None

    def admit(self) -> None:
        self.services.door.admit(self.person.id)

    @abstractmethod
    async def show(self, card: Card) -> None: ...

    async def say(self, text: str) -> None:
        """Without replacing any controls."""
        await self.show(Card().text(text))

    @property
    def answers_on_table(self) -> bool:
        """Whether the table message is answer enough to a move."""
        return False

    async def stage(self, table_id: int) -> Stage:
        self.table_id = table_id
        stage = await self.services.stage(table_id, self.words.language, self.person.id)
        self.words = stage.words  # a refusal may name seats and the game's things
        return stage

    async def panel(self, stage: Stage, note: str = "", page: int = 0, in_words: bool = False) -> None:
        note = "\n".join(filter(None, [await closed_dm_note(stage, self.person.id), note]))
        await self.show(await panel_card(stage, note, self.is_afar(stage), page, in_words))
        await note_shown(stage)

    def is_afar(self, stage: Stage) -> bool:
        return self.direct

    async def refuse(self, refused: Refused) -> None:
        await self.say(self.explain(refused))

    def explain(self, refused: Refused) -> str:
        return "⚠️ " + self.words.fact(refused.refusal)

    @asynccontextmanager
    async def guard(self) -> AsyncIterator[None]:
        """The one error handler: it tells a person's mistake from our fault."""
        try:
            try:
                yield
            except Refused as refused:
                await self.refuse(refused)
        except Exception as error:
            if is_out_of_reach(error):
                log.warning("Table %s: an answer did not reach Discord", self.table_id, exc_info=True)
                return
            reference = secrets.token_hex(4)
            log.exception("Table %s: unexpected error, reference %s", self.table_id, reference)
            key = "not-saved" if isinstance(error, sqlite3.OperationalError) else "our-fault"
            with suppress(discord.HTTPException, aiohttp.ClientError):
                await self.say(self.words(key, reference=reference))


class Interacting(Visit):
    """A click, a dialogue or a slash command."""

    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        person = person_of(
            interaction.user, interaction.guild_id is not None and interaction.permissions.manage_threads
        )
        super().__init__(services, person, language_of(interaction.locale), interaction.guild_id is None)
        self.interaction = interaction
        self.data: dict[str, Any] = dict(interaction.data or {})
        # Whether the interaction's own message is private, and so may be overwritten.
        message = interaction.message
        self._own = message is None or message.flags.ephemeral or (self.direct and not _is_table(message))
        self._in_place = message is not None and self._own
        self._acknowledged = False
        self.locale, self.server = self.words.language, Server()

    async def identify(self) -> None:
        """Apply the visitor's settings and their server's."""
        interaction, store, user_id = self.interaction, self.host.store, self.person.id
        user = await store.user(user_id)
        self.words = Words(user.language or self.locale)
        if user.locale != self.locale:
            await self.host.write(lambda batch: batch.update_user(user_id, locale=self.locale))
        if interaction.guild_id and isinstance(interaction.user, discord.Member):
            self.server = server = await store.server(interaction.guild_id)
            moderator = self.person.moderator or bool(interaction.user.get_role(server.moderator_role or 0))
            self.person = structs.replace(self.person, moderator=moderator, barred=user_id in server.barred)

    async def stage(self, table_id: int) -> Stage:
        stage = await super().stage(table_id)
        if stage.table.guild_id != (self.interaction.guild_id or 0):
            # Another server's table is for its players alone, and a moderator's rights end at the border.
            self.person = structs.replace(self.person, moderator=False)
            if all(player.user_id != self.person.id for player in stage.table.players):
                raise Illegal(NotSeated())
        return stage

    def is_afar(self, stage: Stage) -> bool:
        return self.interaction.channel_id != stage.table.channel_id

    async def acknowledge(self, quietly: bool = False) -> None:
        """Before any work. On a public control, `quietly` promises no private answer."""
        if self._acknowledged:
            return
        thinking = not (self._in_place or (quietly and not self._own))
        self._acknowledged, self._own = True, self._own or thinking
        try:
            await self.interaction.response.defer(ephemeral=thinking, thinking=thinking)
        except Exception as error:
            if not is_out_of_reach(error):
                raise
            # What was asked is still done: the table message shows a move even if no answer can.
            log.warning("Table %s: an acknowledgement did not reach Discord", self.table_id, exc_info=True)

    @property
    def answers_on_table(self) -> bool:
        return not self._own

    async def show(self, card: Card) -> None:
        await self.acknowledge()
        if self._own:
            await self.interaction.edit_original_response(view=card.view(), attachments=card.files())
            return
        # Discord's documents say that a follow-up cannot carry both components and files; an edit can.
        sent = await self.interaction.followup.send(view=card.bare.view(), ephemeral=True, wait=True)
        if files := card.files():
            await sent.edit(view=card.view(), attachments=files)

    async def say(self, text: str) -> None:
        if not self._in_place:
            await super().say(text)
            return
        await self.acknowledge()
        await self.interaction.followup.send(view=Card().text(text).view(), ephemeral=True)

    @property
    def chosen(self) -> list[str] | None:
        """What was picked in a menu."""
        return self.data.get("values")

    @property
    def typed(self) -> str | None:
        """What was typed in a dialogue."""
        return next((part.get("value") or "" for part in walk(self.data) if part.get("type") == 4), None)

    @property
    def upload(self) -> discord.Attachment | None:
        for payload in self.data.get("resolved", {}).get("attachments", {}).values():
            return discord.Attachment(data=payload, state=self.interaction._state)
        return None


def controls_of(message: discord.Message) -> list[Control]:
    parts = walk({"components": [component.to_dict() for component in message.components]})
    return [control for part in parts if (control := Control.parse(part.get("custom_id", "")))]


def _is_table(message: discord.Message) -> bool:
    """A learner's table can be in a DM. Only a table message opens the log without naming a page."""
    return any(control.action is Action.LOG and not control.arg for control in controls_of(message))


def walk(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Every component of a payload, however nested."""
    for part in [*parent.get("components", []), *filter(None, [parent.get("component")])]:
        yield part
        yield from walk(part)
