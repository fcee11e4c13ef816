from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.hours import DAY, HOUR, LONGEST_DELAY, after, holiday
from host.records import Pace, User

SLEEPER = User(zone="Europe/Paris", quiet=(22, 8))


def paris(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2027-01-10 12:00", 24, "2027-01-11 22:00"),
        ("2027-01-10 13:00", 24, "2027-01-12 09:00"),
        ("2027-01-10 23:00", 1, "2027-01-11 09:00"),
        ("2027-01-10 12:00", 0, "2027-01-10 12:00"),
        ("2027-01-10 22:00", 0, "2027-01-11 08:00"),
        ("2027-01-11 07:59", 0, "2027-01-11 08:00"),
        # The clocks change in these nights, which still end at 8.
        ("2027-03-27 21:00", 2, "2027-03-28 09:00"),
        ("2027-10-30 21:00", 2, "2027-10-31 09:00"),
    ],
)
def test_a_clock_stops_in_quiet_hours(start, hours, end):
    assert after(SLEEPER, Pace.DAILY, paris(start), hours * HOUR) == paris(end)


def test_a_change_of_clocks_lengthens_or_shortens_the_night_and_never_the_turn():
    spring, autumn = paris("2027-03-27 22:00"), paris("2027-10-30 22:00")
    assert [after(SLEEPER, Pace.DAILY, start, 0) - start for start in (spring, autumn)] == [
        9 * HOUR,
        11 * HOUR,
    ]
    assert after(User(zone="Europe/Paris"), Pace.DAILY, spring, DAY) == paris("2027-03-28 23:00")


@pytest.mark.parametrize(
    ("day", "quiet"), [("2027-03-28", (2, 3)), ("2027-03-28", (0, 2)), ("2027-10-31", (2, 6))]
)
def test_quiet_hours_may_start_or_end_in_a_skipped_or_repeated_hour(day, quiet):
    start = paris(f"{day} 00:00")
    rest = paris(f"{day} 0{quiet[1]}:00") - paris(f"{day} 0{quiet[0]}:00")
    assert (
        after(User(zone="Europe/Paris", quiet=quiet), Pace.DAILY, start, 10 * HOUR)
        == start + 10 * HOUR + rest
    )


def test_a_live_clock_never_stops():
    assert after(SLEEPER, Pace.LIVE, paris("2027-01-10 23:00"), 600) == paris("2027-01-10 23:10")


def test_a_holiday_runs_through_its_last_day_and_then_its_night():
    user = User(zone="Europe/Paris", quiet=(22, 8), holiday=holiday(SLEEPER, paris("2027-01-10 14:00"), 3))
    assert after(user, Pace.RELAXED, paris("2027-01-10 12:00"), 5 * HOUR) == paris("2027-01-14 11:00")


@given(
    st.integers(0, 23),
    st.integers(1, 12),
    st.integers(0, 400 * DAY),
    st.integers(0, 3 * DAY),
    st.integers(0, 99),
)
def test_a_deadline_is_never_early_and_never_past_the_limit(first, length, offset, seconds, days):
    start = paris("2027-01-01 00:00") + offset
    user = User(
        zone="Australia/Lord_Howe", quiet=(first, (first + length) % 24), holiday=(start, start + days * DAY)
    )
    assert start + seconds <= after(user, Pace.DAILY, start, seconds) <= start + seconds + LONGEST_DELAY
