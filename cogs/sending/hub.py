"""Keeps each hub's message current and within reach, and posts its announcements."""

from dataclasses import dataclass

import discord

from cogs.messages.community.hub import MOST_ENTRIES, hub_message, seat_message
from cogs.messages.community.results import result_line
from cogs.messages.community.seasons import add_to_hub
from cogs.runtime.errors import GONE, is_final
from cogs.runtime.feature import Bot
from cogs.runtime.guilds.audience import find_channel, is_seen_by_all_in, loaded_guild
from cogs.runtime.message import Message
from cogs.runtime.table_view import TableView
from cogs.sending.requests import find_sent, mentioning, send
from host.community.hub import REFRESH, is_listed, open_seats
from host.hours import HOUR, MINUTE
from host.jobs.outbox import Delivery
from host.records import Server, Status, Table
from host.records.jobs import AnnounceResult, AnnounceSeat, ShowHub, WarnModerators
from host.records.people import HubPost
from host.tables.changes.change import LoadedTable
from render.locale import language_of
from render.words import Words
from rules.registry import GAMES

BURIED_BY, REPOST_GAP = 5, 15 * MINUTE


@dataclass
class _Shown:
    """What is known of a hub's live message. After a restart, Discord is asked again."""

    message_id: int
    below: int = 0  # messages since
    content: str = ""  # to spare an edit that would change nothing


class HubSender:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._shown: dict[int, _Shown] = {}  # by channel

    def buries(self, posted: discord.Message) -> bool:
        """Count a new message. True if it is the one that buries a hub's."""
        shown = self._shown.get(posted.channel.id)
        if not shown or posted.id <= shown.message_id:
            return False
        shown.below += 1
        return shown.below == BURIED_BY

    def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if (shown := self._shown.get(channel_id)) and shown.message_id in message_ids:
            shown.content = ""

    def forget(self, guild: discord.Guild) -> None:
        """Trust nothing about a server whose events may have been missed."""
        for channel in guild.text_channels:
            self._shown.pop(channel.id, None)

    async def show(self, delivery: Delivery) -> None:
        """Answer all of a delivery's items with one message, or with none if the hub is gone."""
        host, owner = self._bot.services.host, delivery.queue.owner
        if not (guild := await loaded_guild(self._bot, owner.id)):
            return
        server = await host.servers.get(guild.id)
        if not isinstance(hub := guild.get_channel(server.hub_id or 0), discord.TextChannel):
            await self._retire(server.hub_post, delivery)
            if server.hub_id:
                await host.hub.channel_deleted(guild.id, server.hub_id)
            return
        if server.hub_post and server.hub_post.channel_id != hub.id:
            await self._retire(server.hub_post, delivery)
            server.hub_post = None
        try:
            await self._show(hub, server, delivery)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            if error.code in GONE:
                await host.hub.channel_deleted(guild.id, hub.id)
            elif not server.hub_refused:
                delivery.batch.update_server(guild.id, hub_refused=True)
                delivery.batch.enqueue(owner, WarnModerators(0, hub.id, error.code or error.status))
        else:
            if server.hub_refused:
                delivery.batch.update_server(guild.id, hub_refused=False)

    async def _show(self, hub: discord.TextChannel, server: Server, delivery: Delivery) -> None:
        now, old, owner = self._bot.services.host.now(), server.hub_post, delivery.queue.owner
        channel = self._bot.get_partial_messageable(hub.id)
        if found := await find_sent(self._bot, channel, delivery):
            # What it shows is unknown, so it is adopted and then brought up to date.
            await self._replace(old, HubPost(hub.id, found, now), delivery)
            delivery.keep_untried()
            delivery.batch.enqueue(owner, ShowHub())
            return
        message, has_seats = await self._message(hub, server)
        # An open seat's game goes on, and no change of its listing says so.
        delivery.batch.set_timer(owner, REFRESH, now + HOUR if has_seats else None)
        if old and not any(isinstance(item.job, ShowHub) and item.job.fresh for item in delivery.items):
            shown = await self._known(channel, old)
            buried, rested = shown.below >= BURIED_BY, abs(now - old.at) >= REPOST_GAP
            if not (buried and rested) and await _edit(channel, shown, message):
                if buried:
                    delivery.batch.set_timer(owner, REFRESH, old.at + REPOST_GAP)
                return
        sent, _ = await send(channel, message, delivery, silent=True)
        self._shown[hub.id] = _Shown(sent.id, content=_content(message))
        await self._replace(old, HubPost(hub.id, sent.id, now), delivery)

    async def _known(self, channel: discord.PartialMessageable, post: HubPost) -> _Shown:
        if not (shown := self._shown.get(channel.id)) or shown.message_id != post.message_id:
            below = sum([posted.id > post.message_id async for posted in channel.history(limit=BURIED_BY)])
            shown = self._shown[channel.id] = _Shown(post.message_id, below)
        return shown

    async def _replace(self, old: HubPost | None, new: HubPost | None, delivery: Delivery) -> None:
        """Delete the old message before the new one is saved, so that a crash leaves neither behind."""
        if old:
            await self._delete(old.channel_id, old.message_id)
        delivery.batch.update_server(delivery.queue.owner.id, hub_post=new)

    async def _retire(self, post: HubPost | None, delivery: Delivery) -> None:
        """Clear a channel that is no longer the hub, also of a message whose sending was in doubt."""
        if not post:
            return
        self._shown.pop(post.channel_id, None)
        try:
            channel = self._bot.get_partial_messageable(post.channel_id)
            if found := await find_sent(self._bot, channel, delivery):
                await self._delete(post.channel_id, found)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
        await self._replace(post, None, delivery)

    async def _delete(self, channel_id: int, message_id: int) -> None:
        try:
            await self._bot.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if not is_final(error):
                raise

    async def _message(self, hub: discord.TextChannel, server: Server) -> tuple[Message, bool]:
        """Build a hub's message. Also returns whether it lists an open seat."""
        host, language = self._bot.services.host, _language(hub, server)
        tables = await _shown(hub, await host.hub.recruiting(hub.guild.id), joinable=True)
        lobbies = [
            t.id for t in tables if t.status is Status.LOBBY and len(t.players) < GAMES[t.game].seats[-1]
        ]
        seats = [(table.id, seat) for table in tables for seat in open_seats(table)]
        # A full server has hundreds, of which the message shows only the first.
        first = {*lobbies[:MOST_ENTRIES], *(table_id for table_id, _ in seats[:MOST_ENTRIES])}
        views = {
            loaded.table.id: await TableView.of(self._bot.services, loaded, language, recent=0)
            for loaded in await host.tables.load_all(first)
        }
        message = hub_message(
            words := Words(language),
            [views[table_id] for table_id in lobbies if table_id in views],
            [(views[table_id], seat) for table_id, seat in seats if table_id in views],
            sum(id in views or id not in first for id in [*lobbies, *(id for id, _ in seats)]),
        )
        seasons = [
            report
            for report in await host.seasons.for_hub(hub.guild.id)
            # One whose channel is gone moves here.
            if is_seen_by_all_in(hub, hub.guild.get_channel(report.season.channel_id) or hub)
        ]
        await add_to_hub(self._bot.services, message, words, seasons)
        return message, bool(seats)

    async def _view(
        self, hub: discord.TextChannel, server: Server, loaded: LoadedTable, joinable: bool
    ) -> TableView | None:
        """Make the spectator's view of a table for a hub. None unless all its readers can see the table."""
        if not await _shown(hub, [loaded.table], joinable):
            return None
        return await TableView.of(self._bot.services, loaded, _language(hub, server), recent=0)

    async def announce(self, delivery: Delivery, job: AnnounceResult | AnnounceSeat) -> None:
        host, guild = self._bot.services.host, await loaded_guild(self._bot, delivery.queue.owner.id)
        server = await host.servers.get(delivery.queue.owner.id)
        if not (guild and isinstance(hub := guild.get_channel(server.hub_id or 0), discord.TextChannel)):
            return
        # A table that cannot be loaded must not hold up the server's queue.
        for loaded in await host.tables.load_all([job.table_id]):
            if not (view := await self._view(hub, server, loaded, isinstance(job, AnnounceSeat))):
                return
            if isinstance(job, AnnounceResult):
                message = view.message().text(result_line(view))
            elif job.seat in open_seats(view.table):
                message = seat_message(view, job.seat)
            else:
                return
            if not await find_sent(self._bot, channel := self._bot.get_partial_messageable(hub.id), delivery):
                await send(channel, message, delivery, silent=True)


