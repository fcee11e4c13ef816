"""Each legal move that some terms could mean, with how well it accounts for them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import Any

from notation.chat.fillings import PRICED, Filler, Filling, Pending
from notation.chat.lexicon import lexicon
from notation.chat.position import Offer, Position, declines
from notation.chat.senses import Fit, Mark, Strength, Term, noun_of
from notation.chat.spelling import words_of
from notation.vocabulary import listed_fields
from rules.facts import Move, Refused, slots, tag
from rules.forms import Choice, Form, Number

MOST_FILLINGS, MOST_JUDGED, MOST_COMPLETED = 48, 16, 8
MOST_OF_A_KIND = 3  # that leave words over
ANSWERS = ("accept", "decline")  # the moves whose object is someone's offer
FEW = 3  # so few choices are each offered, where more are left to the form's own controls
SMALLEST_SUM = 5  # a bare figure below this may be a count that only happens to agree


@dataclass(frozen=True, eq=False)
class Guess:
    kind: type[Move]
    filling: Filling
    values: dict[str, Any]  # those that the words give
    offer: Offer | None  # None if the rules forbid it
    left: tuple[Term, ...]  # what it does not account for
    completed: bool = False  # we chose a value that the words did not give

    @property
    def strength(self) -> Strength:
        """A loose verb counts only beside a value."""
        return self._verb if self._verb is Strength.SURE or self.accounted else Strength.NONE

    @property
    def _verb(self) -> Strength:
        return max((term.verbs[self.kind].strength for term in self.filling.verbs), default=Strength.NONE)

    @property
    def is_whole(self) -> bool:
        """Whether it is legal, and the words and the form leave nothing to choose."""
        return self.offer is not None and self.offer.whole and not self.completed

    @property
    def accounted(self) -> int:
        """How many fields the words fill, and how many more terms agree."""
        return len(self.filling.fits) + len(self.filling.left) - len(self.left)

    @property
    def doubts(self) -> tuple[Term, ...]:
        return self.left + self.filling.doubts

    @property
    def score(self) -> float:
        filling, offer = self.filling, self.offer
        named = sum(2 if fit > Fit.PART else 1.5 for fit in filling.fits.values())
        agreed = self.accounted - len(filling.fits)
        lesser = 0.5 * (self.kind.family != "move") + 0.25 * bool(offer and offer.form.quiet)
        unfinished = 0.5 * (not self.is_whole)
        return self._verb + named + 1.5 * agreed - 2 * len(self.left) - lesser - unfinished


def guesses(position: Position, terms: Sequence[Term]) -> list[Guess]:
    """The best first."""
    game, with_form = position.presenter.game, {form.kind for form in position.forms}
    drafts = [
        Guess(kind, filling, {}, None, filling.left)
        for kind in (*game.moves, *game.orders)
        if kind in with_form or any(kind in term.verbs for term in terms)
        for filling in islice(Filler(position, kind, terms).fillings(), MOST_FILLINGS)
        if filling.verbs or filling.used
    ]
    found: list[Guess] = []
    settled: Guess | None = None
    # Judging takes the rules, so stop where none could come near a move that accounts for every word.
    for draft in sorted(drafts, key=lambda draft: -draft.score)[:MOST_JUDGED]:
        tried_enough = sum(guess.kind is draft.kind for guess in found) >= MOST_OF_A_KIND and draft.left
        if not tried_enough and (not settled or not draft.left or draft.strength > settled.strength):
            found += _judged(position, draft.kind, draft.filling)
            # An order with no word of its own settles nothing: "4 on BME" is a bid.
            clean = (
                g for g in found if g.is_whole and not g.left and (g.kind.family == "move" or g.strength)
            )
            settled = settled or next(clean, None)
    found.sort(key=lambda guess: -guess.score)
    if not settled:
        legal = [guess for guess in found if guess.offer][:FEW]
        found = [
            other for guess in found for other in (_completed(position, guess) if guess in legal else [guess])
        ]
    return sorted((g for g in found if not _goes_the_other_way(g, terms)), key=lambda guess: -guess.score)


def _goes_the_other_way(guess: Guess, terms: Sequence[Term]) -> bool:
    """Whether we completed "oil down" with a rise."""
    ways = {-1 if term.has(Mark.DOWN) else 1 for term in terms if term.has(Mark.UP, Mark.DOWN)}
    if not (guess.completed and guess.offer and len(ways) == 1):
        return False
    signed = [name for name, slot in slots(guess.kind).items() if noun_of(slot) == "signed"]
    return any((guess.offer.values.get(name) or 0) * min(ways) < 0 for name in signed[:1])


def _judged(position: Position, kind: type[Move], filling: Filling) -> list[Guess]:
    found = []
    known = {name: value for name, value in filling.values.items() if not isinstance(value, Pending)}
    for form in position.forms:
        if form.kind is kind and form.fits(known):
            with suppress(Refused):
                if (given := _settled(position, form, filling)) is not None:
                    found.append(_legal(position, form, filling, given))
    return found or [Guess(kind, filling, known, None, filling.left)]


def _settled(position: Position, form: Form[Move], filling: Filling) -> dict[str, Any] | None:
    """The filling's values, with those that only the form can give."""
    given = {name: value for name, value in filling.values.items() if not isinstance(value, Pending)}
    for name in form.fields:
        if isinstance(pending := filling.values.get(name), Pending):
            values, first = form.advance(given)
            domain = form.domain(name, values) if name in values or name == first else None
            if not isinstance(domain, Choice | Number) or not domain.options:
                return None
            if (value := _chosen(position, form, name, domain.options, pending.term)) is None:
                return None
            given[name] = value
    return given if given.keys() == filling.values.keys() else None


