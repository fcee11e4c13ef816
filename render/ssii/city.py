"""The sites, as towers at dusk: a floor for each place, and the appointments in the lobby."""

from collections.abc import Sequence

from render import house
from render.canvas import WIDTH, Box, Canvas
from render.house import INK, MARGIN, WHITE
from render.presenter import Scene
from render.shelf import lasting
from render.sketch import Sketch, Sprite, arc, mix
from render.ssii import art, phrases
from render.ssii.art import BLACK, GREEN, GREY, LAMP, LILAC, LIME, NIGHT, RED, YELLOW
from render.typeface import measure
from render.words import capital
from rules.chance import Chance
from rules.ssii import events
from rules.ssii.components import BOX, PAY, SITES, CardId, Do, Site, bug_effect
from rules.ssii.state import Person, View

STREET, LOBBY, NAME, ROOF, TALLEST_FLOOR, WIDEST = 524, 48, 46, 76, 56, 290
ROOMY_TOWN = 4  # with more sites, a floor may be too narrow for a dollar sign
SKY = ("#372A68", "#48327C", "#653F8F", "#88509A", "#B5679B", "#E08C94", "#F4B28A")
WALLS = ("#16243F", "#12333B", "#2A1738", "#232338", "#33202B", "#1B2B33", "#1E2F24", "#1A1F4A")


