import pytest

from rules.industrial_waste import events, refusals
from rules.industrial_waste.components import Card, Rule, Zone
from rules.industrial_waste.moves import (
    NOTHING,
    Bid,
    Borrow,
    Bribe,
    Grow,
    Innovate,
    Keep,
    Negotiate,
    Pass,
    Produce,
    Raise,
    Recycle,
    Side,
    Take,
    Vote,
)
from rules.industrial_waste.state import Phase
from tests.rules.industrial_waste.positions import (
    GAME,
    STAFF,
    WASTE,
    after,
    awaited,
    each,
    of,
    play,
    refusal,
    variant,
)

FOR, AGAINST = Vote(Side.FOR), Vote(Side.AGAINST)


@pytest.mark.parametrize(("seats", "store"), [(2, (8, 12, 16)), (3, (12, 18, 24)), (4, (16, 24, 32))])
def test_the_common_track_grows_with_the_table(seats, store):
    board = variant(seats=seats).board
    assert board.store == store
    edges = [store[0], store[0] + 1, store[1], store[1] + 1]
    assert [board.zone(waste) for waste in edges] == [Zone.GREEN, Zone.YELLOW, Zone.YELLOW, Zone.RED]


def test_all_waste_goes_on_the_common_track_while_there_is_room():
    state, _ = play(variant("production", "production", "production", waste=10), Produce(), Produce())
    assert state.board.common_waste == 20 and each(state, "waste") == [0, 0, 0]
    assert refusal(state, Produce()) == refusals.NoRoom(5, 4)


def test_an_alert_strikes_everyone_but_a_briber():
    state, _ = play(variant("bribery", "", "", deck="alert", waste=13), Keep(), Bribe())
    assert each(state, "cash") == [9, 5, 5]


@pytest.mark.parametrize(("advisor", "left"), [(False, 7), (True, 5)])
def test_recycling_moves_2_or_4(advisor, left):
    assert play(variant("recycling advisor", waste=9), Recycle(advisor))[0].board.common_waste == left


def test_growth_takes_no_advisor():
    state = variant("growth advisor")
    assert refusal(state, Grow(True)) == refusals.GrowthUnadvised()
    assert after(state, Grow()).growth == 15


@pytest.mark.parametrize(
    ("move", "waste", "cash", "phase"),
    [
        (Negotiate(Rule.TAX), 6, 15, Phase.VOTE),
        (Negotiate(Rule.TAX, clean=True), 5, 14, Phase.VOTE),
        (Negotiate(NOTHING, clean=True), 5, 14, Phase.PLAY),
    ],
)
def test_a_negotiation_proposes_or_cleans_up_or_both_and_takes_no_advisor(move, waste, cash, phase):
    state, _ = play(variant("negotiation advisor", waste=6), move)
    assert (state.board.common_waste, each(state, "cash")[0], state.board.phase) == (waste, cash, phase)
    assert each(state, "cards")[0] == [Card.ADVISOR]


@pytest.mark.parametrize(
    ("setting", "move", "why"),
    [
        ({"proposals": (Rule.TAX,)}, Negotiate(Rule.LABEL), refusals.NotOnTheMenu(Rule.LABEL)),
        ({"rules": [Rule.TAX]}, Negotiate(Rule.TAX), refusals.AlreadyInForce(Rule.TAX)),
        ({}, Negotiate(Rule.REPEAL, Rule.TAX), refusals.NothingToRepeal()),
        ({"rules": [Rule.TAX]}, Negotiate(Rule.REPEAL, Rule.LABEL), refusals.NotInForce(Rule.LABEL)),
        (
            {"proposals": (Rule.TAX, Rule.LABEL), "rules": [Rule.TAX]},
            Negotiate(Rule.REPEAL, Rule.TAX),
            refusals.NotOnTheMenu(Rule.REPEAL),
        ),
        ({}, Negotiate(Rule.TAX, clean=True), refusals.NoWaste()),
        ({"waste": 3}, Negotiate(NOTHING), refusals.IdleNegotiation()),
        ({"proposals": (Rule.REPEAL,)}, Negotiate(Rule.REPEAL), refusals.NothingToNegotiate()),
    ],
)
def test_only_what_the_lobby_chose_and_makes_sense_can_be_proposed(setting, move, why):
    assert refusal(variant("negotiation", **setting), move) == why


@pytest.mark.parametrize(("cash", "votes"), [(0, 1), (9, 1), (10, 2), (20, 2), (21, 3), (90, 3)])
def test_votes_are_weighted_by_cash(cash, votes):
    _, happened = play(variant("negotiation", cash=cash), Negotiate(Rule.TAX), FOR, AGAINST, AGAINST)
    assert of(events.Counted, happened) == [events.Counted(Rule.TAX, False, False, votes, 4)]


def test_a_tie_fails_and_bribery_breaks_it():
    state, _ = play(variant("negotiation bribery", seats=2, cash=10), Negotiate(Rule.TAX))
    assert play(state, FOR, AGAINST)[0].board.rules == []
    assert refusal(state, (1, Vote(Side.FOR, bribe=True))) == refusals.NotInHand(Card.BRIBERY)
    state, _ = play(state, Vote(Side.FOR, bribe=True), AGAINST)
    assert state.board.rules == [Rule.TAX], "the 10 are weighed before the bribe is paid"
    assert (each(state, "cash"), each(state, "cards")[0], awaited(state)) == ([9, 15], [], [1])


def test_a_kept_bribery_card_can_buy_a_vote_and_a_loan_counts_until_the_count():
    state, _ = play(variant("bribery", "negotiation"), Keep(), Negotiate(Rule.TAX))
    _, happened = play(state, (0, Vote(Side.FOR, True)), (0, Borrow()), AGAINST, AGAINST)
    assert of(events.Counted, happened)[0].ayes == 4


