"""Smooth shapes. A sketch is drawn large and reduced once: cache what it gives."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageColor
from PIL.ImageDraw import ImageDraw

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # left, top, right, bottom
Sprite = Image.Image
CLEAR = "#00000000"  # as a fill, it cuts a hole
SCALE = 4
BAND_PIXELS = 40_000  # of a finished sketch, drawn at a time
STRIP = 24  # the height of a stencil's patches
Stencil = tuple[tuple[Image.Image, int, int], ...]  # masks, each with its offset from the top left corner


@lru_cache(1024)
def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from east, as on the screen."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def star(centre: Point, radius: float) -> list[Point]:
    return [polar(centre, radius * (0.47 if point % 2 else 1), 36 * point - 90) for point in range(10)]


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    steps = max(2, int(abs(end - start) / 4))
    return [polar(centre, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def curve(start: Point, *controls: Point) -> list[Point]:
    """Cubic Béziers end to end: three more points for each."""
    points = [start]
    for index in range(0, len(controls), 3):
        knots = (points[-1], *controls[index : index + 3])
        for step in range(1, 17):
            t = step / 16
            weights = list(
                zip(((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3), knots, strict=True)
            )
            points.append((sum(w * p[0] for w, p in weights), sum(w * p[1] for w, p in weights)))
    return points


def rounded(area: Area, radius: float) -> list[Point]:
    """The closed outline of a rounded rectangle."""
    left, top, right, bottom = area[0] + radius, area[1] + radius, area[2] - radius, area[3] - radius
    corners = (((left, top), 180), ((right, top), 270), ((right, bottom), 0), ((left, bottom), 90))
    points = [point for centre, start in corners for point in arc(centre, radius, start, start + 90)]
    return [*points, points[0]]


@lru_cache(1024)
def _premultiplied(colour: str) -> tuple[int, ...]:
    *channels, alpha = (*ImageColor.getrgb(colour), 255)[:4]
    return *(round(channel * alpha / 255) for channel in channels), alpha


class Stroke(NamedTuple):
    """A call of an `ImageDraw` method, whose first argument is `points`."""

    method: Callable[..., None]
    points: list[tuple[int, int]]
    more: tuple[object, ...]
    reach: int = 0  # beyond its points


class Sketch:
    _mode = "RGBa"  # reducing needs it, and converting the large image would take longer than all the rest

    def __init__(self, width: int, height: int, units: float | None = None) -> None:
        """With `units`, coordinates run from 0 to that across the width, whatever the size in pixels."""
        self._size, self._scale = (width, height), SCALE * width / (units or width)
        self._strokes: list[Stroke] = []

    def _ink(self, colour: str | None) -> tuple[int, ...] | None:
        return _premultiplied(colour) if colour else None

    def _points(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        return [(int(x * self._scale), int(y * self._scale)) for x, y in points]

    def _corners(self, area: Area) -> list[tuple[int, int]]:
        left, top, right, bottom = (round(edge * self._scale) for edge in area)
        return [(left, top), (max(left, right - 1), max(top, bottom - 1))]

    def rect(
        self, area: Area, fill: str | None, radius: float = 0, outline: str | None = None, width: float = 0
    ) -> None:
        style = radius * self._scale, self._ink(fill), self._ink(outline), round(width * self._scale)
        self._strokes.append(Stroke(ImageDraw.rounded_rectangle, self._corners(area), style))

    def ellipse(self, area: Area, fill: str | None, outline: str | None = None, width: float = 0) -> None:
        style = self._ink(fill), self._ink(outline), round(width * self._scale)
        self._strokes.append(Stroke(ImageDraw.ellipse, self._corners(area), style))

    def disc(
        self, centre: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 0
    ) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def polygon(
        self, points: Sequence[Point], fill: str, outline: str | None = None, width: float = 0
    ) -> None:
        self._strokes.append(Stroke(ImageDraw.polygon, self._points(points), (self._ink(fill),)))
        if outline:
            self.line([*points, points[0]], outline, width)

    def line(self, points: Sequence[Point], fill: str, width: float) -> None:
        """With round joints and ends."""
        wide = round(width * self._scale)
        self._strokes.append(Stroke(ImageDraw.line, self._points(points), (self._ink(fill), wide), wide))
        for point in points:
            self.disc(point, width / 2, fill)

    def dashes(
        self, points: Sequence[Point], fill: str, width: float, dash: float = 8, centred: bool = False
    ) -> None:
        """They begin at the first point. If `centred`, there is half a gap at each end."""
        total = sum(math.dist(a, b) for a, b in pairwise(points))
        period = total / max(1, round(total / (2 * dash)))  # a whole number, so that a loop closes evenly
        walked = -0.275 * period * centred
        for (x0, y0), (x1, y1) in pairwise(points):
            length = math.dist((x0, y0), (x1, y1))
            for index in range(int(walked // period), int((walked + length) // period) + 1):
                low, high = max(walked, index * period), min(walked + length, (index + 0.45) * period)
                if high > low:
                    shares = ((low - walked) / length, (high - walked) / length)
                    self.line([(x0 + (x1 - x0) * s, y0 + (y1 - y0) * s) for s in shares], fill, width)
            walked += length

    def arrow(self, points: Sequence[Point], fill: str, width: float, head: float) -> None:
        (x0, y0), tip = points[-2:]
        heading = math.degrees(math.atan2(tip[1] - y0, tip[0] - x0))
        self.line([*points[:-1], polar(tip, head * 0.7, heading + 180)], fill, width)
        self.polygon([tip, polar(tip, head, heading + 148), polar(tip, head, heading - 148)], fill)

    def trim(self, area: Area, radius: float) -> None:
        """Keep only what lies inside a rounded rectangle."""
        everywhere = SCALE * self._size[1]
        self._strokes.append(Stroke(_clear_outside, self._corners(area), (radius * self._scale,), everywhere))

    def sprite(self) -> Sprite:
        return self._reduced().convert("RGBA")

    def _reduced(self) -> Image.Image:
        """Draw in bands, since a whole chart at this scale would take 70 MB."""
        width, height = self._size
        step, reduced = max(1, BAND_PIXELS // max(1, width)), Image.new(self._mode, self._size)
        heights = [sorted(y for _, y in stroke.points) for stroke in self._strokes]
        for top in range(0, height, step):
            band, above = Image.new(self._mode, (SCALE * width, SCALE * min(step, height - top))), SCALE * top
            draw = ImageDraw(band)
            for (method, points, more, reach), ys in zip(self._strokes, heights, strict=True):
                if ys and ys[0] - reach <= above + band.height and ys[-1] + reach >= above:
                    method(draw, [(x, y - above) for x, y in points], *more)
            reduced.paste(band.reduce(SCALE), (0, top))
        return reduced


def _clear_outside(draw: ImageDraw, corners: list[tuple[int, int]], radius: float) -> None:
    outside = Image.new("1", draw.im.size, 1)
    ImageDraw(outside).rounded_rectangle(corners, radius, 0)
    draw.bitmap((0, 0), outside, 0)


class Tracing(Sketch):
    """A thin shape drawn in white, to be stamped in any colour."""

    _mode = "L"

    def _ink(self, colour: str | None) -> tuple[int, ...] | None:
        return _premultiplied(colour)[-1:] if colour else None

    def mask(self) -> Image.Image:
        return self._reduced()

    def stencil(self) -> Stencil:
        """Only the patches that hold ink, since blank pixels cost as much to keep and to blend."""
        mask, patches = self.mask(), []
        middle = mask.width // 2
        for top in range(0, mask.height, STRIP):
            for left, right in ((0, middle), (middle, mask.width)):
                strip = mask.crop((left, top, right, top + STRIP))
                if inked := strip.getbbox():
                    patches.append((strip.crop(inked), left + inked[0], top + inked[1]))
        return tuple(patches)


def stack(base: Sprite, *layers: Sprite) -> Sprite:
    """Layers centred on a base."""
    image = base.copy()
    for layer in layers:
        image.alpha_composite(layer, ((base.width - layer.width) // 2, (base.height - layer.height) // 2))
    return image
