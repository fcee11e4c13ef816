"""Offers: made, countered, accepted or dropped, without ever holding up the table."""

from collections.abc import Callable, Iterator

from rules.facts import Event, Move, Seat
from rules.ssii import contracts, events, moves
from rules.ssii.components import CardId, Grade, halves
from rules.ssii.state import Board, Contract, Phase, Proposal, State, Subject, Terms


def apply(state: State, seat: Seat, move: Move) -> Iterator[Event]:
    board = state.board
    match move:
        case moves.Offer():
            assert move.deal and move.partner is not None
            subject, selling, grade = moves.DEALS[move.deal]
            yield from _propose(state, seat, _terms(move, seat, move.partner, subject, selling, grade))
        case moves.SellCard():
            assert move.card and move.partner is not None
            state.hands[seat].remove(move.card)
            yield from _propose(state, seat, _terms(move, seat, move.partner, Subject.CARD, True), move.card)
        case moves.BuyCard():
            assert move.card and move.partner is not None
            yield from _propose(state, seat, _terms(move, seat, move.partner, Subject.CARD, False), move.card)
        case moves.Counter():
            yield from _counter(state, board.offer(move.offer), move)
        case moves.Accept():
            yield from _accept(state, board.offer(move.offer))
        case moves.Decline() | moves.Retract():
            offer = board.offer(move.offer)
            _drop(state, offer)
            if offer.reserved and offer.host == board.active and board.phase is Phase.ACT:
                board.agenda.actions += 1
            yield (events.Retracted if seat == offer.author else events.Declined)(seat, offer.number)
        case moves.Break():
            yield from contracts.breach(state, board.contract(move.contract), seat, events.Breach.CHOICE)


def lapse(state: State, over: Callable[[Proposal], bool]) -> Iterator[Event]:
    for offer in list(filter(over, state.board.offers)):
        _drop(state, offer)
        yield events.Lapsed(offer.number)


def open_turn(state: State) -> Iterator[Event]:
    """The active player's old offers lapse. A counter-offer to one stays, and now costs a new action."""
    seat = state.board.active
    yield from lapse(state, lambda offer: offer.host == offer.author == seat)
    for offer in state.board.offers:
        offer.reserved &= offer.host != seat


def _terms(
    move: moves.Offer | moves.CardOffer | moves.Counter,
    seat: Seat,
    partner: Seat,
    subject: Subject,
    selling: bool,
    grade: Grade | None = None,
) -> Terms:
    sums = (move.signing, move.value, move.each, move.term, move.penalty, move.their_penalty)
    signing, value, each, term, mine, theirs = (halves(price or 0) for price in sums)
    sides, penalties = ((seat, partner), (mine, theirs)) if selling else ((partner, seat), (theirs, mine))
    text = 0 if isinstance(move, moves.CardOffer) else move.text or 0
    dates = (move.delay or 0, move.rounds or 0)
    return Terms(subject, *sides, grade, text, *dates, signing, value, each, term, *penalties)


def _propose(state: State, seat: Seat, terms: Terms, card: CardId | None = None) -> Iterator[Event]:
    board = state.board
    board.agenda.offers.append(seat)
    yield from _table(state, Proposal(0, terms, seat, board.active, False), card)


def _counter(state: State, old: Proposal, move: moves.Counter) -> Iterator[Event]:
    seat, before = old.reader, old.terms
    terms = _terms(move, seat, old.author, before.subject, seat == before.seller, before.grade)
    _set_aside(state, old)
    state.board.offers.remove(old)
    offer = Proposal(0, terms, seat, old.host, old.reserved, old.counters + 1)
    yield from _table(state, offer, state.aside.pop(old.number, None))


def _table(state: State, offer: Proposal, card: CardId | None) -> Iterator[Event]:
    board = state.board
    offer.number = board.numbered = board.numbered + 1
    if offer.author == offer.host:
        _reserve(board, offer)
    board.offers.append(offer)
    value = contracts.value_date(board, offer.terms, offer.host)
    yield events.Offered(
        offer.author, offer.reader, offer.number, offer.terms, value, value == board.round, offer.counters > 0
    )
    if card:
        (state.wanted if offer.asks_for_card else state.aside)[offer.number] = card
        yield events.CardShown(offer.number, card, audience=offer.terms.sides)


def _set_aside(state: State, offer: Proposal) -> None:
    """A card that was asked for leaves its holder's hand once they take the offer up."""
    if card := state.wanted.pop(offer.number, None):
        state.hands[offer.reader].remove(card)
        state.aside[offer.number] = card


def _reserve(board: Board, offer: Proposal) -> None:
    if not offer.reserved:
        offer.reserved = True
        board.agenda.actions -= 1


def _accept(state: State, offer: Proposal) -> Iterator[Event]:
    board = state.board
    _reserve(board, offer)
    _set_aside(state, offer)
    board.offers.remove(offer)
    value = contracts.value_date(board, offer.terms, offer.host)
    yield events.Agreed(offer.reader, offer.number, offer.terms, value, value == board.round)
    yield from contracts.sign(state, Contract(offer.number, offer.terms, offer.host, board.round, value))


def _drop(state: State, offer: Proposal) -> None:
    state.board.offers.remove(offer)
    state.wanted.pop(offer.number, None)
    if card := state.aside.pop(offer.number, None):
        state.hands[offer.terms.seller].append(card)
