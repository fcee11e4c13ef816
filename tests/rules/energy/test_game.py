from collections import Counter
from itertools import product

import pytest

from rules.energy import facts
from rules.energy.components import CARDS, CORNERS, ENERGIES, TRACK
from rules.energy.facts import Buy, Fluctuate, Pass, Play, Roll, Sell
from rules.energy.game import EnergyGame
from rules.energy.state import Options, Phase, Programme
from rules.facts import Illegal
from rules.refusals import NotNow, NotYourTurn
from tests.rules.scripted import Scripted

OIL, COAL, GAS, URANIUM = ENERGIES
GAME = EnergyGame()
FULL = {OIL: 6, COAL: 4, GAS: 3, URANIUM: 2}  # the first seat's imposed programme


def position(
    seats=2, prices=(5, 5, 5, 5), hand=(), units=None, cash=25, on=None, dice=None, round=2, **options
):
    """The first seat is to roll; or stands `on` an energy; or has rolled `dice` onto Fluctuation."""
    state = GAME.setup(seats, Options(**options), Scripted([1, 1, 1, 1, 6, 1, 1, 1])).state
    board = state.board
    state.hands = [list(hand)] + [["dam"] for _ in range(seats - 1)]
    board.prices, board.turn = dict(zip(ENERGIES, prices, strict=True)), (round - 1) * seats
    board.nations[0].cash = cash
    board.nations[0].units |= units or {}
    if on:
        board.phase, board.nations[0].space = Phase.TRADE, TRACK.index(on)
    if dice:
        board.phase, board.dice = Phase.FLUCTUATE, dice
    return state


def play(state, move, *dice):
    return GAME.play(state, state.board.active, move, Scripted(dice)).state


def refusal(state, move, seat=0):
    with pytest.raises(Illegal) as refused:
        GAME.play(state, seat, move, Scripted())
    return refused.value.refusal


def test_the_components_are_as_the_notes_describe():
    assert len(TRACK) == 24 and CORNERS == (0, 6, 12, 18)
    assert Counter(filter(None, TRACK)) == dict.fromkeys(ENERGIES, 5)
    assert Counter(card.kind for card in CARDS.values()) == {
        "boom-krach": 12,
        "bill": 8,
        "income": 8,
        "supply": 8,
    }
    points = sorted(card.points for card in CARDS.values() if card.points)
    assert (points[0], points[-1]) == ((3, 2), (6, 5)) and (5, 4) in points


def test_set_up_dice_price_oil_coal_gas_and_uranium():
    state = GAME.setup(4, Options(), Scripted([4, 3, 5, 6])).state
    assert state.board.prices == {OIL: 4, COAL: 3, GAS: 5, URANIUM: 6}
    assert [len(hand) for hand in state.hands] == [3] * 4
    assert [(nation.cash, TRACK[nation.space]) for nation in state.board.nations] == [(25, None)] * 4
    plans = [[nation.plan[energy] for energy in ENERGIES] for nation in state.board.nations]
    assert plans == [[6, 4, 3, 2], [2, 6, 4, 3], [3, 2, 6, 4], [4, 3, 2, 6]]


def test_only_those_who_tie_on_the_opening_die_roll_again():
    assert GAME.setup(3, Options(), Scripted([1, 1, 1, 1, 5, 2, 5, 3, 4])).state.board.active == 2


def test_dice_6_and_3_take_oil_from_8_to_2_and_coal_from_4_to_7():
    state = position(prices=(8, 4, 5, 5), dice=(6, 3))
    after = play(state, Fluctuate(OIL, -6, COAL, 3), 2)
    assert after.board.prices == {OIL: 2, COAL: 7, GAS: 5, URANIUM: 5}
    assert (after.board.nations[0].space, after.board.phase) == (2, Phase.TRADE)
    assert play(state, Fluctuate(COAL, 3, OIL, -6), 2) == after


def test_uranium_at_9_raised_by_5_pays_24_for_6_units_and_pays_every_holder():
    state = position(prices=(5, 5, 5, 9), units={URANIUM: 6}, dice=(5,))
    state.board.nations[1].units[URANIUM] = 1
    after = play(state, Fluctuate(URANIUM, 5), 1)
    assert [nation.cash for nation in after.board.nations] == [25 + 24, 25 + 4]
    assert after.board.prices[URANIUM] == 10


def test_three_coal_at_5_cost_15_and_leave_it_at_6():
    board = play(position(on=COAL), Buy(3)).board
    assert (board.nations[0].cash, board.nations[0].units[COAL], board.prices[COAL]) == (10, 3, 6)
    assert (board.active, board.phase) == (1, Phase.ROLL)


