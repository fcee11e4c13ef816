"""A line as words, and a word as it was meant: through its ending, or a slip of the thumb."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from render.names import fold
from render.words import Words

Tokens = tuple[str, ...]

_WORD = re.compile(
    # A mention, a server's emoji, a link, a smiley or an arrow, then a figure, a word or a sign.
    r"<@[!&]?\d+>|<a?:\w+:\d+>|https?://\S+|[:;]-?[)(DPp](?!\w)|[-=]+>"
    r"|\d+(?:[.,]\d+)?|(?:[^\W\d_]|[\u0300-\u036f])+|\S"
)
# Apostrophes, quotes, markdown, and what only modifies an emoji.
_SILENT = re.compile(r"""['’‘ʼ´`"“”«»*_|\\\u20e3\U0001f3fb-\U0001f3ff]|<a?:.*|[:;].+|""")
SHORTEST_STEM, SHORTEST_SLIP, SAFE_LENGTH = 4, 3, 6


class Word(NamedTuple):
    plain: str
    start: int
    end: int


class Spelling(NamedTuple):
    words: Tokens
    guessed: bool = False  # it could as well be another word, spelt rightly
    past: bool = False  # or conditional


def split(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        (start, end), plain = found.span(), fold(found[0])
        joins = plain == "-" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha()
        if not joins and not _SILENT.fullmatch(found[0]) and plain.strip():
            yield Word(plain, start, end)


@lru_cache(4096)
def words_of(text: str) -> Tokens:
    return tuple(word.plain for word in split(text))


class Speller:
    """Finds the `wanted` word that an unknown one stands for."""

    def __init__(self, words: Words, known: set[str], wanted: set[str]) -> None:
        self.known, self._wanted = known, sorted(word for word in wanted if word.isalpha())
        self._stem = lru_cache(2048)(snowballstemmer.stemmer(words("chat-stemmer")).stemWord)
        self._endings, self._elisions = words_of(words("chat-endings")), words_of(words("chat-elisions"))
        self.spell = lru_cache(512)(self._spell)

    def _spell(self, word: str) -> Spelling:
        if word in self.known or not word.isalpha() or len(word) < SHORTEST_SLIP:
            return Spelling((word,))
        if bases := self._same_stem(word):
            return Spelling((min(bases, key=len),), past=word.endswith(self._endings))
        if word[0] in self._elisions and word[1:] in self.known and len(word) > SHORTEST_SLIP:
            return Spelling(
                (word[0], word[1:]), guessed=len(word) < SAFE_LENGTH and word[0] != self._elisions[0]
            )
        if same := [other for other in self._near(word, 4) if _squeezed(other) == _squeezed(word)]:
            return Spelling((same[0],), guessed=len(word) < SHORTEST_STEM)
        near = self._near(word, 1 + (len(word) > 8))
        if not near:
            return Spelling((word,))
        swapped = [other for other in near if sorted(other) == sorted(word)]
        best = (swapped or near)[0]
        is_long = len(word) >= SAFE_LENGTH or len(best) > len(word) >= SHORTEST_STEM
        sure = len(swapped) == 1 or (is_long and len({*map(self._stem, near)}) == 1)
        return Spelling((best,), guessed=not sure, past=word.endswith(self._endings))

    def _same_stem(self, word: str) -> list[str]:
        """The wanted words of which this may be a form."""
        start = word[:SHORTEST_SLIP] if len(word) >= SHORTEST_STEM else None
        begun = (other for other in self._wanted if other[:SHORTEST_SLIP] == start)
        return [other for other in begun if self._stem(other) == self._stem(word)]

    def _near(self, word: str, edits: int) -> list[str]:
        """A slip seldom spoils the first letter, and "tell" is not "sell"."""
        found = process.extract(word, self._wanted, scorer=OSA.distance, score_cutoff=edits, limit=None)
        return [other for other, _, _ in found if other[0] == word[0] and len(other) >= SHORTEST_SLIP]


def _squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
