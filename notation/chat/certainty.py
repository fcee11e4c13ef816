"""When a guess is sure enough to be played. A wrong move is far worse than a tap."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from notation.chat.clauses import UNSETTLING, Clause
from notation.chat.guesses import Guess, agreeing
from notation.chat.position import Position, declines
from notation.chat.senses import Fit, Mark, Strength, Term, noun_of
from rules.facts import Move, slots, tag

PLAY = "play"  # the move by which any game plays a card, whose title says enough
HARMLESS = (Mark.FILLER, Mark.COURTESY, Mark.SELF, Mark.LINK, Mark.BREAK, Mark.LIGHT)


def is_courtesy(term: Term) -> bool:
    is_sign = term.has(Mark.FILLER, Mark.BREAK) and not any(map(str.isalnum, term.text))
    return is_sign or term.has(Mark.COURTESY, Mark.SELF)


def is_plain(terms: Sequence[Term], clauses: Sequence[Clause]) -> bool:
    """Whether a line is a move and nothing else. "Please accept" is said to somebody."""
    return not (
        terms[0].has(Mark.COURTESY)
        or any(term.unknown or term.guessed for term in terms)
        or any(clause.matters and not clause.is_move for clause in clauses)
    )


def clearest(position: Position, found: Sequence[Guess], clauses: Sequence[Clause]) -> Guess | None:
    """The one guess that accounts for all the words, if there is just one. It may not be legal."""
    open_kinds = {form.kind for form in position.forms}
    # In "the strike, and roll", a word that only hints at playing a card is the verb of another move.
    later = [term for clause in clauses[1:] for term in clause.terms]
    others = [term for term in later if any(_names(term, form.kind) for form in position.open)]
    clean = [
        guess
        for guess in found
        if not guess.left
        and has_grounds(position, guess)
        and all(_names(term, guess.kind) for term in guess.filling.verbs if term in others)
    ]
    possible = [guess for guess in clean if guess.kind in open_kinds]
    # A word that names a move outweighs one that only hints at another, even if the rules forbid the first.
    for group in (possible, clean):
        strongest = max((guess.strength for guess in group), default=None)
        rivals = [guess for guess in group if guess.strength is strongest]
        if (
            strongest is Strength.NONE
            and len({guess.kind for guess in rivals if _is_open(position, guess)}) > 1
        ):
            return None
        legal = [guess for guess in rivals if guess.offer]
        whole = [guess for guess in legal if guess.is_whole]
        sure = [guess for guess in whole if not guess.filling.doubts]
        moves = [guess for guess in sure if guess.kind.family == "move"] or sure
        if len({(id(guess.offer.form), guess.offer.move) for guess in moves if guess.offer}) == 1:
            return moves[0]
        if whole or len({guess.kind for guess in legal or rivals}) > 1:
            return None
        if rivals:
            return next((guess for guess in legal or rivals if not guess.filling.doubts), None)
    return None


def _names(term: Term, kind: type[Move]) -> bool:
    return kind in term.verbs and term.verbs[kind].strength is Strength.SURE


def _is_open(position: Position, guess: Guess) -> bool:
    return any(form.kind is guess.kind for form in position.open)


def has_grounds(position: Position, guess: Guess) -> bool:
    """Whether the words say enough to point to this kind of move at all."""
    filling, kind = guess.filling, guess.kind
    if kind.family != "move":
        # An order needs a word that no move has: its own name, a limit or a span.
        own = [term for term in filling.verbs if all(other.family != "move" for other in term.verbs)]
        limited = any(term.figure and Mark.LIMIT in term.figure.marks for term in filling.used)
        nouns = {slot.noun for move in position.presenter.game.moves for slot in slots(move).values()}
        by_words = all(term.values for term in filling.used)
        filled = (slots(kind)[name].noun for name, fit in filling.fits.items() if by_words and fit > Fit.PART)
        spanned = any(noun and noun.values and noun not in nouns for noun in filled)
        return bool(own) or limited or (spanned and guess.accounted > 1)
    if guess.strength > Strength.NONE:
        return True
    first = next(iter(slots(kind)), "")
    if tag(kind) == PLAY and first in filling.fits and slots(kind)[first].noun:
        by_title = not any(term.figure and not term.values for term in filling.used[:1])
        if by_title and (filling.fits[first] is Fit.NAME or guess.accounted > 1):
            return True
    return guess.accounted > 2 or (kind in position.main and guess.accounted > 0)


def doubt_in(
    position: Position,
    guess: Guess,
    own: Sequence[Clause],
    before: Sequence[Clause],
    after: Sequence[Clause],
) -> Term | None:
    """The first word that keeps the clearest guess from being played. `after` are the remarks that follow."""
    found = (
        _in_the_move(position, guess, own),
        _before_the_move(position, guess, own[0], before),
        _after_the_move(position, guess, own, after),
        doubts_among([*before, *after]),
        _mostly_talk([*before, *after]),
    )
    return next((term for terms in found for term in terms), None)


def _in_the_move(position: Position, guess: Guess, own: Sequence[Clause]) -> Iterator[Term]:
    filling, fields = guess.filling, slots(guess.kind)
    said = [*filling.verbs, *filling.used]
    if all(term.guessed for term in said) or sum(term.guessed for term in said) > 1:
        yield from said
    given = guess.offer.values if guess.offer else {}
    unsaid = [name for name, value in given.items() if value is not None and name not in guess.values]
    for clause in own:
        yield from _stray_words(guess, clause, said, fills_in=bool(unsaid))
    if not guess.accounted:  # "keep going" and "pass go" are about something else
        pairs = (pair for clause in own for pair in pairwise(clause.terms) if pair[0].text.isalpha())
        yield from (then for verb, then in pairs if verb in filling.verbs and then.marks == {Mark.LIGHT})
    yield from _about_someone_else(position, guess, own[0])
    unnamed = [name for name in unsaid if fields[name].required and fields[name].noun]
    if unnamed and filling.used and not any(term.figure for term in filling.used):
        yield filling.used[0]
    # Beside a word of a card's title, a figure may only happen to be one of the card's.
    agreed = [term for term in filling.left if term.figure and tag(guess.kind) == PLAY]
    if guess.strength is Strength.NONE and guess.accounted - len(agreed) == 1:
        yield from _by_itself(position, guess, own[0])


def _stray_words(guess: Guess, clause: Clause, said: Sequence[Term], fills_in: bool) -> Iterator[Term]:
    """Unknown words pass only at the end of a move that has both a verb and a value."""
    supported = guess.strength > Strength.NONE and guess.accounted > 0
    counted = any(term.figure for term in said)
    for at, term in enumerate(clause.terms):
        if term not in said and (term.unknown or (_is_direction(term) and not (counted or supported))):
            # It may be a figure's unit, or the name of something that we would fill in.
            before = clause.terms[at - 1] if at else Term()
            leaning = before.figure or (before.has(Mark.LINK, Mark.ONE, Mark.TO) and fills_in)
            if leaning or not supported or any(later.matters for later in clause.terms[at:]):
                yield term


def _about_someone_else(position: Position, guess: Guess, clause: Clause) -> Iterator[Term]:
    """ "Bob bid 5", "your roll" and "on a roll" make no move."""
    for term in clause.terms:
        if any(noun == "seat" and seat != position.seat for noun, seat in term.values):
            yield from [term] * (term not in guess.filling.used)
        elif term.has(Mark.ABOUT, Mark.YOURS):
            yield term
        if term.matters or term.verbs or term.has(Mark.LIGHT):
            break
    if guess.filling.used and not any(noun_of(slot) == "seat" for slot in slots(guess.kind).values()):
        yield from (
            term
            for term in clause.terms
            if term.has(Mark.YOURS) and guess.kind in position.main and guess.accounted == 1
        )


def _by_itself(position: Position, guess: Guess, clause: Clause) -> Iterator[Term]:
    """A name or a figure with no verb is a move only if there is nothing else to do with it."""
    filling = guess.filling
    is_figure = any(term.figure for term in filling.used)
    if tag(guess.kind) == PLAY and not is_figure:
        sure = Fit.NAME in filling.fits.values() or position.main == {guess.kind}
    else:
        chosen = guess.offer and guess.offer.form.advance(guess.values)[1]
        takes_others = position.main - {guess.kind} and (not is_figure or tag(guess.kind) == PLAY)
        sure = not (chosen or takes_others)
    if not sure:
        yield from filling.used
    last = max((at for at, term in enumerate(clause.terms) if term in filling.used), default=0)
    for at, term in enumerate(clause.terms):
        if term.has(Mark.IDLE) or (at > last and term.has(Mark.LINK, Mark.TO, Mark.FOR, Mark.LIGHT)):
            yield term  # "round 2", "3 of us"
        elif term.has(Mark.LIGHT) and _is_bare_figure(guess) and guess.kind not in term.verbs:
            yield term  # "take 5"


def _is_direction(term: Term) -> bool:
    return term.has(Mark.UP, Mark.DOWN) and term.text.isalpha() and not term.has(Mark.MORE, *HARMLESS)


def _before_the_move(
    position: Position, guess: Guess, first: Clause, before: Sequence[Clause]
) -> Iterator[Term]:
    for clause in before:
        if clause.negated or clause.is_aside:
            yield from _disagreeing(position, guess, clause)
        else:  # it may be a move that we could not read
            yield from (term for term in clause.terms if term.matters)
    if before and first.join in (Mark.THEN, Mark.AND) and not (before[-1].negated or before[-1].is_aside):
        yield from before[-1].unknown
    if guess.strength is Strength.NONE and _is_bare_figure(guess):
        yield from (term for clause in before for term in clause.unknown)


def _after_the_move(
    position: Position, guess: Guess, own: Sequence[Clause], after: Sequence[Clause]
) -> Iterator[Term]:
    spoken = any(clause.has(Mark.SELF) for clause in own) or declines(guess.kind)
    for clause in after:
        yield from _disagreeing(position, guess, clause)
        judged = guess.strength is Strength.NONE or (clause.join is None and not spoken)
        rest = clause.terms[1:]
        harmless = bool(rest) and all(term.has(*HARMLESS) and not term.has(Mark.LIGHT) for term in rest)
        if clause.terms[0].has(Mark.COMMENT) and judged and not harmless:  # "3 c'est trop"
            yield clause.terms[0]
        if clause.negated and not clause.unknown and not clause.matters:  # "buy 3... not"
            yield from (term for term in clause.terms if term.has(Mark.NOT))
        if guess.strength is Strength.NONE and _is_bare_figure(guess):
            yield from (term for term in clause.terms if term.unknown or term.has(Mark.NOT))


def _mostly_talk(remarks: Sequence[Clause]) -> Iterator[Term]:
    """One remark that cannot be read passes. Among several, a move may be only what they are about."""
    yield from [remark.unknown[0] for remark in remarks if any(t.text.isalpha() for t in remark.unknown)][1:]


def _is_bare_figure(guess: Guess) -> bool:
    return all(term.figure and Mark.MONEY not in term.figure.marks for term in guess.filling.used)


def _disagreeing(position: Position, guess: Guess, remark: Clause) -> Iterator[Term]:
    """What a remark says against a move: a negation, or a name or a figure that it does not explain."""
    terms = [term for term in remark.terms if term.matters and not term.has(Mark.NOT)]
    if remark.negated and not remark.unknown:
        # "Not 3" is no reason to doubt "buy 2".
        given = list(guess.values.values())
        for term in terms:
            counted = term.figure and term.figure.amount in given
            if counted or any(value in given for _, value in term.values):
                yield term
        if terms and all(guess.kind in term.verbs for term in terms):
            yield terms[0]
    elif guess.offer:
        named = tuple(term for term in terms if term.values or term.figure)
        yield from (term for term in named if not agreeing(position, guess, term))
        yield from (term for term in terms if remark.negated and guess.kind in term.verbs)


def doubts_among(remarks: Sequence[Clause]) -> Iterator[Term]:
    """A hedge in a remark is about the move, unless the remark has something else to be about."""
    for remark in remarks:
        about_nothing = not (remark.unknown or remark.matters)
        for term in remark.terms:
            if (term.has(Mark.LATER, Mark.EXCEPT) and not remark.has_verb) or (
                about_nothing and term.has(*UNSETTLING)
            ):
                yield term