@pytest.mark.parametrize(("first", "second"), list(product((5, -5), (4, -4))))
def test_boom_krach_5_and_4_allows_all_four_sign_pairs(first, second):
    after = play(position(prices=(5, 6, 6, 5), hand=["panic"]), Play("panic", COAL, first, GAS, second))
    assert (after.board.prices[COAL], after.board.prices[GAS]) == (min(10, 6 + first), 6 + second)


def test_a_free_programme_moves_3_oil_plus_3_more_to_the_sector_of_6():
    state = position(programme=Programme.FREE, units={OIL: 3, COAL: 5, GAS: 4}, on=OIL)
    assert state.board.nations[0].plan[OIL] == 3
    assert play(state, Buy(3)).board.nations[0].plan[OIL] == 6


def test_a_free_programme_is_complete_in_any_arrangement_and_an_imposed_one_is_not():
    swapped = {OIL: 2, COAL: 3, GAS: 6, URANIUM: 4}
    assert play(position(programme=Programme.FREE, units=swapped, cash=100, on=OIL), Pass()).board.winner == 0
    assert play(position(units=swapped, cash=100, on=OIL), Pass()).board.winner is None


def test_buying_at_10_pays_1_a_unit_the_new_units_included():
    board = play(position(prices=(10, 5, 5, 5), units={OIL: 7}, on=OIL), Buy(2)).board
    assert (board.nations[0].cash, board.prices[OIL]) == (25 - 20 + 9, 10)


def test_a_fall_stops_at_1_and_a_price_at_1_can_only_be_raised():
    assert play(position(dice=(6,)), Fluctuate(OIL, -6), 1).board.prices[OIL] == 1
    assert refusal(position(prices=(1, 5, 5, 5), dice=(6,)), Fluctuate(OIL, -6)) == facts.AtFloor(OIL)
    state = position(prices=(5, 1, 5, 5), hand=["panic"])
    assert refusal(state, Play("panic", OIL, 5, COAL, -4)) == facts.AtFloor(COAL)


@pytest.mark.parametrize(("price", "after"), [(1, 1), (7, 6)])
def test_a_sale_is_paid_first_and_then_lowers_the_price_by_1(price, after):
    board = play(position(prices=(price, 5, 5, 5), units={OIL: 6}, on=OIL), Sell(5)).board
    assert (board.nations[0].cash, board.nations[0].units[OIL], board.prices[OIL]) == (
        25 + 5 * price,
        1,
        after,
    )


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (Buy(3), facts.CannotAfford(3, COAL, 5, 15, 12)),
        (Buy(4), facts.BuyLimit(3)),
        (Buy(0), facts.BuyLimit(3)),
        (Sell(3), facts.TooFewUnits(3, COAL, 2)),
        (Sell(6), facts.SellLimit(5)),
        (Buy(1, OIL), facts.WrongMarket(COAL)),
        (Play("tax"), facts.CardAfterRoll()),
        (Roll(), NotNow("roll", ("buy", "sell", "pass"))),
    ],
)
def test_a_refused_trade_names_its_rule_and_figures(move, expected):
    assert refusal(position(cash=12, units={COAL: 2}, hand=["tax"], on=COAL), move) == expected


def test_nobody_moves_out_of_turn():
    assert refusal(position(), Roll(), seat=1) == NotYourTurn((0,))


def test_fluctuation_is_compulsory_with_each_die_whole_on_a_different_energy():
    state = position(dice=(6, 3))
    assert isinstance(refusal(state, Pass()), NotNow)
    assert refusal(state, Fluctuate(OIL, 6, OIL, 3)) == facts.SameEnergy()
    assert refusal(state, Fluctuate(OIL, 5, GAS, 4)) == facts.WrongPoints((6, 3))
    assert refusal(state, Fluctuate(OIL, 6, GAS, 6)) == facts.WrongPoints((6, 3))


def test_landing_on_fluctuation_again_moves_one_price_and_rolls_one_die_again():
    again = play(position(dice=(4, 2)), Fluctuate(OIL, 4, GAS, 2), 6)
    assert (again.board.phase, again.board.dice) == (Phase.FLUCTUATE, (6,))
    board = play(again, Fluctuate(COAL, -6), 1).board
    assert (board.prices[COAL], board.nations[0].space, board.phase) == (1, 7, Phase.TRADE)


