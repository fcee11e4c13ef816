"""The words that can be typed for a game, in both languages, as runs of tokens."""

import re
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
_TOKEN = re.compile(r"[+-]?\d+(?:\.\d+)?|[^\W\d]+(?:\s*[=:])?")


def tokens(text: str) -> Tokens:
    found: list[str] = []
    for index, part in enumerate(_QUOTED.split(text)):
        if index % 2:
            found.append('"' + part.strip())
        else:
            tight = re.sub(r"(?<=[+-])\s+(?=\d)", "", fold(part))
            found += [re.sub(r"\s*[=:]", "=", token) for token in _TOKEN.findall(tight)]
    return tuple(found)


def with_signs(typed: Tokens) -> Tokens:
    """ "down 6" is "-6"."""
    signs = dict.fromkeys(keywords("notation-up"), "+") | dict.fromkeys(keywords("notation-down"), "-")
    found: list[str] = []
    for token in typed:
        found.append(
            signs[found.pop()] + token if token.isdigit() and found and found[-1] in signs else token
        )
    return tuple(found)


def without_speaker(typed: Tokens, verbs: Spellings, exact: bool) -> Tokens:
    """ "I'll buy 3" is "buy 3". In a reply, which may be talk, only "I buy 3" is."""
    opening = keywords("notation-self") | (frozenset() if exact else keywords("notation-speaker"))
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
    spellings: Spellings = {}
    for text, value in pairs:
        if name := tokens(text):
            spellings[name] = unique([*spellings.get(name, []), value])
    return spellings


def _both(presenter: Presenter[Any]) -> list[Words]:
    return [presenter.words(language).plain for language in LANGUAGES]


def _aliases(words: Words, key: str) -> list[str]:
    return words(f"{key}.aliases").split(",") if words.has(f"{key}.aliases") else []


@cache
def keywords(key: str) -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in tokens(Words(language)(key)))


@cache
def number_words() -> dict[str, str]:
    return {
        word: str(number)
        for key, start in (("notation-numbers", 0), ("notation-places", 1))
        for language in LANGUAGES
        for number, word in enumerate(tokens(Words(language)(key)), start)
        if word.isalpha()
    }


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
