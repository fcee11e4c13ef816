"""When a search is awake, and when its owner is asked about it."""

from enum import StrEnum

from host import hours
from host.hours import DAY
from host.records import Pace, User
from host.records.jobs import SearchNews
from host.records.searches import Search, Settling

LIFE, ASK_AFTER, OFFER_AFTER = 7 * DAY, 2 * DAY, DAY
# A live turn lasts ten minutes, so its searcher must be there: they are asked after half an hour.
LIVE_SPEED = 96
MOST_GAMES = {0: 10, 1: 10, 2: 2}  # at once, by games abandoned; beyond that, one


class Standing(StrEnum):
    WAITING = "waiting"
    SEATED = "seated"
    HOLIDAY = "holiday"
    UNCONFIRMED = "unconfirmed"
    BUSY = "busy"  # its owner has as many games as the queue gives them


def speed(pace: Pace) -> int:
    return LIVE_SPEED if pace is Pace.LIVE else 1


def most_games(user: User) -> int:
    return MOST_GAMES.get(user.abandoned, 1)


def is_on_holiday(user: User, now: float) -> bool:
    return bool(user.holiday and user.holiday[0] <= now < user.holiday[1])


def is_stale(search: Search, uptime: float) -> bool:
    return (uptime - search.confirmed) * speed(search.pace) >= ASK_AFTER


def standing(search: Search, user: User, tables: int, now: float, uptime: float) -> Standing:
    if search.table_id:
        return Standing.SEATED
    if is_on_holiday(user, now):
        return Standing.HOLIDAY
    if is_stale(search, uptime):
        return Standing.UNCONFIRMED
    return Standing.BUSY if tables >= most_games(user) else Standing.WAITING


def advance(search: Search, user: User, state: Standing, now: float, uptime: float) -> SearchNews | None:
    """Bring a search up to date, and return what its owner must now be told."""
    if user.holiday and state is Standing.HOLIDAY:
        end = user.holiday[1] - now + uptime
        if end > search.holiday_counted + 1:
            search.since += end - max(uptime, search.holiday_counted)
            search.holiday_counted = end
        return None
    if search.holiday_counted > uptime:  # the holiday was cut short
        search.since, search.holiday_counted = search.since - (search.holiday_counted - uptime), uptime
    if state is Standing.SEATED or hours.after(user, search.pace, now, 0) > now:
        return None
    if uptime - search.since >= LIFE:
        return SearchNews.EXPIRED
    if state is Standing.UNCONFIRMED and not search.asked:
        search.asked = True
        return SearchNews.STILL_WANTED
    is_long = (uptime - search.since) * speed(search.pace) >= OFFER_AFTER
    if state is Standing.WAITING and is_long and not search.offered and search.settling is Settling.NO:
        search.offered = True
        return SearchNews.SETTLE
    return None
