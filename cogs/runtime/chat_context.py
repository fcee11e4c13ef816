"""A request that is a typed message, and the way back to its author."""

import discord

from cogs.runtime.context import Context
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Message, button
from cogs.runtime.people import person_of
from cogs.runtime.services import Services
from cogs.runtime.table_view import TableView
from cogs.runtime.uploads import send_or_words
from host.people.replies import PrivateReply
from render.words import Words
from rules.facts import Refused


class ChatContext(Context):
    """In a DM every answer is private; in a channel, only a button may lead to a secret."""

    def __init__(self, services: Services, typed: discord.Message, language: str) -> None:
        super().__init__(services, person_of(typed.author, typed.channel), language)
        self.message = typed

    async def show(self, message: Message) -> None:
        reference = self.message.to_reference(fail_if_not_exists=False)
        await send_or_words(self.message.channel, message, reference=reference)

    async def refuse(self, refused: Refused) -> None:
        if self.direct or self.table_id is None:
            await super().refuse(refused)
            return
        words = await self.public_words(self.table_id)
        if refused.refusal.public:
            await self.say("⚠️ " + words.fact(refused.refusal))
        else:
            await self.withhold(PrivateReply(self.explain(refused)), Message().text(words("chat-refused")))

    async def withhold(self, reply: PrivateReply, message: Message, label: str = "button-why") -> None:
        """Answer with a button, behind which the author alone finds the reply."""
        assert self.table_id
        words = await self.public_words(self.table_id)
        await self.host.replies.keep(self.table_id, self.person, self.message.id, reply)
        await self.show(
            message.row(button(words(label), Control(self.table_id, "why", arg=str(self.message.id))))
        )

    async def table_view(self, table_id: int) -> TableView:
        """Load a table as its channel sees it."""
        return await TableView.of(self.services, await self.host.tables.load(table_id))

    async def public_words(self, table_id: int) -> Words:
        try:
            return (await self.table_view(table_id)).words
        except Refused:
            return self.words
