"""The sections on alerts: what each zone costs, when the next may strike, and whom the last one hit."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, INK, WHITE
from render.industrial_waste import art
from render.industrial_waste.art import ASH, HAZARD, PAPER, SOOT, ZONE_COLOURS, ZONE_INKS
from render.industrial_waste.lettering import write
from render.industrial_waste.sections import Section, columns
from render.presenter import Scene
from render.words import Words, signed
from rules.industrial_waste import events
from rules.industrial_waste.components import BOX, FINES, STEPS_BACK, ZONES, Card, Zone
from rules.industrial_waste.state import Board, View

VERDICTS = (events.Fined, events.Bribed, events.Spared)


def _span(words: Words, board: Board, zone: Zone) -> str:
    index = ZONES.index(zone)
    span = f"{board.store[index - 1] + 1 if index else 0}–{board.store[index]}"
    return words("picture-span", span=span)


def fines(scene: Scene[View]) -> Section:
    """Where the alert card is, above the three zones."""
    words, board = scene.words, scene.view.board
    where = "final" if board.last_round else "drawn" if board.alert_drawn else "waiting"

    def draw(canvas: Canvas, area: Box) -> None:
        colour = HAZARD if board.last_round else ASH
        canvas.put(art.icon(Card.ALERT, 42, colour), (area.left + 24, area.top + 22), "alert")
        line = Box(area.left + 58, area.top, area.right, area.top + 46)
        write(canvas, line, words(f"picture-threat.{where}", cards=board.unseen.total()), colour, "left", 36)
        for zone, box in zip(ZONES, columns(area._replace(top=area.top + 52), len(ZONES)), strict=True):
            ink, x = ZONE_INKS[zone], box.centre[0]
            canvas.rect(box, ZONE_COLOURS[zone], 10)
            write(canvas, box._replace(bottom=box.top + 58), _span(words, board, zone), ink)
            lower = box._replace(top=box.bottom - 58)
            if FINES[zone]:
                write(canvas, lower, words("picture-fine", fine=FINES[zone], steps=STEPS_BACK[zone]), ink)
            else:
                canvas.text((x, lower.centre[1]), words("picture-zone", fine=0), 44, ink, align="centre")

    return Section(160, draw)


def inspection(scene: Scene[View]) -> Section:
    """While someone may bribe: each zone's penalty, large, over the factories that stand in it."""
    words, board = scene.words, scene.view.board

    def draw(canvas: Canvas, area: Box) -> None:
        for zone, box in zip(ZONES, columns(area._replace(bottom=area.bottom - 84), len(ZONES)), strict=True):
            ink, x = ZONE_INKS[zone], box.centre[0]
            canvas.rect(box, ZONE_COLOURS[zone], CORNER)
            span = _span(words, board, zone)
            write(canvas, box._replace(bottom=box.top + 76), span, ink, size=44)
            if FINES[zone]:
                fine = words("money", amount=signed(-FINES[zone]))
                canvas.text((x, box.top + 118), fine, 92, ink, "Black", "centre")
                steps = words("picture-fine.growth", steps=STEPS_BACK[zone])
                canvas.text((x, box.top + 190), steps, 48, ink, align="centre")
            else:
                canvas.text((x, box.top + 146), words("picture-zone", fine=0), 60, ink, "Black", "centre")
            seats = [seat for seat in range(len(board.factories)) if board.zone(board.waste(seat)) is zone]
            for index, seat in enumerate(seats):
                at = x + 86 * (index - (len(seats) - 1) / 2), box.bottom - 48
                canvas.put(house.seat_badge(seat, 76), at, "factory")
        offer = area._replace(top=area.bottom - 76)
        canvas.rect(offer, art.CARD_COLOURS[Card.BRIBERY], CORNER)
        canvas.put(art.icon(Card.BRIBERY, 60), (offer.left + 50, offer.centre[1]), "bribery")
        canvas.put(house.seat_badge(board.suspects[0], 62), (offer.right - 46, offer.centre[1]), "suspect")
        write(canvas, offer.grown(-8), words("picture-bribe", cost=BOX.bribe), WHITE, size=44)

    return Section(400, draw)


def verdicts(scene: Scene[View]) -> list[Section]:
    """What the alert did, if the last move set it off or settled it."""
    if not any(isinstance(event, (events.AlertStruck, *VERDICTS)) for event in scene.last):
        return []
    words, seen = scene.words, scene.events
    start = max((at for at, event in enumerate(seen) if isinstance(event, events.AlertStruck)), default=0)
    hit = [event for event in seen[start:] if isinstance(event, VERDICTS)]
    if not hit and scene.view.board.suspects:
        return []

    def draw(canvas: Canvas, area: Box) -> None:
        canvas.rect(area, ZONE_COLOURS[Zone.RED if hit else Zone.GREEN], CORNER)
        ink, x = WHITE if hit else INK, area.left + 76
        canvas.put(art.icon(Card.ALERT, 54, ink), (x, area.top + 36), "alert")
        canvas.text((x, area.bottom - 28), words("picture-alert"), 36, ink, "Black", "centre")
        rest = area.grown(-8)._replace(left=area.left + 152)
        if not hit:
            write(canvas, rest, words("picture-harmless"), INK, size=44)
        for event, box in zip(hit, columns(rest, max(2, len(hit))), strict=False):
            canvas.rect(box, SOOT, 10)
            left = (
                canvas.put(house.seat_badge(event.seat, 60), (box.left + 38, box.centre[1]), "hit").right + 10
            )
            if isinstance(event, events.Spared):
                canvas.text((left, box.centre[1]), words.noun("rule", "label"), 36, PAPER)
                continue
            alone = isinstance(event, events.Fined) and not event.steps
            cost = words("money", amount=signed(-event.cost))
            canvas.text((left, box.centre[1] if alone else box.top + 26), cost, 46, WHITE, "Black")
            y = box.bottom - 26
            if isinstance(event, events.Bribed):
                canvas.text((left, y - 2), words.noun("card", Card.BRIBERY), 32, PAPER, "Semibold")
            elif event.steps:
                right = canvas.text((left, y), signed(-event.steps), 46, WHITE, "Black").right
                canvas.put(art.icon(Card.GROWTH, 40), (right + 30, y), "growth")
        house.stitch(canvas, area.grown(4), CORNER + 4)

    return [Section(116, draw)]
