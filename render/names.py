"""People's names and free text, which must stay text wherever they are shown."""

import re
import unicodedata
from dataclasses import dataclass

LETTERS = "ABCDEFGH"


@dataclass(frozen=True)
class Name:
    display: str
    username: str = ""


def one_line(text: str) -> str:
    """Without line breaks, or the invisible marks that would reverse the text around it."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return spaced
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c == "\u200d")


def escape(text: str) -> str:
    """Inert in Discord: no markdown, link, emoji code or mention."""
    marked = re.sub(r"[\\*_~`|<>\[\]:#]|^-|(?<=^\d)\.(?= )", r"\\\g<0>", one_line(text))
    return marked.replace("@", "@\u200b")


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def fold(text: str) -> str:
    """For comparing what people type: no case, no accents, one kind of dash."""
    if text.isascii():
        return text.lower()
    bare = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return re.sub("[−–—‐]", "-", "".join(c for c in bare if not unicodedata.combining(c)))
