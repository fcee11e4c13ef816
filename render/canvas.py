"""A picture composed from cached parts. It records what it places, so that tests can check the layout."""

import math
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from PIL import Image, ImageColor, ImageOps

from render.png import encode, to_palette
from render.shelf import passing
from render.sketch import Point, Sprite, Stencil, Tracing, arc
from render.typeface import Weight, clip, ink, measure, wrap

Align = Literal["left", "centre", "right"]
WIDTH = 1200
CAP_HEIGHT = 0.66
SMALL_AREA = 2000  # pixels, which cost less to blend at once than to fill in seven parts


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, left: float, top: float, width: float, height: float) -> "Box":
        x, y = math.floor(left + 0.5), math.floor(top + 0.5)  # `round` takes halves both ways
        return cls(x, y, x + round(width), y + round(height))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, right: int, down: int) -> "Box":
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Mark(NamedTuple):
    """Text, or a piece that nothing may cover."""

    what: str
    box: Box
    size: int | None = None  # of the type; None for a piece
    cut: bool = False


class Canvas:
    def __init__(self, height: int, ground: str, width: int = WIDTH) -> None:
        self.image = Image.new("RGB", (width, height), ground)
        self.marks: list[Mark] = []

    def lay(self, part: "Canvas", left: int = 0, top: int = 0) -> None:
        """Copy in a cached, unchanging layer."""
        self.image.paste(part.image, (left, top))
        self.marks += [mark._replace(box=mark.box.moved(left, top)) for mark in part.marks]

    def _fill(self, colour: str, box: tuple[int, int, int, int], mask: Image.Image | None = None) -> None:
        self.image.paste(_rgb(colour), box, mask)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str,
        weight: Weight = "Bold",
        align: Align = "left",
        width: int | None = None,
    ) -> Box:
        """One line, with its capitals centred on `at`'s height. Past `width` it ends in an ellipsis."""
        shown = clip(text, width, size, weight) if width else text
        length = measure(shown, size, weight)
        x = round(at[0] - length * {"left": 0, "centre": 0.5, "right": 1}[align])
        baseline = round(at[1] + size * CAP_HEIGHT / 2)
        mask, left, top = ink(shown, size, weight)
        box = Box(0, 0, *mask.size).moved(x + left, baseline + top)
        if shown.strip():
            self._fill(colour, box, mask)
            self.marks.append(Mark(shown, box, size, shown != text))
        return Box(x, box.top, x + length, box.bottom)

    def paragraph(
        self,
        box: Box,
        text: str,
        size: int,
        colour: str,
        weight: Weight = "Semibold",
        align: Align = "centre",
    ) -> None:
        """Wrapped, and centred on the box's height. What does not fit ends in an ellipsis."""
        leading = round(size * 1.2)
        lines, room = wrap(text, box.width, size, weight), max(1, box.height // leading)
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        x = {"left": box.left, "centre": box.centre[0], "right": box.right}[align]
        for index, line in enumerate(lines):
            y = box.centre[1] + (index - (len(lines) - 1) / 2) * leading
            self.text((x, y), line, size, colour, weight, align, box.width)

    def put(self, sprite: Sprite, centre: Point, piece: str | None = None) -> Box:
        """Name it as a `piece` and the layout test keeps text and other pieces off it."""
        box = Box.at(centre[0] - sprite.width / 2, centre[1] - sprite.height / 2, *sprite.size)
        self.image.paste(sprite, box, sprite)
        if piece:
            self.marks.append(Mark(piece, box))
        return box

    def stamp(self, stencil: Stencil, box: Box, colour: str) -> None:
        for mask, across, down in stencil:
            left, top, (width, height) = box.left + across, box.top + down, mask.size
            self._fill(colour, (left, top, left + width, top + height), mask)

    def rect(self, box: Box, fill: str, radius: int = 0) -> None:
        left, top, right, bottom = box
        radius = min(radius, (right - left) // 2, (bottom - top) // 2)
        if not radius:
            self._fill(fill, box)
            return
        if (right - left) * (bottom - top) <= SMALL_AREA:
            self._fill(fill, box, _small_shape(right - left, bottom - top, radius))
            return
        # Only the corners need blending, which makes a large panel nearly free.
        west, north, east, south = left + radius, top + radius, right - radius, bottom - radius
        if west < east:
            self._fill(fill, (west, top, east, north))
            self._fill(fill, (west, south, east, bottom))
        if north < south:
            self._fill(fill, (left, north, right, south))
        origins = (left, top), (east, top), (left, south), (east, south)
        for (x, y), mask in zip(origins, _corners(radius), strict=True):
            self._fill(fill, (x, y, x + radius, y + radius), mask)

    def outline(self, box: Box, colour: str, width: int, radius: int, dash: int = 0) -> None:
        """Drawn inside the box, as four corners and four sides, since a box can be of any size."""
        left, top, right, bottom = box
        corner = min(max(radius, width, dash), box.width // 2, box.height // 2)
        west, north, east, south = left + corner, top + corner, right - corner, bottom - corner
        bends = _bends(corner, min(radius, corner), width, dash)
        for (y, x), mask in zip(product((top, south), (left, east)), bends, strict=True):
            self._fill(colour, (x, y, x + corner, y + corner), mask)
        for y in (top, bottom - width) if west < east else ():
            self._fill(colour, (west, y, east, y + width), _side(east - west, width, dash, False))
        for x in (left, right - width) if north < south else ():
            self._fill(colour, (x, north, x + width, south), _side(south - north, width, dash, True))

    def disc(self, centre: Point, radius: int, fill: str) -> None:
        self.rect(Box.at(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius), fill, radius)

    def png(self) -> bytes:
        """The picture as a palette PNG."""
        return encode(to_palette(self.image))


@lru_cache(1024)
def _rgb(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]


@lru_cache(128)
def _corners(radius: int) -> list[Image.Image]:
    sketch = Tracing(2 * radius, 2 * radius)
    sketch.disc((radius, radius), radius, "white")
    disc = sketch.mask()
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]


@lru_cache(256)
def _small_shape(width: int, height: int, radius: int) -> Image.Image:
    mask, origins = Image.new("L", (width, height), 255), product((0, height - radius), (0, width - radius))
    for (y, x), corner in zip(origins, _corners(radius), strict=True):
        mask.paste(corner, (x, y))
    return mask


@passing
def _bends(corner: int, radius: int, width: int, dash: int) -> list[Image.Image]:
    """An outline's corners, in reading order."""
    sketch, half = Tracing(corner, corner), width / 2
    if dash:
        bend = arc((radius, radius), radius - half, 180, 270)
        sketch.dashes([(half, corner), *bend, (corner, half)], "white", width, dash, centred=True)
    else:
        sketch.rect((0, 0, 4 * corner, 4 * corner), None, radius, "white", width)
    upper = [first := sketch.mask(), ImageOps.mirror(first)]
    return [*upper, *map(ImageOps.flip, upper)]


@passing
def _side(length: int, width: int, dash: int, upright: bool) -> Image.Image | None:
    """A solid side needs no mask."""
    if not dash:
        return None
    sketch = Tracing(length, width)
    sketch.dashes([(0, width / 2), (length, width / 2)], "white", width, dash, centred=True)
    return sketch.mask().transpose(Image.Transpose.TRANSPOSE) if upright else sketch.mask()
