"""A move's events in few words, since the table's message tells several turns at once."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from render.presenter import Scene, run_on
from render.ssii import phrases
from render.words import Words, capital, fact_key
from rules.facts import Event, Seat
from rules.forms import values_of
from rules.ssii import events
from rules.ssii.state import View


def lines(words: Words, told: Sequence[Event]) -> list[str]:
    return run_on(words, _sentences(words, told))


def _sentences(words: Words, told: Sequence[Event]) -> Iterator[tuple[Event, str]]:
    """A roll is told with its attempt, and like events with the first of them."""
    groups: dict[Hashable, list[Any]] = {}
    for index, (event, following) in enumerate(zip_longest(told, told[1:])):
        if isinstance(event, events.Pitched | events.Interviewed) and isinstance(following, events.Rolled):
            groups[index + 1] = [event]
        else:
            groups.setdefault(_likeness(event) or index, []).append(event)
    for group in groups.values():
        yield group[0], _together(words, group)


def _likeness(event: Event) -> Hashable:
    """A move resolves one card at most, so events of a kind have the same cause."""
    match event:
        case events.PlacesChanged() | events.CashChanged():
            return type(event), event.change
        case events.Applied() | events.Drifted() | events.Filled() | events.Missed():
            return type(event)
    return None


def _together(words: Words, group: list[Any]) -> str:
    first = group[0]
    match first:
        case events.Pitched() | events.Interviewed() if len(group) > 1:
            args = words.args(events.Rolled, values_of(group[1]))
            args = {name: args[name] for name in ("roll", "result_id", "to", "to_id")}
            dice = words("text-roll", chance=first.odds.chance, **args)
            return words.fact(first, "rolled", dice=dice, **args)
        case events.Applied():
            counts = Counter[Any]()
            for event in group:
                counts[event.grade] += event.number * (event.seat == first.seat)
            who = (
                words("text-people", count=count, **phrases.grade_args(words, grade))
                for grade, count in counts.items()
            )
            firms = len({event.seat for event in group})
            return capital(words.fact(first, who=words.join(who), count=counts.total(), firms=firms))
        case events.PlacesChanged() | events.Missed():
            sites = words.join(words.noun("site", event.site) for event in group)
            return words.fact(first, sites=sites, count=len(group))
        case events.CashChanged():
            seats = words.join(words.name(event.seat) for event in group)
            return words.fact(first, seats=seats, signed=phrases.change(words, first.change))
        case events.Filled():
            return words.fact(first, posts=words.join(words.fact(event, "post") for event in group))
    return say(words, first)


def say(words: Words, event: Event, attribute: str = "") -> str:
    """An event's message, with the arguments that its fields alone do not give."""
    more: dict[str, Any] = {}
    match event:
        case events.Pitched() | events.Interviewed() | events.InDebt() | events.Audited():
            more["chance"] = event.odds.chance
        case events.Counted():
            more["signed"] = phrases.change(words, event.change)
        case events.BugLaid():
            more["effects"] = words.join(phrases.card_effects(words, event.card))
        case events.CardShown():
            more["rule"] = phrases.card_rule(words, event.card)
        case events.Offered():
            more["spelt"] = phrases.contract_terms(words, event.terms, event.value, event.at_once)
        case events.Agreed():
            more["object"] = phrases.contract_object(words, event.terms)
            more["dates"] = phrases.contract_dates(words, event.terms, event.value, event.at_once)
        case events.Delivered() if event.at_once:
            return ""
        case events.Delivered():
            more["object"] = phrases.contract_object(words, event.terms)
    return words.fact(event, attribute, **more)


def last_move(scene: Scene[View]) -> tuple[Seat | None, str]:
    """Who made the latest move worth telling, and what it was, for a picture's footer."""
    words = scene.words
    for move in reversed(scene.history):
        if told := [event for event in move if words.has(f"{fact_key(event)}.short")]:
            event = next((e for e in told if isinstance(e, events.Bankrupt | events.Filled)), told[0])
            said = words.fact(event, "short")
            if isinstance(event, events.Pitched | events.Interviewed):
                result = next(e.result for e in move if isinstance(e, events.Rolled))
                said = words("labelled", label=said, value=words(f"result-{result}.short"))
            return getattr(event, "seat", None), said
    return None, ""
