import json
from itertools import product

import numpy as np
import pytest

from players.energy.choices import choices
from players.energy.outlook import outlook
from players.energy.search import MOVER, RIVAL, past_roll
from players.energy.strong import rated, strong
from rules.chance import Chance
from rules.energy.components import ENERGIES, TRACK
from rules.energy.facts import Buy, Play, Sell
from rules.energy.state import Options, Phase, Programme
from tests.cli.test_commands import tablee
from tests.rules.energy.test_game import COAL, FULL, GAME, GAS, OIL, URANIUM, play, position


def simulate(seats):
    return json.loads(
        tablee("simulate", "energy", "--seats", seats, "--games", 1000, "--seed", 1, "--json").stdout
    )


@pytest.mark.exhaustive
def test_casual_beats_random():
    assert simulate("casual,random")["wins"][0] >= 900


@pytest.mark.exhaustive
def test_three_casual_players_finish_in_good_time_from_even_seats():
    figures = simulate("casual,casual,casual")
    assert figures["finished"] >= 990
    assert 10 <= figures["rounds"]["median"] <= 25
    assert max(figures["wins_by_order"]) <= 420


def decide(state):
    return strong(GAME, GAME.view(state, 0), Chance.named("test"))


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position(prices=(2, 5, 5, 5), on=OIL), Buy(3, OIL)),
        (position(units=FULL | {GAS: 1}, cash=115, on=GAS), Buy(2, GAS)),
        (position(units=FULL | {COAL: 6}, cash=90, on=COAL), Sell(2, COAL)),
        (position(units=FULL | {GAS: 4}, cash=105, hand=["tankers"]), Play("tankers", GAS)),
        (position(units=FULL | {URANIUM: 1}, cash=100, hand=["treaty"]), Play("treaty", URANIUM)),
    ],
)
def test_strong_finds_the_plain_move(state, move):
    assert decide(state) == move


def test_strong_raises_what_it_holds_past_the_ceiling():
    move = decide(position(prices=(10, 5, 5, 5), units={OIL: 6}, dice=(2, 6)))
    assert (move.energy, move.points) == (OIL, 6)


def test_strong_forgoes_a_payout_that_would_make_a_rival_win():
    state = position(prices=(10, 5, 5, 5), units={OIL: 6}, dice=(2, 6))
    rival = state.board.nations[1]
    rival.units, rival.cash, state.hands[1] = rival.plan, 97, []
    assert play(state, decide(state), 1).board.winner is None


def test_strong_fills_its_programme_at_any_price_on_the_last_turn():
    state = position(prices=(9, 5, 5, 5), units={COAL: 4}, cash=27, on=OIL, round=10, round_limit=10)
    state.board.first, state.board.turn = 1, 19
    state.board.nations[1].units[COAL] = 6
    assert decide(state) == Buy(3, OIL)


@pytest.mark.parametrize(("seats", "programme"), [(2, Programme.IMPOSED), (4, Programme.FREE)])
def test_strong_foresees_the_same_moves_and_results_as_the_rules(seats, programme):
    chance = Chance.named("foresight", seats)
    state = GAME.setup(seats, Options(programme, 20), chance).state
    while not GAME.outcome(state):
        seat = state.board.active
        view = GAME.view(state, seat)
        moves, effects = choices(view)
        assert set(moves) == {m for form in GAME.forms(view, seat) if not form.blocked for m in form.moves()}
        ahead, index = outlook([view], [effects]), chance.below(len(moves))
        state = GAME.play(state, seat, moves[index], chance).state
        assert ahead.prices[:, 0, index].tolist() == [state.board.prices[energy] for energy in ENERGIES]
        for place, other in enumerate(state.board.clockwise(seat)):
            nation, outcome = state.board.nations[other], GAME.outcome(state)
            assert ahead.cash[place, index] == nation.cash
            assert ahead.units[:, place, index].tolist() == [nation.units[energy] for energy in ENERGIES]
            assert ahead.sectors[:, place, index].tolist() == [nation.plan[energy] for energy in ENERGIES]
            assert ahead.winners()[place, index] == bool(outcome and other in outcome.winners)


def wealth(cash, units, prices):
    """Log-odds that turn on every figure that a trade or a fluctuation changes."""
    worth = [cash[n] + sum((3 + e) * units[e][n] * prices[e] ** 0.5 for e in range(4)) for n in (0, 1)]
    return (worth[0] - worth[1]) / 50


def wealth_after(state, move):
    state = GAME.copy(state)
    list(GAME.apply(state, state.board.active, move, Chance.named("reply")))
    nations, prices = state.board.nations, [state.board.prices[energy] for energy in ENERGIES]
    return wealth([n.cash for n in nations], [[n.units[e] for n in nations] for e in ENERGIES], prices)


@pytest.mark.parametrize("nation", [MOVER, RIVAL])
def test_the_search_averages_the_best_legal_move_of_every_throw(nation):
    state = position(prices=(1, 10, 4, 8), units={OIL: 2, COAL: 6}, cash=9)
    state.board.nations[1].units[URANIUM], state.board.nations[1].cash = 3, 11
    view, chances = GAME.view(state, 0), []
    for dice in product(range(1, 7), repeat=2):
        rolled = GAME.copy(state)
        board = rolled.board
        board.turn, board.dice = board.turn + nation, dice
        space = board.nations[nation].space = (board.nations[nation].space + sum(dice)) % len(TRACK)
        board.phase = Phase.TRADE if TRACK[space] else Phase.FLUCTUATE
        odds = [wealth_after(rolled, move) for move in choices(GAME.view(rolled, nation)).moves]
        chances.append(1 / (1 + np.exp(-(max(odds) if nation == MOVER else min(odds)))))
    ahead = outlook([view], [choices(view).effects])
    (found,) = past_roll(ahead, lambda then, _: wealth(then.cash, then.units, then.prices[:, 0]), nation)
    assert 1 / (1 + np.exp(-found)) == pytest.approx(np.mean(chances), abs=1e-6)


def test_of_two_nations_that_a_payout_completes_the_one_that_moved_wins():
    state = position(units=FULL, cash=100)
    rival = state.board.nations[1]
    rival.units, rival.cash, state.hands[1] = rival.plan, 100, []
    view = GAME.view(state, 0)
    ahead = outlook([view], [choices(view).effects])
    assert rated(ahead, MOVER) > 50 and rated(ahead, RIVAL) < -50
