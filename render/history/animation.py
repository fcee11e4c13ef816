"""A finished game as an animated picture, made one frame at a time so that it needs little memory."""

import io
from collections.abc import Sequence
from typing import Any, TypeVar

from PIL import GifImagePlugin, Image

from render.house import INK, WHITE
from render.presenter import Presenter, Scene
from rules.facts import Refusal

T = TypeVar("T")
MOST_FRAMES, BAR = 40, 10
SHRINK = 2  # to 600 px, which is twice what a phone shows
FRAME_MS, LAST_FRAME_MS = 1000, 4000
GROUND, PROGRESS = 254, 255  # the last entries of each frame's palette
TRAILER = b";"


class AnimationTooLarge(Refusal):
    pass


def evenly(items: Sequence[T], most: int = MOST_FRAMES) -> list[T]:
    """Pick at most `most` evenly spaced items, among them the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]


def animate(stills: Sequence[bytes], most_bytes: int) -> bytes | None:
    """Make a GIF of as many of the stills as fit in `most_bytes`. None if not even two do."""
    while len(gif := _encode(stills)) > most_bytes:
        if len(stills) <= 2:
            return None
        stills = evenly(stills, max(2, len(stills) * 2 // 3))
    return gif


def still_of(presenter: Presenter[Any], scene: Scene[Any]) -> bytes:
    """A scene's close-up as a small palette PNG, to be kept until the height of the tallest is known."""
    picture, output = presenter.close_up(scene).image.reduce(SHRINK), io.BytesIO()
    picture.quantize(GROUND, Image.Quantize.FASTOCTREE).save(output, "PNG", compress_level=1)
    return output.getvalue()


def _encode(stills: Sequence[bytes]) -> bytes:
    """Frame by frame, since `Image.save` would hold them all until the last."""
    height, output = max(Image.open(io.BytesIO(still)).height for still in stills) + BAR, io.BytesIO()
    for number, still in enumerate(stills, 1):
        frame = _frame(Image.open(io.BytesIO(still)), height, number / len(stills))
        if number == 1:
            output.writelines(GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0])
        duration = LAST_FRAME_MS if number == len(stills) else FRAME_MS
        output.writelines(GifImagePlugin.getdata(frame, duration=duration, include_color_table=True))
    output.write(TRAILER)
    return output.getvalue()


def _frame(picture: Image.Image, height: int, share: float) -> Image.Image:
    """The picture at the top, so that its header stays still, and a bar that shows how far the game is."""
    frame = Image.new("P", (picture.width, height), GROUND)
    colours = bytes(picture.getpalette() or ())[: 3 * GROUND].ljust(3 * GROUND, b"\0")
    frame.putpalette(colours + bytes.fromhex(INK[1:] + WHITE[1:]))
    frame.paste(picture)
    frame.paste(PROGRESS, (0, height - BAR, round(picture.width * share), height))
    return frame
