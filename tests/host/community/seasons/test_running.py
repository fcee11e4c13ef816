"""A season from the close of sign-up to its champion, and all that can befall it."""

from collections import Counter

import pytest

from cli.upkeep.carry_over import carry_over
from host import refusals
from host.host import Host
from host.hours import DAY
from host.records import Pace, Proposal, Status
from host.records.seasons import Stage
from host.store import upkeep
from host.store.database import created
from rules.facts import Illegal
from rules.registry import GAMES
from tests.host.community.seasons.league import MODERATOR, member


async def refusal(call):
    with pytest.raises(Illegal) as caught:
        await call
    return type(caught.value.refusal)


async def check_seating(league, members, size):
    tables = await league.tables()
    assert len(tables) == members and {each.table.status for each in tables} == {Status.RUNNING}
    assert len(await league.host.store.tables.live_on(1)) == members
    orders = [[each.table.people[seat] for seat in each.game.opening_order(each.state)] for each in tables]
    assert all(sorted(place) == list(range(1, members + 1)) for place in zip(*orders, strict=True))
    assert {len(order) for order in orders} == {size} and not any(each.table.hints for each in tables)


@pytest.mark.parametrize("game", GAMES)
async def test_everyone_opens_once_from_each_place(league, game):
    await league.begin(5, game, size=3)
    await check_seating(league, 5, 3)


@pytest.mark.parametrize("members", [11, pytest.param(200, marks=pytest.mark.exhaustive)])
async def test_every_table_starts_once_through_crashes_and_refused_threads(league, members):
    await league.open(members)
    league.refusing = True
    await league.wait(2)
    assert not await league.tables()
    league.refusing = False
    while len(await league.tables()) < members:
        await league.step(league.now + DAY)
        await league.restart()
    await league.wait()
    await check_seating(league, members, 4)
    assert await league.last_day((await league.tables())[0].table.id) >= 11  # it has its time back


async def test_those_who_left_were_barred_or_erased_are_not_drawn_and_four_are_too_few(league):
    await league.open(7)
    league.departed = {1}
    async with league.host.store.writing() as batch:
        batch.update_server(1, barred=[2])
    assert await refusal(league.host.seasons.sign_up(member(2), league.id)) is refusals.Barred
    await league.host.erase(3)
    await league.wait(1)
    report = await league.report()
    assert report.season.stage is Stage.TOO_FEW and [m.user_id for m in report.entrants] == [4, 5, 6, 7]
    assert not await league.host.store.read("SELECT * FROM timers") and not await league.tables()


async def test_erasure_while_a_table_waits_for_its_thread_leaves_no_seat_empty(league):
    await league.open()
    while not await league.tables():
        await league.step(league.now + DAY)
    await league.host.erase(1)
    await league.wait()
    tables = [each.table for each in await league.tables()]
    assert [(table.status, len(table.players)) for table in tables] == [(Status.RUNNING, 4)] * 5
    assert Counter(user for table in tables for user in table.people.values()) == dict.fromkeys(
        range(2, 6), 4
    )


async def test_whoever_leaves_scores_nothing_and_a_substitute_is_an_outsider_who_scores_nothing(league):
    await league.begin(10, "sail-race")
    table, report = await league.table(1), await league.report()
    [rival] = {report.members[n].user_id for n in report.season.divisions[0]} - {*table.people.values()}
    outsider = report.members[report.season.divisions[1][0]].user_id
    await league.host.seats.resign(1, member(table.people[0]))
    assert await refusal(league.host.seats.take(1, member(rival), 0)) is refusals.SameDivision
    assert await league.host.seats.take(1, member(outsider), 0)
    await league.host.votes.propose(1, member(table.people[1]), Proposal.CARETAKER, 1)
    assert await refusal(league.host.votes.end(1, MODERATOR)) is refusals.PlayedToTheEnd
    await league.play(1)
    report = await league.report()
    rows = {each.member.user_id: each for n in (0, 1) for each in report.standings(n)}
    assert [(rows[table.people[seat]].points, rows[table.people[seat]].played) for seat in (0, 1)] == [
        (0, 1)
    ] * 2
    assert rows[table.people[2]].points + rows[table.people[3]].points == 16
    assert (rows[outsider].points, rows[outsider].played) == (0, 0)


async def test_the_last_day_is_warned_of_and_moves_on_by_pauses_and_holidays(league):
    await league.begin(days=9)
    await league.wait(1)
    await league.host.votes.propose(1, MODERATOR, Proposal.PAUSE)
    await league.wait(0.99)
    assert not (await league.table(2)).season.warned
    await league.wait(1.01)
    assert (await league.table(2)).season.warned and not (await league.table(1)).season.warned
    await league.host.votes.propose(1, MODERATOR, Proposal.RESUME)
    assert await league.last_day(1) == pytest.approx(11)
    away = await league.awaited(1)
    await league.host.accounts.change_setting(away.id, "holiday", "4")
    assert await league.last_day(1) == pytest.approx(16)
    await league.wait(3)
    await league.host.accounts.change_setting(away.id, "holiday", "none")  # back two days early
    assert await league.last_day(1) == pytest.approx(14)
    await league.wait(7.9)
    loaded = await league.host.tables.load(1)
    assert loaded.table.status is Status.RUNNING and (await league.report()).season.stage is Stage.RUNNING
    await league.wait(0.2)
    table, ranks = await league.table(1), loaded.game.standing(loaded.state).ranks
    assert table.season.ranked and table.season.places == dict(enumerate(ranks))


