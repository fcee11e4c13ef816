from statistics import fmean

import pytest

from players.match import play_out
from players.sail_race.casual import casual
from rules.chance import Chance
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from tests.rules.test_sail_race import GAME, NE, SE, START, E, options, position


def race(levels, seed, **given):
    *_, last = play_out(GAME, levels, options(**given), Chance.named("0", seed).seed)
    return GAME.outcome(last.step.state)


def test_casual_tacks_when_its_buoy_lies_upwind():
    view = GAME.view(position(((-6, 8), 0), wind=0), 0)
    assert {casual(GAME, view, Chance.named(seed)).heading for seed in range(20)} <= {NE, SE}


def test_casual_takes_a_finish_in_reach():
    view = GAME.view(position(((-8, 9), 3), wind=120), 0)
    assert {casual(GAME, view, Chance.named(seed)) for seed in range(20)} == {Steer(E)}


def test_neither_casuals_heading_nor_its_use_of_chance_depends_on_another_boats_secret():
    state, found = position(START, START, START), set()
    for other in [state, *(GAME.play(state, 0, Steer(way), Chance.named(0)).state for way in HEADINGS)]:
        chance = Chance.named("whim")
        found.add((casual(GAME, GAME.view(other, 1), chance), chance.counter))
    assert len(found) == 1


@pytest.mark.exhaustive
def test_casual_averages_at_most_33_turns_on_the_example_course():
    outcomes = [race(["casual"], seed) for seed in range(1, 501)]
    assert all(outcome.by_rules for outcome in outcomes)
    assert fmean(outcome.rounds for outcome in outcomes) <= 33


@pytest.mark.exhaustive
def test_casual_finishes_on_200_generated_courses():
    numbers = range(1, 201)
    assert [n for n in numbers if not race(["casual"], n, course="generated", course_number=n).by_rules] == []


@pytest.mark.exhaustive
def test_the_sprint_takes_about_12_turns():
    assert 11 <= fmean(race(["casual"], seed, course="sprint").rounds for seed in range(1, 501)) <= 13
