"""The table on a phone: what is being decided, above the factories and the fines that they risk."""

from render import house
from render.canvas import Box, Canvas
from render.house import CORNER, LAST_MOVE, WHITE
from render.industrial_waste import alerts, decisions
from render.industrial_waste.art import SOOT
from render.industrial_waste.board import caption, last_move
from render.industrial_waste.factories import factories, scores
from render.industrial_waste.sections import Section, stacked
from render.presenter import Scene
from rules.industrial_waste.state import Phase, View


def draw_close_up(scene: Scene[View]) -> Canvas:
    board, struck = scene.view.board, alerts.verdicts(scene)
    if board.phase is Phase.OVER:
        sections = [scores(scene), *struck]
    else:
        table = factories(scene, range(len(board.factories)))
        sections = [*struck, interruption(scene) or _cards(scene), table, *stakes(scene)]
    return stacked(caption(scene.words, board), sections + ([] if struck else _last_move(scene)))


def interruption(scene: Scene[View]) -> Section | None:
    """The auction, vote or alert that the table is waiting on."""
    board = scene.view.board
    if board.auction:
        return decisions.auction(scene, board.auction)
    if board.motion:
        return decisions.vote(scene, board.motion)
    return alerts.inspection(scene) if board.suspects else None


def stakes(scene: Scene[View]) -> list[Section]:
    """The fines, which an alert already shows and a bid does not need, then the rules that were voted."""
    board = scene.view.board
    sections = [] if board.suspects or board.auction else [alerts.fines(scene)]
    return sections + ([decisions.rules_in_force(scene)] if board.rules else [])


def _cards(scene: Scene[View]) -> Section:
    board = scene.view.board
    return decisions.lots(scene, board.free_lots) if board.lots else decisions.hands(scene)


def _last_move(scene: Scene[View]) -> list[Section]:
    if not (event := last_move(scene)):
        return []
    seat, said = getattr(event, "seat", None), house.short_names(scene.words, 220).fact(event, "short")

    def draw(canvas: Canvas, box: Box) -> None:
        left, y = box.left + 28, box.centre[1]
        canvas.rect(box, SOOT, CORNER)
        canvas.rect(box._replace(right=box.left + 14), LAST_MOVE, 7)
        if seat is not None:
            left = canvas.put(house.seat_badge(seat, 56), (left + 28, y), "last mover").right + 12
        canvas.text((left, y), said, 38, WHITE, "Semibold", width=box.right - left - 12)

    return [Section(68, draw)]
