from rules.contract import AnyGame
from rules.energy.game import EnergyGame
from rules.sail_race.game import SailRaceGame

_GAMES: list[AnyGame] = [
    EnergyGame(),
    SailRaceGame(),
]
GAMES = {game.id: game for game in _GAMES}
