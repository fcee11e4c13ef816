"""What to do with a line: play its first move if only one is clearly meant, or else offer the likeliest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, takewhile

from notation.chat import certainty
from notation.chat.clauses import Clause, clauses_of, corrected, put_off, taken_back, with_negations
from notation.chat.figures import with_figures
from notation.chat.guesses import Guess, guesses
from notation.chat.position import DECLINING, Offer, Position, declines
from notation.chat.senses import Mark, Strength, Term
from notation.chat.terms import terms_of
from notation.moves import Draft
from render.locale import LANGUAGES
from rules.facts import Move, tag
from rules.forms import Form, Number, Values

MOST_OFFERS = 3
MOST_TERMS = 14  # that matter, in one move
SUSPENDING = (Mark.CONDITION, Mark.IRONY, Mark.ASKS)  # anywhere in a line, these keep it from being played


@dataclass(frozen=True)
class Reading:
    meant: Offer | None = None  # the move to play
    rest: str = ""  # what to read once it is played
    offers: Sequence[Offer] = ()  # where none is clearly meant
    doubt: str = ""  # the words that kept it from being played
    question: bool = False
    tried: Draft | None = None  # what the words clearly say, where that cannot be played as it stands
    command: str = ""
    plain: bool = False  # it has a verb, and nothing that could make it talk
    hedged: bool = False  # a word says that it is not meant for now: "I'd", "maybe"
    secret: bool = False  # its verb is that of a secret move
    talk: bool = False  # every word is known, and none is about a move


def read(position: Position, text: str, following: bool = False) -> Reading:
    """Read a line's first move. `following` is for the rest of a line, after a move of it was played."""
    terms = terms_of(position, text, position.languages)
    if not any(term.matters or term.verbs or term.command for term in terms) and any(
        t.unknown for t in terms
    ):
        for language in LANGUAGES:  # only now, so that another language changes no reading
            found = terms_of(position, text, [language]) if language not in position.languages else []
            if any(term.strength is Strength.SURE or term.command for term in found):
                terms = found
                break
    line = _Line(position, text, with_figures(with_negations(terms)), following)
    return replace(
        line.read(),
        command=line.command(),
        question=any(term.has(Mark.ASKS) for term in terms),
        hedged=any(term.has(Mark.HEDGE, Mark.IRONY) for term in terms),
        secret=any(map(_is_secret, terms)),
        talk=not any(term.matters or term.verbs or term.unknown for term in terms),
    )


def _is_secret(term: Term) -> bool:
    moves = [
        kind for kind, verb in term.verbs.items() if verb.strength >= Strength.LOOSE and kind.family == "move"
    ]
    return term.strength is Strength.SURE and bool(moves) and all(kind.secret for kind in moves)


