"""What both levels sign, and the tricks that they do not fall for."""

import pytest
from msgspec import structs

from players.ssii.caretaker import caretaker
from players.ssii.casual import casual
from players.ssii.strong import strong
from rules.chance import Chance
from rules.ssii.moves import Accept, BuyCard, Counter, Deal, Decline, Offer, Place, SellCard
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, GAME, A, B, C, Table

pytestmark = pytest.mark.parametrize("player", [casual, strong])


def answer(player, table, seat=B):
    """Plays the computer's answer, which must be legal."""
    table.play(move := player(GAME, GAME.view(table.state, seat), Chance.named(0)), seat=seat)
    return move


def signs(player, table, offer, seat=B):
    table.play(offer)
    move = answer(player, table, seat)
    if isinstance(move, Counter):
        table.play(Decline())
    return isinstance(move, Accept)


def staffed(seats=3):
    table = Table(seats)
    table.set_bench(A, BEGINNER, EXPERIENCED)
    table.set_bench(B, BEGINNER, EXPERIENCED)
    table.set_cash(A, 50)
    table.give(A, "overtime")
    table.give(B, "golf")
    return table


GOOD = [
    Offer(Deal.SELL_EXPERIENCED, B, value="1"),
    Offer(Deal.BUY_BEGINNER, B, value="15"),
    Offer(Deal.BUY_EXPERIENCED, B, value="25"),
    Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="25", penalty="25"),
    Offer(Deal.BORROW_EXPERIENCED, B, each="7", penalty="14"),
    Offer(Deal.ENROL_BEGINNER, B, value="14"),
    SellCard("overtime", B, value="1"),
    BuyCard("golf", B, value="14"),
    Offer(Deal.REQUEST, B, text=1, value="0.5"),
]
BAD = [
    Offer(Deal.SELL_BEGINNER, B, value="12"),
    Offer(Deal.BUY_EXPERIENCED, B, value="10"),
    Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="50", penalty="0"),
    Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=12, term="30", penalty="30"),  # due after the end
    Offer(Deal.BUY_EXPERIENCED, B, value="30", delay=2, their_penalty="20"),
    Offer(Deal.BUY_EXPERIENCED, B, value="30", delay=2, penalty="0"),  # it would keep someone for nothing
    Offer(Deal.BUY_EXPERIENCED, B, value="30", delay=4, penalty="30"),  # they would have resigned
    Offer(Deal.BORROW_EXPERIENCED, B, rounds=10, each="0"),
    Offer(Deal.BORROW_EXPERIENCED, B, each="50", penalty="0"),  # kept from a place, and sent back unpaid
    Offer(Deal.ENROL_BEGINNER, B, value="0.5"),
    Offer(Deal.ENROL_BEGINNER, B, value="0", term="50", penalty="0"),
    Offer(Deal.TEACH_BEGINNER, B, value="4", penalty="0"),
    Offer(Deal.TEACH_BEGINNER, B, value="0", each="2", penalty="0"),
    Offer(Deal.LEND_EXPERIENCED, B, rounds=11, each="0", value="4", penalty="0"),
    Offer(Deal.SELL_EXPERIENCED, B, signing="1", value="0", delay=1, penalty="0"),
    SellCard("overtime", B, value="4"),
    BuyCard("golf", B, value="3"),
    BuyCard("audit", B, value="30"),  # it holds none
    Offer(Deal.PROMISE, B, text=1, value="0.5"),
    Offer(Deal.REQUEST, B, text=1, value="0"),
]


def test_it_signs_what_pays_and_nothing_else(player):
    assert [offer for offer in GOOD if not signs(player, staffed(), offer)] == []
    assert [offer for offer in BAD if signs(player, staffed(), offer)] == []


@pytest.mark.parametrize("seats", [2, 3])
def test_it_stakes_no_penalty_on_a_rent_that_need_never_be_paid(player, seats):
    bait = Offer(Deal.BORROW_BEGINNER, B, delay=1, each="50", penalty="0", their_penalty="50")
    table = Table(seats)
    assert not signs(player, table, bait) and not signs(player, table, bait)


