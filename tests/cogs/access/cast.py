"""One table, with every kind of person who can ask something of it."""

from dataclasses import dataclass

import discord

from host.records import Status
from tests.cogs.actions import Action

# All that is stored of tables, parents first.
STORED = ("tables", "seats", "log", "texts", "notes", "results", "posts", "timers", "outbox", "servers")
STORED += ("endings", "named", "ratings")


@dataclass
class Asker:
    member: object
    place: object  # a channel, or "dm"


class Cast:
    def __init__(self, club, askers, table_id):
        self.club, self.askers, self.table_id = club, askers, table_id
        self._saves, self._marked = [], {}
        club.host.store.after_save.append(self._saves.append)

    async def _stored(self):
        return {name: await self.club.host.store.read(f"SELECT * FROM {name}") for name in STORED}

    async def mark(self):
        self._marked = await self._stored()

    async def put_back(self):
        """Undo all since `mark`, so that the next person finds the same table. True if it had changed."""
        changed = bool(self._saves) and await self._stored() != self._marked
        self._saves.clear()
        if changed:
            emptying = [(f"DELETE FROM {name}", ()) for name in reversed(STORED)]
            filling = [
                (f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", tuple(row))
                for name, rows in self._marked.items()
                for row in rows
            ]
            await self.club.host.store.commit(emptying + filling)
        return changed

    async def private_message(self, kind):
        """A message of someone's own, from which to press controls."""
        asker = self.askers[kind]
        return await self.club.slash(asker.member, "help", asker.place)


async def change_server(club, name, value):
    boss = club.member("Boss", manage_guild=True)
    card = await club.slash(boss, "server settings")
    await club.choose(boss, card, next(c.id for c, _ in card.controls if c.arg == name), value)


async def gather(club, status=Status.RUNNING):
    """Open a game of Energy in a private channel. A lobby has nobody who is away or has left."""
    club.skip_pictures()
    club.think_quickly()
    guild, (ann, bob, cleo, dan, eve, flo, gus, hal) = club.guild, club.people
    moderator, blind = (club.member(name, manage_threads=True) for name in ("Mod", "Blind"))
    referees = guild.create_role("referees", permissions=discord.Permissions.none())
    referee = guild.add_member(club.env.create_user("referee"), roles=[referees])
    hidden = {who: discord.PermissionOverwrite(view_channel=False) for who in (gus, blind)}
    hall, club.channel = club.channel, guild.create_text_channel("private", overwrites=hidden)
    abroad = club.env.create_guild()
    admins = abroad.create_role("admins", permissions=discord.Permissions(administrator=True))
    foreigner = abroad.add_member(club.env.create_user("foreigner"), roles=[admins])
    await change_server(club, "moderator_role", referees)
    await change_server(club, "barred", hal)
    here = club.channel
    askers = {
        "opener": Asker(ann, here),
        "player": Asker(bob, here),
        "player in a DM": Asker(bob, "dm"),
        "spectator": Asker(flo, here),
        "spectator in another channel": Asker(flo, hall),
        "barred spectator": Asker(hal, here),
        "member who cannot see it": Asker(gus, hall),
        "moderator": Asker(moderator, here),
        "moderator by role": Asker(referee, here),
        "moderator who cannot see it": Asker(blind, hall),
        "moderator of another server": Asker(foreigner, abroad.create_text_channel("abroad")),
        "moderator in a DM": Asker(moderator, "dm"),
        "stranger in a DM": Asker(gus, "dm"),
    }
    await club.slash(ann, "game new", game="energy")
    for person in (bob,) if status is Status.LOBBY else (eve, cleo, dan):
        await club.click(person, club.table(), Action.JOIN)
    if status is not Status.LOBBY:
        await club.click(eve, await club.slash(eve, "game substitute"), "Eve")
        await club.click(bob, club.table(), "Take over from Eve")
        for name in ("Cléo", "Dan"):
            await club.click(moderator, await club.slash(moderator, "game caretaker"), name)
        await change_server(club, "barred", dan)
        await club.click(moderator, await club.slash(moderator, "game substitute"), "Cléo")
        askers |= {
            "away": Asker(cleo, here),
            "barred and away": Asker(dan, here),
            "barred and away, in a DM": Asker(dan, "dm"),
            "former player": Asker(eve, here),
            "former player in a DM": Asker(eve, "dm"),
        }
    if status is Status.ENDED:
        await club.click(moderator, await club.slash(moderator, "game end"), Action.END)
    table = (await club.loaded()).table
    assert table.status is status
    return Cast(club, askers, table.id)
