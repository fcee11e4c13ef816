"""Carries the outbox's letters to Discord."""

import hashlib
from collections.abc import Sequence

import discord
from discord.ext import commands

from cogs.card import Card, Style, button
from cogs.ending import result_lines
from cogs.ids import Action
from cogs.lobby_message import lobby_card, sends_hands
from cogs.panel import note_shown, panel_card
from cogs.stage import Services, Stage
from cogs.table_affairs import affairs
from cogs.table_message import MOST_LINES, awaited_lines, story_lines, table_card
from cogs.turnstile import can_wait
from host.outbox import Undeliverable
from host.records import TIDYING, Dm, Letter, Post, SendHand, Show, Shrink, Status
from host.store.batch import Batch

EDIT_AGE, EDIT_DISTANCE, HISTORY = 3600, 5, 50
UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED = 10008, 30046, 50083
UNREACHABLE = (10003, 10004, 50001, 50013, 160005)  # no channel, no server, no access, no right, locked
DMS_TOO_FAST = 40003
DM_REFUSALS = (50007, 50278, 10013)  # closed or blocked, no server in common, no such user


def _final(error: discord.HTTPException) -> bool:
    """Whether the same request would always fail."""
    return 400 <= error.status < 500 and error.status != 429 and error.code != DMS_TOO_FAST


def stamp(letter: Letter) -> int:
    return 1000 + int(letter.nonce[:7], 16)


