"""Opening a lobby: where it goes, and what the bot must be allowed to do there."""

from typing import Annotated, Final

import discord

from cogs.visit import Interacting
from render.locale import language_of
from render.names import one_line, shorten
from render.registry import PRESENTERS
from rules.facts import Illegal, Noun, Refusal

EVERYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
LEAST_PERMISSIONS = discord.Permissions(
    **dict.fromkeys([*EVERYWHERE, "send_messages", "send_messages_in_threads", "create_public_threads"], True)
)
WEEK_IN_MINUTES: Final = 10080


class MissingPermissions(Refusal):
    permissions: tuple[Annotated[str, Noun("permission")], ...]


class ServersOnly(Refusal):
    pass


class NoThreadHere(Refusal):
    pass


async def open_lobby(
    visit: Interacting, game: str, thread: str | None = None, language: str | None = None
) -> None:
    interaction, channel = visit.interaction, visit.interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Illegal(ServersOnly())
    language = language or language_of(interaction.guild_locale)
    in_thread = isinstance(channel, discord.Thread)
    taken = await visit.host.store.live_table_in(channel.id) is not None
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    branching = taken or thread is not None

    needed = [*EVERYWHERE, "send_messages_in_threads" if in_thread or branching else "send_messages"]
    if branching:
        needed.append("send_messages" if isinstance(home, discord.ForumChannel) else "create_public_threads")
    if missing := tuple(name for name in needed if not getattr(interaction.app_permissions, name)):
        raise Illegal(MissingPermissions(missing))

    channel_id = channel.id
    if branching:
        words = PRESENTERS[game].words(language)
        name = one_line(thread or "") or one_line(f"{words('game-title')} · {visit.person.name}")
        channel_id = await _new_thread(home, shorten(name, 100), words("game-title.about"))
    await visit.host.open_table(game, interaction.guild_id, channel_id, language, visit.person)
    await visit.say(visit.words("opened-beside" if taken else "opened", channel=f"<#{channel_id}>"))


async def _new_thread(home: object, name: str, about: str) -> int:
    if isinstance(home, discord.ForumChannel):
        tags = [tag for tag in home.available_tags if not tag.moderated][: home.flags.require_tag]
        post = await home.create_thread(
            name=name, content=about, applied_tags=tags, auto_archive_duration=WEEK_IN_MINUTES
        )
        return post.thread.id
    if not isinstance(home, discord.TextChannel):
        raise Illegal(NoThreadHere())
    kind = discord.ChannelType.news_thread if home.is_news() else discord.ChannelType.public_thread
    return (await home.create_thread(name=name, type=kind, auto_archive_duration=WEEK_IN_MINUTES)).id
