"""Every way in which one factory can play out its hand, on a model far lighter than the engine."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import mul
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, TRACKS, Card, Rule
from rules.industrial_waste.moves import NOTHING
from rules.industrial_waste.state import Board

CARDS = tuple(Card)
NO_CARD = -1
# What materials are worth to a factory, in M: each one that its next two productions can use, then on top
# if they let it produce, and on top again if it holds a Production.
MATERIAL, UNBLOCKING, AT_ONCE = 1.0, 3.5, 3.0
# By the number of steps: each Innovation, with its steps on each track.
INNOVATIONS = {
    times: [
        (moves.Innovate(*steps), tuple(map(steps.count, TRACKS)))
        for steps in combinations_with_replacement(TRACKS, times)
    ]
    for times in (1, 2)
}

Hand = tuple[Card, ...]
Plan = tuple[Move, ...]  # the cards that it plays, in order; or the first discard or keep if it plays none


class Plant(Struct, frozen=True):
    """A factory in figures. In the variant, `waste` is the common waste as if nobody else played."""

    cash: int
    loans: int
    growth: int
    staff: int
    materials: int
    waste: int
    needs: int
    uses: int
    makes: int
    transfers: int = 0  # played, and still to land on the rivals
    kept: int = NO_CARD  # its place in CARDS
    # A sale that is still to land on the rival who is expected to buy.
    buyer: int = 0
    sold: int = 0
    charged: int = 0

    def paying(self, cost: int) -> "Plant":
        if cost <= self.cash:
            return replace(self, cash=self.cash - cost)
        loans = -((self.cash - cost) // BOX.loan)
        return replace(self, cash=self.cash + loans * BOX.loan - cost, loans=self.loans + loans)

    def buying(self, materials: int, price: int) -> "Plant":
        return replace(self.paying(price), materials=self.materials + materials)


def plant_of(board: Board, seat: Seat) -> Plant:
    factory = board.factories[seat]
    needs, uses, makes = (factory.tracks[track] for track in TRACKS)
    stock = factory.cash, factory.loans, factory.growth, factory.staff, factory.materials, board.waste(seat)
    kept = CARDS.index(factory.cards[0]) if factory.kept and factory.cards else NO_CARD
    return Plant(*stock, needs, uses, makes, kept=kept)


class Sale(NamedTuple):
    """How an auction of materials is expected to go."""

    buyer: Seat  # the rival who makes the best bid
    price: int
    worth: float  # to that rival


class Planner:
    def __init__(self, board: Board, seat: Seat) -> None:
        self.board, self.store, self.last_round = board, board.store, board.last_round
        self.rivals = {other: plant_of(board, other) for other in board.clockwise(seat + 1)[:-1]}
        self.costs = [figures.innovation_cost(board, track) for track in TRACKS]
        self._plans: dict[tuple[Plant, Hand], dict[Plant, Plan]] = {}
        self._sales: dict[tuple[int, float], Sale] = {}

    def plans(self, start: Plant, cards: Sequence[Card]) -> dict[Plant, Plan]:
        """Each way to stand once the wages are paid, with the moves that lead to it."""
        if (key := (start, tuple(sorted(cards)))) in self._plans:
            return self._plans[key]
        found = self._plans[key] = dict[Plant, Plan]()
        seen: set[tuple[Plant, Hand]] = set()

        def explore(plant: Plant, hand: Hand, plan: Plan) -> None:
            for move, after in self.plays(plant, hand) if hand else ():
                if (node := (after, without(hand, move))) not in seen:
                    seen.add(node)
                    explore(*node, (*plan, move))
            paid = plant.paying(plant.staff)
            if not hand:
                found.setdefault(paid, plan or (moves.Keep(),))
            for kept, card, spare in ways_to_keep(hand):
                found.setdefault(replace(paid, kept=kept), plan or (self.idle(card, spare),))

        explore(*key, ())
        return found

    def idle(self, kept: Card, spare: Hand) -> Move:
        if spare:
            # A Production goes last, as a rival's sale may yet bring its materials.
            return moves.Discard(min(spare, key=lambda card: card is Card.PRODUCTION))
        in_vain = self.last_round and kept not in (Card.BRIBERY, Card.MATERIALS)
        return moves.Discard(kept) if in_vain else moves.Keep()

    def plays(self, plant: Plant, hand: Hand) -> Iterator[tuple[Move, Plant]]:
        """In the order to prefer when it makes no other difference.

        A purchase comes first, as its price is a guess. A sale comes last, when it is least use to the buyer.
        """
        board = self.board
        ways = ((False, 1), (True, 2)) if Card.ADVISOR in hand else ((False, 1),)
        sales = []
        if Card.MATERIALS in hand:
            for advisor, times in ways:
                sale = self.sale(plant, hand, count := times * plant.uses)
                if not sale.price or sale.price < plant.cash:  # it never borrows to outbid
                    yield moves.Sell(advisor), plant.buying(count, sale.price + bool(sale.price))
                if sale.price:
                    sales.append((moves.Sell(advisor), self.selling(plant, count, sale)))
        if Card.TRANSFER in hand:
            shed = max(0, plant.waste - 1)
            yield moves.Transfer(), replace(plant, waste=shed, transfers=plant.transfers + 1)
        if Card.PRODUCTION in hand and self.can_produce(plant):
            for advisor, _ in ways:
                yield moves.Produce(advisor), self.produced(plant, advisor)
        if Card.RECYCLING in hand and plant.waste:
            for advisor, times in ways:
                waste = max(0, plant.waste - times * figures.recycling(board))
                yield moves.Recycle(advisor), replace(plant, waste=waste)
        if Card.NEGOTIATION in hand and plant.waste:
            cleaned = replace(plant.paying(BOX.variant.clean_up), waste=plant.waste - 1)
            yield moves.Negotiate(NOTHING, clean=True), cleaned
        if Card.INNOVATION in hand:
            for _, times in ways:
                for move, steps in INNOVATIONS[times]:
                    if improved := self.improved(plant, steps):
                        yield move, improved
        if Card.STAFF in hand:
            done = (self.last_round or plant.growth == BOX.most_growth) and Card.PRODUCTION not in hand
            for advisor, times in ways:
                if plant.staff - times >= (1 if done else plant.needs):
                    yield moves.Fire(advisor), replace(plant, staff=plant.staff - times)
                if plant.staff + times <= plant.needs:
                    yield moves.Hire(advisor), replace(plant, staff=plant.staff + times)
        if Card.ADVISOR in hand and plant.loans and plant.cash >= BOX.loan:
            yield moves.Repay(), replace(plant, cash=plant.cash - BOX.loan, loans=plant.loans - 1)
        if Card.GROWTH in hand:
            for advisor, times in ways[:1] if board.options.variant else ways:
                if plant.growth + times <= BOX.most_growth:
                    yield moves.Grow(advisor), replace(plant, growth=plant.growth + times)
        yield from sales

    def can_produce(self, plant: Plant) -> bool:
        _, yellow, red = self.store
        if Rule.SHUTDOWN in self.board.rules and plant.makes >= BOX.variant.dirty and plant.waste > yellow:
            return False
        return (
            plant.staff >= plant.needs and plant.materials >= plant.uses and plant.waste + plant.makes <= red
        )

    def produced(self, plant: Plant, advisor: bool) -> Plant:
        tax = BOX.variant.tax * max(0, plant.makes - BOX.variant.clean) * (Rule.TAX in self.board.rules)
        return replace(
            plant,
            cash=plant.cash + plant.growth + BOX.advisor_bonus * advisor - tax,
            materials=plant.materials - plant.uses,
            waste=plant.waste + plant.makes,
        )

    def improved(self, plant: Plant, steps: tuple[int, ...]) -> Plant | None:
        """`steps` counts those on each track."""
        needs, uses, makes = plant.needs - steps[0], plant.uses - steps[1], plant.makes - steps[2]
        if not (needs > 0 and uses > 0 and makes > 0):
            return None
        cost = sum(map(mul, steps, self.costs))
        return replace(plant.paying(cost), needs=needs, uses=uses, makes=makes)

    def worth(self, plant: Plant, hand: Sequence[Card], count: int) -> float:
        """What these materials are worth to a factory, in M."""
        unblocks = plant.materials < plant.uses <= plant.materials + count
        at_once = unblocks and Card.PRODUCTION in hand and self.can_produce(plant.buying(count, 0))
        if self.last_round:
            return plant.growth * at_once
        useful = min(count, max(0, 2 * plant.uses - plant.materials))
        return MATERIAL * useful + UNBLOCKING * unblocks + AT_ONCE * at_once

    def sale(self, plant: Plant, hand: Hand, count: int) -> Sale:
        """The keenest rival bids just enough for the seller to let them go, or to put off the others."""
        if (key := (count, own := self.worth(plant, hand, count))) not in self._sales:
            bids = []
            for seat, rival in self.rivals.items():
                factory = self.board.factories[seat]
                worth = self.worth(rival, () if factory.kept else factory.cards, count)
                bids.append((min(worth, rival.cash), worth, seat))
            (_, worth, buyer), *others = sorted(bids, key=lambda bid: -bid[0])
            share = 1 / len(self.rivals)  # how much the seller minds one rival's gain
            price = max((own + share * worth) / (2 + share), others[0][0] * 0.7 if others else 0)
            self._sales[key] = Sale(buyer, min(round(price), self.rivals[buyer].cash), worth)
        return self._sales[key]

    def selling(self, plant: Plant, count: int, sale: Sale) -> Plant:
        # In the last round, materials count only through the production that they allow.
        charged = sale.price - round(sale.worth) * self.last_round
        return replace(
            plant.paying(-sale.price),
            buyer=sale.buyer,
            sold=plant.sold + count,
            charged=plant.charged + charged,
        )


@cache
def without(hand: Hand, move: Move) -> Hand:
    left = list(hand)
    left.remove(moves.CARD_OF[type(move)])
    if moves.advised(move):
        left.remove(Card.ADVISOR)
    return tuple(left)


@cache
def ways_to_keep(hand: Hand) -> list[tuple[int, Card, Hand]]:
    """Each card that could be kept, after its place in CARDS, with those to discard. Materials cannot be."""
    ways = [(CARDS.index(card), card, hand[:at] + hand[at + 1 :]) for at, card in enumerate(hand)]
    return [way for way in ways if Card.MATERIALS not in way[2]]
