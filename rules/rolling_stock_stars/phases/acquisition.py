"""Phase 3: corporations buy companies. Receivers go first, then everyone bargains at once."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.contract import Decision
from rules.facts import Event, Move, Refusal, Seat
from rules.forms import Choice, Field, Form, Number, Values
from rules.rolling_stock_stars import announcements, asks, deals, events, moves, refusals, together
from rules.rolling_stock_stars.components import CARDS, Company, Corp, face
from rules.rolling_stock_stars.deals import bargaining
from rules.rolling_stock_stars.state import Bargaining, Board, Proposal, Stance, State

# Ours, so that the open proposals of six players fit in one message.
MOST_PROPOSALS = 3


def begin(state: State) -> Iterator[Event]:
    state.board.bargaining = Bargaining()
    together.reset(state.board, Stance.IDLE)
    yield from ()


def run(state: State) -> Iterator[Event]:
    board, talks = state.board, bargaining(state.board)
    if talks.announcement:
        yield from announcements.settle(board, talks.announcement)
    while not talks.open and not talks.announcement:
        if choice := announcements.receivers_choice(board):
            yield from announcements.announce(board, *choice)
            assert talks.announcement
            yield from announcements.settle(board, talks.announcement)
        else:
            talks.open = True
            together.reset(board, Stance.BUSY)
    # Who can still deal depends on how an announcement ends.
    if talks.announcement:
        return
    able = {
        side for corp, _, seller in deals.possible(board) for side in (board.corps[corp].president, seller)
    }
    if excused := together.review(board, [seat for seat in board.order if seat in able]):
        yield events.NoDeal(excused, len(excused) == len(board.order))
    if not together.busy(board):
        for open_one in talks.proposals:
            sides = (open_one.author, open_one.addressee)
            live = not deals.fault(board, open_one.corp, open_one.company, open_one.price)
            yield events.Lapsed(open_one.corp, open_one.company, open_one.price, sides if live else ())
        board.bargaining = None
        for corporation in board.corps.values():
            corporation.received = 0


def awaited(board: Board) -> list[Decision]:
    if not (talks := board.bargaining):
        return []
    found = []
    if announced := talks.announcement:
        rival, company = announced.rivals[0], announced.company
        ask = asks.ToIntervene(rival, company, deals.foreign_price(rival, company), announced.corp)
        key = board.key(company, rival)
        found.append(Decision(announcements.asked(board, announced), ask, key, stint=key))
    for one in talks.proposals:
        answer = asks.ToAnswer(one.author, one.corp, one.company, one.price, _buying(board, one))
        found.append(Decision(one.addressee, answer, _key(board, one), blocking=False))
    return found + together.awaited(board, asks.ToDeal())


def _key(board: Board, proposal: Proposal) -> str:
    return board.key("proposal", proposal.number)


def _buying(board: Board, proposal: Proposal) -> bool:
    return board.corps[proposal.corp].president == proposal.author


def forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    talks = bargaining(board)
    if (announced := talks.announcement) and seat == announcements.asked(board, announced):
        key = board.key(announced.company, announced.rivals[0])
        yield Form(moves.Intervene, key)
        yield Form(moves.Pass, key, quiet=True)
    for proposal in talks.proposals:
        yield from _answer_forms(board, seat, proposal)
    if board.players[seat].stance is Stance.BUSY:
        # A question to the player comes first, so new deals fold away behind it.
        asked = any(d.seat == seat and not d.ask.together for d in awaited(board))
        yield from (replace(form, shape="folded") if asked else form for form in _deal_forms(board, seat))
    yield from together.forms(board, seat)


def _prices(board: Board, corp: Corp, company: Company) -> Number:
    why = partial(deals.fault, board, corp, company)
    if company in board.foreign.companies:
        return Number(deals.foreign_price(corp, company), deals.foreign_price(corp, company), why=why)
    card = CARDS[company]
    most = min(card.high, deals.spendable(board, corp))
    return Number(card.low, most, why=why, likely=(card.low, card.face, most))


def _answer_forms(board: Board, seat: Seat, proposal: Proposal) -> Iterator[Form[Move]]:
    key, corp, company, price = _key(board, proposal), proposal.corp, proposal.company, proposal.price
    which = {"company": company, "corp": corp}
    if seat == proposal.addressee:
        # Naming the price guards a typed "accept" against a proposal that has changed meanwhile.
        agreed = Number(price, price, why=lambda _: refusals.OtherPrice(price))
        yield Form(moves.Accept, key, {"price": agreed}, which, deals.fault(board, corp, company, price))
        others = {"price": _prices(board, corp, company)}
        yield Form(moves.Counter, key, others, which, deals.fault(board, corp, company), "folded", quiet=True)
        yield Form(moves.Decline, key, fixed=which, quiet=True)
    elif seat == proposal.author:
        yield Form(moves.Withdraw, key, fixed=which, quiet=True)


def _deal_forms(board: Board, seat: Seat) -> Iterator[Form[Move]]:
    talks, key = bargaining(board), together.move_key(board, seat)
    mine = {(one.corp, one.company) for one in talks.proposals if one.author == seat}
    purchases: dict[Corp, list[Company]] = {corp: [] for corp in board.presided(seat)}
    sales: dict[Company, list[Corp]] = {}
    # One's own companies first, then the foreign investor's: they need nobody's consent.
    listed = sorted(deals.possible(board), key=lambda d: (d[2] != seat, d[2] is not None, -face(d[1])))
    for corp, company, seller in listed:
        alone = corp in purchases and seller in (seat, None)
        if (seller is None and talks.announcement) or not (
            alone or len(mine) < MOST_PROPOSALS or (corp, company) in mine
        ):
            continue
        if corp in purchases:
            purchases[corp].append(company)
        if seller == seat:
            sales.setdefault(company, []).append(corp)

    def refuse(corp: Corp, company: Company) -> Refusal:
        return deals.fault(board, corp, company) or refusals.TooManyProposals(MOST_PROPOSALS)

    def prices(values: Values) -> Number:
        return _prices(board, values["corp"], values["company"])

    def buyers(values: Values) -> Choice:
        return Choice(sales[values["company"]], why=lambda corp: refuse(corp, values["company"]))

    full = refusals.TooManyProposals(MOST_PROPOSALS) if len(mine) >= MOST_PROPOSALS else None
    for corp, companies in purchases.items():
        fields: dict[str, Field] = {"company": Choice(companies, why=partial(refuse, corp)), "price": prices}
        blocked: Refusal | None = (
            None if companies else full or refusals.NothingToBuy(corp, deals.spendable(board, corp))
        )
        # Three corporations' purchases, side by side, would fill a phone's screen.
        crowded = sum(map(bool, purchases.values())) > 2
        yield Form(moves.Acquire, key, fields, {"corp": corp}, blocked, "folded" if crowded else "open")
    fields = {
        "company": Choice(
            list(sales),
            why=lambda company: (
                _offer_fault(board, seat, company) or full or refusals.NoBuyer(company, CARDS[company].low)
            ),
        ),
        "corp": buyers,
        "price": prices,
    }
    blocked = None if sales else full or refusals.NothingToSell()
    yield Form(moves.Offer, key, fields, blocked=blocked, shape="folded" if purchases else "open")


def _offer_fault(board: Board, seat: Seat, company: Company) -> Refusal | None:
    return (
        refusals.NotYours(company) if board.holder(company)[0] != seat else deals.sale_fault(board, company)
    )


def why_not(board: Board, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
    if kind in (moves.Accept, moves.Decline, moves.Counter, moves.Withdraw):
        return refusals.NoSuchProposal()
    if kind not in (moves.Acquire, moves.Offer) or not bargaining(board).open:
        return None
    if board.players[seat].stance is Stance.DONE:
        return refusals.SaidDone()
    company, corp = given.get("company"), given.get("corp")
    if kind is moves.Acquire:
        corp = corp or next(iter(board.presided(seat)), None)
        if corp is None:
            return refusals.NoCorporation()
        if corp in board.corps and board.corps[corp].president != seat:
            return refusals.NotPresident(corp)
    elif company and (refusal := _offer_fault(board, seat, company)):
        return refusal
    return deals.fault(board, corp, company, given.get("price")) if corp and company else None


def apply(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    talks = bargaining(board)
    match move:
        case moves.Done() | moves.Resume():
            yield together.apply(board, seat, move)
        case moves.Intervene():
            assert talks.announcement
            yield from announcements.intervene(board, talks.announcement)
        case moves.Pass():
            assert talks.announcement
            yield announcements.stand_aside(board, talks.announcement)
        case moves.Acquire(company, str(corp), int(price)) | moves.Offer(company, str(corp), int(price)):
            board.players[seat].moves += 1
            yield from _propose(board, seat, corp, company, price)
        case moves.Counter(price, str(company), str(corp)):
            yield from _propose(board, seat, corp, company, price, counter=True)
        case moves.Accept(str(company), str(corp), int(price)):
            yield from deals.complete(board, corp, company, price)
        case moves.Decline(str(company), str(corp)):
            _drop(talks, corp, company)
            yield events.Declined(seat, corp, company)
        case moves.Withdraw(str(company), str(corp)):
            _drop(talks, corp, company)
            yield events.Withdrew(seat, corp, company)


def _drop(talks: Bargaining, corp: Corp, company: Company) -> None:
    talks.proposals = [one for one in talks.proposals if (one.corp, one.company) != (corp, company)]


def _propose(
    board: Board, seat: Seat, corp: Corp, company: Company, price: int, counter: bool = False
) -> Iterator[Event]:
    talks, buyer, seller = bargaining(board), board.corps[corp].president, board.holder(company)[0]
    assert buyer is not None
    if seller is None:
        yield from announcements.announce(board, corp, company)
    elif seller == buyer:
        yield from deals.complete(board, corp, company, price)
    else:
        _drop(talks, corp, company)
        other = seller if seat == buyer else buyer
        talks.made += 1
        talks.proposals.append(Proposal(talks.made, company, corp, price, seat, other, counter))
        if (company, corp) not in talks.discussed:
            talks.discussed.append((company, corp))
        yield events.Proposed(seat, other, corp, company, price, seat == buyer, counter)
