import re

import pytest

from render import menus
from render.locale import LANGUAGES
from render.rolling_stock_stars.lessons import EASIEST
from rules.rolling_stock_stars.components import CHARTERS
from rules.rolling_stock_stars.moves import Acquire, Auction, Decline, Offer, Pass
from tests.rules.rolling_stock_stars.positions import GAME, PRESENTER, Table, corp, player


def taught(table, seat=0, language="en"):
    return PRESENTER.lessons(table.scene(seat, language))


def test_the_goal_and_the_first_decision_come_first():
    table = Table(1, player(30), player(25), offer="MHE LHR")
    assert list(lessons := taught(table)) == ["goal", "invest"]
    assert "worth 30" in lessons["goal"]
    assert "MHE starts at 8, its face value, and earns its owner +2" in lessons["invest"]
    bid = taught(table.play(0, Auction("MHE", 9)), 1)["bid"]
    assert "The bid for MHE is 9, and you have 25" in bid and "A good limit is 10" in bid


def test_shares_are_quoted_at_the_next_free_prices():
    table = Table(1, player(5, SM=1), player(DA=1), SM=corp(12, 9, "MHE", 0), DA=corp(13, 9, "WT", 1))
    lessons = taught(table)
    assert "no company in the Offer is open" in lessons["invest"]
    assert "**Buy** costs 14 if the bank has one, **Sell** brings 11" in lessons["shares"]


def test_a_president_learns_to_sell_to_the_corporation_within_its_means():
    lessons = taught(Table(3, player(0, "BY", SM=1), SM=corp(10, 15, "WT", 0)))
    assert list(lessons) == ["goal", "deal", "own-sale", "synergy"]
    assert "your BY for up to 15, though it counts for only 12" in lessons["own-sale"]
    assert "an extra 2 a turn" in lessons["synergy"]


def test_a_proposal_is_explained_from_the_learners_side():
    def table():
        return Table(3, player(SM=1), player(0, "BY"), SM=corp(10, 30, "WT", 0))

    assert "your income would change by −3" in taught(table().play(0, Acquire("BY", "SM", 13)), 1)["answer"]
    assert "its income would change by +5" in taught(table().play(1, Offer("BY", "SM", 13)))["answer"]


def test_lessons_on_new_deals_wait_until_a_proposal_is_answered():
    corps = {"SM": corp(10, 30, "WT", 0), "DA": corp(12, 30, "MHE", 1)}
    table = Table(3, player(0, "BY", SM=1), player(DA=1), **corps).play(1, Acquire("BY", "DA", 13))
    assert list(taught(table)) == ["goal", "answer"]
    assert list(taught(table.play(0, Decline()))) == ["goal", "deal", "own-sale", "synergy"]


def test_an_intervention_gives_its_price_and_its_gain():
    corps = {"OS": corp(10, 20, "WT", 0), "SM": corp(14, 30, "MHE", 1)}
    table = Table(3, player(OS=1), player(SM=1), foreign=(0, "BY"), **corps).play(1, Acquire("BY", "SM", 16))
    assert "spends 12 of its 20, for +5 income" in taught(table)["intervene"]


@pytest.mark.parametrize(("cost", "said"), [(0, "MHE, brings in 2 a turn"), (7, "MHE now loses 5 a turn")])
def test_closing_names_the_weakest_company(cost, said):
    assert said in taught(Table(4, player(20, "MHE E"), cost=cost))["close"]


@pytest.mark.parametrize(("name", "said"), [("DA", "falls from 12 to 11"), ("SM", "keeps the price at 12")])
def test_an_issue_says_what_becomes_of_the_price(name, said):
    assert said in taught(Table(8, player(**{name: 1}), **{name: corp(12, 5, "WT", 0)}))["issue"]


