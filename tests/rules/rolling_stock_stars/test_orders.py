"""The standing orders of Rolling Stock Stars, through the host's flow in memory."""

import pytest

from benchmarks.pace import Count, visits_with_plans
from host.hours import MINUTE
from host.records import Agent
from host.tables.changes import absence, flow, orders
from render import menus
from rules.facts import Illegal
from rules.rolling_stock_stars.moves import (
    Acquire,
    Auction,
    Bid,
    Buy,
    Close,
    Dividend,
    Done,
    Ipo,
    Issue,
    Pass,
    Resume,
    Sell,
)
from rules.rolling_stock_stars.orders.kinds import (
    ANY_PRICE,
    BidUpTo,
    CloseNothing,
    FloatAhead,
    IssueAhead,
    KeepPassing,
    NoDeals,
    PayAhead,
)
from rules.rolling_stock_stars.state import Options, Phase
from rules.saving import codec
from tests.rules.rolling_stock_stars.positions import GAME, NAMES, PRESENTER, Table, corp, player
from tests.rules.rolling_stock_stars.replay import load, traces
from tests.rules.test_orders import table_of_people

ANN, BOB, CLEO = range(3)
HOUR = 60 * MINUTE


class Hosted:
    """A position of `Table`, with three people at it."""

    def __init__(self, *position, **more):
        self.change = table_of_people(GAME, 3, Options(), bytes(32))
        self.change.state = Table(*position, **more).state
        flow.follow(self.change, set(), None, None)

    @property
    def board(self):
        return self.change.state.board

    @property
    def waiting(self):
        return [decision.seat for decision in self.change.awaited if decision.blocking]

    def settle(self):
        while flow.follow_an_order(self.change):
            pass
        return self

    def set(self, seat, *lodged):
        for order in lodged:
            orders.lodge(self.change, seat, order)
        return self.settle()

    def play(self, seat, move):
        flow.play(self.change, seat, move, Agent.PERSON)
        return self.settle()

    def standing(self, seat):
        return [type(order) for _, order in orders.standing(self.change, seat)]

    def reasons(self, seat):
        stopped = self.change.table.players[seat].orders.stopped
        facts = [codec(GAME).reason(one.family, one.reason) for one in stopped]
        return [PRESENTER.words("en", NAMES).plain.fact(fact) for fact in facts]

    def forms(self, seat):
        return GAME.order_forms(self.change.view(seat))

    def captions(self, seat, kind, **values):
        scene = PRESENTER.scene(self.change.state, seat, PRESENTER.words("en", NAMES))
        form = next(form for form in self.forms(seat) if form.kind is kind)
        return [menus.caption(PRESENTER, scene, seat, p) for p in menus.branches(menus.begin(form, values))]


def investing():
    return Hosted(1, player(30), player(30, DA=1), player(30), offer="BME MHE", DA=corp(10, 0, "KME", BOB))


def dealing(cash=20, other=20):
    """Ann presides over DA and owns WT. Bob's SM acts first if its price is higher."""
    players = player(20, "WT", DA=1), player(20, "BY", SM=1)
    return Hosted(3, *players, DA=corp(14, cash, "MHE", ANN), SM=corp(other, 30, "BME", BOB))


def end_deals(table):
    for seat in table.waiting:
        table.play(seat, Done())
    return table


def test_maximums_raise_by_one_and_the_higher_wins():
    table = investing().play(ANN, Auction("MHE", 8)).set(ANN, BidUpTo("MHE", 15)).set(BOB, BidUpTo("MHE", 11))
    table.play(CLEO, Pass())
    assert (table.board.players[ANN].companies, table.board.players[ANN].cash) == (["MHE"], 18)
    assert table.reasons(ANN) == ["You won MHE."]
    assert table.reasons(BOB) == ["You were outbid: Ann won MHE."]
    stopped = [table.change.table.players[seat].orders.stopped[0] for seat in (ANN, BOB)]
    assert [codec(GAME).reason(one.family, one.reason).expected for one in stopped] == [True, False]


