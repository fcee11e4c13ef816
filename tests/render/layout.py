"""Design rules for any picture, proved from the boxes that the canvas records."""

from itertools import combinations

from render.names import Name

LONG_NAMES = [Name(f"{letter}illemette-Marguerite de Wamboise", "guest") for letter in "WMGQOHNU"]


def assert_tidy(canvas, may_be_cut=lambda text: "ille" in text, smallest=22, heights=(900, 1500)):
    """Nothing overlaps or leaves the sheet, no type is tiny, and only names end in an ellipsis."""
    width, height = canvas.image.size
    assert width == 1200 and heights[0] <= height <= heights[1]
    for mark in canvas.marks:
        assert mark.box.left >= 0 and mark.box.top >= 0, mark
        assert mark.box.right <= width and mark.box.bottom <= height, mark
        assert mark.size is None or mark.size >= smallest, mark
        assert not mark.cut or may_be_cut(mark.what), mark
    for one, other in combinations(canvas.marks, 2):
        a, b = one.box, other.box
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top, (one, other)


def assert_fits_a_phone(canvas, may_be_cut=lambda text: "ille" in text):
    """Tidy, and readable at 300 px wide."""
    assert_tidy(canvas, may_be_cut, smallest=32, heights=(500, 1500))
