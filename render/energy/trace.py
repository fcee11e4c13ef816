"""What the latest turn has done so far, for the board to mark."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.energy import facts
from rules.energy.components import TRACK, Energy
from rules.facts import Event, Seat


@dataclass
class Trace:
    seat: Seat | None = None
    path: list[int] = field(default_factory=list)
    dice: tuple[int, ...] = ()
    shifts: Counter[Energy] = field(default_factory=Counter)
    payouts: Counter[Energy] = field(default_factory=Counter)  # for each unit
    gains: Counter[Energy] = field(default_factory=Counter)  # the seat's units, negative if lost
    last: Event | None = None


def trace(events: Iterable[Event]) -> Trace:
    found = Trace()
    for event in events:
        if isinstance(event, facts.Rolled | facts.PlayedCard | facts.Bought | facts.Sold | facts.Passed):
            if event.seat != found.seat:
                found = Trace(event.seat)
            found.last = event
        match event:
            case facts.Rolled():
                found.dice = event.dice
                found.path[-1:] = [(event.start + step) % len(TRACK) for step in range(sum(event.dice) + 1)]
            case facts.PriceMoved():
                found.shifts[event.energy] += event.after - event.before
            case facts.PaidOut():
                found.payouts[event.energy] += event.each
            case facts.Bought() | facts.Settled() if event.energy:
                found.gains[event.energy] += event.units
            case facts.Sold():
                found.gains[event.energy] -= event.units
    return found