def test_a_maximum_leaves_at_a_jump_and_is_held_to_the_cash():
    table = investing().play(ANN, Auction("MHE", 8)).set(CLEO, BidUpTo("MHE", 12))
    with pytest.raises(Illegal):
        table.set(ANN, BidUpTo("MHE", 31))
    table.play(BOB, Bid(12))
    assert table.board.lot.bidders == [ANN, BOB] and table.reasons(CLEO) == ["You are out of the auction."]


@pytest.mark.parametrize("move", [Auction("MHE", 8), Buy("DA"), Sell("DA")])
def test_a_pass_stops_when_something_happens(move):
    table = investing().set(CLEO, KeepPassing()).set(ANN, KeepPassing())
    assert table.waiting == [BOB]
    assert table.play(BOB, move).waiting == [CLEO]
    assert table.reasons(CLEO) == ["There has been an auction, a purchase or a sale."]


def test_a_pass_set_in_an_auction_waits_for_its_end_and_expires_with_the_phase():
    table = investing().play(ANN, Auction("MHE", 8)).set(BOB, KeepPassing())
    assert table.waiting == [BOB]
    assert table.play(BOB, Pass()).play(CLEO, Pass()).waiting == [CLEO]
    assert table.play(CLEO, Pass()).play(ANN, Pass()).reasons(BOB) == ["That phase is over."]


def test_no_deals_is_set_ahead_and_expires_with_the_phase():
    table = Hosted(1, player(0, "BME", DA=1), player(0, "BSE"), DA=corp(10, 30, "MHE", ANN))
    table.set(BOB, NoDeals()).play(ANN, Pass())
    assert (table.board.phase, table.waiting) == (Phase.ACQUISITION, [ANN])
    assert table.play(ANN, Done()).reasons(BOB) == ["That phase is over."]


def test_an_offer_calls_back_a_player_who_wanted_no_deals_and_does_not_lapse():
    table = dealing().set(ANN, NoDeals())
    assert table.waiting == [BOB]
    table.play(BOB, Acquire("WT", "SM", 12)).play(BOB, Done())
    assert table.waiting == [ANN] and table.board.bargaining.proposals
    assert table.reasons(ANN) == ["Bob proposes a deal for WT."]


def test_no_deals_gives_way_to_resume_and_can_be_set_again():
    table = dealing().set(ANN, NoDeals()).play(ANN, Resume())
    assert table.waiting == [ANN, BOB] and table.reasons(ANN) == ["You took back “done”."]
    assert table.set(ANN, NoDeals()).waiting == [BOB]


def announced():
    corps = {"DA": corp(20, 30, "MHE", ANN), "SM": corp(10, 30, "BME", BOB)}
    return Hosted(3, player(DA=1), player(SM=1), foreign=(0, "BSE KME"), **corps).play(
        BOB, Acquire("BSE", "SM")
    )


def test_no_deals_leaves_an_intervention_to_its_owner():
    table = announced().set(ANN, NoDeals())
    assert ANN in table.waiting and table.play(ANN, Pass()).waiting == [BOB]


@pytest.mark.parametrize(
    ("owned", "cost", "name", "asked"),
    [("WT", 0, "DA", False), ("BME", 2, "DA", True), ("MHE", 2, "DA", True), ("WT", 0, "JS", True)],
    ids=["all earn", "a loss", "nothing earned", "JS would be paid"],
)
def test_closing_is_skipped_by_default_only_if_all_earns_money(owned, cost, name, asked):
    table = Hosted(4, player(9, owned, **{name: 1}), cost=cost, **{name: corp(10, 9, "BY PR", ANN)}).settle()
    assert (table.board.phase is Phase.CLOSING) == asked and table.standing(ANN) == [CloseNothing]


def test_closing_nothing_is_cancelled_and_set_again_and_gives_way_to_its_owner():
    table = Hosted(4, player(9, "WT"), player(9, "BME BY"), player(9, "PR"), cost=2)
    orders.cancel(table.change, CLEO, 1)
    assert table.settle().waiting == [BOB, CLEO]
    assert table.set(CLEO, CloseNothing()).waiting == [BOB]
    assert table.play(ANN, Resume()).play(BOB, Close("BME")).waiting == [ANN, BOB]


