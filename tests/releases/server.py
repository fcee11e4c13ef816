"""A simcord server written down as JSON, and built again with the same ids."""

import sqlite3
from contextlib import closing
from unittest.mock import patch

from bot import create_bot
from tests.cogs.club import Seen

KEPT = ("content", "components", "flags", "interaction_metadata")  # of a message


def describe(club, named):
    """Keep the bot's public messages that have controls, and the `named` ones."""
    backend, channels = club.env.backend, club.guild.channels.values()
    threads = [thread for channel in channels for thread in channel.threads]
    posted = [each for place in (*channels, *threads) for each in club.messages(place) if each.controls]
    messages = {each.id: each for each in (*posted, *named.values())}
    return {
        "now": club.now,
        "guild": club.guild.id,
        "people": [
            {"id": p.id, "name": backend.guilds[club.guild.id].members[p.id].nick, "dm": p.user.dm_channel.id}
            for p in club.people
        ],
        "channels": {channel.name: channel.id for channel in channels},
        "threads": [{"id": t.id, "name": t.name, "parent": c.id} for c in channels for t in c.threads],
        "messages": [
            {"id": id, "channel": each.channel_id} | {name: getattr(each.raw, name) for name in KEPT}
            for id, each in sorted(messages.items())
        ],
        "named": {name: each.id for name, each in named.items()},
    }


async def rebuild(club, kept, database):
    """Move a club to that server, and start its bot on the database. Returns the named messages."""
    env, backend = club.env, club.env.backend

    def with_id(id, make, *args, **more):
        with patch.object(backend, "snowflake", lambda: id):
            return make(*args, **more)

    await club.stop()
    club.settings.database.write_bytes(database)
    with closing(sqlite3.connect(club.settings.database)) as db:
        db.execute("PRAGMA journal_mode = WAL")  # or the bot would take it for a backup
    await env.advance_time(kept["now"] + 60 - club.now)
    club.guild, club.people, bot_id = env.create_guild(id=kept["guild"]), [], backend.bot_user.id
    for person in kept["people"]:
        user = with_id(person["id"], env.create_user, person["name"].lower())
        with_id(person["dm"], getattr, user, "dm_channel")
        club.people.append(club.guild.add_member(user, nick=person["name"]))
    for name, id in kept["channels"].items():
        with_id(id, club.guild.create_text_channel, name)
    for each in kept["threads"]:
        with_id(each["id"], backend.create_thread, each["parent"], each["name"], bot_id, broadcast=False)
    seen = {}
    for each in kept["messages"]:
        with_id(each["id"], backend.create_message, each["channel"], bot_id, "kept", broadcast=False)
        seen[each["id"]] = message = Seen(club, each["id"], each["channel"])
        vars(message.raw).update({name: each[name] for name in KEPT})
    await env.restart_bot(create_bot(club.settings))
    await club.wait(1)
    return {name: seen[id] for name, id in kept["named"].items()}
