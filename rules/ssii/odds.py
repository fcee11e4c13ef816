"""The resolution table, and the three rolls made on it."""

from msgspec import Struct

from rules.facts import Seat
from rules.ssii.components import BOX, DOLLAR, Do, Grade, Site, bug_effect
from rules.ssii.state import Board


class Odds(Struct, frozen=True, array_like=True):
    x: int
    y: int
    modifier: int = 0

    @property
    def total(self) -> int:
        return BOX.table.base + BOX.table.x * self.x + BOX.table.y * self.y + self.modifier

    @property
    def chance(self) -> int:
        return min(max(self.total, BOX.table.least), BOX.table.most)


def placing(board: Board, seat: Seat, site: Site, grade: Grade) -> Odds:
    client = board.sites[site]
    bugs = bug_effect(client.bug, Do.PLACING) + bug_effect(board.firms[seat].bug, Do.PLACING)
    modifier = BOX.grade_bonus * (grade is Grade.EXPERIENCED) + bugs + _boost(board, seat)
    return Odds(board.free(site), client.count(seat) + board.clients(seat), modifier)


def hiring(board: Board, seat: Seat, grade: Grade) -> Odds:
    modifier = BOX.grade_bonus * (grade is Grade.BEGINNER) + bug_effect(board.firms[seat].bug, Do.HIRING)
    return Odds(len(board.missions(seat)), board.clients(seat), modifier + _boost(board, seat))


def solvency(board: Board, seat: Seat) -> Odds:
    firm = board.firms[seat]
    staff = sum(grade is not Grade.NOVICE for grade in board.payroll(seat))
    # Flooring a negative balance rounds the debt up.
    return Odds(staff, board.clients(seat), min(0, firm.cash // DOLLAR) + bug_effect(firm.bug, Do.SOLVENCY))


def _boost(board: Board, seat: Seat) -> int:
    return board.agenda.boost if seat == board.active else 0