def test_it_promises_one_person_only_once(player):
    offer = Offer(Deal.BUY_BEGINNER, B, signing="20", value="0", delay=1)
    for people in (1, 2):
        table = Table()
        table.set_cash(A, 60)
        table.set_bench(B, *[BEGINNER] * people)
        assert [signs(player, table, offer) for _ in range(3)] == [True, people == 2, False]


def test_a_counter_offer_promises_its_person_too(player):
    table = staffed()
    table.play(Offer(Deal.BUY_EXPERIENCED, B, value="10"))
    assert isinstance(answer(player, table), Counter)
    assert not signs(player, table, Offer(Deal.BUY_EXPERIENCED, B, value="30"))


@pytest.mark.parametrize("grade", [Deal.LEND_BEGINNER, Deal.LEND_EXPERIENCED])
@pytest.mark.parametrize("rounds", [1, 3, 6, 11])
def test_it_borrows_nobody_who_can_be_called_back_for_nothing(player, grade, rounds):
    table = staffed(2)
    table.set_bench(B)
    assert not signs(player, table, Offer(grade, B, rounds=rounds, each="0", penalty="0"))


def test_it_borrows_when_the_penalty_covers_a_recall(player):
    table = staffed(4)
    table.set_bench(B)
    table.firm(B).desk = []
    table.set_cash(A, 90)
    assert signs(player, table, Offer(Deal.LEND_EXPERIENCED, B, rounds=11, each="0", penalty="30"))


def test_a_penalty_counts_only_as_far_as_the_cash_that_backs_it(player):
    on_credit = Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="25", penalty="25")
    table = staffed()
    table.set_cash(A, 5)
    assert not signs(player, table, on_credit)
    table = staffed()
    table.play(Offer(Deal.REQUEST, C, text=1, value="0", term="45"))
    table.play(Accept(), seat=C)
    assert not signs(player, table, on_credit)


def test_it_does_not_spend_the_same_cash_twice(player):
    offer = SellCard("overtime", B, value="0", rounds=1, term="2", their_penalty="0")
    table = staffed()
    table.set_cash(B, 9)
    table.set_bench(B)
    table.give(A, "overtime")
    assert [signs(player, table, offer), signs(player, table, offer)] == [True, False]


def test_it_spends_no_action_on_a_contract_that_can_be_dropped_for_nothing(player):
    table = Table()
    table.play(Offer(Deal.REQUEST, A, text=1, value="0", term="50", penalty="0"), seat=B)
    assert answer(player, table, A) == Decline(1)


def test_it_asks_more_for_someone_whom_its_rival_needs(player):
    asked = []
    for roll in (100, 1):
        table = Table(2)
        table.set_cash(A, 40)
        table.set_bench(B, BEGINNER, BEGINNER, BEGINNER, EXPERIENCED)
        table.play(Place(BANK, EXPERIENCED), roll)
        table.play(Offer(Deal.BUY_EXPERIENCED, B, value="10"))
        asked.append(float(answer(player, table).value))
    assert 10 < asked[0] < asked[1]


@pytest.mark.parametrize(
    "offer",
    [
        Offer(Deal.BUY_EXPERIENCED, B, value="10"),
        Offer(Deal.SELL_EXPERIENCED, B, value="6"),
        Offer(Deal.BORROW_EXPERIENCED, B, each="2"),
        Offer(Deal.ENROL_BEGINNER, B, value="5"),
        BuyCard("golf", B, value="5"),
    ],
    ids=repr,
)
def test_it_counters_once_with_terms_that_it_would_sign(player, offer):
    table = staffed()
    table.play(offer)
    counter = answer(player, table)
    assert isinstance(counter, Counter) and table.board.offers[0].author == B
    kept = GAME.copy(table.state)
    table.play(Counter())  # the same terms, sent back
    assert answer(player, table) == Accept(3)
    table.state = kept
    table.play(structs.replace(Counter(), value=offer.value or "0", each=offer.each))
    assert answer(player, table) == Decline(3)


def test_a_caretaker_declines_what_it_would_gain_by(player):
    for offer in GOOD:
        assert signs(player, staffed(), offer)
        table = staffed()
        table.play(offer)
        assert answer(caretaker, table) == Decline(1)
