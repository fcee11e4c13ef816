from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from notation.dates import read_date
from rules.facts import Ambiguous, Unreadable

NOW = datetime(2027, 3, 10, 15, 0, tzinfo=ZoneInfo("Europe/Paris"))  # a Wednesday
MEANINGS = {
    "2027-03-12 23:59": ["friday", " Next FRI ", "vendredi prochain", "2 days", "dans 2 jours", "2d", "+2"],
    "2027-03-15 23:59": [
        "15 March",
        "march 15th",
        "Mar 15, 2027",
        "le 15 mars",
        "15/3",
        "3/15/27",
        "2027-03-15",
    ],
    "2027-03-16 23:59": [
        "mar",
        "Tuesday, March 16, 2027",
        "mardi 16 mars 2027",
        "mar. 16 mars",
        "16.03.2027",
    ],
    "2027-03-17 23:59": ["wednesday", "a week", "next week", "une semaine", "1w"],
    "2027-08-01 23:59": ["1er août", "1 AOUT", "the 1st of August"],
    "2028-01-05 23:59": ["5 jan"],
    "2027-03-11 20:00": ["tomorrow 8pm", "demain à 20h", "thursday at 20:00", "11 March 8 PM"],
    "2027-03-10 20:00": ["à 20h", "8pm", "aujourd’hui 20h00", "in 5h", "5 hours"],
    "2027-03-11 09:30": ["9:30", "9h30"],
    "2027-03-10 15:00": ["now", "Maintenant"],
}


@pytest.mark.parametrize("meant", MEANINGS)
def test_dates_are_read_as_people_type_them(meant):
    read = {typed: f"{read_date(typed, NOW):%Y-%m-%d %H:%M}" for typed in MEANINGS[meant]}
    assert read == dict.fromkeys(MEANINGS[meant], meant)


def test_a_wait_counts_from_a_given_moment():
    assert read_date("4 weeks", NOW, read_date("friday", NOW)) == read_date("9 April", NOW)


@pytest.mark.parametrize("typed", ["3/4", "4-3-2027", "1 jui", "20h"])
def test_what_has_two_readings_is_asked_about(typed):
    with pytest.raises(Ambiguous):
        read_date(typed, NOW)


@pytest.mark.parametrize(
    "typed", ["", "the", "soon", "31 February", "friday 25:00", "13pm", "9" * 99, "1/1/99999", "²x"]
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(Unreadable):
        read_date(typed, NOW)
