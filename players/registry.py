from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from players import random_player
from rules.chance import Chance
from rules.contract import View
from rules.facts import Move
from rules.registry import GAMES

# Called only for an awaited seat, with its view and a chance of its own.
Player = Callable[[Any, Any, Chance], Move]

# Each package has a module for each level, holding the function of the same name. Only `casual` is needed.
# A `caretaker` keeps a person's seat, in a game where `casual` would commit them to something.
PACKAGES = {
    "energy": "players.energy",
    "sail-race": "players.sail_race",
    "industrial-waste": "players.industrial_waste",
    "ssii": "players.ssii",
    "rolling-stock-stars": "players.rolling_stock_stars",
}
LEVELS = ("casual", "strong", "random")


def module_of(game_id: str, level: str) -> ModuleType:
    """Imported when first needed, so that only the processes that search pay for NumPy and the weights."""
    if level in ("strong", "caretaker") and not find_spec(f"{PACKAGES[game_id]}.{level}"):
        level = "casual"
    return import_module(f"{PACKAGES[game_id]}.{level}")


def player(game_id: str, level: str) -> Player:
    if level == "random":
        return random_player.choose
    module = module_of(game_id, level)
    found: Player = getattr(module, module.__name__.rpartition(".")[2])
    return found


def decide(game_id: str, level: str, view: View, chance: Chance) -> Move:
    """Takes only what can be sent to another process."""
    return player(game_id, level)(GAMES[game_id], view, chance)
