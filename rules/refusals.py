"""Refusals that any game can give. A game adds its own, which name its rules and figures."""

from rules.facts import FieldName, Refusal, Seat, Verb


class GameOver(Refusal):
    public = True


class NotYourTurn(Refusal):
    public = True
    awaited: tuple[Seat, ...]


class NotNow(Refusal):
    move: Verb
    instead: tuple[Verb, ...]


class Missing(Refusal):
    move: Verb
    field: FieldName


class NotAChoice(Refusal):
    field: FieldName


class DoesNotApply(Refusal):
    field: FieldName


class OutOfRange(Refusal):
    field: FieldName
    value: int
    low: int
    high: int
    step: int


class WrongCount(Refusal):
    field: FieldName
    least: int
    most: int


class TextTooLong(Refusal):
    length: int
    most: int


class FileTooLarge(Refusal):
    kib: int


class WrongSeatCount(Refusal):
    public = True
    seats: int
    least: int
    most: int
