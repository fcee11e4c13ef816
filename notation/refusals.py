"""Why typed words cannot be read as a move."""

from typing import Annotated

from rules.facts import FieldName, Noun, Refusal, Verb

Typed = Annotated[str, Noun("typed")]


class UnknownMove(Refusal):
    public = True
    typed: Typed
    moves: tuple[Verb, ...]


class NearlyAMove(Refusal):
    public = True
    typed: Typed
    nearest: Verb


class SeveralMoves(Refusal):
    public = True
    typed: Typed
    moves: tuple[Verb, ...]


class UnknownWord(Refusal):
    typed: Typed
    move: Verb
    nearest: Typed | None


class UnknownValue(Refusal):
    typed: Typed
    field: FieldName


class SeveralValues(Refusal):
    typed: Typed
    values: tuple[Typed, ...]


class NameTheField(Refusal):
    fields: tuple[FieldName, ...]


class UnclearFigure(Refusal):
    typed: Typed
    field: FieldName


class NoSign(Refusal):
    typed: Typed


class WhichBid(Refusal):
    public = True
    top: int
    to: int
    by: int


class NoMaximum(Refusal):
    public = True


class NoSuchThing(Refusal):
    typed: Typed
    nearest: Typed | None


class MoveTooLong(Refusal):
    public = True
    most: int


class IsACommand(Refusal):
    public = True
    command: Typed


class IsAQuestion(Refusal):
    public = True


class Unclear(Refusal):
    """It comes with the moves that may be meant."""

    typed: Typed | None
