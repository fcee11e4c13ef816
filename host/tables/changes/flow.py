"""A move on a table, and all that follows from it: clocks, pings, hands, orders and timers."""

import hashlib
from typing import Any

from msgspec import json

from host.hours import HOUR
from host.records import Agent, PauseReason, Proposal, Status
from host.records.jobs import AUTOMATIC, CLOCK, Owner, SendHand
from host.tables.changes import clocks, idling, last_day, notifications, orders, plans
from host.tables.changes.change import Change, is_public
from rules.chance import Chance
from rules.contract import Step
from rules.facts import Event, Move, Seat

Asked = set[tuple[Seat, str]]


def asked(change: Change) -> Asked:
    return {(decision.seat, decision.key) for decision in change.awaited}


def begin(change: Change, step: Step[Any], chance: Chance) -> None:
    change.state, change.chance = step.state, chance.counter
    change.log(None, None, None, step.events)
    for seat in change.table.people:
        orders.give_defaults(change, seat)
        send_hand(change, seat)
    change.show(fresh=True)
    follow(change, set(), None, None)


def play(
    change: Change, seat: Seat, move: Move, agent: Agent, again: bool = False, planned: bool = False
) -> list[Event]:
    """Play a move. `again` marks a move that an undo has kept, whose author has done nothing new."""
    table, before, chance = change.table, asked(change), Chance(change.table.seed, change.chance)
    offers = {(d.seat, d.key) for d in change.awaited if d.seat == seat and not d.blocking}
    was, step = change.state, change.game.play(change.state, seat, move, chance)
    change.state, change.chance = step.state, chance.counter
    player, noticed = table.players[seat], is_public(step.events) or asked(change) != before
    change.log(seat, move, agent, step.events, noticed=noticed)
    player.moves += 1
    plans.observe(change, was, seat, move, step.events, planned)
    if again:
        player.last_row = table.rows
    elif agent is Agent.PERSON:
        player.last_row, player.clock.misses, player.orders.stopped = table.rows, 0, []
        player.orders.plan_stopped = None
        # A secret change of mind must change nothing that others could notice.
        if noticed:
            withdraw_votes(change, seat)
            player.notifications.acted_at, table.last_person, table.clock.idle = change.uptime, seat, 0
    if not change.awaited:
        change.close(Status.FINISHED)
        notifications.owe_news(
            change, (other for other in table.owners if other != seat or agent is not Agent.PERSON)
        )
        return step.events
    if noticed:
        table.clock.moved_at = change.table_time
        change.show()
    follow(change, before, seat, agent)
    if agent is Agent.PERSON and offers - asked(change):
        # An answer may come hours later, while the table waits for whoever made the offer.
        for author in {decision.seat for decision in change.awaited} & table.people.keys():
            if seat in table.players[author].notifications.offered_to:
                notifications.owe_turn(change, author)
                change.called.add(author)
    return step.events


def play_order(change: Change, seat: Seat, answer: orders.Answer) -> None:
    if answer.kept:
        answer.kept.row = change.table.rows + 1
    else:
        plans.note_played(change, seat)
    play(change, seat, answer.move, Agent.ORDER, planned=not answer.kept)


def follow_an_order(change: Change) -> bool:
    """Play the next standing order or planned move that is ready. False if there is none."""
    if found := orders.ready(change, orders.answers(change)):
        play_order(change, *found)
    return found is not None


def withdraw_votes(change: Change, seat: Seat) -> None:
    """Drop a seat's votes, which stand until its next move. Consent to a newcomer stays."""
    for vote in list(change.table.votes.open):
        if seat in vote.yes and vote.proposal is not Proposal.NEWCOMER:
            if vote.yes == [seat] or (vote.proposal is Proposal.UNDO and seat == vote.yes[0]):
                change.table.votes.open.remove(vote)
            vote.yes.remove(seat)


def follow(change: Change, before: Asked, mover: Seat | None, agent: Agent | None) -> None:
    """Start the clocks and owe the pings for whatever is newly asked."""
    table, resumed = change.table, clocks.run(change)
    for decision in change.awaited:
        seat = decision.seat
        if (seat, decision.key) in before or seat not in table.people:
            continue
        if not decision.blocking and mover is not None:
            # Offers ping once for each sender in a turn.
            if seat in table.players[mover].notifications.offered_to:
                continue
            table.players[mover].notifications.offered_to.append(seat)
        notifications.owe_turn(change, seat, again=seat in resumed)
        if seat != mover or agent is not Agent.PERSON:
            change.called.add(seat)
    orders.review(change)


def send_hand(change: Change, seat: Seat) -> None:
    hand, player = change.game.hand(change.view(seat)), change.table.players[seat]
    digest = "" if hand is None else hashlib.sha256(json.encode(hand)).hexdigest()[:16]
    if digest != player.notifications.hand and not change.table.learning:
        player.notifications.hand = digest
        change.enqueue(SendHand(slow=change.slow), change.table.people[seat])


def settle(change: Change) -> None:
    """End a change: make the pings that are due, and set the table's timers from its record."""
    table, automatic = change.table, None
    later = notifications.send_news(change)
    if not (table.pause and table.pause.is_hold):
        later += [vote.easier_at + change.downtime for vote in table.votes.open if vote.easier_at]
    if PauseReason.RESTORED in table.clock.pauses:
        later.append(change.now + HOUR)  # to search again, if its channel cannot be read
    elif table.status is Status.LOBBY and not table.pause:
        later.append(idling.lobby_due(table) + change.shift)
    elif table.status is Status.RUNNING and not table.pause:
        clocks.run(change)
        answers, seats = orders.answers(change), {decision.seat for decision in change.awaited}
        if orders.ready(change, answers) or seats - table.people.keys():
            automatic = 0
        if called := sorted(change.called & seats & table.people.keys()):
            change.show(fresh=True, named=[table.people[seat] for seat in called if seat in answers])
        for seat in called:
            if seat not in answers:
                send_hand(change, seat)
        later += notifications.send_turns(change, seats, answers.keys())
    last_day.count_holidays(change)
    later += filter(None, [idling.next_step(change), last_day.next_step(change)])
    change.batch.set_timers(Owner.table(table.id), {AUTOMATIC: automatic, CLOCK: min(later, default=None)})
