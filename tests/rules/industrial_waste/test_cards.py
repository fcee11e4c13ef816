"""What each card does, and the auctions that Materials opens."""

import pytest
from msgspec import structs

from rules.industrial_waste import refusals
from rules.industrial_waste.components import Card
from rules.industrial_waste.moves import (
    Bid,
    Bribe,
    Discard,
    Fire,
    Grow,
    Hire,
    Innovate,
    Pass,
    Produce,
    Raise,
    Recycle,
    Repay,
    Sell,
    Transfer,
)
from rules.industrial_waste.state import Phase
from tests.rules.industrial_waste.positions import (
    GAME,
    MATERIALS,
    STAFF,
    WASTE,
    after,
    awaited,
    cards,
    each,
    play,
    position,
    refusal,
)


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
