import pytest

from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.energy.facts import Roll
from tests.rules.energy.test_game import COAL, FULL, GAME, GAS, OIL, position
from tests.rules.scripted import Scripted

PRESENTER = PRESENTERS["energy"]


def lessons(state, language="en", history=()):
    words = PRESENTER.words(language, [Name("Ann"), Name("Bob")])
    found = PRESENTER.lessons(PRESENTER.scene(state, 0, words, history))
    return {name: text.replace("\u00a0", " ") for name, text in found.items()}


@pytest.mark.parametrize(
    ("state", "decision"),
    [
        (position(hand=["panic", "dam"]), "roll"),
        (position(on=GAS, units=FULL), "trade"),
        (position(dice=(6, 3)), "fluctuate"),
        (position(dice=(6,)), "fluctuate-again"),
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_goal_and_the_open_decision_come_first(state, decision, language):
    assert list(lessons(state, language))[:2] == ["goal", decision]


def test_a_trade_is_priced_within_the_learners_cash_and_programme():
    state = position(prices=(5, 7, 5, 5), on=COAL, cash=15, units={COAL: 1})
    assert "needs 3 more: **Buy 2 coal** costs 14" in lessons(state)["trade"]
    assert "**Acheter 2 unités** coûte 14" in lessons(state, "fr")["trade"]
    assert "**Sell 1 coal** would bring 7" in lessons(state)["sell"]
    assert "reserve" not in lessons(state)


def test_a_purchase_that_would_not_fit_is_explained():
    assert "**Buy 3 gas** puts 2 in your reserve" in lessons(position(on=GAS, units={GAS: 2}))["reserve"]


def test_payouts_are_worked_out_for_the_learner_and_for_a_rival():
    state = position(prices=(9, 8, 2, 2), units={OIL: 6, COAL: 1}, dice=(2, 5))
    state.board.nations[1].units[COAL] = 5
    found = lessons(state)
    assert "24 for your 6" in found["payout"] and "**you +24**" in found["payout"]
    assert "coal by 5 would give **Bob** 15 and you only 3" in found["shared-payout"]
    assert "**Coal −5 → 3**" in found["fluctuate"]
    assert "payout" not in lessons(position(units={OIL: 6}, dice=(2, 5)))


def test_only_a_card_that_can_be_played_is_put_forward():
    assert "“Great dam”" in lessons(position(hand=["spill", "dam"]))["cards"]
    assert "cards" not in lessons(position(hand=["spill", "dam"], cash=9))


def test_a_double_names_the_card_drawn():
    state = position(hand=["dam"])
    state.deck = ["patent"]
    step = GAME.play(state, 0, Roll(), Scripted([2, 2]))
    assert "“Solar patent”, so you now hold 2" in lessons(step.state, history=[step.events])["double"]


def test_the_chart_reaches_100_only_with_all_four_conditions():
    def progress(**figures):
        return PRESENTER.progress(GAME.view(position(**{"units": FULL, "cash": 130} | figures), 0))[1]

    assert progress() == 100
    assert progress(cash=40) < progress(cash=99) < 100
    assert max(progress(hand=["dam"]), progress(units=FULL | {GAS: 4}), progress(units=FULL | {GAS: 2})) < 100
