"""The stand-in's REST side: rate limits, nonces, threads, expiring tokens and planted faults."""

import asyncio
import itertools
import random
import re
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from discord import Permissions
from msgspec import json

from cogs.runtime.context import walk
from cogs.runtime.control_ids import Control
from tests.cogs.actions import Action
from tests.loopback.gateway import BOT, Gateway

GLOBAL_LIMIT, ROUTE_LIMIT, NONCE_LIFE, FIRST_RESPONSE, TOKEN_LIFE = 50, 5, 180, 3, 900
EPHEMERAL, V2, DROP = 64, 32768, "drop"
EVERYONE_MAY = Permissions.text() | Permissions(view_channel=True)


class Refusal(Exception):
    pass


@dataclass(eq=False)
class Message:
    id: int
    channel: "Channel"
    components: list
    private: bool = False
    pinged: list = field(default_factory=list)
    content: str = ""
    uploads: list = field(default_factory=list)

    def __post_init__(self):
        self.show(self.components, self.content)

    @property
    def is_v2(self):
        return any(part["type"] != 1 for part in self.components)

    def show(self, components, content=""):
        if content and self.is_v2:
            raise Refusal(400, {"code": 50035})
        self.components, self.content, parts = (
            components,
            content or "",
            list(walk({"components": components})),
        )
        texts = [self.content, *(part.get("content") for part in parts)]
        self.text = "\n".join(filter(None, texts)).replace("\u00a0", " ")
        usable = [part for part in parts if "custom_id" in part and not part.get("disabled")]
        self.controls = [(Control.parse(part["custom_id"]), part) for part in usable]

    def upload(self, body):
        if "attachments" in body:
            self.uploads = [file["filename"] for file in body["attachments"]]

    def find(self, action):
        return next((control.id for control, _ in self.controls if control.action == action), None)

    @property
    def payload(self):
        ids = {"id": str(self.id), "channel_id": str(self.channel.id)}
        ids |= {"guild_id": str(self.channel.guild_id)} if self.channel.guild_id else {}
        flags = V2 * self.is_v2 | EPHEMERAL * self.private
        return ids | {
            "author": BOT,
            "type": 0,
            "content": self.content,
            "flags": flags,
            "components": self.components,
        }


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int  # 0 for a DM
    archived: bool = False
    locked: bool = False
    denied: bool = False
    messages: dict = field(default_factory=dict)
    shown: list = field(default_factory=list)  # when a table message was sent or edited
    name: str = "table"
    parent_id: int = 0  # a thread's

    @property
    def payload(self):
        place = {"id": str(self.id), "guild_id": str(self.guild_id), "name": self.name}
        if not self.parent_id:
            return place | {"type": 0, "position": 0}
        state = {
            "archived": self.archived,
            "auto_archive_duration": 10080,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        }
        return place | {
            "type": 11,
            "parent_id": str(self.parent_id),
            "owner_id": BOT["id"],
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": state,
        }

    @property
    def live(self):
        """The messages that offer a table's or a lobby's controls."""
        return [m for m in self.messages.values() if m.find(Action.LOG) or m.find(Action.SET_UP)]


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    message: Message | None
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    delay: float = 0  # the latency that was added to its acknowledgement
    quiet: bool = False
    expired: bool = False
    answer: Message | dict | None = None  # a private message, or a modal


@dataclass
class Fault:
    request: str  # a pattern for "METHOD /path"
    status: int | str  # or DROP
    times: float = 1
    done: bool = False  # the request takes effect all the same
    body: dict = field(default_factory=dict)


