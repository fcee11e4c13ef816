import json
from collections import Counter

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from rules.chance import Chance
from rules.facts import Illegal
from rules.registry import GAMES
from rules.sail_race import facts
from rules.sail_race.chart import Direction, Fix, Obstacle, chart_of, upwind_direction
from rules.sail_race.components import BOX, HEADINGS, STEPS, Components, Course, PointOfSail, hexagon, plane
from rules.sail_race.facts import Place, Steer
from rules.sail_race.generator import generate
from rules.sail_race.odds import prospect
from rules.sail_race.state import Boat, Options, Phase
from rules.sail_race.wind import BEARINGS, Wind, next_winds, roll_change, roll_opening
from tests.rules.scripted import Scripted
from tests.shared import shared

GAME = GAMES["sail-race"]
E, NE, NW, W, SW, SE = HEADINGS
EXAMPLE = BOX.courses["example"]
ANTICLOCKWISE, CLOCKWISE = Direction.ANTICLOCKWISE, Direction.CLOCKWISE
HOLDS = (3, 3)  # the roll that changes nothing


def options(**given):
    return convert(to_builtins(given), Options)


def position(*boats, wind=240, **given):
    """Anticlockwise on the example course. A boat is a cell and the buoys that it has rounded."""
    chosen = options(**{"direction": ANTICLOCKWISE, "opening_wind": wind} | given)
    state = GAME.setup(len(boats), chosen, Scripted()).state
    state.race = replace(state.race, boats=tuple(Boat((cell,), rounded) for cell, rounded in boats))
    return state


def sail(state, *headings, roll=HOLDS):
    chance = Scripted(roll)
    for seat, heading in enumerate(headings):
        step = GAME.play(state, seat, Steer(heading), chance)
        state = step.state
    return step


def told(step, kind):
    return [event for event in step.events if isinstance(event, kind)]


START = (EXAMPLE.start, 0)


def test_the_rulebooks_first_turn():
    state = position(START)
    assert state.race.wind == Wind(240, 2) and state.race.wind.point_of_sail(NE) is PointOfSail.RUNNING
    step = sail(state, NE, roll=(1, 6))
    race = step.state.race
    assert (race.wind.force, race.wind.base, race.wind.bearing) == (4, 2, 210)
    assert told(step, facts.Sailed) == [facts.Sailed((0,), NE, PointOfSail.BROAD_REACH, 5, False, None)]
    assert race.boats[0].wake == ((-5, 9), (0, 4))


@pytest.mark.parametrize(("bearing", "sector"), [(30, E), (40, NE), (210, W), (220, SW), (330, SE), (340, E)])
def test_the_limits_of_the_sectors(bearing, sector):
    assert Wind(bearing).sector is sector


def test_the_opening_table():
    rolls = [(column, row) for row in range(1, 7) for column in range(1, 7)]
    assert [roll_opening(Scripted(roll)) for roll in rolls] == [Wind(bearing, 2) for bearing in BEARINGS]


def test_the_table_of_changes_is_the_authors():
    notes = shared("games", "sail-race", "notes.md").read_text("utf-8").replace("−", "-")
    rows = [line.strip("| ").split(" | ") for line in notes.splitlines() if line[:3].strip("| ").isdigit()]
    table = [[cell.split() for cell in row[1:]] for row in rows if len(row) == 7]
    assert tuple(tuple((int(shift), trend) for shift, trend in row) for row in table) == BOX.changes


