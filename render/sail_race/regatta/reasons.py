"""Why one heading was better than another, from the odds that the sailor could see."""

from collections import Counter
from typing import NamedTuple

from babel.numbers import format_decimal
from msgspec.structs import replace

from render.sail_race.forecast import mean_left, percent
from render.words import Words
from rules.sail_race.components import HEADINGS, Heading
from rules.sail_race.odds import prospect, runs_aground, setbacks
from rules.sail_race.state import Boat, Race
from rules.sail_race.turn import sail
from rules.sail_race.wind import ROLLS, next_winds

TELLING_ROLLS, TELLING_CELLS = 6, 0.3  # a smaller difference explains nothing


class Outlook(NamedTuple):
    """Rolls out of 36."""

    finishes: int
    rounds: int
    stays: int
    undoes: int
    misses: int


def why_better(words: Words, race: Race, taken: Heading, best: Heading) -> str:
    """The plainest difference that tells against the heading taken."""
    boat = race.boats[0]
    own, other = _outlook(race, boat, taken), _outlook(race, boat, best)
    names = {"taken": words.noun("heading", taken), "best": words.noun("heading", best)}
    for what, sign in (("finishes", -1), ("undoes", 1), ("misses", 1), ("stays", 1), ("rounds", -1)):
        mine, better = getattr(own, what), getattr(other, what)
        if sign * (mine - better) >= TELLING_ROLLS:
            chances = {"own": percent(words, mine), "other": percent(words, better)}
            cause = "wind" if race.chart.longest_track(boat.fix, taken).fixes[1:] else "obstacle"
            buoy = boat.rounded + (what != "undoes")
            return words(f"regatta-why.{what}", buoy=buoy, cause=cause, **names, **chances)
    for what, ahead in (("nearer", mean_left), ("sets-up", _left_after_two)):
        mine, better = ahead(race, boat, taken), ahead(race, boat, best)
        if mine - better >= TELLING_CELLS:
            stopped = runs_aground(race, boat, taken) and race.chart.longest_track(boat.fix, taken).obstacle
            cells = {"own": _tenths(words, mine), "other": _tenths(words, better)}
            return words(f"regatta-why.{what}", obstacle=str(stopped or "none"), **names, **cells)
    return words("regatta-why", **names)


def _outlook(race: Race, boat: Boat, heading: Heading) -> Outlook:
    odds = prospect(race, boat, heading)
    return Outlook(
        sum(at.rolls for at in odds.landings if race.chart.is_home(at.fix)),
        sum(at.rolls for at in odds.landings if at.fix.rounded > boat.rounded),
        sum(at.rolls for at in odds.landings if not at.cells),
        *setbacks(race.chart, boat, heading, odds),
    )


def _left_after_two(race: Race, boat: Boat, heading: Heading) -> float:
    """The mean of the cells left after two turns, on whichever second heading then gains the most."""
    total = 0.0
    for wind, rolls in Counter(next_winds(race.wind)).items():
        later = replace(race, wind=wind)
        moved, _ = sail(later, boat, heading)
        total += rolls * min(mean_left(later, moved, way) for way in HEADINGS)
    return total / ROLLS


def _tenths(words: Words, cells: float) -> str:
    return format_decimal(cells, "0.0", locale=words.language)
