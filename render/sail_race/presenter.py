from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from render.canvas import Canvas
from render.presenter import Page, Presenter, Scene
from render.sail_race.board import draw_board, running_order, stage_name
from render.sail_race.close_up import draw_close_up
from render.sail_race.forecast import cautions, forecast_line, merit
from render.sail_race.hand import draw_hand
from render.sail_race.lessons import lessons
from render.words import Speller, Words
from rules.contract import ranked
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values
from rules.sail_race import facts
from rules.sail_race.components import HEADINGS, Cell, CourseName, Heading
from rules.sail_race.game import COMPASS
from rules.sail_race.odds import prospect
from rules.sail_race.sheet import write_sheet
from rules.sail_race.state import ROLLED, Phase, View
from rules.sail_race.wind import Wind


def _wind(words: Words, wind: Wind) -> str:
    origin = words(f"heading-{wind.sector}.origin")
    return words(
        "text-wind.gale" if wind.gale else "text-wind",
        force=wind.force,
        base=wind.base,
        origin=origin,
    )


def _opening_wind(words: Words, bearing: int) -> str:
    if bearing == ROLLED:
        return words("text-rolled")
    return f"{bearing}° ({words.noun('heading', Wind(bearing).sector)})"


def _course_number(words: Words, number: int) -> str:
    return str(number) if number else words("text-any-course")


def _winds(scene: Scene[View]) -> list[Wind]:
    """From the events, so that a sheet's unseen lines cannot be among them."""
    return [event.weather for event in scene.events if isinstance(event, facts.Opened | facts.WindChanged)]


def _winds_text(scene: Scene[View], _: Any) -> list[str]:
    return [scene.words("text-winds", turns=scene.view.race.turn)]


def _winds_file(scene: Scene[View], _: Any) -> tuple[str, bytes]:
    return "wind-sheet.txt", write_sheet(_winds(scene)).encode()


