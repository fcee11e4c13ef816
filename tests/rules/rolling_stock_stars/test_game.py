"""The worked example, the cases that other engines got wrong, and how deals are made."""

import json

import pytest

from rules.chance import Chance
from rules.rolling_stock_stars import accounts, asks, events
from rules.rolling_stock_stars.components import BOX, CARDS, CHARTERS
from rules.rolling_stock_stars.moves import (
    Accept,
    Acquire,
    Auction,
    Bid,
    Buy,
    Close,
    Counter,
    Decline,
    Dividend,
    Done,
    Intervene,
    Ipo,
    Issue,
    Offer,
    Pass,
    Resume,
    Sell,
    Withdraw,
)
from rules.rolling_stock_stars.state import Options, Phase
from tests.rules.rolling_stock_stars.positions import GAME, Table, corp, player
from tests.shared import shared


def test_the_components_are_those_of_the_published_game():
    box = json.loads(shared("games", "rolling-stock-stars", "components.json").read_text("utf-8"))
    assert [(code, c.tier, c.face, c.low, c.high, c.income, c.partners) for code, c in CARDS.items()] == [
        (
            c["code"],
            c["tier"],
            c["face_value"],
            c["min_price"],
            c["max_price"],
            c["income"],
            set(c["synergies"]),
        )
        for c in box["companies"]
    ]
    assert {code: c.shares for code, c in CHARTERS.items()} == {
        c["code"]: c["shares"] for c in box["corporations"]
    }
    assert [(price, c.max_dividend, list(c.stars), list(c.ipo_tiers)) for price, c in BOX.prices.items()] == [
        (c["price"], c["max_dividend"] or 0, list((c["required_stars"] or {}).values()), c["ipo_tiers"])
        for c in box["share_price_cards"]
    ]


