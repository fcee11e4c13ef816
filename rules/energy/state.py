from enum import StrEnum

from msgspec import Struct

from rules import contract, facts
from rules.energy.components import BOX, ENERGIES, TRACK, CardId, Energy
from rules.facts import Seat


class Programme(StrEnum):
    IMPOSED = "imposed"
    FREE = "free"


class Options(facts.Options, frozen=True):
    programme: Programme = Programme.IMPOSED
    round_limit: int = 60


class Phase(StrEnum):
    ROLL = "roll"
    FLUCTUATE = "fluctuate"
    TRADE = "trade"
    OVER = "over"


class Nation(Struct):
    """All that is public about one head of state."""

    space: int
    cash: int
    units: dict[Energy, int]
    imposed: tuple[Energy, ...] | None  # the energy of each sector, largest first

    @property
    def plan(self) -> dict[Energy, int]:
        """Each energy's sector. A free programme gives the largest sector to the largest holding."""
        order = self.imposed or sorted(ENERGIES, key=lambda energy: -self.units[energy])
        return dict(zip(order, BOX.sectors, strict=True))

    @property
    def filled(self) -> int:
        return sum(min(size, self.units[energy]) for energy, size in self.plan.items())

    @property
    def missing(self) -> int:
        return sum(BOX.sectors) - self.filled

    @property
    def surplus(self) -> int:
        return sum(self.units.values()) - self.filled


class Board(Struct):
    """Everything on the table, face up."""

    options: Options
    nations: list[Nation]
    prices: dict[Energy, int]
    first: Seat
    discards: list[CardId]
    turn: int = 0
    step: int = 0  # moves made so far: the key of every form
    phase: Phase = Phase.ROLL
    card_played: bool = False
    dice: tuple[int, ...] = ()
    winner: Seat | None = None

    @property
    def active(self) -> Seat:
        return (self.first + self.turn) % len(self.nations)

    @property
    def round(self) -> int:
        return self.turn // len(self.nations) + 1

    @property
    def market(self) -> Energy:
        """The energy under the active pawn, while it may trade."""
        energy = TRACK[self.nations[self.active].space]
        assert energy
        return energy

    def clockwise(self, start: Seat) -> list[Seat]:
        return [(start + offset) % len(self.nations) for offset in range(len(self.nations))]


class State(Struct):
    board: Board
    hands: list[list[CardId]]
    deck: list[CardId]


class View(contract.View):
    board: Board
    hand: list[CardId]
    hand_sizes: list[int]
