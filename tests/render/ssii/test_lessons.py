import pytest

from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.ssii.moves import Deal, End, Interview, Offer, Place
from rules.ssii.state import Finish, Phase
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, INSURER, NOVICE, A, B, Table

PRESENTER = PRESENTERS["ssii"]
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo")]


def lessons(table, seat=A, language="en"):
    return PRESENTER.lessons(PRESENTER.scene(table.state, seat, PRESENTER.words(language, NAMES)))


def test_the_first_panel_gives_the_goal_and_a_button_with_its_chance():
    table = Table(length=8)
    table.set_site(BANK, "X", places=5)
    (first, goal), (second, actions), *_ = lessons(table).items()
    assert (first, second) == ("goal", "actions")
    assert "after round 8" in goal and "Yours is 22: your $19" in goal
    assert "“Crédit Dodu: place beginner” has a 70% chance" in actions and "nobody" not in actions
    table.set_bench(A)
    assert "nobody to send" in lessons(table)["actions"]
    table.set_site(BANK, "X", places=1)
    assert "Crédit Dodu" not in lessons(table)["actions"]


def test_the_goal_follows_the_ending():
    assert "once a firm holds $90" in lessons(Table(finish=Finish.FORTUNE, fortune=90))["goal"]


@pytest.mark.parametrize(("grade", "told"), [(BEGINNER, "earns you $1"), (EXPERIENCED, "hire one")])
def test_a_reserved_place_says_whether_anyone_can_fill_it(grade, told):
    table = Table()
    table.play(Place(BANK, grade), 1)
    assert told in lessons(table)["reserved"]


def test_ideas_wait_for_a_position_that_raises_them():
    table = Table()
    assert not {"ranks", "bench", "training", "debt", "last-round"} & lessons(table).keys()
    table.set_site(BANK, "Xba", places=4)
    table.set_bench(A, NOVICE, BEGINNER, EXPERIENCED)
    table.firm(A).bench[2].steps = 3
    table.set_cash(A, -4)
    found = lessons(table)
    assert "rank 3 of 4" in found["ranks"]
    assert "$3 a turn" in found["bench"] and "an experienced consultant resigns next turn" in found["bench"]
    assert "“Train a non-IT recruit”" in found["training"]
    assert "−$4" in found["debt"] and "61%" in found["debt"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_decision_comes_straight_after_the_goal(language):
    def told(seat=A):
        name, text = list(lessons(table, seat, language).items())[1]
        assert len(text) <= 450
        return name, text

    table = Table()
    table.play(Offer(Deal.SELL_BEGINNER, B))
    assert told(B)[0] == "answer"
    table.play(Interview(BEGINNER), 1)
    table.play(Place(BANK, BEGINNER), 1)
    assert told()[0] == "end"
    table.set_site(INSURER, "X", places=6)
    table.give(A, *["golf"] * 5, *["job-fair"] * 5)
    table.play(End())
    name, text = told()
    assert name == "book" and "Mutuelle Pépin" in text and "(5)" in text
    table.play(End())
    name, text = told()
    assert name == "discard" and "10" in text
    table.go_bankrupt(A)
    while table.board.phase is not Phase.RESTART:
        table.end_turn()
    assert told()[0] == "restart"
