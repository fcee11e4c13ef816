"""A form gives the legal values of a move's fields. Controls, notation and refusals all derive from it."""

import base64
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from rules import refusals
from rules.facts import Ambiguous, Illegal, Refusal, slots, tag

Values = Mapping[str, Any]
# Names the game's own rule for a value that is not allowed. None leaves it to the general refusal.
Why = Callable[[Any], Refusal | None]
K = TypeVar("K", bound=Struct, covariant=True)


@dataclass(frozen=True)
class Choice:
    options: Sequence[Any]
    default: Any = None
    why: Why | None = None
    also: Sequence[Any] = ()  # accepted when typed, but not offered: another way to say an offered move

    def fault(self, name: str, value: Any) -> Refusal | None:
        return None if value in self.options or value in self.also else refusals.NotAChoice(name)


@dataclass(frozen=True)
class Number:
    low: int
    high: int
    step: int = 1
    default: int | None = None
    why: Why | None = None
    likely: Sequence[int] = ()  # those that are legal get a button each, above a range too long for buttons

    @property
    def options(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def fault(self, name: str, value: int) -> Refusal | None:
        if value in self.options:
            return None
        return refusals.OutOfRange(name, value, self.low, self.high, self.step)


@dataclass(frozen=True)
class Several:
    """Between `least` and `most` different options, as a tuple. At most 25 options."""

    options: Sequence[Any]
    least: int
    most: int
    default: tuple[Any, ...] | None = None
    why: Why | None = None

    def fault(self, name: str, value: tuple[Any, ...]) -> Refusal | None:
        if any(item not in self.options for item in value):
            return refusals.NotAChoice(name)
        if len(set(value)) != len(value) or not self.least <= len(value) <= self.most:
            return refusals.WrongCount(name, self.least, self.most)
        return None


@dataclass(frozen=True)
class Text:
    """Free text. The move holds its id; `check` sees the text itself, before it is given one."""

    most: int
    default: int | None = None
    why: Why | None = None

    def check(self, text: str) -> None:
        if len(text) > self.most:
            raise Illegal(refusals.TextTooLong(len(text), self.most))

    def fault(self, name: str, value: int) -> Refusal | None:
        return None if value >= 0 else refusals.NotAChoice(name)


@dataclass(frozen=True)
class File:
    """An upload, for options only. It is secret until the end. `parse` raises Unreadable."""

    most_bytes: int
    parse: Callable[[str], Any]
    default: Any = ()
    why: Why | None = None

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise Illegal(refusals.FileTooLarge(self.most_bytes // 1024))

    def read(self, content: bytes) -> Any:
        self.check_size(len(content))
        return self.parse(content.decode("utf-8-sig", errors="replace"))

    def fault(self, name: str, value: Any) -> Refusal | None:
        return None


Domain = Choice | Number | Several | Text | File
# A function makes a field depend on those before it; it returns None when the field does not apply.
Field = Domain | Callable[[Values], Domain | None]


@dataclass(frozen=True)
class Form(Generic[K]):
    kind: type[K]
    key: str
    fields: Mapping[str, Field] = field(default_factory=dict)
    # Tells apart several forms of one move: which card, which offer.
    fixed: Values = field(default_factory=dict)
    blocked: Refusal | None = None
    # "open" shows its choices at once; "folded" is one button; "sheet" opens filled in, to be edited.
    shape: Literal["open", "folded", "sheet"] = "open"
    quiet: bool = False  # a pass or a side matter: shown in grey
    leading: Sequence[str] = ()  # a sheet's first fields, asked one by one before it opens

    @property
    def verb(self) -> str:
        return tag(self.kind)

    @property
    def mark(self) -> str:
        """Its move, key and fixed values in eight characters. Posted controls hold it, so keep it as is."""
        name = "/".join([self.verb, self.key, *map(str, self.fixed.values())])
        return base64.urlsafe_b64encode(hashlib.blake2b(name.encode(), digest_size=6).digest()).decode()

    def domain(self, name: str, values: Values) -> Domain | None:
        found = self.fields.get(name)
        return found(values) if callable(found) else found

    def advance(self, given: Values, defaults: bool = False) -> tuple[dict[str, Any], str | None]:
        """Check what is given and fill what is forced. Returns the values and the first open field."""
        if self.blocked:
            raise Illegal(self.blocked)
        values = dict(self.fixed)
        for name in self.fields:
            domain, value = self.domain(name, values), given.get(name)
            if domain is None:
                values[name] = None
            elif value is not None:
                _check(domain, name, value)
                values[name] = value
            elif isinstance(domain, Choice | Number) and len(domain.options) == 1:
                values[name] = domain.options[0]
            elif defaults and domain.default is not None:
                values[name] = domain.default
            else:
                return values, name
        for name, value in given.items():
            if value is not None and values.get(name) is None:
                raise Illegal(refusals.DoesNotApply(name))
        return values, None

    def make(self, given: Values) -> K:
        values, missing = self.advance(given, defaults=True)
        if missing:
            raise Ambiguous(refusals.Missing(self.verb, missing))
        return self.build(values)

    def build(self, values: Values) -> K:
        return self.kind(**{name: value for name, value in values.items() if value is not None})

    def filled(self, wanted: Values) -> dict[str, Any]:
        """Every field: as wanted where that is still legal, otherwise its default."""
        values = dict(self.fixed)
        for name in self.fields:
            domain, value = self.domain(name, values), wanted.get(name)
            if domain is None:
                value = None
            elif value is None or domain.fault(name, value):
                value = _usual(domain)
            values[name] = value
        return values

    def revised(self, values: Values, name: str, value: Any) -> dict[str, Any]:
        """A filled form with one field changed, which must be legal. The fields after it adapt."""
        values = self.filled(values)
        domain = self.domain(name, values)
        if domain is None:
            raise Illegal(refusals.DoesNotApply(name))
        _check(domain, name, value)
        # A field that was left at its default follows that default.
        defaults = {other: getattr(self.domain(other, values), "default", None) for other in self.fields}
        chosen = {other: values[other] for other in self.fields if values[other] != defaults[other]}
        return self.filled({**chosen, name: value})

    def opens(self, values: Values) -> bool:
        """Whether this is a sheet whose leading fields are settled."""
        first = {name: values.get(name) for name in self.leading}
        return self.shape == "sheet" and self.advance(first)[1] not in self.leading

    def moves(self, given: Values | None = None) -> Iterator[K]:
        """Every move on offer. A list or a text takes only its usual value."""
        values, name = self.advance(given or {})
        if name is None:
            yield self.build(values)
            return
        domain = self.domain(name, values)
        assert domain
        for option in domain.options if isinstance(domain, Choice | Number) else [_usual(domain)]:
            yield from self.moves({**values, name: option})

    def asked_of(self, entry: Struct) -> dict[str, Any]:
        """The values of an order that this form asks for, without those that only hold its scope."""
        return {name: getattr(entry, name) for name in [*self.fixed, *self.fields]}

    def fits(self, given: Values) -> bool:
        return all(given.get(name) in (None, value) for name, value in self.fixed.items())


def _check(domain: Domain, name: str, value: Any) -> None:
    if fault := domain.fault(name, value):
        raise Illegal((domain.why and domain.why(value)) or fault)


def _usual(domain: Domain) -> Any:
    if domain.default is not None:
        return domain.default
    match domain:
        case Choice() | Number():
            return domain.options[0]
        case Several():
            return tuple(domain.options[: domain.least])
    return 0


def values_of(entry: Struct) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in slots(type(entry))}
