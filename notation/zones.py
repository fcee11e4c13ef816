"""Time zones as people type them: an offset, an abbreviation, a city or a country, in either language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from notation.refusals import Typed
from notation.zone_names import ABBREVIATIONS, COUNTRIES, PLACES
from render.names import fold, one_line, shorten
from rules.facts import Refusal, Unreadable
from rules.languages import LANGUAGES

SEPARATOR = " · "  # what follows it in a label describes the zone, and is not read
MOST_ZONES = 20
WESTMOST, EASTMOST = -12, 14  # hours
_OFFSET = re.compile(
    r"(?:utc|gmt|ut|tu)?(?P<sign>[+-]?)(?P<hours>\d\d??)"
    r"(?:h|[.,](?P<fraction>0|5|50|75)|[:h.,]?(?P<minutes>\d\d))?(?:utc|gmt)?",
    re.ASCII,
)
_CITY = re.compile(
    r"(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/(?!(North|South|West)$)"
)
# Words that a name is the same without. The second group is tried last, since `LA` and `ET` are names.
_FILLERS = ({"time", "timezone", "zone", "heure", "fuseau"}, {"the", "and", "et", "le", "la", "les", "l"})
_OF = {"of", "de", "du", "des", "d"}


class UnknownZone(Refusal):
    typed: Typed


class NoSuchOffset(Refusal):
    typed: Typed


@dataclass(frozen=True)
class Found:
    """The zones that fit what was typed, each as it is stored."""

    zones: list[str]
    exact: bool  # False if they only begin like it

    @property
    def certain(self) -> bool:
        return self.exact and len(self.zones) == 1


def find_zones(typed: str, now: float) -> Found:
    """Find the zones that a text names, or else those that it may be the start of. Refuses if none fit."""
    text = fold(one_line(typed).partition(SEPARATOR.strip())[0])
    if offset := _OFFSET.fullmatch("".join(text.split())):
        if not (zones := _offsets(offset)):
            raise Unreadable(NoSuchOffset(shorten(typed, 40)))
        return Found(zones, exact=bool(offset["sign"]) or zones == ["UTC"])
    if zone := _identifiers().get("_".join(re.sub(" ?/ ?", "/", text).split())):
        return Found([zone], exact=True)
    key = _key(text)
    joined = (zones for name, zones in _names().items() if name.replace(" ", "") == key)
    if named := _names().get(key) or next(joined, None):
        return Found(_distinct(named, now), exact=True)
    if not (zones := _beginning_with(key, now) if key else []):
        raise Unreadable(UnknownZone(shorten(typed, 40)))
    return Found(zones, exact=False)


def suggest_zones(typed: str, now: float) -> list[str]:
    """List the zones for a text that is still being typed, the best first."""
    if not typed.strip():
        return list(ABBREVIATIONS)[:MOST_ZONES]
    found, key = find_zones(typed, now), _key(typed)
    more = _beginning_with(key, now) if key.replace(" ", "").isalpha() else []
    return list(dict.fromkeys([*found.zones, *more]))[:MOST_ZONES]


def place_of(zone: str, language: str) -> str:
    """Name a zone's city and its country. Empty for an offset."""
    country = Locale(language).territories.get(_country(zone))
    return ", ".join(dict.fromkeys([_city(zone, language), country])) if country else ""


def _offsets(typed: re.Match[str]) -> list[str]:
    """Write an offset as it is stored. With no sign, it may lie on either side of Greenwich."""
    hours = int(typed["hours"])
    minutes = round(60 * float(f"0.{typed['fraction']}")) if typed["fraction"] else int(typed["minutes"] or 0)
    if not hours and not minutes:
        return ["UTC"]
    return [
        f"UTC{sign}{hours:02}:{minutes:02}"
        for sign in typed["sign"] or "+-"
        if minutes in (0, 30, 45) and WESTMOST <= float(f"{sign}{hours + minutes / 60}") <= EASTMOST
    ]


def _key(name: str) -> str:
    words = re.findall(r"[^\W_]+|[+-](?= ?\d)", fold(name).replace(".", ""))
    for fillers in (*_FILLERS, _OF):
        words = [word for word in words if word not in fillers] or words
    return " ".join("saint" if word == "st" else word for word in words)


