"""What each control says, and the arithmetic that it does for the player."""

from collections.abc import Iterator, Sequence

from render.names import shorten
from render.presenter import Scene, acting
from render.words import Words, figure, signed
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values
from rules.rolling_stock_stars import accounts, deals, events, moves
from rules.rolling_stock_stars.components import CARDS, Company, Corp
from rules.rolling_stock_stars.phases import closing
from rules.rolling_stock_stars.state import Phase, View

NAME = 14


def label(scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str | None:
    """None leaves it to the move's own `.label`."""
    words, board, kind = scene.words, scene.view.board, form.kind
    company, corp, whole = values.get("company"), values.get("corp"), values.keys() >= form.fields.keys()
    if kind is moves.Pass:
        return words("label-leave" if board.lot else f"label-pass.phase-{board.phase.value}")
    if kind is moves.Done:
        return words(f"label-done.phase-{board.phase.value}")
    if kind is moves.Intervene:
        announced = deals.bargaining(board).announcement
        assert announced
        return words("label-intervene", corp=announced.rivals[0], company=announced.company)
    if kind in (moves.Accept, moves.Counter) and not whole:
        return words(f"label-{form.verb}", company=company, corp=corp)
    if kind is moves.Acquire and whole and company in board.foreign.companies:
        return words("label-acquire.foreign", **values)
    if kind is moves.Acquire and whole:
        seat, source = board.holder(str(company))
        if seat != board.corps[str(corp)].president:
            return words("label-acquire.proposal", **values)
        return words("label-acquire.settled", source=source or "none", **values)
    if kind is moves.Ipo and whole and "corp" in picked:
        return words("labelled", label=words("move-ipo.label", **values), value=words(f"power-{corp}"))
    if whole:
        return None
    if kind is moves.Bid and board.lot:
        return words("label-bid", least=board.lot.bid + 1, earns=_earns(scene, board.lot.company))
    # When there is only one company to choose, the control that opens the form already names it.
    if not picked and (not company or "company" in form.fixed):
        return words(f"label-{form.verb}", **form.fixed) if words.has(f"label-{form.verb}") else None
    if kind is moves.Auction and company:
        earns = _earns(scene, company)
        return words("label-auction.company", company=company, face=CARDS[company].face, earns=earns)
    if kind is moves.Ipo:
        return words("labelled", label=corp, value=words(f"power-{corp}"))
    if kind is moves.Offer and company and corp:
        return words("label-offer.corp", company=company, corp=corp, gain=_gain(scene, corp, company))
    if company and corp:
        seat, source = board.holder(company)
        own = not source and seat == board.corps[corp].president
        seller = source or _name(words, seat or 0)
        return words(
            "label-acquire.own" if own else "label-acquire.company",
            corp=corp,
            company=company,
            seller=seller,
            gain=_gain(scene, corp, company),
        )
    return words(
        "label-offer.company", company=company, low=CARDS[str(company)].low, high=CARDS[str(company)].high
    )


def _name(words: Words, seat: Seat) -> str:
    return words.person(shorten(words.names[seat].display, NAME))


def _earns(scene: Scene[View], company: Company) -> str:
    """A company's net income, and its best synergy with one of the bidder's corporations."""
    board = scene.view.board
    mine = board.presided(acting(scene)[0])
    synergy = max((accounts.synergy_with(company, board.corps[corp].companies) for corp in mine), default=0)
    income = signed(accounts.net_income(board.costs, [company]))
    return scene.words("effect-earns", income=income, synergy=synergy)


def _gain(scene: Scene[View], corp: Corp, company: Company) -> str:
    """The buyer's income. A rival buyer is named, or the seller would take the figures for their own."""
    words, board = scene.words, scene.view.board
    before = figure(accounts.income(board, corp))
    after = figure(accounts.income_with(board, corp, company))
    if board.corps[corp].president != acting(scene)[0]:
        return words("effect-rival-gain", corp=corp, before=before, after=after)
    synergy = accounts.synergy_with(company, board.corps[corp].companies)
    return words("effect-gain", synergy=synergy, before=before, after=after)


def effect(scene: Scene[View], move: Move, happened: Sequence[Event]) -> Iterator[str]:
    """From the move's own events. What the table then does by itself is no part of it, but for the end."""
    words, board, seat = scene.words, scene.view.board, acting(scene)[0]
    match happened:
        case [events.AuctionOpened() | events.Raised() as bid, *_]:
            yield _earns(scene, bid.company)
            yield words("effect-left", cash=board.players[seat].cash - bid.bid)
        case [events.ShareBought(price=price), *rest]:
            yield signed(-price)
            yield from _control(words, seat, rest[:1])
        case [events.ShareSold(price=price), *rest]:
            yield signed(price)
            yield from _control(words, seat, rest[:1])
        case [events.Proposed() | events.Announced() | events.Acquired() as deal, *_]:
            yield _gain(scene, deal.corp, deal.company)
            seller, source = board.holder(deal.company)
            if seller == seat and (source or board.corps[deal.corp].president != seat):
                change = signed(closing.change_in_income(board, deal.company))
                yield words("effect-income", owner=source or "none", change=change)
            else:
                yield words("effect-unspent", cash=deals.spendable(board, deal.corp) - deal.price)
        case [events.Intervened(), events.Acquired() as deal, *_]:
            yield signed(-deal.price)
            yield _gain(scene, deal.corp, deal.company)
        case [events.Closed() as closed, *_]:
            yield words("effect-income", owner=closed.corp or "none", change=signed(closed.change))
            if closed.corp:
                yield words("effect-stars", stars=CARDS[closed.company].tier)
            if closed.bonus:
                yield words("effect-bonus", bonus=closed.bonus)
        case [events.DividendPaid(corp, _, amount, totals), events.PriceAdjusted(after=after), *rest]:
            left = board.corps[corp].cash - amount * board.corps[corp].issued
            yield words("effect-dividend", mine=totals.get(seat, 0), cash=left, price=after)
            yield from _control(words, seat, [] if after else rest[:1])
        case [events.Issued(price=price), *rest]:
            yield words("effect-issue", price=price)
            yield from _control(words, seat, [] if price else rest[:1])
        case [events.Floated() as floated, *_]:
            yield words("effect-ipo", paid=floated.paid, shares=floated.shares, cash=floated.cash)
    if any(
        event.warns(seat) for event in happened if isinstance(event, events.GameEnded | events.ReachedTop)
    ):
        yield words("effect-ends")


def _control(words: Words, seat: Seat, following: Sequence[Event]) -> Iterator[str]:
    match following:
        case [events.PresidentChanged(seat=president)]:
            yield (
                words("effect-presides.you")
                if president == seat
                else words("effect-presides", name=_name(words, president))
            )
        case [events.ReceivershipBegan()]:
            yield words("effect-receivership")
        case [events.WentBankrupt()]:
            yield words("effect-bankrupt")


def ruin(scene: Scene[View], move: Move, happened: Sequence[Event]) -> Iterator[str]:
    """Warnings for a move of phase 3 or 4 that leaves a corporation unable to pay in phase 5."""
    words, board, seat = scene.words, scene.view.board, acting(scene)[0]
    outlook: dict[Corp, tuple[int, int]] = {}
    match happened:
        case [events.Proposed() | events.Announced() | events.Acquired() as deal, *_] | [
            events.Intervened(),
            events.Acquired() as deal,
            *_,
        ]:
            outlook[deal.corp] = (-deal.price, accounts.income_with(board, deal.corp, deal.company))
            if source := board.holder(deal.company)[1]:
                outlook[source] = (deal.price, accounts.income_without(board, source, deal.company))
        case [events.Closed(company, corp=str(corp), bonus=bonus), *_]:
            outlook[corp] = (bonus, accounts.income_without(board, corp, company))
        case [events.Finished(), *_] if board.phase is Phase.CLOSING:
            outlook = {corp: (0, accounts.income(board, corp)) for corp in board.presided(seat)}
    told = [event.corp for event in happened if isinstance(event, events.WentBankrupt) and event.warns(seat)]
    for corp, (paid, income) in outlook.items():
        cash = board.corps[corp].cash
        # A move that does not make matters worse is not held up, unless it is the last chance.
        worse = isinstance(move, moves.Done) or paid + income < accounts.income(board, corp)
        if cash + paid + income < 0 and worse and corp not in told:
            yield words("warning-ruin", corp=corp, cash=cash + paid, income=signed(income))
