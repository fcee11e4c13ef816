from rules.contract import AnyGame
from rules.energy.game import EnergyGame
from rules.industrial_waste.game import IndustrialWasteGame
from rules.sail_race.game import SailRaceGame

_GAMES: list[AnyGame] = [
    EnergyGame(),
    SailRaceGame(),
    IndustrialWasteGame(),
]
GAMES = {game.id: game for game in _GAMES}
