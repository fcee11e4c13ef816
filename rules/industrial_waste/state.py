from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rules import contract, facts
from rules.facts import Seat
from rules.industrial_waste.components import BOX, Card, Rule, Track, Zone, full_deck, track_points
from rules.industrial_waste.moves import Side


class Options(facts.Options, frozen=True):
    variant: bool = False
    proposals: tuple[Rule, ...] = tuple(Rule)
    open_cash: bool = False


class Phase(StrEnum):
    ALERT = "alert"  # someone may bribe
    DRAFT = "draft"
    PLAY = "play"
    AUCTION = "auction"
    VOTE = "vote"
    OVER = "over"


class Score(NamedTuple):
    growth: int
    innovation: int
    cash: int
    loans: int

    @property
    def total(self) -> int:
        return sum(self)


class Factory(Struct):
    tracks: dict[Track, int]
    cards: list[Card]
    cash: int = BOX.starting_cash
    growth: int = BOX.least_growth
    staff: int = BOX.most_staff
    materials: int = BOX.starting_materials
    waste: int = 0  # unused in the variant
    loans: int = 0
    chosen_loans: int = 0  # ever taken, repaid or not
    kept: bool = False  # its last card, and so is done for the round

    @property
    def score(self) -> Score:
        innovation = sum(map(track_points, self.tracks.values()))
        return Score(self.growth, innovation, self.cash // 2, -BOX.loan * self.loans)

    @property
    def merit(self) -> tuple[int, int]:
        """What factories are ranked by: cash breaks a tie."""
        return self.score.total, self.cash

    @property
    def votes(self) -> int:
        return 1 + sum(self.cash >= step for step in BOX.variant.vote_steps)


class Lot(Struct):
    cards: list[Card]
    taker: Seat | None = None  # who now holds these cards


class Auction(Struct):
    """Of materials or of a lot. The active seat is the seller."""

    bidders: list[Seat]  # still to speak
    materials: int = 0
    lot: int | None = None  # from 1
    bid: int = 0
    leader: Seat | None = None


class Motion(Struct):
    rule: Rule
    repeal: bool
    voters: list[Seat]  # still to vote


class Ballot(Struct, frozen=True):
    side: Side
    bribe: bool


class Board(Struct):
    """All that can be seen or counted. Cash can be counted, so it is here, but nothing public may show it."""

    options: Options
    factories: list[Factory]
    opener: Seat
    active: Seat
    lots: list[Lot]
    discards: list[Card]
    rules: list[Rule]  # in force
    suspects: list[Seat]  # still to choose between a bribe and a fine
    phase: Phase = Phase.DRAFT
    round: int = 1
    step: int = 0  # the key of every form but a loan's
    common_waste: int = 0
    alert_drawn: bool = False
    reached_top: bool = False
    closing: bool = False  # the final alert has struck
    auction: Auction | None = None
    motion: Motion | None = None

    @property
    def first(self) -> Seat:
        return (self.opener + self.round - 1) % len(self.factories)

    @property
    def store(self) -> tuple[int, ...]:
        """The last space of each zone."""
        if self.options.variant:
            return tuple(len(self.factories) * edge for edge in BOX.variant.store)
        return BOX.store

    @property
    def free_lots(self) -> list[int]:
        return [number for number, lot in enumerate(self.lots, 1) if lot.taker is None]

    @property
    def unserved(self) -> list[Seat]:
        served = {lot.taker for lot in self.lots}
        return [seat for seat in self.clockwise(self.first) if seat not in served]

    @property
    def waiting_for(self) -> list[Seat]:
        if self.auction:
            return self.auction.bidders[:1]
        if self.motion:
            return self.motion.voters
        return self.suspects[:1] or ([] if self.phase is Phase.OVER else [self.active])

    @property
    def last_round(self) -> bool:
        return self.reached_top or self.round == BOX.round_limit

    @property
    def unseen(self) -> Counter[Card]:
        """What is left in the deck. Every other card has been face up."""
        unseen = Counter(full_deck(self.options.variant))
        unseen.subtract(self.discards + [Card.ALERT] * self.alert_drawn)
        unseen.subtract(card for factory in self.factories for card in factory.cards)
        unseen.subtract(card for lot in self.lots if lot.taker is None for card in lot.cards)
        return unseen

    def clockwise(self, start: Seat) -> list[Seat]:
        return [(start + offset) % len(self.factories) for offset in range(len(self.factories))]

    def discard(self, seat: Seat, card: Card) -> None:
        self.factories[seat].cards.remove(card)
        self.discards.append(card)

    def waste(self, seat: Seat) -> int:
        return self.common_waste if self.options.variant else self.factories[seat].waste

    def add_waste(self, seat: Seat, amount: int) -> None:
        level = min(max(self.waste(seat) + amount, 0), self.store[-1])
        if self.options.variant:
            self.common_waste = level
        else:
            self.factories[seat].waste = level

    def zone(self, waste: int) -> Zone:
        green, yellow, _ = self.store
        return Zone.GREEN if waste <= green else Zone.YELLOW if waste <= yellow else Zone.RED


class State(Struct):
    board: Board
    deck: list[Card]
    ballots: dict[Seat, Ballot]


class View(contract.View):
    board: Board
    ballot: Ballot | None
