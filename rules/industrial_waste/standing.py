"""What a factory would be left with if the game stopped in the middle of a round."""

from collections.abc import Iterator
from copy import deepcopy

from rules.facts import Event, Seat
from rules.industrial_waste import bank, cards, figures, moves, rounds
from rules.industrial_waste.state import Board, Factory


def settled(board: Board, seat: Seat) -> Factory:
    """It plays a Production that it still holds, if that pays. An open auction is called off."""
    may_produce = not (board.lots or board.closing) and figures.will_produce(board, seat)
    results = []
    for produces in {False, may_produce}:
        after = deepcopy(board)
        list(_close(after, seat, produces))
        results.append(after.factories[seat])
    return max(results, key=lambda factory: factory.merit)


def _close(board: Board, seat: Seat, produces: bool) -> Iterator[Event]:
    yield from _answer_alert(board, seat)
    if board.closing:
        return
    if produces:
        yield from cards.play(board, seat, moves.Produce())
    if not board.lots:  # no wages are due before the cards are shared out
        yield from bank.pay(board, seat, board.factories[seat].staff)
    yield from rounds.alert(board)
    yield from _answer_alert(board, seat)


def _answer_alert(board: Board, seat: Seat) -> Iterator[Event]:
    if seat in board.suspects:
        yield from rounds.bribe(board, seat)
