"""Computer players against each other, with no table and no Discord."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from players.registry import Player, player
from rules.chance import Chance
from rules.contract import AnyGame, Step
from rules.facts import Move, Options, Seat


@dataclass(frozen=True)
class Turn:
    seat: Seat | None  # None, with no move, for the set-up
    move: Move | None
    step: Step[Any]


def play_out(game: AnyGame, levels: Sequence[str | Player], options: Options, seed: bytes) -> Iterator[Turn]:
    """Each seat is given as a level, or as a player."""
    players = [player(game.id, level) if isinstance(level, str) else level for level in levels]
    chance = Chance(seed)
    whim = chance.fork("players")
    step = game.setup(len(levels), options, chance)
    yield Turn(None, None, step)
    while awaited := game.awaited(step.state):
        # Offers are answered first, as a computer at a real table answers at once.
        seat = min(awaited, key=lambda decision: decision.blocking).seat
        move = players[seat](game, game.view(step.state, seat), whim)
        step = game.play(step.state, seat, move, chance)
        yield Turn(seat, move, step)
