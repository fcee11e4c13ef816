"""Every way in which one factory can play out its hand, on a model far lighter than the engine."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from msgspec import Struct
from msgspec.structs import replace

from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, TRACKS, Card, Rule, Track
from rules.industrial_waste.moves import NOTHING
from rules.industrial_waste.state import Board

CARDS = tuple(Card)
NO_CARD = -1
MATERIAL_PRICE = 0.7  # what a rival is expected to bid for each material that it can use
UNBLOCKING_PRICE = 2.5  # and on top, if they let it produce

Hand = tuple[Card, ...]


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


class Planner:
    def __init__(self, board: Board, seat: Seat) -> None:
        self.board, self.store = board, board.store
        self.rivals = [factory for other, factory in enumerate(board.factories) if other != seat]
        self.costs = {track: figures.innovation_cost(board, track) for track in TRACKS}
        self.prices: dict[int, int] = {}

    def plans(self, start: Plant, cards: Sequence[Card]) -> dict[Plant, Move]:
        """Each way to stand once the wages are paid, with the first move towards it."""
        found: dict[Plant, Move] = {}
        seen: set[tuple[Plant, Hand]] = set()

        def explore(plant: Plant, hand: Hand, first: Move | None) -> None:
            for move, after in self.plays(plant, hand) if hand else ():
                left = list(hand)
                left.remove(moves.CARD_OF[type(move)])
                if moves.advised(move):
                    left.remove(Card.ADVISOR)
                if (node := (after, tuple(left))) not in seen:
                    seen.add(node)
                    explore(*node, first or move)
            paid = plant.paying(plant.staff)
            if not hand:
                found.setdefault(paid, first or moves.Keep())
            for place, card in enumerate(hand):
                spare = hand[:place] + hand[place + 1 :]
                if Card.MATERIALS not in spare:
                    found.setdefault(replace(paid, kept=CARDS.index(card)), first or self.idle(card, spare))

        explore(start, tuple(cards), None)
        return found

    def idle(self, kept: Card, spare: Hand) -> Move:
        if spare:
            # A Production goes last, as a rival's sale may yet bring its materials.
            return moves.Discard(min(spare, key=lambda card: card is Card.PRODUCTION))
        in_vain = self.board.last_round and kept not in (Card.BRIBERY, Card.MATERIALS)
        return moves.Discard(kept) if in_vain else moves.Keep()

    def plays(self, plant: Plant, hand: Hand) -> Iterator[tuple[Move, Plant]]:
        """In the order to prefer when it makes no other difference.

        A purchase comes first, as its price is a guess. A sale comes last, when it is least use to the buyer.
        """
        board = self.board
        ways = ((False, 1), (True, 2)) if Card.ADVISOR in hand else ((False, 1),)
        if Card.MATERIALS in hand:
            for advisor, times in ways:
                price = self.price(times * plant.uses)
                yield moves.Sell(advisor), plant.buying(times * plant.uses, price + 1 if price else 0)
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
                for steps in combinations_with_replacement(TRACKS, times):
                    if improved := self.improved(plant, steps):
                        yield moves.Innovate(*steps), improved
        if Card.STAFF in hand:
            for advisor, times in ways:
                if plant.staff > times:
                    yield moves.Fire(advisor), replace(plant, staff=plant.staff - times)
                if plant.staff + times <= plant.needs:
                    yield moves.Hire(advisor), replace(plant, staff=plant.staff + times)
        if Card.ADVISOR in hand and plant.loans and plant.cash >= BOX.loan:
            yield moves.Repay(), replace(plant, cash=plant.cash - BOX.loan, loans=plant.loans - 1)
        if Card.GROWTH in hand:
            for advisor, times in ways[:1] if board.options.variant else ways:
                if plant.growth + times <= BOX.most_growth:
                    yield moves.Grow(advisor), replace(plant, growth=plant.growth + times)
        if Card.MATERIALS in hand:
            for advisor, times in ways:
                if price := self.price(times * plant.uses):
                    yield moves.Sell(advisor), plant.paying(-price)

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

    def improved(self, plant: Plant, steps: Sequence[Track]) -> Plant | None:
        needs = plant.needs - steps.count(Track.STAFF)
        uses = plant.uses - steps.count(Track.MATERIALS)
        makes = plant.makes - steps.count(Track.WASTE)
        if min(needs, uses, makes) < 1:
            return None
        cost = sum(self.costs[track] for track in steps)
        return replace(plant.paying(cost), needs=needs, uses=uses, makes=makes)

    def price(self, count: int) -> int:
        """The best bid to expect for these materials."""
        if count not in self.prices:
            bids = []
            for rival in self.rivals:
                uses = rival.tracks[Track.MATERIALS]
                useful = min(count, max(0, 2 * uses - rival.materials))
                unblocks = rival.materials < uses <= rival.materials + count
                bid = max(1, round(MATERIAL_PRICE * useful + UNBLOCKING_PRICE * unblocks))
                bids.append(min(bid, rival.cash))
            self.prices[count] = max(bids)
        return self.prices[count]
