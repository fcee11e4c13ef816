"""The orders that a player can set now, and what each remembers."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from rules.facts import Ask, Seat
from rules.forms import Choice, Field, Form, Number
from rules.orders import Order
from rules.rolling_stock_stars import accounts, asks
from rules.rolling_stock_stars.components import BOX, CARDS, Company
from rules.rolling_stock_stars.orders import kinds, outlook
from rules.rolling_stock_stars.phases import dividends, investment, ipo
from rules.rolling_stock_stars.state import Board, Phase


def forms(board: Board, seat: Seat, asked: Sequence[Ask]) -> Iterator[Form[Order]]:
    turn, lot, cash = str(board.turn), board.lot, board.players[seat].cash
    # Orders are put forward as a player leaves, so never while the table waits for them.
    needed = any(not isinstance(ask, asks.ToAnswer) for ask in asked)
    if lot and seat in lot.bidders:
        likely = [lot.bid + step for step in (0, 1, 2, 3, 5)]
        most = Number(lot.bid, cash, likely=likely, why=lambda bid: investment.bid_fault(lot, cash, bid))
        yield Form(kinds.BidUpTo, turn, {"most": most}, {"company": lot.company}, None, "folded", needed)
    if board.phase is Phase.INVESTMENT:
        yield Form(kinds.KeepPassing, board.key(board.actions), quiet=True)
    else:
        yield from _answers(board, seat, quiet=needed)
    if board.phase <= Phase.ACQUISITION and not any(isinstance(ask, asks.ToAnswer) for ask in asked):
        yield Form(kinds.NoDeals, turn, quiet=True)
    yield Form(kinds.CloseNothing, "game", quiet=True)


def _answers(board: Board, seat: Seat, quiet: bool) -> Iterator[Form[Order]]:
    def ahead(phase: Phase, subject: str) -> bool:
        being_asked = board.phase is phase and board.queue[:1] == [subject]
        return outlook.to_come(board, phase, subject) and not being_asked

    def form(kind: type[Order], fields: dict[str, Field], **fixed: str) -> Form[Order]:
        return Form(kind, str(board.turn), fields, fixed, shape="folded", quiet=quiet)

    for corp in board.presided(seat):
        has_choice = dividends.most(outlook.after_income(board, corp)) > 0
        if ahead(Phase.DIVIDENDS, corp) and has_choice and (amounts := outlook.amounts(board, corp)):
            yield form(
                kinds.PayAhead, {"amount": Choice(amounts), "strict": Choice((False, True))}, corp=corp
            )
    if board.flipped and board.phase < Phase.END_CARD:
        return
    for corp in board.presided(seat):
        if ahead(Phase.ISSUE, corp) and board.unissued(corp):
            yield form(kinds.IssueAhead, _issue_fields(list(outlook.issue_prices(board, corp))), corp=corp)
    for company in reversed(board.players[seat].companies):
        if ahead(Phase.IPO, company):
            yield form(kinds.FloatAhead, _ipo_fields(board, seat, company), company=company)


def _issue_fields(prices: list[int]) -> dict[str, Field]:
    return {
        "issues": Choice((False, True) if prices else (False,)),
        "only_at": lambda values: Choice([kinds.ANY_PRICE, *prices]) if values["issues"] else None,
    }


def _ipo_fields(board: Board, seat: Seat, company: Company) -> dict[str, Field]:
    """A price that is taken now is offered too, since dividends and issues may free it."""
    means, corps = _most_cash(board, seat), ipo.unformed(board)
    prices = [p for p in ipo.OPENING_PRICES[CARDS[company].tier] if ipo.terms(company, p)[1] <= means]
    return {
        "floats": Choice((False, True) if corps and prices else (False,)),
        "corp": lambda values: Choice(corps) if values["floats"] else None,
        "price": lambda values: Choice(prices) if values["floats"] else None,
    }


def _most_cash(board: Board, seat: Seat) -> int:
    """In phase 9, if every dividend still to come is the highest that its price allows."""
    player = board.players[seat]
    income = accounts.player_income(board, seat) if board.phase < Phase.INCOME else 0
    unpaid = [corp for corp in player.shares if outlook.to_come(board, Phase.DIVIDENDS, corp)]
    best = sum(player.shares[corp] * BOX.prices[board.corps[corp].price].max_dividend for corp in unpaid)
    return player.cash + income + best


def lodge(board: Board, seat: Seat, order: Order) -> Order:
    player = board.players[seat]
    match order:
        case kinds.CloseNothing():
            return order
        case kinds.KeepPassing():
            order = structs.replace(order, actions=board.actions)
        case kinds.NoDeals() if board.phase is Phase.ACQUISITION:
            order = structs.replace(order, resumed=player.resumed)
        case kinds.PayAhead(corp, amount):
            price = outlook.price_after(board, corp, amount)
            order = structs.replace(order, price=price, mine=amount * player.shares[corp])
        case kinds.IssueAhead(corp, True):
            order = structs.replace(order, prices=outlook.span(outlook.issue_prices(board, corp)))
        case kinds.FloatAhead(company, True, _, int(price)):
            shares, paid = ipo.terms(company, price)
            order = structs.replace(order, shares=shares, paid=paid)
    return structs.replace(order, turn=board.turn)
