from collections import Counter

import pytest
from msgspec import json

from cogs.runtime.control_ids import Control, pack
from host.records import Agent
from host.tables.changes import flow, orders
from players.registry import player
from render import menus
from render.locale import LANGUAGES
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Illegal
from rules.industrial_waste import refusals
from rules.industrial_waste.components import Card, Rule, Zone
from rules.industrial_waste.moves import (
    CARD_OF,
    Bid,
    Discard,
    Fire,
    Grow,
    Hire,
    Innovate,
    Keep,
    Negotiate,
    Pass,
    Produce,
    Recycle,
    Sell,
    Side,
    Take,
    Transfer,
    Vote,
)
from rules.industrial_waste.orders import (
    ASK_ME,
    PLAY_FIELDS,
    AlwaysBribe,
    Bidding,
    HandChanged,
    NoNextRound,
    Outbid,
    PriceMaterials,
    QueueCards,
    RankLots,
    WagesAtRisk,
    WonSales,
    WouldBorrow,
    WouldEnd,
    WouldPollute,
)
from rules.industrial_waste.plays import PLAYS, USES, Play
from rules.industrial_waste.state import Options, Phase
from rules.orders import RanOut, Undone
from rules.saving import codec
from tests.cogs.actions import Action
from tests.rules.industrial_waste.positions import GAME, STAFF, WASTE, awaited, each, play, position, variant
from tests.rules.test_contract import NAMES
from tests.rules.test_orders import table_of_people

FULL, LEAST = Bidding
PRESENTER = PRESENTERS[GAME.id]


class Table:
    """People at a position, whose orders are followed after each step."""

    def __init__(self, state):
        self.change = table_of_people(GAME, len(state.board.factories), state.board.options, b"seed")
        self.change.state = state

    @property
    def state(self):
        return self.change.state

    @property
    def board(self):
        return self.state.board

    def order(self, seat, order):
        orders.lodge(self.change, seat, order)
        return self._follow()

    def play(self, *moves):
        for move in moves:
            flow.play(self.change, awaited(self.state)[0], move, Agent.PERSON)
            self._follow()
        return self

    def stopped(self, seat):
        stopped = self.change.table.players[seat].orders.stopped
        return [codec(GAME).reason(order.family, order.reason) for order in stopped]

    def _follow(self):
        while flow.follow_an_order(self.change):
            pass
        return self


def use(move, card=None, **warning):
    return Play(move, card or getattr(move, "card", None) or CARD_OF[type(move)], **warning).code


def form(state, seat, kind):
    return next((form for form in GAME.order_forms(GAME.view(state, seat)) if form.kind is kind), None)


def labels(state, *chosen, language="en"):
    """Seat 0's choices for the next card of a queue."""
    scene = PRESENTER.scene(state, 0, PRESENTER.words(language, NAMES))
    start = menus.begin(form(state, 0, QueueCards), dict(zip(PLAY_FIELDS, chosen, strict=False)))
    return [menus.caption(PRESENTER, scene, 0, menus.then(start, code))[0] for code in menus.options(start)]


def draft(state=None):
    """Round 2, which seat 1 opens."""
    return play(state or position("growth", "", ""), Grow())[0]


# Lots


@pytest.mark.parametrize(("taken", "mine"), [((1, 3), 4), ((4, 1), 2), ((2, 4), 3)])
def test_the_best_lot_left_is_taken(taken, mine):
    table = Table(draft())
    lots = [lot.cards for lot in table.board.lots]
    table.order(0, RankLots(4, 2, 3)).play(*map(Take, taken))
    assert each(table.state, "cards")[0] == lots[mine - 1] and table.stopped(0) == [RanOut()]


def test_a_ranking_is_just_long_enough_and_names_each_lot_once():
    state = draft()
    assert [len(form(state, seat, RankLots).fields) for seat in (2, 0)] == [2, 3]
    assert form(state, 1, RankLots) is None
    with pytest.raises(Illegal):
        Table(state).order(2, RankLots(1, 1))


