"""How long a game is likely to take, from one that computers play with the same options."""

import math
from functools import lru_cache

from host.hours import ALLOWANCE
from host.records import Pace
from host.tables.changes.absence import CARETAKER
from players.registry import decide
from rules.chance import Chance
from rules.contract import blocking_seats
from rules.facts import Seat
from rules.registry import GAMES
from rules.saving import codec

USUAL_SHARE = 1 / 3  # of a turn's time, that a table is taken to wait


@lru_cache(64)
def count_waits(game_id: str, seats: int, options: bytes) -> int:
    """Count the times that a game waits for someone new. Seats that decide together make one wait."""
    game, chance = GAMES[game_id], Chance.named("length")
    state = game.setup(seats, codec(game).options.decode(options), chance).state
    waits, before = 0, set[Seat]()
    while awaited := game.awaited(state):
        holding = set(blocking_seats(awaited))
        waits, before = waits + bool(holding - before), holding
        seat = min(awaited, key=lambda decision: decision.blocking).seat
        move = decide(game_id, CARETAKER, game.view(state, seat), chance)
        state = game.play(state, seat, move, chance).state
    return waits


def usual_seconds(waits: int, pace: Pace) -> int:
    return math.ceil(waits * ALLOWANCE[pace] * USUAL_SHARE)
