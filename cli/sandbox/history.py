"""Keeps what Discord would keep (channels, threads and messages) in a SQLite file beside the database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec import Struct, field, msgpack
from simcord.backend import Backend
from simcord.backend.models import Channel, Message


class State(Struct):
    lead: float = 0  # seconds by which the clock has been moved on
    read: dict[int, dict[int, int]] = field(default_factory=dict)  # user, channel, last message read


class History:
    def __init__(self, database: Path, backend: Backend) -> None:
        self.path, self._backend = database.with_name(f"{database.name}.messages"), backend
        self.state = State()
        self._saved: dict[tuple[str, str], bytes] = {}
        if not database.exists():  # deleting the database starts afresh
            self.path.unlink(missing_ok=True)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path)
        connection.execute("CREATE TABLE IF NOT EXISTS item (kind, key, value, PRIMARY KEY (kind, key))")
        return connection

    def load(self) -> None:
        """Put everything back into simcord, before the bot connects."""
        if not self.path.exists():
            return
        with closing(self._connect()) as connection:
            rows = connection.execute("SELECT kind, key, value FROM item ORDER BY kind, CAST(key AS INTEGER)")
            self._saved = {(kind, key): value for kind, key, value in rows}
        for (kind, key), value in self._saved.items():
            if kind == "channel":
                self._add_channel(msgpack.decode(value, type=Channel))
            elif kind == "message":
                message = msgpack.decode(value, type=Message)
                self._backend.messages[message.channel_id][message.id] = message
            elif kind == "file":
                self._backend.cdn._blobs[key] = value
            else:
                self.state = msgpack.decode(value, type=State)

    def _add_channel(self, channel: Channel) -> None:
        if channel.guild_id and channel.id not in self._backend.channels:
            guild = self._backend.guilds[channel.guild_id]
            (guild.thread_ids if channel.is_thread else guild.channel_ids).append(channel.id)
        self._backend.channels[channel.id] = channel
        self._backend.messages[channel.id] = {}

    def _items(self) -> dict[tuple[str, str], bytes]:
        items = {("state", ""): msgpack.encode(self.state)}
        for channel in self._backend.channels.values():
            items["channel", str(channel.id)] = msgpack.encode(channel)
            for message in self._backend.messages[channel.id].values():
                if not message.is_ephemeral:  # Discord forgets these too
                    items["message", str(message.id)] = msgpack.encode(message)
                    for file in message.attachments:
                        items["file", file["url"]] = self._backend.cdn.get(file["url"]) or b""
        return items

    def save(self) -> None:
        """Write what has changed, in one transaction."""
        items = self._items()
        if items == self._saved:
            return
        changed = [(*key, value) for key, value in items.items() if self._saved.get(key) != value]
        with closing(self._connect()) as connection, connection:
            connection.executemany("DELETE FROM item WHERE kind = ? AND key = ?", self._saved.keys() - items)
            connection.executemany("REPLACE INTO item VALUES (?, ?, ?)", changed)
        self._saved = items
