from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Struct, toml

from rules.facts import Noun


class Energy(StrEnum):
    OIL = "oil"
    COAL = "coal"
    GAS = "gas"
    URANIUM = "uranium"


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["boom-krach", "bill", "income", "supply"]
    points: tuple[int, ...] = ()
    cash: int = 0
    units: int = 0
    energy: Energy | None = None

    def __post_init__(self) -> None:
        if len(self.points) != (2 if self.kind == "boom-krach" else 0):
            raise ValueError("a Boom-Krach card has two figures, and no other card has any")


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: int
    goal: int
    cards_dealt: int
    floor: int
    ceiling: int
    most_bought: int
    most_sold: int
    sectors: tuple[int, int, int, int]
    track: tuple[str, ...]
    cards: dict[str, Card]


BOX = toml.decode(files(__package__).joinpath("components.toml").read_bytes(), type=Components)
ENERGIES = tuple(Energy)
CARDS = BOX.cards
TRACK = tuple(Energy(space) if space else None for space in BOX.track)  # None is Fluctuation
CORNERS = tuple(index for index, space in enumerate(TRACK) if space is None)

CardId = Annotated[str, Noun("card", tuple(CARDS))]