def test_the_example_course_is_the_authors():
    given = json.loads(shared("games", "sail-race", "example-course.json").read_text("utf-8"))
    assert len(hexagon(EXAMPLE.radius)) == given["cells"] and list(EXAMPLE.start) == given["start"]
    assert [list(buoy) for buoy in chart_of(EXAMPLE, ANTICLOCKWISE).buoys] == given["buoys_anticlockwise"]
    assert [list(reef) for reef in EXAMPLE.reefs] == given["reefs"]
    assert {heading.upper(): list(step) for heading, step in STEPS.items()} == given["steps"]


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [
        (Wind(350, 3), (5, 1), Wind(10, 3)),
        (Wind(0, 1), (2, 1), Wind(340, 1)),
        (Wind(90, 1), (6, 6), Wind(120, 1, True)),
        (Wind(90, 1, True), (4, 1), Wind(100, 2)),
        (Wind(90, 3, True), HOLDS, Wind(90, 3)),
        (Wind(90, 2), (2, 6), Wind(70, 3)),
    ],
)
def test_the_base_force_keeps_its_bounds_and_outlasts_a_gale(before, roll, after):
    assert roll_change(before, Scripted(roll)) == after


def test_the_polar():
    assert [Wind(180, 2).speed(heading) for heading in HEADINGS] == [2, 3, 2, 0, 2, 3]
    assert [Wind(180, 1, gale=True).speed(heading) for heading in HEADINGS] == [4, 5, 4, 0, 4, 5]


def test_a_boat_stops_before_a_reef_or_the_shore_but_enters_a_buoys_cell():
    step = sail(position(((-2, 0), 0), ((10, 0), 0), ((-2, 6), 0), ((-3, 0), 0), wind=120), E, E, E, SE)
    assert [boat.wake[-1] for boat in step.state.race.boats] == [(-1, 0), (11, 0), (1, 6), (-3, 2)]
    assert [event.obstacle for event in told(step, facts.Sailed)] == [*Obstacle, None, None]


def test_a_reef_just_out_of_reach_is_no_obstacle():
    [sailed] = told(sail(position(((-3, 0), 0), wind=180), E), facts.Sailed)
    assert (sailed.cells, sailed.obstacle) == (2, None)


@pytest.mark.parametrize(
    ("before", "cell", "rounded"),
    [
        (Fix((1, 7), 0), (2, 6), 1),  # outside the buoy
        (Fix((0, 6), 0), (1, 5), 0),  # inside it
        (Fix((1, 6), 0), (2, 6), 0),  # from its centre
        (Fix((0, 7), 0), (1, 6), 0),  # to its centre
        (Fix((2, 6), 0), (1, 7), 0),  # the wrong way
        (Fix((2, 6), 1), (1, 7), 0),  # back through the last gate
        (Fix((2, 6), 2), (1, 7), 2),  # back through an earlier one
        (Fix((4, -10), 0), (3, -10), 0),  # out of order
        (Fix((4, -10), 1), (3, -10), 2),
    ],
)
def test_rounding(before, cell, rounded):
    assert chart_of(EXAMPLE, ANTICLOCKWISE).step(before, cell) == Fix(cell, rounded)


def test_a_cell_on_the_gate_is_not_yet_past_it():
    course = Course(6, (-4, 4), ((3, 0), (1, -4)), ())  # the first gate runs due east, through cell centres
    chart = chart_of(course, ANTICLOCKWISE)
    assert [fix.rounded for fix in chart.track(Fix((4, 1), 0), NE, 2).fixes] == [0, 0, 1]
    assert [fix.rounded for fix in chart.track(Fix((6, -1), 1), SW, 2).fixes] == [1, 0, 0]
    chart = chart_of(course, CLOCKWISE)
    assert [fix.rounded for fix in chart.track(Fix((6, -1), 1), SW, 2).fixes] == [1, 1, 2]


def test_rounding_and_undoing_are_told():
    step = sail(position(((1, 7), 0), ((2, 6), 1), wind=120), NE, SW)
    assert told(step, facts.Rounded | facts.Unrounded) == [facts.Rounded(1), facts.Unrounded(1)]


def test_buoys_are_ordered_by_their_angle():
    shuffled = replace(EXAMPLE, buoys=((3, -9), (1, 6), (-7, 4)))
    assert chart_of(shuffled, ANTICLOCKWISE).buoys == [(1, 6), (3, -9), (-7, 4)]
    assert chart_of(shuffled, CLOCKWISE).buoys == [(-7, 4), (3, -9), (1, 6)]


