import random
from collections import Counter, defaultdict
from functools import cache
from itertools import groupby

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.tuning.rolling_stock_stars import league, learning
from players.match import play_out
from players.registry import player as computer
from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.books import Books, Corporations
from players.rolling_stock_stars.casual import casual
from players.rolling_stock_stars.choices import choices
from players.rolling_stock_stars.strong import advise, strong
from players.rolling_stock_stars.values import learnt
from rules.chance import Chance
from rules.rolling_stock_stars import accounts, asks, events
from rules.rolling_stock_stars.components import TOP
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
    Ipo,
    Issue,
    Offer,
    Pass,
    Sell,
)
from rules.rolling_stock_stars.moves import Counter as CounterMove
from rules.rolling_stock_stars.phases import dividends
from rules.rolling_stock_stars.state import Options, Phase
from rules.rolling_stock_stars.turn import PLAYED
from tests.rules.kits import kit
from tests.rules.rolling_stock_stars.positions import GAME, NAMES, PRESENTER, Table, corp, player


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


def test_strong_gives_up_that_share_once_the_investing_drags_on():
    table = Table(1, player(40), player(SM=2), cost=10, offer="", SM=corp(30, 200, "CDG", 1, issued=4))
    table.board.actions = 54
    assert hint(table) == Pass()


def test_strong_sells_an_ageing_company_to_its_own_corporation_at_the_top_price():
    table = Table(3, player(0, "DR", SM=1), cost=7, SM=corp(20, 90, "KK", 0, issued=4))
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


def test_strong_does_not_pay_the_dividend_that_ends_a_game_it_is_losing():
    def after(rival):
        table = Table(6, player(SM=1), player(rival), SM=corp(68, 120, "CDG", 0))
        return table.play(0, hint(table)).board.over

    assert after(20) and not after(400)


def test_strong_counters_a_mean_offer_once():
    table = Table(3, player(SM=1), player(0, "DR"), cost=10, SM=corp(20, 60, "KK", 0))
    counter = hint(table.play(0, Acquire("DR", "SM", 15)), 1)
    assert isinstance(counter, CounterMove) and counter.price > 29
    assert hint(table.play(1, counter).play(0, CounterMove(16)), 1) == Decline("DR", "SM")


def test_strong_accepts_a_generous_offer():
    table = Table(3, player(SM=1), player(0, "MS"), cost=7, SM=corp(30, 40, "CDG", 0))
    assert hint(table.play(0, Acquire("MS", "SM", 22)), 1) == Accept("MS", "SM", 22)


def test_a_hint_gives_the_figures_of_its_move_and_the_next_best():
    table = Table(6, player(SM=1), player(40), player(40), cost=10, offer="", SM=corp(30, 48, "CDG", 0))
    advice = advise(GAME, GAME.view(table.state, 0), Chance.named(0))
    assert advice.next_best == Dividend(8, "SM")
    assert [PRESENTER.words("en", NAMES).plain.fact(reason) for reason in advice.reasons] == [
        "You collect 9, and SM keeps 30. Its stars then take its price from 30 to 37.",
        "Forecast: your final score about 12% above your rivals’ average. "
        "With the next best move, 10% above.",
    ]


def test_the_share_that_wins_is_hinted_with_the_final_scores_however_long_the_phase():
    table = Table(1, player(75, SM=1), player(100), SM=corp(68, 90, "CDG", 0))
    table.board.actions = 54
    advice = advise(GAME, GAME.view(table.state, 0), Chance.named(0))
    assert GAME.outcome(table.play(0, advice.move).state).scores == (150, 100, 0)
    assert [PRESENTER.words("en", NAMES).plain.fact(reason) for reason in advice.reasons] == [
        "This takes SM to 75, which ends the game at once. You finish with 150, and your best rival with 100."
    ]


@cache
def mixed_game(seats):
    levels = ["casual"] * (seats - 1) + ["random"]
    return list(play_out(GAME, levels, Options(), Chance.named("positions", seats).seed))