def test_the_formulas_in_the_help_give_the_cards():
    for price, card in list(BOX.prices.items())[1:-1]:
        assert card.max_dividend == price // 3
        assert card.stars == tuple((issued * price + 5) // 10 for issued in range(2, 8))


def test_the_worked_example():
    deck = [
        "BSE",
        "WT",
        "BY",
        "BD",
        "PR",
        "DSB",
        "KK",
        "NS",
        "DR",
        "SZD",
        "SJ",
        "FS",
        "E",
        "HH",
        "HA",
        "HR",
        "CDG",
    ]
    table = Table(1, player(20), player(12), player(9), foreign=(9, ""), offer="MHE KME BPM", deck=deck)

    def figures():
        railway = table.board.corps.get("PR")
        return table.board.players[0].cash, railway and railway.cash, railway and railway.price

    def idle_through(phase):
        while table.board.phase == phase:
            seat = table.asks[0][0]
            table.play(seat, GAME.fallback(GAME.view(table.state, seat)))

    table.play(0, Pass()).play(1, Auction("MHE", 9)).play(0, Bid(11)).play(1, Pass())
    assert figures() == (9, None, None) and table.board.unavailable == ["BSE"]
    idle_through(Phase.INVESTMENT)
    assert figures() == (9, None, None) and table.board.order == [1, 0, 2]
    assert table.board.foreign.companies == ["KME"]
    idle_through(Phase.CLOSING)
    assert figures() == (11, None, None)
    table.play(0, Ipo("PR", 11))
    assert figures() == (8, 14, 11) and table.board.turn == 3
    table.play(1, Buy("PR"))
    assert figures() == (8, 14, 12) and table.board.corps["PR"].president == 0
    table.play(0, Auction("BSE", 2))
    idle_through(Phase.INVESTMENT)
    assert figures() == (6, 14, 12)
    table.play(0, Offer("BSE", "PR", 3))
    assert figures() == (9, 11, 12)
    idle_through(Phase.ACQUISITION)
    idle_through(Phase.CLOSING)
    assert figures() == (9, 16, 12) and table.asks == [(0, asks.ToPay("PR", 4))]
    table.play(0, Dividend(2))
    assert figures() == (11, 12, 13) and table.board.players[1].cash == 2
    table.play(0, Issue())
    assert figures() == (11, 24, 12) and table.board.corps["PR"].issued == 3


# Each of these went wrong once on 18xx.games.


def test_ipos_go_from_the_highest_face_value_down():
    table = Table(9, player(30, "BME WT"), player(30, "MHE"))
    for seat, company in ((0, "WT"), (1, "MHE"), (0, "BME")):
        assert table.asks == [(seat, asks.ToFloat(company))]
        table.play(seat, Pass())


def test_required_stars_round_halves_up():
    table = Table(6, DA=corp(5, 0, "WT", issued=5))
    assert table.told(events.PriceAdjusted)[0] == events.PriceAdjusted("DA", None, 2, 3, 5, 0)


@pytest.mark.parametrize(("price", "cash", "issued", "after"), [(68, 200, 2, 75), (5, 0, 7, 0)])
def test_two_steps_stop_at_the_ends_of_the_row(price, cash, issued, after):
    assert Table(6, JS=corp(price, cash, "BME", issued=issued)).told(events.PriceAdjusted)[0].after == after


def test_os_as_a_receiver_buys_with_nobody_asked():
    table = Table(3, player(DA=1), foreign=(0, "WT"), OS=corp(5, 11, "BME"), DA=corp(30, 50, "MHE", 0))
    assert table.told(events.Announced) == [events.Announced("OS", "WT", 11, ())]
    assert "WT" in table.board.corps["OS"].companies


def test_a_tie_goes_to_the_earlier_player_in_the_current_order():
    table = Table(7, player(5), player(9), player(9), cost=10, order=(2, 0, 1))
    assert GAME.outcome(table.state).ranks == (3, 2, 1)


def test_js_gets_twice_the_printed_income_of_what_it_closes():
    table = Table(4, player(5, "BME", JS=1), cost=2, JS=corp(10, 1, "MHE WT", 0)).play(0, Close("MHE"))
    assert table.board.corps["JS"].cash == 1 + 4


def test_the_wrap_up_sorts_all_the_players():
    assert Table(2, player(1, "BME"), player(3), player(2)).board.order == [1, 2, 0]
    assert Table(2, player(2, "BME"), player(1), player(3)).board.order == [2, 0, 1]
    assert Table(2, player(1, "BME"), player(2), player(3)).board.order == [2, 1, 0]


def test_an_offer_is_checked_again_when_it_is_accepted():
    table = Table(3, player(DA=1), player(SM=1), DA=corp(10, 30, "WT", 0), SM=corp(11, 30, "BME MHE", 1))
    table.play(0, Acquire("BME", "DA", 2), Acquire("MHE", "DA", 8)).play(1, Accept("MHE"))
    assert (
        table.refusal(1, Accept("BME"))
        == "A corporation keeps at least one company, and BME is all that SM has."
    )
    table.play(1, Acquire("WT", "SM", 6)).play(0, Accept()).play(1, Accept("BME"))
    assert table.board.corps["SM"].companies == ["WT"]


def test_the_foreign_investor_gets_five_and_its_companies_income():
    assert Table(5, player(9, "BME"), foreign=(1, "MHE WT")).board.foreign.cash == 1 + 5 + 2 + 3


def test_a_player_with_no_corporation_takes_part_as_a_seller():
    table = Table(3, player(DA=1), player(0, "MHE"), DA=corp(10, 30, "WT", 0))
    assert (1, asks.ToDeal()) in table.asks
    assert table.play(1, Offer("MHE", "DA", 10)).play(0, Accept()).board.players[1].cash == 10


@pytest.mark.parametrize(
    ("cost", "owned", "kept"),
    [
        (2, "BME BSE WT", "BME BSE WT"),
        (4, "MHE WT PR", "WT PR"),
        (7, "MHE WT DSB DR", "DSB DR"),
        (7, "BME WT PR", "PR"),
    ],
)
def test_a_receiver_closes_by_the_schedule_and_keeps_its_highest_company(cost, owned, kept):
    table = Table(4, player(50, "FRA"), cost=cost, VM=corp(10, 50, owned))
    assert table.board.corps["VM"].companies == kept.split()


def test_an_auction_cancels_the_run_of_passes():
    table = Table(1, player(30), player(30), player(30), offer="BME MHE")
    table.play(0, Pass()).play(1, Pass()).play(2, Auction("BME")).play(0, Pass()).play(1, Pass())
    assert table.play(0, Pass()).play(1, Pass()).asks == [(2, asks.ToInvest())]


def test_the_bank_may_hold_any_number_of_shares():
    table = Table(1, player(JS=2), JS=corp(20, 0, "WT", 0, issued=7)).play(0, Sell("JS"), Sell("JS"))
    assert table.board.in_bank("JS") == 7 and table.board.corps["JS"].president is None


@pytest.mark.parametrize(
    ("answer", "bought"), [(Pass(), ["BME", "KME", "MHE"]), (Intervene(), ["BME", "KME"])]
)
def test_a_receiver_goes_on_buying_after_a_rival_was_asked(answer, bought):
    table = Table(3, player(DA=1), foreign=(0, "KME MHE"), VM=corp(5, 17, "BME"), DA=corp(30, 10, "WT", 0))
    assert table.asks == [(0, asks.ToIntervene("DA", "MHE", 10, "VM"))]
    if table.play(0, answer).asks == [(0, asks.ToIntervene("DA", "KME", 7, "VM"))]:
        table.play(0, Pass())
    assert table.board.corps["VM"].companies == bought


def test_os_keeps_its_priority_as_a_receiver():
    table = Table(3, player(9, "BSE"), foreign=(0, "WT"), OS=corp(5, 11, "BME"), DA=corp(30, 50, "MHE"))
    assert table.board.corps["OS"].companies == ["BME", "WT"]


# Deals


def market():
    return Table(
        3,
        player(0, "BSE", DA=1),
        player(0, "MHE", SM=1),
        foreign=(0, "BY"),
        DA=corp(10, 20, "WT", 0),
        SM=corp(20, 20, "BD", 1),
    )


def test_a_counter_turns_the_proposal_round():
    table = market().play(0, Acquire("MHE", "DA", 5)).play(1, Counter(9))
    assert table.asks[0] == (0, asks.ToAnswer(1, "DA", "MHE", 9, buying=False))
    table.play(0, Accept())
    assert (table.board.players[1].cash, table.board.corps["DA"].cash) == (9, 11)


@pytest.mark.parametrize(("seat", "move"), [(1, Decline()), (0, Withdraw())])
def test_a_proposal_can_be_declined_or_withdrawn(seat, move):
    table = market().play(0, Acquire("MHE", "DA", 5)).play(seat, move)
    assert table.asks == market().asks and table.board.players[1].companies == ["MHE"]


def test_a_player_who_is_done_can_still_answer_and_resume():
    table = market().play(1, Done()).play(0, Acquire("MHE", "DA", 5)).play(1, Accept())
    assert (1, asks.ToDeal()) not in table.asks
    assert (1, asks.ToDeal()) in table.play(1, Resume()).asks


def test_open_proposals_lapse_when_all_are_done():
    table = market().play(1, Done()).play(0, Acquire("MHE", "DA", 5), Done())
    assert table.board.phase is Phase.CLOSING and table.told(events.Lapsed)[0].warns(0)


def test_selling_a_company_voids_the_other_proposals_for_it():
    table = market().play(0, Acquire("MHE", "DA", 5)).play(1, Offer("MHE", "SM", 10))
    assert table.told(events.Lapsed) and table.refusal(1, Accept()) == "No such proposal is open to you."


def test_an_announcement_is_settled_even_when_all_are_done():
    table = market().play(0, Acquire("BY"), Done()).play(1, Done())
    assert table.asks == [(1, asks.ToIntervene("SM", "BY", 16, "DA"))]
    assert "BY" in table.play(1, Pass()).board.corps["DA"].companies


def test_a_rival_that_spends_its_cash_meanwhile_is_passed_over():
    table = market().play(0, Acquire("BY")).play(1, Offer("MHE", "SM", 10))
    assert table.told(events.StoodAside)[0].forced and "BY" in table.board.corps["DA"].companies


def test_a_player_with_no_deal_is_excused_and_called_back_when_one_appears():
    table = Table(3, player(0, "WT", DA=1), player(SM=1), DA=corp(10, 20, "BME", 0), SM=corp(11, 2, "MHE", 1))
    assert table.told(events.NoDeal) == [events.NoDeal((1, 2), everyone=False)]
    assert (1, asks.ToDeal()) in table.play(0, Offer("WT", "DA", 6)).asks


def test_a_closing_with_no_alternative_is_made_for_the_player():
    table = Table(4, player(4, "BME MHE"), cost=7)
    assert table.told(events.Closed) == [
        events.Closed(c, 0, None, 0, n, forced=True) for c, n in (("BME", 6), ("MHE", 5))
    ]


def test_the_fallback_closes_only_what_it_must():
    table = Table(4, player(6, "BME MHE"), cost=7)
    assert GAME.fallback(GAME.view(table.state, 0)) == Close("BME")
    assert GAME.fallback(GAME.view(table.play(0, Close("BME")).state, 0)) == Done()


def test_synergies_and_powers_add_up():
    companies, costs = ["BPM", "MHE", "SX", "PR"], BOX.costs[4]
    totals = {code: accounts.earnings(costs, code, companies).total for code in ("JS", "PR", "DA", "S", "VM")}
    plain = 10 - 16 + 5 * 1 + 2
    assert totals == {"JS": plain, "PR": plain + 4, "DA": plain + 3, "S": plain + 3, "VM": plain + 10}


def test_no_view_or_preview_depends_on_the_deck():
    state = GAME.setup(2, Options(), Chance.named("secret")).state
    other = GAME.copy(state)
    other.deck = GAME.imagine(GAME.view(state, None), Chance.named("other")).deck
    assert other.deck != state.deck
    assert all(GAME.view(state, seat) == GAME.view(other, seat) for seat in (None, 0, 1))
    seat, company = state.board.active, state.board.offer[0]
    assert isinstance(GAME.preview(GAME.view(state, seat), seat, Auction(company, 30))[-1], events.AuctionWon)
