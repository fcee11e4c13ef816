"""Who is still busy in the two phases that all play at once."""

from collections.abc import Collection, Iterator

from rules.contract import Decision
from rules.facts import Ask, Event, Move, Refusal, Seat
from rules.forms import Form
from rules.rolling_stock_stars.events import Finished, Resumed
from rules.rolling_stock_stars.moves import Done, Resume
from rules.rolling_stock_stars.state import Board, Phase, Stance


def reset(board: Board, stance: Stance) -> None:
    for player in board.players:
        player.stance, player.calls, player.moves, player.resumed = stance, 0, 0, 0


def review(board: Board, able: Collection[Seat]) -> tuple[Seat, ...]:
    """Stop waiting for those who have no move, and return them. Call back those who have one again."""
    excused = []
    for seat in board.order:
        player = board.players[seat]
        if player.stance is Stance.BUSY and seat not in able:
            player.stance = Stance.IDLE
            excused.append(seat)
        elif player.stance is Stance.IDLE and seat in able:
            player.stance = Stance.BUSY
            player.calls += 1
    return tuple(excused)


def busy(board: Board) -> list[Seat]:
    return [seat for seat in board.order if board.players[seat].stance is Stance.BUSY]


def awaited(board: Board, ask: Ask) -> list[Decision]:
    return [
        Decision(seat, ask, board.key(board.players[seat].calls), stint=board.key()) for seat in busy(board)
    ]


def move_key(board: Board, seat: Seat) -> str:
    return board.key(board.players[seat].calls, board.players[seat].moves)


def forms(board: Board, seat: Seat, blocked: Refusal | None = None) -> Iterator[Form[Move]]:
    player = board.players[seat]
    if player.stance is Stance.BUSY:
        yield Form(Done, board.key(player.calls), blocked=blocked, quiet=True)
    elif player.stance is Stance.DONE:
        yield Form(Resume, board.key(player.calls), quiet=True)


def apply(board: Board, seat: Seat, move: Done | Resume) -> Event:
    player = board.players[seat]
    if isinstance(move, Done):
        player.stance = Stance.DONE
        return Finished(seat, closing=board.phase is Phase.CLOSING)
    player.stance = Stance.BUSY
    player.calls += 1
    player.resumed += 1
    return Resumed(seat)
