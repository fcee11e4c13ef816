"""What a first game teaches, in the figures of the learner's position."""

from collections.abc import Iterator

from render.presenter import Lesson, Scene
from render.words import Words, signed
from rules.facts import Ask, Seat
from rules.rolling_stock_stars import accounts, asks, deals, market
from rules.rolling_stock_stars.components import CARDS, TOP, Company, face
from rules.rolling_stock_stars.phases import closing, dividends, investment, ipo
from rules.rolling_stock_stars.state import Board, Phase, View

# The powers that a newcomer can use at once come first.
EASIEST = ("DA", "PR", "SI", "SM", "OS", "S", "VM", "JS")


def lessons(scene: Scene[View]) -> dict[str, str]:
    board, seat = scene.view.board, scene.view.seat
    assert seat is not None
    asked = [decision.ask for decision in scene.awaited if decision.seat == seat]
    # New deals fold away behind a question, and so do their lessons.
    asked = [ask for ask in asked if not ask.together] or asked
    found: list[Lesson] = [("goal", {"worth": accounts.worth(board, seat), "top": TOP})]
    found += [_decision(board, seat, ask) for ask in asked]
    found += [
        _first_corporation(board, seat, ask.company, scene.words)
        for ask in asked
        if isinstance(ask, asks.ToFloat)
    ]
    if asks.ToInvest() in asked:
        found += _shares(board, seat)
    if asks.ToDeal() in asked:
        found += _deals(board, seat)
    found += _table(board)
    return {key.partition(".")[0]: scene.words(f"lesson-{key}", **figures) for key, figures in found}


def _card(board: Board, company: Company) -> dict[str, object]:
    card, income = CARDS[company], signed(accounts.net_income(board.costs, [company]))
    return {"company": company, "face": card.face, "low": card.low, "high": card.high, "income": income}


def _decision(board: Board, seat: Seat, ask: Ask) -> Lesson:
    cash = board.players[seat].cash
    match ask:
        case asks.ToInvest():
            if affordable := [company for company in board.available if face(company) <= cash]:
                return "invest", _card(board, affordable[-1]) | {"cash": cash}
            return "invest.no-auction", {"cash": cash}
        case asks.ToBid(company, bid):
            limit = face(company) + max(0, accounts.net_income(board.costs, [company]))
            return "bid", _card(board, company) | {"bid": bid, "next": bid + 1, "cash": cash, "limit": limit}
        case asks.ToDeal():
            if presided := board.presided(seat):
                corp = max(presided, key=lambda corp: deals.spendable(board, corp))
                return "deal", {"corp": corp, "cash": deals.spendable(board, corp)}
            return "deal.seller", {"companies": ", ".join(board.players[seat].companies)}
        case asks.ToAnswer(_, corp, company, price, buying):
            change = (
                closing.change_in_income(board, company)
                if buying
                else accounts.income_with(board, corp, company) - accounts.income(board, corp)
            )
            terms: dict[str, object] = {"corp": corp, "price": price, "change": signed(change)}
            seller = {"seller": board.holder(company)[1] or "none"}
            terms["fair"] = face(company) + max(0, -change if buying else change)
            return "answer" if buying else "answer.buyer", _card(board, company) | terms | seller
        case asks.ToIntervene(corp, company, price, against):
            gain = signed(accounts.income_with(board, corp, company) - accounts.income(board, corp))
            terms = {"corp": corp, "price": price, "against": against, "cash": deals.spendable(board, corp)}
            return "intervene", terms | {"company": company, "gain": gain}
        case asks.ToClose():
            worst = max(closing.closable(board, seat), key=lambda c: closing.change_in_income(board, c))
            saved = closing.change_in_income(board, worst)
            return "close.losing" if saved > 0 else "close", {"company": worst, "amount": abs(saved)}
        case asks.ToPay(corp, most):
            corporation = board.corps[corp]
            best = dividends.adjusted(board, corp, corporation.cash)
            lefts = [corporation.cash - amount * corporation.issued for amount in range(most + 1)]
            return "dividend", {
                "safe": sum(dividends.adjusted(board, corp, left) == best for left in lefts) - 1,
                "best": best,
                "corp": corp,
                "most": most,
                "issued": corporation.issued,
                "held": board.players[seat].shares[corp],
                "stars": accounts.stars(corp, corporation.companies, corporation.cash),
                "required": accounts.required_stars(corporation),
                "price": corporation.price,
            }
        case asks.ToIssue(corp, price):
            corporation = board.corps[corp]
            return "issue", {
                "corp": corp,
                "price": price,
                "before": corporation.price,
                "drops": "yes" if price < corporation.price else "no",
                "cash": corporation.cash + price,
            }
    assert isinstance(ask, asks.ToFloat)
    return "ipo", _card(board, ask.company)


def _first_corporation(board: Board, seat: Seat, company: Company, words: Words) -> Lesson:
    """One power and one price to take, and why."""
    corp = min(ipo.unformed(board), key=EASIEST.index)
    prices = ipo.prices(board, company, board.players[seat].cash)
    price = min(prices, key=lambda price: ipo.terms(company, price)[::-1])
    shares, cost = ipo.terms(company, price)
    income = signed(accounts.earnings(board.costs, corp, [company]).total)
    why = words(f"lesson-power.{corp}", company=company, income=income)
    terms = {"price": price, "shares": shares, "cost": cost, "treasury": cost + shares * price}
    return "ipo-choice", {"corp": corp, "company": company, "why": why} | terms


def _shares(board: Board, seat: Seat) -> Iterator[Lesson]:
    buyable = [corp for corp in board.price_order if not investment.buy_fault(board, seat, corp)]
    for corp in [*buyable, *board.players[seat].shares][:1]:
        buy, sell = market.next_up(board, corp), market.next_down(board, corp)
        yield "shares", {"corp": corp, "price": board.corps[corp].price, "buy": buy, "sell": sell}


def _deals(board: Board, seat: Seat) -> Iterator[Lesson]:
    purchases = [(c, company) for c, company, _ in deals.possible(board) if board.corps[c].president == seat]
    for corp, company in purchases:
        most = min(CARDS[company].high, deals.spendable(board, corp))
        if company in board.players[seat].companies and most > face(company):
            yield "own-sale", _card(board, company) | {"corp": corp, "most": most}
            break
    for corp, company in purchases:
        if synergy := accounts.synergy_with(company, owned := board.corps[corp].companies):
            partners = ", ".join(other for other in owned if other in CARDS[company].partners)
            yield "synergy", {"corp": corp, "company": company, "partners": partners, "synergy": synergy}
            break


def _table(board: Board) -> Iterator[Lesson]:
    # The end card is flipped in phase 7 of the turn before the last.
    if board.flipped and board.phase < Phase.END_CARD:
        yield "last-turn", {"cost": board.costs[0]}
    if board.phase not in (Phase.INVESTMENT, Phase.ACQUISITION):
        return
    if any(board.costs):
        yield "costs", {"cost": board.costs[0], "stars": sum(map(bool, board.costs))}
    for company in board.foreign.companies[-1:]:
        yield "foreign", _card(board, company) | {"cash": board.foreign.cash}
