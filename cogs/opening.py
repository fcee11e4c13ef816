"""Opening a lobby or moving a table: where it goes, and what the bot must be allowed to do there."""

from typing import Annotated, Final

import discord

from cogs.ids import Control
from cogs.slash import matches
from cogs.stage import names
from cogs.visit import Interacting
from host import absence, lobby, refusals
from host.records import Pace, Status, Why
from render.locale import language_of
from render.names import one_line, shorten
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Ambiguous, Illegal, Noun, Refusal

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


class TableInTheWay(Refusal):
    pass


class WhichTableToMove(Refusal):
    count: int


class NotInThisChannel(Refusal):
    channels: str


def _place(visit: Interacting) -> tuple[int, int, object]:
    """The server, the channel, and the channel under which a thread would open."""
    interaction, channel = visit.interaction, visit.interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Illegal(ServersOnly())
    if visit.person.barred:
        raise Illegal(refusals.Barred())
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    allowed = visit.server.channels
    if allowed and getattr(home, "id", None) not in allowed:
        raise Illegal(NotInThisChannel(", ".join(f"<#{id}>" for id in allowed)))
    return interaction.guild_id, channel.id, home


def _check_permissions(visit: Interacting, home: object, branching: bool) -> None:
    in_thread = isinstance(visit.interaction.channel, discord.Thread)
    needed = [*EVERYWHERE, "send_messages_in_threads" if in_thread or branching else "send_messages"]
    if branching:
        needed.append("send_messages" if isinstance(home, discord.ForumChannel) else "create_public_threads")
    if missing := tuple(name for name in needed if not getattr(visit.interaction.app_permissions, name)):
        raise Illegal(MissingPermissions(missing))


async def move_here(visit: Interacting, table: int | None = None) -> None:
    guild_id, channel_id, home = _place(visit)
    _check_permissions(visit, home, branching=False)
    found = [table] if table else [id for _, id in await suggest_tables(visit, "")]
    if len(found) != 1:
        raise Ambiguous(WhichTableToMove(len(found)))
    async with visit.host.change(found[0]) as change:
        absence.move_table(change, visit.person, guild_id, channel_id)
    await visit.say(visit.words("moved-here"))


async def suggest_tables(visit: Interacting, typed: str) -> list[tuple[str, int]]:
    """Those that the visitor could move: their own lost tables, or for a moderator any lost one."""
    found = []
    for sitting in await visit.host.load_all(
        await visit.host.store.live_tables_on(visit.interaction.guild_id or 0)
    ):
        table = sitting.table
        lost = table.pause and table.pause.why is Why.UNREACHABLE
        if lost and (visit.person.moderator or table.seat_of(visit.person.id) is not None):
            players = ", ".join(name.display for name in names(table))
            title = PRESENTERS[table.game].words(visit.words.language)("game-title")
            found.append((f"{table.id} · {title} · {players}", table.id))
    return [pair for pair in found if matches(pair[0], typed)]


async def open_lobby(
    visit: Interacting,
    game: str,
    thread: str | None = None,
    language: str | None = None,
    pace: str = Pace.DAILY,
) -> None:
    language = language or visit.server.language or language_of(visit.interaction.guild_locale)
    apart = thread is not None or (
        visit.server.threads and not isinstance(visit.interaction.channel, discord.Thread)
    )
    taken = await visit.host.store.live_table_in(visit.interaction.channel_id or 0) is not None
    channel_id = await find_room(visit, PRESENTERS[game].words(language), apart, thread or "")
    await visit.host.open_table(game, _place(visit)[0], channel_id, language, visit.person, Pace(pace))
    await visit.say(visit.words("opened-beside" if taken else "opened", channel=f"<#{channel_id}>"))


async def find_room(visit: Interacting, words: Words, apart: bool, name: str = "") -> int:
    """The channel for a new table: this one, or a new thread if this one is taken or it should be `apart`."""
    guild_id, channel_id, home = _place(visit)
    await visit.host.check_room(guild_id, visit.person.id)  # before a thread is made for nothing
    taken = await visit.host.store.live_table_in(channel_id) is not None
    if taken and not visit.services.threads:
        raise Illegal(TableInTheWay())
    branching = (taken or apart) and visit.services.threads
    _check_permissions(visit, home, branching)
    if not branching:
        return channel_id
    name = one_line(name) or one_line(f"{words('game-title')} · {visit.person.name}")
    return await _new_thread(home, shorten(name, 100), words("game-title.about"))


async def rematch(visit: Interacting, control: Control) -> None:
    """Whoever presses it after the first takes a seat."""
    old, host, person = await visit.stage(control.table), visit.host, visit.person
    old.sitting.check_over()
    if old.seat is None:
        raise Illegal(refusals.NotSeated())
    guild_id, channel_id, home = _place(visit)
    _check_permissions(visit, home, branching=False)
    if table_id := await host.store.live_table_in(channel_id):
        async with host.change(table_id) as change:
            if change.table.status is not Status.LOBBY or person.id not in [
                *change.table.invited,
                change.table.opener_id,
            ]:
                raise Illegal(TableInTheWay())
            lobby.join(change, person)
        return
    first = await host.store.tables_in(channel_id, 1) == [old.table.id]
    async with host.opening(old.table.game, guild_id, channel_id, old.table.language, person) as change:
        lobby.rematch(change, old.table, visit.server.barred, ping=first)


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
