"""Moves as people type them, in either language, and back."""

import difflib
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from notation import bids
from notation.fields import is_seat, is_text, read_fields
from notation.refusals import MoveTooLong, NearlyAMove, SeveralMoves, SeveralValues, UnknownMove, UnknownValue
from notation.vocabulary import (
    NUMBER,
    Tokens,
    begun_by,
    longest,
    small_talk,
    tokens,
    verbs_of,
    vocabulary,
    without_speaker,
)
from render.names import LETTERS, shorten
from render.presenter import Presenter, Scene
from render.words import Words, noun_key
from rules.facts import Ambiguous, Move, Refused, Slot, Unreadable, slots, tag
from rules.forms import values_of

MOST_CHARACTERS = 600


@dataclass(frozen=True)
class Draft:
    """A move as typed: perhaps unfinished, perhaps illegal. Free text is still a string."""

    kind: type[Move]
    values: dict[str, Any]
    sure: bool = False  # it ended in "!": do not ask first


def read_verb(
    presenter: Presenter[Any], text: str, exact: bool = False, language: str | None = None
) -> tuple[type[Move], Tokens]:
    """The kind of move, and the words after it. `exact` takes no abbreviation. `language` is the typist's."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(MoveTooLong(MOST_CHARACTERS))
    verbs = verbs_of(presenter)
    typed = without_speaker(tokens(text), verbs, exact)
    length, kinds = longest(verbs, typed)
    first = typed[0] if typed else ""
    if not kinds and first and not exact:
        implied = presenter.implied
        if implied and _implies(presenter, implied, typed, language):
            return implied, typed
        length, kinds = 1, [] if first in small_talk() else begun_by(verbs, first)
    if len(kinds) == 1:
        return kinds[0], typed[length:]
    if kinds:
        raise Ambiguous(SeveralMoves(first, tuple(map(tag, kinds))))
    # A slip of the thumb seldom spoils the first letter, and a wrong guess misleads more than the list.
    by_word = {name[0]: found[0] for name, found in verbs.items() if name[0][:1] == first[:1]}
    if first not in small_talk() and (near := difflib.get_close_matches(first, by_word, 1, 0.65)):
        raise Unreadable(NearlyAMove(shorten(first, 40), tag(by_word[near[0]])))
    raise Unreadable(UnknownMove(shorten(text.strip(), 40), tuple(map(tag, presenter.game.moves))))


def _implies(presenter: Presenter[Any], kind: type[Move], typed: Tokens, language: str | None) -> bool:
    """Whether the words start with the move's first value. "No" is north-west only to a French speaker."""
    slot = next(iter(slots(kind).values()))
    length, values = longest(vocabulary(presenter, slot), typed)
    if length == 1 and language and typed[0] in small_talk():
        words = presenter.words(language).plain
        return any(tokens(words.value(slot, value)) == typed[:1] for value in values)
    return bool(values)


def read(presenter: Presenter[Any], scene: Scene[Any], text: str, exact: bool = False) -> Draft:
    """Read a move, or the standing order that a maximum bid asks for."""
    kind, rest = read_verb(presenter, text, exact, scene.words.language)
    sure = text.rstrip().endswith("!")
    if rest and bids.is_bid(presenter, kind):
        return Draft(*bids.read_bid(presenter, scene, kind, text, rest, exact), sure)
    return Draft(kind, read_fields(presenter, scene, kind, text, rest, exact), sure)


def read_value(presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], name: str, text: str) -> Any:
    """One field's value, as typed into a slash command or a dialogue."""
    slot = slots(kind)[name]
    if is_text(slot):
        return text.strip()
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(MoveTooLong(MOST_CHARACTERS))
    try:
        values = read_fields(presenter, scene, kind, text, tokens(f"{name}={text}"))
    except (Unreadable, Ambiguous) as refused:
        if isinstance(refused.refusal, SeveralValues):
            raise
        values = {}
    if list(values) != [name]:
        raise Unreadable(UnknownValue(shorten(text, 40), name))
    return values[name]


def read_option(presenter: Presenter[Any], slot: Slot, text: str) -> Any:
    """A lobby option's value, as typed in a dialogue or on the command line."""
    spellings, rest, values = vocabulary(presenter, slot), tokens(text), list[Any]()
    while rest:
        length, found = longest(spellings, rest)
        if not found and slot.base is int and re.fullmatch(NUMBER, rest[0]):
            length, found = 1, [int(rest[0])]
        if len(found) != 1:
            break
        values, rest = values + found, rest[length:]
    if rest or (len(values) != 1 and not slot.many):
        raise Unreadable(UnknownValue(shorten(text, 40), slot.name))
    return tuple(value for value in values if value is not None) if slot.many else values[0]


def write(presenter: Presenter[Any], scene: Scene[Any], move: Move) -> str:
    """The shortest plain spelling that reads back as the same move."""
    words, fields = scene.words.plain, slots(type(move))
    given = _worth_saying(presenter, scene, move)
    spelt = {name: spell(words, fields[name], value) for name, value in given.items()}
    verb = words(f"move-{tag(move)}")
    flags = {name: words(noun_key("field", name)) for name, value in given.items() if value is True}
    short = " ".join([verb, *(spelt | flags).values()])
    expected = {name: words.texts.get(v, "") if is_text(fields[name]) else v for name, v in given.items()}
    try:
        if False not in [v for v in given.values() if isinstance(v, bool)] and (
            read(presenter, scene, short).values == expected
        ):
            return short
    except (Unreadable, Ambiguous):
        pass
    return " ".join([verb, *(f"{words(noun_key('field', name))}={text}" for name, text in spelt.items())])


def _worth_saying(presenter: Presenter[Any], scene: Scene[Any], move: Move) -> dict[str, Any]:
    """A move's values, less those that are the struct's default and that its form would fill in."""
    given = {name: value for name, value in values_of(move).items() if value is not None}
    usual = {field.name for field in structs.fields(move) if field.default == given.get(field.name, ...)}
    if usual and (seat := scene.view.seat) is not None:
        rest = {name: value for name, value in given.items() if name not in usual}
        for form in presenter.game.forms(scene.view, seat):
            if form.kind is type(move) and not usual & form.fixed.keys() and form.fits(rest):
                with suppress(Refused):
                    return rest if form.make(rest) == move else given
    return given


def spell(words: Words, slot: Slot, value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(spell(words, slot, item) for item in value) or words("none")
    if is_text(slot):
        return '"' + re.sub('["“”«»]', "'", words.texts.get(value, "")) + '"'
    if is_seat(slot):
        return LETTERS[value]
    if slot.noun and not slot.noun.values and slot.noun.name != "signed":
        return str(value)
    return words.value(slot, value)
