"""Marks what differs between two drawings of a board, whatever the game."""

from collections import Counter
from typing import Any

from PIL import ImageChops

from render.canvas import Box, Canvas, Mark
from render.house import FOOTER, HEADER, stitch
from render.presenter import Presenter, Scene

PADDING, NEAR = 10, 150


def changes_between(presenter: Presenter[Any], before: Scene[Any], now: Scene[Any]) -> list[Canvas]:
    old, new = presenter.board(before), presenter.board(now)
    return [*map(mark_changes, old, new), *new[len(old) :]]


def changed_marks(before: Canvas, after: Canvas) -> list[Mark]:
    """The texts and pieces of `after` that say something new. A label that has only moved does not."""
    old = {(mark.what, mark.box) for mark in before.marks}
    places: dict[str, list[Box]] = {}
    for mark in before.marks:
        places.setdefault(mark.what, []).append(mark.box)
    counts = Counter(mark.what for mark in after.marks)
    # Labels that were there already, each with how far it has gone.
    moved = {
        mark: min(((mark.box.left - b.left, mark.box.top - b.top) for b in places[mark.what]), key=_length)
        for mark in after.marks
        if _is_label(mark) and counts[mark.what] <= len(places.get(mark.what, ()))
    }

    # A label that has gone far, and alone, is a card that has changed hands.
    together = Counter(moved.values())
    slid = {label: shift for label, shift in moved.items() if together[shift] > 1 or _length(shift) < NEAR}

    def is_new(mark: Mark) -> bool:
        if mark in moved:
            return False
        if (mark.what, mark.box) in old:
            return mark.size is None and _redrawn(before, after, mark.box)
        shifts = (shift for label, shift in slid.items() if _touch(label.box, mark.box.grown(NEAR)))
        return all((mark.what, mark.box.moved(-right, -down)) not in old for right, down in shifts)

    bottom = after.image.height - FOOTER
    return [
        mark for mark in after.marks if mark.box.top > HEADER and mark.box.bottom < bottom and is_new(mark)
    ]


def _is_label(mark: Mark) -> bool:
    return (
        mark.size is not None and any(c.isalpha() for c in mark.what) and not any(map(str.isdigit, mark.what))
    )


def _length(shift: tuple[int, int]) -> int:
    return abs(shift[0]) + abs(shift[1])


def _redrawn(before: Canvas, after: Canvas, box: Box) -> bool:
    """Whether a piece looks different. Its edges show the ground, which may only have been lit up."""
    middle = box.grown(-min(box.width, box.height) // 4)
    return bool(ImageChops.difference(before.image.crop(middle), after.image.crop(middle)).getbbox())


def mark_changes(before: Canvas, after: Canvas) -> Canvas:
    """Stitch a frame around what has changed. Frames that would touch become one."""
    boxes: list[Box] = []
    for mark in changed_marks(before, after):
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
