import pytest
from msgspec import structs

from rules.ssii import events, refusals
from rules.ssii.events import Breach
from rules.ssii.moves import (
    Accept,
    Break,
    BuyCard,
    Counter,
    Deal,
    Decline,
    End,
    Interview,
    Offer,
    Place,
    Play,
    Retract,
    SellCard,
    Train,
    Visit,
    Withdraw,
)
from rules.ssii.state import Finish
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, GAME, NOVICE, A, B, C, Table

# What A buys from B, for 1 at signing, 2 on delivery, 0.5 a round and 3 at a term two rounds later.
TERMS = {"rounds": 2, "signing": "1", "value": "2", "each": "0.5", "term": "3"}
KINDS = {
    "loan": Offer(Deal.LEND_BEGINNER, A),
    "sale": Offer(Deal.SELL_BEGINNER, A),
    "card": SellCard("golf", A),
    "training": Offer(Deal.TEACH_BEGINNER, A),
    "promise": Offer(Deal.PROMISE, A, text=7),
}
kinds = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture
def table():
    table = Table()
    table.set_bench(A, BEGINNER)
    table.set_bench(B, BEGINNER, EXPERIENCED)
    table.give(B, "golf")
    return table


def sign(table, kind, **changes):
    terms = TERMS | {"penalty": "4", "their_penalty": "5"} | changes
    table.play(structs.replace(KINDS[kind], **terms), seat=B)
    table.play(Accept(), seat=A)


def received(table, seat):
    return sum(line.credit - line.debit for line in table.firm(seat).sheet) / 2


def holdings(table):
    """Of A and of B: the people whom each owns, and who holds the card."""
    people = ["".join(sorted(grade[0] for grade in table.board.payroll(seat))) for seat in (A, B)]
    return (*people, [seat for seat in (A, B) if "golf" in table.state.hands[seat]])


@pytest.mark.parametrize(
    ("deal", "value", "each"),
    [
        (Deal.LEND_BEGINNER, 0, 0.5),
        (Deal.BORROW_EXPERIENCED, 0, 1),
        (Deal.SELL_BEGINNER, 6, 0),
        (Deal.BUY_EXPERIENCED, 10, 0),
        (Deal.ENROL_NOVICE, 4, 0),
        (Deal.ENROL_BEGINNER, 3, 0),
    ],
)
def test_the_rulebooks_prices_are_the_defaults(table, deal, value, each):
    table.set_bench(A, BEGINNER, NOVICE)
    table.play(Offer(deal, B))
    terms = table.board.offers[0].terms
    assert (terms.at_signing, terms.at_value / 2, terms.each_round / 2, terms.at_term) == (0, value, each, 0)


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        ("loan", ("b", "be", [B])),
        ("sale", ("bb", "e", [B])),
        ("card", ("b", "be", [A])),
        ("training", ("e", "be", [B])),
        ("promise", ("b", "be", [B])),
    ],
)
def test_a_contract_that_is_kept(table, kind, after):
    sign(table, kind)
    assert (received(table, B), table.board.agenda.actions) == (3, 2)
    table.until(A, 2)
    assert received(table, B) == 3.5 and table.board.contracts
    table.until(A, 3)
    assert (received(table, A), received(table, B), table.board.contracts) == (-7, 7, [])
    assert table.told(events.Fulfilled) and holdings(table) == after
    assert all(person.cap == person.owner and not person.contract for person in table.board.everyone())


@kinds
@pytest.mark.parametrize(("breaker", "net"), [(A, 3 + 5), (B, 3 - 4)])
def test_either_side_can_break_a_contract_and_pay_its_penalty(table, kind, breaker, net):
    sign(table, kind)
    assert table.warnings(Break(1), breaker) == [events.Broken]
    table.play(Break(), seat=breaker)
    assert not table.board.contracts and not table.firm(B).classroom and not table.firm(B).trainer
    benches = ([BEGINNER] * 2, {EXPERIENCED}) if kind == "sale" else ([BEGINNER], {BEGINNER, EXPERIENCED})
    assert (table.bench(A), set(table.bench(B))) == benches
    table.until(A, 3)
    assert (received(table, A), received(table, B)) == (-net, net)


@kinds
def test_a_contract_broken_before_its_value_date_delivers_nothing(table, kind):
    before = holdings(table)
    sign(table, kind, delay=1)
    table.play(Break(), seat=B)
    table.until(A, 2)
    assert (holdings(table), received(table, B)) == (before, 1 - 4)


