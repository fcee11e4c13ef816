"""Moves that a player has rehearsed, to be played for real only if they still do the same."""

from enum import StrEnum

from msgspec import Raw, Struct

from rules.facts import Seat


class RehearsedMove(Struct):
    move: Raw
    preview: Raw  # the events that its player was shown
    asks: list[str]  # the kinds of question that they were being asked
    together: str  # the question of the simultaneous step that it was made in, as JSON; or empty


class Cause(StrEnum):
    """Why a rehearsed move is not played."""

    ILLEGAL = "illegal"
    OTHER_EFFECT = "other-effect"
    OTHER_QUESTION = "other-question"
    RIVAL = "rival"
    REVEAL = "reveal"
    UNDO = "undo"
    MOVED = "moved"  # its seat has answered in some other way


class Obstacle(Struct):
    move: Raw
    cause: Cause
    detail: Raw = Raw(b"null")  # the refusal, or the preview as it is now
    seat: Seat | None = None  # the rival


class Plan(Struct):
    moves: list[RehearsedMove]  # those still to be played
    strict: bool  # it stops at anything that a rival does other than passing
    past_reveals: bool  # its first move was rehearsed after one, so it waits through those that come first
