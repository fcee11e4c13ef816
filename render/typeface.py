"""Source Sans Pro, laid out the same way on every machine, with its rendered lines cached."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from render.names import split_letter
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


def _drawn(character: str) -> str:
    """A character, its letter without the accent, or else a space."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return ""  # the basic layout would put a loose accent on the next letter
    bare = unicodedata.normalize("NFD", character)[0] if character.isalpha() else character
    return next(filter(_has_glyph, (character, bare)), " ")


def drawable_part(name: str) -> str:
    """What can be drawn of a normalised name. Empty if that is too little to know it by."""
    kept = "".join(map(_drawn, name))
    if kept != name:
        # Brackets and separators go with what they held.
        kept = " ".join(re.sub(r"[(\[{<«]\s*[)\]}>»]", " ", kept).split()).strip(" |/\\-–—_~·•,:")
        kept = re.sub(r"^\(([^()]*)\)", r"\1", kept).strip()
    telling = str.isalpha if any(map(str.isalpha, name)) else str.isalnum
    return kept if any(map(telling, kept)) else ""


def clip(text: str, width: int, size: int, weight: Weight = "Bold") -> str:
    """End in an ellipsis past `width`. A seat's letter stays, if there is room for more than that."""
    if measure(text, size, weight) <= width:
        return text
    start, letter = split_letter(text)
    if measure(f"{start[:2]}…{letter}", size, weight) > width:
        start, letter = text, ""
    while start and measure(f"{start}…{letter}", size, weight) > width:
        start = start[:-1].rstrip()
    return f"{start}…{letter}"


def wrap(text: str, width: int, size: int, weight: Weight = "Bold") -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(f"{lines[-1]} {word}", size, weight) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
