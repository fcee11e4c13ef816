"""The hours in which a person's clock runs and their pings may come."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from host.records import Pace, User

MINUTE, HOUR, DAY = 60, 3600, 86400
WEEK = 7 * DAY
ALLOWANCE = {Pace.LIVE: 10 * MINUTE, Pace.DAILY: DAY, Pace.RELAXED: 3 * DAY}
MOST_QUIET_HOURS, MOST_HOLIDAY_DAYS = 12, 21
# However holidays are chained, one turn is never put off by more than this.
LONGEST_DELAY = 25 * DAY


def time_zone(name: str) -> tzinfo:
    """Find a zone by its IANA name, or make one from a fixed offset such as `UTC+05:30`.

    Raises ValueError for anything else.
    """
    if name.startswith(("UTC+", "UTC-")):
        zone = datetime.strptime(name, "UTC%z").tzinfo
        assert zone
        return zone
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError):
        raise ValueError("no such time zone") from None


def _nights(user: User, since: float) -> Iterator[tuple[float, float]]:
    """Yield each stretch of quiet hours. They follow the wall clock, so summer time changes two a year."""
    if not user.quiet:
        return
    zone, (first, last) = time_zone(user.zone), user.quiet
    day = datetime.fromtimestamp(since, zone).date() - timedelta(1)
    while True:
        morning = day + timedelta(last <= first)
        yield (
            datetime.combine(day, time(first), zone).timestamp(),
            datetime.combine(morning, time(last), zone).timestamp(),
        )
        day += timedelta(1)


def _next_rest(user: User, at: float) -> tuple[float, float] | None:
    """Find the first stretch of quiet hours or holiday that is not over."""
    night = next((night for night in _nights(user, at) if night[1] > at), None)
    holiday = user.holiday if user.holiday and user.holiday[1] > at else None
    return min(filter(None, (night, holiday)), default=None)


def after(user: User, pace: Pace, start: float, seconds: float) -> float:
    """Find when so many of someone's waking seconds will have passed. With 0, when they may be pinged."""
    at, left = start, seconds
    while pace is not Pace.LIVE and at < start + seconds + LONGEST_DELAY:
        rest = _next_rest(user, at)
        if rest is None or (rest[0] > at and rest[0] >= at + left):
            break
        at, left = rest[1], left - max(0, rest[0] - at)
    return min(at + left, start + seconds + LONGEST_DELAY)


def past_rest(user: User, pace: Pace, start: float, deadline: float) -> float:
    """Move a deadline that falls inside quiet hours or a holiday as far beyond them."""
    rest = _next_rest(user, deadline)
    if rest is None or rest[0] >= deadline:
        return deadline
    beyond = after(user, pace, rest[0], min(deadline - rest[0], ALLOWANCE[pace]))
    return min(beyond, start + ALLOWANCE[pace] + LONGEST_DELAY)


def holiday(user: User, now: float, days: int) -> tuple[float, float]:
    """Make a holiday from now until the end of the local day that many days on."""
    zone = time_zone(user.zone)
    last = datetime.fromtimestamp(now, zone).date() + timedelta(days)
    return now, datetime.combine(last + timedelta(1), time(), zone).timestamp()
