"""Moves as people type them, in either language, and back."""

import difflib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from notation.refusals import (
    MoveTooLong,
    NearlyAMove,
    SeveralMoves,
    SeveralValues,
    UnknownMove,
    UnknownValue,
    UnknownWord,
)
from notation.vocabulary import (
    Spellings,
    Tokens,
    begun_by,
    field_names,
    fillers,
    keywords,
    longest,
    number_words,
    spellings_of,
    tokens,
    unique,
    verbs_of,
    vocabulary,
    with_signs,
    without_speaker,
)
from render.names import LETTERS, shorten
from render.presenter import Presenter, Scene
from render.words import Words, noun_key
from rules.facts import Ambiguous, Move, Refused, Slot, Unreadable, slots, tag
from rules.forms import Choice, Form, Number, Several, Values, values_of

MOST_CHARACTERS = 600
NUMBER = r"[+-]?\d{1,9}"


@dataclass(frozen=True)
class Draft:
    """A move as typed: perhaps unfinished, perhaps illegal. Free text is still a string."""

    kind: type[Move]
    values: dict[str, Any]
    sure: bool = False  # it ended in "!": do not ask first


def read_verb(presenter: Presenter[Any], text: str, exact: bool = False) -> tuple[type[Move], Tokens]:
    """The kind of move, and the words after it. `exact` takes no abbreviation."""
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(MoveTooLong(MOST_CHARACTERS))
    verbs = verbs_of(presenter)
    typed = without_speaker(tokens(text), verbs, exact)
    length, kinds = longest(verbs, typed)
    first = typed[0] if typed else ""
    if not kinds and first and not exact:
        implied = presenter.implied
        if implied and longest(vocabulary(presenter, next(iter(slots(implied).values()))), typed)[1]:
            return implied, typed
        length, kinds = 1, begun_by(verbs, first)
    if len(kinds) == 1:
        return kinds[0], typed[length:]
    if kinds:
        raise Ambiguous(SeveralMoves(first, tuple(map(tag, kinds))))
    # A slip of the thumb seldom spoils the first letter, and a wrong guess misleads more than the list.
    by_word = {name[0]: found[0] for name, found in verbs.items() if name[0][:1] == first[:1]}
    if near := difflib.get_close_matches(first, by_word, 1, 0.65):
        raise Unreadable(NearlyAMove(shorten(first, 40), tag(by_word[near[0]])))
    raise Unreadable(UnknownMove(shorten(text.strip(), 40), tuple(map(tag, presenter.game.moves))))


def read(presenter: Presenter[Any], scene: Scene[Any], text: str, exact: bool = False) -> Draft:
    """Each word goes to the first empty field that can take it, unless `field=` says which."""
    kind, rest = read_verb(presenter, text, exact)
    return Draft(kind, _read_fields(presenter, scene, kind, rest, exact), text.rstrip().endswith("!"))


def _read_fields(
    presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], rest: Tokens, exact: bool = False
) -> dict[str, Any]:
    reader, values = _Reader(presenter, scene, kind, exact), dict[str, Any]()
    named: Slot | None = None
    if not any(map(is_text, slots(kind).values())):  # a name in quotes, as a button writes it
        rest = tuple(token for word in rest for token in (tokens(word[1:]) if word[0] == '"' else [word]))
    rest = with_signs(rest)
    while rest:
        if rest[0].endswith("=") or longest(field_names(presenter, kind), rest)[1]:
            length, found = longest(field_names(presenter, kind), rest)
            if not found:
                raise reader.unknown(rest[0].rstrip("="))
            named, rest = found[0], rest[length:]
            continue
        open_slots = [slot for slot in slots(kind).values() if slot.many or slot.name not in values]
        if named:
            open_slots = [named] if named.name not in values else [named, *open_slots]
        length, slot, value = reader.take(open_slots, rest)
        if slot and slot.many:
            values[slot.name] = (*values.get(slot.name, ()), *(() if value is None else (value,)))
        elif slot:
            values[slot.name], named = value, None
        rest = rest[length:]
    return values | reader.amount(values)


def read_value(presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], name: str, text: str) -> Any:
    """One field's value, as typed into a slash command or a dialogue."""
    slot = slots(kind)[name]
    if is_text(slot):
        return text.strip()
    if len(text) > MOST_CHARACTERS:
        raise Unreadable(MoveTooLong(MOST_CHARACTERS))
    try:
        values = _read_fields(presenter, scene, kind, tokens(f"{name}={text}"))
    except Unreadable:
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
    if _is_seat(slot):
        return LETTERS[value]
    if slot.noun and not slot.noun.values and slot.noun.name != "signed":
        return str(value)
    return words.value(slot, value)


def is_text(slot: Slot) -> bool:
    return slot.noun is not None and slot.noun.name == "text"


def _is_seat(slot: Slot) -> bool:
    return slot.noun is not None and slot.noun.name == "seat"


