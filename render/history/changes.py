"""Marks what differs between two drawings of a board, whatever the game."""

from typing import Any

from PIL import ImageChops

from render.canvas import Box, Canvas
from render.house import FOOTER, HEADER, stitch
from render.presenter import Presenter, Scene

PADDING = 10


def changes_between(presenter: Presenter[Any], before: Scene[Any], now: Scene[Any]) -> list[Canvas]:
    old, new = presenter.board(before), presenter.board(now)
    return [*map(mark_changes, old, new), *new[len(old) :]]


def mark_changes(before: Canvas, after: Canvas) -> Canvas:
    """Stitch a frame around each text or piece of `after` that was not there, or has changed."""
    boxes: list[Box] = []
    for mark in after.marks:
        inside = mark.box.top > HEADER and mark.box.bottom < after.image.height - FOOTER
        if (
            inside
            and ImageChops.difference(before.image.crop(mark.box), after.image.crop(mark.box)).getbbox()
        ):
            box = mark.box.grown(PADDING)
            while touching := [other for other in boxes if _touch(box, other)]:
                boxes = [other for other in boxes if other not in touching]
                lefts, tops, rights, bottoms = zip(box, *touching, strict=True)
                box = Box(min(lefts), min(tops), max(rights), max(bottoms))
            boxes.append(box)
    for box in boxes:
        stitch(after, box, min(14, box.width // 2, box.height // 2))
    return after


def _touch(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
