"""A whole position made up from one view, in which every seat can be shown to the viewer."""

from collections.abc import Iterator
from typing import Any

from msgspec import convert, to_builtins

from rules.chance import Chance
from rules.contract import AnyGame, View
from rules.facts import Seat


def invent(game: AnyGame, view: View, seats: int, chance: Chance) -> Any:
    """Imagine a state, and give each rival the viewer's own sum in place of one that the game conceals.

    `imagine` deals unseen cards anew, but must keep what the view holds. A sum that players could count,
    such as concealed cash, is in the view and is still private: the game names it as a seat's `hand`.
    """
    state = game.copy(game.imagine(view, chance))
    own = game.hand(view)
    for seat in range(seats) if type(own) is int else ():
        state = _with_sum(game, state, seat, own)
    return state


def _with_sum(game: AnyGame, state: Any, seat: Seat, wanted: object) -> Any:
    """Find which of a state's numbers is a seat's `hand`, by trying those that equal it, and replace it."""
    held = game.hand(game.view(state, seat))
    if held == wanted:
        return state
    plain = to_builtins(state, str_keys=True)
    for parent, key in _places_of(held, plain):
        parent[key] = wanted
        changed = convert(plain, game.state_type, str_keys=True)
        if game.hand(game.view(changed, seat)) == wanted:
            return changed
        parent[key] = held
    return state


def _places_of(number: object, parent: Any) -> Iterator[tuple[Any, Any]]:
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        if isinstance(value, dict | list):
            yield from _places_of(number, value)
        elif type(value) is int and value == number:
            yield parent, key
