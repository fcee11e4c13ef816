"""The short cuts of drawing change no pixel."""

import pytest
from PIL import ImageChops

from render import canvas, sketch
from render.canvas import Box, Canvas
from render.sketch import Sketch, Tracing


@pytest.mark.parametrize("kind", [Sketch, Tracing])
def test_a_sketch_drawn_in_bands_has_no_seams(kind, monkeypatch):
    drawn = kind(120, 120, 100)
    drawn.rect((3, 5, 90, 95), "#33669980", 12, "red", 3)
    drawn.polygon(sketch.star((50, 50), 60), "green", "black", 2)
    drawn.line([(0, 20), (100, 20)], "blue", 17)
    drawn.disc((40, 60), 22, sketch.CLEAR)
    drawn.trim((10, 10, 90, 90), 25)
    whole = drawn.sprite()
    monkeypatch.setattr(sketch, "BAND_PIXELS", 7 * 120)
    assert drawn.sprite().tobytes() == whole.tobytes()
    assert not any(whole.getpixel((60, 3))[:3]) and any(whole.getpixel((60, 24))[:3])


def test_a_small_shape_looks_as_it_would_if_filled_in_parts(monkeypatch):
    def shapes():
        sheet = Canvas(60, "white", 120)
        sheet.disc((20, 20), 13, "red")
        sheet.rect(Box(50, 5, 101, 36), "navy", 9)
        return sheet.image.tobytes()

    at_once = shapes()
    monkeypatch.setattr(canvas, "SMALL_AREA", 0)
    assert shapes() == at_once


@pytest.mark.parametrize(
    ("size", "width", "radius"), [((90, 50), 5, 14), ((30, 30), 2, 15), ((61, 40), 9, 4), ((40, 21), 3, 30)]
)
def test_an_outline_in_parts_looks_as_it_would_if_drawn_whole(size, width, radius):
    whole, sheet = Tracing(*size), Canvas(size[1], "black", size[0])
    whole.rect((0, 0, *size), None, min(radius, min(size) // 2), "white", width)
    sheet.outline(Box(0, 0, *size), "white", width, radius)
    # Mirrored corners differ by a few of a pixel's 16 samples.
    assert ImageChops.difference(whole.mask(), sheet.image.convert("L")).getextrema()[1] <= 32
