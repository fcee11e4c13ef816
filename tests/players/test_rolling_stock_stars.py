from collections import Counter

import pytest

from players.match import play_out
from players.registry import player as computer
from players.rolling_stock_stars.casual import casual
from players.rolling_stock_stars.strong import strong
from rules.chance import Chance
from rules.rolling_stock_stars import events
from rules.rolling_stock_stars.moves import (
    Accept,
    Acquire,
    Auction,
    Bid,
    Buy,
    Close,
    Decline,
    Dividend,
    Done,
    Offer,
    Pass,
    Sell,
)
from rules.rolling_stock_stars.moves import Counter as CounterMove
from rules.rolling_stock_stars.state import Options
from tests.rules.kits import kit
from tests.rules.rolling_stock_stars.positions import GAME, Table, corp, player


def choice(table, seat):
    return casual(GAME, GAME.view(table.state, seat), Chance.named(0))


@pytest.mark.parametrize(("bid", "move"), [(8, Bid(9)), (12, Pass())])
def test_it_bids_by_value(bid, move):
    assert choice(Table(1, player(30), player(30), offer="MHE").play(0, Auction("MHE", bid)), 1) == move


def test_it_floats_a_corporation():
    table = Table(9, player(10, "MHE"))
    assert table.play(0, choice(table, 0)).told(events.Floated)


def test_it_buys_for_synergy():
    table = Table(3, player(SM=1), player(0, "HE BY"), SM=corp(10, 30, "WT", 0))
    assert choice(table, 0) == Acquire("BY", "SM", 15)


def test_it_accepts_a_fair_offer_and_counters_a_mean_one_once():
    def offered(price):
        return Table(3, player(SM=1), player(0, "BY"), SM=corp(10, 30, "WT", 0)).play(
            0, Acquire("BY", "SM", price)
        )

    assert choice(offered(15), 1) == Accept("BY", "SM", 15)
    table = offered(6)
    assert choice(table, 1) == CounterMove(15, "BY", "SM")
    assert choice(table.play(1, choice(table, 1)).play(0, CounterMove(7)), 1) == Decline("BY", "SM")


def test_it_declines_a_proposal_for_what_has_become_its_last_company():
    table = Table(3, player(SM=1), player(DA=1), SM=corp(10, 30, "WT", 0), DA=corp(11, 9, "BME MHE", 1))
    table.play(0, Acquire("BME", "SM", 2), Acquire("MHE", "SM", 8)).play(1, Accept("MHE"))
    assert choice(table, 1) == Decline("BME", "SM")


def hint(table, seat=0):
    return strong(GAME, GAME.view(table.state, seat), Chance.named(0))


@pytest.mark.parametrize(("bid", "move"), [(20, Bid(21)), (39, Pass())])
def test_strong_bids_a_little_over_face_value_but_not_double(bid, move):
    table = Table(1, player(50), player(50), offer="DSB")
    assert hint(table.play(0, Auction("DSB", bid)), 1) == move


@pytest.mark.parametrize(("rival", "wins"), [(100, True), (400, False)])
def test_strong_buys_the_share_that_ends_the_game_only_if_it_wins(rival, wins):
    table = Table(1, player(75, SM=1), player(rival), SM=corp(68, 90, "CDG", 0))
    assert (hint(table) == Buy("SM")) == wins


def test_strong_sells_a_share_before_its_corporation_fails():
    table = Table(1, player(SM=1), player(SM=2), cost=7, SM=corp(20, 0, "WT", 1, issued=4))
    assert hint(table) == Sell("SM")


def test_strong_buys_a_share_that_will_pay_well_in_the_last_turn():
    table = Table(1, player(40), player(SM=2), cost=10, offer="", SM=corp(30, 200, "CDG", 1, issued=4))
    assert hint(table) == Buy("SM")


def test_strong_sells_to_its_own_corporation_at_the_top_price():
    table = Table(3, player(0, "DR", SM=1), SM=corp(20, 90, "KK", 0, issued=4))
    assert hint(table) == Acquire("DR", "SM", 38)


def test_strong_neither_sells_for_a_song_nor_overpays_for_a_loss():
    table = Table(3, player(SM=1), player(0, "DR"), SM=corp(20, 40, "KK", 0))
    assert not isinstance(hint(table.play(0, Acquire("DR", "SM", 15)), 1), Accept)
    table = Table(3, player(SM=1), player(0, "MS"), cost=7, SM=corp(30, 40, "CDG", 0))
    assert not isinstance(hint(table.play(1, Offer("MS", "SM", 22))), Accept)


@pytest.mark.parametrize(("cost", "move"), [(0, Done()), (7, Close("BME"))])
def test_strong_closes_a_company_once_it_loses_money(cost, move):
    assert hint(Table(4, player(20, "BME"), cost=cost)) == move


def test_strong_pays_the_last_dividend_that_still_lifts_the_price():
    # 9 a share leaves 30, for the 8 stars that take 30 to 37. Paying 10 would reach only 33.
    table = Table(6, player(SM=1), cost=10, offer="", SM=corp(30, 48, "CDG", 0))
    assert hint(table) == Dividend(9, "SM")


@pytest.mark.exhaustive
def test_casual_beats_random_nine_times_in_ten():
    wins = Counter()
    for number in range(500):
        levels = ["casual", "random"][:: 1 if number % 2 else -1]
        *_, last = play_out(GAME, levels, Options(), Chance.named("duel", number).seed)
        wins[levels[GAME.outcome(last.step.state).winners[0]]] += 1
    assert wins["casual"] >= 450


@pytest.mark.exhaustive
@pytest.mark.parametrize("seats", GAME.seats)
def test_mixed_tables_play_legally_to_the_end(seats):
    for number in range(40):
        levels = ["random" if number >> seat & 1 else "casual" for seat in range(seats)]
        chance = Chance.named("mixed", seats, number)
        state = GAME.setup(seats, Options(), chance).state
        # In any order, as people come by, so that proposals pile up and go stale.
        while awaited := GAME.awaited(state):
            seat = chance.pick(awaited).seat
            move = computer(GAME.id, levels[seat])(GAME, GAME.view(state, seat), chance)
            state = GAME.play(state, seat, move, chance).state
            kit(GAME).check(state)
        assert GAME.outcome(state)
