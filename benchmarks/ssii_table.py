"""Quick games of SSII, for tuning and searching. Moves are trusted, and games of one deal share luck."""

from collections.abc import Callable, Sequence

from rules.chance import Chance
from rules.facts import Move, Seat
from rules.ssii import moves
from rules.ssii.components import DOLLAR
from rules.ssii.game import SsiiGame
from rules.ssii.state import Options, Phase, State, View

GAME = SsiiGame()
Policy = Callable[[View], Move]


def play(policies: Sequence[Policy], deal: Chance) -> State:
    """Each policy gives legal moves with every field filled. Offers are answered first."""
    state = GAME.deal(len(policies), Options(), deal.fork("cards")).state
    board = state.board
    while board.phase is not Phase.OVER:
        seat = board.offers[0].reader if board.offers else board.active
        apply(state, seat, policies[seat](GAME.view(state, seat)), deal)
    return state


def apply(state: State, seat: Seat, move: Move, deal: Chance) -> None:
    """A roll is named by what it is for, so that two games keep the same luck after they part ways."""
    board = state.board
    roll: object = None
    if isinstance(move, moves.Place):
        roll = move.site
    elif isinstance(move, moves.Interview):
        roll = move.grade, board.firms[seat].desk.count(move.grade) - board.agenda.seen.count(move.grade)
    for _ in GAME.apply(state, seat, move, deal.fork(board.turn, roll)):
        pass


def lead(state: State, seat: Seat) -> float:
    """Over the best rival, in dollars. A bankrupt firm has nothing."""
    board = state.board
    scores = [0 if firm.bankrupt else board.score(other) for other, firm in enumerate(board.firms)]
    return (scores.pop(seat) - max(scores)) / DOLLAR
