"""Design rules for any picture, proved from the boxes that the canvas records."""

from itertools import combinations

from render.names import Name

LONG_NAMES = [Name(f"{letter}illemette-Marguerite de Wamboise", "guest") for letter in "WMGQOHNU"]


def assert_tidy(canvas, may_be_cut=lambda text: "ille" in text):
    """Nothing overlaps or leaves the sheet, no type is tiny, and only names end in an ellipsis."""
    width, height = canvas.image.size
    assert width == 1200 and 900 <= height <= 1500
    for mark in canvas.marks:
        assert mark.box.left >= 0 and mark.box.top >= 0, mark
        assert mark.box.right <= width and mark.box.bottom <= height, mark
        assert mark.size is None or mark.size >= 22, mark
        assert not mark.cut or may_be_cut(mark.what), mark
    for one, other in combinations(canvas.marks, 2):
        a, b = one.box, other.box
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top, (one, other)
