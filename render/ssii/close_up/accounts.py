"""Every firm's figures: a strip of scores, the accounts, and the final count."""

from collections.abc import Sequence

from render.canvas import WIDTH, Box, Canvas
from render.house import CORNER, INK, MARGIN, SEAT_COLOURS, WHITE
from render.presenter import Scene
from render.ssii import art, phrases
from render.ssii.art import FADED, GREEN, GROUND, NIGHT, PAPER, RED, YELLOW
from render.ssii.close_up import parts, town
from render.ssii.close_up.parts import GAP, Section
from render.typeface import measure
from render.words import capital
from rules.facts import Seat
from rules.ssii.components import BOX, DOLLAR
from rules.ssii.state import View

HEADING, ROW = 56, 80
STRIPES = ("#F1F6EA", "#DCEBD5")
Cell = tuple[str, str]  # a figure and its colour


def scores(scene: Scene[View]) -> Section:
    words, board = scene.words, scene.view.board
    step = (WIDTH - 2 * MARGIN + 8) / len(board.firms)
    figures = [phrases.figure(words, board.score(seat)) for seat in range(len(board.firms))]
    # All firms get the same wording: the fullest that fits them all.
    wordings = [
        [words(key, score=f) for f in figures] for key in ("picture-score.full", "picture-score.short")
    ]
    texts = next((texts for texts in wordings if max(map(parts.phrase_width, texts)) <= step - 20), figures)

    def draw(canvas: Canvas, top: int) -> None:
        for seat, firm in enumerate(board.firms):
            box = Box.at(MARGIN + seat * step, top, step - 8, 100)
            plate, (x, y) = Box(box.left, top, box.right, top + 48), (box.centre[0], top + 74)
            canvas.rect(box, PAPER, 10)
            canvas.rect(plate, SEAT_COLOURS[seat], 10)
            canvas.rect(Box(box.left, top + 24, box.right, plate.bottom), SEAT_COLOURS[seat])
            parts.nameplate(canvas, words, plate, seat, 34)
            if firm.bankrupt:
                canvas.put(art.icon("crash", 44), (x, y), "bankrupt")
                continue
            text = texts[seat]
            parts.phrase(
                canvas, (x, y), text, min(box.width - 12, parts.phrase_width(text)), INK, centred=True
            )

    return Section(100 + GAP, draw)


def accounts(scene: Scene[View]) -> Section:
    words, board = scene.words, scene.view.board

    def row(seat: Seat) -> list[Cell]:
        net, cash = board.forecast(seat), board.firms[seat].cash
        return [
            (str(scene.view.hand_sizes[seat]), INK),
            (phrases.change(words, net), RED if net < 0 else GREEN),
            (phrases.money(words, cash), RED if cash < 0 else INK),
            (phrases.figure(words, board.score(seat)), INK),
        ]

    keys = ("picture-cards", "picture-accounts.next", "picture-accounts", "picture-score")
    rows = {seat: row(seat) for seat in range(len(board.firms))}
    return _listing(scene, [capital(words(key)) for key in keys], rows, [board.active], WHITE)


def final_count(scene: Scene[View]) -> Section:
    """Best first, each score as its sum."""
    assert scene.outcome
    words, board, ranks = scene.words, scene.view.board, scene.outcome.ranks

    def row(seat: Seat) -> list[Cell]:
        cash, heads = board.firms[seat].cash, sum(BOX.points[grade] for grade in board.payroll(seat))
        return [
            (phrases.money(words, cash), RED if cash < 0 else INK),
            (phrases.figure(words, DOLLAR * heads, plus=True), GREEN),
            (phrases.figure(words, DOLLAR * BOX.client_points * board.clients(seat), plus=True), GREEN),
            (phrases.figure(words, board.score(seat)), INK),
        ]

    keys = ("picture-accounts", "picture-accounts.staff", "picture-accounts.clients", "picture-score")
    rows = {seat: row(seat) for seat in sorted(range(len(ranks)), key=ranks.__getitem__)}
    return _listing(scene, [capital(words(key)) for key in keys], rows, scene.outcome.winners, YELLOW)


def _listing(
    scene: Scene[View], headings: list[str], rows: dict[Seat, list[Cell]], marked: Sequence[Seat], mark: str
) -> Section:
    """On listing paper, a line for each firm. The lines of `marked` have the ground `mark`."""
    words, height = scene.words, HEADING + ROW * len(rows) + 8

    def draw(canvas: Canvas, top: int) -> None:
        box = parts.across(top + GAP, height)
        canvas.rect(box, "#C2DAB8", CORNER)
        left = box.left + 332
        step = (box.right - 28 - left) / len(headings)
        middles = [left + step * (column + 0.5) for column in range(len(headings))]
        for x, heading in zip(middles, headings, strict=True):
            canvas.text((x, box.top + HEADING / 2), heading, 36, "#2F4A2C", "Semibold", "centre")
        for index, (seat, cells) in enumerate(rows.items()):
            line = Box.at(box.left + 28, box.top + HEADING + index * ROW, box.width - 56, ROW)
            canvas.rect(line, mark if seat in marked else STRIPES[index % 2])
            plate, y = Box(line.left + 8, line.top + 9, left - 6, line.bottom - 9), line.centre[1]
            canvas.rect(plate, SEAT_COLOURS[seat], 10)
            parts.nameplate(canvas, words, plate, seat)
            if scene.view.board.firms[seat].bankrupt:
                canvas.text(
                    ((left + line.right) / 2, y), words("picture-bankrupt"), 48, RED, "Black", "centre"
                )
                continue
            for x, (text, colour) in zip(middles, cells, strict=True):
                size = 56 if x == middles[-1] else 48
                parts.figure(canvas, (x, y), text, step - 16, FADED if text == "0" else colour, size)
        for y in range(box.top + 24, box.bottom - 12, 40):
            for x in (box.left + 14, box.right - 14):
                canvas.disc((x, y), 6, GROUND)

    return Section(height + 2 * GAP, draw)


def banner(text: str) -> Section:
    """A line over the skyline."""

    def draw(canvas: Canvas, top: int) -> None:
        town.sky(canvas, Box.at(0, top, WIDTH, 190))
        size = parts.fitting(text, WIDTH - 4 * MARGIN - 16, 60)
        width = measure(text, size) + 64
        sign = Box.at((WIDTH - width) / 2, top + 45, width, 100)
        canvas.rect(sign.grown(4), YELLOW, CORNER + 4)
        canvas.rect(sign, NIGHT, CORNER)
        canvas.text(sign.centre, text, size, YELLOW, align="centre")

    return Section(190, draw)
