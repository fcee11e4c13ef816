"""Why the strong player made a move: the figures behind the position that it chose, and its forecast."""

import math
from collections.abc import Sequence
from statistics import fmean

from players.advice import Why
from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.books import Books, Corporations
from players.rolling_stock_stars.choices import Leads, Weighed
from rules.facts import Ask, Seat, Signed
from rules.rolling_stock_stars import accounts, asks, deals, market, moves
from rules.rolling_stock_stars.components import CARDS, Company, Corp, face
from rules.rolling_stock_stars.phases import closing, dividends, ipo
from rules.rolling_stock_stars.state import Board


class Forecast(Why):
    """The final score against the rivals' mean, in percent. `values.CUSHION` makes it a little low."""

    lead: Signed
    rivals: int


class Forecasts(Why):
    lead: Signed
    other: Signed  # after the next best move
    rivals: int


class Earns(Why):
    company: Company
    income: Signed
    face: int


class Resells(Why):
    company: Company
    income: Signed
    corp: Corp
    price: int
    gain: Signed


class TooDear(Why):
    company: Company
    income: Signed
    face: int
    bid: int


class KeepsCash(Why):
    cash: int


class ShareReturns(Why):
    corp: Corp
    price: int
    payoff: int


class ShareEarns(Why):
    corp: Corp
    price: int
    income: Signed
    held: int
    issued: int


class TakesOver(Why):
    corp: Corp
    cash: int
    income: Signed


class EndsGame(Why):
    corp: Corp
    price: int
    score: int
    rival: int  # the best of their scores


class ShareFalls(Why):
    corp: Corp
    price: int
    payoff: int


class PaysFor(Why):
    cash: int
    company: Company
    face: int


class CashesIn(Why):
    corp: Corp
    price: int
    others: int  # shares that rivals hold
    drop: int


class Pockets(Why):
    company: Company
    corp: Corp
    price: int
    held: int
    issued: int
    gain: Signed


class Shifts(Why):
    corp: Corp
    gain: Signed
    source: Corp
    loss: Signed
    price: int


class Adds(Why):
    company: Company
    corp: Corp
    price: int
    gain: Signed
    stars: int


class Parts(Why):
    company: Company
    price: int
    face: int
    loss: Signed


class FallsShort(Why):
    """Follows the figures of a deal that it turns down."""


class Saves(Why):
    company: Company
    change: Signed


class Scraps(Why):
    company: Company
    bonus: int
    change: Signed


class Pays(Why):
    corp: Corp
    total: int
    kept: int
    price: int
    after: int
    moves: bool


class Raises(Why):
    corp: Corp
    cash: int
    after: int


class RaisesFor(Why):
    corp: Corp
    cash: int
    after: int
    company: Company


class Dilutes(Why):
    corp: Corp
    price: int
    held: int
    issued: int


class Floats(Why):
    corp: Corp
    cost: int
    bank: int
    cash: int


def reasons(board: Board, seat: Seat, ask: Ask, ranked: Sequence[Weighed]) -> list[Why]:
    rivals = len(board.players) - 1
    lead, *others = (_percent(one.leads, seat) for one in ranked[:2])
    forecast = Forecasts(lead, others[0], rivals) if others and others[0] < lead else Forecast(lead, rivals)
    figures = _figures(board, seat, ask, ranked[0])
    if (
        figures
        and isinstance(ask, asks.ToAnswer | asks.ToIntervene)
        and isinstance(ranked[0].move, moves.Decline | moves.Pass)
    ):
        return [figures, FallsShort()]
    if isinstance(figures, EndsGame):
        return [figures]
    return [figures, forecast] if figures else [forecast]


def _percent(leads: Leads, seat: Seat) -> int:
    scores = [math.exp(lead) for lead in leads]
    return round(100 * (scores.pop(seat) / fmean(scores) - 1))


