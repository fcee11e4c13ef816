"""A server whose tables the bot opens by itself, for the queue and for seasons, and checks on them."""

import time

from host.access import ChannelAccess, Person
from host.community.seasons.organising import NewSeason
from host.host import Host
from host.hours import DAY
from host.records import LIVE
from tests.loopback.party import Party

GUILD, HUB, MEMBERS, SEARCHERS = (n * 10**16 for n in (81, 85, 71, 72))
SEASON_SIZE, MATCH_SIZE = 5, 4  # members; the best size of the game that is searched for


def _person(user_id, **more):
    name = f"Member {user_id % 1000}"
    return Person(
        user_id, name, name, GUILD, channel_id=HUB, access_to=lambda _: ChannelAccess.VISIBLE, **more
    )


class Community:
    def __init__(self, bot):
        self.bot, self.discord = bot, bot.discord
        self.discord.gateway.guilds.add(GUILD)
        self.hub = self.discord.list_channel(GUILD, HUB)
        self.parties = {}  # by thread
        self.searchers, self.confirmed = [], set()

    async def set_up(self, season_starts):
        """Before the bot's first start: a hub, and a season that begins after each of these waits."""
        host = await Host.open(self.bot.database, time.time)
        async with host.store.writing() as batch:
            batch.update_server(GUILD, hub_id=HUB)
        for number, wait in enumerate(season_starts):
            closes = time.time() + wait
            new = NewSeason(f"Season {number}", "sail-race", "en", closes, closes + 30 * DAY, 3)
            season = await host.organising.open(_person(MEMBERS, manages_server=True), new)
            for member in map(_person, range(MEMBERS, MEMBERS + 10 * SEASON_SIZE, 10)):
                self.discord.join(GUILD, member.id, member.name)
                await host.seasons.sign_up(member, season.id)
        await host.close()

    def _places(self, user_id):
        """Someone's searches that are still waiting, and their seats."""
        return self.bot.read(
            "SELECT 'search' FROM searches WHERE user_id = ?1 AND table_id IS NULL"
            " UNION ALL SELECT 'seat' FROM seats WHERE user_id = ?1",
            user_id,
        )

    async def search(self):
        """One more person searches, unless the last saw no answer and has to try again."""
        if not self.searchers or self._places(self.searchers[-1]):
            self.searchers.append(SEARCHERS + 10 * len(self.searchers))
        party = Party(self.bot, self.hub, [user_id := self.searchers[-1]])
        party.names[user_id] = _person(user_id).name
        if "⚠️" not in (await party.slash(user_id, "game find", game="energy")).text:
            self.confirmed.add(user_id)

    def newly_dealt(self):
        """A party for each game that has started in a thread since the last look."""
        found = []
        for thread in self.discord.threads(GUILD):
            if thread.id not in self.parties and (loaded := self.bot.loaded(thread)) and loaded.table.rows:
                party = self.parties[thread.id] = Party(self.bot, thread, [])
                party.names = {player.user_id: player.name for player in loaded.table.players}
                found.append(party)
        return found

    def to_play(self):
        """Two season games, and the oldest and the newest of the queue's."""
        tables = {party: party.loaded.table for party in self.parties.values()}
        live = [party for party, table in tables.items() if table.status in LIVE]
        matched = [party for party in live if not tables[party].season]
        return {*[party for party in live if tables[party].season][:2], *matched[:1], *matched[-1:]}

    def lost(self):
        return {user_id for user_id in self.confirmed if not self._places(user_id)}

    def doubled(self):
        """People with two places, second threads for a table, and second tables for a season's game."""
        names = [thread.name for thread in self.discord.threads(GUILD)]
        twice = self.bot.read(
            "SELECT draw, division, number FROM season_tables GROUP BY 1, 2, 3 HAVING count(*) > 1"
        )
        people = {user_id for user_id in self.searchers if len(self._places(user_id)) > 1}
        return {*people, *twice, *(name for name in names if names.count(name) > 1)}

    def is_settled(self):
        """Every table that is owed by now has been dealt: for each full match, and for each season."""
        [counts] = self.bot.read(
            "SELECT (SELECT count(*) FROM searches), (SELECT count(*) FROM season_tables),"
            " (SELECT count(*) FROM seasons WHERE json_extract(CAST(record AS TEXT), '$.sign_up_ends') < ?),"
            " (SELECT count(*) FROM tables WHERE guild_id = ? AND status = 'lobby')",
            *(time.time(), GUILD),
        )
        searches, games, seasons, undealt = counts
        return searches < MATCH_SIZE and games == SEASON_SIZE * seasons and not undealt

    def figures(self):
        tables = [party.loaded.table for party in self.parties.values()]
        crowned = self.bot.read("SELECT DISTINCT season_id FROM season_members WHERE champion")
        return {
            "searches": len(self.confirmed),
            "tables_matched": sum(not table.season for table in tables),
            "season_tables": sum(bool(table.season) for table in tables),
            "seasons_finished": len(crowned),
        }
