"""Quick games of SSII, for tuning and searching. Moves are trusted, and games of one deal share luck."""

from rules.chance import Chance
from rules.facts import Move, Seat
from rules.ssii import moves
from rules.ssii.components import DOLLAR
from rules.ssii.game import SsiiGame
from rules.ssii.state import State

GAME = SsiiGame()


def apply(state: State, seat: Seat, move: Move, deal: Chance) -> None:
    """A roll is named by what it is for, so that two games keep the same luck after they part ways."""
    board = state.board
    roll: object = None
    if isinstance(move, moves.Place):
        roll = move.site
    elif isinstance(move, moves.Interview) and move.grade:
        roll = move.grade, board.firms[seat].desk.count(move.grade) - board.agenda.seen.count(move.grade)
    for _ in GAME.apply(state, seat, move, deal.fork(board.turn, roll)):
        pass


def lead(state: State, seat: Seat) -> float:
    """Over the best rival, in dollars. A bankrupt firm has nothing."""
    board = state.board
    scores = [0 if firm.bankrupt else board.score(other) for other, firm in enumerate(board.firms)]
    return (scores.pop(seat) - max(scores)) / DOLLAR