def _figures(board: Board, seat: Seat, ask: Ask, chosen: Weighed) -> Why | None:
    player = board.players[seat]
    match chosen.move, ask:
        case (moves.Auction(company), _) | (moves.Bid(), asks.ToBid(company)):
            return _owning(board, seat, company)
        case moves.Pass(), asks.ToFloat(company):
            return _owning(board, seat, company)
        case moves.Pass(), asks.ToBid(company, bid):
            return TooDear(company, accounts.net_income(board.costs, [company]), face(company), bid + 1)
        case moves.Pass(), asks.ToInvest() if player.cash:
            return KeepsCash(player.cash)
        case moves.Buy(corp), _:
            return _buying(board, seat, corp, chosen.position)
        case moves.Sell(corp), _:
            return _selling(board, seat, corp)
        case moves.Close(company), _:
            change = closing.change_in_income(board, company)
            js = at.TREASURY + at.CORP["JS"]
            bonus = chosen.position[js] - at.position(board)[js]
            return Scraps(company, bonus, change) if bonus else Saves(company, change)
        case moves.Dividend(amount, str(corp)), _:
            corporation = board.corps[corp]
            kept = corporation.cash - amount * corporation.issued
            after = dividends.adjusted(board, corp, kept)
            return Pays(
                corp, amount * player.shares[corp], kept, corporation.price, after, after != corporation.price
            )
        case moves.Issue(), asks.ToIssue(corp, price):
            return _issuing(board, seat, corp, price)
        case moves.Pass(), asks.ToIssue(corp, price):
            return Dilutes(corp, price, player.shares[corp], board.corps[corp].issued + 1)
        case moves.Ipo(corp, price, str(company)), _:
            shares, cost = ipo.terms(company, price)
            return Floats(corp, cost, shares * price, cost + shares * price)
        case (
            moves.Acquire(company, str(corp), int(price))
            | moves.Offer(company, str(corp), int(price))
            | moves.Counter(price, str(company), str(corp)),
            _,
        ):
            return _dealing(board, seat, corp, company, price)
        case _, asks.ToIntervene(corp, company, price) | asks.ToAnswer(_, corp, company, price):
            return None if deals.sale_fault(board, company) else _dealing(board, seat, corp, company, price)
    return None


def _gain(board: Board, corp: Corp, company: Company) -> int:
    return accounts.income_with(board, corp, company) - accounts.income(board, corp)


def _owning(board: Board, seat: Seat, company: Company) -> Why:
    card, income = CARDS[company], accounts.net_income(board.costs, [company])
    if buyers := [corp for corp in board.presided(seat) if board.corps[corp].cash >= card.face]:
        corp = max(buyers, key=lambda corp: _gain(board, corp, company))
        return Resells(
            company, income, corp, min(board.corps[corp].cash, card.high), _gain(board, corp, company)
        )
    return Earns(company, income, card.face)


def _payoff(board: Board, row: at.Position, corp: Corp) -> int:
    corps = Corporations(Books([row], len(board.players)))
    return int(corps.payoff[corps.number == at.CORP[corp]][0])


def _buying(board: Board, seat: Seat, corp: Corp, after: at.Position) -> Why:
    corporation, price, income = board.corps[corp], market.next_up(board, corp), accounts.income(board, corp)
    if after[at.STAGE] == at.Stage.OVER:
        scores = [int(worth) for worth in Books([after], len(board.players)).worth[:, 0]]
        return EndsGame(corp, price, scores.pop(seat), max(scores))
    if corporation.president != seat == after[at.PRESIDENT + at.CORP[corp]]:
        return TakesOver(corp, corporation.cash, income)
    if (payoff := _payoff(board, after, corp)) > price:
        return ShareReturns(corp, price, payoff)
    return ShareEarns(corp, price, income, board.players[seat].shares.get(corp, 0) + 1, corporation.issued)


def _selling(board: Board, seat: Seat, corp: Corp) -> Why:
    corporation, price, player = board.corps[corp], market.next_down(board, corp), board.players[seat]
    if (payoff := _payoff(board, at.position(board), corp)) <= price:
        return ShareFalls(corp, price, payoff)
    if within := [company for company in board.available if 0 < face(company) - player.cash <= price]:
        return PaysFor(player.cash + price, within[0], face(within[0]))
    others = corporation.issued - board.in_bank(corp) - player.shares[corp]
    return CashesIn(corp, price, others, corporation.price - price)


def _issuing(board: Board, seat: Seat, corp: Corp, price: int) -> Why:
    cash = board.corps[corp].cash
    costs = {company: CARDS[company].high for company in board.players[seat].companies}
    costs |= {company: deals.foreign_price(corp, company) for company in board.foreign.companies}
    if within := [company for company, cost in costs.items() if cash < cost <= cash + price]:
        return RaisesFor(corp, cash, cash + price, max(within, key=lambda one: _gain(board, corp, one)))
    return Raises(corp, cash, cash + price)


def _dealing(board: Board, seat: Seat, corp: Corp, company: Company, price: int) -> Why:
    (seller, source), corporation, gain = (
        board.holder(company),
        board.corps[corp],
        _gain(board, corp, company),
    )
    if seller != seat:
        return Adds(company, corp, price, gain, CARDS[company].tier)
    loss = closing.change_in_income(board, company)
    if corporation.president != seat:
        return Parts(company, price, face(company), loss)
    if source:
        return Shifts(corp, gain, source, loss, price)
    return Pockets(company, corp, price, board.players[seat].shares[corp], corporation.issued, gain)
