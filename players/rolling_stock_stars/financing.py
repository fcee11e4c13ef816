"""The strong player's phases 6, 8 and 9: dividends, issues and IPOs."""

from players.rolling_stock_stars.investing import resale, wins_at_top
from players.rolling_stock_stars.values import Judge, best, clip, lead
from rules.facts import Move
from rules.rolling_stock_stars import asks, deals, moves
from rules.rolling_stock_stars.components import BOTTOM, CARDS, TOP, Company, face
from rules.rolling_stock_stars.phases import dividends, ipo


def _wants(judge: Judge) -> tuple[int, int]:
    """The top prices of our own companies, and of the dearest on offer that we might win."""
    player = judge.player
    within_reach = [company for company in judge.board.offer if face(company) <= player.cash + 10]
    own = sum(CARDS[company].high for company in player.companies)
    return own, max((CARDS[company].high for company in within_reach), default=0)


def pay(judge: Judge, ask: asks.ToPay) -> Move:
    w, board, corp = judge.weights, judge.board, ask.corp
    corporation, shares = board.corps[corp], judge.player.shares[corp]
    own, offered = _wants(judge)
    loss = -judge.books(corp).income
    scores: dict[Move, float] = {}
    for amount in range(ask.most + 1):
        left = corporation.cash - amount * corporation.issued
        price = dividends.adjusted(board, corp, left)
        if board.flipped or price == BOTTOM:
            score: float = amount + price
        elif price == TOP:
            score = amount + (2 * TOP if wins_at_top(judge, corp) else 0)
        else:
            spendable = w.pay_kept_for_own * min(left, own) + w.pay_kept_for_offer * min(left, offered)
            kept = (
                w.pay_kept * left / corporation.issued + (spendable + w.pay_kept_unshared * left) / shares / 2
            )
            score = amount + w.pay_price * price + kept - (left < loss) * price / 4
        scores[moves.Dividend(amount, corp)] = score
    return best(scores)


def issue(judge: Judge, ask: asks.ToIssue) -> Move:
    w, board, corp, price = judge.weights, judge.board, ask.corp, ask.price
    if price == BOTTOM:
        return moves.Pass()
    corporation, books = board.corps[corp], judge.books(corp)
    cash, issued = corporation.cash, corporation.issued

    def usable(wanted: int) -> float:
        """The part of the new money that would go towards a purchase."""
        return max(0, min(wanted - cash, price)) / price

    own, offered = _wants(judge)
    foreign = any(cash < deals.foreign_price(corp, c) <= cash + price for c in board.foreign.companies)
    ahead = clip(lead(books.stars, cash + price + books.income, price, issued + 1), 4)
    score = (
        w.issue
        + w.issue_for_own * usable(own)
        + w.issue_for_offer * usable(offered)
        + w.issue_for_foreign * foreign
        + w.issue_drop * 8 * (corporation.price - price) / corporation.price
        + w.issue_lead * ahead / 2
        + w.issue_stake * (judge.stake(corp) - 1)
        + w.issue_treasury * cash / price
    )
    return moves.Issue(corp) if round(score, 6) > 0 else moves.Pass()


def float_company(judge: Judge, company: Company) -> Move:
    w, board, player, value = judge.weights, judge.board, judge.player, face(company)
    appetite = (
        w.ipo
        + w.ipo_presided * len(board.presided(judge.seat))
        + w.ipo_resale * 3 * resale(judge, company) / value
        + w.ipo_others * (len(player.companies) > 1)
    )
    scores: dict[Move, float] = {moves.Pass(): 0}
    for price in ipo.prices(board, company, player.cash):
        shares, cost = ipo.terms(company, price)
        treasury = cost + shares * price
        for corp in ipo.unformed(board):
            books = judge.books(corp, [company])
            scores[moves.Ipo(corp, price, company)] = (
                appetite
                + getattr(w, corp.lower())
                + w.ipo_cost * 2 * cost / (value + cost)
                + w.ipo_treasury * treasury / 30
                + w.ipo_lead * clip(lead(books.stars, treasury + books.income, price, 2 * shares), 2)
                + w.ipo_income * 3 * books.income / (value + cost)
            )
    return best(scores)
