"""A heading's odds in words."""

from render.words import Words
from rules.sail_race.chart import Chart
from rules.sail_race.components import Heading
from rules.sail_race.odds import Prospect, prospect
from rules.sail_race.state import Boat, Race
from rules.sail_race.wind import ROLLS


def percent(words: Words, rolls: int) -> str:
    return words("text-percent", share=round(100 * rolls / ROLLS))


def hazard(words: Words, odds: Prospect) -> str:
    if not odds.obstacle:
        return ""
    return words("text-hazard", obstacle=str(odds.obstacle), cells=odds.landings[-1].cells)


def gains(words: Words, chart: Chart, boat: Boat, odds: Prospect) -> list[str]:
    """The chances of finishing, of rounding the next buoy and of losing the last."""
    rolls = {
        "finish": sum(at.rolls for at in odds.landings if chart.is_home(at.fix)),
        "rounds": sum(at.rolls for at in odds.landings if at.fix.rounded > boat.rounded),
        "undoes": sum(at.rolls for at in odds.landings if at.fix.rounded < boat.rounded),
    }
    return [
        words(f"text-gain.{what}", chance=percent(words, count), buoy=boat.rounded + (what == "rounds"))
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
    return " · ".join(filter(None, [line, hazard(words, odds), *gains(words, race.chart, boat, odds)]))
