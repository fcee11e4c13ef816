"""A casual player for Rolling Stock Stars: rules of thumb, and no search."""

from rules.chance import Chance
from rules.facts import Move, Seat
from rules.rolling_stock_stars import accounts, asks, deals, market, moves
from rules.rolling_stock_stars.components import BOTTOM, BOX, CARDS, TOP, Company, Corp, face
from rules.rolling_stock_stars.game import RollingStockStars, awaited
from rules.rolling_stock_stars.phases import acquisition, closing, dividends, investment, ipo
from rules.rolling_stock_stars.state import Board, View

FAVOURITES = ("DA", "PR", "SM", "SI", "OS", "VM", "S", "JS")
PAYBACK = 6  # the turns of income that a corporation will give the foreign investor for a company
PATIENCE = 40  # actions in one phase 1, after which it only passes


def casual(game: RollingStockStars, view: View, chance: Chance) -> Move:
    board, seat = view.board, view.seat
    assert seat is not None
    match next(decision.ask for decision in awaited(board) if decision.seat == seat):
        case asks.ToInvest():
            return invest(board, seat) if board.actions < PATIENCE else moves.Pass()
        case asks.ToBid(company, bid):
            return moves.Bid(bid + 1) if bid < top_bid(board, seat, company) else moves.Pass()
        case asks.ToDeal():
            return deal(board, seat)
        case asks.ToAnswer() as ask:
            return answer(board, ask)
        case asks.ToIntervene(corp, company, price):
            return moves.Intervene() if bargain(board, corp, company, price) > 0 else moves.Pass()
        case asks.ToClose():
            return close(board, seat) or game.fallback(view)
        case asks.ToPay(corp, most):
            return moves.Dividend(
                max(range(most + 1), key=lambda each: payout(board, seat, corp, each)), corp
            )
        case asks.ToIssue(corp, price):
            return moves.Issue(corp) if wants_capital(board, seat, corp, price) else moves.Pass()
        case asks.ToFloat(company):
            return float_company(board, seat, company)
    return game.fallback(view)


def turns_left(board: Board) -> int:
    """Roughly how many more times income will be paid."""
    return 1 if board.flipped else 2 + (board.deck_left + len(board.offer)) // len(board.players)


def gain(board: Board, corp: Corp, company: Company) -> int:
    return accounts.income_with(board, corp, company) - accounts.income(board, corp)


def top_bid(board: Board, seat: Seat, company: Company) -> int:
    """Face value counts in the score. Above it, pay for a turn of income and for synergy."""
    net = accounts.net_income(board.costs, [company])
    synergy = max(
        (accounts.synergy_with(company, board.corps[c].companies) for c in board.presided(seat)), default=0
    )
    value = face(company) + (net + synergy) * 3 // 4 if net > 0 else 0
    return min(value, CARDS[company].high, board.players[seat].cash)


def lead(board: Board, corp: Corp, price: int) -> int:
    """Stars above those required at a price, once this turn's income is in."""
    corporation = board.corps[corp]
    stars = accounts.stars(corp, corporation.companies, corporation.cash + accounts.income(board, corp))
    return stars - BOX.prices[price].stars[corporation.issued - 2]


def invest(board: Board, seat: Seat) -> Move:
    player = board.players[seat]
    for corp in player.shares:
        corporation = board.corps[corp]
        failing = corporation.cash + accounts.income(board, corp) < 0
        sliding = corporation.president != seat and lead(board, corp, corporation.price) <= -2
        if (failing or sliding) and market.next_down(board, corp) != BOTTOM:
            return moves.Sell(corp)
    # Each choice is weighed by what it should bring in a turn, for each coin spent.
    yields: dict[Move, float] = {}
    for company in board.available:
        if (most := top_bid(board, seat, company)) >= face(company):
            net = accounts.net_income(board.costs, [company])
            yields[moves.Auction(company, face(company))] = (net + most - face(company)) / face(company)
    for corp, corporation in board.corps.items():
        if investment.buy_fault(board, seat, corp):
            continue
        price, income = market.next_up(board, corp), accounts.income(board, corp)
        if price == TOP:
            rise = TOP - corporation.price
            scores = [
                w + rise * p.shares.get(corp, 0)
                for w, p in zip(accounts.worths(board), board.players, strict=True)
            ]
            if scores.pop(seat) > max(scores):
                return moves.Buy(corp)
        elif income > 0 and (ahead := lead(board, corp, price)) >= 0:
            yields[moves.Buy(corp)] = income / corporation.issued / price + 0.05 * min(ahead, 2)
    return max(yields, key=yields.__getitem__, default=moves.Pass())


def solvent(board: Board, corp: Corp, company: Company, price: int) -> bool:
    return board.corps[corp].cash - price + accounts.income_with(board, corp, company) >= 0