def test_the_race_starts_towards_the_wind_unless_the_table_chooses():
    assert [upwind_direction(EXAMPLE, bearing) for bearing in (30, 80, 90, 260, 270)] == [
        *[ANTICLOCKWISE] * 2,
        *[CLOCKWISE] * 2,
        ANTICLOCKWISE,
    ]
    mirrored = Course(6, (-2, 4), ((3, -1), (-2, -1)), ())
    assert upwind_direction(mirrored, 90) is upwind_direction(mirrored, 270) is ANTICLOCKWISE
    assert position(START, wind=140, direction="automatic").race.direction is CLOCKWISE
    assert position(START, wind=140).race.direction is ANTICLOCKWISE


# In a north-westerly, the first has 2 of its 3 cells to sail and the second 1 of its 3; the third is far.
FINISHERS = ((-8, 9), 3), ((-7, 9), 3), ((-11, 9), 3), ((-7, 9), 2)


def test_all_who_finish_in_a_turn_win_and_the_rest_rank_by_distance():
    step = sail(position(*FINISHERS, wind=120), E, E, E, E)
    outcome = GAME.outcome(step.state)
    assert (outcome.ranks, outcome.exported[:3], outcome.by_rules) == ((1, 1, 3, 4), (0, 0, 2), True)
    assert outcome.scores[0] == outcome.scores[1] == outcome.scores[2] + 2
    assert outcome.ending == facts.FirstHome(1) and len(told(step, facts.Finished)) == 2
    assert not GAME.awaited(step.state)


def test_a_boat_finishes_in_passing():
    state = sail(position(((-7, 10), 3), wind=120), E, roll=(6, 1)).state
    assert state.race.boats[0].speed == 5 and state.race.boats[0].wake[-1] == (-6, 10)
    assert state.race.phase is Phase.OVER


def test_a_photo_finish_goes_to_the_smaller_share():
    outcome = GAME.outcome(sail(position(*FINISHERS, wind=120, photo_finish=True), E, E, E, E).state)
    assert (outcome.ranks, outcome.ending) == ((2, 1, 3, 4), facts.PhotoFinish(1, 1, 3))


def test_a_photo_finish_compares_shares_not_cells_and_can_tie():
    boats = ((-7, 9), 3), ((-5, 7), 3), ((-7, 10), 3)  # one cell each, at speeds of 3, 2 and 3
    state = sail(position(*boats, wind=120, photo_finish=True), E, SE, E).state
    assert GAME.outcome(state).ranks == (1, 3, 1)


def test_turning_costs_one_speed_but_not_in_the_first_turn():
    state, cells = position(START, turning_cost=True), []
    for heading in (NE, NE, NW, SW, NE):
        step = sail(state, heading)
        state, [sailed] = step.state, told(step, facts.Sailed)
        cells.append((sailed.cells, sailed.slowed))
    assert cells == [(2, False), (2, False), (2, True), (0, False), (1, True)]


def test_the_start_line_is_picked_in_secret_before_any_heading():
    state = position(START, START, start_line=True)
    with pytest.raises(Illegal) as refused:
        GAME.play(state, 0, Steer(E), Scripted())
    assert refused.value.refusal == facts.LineUpFirst()
    state = GAME.play(state, 0, Place(1), Scripted()).state
    assert GAME.view(state, 1) == GAME.view(GAME.play(state, 0, Place(2), Scripted()).state, 1)
    state = GAME.play(state, 1, Place(5), Scripted()).state
    assert [boat.wake for boat in state.race.boats] == [((-5, 7),), ((-5, 11),)]
    assert (state.race.turn, state.race.wind) == (0, Wind(240))
    with pytest.raises(Illegal) as refused:
        GAME.play(state, 0, Place(1), Scripted())
    assert refused.value.refusal == facts.NoLineNow()