class Delivery(commands.Cog):
    def __init__(self, bot: discord.Client, services: Services) -> None:
        self.bot, self.services, self.host = bot, services, services.host
        self._talk: dict[int, list[int]] = {}  # each channel's last few message ids

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            recent = self._talk.setdefault(message.channel.id, [])
            recent[:] = [*recent, message.id][-EDIT_DISTANCE:]

    async def deliver(self, table_id: int, user_id: int, letters: list[Letter]) -> None:
        batch, job = Batch(), letters[0].job
        try:
            if isinstance(job, Shrink):
                with can_wait():
                    await self._shrink(await self.services.stage(table_id, recall=0), job)
            elif user_id:
                with can_wait():
                    await self._send_hand(table_id, user_id, letters, batch)
            else:
                letters = await self._show(await self.services.stage(table_id), letters, batch)
        except discord.HTTPException as error:
            if isinstance(job, Show) and error.code in UNREACHABLE + DM_REFUSALS:
                await self.host.lose(table_id)
            if _final(error):
                raise Undeliverable(error) from error
            raise
        batch.drop_letters(letters)
        await self.host.commit(batch)

    async def _show(self, stage: Stage, letters: list[Letter], batch: Batch) -> list[Letter]:
        """One message for all the letters. Returns those that it answered."""
        table, channel = stage.table, self.bot.get_partial_messageable(stage.table.channel_id)
        old, jobs = await self.host.store.post(table.id), [x.job for x in letters if isinstance(x.job, Show)]
        if letters[0].tried and (found := await self._find(channel, letters[0])):
            # It did arrive. What it shows is unknown, so it is adopted and then brought up to date.
            first = old.last_row + 1 if old and table.rows else 0
            self._succeed(
                stage, old, Post(found, self.host.clock(), first, table.rows, channel.id, ""), batch
            )
            batch.mail(table.id, Show())
            return [letter for letter in letters if letter.tried]
        if old and not any(job.fresh for job in jobs) and await self._edit(stage, channel, old, batch):
            return letters
        news = old and stage.lines(await stage.story(old.last_row + 1))
        first = 0 if not old else old.last_row + 1 if news else old.first_row
        ping = _still_wanted(stage, [user for job in jobs for user in job.ping])
        ping = list(dict.fromkeys([*ping, *(user for job in jobs for user in job.news if user > 0)]))
        role = next((job.role for job in jobs if job.role), None)
        named = _still_wanted(stage, [user for job in jobs for user in job.named])
        card = await _card(stage, first, [*ping, *named], role)
        message = await self._send(channel, card, letters, ping, role=role)
        self._succeed(
            stage,
            old,
            Post(message.id, self.host.clock(), first, table.rows, channel.id, _digest(card)),
            batch,
        )
        return letters

    def _succeed(self, stage: Stage, old: Post | None, new: Post, batch: Batch) -> None:
        batch.save_post(stage.table.id, new)
        if old and old.message_id != new.message_id:
            rows = (old.first_row, old.last_row) if new.first_row > old.first_row else None
            batch.mail(stage.table.id, Shrink(old.message_id, rows, old.channel_id), TIDYING)

    async def _edit(
        self, stage: Stage, channel: discord.PartialMessageable, post: Post, batch: Batch
    ) -> bool:
        """False if the table needs a new message instead."""
        buried = sum(id > post.message_id for id in self._talk.get(channel.id, ())) >= EDIT_DISTANCE
        if buried or post.channel_id != channel.id or self.host.clock() - post.at >= EDIT_AGE:
            return False
        story = await stage.story(post.first_row)
        news = stage.lines(entry for entry in story if entry.number > post.last_row)
        if news and len(stage.lines(story)) > MOST_LINES:
            return False
        card = await _card(stage, post.first_row, ())
        message, picture = channel.get_partial_message(post.message_id), _digest(card)
        try:
            uploads = card.files() if picture != post.picture else discord.utils.MISSING
            await message.edit(view=card.view(), attachments=uploads)
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return False
            raise
        batch.save_post(
            stage.table.id,
            Post(post.message_id, post.at, post.first_row, stage.table.rows, channel.id, picture),
        )
        return True

    async def _shrink(self, stage: Stage, job: Shrink) -> None:
        message = self.bot.get_partial_messageable(job.channel_id).get_partial_message(job.message_id)
        lines = await story_lines(stage, *job.rows) if job.rows else []
        if job.rows == (0, 0):
            players = stage.words.join(map(stage.words.name, range(len(stage.table.players))))
            lines = [stage.words("lobby-closed", game=stage.words("game-title"), who=players)]
        try:
            if lines:
                await message.edit(view=stage.card().text(*lines).view(), attachments=[])
            else:
                await message.delete()
        except discord.NotFound:
            pass  # someone tidied it first

    async def _send_hand(self, table_id: int, user_id: int, letters: list[Letter], batch: Batch) -> None:
        user = await self.host.store.user(user_id)
        stage = await self.services.stage(table_id, user.language or user.locale, user_id)
        alert = any(isinstance(letter.job, SendHand) and letter.job.alert for letter in letters)
        if stage.seat is None or not (alert or stage.table.status is Status.RUNNING):
            return
        hand = user.dm is Dm.ON and sends_hands(stage)
        if alert and not self.services.dm_hands:
            batch.mail(table_id, Show(fresh=True, news=(user_id,)))
        elif hand or alert:
            try:
                channel_id = user.dm_channel_id or (await self.bot.create_dm(discord.Object(user_id))).id
                batch.update_user(user_id, dm_channel_id=channel_id)
                channel = self.bot.get_partial_messageable(channel_id, type=discord.ChannelType.private)
                if letters[0].tried and await self._find(channel, letters[0]):
                    # It did arrive, but cannot have answered the letters that came after it.
                    for job in [letter.job for letter in letters if not letter.tried]:
                        batch.mail(table_id, job, user_id)
                else:
                    card = await panel_card(stage, afar=True) if hand else _alert_card(stage)
                    # A turn makes one notification: this one, or else the table's ping.
                    await self._send(channel, card, letters, (), silent=not alert)
            except discord.HTTPException as error:
                if not _final(error):
                    raise
                if error.code in DM_REFUSALS:
                    batch.update_user(user_id, dm=Dm.REFUSED)
                if alert:
                    batch.mail(table_id, Show(fresh=True, news=(user_id,)))
            else:
                if hand:
                    await note_shown(stage)

    async def _send(
        self,
        channel: discord.PartialMessageable,
        card: Card,
        letters: list[Letter],
        ping: Sequence[int],
        silent: bool = False,
        role: int | None = None,
    ) -> discord.Message:
        for letter in letters:
            letter.tried = True
        await self.host.write(lambda batch: batch.save_letters(letters))
        users = [discord.Object(user_id) for user_id in ping]
        return await channel.send(
            view=card.view(stamp(letters[0])),
            files=card.files(),
            nonce=letters[0].nonce,
            silent=silent,
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=[discord.Object(role)] if role else False, users=users or False
            ),
        )

    async def _find(self, channel: discord.PartialMessageable, letter: Letter) -> int | None:
        """A nonce lasts only minutes, so an uncertain send is looked for by its stamp."""
        async for message in channel.history(limit=HISTORY):
            if message.author == self.bot.user and [
                getattr(part, "id", None) for part in message.components
            ] == [stamp(letter)]:
                return message.id
        return None


async def _card(stage: Stage, first_row: int, ping: Sequence[int], role: int | None = None) -> Card:
    return await table_card(stage, first_row, ping) if stage.table.rows else lobby_card(stage, ping, role)


def _alert_card(stage: Stage) -> Card:
    words = stage.words
    title = words("panel-title", game=words("game-title"), channel=stage.place)
    play = button(words("button-play"), stage.control(Action.PANEL), Style.success)
    running = stage.table.status is Status.RUNNING
    lines = [*affairs(stage)[0], *awaited_lines(stage)] if running else result_lines(stage)
    return stage.card().text(title, *lines).row(play)


def _still_wanted(stage: Stage, users: Sequence[int]) -> list[int]:
    """Someone who has moved since the letter was written needs no ping."""
    if stage.table.status is Status.RUNNING:
        awaited = {stage.table.people.get(decision.seat) for decision in stage.sitting.awaited}
        users = [user for user in users if user in awaited]
    return [user for user in dict.fromkeys(users) if user > 0]


def _digest(card: Card) -> str:
    return hashlib.sha256(b"".join(picture.content for picture in card.pictures)).hexdigest()[:16]
