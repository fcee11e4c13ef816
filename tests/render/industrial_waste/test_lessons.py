import re

import pytest

from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.industrial_waste.components import Rule
from rules.industrial_waste.moves import Bid, Grow, Keep, Negotiate, Sell, Take
from rules.industrial_waste.state import Options
from tests.rules.industrial_waste.positions import GAME, play, position, variant

PRESENTER = PRESENTERS[GAME.id]
languages = pytest.mark.parametrize("language", LANGUAGES)


def lessons(state, language="en"):
    names = [Name(name) for name in ("Ann", "Bob", "Cléo")[: len(state.board.factories)]]
    seat = GAME.awaited(state)[0].seat
    return PRESENTER.lessons(PRESENTER.scene(state, seat, PRESENTER.words(language, names)))


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def opening(*rules):
    state = GAME.setup(2, Options(variant=bool(rules)), Chance.named("first")).state
    state.board.rules = list(rules)
    return state


def final_alert():
    state = position("bribery", seats=2, waste=13, growth=15)
    state.board.reached_top = True
    return play(state, Keep(), Grow())[0]


def test_the_goal_and_the_first_lot_come_first():
    assert list(lessons(opening())) == ["goal", "lot"]


@languages
@pytest.mark.parametrize(
    ("state", "name", "quoted"),
    [
        (position("production", growth=17, materials=7, tracks=(4, 3, 2)), "production", {17, 7, 4, 3, 2}),
        (position("production staff", growth=17, materials=1, waste=13), "production", {17, 1, 13, 16}),
        (position("advisor growth", growth=17), "advisor", {17, 22}),
        (position("advisor growth", growth=17), "growth", {17, 18}),
        (position("innovation", cash=23), "innovation", {23}),
        (position("staff", staff=2, tracks=(4, 5, 5)), "staff", {2, 4}),
        (position("staff", loans=2, cash=13), "loans", {20, 13}),
        (variant("growth", waste=11), "waste", {11, 12, 18, 2}),
        (play(position("materials growth", seats=2, materials=2), Sell(), Bid(6))[0], "last-word", {6, 7, 2}),
        (play(opening(Rule.AUCTIONS), Take(3))[0], "bid", {3, 15}),
        (play(variant("negotiation", cash=27), Negotiate(Rule.TAX))[0], "vote", {27, 3}),
        (final_alert(), "bribe", {13, 10}),
    ],
)  # fmt: skip
def test_a_lesson_quotes_the_position(state, name, quoted, language):
    text = lessons(state, language)[name]
    assert quoted <= set(numbers(text))
    assert text.startswith("**") and len(text) <= 330


def test_the_staff_lesson_says_whether_firing_is_safe():
    assert "too few to produce" in lessons(position("staff"))["staff"]
    assert "2 to spare" in lessons(position("staff", tracks=(3, 5, 5)))["staff"]


def test_dangers_wait_until_they_arise_and_then_follow_the_decision():
    assert list(lessons(position("growth recycling"))) == ["goal", "cards", "growth"]
    pressed = position("growth recycling", cash=4, waste=4)
    assert list(lessons(pressed)) == ["goal", "cards", "loans", "waste", "growth"]


def test_no_lesson_tells_of_a_rivals_cash():
    state, _ = play(position("materials growth", seats=2), Sell())
    before = lessons(state)
    state.board.factories[0].cash = 77
    assert lessons(state) == before


@pytest.mark.parametrize("materials", [0, 5], ids=["blocked", "playable"])
def test_the_french_production_lesson_agrees_with_its_figures(materials):
    text = lessons(position("production", tracks=(1, 2, 1), materials=materials), "fr")["production"]
    assert re.search(r"1\semployé\b.* 2\smatières\b.* 1\sdéchet\b", text)


def test_bidding_and_having_the_last_word_are_taught_apart():
    bidding, _ = play(position("materials growth", seats=2), Sell())
    assert "bid" in lessons(bidding) and "bid" not in lessons(play(bidding, Bid(2))[0])
