"""The whole board: the town above the head offices, or on a sheet each for five or six firms."""

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import CORNER, FOOTER, GUTTER, HEADER, MARGIN, WHITE
from render.presenter import Scene
from render.ssii import art, city, office, phrases, story
from render.ssii.art import GROUND, LILAC, LIME, NIGHT, RED
from render.ssii.city import STREET
from render.typeface import measure
from render.words import Words
from rules.ssii.components import BOX, GRADES, WORKERS
from rules.ssii.state import View

LEGEND, ONE_SHEET = 44, 4


def draw_board(scene: Scene[View]) -> list[Canvas]:
    board = scene.view.board
    sites, seats = list(board.sites), len(board.firms)
    offices = GUTTER + -(-seats // 2) * (office.HEIGHT + GUTTER)
    if seats <= ONE_SHEET:
        canvas = _sheet(scene, STREET + LEGEND + offices)
        city.draw_street(canvas, scene, Box.at(0, HEADER, WIDTH, STREET), sites, moon=True)
        _legend(canvas, scene, HEADER + STREET)
        _offices(canvas, scene, HEADER + STREET + LEGEND)
        return [canvas]
    # The first sheet stands alone in a replay's film. The second would only repeat its masthead and footer.
    town, firms = _sheet(scene, 2 * STREET + GUTTER + LEGEND), Canvas(offices, GROUND)
    half = -(-len(sites) // 2)
    city.draw_street(town, scene, Box.at(0, HEADER, WIDTH, STREET), sites[:half], moon=True)
    town.rect(Box.at(0, HEADER + STREET, WIDTH, GUTTER), NIGHT)
    city.draw_street(
        town, scene, Box.at(0, HEADER + STREET + GUTTER, WIDTH, STREET), sites[half:], moon=False
    )
    _legend(town, scene, HEADER + 2 * STREET + GUTTER)
    _offices(firms, scene, 0)
    return [town, firms]


def _sheet(scene: Scene[View], height: int) -> Canvas:
    canvas = Canvas(HEADER + height + FOOTER, GROUND)
    art.masthead(canvas, scene.words, phrases.round_caption(scene.words, scene.view.board))
    house.footer(canvas, scene, NIGHT, *story.last_move(scene))
    return canvas


def _legend(canvas: Canvas, scene: Scene[View], top: int) -> None:
    words, board = scene.words, scene.view.board
    canvas.rect(Box.at(0, top, WIDTH, LEGEND), NIGHT)
    entries = [(art.figure(grade, LILAC, 32), words.noun("grade", grade)) for grade in GRADES]
    entries += [
        (art.icon("diary", 28), words("picture-appointment")),
        (art.icon("door", 28, RED), words("picture-resigns")),
    ]
    # There is room for two counters, and the rarer ones need their key more.
    counters = [("cards", "cards")] + [("contract", "contracts")] * bool(board.contracts)
    counters += [("crash", "failures")] * any(firm.bankruptcies for firm in board.firms)
    entries += [(art.icon(shape, 28), words(f"picture-{key}")) for shape, key in counters[-2:]]
    widths = [sprite.width + 6 + measure(label, 22, "Semibold") for sprite, label in entries]
    x, y, gap = float(MARGIN), top + LEGEND / 2, (WIDTH - 2 * MARGIN - sum(widths)) / (len(entries) - 1)
    for (sprite, label), width in zip(entries, widths, strict=True):
        canvas.put(sprite, (x + sprite.width / 2, y), "key")
        canvas.text((x + sprite.width + 6, y), label, 22, LILAC, "Semibold")
        x += width + gap


def _offices(canvas: Canvas, scene: Scene[View], top: int) -> None:
    seats = len(scene.view.board.firms)
    for seat in range(seats + seats % 2):
        row, column = divmod(seat, 2)
        x, y = MARGIN + column * (office.WIDTH + GUTTER), top + GUTTER + row * (office.HEIGHT + GUTTER)
        if seat < seats:
            office.draw_office(canvas, scene, seat, x, y)
        else:
            _scoring(canvas, scene.words, Box.at(x, y, office.WIDTH, office.HEIGHT))


def _scoring(canvas: Canvas, words: Words, box: Box) -> None:
    """A reminder, in the space that an odd number of firms leaves."""
    canvas.rect(box, NIGHT, CORNER)
    canvas.text((box.centre[0], box.top + 46), words("picture-scoring"), 34, LIME, "Black", "centre")
    rows = [(art.icon("coin", 48), words("picture-scoring.cash"), 1)]
    rows += [(art.figure(g, LILAC, 48), words.noun("grade", g), BOX.points[g]) for g in WORKERS]
    rows += [(art.icon("tower", 48, art.FADED), words("picture-scoring.client"), BOX.client_points)]
    for row, (sprite, label, points) in enumerate(rows):
        y = box.top + 114 + 64 * row
        canvas.put(sprite, (box.left + 120, y), "key")
        canvas.text((box.left + 166, y), label, 32, WHITE, "Semibold")
        canvas.text((box.right - 100, y), f"+{points}", 42, LIME, "Black", "right")
