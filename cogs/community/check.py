"""`/server check`: tries in one channel each call that the bot depends on, and says how to mend failures."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial

import discord

from cogs.runtime.context import InteractionContext
from cogs.runtime.control_ids import Control
from cogs.runtime.feature import Bot, Feature, command
from cogs.runtime.guilds.channels import (
    FAILURES,
    ThreadRefused,
    code_of,
    discard_thread,
    lacking,
    needed_to_post,
    open_thread,
)
from cogs.runtime.message import Message, Picture, button
from host import access
from render.names import LETTERS, Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Refused

FOR_PICTURES = ("attach_files", "embed_links")


class Check(Feature):
    @command("server check", for_managers=True)
    async def check(self, ctx: InteractionContext) -> None:
        server = await ctx.host.servers.settings_for(ctx.person)
        board = await _sample_board(ctx)
        async with AsyncExitStack() as clean_up:
            await (trial := Trial(ctx, board, clean_up)).run()
        try:
            access.check_may_host(server, ctx.person)
        except Refused as refused:
            trial.notes.append(ctx.explain(refused))
        await ctx.show(trial.report())


class Trial:
    """One run of the check. Whatever it makes on Discord, it leaves to `clean_up` to remove."""

    def __init__(self, ctx: InteractionContext, board: Picture, clean_up: AsyncExitStack) -> None:
        self.ctx, self.words, self.board, self.clean_up = ctx, ctx.words, board, clean_up
        self.channel = ctx.interaction.client.get_partial_messageable(
            ctx.person.channel_id, guild_id=ctx.person.guild_id
        )
        self.posted: discord.Message | None = None
        self.passed: list[str] = []
        self.failures = 0
        self.lines: list[str] = []
        self.notes: list[str] = []

    async def run(self) -> None:
        await self._try("post", self._post, needed_to_post(self.ctx))
        for step, call, needed in (
            ("picture", self._post_picture, FOR_PICTURES),
            ("edit", self._edit, ["read_message_history"]),
            ("reaction", self._react, ["add_reactions", "read_message_history"]),
        ):
            if self.posted or lacking(self.ctx, needed):
                await self._try(step, call, needed)
            else:
                self._say("➖", step, self.words("check-untried"))
        if self.ctx.services.threads:
            await self._try("thread", self._thread, needed_to_post(self.ctx, new_thread=True))
        else:
            self._say("➖", "thread", self.words("check-untried.threads"))
        await self._try("private", self._show_privately)
        await self._try("dm", self._send_dm)

    def report(self) -> Message:
        title = self.words("check-title", failures=self.failures, channel=f"<#{self.channel.id}>")
        message = Message().text(title, *self.lines).text(*self.notes)
        if "private" in self.passed:
            message.text(self.words("check-look")).show([self.board])
        return message

    async def _try(self, step: str, call: Callable[[], Awaitable[None]], needed: Sequence[str] = ()) -> None:
        if fault := await self._fault_in(call, needed):
            self.failures += 1
            meanwhile = f"check-step-{step}.meanwhile"
            self._say("❌", step, fault, self.words(meanwhile) if self.words.has(meanwhile) else "")
        else:
            self.passed.append(step)
            self._say("✅", step)

    async def _fault_in(self, call: Callable[[], Awaitable[None]], needed: Sequence[str]) -> str:
        """Make a call, and say what is wrong if anything is. Discord's errors never name a permission."""
        words = self.words
        if missing := lacking(self.ctx, needed):
            return words(
                "check-lacking", permissions=words.join(words.noun("permission", p) for p in missing)
            )
        try:
            await call()
        except FAILURES as error:
            if isinstance(error, discord.Forbidden) and error.code == 50013:
                return words("check-forbidden")
            return words("discord-refusal", code=code_of(error))
        except Refused as refused:
            if isinstance(refused.refusal, ThreadRefused):
                return words("discord-refusal", code=refused.refusal.code)
            return words.fact(refused.refusal)
        return ""

    def _say(self, mark: str, step: str, *why: str) -> None:
        name, reason = self.words(f"check-step-{step}"), " ".join(filter(None, why))
        self.lines.append(f"{mark} " + (self.words("check-line", step=name, why=reason) if reason else name))

    def _sample(self, pictured: bool, key: str = "check-sample") -> Message:
        """Make a message of the kind that a table posts."""
        message = Message(classic=True).text(self.words(key)).show([self.board] if pictured else [])
        return message.row(button(self.words("button-play"), Control(0, "panel"), disabled=True))

    async def _send(self, channel: discord.abc.Messageable, pictured: bool) -> discord.Message:
        message = self._sample(pictured)
        sent = await channel.send(**message.fields(), files=message.files(), silent=True)
        self.clean_up.push_async_callback(self._delete, sent)
        return sent

    async def _post(self) -> None:
        self.posted = await self._send(self.channel, pictured=False)

    async def _post_picture(self) -> None:
        self.posted = await self._send(self.channel, pictured=True)

    async def _edit(self) -> None:
        assert self.posted
        message = self._sample("picture" in self.passed, "check-sample.edited")
        await self.posted.edit(**message.fields(), attachments=message.files())
        await anext(self.channel.history(limit=1), None)  # as when a table's message is looked for

    async def _react(self) -> None:
        assert self.posted
        await self.posted.add_reaction("✅")

    async def _thread(self) -> None:
        thread = await open_thread(self.ctx, self.words("check-thread"), self.words("check-thread.about"))
        self.clean_up.push_async_callback(self._discard, thread)
        await self._send(thread, pictured=False)
        await thread.add_user(self.ctx.interaction.user)

    async def _show_privately(self) -> None:
        # Not by `ctx.show`, which would get round a refusal.
        message = replace(self._sample(pictured=True), classic=False)
        await self.ctx.interaction.edit_original_response(**message.fields(), attachments=message.files())

    async def _send_dm(self) -> None:
        await self._send(self.ctx.interaction.user, pictured=True)

    async def _delete(self, sent: discord.Message) -> None:
        try:
            await sent.delete()
        except discord.NotFound:
            pass
        except FAILURES:
            self.notes.append(self.words("check-left.message", link=sent.jump_url))

    async def _discard(self, thread: discord.Thread) -> None:
        if not await discard_thread(thread, self.words("check-thread.over")):
            self.notes.append(self.words("check-left.thread", thread=thread.mention))


async def _sample_board(ctx: InteractionContext) -> Picture:
    """Draw the opening of a game, so that the upload is like a table's."""
    presenter = next(iter(PRESENTERS.values()))
    game, seats = presenter.game, presenter.game.seats[0]
    state = game.setup(seats, game.options_form.kind(), Chance.named("check")).state
    words = presenter.words(ctx.words.language, [Name(letter) for letter in LETTERS[:seats]])
    paint = partial(presenter.board, presenter.scene(state, None, words).drawn)
    sheets = await ctx.services.render_pool.draw(paint)
    return Picture("board.png", sheets[0], ctx.words("check-sample.alt"))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Check(bot))
