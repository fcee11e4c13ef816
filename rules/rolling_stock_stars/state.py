from enum import IntEnum, StrEnum

from msgspec import Struct

from rules import contract, facts
from rules.facts import Seat
from rules.rolling_stock_stars.components import BOX, CHARTERS, TIERS, Company, Corp, face


class Options(facts.Options, frozen=True):
    pass


class Phase(IntEnum):
    INVESTMENT = 1
    WRAP_UP = 2
    ACQUISITION = 3
    CLOSING = 4
    INCOME = 5
    DIVIDENDS = 6
    END_CARD = 7
    ISSUE = 8
    IPO = 9


class Stance(StrEnum):
    """Where a player stands in a phase that all play at once."""

    BUSY = "busy"
    DONE = "done"
    IDLE = "idle"  # has no legal move, and is called back if one appears


class Owner(Struct, array_like=True):
    cash: int
    companies: list[Company]  # by rising face value

    def take(self, company: Company) -> None:
        self.companies.append(company)
        self.companies.sort(key=face)


class Player(Owner):
    shares: dict[Corp, int] = {}
    stance: Stance = Stance.IDLE
    # Counted for the keys of phases 3 and 4, where no seat may change another's.
    calls: int = 0
    moves: int = 0
    resumed: int = 0  # how often they took back "done" in the phase


class Corporation(Owner):
    price: int
    issued: int
    president: Seat | None
    received: int = 0  # in this phase 3, so not yet spendable


class Lot(Struct):
    """The open auction."""

    company: Company
    bid: int
    bidders: list[Seat]  # those still in: the next to speak first, the leader last


class Proposal(Struct):
    number: int
    company: Company
    corp: Corp
    price: int
    author: Seat
    addressee: Seat
    counter: bool = False


class Announcement(Struct):
    """A purchase from the foreign investor, while rivals may intervene."""

    corp: Corp
    company: Company
    rivals: list[Corp]  # still to be asked, in order


class Bargaining(Struct):
    """What phase 3 remembers."""

    open: bool = False  # the receivers have finished buying
    announcement: Announcement | None = None
    proposals: list[Proposal] = []
    made: int = 0
    sold: list[Company] = []
    discussed: list[tuple[Company, Corp]] = []


class Board(Struct):
    """Everything but the deck."""

    players: list[Player]
    opening: list[Seat]
    order: list[Seat]
    foreign: Owner
    deck_left: int
    offer: list[Company] = []
    unavailable: list[Company] = []  # those of the offer that were drawn this turn
    gone: list[Company] = []
    corps: dict[Corp, Corporation] = {}
    flipped: bool = False
    over: bool = False
    turn: int = 0
    phase: Phase = Phase.INVESTMENT
    active: Seat = 0  # whose go it is in phase 1; during an auction, its starter
    actions: int = 0  # auctions, purchases and sales in this phase 1
    passes: int = 0
    lot: Lot | None = None
    bargaining: Bargaining | None = None
    queue: list[str] = []  # the corporations of phases 6 and 8, or the companies of phase 9, still to act

    @property
    def available(self) -> list[Company]:
        return [company for company in self.offer if company not in self.unavailable]

    @property
    def price_order(self) -> list[Corp]:
        return sorted(self.corps, key=lambda corp: (-self.corps[corp].price, corp))

    @property
    def era(self) -> int:
        """The row of the cost of ownership. The piles' sizes are known, so the top card's tier is too."""
        if not self.deck_left:
            return len(TIERS) + self.flipped
        sizes, below = BOX.setups[len(self.players)].deck_by_tier, 0
        for row in reversed(range(len(TIERS))):
            below += sizes[row]
            if below >= self.deck_left:
                break
        return row

    @property
    def costs(self) -> tuple[int, ...]:
        return BOX.costs[self.era]

    def key(self, *subject: object) -> str:
        return ".".join(map(str, (self.turn, self.phase.value, *subject)))

    def after(self, seat: Seat) -> list[Seat]:
        """Everyone in player order, from the next player round to this one."""
        index = self.order.index(seat) + 1
        return self.order[index:] + self.order[:index]

    def presided(self, seat: Seat) -> list[Corp]:
        return [corp for corp in self.price_order if self.corps[corp].president == seat]

    def in_bank(self, corp: Corp) -> int:
        return self.corps[corp].issued - sum(player.shares.get(corp, 0) for player in self.players)

    def unissued(self, corp: Corp) -> int:
        return CHARTERS[corp].shares - self.corps[corp].issued

    def holder(self, company: Company) -> tuple[Seat | None, Corp | None]:
        """The player who decides for a company, and the corporation that owns it."""
        for corp, corporation in self.corps.items():
            if company in corporation.companies:
                return corporation.president, corp
        return next((seat for seat, p in enumerate(self.players) if company in p.companies), None), None


class State(Struct):
    board: Board
    deck: list[Company]  # top first


class View(contract.View):
    board: Board
