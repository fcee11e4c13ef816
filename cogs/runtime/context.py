"""One person's request, and the private way back to them."""

import logging
import secrets
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import aiohttp
import discord

from cogs.runtime.control_ids import Control
from cogs.runtime.errors import is_out_of_reach
from cogs.runtime.message import Message
from cogs.runtime.people import person_of
from cogs.runtime.services import Services
from cogs.runtime.table_view import TableView
from cogs.runtime.uploads import edit_privately
from host.access import Person, Right
from host.refusals import HiddenTable
from render.locale import language_of
from render.words import Words
from rules.facts import Refused

log = logging.getLogger(__name__)


class Context(ABC):
    def __init__(self, services: Services, person: Person, language: str) -> None:
        self.services, self.host, self.person = services, services.host, person
        self.direct = not person.guild_id
        self.words = Words(language)
        self.table_id: int | None = None

    def admit(self) -> None:
        self.services.limiter.admit(self.person.id)

    @abstractmethod
    async def show(self, message: Message) -> None: ...

    async def say(self, text: str) -> None:
        """Answer in words, without replacing any controls."""
        await self.show(Message().text(text))

    @property
    def answers_on_table(self) -> bool:
        """Whether the table message is answer enough to a move."""
        return False

    async def view(self, table_id: int, right: Right = Right.SEE) -> TableView:
        """Load a table for the asker, who must have a right there."""
        self.table_id = table_id
        loaded = await self.host.tables.read(table_id, self.person, right)
        view = await TableView.of(self.services, loaded, self.words.language)
        self.words = view.words  # a refusal may name seats and the game's things
        return view

    async def view_if_visible(self, table_id: int) -> TableView | None:
        """Load a table for the asker. None if they cannot see it, as a moderator may not its lost channel."""
        try:
            return await self.view(table_id)
        except Refused as refused:
            if not isinstance(refused.refusal, HiddenTable):
                raise
            return None

    def is_afar(self, view: TableView) -> bool:
        return self.direct

    async def refuse(self, refused: Refused) -> None:
        await self.say(self.explain(refused))

    def explain(self, refused: Refused) -> str:
        return "⚠️ " + self.words.fact(refused.refusal)

    @asynccontextmanager
    async def guard(self) -> AsyncIterator[None]:
        """Handle any error in a request, and tell a person's mistake from our fault."""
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


class InteractionContext(Context):
    """A click, a modal or a slash command."""

    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        person = person_of(interaction.user, interaction.channel, interaction.permissions)
        super().__init__(services, person, language_of(interaction.locale))
        self.interaction = interaction
        self.data: dict[str, Any] = dict(interaction.data or {})
        # Whether the interaction's own message is private, and so may be overwritten.
        message = interaction.message
        self._own = message is None or message.flags.ephemeral or (self.direct and not _is_table(message))
        self._in_place = message is not None and self._own
        self._acknowledged = False
        self.locale = self.words.language

    async def identify(self) -> None:
        """Speak the language that the asker has chosen."""
        user = await self.host.accounts.seen(self.person.id, self.locale)
        self.words = Words(user.language or self.locale)

    def is_afar(self, view: TableView) -> bool:
        return self.interaction.channel_id != view.table.channel_id

    async def acknowledge(self, quietly: bool = False) -> None:
        """Acknowledge, before any work. On a public control, `quietly` promises no private answer."""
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

    async def show(self, message: Message) -> None:
        await self.acknowledge()
        edit: Callable[..., Awaitable[object]] = self.interaction.edit_original_response
        if not self._own:
            # Discord's documents say that a follow-up cannot carry both components and files; an edit can.
            first = message.bare if message.bare.parts else Message().text("…")
            edit = (await self.interaction.followup.send(view=first.layout(), ephemeral=True, wait=True)).edit
            if not message.files():
                return
        elif (old := self.interaction.message) and self._in_place and not old.flags.components_v2:
            edit = partial(edit, content=None, embeds=[])  # an alert becomes a panel
        await edit_privately(edit, self.interaction.followup, message, self.words("file-refused"))

    async def say(self, text: str) -> None:
        if not self._in_place:
            await super().say(text)
            return
        await self.acknowledge()
        await self.interaction.followup.send(view=Message().text(text).layout(), ephemeral=True)

    @property
    def chosen(self) -> list[str] | None:
        """What was picked in a menu."""
        return self.data.get("values")

    @property
    def choice(self) -> str:
        """What was picked in a menu of one value; empty if nothing was."""
        return next(iter(self.chosen or ()), "")

    @property
    def typed(self) -> str | None:
        """What was typed in a modal."""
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
    """Whether a message is a table's, as a learner's is in a DM. No other opens the log at no page."""
    return any(control.action == "log" and not control.arg for control in controls_of(message))


def walk(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield every component of a payload, however nested."""
    for part in [*parent.get("components", []), *filter(None, [parent.get("component")])]:
        yield part
        yield from walk(part)
