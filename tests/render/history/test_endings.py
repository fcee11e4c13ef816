import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat

import render.painting  # noqa: F401  (it lets scenes be pickled)
from players.match import play_out
from render.history.animation import animate, evenly, still_of
from render.history.chart import chart, chart_text, course
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.ssii.state import Phase
from tests.render.layout import LONG_NAMES, assert_fits_a_phone
from tests.rules.ssii.table import A, B, Table


def states(game, seats):
    turns = play_out(game, ["casual"] * seats, game.options_form.kind(), Chance.named("chart").seed)
    return [turn.step.state for turn in turns]


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_a_chart_runs_from_the_set_up_to_the_result_and_is_tidy(presenter):
    game, seats = presenter.game, presenter.game.seats[-1]
    played = states(game, seats)
    points, scene = (
        course(presenter, played, seats),
        presenter.scene(played[-1], None, presenter.words("fr", LONG_NAMES[:seats])),
    )
    assert list(points) == list(range(scene.outcome.rounds + 1))
    assert points[scene.outcome.rounds] == [
        presenter.progress(game.view(played[-1], s))[1] for s in range(seats)
    ]
    assert_fits_a_phone(chart(scene.drawn, points, presenter.accent, presenter.countdown))
    assert len(chart_text(scene.plain, points)) == seats + 1


def listed(presenter, state, seats):
    """The seats down the chart's edge, those of its alt text, and the medals', with the figures."""
    names = [Name(f"P{seat}") for seat in range(seats)]
    scene = presenter.scene(state, None, presenter.words("en", names))
    points = course(presenter, [state, state], seats)
    canvas = chart(scene.drawn, points, presenter.accent, presenter.countdown)
    assert_fits_a_phone(canvas)
    marks = sorted(canvas.marks, key=lambda mark: mark.box.top)
    medals = sorted(range(seats), key=scene.outcome.ranks.__getitem__)
    assert [int(mark.what[1]) for mark in marks if re.fullmatch(r"P\d", mark.what)] == medals
    assert [int(line[1]) for line in chart_text(scene.plain, points)[1:]] == medals
    return [points[max(points)][seat] for seat in medals]


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_a_chart_ends_in_the_order_of_the_medals(presenter):
    game = presenter.game
    for seed in range(4 if game.id == "energy" else 1):
        *_, last = play_out(game, ["casual"] * 4, game.options_form.kind(), Chance.named(seed).seed)
        figures = listed(presenter, last.step.state, 4)
        assert figures == sorted(figures, reverse=not presenter.countdown)


def test_a_bankrupt_firm_is_listed_last_though_another_owes_more():
    table = Table()
    table.go_bankrupt(A)
    table.set_cash(B, -40)
    table.board.phase = Phase.OVER
    _, indebted, bankrupt = listed(PRESENTERS["ssii"], table.state, 3)
    assert indebted < bankrupt


def test_a_level_game_has_a_tidy_chart():
    presenter = PRESENTERS["energy"]
    scene = presenter.scene(states(presenter.game, 4)[0], None, presenter.words("en", LONG_NAMES[:4]))
    assert_fits_a_phone(chart(scene.drawn, {0: [0] * 4, 1: [0] * 4}, presenter.accent, presenter.countdown))


def test_a_film_drops_frames_until_it_fits():
    presenter = PRESENTERS["energy"]
    words = presenter.words("en", LONG_NAMES[:2])
    scenes = [presenter.scene(state, None, words).drawn for state in evenly(states(presenter.game, 2), 6)]
    stills = [still_of(presenter, scene) for scene in scenes]

    def filmed(most):
        return animate(stills, most)

    whole = filmed(10**7)
    assert [Image.open(io.BytesIO(gif)).n_frames for gif in (whole, filmed(len(whole) - 1))] == [6, 4]
    assert filmed(1000) is None


def test_a_film_shows_each_close_up_whole_and_rests_on_the_last():
    presenter = PRESENTERS["sail-race"]
    fleets = [states(presenter.game, seats)[-1] for seats in (1, 5)]  # their pictures differ in height
    scenes = [presenter.scene(state, None, presenter.words("en", LONG_NAMES)).drawn for state in fleets]
    film = Image.open(io.BytesIO(animate([still_of(presenter, scene) for scene in scenes], 10**7)))
    assert film.info["loop"] == 0
    for number, (scene, duration) in enumerate(zip(scenes, (1000, 4000), strict=True)):
        film.seek(number)
        picture = presenter.close_up(scene).image.reduce(2)
        difference = ImageChops.difference(film.convert("RGB").crop((0, 0, *picture.size)), picture)
        assert max(ImageStat.Stat(difference).mean) < 3 and film.info["duration"] == duration