class _Line:
    def __init__(self, position: Position, text: str, terms: list[Term], following: bool) -> None:
        self.position, self.text, self.typed, self.following = position, text, terms, following
        self.terms, self.doubt = corrected(terms)
        self.doubt = self.doubt or put_off(self.terms) or taken_back(self.terms)
        self.clauses = clauses_of(self.terms)
        if not any(clause.is_move for clause in self.clauses):  # "I need to sell 2" explains no other move
            spent = frozenset([Mark.FILLER])
            self.clauses = clauses_of(
                [replace(t, marks=spent) if t.has(*spent) and t.has(Mark.REASON) else t for t in self.terms]
            )

    def read(self) -> Reading:
        first = next((at for at, clause in enumerate(self.clauses) if clause.is_move), None)
        if first is not None:
            return self._move(first)
        if not any(clause.matters for clause in self.clauses):
            return self._lone_word()
        return self._negated() or self._asked(
            guesses(self.position, self._few(self.terms)), self._any_doubt()
        )

    def command(self) -> str:
        """A command is the whole line, politeness aside."""
        commands = {term.command for term in self.typed if term.command}
        others = [term for term in self.typed if not term.command]
        if len(commands) != 1 or any(
            t.matters or t.unknown or not t.has(*certainty.HARMLESS) for t in others
        ):
            return ""
        return commands.pop()

    def _few(self, terms: Sequence[Term]) -> list[Term]:
        return list(terms) if sum(bool(t.figure or t.values or t.verbs) for t in terms) <= MOST_TERMS else []

    def _any_doubt(self) -> Term | None:
        found = (term for clause in self.clauses if clause.matters for term in clause.unsettling)
        return next(found, None) or next((term for term in self.terms if term.has(Mark.NOT)), None)

    def _move(self, first: int) -> Reading:
        """Take as many clauses as make one move, and leave the others for later."""
        before, clauses = self.clauses[:first], self.clauses[first:]
        is_order = any(
            term.verbs and all(kind.family != "move" for kind in term.verbs) for term in clauses[0].terms
        )
        run = [clauses[0], *takewhile(lambda clause: is_order or clause.join is not Mark.THEN, clauses[1:])]
        ends = [at for at, clause in enumerate(run, 1) if clause.is_move]
        ends = list(takewhile(lambda end: not _repeats_a_verb(run[:end]), ends))[:4] or [1]
        fallback: Reading | None = None
        everything: list[Guess] = []
        for end in reversed(ends):
            own = [clause for clause in run[:end] if clause.is_move]
            found = guesses(self.position, self._few([term for clause in own for term in clause.terms]))
            everything += found
            guess = certainty.clearest(self.position, found, own)
            if guess is None:
                continue
            following = next((at for at in range(end, len(clauses)) if clauses[at].is_move), len(clauses))
            remarks = [clause for clause in clauses[:following] if not any(clause is each for each in own)]
            doubt = self.doubt or certainty.doubt_in(self.position, guess, own, before, remarks)
            doubt = doubt or next((term for term in self.terms if term.has(*SUSPENDING)), None)
            if self.typed[0].has(Mark.THEN) and self.typed[1].has(Mark.SELF):  # "puis-je" asks
                doubt = doubt or self.typed[0]
            plain = guess.strength > Strength.NONE and certainty.is_plain(self.typed, self.clauses)
            if not guess.is_whole:
                tried = None if doubt and not doubt.has(Mark.ASKS) else Draft(guess.kind, guess.values)
                fallback = fallback or replace(
                    self._asked(_ranked(everything), doubt), tried=tried, plain=plain and not doubt
                )
                continue
            # "NE then NW" is two turns. Only a side matter follows a move that ends one's turn.
            if self.following and guess.offer and not (guess.offer.form.quiet or self.position.is_awaited):
                return Reading(offers=[guess.offer])
            rest = self._rest(guess, clauses[following:])
            if doubt or rest is None:
                return self._asked([guess, *found], doubt or clauses[following].terms[0], before, remarks)
            return Reading(guess.offer, rest, plain=plain)
        return fallback or self._asked(
            _ranked(everything), self.doubt or next(iter(clauses[0].unknown), None)
        )

    def _rest(self, guess: Guess, clauses: Sequence[Clause]) -> str | None:
        """The line's further moves. None if they may as well be second thoughts about the first."""
        if not clauses:
            return ""
        assert guess.offer
        clause, position = clauses[0], self.position
        rest, said = self.text[clause.terms[0].start :], clause.join in (Mark.THEN, Mark.AND)
        verbs = {
            kind for t in clause.terms for kind, verb in t.verbs.items() if verb.strength >= Strength.LOOSE
        }
        if guess.kind.family != "move" or (declines(guess.kind) and clause.join is not Mark.THEN):
            return None
        if verbs and (said or any(map(declines, verbs))):
            return rest
        after = position.after(guess.offer.move)
        if after is None:
            return rest if verbs or clause.join is Mark.THEN else None
        verb = position.presenter.words(position.languages[0])(f"move-{tag(guess.kind)}")
        for text in [rest] if verbs else [f"{verb} {rest}", rest]:
            if after.is_awaited and read(after, text, following=True).meant:
                return text
        is_open = any(form.kind in verbs for form in position.open)
        return rest if clause.join is Mark.THEN or (clause.has_verb and not is_open) else None

    def _lone_word(self) -> Reading:
        """ "Yes" and "no" answer a question that has only those answers."""
        position = self.position
        words = [term for term in self.typed if term.verbs]
        forms = [form for form in position.open if any(form.kind in term.verbs for term in words)]
        offers = [Offer(form, *_begun(form)) for form in forms]
        others = [term for term in self.typed if not any(form.kind in term.verbs for form in forms)]
        if len(offers) == 1 and offers[0].whole and not self.following:
            kind = offers[0].form.kind
            alone = all(term.verbs[kind].strength is Strength.ALONE for term in words if kind in term.verbs)
            polite = all(certainty.is_courtesy(term) or term.has(Mark.COMMENT) for term in others)
            bare_no = all(term.has(Mark.NO, Mark.NOT) for term in words)
            main = [form for form in position.open if form.kind in position.main and form.kind is not kind]
            # To "no", there must be just one thing to refuse.
            settled = (len(main) == 1 and _begun(main[0])[1]) if bare_no else (declines(kind) or not main)
            if alone and polite and settled:
                return Reading(offers[0])
        return Reading(offers=offers[:MOST_OFFERS])

    def _negated(self) -> Reading | None:
        """ "No dividend" pays 0, and "don't buy" passes if buying is all there is to do."""
        position, clauses = self.position, [clause for clause in self.clauses if clause.matters]
        if not clauses[0].has(Mark.NOT) or clauses[0].is_aside:
            return None
        said = [term for term in clauses[0].terms if term.matters and not term.has(Mark.NOT)]
        refused = [form for form in position.open if any(form.kind in term.verbs for term in said)]
        nothing = [form for form in position.open if any(form.kind in t.verbs for t in clauses[0].terms)]
        if any(declines(form.kind) for form in refused):
            return Reading(doubt=_text(next(term for term in clauses[0].terms if term.has(Mark.NOT))))
        offers = [offer for form in refused or nothing if (offer := _zero(form))]
        offers = offers or _passes(position)
        at_hand = all(
            any(form.kind in term.verbs for form in refused)
            or any(v in position.at_hand for _, v in term.values)
            for term in said
        )
        only = {form.kind for form in refused} >= position.main if said else bool(nothing)
        if said and not refused:  # "no coal for me"
            only = len(position.main) == 1
        rest = [clause for clause in self.clauses if clause is not clauses[0]]
        doubts = [self.doubt, *clauses[0].unsettling, *clauses[0].unknown, *certainty.doubts_among(rest)]
        doubts += [term for term in self.terms if term.has(*SUSPENDING) or term.guessed]
        if len(offers) == len(clauses) == 1 and offers[0].whole and at_hand and only and not any(doubts):
            return Reading(offers[0])
        doubt = next(filter(None, doubts), None) or next(t for t in clauses[0].terms if t.has(Mark.NOT))
        return Reading(offers=offers[:MOST_OFFERS], doubt=_text(doubt))

    def _asked(
        self,
        found: Sequence[Guess],
        doubt: Term | None,
        before: Sequence[Clause] = (),
        after: Sequence[Clause] = (),
    ) -> Reading:
        """Offer the best guesses, and those of the remarks that cast doubt on them."""
        legal = [guess for guess in found if guess.offer]
        legal = [
            g for g in legal if g.kind.family == "move" or certainty.has_grounds(self.position, g)
        ] or legal
        close = [guess for guess in legal if guess.score > max(0, legal[0].score - 2.1) or guess is legal[0]]
        # "4 is too much, pay 1": an earlier move leads only if nothing sets it aside.
        aside = [clause for clause in before if clause.is_talk]
        earlier, later = (
            self._best_of([c for c in part if not (c.negated or c.is_aside)])
            for part in ([c for c in before if c not in aside], [*aside, *after])
        )
        offers: list[Offer] = []
        for offer in filter(None, (guess.offer for guess in chain(earlier, close, later))):
            if not any(offer.form is other.form and offer.values == other.values for other in offers):
                offers.append(offer)
        if any(term.figure and term.figure.amount == 0 for guess in legal[:1] for term in guess.left):
            offers[:0] = _passes(self.position)
        doubt = doubt or next(iter(legal[0].doubts if legal else ()), None)
        return Reading(offers=offers[:MOST_OFFERS], doubt=_text(doubt))

    def _best_of(self, clauses: Sequence[Clause]) -> list[Guess]:
        found = (
            guesses(self.position, self._few(clause.terms))[:1] for clause in clauses[:2] if clause.matters
        )
        return [guess for best in found for guess in best if guess.is_whole and not guess.left]


