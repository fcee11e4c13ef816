"""Standing orders. None borrows, and none fits its move to its owner's cash, which would show it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Annotated

from msgspec import structs

from rules.facts import Event, Move, Noun, Seat
from rules.forms import Choice, Field, Form, Values
from rules.industrial_waste import events, figures, moves, plays, refusals
from rules.industrial_waste.components import BOX, Card, Rule, Zone
from rules.industrial_waste.plays import PLAYS, Play
from rules.industrial_waste.state import Board, Phase
from rules.orders import Advice, Order, RanOut, Reason, Stop, Wait

LOT_FIELDS = ("lot1", "lot2", "lot3", "lot4")
PLAY_FIELDS = ("play1", "play2", "play3", "play4")
ASK_ME = "ask"  # ends a queue before the hand is empty
PRICES = (0, 1, 2, 3, 4, 5, 6, 8, 10)  # in half millions, as a material is worth about 1 M

NextLot = Annotated[int, Noun("next-lot")]
NextPlay = Annotated[str, Noun("next-play")]


class Bidding(StrEnum):
    """Each player bids only once, so a low bid is a gamble."""

    FULL = "full"
    LEAST = "least"


class RankLots(Order, frozen=True, tag="rank-lots"):
    lot1: Annotated[int, Noun("first-lot")]
    lot2: NextLot | None = None
    lot3: NextLot | None = None
    lot4: NextLot | None = None
    round: int = 0


class QueueCards(Order, frozen=True, tag="queue-cards"):
    play1: Annotated[str, Noun("first-play")]
    play2: NextPlay | None = None
    play3: NextPlay | None = None
    play4: NextPlay | None = None
    round: int = 0
    hand: tuple[Card, ...] = ()


class PriceMaterials(Order, frozen=True, tag="price-materials"):
    price: Annotated[int, Noun("price")]
    bidding: Bidding | None = None
    round: int = 0
    sales: int = 0  # that have closed while it stood
    won: int = 0


class AlwaysBribe(Order, frozen=True, tag="always-bribe"):
    pass


ORDERS = (RankLots, QueueCards, PriceMaterials, AlwaysBribe)


class WouldBorrow(Reason, tag="would-borrow"):
    cost: int
    cash: int


class WagesAtRisk(Reason, tag="wages-at-risk"):
    left: int
    wages: int


class WouldPollute(Reason, tag="would-pollute"):
    zone: Zone


class WouldEnd(Reason, tag="would-end"):
    pass


class NoNextRound(Reason, tag="no-next-round"):
    pass


class HandChanged(Reason, tag="hand-changed"):
    pass


class WonSales(Reason, tag="won-sales"):
    expected = True
    won: int
    sales: int


class Outbid(Reason, tag="outbid"):
    sales: int


def order_forms(board: Board, seat: Seat) -> Iterator[Form[Order]]:
    """Those put forward appear at the deal and with the player's lot, so twice a round at most."""
    if board.phase is Phase.OVER:
        return
    key, factory = str(board.round), board.factories[seat]
    picking = bool(board.lots) and seat in board.unserved
    if board.phase is Phase.DRAFT and picking and seat != board.active and Rule.AUCTIONS not in board.rules:
        yield Form(RankLots, key, _lot_fields(board, seat), shape="folded")
    if board.phase is not Phase.ALERT and not picking and factory.cards and not factory.kept:
        steps = {name: partial(_next_play, board, seat, index) for index, name in enumerate(PLAY_FIELDS)}
        yield Form(QueueCards, key, steps, shape="folded")
    if board.phase is not Phase.ALERT and _sale_to_come(board, seat):
        fields: dict[str, Field] = {
            "price": Choice(PRICES),
            "bidding": lambda values: Choice(tuple(Bidding)) if values["price"] else None,
        }
        yield Form(PriceMaterials, key, fields, shape="folded")
    yield Form(AlwaysBribe, "game", quiet=True)


def _lot_fields(board: Board, seat: Seat) -> dict[str, Field]:
    """One choice more than there are players ahead, so that one is always left."""
    free = tuple(board.free_lots)

    def rest(index: int, values: Values) -> Choice:
        left = tuple(lot for lot in free if lot not in [values[name] for name in LOT_FIELDS[:index]])
        return Choice(left, why=lambda _: refusals.NoSuchLot(left))

    needed = LOT_FIELDS[: board.unserved.index(seat) + 1]
    return {name: partial(rest, index) for index, name in enumerate(needed)}


def queued(codes: Iterator[str | None]) -> list[Play]:
    return [PLAYS[code] for code in codes if code and code != ASK_ME]


