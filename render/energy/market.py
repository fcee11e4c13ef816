"""The middle of the board: each energy's dial."""

from functools import cache

from render.canvas import Box, Canvas
from render.energy import art
from render.energy.art import CREAM, GROUND, TONES
from render.energy.trace import Trace
from render.house import INK, LAST_MOVE, WHITE
from render.shelf import lasting
from render.sketch import Point, Sketch, Sprite, Stencil, Tracing, arc, mix, polar
from render.typeface import measure
from render.words import Words, capital, signed
from rules.energy.components import BOX, ENERGIES, Energy

DIAL = 240


def draw_market(canvas: Canvas, words: Words, energy: Energy, price: int, last: Trace) -> None:
    _title(canvas, words, energy)
    _price(canvas, energy, price, last.shifts[energy])
    if each := last.payouts[energy]:
        _payout(canvas, words("picture-payout", each=each), energy)


def market_place(energy: Energy) -> tuple[Box, Point]:
    row, column = divmod(ENERGIES.index(energy), 2)
    box = Box.at(198 + column * 408, 230 + row * 279, 396, 267)
    return box, (box.left + 130 if column else box.right - 130, box.centre[1])


def draw_dial(canvas: Canvas, centre: Point, energy: Energy, price: int, size: int = DIAL) -> None:
    """The dial without its figures."""
    box, tones = canvas.put(_face(size), centre), TONES[energy]
    lit = mix(tones.main, tones.light, 0.6 if energy is Energy.COAL else 0.2)
    for mark in range(BOX.floor, BOX.ceiling + 1):
        colour = tones.dark if mark == price else lit if mark < price else "#EAE2CC"
        canvas.stamp(_sector(mark, mark == price and size == DIAL, size), box, colour)


@lasting
def _face(size: int) -> Sprite:
    sketch = Sketch(size, size, DIAL)
    sketch.disc((DIAL / 2, DIAL / 2), DIAL / 2, CREAM, GROUND, 6)
    return sketch.sprite()


@cache
def _sector(mark: int, pointed: bool, size: int) -> Stencil:
    sketch, centre, at = Tracing(size, size, DIAL), (DIAL / 2, DIAL / 2), _angle(mark)
    sketch.polygon(arc(centre, 110, at - 13, at + 13) + arc(centre, 74, at + 13, at - 13), WHITE)
    if pointed:
        sketch.polygon([polar(centre, 72, at), polar(centre, 55, at - 11), polar(centre, 55, at + 11)], WHITE)
    return sketch.stencil()


def _angle(price: int) -> float:
    return 144 + 28 * (price - BOX.floor)


def _title(canvas: Canvas, words: Words, energy: Energy) -> None:
    box, on_left = market_place(energy)[0], ENERGIES.index(energy) % 2 == 0
    at = (box.left + 16 if on_left else box.right - 16, box.bottom - 32)
    canvas.text(at, capital(words.noun("energy", energy)), 34, WHITE, align="left" if on_left else "right")


def _price(canvas: Canvas, energy: Energy, price: int, shift: int) -> None:
    x, y = centre = market_place(energy)[1]
    draw_dial(canvas, centre, energy, price)
    for mark in range(BOX.floor, BOX.ceiling + 1):
        colour = WHITE if mark == price else INK if mark < price else art.FADED
        canvas.text(polar(centre, 92, _angle(mark)), str(mark), 22, colour, align="centre")
    canvas.text((x, y - 2), str(price), 104 if price < 10 else 88, INK, "Black", "centre")
    if shift:
        canvas.rect(Box.at(x - 33, y + 62, 66, 40), LAST_MOVE, 20)
        canvas.text((x, y + 82), signed(shift), 32, WHITE, "Black", "centre")
    else:
        canvas.put(art.token(energy, 48), (x, y + 82), "dial token")


def _payout(canvas: Canvas, text: str, energy: Energy) -> None:
    """A price that stays at 10 would otherwise show nothing of what it paid."""
    box, width = market_place(energy)[0], measure(text, 30, "Black") + 24
    left = box.right - 10 - width if ENERGIES.index(energy) % 2 else box.left + 10
    pill = Box.at(left, box.top + 10, width, 42)
    canvas.rect(pill, LAST_MOVE, 21)
    canvas.text(pill.centre, text, 30, WHITE, "Black", "centre")
