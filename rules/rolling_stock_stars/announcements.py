"""Buying from the foreign investor in phase 3: a corporation announces, and its rivals may intervene."""

from collections.abc import Iterator

from rules.facts import Event, Seat
from rules.rolling_stock_stars import deals, events
from rules.rolling_stock_stars.components import Company, Corp
from rules.rolling_stock_stars.state import Announcement, Board


def can_pay(board: Board, corp: Corp, company: Company) -> bool:
    return deals.foreign_price(corp, company) <= deals.spendable(board, corp)


def receivers_choice(board: Board) -> tuple[Corp, Company] | None:
    for corp in deals.priority(board):
        if board.corps[corp].president is None:
            for company in reversed(board.foreign.companies):
                if can_pay(board, corp, company):
                    return corp, company
    return None


def announce(board: Board, corp: Corp, company: Company) -> Iterator[Event]:
    order, corps = deals.priority(board), board.corps
    rivals = [
        rival
        for rival in order[: order.index(corp)]
        if corps[rival].president is not None and can_pay(board, rival, company)
    ]
    asked = [rival for rival in rivals if corps[rival].president != corps[corp].president]
    deals.bargaining(board).announcement = Announcement(corp, company, asked)
    yield events.Announced(corp, company, deals.foreign_price(corp, company), tuple(rivals))


def asked(board: Board, announced: Announcement) -> Seat:
    president = board.corps[announced.rivals[0]].president
    assert president is not None
    return president


def settle(board: Board, announced: Announcement) -> Iterator[Event]:
    """Pass over rivals that have spent their cash meanwhile. With none left, the announcer buys."""
    while announced.rivals and not can_pay(board, announced.rivals[0], announced.company):
        yield stand_aside(board, announced, forced=True)
    if not announced.rivals:
        yield from _buy(board, announced.corp, announced.company)


def stand_aside(board: Board, announced: Announcement, forced: bool = False) -> Event:
    seat = asked(board, announced)
    return events.StoodAside(seat, announced.rivals.pop(0), announced.company, forced)


def intervene(board: Board, announced: Announcement) -> Iterator[Event]:
    yield events.Intervened(asked(board, announced), announced.rivals[0], announced.company, announced.corp)
    yield from _buy(board, announced.rivals[0], announced.company)


def _buy(board: Board, corp: Corp, company: Company) -> Iterator[Event]:
    deals.bargaining(board).announcement = None
    yield from deals.complete(board, corp, company, deals.foreign_price(corp, company))
