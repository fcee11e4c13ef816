"""Divisions, schedules, points and promotion."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from msgspec import Raw

from host.community.seasons import scoring
from host.community.seasons.report import Report
from host.community.seasons.schedule import divide, lineups
from host.records import Pace
from host.records.seasons import Finish, Fixture, Member, Season, Stage


@pytest.mark.parametrize("size", [3, 4])
def test_any_number_of_members_gets_a_fair_schedule(size):
    for total in range(5, 201):
        divisions = divide(range(total))
        assert [each for division in divisions for each in division] == list(range(total))
        assert {len(division) for division in divisions} <= ({*range(5, 10)} if total < 18 else {6, 7, 8})
        for division in divisions:
            tables = lineups(division, size)
            assert all(len({*table}) == size for table in tables)
            assert all(sorted(place) == division for place in zip(*tables, strict=True))
            met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
            counts = [met[pair] for pair in combinations(division, 2)]
            assert max(counts) - min(counts) <= 1, total


def test_ties_share_the_points_of_their_places():
    assert scoring.points({1: 1, 2: 2, 3: 2, 4: 4}, 4) == {1: 10, 2: 4.5, 3: 4.5, 4: 1}
    assert scoring.points({1: 1, 2: 1, 3: 1}, 4) == dict.fromkeys((1, 2, 3), Fraction(19, 3))
    assert scoring.points({1: 2, 2: 1, 3: 3}, 3) == {1: 5, 2: 10, 3: 1}


def finished(total, share):
    """A season of tables of three, each won by its first player, so that only shares tell them apart."""
    season = Season(1, 1, 1, "", "", Raw(), "en", 3, Pace.DAILY, 0, 0, 0, Stage.FINISHED)
    season.divisions = divide(range(1, total + 1))
    fixtures = [
        Fixture(0, d, n, 0, {m: Finish(place, share(m)) for place, m in enumerate(lineup, 1)}, "finished")
        for d, division in enumerate(season.divisions)
        for n, lineup in enumerate(lineups(division, 3))
    ]
    return Report(season, {n: Member(n, n, "", "") for n in range(1, total + 1)}, fixtures)


def test_shares_break_ties_and_two_go_up_and_down():
    report = finished(15 + 6, lambda number: number / 100)
    divisions = [report.standings(n) for n in range(3)]
    assert {placing.points for division in divisions for placing in division} == {16}
    assert [placing.mark for placing in divisions[0]] == ["champion", "", "", "", "", "down", "down"]
    assert [placing.mark for placing in divisions[2]] == ["up", "up", "", "", "", "", ""]
    assert divide(scoring.next_order(divisions)) == [
        [7, 6, 5, 4, 3, 14, 13],
        [2, 1, 12, 11, 10, 21, 20],
        [9, 8, 19, 18, 17, 16, 15],
    ]


def test_those_who_are_level_share_the_title_but_not_with_someone_who_is_out():
    report = finished(5, lambda number: 1 if number < 4 else 0.5)
    report.members[1].is_out = True
    assert [(each.member.number, each.place, each.mark) for each in report.standings(0)] == [
        (2, 1, "champion"),
        (3, 1, "champion"),
        (4, 3, ""),
        (5, 3, ""),
        (1, 5, "out"),
    ]