def test_answers_are_put_forward_once_done_with_deals():
    table = dealing()
    assert all(form.quiet for form in table.forms(ANN))
    table.play(ANN, Done())
    assert [form.kind for form in table.forms(ANN) if not form.quiet] == [PayAhead, IssueAhead, FloatAhead]
    assert PayAhead not in [form.kind for form in investing().forms(BOB)]


def test_lodged_answers_play_a_whole_turn_with_the_results_shown():
    table = dealing().play(ANN, Done())
    paying = [("Pay 2", "you get 2, treasury 20, price 14"), ("Pay 2 only if the price is then 14", "")]
    assert table.captions(ANN, PayAhead, amount=2) == paying
    assert ("Issue only at 13", "after a dividend of 0–2") in table.captions(ANN, IssueAhead)
    assert ("PR at 12", "you pay 1, 1 share, treasury 13") in table.captions(
        ANN, FloatAhead, floats=True, corp="PR"
    )
    table.set(ANN, PayAhead("DA", 2, True), IssueAhead("DA", True, 13), FloatAhead("WT", True, "PR", 12))
    end_deals(table.set(BOB, PayAhead("SM", 0, False), IssueAhead("SM", False), FloatAhead("BY", False)))
    corps = table.board.corps
    assert (table.board.turn, corps["DA"].price, corps["DA"].issued, corps["SM"].issued) == (3, 13, 3, 2)
    assert corps["PR"].cash == 13 and table.board.players[BOB].companies == ["BY"]
    assert table.reasons(ANN) == ["That is now settled."] * 3 and table.standing(BOB) == [CloseNothing]


@pytest.mark.parametrize("strict", [True, False])
def test_another_price_stops_a_dividend_only_at_its_owners_choice(strict):
    table = dealing(cash=30, other=16).set(ANN, PayAhead("DA", 0, strict))
    end_deals(table).play(BOB, Dividend(0, "SM"))
    assert table.reasons(ANN) == ["The price would be 16, not 18." if strict else "That is now settled."]
    assert (table.board.phase is Phase.DIVIDENDS) == strict


@pytest.mark.parametrize("only_at", [13, ANY_PRICE])
def test_another_price_stops_an_issue_only_at_its_owners_choice(only_at):
    table = dealing().set(ANN, IssueAhead("DA", True, only_at)).set(BOB, IssueAhead("SM", False))
    end_deals(table).play(BOB, Dividend(0, "SM")).play(ANN, Dividend(4, "DA"))
    assert table.reasons(ANN) == ["The price would be 12, not 13." if only_at else "That is now settled."]
    assert table.board.corps["DA"].issued == (2 if only_at else 3)


def test_a_dividend_that_has_become_illegal_stops_with_the_refusal():
    table = dealing().set(ANN, PayAhead("DA", 4, False)).play(ANN, Done())
    table.board.corps["DA"].cash = 0
    end_deals(table).play(BOB, Dividend(0, "SM"))
    assert table.waiting == [ANN] and table.reasons(ANN) == [
        "4 on each of 2 issued shares costs 8; DA has 4."
    ]


def frail():
    """DA has the three stars that it needs only while it keeps 20."""
    players = player(20, DA=1), player(20, "BY", SM=1)
    return Hosted(3, *players, DA=corp(5, 18, "MHE", ANN, issued=5), SM=corp(20, 30, "BME", BOB))


def test_a_ruinous_dividend_is_not_offered_and_one_that_has_become_so_stops():
    table = frail()
    with pytest.raises(Illegal):
        table.set(ANN, PayAhead("DA", 1, False))
    table.set(ANN, PayAhead("DA", 0, False)).play(ANN, Done())
    table.board.corps["DA"].cash = 5
    end_deals(table).play(BOB, Dividend(0, "SM"))
    assert table.waiting == [ANN] and table.reasons(ANN) == ["It would now bankrupt DA."]


