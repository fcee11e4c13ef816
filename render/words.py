"""Facts and values become sentences in one reader's language."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from babel.lists import format_list
from msgspec import Struct

from render.locale import Catalogue, catalogue
from render.names import Name, PersonName, escape, isolate, normalise, one_line
from rules.facts import Fact, Noun, Slot, slots, tag
from rules.forms import Values, values_of

# Puts a game's value into words where a fixed message cannot: a cell, an offer, a sum in halves.
Speller = Callable[["Words", Any], str]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def figure(number: int) -> str:
    """With a real minus sign."""
    return str(number).replace("-", "−")


def dashed(name: str) -> str:
    return name.replace("_", "-")


@dataclass(frozen=True)
class Words:
    language: str
    game_id: str | None = None
    spellers: Mapping[str, Speller] = field(default_factory=dict)
    names: Sequence[Name] = ()
    texts: Mapping[int, str] = field(default_factory=dict)
    markdown: bool = True

    @property
    def catalogue(self) -> Catalogue:
        return catalogue(self.language, self.game_id)

    @property
    def plain(self) -> "Words":
        """For labels, menus and pictures, which show markdown as it is typed."""
        return replace(self, markdown=False) if self.markdown else self

    def __call__(self, key: str, /, **args: Any) -> str:
        kinds = tuple(map(type, args.values()))
        return _sentence(self.language, self.game_id, key, tuple(args.items()), kinds)

    def has(self, key: str) -> bool:
        return self.catalogue.has(key)

    def quote(self, text: str) -> str:
        """Something that a person typed."""
        return isolate(escape(text) if self.markdown else one_line(text))

    def person(self, name: str) -> str:
        """Someone by the name that Discord gives. At a table, `name` also tells namesakes apart."""
        return self._named(normalise(name) or self("unseen-name" if name else "erased-name"))

    def name(self, seat: int) -> str:
        return self._named(self.names[seat].display)

    def _named(self, name: str) -> str:
        return f"**{self.quote(name)}**" if self.markdown else PersonName(self.quote(name))

    def join(self, items: Iterable[str], either: bool = False) -> str:
        parts = tuple(items)
        joined = _join(parts, either, self.language)
        return PersonName(joined) if parts and isinstance(parts[0], PersonName) else joined

    def noun(self, name: str, value: Any) -> str:
        match name:
            case "seat":
                return self.name(value)
            case "signed":
                return signed(value)
            case "person":
                return self.person(value)
            case "typed":
                return self.quote(value)
            case "text":
                return self.quote(self.texts[value]) if value in self.texts else self("no-text")
            case _ if name in self.spellers:
                return self.spellers[name](self, value)
        return self(noun_key(name, value))

    def value(self, slot: Slot, value: Any) -> str:
        if isinstance(value, tuple | list) and slot.many:
            one = replace(slot, many=False)
            return self.join(self.value(one, item) for item in value) or self("none")
        if slot.noun:
            return self.noun(slot.noun.name, value)
        return self("yes" if value else "no") if isinstance(value, bool) else str(value)

    def args(self, kind: type[Struct], values: Values) -> dict[str, Any]:
        """A struct's fields as message arguments. docs/adding-a-game.md lists what each field gives."""
        args: dict[str, Any] = {}
        for name, slot in slots(kind).items():
            value = values.get(name)
            if value is None:
                args[name] = args[f"{name}_id"] = "none"
            elif slot.many:
                args[name], args[f"{name}_count"] = self.value(slot, value), len(value)
            elif slot.noun:
                args[name] = self.value(slot, value)
                args[f"{name}_id"] = value if isinstance(value, int) else str(value)
                args |= {f"{name}_{part}": text for part, text in self._parts(slot.noun, value).items()}
            else:
                args[name] = ("yes" if value else "no") if isinstance(value, bool) else value
        return args

    def _parts(self, noun: Noun, value: Any) -> dict[str, Any]:
        if noun.name == "signed":
            return {"size": abs(value), "sign": "plus" if value > 0 else "minus" if value else "zero"}
        if not noun.values:
            return {}
        key = noun_key(noun.name, value)
        return {part: self(f"{key}.{part}") for part in self.catalogue.attributes.get(key, ())}

    def fact(self, fact: Fact, attribute: str = "", /, **more: Any) -> str:
        key = fact_key(fact) + (f".{attribute}" if attribute else "")
        return self(key, **self.args(type(fact), values_of(fact)), **more)


@lru_cache(8192)
def _sentence(
    language: str, game_id: str | None, key: str, args: tuple[tuple[str, Any], ...], kinds: tuple[type, ...]
) -> str:
    """`kinds` keeps a person's name and the same text apart in the cache."""
    text = catalogue(language, game_id).format(key, dict(args)).replace(" → ", "\u00a0→\u00a0")
    text = re.sub(r"(?<=\d) (?=[M$](?!\w))", "\u00a0", text)  # a sum stays with its unit
    # French punctuation must not start a line. Doing it here keeps the files easy to type.
    return re.sub(r" (?=[:;!?»%])|(?<=«) ", "\u00a0", text) if language == "fr" else text


@lru_cache(512)
def _join(items: tuple[str, ...], either: bool, language: str) -> str:
    return format_list(items, "or" if either else "standard", locale=language)


def fact_key(fact: Fact | type[Fact]) -> str:
    return f"{fact.family}-{tag(fact)}"


def noun_key(noun: str, value: Any) -> str:
    return f"{noun}-{dashed(str(value))}"


def capital(text: str) -> str:
    return text if re.match("[a-z]-[A-Z]", text) else text[:1].upper() + text[1:]  # e-Potiron