def _ranked(found: Sequence[Guess]) -> list[Guess]:
    return sorted(found, key=lambda guess: -guess.score)


def _text(term: Term | None) -> str:
    return term.text if term and not term.has(Mark.ASKS) else ""


def _repeats_a_verb(clauses: Sequence[Clause]) -> bool:
    """ "Borrow and borrow" is two moves."""
    verbs = [{t.text.lower() for t in c.terms if t.strength is Strength.SURE} for c in clauses if c.is_move]
    return len(set().union(*verbs)) < sum(map(len, verbs))


def _passes(position: Position) -> list[Offer]:
    forms = [form for form in position.open if declines(form.kind)]
    return [Offer(form, *_begun(form)) for form in sorted(forms, key=lambda form: DECLINING.index(form.verb))]


def _begun(form: Form[Move]) -> tuple[Values, bool]:
    values, missing = form.advance({}, defaults=True)
    return values, missing is None and form.shape != "sheet"


def _zero(form: Form[Move]) -> Offer | None:
    """A form's move of 0, if it has one."""
    values, name = form.advance({})
    domain = form.domain(name, values) if name and form.shape != "sheet" else None
    if not name or not isinstance(domain, Number) or domain.low:
        return None
    values, missing = form.advance({name: 0}, defaults=True)
    return Offer(form, values, missing is None)
