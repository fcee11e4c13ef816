"""The active period: visits, interviews, training and withdrawals, and what is owed when it ends."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.facts import Event
from rules.ssii import events, odds, staff
from rules.ssii.components import BOX, Grade, Site
from rules.ssii.events import Result
from rules.ssii.state import Board, Person


def visit(board: Board, site: Site, grade: Grade | None, rank: int | None, chance: Chance) -> Iterator[Event]:
    """With a grade, the visit is also an attempt to place someone."""
    seat, agenda, client = board.active, board.agenda, board.sites[site]
    agenda.actions -= 1
    agenda.visited.append(site)
    agenda.withdrawn = [other for other in agenda.withdrawn if other != site]
    if seat in client.lobby:
        client.lobby.remove(seat)
    if grade:
        needed = odds.placing(board, seat, site, grade)
        yield events.Pitched(seat, site, grade, needed, staff.spare(board, grade) > 0)
        roll, agenda.boost = chance.die(100), 0
        if roll <= needed.chance:
            agenda.reserved[site] = grade
        yield events.Rolled(roll, Result.RESERVED if site in agenda.reserved else Result.REFUSED)
    else:
        yield events.Visited(seat, site)
    if rank:
        agenda.promoted.append(site)
        yield from staff.promote(board, seat, site, rank)


def interview(board: Board, grade: Grade, chance: Chance) -> Iterator[Event]:
    seat, agenda = board.active, board.agenda
    firm, needed = board.firms[seat], odds.hiring(board, seat, grade)
    agenda.actions -= 1
    yield events.Interviewed(seat, grade, needed, len(firm.bench) < BOX.bench)
    roll, agenda.boost = chance.die(100), 0
    if needed.chance < roll <= needed.chance + BOX.near_miss:
        agenda.seen.append(grade)
        yield events.Rolled(roll, Result.HESITATES)
        return
    firm.desk.remove(grade)
    if roll <= needed.chance:
        yield events.Rolled(roll, Result.HIRED)
        yield from staff.to_bench(board, Person(grade, seat, seat))
    else:
        yield events.Rolled(roll, Result.LEAVES, staff.pass_right(board, seat, grade))


def train(board: Board, grade: Grade) -> Iterator[Event]:
    firm = board.firms[board.active]
    pupil = firm.idle(grade)
    assert pupil
    yield events.Enrolled(board.active, grade, firm.trainer is None)
    staff.enrol(firm, staff.take(firm.bench, pupil))


def withdraw(board: Board, site: Site, rank: int) -> Iterator[Event]:
    """A withdrawal is part of this turn's visit, unless that visit has already closed with a promotion."""
    seat, agenda = board.active, board.agenda
    person = board.sites[site].staff.pop(rank - 1)
    yield events.Withdrew(seat, site, person.grade)
    yield from staff.to_bench(board, person)
    if site in agenda.promoted:
        yield from _desert(board, site)
    elif site not in agenda.visited:
        agenda.withdrawn.append(site)


def _desert(board: Board, site: Site) -> Iterator[Event]:
    if staff.exposed(board.sites[site], board.active):
        yield events.Deserted(board.active, site)
        yield from staff.penalise(board, board.active, site)


def settle(board: Board) -> Iterator[Event]:
    """Fill the reserved places, and take the penalties."""
    seat, agenda = board.active, board.agenda
    bench = board.firms[seat].bench
    for site in agenda.withdrawn:
        yield from _desert(board, site)
    for site, grade in agenda.reserved.items():
        # Someone borrowed goes first, since they are paid for either way; then the nearest to resigning.
        ready = [person for person in bench if person.grade is grade]
        if person := max(ready, key=lambda p: (p.owner != seat, p.steps), default=None):
            person.steps = 0
            board.sites[site].staff.append(staff.take(bench, person))
            yield events.Filled(seat, site, grade, len(board.sites[site].staff))
        else:
            yield events.Unfilled(seat, site, grade)
            yield from staff.penalise(board, seat, site)
    agenda.withdrawn, agenda.reserved, agenda.boost = [], {}, 0
    for site in board.appointments(seat):
        board.sites[site].lobby.remove(seat)
        yield events.Missed(seat, site)
        yield from staff.penalise(board, seat, site)
