"""The ways in which terms can fill one kind of move, whether or not the result is legal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, NamedTuple

from notation.bids import BID, BID_UP_TO, is_raising, top_bid
from notation.chat.position import Position
from notation.chat.senses import Figure, Fit, Mark, Strength, Term, noun_of
from notation.fields import is_seat, is_text
from notation.vocabulary import listed_fields
from render.names import fold
from rules.facts import Move, Slot, slots, tag

MOST_LEFT = 2
PRICED = {Mark.MONEY, Mark.TO, Mark.FOR}
STEPPED = {Mark.BY, Mark.MORE, Mark.UP}


class Pending(NamedTuple):
    """A value that only the form can settle: "all", or a name that the position gives."""

    term: Term


@dataclass(frozen=True)
class Filling:
    values: Mapping[str, Any] = field(default_factory=dict)
    fits: Mapping[str, Fit] = field(default_factory=dict)  # of the fields that words filled
    verbs: tuple[Term, ...] = ()
    used: tuple[Term, ...] = ()
    left: tuple[Term, ...] = ()  # those that matter, and that it does not account for
    doubts: tuple[Term, ...] = ()  # used, but perhaps meant otherwise


class Filler:
    def __init__(self, position: Position, kind: type[Move], terms: Sequence[Term]) -> None:
        self.position, self.kind = position, kind
        self.terms = [term for term in terms if term.figure or term.values or term.verbs]
        self.support = Counter(value for term in self.terms for value in term.values)
        self.parts = Counter(v for term in self.terms for v, fit in term.values.items() if fit is Fit.PART)
        self.counts, self.places, self.numbered, self.by_name = (
            listed_fields(position.presenter, f"game-{name}")
            for name in ("counts", "ordinals", "numbered", "named-fields")
        )
        asked = {name for form in position.forms if form.kind is kind for name in (*form.fixed, *form.fields)}
        every = slots(kind).values()
        self.slots = [s for s in every if not is_text(s) and (kind.family == "move" or s.name in asked)]
        # Fields of one sort are filled in the order of the line.
        self.sorts = [(slot, self._sort(slot)) for slot in self.slots]
        self.counted = {slot.name for slot in self.slots if _counts(slot)}
        self.verb = max((term.verbs[kind].strength for term in terms if kind in term.verbs), default=0)
        self.shortcuts = position.presenter.shortcuts(position.scene.view)

    def _sort(self, slot: Slot) -> str:
        if slot.base is int and slot.name in self.places:
            return "place"
        return noun_of(slot) if slot.noun and not _is_sum(slot) else slot.name

    def fillings(self, at: int = 0, so_far: Filling = Filling()) -> Iterator[Filling]:
        """The fullest first."""
        if at == len(self.terms):
            lone = (term for term in so_far.verbs if term.verbs[self.kind].needs not in ("", *so_far.fits))
            yield replace(so_far, left=(*so_far.left, *lone))
            return
        for further in self._uses(self.terms[at], so_far):
            yield from self.fillings(at + 1, further)

    def _uses(self, term: Term, so_far: Filling) -> Iterator[Filling]:
        verb, used = term.verbs.get(self.kind), False
        if verb and verb.strength >= Strength.LOOSE and verb.values.keys().isdisjoint(so_far.values):
            used = True
            yield replace(so_far, values={**so_far.values, **verb.values}, verbs=(*so_far.verbs, term))
        for slot, value, fit, doubtful in self._options(term, so_far):
            if slot.many:
                value = (*so_far.values.get(slot.name, ()), value)
            fit = Fit.NAME if slot.name in so_far.fits else fit  # two parts of one name
            yield replace(
                so_far,
                values={**so_far.values, slot.name: value},
                fits={**so_far.fits, slot.name: fit},
                used=(*so_far.used, term),
                doubts=so_far.doubts + (term,) * doubtful,
            )
        # "Keep MHE" is no way to close it.
        hints_elsewhere = term.strength is Strength.LOOSE and not (term.marks or term.fields or verb)
        if not used and not (term.matters or term.minor or (hints_elsewhere and self._is_rival(term))):
            yield so_far
        elif not used and len(so_far.left) <= MOST_LEFT:
            yield replace(so_far, left=(*so_far.left, term))

    def _is_rival(self, term: Term) -> bool:
        is_open = any(form.kind in term.verbs for form in self.position.open)
        return not self.verb or (is_open and self.verb < Strength.SURE)

    def _options(self, term: Term, so_far: Filling) -> Iterator[tuple[Slot, Any, Fit, bool]]:
        seen = set()
        for slot, sort in self.sorts if term.figure or term.values or self.kind.family != "move" else ():
            taken = slot.name in so_far.values and not slot.many
            if taken:
                value = so_far.values[slot.name]
                fit = next((fit for named, fit in self._named(term, slot) if named == value), None)
                if fit and not isinstance(value, Pending) and Fit.PART in (fit, so_far.fits.get(slot.name)):
                    yield slot, value, fit, False
            elif sort not in seen:
                seen.add(sort)
                yield from ((slot, value, fit, False) for value, fit in self._named(term, slot))
                if term.figure:
                    found = self._counted(term, term.figure, slot)
                    yield from ((slot, value, Fit.NAME, doubtful) for value, doubtful in found)

    def _named(self, term: Term, slot: Slot) -> list[tuple[Any, Fit]]:
        if slot.base is str and slot.noun and not slot.noun.values:
            return (
                [(Pending(term), Fit.NAME)]
                if term.strength is Strength.SURE and self.kind not in term.verbs
                else []
            )
        found = {value: fit for value, fit in term.values.items() if value[0] == noun_of(slot)}
        best = max(found.values(), default=Fit.PART)
        # "West" is part of "north-west" only if the line has the other part.
        kept = [value for value, fit in found.items() if fit is best or self.parts[value] > 1]
        kept.sort(key=lambda value: (-self.support[value], value not in self.position.offered))
        return [(value[1], found[value]) for value in kept]

    def _counted(self, term: Term, figure: Figure, slot: Slot) -> Iterator[tuple[Any, bool]]:
        """The values that a figure can give a field, each with whether it is in doubt."""
        marks, amount, name = figure.marks, figure.amount, slot.name
        shortcuts = self.shortcuts.get(noun_of(slot))
        named = name in figure.fields
        elsewhere = not named and not figure.fields.isdisjoint(self.counted)
        if not (name in self.counted or shortcuts) or elsewhere or (name in self.by_name and not named):
            return
        is_place = name in self.places or name in self.numbered or shortcuts is not None
        if amount is None:
            if is_place == (Mark.LAST in marks) and slot.base is int and name not in self.numbered:
                yield Pending(term), noun_of(slot) == "signed" or (Mark.MOST in marks and self._bids(slot))
        elif Mark.ONE in marks:
            if name in self.counts:
                yield 1, False
        elif noun_of(slot) == "signed":
            if _whole(amount) and Mark.PLACE not in marks and (figure.sign or Mark.TO not in marks):
                sign = figure.sign or figure.direction
                yield int(amount) * (sign or 1), sign is None or figure.sign > 0 > (figure.direction or 0)
                yield from [(-int(amount), True)] * (sign is None)
        elif is_place:
            counted = Mark.THING in marks and not named and shortcuts is None
            plain = not (marks & {*STEPPED, Mark.MONEY, Mark.LIMIT, Mark.EXCEPT} or figure.sign or counted)
            plain &= shortcuts is None or not marks & PRICED  # "at 2" is not the second card
            if _whole(amount) and plain and not (name in self.numbered and marks & {*PRICED, Mark.PLACE}):
                value = int(amount) if shortcuts is None else shortcuts.get(str(amount))
                yield from [(value, False)] * (value is not None)
        elif Mark.PLACE not in marks:
            yield from self._quantities(term, figure, amount, slot)

    def _quantities(
        self, term: Term, figure: Figure, amount: Decimal, slot: Slot
    ) -> Iterator[tuple[Any, bool]]:
        marks = figure.marks
        limited = Mark.LIMIT in marks and tag(self.kind) != BID_UP_TO
        odd = limited or figure.sign < 0 or bool(marks & {Mark.EXCEPT, Mark.SOON})
        stepped = figure.sign > 0 or bool(marks & STEPPED)
        if slot.noun:
            spelt = [value for value in slot.noun.values if str(value) == f"{amount.normalize():f}"]
            for value in spelt if slot.noun.values else [Pending(term)]:
                yield value, odd or stepped
        elif not _whole(amount):
            return
        elif slot.name in self.counts:
            if Mark.EXCEPT in marks:
                yield Pending(term), True
            elif Mark.MONEY not in marks and (Mark.THING in marks or not marks & PRICED):
                yield int(amount), odd or bool(figure.sign) or Mark.BY in marks
        elif tag(self.kind) == BID and (top := top_bid(self.position.forms, self.kind, slot.name)):
            raising = any(is_raising(fold(t.text)) for t in self.terms if self.kind in t.verbs)
            stepped |= raising and Mark.OF in marks
            total = Mark.TO in marks or Mark.TOTAL in marks
            unclear = (stepped and total and bool(figure.sign)) or (raising and not (stepped or total))
            odd |= Mark.THING in marks and not marks & PRICED
            if unclear or (stepped and not total):
                yield top + int(amount), odd or unclear
            if unclear or total or not stepped:
                yield int(amount), odd or unclear
        elif Mark.TOTAL not in marks and (
            slot.name in figure.fields or Mark.THING not in marks or marks & PRICED
        ):
            yield Pending(term) if stepped else int(amount), odd or stepped

    def _bids(self, slot: Slot) -> bool:
        """In an auction, "max" may be all that one has, or a limit that is yet to be given."""
        return BID in (slot.name, tag(self.kind)) or self.kind.family != "move"


def _is_sum(slot: Slot) -> bool:
    return bool(slot.noun and slot.noun.values and str(slot.noun.values[0]).isdigit())


def _counts(slot: Slot) -> bool:
    """Whether a figure can fill a field."""
    return _is_sum(slot) or (slot.base is int and not is_seat(slot))


def _whole(amount: Decimal) -> bool:
    return amount == int(amount)
