"""Phase 6: each corporation pays a dividend, and its stars move its price."""

from collections.abc import Iterator
from copy import deepcopy

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Form, Number, Values
from rules.rolling_stock_stars import accounts, asks, events, market, refusals
from rules.rolling_stock_stars.components import BOTTOM, BOX, TOP, Corp
from rules.rolling_stock_stars.moves import Dividend
from rules.rolling_stock_stars.state import Board, Corporation, State

MOST_PLACES = 2


def begin(state: State) -> Iterator[Event]:
    state.board.queue = state.board.price_order
    yield from ()


def most(corporation: Corporation) -> int:
    return min(BOX.prices[corporation.price].max_dividend, corporation.cash // corporation.issued)


def adjusted(board: Board, corp: Corp, cash: int) -> int:
    """The price that a corporation's stars would give it, with this much cash left."""
    corporation = board.corps[corp]
    lead = accounts.stars(corp, corporation.companies, cash) - accounts.required_stars(corporation)
    return market.moved(board, corp, min(max(lead, -MOST_PLACES), MOST_PLACES))


def run(state: State) -> Iterator[Event]:
    board = state.board
    while board.queue:
        corporation = board.corps[board.queue[0]]
        if corporation.president is not None and most(corporation):
            return
        yield from _pay(board, 0, forced=True)


def awaited(board: Board) -> list[Decision]:
    if not board.queue:
        return []
    corp, corporation = board.queue[0], board.corps[board.queue[0]]
    assert corporation.president is not None
    return [Decision(corporation.president, asks.ToPay(corp, most(corporation)), board.key(corp))]


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    corp, corporation = board.queue[0], board.corps[board.queue[0]]

    def why(amount: int) -> Refusal:
        limit, issued = BOX.prices[corporation.price].max_dividend, corporation.issued
        if not 0 <= amount <= limit:
            return refusals.DividendOverCard(corporation.price, limit)
        return refusals.DividendOverCash(corp, amount, issued, amount * issued, corporation.cash)

    if seat == corporation.president:
        yield Form(
            Dividend, board.key(corp), {"amount": Number(0, most(corporation), why=why)}, {"corp": corp}
        )


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    return (
        refusals.OtherCorporation(board.queue[0])
        if kind is Dividend and seat == board.corps[board.queue[0]].president
        else None
    )


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    assert isinstance(move, Dividend)
    yield from _pay(board, move.amount)


def finished(board: Board) -> Board:
    """A copy at the end of the phase, if each president still to decide pays what leaves them the richest."""
    while board.queue:
        corporation = board.corps[board.queue[0]]
        if (seat := corporation.president) is None:
            board = _after(board, 0)
        else:
            choices = [_after(board, amount) for amount in range(most(corporation) + 1)]
            worths = [accounts.worth(choice, seat) for choice in choices]
            board = choices[worths.index(max(worths))]
    return board


def _after(board: Board, amount: int) -> Board:
    after = deepcopy(board)
    list(_pay(after, amount))
    return after


def _pay(board: Board, amount: int, forced: bool = False) -> Iterator[Event]:
    corp = board.queue.pop(0)
    corporation = board.corps[corp]
    seat, before, required = corporation.president, corporation.price, accounts.required_stars(corporation)
    totals = {
        s: amount * board.players[s].shares[corp]
        for s in board.order
        if amount and corp in board.players[s].shares
    }
    corporation.cash -= amount * corporation.issued
    for holder, total in totals.items():
        board.players[holder].cash += total
    yield events.DividendPaid(corp, seat, amount, totals, forced)
    corporation.price = adjusted(board, corp, corporation.cash)
    stars = accounts.stars(corp, corporation.companies, corporation.cash)
    yield events.PriceAdjusted(corp, seat, stars, required, before, corporation.price)
    if corporation.price == BOTTOM:
        yield from market.go_bankrupt(board, corp, events.Cause.STARS, seat)
    elif corporation.price == TOP:
        yield events.ReachedTop(corp, seat)