@pytest.mark.parametrize("seats", [2, 5])
def test_the_books_agree_with_the_rules(seats):
    boards = [turn.step.state.board for turn in mixed_game(seats)[::3]]
    books = Books([at.position(board) for board in boards], seats)
    corps = Corporations(books)
    assert books.era.tolist() == [board.era for board in boards]
    for column, (number, where) in enumerate(zip(corps.number, corps.position, strict=True)):
        board, name = boards[where], list(at.CORP)[number]
        assert corps.income[column] == accounts.income(board, name)
        corporation, purse = board.corps[name], int(corps.purse[column])
        if purse >= 0 and corporation.price < TOP:
            most = (
                dividends.most(replace(corporation, cash=purse)) if corporation.president is not None else 0
            )
            left = {amount: purse - amount * corporation.issued for amount in range(most + 1)}
            assert corps.payoff[column] == max(n + dividends.adjusted(board, name, left[n]) for n in left)


def test_a_foreseen_position_is_the_one_that_the_rules_give():
    kinds = set()
    for turn in mixed_game(2)[:-1] + mixed_game(5)[:-1:4]:
        board, decision = turn.step.state.board, GAME.awaited(turn.step.state)[0]
        if isinstance(decision.ask, asks.ToBid | asks.ToAnswer):
            continue
        for move, (foreseen, *_) in choices(board, decision.seat, decision.ask)[:12]:
            after = GAME.copy(turn.step.state).board
            list(PLAYED[board.phase].apply(after, decision.seat, move))
            if after.lot or (after.bargaining and after.bargaining.announcement):
                continue
            if isinstance(move, Pass) and isinstance(decision.ask, asks.ToIntervene):
                continue
            if after.phase is Phase.IPO:
                after.queue = board.queue
            assert at.position(after)[at.FOREIGN_CASH :] == foreseen[at.FOREIGN_CASH :], move
            kinds.add(type(move))
    assert kinds >= {Buy, Sell, Acquire, Close, Dividend, Issue, Ipo}


def test_self_play_gives_targets_that_learning_approaches():
    dice, rng = random.Random(0), np.random.default_rng(0)
    learner = learning.Learner(learning.untrained(rng))
    tables = [league.Table([league.Style.drawn(dice, 0.01, 1) for _ in range(2)], dice)]
    (batch,) = learning.batches(league.play(learner.average, tables), learner.average, 1, rng)
    errors = [learner.learn(batch, 0.01) for _ in range(60)]
    assert errors[-1] < errors[0] / 5
    assert {name: layer.shape for name, layer in learnt().items()} == {
        name: layer.shape for name, layer in learner.weights.items()
    }


@pytest.mark.exhaustive
def test_strong_hints_and_moves_legally_while_proposals_pile_up():
    chance, words, kinds = Chance.named("crowd"), PRESENTER.words("fr", NAMES), set()
    state = GAME.setup(4, Options(), chance).state
    while awaited := GAME.awaited(state):
        seat = chance.pick(awaited).seat
        view = GAME.view(state, seat)
        if seat:
            move = computer(GAME.id, "casual" if seat > 1 else "random")(GAME, view, chance)
        else:
            advice = advise(GAME, view, chance)
            kinds |= {type(reason) for reason in advice.reasons if words.fact(reason)}
            GAME.play(state, seat, advice.next_best or advice.move, chance)
            move = advice.move
        state = GAME.play(state, seat, move, chance).state
    assert GAME.outcome(state).winners == (0,) and len(kinds) > 10


@pytest.mark.exhaustive
@pytest.mark.parametrize("seats", GAME.seats)
def test_strong_beats_a_table_of_casual_players_without_trading_back_and_forth(seats):
    turns = list(play_out(GAME, ["strong"] + ["casual"] * (seats - 1), Options(), Chance.named(seats).seed))
    assert GAME.outcome(turns[-1].step.state).winners == (0,)
    trades = defaultdict(list)
    for turn in turns:
        if turn.seat == 0 and isinstance(turn.move, Buy | Sell):
            trades[turn.step.state.board.turn, turn.move.corp].append(turn.move)
    assert max(len(list(groupby(made))) for made in trades.values()) <= 3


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