@kinds
@pytest.mark.parametrize("loser", [A, B])
@pytest.mark.parametrize("delay", [0, 1])
def test_bankruptcy_ends_a_contract_with_no_penalty(table, kind, loser, delay):
    sign(table, kind, delay=delay)
    survivor = A + B - loser
    before, owned = received(table, survivor), sorted(table.board.payroll(survivor))
    table.go_bankrupt(loser)
    assert table.told(events.Voided) and not table.told(events.Broken) and not table.board.contracts
    assert sorted(table.bench(survivor)) == owned
    assert ("golf" in table.state.hands[survivor]) == (survivor == (A if kind == "card" and not delay else B))
    table.until(C, 3)
    assert received(table, survivor) == before


def test_a_lent_person_earns_for_the_borrower_and_scores_for_the_owner(table):
    table.play(Place(BANK, EXPERIENCED), 1)
    table.play(Offer(Deal.BORROW_EXPERIENCED, B))
    table.play(Accept(), seat=B)
    table.play(End())
    assert (table.site(BANK), table.board.clients(A), table.board.clients(B)) == ("XA", 1, 0)
    assert (table.board.score(A) / 2, table.board.score(B) / 2) == (19 + 3 + 2, 20 + 3 + 5)
    table.until(A, 2)
    table.play(Visit(BANK))
    assert table.site(BANK) == "AX"
    table.until(A, 4)
    assert [line.missions / 2 for line in table.firm(A).sheet] == [0, 2, 2, 2] and received(table, B) == 3
    assert table.site(BANK) == "X" and EXPERIENCED in table.bench(B)


@pytest.mark.parametrize(("loser", "site"), [(A, "X"), (B, "XX")])
def test_a_lent_person_on_a_site_when_one_side_goes_bankrupt(table, loser, site):
    table.play(Offer(Deal.BORROW_EXPERIENCED, B))
    table.play(Accept(), seat=B)
    table.play(Place(BANK, EXPERIENCED), 1)
    table.go_bankrupt(loser)
    assert table.site(BANK) == site


def test_a_borrowed_person_is_not_the_borrowers_to_sell_or_to_use_as_trainer(table):
    table.play(Offer(Deal.BORROW_EXPERIENCED, B))
    table.play(Accept(), seat=B)
    assert table.refusal(Train(BEGINNER)) == refusals.NoTrainer(A)
    assert table.refusal(Offer(Deal.SELL_EXPERIENCED, C)) == refusals.NotOnBench(A, EXPERIENCED)


def test_a_borrowed_person_who_would_resign_goes_home(table):
    table.play(Offer(Deal.BORROW_EXPERIENCED, B, rounds=8))
    table.play(Accept(), seat=B)
    table.until(A, 5)
    assert [(e.seat, e.breach) for e in table.told(events.Broken)] == [(A, Breach.NEGLECT)]
    assert table.bench(B) == [EXPERIENCED]


def test_a_trainee_costs_its_owner_and_the_trainer_costs_the_school(table):
    sign(table, "training")
    assert (table.board.accounts(A), table.board.accounts(B)) == ((0, 0, 2), (0, 2, 4))


def test_with_a_partner_who_has_played_the_value_date_is_the_next_round(table):
    table.until(B, 1)
    table.play(Offer(Deal.BUY_BEGINNER, A))
    table.play(Accept(), seat=A)
    assert (table.board.contracts[0].signed, table.board.contracts[0].value) == (1, 2)
    table.until(C, 1)
    assert (table.bench(A), received(table, A)) == ([BEGINNER], 0)
    table.until(B, 2)
    assert not table.bench(A) and not table.board.contracts
    assert (table.firm(A).sheet[1].credit / 2, table.firm(B).sheet[1].debit / 2) == (6, 6)


def test_dates_count_from_acceptance(table):
    table.play(Offer(Deal.LEND_BEGINNER, B))
    table.until(C, 1)
    table.play(Accept(), seat=B)
    assert (table.board.contracts[0].value, table.board.contracts[0].term) == (2, 5)


