import json
from statistics import mean

import pytest
from msgspec import structs

from players.match import play_out
from players.ssii.casual import casual
from players.ssii.strong import strong
from rules.chance import Chance
from rules.ssii.moves import (
    Accept,
    Book,
    BuyCard,
    Deal,
    Decline,
    End,
    Interview,
    Offer,
    Place,
    Play,
    SellCard,
    Train,
)
from rules.ssii.state import Options
from tests.cli.test_commands import tablee
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, GAME, INSURER, TELECOM, A, B, Table


def games(levels, count):
    return (list(play_out(GAME, levels, Options(), Chance.named("ssii", n).seed)) for n in range(count))


def test_casual_hires_places_trains_and_plays_cards():
    made = {type(turn.move) for turns in games(["casual"] * 4, 2) for turn in turns}
    assert {Interview, Place, Train, Play} <= made


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        (Offer(Deal.SELL_BEGINNER, B, value="2"), Accept),
        (Offer(Deal.SELL_BEGINNER, B, value="15"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="16"), Accept),
        (Offer(Deal.BUY_EXPERIENCED, B, value="3"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="18", penalty="0"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=12, term="18", penalty="18"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="16", delay=2, their_penalty="20"), Decline),
        (Offer(Deal.BORROW_EXPERIENCED, B), Accept),
        (Offer(Deal.BORROW_EXPERIENCED, B, rounds=10, each="0"), Decline),
        (Offer(Deal.ENROL_BEGINNER, B), Accept),
        (Offer(Deal.ENROL_BEGINNER, B, value="0.5"), Decline),
        (SellCard("golf", B, value="1"), Accept),
        (SellCard("golf", B, value="5"), Decline),
        (Offer(Deal.PROMISE, B, text=1, value="0.5"), Decline),
        (Offer(Deal.REQUEST, B, text=1, value="0"), Decline),
        (Offer(Deal.REQUEST, B, text=1, value="0.5"), Accept),
    ],
    ids=repr,
)
def test_casual_answers_offers_by_their_worth_and_gives_a_promise_none(offer, answer):
    table = Table()
    table.set_bench(B, BEGINNER, EXPERIENCED)
    table.give(A, "golf")
    table.play(offer)
    assert casual(GAME, GAME.view(table.state, B), Chance.named(0)) == answer(1)


@pytest.mark.parametrize(
    "offer",
    [
        Offer(Deal.LEND_EXPERIENCED, B, rounds=11, each="0", value="4"),
        Offer(Deal.TEACH_BEGINNER, B, value="4"),
        Offer(Deal.TEACH_BEGINNER, B, value="0", each="2"),
    ],
    ids=repr,
)
@pytest.mark.parametrize(("penalty", "answer"), [("0", Decline), ("4", Accept)])
def test_casual_pays_in_advance_no_more_than_a_breach_would_refund(offer, penalty, answer):
    table = Table()
    table.set_bench(A, EXPERIENCED)
    table.play(structs.replace(offer, penalty=penalty))
    assert casual(GAME, GAME.view(table.state, B), Chance.named(0)) == answer(1)


def advice(table, seat=A):
    return strong(GAME, GAME.view(table.state, seat), Chance.named(0))


def test_strong_hires_for_the_place_that_it_has_won():
    table = Table()
    table.firm(A).desk.append(EXPERIENCED)
    table.play(Place(BANK, EXPERIENCED), 1)
    assert advice(table) == Interview(EXPERIENCED)


def test_strong_opens_a_place_only_where_it_can_take_it():
    table = Table(2)
    table.set_site(BANK, "aX", places=2)
    table.give(A, "golf")
    assert advice(table) == Play("golf", BANK)
    table.set_bench(A)
    table.firm(A).desk = []
    assert not isinstance(advice(table), Play)


def test_strong_closes_a_rivals_place_and_never_its_own():
    table = Table(2)
    table.set_site(BANK, "XbA", places=3)
    table.set_site(TELECOM, "XaB", places=3)
    table.board.agenda.actions = 0
    table.give(A, "audit")
    assert advice(table) == Play("audit", TELECOM)
    table.set_site(TELECOM, "XBa", places=3)
    assert advice(table) == End()


