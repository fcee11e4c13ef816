"""How a game is ranked when it is stopped."""

import pytest

from players.match import play_out
from rules.chance import Chance
from rules.contract import Game, Outcome
from rules.export import Result
from rules.facts import Unfinished
from rules.industrial_waste import moves as waste
from rules.industrial_waste import state as factory
from rules.industrial_waste.components import Card
from rules.registry import GAMES
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.moves import Dividend
from rules.rolling_stock_stars.state import Phase


def states(game, level="casual"):
    turns = play_out(game, [level] * 3, game.options_form.kind(), Chance.named("standing").seed)
    return (turn.step.state for turn in turns)


@pytest.mark.parametrize(
    ("ranks", "scores", "shares"),
    [((2, 1, 3), (30, 40, -5), (0.75, 1, 0)), ((1, 2), (-2, -8), (1, 0)), ((1, 1), (0, 0), (1, 1))],
)
def test_shares_run_from_0_to_1(ranks, scores, shares):
    assert Outcome(ranks, scores, Unfinished(), 1, ()).shares == shares


def test_the_defaults_play_the_game_out():
    game = GAMES["industrial-waste"]
    state = next(states(game))
    state.board.factories[1].cash += 500
    before = game.copy(state)
    standing = Game.standing(game, state)
    assert (standing.winners, standing.ending, standing.by_rules) == ((1,), Unfinished(), False)
    assert Game.opening_order(game, state) == game.opening_order(state)
    assert state == before


def test_energy_counts_units_before_cash_and_exports_the_cash():
    game = GAMES["energy"]
    state = next(states(game))
    first, second, _ = state.board.nations
    first.cash, second.units["oil"] = 300, 1
    standing = game.standing(state)
    assert (standing.ranks, standing.scores) == ((2, 1, 3), (100, 125, 25))
    assert Result.of(standing).scores == (300, 25, 25)


def test_boats_score_their_progress():
    game = GAMES["sail-race"]
    start, *later = states(game, "random")
    assert game.standing(start).scores == (0, 0, 0)
    length, race = start.race.left(start.race.boats[0]), later[-2].race
    assert game.standing(later[-2]).scores == tuple(max(0, length - race.left(boat)) for boat in race.boats)


def test_a_factory_gains_nothing_by_sitting_on_an_alert():
    game = GAMES["industrial-waste"]
    state = next(states(game))
    board = state.board
    board.phase, board.closing, board.suspects = factory.Phase.ALERT, True, [0]
    board.factories[0].cards = [Card.BRIBERY]
    after = game.play(state, 0, waste.Bribe(), Chance.named(0)).state
    assert game.standing(state).ranks == game.outcome(after).ranks == (3, 1, 1)


def test_a_production_in_hand_counts_as_one_played():
    game = GAMES["industrial-waste"]
    state = next(states(game))
    board = state.board
    board.phase, board.lots, board.active = factory.Phase.PLAY, [], 0
    for each in board.factories[:2]:
        each.cards = [Card.PRODUCTION, Card.GROWTH]
    after = game.play(state, 0, waste.Produce(), Chance.named(0)).state
    assert game.standing(after).scores == game.standing(state).scores
    assert game.standing(after).ranks == (1, 1, 3)


def test_a_factory_faces_a_final_alert():
    game = GAMES["industrial-waste"]
    state = next(states(game))
    state.board.factories[2].waste = state.board.store[-1]
    assert game.standing(state).ranks == (1, 1, 3)


def test_the_last_dividend_counts_before_it_is_paid():
    game = GAMES["rolling-stock-stars"]
    state = next(s for s in states(game) if s.board.phase is Phase.DIVIDENDS and len(s.board.queue) == 1)
    (decision,) = game.awaited(state)
    seat, corp = decision.seat, decision.ask.corp
    paid = (game.play(state, seat, Dividend(n, corp), Chance.named(0)) for n in range(decision.ask.most + 1))
    best = max(accounts.worth(step.state.board, seat) for step in paid)
    assert game.standing(state).scores[seat] == best != accounts.worth(state.board, seat)


def test_every_firm_has_had_the_rounds_accounts():
    game = GAMES["ssii"]
    state = next(states(game))
    board = state.board
    waiting = board.rivals(board.active)
    assert all(board.forecast(seat) for seat in waiting)
    expected = [board.score(seat) + board.forecast(seat) * (seat in waiting) for seat in range(3)]
    assert list(game.standing(state).scores) == [halves // 2 for halves in expected]