def _canonical(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def _country(zone: str) -> str:
    return str(get_global("zone_territories").get(_canonical(zone), ""))


def _city(zone: str, language: str) -> str:
    if zone != _canonical(zone):  # Babel would call Montreal Toronto
        return zone.rpartition("/")[2].replace("_", " ")
    return get_timezone_location(ZoneInfo(zone), language, return_city=True).rpartition("/")[2]


@cache
def _identifiers() -> dict[str, str]:
    """Index the names such as `Europe/Paris`. Those with no slash, such as `EST`, can lack summer time."""
    return {fold(zone): zone for zone in sorted(available_timezones()) if "/" in zone}


def _listed(names: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((name, owner) for owner, listed in names.items() for name in listed.split(", "))


def _place_names() -> Iterator[tuple[str, str]]:
    """Yield each name of a city, a country or a region's time, with a zone that it stands for."""
    cities = [zone for zone in _identifiers().values() if _CITY.match(zone)]
    for zone in cities:
        yield zone.rpartition("/")[2], zone
    for language in LANGUAGES:
        locale = Locale(language)
        for city, zone in [*((_city(zone, language), zone) for zone in cities), *_listed(PLACES)]:
            yield city, zone
            yield f"{city} {locale.territories.get(_country(zone), '')}", zone
        for zone in cities:
            if zone == _canonical(zone):
                region = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
                for name in [locale.territories.get(_country(zone)), *region.get("long", {}).values()]:
                    yield name or "", zone
    for name, code in _listed(COUNTRIES):
        yield from ((name, zone) for zone in cities if _country(zone) == code and zone == _canonical(zone))


@cache
def _names() -> dict[str, list[str]]:
    """Index the zones by every name that they have, the best known zone first."""
    places, abbreviations = defaultdict[str, set[str]](set), defaultdict[str, list[str]](list)
    for name, zone in _place_names():
        places[_key(name)].add(zone)
    for name, zone in _listed(ABBREVIATIONS):
        abbreviations[_key(name)].append(zone)
    # Such as `Turkey` and `Zulu`.
    old = {
        _key(name): ["UTC" if _canonical(name).startswith("Etc/") else _canonical(name)]
        for name in available_timezones()
        if "/" not in name and name != _canonical(name) and _canonical(name) != "Etc/Unknown"
    }
    return old | {key: sorted(zones, key=_rank) for key, zones in places.items() if key} | abbreviations


@cache
def _best_known() -> list[str]:
    return [*ABBREVIATIONS, *PLACES, *map(_canonical, get_global("windows_zone_mapping").values())]


def _rank(zone: str) -> tuple[int, bool, str]:
    known = _best_known()
    return known.index(zone) if zone in known else len(known), zone != _canonical(zone), zone


def _beginning_with(key: str, now: float) -> list[str]:
    """List the zones with a name, or failing that a word of a name, that begins so."""
    names = _names()
    fitting = [name for name in names if name.startswith(key)] or [n for n in names if f" {key}" in n]
    zones = {_canonical(zone): zone for name in fitting for zone in _distinct(names[name], now)}
    by_code = sorted(get_global("territory_zones").get(key.upper(), ()), key=_rank)
    by_code = [zone for zone in by_code if fold(zone) in _identifiers()]
    return list(dict.fromkeys([*_distinct(by_code, now), *sorted(zones.values(), key=_rank)]))[:MOST_ZONES]


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """Keep the first of the zones whose clocks agree all through the coming year."""
    kept: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        kept.setdefault(_year_of_offsets(zone, int(now // timedelta(weeks=1).total_seconds())), zone)
    return list(kept.values())


@lru_cache(maxsize=1024)
def _year_of_offsets(zone: str, first_week: int) -> tuple[timedelta | None, ...]:
    weeks = (timedelta(weeks=first_week + week).total_seconds() for week in range(1, 54))
    return tuple(datetime.fromtimestamp(at, ZoneInfo(zone)).utcoffset() for at in weeks)
