import pytest

import notation
from notation import labels
from render import menus
from render.energy.trace import trace
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.energy.facts import Buy, Fluctuate, Play, Roll, Settled
from tests.render.layout import assert_tidy
from tests.rules.energy.test_game import COAL, GAME, GAS, OIL, URANIUM, position, refusal
from tests.rules.scripted import Scripted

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


def scene_of(state):
    return PRESENTER.scene(state, 0, PRESENTER.words("en", NAMES))


def captions(state):
    scene = scene_of(state)
    picks = [pick for group in menus.groups(GAME.forms(scene.view, 0)) for pick in group.picks]
    return [menus.caption(PRESENTER, scene, 0, pick) for pick in picks]


@pytest.mark.parametrize(
    "text",
    [
        "coal +3 oil -1",
        "move coal up 3 and oil down 1",
        "move the price of coal +3 and oil −1",
        "faire varier le cours du charbon de +3 et le pétrole de -1",
    ],
)
def test_a_fluctuation_can_be_typed_in_the_words_of_its_question(text):
    draft = notation.read(PRESENTER, scene_of(position(dice=(1, 3))), text)
    assert draft.kind(**draft.values) == Fluctuate(COAL, 3, OIL, -1)


def test_the_question_and_the_buttons_start_with_the_same_die_and_show_its_sign():
    state = position(prices=(10, 2, 5, 5), units={OIL: 2}, dice=(1, 3))
    assert GAME.awaited(state)[0].ask.dice == (3, 1)
    labels = [label.replace("\u00a0", " ") for label, _ in captions(state)]
    assert labels[:4] == ["Oil +3 → 10 (you +6)", "Oil −3 → 7", "Coal +3 → 5", "Coal −3 → 1"]


def test_a_purchase_at_10_shows_its_cost_apart_from_its_payout():
    assert ("Buy 1 oil", "−10, +2 back") in captions(position(prices=(10, 5, 5, 5), units={OIL: 1}, on=OIL))


def test_a_price_move_in_notation_says_what_it_pays():
    state = position(prices=(8, 5, 5, 5), units={OIL: 2}, dice=(5,))
    scene = PRESENTER.scene(state, 0, PRESENTER.words("en", NAMES))
    assert labels.of_move(PRESENTER, scene, Fluctuate(OIL, 5), "oil +5") == "oil +5 (you +6)"
    assert labels.of_move(PRESENTER, scene, Fluctuate(OIL, -5), "oil -5") == "oil -5"


def test_a_refusal_is_said_in_the_channel_only_if_it_tells_nothing_of_a_hand():
    trading = position(on=COAL, cash=12, hand=["tax"])
    for move in (Buy(3), Buy(4), Buy(1, OIL), Play("tax"), Play("dam")):
        assert refusal(trading, move).public
    assert refusal(trading, Play("tax")) == refusal(trading, Play("dam"))
    rolling = position(hand=["dam", "panic", "spill"], cash=9)
    for move in (Play("dam"), Play("tax"), Play("spill"), Play("panic", OIL, 1)):
        assert not refusal(rolling, move).public


def test_a_sale_says_when_it_digs_into_the_programme():
    found = dict(captions(position(units={GAS: 4}, on=GAS)))
    assert (found["Sell 1 gas"], found["Sell 3 gas"]) == ("+5", "+15, 2 to buy back")


def test_a_price_that_stays_at_10_is_mentioned_only_if_it_pays_nobody():
    state = position(prices=(10, 10, 5, 5), hand=["shock"], units={OIL: 1})
    _, [events] = turn(state, Play("shock", OIL, 6, COAL, 5), dice=[])
    [line] = PRESENTER.lines(PRESENTER.words("en", NAMES), events)
    assert "Oil stays" not in line and "oil pays 6" in line and "Coal stays at 10" in line
