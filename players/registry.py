from collections.abc import Callable
from typing import Any

from players import energy, industrial_waste, random_player, rolling_stock_stars, sail_race, ssii
from rules.chance import Chance
from rules.facts import Move

# Called only for an awaited seat, with its view and a chance of its own.
Player = Callable[[Any, Any, Chance], Move]

CASUAL: dict[str, Player] = {
    "energy": energy.casual,
    "sail-race": sail_race.casual,
    "industrial-waste": industrial_waste.casual,
    "ssii": ssii.casual,
    "rolling-stock-stars": rolling_stock_stars.casual,
}
LEVELS = ("casual", "random")


def player(game_id: str, level: str) -> Player:
    return {"casual": CASUAL[game_id], "random": random_player.choose}[level]
