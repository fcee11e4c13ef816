"""The forms of contracts: a sheet that opens at the rulebook's prices, and the answers to an offer."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from msgspec import structs

from rules.facts import Move, Refusal, Seat
from rules.forms import Choice, Field, Form, Number, Text, Values
from rules.ssii import contracts, forms, moves, refusals
from rules.ssii.components import BATCH, BOX, CARDS, Grade, Money, halves
from rules.ssii.moves import DEALS, PRICES, Deal, price
from rules.ssii.state import Board, Finish, Phase, Proposal, Subject, Terms, View

# One menu's worth. Any other sum in halves can be typed.
LISTED = frozenset(map(halves, (0, 0.5, 1, 1.5, 2, 2.5, *range(3, 13), 14, 15, 16, 18, 20, 25, 30, 40)))
FOR_SALE = Choice([name for name in CARDS if name in BATCH], why=refusals.NotForSale)
LEAST_ROUNDS = {Subject.LOAN: 1, Subject.TRAINING: BOX.course, Subject.PROMISE: 1}


@cache
def usual_terms(subject: Subject, seller: Seat, buyer: Seat, grade: Grade | None = None) -> Terms:
    rounds, each, value = LEAST_ROUNDS.get(subject, 0), 0.0, 0.0
    if grade is None:
        value = BOX.card_price if subject is Subject.CARD else BOX.promise_price
    elif subject is Subject.LOAN:
        rounds, each = BOX.loan_rounds, BOX.loan_price[grade]
    else:
        value = (BOX.sale_price if subject is Subject.SALE else BOX.training_price)[grade]
    return Terms(
        subject,
        seller,
        buyer,
        grade,
        rounds=rounds,
        at_value=halves(value),
        each_round=halves(each),
        # A school is paid in advance, so it should not gain by closing the class.
        seller_penalty=halves(value if subject is Subject.TRAINING else BOX.penalty),
        buyer_penalty=halves(BOX.penalty),
    )


def _terms_of(seat: Seat, deal: Deal, partner: Seat) -> Terms:
    subject, selling, grade = DEALS[deal]
    return usual_terms(subject, *((seat, partner) if selling else (partner, seat)), grade)


def deliverable(board: Board, seat: Seat, deal: Deal, partner: Seat | None = None) -> bool:
    """At this moment, with that partner or else with any."""
    others = partners(board, seat) if partner is None else [partner]
    return any(not contracts.obstacle(board, _terms_of(seat, deal, other)) for other in others)


@cache
def _prices(usual: Money) -> Choice:
    return Choice([price(amount) for amount in sorted(LISTED | {usual})], price(usual), also=PRICES)


def _term_fields(board: Board, seat: Seat, start: Callable[[Values], Terms]) -> dict[str, Field]:
    # The rulebook limits neither a contract's length nor its delay, so both can span the whole game.
    length = board.options.length if board.options.finish is Finish.ROUNDS else BOX.round_limit

    def rounds(values: Values) -> Number:
        terms = start(values)
        return Number(LEAST_ROUNDS.get(terms.subject, 0), max(BOX.short_game_rounds, length), 1, terms.rounds)

    return {
        "rounds": rounds,
        "delay": lambda values: Number(0, length - 1, 1, start(values).delay),
        "signing": lambda values: _prices(start(values).at_signing),
        "value": lambda values: _prices(start(values).at_value),
        "each": lambda values: _prices(start(values).each_round) if values["rounds"] else None,
        "term": lambda values: _prices(start(values).at_term) if values["rounds"] else None,
        "penalty": lambda values: _prices(start(values).penalty(seat)),
        "their_penalty": lambda values: _prices(start(values).penalty(start(values).other(seat))),
    }


def partners(board: Board, seat: Seat) -> list[Seat]:
    """One of the two sides is the active player, in their active period."""
    if board.phase is not Phase.ACT or board.firms[seat].bankrupt:
        return []
    return board.rivals(seat) if seat == board.active else [board.active]


def cannot_offer(board: Board, seat: Seat) -> Refusal | None:
    if not partners(board, seat):
        return refusals.NoOffersNow()
    if board.agenda.offers.count(seat) >= BOX.most_offers:
        return refusals.TooManyOffers(BOX.most_offers)
    return forms.no_action(board) if seat == board.active else None


def proposals(view: View, seat: Seat) -> Iterator[Form[Move]]:
    board = view.board
    if cannot_offer(board, seat):
        return
    others = partners(board, seat)
    # Out of turn, a half-filled sheet must outlive the active player's moves.
    key = forms.key(board) if seat == board.active else f"t{board.turn}.{board.agenda.offers.count(seat)}"

    def fault(deal: Deal, partner: Seat) -> Refusal | None:
        if partner not in others:
            return refusals.NotAPartner(board.active)
        terms = _terms_of(seat, deal, partner)
        found = contracts.obstacle(board, terms)
        return found[1] if found and not contracts.foreseeable(board, terms) else None

    def start(values: Values) -> Terms:
        terms = _terms_of(seat, values["deal"], values["partner"])
        return structs.replace(terms, delay=1) if contracts.obstacle(board, terms) else terms

    def deals(_: Values) -> Choice:
        possible = [deal for deal in Deal if not all(fault(deal, other) for other in others)]
        possible.sort(key=lambda deal: not deliverable(board, seat, deal))
        return Choice(possible, why=lambda deal: fault(deal, others[0]))

    def partner(values: Values) -> Choice:
        why = partial(fault, values["deal"])
        return Choice([other for other in others if not why(other)], why=why)

    def text(values: Values) -> Text | None:
        return Text(BOX.promise_length) if DEALS[values["deal"]][0] is Subject.PROMISE else None

    terms = _term_fields(board, seat, start)
    fields = {"deal": deals, "partner": partner, "text": text, **terms}
    yield Form(moves.Offer, key, fields, shape="sheet", quiet=True, leading=("deal", "partner", "text"))
    if view.seat is not None:
        terms = _term_fields(board, seat, lambda values: usual_terms(Subject.CARD, seat, values["partner"]))
        rivals = Choice(others, why=lambda _: refusals.NotAPartner(board.active))
        fields = {"card": forms.in_hand(view), "partner": rivals, **terms}
        blocked = None if view.hand else refusals.NoCards()
        yield Form(moves.SellCard, key, fields, {}, blocked, "sheet", True, leading=("card", "partner"))
        terms = _term_fields(board, seat, lambda values: usual_terms(Subject.CARD, values["partner"], seat))
        fields = {"card": FOR_SALE, "partner": rivals, **terms}
        yield Form(moves.BuyCard, key, fields, shape="sheet", quiet=True, leading=("card", "partner"))


def _not_held(view: View, offer: Proposal) -> Refusal | None:
    """A spectator holds nothing, so the table's buttons never tell whether the card is there."""
    if offer.asks_for_card and view.aside.get(offer.number) not in view.hand:
        return refusals.CardNotHeld()
    return None


