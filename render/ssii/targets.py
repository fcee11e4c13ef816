"""Whom a card would hit or help, for the button of each target."""

from collections.abc import Iterator, Sequence

from render.ssii import phrases
from render.words import Words
from rules.facts import Event, Seat
from rules.ssii import events
from rules.ssii.components import Do, bug_effect
from rules.ssii.state import Board


def consequences(words: Words, board: Board, seat: Seat, preview: Sequence[Event]) -> Iterator[str]:
    """`seat` plays the card, on `board` as it is before."""
    hit = (events.SentBack, events.ReservationLost, events.Demoted, events.Cancelled)
    if victims := [event.seat for event in preview if isinstance(event, hit)]:
        yield _named(words, "hits", victims, seat)
    for event in preview:
        match event:
            case events.PlacesChanged(site=site, change=change) if change < 0 and not victims:
                yield words("target-free" if board.free(site) else "target-outsider")
            case events.Poached():
                yield words("target-poached", **phrases.grade_args(words, event.grade))
            case events.Applied() if any(isinstance(other, events.OutsiderLeft) for other in preview):
                yield words("target-poached", **phrases.grade_args(words, event.grade))
            case events.CashChanged() if event.seat != seat:
                cash = board.firms[event.seat].cash + event.change
                yield words("target-cash", cash=phrases.money(words, cash))
            case events.BugLaid(card=card, site=site) if site:
                # A rate falls on those who work there, and a chance on those who are about to roll.
                client, rate = board.sites[site], bug_effect(card, Do.RATE)
                seats = [p.cap for p in client.staff if p.cap is not None] if rate else client.lobby
                harms = (rate or bug_effect(card, Do.PLACING)) < 0
                if seats:
                    yield _named(words, "hits" if harms else "helps", seats, seat)
                else:
                    yield words("target-nobody")


def _named(words: Words, verb: str, seats: Sequence[Seat], player: Seat) -> str:
    others = ", ".join(words.name(seat) for seat in dict.fromkeys(seats) if seat != player)
    form = "" if player not in seats else ".both" if others else ".you"
    return words(f"target-{verb}{form}", names=others)
