"""Why the strong player made its move."""

from players.advice import Why
from rules.energy.components import CardId, Energy
from rules.facts import Seat


class Chances(Why):
    percent: int  # of winning after the move, as the player rated it
    drop: int | None  # with the next best move, if there is one and it rates no higher


class Wins(Why):
    cash: int


class PaysOut(Why):
    energy: Energy
    total: int
    rival: int  # the most that any rival is paid


class NearsPayout(Why):
    energy: Energy
    price: int
    held: int


class Cheapens(Why):
    energy: Energy
    price: int
    missing: int


class DeniesPayout(Why):
    energy: Energy
    price: int
    rival: Seat
    held: int


class Hinders(Why):
    energy: Energy
    price: int
    rival: Seat
    missing: int


class Harmless(Why):
    energy: Energy
    price: int


class Fills(Why):
    energy: Energy
    cost: int
    missing: int  # in the whole programme, afterwards
    spare: int  # bought beyond the sector
    cash: int


class Speculates(Why):
    energy: Energy
    price: int  # afterwards
    held: int


class SellsSpare(Why):
    energy: Energy
    income: int
    spare: int  # left in the whole reserve


class RaisesCash(Why):
    energy: Energy
    income: int
    price: int
    cash: int


class Holds(Why):
    energy: Energy
    price: int
    held: int
    missing: int
    spare: int
    cash: int


class CannotAfford(Why):
    energy: Energy
    price: int
    missing: int
    cash: int


class CardSupplies(Why):
    card: CardId
    units: int
    energy: Energy


class CardTakes(Why):
    card: CardId
    units: int
    energy: Energy


class UsesCard(Why):
    cash: int  # afterwards, as are the others
    missing: int
    cards: int


class KeepsCard(Why):
    card: CardId
    boom: bool
    cost: int
    cash: int


class OnlyRolls(Why):
    missing: int
    short: int
    spare: int
    cards: int
