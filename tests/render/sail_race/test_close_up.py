"""The table's picture and the panel's, as a phone shows them."""

from itertools import product

import pytest

from players.match import play_out
from render.house import HEADER
from render.names import LETTERS
from render.sail_race.art import DANGER, GAIN, NAVY
from render.sail_race.close_up import SEA
from render.sail_race.forecast import cautions
from render.sail_race.framing import frame
from render.sail_race.hand import BANNER, PITCH
from rules.chance import Chance
from rules.sail_race.components import HEADINGS, CourseName, hexagon
from rules.sail_race.facts import Steer
from rules.sail_race.state import Phase
from tests.render.layout import assert_fits_a_phone
from tests.render.sail_race.test_presenter import PRESENTER, scene
from tests.rules.sail_race.test_game import GAME, NE, NW, START, E, W, options, position, sail


def close_up(state, language="fr"):
    canvas = PRESENTER.close_up(scene(state, None, language).drawn)
    assert_fits_a_phone(canvas)
    return canvas


def at_sea(state):
    """What is written on the water. A boat in a crowd or out of view is "boat" and its letter."""
    return [mark.what for mark in close_up(state).marks if HEADER < mark.box.bottom <= HEADER + SEA.height]


def races():
    yield pytest.param(CourseName.ARCHIPELAGO, 8, "fr", 6, id="most")
    for course, (seats, language) in product(CourseName, ((1, "en"), (3, "fr"), (8, "en"))):
        yield pytest.param(course, seats, language, 6, marks=pytest.mark.exhaustive)


@pytest.mark.parametrize(("course", "seats", "language", "looks"), list(races()))
def test_both_pictures_fit_a_phone_from_the_start_line_to_the_finish(course, seats, language, looks):
    chosen = options(course=course, start_line=True, turning_cost=True, photo_finish=True)
    levels = (["casual", "casual", "random"] * 3)[:seats]
    turns = list(play_out(GAME, levels, chosen, Chance.named("phone", course).seed))
    for look in range(looks + 1):
        state, seat = turns[look * (len(turns) - 1) // looks].step.state, look % seats
        race, written = state.race, close_up(state, language).marks
        if race.phase is Phase.RACE:
            named = {mark.what[-1] for mark in written if mark.box.bottom <= HEADER + SEA.height}
            assert named >= set(LETTERS[:seats])
        if race.phase is Phase.OVER:
            continue
        own = scene(state, seat, language).drawn
        assert_fits_a_phone(hand := PRESENTER.hand(own))
        assert all(mark.size >= 44 for mark in hand.marks if mark.what[0].isdigit())
        listed = {mark.what for mark in hand.marks if mark.size == 44}
        for heading in HEADINGS if race.phase is Phase.RACE else ():
            warned = cautions(own.words, race, race.boats[seat], heading)
            assert not warned or own.words.noun("heading", heading) in listed


def test_the_view_closes_in_as_far_as_the_boats_and_their_gate_allow():
    far, near = position(START, ((-8, 9), 0)), position(((0, 6), 0), ((-1, 7), 0))
    assert frame(far.race, SEA).pitch == 96 and frame(near.race, SEA).pitch == 120
    assert "1" in at_sea(far) and sorted(at_sea(near)) == ["1", "A", "B"]


def test_a_buoy_out_of_view_is_pointed_to_from_the_edge():
    state = position(((3, 6), 1))
    assert frame(state.race, SEA).at((3, -9))[1] < 0 and "2" in at_sea(state)


def test_a_fleet_that_is_spread_out_shows_its_largest_pack_and_points_to_the_rest():
    leader, pack = ((3, -10), 1), [((-4, 9), 0), ((-2, 8), 0)]
    assert {"boat A", "B", "C"} <= set(at_sea(position(leader, *pack)))
    assert {"A", "boat B"} <= set(at_sea(position(leader, pack[0]))), "of equal packs, the one ahead"


def test_the_end_shows_the_winner_however_far_behind_the_others_are():
    state = sail(position(((-7, 9), 3), ((3, -10), 1), ((5, -10), 1)), E, E, E).state
    assert GAME.outcome(state) and {"A", "boat B", "boat C"} <= set(at_sea(state))


@pytest.mark.parametrize(
    "cells",
    [
        [(11, -11)] * 5 + [(11, -10)] * 3,
        [(3, -9), (3, -9), (4, -10), (4, -10), (3, -10), (3, -10), (2, -9), (2, -9)],
        [(1 + q, 6 + r) for q, r in hexagon(1)] + [(1, 6)],
        [(-5, 9), (-4, 9), (-3, 9), (-2, 9), *[(11, -11)] * 3, (0, -11)],
    ],
    ids=["corner", "pairs", "ring", "scattered"],
)
def test_every_boat_of_a_crowd_is_named(cells):
    named = {what.removeprefix("boat ") for what in at_sea(position(*((cell, 0) for cell in cells)))}
    assert named >= set(LETTERS)


def test_the_close_up_shows_neither_a_heading_nor_who_is_ready():
    state = sail(position(START, START), NE, E).state
    states = [state, *(GAME.play(state, 0, Steer(way), Chance.named(0)).state for way in (W, NW))]
    assert len({close_up(each).image.tobytes() for each in states}) == 1
    assert len({PRESENTER.hand(scene(each, 1).drawn).image.tobytes() for each in states}) == 1


@pytest.mark.parametrize(("cell", "beyond"), [((0, 7), GAIN), ((-1, 6), DANGER)])
def test_a_disc_is_green_past_the_gate_and_red_where_it_misses_it(cell, beyond):
    hand = PRESENTER.hand(scene(position((cell, 0), wind=180), 0).drawn)
    [boat] = [mark.box.centre for mark in hand.marks if mark.what == "A" and mark.box.top > BANNER]
    rims = [hand.image.getpixel((600 + cells * PITCH, round(boat[1]) - 47)) for cells in (1, 3)]
    assert ["#{:02X}{:02X}{:02X}".format(*rim) for rim in rims] == [NAVY, beyond]
