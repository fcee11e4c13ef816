"""Which part of the course the table's picture shows, and how large."""

from collections.abc import Sequence

from render.canvas import Box
from render.sail_race import art
from render.sail_race.scenery import Grid, gate_angle
from render.sketch import Point
from rules.sail_race.components import Cell
from rules.sail_race.state import Boat, Phase, Race

PITCHES = (120, 96, 84, 72)  # any smaller, and cells cannot be counted on a phone
FAR_PITCH = 84  # at most, while the next mark is out of view
LEAST_ROOM, ROOM, GATE = 0.9, 1.8, 1.4  # in cells: around what is shown, and along a gate
UNIT = Grid((0, 0), 1)


def frame(race: Race, area: Box) -> Grid:
    """Close in on as many boats as can be shown together, with their next marks if there is room."""
    boats = sorted(race.boats, key=race.left)
    if race.phase is Phase.LINE_UP:
        shown = [UNIT.at(cell) for cell in race.chart.line]
    else:
        boats = _pack(boats, area, race.phase is Phase.OVER)
        shown = [UNIT.at(boat.fix.cell) for boat in boats]
    marks, beyond = [_mark(race, boat) for boat in boats], list[Point]()
    for mark in marks:
        if _fits([*shown, *mark], area, PITCHES[-1], LEAST_ROOM):
            shown += mark
        else:
            beyond += mark
    pitch = next((each for each in PITCHES if _fits(shown, area, each, ROOM)), PITCHES[-1])
    pitch = min(pitch, FAR_PITCH) if beyond else pitch
    wished = [*shown, *(beyond or (UNIT.at(boat.wake[-2:][0]) for boat in boats))]
    bay = race.course.radius + 1.2, race.course.radius * 3**0.5 / 2 + 1.2
    x, y = (
        _middle([at[axis] for at in shown], [at[axis] for at in wished], side / pitch / 2, bay[axis])
        for axis, side in enumerate((area.width, area.height))
    )
    return Grid((round(area.centre[0] - x * pitch), round(area.centre[1] - y * pitch)), pitch)


def next_mark(race: Race, boat: Boat) -> Cell:
    return [*race.chart.buoys, race.course.start][boat.rounded]


def _mark(race: Race, boat: Boat) -> list[Point]:
    """The finish, or a buoy and the start of its gate."""
    cell = next_mark(race, boat)
    if cell == race.course.start:
        return [UNIT.at(cell)]
    return [UNIT.at(cell), art.towards(UNIT.at(cell), GATE, gate_angle(race.chart, cell))]


def _pack(boats: list[Boat], area: Box, with_leader: bool) -> list[Boat]:
    """The most boats that one view holds; of equal packs, the one further ahead. The leader comes first."""
    points = [UNIT.at(boat.fix.cell) for boat in boats]
    width, height = (side / PITCHES[-1] - 2 * LEAST_ROOM for side in (area.width, area.height))
    packs = [
        [index for index, (x, y) in enumerate(points) if 0 <= x - left <= width and 0 <= y - top <= height]
        for left, _ in points
        for _, top in points
    ]
    best = min((pack for pack in packs if 0 in pack or not with_leader), key=lambda pack: (-len(pack), pack))
    return [boats[index] for index in best]


def _fits(points: Sequence[Point], area: Box, pitch: int, room: float) -> bool:
    xs, ys = zip(*points, strict=True)
    across, down = (max(values) - min(values) + 2 * room for values in (xs, ys))
    return bool(across * pitch <= area.width and down * pitch <= area.height)


def _middle(shown: list[float], wished: list[float], half: float, bay: float) -> float:
    """Along one axis: amid what is `wished`, with little land in view, and never losing what is `shown`."""
    slack = max(0, bay - half)
    middle = min(max((min(wished) + max(wished)) / 2, -slack), slack)
    room = min(ROOM, half - (max(shown) - min(shown)) / 2)
    return min(max(middle, max(shown) + room - half), min(shown) - room + half)
