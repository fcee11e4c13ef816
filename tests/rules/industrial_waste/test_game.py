"""The course of a game, from the deal to the score."""

import re
from collections import Counter

import pytest
from msgspec import convert, to_builtins

from rules.chance import Chance
from rules.industrial_waste import events, refusals
from rules.industrial_waste.components import BOX, Card, Components, full_deck
from rules.industrial_waste.moves import (
    Borrow,
    Bribe,
    Discard,
    Fire,
    Grow,
    Innovate,
    Keep,
    Pay,
    Produce,
    Repay,
    Take,
    Transfer,
)
from rules.industrial_waste.state import Options, Phase
from rules.refusals import NotYourTurn
from tests.rules.industrial_waste.positions import (
    GAME,
    WASTE,
    after,
    awaited,
    cards,
    each,
    of,
    play,
    position,
    refusal,
)
from tests.rules.scripted import Scripted
from tests.shared import shared

# The examples


def test_the_rulebooks_score():
    [factory, *_] = position(growth=19, tracks=(1, 3, 3), cash=27, loans=1).board.factories
    assert factory.score == (19, 27, 13, -10) and factory.score.total == 49


def test_at_growth_16_with_4_staff_production_pays_16_and_wages_are_4():
    state, happened = play(position("production", "", "", growth=16, staff=4, tracks=(4, 5, 5)), Produce())
    assert of(events.Produced, happened)[0].income == 16
    assert of(events.WagesPaid, happened)[0].wages == (4, 5, 5)
    assert each(state, "cash") == [15 + 16 - 4, 10, 10]


