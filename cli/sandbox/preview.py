"""simcord's preview, which shows one channel, extended so that each page can go to any."""

import asyncio
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

import simcord
from simcord.backend.errors import SetupError
from simcord.builders import ChannelHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page

from cli.sandbox import taps
from cli.sandbox.bar import Bar
from cli.sandbox.clock import Clock
from cli.sandbox.guild import Guild
from cli.sandbox.history import History
from cli.sandbox.language import locale_of
from cli.sandbox.server import Server
from host.hours import DAY, HOUR
from render.words import Words

REVISIONS_KEPT = 20
SKIPS = {"skip_hour": HOUR, "skip_day": DAY}


class SandboxPreview(Preview):
    def __init__(
        self, env: simcord.Env, guild: Guild, clock: Clock, history: History, words: Words, port: int
    ) -> None:
        self._guild, self._clock, self._history = guild, clock, history
        self._bar = Bar(env, guild, history.state.read, words)
        self._turn = asyncio.Lock()  # keeps a click and a tick of the clock apart
        self._request_channel = ContextVar("channel", default=guild.first_channel)
        self._last_place = guild.members[0].id, guild.first_channel.id
        self._controls: dict[str, dict[int, taps.Controls]] = {}  # by page and revision
        super().__init__(
            env,
            guild.first_channel,
            tuple(guild.members),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale_of(words.language),
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = Server(self, port, self._bar_state)

    @property
    def channel(self) -> ChannelHandle:
        """The channel of the page whose request is being answered."""
        return self._request_channel.get()

    @channel.setter
    def channel(self, channel: ChannelHandle) -> None:
        self._request_channel.set(channel)

    async def tick(self, skip: float = 0) -> None:
        """Bring the clock up to date, and show whatever the bot did meanwhile."""
        async with self._turn:
            self._clock.lead += skip
            self._history.state.lead = self._clock.lead
            await self._clock.catch_up()
            if skip or self.env.http_requests:
                self._show_and_save()

    def _show_and_save(self) -> None:
        self._publish_message_pages(reason="refresh")
        self._history.save()
        self.env.http_requests.clear()
        self.env.backend.transcript.clear()

    def _bar_state(self, context_id: str) -> dict[str, Any]:
        page = self._get_page(context_id)
        self._bar.mark_read(page.viewer.id, page.channel_id)
        return self._bar.state(page.viewer.id, page.channel_id)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Focus no message, so that a page follows the newest ones."""

    def _viewer(self, viewer_id: Any) -> Any:
        member = super()._viewer(viewer_id)
        return member if self.channel.guild else member.user

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """Open a page where the user last was, so that reloading keeps their place."""
        user_id, channel_id = self._last_place
        self.channel = self._guild.channel(self._channel_for(user_id, channel_id))
        return super()._open_page(user_id)

    def _channel_for(self, user_id: int, channel_id: int) -> int:
        """Choose the nearest thing to a channel that a user can open: their own DMs for someone else's."""
        if any(each.id == channel_id for each in self._guild.channels_of(user_id)):
            return channel_id
        is_dm = channel_id in self.env.backend.dm_channels.values()
        return self._guild.dm_of(user_id) if is_dm else self._guild.first_channel.id

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        if page is self._python and page.revision:  # nobody looks at simcord's own page
            return
        if page.channel_id not in self.env.backend.channels:
            page.channel_id = self._guild.first_channel.id
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        messages = self.env.backend.messages[page.channel_id]
        revisions = self._controls.setdefault(page.id, {})
        revisions[page.revision] = taps.controls_of(messages[int(each)] for each in page.snapshot["timeline"])
        revisions.pop(page.revision - REVISIONS_KEPT, None)

    def _close_page(self, context_id: str) -> None:
        super()._close_page(context_id)
        self._controls.pop(context_id, None)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        if not isinstance(body, Mapping):
            raise SetupError("an action is a JSON object")
        if skip := SKIPS.get(str(body.get("kind"))):
            await self.tick(skip)
            return {}
        async with self._turn:
            page = self._get_page(context_id)
            self.channel = self._guild.channel(page.channel_id)
            result = await super()._action(context_id, self._brought_up_to_date(page, body))
            if result["dispatched"] and body["kind"] != "autocomplete_command":
                self._show_and_save()
            else:
                self.env.http_requests.clear()
            return result

    def _brought_up_to_date(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        fresh = {**body, "published_revision": page.revision}
        if body.get("kind") not in ("click", "select"):
            return fresh
        revisions = self._controls[page.id]
        seen, current = revisions.get(body.get("published_revision", 0), {}), revisions[page.revision]
        if key := taps.follow(body.get("control_key", ""), seen, current):
            return fresh | {"control_key": key, "target_id": current[key][0]}
        return body

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """Read the bar's "user/channel" where simcord expects a viewer."""
        if kind == "viewer":
            user, _, wanted = str(body.get("viewer_id")).partition("/")
            user_id = self._viewer(user).id
            page.channel_id = self._channel_for(user_id, int(wanted or page.channel_id))
            self.channel = self._guild.channel(page.channel_id)
            self._last_place, body = (user_id, page.channel_id), {"viewer_id": user_id}
        return super()._prepare_action(page, kind, body)
