"""Phase 9: each company that a player owns may become a corporation."""

from collections.abc import Iterator
from functools import partial

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Choice, Form, Values
from rules.rolling_stock_stars import asks, events, market, refusals
from rules.rolling_stock_stars.components import BOX, CARDS, CHARTERS, TIERS, Company, Corp, face
from rules.rolling_stock_stars.moves import Ipo, Pass
from rules.rolling_stock_stars.state import Board, Corporation, State

OPENING_PRICES = {
    tier: tuple(price for price, card in BOX.prices.items() if tier in card.ipo_tiers) for tier in TIERS
}


def begin(state: State) -> Iterator[Event]:
    board = state.board
    board.queue = sorted(
        (company for player in board.players for company in player.companies), key=face, reverse=True
    )
    yield from ()


def terms(company: Company, price: int) -> tuple[int, int]:
    """The founder's shares, and what the founder pays."""
    shares = 1 if price >= face(company) else 2
    return shares, shares * price - face(company)


def _owner(board: Board) -> Seat:
    seat = board.holder(board.queue[0])[0]
    assert seat is not None
    return seat


def _price_fault(board: Board, company: Company, cash: int, price: int) -> Refusal | None:
    tier = CARDS[company].tier
    if price not in OPENING_PRICES[tier]:
        return refusals.NotAnIpoPrice(company, tier, OPENING_PRICES[tier])
    if corp := market.standing_on(board, price):
        return refusals.PriceTaken(price, corp)
    shares, cost = terms(company, price)
    return refusals.IpoTooDear(price, shares, face(company), cost, cash) if cost > cash else None


def prices(board: Board, company: Company, cash: int) -> list[int]:
    return [p for p in OPENING_PRICES[CARDS[company].tier] if not _price_fault(board, company, cash, p)]


def unformed(board: Board) -> list[Corp]:
    return [corp for corp in CHARTERS if corp not in board.corps]


def run(state: State) -> Iterator[Event]:
    board = state.board
    while board.queue:
        seat = _owner(board)
        if unformed(board) and prices(board, board.queue[0], board.players[seat].cash):
            return
        yield events.KeptPrivate(seat, board.queue.pop(0), forced=True)


def awaited(board: Board) -> list[Decision]:
    return [Decision(_owner(board), asks.ToFloat(company), board.key(company)) for company in board.queue[:1]]


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    company, cash = board.queue[0], board.players[seat].cash
    if seat == _owner(board):
        fields = {
            "corp": Choice(unformed(board), why=refusals.AlreadyFormed),
            "price": Choice(prices(board, company, cash), why=partial(_price_fault, board, company, cash)),
        }
        yield Form(Ipo, board.key(company), fields, {"company": company})
        yield Form(Pass, board.key(company), quiet=True)


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    return refusals.OtherCompany(board.queue[0]) if kind is Ipo and seat == _owner(board) else None


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    company, player = board.queue.pop(0), board.players[seat]
    if not isinstance(move, Ipo):
        yield events.KeptPrivate(seat, company)
        return
    shares, cost = terms(company, move.price)
    player.cash -= cost
    player.companies.remove(company)
    player.shares[move.corp] = shares
    cash = cost + shares * move.price
    board.corps[move.corp] = Corporation(cash, [company], move.price, 2 * shares, seat)
    yield events.Floated(seat, move.corp, company, move.price, shares, cost, cash)
