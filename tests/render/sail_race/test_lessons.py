from msgspec.structs import replace

from players.match import play_out
from render.locale import LANGUAGES
from rules.chance import Chance
from rules.sail_race.wind import Wind
from tests.render.sail_race.test_presenter import PRESENTER, scene
from tests.rules.sail_race.test_game import GAME, NE, START, options, position, sail


def lessons(state, seat=0, language="en"):
    found = PRESENTER.lessons(scene(state, seat, language))
    return {name: text.replace("\ufe0e", "").replace("\u00a0", " ") for name, text in found.items()}


def test_the_goal_and_the_first_decision_come_first():
    assert list(lessons(position(START)))[:2] == ["goal", "steer"]
    assert list(lessons(position(START, start_line=True))) == ["goal", "place"]


def test_the_goal_names_the_learners_boat_and_the_course():
    goal = lessons(position(START, START, direction="clockwise"), seat=1)["goal"]
    assert "boat B" in goal and "Go clockwise" in goal and "3 numbered buoys" in goal


def test_gates_and_warnings_are_taught_before_a_first_hint_can_meet_one():
    for language, gate in (("en", "**gate**"), ("fr", "**porte**")):
        goal, steer, *_ = lessons(position(START), language=language).values()
        assert gate in goal and "⚠️" in steer


def test_the_start_lines_lesson_names_a_cell_nearest_the_gate():
    state = position(START, start_line=True)
    left = [state.race.chart.left[cell, 0] for cell in state.race.chart.line]
    assert f"**Cell {left.index(min(left)) + 1}**" in lessons(state)["place"]


def test_every_lesson_is_short_enough_to_leave_the_picture_in_view():
    chosen = options(course="sprint", start_line=True, turning_cost=True, photo_finish=True)
    *turns, _ = play_out(GAME, ["casual", "random"], chosen, Chance.named(3).seed)
    told = [
        lesson
        for turn in turns[::2]
        for language in LANGUAGES
        for lesson in lessons(turn.step.state, language=language).items()
    ]
    assert len(dict(told)) >= 13 and max(len(text) for _, text in told) <= 400


def test_speeds_are_those_of_the_wind_once_a_gale_has_passed():
    state = position(START)
    state.race = replace(state.race, wind=Wind(180, 1, gale=True))
    found = lessons(state)
    assert "**← W**, straight into it" in found["speed"]
    assert "**↗ NE** or **↘ SE** gives 2" in found["speed"]
    assert "force 4" in found["gale"] and "from force 1" in found["gale"]
    assert "**← O**" in lessons(state, language="fr")["speed"]


def test_tacking_is_taught_only_when_the_way_lies_upwind():
    assert "**↗ NE** or **↘ SE**" in lessons(position(((-6, 7), 0), wind=0))["tack"]
    assert "tack" not in lessons(position(((-6, 7), 0), wind=180))


def test_the_finish_quotes_its_chance_and_the_tables_rule_for_a_tie():
    home = (-8, 9), 3
    # Two cells are needed, and 10 of the 36 rolls ease the wind to force 1.
    assert "72% on **→ E**" in lessons(position(home, wind=190))["finish"]
    assert "share the win" in lessons(position(home))["finish"]
    assert "smaller share" in lessons(position(home, photo_finish=True))["finish"]
    assert "finish" not in lessons(position(START))


def test_standings_and_the_cost_of_turning_follow_the_last_turn():
    state = sail(position(START, ((2, 7), 1), turning_cost=True), NE, NE).state
    behind, ahead = map(state.race.left, state.race.boats)
    found = lessons(state)
    assert f"{behind} for you, {ahead} for your best rival" in found["standings"]
    assert "catch up" in found["standings"] and "your lead" in lessons(state, seat=1)["standings"]
    assert "last sailed **↗ NE**" in found["turning"]
