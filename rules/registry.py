from rules.challenge import AnyChallenge
from rules.contract import AnyGame
from rules.energy.game import EnergyGame
from rules.industrial_waste.game import IndustrialWasteGame
from rules.rolling_stock_stars.game import RollingStockStars
from rules.sail_race.game import SailRaceGame
from rules.sail_race.regatta import Regatta
from rules.ssii.game import SsiiGame

_GAMES: list[AnyGame] = [
    EnergyGame(),
    SailRaceGame(),
    IndustrialWasteGame(),
    SsiiGame(),
    RollingStockStars(),
]
GAMES = {game.id: game for game in _GAMES}
# By game id. Several would take turns, day by day.
CHALLENGES: dict[str, AnyChallenge] = {"sail-race": Regatta()}
