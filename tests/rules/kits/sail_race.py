from itertools import pairwise

from rules.chance import Chance
from rules.sail_race.chart import TOP_SPEED
from rules.sail_race.components import HEADINGS, ahead
from rules.sail_race.wind import roll_winds
from tests.rules.kits import Kit


def check(state):
    race = state.race
    assert len(state.secrets) == len(race.boats) and None in state.secrets
    assert race.wind.bearing in range(0, 360, 10) and race.wind.base in (1, 2, 3)
    for boat in race.boats:
        assert len(boat.wake) == race.turn + 1 and boat.fix in race.chart.left
        for source, target in pairwise(boat.wake[-2:]):
            assert boat.heading in HEADINGS and boat.speed <= TOP_SPEED
            assert target in [ahead(source, boat.heading, cells) for cells in range(boat.speed + 1)]


def hidden(state, seat):
    others = [secret for other, secret in enumerate(state.secrets) if other != seat and secret is not None]
    return others, state.sheet


KIT = Kit(check, hidden, options={"wind_sheet": [tuple(roll_winds(15, Chance.named("kit")))]})
