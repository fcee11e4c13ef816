"""The words after a verb become the values of its fields. No word that could change the move is dropped."""

import difflib
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from notation.refusals import NameTheField, NoSign, SeveralValues, UnclearFigure, UnknownValue, UnknownWord
from notation.vocabulary import (
    NUMBER,
    Spellings,
    Tokens,
    field_names,
    figure_of,
    fillers,
    is_decoration,
    keywords,
    listed_fields,
    longest,
    number_words,
    phrases,
    small_talk,
    spellings_of,
    tokens,
    unique,
    vocabulary,
    with_signs,
)
from render.names import LETTERS, shorten
from render.presenter import Presenter, Scene
from rules.facts import Ambiguous, Move, Refused, Slot, Unreadable, slots, tag
from rules.forms import Choice, Form, Number, Several, Values

BID = "bid"  # the move, or the field of another move, by which any game bids in an auction


def read_fields(
    presenter: Presenter[Any],
    scene: Scene[Any],
    kind: type[Move],
    text: str,
    rest: Tokens,
    exact: bool = False,
) -> dict[str, Any]:
    """Give each word of `rest`, the end of `text`, to the first empty field that takes it, or to `field=`."""
    if not any(map(is_text, slots(kind).values())):  # a name in quotes, as a button writes it
        rest = tuple(token for word in rest for token in (tokens(word[1:]) if word[0] == '"' else [word]))
    return _Reader(presenter, scene, kind, text, exact).read(with_signs(rest))


def is_text(slot: Slot) -> bool:
    return slot.noun is not None and slot.noun.name == "text"


def without_texts(kind: type[Move], values: Values) -> dict[str, Any]:
    """Put an id in place of each free text, so that a form can judge the rest."""
    texts = [name for name, value in values.items() if is_text(slots(kind)[name]) and isinstance(value, str)]
    return {**values, **dict.fromkeys(texts, 1)}


def is_seat(slot: Slot) -> bool:
    return slot.noun is not None and slot.noun.name == "seat"


def _is_signed(slot: Slot) -> bool:
    return slot.noun is not None and slot.noun.name == "signed"


