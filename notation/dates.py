"""Dates and waits as people type them, in any of our languages: "friday 8pm", "15 mars", "2 weeks"."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from notation.refusals import Typed
from render.locale import LANGUAGES
from render.names import fold, shorten
from render.words import Words
from rules.facts import Ambiguous, Refusal, Unreadable

END_OF_DAY = time(23, 59)
_UNITS = {"minutes": 1 / 1440, "hours": 1 / 24, "days": 1, "weeks": 7, "months": 30}  # in days
_DAYS_AHEAD = {"today": 0, "tomorrow": 1}
_HOUR = re.compile(r"(?<![\d/.-])(\d{1,2})(?:[:h](\d\d)? ?([ap]m)?| ?([ap]m))(?!\w)")


class NotADate(Refusal):
    typed: Typed


class WhichDate(Refusal):
    typed: Typed


class WhichHour(Refusal):
    typed: Typed


def read_date(typed: str, now: datetime, since: datetime | None = None) -> datetime:
    """Read a moment in `now`'s zone. A wait counts from `since`, by default now.

    A day means its last minute, and with no year or no date it is the next such day.
    """
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th|er)\b", "", fold(typed).replace("’", "'").replace(",", " "))
    given = text.strip(" .!+").split()
    words = [word for word in given if word not in _spellings("filler") | _spellings("in") | _spellings("at")]
    is_hour = (
        len(words) == 1
        and re.fullmatch(r"(?:[01]?[0-9]|2[0-3])h", words[0])
        and given[0] not in _spellings("in")
    )
    if is_hour and given[0] not in _spellings("at"):
        raise Ambiguous(WhichHour(words[0]))
    with suppress(ValueError, OverflowError):
        wait = None if is_hour else _wait(words, now, since or now)
        if moment := wait or _day_and_time(typed, " ".join(words), now):
            return moment
    raise Unreadable(NotADate(shorten(typed, 40)))


def _wait(words: list[str], now: datetime, since: datetime) -> datetime | None:
    if len(words) == 1 and words[0] in _spellings("now"):
        return now
    counted = " ".join(word for word in words if word not in _spellings("one"))
    if not (counted and (found := re.fullmatch(r"(\d{0,4}) ?([a-z]*)", counted))):
        return None
    unit = next((unit for unit in _UNITS if found[2] in _spellings(unit)), None if found[2] else "days")
    if unit is None:
        return None
    wait = timedelta(int(found[1] or 1) * _UNITS[unit])
    if _UNITS[unit] < 1:
        return datetime.fromtimestamp(since.timestamp() + wait.total_seconds(), now.tzinfo)
    return datetime.combine((since + wait).date(), END_OF_DAY, now.tzinfo)


def _day_and_time(typed: str, text: str, now: datetime) -> datetime | None:
    at = END_OF_DAY
    if found := _HOUR.search(text):
        hour, half = int(found[1]), found[3] or found[4]
        if half and not 1 <= hour <= 12:
            return None
        at = time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[2] or 0))
        text = text.replace(found[0], " ")
    first = now.date() + timedelta(datetime.combine(now.date(), at, now.tzinfo) <= now)
    parts = re.findall(r"\d+|[^\s\d/.-]+", text)
    day = _day(typed, parts, now.date(), first) if parts else first if found else None
    return datetime.combine(day, at, now.tzinfo) if day else None


def _day(typed: str, parts: list[str], today: date, first: date) -> date | None:
    """Read a day. `first` is the earliest on which the hour that was typed is still to come."""
    weekdays = _named(parts[0], months=False)
    if len(parts) == 1:
        ahead = [days for key, days in _DAYS_AHEAD.items() if parts[0] in _spellings(key)]
        if ahead:
            return today + timedelta(ahead[0])
        # On a Friday, "friday" is next week's.
        return (
            today + timedelta((min(weekdays) - today.weekday() - 1) % 7 + 1) if len(weekdays) == 1 else None
        )
    # "mar" is Tuesday in French, so it is a weekday only if a month follows.
    if weekdays and (not _named(parts[0], months=True) or not all(map(str.isdigit, parts[1:]))):
        parts = parts[1:]
    numbers, names = [int(p) for p in parts if p.isdigit()], [p for p in parts if not p.isdigit()]
    if len(names) == 1 and len(numbers) in (1, 2):
        readings = [(numbers[1:], month, numbers[0]) for month in _named(names[0], months=True)]
    elif not names and len(numbers) == 3 and len(parts[0]) == 4:
        readings = [(numbers[:1], numbers[1], numbers[2])]
    elif not names and len(numbers) in (2, 3):
        readings = [(numbers[2:], numbers[1], numbers[0]), (numbers[2:], numbers[0], numbers[1])]
    else:
        return None
    days = {day for reading in readings if (day := _date(*reading, first))}
    if len(days) > 1:
        raise Ambiguous(WhichDate(shorten(typed, 40)))
    return next(iter(days), None)


def _date(year: list[int], month: int, day: int, first: date) -> date | None:
    if year:
        meant = year[0] + 2000 * (year[0] < 100)
    else:
        meant = first.year + ((month, day) < (first.month, first.day))
    try:
        return date(meant, month, day) if meant < 3000 else None
    except ValueError:
        return None


def _named(word: str, months: bool) -> set[int]:
    """Find the months, or else the weekdays, whose name starts with a word of three letters or more."""
    return {
        number
        for language in LANGUAGES
        for number, name in (get_month_names if months else get_day_names)(locale=language).items()
        if len(word) >= 3 and fold(name).startswith(word)
    }


@cache
def _spellings(key: str) -> frozenset[str]:
    texts = (Words(language)(f"typed-date.{key}") for language in LANGUAGES)
    return frozenset(word for text in texts for word in fold(text).replace("’", "'").split())
