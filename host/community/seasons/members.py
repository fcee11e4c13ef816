"""What members do: signing up, withdrawing and reading. Also what is left of them after erasure."""

from host import access, refusals
from host.access import Person
from host.community.seasons.changes import SeasonManager
from host.community.seasons.report import Report
from host.community.seasons.schedule import MOST_MEMBERS
from host.hours import DAY
from host.records.seasons import Member, Season, Stage
from host.store import seasons as stored
from host.store.batch import Batch
from host.tables.manager import TableManager
from rules.facts import Illegal

SHOWN_AFTER_END = 14 * DAY


class Seasons:
    def __init__(self, tables: TableManager, seasons: SeasonManager) -> None:
        self._store, self._now, self._seasons = tables.store, tables.heartbeat.now, seasons

    async def load(self, season_id: int) -> Report:
        """Load a season for its public messages."""
        return await self._seasons.load(season_id)

    async def read(self, person: Person, season_id: int) -> Report:
        report = await self._seasons.load(season_id)
        if not _may_see(person, report.season):
            raise Illegal(refusals.NoSeason())
        return report

    async def visible_to(self, person: Person) -> list[Season]:
        """List the seasons that someone can see: those that go on, then the others, each newest first."""
        if not person.guild_id:
            raise Illegal(refusals.ServersOnly())
        found = [s for s in await self._store.seasons.on_server(person.guild_id) if _may_see(person, s)]
        return sorted(found, key=lambda season: not season.is_live)

    async def joined_by(self, user_id: int) -> set[int]:
        return {season.id for season, _ in await self._store.seasons.of_user(user_id)}

    async def titles(self, asker: Person, user_id: int) -> list[Season]:
        """List the seasons that someone has won, among those that the asker can see."""
        found = await self._store.seasons.of_user(user_id)
        return [season for season, member in found if member.champion and _may_see(asker, season)]

    async def for_hub(self, guild_id: int) -> list[Report]:
        """List the seasons that go on, and the last to finish if that was lately."""
        seasons, since = self._store.seasons, self._now() - SHOWN_AFTER_END
        finished = [season for season in await seasons.last_finished(guild_id) if season.ended_at > since]
        shown = await seasons.live_on(guild_id) + finished
        return [await Report.of(self._store, season) for season in shown]

    async def sign_up(self, person: Person, season_id: int) -> Report:
        """Sign someone up. A second tap changes nothing."""
        await self.read(person, season_id)
        async with self._seasons.change(person.guild_id, season_id) as change:
            report, member = change.report, change.report.member(person.id)
            change.check_stage(Stage.SIGN_UP)
            if person.id in change.server.barred:
                raise Illegal(refusals.Barred())
            if member and member.is_out:
                raise Illegal(refusals.RemovedFromSeason())
            if not member and len(report.entrants) >= MOST_MEMBERS:
                raise Illegal(refusals.SeasonFull(MOST_MEMBERS))
            if not member:
                number = max(report.members, default=0) + 1
                change.save_member(Member(number, person.id, person.name, person.username))
        return report

    async def withdraw(self, person: Person, season_id: int) -> Report:
        await self.read(person, season_id)
        async with self._seasons.change(person.guild_id, season_id) as change:
            change.check_stage(Stage.SIGN_UP)
            if (member := change.report.member(person.id)) and not member.is_out:
                change.drop_member(member)
        return change.report

    async def forget(self, user_id: int) -> None:
        """Erase someone from their seasons. Their points stay with no name, since tie-breaks rest on them."""
        for season, _ in await self._store.seasons.of_user(user_id):
            async with self._seasons.change(season.guild_id, season.id) as change:
                if not (member := change.report.member(user_id)):
                    continue
                if change.season.divisions or member.is_out:
                    is_out = member.is_out or change.season.is_live
                    change.save_member(Member(member.number, None, "", "", is_out, member.champion))
                else:
                    change.drop_member(member)

    async def move_to_hub(self, season: Season, hub_id: int) -> None:
        """Carry on a season whose channel has been deleted."""
        async with self._seasons.change(season.guild_id, season.id) as change:
            change.season.channel_id = hub_id
            stored.save_card(change.batch, season.id, None)

    async def card_id(self, season_id: int) -> int | None:
        return await self._store.seasons.card_id(season_id)

    def note_card(self, batch: Batch, season_id: int, message_id: int) -> None:
        stored.save_card(batch, season_id, message_id)


def _may_see(person: Person, season: Season) -> bool:
    on_its_server = person.guild_id == season.guild_id
    return on_its_server and person.access_to(season.channel_id) is not access.ChannelAccess.HIDDEN
