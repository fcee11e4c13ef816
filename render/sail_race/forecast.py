"""A heading's odds in words."""

from typing import Literal, NamedTuple

from render.words import Words
from rules.sail_race.chart import Chart
from rules.sail_race.components import HEADINGS, Heading
from rules.sail_race.odds import Prospect, prospect, runs_aground, setbacks
from rules.sail_race.state import Boat, Race
from rules.sail_race.wind import ROLLS

WORTH_A_WARNING = 6  # rolls out of 36
NEARLY_AS_GOOD = 0.5  # cells


class Note(NamedTuple):
    text: str
    kind: Literal["gain", "loss", "stall"]


def percent(words: Words, rolls: int) -> str:
    return words("text-percent", share=round(100 * rolls / ROLLS))


def hazard(words: Words, odds: Prospect) -> str:
    if not odds.obstacle:
        return ""
    return words("text-hazard", obstacle=str(odds.obstacle), cells=odds.landings[-1].cells)


def gains(words: Words, chart: Chart, boat: Boat, odds: Prospect) -> list[str]:
    """The chances of finishing and of rounding the next buoy."""
    home = sum(at.rolls for at in odds.landings if chart.is_home(at.fix))
    rounds = sum(at.rolls for at in odds.landings if at.fix.rounded > boat.rounded)
    return _chances(words, boat, finish=home, rounds=rounds)


def losses(words: Words, chart: Chart, boat: Boat, heading: Heading, odds: Prospect) -> list[str]:
    """The chances of undoing the last buoy, and of passing the next on the wrong side."""
    return _chances(words, boat, **setbacks(chart, boat, heading, odds)._asdict())


def notes(words: Words, race: Race, boat: Boat, heading: Heading) -> list[Note]:
    """What sets a heading apart, in a few words each: first all that its player would be asked about."""
    odds, chart = prospect(race, boat, heading), race.chart
    found = [Note(loss, "loss") for loss in losses(words, chart, boat, heading, odds)]
    if aground := runs_aground(race, boat, heading):
        fixes, obstacle = chart.longest_track(boat.fix, heading)
        found.append(Note(words("text-hazard", obstacle=str(obstacle), cells=len(fixes) - 1), "loss"))
    found += [Note(gain, "gain") for gain in gains(words, chart, boat, odds)]
    nearest = odds.landings[0]
    if not nearest.cells and nearest.rolls >= WORTH_A_WARNING and not aground:
        found.append(Note(words("picture-stays", chance=percent(words, nearest.rolls)), "stall"))
    return found


def cautions(words: Words, race: Race, boat: Boat, heading: Heading) -> list[str]:
    """What to tell a player before taking their heading."""
    odds, way, found = prospect(race, boat, heading), words.noun("heading", heading), []
    if runs_aground(race, boat, heading):
        fixes, obstacle = race.chart.longest_track(boat.fix, heading)
        found.append(words("caution-aground", heading=way, obstacle=str(obstacle), cells=len(fixes) - 1))
    undoes, misses = setbacks(race.chart, boat, heading, odds)
    if undoes:
        found.append(words("caution-undoes", heading=way, buoy=boat.rounded, chance=percent(words, undoes)))
    if misses:
        buoy = boat.rounded + 1
        found.append(words("caution-misses", heading=way, buoy=buoy, chance=percent(words, misses)))
    return found


def merit(words: Words, race: Race, boat: Boat, heading: Heading) -> str:
    """Why a heading may be worth its risk, if it gains about as much as any: a hint often takes one."""
    gained = {way: race.left(boat) - mean_left(race, boat, way) for way in HEADINGS}
    if gained[heading] <= 0 or gained[heading] < max(gained.values()) - NEARLY_AS_GOOD:
        return ""
    return words("caution-merit", cells=round(gained[heading], 1))


def mean_left(race: Race, boat: Boat, heading: Heading) -> float:
    """The mean of the cells that will be left to sail after one turn."""
    return sum(race.chart.left[at.fix] * at.rolls for at in prospect(race, boat, heading).landings) / ROLLS


def _chances(words: Words, boat: Boat, **rolls: int) -> list[str]:
    return [
        words(f"text-gain.{what}", chance=percent(words, count), buoy=boat.rounded + (what != "undoes"))
        for what, count in rolls.items()
        if count
    ]


def forecast_line(words: Words, race: Race, boat: Boat, heading: Heading) -> str:
    odds = prospect(race, boat, heading)
    bold = "**" if words.markdown else ""
    spread = ", ".join(f"{bold}{at.cells}{bold} ({percent(words, at.rolls)})" for at in odds.landings)
    line = words(
        "text-forecast",
        heading=f"{words(f'heading-{heading}.arrow')} {bold}{words.noun('heading', heading)}{bold}",
        point=words.noun("point-of-sail", race.wind.point_of_sail(heading)),
        spread=spread,
    )
    marks = gains(words, race.chart, boat, odds) + losses(words, race.chart, boat, heading, odds)
    return " · ".join(filter(None, [line, hazard(words, odds), *marks]))
