import pytest
from msgspec.structs import replace

import notation
from render.history.chart import course
from render.locale import LANGUAGES
from render.names import LETTERS, Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.sail_race.components import HEADINGS, hexagon
from rules.sail_race.facts import Place, Steer
from rules.sail_race.wind import Wind
from tests.render.layout import LONG_NAMES, assert_fits_a_phone, assert_tidy
from tests.rules.sail_race.test_game import GAME, NE, NW, START, SW, E, W, options, position, sail

PRESENTER = PRESENTERS["sail-race"]


def scene(state, seat=None, language="en"):
    return PRESENTER.scene(state, seat, PRESENTER.words(language, LONG_NAMES[: len(state.race.boats)]))


def board(state, language="fr"):
    [sheet] = PRESENTER.board(scene(state, None, language).drawn)
    assert_tidy(sheet)
    return sheet


@pytest.mark.parametrize(
    "cells",
    [
        [(-5, 9)] * 8,
        [(11, -11)] * 5 + [(11, -10)] * 3,
        [(3, -9), (3, -9), (4, -10), (4, -10), (3, -10), (3, -10), (2, -9), (2, -9)],
        [(1 + q, 6 + r) for q, r in hexagon(1)] + [(1, 6)],
    ],
    ids=["start", "corner", "pairs", "ring"],
)
def test_every_boat_of_a_crowd_is_named_on_the_chart(cells):
    marks = board(position(*((cell, 0) for cell in cells))).marks
    on_chart = [mark.what.removeprefix("boat ") for mark in marks if mark.box.bottom < 1132]
    assert [letter for letter in LETTERS if letter in on_chart] == list(LETTERS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["sprint", "archipelago"])
def test_the_start_line_and_a_gale_fit(language, name):
    state = GAME.setup(4, options(course=name, start_line=True), Chance.named(0)).state
    state.race = replace(state.race, wind=Wind(220, 3, gale=True))
    for seat in range(5):
        if seat in (0, 4):
            board(state, language)
            assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language).drawn))
            assert_fits_a_phone(PRESENTER.close_up(scene(state, None, language).drawn))
        if seat < 4:
            state = GAME.play(state, seat, Place(seat + 1), Chance.named(0)).state


def test_a_full_fleets_long_wakes_stay_under_200_kib():
    state, chance = position(*[((-3 + seat, 2), 0) for seat in range(8)]), Chance.named("wakes")
    for _ in range(25):
        state = sail(state, *(chance.pick(HEADINGS) for _ in range(8)), roll=(6, 1)).state
    assert len(board(state).png()) < 200 * 1024


def written(state, language="en"):
    return [mark.what for mark in board(state, language).marks]


def test_the_chart_names_the_start_and_the_next_buoy_unless_the_fleet_is_strung_out():
    assert {"Start and finish", "Next buoy"} <= set(written(position(START, START)))
    assert "Next buoy" not in written(position(START, ((5, 5), 1)))


def test_a_caption_gives_way_to_boats():
    ring = [((3 + q, -9 + r), 1) for q, r in ((-2, 0), (2, 0), (0, 1), (0, -1))]
    assert "Next buoy" not in written(position(*ring))


def test_the_footer_tells_of_a_gale_and_of_how_far_the_boats_went():
    assert "A gale! Boats sailed 0 to 5" in written(sail(position(START, START), NE, W, roll=(1, 6)).state)
    assert "The wind held. Boats sailed 2" in written(sail(position(START, START), NE, NE).state)
    assert "The wind held. Nobody moved" in written(sail(position(START), SW).state)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_footer_fits_beside_a_shared_win(language):
    home = (-7, 9), 3
    state = sail(position(home, home, START), E, E, NW, roll=(5, 1)).state
    assert len(GAME.outcome(state).winners) == 2
    board(state, language)


def test_french_moves_name_their_unit():
    words = PRESENTER.words("fr", [Name("Inès")]).plain
    told = [PRESENTER.lines(words, sail(position(START), NE, roll=roll).events) for roll in ((2, 1), (1, 6))]
    assert "Inès avance de 1 case, cap NE" in told[0][1] and "avance de 5 cases" in told[1][1]
    assert "puis retour à force 2" in told[1][0]


def test_the_french_header_does_not_read_as_a_timetable():
    assert "Sens horaire · Tour 1" in written(position(START, direction="clockwise"), "fr")


