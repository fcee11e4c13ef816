"""Source Sans Pro, laid out the same way on every machine, with its rendered lines cached."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from render.shelf import passing

Weight = Literal["Regular", "Semibold", "Bold", "Black", "It", "BoldIt", "BlackIt"]


@cache
def font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(8192)
def measure(text: str, size: int, weight: Weight = "Bold") -> int:
    return round(font(size, weight).getlength(text))


@passing
def ink(text: str, size: int, weight: Weight) -> tuple[Image.Image, int, int]:
    """A line's mask, and its offset from the start of the baseline."""
    left, top, right, bottom = map(int, font(size, weight).getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size, weight), "ls")
    return mask, left, top


@lru_cache(4096)
def _has_glyph(character: str) -> bool:
    return (
        character.isspace()
        or ink(character, 24, "Bold")[0].tobytes() != ink("\uffff", 24, "Bold")[0].tobytes()
    )


def drawable(text: str) -> bool:
    return bool(text.strip()) and all(map(_has_glyph, text))


def clip(text: str, width: int, size: int, weight: Weight = "Bold") -> str:
    if measure(text, size, weight) <= width:
        return text
    while text and measure(text + "…", size, weight) > width:
        text = text[:-1].rstrip()
    return text + "…"


def wrap(text: str, width: int, size: int, weight: Weight = "Bold") -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
