"""What the bar around the page shows: users, channels, unread marks and the time."""

from typing import Any

import simcord
from babel.dates import format_skeleton
from simcord.backend.models import Channel

from cli.sandbox.guild import Guild
from render.words import Words

LABELS = ("title", "viewer", "channels", "unread", "hour", "day", "stopped", "gone", "failed")


class Bar:
    def __init__(self, env: simcord.Env, guild: Guild, read: dict[int, dict[int, int]], words: Words) -> None:
        self._env, self._guild, self._read, self._words = env, guild, read, words

    def mark_read(self, user_id: int, channel_id: int) -> None:
        messages = self._env.backend.messages.get(channel_id, ())
        self._read.setdefault(user_id, {})[channel_id] = max(messages, default=0)

    def state(self, user_id: int, channel_id: int) -> dict[str, Any]:
        now, language = self._env.now(), self._words.language
        day, time = (format_skeleton(skeleton, now, locale=language) for skeleton in ("MMMEd", "Hm"))
        return {
            "language": language,
            "words": {label: self._words(f"sandbox-{label}") for label in LABELS},
            "time": f"{day} · {time} UTC",
            "viewer": str(user_id),
            "channel": str(channel_id),
            "users": [self._user(member) for member in self._guild.members],
            "channels": [self._channel(user_id, each) for each in self._guild.channels_of(user_id)],
        }

    def _user(self, member: simcord.MemberActor) -> dict[str, Any]:
        manages = member is self._guild.manager
        pings = sum(self._channel(member.id, each)["pings"] for each in self._guild.channels_of(member.id))
        name = self._words("sandbox-manager", name=member.name) if manages else member.name
        return {"id": str(member.id), "name": name, "pings": pings}

    def _channel(self, user_id: int, channel: Channel) -> dict[str, Any]:
        last_read = self._read.get(user_id, {}).get(channel.id, 0)
        unread = [
            message
            for message in self._env.backend.messages[channel.id].values()
            if message.id > last_read and message.author_id != user_id and message.visible_to(user_id)
        ]
        return {
            "id": str(channel.id),
            "kind": "thread" if channel.is_thread else "channel" if channel.guild_id else "dm",
            "name": channel.name or self._words("sandbox-dms"),
            "unread": bool(unread),
            "pings": sum(not channel.guild_id or user_id in message.ping_user_ids for message in unread),
        }
