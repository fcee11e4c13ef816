import json

import pytest

from tests.cli.test_commands import tablee

pytestmark = pytest.mark.exhaustive


def simulate(seats):
    return json.loads(
        tablee("simulate", "energy", "--seats", seats, "--games", 1000, "--seed", 1, "--json").stdout
    )


def test_casual_beats_random():
    assert simulate("casual,random")["wins"][0] >= 900


def test_three_casual_players_finish_in_good_time_from_even_seats():
    figures = simulate("casual,casual,casual")
    assert figures["finished"] >= 990
    assert 10 <= figures["rounds"]["median"] <= 25
    assert max(figures["wins_by_order"]) <= 420
