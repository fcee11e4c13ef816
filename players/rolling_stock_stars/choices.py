"""The moves worth weighing at a decision, the positions that they lead to, and their values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.position import Position
from rules.facts import Ask, Move, Seat
from rules.rolling_stock_stars import accounts, asks, deals, market, moves
from rules.rolling_stock_stars.components import CARDS, Company, Corp, face
from rules.rolling_stock_stars.phases import closing, ipo
from rules.rolling_stock_stars.state import Board

PATIENCE = 20  # actions for each player in one phase 1, after which it only passes
Leads = Sequence[float]  # by seat


class Choice(NamedTuple):
    move: Move
    # An auction that a rival can contest has four: each side winning at two prices.
    positions: tuple[Position, ...]


class Weighed(NamedTuple):
    move: Move
    position: Position
    leads: Leads


def choices(board: Board, seat: Seat, ask: Ask) -> list[Choice]:
    """Doing nothing comes first where it is allowed. Deals with other players are left to `bargaining`."""
    row = at.position(board)
    found: list[tuple[Move, Position]]
    match ask:
        case asks.ToInvest():
            return list(_investments(row, board, seat))
        case asks.ToBid(company, bid, leader):
            found = [
                (moves.Pass(), at.won(row, board, leader, company, bid)),
                (moves.Bid(bid + 1), at.won(row, board, seat, company, bid + 1)),
            ]
        case asks.ToDeal():
            found = [(moves.Done(), row), *_deals(row, board, seat)]
        case asks.ToIntervene(corp, company, price, against):
            found = [
                (moves.Pass(), at.acquired(row, against, company, deals.foreign_price(against, company))),
                (moves.Intervene(), at.acquired(row, corp, company, price)),
            ]
        case asks.ToPay(corp, most):
            found = [(moves.Dividend(n, corp), at.paid(row, board, corp, n)) for n in range(most + 1)]
        case asks.ToIssue(corp):
            found = [(moves.Pass(), at.passed(row, board)), (moves.Issue(corp), at.issued(row, board, corp))]
        case asks.ToFloat(company):
            found = [(moves.Pass(), row)] + [
                (moves.Ipo(corp, price, company), at.floated(row, seat, corp, company, price))
                for price in ipo.prices(board, company, board.players[seat].cash)
                for corp in ipo.unformed(board)
            ]
        case _:
            found = list(_closings(row, board, seat))
    return [Choice(move, (after,)) for move, after in found]


def _investments(row: Position, board: Board, seat: Seat) -> Iterator[Choice]:
    yield Choice(moves.Pass(), (at.passed(row, board),))
    if board.actions >= PATIENCE * len(board.players):
        return
    player = board.players[seat]
    for company in board.available:
        if (least := face(company)) <= player.cash:
            rival = richest_rival(board, seat)
            results = [(seat, least)]
            if board.players[rival].cash > least:
                results = [(s, bid) for s in (seat, rival) for bid in _bids(board, s, company)]
            positions = tuple(at.won(row, board, winner, company, bid) for winner, bid in results)
            yield Choice(moves.Auction(company, least), positions)
    for corp, corporation in board.corps.items():
        if (
            corporation.price < player.cash
            and board.in_bank(corp)
            and market.next_up(board, corp) <= player.cash
        ):
            yield Choice(moves.Buy(corp), (at.traded(row, board, seat, corp, 1),))
        if corp in player.shares:
            yield Choice(moves.Sell(corp), (at.traded(row, board, seat, corp, -1),))


def richest_rival(board: Board, seat: Seat) -> Seat:
    return max(board.after(seat)[:-1], key=lambda other: board.players[other].cash)


def _bids(board: Board, seat: Seat, company: Company) -> tuple[int, int]:
    least = face(company)
    return least, min(least + 3 + least // 5, board.players[seat].cash)


def price_range(board: Board, corp: Corp, company: Company) -> range:
    return range(CARDS[company].low, min(CARDS[company].high, deals.spendable(board, corp)) + 1)


def _deals(row: Position, board: Board, seat: Seat) -> Iterator[tuple[Move, Position]]:
    for corp, company, seller in deals.possible(board):
        if board.corps[corp].president != seat:
            continue
        if seller == seat:
            allowed = price_range(board, corp, company)
            prices = sorted({allowed[0], allowed[-1]})
        elif seller is None and not deals.bargaining(board).announcement:
            prices = [deals.foreign_price(corp, company)]
        else:
            continue
        for price in prices:
            yield moves.Acquire(company, corp, price), at.acquired(row, corp, company, price)


def _closings(row: Position, board: Board, seat: Seat) -> Iterator[tuple[Move, Position]]:
    if closing.shortfall(board, seat):
        doomed = [c for c in board.players[seat].companies if accounts.net_income(board.costs, [c]) < 0]
    else:
        yield moves.Done(), row
        costs, scrapper = board.costs, board.corps.get("JS")
        doomed = [
            company
            for company in closing.closable(board, seat)
            if costs[CARDS[company].tier - 1] or (scrapper and company in scrapper.companies)
        ]
    for company in doomed:
        yield moves.Close(company), at.closed(row, company)


def weigh(board: Board, seat: Seat, found: Sequence[Choice], values: Iterator[Leads]) -> list[Weighed]:
    """Takes the value of each position in turn. The best comes first, and the earliest among equals."""
    weighed = []
    for move, positions in found:
        if len(positions) == 1:
            weighed.append(Weighed(move, positions[0], next(values)))
        else:
            assert isinstance(move, moves.Auction)
            leads = _contested(board, seat, move.company, [next(values) for _ in positions])
            weighed.append(Weighed(move, positions[0], leads))
    return sorted(weighed, key=lambda one: -round(one.leads[seat], 9))


def _contested(board: Board, seat: Seat, company: Company, results: Sequence[Leads]) -> Leads:
    """The end of an auction in which the richest rival and we each raise for as long as it pays."""
    rival, bid = richest_rival(board, seat), face(company)
    lines = {}
    for side, (cheap, dear) in ((seat, results[:2]), (rival, results[2:])):
        least, more = _bids(board, side, company)
        lines[side] = cheap, [(b - a) / max(more - least, 1) for a, b in zip(cheap, dear, strict=True)]

    def lead(winner: Seat, price: int, viewer: Seat) -> float:
        start, slope = lines[winner]
        return start[viewer] + slope[viewer] * (price - face(company))

    leader, other = seat, rival
    while bid < board.players[other].cash and lead(other, bid + 1, other) > lead(leader, bid, other):
        leader, other, bid = other, leader, bid + 1
    return [lead(leader, bid, viewer) for viewer in range(len(board.players))]
