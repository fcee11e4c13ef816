from statistics import fmean

import pytest
from msgspec.structs import replace

from host.jobs.disk_cache import DiskCache
from players.cache import run_with
from players.match import play_out
from players.sail_race import reasons
from players.sail_race.casual import casual
from players.sail_race.routing import Routing
from players.sail_race.solutions import routing_of
from players.sail_race.strong import advise, strong
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Place, Steer
from rules.sail_race.state import Boat
from rules.sail_race.turn import sail
from rules.sail_race.wind import BEARINGS, Wind, next_winds
from tests.rules.sail_race.test_game import GAME, NE, SE, START, E, options, position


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


def choice(state, seed=0):
    return strong(GAME, GAME.view(state, 0), Chance.named(seed))


def solved(race):
    return routing_of(race.course, race.direction, race.turning_cost)


def test_the_example_course_takes_the_turns_that_perfect_play_is_known_to():
    race = position(START).race
    turns = [solved(race).to_go(race.boats[0], Wind(bearing)) for bearing in BEARINGS]
    assert fmean(turns) == pytest.approx(26.9, abs=0.05)


@pytest.mark.parametrize("turning_cost", [False, True])
def test_the_solution_agrees_with_the_rules_one_turn_on(turning_cost):
    given = options(course="sprint", turning_cost=turning_cost)
    race, chance = GAME.setup(1, given, Chance.named(0)).state.race, Chance.named("boats")
    routing, fixes = solved(race), sorted(fix for fix, left in race.chart.left.items() if left)
    for _ in range(60):
        (cell, rounded), held = chance.pick(fixes), chance.pick([None, *HEADINGS])
        boat, wind = Boat((cell,), rounded, held), Wind(chance.pick(BEARINGS), chance.die(3))
        heading, later = routing.best(boat, wind), []
        for after in next_winds(wind):
            moved, leg = sail(replace(race, wind=after), boat, heading)
            later.append(0 if leg.home else routing.to_go(moved, after))
        assert routing.to_go(boat, wind) == pytest.approx(1 + fmean(later), abs=0.01)


def test_strong_tacks_when_its_buoy_lies_upwind():
    assert choice(position(((-6, 8), 0), wind=0)).heading in (NE, SE)


def test_strong_takes_a_finish_in_reach():
    assert choice(position(((-8, 9), 3), wind=120)) == Steer(E)


def test_strong_gambles_on_the_finish_only_when_a_rival_is_about_to_take_it():
    boat, rival = ((-7, 9), 3), ((-6, 7), 3)
    assert choice(position(boat, START, wind=30)) == Steer(NE)
    assert choice(position(boat, rival, wind=30)) == Steer(E)


def test_strong_starts_from_the_end_of_the_line_that_the_wind_favours():
    assert [choice(position(START, wind=wind, start_line=True)) for wind in (90, 0)] == [Place(1), Place(5)]


def test_strong_stops_waiting_for_a_shift_that_a_sheet_never_brings():
    outcome = race(["strong"], 0, direction="anticlockwise", wind_sheet=[Wind(30, 2)] * 121)
    assert outcome.by_rules and outcome.rounds < 35


def test_a_course_is_solved_once_however_many_are_in_play(tmp_path, monkeypatch):
    solves, solve = [], Routing._solve
    monkeypatch.setattr(Routing, "_solve", lambda routing: solves.append(solve(routing)))
    ways = [("clockwise", False), ("anticlockwise", False), ("clockwise", True)]
    assert len(ways) > routing_of.cache_info().maxsize
    given = [options(course="sprint", direction=way, turning_cost=cost) for way, cost in ways]
    views = [GAME.view(GAME.setup(1, each, Chance.named(0)).state, 0) for each in given]
    routing_of.cache_clear()
    first, *later = (
        [run_with(DiskCache(tmp_path), advise, GAME, view, Chance.named(0)) for view in views]
        for _ in range(3)
    )
    assert len(solves) == len(ways) and later == [first, first]


def test_a_hint_that_brings_a_warning_says_why_it_is_worth_it():
    presenter, chance, warned = PRESENTERS[GAME.id], Chance.named("warned"), 0
    fixes = sorted(fix for fix, left in position(START).race.chart.left.items() if left)
    for _ in range(150):
        state = position(chance.pick(fixes), wind=chance.pick(BEARINGS))
        scene = presenter.scene(state, 0, presenter.words("en"))
        hint, race = advise(GAME, scene.view, chance), state.race
        risks = [why for why in hint.reasons if isinstance(why, reasons.WorthTheRisk)]
        assert bool(risks) == bool(presenter.warnings(scene, hint.move, []))
        assert all(scene.words.fact(why) for why in hint.reasons)
        turns = solved(race).turns(race.boats[0], race.wind)
        for risk in risks:
            warned += 1
            assert not risk.safe or turns[risk.safe] > turns[hint.move.heading] + 0.05
    assert warned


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
