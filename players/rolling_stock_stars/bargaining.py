"""Deals between two players, which the values never saw in self-play, so each must clear a margin."""

from collections.abc import Iterable

from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.choices import Weighed, price_range
from players.rolling_stock_stars.values import CUSHION, learnt, value
from rules.facts import Seat
from rules.rolling_stock_stars import accounts, asks, deals, moves
from rules.rolling_stock_stars.components import Company, Corp, face
from rules.rolling_stock_stars.phases import acquisition
from rules.rolling_stock_stars.state import Board

Terms = tuple[Company, Corp, int]


def _margin(board: Board, seat: Seat, company: Company) -> float:
    """The lead that a coin and a tenth of the face value would give."""
    return (1 + face(company) / 10) / (accounts.worth(board, seat) + CUSHION)


def _valued(board: Board, terms: Iterable[Terms]) -> tuple[Weighed, dict[Terms, Weighed]]:
    """The position as it is, and after each deal."""
    row = at.position(board)
    after = {(company, corp, price): at.acquired(row, corp, company, price) for company, corp, price in terms}
    now, *leads = value([row, *after.values()], len(board.players), learnt())
    found = {
        one: Weighed(moves.Accept(*one), after[one], lead) for one, lead in zip(after, leads, strict=True)
    }
    return Weighed(moves.Done(), row, now), found


def _gains(board: Board, seat: Seat, company: Company, now: Weighed, deal: Weighed) -> bool:
    return deal.leads[seat] - now.leads[seat] > _margin(board, seat, company)


def proposals(board: Board, seat: Seat) -> list[Weighed]:
    """Those by which both sides should gain, the best first. It raises each matter once."""
    talks = deals.bargaining(board)
    if sum(one.author == seat for one in talks.proposals) >= acquisition.MOST_PROPOSALS:
        return []
    others: dict[Terms, Seat] = {}
    for corp, company, seller in deals.possible(board):
        buyer, prices = board.corps[corp].president, price_range(board, corp, company)
        if seller is None or buyer is None or (buyer == seat) == (seller == seat):
            continue
        if (company, corp) not in talks.discussed:
            for price in prices[:: -max(1, len(prices) // 3)]:
                others[company, corp, price] = seller if buyer == seat else buyer
    if not others:
        return []
    now, valued = _valued(board, others)
    found = [
        deal._replace(
            move=(moves.Acquire if board.corps[terms[1]].president == seat else moves.Offer)(*terms)
        )
        for terms, deal in valued.items()
        if all(_gains(board, side, terms[0], now, deal) for side in (seat, others[terms]))
    ]
    return sorted(found, key=lambda deal: -round(deal.leads[seat], 9))


def answers(board: Board, seat: Seat, ask: asks.ToAnswer) -> list[Weighed]:
    """Its answer first, then the others. It never counters a counter, so that haggling ends."""
    company, corp = ask.company, ask.corp
    prices = range(0) if deals.fault(board, corp, company) else price_range(board, corp, company)
    now, valued = _valued(board, ((company, corp, price) for price in prices))
    decline = now._replace(move=moves.Decline(company, corp))
    good = [price for (_, _, price), deal in valued.items() if _gains(board, seat, company, now, deal)]
    if ask.price in good:
        return [valued[company, corp, ask.price], decline]
    proposal = next(p for p in deals.bargaining(board).proposals if (p.company, p.corp) == (company, corp))
    better = [price for price in good if (price > ask.price) == ask.buying]
    if proposal.counter or not better:
        return [decline]
    price = min(better, key=lambda price: abs(price - ask.price))
    return [valued[company, corp, price]._replace(move=moves.Counter(price, company, corp)), decline]
