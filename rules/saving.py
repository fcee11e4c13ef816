"""States, moves and events as JSON, and back."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

from msgspec import Raw, json

from rules.contract import AnyGame, descendants
from rules.facts import Event, Fact, Move, Options, Refusal, tag
from rules.orders import Order, Reason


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
        self._reasons = {
            (kind.family, tag(kind)): kind
            for family in (Reason, Refusal)
            for kind in [*descendants(family), *game.facts(family)]
            if kind.__module__.count(".") == 1 or kind in game.facts(family)
        }

    def reason(self, family: str, saved: bytes | Raw) -> Fact:
        """Why an order stopped: a reason, or the refusal of its move."""
        kind: type[Fact] = self._reasons[family, json.decode(saved)["fact"]]
        return json.decode(saved, type=kind)


@cache
def codec(game: AnyGame) -> Codec:
    return Codec(game)