def test_tracks_at_4_5_3():
    factory = after(position("production", tracks=(4, 5, 3), staff=4), Produce())
    assert (factory.materials, factory.waste, factory.score.innovation) == (0, 3, 3 + 1 + 6)
    assert refusal(position("production", tracks=(4, 5, 3), staff=3), Produce()) == refusals.TooFewStaff(4, 3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_opening_position_is_worth_24(seats):
    board = GAME.setup(seats, Options(), Chance.named(seats)).state.board
    assert [factory.score.total for factory in board.factories] == [24] * seats
    assert {(f.cash, f.materials, f.growth, f.staff, f.waste) for f in board.factories} == {(15, 5, 14, 5, 0)}
    assert [len(lot.cards) for lot in board.lots] == [3] * (seats + 1)


def test_the_deck_has_53_cards():
    assert len(full_deck(False)) == len(full_deck(True)) == 53
    assert Counter(full_deck(True)) - Counter(full_deck(False)) == {Card.NEGOTIATION: 3}


def test_the_deck_is_the_rulebooks():
    text = shared("games", "industrial-waste", "rulebook.fr.txt").read_text("utf-8")
    listed = [int(count) for count in re.findall(r"Carte [^(\n]*\((\d)\)\s*:", text, re.IGNORECASE)]
    assert [*listed, 1] == list(BOX.deck.values())


@pytest.mark.parametrize("change", [{"store": [8, 16, 12]}, {"deck": {"growth": 53}}, {"fines": [0, 5]}])
def test_wrong_components_are_refused_on_load(change):
    with pytest.raises(ValueError):
        convert(to_builtins(BOX) | change, Components)


# The deal and the draft


def test_any_seat_may_go_first():
    assert {GAME.setup(4, Options(), Chance.named(n)).state.board.first for n in range(30)} == {0, 1, 2, 3}


def test_lots_are_dealt_row_by_row_and_a_duplicate_or_the_alert_is_replaced():
    top = "growth staff growth  growth advisor alert growth bribery  staff transfer bribery growth materials"
    step = GAME.setup(2, Options(), Scripted([1], [cards(top)]))
    board = step.state.board
    assert [lot.cards for lot in board.lots] == [
        cards("growth advisor staff"),
        cards("staff growth transfer"),
        cards("growth bribery materials"),
    ]
    assert board.discards == cards("growth bribery growth") and board.alert_drawn
    assert of(events.AlertStruck, step.events) == [events.AlertStruck(final=False, harmless=True)]


def test_each_takes_a_lot_in_turn_and_the_last_lot_is_discarded():
    state = GAME.setup(3, Options(), Scripted([2], [[]])).state
    lots, discards = [lot.cards for lot in state.board.lots], state.board.discards
    assert refusal(state, (0, Take(1))) == NotYourTurn((1,))
    assert refusal(state, Take(2), Take(2)) == refusals.NoSuchLot((1, 3, 4))
    state, _ = play(state, (1, Take(2)), (2, Take(4)), (0, Take(1)))
    assert each(state, "cards") == [lots[0], lots[1], lots[3]]
    assert state.board.discards == discards + lots[2] and awaited(state) == [1]


def test_an_empty_deck_is_made_again_from_the_discards_without_the_drawn_alert():
    state = position("growth", "", "", deck="alert staff")
    state.board.discards, state.deck = state.deck[2:], state.deck[:2]
    state, _ = play(state, Grow())
    assert state.board.phase is Phase.DRAFT and state.board.lots[0].cards[0] is Card.STAFF
    assert Card.ALERT not in state.deck and len(state.deck) > 20


@pytest.mark.parametrize("drawn", [False, True])
def test_everything_is_shuffled_again_only_after_a_round_with_an_alert(drawn):
    state = position("transfer", "", "")
    state.board.discards, state.deck = state.deck[:20], state.deck[20:]
    if drawn:
        state.board.alert_drawn = state.deck.pop() is Card.ALERT
    later, _ = play(state, Transfer())
    assert (len(later.board.discards) < 20) == drawn
    assert (later.deck == state.deck[-len(later.deck) :]) != drawn


# Turns


def test_cards_are_played_one_at_a_time_round_the_table():
    state, order = position("growth staff transfer advisor", "growth staff", "growth"), []
    while state.board.round == 1:
        order += awaited(state)
        state, _ = play(state, Discard(state.board.factories[order[-1]].cards[0]))
    assert order == [0, 1, 2, 0, 1, 0, 0]
    assert state.board.first == 1 and awaited(state) == [1]


def test_only_the_last_card_can_be_kept_and_it_makes_a_hand_of_four():
    assert refusal(position("growth staff"), Keep()) == refusals.KeepOnlyLast(2)
    state, _ = play(position("materials", "growth staff", ""), Keep(), Grow())
    assert awaited(state) == [1], "a kept card is not asked about again"
    factory = after(state, Fire(), Take(1), Take(2), Take(3))
    assert len(factory.cards) == 4 and factory.cards[0] is Card.MATERIALS and not factory.kept


@pytest.mark.parametrize("hand", ["materials", "materials growth"])
def test_the_sale_card_cannot_be_discarded(hand):
    assert refusal(position(hand), Discard(Card.MATERIALS)) == refusals.SaleIsCompulsory()


@pytest.mark.parametrize(
    ("move", "card"),
    [
        (Produce(), "production"),
        (Discard(Card.STAFF), "staff"),
        (Grow(advisor=True), "advisor"),
        (Innovate(WASTE, WASTE), "advisor"),
    ],
)
def test_a_card_must_be_held(move, card):
    assert refusal(position("growth innovation"), move) == refusals.NotInHand(Card(card))


# Loans and wages


def test_ten_loans_can_be_taken_by_choice_out_of_turn_without_disturbing_anyone():
    state = position()
    later, _ = play(state, *[(2, Borrow())] * 10)
    assert (each(later, "cash")[2], each(later, "loans")[2]) == (115, 10)
    assert GAME.awaited(later) == GAME.awaited(state)
    assert refusal(later, (2, Borrow())) == refusals.LoanLimit(10)


@pytest.mark.parametrize(("cash", "loans", "left"), [(5, 0, 0), (4, 1, 9), (0, 1, 5)])
def test_wages_borrow_what_cash_cannot_cover(cash, loans, left):
    factory = after(position("growth", "", "", cash=cash, chosen_loans=10), Grow())
    assert (factory.loans, factory.cash) == (loans, left)


@pytest.mark.parametrize(("cash", "loans", "left"), [(15, 1, 5), (3, 2, 3)])
def test_an_advisor_alone_repays_one_loan_for_10(cash, loans, left):
    factory = after(position("advisor", loans=2, cash=cash), Repay())
    assert (factory.loans, factory.cash, factory.cards) == (loans, left, [])


# Alerts


@pytest.mark.parametrize(
    ("waste", "growth", "fine", "then"),
    [(8, 17, 0, 17), (9, 17, 5, 16), (12, 17, 5, 16), (13, 17, 10, 15), (16, 15, 10, 14), (9, 14, 5, 14)],
)
def test_an_alert_fines_by_zone(waste, growth, fine, then):
    state, _ = play(position("staff", "", "", deck="alert", waste=waste, growth=growth), Keep())
    assert each(state, "cash") == [10 - fine, 10, 10] and each(state, "growth") == [then, 14, 14]
    assert each(state, "waste")[0] == waste and state.board.phase is Phase.DRAFT


def test_bribery_stops_the_deal_and_replaces_the_fine_and_the_step_back():
    state, _ = play(position("bribery", "", "", deck="staff growth alert", waste=13, growth=17), Keep())
    assert GAME.awaited(state)[0].ask == events.ToBribe(10, 2) and awaited(state) == [0]
    assert [len(lot.cards) for lot in state.board.lots] == [1, 1, 0, 0]
    bribed, paid = after(state, Bribe()), after(state, Pay())
    assert (bribed.cash, bribed.growth, bribed.cards) == (9, 17, [])
    assert (paid.cash, paid.growth, paid.cards) == (0, 15, [Card.BRIBERY])
    assert [len(lot.cards) for lot in play(state, Pay())[0].board.lots] == [3] * 4


def test_bribery_is_not_offered_in_the_green():
    state, _ = play(position("bribery", "", "", deck="alert", waste=8), Keep())
    assert state.board.phase is Phase.DRAFT and each(state, "cards")[0] == [Card.BRIBERY]


def test_two_holders_of_bribery_answer_in_turn_order():
    state = position("bribery", "bribery", "", deck="alert", waste=9)
    state.board.factories[1].waste = state.board.factories[2].waste = 9
    state, _ = play(state, Keep(), Keep(), (1, Pay()), (0, Bribe()))
    assert each(state, "cash") == [9, 5, 5] and state.board.phase is Phase.DRAFT


# The end


def test_reaching_20_ends_the_game_after_the_cards_the_wages_and_a_final_alert():
    state, _ = play(position("growth", "production", "", growth=19, waste=13), Grow())
    assert GAME.outcome(state) is None
    state, _ = play(state, Produce())
    outcome = GAME.outcome(state)
    assert each(state, "growth") == [18, 14, 14] and each(state, "cash") == [0, 24, 10]
    assert (outcome.scores, outcome.ranks, outcome.by_rules) == ((21, 29, 22), (3, 1, 2), True)


def test_bribery_works_at_the_final_alert():
    state, _ = play(position("growth bribery", "", "", growth=19, waste=13), Grow(), Keep(), Bribe())
    assert GAME.outcome(state).scores[0] == 20 + 3 + 4


@pytest.mark.parametrize(("cash", "ranks"), [(15, (1, 1, 1)), (16, (1, 2, 2))])
def test_round_30_is_the_last_and_ties_go_to_cash_then_are_shared(cash, ranks):
    state = position("staff", "", "", cash=cash)
    state.board.round = 30
    outcome = GAME.outcome(play(state, Keep())[0])
    assert (outcome.scores, outcome.ranks) == ((22, 22, 22), ranks)
    assert outcome.ending == events.RoundLimit(30) and not outcome.by_rules
