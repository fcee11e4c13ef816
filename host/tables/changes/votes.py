"""Making, counting and carrying out the requests that take more than one person."""

from host import refusals
from host.hours import DAY, MOST_HOLIDAY_DAYS
from host.records import Newcomer, Pace, PauseReason, Proposal, Status, Vote, notices
from host.store.store import Store
from host.tables.changes import absence, notifications, undo
from host.tables.changes.change import Change
from rules.facts import Illegal, Refusal, Seat

# After one of these, someone who is absent no longer counts against a vote.
SHORT_ABSENCE, LONG_ABSENCE, LONGEST_HOLIDAY = DAY, 7 * DAY, (MOST_HOLIDAY_DAYS + 1) * DAY


async def propose(store: Store, change: Change, proposal: Proposal, target: int = 0) -> bool:
    """Open a vote, or add to the same one. A moderator needs none. True if it has been carried out."""
    change.check_running()
    table, actor = change.table, change.asker
    if refusal := _obstacle(change, proposal, target):
        raise Illegal(refusal)
    if proposal is Proposal.RESUME:
        change.check_not_held()
        if actor.seat is not None and not actor.barred:
            absence.come_back(change, actor.seat)
            if not table.pause:
                return True
    if actor.moderator and proposal is not Proposal.UNDO:
        _moderate(change, proposal, target)
        return True
    seat = change.seat
    absence.come_back(change, seat)
    vote = _find(change, proposal, target) or _open(change, proposal, target)
    first, said = not vote.yes, seat in vote.yes
    vote.yes += [] if said else [seat]
    if await _count(store, change, vote, asker_is_here=vote.yes[0] == seat):
        return True
    if first:
        change.announce(notices.Proposed(seat, proposal, target if proposal is Proposal.CARETAKER else None))
        notifications.owe_news(change, (voter for voter in vote.voters if voter != seat), sparingly=True)
    if not said:
        change.show(fresh=first)
    return False


def ask_for_seat(change: Change, seat: Seat, newcomer: Newcomer) -> None:
    """Ask the table to consent to a newcomer."""
    table = change.table
    if waiting := _find(change, Proposal.NEWCOMER, seat):
        if waiting.newcomer and waiting.newcomer.user_id == newcomer.user_id:
            return
        raise Illegal(refusals.NewcomerWaiting())
    _open(change, Proposal.NEWCOMER, seat).newcomer = newcomer
    change.announce(notices.NewcomerAsked(table.cite(newcomer.user_id, newcomer.name), seat))
    notifications.owe_news(change, table.people or table.owners, sparingly=True)
    change.show(fresh=True)


async def cast(store: Store, change: Change, vote_id: int, agrees: bool) -> None:
    seat, votes = change.seat, change.table.votes
    vote = next((vote for vote in votes.open if vote.id == vote_id), None)
    if vote is None:
        raise Illegal(refusals.Stale())
    if seat not in vote.voters:
        raise Illegal(refusals.NotYourVote())
    change.check_not_held()
    if _may_not_join(change, vote.newcomer):
        votes.open.remove(vote)
    elif agrees:
        vote.yes += [seat] * (seat not in vote.yes)
        await _count(store, change, vote)
    elif vote.proposal.is_unanimous or vote.yes == [seat]:
        votes.open.remove(vote)
        change.announce(notices.Declined(seat))
        if vote.newcomer:
            channel = f"<#{change.table.channel_id}>"
            change.send_notice(vote.newcomer.user_id, notices.NewcomerDeclined(channel))
    elif seat in vote.yes:
        vote.yes.remove(seat)
        await _count(store, change, vote)
    change.show()


async def recount(store: Store, change: Change) -> None:
    """Count every open vote again: who must agree depends on who is there, and on what has been played."""
    table = change.table
    for vote in [] if table.pause and table.pause.is_hold else list(table.votes.open):
        if vote not in table.votes.open:
            continue
        if _obstacle(change, vote.proposal, vote.target) or _may_not_join(change, vote.newcomer):
            table.votes.open.remove(vote)
        elif await _count(store, change, vote):
            await recount(store, change)  # it may change those that were counted before it


def note_moderation(change: Change, unseated: Seat | None = None) -> None:
    """Remember that a player has used a moderator's powers in their own game, and against whom."""
    table, user_id = change.table, change.asker.person.id
    if change.asker.has_played or user_id in table.history.former:
        table.history.moderators += [user_id] * (user_id not in table.history.moderators)
        if unseated is not None and unseated in table.people:
            table.history.unseated.append(table.people[unseated])


def _find(change: Change, proposal: Proposal, target: int) -> Vote | None:
    return next((v for v in change.table.votes.open if (v.proposal, v.target) == (proposal, target)), None)


