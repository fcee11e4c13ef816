"""The one standing order: decline offers."""

from typing import Annotated

from msgspec import structs

from rules.facts import Noun
from rules.forms import Choice, Form
from rules.orders import Advice, Order, RanOut, Stop, Wait
from rules.ssii.moves import Decline
from rules.ssii.state import Phase, View

TO_THE_END = 0
SPANS = (1, 3, TO_THE_END)  # in rounds, this one included


class DeclineOffers(Order, frozen=True, tag="decline-offers"):
    span: Annotated[int, Noun("span", SPANS)]
    last: int = 0


def order_forms(view: View) -> list[Form[Order]]:
    if view.board.phase is Phase.OVER:
        return []
    return [Form(DeclineOffers, str(view.board.round), {"span": Choice(SPANS)}, quiet=True)]


def lodge(view: View, order: DeclineOffers) -> DeclineOffers:
    return structs.replace(order, last=view.board.round + order.span - 1)


def follow(view: View, order: DeclineOffers) -> Advice:
    if order.span != TO_THE_END and view.board.round > order.last:
        return Stop(RanOut())
    # A counter-offer is part of a talk that this player took up, so it is left to them.
    unasked = (offer for offer in view.board.offers if offer.reader == view.seat and not offer.counters)
    return next((Decline(offer.number) for offer in unasked), Wait())
