"""A hint: the strong player's move, why it chose it, and what it would have played instead.

A game gives reasons by adding `advise(game, view, chance) -> Hint` to its `strong` module. With the same
view and chance, the hint's move is the one that `strong` plays.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from players.registry import PACKAGES, module_of, player
from rules.chance import Chance
from rules.contract import View, descendants
from rules.facts import Fact, Move
from rules.registry import GAMES


class Why(Fact):
    """One reason for a move: figures that the player weighed, all of which the seat may know.

    Its sentence is the message `why-<tag>` in `<game>.hints.ftl`, with the same arguments as an event's.
    """

    family = "why"


@dataclass(frozen=True)
class Hint:
    move: Move
    reasons: Sequence[Why] = ()  # one or two, the weightier first
    next_best: Move | None = None  # None when there is no other move worth naming


def advise(game_id: str, level: str, view: View, chance: Chance) -> Hint:
    """Takes only what can be sent to another process. A level that gives no reasons still gives its move."""
    game, module = GAMES[game_id], module_of(game_id, level)
    if not hasattr(module, "advise"):
        return Hint(player(game_id, level)(game, view, chance))
    hint: Hint = module.advise(game, view, chance)
    return hint


def reasons_of(game_id: str) -> list[type[Why]]:
    """The kinds of reason that a game's players declare."""
    module_of(game_id, "strong")
    return [kind for kind in descendants(Why) if kind.__module__.startswith(f"{PACKAGES[game_id]}.")]
