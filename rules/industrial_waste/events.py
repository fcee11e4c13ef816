"""What happens, what is asked and how it ends. No event holds a balance; `cost` is what its seat pays."""

from rules.facts import Ask, Ending, Event, Seat
from rules.industrial_waste.components import Card, Rule, Track, Zone
from rules.industrial_waste.moves import Side


class RoundBegan(Event, tag="round-began"):
    reveals = True
    round: int
    seat: Seat


class LotsDealt(Event, tag="lots-dealt"):
    reveals = True


class AlertStruck(Event, tag="alert-struck"):
    reveals = True
    final: bool
    harmless: bool


class Fined(Event, tag="fined"):
    seat: Seat
    zone: Zone
    cost: int
    steps: int
    growth: int


class Spared(Event, tag="spared"):
    seat: Seat


class Bribed(Event, tag="bribed"):
    seat: Seat
    cost: int


class TookLot(Event, tag="took-lot"):
    seat: Seat
    lot: int
    cards: tuple[Card, ...]
    cost: int = 0


class OfferedLot(Event, tag="offered-lot"):
    seat: Seat
    lot: int
    cards: tuple[Card, ...]


class OfferedMaterials(Event, tag="offered-materials"):
    seat: Seat
    materials: int
    advisor: bool


class BidMade(Event, tag="bid-made"):
    seat: Seat
    cost: int  # if it wins


class Passed(Event, tag="passed"):
    seat: Seat


class BoughtMaterials(Event, tag="bought-materials"):
    seat: Seat
    materials: int
    cost: int
    seller: Seat | None  # None is the bank


class Produced(Event, tag="produced"):
    seat: Seat
    advisor: bool
    income: int
    tax: int  # already taken from the income
    materials: int
    waste: int


class Polluted(Event, tag="polluted"):
    """A production has taken the waste into a worse zone."""

    seat: Seat
    waste: int
    zone: Zone
    fine: int
    steps: int
    common: bool
    label: bool = False  # the eco-label is in force
    spared: bool = False  # and covers this factory

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class Grew(Event, tag="grew"):
    seat: Seat
    advisor: bool
    before: int
    growth: int


class LastRound(Event, tag="last-round"):
    seat: Seat

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class Restaffed(Event, tag="restaffed"):
    seat: Seat
    advisor: bool
    hired: bool
    staff: int


class Innovated(Event, tag="innovated"):
    seat: Seat
    cost: int
    points: int
    track: Track
    value: int
    second: Track | None  # when the advisor moved another marker
    second_value: int
    advisor: bool


class Recycled(Event, tag="recycled"):
    seat: Seat
    advisor: bool
    before: int
    after: int


class Transferred(Event, tag="transferred"):
    seat: Seat
    shed: int


class CleanedUp(Event, tag="cleaned-up"):
    seat: Seat
    cost: int
    waste: int


class Proposed(Event, tag="proposed"):
    seat: Seat
    rule: Rule
    repeal: bool


class Voted(Event, tag="voted"):
    seat: Seat
    side: Side
    cost: int  # of a bribe, paid at the count


class BallotShown(Event, tag="ballot-shown"):
    reveals = True
    seat: Seat
    side: Side
    votes: int
    bribe: bool


class Counted(Event, tag="counted"):
    rule: Rule
    repeal: bool
    passed: bool
    ayes: int
    noes: int


class Discarded(Event, tag="discarded"):
    seat: Seat
    card: Card


class Kept(Event, tag="kept"):
    seat: Seat
    card: Card
    last_round: bool = False

    def warns(self, seat: int) -> bool:
        """Only Bribery has a use after the last round, at the final alert."""
        return seat == self.seat and self.last_round and self.card is not Card.BRIBERY


class Borrowed(Event, tag="borrowed"):
    seat: Seat

    def warns(self, seat: int) -> bool:
        return seat == self.seat


class HadToBorrow(Event, tag="had-to-borrow"):
    reveals = True  # it tells of cash, so no preview may show it
    seat: Seat
    amount: int


class Repaid(Event, tag="repaid"):
    seat: Seat
    cost: int


class WagesPaid(Event, tag="wages-paid"):
    reveals = True  # who cannot pay them
    wages: tuple[int, ...]  # by seat


class BooksOpened(Event, tag="books-opened"):
    reveals = True


class ToTake(Ask):
    auction: bool


class ToPlay(Ask):
    last: bool  # card
    last_round: bool = False


class ToBid(Ask):
    materials: int
    lot: int  # 0 when materials are for sale
    bid: int
    leader: Seat | None
    seller: Seat
    own: bool


class ToBribe(Ask):
    fine: int
    steps: int


class ToVote(Ask):
    together = True
    rule: Rule
    repeal: bool


class ReachedTop(Ending, tag="reached-top"):
    rounds: int


class RoundLimit(Ending, tag="round-limit"):
    rounds: int