def _next_play(board: Board, seat: Seat, index: int, values: Values) -> Choice | None:
    before = queued(values[name] for name in PLAY_FIELDS[:index])
    later, _ = plays.rehearse(board, seat, before)
    if len(before) < index or not later.factories[seat].cards:
        return None
    return Choice([*(play.code for play in plays.on_offer(later, seat)), *[ASK_ME] * bool(index)])


def _sale_to_come(board: Board, seat: Seat) -> bool:
    if board.auction and board.auction.materials and seat in board.auction.bidders:
        return True
    hands = [factory.cards for factory in board.factories if not factory.kept]
    return any(Card.MATERIALS in cards for cards in [*hands, *(lot.cards for lot in board.lots)])


def lodge(board: Board, seat: Seat, order: Order) -> Order:
    if isinstance(order, QueueCards):
        order = structs.replace(order, hand=tuple(board.factories[seat].cards))
    return order if isinstance(order, AlwaysBribe) else structs.replace(order, round=board.round)


def observe(seat: Seat, order: Order, happened: Sequence[Event]) -> Order:
    """A price keeps count of its sales, of which the board has no record."""
    if not isinstance(order, PriceMaterials) or not order.price:
        return order
    buyers = [event.seat for event in happened if isinstance(event, events.BoughtMaterials)]
    return structs.replace(order, sales=order.sales + len(buyers), won=order.won + buyers.count(seat))


def follow(board: Board, seat: Seat, order: Order) -> Advice:
    if isinstance(order, AlwaysBribe):
        asked = board.phase is Phase.ALERT and seat in board.waiting_for
        return _if_affordable(board, seat, moves.Bribe(), BOX.bribe) if asked else Wait()
    assert isinstance(order, RankLots | QueueCards | PriceMaterials)
    if order.round != board.round or board.closing:
        if isinstance(order, PriceMaterials) and order.sales:
            return Stop(WonSales(order.won, order.sales) if order.won else Outbid(order.sales))
        return Stop(RanOut())
    if isinstance(order, RankLots):
        return _take(board, seat, order)
    return _play(board, seat, order) if isinstance(order, QueueCards) else _bid(board, seat, order)


def _take(board: Board, seat: Seat, order: RankLots) -> Advice:
    left = [lot for name in LOT_FIELDS if (lot := getattr(order, name)) in board.free_lots]
    return moves.Take(left[0]) if left and seat in board.unserved else Stop(RanOut())


def _play(board: Board, seat: Seat, order: QueueCards) -> Advice:
    factory, hand = board.factories[seat], list(order.hand)
    rest = queued(getattr(order, name) for name in PLAY_FIELDS)
    while rest and len(hand) > len(factory.cards):
        for card in rest.pop(0).cards:
            hand.remove(card)
    if sorted(hand) != sorted(factory.cards):
        return Stop(HandChanged())
    if not rest or factory.kept:
        return Stop(RanOut())
    if board.phase is not Phase.PLAY or seat != board.active:
        return Wait()
    return _unless_warned(board, seat, rest[0])


def _unless_warned(board: Board, seat: Seat, play: Play) -> Advice:
    if figures.obstacle(board, seat, type(play.move)):
        return play.move  # its refusal stops the order, with the rule and the figures
    factory, now = board.factories[seat], plays.warned(board, seat, play)
    if now.zone and play.zone not in (now.zone, Zone.RED):
        return Stop(WouldPollute(now.zone))
    if now.ends and not play.ends:
        return Stop(WouldEnd())
    if now.in_vain and not play.in_vain:
        return Stop(NoNextRound())
    _, happened = plays.rehearse(board, seat, [play])
    if factory.cash < (wages := figures.wages_at_stake(board, seat, play.move, happened)):
        return Stop(WagesAtRisk(factory.cash, wages))
    return _if_affordable(board, seat, play.move, figures.outlay(seat, happened))


def _bid(board: Board, seat: Seat, order: PriceMaterials) -> Advice:
    sale = board.auction
    if not sale or not sale.materials or seat not in board.waiting_for:
        return Wait()
    most = min(order.price * sale.materials // 2, BOX.most_bid)
    if most <= sale.bid:
        return moves.Pass()
    amount = most if order.bidding is Bidding.FULL and seat != board.active else sale.bid + 1
    return _if_affordable(board, seat, moves.Bid(amount), amount)


def _if_affordable(board: Board, seat: Seat, move: Move, cost: int) -> Advice:
    factory = board.factories[seat]
    if cost > factory.cash:
        return Stop(WouldBorrow(cost, factory.cash))
    if figures.endangers_wages(board, seat, cost):
        return Stop(WagesAtRisk(factory.cash - cost, factory.staff))
    return move
