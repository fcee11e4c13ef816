"""Why the strong player made its choice, in the seat's own figures.

Cash is concealed, so no reason holds a rival's cash, score or odds, nor the price that a sale is expected to
fetch, which a rival's cash can limit.
"""

from players.advice import Why
from rules.facts import Seat, Signed
from rules.industrial_waste.components import Card, Rule, Track, Zone


class PlaysLot(Why):
    cards: tuple[Card, ...]  # that the plan plays, in order
    kept: Card | None


class DeniesLot(Why):
    rival: Seat


class RoundEnd(Why):
    points: int  # without cash
    change: Signed
    waste: int
    cash: int | None  # None when an auction leaves it open
    loans: int  # taken on the way


class EndsAhead(Why):
    growth: int
    points: int


class EndsAnyway(Why):
    growth: int
    overdue: bool  # the game has gone on too long


class PlaysOn(Why):
    growth: int
    points: int


class MayEnd(Why):
    growth: int
    points: int


class Earns(Why):
    income: int
    wages: int
    waste: int
    zone: Zone


class Grows(Why):
    steps: int
    income: int
    produces: bool  # later in this round


class Innovates(Why):
    points: int
    cost: int
    track: Track
    value: int
    next_points: int  # for the step after it; 0 at the end of the track


class MakesRoom(Why):
    waste: int
    makes: int
    store: int


class Cleans(Why):
    waste: int  # at the round's end
    zone: Zone
    green: int
    alert: int  # percent, for the next deal; 100 for the final alert


class SavesWages(Why):
    saved: int
    staff: int
    needs: int
    last: bool


class NeedsStaff(Why):
    staff: int
    needs: int


class Repays(Why):
    cost: int
    points: int


class Auctions(Why):
    count: int
    held: int
    uses: int
    buys: bool  # it means to keep them


class Keeps(Why):
    card: Card


class KeepsBribery(Why):
    waste: int
    green: int
    alert: int


class Spares(Why):
    card: Card
    kept: Card | None


class Lacks(Why):
    track: Track
    needed: int
    held: int


class Pollutes(Why):
    waste: int
    zone: Zone
    fine: int
    alert: int


class Unaffordable(Why):
    cost: int
    cash: int
    wages: int


class StaffNeeded(Why):
    needs: int


class Stocks(Why):
    count: int
    held: int
    productions: int
    income: int


class DrivesPrice(Why):
    price: int


class TakesBid(Why):
    bid: int
    price: int


class WouldBorrow(Why):
    price: int
    cash: int
    wages: int


class TooDear(Why):
    price: int
    held: int
    uses: int


class LotWorth(Why):
    most: int
    cash: int


class LotTooDear(Why):
    price: int
    cash: int
    wages: int


class Escapes(Why):
    cost: int
    fine: int
    steps: int


class RuleStake(Why):
    rule: Rule
    repeal: bool
    gains: bool
    makes: int


class TipsVote(Why):
    cost: int