def cannot_accept(view: View, offer: Proposal) -> Refusal | None:
    board, terms = view.board, offer.terms
    if refusal := _not_held(view, offer):
        return refusal
    if not offer.reserved and (refusal := forms.no_action(board)):
        return refusal
    for seat in terms.sides:
        if len(board.contracts_of(seat)) >= BOX.most_contracts:
            return refusals.TooManyContracts(seat, BOX.most_contracts)
    at_once = contracts.value_date(board, terms, offer.host) == board.round
    if at_once and (fault := contracts.obstacle(board, terms)):
        return fault[1]
    due = terms.at_signing + contracts.due_at_value(terms) * at_once
    if not contracts.can_pay(board, terms.buyer, due):
        return refusals.CannotPay(terms.buyer, due, board.firms[terms.buyer].cash)
    return None


def answers(view: View, seat: Seat) -> Iterator[Form[Move]]:
    for offer in view.board.offers:
        if offer.reader == seat:
            key, fixed = f"o{offer.number}", {"offer": offer.number}
            yield Form(moves.Accept, key, {}, fixed, cannot_accept(view, offer))
            yield Form(moves.Decline, key, {}, fixed)
            yield _counter(view, offer)


def _counter(view: View, offer: Proposal) -> Form[Move]:
    terms = offer.terms
    blocked = _not_held(view, offer) or (None if offer.reserved else forms.no_action(view.board))
    if offer.counters >= BOX.most_counters:
        blocked = refusals.TooManyCounters(BOX.most_counters)
    fields = _term_fields(view.board, offer.reader, lambda _: terms)
    if terms.subject is Subject.PROMISE:
        fields = {"text": Text(BOX.promise_length, terms.text), **fields}
    return Form(moves.Counter, f"o{offer.number}", fields, {"offer": offer.number}, blocked, "sheet")


def ways_out(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    for offer in board.offers:
        if offer.author == seat:
            yield Form(moves.Retract, f"o{offer.number}", {}, {"offer": offer.number}, quiet=True)
    if numbers := [deal.number for deal in board.contracts_of(seat)]:
        fields = {"contract": Choice(numbers, why=lambda _: refusals.NoSuchContract())}
        yield Form(moves.Break, f"c{board.firms[seat].signed}", fields, shape="folded", quiet=True)


def why_not(board: Board, seat: Seat, kind: type[Move]) -> Refusal | None:
    if kind in (moves.Offer, moves.SellCard, moves.BuyCard):
        return cannot_offer(board, seat)
    return refusals.NoSuchContract() if kind is moves.Break else refusals.NoSuchOffer()
