"""Runs seasons: closes sign-up, opens the tables, keeps them in step, and names the champion.

Each look compares what is stored with what should be, so a crash or a restore only delays it.
"""

import secrets
from contextlib import suppress

from host.access import ChannelAccess, Person
from host.community.queue.matcher import LookUp, Unavailable
from host.community.ratings import START, Ratings
from host.community.seasons import schedule, scoring
from host.community.seasons.changes import ADVANCE, SeasonChange, SeasonManager
from host.community.seasons.report import Pairing, Report
from host.hours import HOUR, MINUTE
from host.records import LIVE, Player, Server, Status, notices
from host.records.jobs import SEASONS, Owner, ShowSeason
from host.records.seasons import Fixture, Season, SeasonGame, SeasonNews, Stage
from host.store import seasons as stored
from host.tables.changes import absence
from host.tables.lobbies import NewTable
from host.tables.manager import TableManager
from host.tables.threads import Threads
from rules.facts import Refused
from rules.forms import values_of
from rules.registry import GAMES
from rules.saving import codec

INTERVAL = HOUR  # between looks when nothing happens, and between tries after a refused thread
MOST_OPENING = 4  # tables that wait for a thread, so that a refusal costs few
ON_TIME = HOUR  # a table that opens later than this gets its time back


class Runner:
    def __init__(
        self, tables: TableManager, seasons: SeasonManager, threads: Threads, ratings: Ratings
    ) -> None:
        self._tables, self._store, self._now = tables, tables.store, tables.heartbeat.now
        self._seasons, self._threads, self._ratings = seasons, threads, ratings
        self.look_up: LookUp | None = None

    async def take_up(self) -> None:
        """Look at every season after a start: its dates are fixed, whereas downtime moves timers."""
        if live := await self._store.seasons.live():
            async with self._store.writing() as batch:
                for season in live:
                    batch.set_timer(Owner.server(season.guild_id), ADVANCE, 0)

    async def run(self, guild_id: int) -> None:
        """Answer a server's timer."""
        owner, again = Owner.server(guild_id), self._now() + MINUTE
        # Put off first, so that a game that ends meanwhile can bring it forward.
        async with self._store.writing() as batch:
            batch.set_timer(owner, ADVANCE, again)
        server, later = await self._store.servers.get(guild_id), list[float]()
        for season in await self._store.seasons.active_on(guild_id):
            if season.is_live:
                later.append(self._now() + INTERVAL)
            if server.removed_at:
                continue
            if season.stage is Stage.SIGN_UP and season.sign_up_ends > self._now():
                later.append(season.sign_up_ends)
            elif season.stage is Stage.SIGN_UP:
                try:
                    await self._close_sign_up(season)
                except Unavailable:
                    later.append(self._now() + (MINUTE if self.look_up else 3))
            elif season.stage in (Stage.RUNNING, Stage.CANCELLED):
                await self._advance(season)
        async with self._store.writing() as batch:
            batch.move_timer(owner, ADVANCE, again, min(later, default=None))

    async def _close_sign_up(self, season: Season) -> None:
        people: dict[int | None, Person | None] = {}
        for member in (
            await self._seasons.load(season.id)
        ).entrants:  # outside the lock: it waits for Discord
            if not (self.look_up and member.user_id):
                raise Unavailable
            people[member.user_id] = await self.look_up(season.guild_id, member.user_id)
        async with self._seasons.change(season.guild_id, season.id) as change:
            season = change.season
            if season.stage is not Stage.SIGN_UP or season.sign_up_ends > self._now():
                return
            for member in change.report.entrants:
                person = people.get(member.user_id)
                has_left = member.user_id in people and not (person and _may_play(person, season))
                if has_left or member.user_id in change.server.barred:
                    change.drop_member(member)
                elif person:
                    member.name, member.username = person.name, person.username
                    change.save_member(member)
            if len(change.report.entrants) < schedule.LEAST_MEMBERS:
                season.stage, season.ended_at = Stage.TOO_FEW, self._now()
                change.announce(SeasonNews.TOO_FEW)
            else:
                season.stage, season.draw = Stage.RUNNING, 1 + secrets.randbelow(2**62)
                divisions = schedule.divide(await self._seeded(change.report))
                season.divisions = [_shuffled(division) for division in divisions]
                change.announce(SeasonNews.STARTED)
            change.revise()

    async def _seeded(self, report: Report) -> list[int]:
        """Order members by the season before, with newcomers last, by rating and then by lot."""
        season, known = report.season, list[int]()
        if season.previous and (old := await self._store.seasons.get(season.previous)):
            before = await Report.of(self._store, old)
            if old.stage is Stage.FINISHED:
                known = scoring.next_order([before.standings(n) for n in range(len(old.divisions))])
        user_ids = [member.user_id for member in report.entrants if member.user_id]
        rated = await self._ratings.on_server(season.guild_id, season.game, user_ids)

        def merit(number: int) -> tuple[int, float]:
            user_id = report.members[number].user_id or 0
            rating = rated[user_id].rating if user_id in rated else START
            return known.index(user_id) if user_id in known else len(known), -rating

        return sorted(_shuffled([member.number for member in report.entrants]), key=merit)

    async def _advance(self, season: Season) -> None:
        async with self._seasons.lock(season.guild_id):
            report = await self._seasons.load(season.id)
            for fixture in report.fixtures:
                if fixture.status in LIVE and fixture.revision != report.season.revision:
                    with suppress(Refused):
                        await self._follow(report, fixture)
            if report.season.stage is not Stage.RUNNING:
                return
            await self._open_tables(report)
            if not await self._is_over(report := await self._seasons.load(season.id)):
                return
        async with self._seasons.change(season.guild_id, season.id) as change:
            if change.season.revision == report.season.revision:
                self._finish(change)

    async def _follow(self, report: Report, fixture: Fixture) -> None:
        """Bring a table into line with what moderators have decided."""
        season = report.season
        async with self._tables.change(fixture.table_id) as change:
            table, game = change.table, change.table.season
            assert game
            stored.save_revision(change.batch, table.id, season.revision)
            is_void = season.stage is Stage.CANCELLED or table.id in season.voided
            leaving = [
                seat
                for seat, number in enumerate(game.members)
                if report.members[number].is_out
                and table.owners.get(seat, 0) == report.members[number].user_id
            ]
            if table.status is Status.LOBBY and (is_void or leaving):
                change.close(Status.ENDED)  # it is opened again, if it is still to be played
            elif table.status is Status.RUNNING and is_void:
                change.announce(notices.Voided() if season.is_live else notices.SeasonCancelled())
                change.close(Status.ENDED)
            elif table.status in LIVE:
                for seat in leaving:
                    absence.resign(change, seat, notices.RemovedFromSeason(table.cite_seat(seat)))
                if game.last_day != season.last_day:
                    game.last_day, change.slow = season.last_day, True
                    change.show()

    async def _open_tables(self, report: Report) -> None:
        season, server = report.season, await self._store.servers.get(report.season.guild_id)
        room = MOST_OPENING - sum(fixture.status == Status.LOBBY for fixture in report.fixtures)
        if report.unopened and _was_refused(server, self._now()):
            async with self._store.writing() as batch:  # its sender finds out whether the channel is gone
                batch.enqueue(Owner.server(season.guild_id), ShowSeason(season.id), SEASONS)
            return
        for pairing in report.unopened:
            if room > 0 and not self._is_too_late(report, pairing):
                with suppress(Refused):  # the server, or a player, has all the tables that they may
                    await self._open(report, pairing)
                    room -= 1

    def _is_too_late(self, report: Report, pairing: Pairing) -> bool:
        """Whether the last day has passed without a table for a game. A moderator's replay is never late."""
        is_replay = any((f.division, f.number) == (pairing.division, pairing.number) for f in report.fixtures)
        return self._now() > report.season.last_day and not is_replay

    async def _open(self, report: Report, pairing: Pairing) -> None:
        season, late = report.season, self._now() - report.season.sign_up_ends
        players = [
            Player(computer=absence.CARETAKER) if m.is_out else Player(m.user_id, m.name, m.username)
            for m in (report.members[number] for number in pairing.lineup)
        ]
        options = values_of(codec(GAMES[season.game]).options.decode(season.options))
        new = NewTable(season.game, season.guild_id, season.channel_id, season.language, season.pace, options)
        async with self._threads.opening(new, players) as change:
            change.table.season = SeasonGame(
                *(season.id, season.name, pairing.division, pairing.lineup, season.last_day),
                delay=late if late > ON_TIME else 0,
            )
            stored.add_fixture(change.batch, change.table.id, season, pairing.division, pairing.number)

    async def _is_over(self, report: Report) -> bool:
        if not all(self._is_too_late(report, pairing) for pairing in report.unopened):
            return False
        live = [fixture.table_id for fixture in report.fixtures if fixture.status in LIVE]
        # A table that is set aside will never end.
        return not live or (self._now() > report.season.last_day and not await self._tables.load_all(live))

    def _finish(self, change: SeasonChange) -> None:
        change.season.stage, change.season.ended_at = Stage.FINISHED, self._now()
        for placing in change.report.standings(0):
            if placing.mark == "champion":
                placing.member.champion = True
                change.save_member(placing.member)
        change.announce(SeasonNews.FINISHED)


def _was_refused(server: Server, now: float) -> bool:
    return abs(now - server.thread_refused_at) < INTERVAL / 2


def _may_play(person: Person, season: Season) -> bool:
    return person.access_to(season.channel_id) is not ChannelAccess.HIDDEN


def _shuffled(numbers: list[int]) -> list[int]:
    return secrets.SystemRandom().sample(numbers, len(numbers))
