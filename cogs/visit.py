"""One person's request, and the private way back to them."""

import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from msgspec import structs

from cogs.card import Card
from cogs.ids import Action, Control
from cogs.panel import closed_dm_note, note_shown, panel_card
from cogs.stage import Services, Stage
from host.records import Person, Server
from render.locale import language_of
from render.words import Words
from rules.facts import Refused

log = logging.getLogger(__name__)


def person_of(user: discord.User | discord.Member, moderator: bool = False) -> Person:
    # A DM does not carry the server nickname, so it must not replace it.
    return Person(
        user.id, user.display_name if isinstance(user, discord.Member) else "", user.name, moderator
    )


class Visit(ABC):
    def __init__(self, services: Services, person: Person, language: str, direct: bool) -> None:
        self.services, self.host, self.person, self.direct = services, services.host, person, direct
        self.words = Words(language)
        self.table_id: int | None = None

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
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Table %s: unexpected error, reference %s", self.table_id, reference)
            with suppress(discord.HTTPException):
                await self.say(self.words("our-fault", reference=reference))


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

    def is_afar(self, stage: Stage) -> bool:
        return self.interaction.channel_id != stage.table.channel_id

    async def acknowledge(self, quietly: bool = False) -> None:
        """Before any work. On a public control, `quietly` promises no private answer."""
        if self._in_place or (quietly and not self._own):
            await self.interaction.response.defer()
        else:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
            self._own = True

    @property
    def answers_on_table(self) -> bool:
        return not self._own

    async def show(self, card: Card) -> None:
        if not self.interaction.response.is_done():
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
        if not self.interaction.response.is_done():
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