def _open(change: Change, proposal: Proposal, target: int) -> Vote:
    votes = change.table.votes
    votes.made += 1
    votes.open.append(vote := Vote(votes.made, proposal, target, []))
    return vote


def _obstacle(change: Change, proposal: Proposal, target: int) -> Refusal | None:
    table = change.table
    if proposal in (Proposal.PAUSE, Proposal.UNDO) and table.pause:
        return refusals.Paused()
    if proposal is Proposal.END and table.season:
        return refusals.PlayedToTheEnd()
    if proposal is Proposal.RESUME and not table.pause:
        return refusals.NotPaused()
    if proposal is Proposal.CARETAKER and target not in table.people:
        return refusals.NotAPerson()
    if proposal is Proposal.NEWCOMER and not table.players[target].offered:
        return refusals.SeatNotOffered()
    return None


def _may_not_join(change: Change, newcomer: Newcomer | None) -> bool:
    """Whether a newcomer has been barred, or has taken another seat, since they asked."""
    return newcomer is not None and (
        newcomer.user_id in change.server.barred
        or any(player.user_id == newcomer.user_id for player in change.table.players)
    )


async def _count(store: Store, change: Change, vote: Vote, asker_is_here: bool = False) -> bool:
    """Count one vote, and carry it out if it has passed."""
    table, people = change.table, list(change.table.people)
    away = [
        seat for seat, user in table.owners.items() if seat not in people and user not in change.server.barred
    ]
    vote.voters, vote.easier_at, needed = people, None, len(people) // 2 + 1

    def passed(uptime: float) -> bool:
        if uptime > change.uptime:
            vote.easier_at = min(uptime, vote.easier_at or uptime)
        return uptime <= change.uptime

    match vote.proposal:
        case Proposal.END:
            # Someone whose seat a caretaker keeps has not left the game, until they stay away for long.
            lately = [
                seat for seat in away if not passed(table.players[seat].clock.away_since + LONG_ABSENCE)
            ]
            vote.voters = sorted(people + lately)
        case Proposal.UNDO:
            vote.voters = undo.consenters(change, await undo.span(store, change, vote.target))
        case Proposal.NEWCOMER:
            vote.voters = people or away
        case Proposal.RESUME if table.pause is not PauseReason.VOTED:
            needed = 1
        case Proposal.RESUME if passed(table.clock.paused_at + SHORT_ABSENCE):
            needed = (len(people) + 1) // 2
        case Proposal.CARETAKER:
            # A clock deals with lateness by itself, and a holiday is not lateness.
            turn = table.players[vote.target].clock.turn
            wait = SHORT_ABSENCE if table.pace is Pace.NONE else LONGEST_HOLIDAY
            if vote.target in vote.yes:
                needed = 1
            elif turn and not table.pause and passed(turn.start + table.clock.time_paused + wait):
                needed = (len(people) - 1) // 2 + 1
    needed = len(vote.voters) if vote.proposal.is_unanimous else needed
    vote.missing = max(1, needed) - len(set(vote.yes) & set(vote.voters))
    if vote.missing > 0:
        return False
    table.votes.open.remove(vote)
    if vote.proposal is Proposal.UNDO:
        table.votes.open = [other for other in table.votes.open if other.proposal is not Proposal.UNDO]
        await undo.take_back(store, change, await undo.span(store, change, vote.target), asker_is_here)
    elif vote.newcomer:
        absence.substitute(change, vote.target, vote.newcomer)
        notifications.owe_news(change, [vote.target])
    else:
        _carry_out(change, vote.proposal, vote.target, notices.EndAgreed())
    return True


def _moderate(change: Change, proposal: Proposal, target: int) -> None:
    person = change.asker.person
    if proposal is Proposal.CARETAKER and target != change.asker.seat:
        note_moderation(change, unseated=target)
    elif proposal is Proposal.END or (
        proposal is Proposal.RESUME and change.table.pause is PauseReason.VOTED
    ):
        note_moderation(change)
    cited = change.table.cite(person.id, person.name) if proposal is Proposal.END else 0
    _carry_out(change, proposal, target, notices.EndedBy(cited))


def _carry_out(change: Change, proposal: Proposal, target: int, ending: notices.Notice) -> None:
    match proposal:
        case Proposal.END:
            change.announce(ending)
            change.close(Status.ENDED)
        case Proposal.PAUSE:
            absence.pause(change, PauseReason.VOTED)
        case Proposal.RESUME:
            if not change.table.people:
                raise Illegal(refusals.NobodyThere())
            absence.resume(change)
        case Proposal.CARETAKER:
            absence.hand_over(change, target)
