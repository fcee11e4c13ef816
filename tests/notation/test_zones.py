from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.messages.settings import zone_label
from host.hours import time_zone
from notation.zone_names import ABBREVIATIONS, PLACES
from notation.zones import MOST_ZONES, Found, NoSuchOffset, UnknownZone, find_zones, suggest_zones
from render.words import Words
from rules.facts import Unreadable
from rules.languages import LANGUAGES

WINTER, SUMMER = (datetime(2026, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))
MEANINGS = {
    "UTC+02:00": ["GMT+2", "UTC+2", " utc + 2 ", "+2", "+0200", "UTC+2h", "ＧＭＴ＋２", "+2 GMT"],
    "UTC-05:00": ["gmt-5", "utc-5", "UTC−5", "-05:00"],
    "UTC+01:00": ["+01:00"],
    "UTC+10:00": ["utc+10", "+1000"],
    "UTC+05:30": ["UTC+5:30", "+530", "gmt+5.5", "GMT+5,5", "utc+5.30", "UTC+5h30"],
    "UTC+05:45": ["UTC+5:45", "utc+5.75"],
    "UTC-03:30": ["UTC-3:30"],
    "UTC": ["utc", "GMT+0", "-00:00", "Zulu"],
    "America/Los_Angeles": ["PT", "pst", "P.D.T.", "Pacific Time", "San Francisco", "LA"],
    "America/New_York": ["EST", "ET", "et time", "new york", "NewYork", "america / new york", "EST5EDT"],
    "Europe/Paris": ["CEST", "cet", "France", "  PARÎS ", "heure de Paris", "Paris, France", "Lyon"],
    "Europe/London": ["BST", "Londres", "london", "Royaume-Uni", "united kingdom", "UK", "ecosse"],
    "Europe/Brussels": ["Bruxelles", "BRUSSELS", "Belgique", "la Belgique"],
    "Europe/Berlin": ["Allemagne", "Germany"],
    "Africa/Cairo": ["Égypte", "egypt", "Le Caire", "caire"],
    "Africa/Abidjan": ["Côte d’Ivoire", "cote d'ivoire"],
    "America/Montreal": ["Montréal", "Montre\u0301al"],
    "Asia/Kolkata": ["Inde", "Calcutta", "New Delhi"],
}


@pytest.mark.parametrize("zone", MEANINGS)
def test_a_zone_is_read_as_people_type_it(zone):
    for typed in MEANINGS[zone]:
        assert find_zones(typed, WINTER) == find_zones(typed, SUMMER) == Found([zone], exact=True), typed


def test_offsets_lie_on_the_right_side_and_abbreviations_have_summer_time():
    expected = {"GMT+2": (14, 14), "gmt-5": (7, 7), "PT": (4, 5), "EST": (7, 8), "CEST": (13, 14)}
    for typed, hours in expected.items():
        zone = time_zone(*find_zones(typed, WINTER).zones)
        assert tuple(datetime.fromtimestamp(at, zone).hour for at in (WINTER, SUMMER)) == hours


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("MST", ["America/Denver", "America/Phoenix"]),
        ("GMT", ["UTC", "Europe/London"]),
        ("Espagne", ["Europe/Madrid", "Atlantic/Canary"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("UTC 2", ["UTC+02:00", "UTC-02:00"]),
        ("lisb", ["Europe/Lisbon"]),
    ],
)
def test_a_doubt_is_a_question(typed, zones):
    found = find_zones(typed, WINTER)
    assert found.zones == zones and not found.certain


def test_a_large_country_offers_each_of_its_times_once():
    cities = [zone.rpartition("/")[2] for zone in find_zones("etats unis", WINTER).zones]
    assert cities[:5] == ["New_York", "Chicago", "Denver", "Phoenix", "Los_Angeles"]
    assert cities[5:] == ["Anchorage", "Honolulu", "Adak"]


def test_what_names_no_zone_is_refused_with_its_cause():
    causes = {
        UnknownZone: ["", " ", "?", "Atlantis", "Paris, Texas", "CET+1", "localtime", "../etc", "Paris+2"],
        NoSuchOffset: ["UTC+15", "gmt-13", "+14:30", "+02:75", "UTC+2:10"],
    }
    for cause, texts in causes.items():
        for typed in texts:
            with pytest.raises(Unreadable) as refused:
                find_zones(typed, WINTER)
            assert isinstance(refused.value.refusal, cause), typed


def test_every_label_and_every_button_reads_back_as_its_zone():
    named = {*ABBREVIATIONS, *PLACES, *(zone for zone in available_timezones() if "/" in zone)}
    for words in map(Words, LANGUAGES):
        for zone in [*named, "UTC+05:45", "UTC-12:00", "UTC+14:00"]:
            label = zone_label(words, zone, WINTER, in_full=True)
            for text in (zone, zone.replace(":", ""), label[:100]):
                assert find_zones(text, WINTER) == Found([zone], exact=True), text


@settings(max_examples=50)
@given(st.text(max_size=12) | st.text("utcgm+-:.h 0123459", max_size=8) | st.text("aelnprs ", max_size=3))
def test_any_text_is_refused_or_gives_zones_that_can_be_stored(typed):
    try:
        zones = suggest_zones(typed, WINTER)
    except Unreadable:
        return
    assert 0 < len(zones) == len(set(zones)) <= MOST_ZONES
    for zone in zones:
        assert time_zone(zone) and find_zones(zone, WINTER) == Found([zone], exact=True)
