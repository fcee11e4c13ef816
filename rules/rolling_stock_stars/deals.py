"""Which deals are legal in phase 3, and what a deal does."""

from collections.abc import Iterator

from rules.facts import Event, Refusal, Seat
from rules.rolling_stock_stars import accounts, events, refusals
from rules.rolling_stock_stars.components import CARDS, Company, Corp
from rules.rolling_stock_stars.state import Bargaining, Board, Owner


def bargaining(board: Board) -> Bargaining:
    assert board.bargaining
    return board.bargaining


def foreign_price(corp: Corp, company: Company) -> int:
    return CARDS[company].face if corp == "OS" else CARDS[company].high


def priority(board: Board) -> list[Corp]:
    return sorted(board.price_order, key=lambda corp: corp != "OS")


def spendable(board: Board, corp: Corp) -> int:
    corporation, announced = board.corps[corp], board.bargaining and board.bargaining.announcement
    set_aside = foreign_price(corp, announced.company) if announced and announced.corp == corp else 0
    return corporation.cash - corporation.received - set_aside


def for_sale(board: Board) -> dict[Company, Seat | None]:
    """Each company that may change hands, and who must agree. The foreign investor, None, always does."""
    sellers: dict[Company, Seat | None] = dict.fromkeys(board.foreign.companies)
    for seat, player in enumerate(board.players):
        sellers |= dict.fromkeys(player.companies, seat)
    for corporation in board.corps.values():
        if corporation.president is not None and len(corporation.companies) > 1:
            sellers |= dict.fromkeys(corporation.companies, corporation.president)
    for company in bargaining(board).sold:
        sellers.pop(company, None)
    return sellers


def possible(board: Board) -> Iterator[tuple[Corp, Company, Seat | None]]:
    """Every buyer, company and seller that could come to terms."""
    sellers = for_sale(board)
    for corp in board.price_order:
        corporation = board.corps[corp]
        if corporation.president is not None:
            cash = spendable(board, corp)
            for company, seller in sellers.items():
                least = foreign_price(corp, company) if seller is None else CARDS[company].low
                if least <= cash and company not in corporation.companies:
                    yield corp, company, seller


def sale_fault(board: Board, company: Company) -> Refusal | None:
    seller, source = board.holder(company)
    if company in bargaining(board).sold:
        return refusals.AlreadyTraded(company)
    if source and seller is None:
        return refusals.InReceivership(source)
    if source and len(board.corps[source].companies) == 1:
        return refusals.OnlyCompany(source, company)
    if seller is None and company not in board.foreign.companies:
        return refusals.NotForSale(company)
    return None


def fault(board: Board, corp: Corp, company: Company, price: int | None = None) -> Refusal | None:
    """What forbids a deal; with no price, at any price."""
    if corp not in board.corps:
        return refusals.NotFormed(corp)
    if board.corps[corp].president is None:
        return refusals.InReceivership(corp)
    if company in board.corps[corp].companies:
        return refusals.AlreadyOwned(corp, company)
    if refusal := sale_fault(board, company):
        return refusal
    card = CARDS[company]
    if company in board.foreign.companies:
        if announced := bargaining(board).announcement:
            return refusals.AnnouncementPending(announced.corp, announced.company)
        if price not in (None, foreign_price(corp, company)):
            return refusals.ForeignPrice(corp, company, foreign_price(corp, company))
        price = foreign_price(corp, company)
    elif price is None:
        price = card.low
    elif not card.low <= price <= card.high:
        return refusals.OutsideRange(company, card.low, card.high, price)
    cash = spendable(board, corp)
    if price > cash:
        return refusals.CannotSpend(corp, company, price, cash, board.corps[corp].cash - cash)
    return None


def complete(board: Board, corp: Corp, company: Company, price: int) -> Iterator[Event]:
    talks, buyer = bargaining(board), board.corps[corp]
    seller, source = board.holder(company)
    owner: Owner = board.foreign if seller is None else board.players[seller]
    if source:
        owner = board.corps[source]
        board.corps[source].received += price
    synergy = accounts.synergy_with(company, buyer.companies)
    owner.companies.remove(company)
    owner.cash += price
    buyer.take(company)
    buyer.cash -= price
    talks.sold.append(company)
    yield events.Acquired(corp, company, price, seller, source, synergy, accounts.income(board, corp))
    for proposal in [proposal for proposal in talks.proposals if proposal.company == company]:
        talks.proposals.remove(proposal)
        if proposal.corp != corp:
            yield events.Lapsed(proposal.corp, company, proposal.price)