class Discord:
    def __init__(self, shards=1, route_window=5.0, latency=None):
        self.latency, self._luck = latency, random.Random("latency")  # a range of seconds
        self.gateway, self.route_window = Gateway(shards), route_window
        self.channels, self.interactions, self.nonces, self.faults = {}, {}, {}, []
        self.gateway.describe, self.listed = self._describe, []
        self.commands, self.requests, self.members = [], [], {}
        self.changed = defaultdict(asyncio.Event)  # by channel
        self._ids, self._recent, self._buckets = itertools.count(1_500_000_000_000_000_000), deque(), {}

    def new_id(self):
        return next(self._ids)

    def skip_ids(self, count):
        self._ids = itertools.count(self.new_id() + count)

    def channel(self, guild_id, id=None):
        id = id or self.new_id()
        return self.channels.setdefault(id, Channel(id, guild_id))

    def list_channel(self, guild_id, id=None):
        """Make a channel that the gateway announces with its guild, and that everyone can use."""
        self.listed.append(channel := self.channel(guild_id, id))
        return channel

    def threads(self, guild_id):
        return [
            channel
            for channel in self.channels.values()
            if channel.guild_id == guild_id and channel.parent_id
        ]

    def _describe(self, guild_id):
        if not (channels := [channel.payload for channel in self.listed if channel.guild_id == guild_id]):
            return {}
        return {
            "channels": channels,
            "threads": [thread.payload for thread in self.threads(guild_id) if not thread.archived],
            "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(EVERYONE_MAY.value)}],
            "members": [{"user": BOT, "roles": [], "flags": 0}],
        }

    def count(self, pattern, status=None):
        return sum(bool(re.search(pattern, line)) and status in (None, code) for line, code in self.requests)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**25)
        app.router.add_get("/gateway/", self.gateway.serve)
        app.router.add_route("*", "/api/{path:.*}", self._handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway/"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def _handle(self, request):
        line, headers = f"{request.method} /{request.match_info['path']}", {"Via": "1.1 loopback"}
        try:
            body = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        if request.content_type.startswith("multipart"):
            body = body.split(b"\r\n\r\n", 1)[1].split(b"\r\n--", 1)[0]
        fault = next((f for f in self.faults if f.times and re.search(f.request, line)), None)
        try:
            await self._admit(line, headers)
            status, result = 200, None
            if not fault or fault.done:
                result = await self._route(line, json.decode(body or "{}"), request.query)
            if fault:
                fault.times -= 1
                raise Refusal(fault.status, fault.body)
        except Refusal as refusal:
            status, result = refusal.args
        self.requests.append((line, status))
        if status == DROP:
            request.transport.abort()
            return web.Response()
        # discord.py wants exactly this type, with no charset.
        return web.Response(
            status=status, body=json.encode(result), headers=headers | {"Content-Type": "application/json"}
        )

    async def _admit(self, line, headers):
        """A request takes effect after all its latency, and meets the rate limits half way."""
        if not self.latency:
            self._limit(line, headers)
            return
        half = self._luck.uniform(*self.latency) / 2
        if answered := re.search(r"/interactions/(\d+)", line):
            self.interactions[int(answered[1])].delay = 2 * half
        arrives = time.monotonic() + 2 * half
        await asyncio.sleep(half)
        self._limit(line, headers)
        await asyncio.sleep(arrives - time.monotonic())

    def _limit(self, line, headers):
        if re.search("/(interactions|webhooks)/", line):
            return
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            raise Refusal(429, {"retry_after": self._recent[0] + 1 - now, "global": True})
        self._recent.append(now)
        if route := re.match(r"(\w+) /channels/\d+", line):
            reset, used = self._buckets.get(route[0], (0, 0))
            reset, used = (reset, used + 1) if reset > now else (now + self.route_window, 1)
            self._buckets[route[0]] = reset, used
            limits = {
                "Bucket": route[1],
                "Limit": ROUTE_LIMIT,
                "Remaining": max(0, ROUTE_LIMIT - used),
                "Reset-After": reset - now,
            }
            headers |= {f"X-RateLimit-{name}": str(value) for name, value in limits.items()}
            if used > ROUTE_LIMIT:
                raise Refusal(429, {"retry_after": reset - now, "global": False})

    async def _route(self, line, body, query):
        match re.split("[ /]+", line):
            case ["GET", "users", "@me"]:
                return BOT
            case ["GET", "oauth2", *_]:
                blank = dict.fromkeys(
                    ["name", "description", "icon", "verify_key", "bot_public", "bot_require_code_grant"], ""
                )
                return blank | {"id": BOT["id"], "owner": BOT}
            case ["GET", "gateway", "bot"]:
                return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": {}}
            case [method, "applications", _, "commands"]:
                if method == "PUT":
                    self.commands = [c | {"id": self.new_id(), "application_id": BOT["id"]} for c in body]
                return self.commands
            case ["POST", "users", "@me", "channels"]:
                dm = self.channel(0, int(body["recipient_id"]) + 1)
                return {"id": str(dm.id), "type": 1, "recipients": [BOT | {"id": body["recipient_id"]}]}
            case ["GET", "channels", channel_id]:
                return self.channels[int(channel_id)].payload
            case ["POST", "channels", channel_id, "threads"]:
                thread = self.channel(self.channels[int(channel_id)].guild_id)
                thread.name, thread.parent_id = body["name"], int(channel_id)
                await self.gateway.dispatch("THREAD_CREATE", thread.payload, thread.guild_id)
                return thread.payload
            case ["PUT", "channels", _, "thread-members", _]:
                return None
            case ["GET", "guilds", guild_id, "threads", "active"]:
                active = [thread.payload for thread in self.threads(int(guild_id)) if not thread.archived]
                return {"threads": active, "members": []}
            case ["GET", "channels", channel_id, "threads", "archived", "public"]:
                under = [c for c in self.channels.values() if c.parent_id == int(channel_id)]
                return {"threads": [c.payload for c in under if c.archived], "members": [], "has_more": False}
            case ["GET", "guilds", guild_id, "members", user_id]:
                if not (member := self.members.get((int(guild_id), int(user_id)))):
                    raise Refusal(404, {"code": 10007})
                return member
            case [method, "channels", channel_id, "messages", *rest]:
                channel = self.channels[int(channel_id)]
                try:
                    return await self._messages(method, channel, rest and int(rest[0]), body, query)
                finally:
                    self.changed[channel.id].set()
            case [_, "interactions" | "webhooks" as kind, _, token, *rest]:
                interaction = self.interactions[int(token)]
                self.changed[interaction.channel.id].set()
                if kind == "interactions":
                    return self._first_response(interaction, body)
                if line.startswith("DELETE"):
                    return None  # a panel that a newer one replaces
                return self._later_response(interaction, rest, body)
        raise AssertionError(f"the stand-in does not know {line}")

    async def _messages(self, method, channel, message_id, body, query):
        if channel.guild_id and channel.guild_id not in self.gateway.guilds:
            raise Refusal(403, {"code": 50001})
        if method == "GET":
            after, before = int(query.get("after", 0)), int(query.get("before", 2**63))
            found = [message for id, message in sorted(channel.messages.items()) if after < id < before]
            page = found[: int(query["limit"])] if after else found[-int(query["limit"]) :]
            return [message.payload for message in reversed(page)]
        if channel.locked or channel.denied:
            raise Refusal(403, {"code": 160005 if channel.locked else 50013})
        if method == "POST":
            message, at = self.nonces.get((channel.id, body["nonce"]), (None, 0))
            if message and time.monotonic() - at < NONCE_LIFE:
                return message.payload
            pinged = list(map(int, body["allowed_mentions"].get("users", ())))
            message, channel.archived = Message(self.new_id(), channel, [], pinged=pinged), False
            channel.messages[message.id], self.nonces[channel.id, body["nonce"]] = (
                message,
                (message, time.monotonic()),
            )
        elif not (message := channel.messages.get(message_id)):
            raise Refusal(404, {"code": 10008})
        elif method == "DELETE":
            del channel.messages[message_id]
            await self.gateway.dispatch("MESSAGE_DELETE", message.payload, channel.guild_id)
            return None
        elif channel.archived:
            raise Refusal(400, {"code": 50083})
        message.show(body["components"], body.get("content"))
        message.upload(body)
        if message.find(Action.LOG):
            channel.shown.append(time.monotonic())
        await self.gateway.dispatch(
            "MESSAGE_CREATE" if method == "POST" else "MESSAGE_UPDATE", message.payload, channel.guild_id
        )
        return message.payload

    def _first_response(self, interaction, body):
        if interaction.acknowledged:
            raise Refusal(400, {"code": 40060})
        interaction.acknowledged = time.monotonic()
        if interaction.acknowledged - interaction.sent > FIRST_RESPONSE:
            interaction.expired = True
            raise Refusal(404, {"code": 10062})
        if body["type"] == 9:
            interaction.answer = body["data"]
        elif body["type"] == 5:
            private = bool(body["data"]["flags"] & EPHEMERAL)
            interaction.message = Message(self.new_id(), interaction.channel, [], private)
        interaction.quiet = body["type"] == 6 and not interaction.message.private
        return {"interaction": {"id": str(interaction.id), "type": 3}}

    def _later_response(self, interaction, rest, body):
        if not interaction.acknowledged:
            raise Refusal(404, {"code": 10015})
        if interaction.expired or time.monotonic() - interaction.sent > TOKEN_LIFE:
            raise Refusal(401, {"code": 50027})
        if not rest:
            message = Message(self.new_id(), interaction.channel, [], bool(body["flags"] & EPHEMERAL))
        else:
            message = interaction.message if rest[1] == "@original" else interaction.answer
        assert message.private or not interaction.channel.guild_id, "a private answer would be public"
        message.show(body["components"])
        message.upload(body)
        interaction.answer = message
        return message.payload

    def join(self, guild_id, user_id, name):
        user = {"id": str(user_id), "username": name.lower(), "discriminator": "0", "avatar": None}
        self.members[guild_id, user_id] = {"user": user, "nick": name, "roles": [], "flags": 0}
        return self.members[guild_id, user_id]

    async def interact(self, user_id, name, channel, kind, data, message=None, locale="en-US"):
        interaction = Interaction(self.new_id(), channel, message)
        self.interactions[interaction.id] = interaction
        place = {"id": str(channel.id), "type": 0, "name": "table", "position": 0}
        payload = {
            "id": str(interaction.id),
            "token": str(interaction.id),
            "type": kind,
            "data": data,
            "version": 1,
        }
        payload |= {
            "application_id": BOT["id"],
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": str(2**50 - 1),
        }
        payload |= {
            "guild_id": str(channel.guild_id),
            "channel": place,
            "locale": locale,
            "guild_locale": locale,
        }
        payload |= {"member": self.join(channel.guild_id, user_id, name) | {"permissions": "0"}}
        await self.gateway.dispatch(
            "INTERACTION_CREATE",
            payload | ({"message": message.payload} if message else {}),
            channel.guild_id,
        )
        return interaction
