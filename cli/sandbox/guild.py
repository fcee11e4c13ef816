"""The sandbox's server: its channels and its users."""

import re
from typing import Any

import simcord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel
from simcord.builders import ChannelHandle

USERS = ("Alex", "Billie", "Camille", "Dominique", "Eden", "Frankie", "Gaby", "Harper")
BOT_NAME = "Tablée"


class Guild:
    def __init__(self, env: simcord.Env, locale: str) -> None:
        """Build it before the clock moves. Saved games rely on the ids, so add new things only at the end."""
        self._env, self._backend = env, env.backend
        env.backend.bot_user.name = BOT_NAME
        self.handle = env.create_guild(BOT_NAME, preferred_locale=locale)
        self.first_channel = self.handle.create_text_channel("table")
        self.members = [self.handle.add_member(env.create_user(name)) for name in USERS]
        self._dms = {member.id: member.user.dm_channel.id for member in self.members}
        for name in ("club", "café"):
            self.handle.create_text_channel(name)
        self.manager = self.members[0]
        env.backend.guilds[self.handle.id].owner_id = self.manager.id
        for member in self.members:
            self._accept_typed_mentions(member)

    def _accept_typed_mentions(self, member: Any) -> None:
        """Turn a typed "@Tablée" into a mention, since the page has no @ picker."""
        send, send_dm = member.send, member.user.send_dm

        def mention(content: str) -> str:
            return re.sub(r"(?i)@tabl[eé]e\b", f"<@{self._backend.bot_user.id}>", content)

        member.send = lambda channel, content, **more: send(channel, mention(content), **more)
        member.user.send_dm = lambda content, **more: send_dm(mention(content), **more)

    def channel(self, channel_id: int) -> ChannelHandle:
        channel = self._backend.get_channel(channel_id)
        return ChannelHandle(self._env, self.handle if channel.guild_id else None, channel)

    def dm_of(self, user_id: int) -> int:
        return self._dms[user_id]

    def channels_of(self, user_id: int) -> list[Channel]:
        """List what a user can open: their DMs, then each channel followed by its threads, newest first."""
        everything = self._backend.channels.values()
        found = [each for each in everything if channel_accessible(self._backend, each.id, user_id)]
        return sorted(
            found,
            key=lambda each: (bool(each.guild_id), each.permission_channel_id(), each.is_thread, -each.id),
        )
