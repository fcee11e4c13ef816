"""What the contract suite must be told about each game: a module named after its id, with a KIT."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module


@dataclass
class Kit:
    # Asserts that nothing has been created or lost.
    check: Callable
    # (state, seat or None) -> all that this viewer cannot deduce, as something comparable.
    hidden: Callable
    # Values to try for an option that its form cannot list, such as a file.
    options: dict = field(default_factory=dict)
    # A value for each noun that has no list of values, to try out the refusals' words.
    nouns: dict = field(default_factory=dict)


def kit(game):
    return import_module(f"{__name__}.{game.id.replace('-', '_')}").KIT
