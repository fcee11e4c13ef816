"""Making offers.

A view does not tell what was refused before, nor who is a person. So a calendar says what may be offered
in each round, and nothing more is offered while an answer is awaited. Nobody waits for that answer, so
an offer must still pay if it is signed just before its author's next turn.
"""

import math
from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from players.ssii import haggling, promised, reasons
from players.ssii.bargains import Bargain
from players.ssii.outlook import Option
from players.ssii.worth import Side, horizon, usual_worth
from rules.facts import Seat
from rules.ssii import contracts, moves, offer_forms
from rules.ssii.components import BOX, DOLLAR, CardId
from rules.ssii.moves import DEALS, Deal
from rules.ssii.state import Subject, Terms, View

# What may be offered in each round, in turn.
CALENDAR = (
    (Deal.SELL_BEGINNER, Deal.LEND_EXPERIENCED, Deal.TEACH_NOVICE),
    (Deal.BUY_BEGINNER, Deal.BUY_EXPERIENCED),
    (Deal.SELL_EXPERIENCED, Deal.LEND_BEGINNER, Deal.TEACH_BEGINNER),
)
WANTED = ("headhunter", "company-car", "dummies")  # the cards that are worth asking for blindly
BID = 0.55  # of a card's usual worth
PLAUSIBLE = 0.75  # of the price, that the object must be worth to the partner at best


def retraction(view: View) -> Option | None:
    """A counter-offer left from a rival's turn was priced for a position that is about to change."""
    for offer in view.board.offers:
        if offer.author == view.seat != offer.host:
            return Option(0, moves.Retract(offer.number), (reasons.StaleOffer(),))
    return None


def proposal(view: View, cards: bool) -> Option | None:
    """For the active player, with an action to spare. Only an answer at once leads to another offer."""
    board, seat = view.board, view.board.active
    if offer_forms.cannot_offer(board, seat) or any(offer.author == seat for offer in board.offers):
        return None
    free = [other for other in board.rivals(seat) if len(board.contracts_of(other)) < BOX.most_contracts]
    if len(board.contracts_of(seat)) >= BOX.most_contracts or not horizon(board):
        return None
    made, deals = board.agenda.offers.count(seat), CALENDAR[board.round % len(CALENDAR)]
    if not made and (found := [option for other in free for option in _about_people(view, other, deals)]):
        return max(found, key=lambda option: round(option.worth, 6))
    cycle, pause = divmod(board.round - 1, len(CALENDAR))
    if not cards or pause or not free or (made and len(board.firms) > 2):
        return None
    # Someone who is slow to answer hears of only the first card, so each takes its turn to be first.
    first, partner = cycle % len(WANTED), free[(cycle + seat) % len(free)]
    requests = filter(None, (_request(view, partner, name) for name in WANTED[first:] + WANTED[:first]))
    return next(islice(requests, made, None), None)


def _about_people(view: View, partner: Seat, deals: tuple[Deal, ...]) -> Iterator[Option]:
    board, seat = view.board, view.board.active
    for deal in deals:
        subject, selling, grade = DEALS[deal]
        usual = offer_forms.usual_terms(subject, *((seat, partner) if selling else (partner, seat)), grade)
        if contracts.obstacle(board, usual):
            continue
        bargain = Bargain(view, usual, seat)
        terms = haggling.priced(bargain, usual)
        appeal = _appeal(view, terms, partner) if terms else 0
        if terms and appeal > 0 and (terms := haggling.secured(bargain, terms)):
            move = moves.Offer(deal, partner, **haggling.fields(terms, seat))
            yield Option(appeal, move, (haggling.fair_terms(bargain, terms),))


def _appeal(view: View, terms: Terms, partner: Seat) -> float:
    """What the partner could well gain, as far as the board shows."""
    assert terms.grade
    them, price = Side(view.board, partner, None, high=True), promised.full_price(terms) / DOLLAR
    if partner == terms.seller:
        return price - max(BOX.points[terms.grade], PLAUSIBLE * them.person(terms.grade, owned=True))
    if terms.subject is Subject.TRAINING:
        return PLAUSIBLE * them.diploma(terms.grade) - price
    if terms.subject is Subject.LOAN:
        return PLAUSIBLE * them.borrowed(terms.grade, terms.rounds) - price
    return (PLAUSIBLE * them.person(terms.grade, owned=False) - price) * (them.seats > 0)


def _request(view: View, partner: Seat, card: CardId) -> Option | None:
    """The price depends only on the rounds left, so it is lower each time that a card comes up."""
    seat = view.board.active
    usual = offer_forms.usual_terms(Subject.CARD, partner, seat)
    price = math.ceil(round(BID * usual_worth(card, horizon(view.board)) * DOLLAR, 6)) - 1
    if price < usual.at_value or not view.hand_sizes[partner]:
        return None
    # The price is paid on delivery, so a seller needs no penalty against it.
    bargain, terms = Bargain(view, usual, seat, card), structs.replace(usual, at_value=price, buyer_penalty=0)
    if not bargain.appraise(terms).pays:
        return None
    move = moves.BuyCard(card, partner, **haggling.fields(terms, seat))
    return Option(haggling.PROFIT, move, (haggling.fair_terms(bargain, terms),))
