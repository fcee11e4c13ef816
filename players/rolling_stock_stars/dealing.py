"""The strong player's phases 3 and 4: buying, selling and closing companies."""

from players.rolling_stock_stars.casual import buyers_limit, sellers_limit
from players.rolling_stock_stars.values import Judge, best
from rules.facts import Move
from rules.rolling_stock_stars import asks, deals, moves
from rules.rolling_stock_stars.components import CARDS, POWERS, Company, Corp, face
from rules.rolling_stock_stars.phases import acquisition, closing

TROUBLE = 2  # the least gain for which another player is asked to deal


def _price_range(judge: Judge, corp: Corp, company: Company) -> range:
    return range(CARDS[company].low, min(CARDS[company].high, deals.spendable(judge.board, corp)) + 1)


def deal(judge: Judge) -> Move:
    board, seat, talks = judge.board, judge.seat, deals.bargaining(judge.board)
    may_propose = sum(one.author == seat for one in talks.proposals) < acquisition.MOST_PROPOSALS
    gains: dict[Move, float] = {moves.Done(): 0}
    for corp, company, seller in deals.possible(board):
        buying = board.corps[corp].president == seat
        if not buying and seller != seat:
            continue
        prices = _price_range(judge, corp, company)
        if seller is None:
            if not talks.announcement:
                price = deals.foreign_price(corp, company)
                gains[moves.Acquire(company, corp, price)] = judge.deal(corp, company, price)
        elif buying and seller == seat:
            for price in (prices[-1], prices[0]):
                gains[moves.Acquire(company, corp, price)] = judge.deal(corp, company, price)
        elif may_propose and (company, corp) not in talks.discussed:
            # It proposes a price that is fair to the other side by the usual rules of thumb.
            price = sellers_limit(board, company) if buying else buyers_limit(board, corp, company)
            if price in prices:
                kind = moves.Acquire if buying else moves.Offer
                gains[kind(company, corp, price)] = judge.deal(corp, company, price) - TROUBLE
    return best(gains)


def answer(judge: Judge, ask: asks.ToAnswer) -> Move:
    board, company, corp = judge.board, ask.company, ask.corp
    if deals.fault(board, corp, company):
        return moves.Decline(company, corp)
    prices = _price_range(judge, corp, company)
    if ask.price in prices and judge.deal(corp, company, ask.price) > _forgone(judge, ask):
        return moves.Accept(company, corp, ask.price)
    proposal = next(p for p in deals.bargaining(board).proposals if (p.company, p.corp) == (company, corp))
    # It never counters a counter, so that haggling ends.
    if not proposal.counter:
        least = _forgone(judge, ask) + TROUBLE
        for price in prices if ask.buying else reversed(prices):
            if (price > ask.price) == ask.buying and judge.deal(corp, company, price) > least:
                return moves.Counter(price, company, corp)
    return moves.Decline(company, corp)


def _forgone(judge: Judge, ask: asks.ToAnswer) -> float:
    """The gain from the best deal with ourselves that accepting would rule out."""
    gains = [0.0]
    for corp, company, seller in deals.possible(judge.board):
        if seller == judge.seat == judge.board.corps[corp].president:
            price = _price_range(judge, corp, company)[-1]
            starved = corp == ask.corp and price + ask.price > deals.spendable(judge.board, corp)
            if company == ask.company or starved:
                gains.append(judge.deal(corp, company, price))
    return max(gains)


def intervene(judge: Judge, ask: asks.ToIntervene) -> Move:
    return moves.Intervene() if judge.deal(ask.corp, ask.company, ask.price) > 0 else moves.Pass()


def close(judge: Judge) -> Move:
    board = judge.board
    if closing.shortfall(board, judge.seat):
        return moves.Close(
            min(judge.player.companies, key=lambda company: (judge.net(company), face(company)))
        )
    gains: dict[Move, float] = {moves.Done(): 0}
    for company in closing.closable(board, judge.seat):
        if judge.net(company) <= 0:
            scrap = POWERS.js_times_income * CARDS[company].income if board.holder(company)[1] == "JS" else 0
            gains[moves.Close(company)] = judge.parting(company, scrap)
    return best(gains)
