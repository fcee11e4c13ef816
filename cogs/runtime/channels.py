"""Where a new table goes, and what the bot must be allowed to do there."""

from typing import Annotated, Final

import discord

from cogs.runtime.context import InteractionContext
from host.refusals import TableInTheWay
from render.names import one_line, shorten
from render.words import Words
from rules.facts import Illegal, Noun, Refusal

EVERYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
LEAST_PERMISSIONS = discord.Permissions(
    **dict.fromkeys([*EVERYWHERE, "send_messages", "send_messages_in_threads", "create_public_threads"], True)
)
WEEK_IN_MINUTES: Final = 10080


class MissingPermissions(Refusal):
    permissions: tuple[Annotated[str, Noun("permission")], ...]


class NoThreadHere(Refusal):
    pass


def _parent(ctx: InteractionContext) -> object:
    """Find the channel under which a thread would open."""
    channel = ctx.interaction.channel
    return channel.parent if isinstance(channel, discord.Thread) else channel


def check_permissions(ctx: InteractionContext, new_thread: bool = False) -> None:
    """Refuse to host a table here, or in a new thread under here, without the permissions that it takes."""
    if ctx.direct:
        return
    needed = [
        *EVERYWHERE,
        "send_messages_in_threads" if ctx.person.parent_id or new_thread else "send_messages",
    ]
    if new_thread:
        is_forum = isinstance(_parent(ctx), discord.ForumChannel)
        needed.append("send_messages" if is_forum else "create_public_threads")
    if missing := tuple(name for name in needed if not getattr(ctx.interaction.app_permissions, name)):
        raise Illegal(MissingPermissions(missing))


async def channel_for_table(ctx: InteractionContext, words: Words, apart: bool, name: str = "") -> int:
    """Choose this channel for a new table, or make a thread if it is taken or the table should be `apart`."""
    taken = await ctx.host.tables.live_in(ctx.person.channel_id) is not None
    if taken and not ctx.services.threads:
        raise Illegal(TableInTheWay())
    new_thread = (taken or apart) and ctx.services.threads
    check_permissions(ctx, new_thread)
    if not new_thread:
        return ctx.person.channel_id
    name = one_line(name) or one_line(f"{words('game-title')} · {ctx.person.name}")
    return await _new_thread(_parent(ctx), shorten(name, 100), words("game-title.about"))


async def _new_thread(parent: object, name: str, about: str) -> int:
    if isinstance(parent, discord.ForumChannel):
        tags = [tag for tag in parent.available_tags if not tag.moderated][: parent.flags.require_tag]
        post = await parent.create_thread(
            name=name, content=about, applied_tags=tags, auto_archive_duration=WEEK_IN_MINUTES
        )
        return post.thread.id
    if not isinstance(parent, discord.TextChannel):
        raise Illegal(NoThreadHere())
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    return (await parent.create_thread(name=name, type=kind, auto_archive_duration=WEEK_IN_MINUTES)).id
