"""What a button promises, and what a player is told first, against what the boat then does."""

from itertools import product

import pytest
from msgspec.structs import replace

from players.registry import player
from render import menus
from render.locale import LANGUAGES
from rules.chance import Chance
from rules.orders import Hold, Stop
from rules.sail_race import turn
from rules.sail_race.components import HEADINGS, CourseName
from rules.sail_race.facts import Steer
from rules.sail_race.orders import Blocked, KeepHeading, OffCourse
from rules.sail_race.state import Phase
from rules.sail_race.wind import next_winds, roll_winds
from tests.render.sail_race.test_presenter import PRESENTER, board, scene
from tests.rules.sail_race.test_game import GAME, NE, START, E, W, options, position, sail


def positions(course):
    """Three boats, the last of them lost, with each mix of the options. Some have already chosen."""
    for number, (cost, line, sheet) in enumerate(product((False, True), repeat=3)):
        chance = Chance.named("buttons", course, number)
        winds = tuple(roll_winds(8, chance)) if sheet else ()
        direction = ("automatic", "clockwise", "anticlockwise")[number % 3]
        chosen = options(
            course=course,
            direction=direction,
            turning_cost=cost,
            start_line=line,
            photo_finish=sheet,
            wind_sheet=winds,
        )
        state = GAME.setup(3, chosen, chance).state
        while (awaited := GAME.awaited(state)) and state.race.turn < 14:
            seat = awaited[0].seat
            if state.race.phase is Phase.RACE and seat == state.race.turn % 3:
                yield state
            move = player(GAME.id, "random" if seat == 2 else "casual")(GAME, GAME.view(state, seat), chance)
            state = GAME.play(state, seat, move, chance).state


def figures(state, seat=None):
    shown = scene(state, seat)
    [group] = menus.groups(menus.public_forms(PRESENTER, shown))
    labels = {pick.values["heading"]: menus.caption(PRESENTER, shown, None, pick)[0] for pick in group.picks}
    return {heading: "".join(label.split()[3:]) for heading, label in labels.items()}


def leg(race, boat, heading, wind):
    return turn.sail(replace(race, wind=wind), boat, heading)[1]


def warnings(state, heading, seat=0, language="en"):
    return PRESENTER.warnings(scene(state, seat, language).plain, Steer(heading), [])


@pytest.mark.parametrize("course", CourseName)
def test_no_figure_is_false_for_a_boat_that_can_press_it_and_no_mishap_comes_unwarned(course):
    seen = set()
    for state in positions(course):
        race, public = state.race, figures(state)
        own = [figures(state, seat) for seat in range(3)]
        for heading in HEADINGS:
            legs = [leg(race, boat, heading, race.wind.steady) for boat in race.boats]
            sailed = [str(one.cells) for one in legs]
            assert public[heading] == (sailed[0] if len(set(sailed)) == 1 else "")
            assert [mine[heading] for mine in own] == sailed
            seen.add("figure" if public[heading] else "none")
            for seat, boat in enumerate(race.boats):
                if warnings(state, heading, seat):
                    seen.add("warned")
                    continue
                assert not legs[seat].obstacle
                for after in (leg(race, boat, heading, wind) for wind in set(next_winds(race.wind))):
                    assert not after.obstacle or after.cells >= max(1, legs[seat].cells)
                    assert not after.gates or after.gates[-1][1] >= boat.rounded
    assert seen == {"figure", "none", "warned"}


def test_a_button_is_one_sign_wide_whatever_it_warns_of():
    def buttons(state):
        shown = scene(state, 0)
        [group] = menus.groups(GAME.forms(shown.view, 0))
        captions = [menus.caption(PRESENTER, shown, 0, pick) for pick in group.picks]
        return [(label + effect).replace("\ufe0e", "") for label, effect in captions]

    undoing = position(((2, 7), 1), START, wind=0)
    assert buttons(undoing) == ["← W ⚠️ 2", "↖ NW · 3", "↗ NE · 2", "↙ SW ⚠️ 3", "↘ SE ⚠️ 2", "→ E · 0"]
    assert "↗ NE ✓ 2" in buttons(GAME.play(undoing, 0, Steer(NE), Chance.named(0)).state)
    assert "→ E 🏁 2" in buttons(position(((-8, 9), 3), wind=180))


def test_a_warning_says_when_the_heading_is_worth_its_risk():
    [braking] = warnings(position(((2, -2), 1), wind=120), E)
    assert "Even so" not in braking, "it leads away from the buoy"
    [risky] = warnings(position(((-3, 6), 0), wind=180), E)
    assert "missing the gate" in risky and "Even so, it is among your best headings" in risky


def test_a_cost_for_turning_is_in_the_tables_figures():
    state = sail(position(START, START, turning_cost=True), NE, NE).state
    assert (figures(state)[NE], figures(state)[E]) == ("2", "2")
    for language in LANGUAGES:
        board(state, language)


def test_the_shore_a_reef_and_the_gates_are_named():
    def told(cell, rounded, heading, wind=180):
        return " ".join(warnings(position((cell, rounded), wind=wind), heading))

    assert told((11, -5), 0, E) == "Heading E, the shore is dead ahead: your boat will not move."
    assert told((3, -2), 1, E) == "Heading E, a reef stops your boat after 1 cell."
    assert "missing the gate of buoy 1" in told((-1, 6), 0, E), "over the buoy"
    assert "missing the gate of buoy 2" in told((1, -4), 1, W, wind=0), "far inside it"
    assert "back through the gate of buoy 1" in told((2, 7), 1, W, wind=0)
    assert told((0, 7), 0, E) == told(*START, NE) == ""
    assert "la côte est droit devant" in warnings(position(((11, -5), 0)), E, language="fr")[0]


def test_a_kept_heading_takes_no_risk_that_its_owner_would_be_asked_about():
    def advice(cell, rounded):
        view = GAME.view(position((cell, rounded), wind=180), 0)
        return GAME.follow(view, GAME.lodge(view, KeepHeading(E, 3)))

    assert advice((3, -2), 1) == Stop(Blocked())
    assert advice((-1, 6), 0) == Stop(OffCourse())
    assert advice((0, 7), 0) == Hold(Steer(E))
