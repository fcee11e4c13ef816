"""The Fluent functions of French messages.

`DE($name)`, `A($name)` and `QUE($name)` join a preposition to a name. Each takes `capital: "yes"` to start a
sentence, and `around: "**"` for marks to put around the name alone. `LOWER($sentence)` follows a colon.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from render.names import PersonName, fold

_SMALL_WORDS = ("Le", "La", "Les", "Un", "Une", "À")
_ARTICLE = re.compile(r"([Ll]es?) (?=\S)")
# Marks, emoji and spaces are not pronounced. A mention is, but its name is unknown to us.
_FIRST_WORD = re.compile(r"(?:<a?:\w+:\d+>|[^\w<]|_)*([^\W_]+)")
_MUTE_H = "h(?:abit|eb|ect|el[eiou]|enri|erb|erv|eur|ipp|ist|omm|onor|opit|orai|ote|ube|ugo|ugu|uil|um|yd|yp)"
_VOWEL = re.compile(rf"(?!et$|ou$)[aeiou].|y[^aeiou]|{_MUTE_H}")  # “🎲 et Bob” starts with the die


def starts_with_a_vowel(text: str) -> bool:
    """As it is pronounced: Émile, Yves and Hélène do; Yann and a lone letter do not."""
    word = _FIRST_WORD.match(fold(text))
    return bool(word and _VOWEL.match(word[1]))


def _preposition(whole: str, elided: str, contracted: Mapping[str, str]) -> Callable[..., str]:
    def join(name: object, capital: str = "", around: str = "") -> str:
        if not isinstance(name, str | int):
            raise TypeError(f"“{whole}” needs a name")
        text = str(name)
        article = None if isinstance(name, PersonName) else _ARTICLE.match(text)
        if article and contracted:
            start, text = f"{contracted[article[1].lower()]} ", text[article.end() :]
        else:
            start = elided if elided and starts_with_a_vowel(text) else f"{whole} "
        return f"{start.capitalize() if capital else start}{around}{text}{around}"

    return join


def _lower(sentence: str) -> str:
    """Without its opening capital, unless it starts with a name: "Alex", "PR", "Sail Race"."""
    first, second, *_ = [*re.split("[ \u00a0]", sentence), ""]
    word = re.match(r"[^\W\d_]+", first)
    is_a_word = word and word[0].istitle() and (len(word[0]) > 1 or first[:2] == "À" or first[1:2] == "’")
    is_a_name = isinstance(sentence, PersonName) or (second.istitle() and first not in _SMALL_WORDS)
    return sentence[0].lower() + sentence[1:] if is_a_word and not is_a_name else sentence


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "LOWER": _lower,
    "DE": _preposition("de", "d’", {"le": "du", "les": "des"}),
    "A": _preposition("à", "", {"le": "au", "les": "aux"}),
    "QUE": _preposition("que", "qu’", {}),
}
