"""The strong player's phase 1: auctions and shares, each scored by its return on a coin."""

from players.rolling_stock_stars.casual import PATIENCE
from players.rolling_stock_stars.values import Judge, best, clip, lead
from rules.facts import Move
from rules.rolling_stock_stars import accounts, market, moves
from rules.rolling_stock_stars.components import BOTTOM, CARDS, TOP, Company, Corp, face
from rules.rolling_stock_stars.phases import investment


def resale(judge: Judge, company: Company) -> int:
    """The profit from selling it to one of our corporations, once they have bought our other companies."""
    board = judge.board
    treasuries = [c.cash for c in board.corps.values() if c.president == judge.seat]
    owed = sum(face(other) for other in judge.player.companies if other != company)
    means = min(max(treasuries, default=0), sum(treasuries) - owed)
    return max(0, min(means, CARDS[company].high) - face(company))


def premium(judge: Judge, company: Company) -> float:
    """What a company is worth over its face value."""
    w, board = judge.weights, judge.board
    mine = [c.companies for c in board.corps.values() if c.president == judge.seat]
    synergy = max((accounts.synergy_with(company, companies) for companies in mine), default=0)
    first = not mine and not judge.player.companies
    return (
        (w.bid_face + first * w.bid_first) * face(company) / 5
        + w.bid_income * judge.net(company)
        + w.bid_later_income * judge.later_net(company)
        + w.bid_synergy * synergy
        + w.bid_resale * resale(judge, company)
    )


def bid(judge: Judge, company: Company, standing: int) -> Move:
    others = [c for c in judge.board.available if c != company and face(c) <= judge.player.cash]
    alternative = max([0, *(premium(judge, other) for other in others)])
    top = face(company) + premium(judge, company) - judge.weights.bid_alternative * alternative
    return moves.Bid(standing + 1) if standing < min(round(top), judge.player.cash) else moves.Pass()


def _auction(judge: Judge, company: Company) -> float:
    w, price = judge.weights, face(company)
    unopposed = all(p.cash <= price for p in judge.board.players if p is not judge.player)
    returns = premium(judge, company) + w.auction_income * judge.net(company)
    return returns / price + (w.auction + unopposed * w.auction_unopposed) / 4


def _held(judge: Judge, corp: Corp, price: int) -> float:
    """What a share at this price should bring if it is kept."""
    w, corporation, books = judge.weights, judge.board.corps[corp], judge.books(corp)
    payoff = judge.payoff(corp, books, corporation.cash, price)
    if judge.board.flipped:
        return payoff
    ahead = clip(lead(books.stars, corporation.cash + books.income, price, corporation.issued), 6)
    own = corporation.president == judge.seat
    growth = w.hold_income * (books.income + books.later_income) / corporation.issued
    return payoff + growth + price * (w.hold_lead * ahead / 20 + own * w.hold_own / 4)


def _most_held_by_a_rival(judge: Judge, corp: Corp) -> int:
    return max(p.shares.get(corp, 0) for p in judge.board.players if p is not judge.player)


def wins_at_top(judge: Judge, corp: Corp) -> bool:
    """Whether we would lead, were this corporation at the top price."""
    board = judge.board
    rise = TOP - board.corps[corp].price
    worths = [accounts.worth(board, s) + rise * p.shares.get(corp, 0) for s, p in enumerate(board.players)]
    return worths.pop(judge.seat) > max(worths)


def _buy(judge: Judge, corp: Corp) -> float:
    w, corporation, price = judge.weights, judge.board.corps[corp], market.next_up(judge.board, corp)
    if price == TOP:
        return TOP if wins_at_top(judge, corp) else -TOP
    level = judge.player.shares.get(corp, 0) == _most_held_by_a_rival(judge, corp)
    control = (level and corporation.president != judge.seat) * w.buy_control * corporation.cash / 4
    pushed = w.buy_stake * judge.stake(corp) * (price - corporation.price)
    return (_held(judge, corp, price) - price + pushed + control) / price + w.buy / 4


def _sell(judge: Judge, corp: Corp, auctions: dict[Company, float]) -> float:
    w, corporation, price = judge.weights, judge.board.corps[corp], market.next_down(judge.board, corp)
    if price == BOTTOM:
        return -1
    slim = judge.player.shares[corp] <= max(1, _most_held_by_a_rival(judge, corp))
    control = (slim and corporation.president == judge.seat) * w.sell_control * (corporation.cash + price) / 4
    pushed = w.sell_stake * (judge.stake(corp) - 1) * (corporation.price - price)
    cash = judge.player.cash
    afforded = max([0, *(score for c, score in auctions.items() if cash < face(c) <= cash + price)])
    lost = _held(judge, corp, corporation.price) + pushed + control
    return (price - lost) / price + w.sell / 4 + w.sell_to_bid * afforded


def investments(judge: Judge) -> dict[Move, float]:
    board, player = judge.board, judge.player
    scores: dict[Move, float] = {moves.Pass(): 0}
    if board.actions >= PATIENCE:
        return scores
    auctions = {company: _auction(judge, company) for company in board.available}
    for company, score in auctions.items():
        if face(company) <= player.cash:
            scores[moves.Auction(company, face(company))] = score
    for corp, corporation in board.corps.items():
        if corporation.price < player.cash and not investment.buy_fault(board, judge.seat, corp):
            scores[moves.Buy(corp)] = _buy(judge, corp)
        if corp in player.shares:
            scores[moves.Sell(corp)] = _sell(judge, corp, auctions)
    return scores


def invest(judge: Judge) -> Move:
    return best(investments(judge))
