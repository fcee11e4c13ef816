"""What happens once everyone has chosen."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from rules.chance import Chance
from rules.facts import Event, Seat
from rules.sail_race import facts
from rules.sail_race.chart import Obstacle
from rules.sail_race.components import BOX, Heading
from rules.sail_race.state import Boat, Phase, Race, State
from rules.sail_race.wind import roll_change


class Leg(NamedTuple):
    """All that is told of one boat's turn."""

    heading: Heading
    cells: int
    slowed: bool
    obstacle: Obstacle | None
    gates: tuple[tuple[int, int], ...]  # buoys rounded before and after each gate crossed
    home: bool


def line_up(state: State, cells: list[int]) -> Iterator[Event]:
    race = state.race
    boats = tuple(Boat((race.chart.line[cell - 1],)) for cell in cells)
    state.race = replace(race, boats=boats, phase=Phase.RACE)
    for cell in sorted(set(cells)):
        yield facts.LinedUp(tuple(seat for seat, chosen in enumerate(cells) if chosen == cell), cell)


def sail_turn(state: State, headings: list[Heading], chance: Chance) -> Iterator[Event]:
    """The headings are locked, then the wind changes, then the boats sail."""
    yield from change_wind(state, chance)
    race, boats, alike = state.race, [], defaultdict[Leg, list[Seat]](list)
    for seat, heading in enumerate(headings):
        boat, leg = sail(race, race.boats[seat], heading)
        boats.append(boat)
        alike[leg].append(seat)
    over = race.turn == BOX.turn_limit or any(leg.home for leg in alike)
    state.race = replace(race, boats=tuple(boats), phase=Phase.OVER if over else Phase.RACE)
    for leg, seats in alike.items():
        point = race.wind.point_of_sail(leg.heading)
        yield facts.Sailed(tuple(seats), leg.heading, point, leg.cells, leg.slowed, leg.obstacle)
        for before, after in leg.gates:
            yield facts.Rounded(after) if after > before else facts.Unrounded(before)
        if leg.home:
            yield facts.Finished()


def change_wind(state: State, chance: Chance) -> Iterator[Event]:
    race, sheet = state.race, state.sheet
    wind = sheet[0] if sheet else roll_change(race.wind, chance)
    state.race = replace(race, wind=wind, wind_before=race.wind, by_sheet=bool(sheet), turn=race.turn + 1)
    state.sheet = sheet[1:]
    if race.by_sheet and not sheet:
        yield facts.SheetRanOut()
    yield facts.WindChanged(state.race.turn, wind)


def sail(race: Race, boat: Boat, heading: Heading) -> tuple[Boat, Leg]:
    speed = race.speed(boat, heading, race.wind)
    fixes, obstacle = race.chart.track(boat.fix, heading, speed)
    end = fixes[-1]
    gates = tuple((a.rounded, b.rounded) for a, b in pairwise(fixes) if a.rounded != b.rounded)
    slowed = speed < race.wind.speed(heading)
    leg = Leg(heading, len(fixes) - 1, slowed, obstacle, gates, race.chart.is_home(end))
    return Boat((*boat.wake, end.cell), end.rounded, heading, speed), leg