def test_the_last_turn_is_announced_only_once_it_has_begun():
    table = Table(8, player(SM=1), cost=10, offer="", SM=corp(30, 5, "CDG", 0))
    assert "last-turn" not in taught(table)
    assert "last-turn" in taught(table.play(0, Pass()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_dividend_and_an_ipo_quote_their_arithmetic(language):
    def figures(text):
        return [int(word) for word in (word.strip(".,:;") for word in text.split()) if word.isdigit()]

    dividend = taught(Table(6, player(SM=1), SM=corp(20, 35, "WT", 0, issued=3)), 0, language)["dividend"]
    assert [figure for figure in figures(dividend) if figure != 10] == [6, 3, 1, 5, 6, 20, 1, 18]
    choice = taught(Table(9, player(10, "MHE")), 0, language)["ipo-choice"]
    assert figures(choice)[-3:] == [2, 1, 12]


def test_the_first_ipo_recommends_a_power_and_the_cheapest_price():
    lessons = taught(Table(9, player(10, "MHE")))
    assert list(lessons) == ["goal", "ipo", "ipo-choice"]
    assert "**Take DA, at 10.** Its power pays at once: MHE earns twice, +4" in lessons["ipo-choice"]
    # Two shares at 11 cost 3, and one at 20 costs 1.
    table = Table(9, player(10, "PR"), player(DA=1), DA=corp(10, 0, "WT", 1))
    assert "**Take PR, at 20.**" in taught(table)["ipo-choice"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_has_its_reason_and_every_lesson_is_short(language):
    tables = [
        Table(
            9, player(30, "RENFE"), **{code: corp(5 + n, 0, "BME") for n, code in enumerate(EASIEST[:taken])}
        )
        for taken in range(len(EASIEST))
    ]
    assert len({taught(table, 0, language)["ipo-choice"] for table in tables}) == len(CHARTERS)
    for phase in (1, 3, 4, 6, 8):
        owned = {"SM": corp(20, 90, "SNCF", 0), "foreign": (0, "HH")}
        tables.append(Table(phase, player(90, "BD", SM=1), cost=7, **owned))
    corps = {"SM": corp(20, 90, "SNCF", 0), "OS": corp(22, 90, "WT KK", 1)}
    for seat, move in ((1, Acquire("RENFE", "OS", 33)), (1, Offer("KK", "SM", 21))):
        tables.append(Table(3, player(0, "RENFE", SM=1), player(OS=1), **corps).play(seat, move))
    corps = {"OS": corp(10, 90, "WT", 0), "SM": corp(14, 90, "MHE", 1)}
    table = Table(3, player(OS=1), player(SM=1), foreign=(0, "RENFE"), **corps)
    tables.append(table.play(1, Acquire("RENFE", "SM", 44)))
    tables.append(Table(3, player(0, "RENFE SNCF"), player(SM=1), SM=corp(14, 90, "MHE", 1)))
    tables.append(
        Table(1, player(90), player(90), offer="RENFE", order=(1, 0, 2)).play(1, Auction("RENFE", 33))
    )
    assert max(len(text) for table in tables for text in taught(table, 0, language).values()) <= 350


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("table", "seat", "lesson"),
    [
        *((Table(1, player(cash), offer="BME"), 0, "invest") for cash in (5, 20, 40)),
        *(
            (Table(1, player(9), player(cash), offer="BME").play(0, Auction("BME", 1)), 1, "bid")
            for cash in (5, 20, 40)
        ),
        *(
            (Table(3, player(0, company, SM=1), SM=corp(10, 90, "WT", 0)), 0, "own-sale")
            for company in ("MHE", "BY", "CDG")
        ),
    ],
)
def test_a_lesson_names_the_controls_as_they_read(table, seat, lesson, language):
    """Whether the amounts come as buttons, as a list or behind one button."""
    scene = table.scene(seat, language)
    labels = [
        menus.caption(PRESENTER, scene, seat, pick)[0]
        for group in menus.groups(GAME.forms(scene.view, seat))
        for pick in ([menus.begin(group.form, {})] if group.listed else group.picks)
    ]
    _title, *named = re.findall(r"\*\*(.+?)\*\*", taught(table, seat, language)[lesson])
    assert named and [name for name in named if not any(label.startswith(name) for label in labels)] == []