def test_ballots_are_cast_in_any_order_and_stay_secret_until_the_last():
    state, _ = play(variant("negotiation", "bribery"), Negotiate(Rule.TAX))
    one, told = play(state, (1, Vote(Side.FOR, bribe=True)))
    other, _ = play(state, (1, AGAINST))
    assert [event.audience for event in told] == [(1,)]
    assert all(GAME.view(one, seat) == GAME.view(other, seat) for seat in (None, 0, 2))
    assert GAME.awaited(one) == [decision for decision in GAME.awaited(state) if decision.seat != 1]
    assert refusal(one, (1, AGAINST)) == refusals.AlreadyVoted()
    _, shown = play(one, (2, FOR), (0, AGAINST))
    assert [(e.seat, e.side, e.votes) for e in of(events.BallotShown, shown)] == [
        (0, Side.AGAINST, 2),
        (1, Side.FOR, 3),
        (2, Side.FOR, 2),
    ]


def may_skip_the_clean_up(state):
    [form] = [form for form in GAME.forms(GAME.view(state, 0), 0) if form.kind is Negotiate]
    return any(not move.clean for move in form.moves())


def may_produce(state):
    return not next(form for form in GAME.forms(GAME.view(state, 0), 0) if form.kind is Produce).blocked


def phase_after_choosing_a_lot(state):
    return play(state, Keep(), Take(1))[0].board.phase


# For each rule: seat 0's other card, its position, what to observe, and that without and with the rule.
EFFECTS = {
    Rule.CLEAN_UP: ("negotiation", {"waste": 5}, may_skip_the_clean_up, True, False),
    Rule.SHUTDOWN: ("production", {"waste": 19, "tracks": (5, 5, 4)}, may_produce, True, False),
    Rule.AUCTIONS: ("staff", {}, phase_after_choosing_a_lot, Phase.DRAFT, Phase.AUCTION),
    Rule.TAX: ("production", {}, lambda state: after(state, Produce()).cash, 24, 21),
    Rule.SUBSIDY: ("innovation", {}, lambda state: after(state, Innovate(WASTE)).cash, 5, 8),
    Rule.SORTING: ("recycling", {"waste": 9}, lambda s: play(s, Recycle())[0].board.common_waste, 7, 6),
    Rule.LABEL: (
        "staff",
        {"waste": 13, "tracks": (5, 5, 2), "deck": "alert"},
        lambda state: each(play(state, Keep())[0], "cash"),
        [5, 5, 5],
        [10, 5, 5],
    ),
}


@pytest.mark.parametrize("passes", [True, False])
@pytest.mark.parametrize("repeal", [False, True])
@pytest.mark.parametrize("rule", [rule for rule in Rule if rule is not Rule.REPEAL])
def test_each_rule_is_enforced_from_its_vote_until_its_repeal(rule, repeal, passes):
    card, setting, observe, without, under = EFFECTS[rule]
    state = variant(f"negotiation {card}", "", "", rules=[rule] * repeal, **setting)
    motion = Negotiate(Rule.REPEAL, rule, clean=rule is Rule.CLEAN_UP) if repeal else Negotiate(rule)
    state, _ = play(state, motion, FOR, FOR if passes else AGAINST, AGAINST)
    in_force = passes != repeal
    assert state.board.rules == [rule] * in_force
    assert observe(state) == (under if in_force else without)


def test_compulsory_clean_up_names_itself_and_asks_nothing_of_an_empty_track():
    state = variant("negotiation", rules=[Rule.CLEAN_UP], waste=1)
    assert refusal(state, Negotiate(Rule.TAX)) == refusals.MustCleanUp()
    assert after(variant("negotiation", rules=[Rule.CLEAN_UP]), Negotiate(Rule.TAX)).cash == 15


@pytest.mark.parametrize(("waste", "makes", "allowed"), [(18, 5, True), (19, 3, True), (19, 4, False)])
def test_the_shutdown_stops_only_dirty_factories_and_only_in_the_red(waste, makes, allowed):
    state = variant("production", rules=[Rule.SHUTDOWN], waste=waste, tracks=(5, 5, makes))
    assert may_produce(state) == allowed


def test_our_rules_with_an_advisor():
    state = variant("production innovation recycling advisor", rules=list(EFFECTS), waste=7, tracks=(5, 5, 3))
    assert after(state, Produce(True)).cash == 15 + 14 + 5 - 1
    assert after(state, Innovate(WASTE, STAFF)).cash == 15 - 2 - 5
    assert play(state, Recycle(True))[0].board.common_waste == 1


def test_lots_by_auction():
    state, _ = play(variant("staff", "", "", "", seats=4, rules=[Rule.AUCTIONS]), Keep())
    lots = [lot.cards for lot in state.board.lots]
    state, _ = play(state, (1, Take(2)), (2, Bid(3)), (3, Pass()), (0, Pass()), (1, Pass()))
    # Seat 1 chooses again, and seat 2, which is served, no longer bids.
    state, _ = play(state, (1, Take(5)), (3, Raise()), (0, Pass()), (1, Bid(12)))
    # With no bid a lot goes free to its chooser, and the last player simply takes one.
    state, _ = play(state, (3, Take(1)), (0, Pass()), (0, Take(4)))
    assert each(state, "cards") == [[Card.STAFF, *lots[3]], lots[4], lots[1], lots[0]]
    assert each(state, "cash") == [10, 8, 7, 10] and each(state, "loans") == [0, 1, 0, 0]
    assert state.board.phase is Phase.PLAY and awaited(state) == [1]
