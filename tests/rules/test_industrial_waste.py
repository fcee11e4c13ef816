import re
from collections import Counter

import pytest
from msgspec import convert, structs, to_builtins

from rules.chance import Chance
from rules.facts import Illegal
from rules.industrial_waste import events, refusals
from rules.industrial_waste.components import BOX, Card, Components, Track, full_deck
from rules.industrial_waste.moves import (
    Bid,
    Borrow,
    Bribe,
    Discard,
    Fire,
    Grow,
    Hire,
    Innovate,
    Keep,
    Pass,
    Pay,
    Produce,
    Raise,
    Recycle,
    Repay,
    Sell,
    Take,
    Transfer,
)
from rules.industrial_waste.state import Options, Phase
from rules.refusals import NotYourTurn
from rules.registry import GAMES
from tests.rules.kits.industrial_waste import check
from tests.rules.scripted import Scripted
from tests.shared import shared

GAME = GAMES["industrial-waste"]
STAFF, MATERIALS, WASTE = Track


def cards(names):
    return [Card(name) for name in names.split()]


def position(*hands, seats=3, options=None, rules=(), tracks=(5, 5, 5), waste=0, deck="", **first):
    """Seat 0 is to play. A seat whose hand is not given holds a Growth, so that the round goes on.

    The alert is at the bottom of the deck, unless `deck` names it among the top cards.
    """
    options = options or Options()
    state = GAME.setup(seats, options, Scripted([1], [[]])).state
    board, pile = state.board, full_deck(options.variant)
    board.lots, board.discards, board.phase, board.rules = [], [], Phase.PLAY, list(rules)
    for factory, hand in zip(board.factories, [*hands, *["growth"] * seats], strict=False):
        factory.cards = cards(hand)
    for card in [*cards(deck), *(card for factory in board.factories for card in factory.cards)]:
        pile.remove(card)
    state.deck = cards(deck) + sorted(Chance.named("pile").shuffled(pile), key=lambda c: c is Card.ALERT)
    board.factories[0] = structs.replace(
        board.factories[0], tracks=dict(zip(Track, tracks, strict=True)), **first
    )
    board.add_waste(0, waste)
    check(state)
    return state


def play(state, *moves):
    """Each move is by the first seat awaited, or a (seat, move). Returns the state and all the events."""
    happened = []
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (GAME.awaited(state)[0].seat, move)
        step = GAME.play(state, seat, move, Chance.named("play"))
        state, happened = step.state, happened + step.events
        check(state)
    return state, happened


def after(state, *moves):
    """Seat 0's factory."""
    return play(state, *moves)[0].board.factories[0]


def refusal(state, *moves):
    state, _ = play(state, *moves[:-1])
    with pytest.raises(Illegal) as refused:
        play(state, moves[-1])
    return refused.value.refusal


def awaited(state):
    return [decision.seat for decision in GAME.awaited(state)]


def each(state, name):
    return [getattr(factory, name) for factory in state.board.factories]