def test_someone_on_a_site_can_be_sold_for_a_later_date(table):
    assert table.refusal(Offer(Deal.SELL_EXPERIENCED, C)) == refusals.NotOnBench(A, EXPERIENCED)
    table.set_site(BANK, "XA")
    table.play(Offer(Deal.SELL_EXPERIENCED, B, delay=0))
    assert table.refusal(Accept(), B) == refusals.NotOnBench(A, EXPERIENCED)
    table.play(Offer(Deal.SELL_EXPERIENCED, C))
    table.play(Accept(), seat=C)
    table.play(Withdraw(BANK, 2))
    table.until(A, 2)
    assert table.bench(C) == [BEGINNER, EXPERIENCED] and received(table, A) == 10


def test_a_trainee_can_be_lent_for_after_the_course(table):
    table.set_bench(A, NOVICE, EXPERIENCED)
    table.play(Train(NOVICE))
    table.play(Offer(Deal.LEND_BEGINNER, C, delay=3))
    table.play(Accept(), seat=C)
    table.until(A, 4)
    assert table.told(events.Delivered) and not table.told(events.Broken)


def test_failing_to_deliver_is_a_breach(table):
    sign(table, "sale", delay=1)
    table.set_bench(B)
    table.until(A, 2)
    assert table.told(events.Broken) == [events.Broken(B, 1, Breach.DELIVERY, A, 2 * 4)]


@pytest.mark.parametrize(("cash", "paid"), [(3, 2), (0, 0)])
def test_a_shortfall_is_a_breach_and_no_payment_exceeds_the_cash(table, cash, paid):
    sign(table, "promise", each="3")
    table.until(C, 1)
    table.set_cash(A, cash)
    table.until(A, 2)
    assert table.told(events.Broken) == [events.Broken(A, 1, Breach.CASH, B, 2 * paid)]
    assert received(table, B) == 3 + paid


def test_what_cannot_be_paid_or_delivered_at_once_cannot_be_signed(table):
    table.play(Offer(Deal.SELL_BEGINNER, B, value="20.5"))
    assert table.refusal(Accept(), B) == refusals.CannotPay(B, 41, 40)
    table.play(Offer(Deal.LEND_BEGINNER, C))
    table.set_bench(C, *[NOVICE] * 4)
    assert table.refusal(Accept(), C) == refusals.BenchFull(C, 4)
    table.set_bench(A)
    assert table.refusal(Accept(), C) == refusals.NotOnBench(A, BEGINNER)


@pytest.mark.parametrize(("answer", "seat"), [(Decline(), B), (Retract(), A)])
def test_an_offer_reserves_an_action_until_it_is_dropped(table, answer, seat):
    table.play(Offer(Deal.SELL_BEGINNER, B))
    table.play(Visit(BANK))
    table.play(Interview(BEGINNER), 60)
    assert table.refusal(Offer(Deal.SELL_BEGINNER, C)) == refusals.NoActionLeft(1)
    table.play(answer, seat=seat)
    assert table.board.agenda.actions == 1


def test_an_offer_never_blocks_and_lasts_until_its_authors_next_turn(table):
    table.play(Offer(Deal.SELL_BEGINNER, B))
    table.until(C, 1)
    assert [(d.seat, d.blocking) for d in GAME.awaited(table.state)] == [(C, True), (B, False)]
    table.until(A, 2)
    assert not table.board.offers and table.board.agenda.actions == 3


def test_accepting_in_ones_own_turn_an_offer_from_another_turn_is_free(table):
    table.play(Offer(Deal.SELL_BEGINNER, B))
    table.until(B, 1)
    table.play(Accept())
    assert table.board.agenda.actions == 3 and len(table.bench(B)) == 3


def test_an_offer_to_the_active_player_costs_an_action_only_if_accepted(table):
    table.play(KINDS["sale"], seat=B)
    assert table.board.agenda.actions == 3
    table.board.agenda.actions = 0
    assert table.refusal(Accept()) == refusals.NoActionLeft(0)
    table.play(End())
    assert not table.board.offers


def test_one_side_must_be_the_active_player(table):
    assert table.refusal(Offer(Deal.SELL_BEGINNER, C), B) == refusals.NotAPartner(A)
    table.play(End())
    assert table.refusal(KINDS["sale"], B) == refusals.NoOffersNow()


