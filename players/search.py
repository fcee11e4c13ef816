"""One search for all games: try each move in the same imagined worlds, and drop the worse half in turn."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.chance import Chance
from rules.contract import Game, View
from rules.facts import Move, Seat

S = TypeVar("S", bound=Struct)


class World(Generic[S]):
    """An imagined state to play on. It counts its steps, since a budget in time would differ by machine."""

    def __init__(self, game: Game[S, Any, Any], state: S, chance: Chance) -> None:
        self.game, self.state, self.chance = game, state, chance
        self.steps = 0

    def play(self, seat: Seat, move: Move) -> None:
        """The move is trusted: it must be legal, with every field filled."""
        self.steps += 1
        for _ in self.game.apply(self.state, seat, move, self.chance):
            pass

    def play_on(self, policy: Callable[[S, Seat], Move], until: Callable[[S], bool]) -> None:
        """Move for every seat until the game ends or `until` holds. Offers are answered first."""
        while not until(self.state) and (awaited := self.game.awaited(self.state)):
            seat = min(awaited, key=lambda decision: decision.blocking).seat
            self.play(seat, policy(self.state, seat))


def search(
    game: Game[S, Any, Any],
    view: View,
    chance: Chance,
    moves: Sequence[Move],
    worth: Callable[[World[S]], float],
    steps: int,
) -> Move:
    """The best of `moves`, the earliest among equals.

    `worth` gets a world in which a move has just been made, may play on in it, and says how good it is for
    the viewer. Every move is tried at least once, so keep the list short enough for `steps`.
    """
    assert view.seat is not None
    totals = dict.fromkeys(moves, 0.0)
    left = list(totals)
    share = steps / max(1, (len(left) - 1).bit_length())
    while len(left) > 1:
        spent = 0
        while spent < share:
            state, dice = game.imagine(view, chance), chance.fork(chance.below(2**64)).seed
            for move in left:
                world = World(game, game.copy(state), Chance(dice))
                world.play(view.seat, move)
                # Rounded, so that the last bits of a float do not choose between equals.
                totals[move] += round(worth(world), 6)
                spent += world.steps
        left = sorted(left, key=lambda move: -totals[move])[: (len(left) + 1) // 2]
    return left[0]
