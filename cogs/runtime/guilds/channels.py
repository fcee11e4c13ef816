"""Where a new table goes, and what the bot must be allowed to do there."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Final

import aiohttp
import discord

from cogs.runtime.context import InteractionContext
from host.refusals import TableInTheWay
from render.names import one_line, shorten
from render.words import Words
from rules.facts import Illegal, Noun, Refusal

EVERYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
LEAST_PERMISSIONS = discord.Permissions(
    **dict.fromkeys(EVERYWHERE, True),
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    add_reactions=True,  # only for the ✅ on a chat move, so a table can do without it
)
WEEK_IN_MINUTES: Final = 10080
ThreadParent = discord.TextChannel | discord.ForumChannel
NO_OPEN_TAG = 40066
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)  # of a request to Discord
log = logging.getLogger(__name__)


class MissingPermissions(Refusal):
    permissions: tuple[Annotated[str, Noun("permission")], ...]


class NoThreadHere(Refusal):
    pass


class ThreadRefused(Refusal):
    code: int


def _parent(ctx: InteractionContext) -> object:
    """Find the channel under which a thread would open."""
    channel = ctx.interaction.channel
    return channel.parent if isinstance(channel, discord.Thread) else channel


def needed_to_post(ctx: InteractionContext, new_thread: bool = False) -> list[str]:
    """List the permissions that it takes to post words here, or in a new thread under here."""
    in_thread = ctx.person.parent_id or new_thread
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if new_thread:
        is_forum = isinstance(_parent(ctx), discord.ForumChannel)
        needed.append("send_messages" if is_forum else "create_public_threads")
    return needed


def lacking(ctx: InteractionContext, needed: Iterable[str]) -> tuple[str, ...]:
    """Pick out the permissions that the bot does not have here."""
    return tuple(name for name in dict.fromkeys(needed) if not getattr(ctx.interaction.app_permissions, name))


def check_permissions(ctx: InteractionContext, new_thread: bool = False) -> None:
    """Refuse to host a table here, or in a new thread under here, without the permissions that it takes."""
    if not ctx.direct and (missing := lacking(ctx, [*EVERYWHERE, *needed_to_post(ctx, new_thread)])):
        raise Illegal(MissingPermissions(missing))


def code_of(error: Exception) -> int:
    """Give the number by which `discord-refusal` explains a failure. It is 0 if Discord gave none."""
    return error.code if isinstance(error, discord.HTTPException) else 0


@asynccontextmanager
async def channel_for_table(
    ctx: InteractionContext, words: Words, apart: bool, name: str = ""
) -> AsyncIterator[int]:
    """Choose this channel for a new table, or make a thread if it is taken or the table should be `apart`.

    The table is opened inside the block. If that fails, a thread that was made for it is discarded.
    """
    taken = await ctx.host.tables.live_in(ctx.person.channel_id) is not None
    if taken and not ctx.services.threads:
        raise Illegal(TableInTheWay())
    new_thread = (taken or apart) and ctx.services.threads
    check_permissions(ctx, new_thread)
    if not new_thread:
        yield ctx.person.channel_id
        return
    name = one_line(name) or one_line(f"{words('game-title')} · {ctx.person.name}")
    try:
        thread = await open_thread(ctx, shorten(name, 100), words("game-title.about"))
    except FAILURES as error:
        log.warning("Channel %s: Discord made no thread (code %s)", ctx.person.channel_id, code_of(error))
        raise Illegal(ThreadRefused(code_of(error))) from error
    try:
        yield thread.id
    except Exception:
        if await ctx.host.tables.live_in(thread.id) is None:
            await discard_thread(thread, words("thread-unused"))
        raise


async def open_thread(ctx: InteractionContext, name: str, about: str) -> discord.Thread:
    """Make a thread under here, or refuse if the channel takes none or needs a tag that we may not set."""
    if not isinstance(parent := _parent(ctx), ThreadParent):
        raise Illegal(NoThreadHere())
    if isinstance(parent, discord.ForumChannel):
        _check_tags(ctx, parent)
    return await create_thread(parent, name, about)


async def create_thread(parent: ThreadParent, name: str, about: str) -> discord.Thread:
    """Make a public thread, or in a forum a post that begins with `about`."""
    if isinstance(parent, discord.ForumChannel):
        post = await parent.create_thread(
            name=name, content=about, applied_tags=_tags(parent), auto_archive_duration=WEEK_IN_MINUTES
        )
        return post.thread
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return await parent.create_thread(name=name, type=kind, auto_archive_duration=WEEK_IN_MINUTES)


def _tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Choose a tag if the forum requires one: one that anyone may set, if there is any."""
    return sorted(forum.available_tags, key=lambda tag: tag.moderated)[: forum.flags.require_tag]


def _check_tags(ctx: InteractionContext, forum: discord.ForumChannel) -> None:
    may_moderate = ctx.interaction.app_permissions.manage_threads
    if forum.flags.require_tag and not any(may_moderate or not tag.moderated for tag in _tags(forum)):
        raise Illegal(ThreadRefused(NO_OPEN_TAG))


async def discard_thread(thread: discord.Thread, note: str) -> bool:
    """Delete a thread of ours. That takes Manage Threads, so failing it, leave a note and archive the thread.

    True if it is gone.
    """
    with suppress(*FAILURES):
        await _delete_announcement(thread)
    with suppress(*FAILURES):
        with suppress(discord.NotFound):
            await thread.delete()
        return True
    with suppress(*FAILURES):
        await thread.send(note)
    with suppress(*FAILURES):
        await thread.edit(archived=True)
    return False


async def _delete_announcement(thread: discord.Thread) -> None:
    """Delete the "started a thread" line that Discord puts in a text channel, and which outlives a thread."""
    if isinstance(thread.parent, discord.TextChannel):
        async for message in thread.parent.history(limit=20):
            is_ours = message.author.id == thread.owner_id and message.content == thread.name
            if is_ours and message.type is discord.MessageType.thread_created:
                await message.delete()
                return
