"""Refusals that any game can give. A game adds its own, which name its rules and figures."""

from rules.facts import FieldName, Refusal, Seat, Verb


class GameOver(Refusal, tag="game-over"):
    public = True


class NotYourTurn(Refusal, tag="not-your-turn"):
    public = True
    awaited: tuple[Seat, ...]


class NotNow(Refusal, tag="not-now"):
    move: Verb
    instead: tuple[Verb, ...]


class Missing(Refusal, tag="missing"):
    move: Verb
    field: FieldName


class NotAChoice(Refusal, tag="not-a-choice"):
    field: FieldName


class DoesNotApply(Refusal, tag="does-not-apply"):
    field: FieldName


class OutOfRange(Refusal, tag="out-of-range"):
    field: FieldName
    value: int
    low: int
    high: int
    step: int


class WrongCount(Refusal, tag="wrong-count"):
    field: FieldName
    least: int
    most: int


class TextTooLong(Refusal, tag="text-too-long"):
    length: int
    most: int


class FileTooLarge(Refusal, tag="file-too-large"):
    kib: int


class WrongSeatCount(Refusal, tag="wrong-seat-count"):
    public = True
    seats: int
    least: int
    most: int
