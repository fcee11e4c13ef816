from rules.contract import AnyGame
from rules.energy.game import EnergyGame
from rules.industrial_waste.game import IndustrialWasteGame
from rules.rolling_stock_stars.game import RollingStockStars
from rules.sail_race.game import SailRaceGame
from rules.ssii.game import SsiiGame

_GAMES: list[AnyGame] = [
    EnergyGame(),
    SailRaceGame(),
    IndustrialWasteGame(),
    SsiiGame(),
    RollingStockStars(),
]
GAMES = {game.id: game for game in _GAMES}