def bargain(board: Board, corp: Corp, company: Company, price: int) -> int:
    return gain(board, corp, company) * min(PAYBACK, turns_left(board) + 2) - price


def buyers_limit(board: Board, corp: Corp, company: Company) -> int:
    """The most that it thinks fair."""
    more = gain(board, corp, company)
    fair = face(company) + 2 * more - CARDS[company].income if more > 0 else 0
    return min(fair, CARDS[company].high, deals.spendable(board, corp))


def sellers_limit(board: Board, company: Company) -> int:
    """The least that it thinks fair."""
    loss = -closing.change_in_income(board, company)
    fair = face(company) + (max(loss, 2 * loss - CARDS[company].income) if loss > 0 else 3 * loss)
    return max(fair, CARDS[company].low)


def deal(board: Board, seat: Seat) -> Move:
    talks, merits = deals.bargaining(board), dict[Move, float]()
    may_propose = sum(one.author == seat for one in talks.proposals) < acquisition.MOST_PROPOSALS
    for corp, company, seller in deals.possible(board):
        if board.corps[corp].president != seat:
            continue
        if seller is None:
            price = deals.foreign_price(corp, company)
            merit = 0 if talks.announcement else bargain(board, corp, company, price)
        elif company in board.players[seat].companies:
            # The best trade in the game: the bank's half of the treasury ends up in the president's pocket.
            price = min(CARDS[company].high, deals.spendable(board, corp))
            fair = price >= min(face(company), sellers_limit(board, company))
            merit = fair * (100 + price - face(company) + 3 * gain(board, corp, company))
        elif seller == seat:
            price = CARDS[company].low
            merit = gain(board, corp, company) + closing.change_in_income(board, company) - 2
        elif may_propose and (company, corp) not in talks.discussed:
            price = sellers_limit(board, company)
            wanted = accounts.synergy_with(company, board.corps[corp].companies) > 0
            merit = wanted * (buyers_limit(board, corp, company) - price + 1)
        else:
            continue
        if merit > 0 and solvent(board, corp, company, price):
            merits[moves.Acquire(company, corp, price)] = merit
    return max(merits, key=merits.__getitem__, default=moves.Done())


def answer(board: Board, ask: asks.ToAnswer) -> Move:
    company, corp = ask.company, ask.corp
    if deals.fault(board, corp, company):
        return moves.Decline(company, corp)
    limit = sellers_limit(board, company) if ask.buying else buyers_limit(board, corp, company)
    fair = ask.price >= limit if ask.buying else ask.price <= limit
    if fair and not deals.fault(board, corp, company, ask.price):
        return moves.Accept(company, corp, ask.price)
    proposal = next(p for p in deals.bargaining(board).proposals if (p.company, p.corp) == (company, corp))
    # It never counters a counter, so that haggling ends.
    if not proposal.counter and not deals.fault(board, corp, company, limit):
        return moves.Counter(limit, company, corp)
    return moves.Decline(company, corp)


def close(board: Board, seat: Seat) -> Move | None:
    for company in closing.closable(board, seat):
        saved, corp = closing.change_in_income(board, company), board.holder(company)[1]
        if corp is None:
            worth_keeping = face(company)
        elif board.corps[corp].cash + accounts.income(board, corp) < 0:
            worth_keeping = 0
        else:
            worth_keeping = CARDS[company].tier * BOX.cash_per_star // 2
        if saved * turns_left(board) > worth_keeping:
            return moves.Close(company)
    return None


def payout(board: Board, seat: Seat, corp: Corp, amount: int) -> float:
    """What a dividend leaves a share worth. Cash kept counts for less as the end nears."""
    corporation = board.corps[corp]
    left = corporation.cash - amount * corporation.issued
    kept = 0 if board.flipped else 1.2 if board.players[seat].companies else 0.6
    return amount + dividends.adjusted(board, corp, left) + kept * left / corporation.issued


def wants_capital(board: Board, seat: Seat, corp: Corp, price: int) -> bool:
    corporation = board.corps[corp]
    if price == BOTTOM or board.flipped:
        return False
    wanted = [*board.players[seat].companies, *board.available[:1]]
    short = any(corporation.cash < CARDS[company].high <= corporation.cash + 2 * price for company in wanted)
    return short and (corp == "SM" or lead(board, corp, corporation.price) >= 0)


def float_company(board: Board, seat: Seat, company: Company) -> Move:
    player = board.players[seat]
    buyers = [corp for corp in board.presided(seat) if board.corps[corp].cash >= face(company)]
    if buyers or board.flipped or accounts.net_income(board.costs, [company]) <= 0:
        return moves.Pass()
    price = min(ipo.prices(board, company, player.cash), key=lambda price: ipo.terms(company, price))
    if ipo.terms(company, price)[1] > face(company):
        return moves.Pass()
    return moves.Ipo(min(ipo.unformed(board), key=FAVOURITES.index), price, company)
