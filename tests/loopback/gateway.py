"""The stand-in's gateway: sessions that can be dropped and resumed, on any number of shards."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from msgspec import json

BOT = {"id": "900000000000000001", "username": "Tablée", "discriminator": "0", "avatar": None, "bot": True}


@dataclass
class Session:
    frames: list = field(default_factory=list)  # the last few, for a resume
    sequence: int = 0
    socket: web.WebSocketResponse | None = None


class Gateway:
    def __init__(self, shards):
        self.shards, self.url = shards, ""
        self.guilds, self.sessions = set(), {}
        self.describe = lambda guild_id: {}  # the rest of a guild: its channels, threads and roles
        self.identifies = self.resumes = 0
        self.up = asyncio.Event()

    def shard_of(self, guild_id):
        return (guild_id >> 22) % self.shards

    async def dispatch(self, name, data, guild_id=0):
        if session := self.sessions.get(self.shard_of(guild_id)):
            await self._send(session, name, data)

    async def _send(self, session, name, data):
        session.sequence += 1
        frame = json.encode({"op": 0, "t": name, "s": session.sequence, "d": data}).decode()
        session.frames = [*session.frames[-50:], (session.sequence, frame)]
        if session.socket is not None:
            with suppress(ConnectionError):
                await session.socket.send_str(frame)

    async def join(self, guild_id):
        self.guilds.add(guild_id)
        await self.dispatch(
            "GUILD_CREATE", {"id": str(guild_id), "name": "club", "member_count": 2}, guild_id
        )

    async def leave(self, guild_id):
        self.guilds.remove(guild_id)
        await self.dispatch("GUILD_DELETE", {"id": str(guild_id)}, guild_id)

    async def drop(self, resumable=True):
        self.up.clear()
        for session in self.sessions.values():
            socket, session.socket = session.socket, None
            await socket.send_json({"op": 7, "d": None} if resumable else {"op": 9, "d": False})

    def reset(self):
        self.up.clear()
        self.sessions = {}

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, **frame.json())
        return socket

    async def _answer(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op == 2:
            self.identifies += 1
            shard, count = d["shard"]
            assert count == self.shards
            session = self.sessions[shard] = Session(socket=socket)
            guilds = [guild for guild in self.guilds if self.shard_of(guild) == shard]
            ready = {
                "v": 10,
                "user": BOT,
                "session_id": str(shard),
                "resume_gateway_url": self.url,
                "shard": d["shard"],
            }
            await self._send(
                session, "READY", ready | {"guilds": [{"id": str(g), "unavailable": True} for g in guilds]}
            )
            for guild in guilds:
                whole = {"id": str(guild), "name": "club", "unavailable": False} | self.describe(guild)
                await self._send(session, "GUILD_CREATE", whole)
        elif op == 6:
            self.resumes += 1
            session = self.sessions[int(d["session_id"])]
            for frame in [frame for number, frame in session.frames if number > d["seq"]]:
                await socket.send_str(frame)
            session.socket = socket
            await self._send(session, "RESUMED", {})
        if op != 1 and sum(session.socket is not None for session in self.sessions.values()) == self.shards:
            self.up.set()
