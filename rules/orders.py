"""Standing orders: what a player leaves behind so that the table need not wait for them."""

from dataclasses import dataclass
from typing import ClassVar

from rules.facts import Fact, Move


class Order(Move, frozen=True):
    """Filled in through a form, like a move. Fields outside the form hold its scope, set by `Game.lodge`.

    Its class name must differ from every move's. Its words are `order-<tag>`.
    """

    secret = True
    family = "order"


class Reason(Fact):
    """Why an order stopped, for its owner."""

    family = "reason"
    expected: ClassVar[bool] = False  # it did its job, or its scope ended: no cause for alarm


@dataclass(frozen=True)
class Wait:
    """Not now. The order stands."""


@dataclass(frozen=True)
class Hold:
    """Play this only once every other awaited seat has moved or holds too, so that speed tells nothing."""

    move: Move


@dataclass(frozen=True)
class Stop:
    reason: Reason


Advice = Move | Hold | Wait | Stop


class RanOut(Reason, tag="ran-out"):
    expected = True


class Undone(Reason, tag="undone"):
    pass
