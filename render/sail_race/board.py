"""The full board. It is drawn from the race alone, so no secret choice can change it."""

from render import house
from render.canvas import Box, Canvas
from render.house import INK, WHITE
from render.presenter import Scene
from render.sail_race import art
from render.sail_race.art import CARD, MUTED, NAVY, ORANGE, PAPER
from render.sail_race.fleet import draw_fleet
from render.sail_race.scenery import sea_chart
from render.sketch import Point
from render.words import Words, capital
from rules.facts import Seat
from rules.sail_race.components import BOX, HEADINGS
from rules.sail_race.state import Race, View
from rules.sail_race.wind import Wind

ROSE, ROSE_SIZE = (160, 1280), 272
STANDINGS = Box(556, 1146, 1176, 1414)


def draw_board(scene: Scene[View]) -> Canvas:
    words, race = scene.words, scene.view.race
    canvas = sea_chart(race.chart)
    direction = capital(words("picture-direction", direction=words.noun("direction", race.direction)))
    draw_header(canvas, words("game-title").upper(), f"{direction} · {stage_name(words, race)}")
    draw_fleet(canvas, words, race)
    draw_rose(canvas, words, race.wind)
    draw_wind(canvas, words, race.wind, (316, 1160))
    legend = words("picture-rose.turning" if race.turning_cost else "picture-rose")
    canvas.paragraph(Box(316, 1300, 540, 1414), legend, 22, MUTED, "Semibold", "left")
    _standings(canvas, scene)
    house.footer(canvas, scene, NAVY, None, news(words, race))
    return canvas


def draw_header(canvas: Canvas, title: str, caption: str) -> None:
    room = house.header(canvas, title, caption, NAVY, WHITE)
    if room.width > 100:
        canvas.put(art.bunting(room.width), room.centre)


def stage_name(words: Words, race: Race) -> str:
    return words("picture-stage", phase=str(race.phase), turn=race.current_turn)


def running_order(scene: Scene[View]) -> list[Seat]:
    race = scene.view.race
    places = scene.outcome.ranks if scene.outcome else [race.left(boat) for boat in race.boats]
    return sorted(range(len(places)), key=places.__getitem__)


def draw_wind(canvas: Canvas, words: Words, wind: Wind, at: Point) -> None:
    x, y = at
    title = words("picture-gale") if wind.gale else words("picture-wind")
    canvas.text((x, y), title, 24, art.DANGER if wind.gale else MUTED, "Black")
    right = canvas.text((x, y + 50), words("picture-force", force=wind.steady.force), 46, NAVY).right
    for bar in range(BOX.gale_force):
        box = Box.at(right + 12 + 16 * bar, y + 52 - 9 * bar, 12, 14 + 9 * bar)
        canvas.rect(box, ORANGE if bar < wind.steady.force else "#D5CBAE", 3)
    origin = words("picture-from", origin=words(f"heading-{wind.sector}"), bearing=wind.bearing)
    canvas.text((x, y + 102), origin, 32, NAVY)


def draw_rose(
    canvas: Canvas, words: Words, wind: Wind, at: Point = ROSE, size: int = ROSE_SIZE, figures: int = 38
) -> None:
    speeds = [wind.steady.speed(heading) for heading in HEADINGS]
    fills = tuple(WHITE if speed == max(speeds) else art.SEA if speed else "#3B587A" for speed in speeds)
    canvas.put(art.rose(fills, size), at)
    canvas.put(art.arrow(wind.bearing + 180, size // 5, INK), at)
    # It shows how near the wind is to the next sector. A sector's bearings centre 5° past its heading.
    bearing = wind.bearing - 5
    canvas.put(art.pointer(bearing + 180), art.towards(at, size / 2 - 2, bearing))
    for heading, speed in zip(HEADINGS, speeds, strict=True):
        x, y = art.towards(at, round(size * 0.316), art.angle_of(heading))
        ink = NAVY if speed else WHITE
        canvas.text((x, y - figures // 2 + 3), words.noun("heading", heading), 32, ink, "Semibold", "centre")
        canvas.text((x, y + figures // 2 - 3), str(speed), figures, ink, "Black", "centre")


def _standings(canvas: Canvas, scene: Scene[View]) -> None:
    words, outcome, order = scene.words, scene.outcome, running_order(scene)
    columns = 1 if len(order) <= 4 else 2
    rows, width = -(-len(order) // columns), (STANDINGS.width + 8) // columns
    canvas.text(
        (STANDINGS.right, STANDINGS.top + 10), words("picture-standings"), 22, MUTED, "Black", "right"
    )
    for place, seat in enumerate(order):
        column, row = divmod(place, rows)
        box = Box.at(STANDINGS.left + column * width, STANDINGS.top + 32 + row * 60, width - 8, 54)
        won = outcome is not None and seat in outcome.winners
        canvas.rect(box, ORANGE if won else CARD, 12)
        canvas.rect(box.grown(-4), WHITE if won else CARD, 9)
        _standing(canvas, scene, seat, box, roomy=columns == 1)


def _standing(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box, roomy: bool) -> None:
    race, y = scene.view.race, box.centre[1]
    boat, buoys = race.boats[seat], len(race.chart.buoys)
    left = canvas.put(house.seat_badge(seat, 44), (box.left + 28, y), "seat").right + 6
    canvas.text((box.right - 10, y), str(race.left(boat)), 32, NAVY, "Black", "right")
    marks = range(buoys + 1) if roomy else [boat.rounded]
    x = box.right - (76 if roomy else 52) - 44 * len(marks)
    canvas.text((left, y), scene.words.name(seat), 34 if roomy else 30, NAVY, width=x - left - 4)
    for place, index in enumerate(marks):
        at, following = (x + 22 + 44 * place, y), index == boat.rounded
        if index < boat.rounded or not race.left(boat):
            canvas.put(art.tick(38), at, "rounded")
            continue
        canvas.disc(at, 21 if following else 19, ORANGE if following else PAPER)
        if index == buoys:
            canvas.put(art.chequers(32), at, "finish")
        else:
            canvas.text(at, str(index + 1), 30, INK if following else MUTED, "Black", "centre")


def news(words: Words, race: Race) -> str:
    if not race.turn:
        return ""
    now, before = race.wind, race.wind_before
    shift = abs((now.bearing - before.bearing + 180) % 360 - 180)
    trend = "up" if now.force > before.force else "down" if now.force < before.force else "same"
    key = "picture-news.gale" if now.gale else "picture-news" if shift else "picture-news.steady"
    legs = [boat.last_leg for boat in race.boats]
    sailed = "picture-sailed.alike" if min(legs) == max(legs) else "picture-sailed"
    return f"{words(key, shift=shift, trend=trend)} {words(sailed, least=min(legs), most=max(legs))}"
