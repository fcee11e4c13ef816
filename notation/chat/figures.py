"""The words around a figure say what it is: a price, a count, a step, a limit or a place."""

from dataclasses import replace
from decimal import Decimal

from notation.chat.senses import Figure, Mark, Strength, Term

BEFORE = {Mark.MONEY, Mark.TO, Mark.FOR, Mark.BY, Mark.OF, Mark.LIMIT, Mark.EXCEPT, Mark.SOON, Mark.TOTAL}
AFTER = {Mark.MONEY, Mark.MORE, Mark.LIMIT, Mark.TOTAL, Mark.THING}
BY_THEMSELVES = {Mark.MOST, Mark.LEAST, Mark.LAST}
SPENT = frozenset([Mark.FILLER])


def with_figures(terms: list[Term]) -> list[Term]:
    """Give each figure the marks of its neighbours, which then mean nothing more."""
    terms = _repeated(terms)
    for at, term in enumerate(terms):
        following = terms[at + 1] if at + 1 < len(terms) else Term(marks=frozenset([Mark.BREAK]))
        if term.has(Mark.ONE):
            # "Un million" and "le lot un" are figures. "Un charbon" is one only if the move needs it.
            sure = following.has(Mark.MONEY, Mark.MORE, Mark.BREAK, Mark.AND, Mark.THEN, Mark.COURTESY)
            if (sure and len(term.text) > 1) or following.has(Mark.MONEY):
                term.figure, term.marks = Figure(Decimal(1)), frozenset()
            elif following.values or following.has(Mark.THING):
                term.figure = Figure(Decimal(1), {Mark.ONE})
        elif _is_pronoun(following) and _picks_out(term, terms[at + 2 :]):
            terms[at + 1] = Term(following.text, following.start, SPENT)
    directions = _directions(terms)
    for at, term in enumerate(terms):
        if term.figure and not any(term.figure is other.figure for other in terms[:at]):
            term.figure.direction = directions[at]
            _look_back(terms, at, term.figure)
            _look_ahead(terms, at, term.figure)
    for at, term in enumerate(terms):
        if (marks := term.marks & BY_THEMSELVES) and not term.verbs:
            term.figure, term.marks = Figure(None, set(marks)), frozenset()
        elif term.has(Mark.SIGN):
            trails = (
                at and terms[at - 1].figure and terms[at - 1].start + len(terms[at - 1].text) == term.start
            )
            term.marks = frozenset([Mark.HEDGE if trails else Mark.AND if term.text == "+" else Mark.BREAK])
    return terms


def _picks_out(term: Term, after: list[Term]) -> bool:
    """Whether "one" after it is a pronoun: "the second one", "the experienced one"."""
    is_place = term.has(Mark.LAST) or (term.figure is not None and Mark.PLACE in term.figure.marks)
    return is_place or (term.is_object and bool(term.values) and not any(other.matters for other in after))


def _is_pronoun(term: Term) -> bool:
    return (
        term.figure is not None and term.figure.amount == 1 and term.text.isalpha() and not term.figure.marks
    )


def _repeated(terms: list[Term]) -> list[Term]:
    """Say again the value of "waste twice", and the figure of "oil and coal up 5 each"."""
    named = [term for term in terms if term.values and term.strength < Strength.SURE and not term.minor]
    values = [term for term in named if not any(noun.endswith("?") for noun, _ in term.values)]
    for at in reversed([at for at, term in enumerate(terms) if term.has(Mark.TWICE)]):
        twice = Term(terms[at].text, terms[at].start, figure=Figure(Decimal(2), {Mark.THING}))
        terms = [*terms[:at], *map(replace, values[-1:]), twice, *terms[at + 1 :]]
    figures = [term for term in terms if term.figure]
    nouns = [noun for term in values for noun in {noun for noun, _ in term.values}]
    if (
        len(figures) == 1
        and len(set(nouns)) < len(nouns)
        and any(term.has(Mark.EACH, Mark.BOTH) for term in terms)
    ):
        return [*terms, replace(figures[0])]  # they share the figure, and so its sign
    both = Figure(Decimal(2), {Mark.THING})
    return [
        replace(t, figure=both) if t.has(Mark.BOTH) and not figures and len(values) < 2 else t for t in terms
    ]


def _directions(terms: list[Term]) -> dict[int, int | None]:
    """Up or down for each figure. The words come before the figures, or after them: "oil 4 down"."""
    found: dict[int, int | None] = {}
    telling = [(at, term) for at, term in enumerate(terms) if term.figure or term.has(Mark.UP, Mark.DOWN)]
    after = bool(telling) and telling[0][1].figure is not None and telling[-1][1].figure is None
    leads = bool(telling) and not after and not any(term.values for term in terms[: telling[0][0]])
    direction: int | None = 0
    for at, term in reversed(telling) if after else telling:
        if term.figure:
            carried = direction == -1 and bool(found) and at - 1 not in dict(telling)
            # "Knock 4 off oil and put 2 on coal": a new verb or preposition may turn the direction.
            turned = carried and not after and _turns(terms, max(found), at)
            found[at] = None if turned else direction
            # "Lower oil 4 coal 1" lowers both. "Oil down 4 coal 1" may not.
            direction = direction if leads or direction != -1 else None
        else:
            direction = -1 if term.has(Mark.DOWN) else 1
            if not after and found.get(at - 1) == 0:  # "1 off oil" is not about the next figure
                found[at - 1], direction = direction, None if direction < 0 else direction
    return found


def _turns(terms: list[Term], last: int, at: int) -> bool:
    between, following = terms[last + 1 : at], terms[at + 1 : at + 2]
    return any(term.has(Mark.LIGHT) for term in between) or any(
        term.has(Mark.LINK, Mark.TO) for term in following
    )


def _spend(terms: list[Term], at: int) -> None:
    terms[at] = replace(terms[at], marks=SPENT, fields=frozenset(), units=frozenset())


def _look_back(terms: list[Term], at: int, figure: Figure) -> None:
    for back in range(at - 1, -1, -1):
        term = terms[back]
        if term.figure or term.values:
            return
        if term.has(Mark.MORE) and not (back and terms[back - 1].figure):  # "over 5" is not 5
            term.marks |= {Mark.HEDGE}
            return
        if term.has(Mark.SIGN) and not figure.sign:
            figure.sign = 1 if term.text == "+" else -1
        elif term.fields and not figure.fields:
            figure.fields = term.fields
        elif term.has(Mark.UP) and not term.has(Mark.LIMIT) and not term.verbs:
            figure.marks.add(Mark.UP)
        elif term.marks & BEFORE or term.has(Mark.MOST) or (term.has(Mark.THING) and len(term.text) == 1):
            figure.marks |= term.marks & {*BEFORE, Mark.THING}
        elif term.has(Mark.ABOUT, Mark.YOURS) or not (term.has(Mark.LINK) or term.text == ":"):
            return
        _spend(terms, back)


def _look_ahead(terms: list[Term], at: int, figure: Figure) -> None:
    for ahead in range(at + 1, len(terms)):
        term = terms[ahead]
        next_figure = any(other.figure for other in terms[ahead + 1 : ahead + 3])
        if term.units or (term.fields and not next_figure and not figure.fields and not term.values):
            figure.fields = term.units or term.fields
            figure.marks |= term.marks & AFTER
        elif term.marks & AFTER and not (term.has(Mark.LIMIT) and next_figure):
            figure.marks |= term.marks & AFTER
        else:
            if ahead == at + 1 and term.values and not term.figure and Mark.PLACE not in figure.marks:
                figure.marks.add(Mark.THING)
            return
        _spend(terms, ahead)
