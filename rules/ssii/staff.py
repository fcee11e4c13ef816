"""People: the bench, training, and ranks on a site."""

from collections.abc import Iterator

from rules.facts import Event, Refusal, Seat
from rules.ssii import events, refusals
from rules.ssii.components import BOX, GRADES, Grade, Site
from rules.ssii.state import Board, Client, Firm, Person


def take(people: list[Person], person: Person) -> Person:
    """By identity: two pawns can be alike."""
    return people.pop(next(index for index, other in enumerate(people) if other is person))


def pass_right(board: Board, seat: Seat, grade: Grade) -> Seat | None:
    """A candidate goes to the desk on the right, or leaves the game if no other firm is in business."""
    rivals = board.rivals(seat)
    if not rivals:
        return None
    board.firms[rivals[-1]].desk.append(grade)
    return rivals[-1]


def to_bench(board: Board, person: Person) -> Iterator[Event]:
    """Someone lent who finds no room is left out: `contracts.recall` then ends their loan."""
    assert person.cap is not None
    bench = board.firms[person.cap].bench
    person.steps = 0
    if len(bench) < BOX.bench:
        bench.append(person)
    elif person.owner == person.cap:
        yield events.Resigned(person.cap, person.grade, pass_right(board, person.cap, person.grade))


def drift(board: Board, seat: Seat) -> Iterator[Event]:
    """The bench advances towards the door."""
    bench = board.firms[seat].bench
    for person in list(bench):
        person.steps += 1
        if person.steps >= BOX.patience:
            take(bench, person)
            if person.owner == seat:
                yield events.GaveUp(seat, person.grade, pass_right(board, seat, person.grade))


def cannot_teach(board: Board, school: Seat) -> Refusal | None:
    firm = board.firms[school]
    if len(firm.classroom) >= BOX.classroom:
        return refusals.ClassroomFull(school, BOX.classroom)
    return None if firm.trainer or firm.idle(Grade.EXPERIENCED) else refusals.NoTrainer(school)


def enrol(school: Firm, pupil: Person) -> None:
    if not school.trainer:
        trainer = school.idle(Grade.EXPERIENCED)
        assert trainer
        school.trainer = take(school.bench, trainer)
    pupil.steps = 0
    school.classroom.append(pupil)


def teach(board: Board, seat: Seat) -> Iterator[Event]:
    """The class advances. The trainer is first back on the bench, in case room is short."""
    school = board.firms[seat]
    for pupil in school.classroom:
        pupil.steps += 1
    done = [take(school.classroom, pupil) for pupil in list(school.classroom) if pupil.steps >= BOX.course]
    yield from release_trainer(board, school)
    for pupil in done:
        assert pupil.owner is not None
        pupil.grade, pupil.contract = GRADES[GRADES.index(pupil.grade) + 1], 0
        yield events.Graduated(pupil.owner, pupil.grade)
        yield from to_bench(board, pupil)


def release_trainer(board: Board, school: Firm) -> Iterator[Event]:
    if school.trainer and not school.classroom:
        trainer, school.trainer = school.trainer, None
        yield from to_bench(board, trainer)


def ranks(client: Client, seat: Seat) -> list[int]:
    return [rank for rank, person in enumerate(client.staff, 1) if person.cap == seat]


def climbers(client: Client, seat: Seat) -> list[int]:
    """The ranks from which a promotion passes another colour."""
    return [rank for rank in ranks(client, seat) if rank > 1 and client.staff[rank - 2].cap != seat]


def promote(board: Board, seat: Seat, site: Site, rank: int) -> Iterator[Event]:
    staff = board.sites[site].staff
    staff[rank - 2], staff[rank - 1] = staff[rank - 1], staff[rank - 2]
    yield events.Promoted(seat, site, rank - 1)


def exposed(client: Client, seat: Seat) -> int | None:
    """The rank that a penalty strikes: the firm's last with another colour behind it."""
    ahead = [r for r in ranks(client, seat) if r < len(client.staff) and client.staff[r].cap != seat]
    return max(ahead, default=None)


def penalise(board: Board, seat: Seat, site: Site) -> Iterator[Event]:
    staff = board.sites[site].staff
    if rank := exposed(board.sites[site], seat):
        staff[rank - 1], staff[rank] = staff[rank], staff[rank - 1]
        yield events.Demoted(seat, site, rank + 1)


def close_place(board: Board, site: Site) -> Iterator[Event]:
    """The last place goes: a free one, else a reserved one, else with whoever holds it."""
    client = board.sites[site]
    client.places -= 1
    if board.free(site) >= 0:
        return
    if board.agenda.reserved.pop(site, None):
        yield events.ReservationLost(board.active, site)
    elif (person := client.staff.pop()).cap is None:
        yield events.OutsiderLeft(site)
    else:
        yield events.SentBack(person.cap, site, person.grade)
        yield from to_bench(board, person)


def spare(board: Board, grade: Grade) -> int:
    """The active player's people on the bench, less those already promised to a site."""
    waiting = sum(person.grade is grade for person in board.firms[board.active].bench)
    return waiting - list(board.agenda.reserved.values()).count(grade)
