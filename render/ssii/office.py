"""A head office: the bench with its lanes to the door, the class, the desk and a line of accounts."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, SEAT_COLOURS, SEAT_INKS, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Sprite, mix
from render.ssii import art, phrases
from render.ssii.art import BLACK, FADED, GREEN, GROUND, NIGHT, PAPER, RED, YELLOW
from render.typeface import measure
from render.words import capital
from rules.facts import Seat
from rules.ssii import events
from rules.ssii.components import BOX, GRADES
from rules.ssii.state import Firm, Phase, View

WIDTH, HEIGHT, BAND, FLOOR, STRIP, LEDGER = 568, 360, 54, 84, 248, 286
LANE, STEP = 40, 44
LANES = ("#E1DDEE", "#EDDFD0", "#F4C9AE", "#F0A595")
SLATE, CHALK = "#2D4741", "#8FA8A0"
BENCH, CLASS, DESK = Box(12, FLOOR, 222, 244), Box(232, FLOOR, 412, 242), Box(422, FLOOR, 556, 242)
COLUMNS = {"clients": 66, "missions": 168, "costs": 268, "next": 368, "": 484}


def _seat_at(lane: int, step: int) -> tuple[int, int]:
    return BENCH.left + STEP * step + 21, FLOOR + LANE * lane + 19


def _desk_at(lane: int, step: int) -> tuple[int, int]:
    return CLASS.left + 78 + 42 * step, FLOOR + 29 + 50 * lane


@lasting
def _shell(seat: Seat) -> Sprite:
    canvas = Canvas(HEIGHT, GROUND, WIDTH)
    canvas.rect(Box(0, 0, WIDTH, 100), SEAT_COLOURS[seat], CORNER)
    canvas.rect(Box(0, 200, WIDTH, HEIGHT), "#DCEBD5", CORNER)
    canvas.rect(Box(0, BAND, WIDTH, LEDGER), PAPER)
    canvas.rect(Box(0, LEDGER, WIDTH, LEDGER + 30), "#C2DAB8")
    for x in (12, WIDTH - 12):
        for y in (LEDGER + 14, LEDGER + 36, LEDGER + 58):
            canvas.disc((x, y), 4, GROUND)
    for lane in range(BOX.bench):
        for step in range(BOX.patience):
            x, y = _seat_at(lane, step)
            canvas.rect(Box.at(x - 21, y - 19, 42, 38), LANES[step * len(LANES) // BOX.patience], 6)
        x, y = _seat_at(lane, BOX.patience)
        canvas.rect(Box.at(x - 16, y - 16, 20, 32), "#D8CCC8")  # a door that nobody is heading for
    canvas.rect(CLASS, "#B98A4E", 8)
    canvas.rect(CLASS.grown(-3), SLATE, 6)
    for lane in range(BOX.classroom):
        for step in range(BOX.course):
            x, y = _desk_at(lane, step)
            canvas.rect(Box.at(x - 20, y - 22, 40, 44), mix(SLATE, WHITE, 0.14), 5)
    canvas.rect(DESK, "#E7E2D6", 8)
    return canvas.image


def draw_office(canvas: Canvas, scene: Scene[View], seat: Seat, left: int, top: int) -> None:
    board = scene.view.board
    box, firm = Box.at(left, top, WIDTH, HEIGHT), board.firms[seat]
    canvas.image.paste(_shell(seat), box)
    if seat == board.active and not scene.outcome:
        house.spotlight(canvas, box)
    _band(canvas, scene, seat, box)
    if firm.bankrupt:
        canvas.rect(Box(left, top + BAND, box.right, top + LEDGER), "#D9D5CC")
        sign = Box.at(left + 104, top + 104, 360, 96)
        canvas.outline(sign, RED, 6, 12)
        canvas.text(sign.centre, scene.words("picture-bankrupt"), 52, RED, "Black", "centre")
    else:
        for key, area in (("bench", BENCH), ("training", CLASS), ("desk", DESK)):
            canvas.text((left + area.left + 2, top + 70), scene.words(f"picture-{key}"), 22, FADED)
        for area in changed(scene, seat):
            house.stitch(
                canvas, Box.at(left + area.left, top + area.top, area.width, area.height).grown(4), 10
            )
        _bench(canvas, firm, left, top)
        _classroom(canvas, firm, left, top)
        _desk(canvas, firm, left, top)
    _strip(canvas, scene, seat, box)
    _ledger(canvas, scene, seat, box)


def _band(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    words, board, ink, y = scene.words, scene.view.board, SEAT_INKS[seat], box.top + BAND / 2
    canvas.put(house.seat_badge(seat, 44), (box.left + 30, y), "seat")
    x = canvas.text(
        (box.right - 14, y), phrases.figure(words, board.score(seat)), 42, ink, "Black", "right"
    ).left
    x = canvas.text((x - 8, y + 5), words("picture-score"), 22, ink, "Semibold", "right").left - 14
    if seat == board.active and board.phase is Phase.ACT:
        label = words("picture-actions", count=board.agenda.actions)
        pill = Box(x - measure(label, 30) - 50, box.top + 7, x, box.top + BAND - 7)
        canvas.rect(pill, NIGHT, 20)
        canvas.put(house.play_mark(34, NIGHT), (pill.left + 20, y))
        canvas.text((pill.left + 37, y), label, 30, WHITE)
        x = pill.left - 8
    canvas.text((box.left + 60, y), words.name(seat), 34, ink, width=x - box.left - 60)


def _bench(canvas: Canvas, firm: Firm, left: int, top: int) -> None:
    for lane in range(BOX.bench):
        person = firm.bench[lane] if lane < len(firm.bench) else None
        for step in range(BOX.patience):
            x, y = _seat_at(lane, step)
            if person and step == person.steps:
                canvas.put(art.pawn(person, 38), (left + x + 1, top + y), "person")
            elif person and step > person.steps:
                canvas.put(art.icon("onward", 36, "#A8705A"), (left + x, top + y))
            elif not step and not person:
                canvas.put(art.icon("chair", 32, "#C0BAD6"), (left + x, top + y))
        if person:
            x, y = _seat_at(lane, BOX.patience)
            canvas.put(art.icon("door", 36, RED), (left + x - 6, top + y))


def _classroom(canvas: Canvas, firm: Firm, left: int, top: int) -> None:
    at = (left + CLASS.left + 30, top + CLASS.centre[1])
    if firm.trainer:
        canvas.disc(at, 25, "#D5E2DC")
        canvas.put(art.pawn(firm.trainer, 38), (at[0] + 1, at[1] - 2), "trainer")
    else:
        canvas.put(art.icon("chair", 40, mix(SLATE, WHITE, 0.3)), at)
    for lane in range(BOX.classroom):
        busy = lane < len(firm.classroom)
        if busy:
            x, y = _desk_at(lane, firm.classroom[lane].steps)
            canvas.rect(Box.at(left + x - 20, top + y - 22, 40, 44), "#D5E2DC", 5)
            canvas.put(art.pawn(firm.classroom[lane], 38), (left + x + 1, top + y), "pupil")
        x, y = _desk_at(lane, BOX.course)
        canvas.put(art.icon("diploma", 30, WHITE if busy else CHALK), (left + x - 4, top + y))


def _desk(canvas: Canvas, firm: Firm, left: int, top: int) -> None:
    x = left + DESK.centre[0]
    waiting = [grade for grade in reversed(GRADES) if grade in firm.desk]
    if not waiting:
        canvas.put(art.icon("chair", 56, "#CFC8B8"), (x, top + DESK.centre[1]))
    for row, grade in enumerate(waiting):
        y, count = top + DESK.centre[1] + 50 * (row - (len(waiting) - 1) / 2), firm.desk.count(grade)
        canvas.put(art.figure(grade, BLACK, 44), (x - 28, y), "candidate")
        canvas.text((x + 2, y + 2), f"×{count}", 32, INK)


def changed(scene: Scene[View], seat: Seat) -> set[Box]:
    areas = set()
    for event in scene.last:
        match event:
            case events.Interviewed() if event.seat == seat:
                hired = any(getattr(e, "result", None) is events.Result.HIRED for e in scene.last)
                areas.add(BENCH if hired else DESK)
            case events.Applied() | events.Poached() if event.seat == seat:
                areas.add(DESK)
            case events.Enrolled() | events.Crammed() if event.seat == seat:
                areas.add(CLASS)
            case events.Withdrew() | events.SentBack() | events.Graduated() | events.GaveUp() if (
                event.seat == seat
            ):
                areas.add(BENCH)
    return areas


def _strip(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    """The Bug on the left; the counts of cards, contracts and bankruptcies on the right."""
    words, board, y = scene.words, scene.view.board, box.top + STRIP + 18
    firm, x = board.firms[seat], box.right - 12
    counts = {
        "cards": scene.view.hand_sizes[seat],
        "contract": len(board.contracts_of(seat)),
        "crash": firm.bankruptcies,
    }
    for name, count in counts.items():
        if count or name == "cards":
            x = canvas.text((x, y), str(count), 30, INK, align="right").left
            x = canvas.put(art.icon(name, 28), (x - 17, y), name).left - 8
    if firm.bug:
        label = capital(", ".join(phrases.card_effects(words, firm.bug)))
        size = art.fitting(label, x - box.left - 56, 28)
        canvas.rect(Box.at(box.left + 12, y - 16, measure(label, size) + 44, 32), YELLOW, 8)
        canvas.put(art.icon("bug", 26), (box.left + 29, y), "bug")
        canvas.text((box.left + 47, y - 1), label, size, INK)


def _ledger(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    words, board = scene.words, scene.view.board
    missions, bench, training = board.accounts(seat)
    net, cash = board.forecast(seat), board.firms[seat].cash
    figures = {
        "clients": (str(board.clients(seat)), INK),
        "missions": (phrases.figure(words, missions, plus=True), GREEN),
        "costs": (phrases.figure(words, -bench - training), RED),
        "next": (phrases.figure(words, net, plus=True), RED if net < 0 else INK),
        "": (phrases.money(words, cash), RED if cash < 0 else INK),
    }
    for key, (text, colour) in figures.items():
        x, label = box.left + COLUMNS[key], words(f"picture-accounts.{key}".rstrip("."))
        canvas.text((x, box.top + LEDGER + 15), label, 22, "#2F4A2C", "Semibold", "centre")
        size = art.fitting(text, 94, 32) if key else art.fitting(text, 126, 40, "Black")
        colour = FADED if text == "0" else colour
        canvas.text((x, box.top + LEDGER + 52), text, size, colour, "Bold" if key else "Black", "centre")
