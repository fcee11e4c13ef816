from typing import Any

from render.energy.presenter import EnergyPresenter
from render.presenter import Presenter
from rules.registry import GAMES

PRESENTERS: dict[str, Presenter[Any]] = {
    "energy": EnergyPresenter(GAMES["energy"]),
}
