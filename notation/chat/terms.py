"""A line becomes terms: its longest known phrases, its players and its figures."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from text_to_num import text2num

from notation.chat.lexicon import Lexicon, lexicon
from notation.chat.position import Position
from notation.chat.senses import Figure, Fit, Mark, Strength, Term, Value
from notation.chat.spelling import Tokens, Word, split, words_of
from notation.fields import is_seat
from render.names import LETTERS
from rules.facts import MOST_DIGITS, slots

PUNCTUATION = dict.fromkeys(",.;:!…()[]/·•", Mark.BREAK) | {"?": Mark.ASKS, "+": Mark.SIGN, "-": Mark.SIGN}
LONGEST_NUMBER = 3  # words: "vingt et un"
STRANGER = -1  # the seat of someone who is mentioned, and has none


def terms_of(position: Position, text: str, languages: Sequence[str]) -> list[Term]:
    """Where two languages know the same phrase, the earlier one says what it means."""
    lexicons = [lexicon(position.presenter, language) for language in dict.fromkeys(languages)]
    scanner = _Scanner(position, text, lexicons)
    terms = list(scanner.terms(whole_lines=True))
    if any(term.matters for term in terms):  # "je prends" accepts an offer only if nothing follows
        terms = list(scanner.terms(whole_lines=False))
    shortcuts = position.presenter.shortcuts(position.scene.view)
    same = {(noun, known[Mark.SAME]): Fit.NAME for noun, known in shortcuts.items() if Mark.SAME in known}
    for at, term in enumerate(terms):
        if term.has(Mark.SAME):  # where it names nothing, only a filler is harmless
            term.values, term.marks = same, frozenset() if same else term.marks - {Mark.SAME}
        term.is_object = at > 0 and (
            terms[at - 1].has(Mark.LINK) or (terms[at - 1].is_object and terms[at - 1].has(Mark.FILLER))
        )
        terms[at] = _settled(position, terms, at, term, shouting=text.isupper() and len(terms) > 1)
    return terms


class _Scanner:
    def __init__(self, position: Position, text: str, lexicons: list[Lexicon]) -> None:
        self.position, self.text, self.lexicons = position, text, lexicons
        self.names: dict[Tokens, set[int]] = {}
        for seat, name in enumerate(position.scene.words.names):
            for spelling in filter(None, map(words_of, name.spellings)):
                self.names.setdefault(spelling, set()).add(seat)
        game = position.presenter.game
        self.by_letter = any(is_seat(slot) for kind in game.moves for slot in slots(kind).values())
        self.guessed: set[int] = set()
        self.past: set[int] = set()
        self.words = [each for word in split(text) for each in self._spelt(word)]
        self.plain = tuple(word.plain for word in self.words)

    def _spelt(self, word: Word) -> Iterator[Word]:
        named = any(word.plain in name for name in self.names)
        known = named or any(word.plain in each.speller.known for each in self.lexicons)
        if not known and self._number((word.plain,)) is None:
            for spelling in (each.speller.spell(word.plain) for each in self.lexicons):
                if spelling.words != (word.plain,):
                    self.guessed |= {word.start} if spelling.guessed else set()
                    self.past |= {word.start} if spelling.past else set()
                    yield from (word._replace(plain=plain) for plain in spelling.words)
                    return
        yield word

    def terms(self, whole_lines: bool) -> Iterator[Term]:
        at, end = 0, 0
        while at < len(self.words):
            length, term = self._longest(at, whole_lines)
            run = self.words[at : at + length]
            starts = {word.start for word in run}
            if "\n" in self.text[end : run[0].start]:
                yield Term("", end, frozenset([Mark.BREAK]))
            end, at = run[-1].end, at + length
            if starts <= self.guessed and not term.matters:  # "they" is no slip for "the"
                term = Term()
            past = {Mark.HEDGE} if starts & self.past and term.verbs else set()
            yield replace(
                term,
                text=self.text[run[0].start : end],
                start=run[0].start,
                marks=term.marks | past,
                guessed=starts <= self.guessed,
            )

    def _longest(self, at: int, whole_lines: bool) -> tuple[int, Term]:
        most = max(*(each.longest for each in self.lexicons), *map(len, self.names), 1)
        for length in range(min(most, len(self.plain) - at), 0, -1):
            phrase = self.plain[at : at + length]
            term = next((each.terms[phrase] for each in self.lexicons if phrase in each.terms), None)
            if term and length > 1 and not whole_lines and term.unknown and not term.values:
                term = None
            if (
                not (term and term.marks)
                and length <= LONGEST_NUMBER
                and (figure := self._figure(at, phrase))
            ):
                term = replace(term or Term(), figure=figure)
            if term and term.values and length > 1 and phrase[-2].isdigit():
                # "3 rounds" may name a span, or be a figure and its unit.
                units = next(
                    (each.terms[phrase[-1:]].units for each in self.lexicons if phrase[-1:] in each.terms),
                    None,
                )
                term = replace(term, figure=Figure(Decimal(phrase[-2]), fields=units)) if units else term
            if seats := self._seats(at, phrase):
                named = {("seat", seat): Fit.NAME for seat in seats}
                term = replace(term or Term(), values={**(term.values if term else {}), **named})
            if term:
                return length, term
        word = self.plain[at]
        if word in PUNCTUATION:
            return 1, Term(marks=frozenset([PUNCTUATION[word]]))
        return 1, Term(marks=frozenset([] if re.search(r"\w", word) else [Mark.FILLER]))  # an emoji

    def _seats(self, at: int, phrase: Tokens) -> set[int]:
        typed = self.text[self.words[at].start : self.words[at].end]
        if len(phrase) == 1 and (mention := re.fullmatch(r"<@[!&]?(\d{1,20})>", typed)):
            return {self.position.mentions.get(int(mention[1]), STRANGER)}
        letters = LETTERS[: len(self.position.scene.words.names)]
        if self.by_letter and len(phrase) == len(typed) == 1 and typed in letters:
            return {letters.index(typed)}
        return self.names.get(phrase, set())

    def _figure(self, at: int, phrase: Tokens) -> Figure | None:
        digits = re.fullmatch(rf"\d{{1,{MOST_DIGITS // 2}}}([.,]\d\d?)?", phrase[0])
        if digits and len(phrase) == 1:
            return Figure(Decimal(phrase[0].replace(",", ".")))
        joined = len(phrase) == 2 and self.words[at].end == self.words[at + 1].start
        for each in self.lexicons:
            if digits and joined and phrase[0].isdigit() and phrase[1] in each.place_endings:
                return Figure(Decimal(phrase[0]), {Mark.PLACE})
            if phrase in each.places:
                return Figure(Decimal(each.places[phrase]), {Mark.PLACE})
        number = self._number(phrase)
        return None if number is None else Figure(Decimal(number))

    def _number(self, phrase: Tokens) -> int | None:
        # The library takes the letter O for a zero, and wants the accent of "zéro".
        if all(word.isalpha() and len(word) > 1 for word in phrase):
            for each in self.lexicons:
                if phrase == each.zero:
                    return 0
                with suppress(ValueError):
                    number = int(text2num(" ".join(phrase), each.language))
                    return number if number < 1000 else None
        return None


def _settled(position: Position, terms: list[Term], at: int, term: Term, shouting: bool) -> Term:
    """Tell a value from an everyday word that is spelt like it: "NE" from "ne", the company BY from "by"."""
    if not term.values:
        return term
    offered = {value: fit for value, fit in term.values.items() if value in position.offered}
    if not term.marks:
        return replace(term, minor=not offered and max(term.values.values()) is Fit.PART)
    before = terms[at - 1] if at else Term()
    announced = before.strength >= Strength.LOOSE or before.has(Mark.LINK, Mark.TO)
    announced |= before.has(Mark.AND) and term.marks == {Mark.FILLER}  # "Dodu et Allô"
    others = [other for other in terms if other is not term and not other.has(Mark.COURTESY, Mark.BREAK)]
    named: dict[Value, Fit] = {value: fit for value, fit in term.values.items() if fit is Fit.NAME}
    capitals = term.text.isupper() and not shouting and (len(term.text) > 1 or announced or not others)
    if capitals and named:
        values = named
    elif announced and not (before.has(Mark.SELF) or term.has(Mark.LINK, Mark.ONE, Mark.THING, Mark.UP)):
        values = offered | {value: fit for value, fit in named.items() if value[0] == "seat"}
    else:
        values = {value: fit for value, fit in named.items() if value in offered and not others}
    return replace(term, marks=frozenset(), values=values) if values else replace(term, values={})
