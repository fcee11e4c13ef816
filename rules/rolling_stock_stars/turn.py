"""The order of the phases, and the automatic play between two decisions."""

from collections.abc import Iterator
from typing import Protocol

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Form, Values
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.events import GameEnded
from rules.rolling_stock_stars.phases import (
    acquisition,
    closing,
    dividends,
    end_card,
    income,
    investment,
    ipo,
    issue,
    wrap_up,
)
from rules.rolling_stock_stars.state import Board, Phase, State


class Played(Protocol):
    """The module of a phase in which players decide."""

    def begin(self, state: State) -> Iterator[Event]: ...

    def run(self, state: State) -> Iterator[Event]:
        """Play what is automatic or forced. The phase is over if nobody is then awaited."""

    def awaited(self, board: Board) -> list[Decision]: ...

    def forms(self, board: Board, seat: Seat) -> Iterator[Form[Move]]: ...

    def why_not(self, board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None: ...

    def apply(self, board: Board, seat: Seat, move: Move) -> Iterator[Event]: ...


PLAYED: dict[Phase, Played] = {
    Phase.INVESTMENT: investment,
    Phase.ACQUISITION: acquisition,
    Phase.CLOSING: closing,
    Phase.DIVIDENDS: dividends,
    Phase.ISSUE: issue,
    Phase.IPO: ipo,
}
AUTOMATIC = {Phase.WRAP_UP: wrap_up.run, Phase.INCOME: income.run, Phase.END_CARD: end_card.run}


def enter(state: State, phase: Phase) -> Iterator[Event]:
    state.board.phase = phase
    return PLAYED[phase].begin(state) if phase in PLAYED else AUTOMATIC[phase](state)


def carry_on(state: State) -> Iterator[Event]:
    board = state.board
    while not board.over:
        if played := PLAYED.get(board.phase):
            yield from played.run(state)
            if played.awaited(board):
                return
        yield from enter(state, Phase(board.phase % len(Phase) + 1))
    yield GameEnded(accounts.worths(board))