class SailRacePresenter(Presenter[View]):
    accent = 0x2F8FB8
    spellers: ClassVar[Mapping[str, Speller]] = {
        "wind": _wind,
        "opening-wind": _opening_wind,
        "course-number": _course_number,
    }
    implied = facts.Steer
    pages = (Page("winds", _winds_text, file=_winds_file),)
    first_game: ClassVar[Values] = {"course": CourseName.SPRINT}
    countdown = True

    def board(self, scene: Scene[View]) -> list[Canvas]:
        return [draw_board(scene)]

    def close_up(self, scene: Scene[View]) -> Canvas:
        return draw_close_up(scene)

    def hand(self, scene: Scene[View]) -> Canvas | None:
        return None if scene.outcome else draw_hand(scene)

    def board_text(self, scene: Scene[View]) -> list[str]:
        words, race = scene.words, scene.view.race
        speeds = ", ".join(f"{words.noun('heading', way)} {race.wind.steady.speed(way)}" for way in HEADINGS)
        wind = words("text-wind.bearing", wind=_wind(words, race.wind), bearing=race.wind.bearing)
        lines = [words("text-race", stage=stage_name(words, race), wind=wind, speeds=speeds)]
        for seat in () if race.phase is Phase.LINE_UP else running_order(scene):
            cell = cell_list([race.boats[seat].wake[-1]])
            lines.append(
                words("text-boat", name=words.name(seat), cell=cell, progress=_progress(scene, seat))
            )
        course = words(
            "text-course",
            direction=words.noun("direction", race.direction),
            start=cell_list([race.course.start]),
            buoys=cell_list(race.chart.buoys),
            reefs=cell_list(race.course.reefs),
            radius=race.course.radius,
        )
        line = [words("text-line", cells=cell_list(race.chart.line))] if race.phase is Phase.LINE_UP else []
        return [*lines, course, *line]

    def hand_text(self, scene: Scene[View]) -> list[str]:
        """The picture has every heading's odds, so only those of the one that is set are repeated."""
        secret = scene.view.secret
        return _panel(scene, [secret] if isinstance(secret, Heading) else [])

    def hand_twin(self, scene: Scene[View]) -> list[str]:
        words, race, seat = scene.words, scene.view.race, scene.view.seat
        lines = _panel(scene, COMPASS.options)
        if race.phase is Phase.RACE and seat is not None:
            ways = [words.noun("heading", way) for way in race.chart.shortest_ways(race.boats[seat].fix)]
            lines.append(words("text-shortest", headings=words.join(ways, either=True)))
        return lines

    def shortcuts(self, view: View) -> Mapping[str, Mapping[str, Any]]:
        held = None if view.seat is None else view.race.boats[view.seat].heading
        return {"heading": {"same": held}} if held else {}

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        race = scene.view.race
        boat = race.boats[seat]
        if race.left(boat):
            return scene.words("text-short", cells=race.left(boat))
        close = race.photo_finish and sum(not race.left(other) for other in race.boats) > 1
        key = "text-home.photo" if close else "text-home"
        return scene.words(key, needed=boat.last_leg, speed=boat.speed)

    def progress(self, view: View) -> tuple[int, float]:
        assert view.seat is not None
        return view.race.current_turn, view.race.left(view.race.boats[view.seat])

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return lessons(scene)

    def figures(self, scene: Scene[View]) -> Mapping[str, object]:
        words, race, seat = scene.words, scene.view.race, scene.view.seat
        assert seat is not None
        places = scene.outcome.ranks if scene.outcome else ranked([-race.left(boat) for boat in race.boats])
        return {words("text-left"): race.left(race.boats[seat]), words("figure-place"): places[seat]}

    def label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        words, view = scene.words, scene.view
        if not picked or picked[0] == "span":
            return super().label(scene, form, values, picked)
        value = values[picked[0]]
        if form.kind is facts.Place:
            return ("✓ " if value == view.secret else "") + words("move-place.label", cell=value)
        way = f"{words(f'heading-{value}.arrow')} {words.noun('heading', value)}"
        if form.kind is not facts.Steer:
            return words("text-keep", way=way)
        # Any boat can press the table's button, even one that is ready, so all must agree on its figure.
        race = view.race
        boats = race.boats if view.seat is None else [race.boats[view.seat]]
        cells, *others = {len(race.steady_track(boat, value).fixes) - 1 for boat in boats}
        return way if others else f"{way} {_sign(scene, value)} {cells}"

    def warnings(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> list[str]:
        race, seat = scene.view.race, scene.view.seat
        if seat is None or not isinstance(move, facts.Steer):
            return []
        found = cautions(scene.words, race, race.boats[seat], move.heading)
        if found and (why := merit(scene.words, race, race.boats[seat], move.heading)):
            found[-1] += " " + why
        return found


def _sign(scene: Scene[View], heading: Heading) -> str:
    """One character, so that the six buttons stay on two even rows. The picture says the rest."""
    view, race = scene.view, scene.view.race
    if view.seat is None:
        return "·"
    boat = race.boats[view.seat]
    if heading == view.secret:
        return "✓"
    if cautions(scene.words, race, boat, heading):
        return "⚠️"
    return "🏁" if race.chart.is_home(prospect(race, boat, heading).landings[-1].fix) else "·"


def _panel(scene: Scene[View], headings: Sequence[Heading]) -> list[str]:
    words, view, race = scene.words, scene.view, scene.view.race
    assert view.seat is not None
    if race.phase is Phase.OVER:
        return []
    lines = [words("text-now", wind=_wind(words, race.wind.steady))]
    if race.phase is Phase.RACE:
        boat = race.boats[view.seat]
        lines[0] += " " + words("text-you", progress=_progress(scene, view.seat))
        # The picture explains its discs too, so the words need not come every turn.
        if headings or race.by_sheet or not race.turn:
            lines.append(words(("text-odds" if headings else "text-odds-above") + ".sheet" * race.by_sheet))
        lines += [forecast_line(words, race, boat, heading) for heading in headings]
        if race.turning_cost and boat.heading:
            lines.append(words("text-turning", heading=words.noun("heading", boat.heading)))
    if isinstance(view.secret, Heading):
        lines.append(words("text-steered", heading=words.noun("heading", view.secret)))
    elif view.secret:
        lines.append(words("text-placed", cell=view.secret))
    return lines


def _progress(scene: Scene[View], seat: Seat) -> str:
    race = scene.view.race
    boat = race.boats[seat]
    return scene.words("text-progress", buoy=race.next_buoy(boat), cells=race.left(boat))


def cell_list(cells: Sequence[Cell]) -> str:
    return " ".join(f"({q}, {r})".replace("-", "−") for q, r in cells)
