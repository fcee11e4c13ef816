"""States, moves and events as JSON, and back."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

from msgspec import json

from rules.contract import AnyGame
from rules.facts import Event, Move, Options


def union(kinds: Iterable[type]) -> Any:
    return reduce(operator.or_, kinds)


class Codec:
    """Reads what `msgspec.json.encode` wrote for one game."""

    def __init__(self, game: AnyGame) -> None:
        self.state: json.Decoder[Any] = json.Decoder(game.state_type)
        self.options: json.Decoder[Options] = json.Decoder(game.options_form.kind)
        self.move: json.Decoder[Move] = json.Decoder(union(game.moves))
        self.events: json.Decoder[list[Event]] = json.Decoder(list[union(game.facts(Event))])  # type: ignore[misc]


@cache
def codec(game: AnyGame) -> Codec:
    return Codec(game)
