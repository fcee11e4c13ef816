import pytest

from render.locale import LANGUAGES
from render.presenter import RECENT_MOVES
from render.rolling_stock_stars.close_ups.sheet import FIGURE
from rules.chance import Chance
from rules.rolling_stock_stars import moves, turn
from rules.rolling_stock_stars.components import CARDS, CHARTERS, PRICES
from rules.rolling_stock_stars.state import Options, Phase, Proposal
from tests.render.layout import LONG_NAMES, assert_fits_a_phone
from tests.rules.rolling_stock_stars.positions import GAME, PRESENTER, Table, cards, corp, player
from tests.rules.rolling_stock_stars.replay import Replay, fullest, load, traces


def close_up(state, history=(), language="fr", seat=None):
    words = PRESENTER.words(language, LONG_NAMES[: len(state.board.players)])
    picture = PRESENTER.close_up(PRESENTER.scene(state, seat, words, history[-RECENT_MOVES:]).drawn)
    assert_fits_a_phone(picture)
    return picture


def figures(table, seat=None):
    """What is written large, in the order drawn."""
    marks = close_up(table.state, [table.events], "en", seat).marks
    return " ".join(mark.what.replace("\u00a0", " ") for mark in marks if (mark.size or 0) >= FIGURE)


def test_the_fullest_position_of_each_phase_fits_a_phone():
    for state, history in fullest():
        close_up(state, history)


@pytest.mark.exhaustive
@pytest.mark.parametrize("number", range(35))
def test_a_trace_fits_a_phone_throughout(number):
    replay = Replay(load(traces()[number]))
    for count, _ in enumerate(replay.steps()):
        if count % 23 == 0 or replay.board.over:
            seat = GAME.awaited(replay.state)[0].seat if count % 2 and not replay.board.over else None
            close_up(replay.state, replay.history, LANGUAGES[count % 3 > 0], seat)


def crowded(phase, formed=8):
    """Six rich players, and every company owned or on offer."""
    state = GAME.setup(6, Options(), Chance.named(0)).state
    board, left = state.board, list(CARDS)
    board.offer, board.deck_left, board.turn, board.foreign.cash = [left.pop() for _ in range(6)], 12, 28, 288
    for person in board.players:
        person.cash, person.companies = 888, [left.pop(0)]
    board.players[0].companies = cards("PR BME")
    left.remove("PR")
    for index, code in enumerate(list(CHARTERS)[:formed]):
        owned = left[index::formed]
        board.corps[code] = corp(PRICES[-2 - index], 288, " ".join(owned), index % 6, 3)
        board.players[index % 6].shares[code] = 2
    list(turn.enter(state, phase))
    list(turn.PLAYED[phase].run(state))
    return state


@pytest.mark.parametrize("phase", list(turn.PLAYED))
@pytest.mark.parametrize("formed", [pytest.param(1, marks=pytest.mark.exhaustive), 4, 8])
def test_the_most_crowded_table_fits_a_phone(phase, formed):
    state = crowded(phase, 8 - formed if phase is Phase.IPO and formed == 8 else formed)
    close_up(state, seat=None if formed == 8 else 0)


def test_an_auction_for_six_and_the_end_fit_a_phone():
    state = crowded(Phase.INVESTMENT)
    step = GAME.play(state, state.board.active, moves.Auction("CDG", 888 - 1), None)
    close_up(step.state, [step.events])
    state.board.over, state.board.phase = True, Phase.END_CARD
    close_up(state)


def test_what_does_not_fit_is_counted_and_a_seat_sees_its_own_question_first():
    state = crowded(Phase.ACQUISITION)
    wanted = [(state.board.players[seat].companies[0], seat) for seat in range(1, 6)]
    state.board.bargaining.proposals = [Proposal(s, code, "JS", CARDS[code].low, 0, s) for code, s in wanted]
    said = [mark.what for mark in close_up(state, language="en").marks]
    assert "2 more proposals are open." in said and any(text.startswith("and ") for text in said)
    said = [mark.what for mark in close_up(state, language="en", seat=1).marks]
    assert [text[0] for text in said if text.endswith("to answer")] == ["M"]


def test_the_market_shows_the_offer_and_each_corporations_prices_and_stars():
    table = Table(1, player(31, SM=1), player(DA=1), SM=corp(12, 29, "MHE", 0), DA=corp(13, 9, "WT", 1))
    shown = figures(table)
    assert "LHR 58 +10" in shown and "11 13 14 2/3 9 +6 11 12 14 3/2 29 +2 43 31" in shown


def test_an_auction_shows_the_bid_and_each_bidders_cash_and_synergy():
    table = Table(1, player(30), player(25, DA=1), offer="BY", DA=corp(13, 9, "WT", 1))
    assert "BY 12 +3 6–16 Top bid 14 25 DA +2 30" in figures(table.play(0, moves.Auction("BY", 14)))


def test_a_proposal_shows_its_price_and_what_the_buyer_would_earn():
    table = Table(3, player(SM=1), player(0, "BY"), SM=corp(10, 30, "WT", 0))
    assert "BY 6–16 +3 → 13 30 3 → 8" in figures(table.play(0, moves.Acquire("BY", "SM", 13)), 1)


def test_the_foreign_investors_ticket_has_the_price_that_the_viewer_would_pay():
    corps = {"OS": corp(10, 20, "WT", 0), "SM": corp(14, 30, "MHE", 1)}
    table = Table(3, player(OS=1), player(SM=1), foreign=(0, "BY"), **corps)
    assert [figures(table, seat).split()[-2] for seat in (0, 1, None)] == ["12", "16", "12/16"]


def test_closing_shows_a_seat_its_own_companies_weakest_first():
    table = Table(4, player(20, "MHE E"), player(20, "BY"), cost=7)
    assert "MHE 8 −5 E 43 +7" in figures(table, 0) and "BY" not in figures(table, 0)
    assert "MHE 8 −5 BY 12 −4 E 43 +7" in figures(table)


def test_dividends_are_grouped_by_the_price_that_they_give():
    shown = figures(Table(6, player(SM=1), SM=corp(14, 25, "WT", 0)))
    assert "0–2 25–21 4/3 14 → 16 3–4 19–17 3/3 14" in shown


@pytest.mark.parametrize(("price", "said"), [(14, "Issue 38 3 5/4 14 → 13"), (5, "Issue 25 3 – bankrupt")])
def test_an_issue_is_set_against_not_issuing(price, said):
    assert f"{said} Do not issue 25 2" in figures(Table(8, player(DA=1), DA=corp(price, 25, "WT", 0)))


def test_an_ipo_shows_each_powers_income_and_the_terms_of_each_price_within_reach():
    shown = figures(Table(9, player(3, "MHE")))
    assert "top company earns twice 5 +4" in shown and shown.endswith("10 2 1 12 2/2 11 3 1 14 2/2")
