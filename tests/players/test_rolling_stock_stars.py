from collections import Counter

import pytest

from players.match import play_out
from players.registry import player as computer
from players.rolling_stock_stars.casual import casual
from rules.chance import Chance
from rules.rolling_stock_stars import events
from rules.rolling_stock_stars.moves import (
    Accept,
    Acquire,
    Auction,
    Bid,
    Decline,
    Pass,
)
from rules.rolling_stock_stars.moves import Counter as CounterMove
from rules.rolling_stock_stars.state import Options
from tests.rules.kits import kit
from tests.rules.rss_positions import GAME, Table, corp, player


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
