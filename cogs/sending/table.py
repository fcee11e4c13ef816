"""Keeps a table's public message up to date, and shrinks the old ones."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress

import discord
from msgspec.structs import replace

from cogs.messages.lobby import lobby_message
from cogs.messages.table import MOST_LINES, story_lines, table_message
from cogs.runtime.errors import GONE, is_final
from cogs.runtime.feature import Bot
from cogs.runtime.message import Message
from cogs.runtime.table_view import TableView
from cogs.sending.requests import find_sent, mentioning, send
from host.jobs.outbox import Delivery, Undeliverable
from host.records import LIVE, Status
from host.records.jobs import Post, Show, Shrink
from rules.facts import Refused

EDIT_AGE, EDIT_DISTANCE = 3600, 5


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
        host, began = services.host, services.host.now()
        loaded = await host.tables.load(table_id)
        if getattr(self._bot.get_channel(loaded.table.channel_id), "locked", False):
            await host.channels.lose(table_id)
            raise Undeliverable("its thread is locked")  # we might be let in, but no button would work
        try:
            await self._show(await TableView.of(services, loaded), delivery)
        except Refused:
            raise
        except Exception as error:
            # A clock never runs for a turn that its player could not be shown.
            if not is_final(error) and (wait := delivery.wait_if_failed):
                await host.channels.delayed(table_id, max(0, host.now() - began) + wait)
            else:
                code = getattr(error, "code", 0) or getattr(error, "status", 0)
                await host.channels.lose(table_id, None if code in GONE else code)
            raise

    async def _show(self, view: TableView, delivery: Delivery) -> None:
        table, channel = view.table, self._bot.get_partial_messageable(view.table.channel_id)
        old, jobs = await delivery.last_post(), [i.job for i in delivery.items if isinstance(i.job, Show)]
        ping = _still_wanted(view, [user for job in jobs for user in job.ping])
        ping = list(dict.fromkeys([*ping, *(user for job in jobs for user in job.news if user > 0)]))
        named = [*ping, *_still_wanted(view, [user for job in jobs for user in job.named])]
        if old and old.last_row and not named:  # a plain repost reads as before
            named = _still_mentioned(view, old.mentioned)
        mentions = _seats(view, named), _seats(view, ping)
        if found := await find_sent(self._bot, channel, delivery):
            # What it shows is unknown, so it is adopted and then brought up to date.
            first = old.last_row + 1 if old and table.rows else 0
            delivery.posted(Post(found, view.host.now(), first, table.rows, channel.id, "", *mentions), old)
            delivery.keep_untried()
            delivery.show_again()
            return
        if old and not any(job.fresh for job in jobs) and await self._edit(view, channel, old, delivery):
            return
        news = old and view.lines(await view.story(old.last_row + 1))
        first = 0 if not old else old.last_row + 1 if news else old.first_row
        role = next((job.role for job in jobs if job.role), None) if table.status is Status.LOBBY else None
        message = await _message(view, first, named, role)
        sent, message = await send(channel, message, delivery, ping if message.classic else (), role)
        post = Post(sent.id, view.host.now(), first, table.rows, channel.id, _digest(message), *mentions)
        delivery.posted(post, old)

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
        named, pinged = _still_mentioned(view, post.mentioned), _still_mentioned(view, post.pinged)
        message = await _message(view, post.first_row, named if view.table.rows else ())
        fields, picture = message.fields(), _digest(message)
        if not message.classic:
            fields |= {"content": None, "embeds": [], "attachments": []}
        elif picture == post.picture and not any(embed.description for embed in fields["embeds"]):
            if message.pictures:
                del fields["embeds"]  # what an edit leaves out stays as it is
        else:
            fields["attachments"] = message.files()
        try:
            posted = channel.get_partial_message(post.message_id)
            await posted.edit(**fields, allowed_mentions=mentioning(pinged))
        except discord.HTTPException:
            return False
        kept = {"mentioned": _seats(view, named), "pinged": _seats(view, pinged)}
        delivery.posted(replace(post, last_row=view.table.rows, picture=picture, **kept), post)
        return True

    async def shrink(self, table_id: int, job: Shrink) -> None:
        services = self._bot.services
        view = await TableView.of(services, await services.host.tables.load(table_id), recent=0)
        posted = self._bot.get_partial_messageable(job.channel_id).get_partial_message(job.message_id)
        lines = await story_lines(view, *job.rows) if job.rows else []
        if job.rows == (0, 0):
            players = view.words.join(map(view.words.name, range(len(view.table.players))))
            lines = [view.words("lobby-closed", game=view.words("game-title"), who=players)]
        with suppress(discord.NotFound):  # someone tidied it first
            if lines:
                # Either kind of message can become a V2 one, but not the other way round.
                layout = view.message().text(*lines).layout()
                await posted.edit(content=None, embeds=[], attachments=[], view=layout)
            else:
                await posted.delete()

    async def add_to_thread(self, table_id: int, user_id: int) -> None:
        """Make a player a member of their table's thread, which then shows in their list of channels."""
        loaded = await self._bot.services.host.tables.load_for_player(table_id, user_id)
        if loaded and loaded.table.status in LIVE:
            # A thread that has only just been made may not be in the cache yet.
            id = loaded.table.channel_id
            if isinstance(
                thread := self._bot.get_channel(id) or await self._bot.fetch_channel(id), discord.Thread
            ):
                await thread.add_user(discord.Object(user_id))


async def _message(view: TableView, first_row: int, ping: Sequence[int], role: int | None = None) -> Message:
    return await table_message(view, first_row, ping) if view.table.rows else lobby_message(view, ping, role)


def _still_wanted(view: TableView, users: Sequence[int]) -> list[int]:
    """Leave out those who have moved since their ping was queued."""
    if view.table.status is Status.RUNNING:
        awaited = {view.table.people.get(decision.seat) for decision in view.loaded.awaited}
        users = [user for user in users if user in awaited]
    return [user for user in dict.fromkeys(users) if user > 0]


def _seats(view: TableView, users: Sequence[int]) -> int:
    """Pack the seats of some users for a `Post`."""
    if not view.table.rows:
        return int(bool(users))
    return sum(1 << seat for seat, user in view.table.owners.items() if user in users)


def _still_mentioned(view: TableView, seats: int) -> list[int]:
    """List those whom a post mentioned and who are still awaited: in a lobby, the people invited."""
    table = view.table
    if table.status is Status.LOBBY:
        return [user for user in table.lobby.invited if seats and table.seat_of(user) is None]
    return _still_wanted(view, [user for seat, user in table.owners.items() if seats >> seat & 1])


def _digest(message: Message) -> str:
    return hashlib.sha256(b"".join(picture.content for picture in message.pictures)).hexdigest()[:16]
