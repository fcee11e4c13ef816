"""What a newcomer needs to know, told when the race brings it up."""

from collections.abc import Callable, Iterator
from typing import Any

from render.names import LETTERS
from render.presenter import Lesson, Scene
from render.sail_race.forecast import WORTH_A_WARNING, percent
from render.words import Words
from rules.facts import Seat
from rules.sail_race.chart import Fix
from rules.sail_race.components import BOX, HEADINGS, Heading, PointOfSail
from rules.sail_race.game import LINE
from rules.sail_race.odds import prospect
from rules.sail_race.state import Boat, Phase, Race, View
from rules.sail_race.wind import ROLLS, speed_odds


def lessons(scene: Scene[View]) -> dict[str, str]:
    words, race, seat = scene.words, scene.view.race, scene.view.seat
    assert seat is not None
    return {name: words(f"lesson-{name}", **figures) for name, figures in _raised(words, race, seat)}


def _raised(words: Words, race: Race, seat: Seat) -> Iterator[Lesson]:
    boat, rivals = race.boats[seat], race.boats[:seat] + race.boats[seat + 1 :]
    direction = words.noun("direction", race.direction)
    yield "goal", {"letter": LETTERS[seat], "buoys": len(race.chart.buoys), "direction": direction}
    if race.phase is Phase.LINE_UP:
        nearest = min(LINE.options, key=lambda number: race.chart.left[Fix(race.chart.line[number - 1], 0)])
        yield "place", {"cells": len(LINE.options), "button": words("move-place.label", cell=nearest)}
        return
    heading = _handiest(race, boat)
    figures = {"heading": _named(words, heading), "cells": len(race.steady_track(boat, heading).fixes) - 1}
    yield "steer", figures | {"goal": _next_mark(words, race, boat)}
    yield from _marks(words, race, boat)
    yield "speed", _speeds(words, race)
    yield from _hazards(words, race, boat, heading)
    yield from _weather(words, race, boat, heading)
    if race.turning_cost and boat.heading:
        yield "turning", {"heading": _named(words, boat.heading), "cost": BOX.turning_cost}
    cells = race.left(boat)
    if race.turn and (rival := min(map(race.left, rivals), default=cells)) != cells:
        yield "standings", {"cells": cells, "rival": rival, "place": "ahead" if cells < rival else "behind"}


def _marks(words: Words, race: Race, boat: Boat) -> Iterator[Lesson]:
    """The finish, and the gates ahead and behind."""
    chart = race.chart
    landings = {heading: prospect(race, boat, heading).landings for heading in HEADINGS}

    def likeliest(reaches: Callable[[Fix], bool]) -> dict[str, Any]:
        rolls = {way: sum(at.rolls for at in landings[way] if reaches(at.fix)) for way in HEADINGS}
        way = max(rolls, key=rolls.__getitem__)
        return {"heading": _named(words, way), "chance": percent(words, rolls[way])} if rolls[way] else {}

    if odds := likeliest(chart.is_home):
        yield "finish", odds | {"photo": "yes" if race.photo_finish else "no"}
    if odds := likeliest(lambda fix: fix.rounded > boat.rounded):
        yield "gate", odds | {"buoy": boat.rounded + 1}
    if odds := likeliest(lambda fix: fix.rounded < boat.rounded):
        yield "rounded", odds | {"buoy": boat.rounded, "goal": _next_mark(words, race, boat)}
    if boat.rounded == len(chart.buoys):
        yield "homeward", {"cells": race.left(boat)}


def _speeds(words: Words, race: Race) -> dict[str, Any]:
    wind, fastest = race.wind.steady, _on(race, PointOfSail.BROAD_REACH)
    return {
        "origin": words(f"heading-{wind.sector}.origin"),
        "stopped": _named(words, wind.sector),
        "fastest": _either(words, fastest),
        "fast": wind.speed(fastest[0]),
        "force": wind.force,
    }


def _hazards(words: Words, race: Race, boat: Boat, heading: Heading) -> Iterator[Lesson]:
    wind, shortest = race.wind, race.chart.shortest_ways(boat.fix)
    if shortest == [wind.sector]:
        tacks = _on(race, PointOfSail.CLOSE_REACH)
        yield "tack", {"heading": _named(words, wind.sector), "tacks": _either(words, tacks)}
    for way in dict.fromkeys([heading, *shortest]):
        fixes, obstacle = race.steady_track(boat, way)
        if obstacle:
            figures = {"obstacle": str(obstacle), "cells": len(fixes) - 1}
            yield "obstacle", figures | {"heading": _named(words, way)}
            return


def _weather(words: Words, race: Race, boat: Boat, heading: Heading) -> Iterator[Lesson]:
    wind = race.wind
    if wind.gale:
        yield "gale", {"force": wind.force, "base": wind.base}
    likeliest = max(prospect(race, boat, heading).landings, key=lambda at: at.rolls)
    if likeliest.cells and likeliest.rolls < ROLLS:
        figures = {"cells": likeliest.cells, "chance": percent(words, likeliest.rolls)}
        yield "odds", figures | {"heading": _named(words, heading)}
    stalls = dict(speed_odds(wind, heading)).get(0, 0)
    if heading is not wind.sector and stalls >= WORTH_A_WARNING:
        figures = {"bearing": wind.bearing, "chance": percent(words, stalls)}
        yield "shift", figures | {"heading": _named(words, heading)}


def _handiest(race: Race, boat: Boat) -> Heading:
    """The heading that a newcomer would think of: it moves, and gains the most in this wind."""

    def cost(heading: Heading) -> tuple[bool, int]:
        end = race.steady_track(boat, heading).fixes[-1]
        return end == boat.fix, race.chart.left[end]

    return min(HEADINGS, key=cost)


def _next_mark(words: Words, race: Race, boat: Boat) -> str:
    """The caption of the arrow in the panel's picture."""
    return words("picture-goal", buoy=race.next_buoy(boat))


def _on(race: Race, point: PointOfSail) -> list[Heading]:
    return [heading for heading in HEADINGS if race.wind.point_of_sail(heading) is point]


def _named(words: Words, heading: Heading) -> str:
    """As on its button."""
    return f"**{words(f'heading-{heading}.arrow')} {words.noun('heading', heading)}**"


def _either(words: Words, headings: list[Heading]) -> str:
    return words.join((_named(words, heading) for heading in headings), either=True)