class _Reader:
    def __init__(self, presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], exact: bool) -> None:
        self.presenter, self.scene, self.kind, self.exact = presenter, scene, kind, exact
        self.vague = ""  # "all" or "une": what it means depends on the rest of the move

    def take(self, open_slots: Sequence[Slot], rest: Tokens) -> tuple[int, Slot | None, Any]:
        """How many tokens the next value uses, and whose it is. A filler word is nobody's."""
        article = self._is_article(open_slots, rest)
        matches = [
            (*self._match(slot, rest), slot) for slot in open_slots if not (article and _is_seat(slot))
        ]
        length, values, slot = max(matches, key=lambda match: match[0], default=(0, [], None))
        if slot and length:
            return length, slot, self._one(slot, values, " ".join(rest[:length]))
        if rest[0] in fillers(self.presenter) or (rest[0] + "=",) in field_names(self.presenter, self.kind):
            return 1, None, None
        if rest[0] in number_words():
            return self.take(open_slots, (number_words()[rest[0]], *rest[1:]))
        vague = rest[0] in keywords("notation-most") | keywords("notation-single")
        for slot in () if self.exact or not rest[0].isalpha() else open_slots:
            names = self._spellings(slot).items()
            # "Une" is in many names, so it starts one only together with the next word.
            part = rest[: 1 + vague]
            if len(part) > vague and (
                begun := unique(v for name, vs in names if _contains(name, part) for v in vs)
            ):
                return self._run(slot, begun, rest)
        counts = any(slot.base is int and not slot.noun for slot in slots(self.kind).values())
        if vague and not self.vague and (counts or rest[0] in keywords("notation-single")):
            self.vague = rest[0]
            return 1, None, None
        raise self.unknown(rest[0].lstrip('"'))

    def _is_article(self, open_slots: Sequence[Slot], rest: Tokens) -> bool:
        """Not seat A: in "play a card" nothing can be aimed yet, and in "à Bob" the seat follows."""
        if rest[0] not in fillers(self.presenter):
            return False
        if next(iter(slots(self.kind).values()), None) in open_slots:
            return True
        if rest[0] not in keywords("notation-towards"):
            return False
        after = rest[1:]
        return not longest(field_names(self.presenter, self.kind), after)[1] and any(
            longest(self._spellings(slot), after)[1] for slot in open_slots if _is_seat(slot)
        )

    def amount(self, values: Values) -> dict[str, int]:
        """The vague word's value, if the move still lacks a quantity."""
        given = {name: value for name, value in values.items() if not is_text(slots(self.kind)[name])}
        for form in self._forms() if self.vague else ():
            with suppress(Refused):
                settled, name = form.advance(given) if form.fits(given) else ({}, None)
                if name and isinstance(domain := form.domain(name, settled), Number):
                    if self.vague in keywords("notation-most"):
                        return {name: domain.options[-1]}
                    return {name: 1} if slots(self.kind)[name].required else {}
        return {}

    def _forms(self) -> list[Form[Move]]:
        seat = self.scene.view.seat
        forms = () if seat is None else self.presenter.game.forms(self.scene.view, seat)
        return [form for form in forms if form.kind is self.kind]

    def _run(self, slot: Slot, begun: list[Any], rest: Tokens) -> tuple[int, Slot, Any]:
        """Part of a name: the words after it that belong to the same name go with it."""
        length = 1
        while length < len(rest) and rest[length].isalpha():
            names = self._spellings(slot).items()
            part = rest[: length + 1]
            still = unique(v for name, vs in names if _contains(name, part) for v in vs)
            if not still:
                break
            begun, length = still, length + 1
        return length, slot, self._one(slot, begun, " ".join(rest[:length]))

    def unknown(self, word: str) -> Unreadable:
        known = {w for slot in slots(self.kind).values() for name in self._spellings(slot) for w in name}
        near = difflib.get_close_matches(word, sorted(known), 1, 0.7) if word not in known else []
        return Unreadable(UnknownWord(shorten(word, 40), tag(self.kind), near[0] if near else None))

    def _match(self, slot: Slot, rest: Tokens) -> tuple[int, list[Any]]:
        if is_text(slot):
            return (1, [rest[0][1:]]) if rest[0].startswith('"') else (0, [])
        length, values = longest(self._spellings(slot), rest)
        counts = slot.base is int and not (slot.noun and (slot.noun.values or slot.noun.name == "seat"))
        if not length and counts and re.fullmatch(NUMBER, rest[0]):
            return 1, [int(rest[0])]
        return length, values

    def _spellings(self, slot: Slot) -> Spellings:
        spellings = vocabulary(self.presenter, slot)
        if _is_seat(slot):
            people = enumerate(self.scene.words.names)
            # A letter always means its seat, whatever someone else is called.
            named = spellings_of(
                (text, seat) for seat, name in people for text in (name.display, name.username)
            )
            return (
                spellings | named | spellings_of((LETTERS[s], s) for s in range(len(self.scene.words.names)))
            )
        if slot.noun and (shortcuts := self.presenter.shortcuts(self.scene.view).get(slot.noun.name)):
            return spellings | spellings_of(shortcuts.items())
        return spellings

    def _one(self, slot: Slot, values: list[Any], typed: str) -> Any:
        if len(values) > 1:
            forms = self._forms()
            values = [v for v in values if any(v in _offered(form, slot.name) for form in forms)] or values
        if len(values) > 1:
            labels = tuple(self.scene.words.plain.value(slot, value) for value in values[:6])
            raise Ambiguous(SeveralValues(typed, labels))
        return values[0]


def _offered(form: Form[Move], name: str) -> Sequence[Any]:
    if name in form.fixed:
        return [form.fixed[name]]
    domain = form.fields.get(name)
    return domain.options if isinstance(domain, Choice | Several) else ()


def _contains(name: Tokens, part: Tokens) -> bool:
    runs = (name[start : start + len(part)] for start in range(len(name) - len(part) + 1))
    return any(all(map(str.startswith, run, part)) for run in runs)