async def _edit(channel: discord.PartialMessageable, shown: _Shown, message: Message) -> bool:
    """Edit the live message, if it has changed. False if the hub needs a new one instead."""
    if shown.content == (content := _content(message)):
        return True
    shown.content = content  # first, so that a deletion in the meantime is not forgotten
    try:
        posted = channel.get_partial_message(shown.message_id)
        await posted.edit(view=message.layout(), attachments=message.files(), allowed_mentions=mentioning(()))
    except Exception as error:
        shown.content = ""
        if not is_final(error):
            raise
        return False
    return True


def _content(message: Message) -> str:
    buttons = [item for row in message.rows for item in row if isinstance(item, discord.ui.Button)]
    return "\n".join([*message.texts, *(f"{each.label} {each.custom_id}" for each in buttons)])


def _language(hub: discord.TextChannel, server: Server) -> str:
    return server.language or language_of(hub.guild.preferred_locale)


async def _shown(hub: discord.TextChannel, tables: list[Table], joinable: bool) -> list[Table]:
    """Keep the tables that all a hub's readers can see."""
    found, is_seen = [], dict[tuple[int | None, bool], bool]()
    for table in filter(is_listed, tables):
        channel = await find_channel(hub.guild, table.channel_id)
        thread = channel if isinstance(channel, discord.Thread) else None
        if joinable and thread and (thread.archived or thread.locked):
            continue
        # A channel's public threads are all seen by the same people.
        place = (thread.parent_id, thread.is_private()) if thread else (table.channel_id, False)
        if place not in is_seen:
            is_seen[place] = is_seen_by_all_in(hub, channel)
        found += [table] * is_seen[place]
    return found
