"""A finished game as an animated picture."""

import io
from collections.abc import Sequence
from typing import Any, TypeVar

from PIL import Image

from render.house import WHITE
from render.presenter import Presenter, Scene
from rules.facts import Refusal

T = TypeVar("T")
MOST_FRAMES, WIDTH, BAR = 40, 720, 10
FRAME_MS, LAST_FRAME_MS = 700, 4000


class AnimationTooLarge(Refusal):
    pass


def evenly(items: Sequence[T], most: int = MOST_FRAMES) -> list[T]:
    """Pick at most `most` evenly spaced items, among them the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]


def animate(presenter: Presenter[Any], scenes: Sequence[Scene[Any]], most_bytes: int) -> bytes | None:
    """Make a GIF of as many of the scenes as fit in `most_bytes`. None if not even two do."""
    frames = []
    for scene in scenes:
        board = presenter.board(scene)[0].image
        frames.append(board.resize((WIDTH, board.height * WIDTH // board.width), Image.Resampling.HAMMING))
    while len(gif := _encode(frames)) > most_bytes:
        if len(frames) <= 2:
            return None
        frames = evenly(frames, max(2, len(frames) * 2 // 3))
    return gif


def _encode(boards: Sequence[Image.Image]) -> bytes:
    height, frames = max(board.height for board in boards) + BAR, []
    for number, board in enumerate(boards, 1):
        frame = Image.new("RGB", (WIDTH, height), board.getpixel((0, board.height - 1)))
        frame.paste(board, (0, (height - BAR - board.height) // 2))
        frame.paste(WHITE, (0, height - BAR, WIDTH * number // len(boards), height))
        frames.append(frame)
    # One palette for all, so that colours do not flicker and what stands still is stored once.
    samples = evenly(frames, 6)
    strip = Image.new("RGB", (WIDTH, height * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    output, durations = io.BytesIO(), [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(output, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return output.getvalue()
