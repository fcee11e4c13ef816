"""A casual boat for Sail Race: it looks one turn ahead, and at what the same wind would give next."""

from rules.chance import Chance
from rules.facts import Move
from rules.sail_race.chart import Chart, Fix
from rules.sail_race.components import HEADINGS, Heading
from rules.sail_race.facts import Place, Steer
from rules.sail_race.game import LINE, SailRaceGame
from rules.sail_race.odds import prospect
from rules.sail_race.state import Phase, View
from rules.sail_race.wind import ROLLS

FOLLOW_UP = 0.7  # the weight of the turn after this one, whose wind is a guess
HOME = -3.0  # finishing now is worth more than the cells it takes
WHIM = 0.8  # in cells: enough to part a fleet of computers where two headings are nearly as good


def casual(game: SailRaceGame, view: View, chance: Chance) -> Move:
    """It reads only the public race, so neither its choice nor its use of chance can betray a secret."""
    race = view.race
    if race.phase is Phase.LINE_UP:
        return Place(chance.pick(LINE.options))
    assert view.seat is not None
    boat = race.boats[view.seat]
    speeds = {heading: race.wind.steady.speed(heading) for heading in HEADINGS}

    def cost(heading: Heading) -> float:
        onward = {way: max(0, speed - race.drag(heading, way)) for way, speed in speeds.items()}
        landings = prospect(race, boat, heading).landings
        expected = sum(at.rolls * _still_to_go(race.chart, at.fix, onward) for at in landings) / ROLLS
        return expected + WHIM * chance.below(100) / 100

    return Steer(min(HEADINGS, key=cost))


def _still_to_go(chart: Chart, fix: Fix, speeds: dict[Heading, int]) -> float:
    """Looking past this turn is what makes a boat tack: the first tack of two gains nothing."""
    left = chart.left
    if not left[fix]:
        return HOME
    ends = (chart.longest_track(fix, heading).fixes[: speed + 1][-1] for heading, speed in speeds.items())
    return (1 - FOLLOW_UP) * left[fix] + FOLLOW_UP * min(left[end] for end in ends)