@lasting
def backdrop(height: int, moon: bool) -> Sprite:
    canvas, chance = Canvas(height, SKY[0]), Chance.named("skyline", moon)
    for band, colour in enumerate(SKY[1:], 1):
        canvas.rect(Box(0, round(height * (band / len(SKY)) ** 0.85 * 0.9), WIDTH, height), colour)
    for _ in range(46):
        canvas.disc((chance.below(WIDTH), 8 + chance.below(height // 3)), 1 + chance.below(2), LILAC)
    if moon:
        canvas.disc((1124, 52), 30, LAMP)
        canvas.disc((1138, 44), 26, SKY[0])
    for shade, tallest in (("#7A4C8E", 0.46), ("#503777", 0.3)):
        left = -20
        while left < WIDTH:
            block = Box.at(left, height * (1 - tallest) + chance.below(90), 46 + chance.below(50), height)
            canvas.rect(block, shade)
            for x in range(block.left + 8, block.right - 10, 15):
                for y in range(block.top + 12, height, 22):
                    if not chance.below(4):
                        canvas.rect(Box.at(x, y, 6, 10), mix(shade, LAMP, 0.55))
            left = block.right + chance.below(14)
    return canvas.image.convert("RGBA")


@lasting
def roof(site: Site) -> Sprite:
    """Each client's trade, on 160 by 64."""
    sketch, wall = Sketch(160, 64), WALLS[SITES.index(site)]
    match site:
        case Site.BANK:
            sketch.polygon([(0, 64), (80, 18), (160, 64)], wall)
            sketch.disc((80, 46), 11, YELLOW)
        case Site.TELECOM:
            sketch.polygon([(68, 64), (80, 20), (92, 64)], wall)
            sketch.disc((80, 20), 6, LIME)
            for radius in (14, 24):
                for start in (-38, 142):
                    sketch.line(arc((80, 20), radius, start, start + 76), LIME, 3)
        case Site.INSURER:
            sketch.line([(80, 8), (80, 64)], wall, 5)
            sketch.polygon(arc((80, 46), 38, 180, 360), "#F4B28A")
            sketch.polygon([(80, 8), (92, 22), (95, 46), (65, 46), (68, 22)], LAMP)
        case Site.DOTCOM:
            sketch.line([(80, 24), (85, 9)], LIME, 6)
            for left in (48, 76, 62):
                sketch.ellipse((left, 20, left + 36, 64), "#F29A38", "#B8641C", 2)
        case Site.MINISTRY:
            sketch.polygon(arc((80, 64), 36, 180, 360), wall)
            sketch.line([(80, 4), (80, 30)], wall, 3)
            for index, colour in enumerate(("#4A7BE0", WHITE, "#EF6A5B")):
                sketch.rect((82 + 9 * index, 3, 91 + 9 * index, 21), colour)
        case Site.CARMAKER:
            sketch.polygon(arc((76, 42), 26, 180, 360), "#7FC4F0")
            sketch.polygon(arc((76, 38), 16, 180, 360), wall)
            sketch.rect((38, 38, 124, 56), "#7FC4F0", 8)
            for x in (58, 104):
                sketch.disc((x, 55), 9, wall, LILAC, 2)
        case Site.GROCER:
            for x in (66, 80, 94):
                sketch.line([(80, 30), (x, 8)], LIME, 8)
            sketch.disc((80, 44), 20, "#EF6A5B")
        case Site.AIRLINE:
            sketch.rect((74, 36, 86, 64), wall)
            sketch.line([(42, 36), (118, 26)], LAMP, 12)
            sketch.polygon([(36, 14), (46, 14), (60, 34), (42, 36)], LAMP)
            sketch.polygon([(78, 32), (98, 30), (70, 54), (62, 54)], LILAC)
    return sketch.sprite()


def draw_street(canvas: Canvas, scene: Scene[View], box: Box, sites: Sequence[Site], moon: bool) -> None:
    canvas.image.paste(backdrop(box.height, moon), box)
    tallest = max(1, *(scene.view.board.sites[site].places for site in sites))
    floor = min(TALLEST_FLOOR, (box.height - LOBBY - NAME - ROOF) // tallest)
    pitch = (WIDTH - MARGIN) / len(sites)
    width = min(WIDEST, round(pitch) - (16 if len(sites) > 4 else 40))
    for index, site in enumerate(sites):
        height = LOBBY + NAME + floor * scene.view.board.sites[site].places
        left = MARGIN / 2 + pitch * (index + 0.5) - width / 2
        _tower(canvas, scene, site, Box.at(left, box.bottom - height, width, height), floor)


def _tower(canvas: Canvas, scene: Scene[View], site: Site, box: Box, floor: int) -> None:
    client, x = scene.view.board.sites[site], box.centre[0]
    canvas.rect(box, WALLS[SITES.index(site)])
    if client.bug:
        _billboard(canvas, scene, site, client.bug, Box(box.left, box.top - ROOF + 2, box.right, box.top - 8))
    else:
        canvas.put(roof(site), (x, box.top - 32))
    for ledge in (box.top - 2, box.bottom - LOBBY + 1):
        canvas.rect(Box(box.left - 4, ledge, box.right + 4, ledge + 4), LILAC, 2)
    name = scene.words.noun("site", site)
    canvas.text((x, box.top + 24), name, art.fitting(name, box.width - 8, 30), WHITE, align="centre")
    changed = changed_ranks(scene, site)
    for rank in range(1, client.places + 1):
        cell = Box.at(box.left + 34, box.top + NAME + (rank - 1) * floor, box.width - 42, floor - 4)
        canvas.text((box.left + 17, cell.centre[1]), str(rank), 30, LILAC, align="centre")
        _floor(canvas, scene, site, rank, cell)
        if rank in changed:
            house.stitch(canvas, cell.grown(4), 10)
    y, step = box.bottom - LOBBY / 2 + 3, min(56, (box.width - 8) / (BOX.lobby + 1))
    canvas.put(art.icon("diary", 32), (x - 1.5 * step, y), "diary")
    for slot in range(BOX.lobby):
        at = (x + (slot - 0.5) * step, y)
        if slot >= len(client.lobby):
            canvas.outline(Box.at(at[0] - 15, y - 15, 30, 30), "#5B5478", 2, 15)
            continue
        if events.Booked(client.lobby[slot], site) in scene.last:
            house.stitch(canvas, Box.at(at[0] - 26, y - 26, 52, 52), 14)
        canvas.put(house.seat_badge(client.lobby[slot], 40), at, "appointment")


def changed_ranks(scene: Scene[View], site: Site) -> set[int]:
    board, ranks = scene.view.board, set[int]()
    client = board.sites[site]
    for event in scene.last:
        match event:
            case events.Promoted() | events.Demoted() | events.Filled() | events.OutsiderCame() if (
                event.site is site
            ):
                ranks.add(event.rank)
            case events.PlacesChanged() if event.site is site:
                ranks.update(range(client.places - event.change + 1, client.places + 1))
            case events.Pitched() if event.site is site and site in board.agenda.reserved:
                ranks.add(len(client.staff) + 1)
    return ranks


def _floor(canvas: Canvas, scene: Scene[View], site: Site, rank: int, cell: Box) -> None:
    words, board = scene.words, scene.view.board
    client, y, size = board.sites[site], cell.centre[1], min(44, cell.height - 4, cell.width // 4 + 2)
    promised = board.agenda.reserved.get(site) if rank == len(client.staff) + 1 else None
    if promised:
        person = Person(promised, board.active, board.active)
        canvas.rect(cell, LIME, 6)
    elif rank <= len(client.staff):
        person = client.staff[rank - 1]
        canvas.rect(cell, GREY if person.cap is None else LAMP, 6)
    else:
        canvas.outline(cell, LIME, 2, 6, dash=7)
        canvas.text(cell.centre, words("picture-free"), 30, LIME, "Semibold", "centre")
        return
    left = canvas.put(art.pawn(person, size), (cell.left + 6 + size / 2, y), "person").right
    if person.cap is None or promised:
        label = words("picture-reserved" if promised else "picture-outsider")
        type_size = art.fitting(label, cell.right - left - 8, 28, "It")
        canvas.text(((left + cell.right) / 2, y), label, type_size, INK, "It", "centre")
        return
    amount = PAY[person.grade] + bug_effect(client.bug, Do.RATE)
    roomy = len(board.sites) <= ROOMY_TOWN
    pay = phrases.change(words, amount) if roomy else phrases.figure(words, amount, plus=True)
    type_size = art.fitting(pay, cell.right - left - size - 7, 30)
    edge = canvas.text((cell.right - 5, y), pay, type_size, GREEN, align="right").left
    size = min(size, edge - left - 2)
    at = min(left + size / 2 + 14, (left + edge) / 2)
    canvas.put(house.seat_badge(person.cap, size), (at, y), "firm")


def _billboard(canvas: Canvas, scene: Scene[View], site: Site, name: CardId, box: Box) -> None:
    words = scene.words
    for post in (box.left + 30, box.right - 36):
        canvas.rect(Box(post, box.bottom, post + 6, box.bottom + 8), NIGHT)
    canvas.rect(box, BLACK, 8)
    canvas.rect(box.grown(-2), YELLOW, 6)
    effect, title = capital(", ".join(phrases.card_effects(words, name))), words.noun("card", name)
    x, room = box.centre[0], box.width - 12
    if measure(effect, 22) > room:
        canvas.paragraph(box.grown(-4), effect, 24, INK, "Bold")
    else:
        # A narrow tower has no room for the title.
        title = title if measure(title, 22) <= room - 32 else "Bug"
        heading = canvas.text((x + 15, box.top + 18), title, 22, RED, align="centre")
        canvas.put(art.icon("bug", 26), (heading.left - 17, box.top + 17), "bug")
        canvas.text((x, box.top + 45), effect, art.fitting(effect, room, 30), INK, align="centre")
    if events.BugLaid(name, site) in scene.last:
        house.stitch(canvas, box.grown(6), 12)