async def test_a_season_in_which_nobody_moves_ends_by_itself_with_no_table_dealt_again(league):
    await league.begin(size=3, days=60, pace=Pace.DAILY)
    await league.wait(30)
    report = await league.report()
    assert report.season.stage is Stage.FINISHED and league.host.tables.last_id == 5
    assert [(each.points, each.played, each.mark) for each in report.standings(0)] == [(0, 3, "")] * 5


async def test_a_table_that_stays_paused_does_not_hold_up_the_season_for_ever(league):
    await league.begin(days=2)
    await league.host.votes.propose(1, MODERATOR, Proposal.PAUSE)
    await league.wait(29)
    assert (await league.report()).season.stage is Stage.RUNNING
    await league.wait(1)
    assert (await league.report()).season.stage is Stage.FINISHED and (await league.table(1)).season.ranked


async def test_moderators_extend_remove_void_and_cancel(league):
    await league.begin()
    organising, season = league.host.organising, (await league.report()).season
    assert await refusal(organising.cancel(member(1), league.id)) is refusals.ModeratorsOnly
    assert (
        await refusal(organising.extend(MODERATOR, league.id, None, season.last_day - 1)) is refusals.NotLater
    )
    await organising.extend(MODERATOR, league.id, None, season.last_day + 5 * DAY)
    await organising.remove(MODERATOR, league.id, 1)
    await organising.void(MODERATOR, league.id, 1, replay=False)
    await organising.void(MODERATOR, league.id, 2, replay=True)
    await league.restart()
    await league.wait()
    report, tables = await league.report(), [each.table for each in await league.tables()]
    assert [table.status for table in tables] == [Status.ENDED] * 2 + [Status.RUNNING] * 4
    assert {*tables[5].season.members} == {*tables[1].season.members}
    assert not any(1 in table.owners.values() for table in tables[2:])
    assert [await league.last_day(table.id) for table in tables[2:]] == [15] * 4
    assert sorted(each.games for each in report.standings(0)) == [3, 3, 3, 3, 4]
    assert (report.standings(0)[-1].member.user_id, report.standings(0)[-1].mark) == (1, "out")
    await league.host.organising.cancel(MODERATOR, league.id)
    await league.wait()
    assert not await league.host.store.tables.live_on(1)
    assert not any(fixture.places for fixture in (await league.report()).fixtures)


async def test_the_next_season_promotes_and_relegates(league):
    await league.begin(14, days=1)
    for table_id in range(1, 15):
        await league.play(table_id, moves=table_id % 5)
    await league.wait(1)
    old = await league.report()
    top, bottom = ([each.member.user_id for each in old.standings(n)] for n in (0, 1))
    assert [season.id for season in await league.host.seasons.titles(member(1), top[0])] == [old.season.id]
    league.id = (await league.host.organising.open_next(MODERATOR, old.season.id, "Cup 2")).id
    again = league.host.organising.open_next(MODERATOR, old.season.id, "Cup 3")
    assert await refusal(again) is refusals.AlreadyFollowed
    await league.sign_up(range(1, 16))
    await league.wait(1)
    new = await league.report()
    assert {new.division_of(user) for user in [*top[:5], *bottom[:2]]} == {0}
    assert [new.division_of(user) for user in [top[6], *bottom[2:], 15]] == [1] * 7


@pytest.mark.parametrize("before_the_draw", [True, False])
async def test_a_restore_keeps_what_has_ended_and_plays_the_rest(league, tmp_path, before_the_draw):
    await league.open(game="sail-race", size=3)
    await league.wait(0 if before_the_draw else 1)
    await league.host.heartbeat.beat()
    await upkeep.copy(league.path, created(tmp_path / "backup"))
    await league.wait(1.5)
    await league.play(1)
    await league.host.organising.void(MODERATOR, league.id, 2, replay=False)
    await league.host.erase(5)
    await league.wait()
    await league.host.heartbeat.beat()
    before, restored = await league.report(), await Host.open(tmp_path / "backup", lambda: league.now)
    restored.tables.last_id = 1000
    await carry_over(restored, league.host, has_tokens=True)
    await restored.close()
    league.path = tmp_path / "backup"
    await league.restart()
    await league.wait()
    after = await league.report()
    assert after.standings(0) == before.standings(0) and sum(each.points for each in after.standings(0)) == 16
    assert [each.fixture.status for each in after.pairings] == ["finished", "ended", *["running"] * 3]


async def test_a_servers_erasure_takes_its_seasons(league):
    await league.begin()
    await league.host.servers.take_stock([])
    await league.wait(31)
    for name in ("seasons", "season_members", "season_tables", "timers"):
        assert not await league.host.store.read(f"SELECT * FROM {name}")
