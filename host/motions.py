"""What takes more than one person: ending, pausing, resuming, handing a seat over, and a deeper undo."""

from host import absence, calls, notices, refusals, undo
from host.hours import DAY, MOST_HOLIDAY_DAYS
from host.records import Motion, Pace, Person, Proposal, Status, Why
from host.sitting import Change
from host.store.queries import Store
from rules.facts import Illegal

# After this long, one absent person no longer counts against a vote.
PATIENCE = DAY
GONE, LONGEST_HOLIDAY = 7 * DAY, (MOST_HOLIDAY_DAYS + 1) * DAY


async def propose(store: Store, change: Change, person: Person, proposal: Proposal, target: int = 0) -> bool:
    """Make a motion, or add a vote to the same one. True if it has been carried out."""
    change.check_running()
    table = change.table
    if proposal is Proposal.UNDO:
        target = await _own_last_move(store, change, person)
    _check(change, proposal, target)
    if proposal is Proposal.RESUME and table.seat_of(person.id) is not None:
        absence.come_back(change, person)
        if not table.pause:
            return True
    if person.moderator and proposal is not Proposal.UNDO:
        _carry_out(change, proposal, target, person)
        return True
    seat = change.seat(person)
    absence.come_back(change, person)
    motion = next((m for m in table.motions if (m.proposal, m.target) == (proposal, target)), None)
    if motion is None:
        table.motions_made += 1
        table.motions.append(motion := Motion(table.motions_made, proposal, target, []))
    first, said = not motion.yes, seat in motion.yes
    motion.yes += [] if said else [seat]
    if await _tally(store, change, motion, asker_is_here=motion.yes[0] == seat):
        return True
    if first:
        change.announce(notices.Proposed(seat, proposal, target if proposal is Proposal.CARETAKER else None))
        calls.tell(change, (voter for voter in motion.voters if voter != seat), sparingly=True)
    if not said:
        change.show(fresh=first)
    return False


async def _own_last_move(store: Store, change: Change, person: Person) -> int:
    seat = change.seat(person)
    row = await store.last_move_by(change.table.id, seat)
    if row is None or row <= change.table.players[seat].first_row:
        raise Illegal(refusals.NothingToUndo())
    return row


def _check(change: Change, proposal: Proposal, target: int) -> None:
    table = change.table
    if proposal in (Proposal.PAUSE, Proposal.UNDO) and table.pause:
        raise Illegal(refusals.Paused())
    if proposal is Proposal.RESUME and not table.pause:
        raise Illegal(refusals.NotPaused())
    if proposal is Proposal.CARETAKER and target not in table.people:
        raise Illegal(refusals.NotAPerson())


async def vote(store: Store, change: Change, person: Person, motion_id: int, agrees: bool) -> None:
    seat, table = change.seat(person), change.table
    motion = next((motion for motion in table.motions if motion.id == motion_id), None)
    if motion is None:
        raise Illegal(refusals.Stale())
    if seat not in motion.voters:
        raise Illegal(refusals.NotYourVote())
    if agrees:
        motion.yes += [seat] * (seat not in motion.yes)
        await _tally(store, change, motion)
    elif motion.proposal in (Proposal.UNDO, Proposal.END) or motion.yes == [seat]:
        # These need everyone, so one refusal settles them.
        table.motions.remove(motion)
        change.announce(notices.Declined(seat))
    elif seat in motion.yes:
        motion.yes.remove(seat)
        await _tally(store, change, motion)
    change.show()


async def recount(store: Store, change: Change) -> None:
    """After any change: who must agree depends on who is at the table, and on what has been played."""
    for motion in list(change.table.motions):
        if motion in change.table.motions:
            try:
                _check(change, motion.proposal, motion.target)
            except Illegal:
                change.table.motions.remove(motion)
            else:
                if await _tally(store, change, motion):
                    await recount(store, change)  # it may change those that were counted before it


async def _tally(store: Store, change: Change, motion: Motion, asker_is_here: bool = False) -> bool:
    table, people = change.table, list(change.table.people)
    motion.voters, motion.ripens, needed = people, None, len(people) // 2 + 1

    def passed(time: float) -> bool:
        if time > change.now:
            motion.ripens = min(time, motion.ripens or time)
        return time <= change.now

    match motion.proposal:
        case Proposal.END:
            # Someone whose seat a caretaker keeps has not left the game, until they stay away for long.
            lately = [
                s for s in table.owners if s not in people and not passed(table.players[s].away_since + GONE)
            ]
            motion.voters = sorted(people + lately)
            needed = len(motion.voters)
        case Proposal.UNDO:
            motion.voters = undo.consenters(change, await undo.span(store, change, motion.target))
            needed = len(motion.voters)
        case Proposal.RESUME:
            assert table.pause
            if table.pause.why is not Why.VOTED:
                needed = 1
            elif passed(table.pause.at + PATIENCE):
                needed = (len(people) + 1) // 2
        case Proposal.CARETAKER:
            # A clock deals with lateness by itself, and a holiday is not lateness.
            clock, wait = (
                table.players[motion.target].clock,
                PATIENCE if table.pace is Pace.NONE else LONGEST_HOLIDAY,
            )
            if motion.target in motion.yes:
                needed = 1
            elif clock and not table.pause and passed(clock.start + table.shift + wait):
                needed = (len(people) - 1) // 2 + 1
    motion.missing = max(1, needed) - len(set(motion.yes) & set(motion.voters))
    if motion.missing > 0:
        return False
    table.motions.remove(motion)
    if motion.proposal is Proposal.UNDO:
        table.motions = [other for other in table.motions if other.proposal is not Proposal.UNDO]
        await undo.take_back(store, change, await undo.span(store, change, motion.target), asker_is_here)
    else:
        _carry_out(change, motion.proposal, motion.target, None)
    return True


def _carry_out(change: Change, proposal: Proposal, target: int, moderator: Person | None) -> None:
    match proposal:
        case Proposal.END:
            change.announce(
                notices.EndedBy(change.table.cite(moderator)) if moderator else notices.EndAgreed()
            )
            change.close(Status.ENDED)
        case Proposal.PAUSE:
            absence.pause(change, Why.VOTED)
        case Proposal.RESUME:
            if not change.table.people:
                raise Illegal(refusals.NobodyThere())
            absence.resume(change)
        case Proposal.CARETAKER:
            absence.hand_over(change, target)
