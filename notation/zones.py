"""Time zones as people type them."""

from functools import cache
from zoneinfo import available_timezones

from notation.refusals import SeveralValues, Typed
from render.names import fold, shorten
from rules.facts import Ambiguous, Refusal, Unreadable


class UnknownZone(Refusal):
    typed: Typed


@cache
def _zones() -> dict[str, str]:
    return {fold(zone).replace("_", " "): zone for zone in sorted(available_timezones())}


def find_zones(typed: str) -> list[str]:
    """By a zone's name or its city, exactly if possible."""
    wanted = " ".join(fold(typed).replace("_", " ").split())
    if wanted in _zones():
        return [_zones()[wanted]]
    cities = [zone for key, zone in _zones().items() if key.rpartition("/")[2] == wanted]
    return cities or [zone for key, zone in _zones().items() if wanted in key]


def read_zone(typed: str) -> str:
    found = find_zones(typed) if typed.strip() else []
    if not found:
        raise Unreadable(UnknownZone(shorten(typed, 40)))
    if len(found) > 1:
        raise Ambiguous(SeveralValues(shorten(typed, 40), tuple(found[:6])))
    return found[0]
