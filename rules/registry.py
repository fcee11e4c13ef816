from rules.contract import AnyGame
from rules.energy.game import EnergyGame

_GAMES: list[AnyGame] = [
    EnergyGame(),
]
GAMES = {game.id: game for game in _GAMES}
