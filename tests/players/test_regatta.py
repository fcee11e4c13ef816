"""The daily regatta's courses, winds and judge."""

import pytest

from players import judge
from players.sail_race.routing import Layout, Routing
from rules.challenge import Mark
from rules.chance import Chance
from rules.registry import CHALLENGES
from rules.sail_race.components import BOX, HEADINGS

GAME = "sail-race"
REGATTA = CHALLENGES[GAME]


@pytest.mark.parametrize("days", [4, pytest.param(300, marks=pytest.mark.exhaustive)])
def test_a_course_takes_10_to_15_expected_turns_and_the_solver_sails_it_without_error(days):
    courses = set()
    for number in range(days):
        day = judge.prepare(GAME, seed := Chance.named("day", number).seed)
        [race] = start = REGATTA.replay(day.setup, seed, [])
        afresh = Routing(Layout.of(race.chart), False).turns(race.boats[0], race.wind)
        assert judge.judge_of(GAME).costs(day.solution, start) == afresh and 10 <= min(afresh.values()) <= 15
        assert REGATTA.is_finished(REGATTA.replay(day.setup, seed, day.best))
        assert judge.mark(GAME, day.setup, seed, day.solution, [day.best]) == [
            [Mark(way, 0) for way in day.best]
        ]
        courses.add(race.course)
    assert len(courses) == days


def test_the_winds_are_the_same_whatever_is_steered_and_error_does_not_depend_on_them():
    day = judge.prepare(GAME, seed := bytes(16))
    races = [REGATTA.replay(day.setup, seed, [way] * 8) for way in HEADINGS]
    [winds] = {tuple(race.wind for race in passage) for passage in races}
    assert len(set(winds)) > 3 and len({passage[-1].boats for passage in races}) > 3
    seeds, firsts = [bytes([n]) * 16 for n in range(6)], [[way] for way in HEADINGS]
    assert len({REGATTA.replay(day.setup, other, ["e"])[-1].wind for other in seeds}) > 1
    marks = [judge.mark(GAME, day.setup, other, day.solution, firsts) for other in seeds]
    costs = judge.judge_of(GAME).costs(day.solution, races[0][:1])
    assert all(each == marks[0] for each in marks)
    assert [mark.error for [mark] in marks[0]] == [
        round(100 * (costs[w] - min(costs.values()))) for w in HEADINGS
    ]


def test_a_race_that_goes_nowhere_ends_unfinished():
    position = REGATTA.replay(judge.prepare(GAME, bytes(16)).setup, bytes(16), ["e"] * BOX.turn_limit)
    assert not REGATTA.choices(position) and not REGATTA.is_finished(position)
