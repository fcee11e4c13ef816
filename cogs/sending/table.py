"""Keeps a table's public message up to date, and shrinks the old ones."""

import hashlib
from collections.abc import Sequence

import discord

from cogs.messages.lobby import lobby_message
from cogs.messages.table import MOST_LINES, story_lines, table_message
from cogs.runtime.feature import Bot
from cogs.runtime.message import Message
from cogs.runtime.table_view import TableView
from cogs.sending.requests import DM_REFUSALS, UNREACHABLE, find_sent, send
from host.jobs.outbox import Delivery
from host.records import Status
from host.records.jobs import Post, Show, Shrink

EDIT_AGE, EDIT_DISTANCE = 3600, 5
UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED = 10008, 30046, 50083


class TableSender:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._last_messages: dict[int, list[int]] = {}  # by channel

    def note_message(self, posted: discord.Message) -> None:
        recent = self._last_messages.setdefault(posted.channel.id, [])
        recent[:] = [*recent, posted.id][-EDIT_DISTANCE:]

    async def show(self, delivery: Delivery) -> None:
        """Answer all of a delivery's items with one message."""
        services, table_id = self._bot.services, delivery.queue.owner.id
        try:
            await self._show(
                await TableView.of(services, await services.host.tables.load(table_id)), delivery
            )
        except discord.HTTPException as error:
            if error.code in UNREACHABLE + DM_REFUSALS:
                await services.host.channels.lose(table_id)
            raise

    async def _show(self, view: TableView, delivery: Delivery) -> None:
        table, channel = view.table, self._bot.get_partial_messageable(view.table.channel_id)
        old, jobs = await delivery.last_post(), [i.job for i in delivery.items if isinstance(i.job, Show)]
        if found := await find_sent(self._bot, channel, delivery):
            # What it shows is unknown, so it is adopted and then brought up to date.
            first = old.last_row + 1 if old and table.rows else 0
            delivery.posted(Post(found, view.host.now(), first, table.rows, channel.id, ""), old)
            delivery.keep_untried()
            delivery.show_again()
            return
        if old and not any(job.fresh for job in jobs) and await self._edit(view, channel, old, delivery):
            return
        news = old and view.lines(await view.story(old.last_row + 1))
        first = 0 if not old else old.last_row + 1 if news else old.first_row
        ping = _still_wanted(view, [user for job in jobs for user in job.ping])
        ping = list(dict.fromkeys([*ping, *(user for job in jobs for user in job.news if user > 0)]))
        role = next((job.role for job in jobs if job.role), None)
        named = _still_wanted(view, [user for job in jobs for user in job.named])
        message = await _message(view, first, [*ping, *named], role)
        sent = await send(channel, message, delivery, ping, role)
        delivery.posted(Post(sent.id, view.host.now(), first, table.rows, channel.id, _digest(message)), old)

    async def _edit(
        self, view: TableView, channel: discord.PartialMessageable, post: Post, delivery: Delivery
    ) -> bool:
        """Edit the live message. False if the table needs a new one instead."""
        buried = sum(id > post.message_id for id in self._last_messages.get(channel.id, ())) >= EDIT_DISTANCE
        if buried or post.channel_id != channel.id or abs(view.host.now() - post.at) >= EDIT_AGE:
            return False
        story = await view.story(post.first_row)
        news = view.lines(entry for entry in story if entry.number > post.last_row)
        if news and len(view.lines(story)) > MOST_LINES:
            return False
        message = await _message(view, post.first_row, ())
        picture = _digest(message)
        try:
            uploads = message.files() if picture != post.picture else discord.utils.MISSING
            await channel.get_partial_message(post.message_id).edit(
                view=message.layout(), attachments=uploads
            )
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return False
            raise
        delivery.posted(
            Post(post.message_id, post.at, post.first_row, view.table.rows, channel.id, picture), post
        )
        return True

    async def shrink(self, table_id: int, job: Shrink) -> None:
        services = self._bot.services
        view = await TableView.of(services, await services.host.tables.load(table_id), recent=0)
        posted = self._bot.get_partial_messageable(job.channel_id).get_partial_message(job.message_id)
        lines = await story_lines(view, *job.rows) if job.rows else []
        if job.rows == (0, 0):
            players = view.words.join(map(view.words.name, range(len(view.table.players))))
            lines = [view.words("lobby-closed", game=view.words("game-title"), who=players)]
        try:
            if lines:
                await posted.edit(view=view.message().text(*lines).layout(), attachments=[])
            else:
                await posted.delete()
        except discord.NotFound:
            pass  # someone tidied it first


async def _message(view: TableView, first_row: int, ping: Sequence[int], role: int | None = None) -> Message:
    return await table_message(view, first_row, ping) if view.table.rows else lobby_message(view, ping, role)


def _still_wanted(view: TableView, users: Sequence[int]) -> list[int]:
    """Leave out those who have moved since their ping was queued."""
    if view.table.status is Status.RUNNING:
        awaited = {view.table.people.get(decision.seat) for decision in view.loaded.awaited}
        users = [user for user in users if user in awaited]
    return [user for user in dict.fromkeys(users) if user > 0]


def _digest(message: Message) -> str:
    return hashlib.sha256(b"".join(picture.content for picture in message.pictures)).hexdigest()[:16]