def test_a_counter_offer_changes_only_what_it_names_and_takes_no_second_action(table):
    table.play(Offer(Deal.SELL_BEGINNER, B, penalty="1", their_penalty="3"))
    before = table.board.offers[0].terms
    table.play(Counter(value="4.5"), seat=B)
    assert table.board.offers[0].terms == structs.replace(before, at_value=9)
    table.play(Accept())
    assert (received(table, A), table.board.agenda.actions) == (4.5, 2)


def test_a_late_counter_offer_waits_through_the_authors_next_turn(table):
    table.play(Offer(Deal.SELL_BEGINNER, B))
    table.until(C, 1)
    table.play(Counter(value="5"), seat=B)
    table.until(A, 2)
    table.play(Accept())
    assert (received(table, A), table.board.agenda.actions) == (5, 2)


def test_haggling_is_bounded(table):
    for _ in range(3):
        table.play(KINDS["promise"], seat=B)
    assert table.refusal(KINDS["promise"], B) == refusals.TooManyOffers(3)
    table.play(Counter(3))
    for number, seat in ((4, B), (5, A), (6, B)):
        table.play(Counter(number), seat=seat)
    assert table.refusal(Counter(7)) == refusals.TooManyCounters(4)


def test_a_card_on_offer_is_set_aside_and_shown_only_to_the_two_sides(table):
    table.play(KINDS["card"], seat=B)
    assert [event.audience for event in table.events if "golf" in repr(event)] == [(B, A)]
    views = [GAME.view(table.state, seat) for seat in (A, B, C, None)]
    assert ["golf" in repr(view) for view in views] == [True, True, False, False]
    assert views[-1].hand_sizes == [0, 1, 0]
    table.play(Counter(value="1"))
    table.until(B, 1)
    assert table.refusal(Play("golf", BANK)) == refusals.NotInHand("golf")
    table.play(Decline())
    table.play(Play("golf", BANK))


def test_a_card_is_asked_for_in_secret_and_stays_in_hand_until_it_is_sold():
    table = Table()
    table.give(B, "golf")
    table.play(BuyCard("golf", B, value="3"))
    assert table.state.hands[B] == ["golf"]
    assert [GAME.view(table.state, seat).aside for seat in (A, B, C, None)] == [{1: "golf"}] * 2 + [{}] * 2
    table.play(Accept(), seat=B)
    assert table.state.hands[:2] == [["golf"], []] and table.cash()[:2] == [16, 23]


@pytest.mark.parametrize("answer", [Accept(), Counter(value="5")])
def test_only_a_holder_can_take_up_a_request_for_a_card(answer):
    table = Table()
    table.play(BuyCard("golf", B))
    assert table.refusal(answer, seat=B) == refusals.CardNotHeld()
    table.play(Decline(), seat=B)
    assert table.board.agenda.actions == 3


def test_a_countered_request_sets_the_card_aside_like_any_sale():
    table = Table()
    table.give(B, "golf")
    table.play(BuyCard("golf", B))
    table.play(Counter(value="5"), seat=B)
    assert table.state.aside == {2: "golf"} and not table.state.hands[B]
    table.play(Counter(value="4"))
    table.play(Decline(), seat=B)
    assert table.state.hands[B] == ["golf"]


def test_a_card_that_was_played_since_it_was_asked_for_cannot_be_sold():
    table = Table()
    table.give(A, "golf")
    table.play(BuyCard("golf", A), seat=B)
    assert all(form.blocked for form in GAME.forms(GAME.view(table.state, None), A) if form.kind is Accept)
    table.play(Play("golf", BANK))
    assert table.refusal(Accept()) == refusals.CardNotHeld()


def test_a_tp_card_cannot_be_asked_for():
    assert Table().refusal(BuyCard("euro", B)) == refusals.NotForSale("euro")


@pytest.mark.parametrize(
    ("options", "rounds", "delay"),
    [({"length": 24}, 24, 23), ({"length": 4}, 12, 3), ({"finish": Finish.FORTUNE}, 40, 39)],
)
def test_a_contract_can_span_the_whole_game(options, rounds, delay):
    table = Table(**options)
    assert table.refusal(Offer(Deal.LEND_BEGINNER, B, rounds=rounds + 1)).high == rounds
    assert table.refusal(Offer(Deal.LEND_BEGINNER, B, delay=delay + 1)).high == delay
    table.play(Offer(Deal.LEND_BEGINNER, B, rounds=rounds))
    table.play(Accept(), seat=B)
    assert table.board.contracts[0].term == 1 + rounds