def test_an_issue_that_has_become_ruinous_stops():
    table = Hosted(8, player(DA=1), player(S=1), DA=corp(6, 0, "MHE", ANN), S=corp(7, 0, "BME", BOB))
    table.set(ANN, IssueAhead("DA", True, ANY_PRICE)).play(BOB, Issue("S"))
    assert table.waiting == [ANN] and table.reasons(ANN) == ["It would now bankrupt DA."]


def test_answers_stop_when_their_corporation_goes_bankrupt():
    table = frail()
    table.board.corps["DA"].issued = 4
    table.set(ANN, IssueAhead("DA", False)).play(ANN, Done())
    table.board.corps["DA"].cash = 0
    table.board.corps["DA"].companies = ["BSE"]
    end_deals(table).play(BOB, Dividend(0, "SM"))
    assert table.reasons(ANN) == ["DA has gone bankrupt."]


@pytest.mark.parametrize(
    ("rival", "reason"),
    [
        (Ipo("PR", 13), "PR is already in play. Choose a corporation that is not."),
        (Ipo("DA", 12), "Two corporations never share a price, and DA stands at 12."),
    ],
)
def test_an_ipo_stops_if_another_has_taken_its_place(rival, reason):
    table = Hosted(9, player(9, "WT"), player(30, "BY")).set(ANN, FloatAhead("WT", True, "PR", 12))
    assert table.play(BOB, rival).waiting == [ANN] and table.reasons(ANN) == [reason]


def test_an_ipo_that_is_never_asked_says_so():
    table = Hosted(9, player(0, "WT"), player(30, "BY")).set(ANN, FloatAhead("WT", True, "PR", 11))
    table.play(BOB, Ipo("DA", 11))
    assert table.reasons(ANN) == ["No corporation, or no price that you could pay, was free for WT."]


def test_an_ipo_stops_when_its_company_is_sold():
    table = dealing().set(ANN, FloatAhead("WT", False)).play(ANN, Acquire("WT", "DA", 8))
    assert table.reasons(ANN) == ["You no longer own WT."]


@pytest.mark.parametrize(
    "position",
    [dealing, announced, lambda: Hosted(4, player(9, "BME"), player(9, "BSE"), cost=2)],
    ids=["deals", "an intervention", "closing"],
)
def test_done_and_resume_do_not_restart_a_clock(position):
    table = position()
    deadline = table.change.deadline(ANN)
    for _ in range(3):
        table.change.now += HOUR
        assert table.play(ANN, Done()).play(ANN, Resume()).change.deadline(ANN) == deadline
    table.play(ANN, Done()).change.now += HOUR
    assert table.play(ANN, Resume()).change.deadline(ANN) == deadline + HOUR


def test_resume_and_done_do_not_restart_the_clock_of_an_intervention():
    table = announced().play(ANN, Done())
    deadline, table.change.now = table.change.deadline(ANN), HOUR
    assert table.play(ANN, Resume()).play(ANN, Done()).change.deadline(ANN) == deadline


def test_a_deal_does_not_restart_a_clock_and_resuming_after_a_miss_gives_only_a_moment():
    table = dealing()
    deadline, table.change.now = table.change.deadline(ANN), HOUR
    assert table.play(BOB, Acquire("WT", "SM", 12)).change.deadline(BOB) == deadline
    table.change.now = deadline
    absence.miss(table.change, ANN)
    assert table.play(ANN, Resume()).change.deadline(ANN) == deadline + 5 * MINUTE


def test_orders_bring_the_real_games_within_their_bounds():
    real = [load(path) for path in traces() if path.stem.startswith("real-")]
    visits = {trace["id"]: Count(trace, with_orders=True).visits() for trace in real}
    assert len(visits) == 5 and sum(visits.values()) <= 700 and visits["real-83092"] <= 230


@pytest.mark.exhaustive
def test_plans_bring_the_real_games_within_their_bounds():
    real = [load(path) for path in traces() if path.stem.startswith("real-")]
    visits = {trace["id"]: visits_with_plans(trace) for trace in real}
    assert len(visits) == 5 and sum(visits.values()) <= 480 and visits["real-83092"] <= 150
