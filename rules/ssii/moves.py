"""What a player can do."""

from enum import StrEnum
from typing import Annotated

from rules.facts import Move, Noun, Seat, TextId
from rules.ssii.components import BOX, DOLLAR, CardId, Grade, Money, Site
from rules.ssii.state import Subject


def price(amount: Money) -> str:
    return f"{amount / DOLLAR:g}"


# In dollars as people type them, "1.5", where the state counts halves.
PRICES = tuple(map(price, range(BOX.most_price * DOLLAR + 1)))
Price = Annotated[str, Noun("price", PRICES)]


class Deal(StrEnum):
    """A contract's object, from the side of the player who proposes it."""

    BORROW_BEGINNER = "borrow-beginner"
    BORROW_EXPERIENCED = "borrow-experienced"
    LEND_BEGINNER = "lend-beginner"
    LEND_EXPERIENCED = "lend-experienced"
    BUY_NOVICE = "buy-novice"
    BUY_BEGINNER = "buy-beginner"
    BUY_EXPERIENCED = "buy-experienced"
    SELL_NOVICE = "sell-novice"
    SELL_BEGINNER = "sell-beginner"
    SELL_EXPERIENCED = "sell-experienced"
    ENROL_NOVICE = "enrol-novice"
    ENROL_BEGINNER = "enrol-beginner"
    TEACH_NOVICE = "teach-novice"
    TEACH_BEGINNER = "teach-beginner"
    PROMISE = "promise"
    REQUEST = "request"


_WAYS = {
    "borrow": (Subject.LOAN, False),
    "lend": (Subject.LOAN, True),
    "buy": (Subject.SALE, False),
    "sell": (Subject.SALE, True),
    "enrol": (Subject.TRAINING, False),
    "teach": (Subject.TRAINING, True),
    "request": (Subject.PROMISE, False),
    "promise": (Subject.PROMISE, True),
}
# A deal's subject, whether its author is the seller, and whom it is about.
DEALS: dict[Deal, tuple[Subject, bool, Grade | None]] = {
    deal: (*_WAYS[way], Grade(grade) if grade else None)
    for deal in Deal
    for way, _, grade in [deal.partition("-")]
}


class Place(Move, frozen=True):
    site: Site | None = None
    grade: Grade | None = None
    promote: int | None = None


class Visit(Move, frozen=True):
    site: Site | None = None
    promote: int | None = None


class Interview(Move, frozen=True):
    grade: Grade | None = None


class Train(Move, frozen=True):
    grade: Grade | None = None


class Withdraw(Move, frozen=True):
    site: Site | None = None
    rank: int | None = None


class Play(Move, frozen=True):
    card: CardId
    site: Site | None = None
    rival: Seat | None = None


class End(Move, frozen=True):
    pass


class Book(Move, frozen=True):
    site: Site


class Discard(Move, frozen=True):
    secret = True
    card: CardId


class Restart(Move, frozen=True):
    pass


class Offer(Move, frozen=True):
    """The price comes before the dates, so that a bare number typed in an offer is its price."""

    deal: Deal | None = None
    partner: Seat | None = None
    text: TextId | None = None
    value: Price | None = None
    rounds: int | None = None
    delay: int | None = None
    signing: Price | None = None
    each: Price | None = None
    term: Price | None = None
    penalty: Price | None = None
    their_penalty: Price | None = None


class SellCard(Move, frozen=True):
    secret = True
    card: CardId | None = None
    partner: Seat | None = None
    value: Price | None = None
    rounds: int | None = None
    delay: int | None = None
    signing: Price | None = None
    each: Price | None = None
    term: Price | None = None
    penalty: Price | None = None
    their_penalty: Price | None = None


class BuyCard(Move, frozen=True):
    """Names a card that the partner may or may not hold."""

    secret = True
    card: CardId | None = None
    partner: Seat | None = None
    value: Price | None = None
    rounds: int | None = None
    delay: int | None = None
    signing: Price | None = None
    each: Price | None = None
    term: Price | None = None
    penalty: Price | None = None
    their_penalty: Price | None = None


class Counter(Move, frozen=True):
    offer: int | None = None
    text: TextId | None = None
    value: Price | None = None
    rounds: int | None = None
    delay: int | None = None
    signing: Price | None = None
    each: Price | None = None
    term: Price | None = None
    penalty: Price | None = None
    their_penalty: Price | None = None


class Accept(Move, frozen=True):
    offer: int | None = None


class Decline(Move, frozen=True):
    offer: int | None = None


class Retract(Move, frozen=True):
    offer: int | None = None


class Break(Move, frozen=True):
    contract: int | None = None


TURN_MOVES = (Place, Visit, Interview, Train, Withdraw, Play, End, Book, Discard, Restart)
CONTRACT_MOVES = (Offer, SellCard, BuyCard, Accept, Decline, Counter, Retract, Break)