def test_a_double_draws_before_the_space_is_resolved_and_gives_no_extra_turn():
    state = position()
    after = play(state, Roll(), 2, 2)
    assert (after.hands[0], after.board.phase) == ([state.deck[0]], Phase.TRADE)
    assert play(after, Pass()).board.active == 1
    assert play(state, Roll(), 2, 3).hands[0] == []


def test_the_discards_are_reshuffled_when_the_deck_is_empty():
    state = position()
    state.deck, state.board.discards = [], ["tax", "patent"]
    after = play(state, Roll(), 2, 2)
    assert (sorted(after.hands[0] + after.deck), after.board.discards) == (["patent", "tax"], [])
    state.board.discards = []
    assert play(state, Roll(), 2, 2).hands[0] == []


def test_one_card_a_turn():
    after = play(position(hand=["tax", "patent"]), Play("tax"))
    assert (after.board.nations[0].cash, after.board.phase) == (33, Phase.ROLL)
    assert refusal(after, Play("patent")) == facts.OneCardATurn()
    assert refusal(position(hand=["tax"]), Play("patent")) == facts.NotInHand("patent")


def test_the_rulebooks_bill_takes_5_and_a_unit_of_your_choice_and_moves_no_price():
    state = position(hand=["tankers"], units={OIL: 1, GAS: 2})
    board = play(state, Play("tankers", GAS)).board
    assert (board.nations[0].cash, board.nations[0].units[GAS], board.prices) == (20, 1, state.board.prices)
    assert refusal(state, Play("tankers", COAL)) == facts.TooFewUnits(1, COAL, 0)


@pytest.mark.parametrize("name", [name for name, card in CARDS.items() if not card.points])
def test_each_energy_card_does_what_it_says(name):
    card, energy = CARDS[name], CARDS[name].energy or GAS
    state = position(hand=[name], units=FULL)
    nation = play(state, Play(name, energy if card.units else None)).board.nations[0]
    assert (nation.cash, nation.units) == (25 + card.cash, FULL | {energy: FULL[energy] + card.units})


def test_in_the_first_round_only_cards_that_cost_no_units_can_be_played():
    state = position(hand=["tankers", "pylons"], units={OIL: 1}, round=1)
    assert refusal(state, Play("tankers", OIL)) == facts.NoUnitsInFirstRound()
    assert play(state, Play("pylons")).board.nations[0].cash == 17


def test_a_card_that_cannot_be_paid_in_full_cannot_be_played():
    state = position(hand=["dam", "tankers", "refinery"], cash=9)
    assert refusal(state, Play("dam")) == facts.CannotPay(10, 9)
    assert refusal(state, Play("tankers")) == facts.NothingToGive(1)
    assert refusal(state, Play("refinery")) == facts.TooFewUnits(2, OIL, 0)


def test_a_trade_that_public_facts_rule_out_is_skipped():
    assert play(position(cash=4), Roll(), 1, 2).board.active == 1
    assert play(position(cash=5), Roll(), 1, 2).board.active == 0


@pytest.mark.parametrize(
    ("change", "winner"),
    [
        ({}, 0),
        ({"cash": 99}, None),
        ({"hand": ["tax"]}, None),
        ({"units": FULL | {GAS: 2}}, None),
        ({"units": FULL | {GAS: 4}}, None),
    ],
)
def test_winning_needs_all_four_conditions_at_once(change, winner):
    assert play(position(**{"units": FULL, "cash": 100, "on": OIL} | change), Pass()).board.winner == winner


def test_a_payout_wins_out_of_turn_from_the_active_player_clockwise():
    state = position(3, prices=(10, 5, 5, 5), dice=(2,))
    state.board.turn += 1
    for seat in (0, 2):
        nation, state.hands[seat] = state.board.nations[seat], []
        nation.units, nation.cash = nation.plan, 99
    step = GAME.play(state, 1, Fluctuate(OIL, 2), Scripted())
    assert GAME.outcome(step.state).winners == (2,)
    assert step.events[-1] == facts.Won(2) and step.events[-1].warns(1)


def test_the_round_limit_ranks_by_spaces_filled_then_cash():
    state = position(3, units={OIL: 9}, round=10, round_limit=10)
    state.board.turn += 2
    state.board.phase = Phase.TRADE
    for nation, cash in zip(state.board.nations[1:], (80, 90), strict=True):
        nation.space, nation.cash = 1, cash
    outcome = GAME.outcome(play(state, Pass()))
    assert (outcome.ranks, outcome.by_rules, outcome.rounds) == ((1, 3, 2), False, 10)
