"""One game's chat words in one language, from its locale files and the common ones."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from notation.bids import BID, RAISE
from notation.chat.senses import Fit, Mark, Strength, Term, Value, Verb, noun_of
from notation.chat.spelling import Speller, Tokens, words_of
from render.presenter import Presenter
from render.words import dashed, noun_key
from rules.facts import Move, Slot, slots, tag

# Words in their own right, which stand for a move only beside one of its values.
EVERYDAY = (Mark.FILLER, Mark.LIGHT, Mark.LINK)
IMPLIED = {Mark.IDLE: Mark.FILLER, Mark.ABOUT: Mark.LINK, Mark.YOURS: Mark.LINK, Mark.BUT: Mark.BREAK}
GAME_MARKS = {"game-money": Mark.MONEY, "game-things": Mark.THING, "game-least": Mark.LEAST}
SHORTEST_PART = 3


class Lexicon:
    def __init__(self, presenter: Presenter[Any], language: str) -> None:
        self.language, self.words = language, presenter.words(language).plain
        self.terms: dict[Tokens, Term] = {}
        self._add_marks()
        kinds = (*presenter.game.moves, *presenter.game.orders)
        for kind in kinds:
            self._add_verbs(kind, next((other for other in kinds if tag(other) == RAISE), None))
            for slot in slots(kind).values():
                self._add_field(slot, is_move=kind in presenter.game.moves)
        for slot in {noun_of(slot): slot for kind in kinds for slot in slots(kind).values()}.values():
            self._add_values(slot)
        # What the game ignores in notation, and has given no better meaning.
        for phrase in words_of(self.words("game-fillers")):
            self.terms.setdefault((phrase,), Term(marks=frozenset([Mark.FILLER])))
        self.zero = words_of(self.words("notation-numbers"))[:1]
        self.place_endings = words_of(self.words("chat-place-endings"))
        places = enumerate(self._phrases("chat-places"), 1)
        self.places: dict[Tokens, int] = {(word,): place for place, words in places for word in words}
        self.longest = max(map(len, self.terms))
        telling = (phrase for phrase, term in self.terms.items() if term.verbs or term.values or term.command)
        self.speller = Speller(
            self.words,
            known={word for phrase in [*self.terms, *self.places] for word in phrase},
            wanted={word for phrase in telling for word in phrase},
        )

    def _phrases(self, key: str) -> Iterator[Tokens]:
        text = self.words(key) if self.words.has(key) else ""
        return filter(None, map(words_of, text.split(",")))

    def _add(self, phrase: Tokens, **senses: Any) -> None:
        term = self.terms.setdefault(phrase, Term())
        for name, more in senses.items():
            setattr(term, name, getattr(term, name) | more)

    def _add_marks(self) -> None:
        for key, mark in ({f"chat-marks.{mark}": mark for mark in Mark} | GAME_MARKS).items():
            for phrase in self._phrases(key):
                self._add(phrase, marks={mark, IMPLIED.get(mark, mark)})
        for command in self.words.catalogue.attributes["chat-commands"]:
            for phrase in self._phrases(f"chat-commands.{command}"):
                self.terms.setdefault(phrase, Term()).command = command

    def _add_verbs(self, kind: type[Move], raising: type[Move] | None) -> None:
        name, found = tag(kind), dict[Tokens, Verb]()
        named = f"{kind.family}-{name}"
        keys = [named, f"{named}.aliases", f"verb-{name}.aliases"]
        if name == BID and raising:  # "raise to 6" is a bid
            keys += [f"move-{RAISE}", f"move-{RAISE}.aliases"]
        for phrase in [words_of(name), *(phrase for key in keys for phrase in self._phrases(key))]:
            found[phrase] = Verb(Strength.SURE)
        for key in (f"shared-words-{name}", f"words-{name}"):
            found |= dict.fromkeys(self._phrases(key), Verb(Strength.SURE))
            for attribute in self.words.catalogue.attributes.get(key, ()):
                found |= dict.fromkeys(self._phrases(f"{key}.{attribute}"), _verb(kind, attribute))
        for phrase, verb in found.items():
            if verb.strength is Strength.SURE and self.terms.get(phrase, Term()).has(*EVERYDAY):
                verb = verb._replace(strength=Strength.LOOSE)
            # "Too dear" is still a remark, where it is not the whole line.
            is_remark = verb.strength is Strength.ALONE and not self.terms.get(phrase, Term()).marks
            opening = self.terms.get(phrase[:1], Term()).marks & {Mark.COMMENT}
            self._add(phrase, verbs={kind: verb}, marks=opening if is_remark else set())

    def _add_field(self, slot: Slot, is_move: bool) -> None:
        key = noun_key("field", slot.name)
        for phrase in [*self._phrases(key), *self._phrases(f"words-{key}")]:
            if slot.base is not bool:
                self._add(phrase, fields={slot.name})
            elif is_move:
                self._add(phrase, values={(noun_of(slot), True): Fit.NAME})
        for phrase in self._phrases(f"words-{key}.after"):
            self._add(phrase, units={slot.name})

    def _add_values(self, slot: Slot) -> None:
        for value in slot.noun.values if slot.noun else ():
            assert slot.noun
            if isinstance(value, str) and re.fullmatch(r"[\d.]+", value):  # a sum is read as a figure
                continue
            key, named = noun_key(slot.noun.name, value), (slot.noun.name, value)
            names = [words_of(self.words.noun(*named)), *self._phrases(f"{key}.aliases")]
            others = [
                *self._phrases(f"words-{key}"),
                *([words_of(dashed(value))] if isinstance(value, str) else []),
            ]
            parts = [word for name in names if len(name) > 1 for word in name]
            for word in {*parts, *(word for part in self._phrases(f"words-{key}.parts") for word in part)}:
                if word.isalpha() and len(word) >= SHORTEST_PART:
                    self._add_value((word,), named, Fit.PART)
            for fit, phrases in ((Fit.WORD, others), (Fit.NAME, names)):
                for phrase in phrases:
                    self._add_value(phrase, named, fit)
            for name in names:
                if len(name) == 2 and all(len(word) >= SHORTEST_PART for word in name):  # "sudouest"
                    self._add_value(("".join(name),), named, Fit.NAME)

    def _add_value(self, phrase: Tokens, value: Value, fit: Fit) -> None:
        before = self.terms.get(phrase, Term()).values.get(value, fit)
        self._add(phrase, values={value: max(fit, before)})


def _verb(kind: type[Move], attribute: str) -> Verb:
    """What the words of an attribute say: `.loose`, `.alone`, `.with-<field>` or `.<field>-<value>`."""
    if attribute in ("loose", "alone"):
        return Verb(Strength[attribute.upper()])
    if attribute.startswith("with-"):
        return Verb(Strength.LOOSE, needs=attribute.removeprefix("with-").replace("-", "_"))
    slot = next(slot for name, slot in slots(kind).items() if attribute.startswith(f"{dashed(name)}-"))
    value = attribute[len(slot.name) + 1 :]
    return Verb(Strength.SURE, {slot.name: value == "yes" if slot.base is bool else slot.base(value)})


lexicon = cache(Lexicon)
