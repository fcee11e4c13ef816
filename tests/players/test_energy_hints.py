import numpy as np
import pytest

from players.advice import reasons_of
from players.energy import reasons
from players.energy.choices import choices
from players.energy.explaining import explain
from players.energy.outlook import outlook
from players.energy.search import searched
from players.energy.strong import advise, merits, rated, strong
from players.match import play_out
from rules.chance import Chance
from rules.energy.facts import Buy, Fluctuate, Pass, Play, Roll, Sell
from rules.energy.state import Options, Programme
from tests.rules.energy.test_game import COAL, FULL, GAME, GAS, OIL, URANIUM, position


def against(theirs, **mine):
    state = position(**mine)
    state.board.nations[1].units |= theirs
    return state


# The first seat's sectors are 6 oil, 4 coal, 3 gas and 2 uranium.
CASES = [
    (position(units=FULL | {COAL: 6}, cash=90, on=COAL), Sell(2, COAL), reasons.Wins(100)),
    (position(prices=(2, 5, 5, 5), on=OIL), Buy(3, OIL), reasons.Fills(OIL, 6, 12, 0, 19)),
    (position(on=URANIUM), Buy(3, URANIUM), reasons.Fills(URANIUM, 15, 13, 1, 10)),
    (position(units={GAS: 3}, on=GAS), Buy(2, GAS), reasons.Speculates(GAS, 6, 5)),
    (position(units={GAS: 6}, on=GAS), Sell(2, GAS), reasons.SellsSpare(GAS, 10, 1)),
    (position(units={GAS: 3}, on=GAS), Sell(2, GAS), reasons.RaisesCash(GAS, 10, 5, 35)),
    (position(units={GAS: 1}, on=GAS), Pass(), reasons.Holds(GAS, 5, 1, 2, 0, 25)),
    (position(units={GAS: 1}, cash=4, on=GAS), Pass(), reasons.CannotAfford(GAS, 5, 2, 4)),
    (position(units={GAS: 1}, hand=["pocket"], on=GAS), Pass(), reasons.CardSupplies("pocket", 2, GAS)),
    (position(units={GAS: 3}, hand=["pipeline"], on=GAS), Buy(2, GAS), reasons.CardTakes("pipeline", 2, GAS)),
    (position(units={GAS: 3}, hand=["reactor"], on=GAS), Buy(2, GAS), reasons.Speculates(GAS, 6, 5)),
    (position(hand=["dam", "tax"]), Play("dam"), reasons.UsesCard(15, 15, 1)),
    (position(hand=["dam"]), Roll(), reasons.KeepsCard("dam", False, 10, 25)),
    (position(units={GAS: 5}), Roll(), reasons.OnlyRolls(12, 75, 2, 0)),
    (against({GAS: 1}, units={GAS: 3}, dice=(6,)), Fluctuate(GAS, 6), reasons.PaysOut(GAS, 3, 1)),
    (against({GAS: 9}, units={GAS: 3}, dice=(4,)), Fluctuate(GAS, 4), reasons.NearsPayout(GAS, 9, 3)),
    (position(dice=(6,)), Fluctuate(GAS, -6), reasons.Cheapens(GAS, 1, 3)),
    (against({GAS: 4}, dice=(2,)), Fluctuate(GAS, -2), reasons.DeniesPayout(GAS, 3, 1, 4)),
    (position(dice=(2,)), Fluctuate(GAS, 2), reasons.Hinders(GAS, 7, 1, 4)),
    (position(units=FULL, dice=(2,)), Fluctuate(GAS, -2), reasons.Harmless(GAS, 3)),
    # Nothing forces a card to be played, so it is not excused as a price that had to move.
    (position(units=FULL, hand=["panic"]), Play("panic", OIL, -5, GAS, -4), reasons.UsesCard(25, 0, 0)),
]


@pytest.mark.parametrize(("state", "move", "reason"), CASES)
def test_a_reason_gives_the_figures_of_its_move(state, move, reason):
    view = GAME.view(state, 0)
    moves, effects = choices(view)
    other = next((each for each in moves if each != move), None)
    effect = effects[moves.index(move)]
    assert explain(view, move, other, effect, lambda changed: merits(view, changed)) == reason


def test_every_kind_of_reason_has_a_case():
    assert {type(reason) for *_, reason in CASES} | {reasons.Chances} == set(reasons_of(GAME.id))


def hint(state):
    return advise(GAME, GAME.view(state, state.board.active), Chance.named("test"))


def test_of_two_prices_a_hint_explains_the_one_that_matters():
    state = position(prices=(10, 5, 5, 5), units={OIL: 6}, dice=(2, 6))
    assert hint(state).reasons[0] == reasons.PaysOut(OIL, 36, 0)


def test_a_hint_rates_a_lead_above_a_lag_and_gives_no_odds_for_a_win():
    ahead, behind = (position(units=units, cash=cash, on=GAS) for units, cash in ((FULL, 80), ({}, 5)))
    assert hint(ahead).reasons[1].percent > 75 and hint(behind).reasons[1].percent < 50
    assert hint(position(units=FULL | {COAL: 6}, cash=90, on=COAL)).reasons == [reasons.Wins(100)]


@pytest.mark.parametrize(("seats", "programme"), [(2, Programme.IMPOSED), (3, Programme.FREE)])
def test_the_cash_and_units_that_a_hint_promises_are_what_the_rules_give(seats, programme):
    *turns, _ = play_out(GAME, ["casual"] * seats, Options(programme), Chance.named("promises").seed)
    checked = 0
    for turn in turns:
        state, given = turn.step.state, hint(turn.step.state)
        why, seat = given.reasons[0], state.board.active
        if isinstance(why, reasons.Fills | reasons.UsesCard):
            nation = GAME.play(state, seat, given.move, Chance.named("after")).state.board.nations[seat]
            assert (why.cash, why.missing) == (nation.cash, nation.missing)
            checked += 1
    assert checked >= 10


def test_where_the_search_overrules_the_network_a_hint_gives_its_move_and_its_chances():
    *turns, _ = play_out(GAME, ["casual"] * 2, Options(), Chance.named("overruled").seed)
    overruled = 0
    for turn in turns:
        state = turn.step.state
        view, given = GAME.view(state, state.board.active), hint(state)
        moves, effects = choices(view)
        if given.move != moves[merits(view, effects).argmax()]:
            overruled += 1
            assert given.move == strong(GAME, view, Chance.named("test"))
            (odds,) = searched(outlook([view], [effects[[moves.index(given.move)]]]), rated)
            assert given.reasons[1].percent == np.clip(round(100 / (1 + np.exp(-odds))), 1, 99)
            if overruled == 2:
                break
    assert overruled == 2
