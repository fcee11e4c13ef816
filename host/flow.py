"""A move on a table, and all that follows from it: clocks, pings, hands, orders and timers."""

import hashlib
from typing import Any

from msgspec import json

from host import calls, clocks, orders
from host.records import AUTOMATIC, CLOCK, Agent, Proposal, SendHand, Status
from host.sitting import Change, is_public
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


def play(change: Change, seat: Seat, move: Move, agent: Agent, again: bool = False) -> list[Event]:
    """`again` is a move that an undo has kept, whose author has done nothing new."""
    table, before, chance = change.table, asked(change), Chance(change.table.seed, change.chance)
    offers = {(d.seat, d.key) for d in change.awaited if d.seat == seat and not d.blocking}
    step = change.game.play(change.state, seat, move, chance)
    change.state, change.chance = step.state, chance.counter
    player, noticed = table.players[seat], is_public(step.events) or asked(change) != before
    change.log(seat, move, agent, step.events, noticed=noticed)
    player.moves += 1
    if again:
        player.last_row = table.rows
    elif agent is Agent.PERSON:
        player.last_row, player.misses, player.stopped = table.rows, 0, []
        # A secret change of mind must change nothing that others could notice.
        if noticed:
            withdraw_votes(change, seat)
            player.acted_at, table.last_person, table.idle = change.now, seat, 0
    if not change.awaited:
        change.close(Status.FINISHED)
        calls.tell(change, (other for other in table.owners if other != seat or agent is not Agent.PERSON))
        return step.events
    if noticed:
        change.show()
    follow(change, before, seat, agent)
    if agent is Agent.PERSON and offers - asked(change):
        # An answer may come hours later, while the table waits for whoever made the offer.
        for author in {decision.seat for decision in change.awaited} & table.people.keys():
            if seat in table.players[author].offered_to:
                calls.call(change, author)
                change.called.add(author)
    return step.events


def withdraw_votes(change: Change, seat: Seat) -> None:
    """A vote stands until its voter's next move."""
    for motion in list(change.table.motions):
        if seat in motion.yes:
            if motion.yes == [seat] or (motion.proposal is Proposal.UNDO and seat == motion.yes[0]):
                change.table.motions.remove(motion)
            motion.yes.remove(seat)


def follow(change: Change, before: Asked, mover: Seat | None, agent: Agent | None) -> None:
    """Set going whatever is newly asked."""
    table, resumed = change.table, clocks.run(change)
    for decision in change.awaited:
        seat = decision.seat
        if (seat, decision.key) in before or seat not in table.people:
            continue
        if not decision.blocking and mover is not None:
            # Offers ping once for each sender in a turn.
            if seat in table.players[mover].offered_to:
                continue
            table.players[mover].offered_to.append(seat)
        calls.call(change, seat, again=seat in resumed)
        if seat != mover or agent is not Agent.PERSON:
            change.called.add(seat)
    orders.review(change)


def send_hand(change: Change, seat: Seat) -> None:
    hand, player = change.game.hand(change.view(seat)), change.table.players[seat]
    digest = "" if hand is None else hashlib.sha256(json.encode(hand)).hexdigest()[:16]
    if digest != player.hand and not change.table.learning:
        player.hand = digest
        change.batch.mail(change.table.id, SendHand(slow=change.slow), change.table.people[seat])


def settle(change: Change) -> None:
    """The end of every change: make the pings that are due, and set the table's timers from its record."""
    table, timers = change.table, dict[str, float]()
    later = calls.break_news(change) + [motion.ripens for motion in table.motions if motion.ripens]
    if table.status is Status.LOBBY:
        later.append(table.expires + table.shift)
    elif table.status is Status.RUNNING and not table.pause:
        clocks.run(change)
        plans, seats = orders.plans(change), {decision.seat for decision in change.awaited}
        if orders.ready(change, plans) or seats - table.people.keys():
            timers[AUTOMATIC] = change.now
        if called := sorted(change.called & seats & table.people.keys()):
            change.show(fresh=True, named=[table.people[seat] for seat in called if seat in plans])
        for seat in called:
            if seat not in plans:
                send_hand(change, seat)
        later += calls.ring(change, seats, plans.keys())
    change.batch.set_timers(table.id, timers | ({CLOCK: min(later)} if later else {}))
