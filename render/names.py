"""People's names and free text, which must stay text wherever they are shown."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

LETTERS = "ABCDEFGH"
LONGEST_NAME = 100  # Discord stops at 32, but an export can say anything
ISOLATE, END_ISOLATE = "\u2068", "\u2069"

_ISOLATED = f"{ISOLATE}[^{ISOLATE}{END_ISOLATE}]*{END_ISOLATE}"
_JOINERS = "\u200c\u200d"  # emoji and Persian are spelt with them
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")  # letters and signs that have no ink
_SEAT_LETTER = re.compile(rf" (?:\([{LETTERS}]\)|[{LETTERS}])$")
_FANCY_LETTER = re.compile(
    r"(?:LATIN LETTER SMALL CAPITAL|(?:NEGATIVE \w+|PARENTHESIZED) LATIN \w+ LETTER) (\w)"
)
_PLAIN = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "\ufe0e": "", "\ufe0f": ""}
    | dict.fromkeys("−–—‐", "-")
)


class PersonName(str):
    """Text that starts with someone's name, whose “Le” is no article: “de Le Chat”, but “du Jeu”."""

    __slots__ = ()


@dataclass(frozen=True)
class Name:
    """What a seat is called. `render.naming` fills in the fields after the first two."""

    display: str
    username: str = ""
    drawn: str = ""  # in pictures
    aliases: tuple[str, ...] = ()  # shorter forms that can be typed
    note: str = ""  # the part of `display` that a mention of the person lacks: " (B)"

    @property
    def spellings(self) -> list[str]:
        """Every way to type it."""
        return [text for text in (self.display, self.username, self.drawn, *self.aliases) if text]


def one_line(text: str) -> str:
    """Without line breaks, or the marks that would reverse the text around it. Empty if none of it shows."""
    spaced = " ".join(_BLANKS.sub(" ", text).split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    harmless = _JOINERS + ISOLATE + END_ISOLATE
    kept = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs") or c in harmless)
    paired = re.sub(f"({_ISOLATED})|[{ISOLATE}{END_ISOLATE}]", r"\1", kept)
    shows = any(unicodedata.category(c)[0] not in "MZ" and c not in harmless for c in paired)
    return " ".join(paired.split()) if shows else ""


@lru_cache(4096)
def normalise(name: str) -> str:
    """A name in ordinary letters, each with its accents on it. Empty if none of it shows."""
    line = one_line(re.sub(f"[{ISOLATE}{END_ISOLATE}]", "", name[: 10 * LONGEST_NAME]))
    composed = unicodedata.normalize("NFC", "".join(map(_ordinary, line)))
    composed = re.sub("([\u0300-\u036f]{2})[\u0300-\u036f]+", r"\1", composed)  # a pile covers other lines
    composed = re.sub('["“”«»]', "'", composed)  # typed in a move, these would open a quotation
    idle = f"(?<=[A-Za-z ])[{_JOINERS}\u034f\ufe00-\ufe0f]+|^[{_JOINERS}]+|[{_JOINERS}]+$"
    return shorten(" ".join(re.sub(idle, "", composed).split()), LONGEST_NAME)


def _ordinary(character: str) -> str:
    """The letter that a fancy one stands for. Signs such as ™ and … stay as they are."""
    if character.isascii():
        return character
    if fancy := _FANCY_LETTER.fullmatch(unicodedata.name(character, "")):
        return fancy[1].lower() if "SMALL" in fancy[0] else fancy[1]
    plain = unicodedata.normalize("NFKC", character)
    if plain.isascii() and (len(plain) == 1 or character.isalpha()):
        return plain
    return plain if unicodedata.decomposition(character).startswith("<font>") else character


def right_to_left(text: str) -> bool:
    """Whether some of it is written from right to left, and not yet isolated."""
    loose = "" if text.isascii() else re.sub(_ISOLATED, "", text)
    return any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in loose)


def isolate(text: str) -> str:
    """Keep right-to-left writing from drawing the figures and names beside it into its own order."""
    return ISOLATE + text + END_ISOLATE if right_to_left(text) else text


def escape(text: str) -> str:
    """Inert in Discord: no markdown, link, emoji code or mention."""
    marked = re.sub(r"[\\*_~`|<>\[\]:#]|^-|(?<=^\d)\.(?= )", r"\\\g<0>", one_line(text))
    return marked.replace("@", "@\u200b")


def split_letter(text: str) -> tuple[str, str]:
    """Part a name from the seat's letter that ends it, if one does: "Alex", " (B)"."""
    found = _SEAT_LETTER.search(text)
    return (text[: found.start()], found[0]) if found else (text, "")


def shorten(text: str, most: int) -> str:
    """End in an ellipsis past `most` characters. A seat's letter stays, and an isolate is closed."""
    if len(text) <= most:
        return text
    start, letter = split_letter(text) if most > 8 else (text, "")
    kept = start[: most - 1 - len(letter)]
    if kept.count(ISOLATE) > kept.count(END_ISOLATE):
        kept = kept[:-1].rstrip()
        return kept + "…" + END_ISOLATE * (kept.count(ISOLATE) > kept.count(END_ISOLATE)) + letter
    return kept.rstrip() + "…" + letter


def fold(text: str) -> str:
    """For comparing what people type: plain letters, no case, accents or unseen marks, one kind of dash."""
    if text.isascii():
        return text.lower()
    bare = unicodedata.normalize("NFKD", "".join(map(_ordinary, text))).casefold().translate(_PLAIN)
    return "".join(c for c in bare if not unicodedata.combining(c) and unicodedata.category(c) != "Cf")
