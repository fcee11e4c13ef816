"""What moderators do: opening a season, and stepping in."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from msgspec import Raw, json

from host import access, refusals
from host.access import Person
from host.community.seasons import length
from host.community.seasons.changes import SeasonChange, SeasonManager
from host.community.seasons.report import Report
from host.community.seasons.schedule import TABLE_SIZES
from host.hours import ALLOWANCE, DAY, HOUR, WEEK
from host.records import Pace
from host.records.seasons import Season, SeasonNews, Stage
from host.store.batch import Batch
from host.tables.manager import TableManager
from rules.facts import Illegal
from rules.forms import File, values_of
from rules.registry import GAMES
from rules.saving import codec

MOST_LIVE = 5  # seasons on a server
LONGEST_SIGN_UP = 90 * DAY
MOST_REMATCHES = 50
SHORTEST, LONGEST, MARGIN = HOUR, 730 * DAY, 1.5


@dataclass(frozen=True)
class NewSeason:
    name: str
    game: str
    language: str
    sign_up_ends: float
    last_day: float | None = None  # by default, one that leaves the game a margin
    size: int | None = None  # by default, the largest that the game takes
    pace: Pace = Pace.DAILY


class Organising:
    def __init__(self, tables: TableManager, seasons: SeasonManager) -> None:
        self._store, self._now, self._seasons = tables.store, tables.heartbeat.now, seasons
        self._tables = tables
        self._last_id = 0  # two servers can open a season at the same moment

    async def place_for(self, person: Person) -> int:
        """Find where someone's new season goes: the hub, or else their channel. Refuse if it may not."""
        server = await self._store.servers.get(person.guild_id)
        channel_id = server.hub_id or person.parent_id or person.channel_id
        access.check_runs_seasons(server, person, channel_id)
        if not server.hub_id:
            access.check_may_host(server, person)
        return channel_id

    async def open(self, person: Person, new: NewSeason) -> Season:
        channel_id, game = await self.place_for(person), GAMES[new.game]
        sizes = [size for size in TABLE_SIZES if size in game.seats and new.size in (None, size)]
        if not sizes or new.pace not in ALLOWANCE:
            raise Illegal(refusals.NotForSeasons())
        options = Raw(json.encode(game.options_form.build(game.options_form.filled(game.house_options))))
        season = Season(
            *(0, person.guild_id, channel_id, new.name, new.game, options, new.language, sizes[-1], new.pace),
            *(self._now(), new.sign_up_ends, new.last_day or 0),
        )
        if new.last_day is None:
            weeks = math.ceil(await self.usual_seconds(season) * MARGIN / WEEK)
            season.last_day = season.sign_up_ends + min(LONGEST, weeks * WEEK)
        async with self._seasons.lock(person.guild_id):
            return await self._add(season)

    async def open_next(self, person: Person, season_id: int, name: str) -> Season:
        """Open sign-up for a season like one that is over, with as long to sign up and to play."""
        async with self._seasons.lock(person.guild_id):
            old, now = (await self.read(person, season_id)).season, self._now()
            if old.is_live:
                raise Illegal(refusals.WrongStage(old.stage))
            followed = old.id if old.stage is Stage.FINISHED else old.previous or old.id
            for other in await self._store.seasons.on_server(old.guild_id):
                if other.previous == followed and (other.is_live or other.stage is Stage.FINISHED):
                    raise Illegal(refusals.AlreadyFollowed(other.name))
            days = min(max(1, round((old.sign_up_ends - old.opened_at) / DAY)) * DAY, LONGEST_SIGN_UP - DAY)
            # It ends at the same time of day, which is usually the organiser's midnight.
            ends = now + days + (old.sign_up_ends - now) % DAY
            season = Season(
                *(
                    0,
                    old.guild_id,
                    await self.place_for(person),
                    name,
                    old.game,
                    old.options,
                    old.language,
                    old.size,
                    old.pace,
                ),
                *(now, ends, ends + old.last_day - old.sign_up_ends),
                previous=followed,
            )
            return await self._add(season)

    async def _add(self, season: Season) -> Season:
        self._check_dates(season)
        if len(await self._store.seasons.live_on(season.guild_id)) >= MOST_LIVE:
            raise Illegal(refusals.TooManySeasons(MOST_LIVE))
        server = await self._store.servers.get(season.guild_id)
        last_stored = await self._store.seasons.last_id()
        self._last_id = max(self._last_id, last_stored, int(self._now() * 1000)) + 1
        season.id = self._last_id
        change = SeasonChange(Report(season, {}, []), server, Batch())
        change.batch.update_server(season.guild_id)  # so that its data goes if it removes the bot
        change.revise()
        change.finish()
        await self._store.save(change.batch)
        return season

    def _check_dates(self, season: Season, closing: bool = False) -> None:
        wait = season.sign_up_ends - self._now()
        if season.stage is Stage.SIGN_UP and not ((closing or wait > 0) and wait <= LONGEST_SIGN_UP):
            raise Illegal(refusals.BadSignUpEnd(LONGEST_SIGN_UP // DAY))
        if not SHORTEST <= season.last_day - season.sign_up_ends <= LONGEST:
            raise Illegal(refusals.BadLastDay(LONGEST // DAY))

    async def usual_seconds(self, season: Season) -> int:
        """Estimate how long one of a season's games takes."""
        waits = await asyncio.to_thread(length.count_waits, season.game, season.size, bytes(season.options))
        return length.usual_seconds(waits, season.pace)

    async def read(self, person: Person, season_id: int) -> Report:
        """Load a season for one of its moderators."""
        report = await self._seasons.load(season_id)
        if report.season.guild_id != person.guild_id:
            raise Illegal(refusals.NoSeason())
        server = await self._store.servers.get(person.guild_id)
        access.check_runs_seasons(server, person, report.season.channel_id)
        return report

    async def game_here(self, person: Person) -> tuple[Season, int]:
        """Find the season's table in a moderator's channel, even if a rematch has followed it."""
        found = await self._store.tables.in_channel(person.channel_id, MOST_REMATCHES)
        for table in (loaded.table for loaded in await self._tables.load_all(found)):
            if table.season:
                season = (await self.read(person, table.season.season_id)).season
                if season.stage is not Stage.RUNNING:
                    raise Illegal(refusals.WrongStage(season.stage))
                return season, table.id
        raise Illegal(refusals.NotSeasonGame())

    @asynccontextmanager
    async def _change(self, person: Person, season_id: int, *stages: Stage) -> AsyncIterator[SeasonChange]:
        async with self._seasons.change(person.guild_id, season_id) as change:
            access.check_runs_seasons(change.server, person, change.season.channel_id)
            change.check_stage(*stages or (Stage.SIGN_UP, Stage.RUNNING))
            yield change
            change.revise()

    async def set_option(self, person: Person, season_id: int, name: str, value: Any) -> Season:
        async with self._change(person, season_id, Stage.SIGN_UP) as change:
            game = GAMES[change.season.game]
            form, values = game.options_form, values_of(codec(game).options.decode(change.season.options))
            if isinstance(form.domain(name, values), File):  # whoever supplies it has read it
                raise Illegal(refusals.NotForSeasons())
            change.season.options = Raw(json.encode(form.build(form.revised(values, name, value))))
        return change.season

    async def extend(
        self, person: Person, season_id: int, sign_up_ends: float | None, last_day: float | None
    ) -> Season:
        """Move the end of sign-up, and the last day with it, or the last day alone.

        Once games have started, the last day can only move later.
        """
        async with self._change(person, season_id) as change:
            season = change.season
            if sign_up_ends is not None:
                change.check_stage(Stage.SIGN_UP)
                sign_up_ends = max(sign_up_ends, self._now())
                season.last_day += max(0, sign_up_ends - season.sign_up_ends)
                season.sign_up_ends = sign_up_ends
            if last_day is not None:
                if season.stage is Stage.RUNNING and last_day <= max(season.last_day, self._now()):
                    raise Illegal(refusals.NotLater(f"<t:{int(max(season.last_day, self._now()))}:f>"))
                season.last_day = last_day
            self._check_dates(season, closing=True)
            change.announce(SeasonNews.EXTENDED)
        return season

    async def cancel(self, person: Person, season_id: int) -> None:
        async with self._change(person, season_id) as change:
            change.season.stage, change.season.ended_at = Stage.CANCELLED, self._now()
            change.announce(SeasonNews.CANCELLED)

    async def remove(self, person: Person, season_id: int, user_id: int) -> None:
        """Put a member out. They leave their running games, and cannot sign up again."""
        async with self._change(person, season_id) as change:
            if not (member := change.report.member(user_id)) or member.is_out:
                raise Illegal(refusals.NotInSeason())
            member.is_out = True
            change.save_member(member)
            change.announce(SeasonNews.REMOVED, member.number)

    async def void(self, person: Person, season_id: int, table_id: int, replay: bool) -> None:
        """Make a game count for nobody, and stop it if it is running. With `replay`, deal it again."""
        async with self._change(person, season_id, Stage.RUNNING) as change:
            season = change.season
            if all(fixture.table_id != table_id for fixture in change.report.fixtures):
                raise Illegal(refusals.NotSeasonGame())
            if table_id in (season.replayed if replay else season.voided):
                raise Illegal(refusals.AlreadyVoid())
            season.voided += [table_id] * (table_id not in season.voided)
            season.replayed += [table_id] * replay
            change.announce(SeasonNews.VOIDED, table_id)
