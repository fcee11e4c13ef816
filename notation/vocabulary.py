"""The words that can be typed for a game, in both languages, as runs of tokens."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import dropwhile
from typing import Any

from render.locale import LANGUAGES
from render.names import fold
from render.presenter import Presenter
from render.words import Words, dashed, noun_key
from rules.facts import Move, Slot, slots, tag

Tokens = tuple[str, ...]
Spellings = dict[Tokens, list[Any]]

# The text of a quotation is kept as typed. Apostrophes are not quotes: French is full of them.
_QUOTED = re.compile(r"[\"“«]([^\"”»]*)[\"”»]?")
_TOKEN = re.compile(r"[+-]?\d+(?:[.,]\d+)?|[^\W\d]+(?:\s*[=:])?|\S")
# Any other mark is a token, so that a sign, an arrow or an emoji is either understood or refused.
_PUNCTUATION = frozenset(".,;:=!'’‘ʼ´`”»()[]*|/\\#@&$€£°·•\u00d7")
_SIGN_GAP = re.compile(r"(?<=[+-])[\s$€£]+(?=\d)")
_JOINER = re.compile(r"(?:\+|(?<=[^\W\d])-(?!\s)|(?<!\S)-(?=\s))(?=\s*([^\W\d]+))")
NUMBER = r"[+-]?\d{1,9}"


def tokens(text: str) -> Tokens:
    found: list[str] = []
    for index, part in enumerate(_QUOTED.split(text)):
        if index % 2:
            found.append('"' + part.strip())
            continue
        folded = fold(part.replace("´", "'"))
        # The dash of "north-east" only joins two words. That of "oil -six" is a sign.
        spaced = _JOINER.sub(lambda mark: mark[0] if figure_of(mark[1]) else " ", folded)
        found += [
            re.sub(r"\s*[=:]", "=", token).replace(",", ".")
            for token in _TOKEN.findall(_SIGN_GAP.sub("", spaced))
            if not _is_silent(token)
        ]
    return tuple(found)


def _is_silent(token: str) -> bool:
    """Whether a token is punctuation, a control character, or what only modifies an emoji."""
    if len(token) > 1:
        return False
    is_skin_tone = "\U0001f3fb" <= token <= "\U0001f3ff"
    return token in _PUNCTUATION or is_skin_tone or unicodedata.category(token) in ("Cc", "Mn", "Me")


def is_symbol(token: str) -> bool:
    return not re.search(r'[\w"]', token)


def is_decoration(token: str) -> bool:
    """Whether a token is an emoji that only sets the tone."""
    return token in keywords("notation-decorations")


def figure_of(token: str) -> str | None:
    """The digits of a whole number, however it is spelt."""
    if re.fullmatch(NUMBER, token):
        return token
    return "1" if token in _listed("notation-single") else number_words().get(token)


def with_signs(typed: Tokens) -> Tokens:
    """ "down 6" and "-six" are "-6"."""
    signs = dict.fromkeys(["+", *keywords("notation-up")], "+")
    signs |= dict.fromkeys(["-", *keywords("notation-down")], "-")
    found: list[str] = []
    for token in typed:
        figure = figure_of(token) or ""
        found.append(
            signs[found.pop()] + figure if figure.isdigit() and found and found[-1] in signs else token
        )
    return tuple(found)


def without_speaker(typed: Tokens, verbs: Spellings, exact: bool) -> Tokens:
    """ "I'll buy 3" is "buy 3". In a reply, which may be talk, only "I buy 3" is."""
    opening = keywords("notation-self") | (frozenset() if exact else keywords("notation-speaker"))
    typed = tuple(dropwhile(is_decoration, typed))
    rest = tuple(dropwhile(opening.__contains__, typed))
    if not rest or longest(verbs, typed)[1]:
        return typed
    # "Je" is never short for "jeter", but the "s" of "let's" may be short for "sell".
    spoken = typed[0] in keywords("notation-self") or len(typed[0]) > 2
    return rest if spoken or longest(verbs, rest)[1] else typed


def begun_by(verbs: Spellings, word: str) -> list[Any]:
    """The moves whose name starts with a word, or else with its stem: "choisis" is "choisir"."""
    found = unique(kind for name, kinds in verbs.items() if name[0].startswith(word) for kind in kinds)
    return found if found or len(word) < 5 or word[-1] != "s" else begun_by(verbs, word[:-1])


def longest(spellings: Spellings, typed: Tokens) -> tuple[int, list[Any]]:
    for length in range(min(len(typed), 12), 0, -1):
        if found := spellings.get(typed[:length]):
            return length, found
    return 0, []


def unique(items: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(items))


def spellings_of(pairs: Iterable[tuple[str, Any]]) -> Spellings:
    """Index values by their names. A name can be typed without its symbols, unless that is another's."""
    whole: Spellings = {}
    bare: Spellings = {}
    for text, value in pairs:
        name = tokens(text)
        for spellings, key in ((whole, name), (bare, tuple(word for word in name if not is_symbol(word)))):
            if key:
                spellings[key] = unique([*spellings.get(key, []), value])
    return bare | whole


