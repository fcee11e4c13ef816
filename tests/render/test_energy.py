import pytest

from render.energy.trace import trace
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.energy.facts import Buy, Play, Roll, Settled
from tests.render.layout import assert_tidy
from tests.rules.scripted import Scripted
from tests.rules.test_energy import COAL, GAME, GAS, OIL, URANIUM, position

PRESENTER = PRESENTERS["energy"]
NAMES = [Name("Ann"), Name("Bob")]


def turn(state, *moves, dice):
    history, chance = [], Scripted(dice)
    for move in moves:
        step = GAME.play(state, 0, move, chance)
        state = step.state
        history.append(step.events)
    return state, history


def test_the_board_marks_each_holding_that_a_turn_changed():
    _, history = turn(
        position(hand=["winter"], units={GAS: 1}), Play("winter", GAS), Roll(), Buy(3), dice=[2, 3]
    )
    assert trace(event for events in history for event in events).gains == {GAS: -1, OIL: 3}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_payout_shows_on_a_dial_that_did_not_move(language):
    state = position(prices=(10, 10, 5, 5), hand=["shock"], units={OIL: 7, COAL: 5})
    state, history = turn(state, Play("shock", OIL, 6, COAL, 5), dice=[])
    words = PRESENTER.words(language, NAMES)
    [sheet] = PRESENTER.board(PRESENTER.scene(state, None, words, history).drawn)
    shown = [mark.what for mark in sheet.marks]
    assert words("picture-payout", each=6) in shown and words("picture-payout", each=5) in shown
    assert_tidy(sheet)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (Settled(0, -5, -1, GAS), "−5 milliards, −1 unité de gaz."),
        (Settled(0, 0, 2, URANIUM), "+2 unités d’uranium."),
        (Settled(0, 8, 0, None), "+8 milliards."),
    ],
)
def test_a_cards_effect_reads_as_french(event, said):
    assert PRESENTER.tell(PRESENTER.words("fr", NAMES), event) == said