def test_a_heading_can_change_until_the_last_is_in_and_nobody_else_can_tell():
    chance, state = Chance.named("secret"), position(START, START)
    first = GAME.play(state, 0, Steer(E), chance)
    second = GAME.play(first.state, 0, Steer(NW), chance)
    assert chance.counter == 0 and [event.audience for event in first.events + second.events] == [(0,), (0,)]
    for seat in (None, 1):
        assert GAME.view(first.state, seat) == GAME.view(second.state, seat)
    assert GAME.awaited(second.state) == GAME.awaited(state)[1:]
    assert GAME.play(second.state, 1, Steer(E), chance).state.race.boats[0].heading is NW


def test_a_preview_stops_before_the_wind_changes():
    state = GAME.play(position(START, START), 0, Steer(E), Scripted()).state
    assert GAME.preview(GAME.view(state, 1), 1, Steer(W)) == [facts.HeadingSet(W, audience=(1,))]


def test_boats_whose_turns_go_alike_share_a_line():
    step = sail(position(START, START, START), NE, E, NE)
    assert [event.seats for event in told(step, facts.Sailed)] == [(0, 2), (1,)]


def test_the_turn_limit_ranks_by_distance():
    state = position(START, ((3, 0), 1))
    state.race = replace(state.race, turn=119)
    outcome = GAME.outcome(sail(state, SW, SW).state)
    assert (outcome.ranks, outcome.ending, outcome.by_rules) == ((2, 1), facts.TurnLimit(120), False)


@pytest.mark.parametrize("bearing", [245, 360, -10])
def test_an_agreed_wind_is_a_multiple_of_ten(bearing):
    with pytest.raises(Illegal) as refused:
        GAME.options_form.make({"opening_wind": bearing})
    assert refused.value.refusal == facts.OddWind(bearing)


@pytest.mark.parametrize("turning_cost", [False, True])
def test_the_odds_are_what_the_36_rolls_do(turning_cost):
    state = sail(position(((3, 2), 1), wind=210, turning_cost=turning_cost), NE).state
    rolls = [(column, row) for row in range(1, 7) for column in range(1, 7)]
    for heading in HEADINGS:
        ends = Counter(sail(state, heading, roll=roll).state.race.boats[0].fix for roll in rolls)
        assert {
            at.fix: at.rolls for at in prospect(state.race, state.race.boats[0], heading).landings
        } == ends
    assert prospect(state.race, state.race.boats[0], NE).obstacle is Obstacle.REEF
    assert sum(wind.gale for wind in next_winds(Wind(0))) == 4


@pytest.mark.parametrize("course", [*BOX.courses.values(), *map(generate, range(1, 5))])
def test_every_course_can_be_sailed_both_ways_from_its_whole_line(course):
    for direction in (ANTICLOCKWISE, CLOCKWISE):
        chart = chart_of(course, direction)
        lengths = [chart.left[Fix(cell, 0)] for cell in chart.line]
        assert chart.can_be_sailed and min(lengths) >= 2 * course.radius and max(lengths) - min(lengths) <= 4


def test_a_course_with_a_trap_cannot_be_sailed():
    ring = tuple(cell for cell in hexagon(1) if cell != (0, 0))
    assert not chart_of(replace(EXAMPLE, reefs=ring), ANTICLOCKWISE).can_be_sailed


def test_a_generated_course_is_given_again_by_its_number():
    step = GAME.setup(1, options(course="generated"), Chance.named("lot"))
    again = GAME.setup(1, options(course="generated", course_number=step.events[0].number), Chance.named(2))
    assert again.state.race.course == step.state.race.course != generate(step.events[0].number + 1)


def test_a_generated_course_is_laid_out_as_the_authors_are():
    course = generate(1)
    assert course == generate.__wrapped__(1) and 10 <= len(course.reefs) <= 14
    start, south_east, north, south_west = map(plane, (course.start, *course.buoys))
    assert start[1] < 0 < north[1] and south_west[0] < start[0] < south_east[0]


def test_a_misplaced_mark_is_refused_on_load():
    figures = to_builtins(BOX)
    figures["courses"]["sprint"]["reefs"] = [(9, 0)]
    with pytest.raises(ValueError, match="sprint"):
        convert(figures, Components)
