from typing import Any

from render.community.challenge import ChallengePresenter
from render.energy.presenter import EnergyPresenter
from render.industrial_waste.presenter import IndustrialWastePresenter
from render.presenter import Presenter
from render.rolling_stock_stars.presenter import RollingStockStarsPresenter
from render.sail_race.presenter import SailRacePresenter
from render.sail_race.regatta.presenter import RegattaPresenter
from render.ssii.presenter import SsiiPresenter
from rules.registry import GAMES

PRESENTERS: dict[str, Presenter[Any]] = {
    "energy": EnergyPresenter(GAMES["energy"]),
    "sail-race": SailRacePresenter(GAMES["sail-race"]),
    "industrial-waste": IndustrialWastePresenter(GAMES["industrial-waste"]),
    "ssii": SsiiPresenter(GAMES["ssii"]),
    "rolling-stock-stars": RollingStockStarsPresenter(GAMES["rolling-stock-stars"]),
}
CHALLENGE_PRESENTERS: dict[str, ChallengePresenter[Any]] = {"sail-race": RegattaPresenter()}