def _both(presenter: Presenter[Any]) -> list[Words]:
    return [presenter.words(language).plain for language in LANGUAGES]


def _aliases(words: Words, key: str) -> list[str]:
    return words(f"{key}.aliases").split(",") if words.has(f"{key}.aliases") else []


@cache
def keywords(key: str) -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in tokens(Words(language)(key)))


@cache
def phrases(key: str) -> Spellings:
    """Index a message's phrases, which commas separate."""
    return spellings_of((text, key) for language in LANGUAGES for text in Words(language)(key).split(","))


@cache
def _listed(key: str) -> frozenset[str]:
    """Like `keywords`, for the lists that `tokens` itself needs."""
    return frozenset(word for language in LANGUAGES for word in fold(Words(language)(key)).split())


@cache
def number_words(key: str = "notation-numbers", start: int = 0) -> dict[str, str]:
    return {
        word: str(number)
        for language in LANGUAGES
        for number, word in enumerate(fold(Words(language)(key)).split(), start)
        if word.isalpha()
    }


@cache
def listed_fields(presenter: Presenter[Any], key: str) -> frozenset[str]:
    """The names of the fields that a game lists in an optional message."""
    words = presenter.words(LANGUAGES[0])
    return frozenset(words(key).split() if words.has(key) else ())


@cache
def small_talk() -> frozenset[str]:
    """Words in their own right, which are never short for a move or a name."""
    keys = ("notation-talk", "notation-fillers", "notation-self", "notation-single", "notation-most")
    return frozenset().union(*map(keywords, keys))


@cache
def fillers(presenter: Presenter[Any]) -> frozenset[str]:
    own = (words("game-fillers") for words in _both(presenter))
    return keywords("notation-fillers").union(*map(tokens, own))


@cache
def verbs_of(presenter: Presenter[Any]) -> Spellings:
    return spellings_of(
        (text, kind)
        for kind in presenter.game.moves
        for words in _both(presenter)
        for text in (
            tag(kind),
            words(f"move-{tag(kind)}"),
            *_aliases(words, f"move-{tag(kind)}"),
            *_aliases(words, f"verb-{tag(kind)}"),
        )
    )


@cache
def field_names(presenter: Presenter[Any], kind: type[Move]) -> Spellings:
    return spellings_of(
        (f"{text}=", slot)
        for name, slot in slots(kind).items()
        for words in _both(presenter)
        if words.has(noun_key("field", name))  # an order also has fields that nobody is asked for
        for text in (name, dashed(name), words(noun_key("field", name)))
    )


@cache
def vocabulary(presenter: Presenter[Any], slot: Slot) -> Spellings:
    pairs: list[tuple[str, Any]] = []
    for words in _both(presenter):
        if slot.many:
            pairs.append((words("none"), None))
        if slot.base is bool:
            pairs += [
                (words("yes"), True),
                (words("no"), False),
                ("true", True),
                ("false", False),
                (words(noun_key("field", slot.name)), True),
            ]
        for value in slot.noun.values if slot.noun else ():
            assert slot.noun
            aliases = _aliases(words, noun_key(slot.noun.name, value))
            pairs += [(text, value) for text in (str(value), words.noun(slot.noun.name, value), *aliases)]
    return spellings_of(pairs)