def test_auctions_of_lots_wait_for_the_player():
    table = Table(draft(variant("growth", "", "", deck="materials", rules=[Rule.AUCTIONS])))
    assert form(table.state, 2, RankLots) is None
    table.order(2, PriceMaterials(0)).play(Take(1))
    assert awaited(table.state) == [2] and not table.stopped(2)


# The queue


def test_a_queue_plays_a_card_each_turn_and_ends_with_the_round():
    table = Table(position("advisor production growth bribery", "growth staff", ""))
    table.order(0, QueueCards(use(Grow(True)), use(Produce()), use(Keep(), Card.BRIBERY)))
    assert (each(table.state, "growth")[0], each(table.state, "cash")[0]) == (16, 15)
    table.play(Grow(), Fire())
    assert table.board.round == 2 and each(table.state, "cash")[0] == 15 + 16 - 5
    assert each(table.state, "cards")[0] == [Card.BRIBERY] and table.stopped(0) == [RanOut()]


def test_a_queue_may_leave_the_rest_to_its_owner():
    table = Table(position("growth growth staff", "", "")).order(0, QueueCards(use(Grow()), ASK_ME))
    assert each(table.state, "cards")[0] == [Card.GROWTH, Card.STAFF] and table.stopped(0) == [RanOut()]


def test_a_last_card_is_not_kept_twice_at_the_final_alert():
    table = Table(position("growth bribery", "", "", growth=19, waste=9))
    table.order(0, QueueCards(use(Grow(), ends=True), use(Keep(), Card.BRIBERY)))
    assert table.board.closing and table.stopped(0) == [RanOut()]


@pytest.mark.parametrize(
    ("bid", "waste", "why"), [(Pass(), 5, RanOut()), (Bid(9), 0, refusals.TooFewMaterials(5, 0))]
)
def test_a_production_may_count_on_an_auction_and_stops_if_it_is_lost(bid, waste, why):
    table = Table(position("materials production", "", seats=2, materials=0))
    table.order(0, PriceMaterials(0)).order(0, QueueCards(use(Sell()), use(Produce()))).play(bid)
    assert each(table.state, "waste")[0] == waste and table.stopped(0)[0] == why


@pytest.mark.parametrize(
    ("hand", "cash", "moves", "why"),
    [
        ("innovation", 4, [Innovate(WASTE)], WouldBorrow(5, 4)),
        ("innovation", 9, [Innovate(WASTE)], WagesAtRisk(4, 5)),
        ("innovation production", 9, [Innovate(WASTE), Discard(Card.PRODUCTION)], WagesAtRisk(4, 5)),
    ],
)
def test_a_queue_stops_short_of_a_loan(hand, cash, moves, why):
    table = Table(position(hand, "", "", cash=cash)).order(0, QueueCards(*map(use, moves)))
    assert table.stopped(0) == [why] and len(each(table.state, "cards")[0]) == 1
    assert each(table.state, "loans")[0] == 0


@pytest.mark.parametrize(
    ("waste", "told", "then", "why"),
    [
        (3, None, 4, WouldPollute(Zone.YELLOW)),
        (4, Zone.YELLOW, 10, RanOut()),
        (7, Zone.YELLOW, 8, WouldPollute(Zone.RED)),
    ],
)
def test_a_queue_enters_only_the_zone_that_it_warned_of(waste, told, then, why):
    table = Table(position("growth production", "transfer", waste=waste))
    table.order(0, QueueCards(use(Grow()), use(Produce(), zone=told))).play(Transfer(), Grow())
    assert each(table.state, "waste")[0] == then and table.stopped(0) == [why]


@pytest.mark.parametrize(("cash", "why"), [(4, WagesAtRisk(4, 5)), (5, RanOut())])
def test_a_queue_hires_only_staff_that_it_can_pay(cash, why):
    table = Table(position("staff", "", "", cash=cash, staff=4)).order(0, QueueCards(use(Hire())))
    assert table.stopped(0) == [why] and each(table.state, "loans")[0] == 0