def _chosen(position: Position, form: Form[Move], name: str, options: Sequence[Any], term: Term) -> Any:
    figure, slot, words = term.figure, slots(form.kind)[name], position.scene.words.plain
    if figure and figure.amount is None:
        return min(options) if Mark.LEAST in figure.marks else max(options)
    if figure and not slot.noun:
        step = int(figure.amount or 0)
        return max(options) - step if Mark.EXCEPT in figure.marks else min(options) + step
    known = lexicon(position.presenter, words.language).terms
    for option in options:  # by the figure that starts its name, or by the move that it is named after
        shown = words.value(slot, option)
        amount = re.match(r"\d*[.,]?\d+", shown.replace("½", ".5"))
        if figure and amount and Decimal(amount[0].replace(",", ".")) == figure.amount:
            return option
        if not figure and known.get(words_of(shown), Term()).verbs.keys() & term.verbs.keys():
            return option
    return None


def _legal(position: Position, form: Form[Move], filling: Filling, given: dict[str, Any]) -> Guess:
    values, missing = form.advance(given, defaults=True)
    untouched = form.shape == "sheet" and not any(term.figure for term in filling.used)
    offer = Offer(form, values, whole=missing is None and not untouched)
    return Guess(form.kind, filling, given, offer, _unexplained(position, offer, filling))


def _completed(position: Position, guess: Guess) -> list[Guess]:
    """Try the values that the words leave open: "4 in all" and "oil to 6" say what the move does."""
    assert guess.offer
    if guess.offer.form.shape == "sheet":
        return [guess]
    moves = list(islice(guess.offer.form.moves(guess.values), MOST_COMPLETED))
    others = list(_completions(position, guess, moves))
    if better := [other for other in others if len(other.left) < len(guess.left)]:
        return [*better, guess]
    return others if not guess.offer.whole and len(moves) <= FEW else [guess]


def _completions(position: Position, guess: Guess, moves: Sequence[Move]) -> Iterator[Guess]:
    assert guess.offer
    for move in moves:
        offer = Offer(guess.offer.form, guess.offer.form.asked_of(move))
        left = _unexplained(position, offer, guess.filling, loosely=True)
        yield replace(guess, offer=offer, left=left, completed=True)


def _unexplained(
    position: Position, offer: Offer, filling: Filling, loosely: bool = False
) -> tuple[Term, ...]:
    """The terms that are left over, less those that agree with what the move does."""
    kind = offer.form.kind
    left = tuple(term for term in filling.left if not _is_its_object(position, kind, filling, term))
    if not offer.whole or not any(term.values or term.figure for term in left):
        return left
    things, figures = position.told(offer.move)
    figures -= {offer.values.get(name) for name in listed_fields(position.presenter, "game-numbered")}
    if loosely:  # a figure that is the move's own would have filled its field
        figures -= {abs(value) for value in offer.values.values() if type(value) is int}
    if declines(kind):  # what follows a pass is the next player's business
        things, figures = position.at_hand, set()
    elif kind.family != "move":
        things |= position.at_hand
    unsaid = {
        noun_of(slot): offer.values.get(name)
        for name, slot in slots(kind).items()
        if name not in filling.fits
    }

    def agrees(term: Term) -> bool:
        if figure := term.figure:
            if figure.amount == 1 and Mark.THING in figure.marks and not figure.marks & PRICED:
                return not declines(kind)  # "1 share"
            if figure.amount == 2 and Mark.THING in figure.marks:  # "twice"
                named = [value for value in offer.values.values() if isinstance(value, str)]
                if len(set(named)) < len(named):
                    return True
            if not loosely and any(
                slot.base is int and not slot.noun and name not in filling.fits
                for name, slot in slots(kind).items()
            ):
                return False  # it would have been that field's value
            takes_none = not any(slot.base is int for slot in slots(kind).values())
            sum_ = figure.marks & {*PRICED, Mark.TOTAL} or (
                takes_none and (figure.amount or 0) >= SMALLEST_SUM
            )
            plain = not figure.marks & {Mark.LIMIT, Mark.EXCEPT, Mark.SOON, Mark.PLACE, Mark.MORE}
            return figure.amount in figures and bool(loosely or (sum_ and plain))
        own_verbs = [verb for verb in filling.verbs if verb.verbs[kind].strength is Strength.SURE]
        if term.strength is Strength.SURE and not own_verbs and position.main.intersection(term.verbs):
            return False  # it is the verb of another move, though it also names a card
        return any(term.values.keys() & verb.values.keys() for verb in own_verbs) or any(
            (named if named[0] == "seat" else named[1]) in things
            and unsaid.get(named[0], named[1]) == named[1]
            for named, fit in term.values.items()
            if fit is max(term.values.values())
        )

    return tuple(term for term in left if not agrees(term))


def _is_its_object(position: Position, kind: type[Move], filling: Filling, term: Term) -> bool:
    """ "Accept the offer" offers nothing, "skip the issue" issues nothing, and "my last card" is no place."""
    if term.figure:
        at_an_end = Mark.LAST in term.figure.marks or (
            Mark.PLACE in term.figure.marks and term.figure.amount == 1
        )
        return at_an_end and not any(slot.base is int for slot in slots(kind).values())
    named = position.main.intersection(term.verbs)
    said = any(
        verb.verbs[kind].strength is Strength.SURE and verb.start < term.start for verb in filling.verbs
    )
    return (
        said
        and term.is_object
        and not term.values
        and (not named or tag(kind) in ANSWERS or (declines(kind) and named == position.main))
    )


def agreeing(position: Position, guess: Guess, term: Term) -> bool:
    """Whether a name or a figure from elsewhere in the line agrees with a legal guess."""
    assert guess.offer
    return not _unexplained(position, guess.offer, replace(guess.filling, left=(term,)))
