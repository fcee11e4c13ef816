"""The clients as towers: who holds each floor, who has an appointment, and one firm's chances."""

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import INK, SEAT_COLOURS, SEAT_INKS, WHITE
from render.names import LETTERS
from render.presenter import Scene
from render.ssii import art, city, phrases
from render.ssii.art import BLACK, FADED, GREY, LAMP, LILAC, LIME, NIGHT, YELLOW
from render.ssii.close_up import parts
from render.ssii.close_up.parts import FIGURE, Section
from render.typeface import measure
from render.words import capital, signed
from rules.facts import Seat
from rules.ssii import events, forms, odds, staff, turn
from rules.ssii.components import BOX, CARDS, PAY, SITES, WORKERS, CardId, Do, Grade, Site, bug_effect
from rules.ssii.state import Board, Phase, View

EDGE, ROOF, LOBBY, PAVEMENT = 8, 68, 58, 54
LOWEST_FLOOR, TALLEST_FLOOR, WIDEST = 46, 62, 360
ONE_LINE = 230  # a narrower tower has its name on two lines


def town(scene: Scene[View], seat: Seat, room: int) -> Section:
    """With `seat`'s chances. The floors shrink towards fitting in `room`."""
    board = scene.view.board
    pitch = (WIDTH - 2 * EDGE) / len(board.sites)
    width = min(WIDEST, round(pitch * 0.94))
    sign = 54 if width >= ONE_LINE else 78
    prospects = _prospects(board, seat)
    pavement = PAVEMENT * bool(prospects)
    floors = max(1, *(client.places for client in board.sites.values()))
    fixed = ROOF + sign + LOBBY + pavement
    floor = max(LOWEST_FLOOR, min(TALLEST_FLOOR, (room - fixed) // floors))
    height = fixed + floors * floor

    def draw(canvas: Canvas, top: int) -> None:
        ground = top + height - pavement
        sky(canvas, Box(0, top, WIDTH, ground))
        canvas.rect(Box.at(0, ground, WIDTH, pavement), NIGHT)
        for index, (site, client) in enumerate(board.sites.items()):
            x, tall = EDGE + pitch * (index + 0.5), sign + client.places * floor + LOBBY
            _tower(canvas, scene, site, Box.at(x - width / 2, ground - tall, width, tall), sign, floor)
            if site in prospects:
                _chances(canvas, scene, seat, site, Box.at(x - width / 2, ground, width, pavement))

    return Section(height, draw)


def sky(canvas: Canvas, box: Box) -> None:
    """The full board's backdrop, whatever the height, so that only one is kept."""
    backdrop = city.backdrop(city.STREET, False)
    shown = min(box.height, city.STREET)
    canvas.rect(Box(0, box.top, WIDTH, box.bottom - shown), city.SKY[0])
    canvas.image.paste(backdrop.crop((0, city.STREET - shown, WIDTH, city.STREET)), (0, box.bottom - shown))


def _prospects(board: Board, seat: Seat) -> list[Site]:
    """Where a firm could roll for a place: now, or at its next turn."""
    sites = board.appointments(seat)
    if seat == board.active and board.phase is Phase.BOOK:
        sites += [site for site in board.sites if not turn.cannot_book(board, site)]
    elif seat == board.active:
        sites = [site for site in sites if board.agenda.actions and not forms.cannot_place(board, site)]
    return [site for site in sites if board.free(site)]


def _chances(canvas: Canvas, scene: Scene[View], seat: Seat, site: Site, box: Box) -> None:
    """For both grades, or under a narrow tower for the one that the firm has to send."""
    board, grades = scene.view.board, WORKERS
    if box.width < 2 * 138:
        benched = {person.grade for person in board.firms[seat].bench}
        if seat == board.active:
            benched = {grade for grade in benched if staff.spare(board, grade) > 0}
        grades = (next((grade for grade in WORKERS if grade in benched), Grade.BEGINNER),)
    for index, grade in enumerate(grades):
        text = scene.words("picture-chance", chance=odds.placing(board, seat, site, grade).chance)
        left = box.left + box.width * (index + 0.5) / len(grades) - (38 + measure(text, FIGURE)) / 2
        canvas.put(art.figure(grade, LILAC, 38), (left + 19, box.centre[1]), "grade")
        canvas.text((left + 39, box.centre[1]), text, FIGURE, LIME)


def _tower(canvas: Canvas, scene: Scene[View], site: Site, box: Box, sign: int, floor: int) -> None:
    client, name = scene.view.board.sites[site], scene.words.noun("site", site)
    if client.bug:
        _billboard(
            canvas, scene, site, client.bug, Box(box.left - 3, box.top - 60, box.right + 3, box.top - 6)
        )
    else:
        canvas.put(city.roof(site), (box.centre[0], box.top - 32))
    canvas.rect(box, city.WALLS[SITES.index(site)])
    canvas.rect(Box(box.left - 3, box.top - 2, box.right + 3, box.top + 2), LILAC)
    lines = [name] if box.width >= ONE_LINE else name.split(" ")
    size = min(parts.fitting(line, box.width - 8, FIGURE if len(lines) == 1 else 34) for line in lines)
    for index, line in enumerate(lines):
        y = box.top + sign / 2 + 1 + 35 * (index - (len(lines) - 1) / 2)
        canvas.text((box.centre[0], y), line, size, WHITE, align="centre")
    changed, margin = city.changed_ranks(scene, site), 32 if box.width < ONE_LINE else 44
    for rank in range(1, client.places + 1):
        cell = Box.at(
            box.left + margin, box.top + sign + (rank - 1) * floor, box.width - margin - 6, floor - 4
        )
        canvas.text((box.left + margin / 2, cell.centre[1]), str(rank), FIGURE, LILAC, "Semibold", "centre")
        _floor(canvas, scene, site, rank, cell)
        if rank in changed:
            house.stitch(canvas, cell.grown(4), 10)
    _lobby(canvas, scene, site, Box(box.left, box.bottom - LOBBY, box.right, box.bottom))


def _floor(canvas: Canvas, scene: Scene[View], site: Site, rank: int, cell: Box) -> None:
    words, board = scene.words, scene.view.board
    client, y = board.sites[site], cell.centre[1]
    if rank > len(client.staff):
        if rank == len(client.staff) + 1 and site in board.agenda.reserved:
            canvas.rect(cell, LIME, 6)
            x = canvas.text((cell.left + 12, y), LETTERS[board.active], FIGURE, INK, "Black").right
            _label(
                canvas,
                Box(x, cell.top, cell.right, cell.bottom),
                words("picture-reserved"),
                board.agenda.reserved[site],
            )
        else:
            canvas.outline(cell, LIME, 3, 6, dash=8)
            free = words("picture-free")
            canvas.text(cell.centre, free, parts.fitting(free, cell.width - 16, 40), LIME, align="centre")
        return
    person = client.staff[rank - 1]
    if person.cap is None:
        canvas.rect(cell, GREY, 6)
        _label(canvas, cell, words("picture-outsider"), person.grade)
        return
    ink = SEAT_INKS[person.cap]
    canvas.rect(cell, LAMP, 6)
    canvas.rect(cell.grown(-2), SEAT_COLOURS[person.cap], 5)
    canvas.text((cell.left + 28, y), LETTERS[person.cap], FIGURE, ink, "Black", "centre")
    if person.grade is Grade.EXPERIENCED:
        canvas.put(art.icon("star", 38), (cell.left + 72, y), "experienced")
    if cell.width >= 96 + 140:
        pay = phrases.change(words, PAY[person.grade] + bug_effect(client.bug, Do.RATE))
        canvas.text((cell.right - 8, y), pay, FIGURE, ink, "Semibold", "right")


def _label(canvas: Canvas, box: Box, label: str, grade: Grade) -> None:
    """A black pawn, and a word if there is room."""
    width = measure(label, 34, "It") + 6
    width *= width + 48 <= box.width
    pawn = canvas.put(art.figure(grade, BLACK, 40), (box.centre[0] - width / 2, box.centre[1]), "person")
    if width:
        canvas.text((pawn.right + 6, box.centre[1]), label, 34, INK, "It")


def _lobby(canvas: Canvas, scene: Scene[View], site: Site, box: Box) -> None:
    lobby, y = scene.view.board.sites[site].lobby, box.centre[1] + 2
    canvas.rect(Box(box.left - 3, box.top, box.right + 3, box.top + 3), LILAC)
    step = min(64, box.width // (BOX.lobby + 1)) if box.width >= 180 else box.width // BOX.lobby
    slots = min(BOX.lobby + 1, box.width // step)
    # In a narrow lobby, the last appointment takes the diary's place.
    diary = len(lobby) < slots
    for slot in range(slots):
        cell = Box.at(box.centre[0] + (slot - slots / 2) * step + 1, y - 24, step - 2, 48)
        if slot < diary:
            canvas.put(art.icon("diary", 38), cell.centre, "diary")
        elif slot - diary >= len(lobby):
            canvas.outline(cell.grown(-6), FADED, 2, 8)
        else:
            if events.Booked(lobby[slot - diary], site) in scene.last:
                house.stitch(canvas, cell.grown(7), 14)
            parts.chip(canvas, cell, lobby[slot - diary])


def _billboard(canvas: Canvas, scene: Scene[View], site: Site, name: CardId, box: Box) -> None:
    """A Bug's effect, or only its figure where the tower is narrow."""
    words, effect = scene.words, CARDS[name].effects[0]
    text = capital(phrases.card_effects(words, name)[0])
    if parts.phrase_width(text) > box.width - 12:
        amount = effect.amount
        text = (
            phrases.change(words, amount)
            if effect.is_money
            else words("picture-chance", chance=signed(amount))
        )
    if events.BugLaid(name, site) in scene.last:
        house.stitch(canvas, box.grown(7), 14)
    canvas.rect(box, YELLOW, 8)
    bug = 44 * (parts.phrase_width(text) + 56 <= box.width)
    if bug:
        canvas.put(art.icon("bug", 38), (box.left + 25, box.centre[1]), "bug")
    parts.phrase(
        canvas, (box.centre[0] + bug / 2, box.centre[1]), text, box.width - bug - 12, INK, centred=True
    )
