"""Requests that take more than one person."""

from enum import StrEnum

from msgspec import Struct, field

from rules.facts import Seat


class Proposal(StrEnum):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    CARETAKER = "caretaker"
    UNDO = "undo"
    NEWCOMER = "newcomer"

    @property
    def is_unanimous(self) -> bool:
        return self in (Proposal.END, Proposal.UNDO, Proposal.NEWCOMER)


class Newcomer(Struct):
    """Someone who asks to take over a seat."""

    user_id: int
    name: str
    username: str


class Vote(Struct):
    id: int
    proposal: Proposal
    target: int  # the seat to hand over, or the row to take back
    yes: list[Seat]  # the proposer first, if they have a seat
    voters: list[Seat] = field(default_factory=list)
    missing: int = 0
    easier_at: float | None = None  # the uptime from which it takes fewer votes
    newcomer: Newcomer | None = None


class Votes(Struct):
    open: list[Vote] = field(default_factory=list)
    made: int = 0
