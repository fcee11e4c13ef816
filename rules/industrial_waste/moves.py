"""What a player can do. Each use of a card is a move of its own."""

from enum import StrEnum
from typing import Annotated

from rules.facts import Move, Noun
from rules.industrial_waste.components import Card, Rule, Track

NOTHING = "nothing"
TrackOrNothing = Annotated[str, Noun("track", (*Track, NOTHING))]
RuleOrNothing = Annotated[str, Noun("rule", (*Rule, NOTHING))]


class Side(StrEnum):
    FOR = "for"
    AGAINST = "against"


class Take(Move, frozen=True, tag="take"):
    """Under lots by auction, it puts the lot up for sale."""

    lot: int


class Produce(Move, frozen=True, tag="produce"):
    advisor: bool = False


class Sell(Move, frozen=True, tag="sell"):
    advisor: bool = False


class Grow(Move, frozen=True, tag="grow"):
    advisor: bool = False


class Hire(Move, frozen=True, tag="hire"):
    advisor: bool = False


class Fire(Move, frozen=True, tag="fire"):
    advisor: bool = False


class Innovate(Move, frozen=True, tag="innovate"):
    track: Track
    second: TrackOrNothing = NOTHING  # a second step takes an advisor


class Recycle(Move, frozen=True, tag="recycle"):
    advisor: bool = False


class Transfer(Move, frozen=True, tag="transfer"):
    pass


class Negotiate(Move, frozen=True, tag="negotiate"):
    rule: RuleOrNothing
    repealed: Rule | None = None
    clean: bool = False


class Repay(Move, frozen=True, tag="repay"):
    pass


class Discard(Move, frozen=True, tag="discard"):
    card: Card | None = None


class Keep(Move, frozen=True, tag="keep"):
    pass


class Bid(Move, frozen=True, tag="bid"):
    amount: int


class Raise(Move, frozen=True, tag="raise"):
    """The lowest bid that leads, in one tap."""


class Pass(Move, frozen=True, tag="pass"):
    pass


class Bribe(Move, frozen=True, tag="bribe"):
    pass


class Pay(Move, frozen=True, tag="pay"):
    """Take an alert's fine, and keep the bribery card."""


class Vote(Move, frozen=True, tag="vote"):
    secret = True
    side: Side
    bribe: bool = False


class Borrow(Move, frozen=True, tag="borrow"):
    pass


MOVES = (
    Take, Produce, Sell, Grow, Hire, Fire, Innovate, Recycle, Transfer, Negotiate, Repay, Discard, Keep,
    Bid, Raise, Pass, Bribe, Pay, Vote, Borrow,
)  # fmt: skip
CARD_OF: dict[type[Move], Card] = {
    Produce: Card.PRODUCTION,
    Sell: Card.MATERIALS,
    Grow: Card.GROWTH,
    Fire: Card.STAFF,
    Hire: Card.STAFF,
    Innovate: Card.INNOVATION,
    Recycle: Card.RECYCLING,
    Transfer: Card.TRANSFER,
    Negotiate: Card.NEGOTIATION,
    Repay: Card.ADVISOR,
}


def advised(move: Move) -> bool:
    """Whether an advisor is played with the move's own card."""
    return move.second != NOTHING if isinstance(move, Innovate) else getattr(move, "advisor", False)
