"""States, moves and events as JSON, and back."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

from msgspec import Raw, json

from rules import refusals
from rules.contract import AnyGame
from rules.facts import Event, Fact, Move, Options, Refusal, tag
from rules.orders import Order, RanOut, Reason, Undone

# Why an order of any game can stop. A game's own reasons and refusals are added to these.
SHARED_REASONS: tuple[type[Fact], ...] = (
    RanOut,
    Undone,
    refusals.GameOver,
    refusals.NotYourTurn,
    refusals.NotNow,
    refusals.Missing,
    refusals.NotAChoice,
    refusals.DoesNotApply,
    refusals.OutOfRange,
    refusals.WrongCount,
    refusals.TextTooLong,
    refusals.FileTooLarge,
    refusals.WrongSeatCount,
)


def union(kinds: Iterable[type]) -> Any:
    return reduce(operator.or_, kinds)


class Codec:
    """Reads what `msgspec.json.encode` wrote for one game."""

    def __init__(self, game: AnyGame) -> None:
        self.state: json.Decoder[Any] = json.Decoder(game.state_type)
        self.options: json.Decoder[Options] = json.Decoder(game.options_form.kind)
        self.move: json.Decoder[Move] = json.Decoder(union(game.moves))
        self.events: json.Decoder[list[Event]] = json.Decoder(list[union(game.facts(Event))])  # type: ignore[misc]
        self.order: json.Decoder[Order] = json.Decoder(union(game.orders or [Order]))
        reasons = [*SHARED_REASONS, *game.facts(Reason), *game.facts(Refusal)]
        self.reasons = {(kind.family, tag(kind)): kind for kind in reasons}

    def reason(self, family: str, saved: bytes | Raw) -> Fact:
        """Why an order stopped: a reason, or the refusal of its move."""
        kind: type[Fact] = self.reasons[family, json.decode(saved)["fact"]]
        return json.decode(saved, type=kind)


@cache
def codec(game: AnyGame) -> Codec:
    return Codec(game)
