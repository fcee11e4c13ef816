"""A line's terms fall into clauses. Some hold a move, and the others are remarks."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest

from notation.chat.senses import Mark, Strength, Term

JOINS = (Mark.THEN, Mark.AND, Mark.BREAK, Mark.ASKS)
OPENS_A_REMARK = (Mark.COMMENT, Mark.REASON, Mark.INSTEAD)
# In a move's own clause, each of these says that it is not simply being made.
UNSETTLING = (
    Mark.THAT,
    Mark.HEDGE,
    Mark.QUESTION,
    Mark.LATER,
    Mark.IS,
    Mark.EXCEPT,
    Mark.CORRECTION,
    Mark.NO,
)


@dataclass
class Clause:
    join: Mark | None = None  # to the clause before; None where only its first word parts them
    terms: list[Term] = field(default_factory=list)

    def has(self, *marks: Mark) -> bool:
        return any(term.has(*marks) for term in self.terms)

    @property
    def matters(self) -> bool:
        return any(term.matters for term in self.terms)

    @property
    def unknown(self) -> list[Term]:
        return [term for term in self.terms if term.unknown]

    @property
    def has_verb(self) -> bool:
        return any(term.strength is Strength.SURE for term in self.terms)

    @property
    def negated(self) -> bool:
        return self.has(Mark.NOT, Mark.INSTEAD)

    @property
    def is_aside(self) -> bool:
        """Whether its first word makes it a remark, whatever it names."""
        return self.terms[0].has(*OPENS_A_REMARK)

    @property
    def is_talk(self) -> bool:
        """Whether it is likelier a remark than a move that could not be read."""
        about_a_player = any(noun == "seat" for noun, _ in self.terms[0].values)
        return about_a_player or self.has(*UNSETTLING) or (len(self.unknown) > 1 and not self.has_verb)

    @property
    def unsettling(self) -> list[Term]:
        """The words that keep it from being a plain move: a hedge, or anything unknown before the move."""
        first = next((at for at, term in enumerate(self.terms) if term.matters), 0)
        found = [term for term in self.terms[:first] if term.unknown and not term.values]
        return found + [term for term in self.terms if term.has(*UNSETTLING)]

    @property
    def is_move(self) -> bool:
        return self.matters and not (self.negated or self.is_aside or self.unsettling)


def clauses_of(terms: list[Term]) -> list[Clause]:
    found = [Clause()]
    for term, following in zip_longest(terms, terms[1:], fillvalue=Term()):
        last = found[-1]
        if (join := next((mark for mark in JOINS if term.has(mark)), None)) and not term.matters:
            if last.terms:
                found.append(Clause(join))
            elif last.join and JOINS.index(join) < JOINS.index(last.join):
                last.join = join
        elif last.terms and (_starts_a_clause(last, term) or _contrasts(last.terms[-1], term, following)):
            found.append(Clause(None, [term]))
        else:
            last.terms.append(term)
    return [_without_greeting(clause) for clause in found if clause.terms]


def _starts_a_clause(last: Clause, term: Term) -> bool:
    if term.has(*OPENS_A_REMARK):
        return term.strength is not Strength.LOOSE or not last.has_verb  # "pull him out of Dodu"
    # "Too dear I pass" is two clauses, but "I don't think I pass" is one.
    ended = last.matters and not last.unknown and not last.terms[-1].has(Mark.LIGHT)
    return term.has(Mark.SELF) and (ended or (last.is_aside and not last.terms[-1].has(Mark.THAT)))


def _contrasts(before: Term, term: Term, after: Term) -> bool:
    """Whether a negation stands between two things of one sort: "DA not PR"."""
    if not term.has(Mark.NOT) or term.has(Mark.NO) or before.verbs or after.verbs:
        return False
    nouns = [{noun for noun, _ in each.values} for each in (before, after)]
    return bool(nouns[0] & nouns[1] or (before.figure and after.figure))


def _without_greeting(clause: Clause) -> Clause:
    """Someone who is thanked or called on is no part of the move."""
    for at, term in enumerate(clause.terms):
        is_player = any(noun == "seat" for noun, _ in term.values)
        others = [other for other in clause.terms if other is not term]
        greeted = at and clause.terms[at - 1].has(Mark.COURTESY)
        teased = bool(others) and not (at and clause.terms[at - 1].has(Mark.LINK, Mark.TO, Mark.FOR))
        teased |= any(other.unknown or other.has(Mark.COURTESY) for other in others)
        if is_player and (greeted or (teased and not any(other.matters for other in others))):
            clause.terms[at] = replace(term, values={}, marks=frozenset([Mark.COURTESY]))
    return clause


def put_off(terms: list[Term]) -> Term | None:
    """The "next" of "produce next", after which no move comes."""
    last = max((at for at, term in enumerate(terms) if term.matters), default=len(terms))
    return next((term for term in terms[last + 1 :] if term.has(Mark.THEN) and term.has(Mark.LATER)), None)


def taken_back(terms: list[Term]) -> Term | None:
    """The "but" of "I'd grow but it's too early", after which no other move comes."""
    last = max((at for at, term in enumerate(terms) if term.matters), default=len(terms))
    return next((term for term in terms[last + 1 : -1] if term.has(Mark.BUT)), None)


def with_negations(terms: list[Term]) -> list[Term]:
    """Tell "no, pass" from "no pass", and give the "no" of "without advisor" to its switch."""
    found: list[Term] = []
    for at, term in enumerate(terms):
        following = terms[at + 1] if at + 1 < len(terms) else Term(marks=frozenset([Mark.BREAK]))
        if term.has(Mark.NO) and term.has(Mark.NOT):
            apart = following.has(*JOINS, Mark.SELF, Mark.CORRECTION, Mark.NO, Mark.COMMENT, Mark.COURTESY)
            # "Sell 4, no 2" may put the figure right, or rule out another.
            either = (following.figure or following.values) and any(other.matters for other in found)
            term = term if either else replace(term, marks=term.marks - {Mark.NOT if apart else Mark.NO})
        switches = {(noun, False): fit for (noun, _), fit in term.values.items() if noun.endswith("?")}
        before = len(found) - 1 - (bool(found) and found[-1].has(Mark.LINK, Mark.ONE))
        if switches and before > 0 and found[before].has(Mark.NOT) and any(t.matters for t in found[:before]):
            term = Term(f"{found[before].text} {term.text}", found[before].start, values=switches)
            del found[before:]
        found.append(term)
    return found


def corrected(terms: list[Term]) -> tuple[list[Term], Term | None]:
    """Keep what a writer put right: "buy 3 coal, no wait, 2". Also give the word that leaves a doubt."""
    turns = [at for at, term in enumerate(terms) if term.has(Mark.CORRECTION, Mark.NO) and not term.matters]
    first = next((at for at, term in enumerate(terms) if term.matters), len(terms))
    last = max((at for at, term in enumerate(terms) if term.matters), default=-1)
    between = [at for at in turns if first < at < last]
    doubt = next((terms[at] for at in turns if first <= last < at and not terms[at].has(Mark.FILLER)), None)
    doubt = doubt or next((terms[at] for at in between if terms[at].has(Mark.NOT)), None)
    terms = [replace(t, marks=frozenset([Mark.FILLER])) if at in turns else t for at, t in enumerate(terms)]
    if not between:
        return terms, doubt
    before, after = terms[: between[0]], terms[between[-1] + 1 :]
    said = [term for term in before if term.matters or term.verbs]
    if any(term.has(Mark.THEN, Mark.AND, Mark.NOT) for term in before) or len(between) > 2:
        doubt = terms[between[-1]]
    if any(term.strength is Strength.SURE for term in after):
        return after, doubt
    nouns = {noun for term in after for noun, _ in term.values}
    counted = any(term.figure and term.matters for term in after)
    replaced = [
        term
        for term in said
        if (counted and term.figure) or not nouns.isdisjoint(noun for noun, _ in term.values)
    ]
    if len(replaced) > counted + bool(nouns):  # which of them?
        doubt = terms[between[-1]]
    kept = [term for term in said if not any(term is other for other in replaced)]
    return kept + after[next(at for at, term in enumerate(after) if not term.has(*JOINS)) :], doubt
