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


class Place(Move, frozen=True, tag="place"):
    site: Site | None = None
    grade: Grade | None = None
    promote: int | None = None


class Visit(Move, frozen=True, tag="visit"):
    site: Site | None = None
    promote: int | None = None


class Interview(Move, frozen=True, tag="interview"):
    grade: Grade | None = None


class Train(Move, frozen=True, tag="train"):
    grade: Grade | None = None


class Withdraw(Move, frozen=True, tag="withdraw"):
    site: Site | None = None
    rank: int | None = None


class Play(Move, frozen=True, tag="play"):
    card: CardId
    site: Site | None = None
    rival: Seat | None = None


class End(Move, frozen=True, tag="end"):
    pass


class Book(Move, frozen=True, tag="book"):
    site: Site


class Discard(Move, frozen=True, tag="discard"):
    secret = True
    card: CardId


class Restart(Move, frozen=True, tag="restart"):
    pass


class Offer(Move, frozen=True, tag="offer"):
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


class CardOffer(Move, frozen=True):
    """The terms on which a card would change hands."""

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


class SellCard(CardOffer, frozen=True, tag="sell-card"):
    pass


class BuyCard(CardOffer, frozen=True, tag="buy-card"):
    """Names a card that the partner may or may not hold."""


class Counter(Move, frozen=True, tag="counter"):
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


class Accept(Move, frozen=True, tag="accept"):
    offer: int | None = None


class Decline(Move, frozen=True, tag="decline"):
    offer: int | None = None


class Retract(Move, frozen=True, tag="retract"):
    offer: int | None = None


class Break(Move, frozen=True, tag="break"):
    contract: int | None = None


TURN_MOVES = (Place, Visit, Interview, Train, Withdraw, Play, End, Book, Discard, Restart)
CONTRACT_MOVES = (Offer, SellCard, BuyCard, Accept, Decline, Counter, Retract, Break)