@pytest.mark.parametrize(("card", "why"), [(Card.STAFF, [NoNextRound()]), (Card.BRIBERY, [])])
def test_a_queue_keeps_only_bribery_once_a_rival_makes_the_round_the_last(card, why):
    table = Table(position("growth", card, "", growth=19))
    table.order(1, QueueCards(use(Keep(), card))).play(Grow())
    assert table.stopped(1) == why and (table.board.phase is Phase.OVER) == (card is Card.BRIBERY)


def test_a_queue_keeps_a_card_in_the_last_round_if_its_button_warned():
    state = position("growth materials", "", "", growth=19)
    assert "Keep Materials ⚠️ never played" in labels(state, use(Grow(), ends=True))
    queue = QueueCards(use(Grow(), ends=True), use(Keep(), Card.MATERIALS, in_vain=True))
    assert Table(state).order(0, queue).board.phase is Phase.OVER


def test_a_warning_cannot_be_skipped_by_an_old_button():
    state = position("growth production", growth=19, waste=4)
    for move in (Grow(), Produce()):
        with pytest.raises(Illegal):
            Table(state).order(0, QueueCards(use(move), ASK_ME))
    unwarned = QueueCards(use(Grow()), round=1, hand=(Card.GROWTH, Card.PRODUCTION))
    assert GAME.follow(GAME.view(state, 0), unwarned).reason == WouldEnd()


def test_a_queue_stops_when_its_bribery_is_spent_on_a_vote():
    table = Table(variant("negotiation", "growth bribery", seats=2))
    table.order(1, QueueCards(use(Grow()), use(Keep(), Card.BRIBERY)))
    table.play(Negotiate(Rule.TAX), Vote(Side.FOR), Vote(Side.FOR, bribe=True))
    assert table.stopped(1) == [HandChanged()] and awaited(table.state) == [1]


