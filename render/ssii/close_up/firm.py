"""One firm across the sheet: its cash, its bench, its class and its candidates with their chances."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, SEAT_COLOURS, SEAT_INKS, WHITE
from render.presenter import Scene
from render.sketch import Point, Sprite, mix
from render.ssii import art, office, phrases
from render.ssii.art import BLACK, FADED, GREEN, LIME, NIGHT, PAPER, RED, YELLOW
from render.ssii.close_up import parts
from render.ssii.close_up.parts import FIGURE, GAP, SMALL, Section
from render.ssii.office import LANES, SLATE
from render.typeface import measure
from render.words import capital, signed
from rules.facts import Seat
from rules.ssii import forms, odds, turn
from rules.ssii.components import BOX, GRADES
from rules.ssii.state import Firm, Phase, View

BAND, ROOMS, NOTES, PAWN = 62, 160, 54, 58


def firm(scene: Scene[View], seat: Seat) -> Section:
    notes = _notes(scene, seat)
    height = BAND + ROOMS + NOTES * bool(notes)

    def draw(canvas: Canvas, top: int) -> None:
        box = parts.across(top + GAP, height)
        canvas.rect(Box(box.left, box.top, box.right, box.top + 2 * BAND), SEAT_COLOURS[seat], CORNER)
        canvas.rect(Box(box.left, box.bottom - BAND, box.right, box.bottom), PAPER, CORNER)
        canvas.rect(Box(box.left, box.top + BAND, box.right, box.bottom - CORNER), PAPER)
        _band(canvas, scene, seat, Box(box.left, box.top, box.right, box.top + BAND))
        _rooms(canvas, scene, seat, parts.across(box.top + BAND, ROOMS))
        _draw_notes(canvas, notes, parts.across(box.bottom - NOTES, NOTES - 6))

    return Section(height + 2 * GAP, draw)


def _band(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    words, board, ink, y = scene.words, scene.view.board, SEAT_INKS[seat], box.centre[1]
    x = box.right - 14
    if not board.firms[seat].bankrupt:
        rate = words("rule-bug-cash", money=phrases.change(words, board.forecast(seat)))
        width = parts.phrase_width(rate)
        parts.phrase(canvas, (x - width, y), rate, width, ink)
        cash = phrases.money(words, board.firms[seat].cash)
        x = canvas.text((x - width - 26, y), cash, 52, ink, "Black", "right").left - 22
    if label := _to_do(scene, seat):
        pill = Box(x - measure(label, FIGURE) - 36, box.top + 5, x, box.bottom - 5)
        canvas.rect(pill, NIGHT, 26)
        canvas.text(pill.centre, label, FIGURE, LIME, align="centre")
        x = pill.left
    parts.nameplate(canvas, words, Box(box.left, box.top, x, box.bottom), seat)


def _to_do(scene: Scene[View], seat: Seat) -> str:
    board = scene.view.board
    if seat == board.active and board.phase is Phase.ACT:
        return scene.words("picture-actions", count=board.agenda.actions)
    if seat == board.active and board.phase is Phase.BOOK:
        return scene.words("picture-bookings", count=turn.bookings_left(board))
    return ""


def _rooms(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    owner = scene.view.board.firms[seat]
    if owner.bankrupt:
        canvas.text(box.centre, scene.words("picture-bankrupt"), 72, RED, "Black", "centre")
        return
    top, bottom = box.top + 42, box.bottom - 8
    rooms = {
        "bench": (office.BENCH, Box(box.left + 12, top, box.left + 388, bottom)),
        "training": (office.CLASS, Box(box.left + 402, top, box.left + 722, bottom)),
        "desk": (office.DESK, Box(box.left + 736, top, box.right - 12, bottom)),
    }
    changed = office.changed(scene, seat)
    for name, (area, room) in rooms.items():
        canvas.text((room.left + 2, box.top + 21), scene.words(f"picture-{name}"), SMALL, FADED)
        if area in changed:
            house.stitch(canvas, room.grown(8), 14)
    _bench(canvas, owner, rooms["bench"][1])
    _classroom(canvas, owner, rooms["training"][1])
    _desk(canvas, scene, seat, rooms["desk"][1])


def _columns(box: Box, count: int) -> list[Box]:
    step = (box.width + 4) / count
    return [Box.at(box.left + index * step, box.top, step - 4, box.height) for index in range(count)]


def _head(cell: Box) -> Point:
    return cell.centre[0] + 2, cell.top + 4 + PAWN / 2


def _countdown(canvas: Canvas, cell: Box, icon: Sprite, turns: int, colour: str) -> None:
    x, y = cell.centre[0], cell.bottom - 24
    canvas.text((x - 7, y), str(turns), FIGURE, colour, align="right")
    canvas.put(icon, (x + 14, y), "countdown")


def _bench(canvas: Canvas, owner: Firm, box: Box) -> None:
    for index, cell in enumerate(_columns(box, BOX.bench)):
        person = owner.bench[index] if index < len(owner.bench) else None
        canvas.rect(cell, LANES[person.steps * len(LANES) // BOX.patience if person else 0], 8)
        if person:
            canvas.put(art.pawn(person, PAWN), _head(cell), "person")
            _countdown(canvas, cell, art.icon("door", 38, RED), BOX.patience - person.steps, INK)
        else:
            canvas.put(art.icon("chair", 56, "#C0BAD6"), cell.centre)


def _classroom(canvas: Canvas, owner: Firm, box: Box) -> None:
    canvas.rect(box, SLATE, 8)
    rostrum, *desks = _columns(box.grown(-3), BOX.classroom + 1)
    if not owner.trainer:
        canvas.put(art.icon("diploma", 64, mix(SLATE, WHITE, 0.3)), box.centre)
        return
    canvas.disc(rostrum.centre, 36, "#D5E2DC")
    canvas.put(art.pawn(owner.trainer, 52), rostrum.centre, "trainer")
    for pupil, cell in zip(owner.classroom, desks, strict=False):
        canvas.rect(cell, "#D5E2DC", 6)
        canvas.put(art.pawn(pupil, PAWN - 4), _head(cell), "pupil")
        _countdown(canvas, cell, art.icon("diploma", 38, SLATE), BOX.course - pupil.steps, INK)


def _desk(canvas: Canvas, scene: Scene[View], seat: Seat, box: Box) -> None:
    """A chance is greyed when that grade cannot be interviewed again this turn."""
    board = scene.view.board
    desk = board.firms[seat].desk
    canvas.rect(box, "#E7E2D6", 8)
    waiting = [grade for grade in reversed(GRADES) if grade in desk]
    if not waiting:
        canvas.put(art.icon("chair", 56, "#CFC8B8"), box.centre)
        return
    for grade, cell in zip(waiting, _columns(box, len(waiting)), strict=True):
        count = f"×{desk.count(grade)}" if desk.count(grade) > 1 else ""
        name, (x, y), width = " " + scene.words.noun("grade", grade), _head(cell), measure(count, FIGURE)
        name *= PAWN + width + measure(name, SMALL, "Semibold") <= cell.width - 8
        width += measure(name, SMALL, "Semibold")
        pawn = canvas.put(art.figure(grade, BLACK, PAWN), (x - width / 2, y), "candidate")
        x = canvas.text((pawn.right, y + 4), count, FIGURE, INK).right
        canvas.text((x + 1, y + 8), name, SMALL, INK, "Semibold")
        seen = seat == board.active and board.phase is Phase.ACT and forms.cannot_interview(board, grade)
        chance = scene.words("picture-chance", chance=odds.hiring(board, seat, grade).chance)
        parts.figure(canvas, (cell.centre[0], cell.bottom - 24), chance, cell.width, FADED if seen else GREEN)


def _notes(scene: Scene[View], seat: Seat) -> list[tuple[str, str, str]]:
    """What else bears on the firm's rolls, each with its ground and its ink."""
    words, board = scene.words, scene.view.board
    owner, notes = board.firms[seat], []
    if owner.bug:
        notes.append((capital(", ".join(phrases.card_effects(words, owner.bug))), YELLOW, INK))
    if seat == board.active and board.agenda.boost:
        notes.append((words("picture-boost", by=signed(board.agenda.boost)), LIME, INK))
    if owner.cash < 0 and not owner.bankrupt:
        notes.append((words("picture-survival", chance=odds.solvency(board, seat).chance), RED, WHITE))
    return notes


def _draw_notes(canvas: Canvas, notes: list[tuple[str, str, str]], box: Box) -> None:
    x, y = box.left + 12, box.centre[1]
    for text, ground, ink in notes:
        bug, width = 42 * (ground == YELLOW), parts.phrase_width(text)
        canvas.rect(Box.at(x, box.top, bug + width + 20, box.height), ground, 8)
        if bug:
            canvas.put(art.icon("bug", 38), (x + 26, y), "bug")
        parts.phrase(canvas, (x + bug + 10, y), text, width, ink)
        x += bug + width + 28