class _Reader:
    def __init__(
        self, presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], text: str, exact: bool
    ) -> None:
        self.presenter, self.scene, self.kind, self.exact = presenter, scene, kind, exact
        # With their accents, which tell "à" from seat A.
        self.letters = set(
            re.findall(r"(?<![^\W\d])[A-Z](?![^\W\d])", unicodedata.normalize("NFKC", text).upper())
        )
        self.says_down = not keywords("notation-down").isdisjoint(tokens(text))
        self.by_name = [name for name in slots(kind) if name in listed_fields(presenter, "game-named-fields")]
        self.values: dict[str, Any] = {}
        self.named: Slot | None = None  # what the last `field=` is waiting for a value of
        self.vague = ""  # "all" or "une": what it means depends on the rest of the move
        self.vague_for: Slot | None = None
        self.counted = False  # "all 3" gives its own figure

    def read(self, rest: Tokens) -> dict[str, Any]:
        values, before = self.values, ""
        while rest:
            length, found = longest(field_names(self.presenter, self.kind), rest)
            if found:
                self._close_named()
                self.named = found[0]
                if self.named.name in values and not self.named.many:
                    raise self.unknown(rest[length - 1].rstrip("="))
            elif rest[0].endswith("=") and not rest[0].startswith('"'):
                raise self.unknown(rest[0].rstrip("="))
            else:
                length, slot, value = self.take(self._open_slots(), rest)
                if slot:
                    self._check(slot, before, rest[:length], rest[length:])
                if slot and slot.many:
                    values[slot.name] = (*values.get(slot.name, ()), *(() if value is None else (value,)))
                elif slot:
                    values[slot.name], self.named = value, None
            before, rest = rest[length - 1], rest[length:]
        self._close_named()
        values |= self._amount()
        # A sheet that is left as it opened says nothing: the figure of "counter 3" was meant as a term.
        if self.by_name and any(
            form.shape == "sheet"
            and not form.leading
            and not form.blocked
            and values.items() <= form.fixed.items()
            for form in self._forms()
        ):
            raise self._which_field()
        return values

    def _open_slots(self) -> list[Slot]:
        named = self.named
        if named and named.name not in self.values:
            return [named]
        empty = [
            slot
            for slot in slots(self.kind).values()
            if (slot.many or slot.name not in self.values) and slot.name not in self.by_name
        ]
        return [named, *empty] if named else empty

    def _close_named(self) -> None:
        if self.named and self.named.name not in self.values and self.named is not self.vague_for:
            raise Unreadable(UnknownValue("", self.named.name))

    def _which_field(self) -> Ambiguous:
        taking = [slot for slot in slots(self.kind).values() if not is_text(slot)]
        # The field before those that must be named is the one that a bare figure goes to.
        names = [slot.name for slot in taking]
        return Ambiguous(NameTheField(tuple(names[max(0, names.index(self.by_name[0]) - 1) :])))

    def _check(self, slot: Slot, before: str, typed: Tokens, after: Tokens) -> None:
        """Refuse a value that the words around it give another meaning."""
        word = typed[0]
        if slot.base is bool and not self.named:
            # The "no" of "vote for no" is not about the bribe.
            names = field_names(self.presenter, self.kind)
            if not any(
                slot in names.get((*run[:-1], run[-1] + "="), ()) for run in (typed, after[:1]) if run
            ):
                raise self.unknown(word)
        if len(typed) > 1 or not figure_of(word) or is_seat(slot):
            return
        is_count = slot.name in listed_fields(self.presenter, "game-counts")
        is_price = before in keywords("notation-to") | keywords("notation-for")
        is_change = word[0] == "+" or before in keywords("notation-by")
        if (is_price and (is_count or _is_signed(slot))) or (is_change and not _is_signed(slot)):
            raise Ambiguous(UnclearFigure(word if word[0] == "+" else f"{before} {word}", slot.name))
        if _is_signed(slot) and self.says_down and word[0] not in "+-":
            raise Ambiguous(NoSign(word))
        if is_count and self.vague and before == self.vague:
            self.counted = (before,) not in phrases("notation-limit")

    def take(self, open_slots: Sequence[Slot], rest: Tokens) -> tuple[int, Slot | None, Any]:
        """How many tokens the next value uses, and whose it is. A filler word is nobody's."""
        word, article = rest[0], self._is_article(open_slots, rest)
        matches = [(*self._match(slot, rest), slot) for slot in open_slots if not (article and is_seat(slot))]
        length, values, slot = max(matches, key=lambda match: match[0], default=(0, [], None))
        if slot and length:
            rivals = [other for size, _, other in matches if size == length]
            if len({is_seat(other) for other in rivals}) > 1:  # someone is called "7"
                raise Ambiguous(NameTheField(tuple(other.name for other in rivals)))
            return length, slot, self._one(slot, values, " ".join(rest[:length]))
        if word in number_words():
            return self.take(open_slots, (number_words()[word], *rest[1:]))
        places = [slot for slot in open_slots if slot.name in listed_fields(self.presenter, "game-ordinals")]
        if places and (place := number_words("notation-places", 1).get(word)):
            return self.take(places, (place, *rest[1:]))
        if (
            self.by_name
            and not self.named
            and (re.fullmatch(r"\d+(\.\d+)?", word) or self._ends_a_term(word))
        ):
            raise self._which_field()
        if word in fillers(self.presenter) or (word + "=",) in field_names(self.presenter, self.kind):
            return 1, None, None
        if is_decoration(word) and not any(map(is_seat, open_slots)):  # it could be someone's name
            return 1, None, None
        for slot in () if self.exact or not word.isalpha() else open_slots:
            names = self._spellings(slot).items()
            # "Une" is in many names, so it starts one only together with the next word.
            least = 1 + (word in small_talk())
            if len(rest) >= least and (
                begun := unique(v for name, vs in names if _contains(name, rest[:least]) for v in vs)
            ):
                return self._run(slot, begun, rest)
        counts = any(slot.base is int and not slot.noun for slot in slots(self.kind).values())
        if not self.vague and (
            word in keywords("notation-single") or (counts and word in keywords("notation-most"))
        ):
            self.vague, self.vague_for = word, self.named
            return 1, None, None
        raise self.unknown(word.lstrip('"'))

    def _ends_a_term(self, word: str) -> bool:
        """Whether a word ends the name of a field that needs its "=", as in "3 at signing"."""
        return any(
            name[-1] == word + "=" and found[0].name in self.by_name
            for name, found in field_names(self.presenter, self.kind).items()
        )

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
            longest(self._spellings(slot), after)[1] for slot in open_slots if is_seat(slot)
        )

    def _amount(self) -> dict[str, int]:
        """The vague word's value. "Une" may be just an article, but "all" must settle a quantity."""
        if not self.vague or self.counted:
            return {}
        fields, most = slots(self.kind), self.vague in keywords("notation-most")
        given = {name: value for name, value in self.values.items() if not is_text(fields[name])}
        if self.vague_for and not most and self.vague_for.name not in given:
            return {self.vague_for.name: self.take([self.vague_for], ("1",))[2]}
        empty = [
            slot
            for slot in ([self.vague_for] if self.vague_for else self._open_slots())
            if slot.base is int and not slot.noun and slot.name not in given
        ]
        allowed = False
        for form in self._forms():
            with suppress(Refused):
                if not form.fits(given):
                    continue
                (settled, first), allowed = form.advance(given), True
                for slot in (slot for slot in empty if slot.name in settled or slot.name == first):
                    domain = form.domain(slot.name, settled)
                    # "Max" in an auction may be all that one has, or a limit that is yet to be given.
                    if most and isinstance(domain, Number) and slot.name != BID:
                        return {slot.name: domain.options[-1]}
                    if not most and isinstance(domain, Number) and slot.required:
                        return {slot.name: 1}
        if most and allowed:
            raise self._which_field() if self.by_name else self.unknown(self.vague)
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
        if is_seat(slot):
            people = enumerate(self.scene.words.names)
            named = spellings_of((text, seat) for seat, name in people for text in name.spellings)
            # A letter always means its seat, whatever someone else is called.
            for seat, letter in enumerate(LETTERS[: len(self.scene.words.names)]):
                named.pop(tokens(letter), None)
                if letter in self.letters:
                    named[tokens(letter)] = [seat]
            return spellings | named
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
