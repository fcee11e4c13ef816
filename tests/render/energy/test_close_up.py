import re

import pytest

from players.match import play_out
from render import menus
from render.locale import LANGUAGES
from render.names import Name
from render.presenter import RECENT_MOVES
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.energy.components import CARDS, ENERGIES
from rules.energy.facts import Play
from rules.energy.state import Options, Phase, Programme
from tests.render.layout import LONG_NAMES, assert_fits_a_phone
from tests.rules.energy.test_game import COAL, GAME, GAS, OIL, position
from tests.rules.scripted import Scripted

PRESENTER = PRESENTERS["energy"]
NAMES = [Name("Alex"), Name("Émile")]


def scene(state, seat=None, language="en", names=NAMES, history=()):
    return PRESENTER.scene(state, seat, PRESENTER.words(language, names), history)


def large(canvas):
    return [mark.what for mark in canvas.marks if (mark.size or 0) >= 44]


@pytest.mark.parametrize(
    ("seats", "language", "programme", "every"),
    [
        (4, "fr", Programme.IMPOSED, 1000),
        pytest.param(4, "en", Programme.FREE, 5, marks=pytest.mark.exhaustive),
        pytest.param(3, "fr", Programme.FREE, 5, marks=pytest.mark.exhaustive),
        pytest.param(2, "en", Programme.IMPOSED, 5, marks=pytest.mark.exhaustive),
    ],
)
def test_every_phase_fits_a_phone(seats, language, programme, every):
    turns = list(play_out(GAME, ["casual"] * seats, Options(programme), Chance.named("phone").seed))
    phases = set()
    for at in reversed(range(len(turns))):
        state = turns[at].step.state
        if at % every == 0 or state.board.phase not in phases:
            history = [turn.step.events for turn in turns[: at + 1]][-RECENT_MOVES:]
            for seat, draw in ((None, PRESENTER.close_up), (at % seats, PRESENTER.hand)):
                assert_fits_a_phone(draw(scene(state, seat, language, LONG_NAMES[:seats], history).drawn))
        phases.add(state.board.phase)
    assert phases == set(Phase)


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=pytest.mark.exhaustive)])
def test_every_card_fits_a_phone_at_a_crowded_table(language):
    state = position(seats=4, prices=(10,) * 4, cash=99)
    for nation in state.board.nations:
        nation.units = dict.fromkeys(ENERGIES, 29)
    state.board.nations[1].cash = 1234
    for start, count in [*((start, 6) for start in range(0, len(CARDS), 6)), (0, 3), (0, 36)]:
        state.hands[0] = list(CARDS)[start : start + count]
        assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language, LONG_NAMES[:4]).drawn))


@pytest.mark.parametrize("hand", [[], ["dam"]])
def test_the_panel_has_prices_programme_and_cash_with_or_without_cards(hand):
    shown = scene(position(prices=(9, 8, 7, 10), cash=47, units={OIL: 1, COAL: 17}, hand=hand, on=GAS), 0)
    figures = " ".join(large(PRESENTER.hand(shown.drawn)))
    assert "9 8 7 10 47" in figures and "1 /6 5 17 /4 13" in figures
    twin = " ".join(PRESENTER.hand_twin(shown))
    assert "oil 9, coal 8" in twin and "47 cash" in twin and "oil 1/6" in twin


@pytest.mark.parametrize(("dice", "throws"), [(None, range(2, 13)), ((6, 3), range(1, 7))])
def test_the_track_numbers_the_throws_to_come(dice, throws):
    assert large(PRESENTER.close_up(scene(position(dice=dice)).drawn))[-len(throws) :] == [*map(str, throws)]


def test_a_payout_shows_on_a_dial_that_did_not_move():
    state = position(prices=(10, 9, 5, 5), hand=["shock"], units={OIL: 7})
    step = GAME.play(state, 0, Play("shock", OIL, 6, COAL, -5), Scripted())
    canvas = PRESENTER.close_up(scene(step.state, history=[step.events]).drawn)
    assert "10 +6 4 −5" in " ".join(large(canvas))
    assert_fits_a_phone(canvas)


@pytest.mark.parametrize(
    ("language", "first", "second", "whole"),
    [
        ("en", "Oil +5 → 10 (you +24)", "Coal +4 → 10 (you +2, rival +10)", "Move the prices"),
        (
            "fr",
            "Pétrole +5 → 10 (+24 pour vous)",
            "Charbon +4 → 10 (+2 pour vous, +10 au rival)",
            "Faire varier les cours",
        ),
    ],
)
def test_each_step_of_a_price_move_shows_only_what_it_pays_itself(language, first, second, whole):
    state = position(prices=(9, 8, 2, 2), units={OIL: 6, COAL: 1}, dice=(4, 5))
    state.board.nations[1].units[COAL] = 5
    shown = scene(state, 0, language)
    [form] = GAME.forms(shown.view, 0)

    def captions(values):
        picks = menus.branches(menus.begin(form, values))
        return [" ".join(" ".join(menus.caption(PRESENTER, shown, 0, pick)).split()) for pick in picks]

    assert captions({})[0] == first
    paying, *others = captions({"energy": OIL, "points": 5})
    assert paying == second and not any("(" in caption or "24" in caption for caption in others)
    assert PRESENTER.label(shown, form, {}, ()) == whole
    values = {"energy": OIL, "points": 5, "other": COAL, "other_points": 4}
    both = " ".join(PRESENTER.label(shown, form, values, ()).split())
    assert first in both and second.lower() in both


@pytest.mark.parametrize("language", LANGUAGES)
def test_lessons_are_short_and_no_sentence_has_a_capital_after_a_colon(language):
    for turn in list(play_out(GAME, ["casual"] * 2, Options(), Chance.named("words").seed))[:-1]:
        shown = scene(turn.step.state, turn.step.state.board.active, language)
        assert all(len(text) <= 450 for text in PRESENTER.lessons(shown).values())
        for line in PRESENTER.hand_twin(shown) + PRESENTER.lines(shown.words, turn.step.events):
            assert not re.search(r": [A-ZÉ]|\b[Tt]our \d", line), line
