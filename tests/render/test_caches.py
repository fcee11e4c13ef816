from PIL import Image, ImageChops

from render.canvas import Box, Canvas
from render.shelf import ImageCache
from render.sketch import Sketch, Tracing
from render.words import Words


def test_a_full_shelf_drops_what_was_used_longest_ago():
    shelf, made = ImageCache(25_000), []

    @shelf
    def square(shade):
        made.append(shade)
        return Image.new("L", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade).getpixel((0, 0)) == shade
        assert shelf.bytes <= shelf.most_bytes
    assert made == [1, 2, 3, 2]


def test_a_stencil_paints_what_a_sprite_would():
    sketch, tracing = Sketch(90, 70), Tracing(90, 70)
    for drawing in (sketch, tracing):
        drawing.line([(8, 60), (80, 9), (82, 62)], "white", 5)
    put, stamped = Canvas(70, "navy", 90), Canvas(70, "navy", 90)
    put.put(sketch.sprite(), (45, 35))
    stamped.stamp(tracing.stencil(), Box(0, 0, 90, 70), "white")
    assert ImageChops.difference(put.image, stamped.image).getbbox() is None


def test_a_laid_part_brings_its_marks():
    part, canvas = Canvas(50, "white", 100), Canvas(200, "white")
    part.text((5, 25), "N", 24, "black")
    canvas.lay(part, 30, 40)
    assert [mark.box for mark in canvas.marks] == [part.marks[0].box.moved(30, 40)]


def test_each_language_keeps_its_own_way_with_a_number():
    said = [Words(language, "energy")("picture-round", round=12345) for language in ("en", "fr", "en")]
    assert ["12,345" in text for text in said] == [True, False, True]
