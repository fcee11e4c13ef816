"""Phase 8: each corporation may sell the bank one new share."""

from collections.abc import Iterator

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Form, Values
from rules.rolling_stock_stars import asks, events, market, refusals
from rules.rolling_stock_stars.components import BOTTOM, Corp
from rules.rolling_stock_stars.moves import Issue, Pass
from rules.rolling_stock_stars.state import Board, State


def begin(state: State) -> Iterator[Event]:
    board = state.board
    board.queue = [corp for corp in board.price_order if board.unissued(corp)]
    yield from ()


def issue_price(board: Board, corp: Corp) -> int:
    return board.corps[corp].price if corp == "SM" else market.next_down(board, corp)


def run(state: State) -> Iterator[Event]:
    board = state.board
    while board.queue and board.corps[board.queue[0]].president is None:
        yield from _issue(board, board.queue.pop(0))


def awaited(board: Board) -> list[Decision]:
    if not board.queue:
        return []
    corp, president = board.queue[0], board.corps[board.queue[0]].president
    assert president is not None
    return [Decision(president, asks.ToIssue(corp, issue_price(board, corp)), board.key(corp))]


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    corp = board.queue[0]
    if seat == board.corps[corp].president:
        yield Form(Issue, board.key(corp), fixed={"corp": corp})
        yield Form(Pass, board.key(corp), quiet=True)


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    return (
        refusals.OtherCorporation(board.queue[0])
        if kind is Issue and seat == board.corps[board.queue[0]].president
        else None
    )


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    corp = board.queue.pop(0)
    if isinstance(move, Issue):
        yield from _issue(board, corp)
    else:
        yield events.DidNotIssue(corp, seat)


def _issue(board: Board, corp: Corp) -> Iterator[Event]:
    corporation = board.corps[corp]
    corporation.price = issue_price(board, corp)
    corporation.issued += 1
    corporation.cash += corporation.price
    yield events.Issued(corp, corporation.president, corporation.price, corporation.cash)
    if corporation.price == BOTTOM:
        yield from market.go_bankrupt(board, corp, events.Cause.ISSUE, corporation.president)