def test_the_board_shows_neither_a_heading_nor_who_is_ready():
    state = sail(position(START, START), NE, E).state
    states = [state, *(GAME.play(state, 0, Steer(way), Chance.named(0)).state for way in (W, NW))]
    assert len({(board(each).png(), *PRESENTER.board_text(scene(each))) for each in states}) == 1


def test_the_panel_gives_each_headings_point_of_sail_odds_and_reef():
    lines = PRESENTER.hand_twin(scene(position(((3, -2), 1), wind=180), 0).plain)
    assert "← W, head to wind: 0 (94%), 4 (6%)" in lines
    assert "→ E, running: 1 (100%) · reef after 1 cell" in lines
    assert sum("%" in line for line in lines) == 6


def test_the_panel_gives_the_chance_of_rounding_and_of_finishing():
    lines = PRESENTER.hand_twin(scene(position(((0, 7), 0), ((-8, 9), 3), wind=180), 0).plain)
    assert any(line.startswith("→ E") and line.endswith("rounds buoy 1: 72%") for line in lines)
    home = scene(position(((0, 7), 0), ((-8, 9), 3), wind=180), 1)
    assert "Finishes: 72%" in [mark.what for mark in PRESENTER.hand(home.drawn).marks]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_panel_warns_of_a_heading_that_goes_over_the_buoy_or_inside_it(language):
    state = position(((-1, 6), 0), ((0, 5), 0), ((0, 7), 0), wind=180)
    over, inside, outside = (
        next(line for line in PRESENTER.hand_twin(scene(state, seat).plain) if line.startswith("→ E"))
        for seat in range(3)
    )
    assert "misses gate 1" in over and "misses gate 1" in inside and "misses" not in outside
    picture = PRESENTER.hand(scene(state, 0, language).drawn)
    assert_fits_a_phone(picture)
    assert any(mark.what.startswith(("Misses gate 1", "Porte 1 manquée")) for mark in picture.marks)


def test_the_discs_are_explained_in_words_on_the_first_turn_only():
    states = position(START), sail(position(START), NE).state
    assert ["discs" in " ".join(PRESENTER.hand_text(scene(state, 0))) for state in states] == [True, False]


def test_the_final_chart_gives_each_turn_its_own_distance():
    states = [position(((-11, 9), 3), wind=180)]
    for _ in range(3):
        states.append(sail(states[-1], E).state)
    assert course(PRESENTER, states, 1) == {0: [5], 1: [3], 2: [1], 3: [0]}


def test_a_photo_finish_is_told_only_of_boats_that_finish_together():
    home = (-7, 9), 3
    alone, together = (sail(position(home, other, photo_finish=True), E, E).state for other in (START, home))
    assert PRESENTER.standing(scene(alone), 0) == "finished"
    assert PRESENTER.standing(scene(together), 0) == "finished, needing 1 of the last move’s 3 cells"


def test_a_recap_gives_the_distance_left_and_the_place():
    state = position(START, ((-8, 9), 3), ((-9, 9), 3))
    assert list(PRESENTER.figures(scene(state, 2)).values()) == [3, 2]


def test_the_buttons_do_not_count_on_a_gale_lasting():
    state = sail(position(START), NE, roll=(1, 6)).state
    [form] = GAME.forms(GAME.view(state, None), 0)
    assert PRESENTER.label(scene(state), form, {"heading": E}, ["heading"]) == "→ E · 2"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("steer NE", Steer(NE)),
        ("go north-west", Steer(NW)),
        ("Heading: w", Steer(W)),
        ("sail to the south west", Steer(SW)),
        ("cap au nord-est", Steer(NE)),
        ("cap à l’est", Steer(E)),
        ("BARRER so", Steer(SW)),
        ("ne", Steer(NE)),
        ("Nord-Ouest", Steer(NW)),
        ("place 3", Place(3)),
        ("case 2", Place(2)),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    draft = notation.read(PRESENTER, scene(position(START), 0), text)
    assert draft.kind(**draft.values) == move


def test_a_gale_that_has_blown_is_not_the_wind_now():
    state = position(START)
    state.race = replace(state.race, wind=Wind(240, 2, gale=True))
    assert "Wind now: force 2 from the south-west." in PRESENTER.hand_text(scene(state, 0))[0]