def test_strong_books_where_there_is_room():
    table = Table()
    table.set_site(BANK, "Xab", places=3)
    table.set_site(INSURER, "X", places=5)
    table.play(End())
    assert advice(table) == Book(INSURER)


def test_strong_empties_a_full_bench_into_class_to_hire_in_the_last_round():
    table = Table(2, length=4)
    table.until(A, 4)
    table.state.hands[A] = []
    table.set_bench(A, BEGINNER, BEGINNER, BEGINNER, EXPERIENCED)
    table.firm(A).desk = [BEGINNER] * 3
    assert advice(table) == Train(BEGINNER)


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        (Offer(Deal.SELL_EXPERIENCED, B, value="3"), Accept),
        (Offer(Deal.SELL_BEGINNER, B, value="12"), Decline),
        (Offer(Deal.BUY_BEGINNER, B, value="15"), Accept),
        (Offer(Deal.BUY_EXPERIENCED, B, value="10"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="50", penalty="0"), Decline),
        (Offer(Deal.BORROW_EXPERIENCED, B, rounds=10, each="0"), Decline),
        (Offer(Deal.BORROW_EXPERIENCED, B, each="2"), Accept),
        (SellCard("overtime", B, value="1"), Accept),
        (SellCard("overtime", B, value="4"), Decline),
        (Offer(Deal.PROMISE, B, text=1, value="0.5"), Decline),
    ],
    ids=repr,
)
def test_strong_signs_only_what_pays(offer, answer):
    table = Table()
    table.set_bench(A, BEGINNER, EXPERIENCED)
    table.set_bench(B, BEGINNER, EXPERIENCED)
    table.give(A, "overtime")
    table.play(offer)
    assert advice(table, B) == answer(1)


@pytest.mark.parametrize(("needed", "answer"), [(False, Accept), (True, Decline)])
def test_strong_asks_more_for_someone_whom_its_rival_needs(needed, answer):
    table = Table(2)
    table.set_bench(A, BEGINNER, BEGINNER, BEGINNER)
    table.set_bench(B, BEGINNER, BEGINNER, BEGINNER, EXPERIENCED)
    table.play(Place(BANK, EXPERIENCED), 1 if needed else 100)
    table.play(Offer(Deal.BUY_EXPERIENCED, B, value="8"))
    assert advice(table, B) == answer(1)


@pytest.mark.exhaustive
def test_casual_beats_random():
    run = tablee("simulate", "ssii", "--seats", "casual,random", "--games", 1000, "--seed", 1, "--json")
    assert json.loads(run.stdout)["wins"][0] >= 900


@pytest.mark.exhaustive
def test_four_casual_players_prosper_from_even_seats():
    wins, scores, failed = [0] * 4, [], []
    for turns in games(["casual"] * 4, 1000):
        state = turns[-1].step.state
        outcome = GAME.outcome(state)
        for seat in outcome.winners:
            wins[outcome.order.index(seat)] += 1 / len(outcome.winners)
        scores += [state.board.score(seat) / 2 for seat in range(4)]
        failed += [firm.bankruptcies > 0 for firm in state.board.firms]
    print(f"wins by order {wins}, ever bankrupt {mean(failed):.1%}, mean score {mean(scores):.1f}")
    assert max(wins) <= 320 and mean(failed) < 0.15 and mean(scores) > 23


@pytest.mark.parametrize("player", [casual, strong])
@pytest.mark.parametrize(
    ("held", "price", "answer"), [(1, "9", Accept), (1, "0", Decline), (0, "9", Decline)]
)
def test_a_computer_sells_a_card_that_it_holds_for_a_good_price(player, held, price, answer):
    table = Table()
    table.give(B, *["golf"] * held)
    table.play(BuyCard("golf", B, value=price))
    assert player(GAME, GAME.view(table.state, B), Chance.named("ssii")) == answer(1)