def of(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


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


# The cards


@pytest.mark.parametrize(
    ("card", "move", "alone", "advised"),
    [
        ("production", Produce, {"cash": 32, "materials": 0, "waste": 12}, {"cash": 37}),
        ("growth", Grow, {"growth": 18}, {"growth": 19}),
        ("staff", Hire, {"staff": 4}, {"staff": 5}),
        ("staff", Fire, {"staff": 2}, {"staff": 1}),
        ("recycling", Recycle, {"waste": 4}, {"waste": 1}),
    ],
)
def test_a_card_with_and_without_an_advisor(card, move, alone, advised):
    state = position(f"{card} advisor", growth=17, staff=3, tracks=(3, 5, 5), waste=7)
    before = state.board.factories[0]
    assert after(state, move()) == structs.replace(before, cards=[Card.ADVISOR], **alone)
    assert after(state, move(advisor=True)) == structs.replace(before, cards=[], **alone | advised)


@pytest.mark.parametrize(
    ("move", "tracks", "cash", "left"),
    [
        (Innovate(STAFF), [4, 5, 5], 10, "advisor"),
        (Innovate(MATERIALS), [5, 4, 5], 10, "advisor"),
        (Innovate(WASTE, WASTE), [5, 5, 3], 5, ""),
        (Innovate(WASTE, STAFF), [4, 5, 4], 5, ""),
    ],
)
def test_innovation_with_and_without_an_advisor(move, tracks, cash, left):
    factory = after(position("innovation advisor"), move)
    assert (list(factory.tracks.values()), factory.cash, factory.cards) == (tracks, cash, cards(left))


def test_a_double_innovation_needs_two_steps_left():
    state = position("innovation advisor", tracks=(1, 1, 2))
    assert refusal(state, Innovate(WASTE, WASTE)) == refusals.TrackAtEnd(WASTE)
    assert refusal(state, Innovate(STAFF)) == refusals.TrackAtEnd(STAFF)
    assert after(state, Innovate(WASTE)).score.innovation == 45


@pytest.mark.parametrize(
    ("card", "figures", "move", "why"),
    [
        ("production", {"materials": 3}, Produce(), refusals.TooFewMaterials(5, 3)),
        ("production", {"waste": 12}, Produce(), refusals.NoRoom(5, 4)),
        ("growth", {"growth": 20}, Grow(), refusals.FullyGrown(20)),
        ("staff", {}, Hire(), refusals.FullyStaffed(5)),
        ("staff", {"staff": 1}, Fire(), refusals.LastWorker()),
        ("innovation", {"tracks": (1, 1, 1)}, Innovate(WASTE), refusals.NothingToInnovate()),
        ("recycling", {}, Recycle(), refusals.NoWaste()),
        ("advisor", {}, Repay(), refusals.NoLoan()),
        ("bribery", {"waste": 12}, Bribe(), refusals.BriberyWaits()),
    ],
)
def test_a_card_that_cannot_be_played_says_why_and_can_be_discarded(card, figures, move, why):
    state = position(card, **figures)
    assert refusal(state, move) == why
    assert after(state, Discard(Card(card))) == structs.replace(state.board.factories[0], cards=[])


def test_markers_stop_at_the_ends_of_their_tracks():
    assert after(position("growth advisor", growth=19), Grow(True)).growth == 20
    assert after(position("staff advisor", staff=4), Hire(True)).staff == 5
    assert after(position("staff advisor", staff=2), Fire(True)).staff == 1
    assert after(position("recycling", waste=2), Recycle()).waste == 0
    assert after(position("production", waste=11), Produce()).waste == 16


def test_staff_may_be_cut_below_what_production_needs():
    state = position("staff production", "", "")
    assert refusal(state, Fire(), Produce()) == refusals.TooFewStaff(5, 4)


@pytest.mark.parametrize(("own", "left"), [(4, 3), (0, 0)])
def test_a_transfer_stays_within_the_stores_and_takes_no_advisor(own, left):
    state = position("transfer advisor", waste=own)
    state.board.factories[2].waste = 16
    assert [form.fields for form in GAME.forms(GAME.view(state, 0), 0) if form.kind is Transfer] == [{}]
    state, _ = play(state, Transfer())
    assert each(state, "waste") == [left, 1, 16] and each(state, "cards")[0] == [Card.ADVISOR]


def test_one_advisor_at_a_time():
    factory = after(position("advisor growth advisor"), Grow(True))
    assert (factory.growth, factory.cards) == (16, [Card.ADVISOR])


# Auctions


@pytest.mark.parametrize(("advisor", "count"), [(False, 3), (True, 6)])
def test_a_rival_who_wins_pays_the_seller_for_goods_from_the_supply(advisor, count):
    state = position("materials advisor", tracks=(5, 3, 5))
    state, _ = play(state, Sell(advisor), (1, Bid(2)), (2, Bid(6)), (0, Pass()))
    assert each(state, "materials") == [5, 5, 5 + count] and each(state, "cash") == [21, 15, 9]
    assert awaited(state) == [1]


def test_a_seller_who_wins_pays_the_bank():
    state, _ = play(position("materials"), Sell(), Bid(3), Pass(), Raise())
    assert each(state, "materials") == [10, 5, 5] and each(state, "cash") == [11, 15, 15]


def test_with_no_bid_the_seller_takes_the_goods_free_without_being_asked():
    state, _ = play(position("materials"), Sell(), Pass(), Pass())
    assert each(state, "materials") == [10, 5, 5] and each(state, "cash") == [15, 15, 15]
    assert state.board.phase is Phase.PLAY


def test_a_bid_beats_the_last_from_1_to_50():
    state = position("materials")
    assert refusal(state, Sell(), Bid(0)) == refusals.BidTooLow(1)
    assert refusal(state, Sell(), Bid(4), Bid(4)) == refusals.BidTooLow(5)
    assert refusal(state, Sell(), Bid(51)) == refusals.BidTooHigh(50)
    state, _ = play(state, Sell(), Bid(50))
    assert each(state, "materials") == [5, 10, 5], "nobody is asked to beat 50"


def test_a_bid_beyond_cash_borrows_only_if_it_wins():
    state, _ = play(position("materials"), Sell(), Bid(20), Bid(26), Pass())
    assert each(state, "loans") == [0, 0, 2] and each(state, "cash") == [41, 15, 9]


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