def test_each_choice_of_a_queue_follows_from_those_before():
    state = position("innovation production recycling staff", tracks=(5, 1, 1), waste=8, growth=19, cash=4)
    assert labels(state)[:4] == [
        "Produce ⚠️ waste into the yellow (+19\u00a0M, +1 waste)",
        "Fire (staff\u00a0→\u00a04, too few to produce)",
        "Recycle (waste 8\u00a0→\u00a05)",
        "Innovate: staff (too little cash for now)",
    ]
    assert labels(state, use(Recycle()))[0] == "Produce (+19\u00a0M, +1 waste)"
    assert labels(state, use(Fire()))[0] == "Recycle (waste 8\u00a0→\u00a05)"
    assert labels(state, use(Fire()), use(Innovate(STAFF)))[0].startswith("Produce")
    assert labels(position("production", materials=0)) == [
        "Produce (not possible yet)",
        "Keep Production",
        "Discard Production",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_queued_card_has_its_own_words_and_four_fit_in_a_control(language):
    words = PRESENTER.words(language)
    assert len({words.noun("first-play", code) for code in PLAYS}) == len(PLAYS) == len(USES) + 6 + 9
    values = pack(QueueCards, dict.fromkeys(PLAY_FIELDS, max(PLAYS, key=len)))
    assert len(Control(10**7, Action.PICK, 999, "x" * 8, values, "12.10.").id) <= 100


# Prices


@pytest.mark.parametrize(
    ("order", "before", "bid"),
    [
        (PriceMaterials(3, FULL), Pass(), 7),
        (PriceMaterials(3, LEAST), Pass(), 1),
        (PriceMaterials(3, LEAST), Bid(6), 7),
    ],
)
def test_a_price_bids_at_most_its_total_rounded_down(order, before, bid):
    sale = Table(position("materials")).order(2, order).play(Sell(), before).board.auction
    assert (sale.leader, sale.bid) == (2, bid)


@pytest.mark.parametrize(("order", "bid"), [(PriceMaterials(3, FULL), 7), (PriceMaterials(0), 1)])
def test_a_price_passes_when_it_is_reached(order, bid):
    table = Table(position("materials")).order(2, order).play(Sell(), Bid(bid))
    assert table.board.auction.leader == 1 and awaited(table.state) == [0]


def test_a_seller_pays_only_what_it_takes_and_a_price_lasts_for_every_sale_of_the_round():
    table = Table(position("materials", "materials", seats=2, cash=30)).order(0, PriceMaterials(4, FULL))
    table.play(Sell(), Bid(2))
    assert each(table.state, "cash") == [27, 15] and not table.stopped(0)
    table.play(Sell(), Pass())
    assert each(table.state, "materials") == [15, 5] and table.stopped(0) == [WonSales(2, 2)]


@pytest.mark.parametrize(
    ("price", "bid", "why"),
    [(4, 2, WonSales(2, 2)), (4, 11, WonSales(1, 2)), (0, 2, RanOut())],
)
def test_a_price_tells_how_many_sales_it_won(price, bid, why):
    order = PriceMaterials(price, FULL if price else None)
    table = Table(position("materials", "materials", seats=2, cash=30)).order(0, order)
    table.play(Sell(), Bid(bid), Sell())
    if table.board.auction:
        table.play(Pass())
    assert table.stopped(0) == [why] and why.expected


def test_a_price_that_is_outbid_gets_no_tick():
    table = Table(position("materials", "", seats=2)).order(0, PriceMaterials(1, FULL)).play(Sell(), Bid(3))
    assert table.stopped(0) == [Outbid(1)] and not Outbid.expected


def test_a_sale_is_counted_once_and_not_past_an_undo():
    table = Table(position("materials", "materials", seats=2, cash=30)).order(0, PriceMaterials(4, FULL))
    table.play(Sell(), Bid(2)).order(0, AlwaysBribe())
    [(_, price), _] = orders.standing(table.change, 0)
    assert (price.sales, price.won) == (1, 1)
    table = Table(position("materials", "growth")).order(1, PriceMaterials(4, LEAST))
    table.play(Sell(), Pass(), Bid(5))
    orders.stop_those_crossed(table.change, table.change.table.rows)
    assert table.stopped(1) == [Undone()]


@pytest.mark.parametrize(("cash", "why"), [(9, WouldBorrow(10, 9)), (14, WagesAtRisk(4, 5))])
def test_a_bid_is_never_cut_to_fit_the_cash(cash, why):
    state = position("materials")
    state.board.factories[1].cash = cash
    table = Table(state).order(1, PriceMaterials(4, FULL)).play(Sell())
    assert table.stopped(1) == [why] and json.encode(table.state) == json.encode(play(state, Sell())[0])


def test_no_price_is_asked_when_no_sale_can_come():
    assert form(position("growth"), 0, PriceMaterials) is None
    assert form(play(position("materials"), Keep())[0], 1, PriceMaterials) is None


# Bribery


def test_always_bribe_answers_an_alert_and_stands():
    table = Table(position("bribery", "", "", deck="alert", waste=13, growth=17))
    table.order(0, AlwaysBribe()).play(Keep())
    assert table.board.phase is Phase.DRAFT and orders.standing(table.change, 0)
    assert (each(table.state, "cash")[0], each(table.state, "growth")[0]) == (9, 17)


def test_always_bribe_does_not_borrow():
    table = Table(position("bribery", "", "", deck="alert", waste=13, cash=5))
    table.order(0, AlwaysBribe()).play(Keep())
    assert table.board.phase is Phase.ALERT and table.stopped(0) == [WouldBorrow(1, 0)]


# Being put forward


@pytest.mark.parametrize("options", [Options(), Options(variant=True)], ids=["plain", "variant"])
def test_orders_are_put_forward_at_most_twice_a_round(options):
    def forward(state, seat):
        return {form.mark for form in GAME.order_forms(GAME.view(state, seat)) if not form.quiet}

    chance, offers = Chance.named("forward"), Counter()
    state = GAME.setup(4, options, chance).state
    while waiting := awaited(state):
        seat, before = waiting[0], state
        move = player(GAME.id, "casual")(GAME, GAME.view(state, seat), chance)
        state = GAME.play(state, seat, move, chance).state
        offers[state.board.round, seat] += bool(forward(state, seat) - forward(before, seat))
    assert set(offers.values()) == {1, 2}
