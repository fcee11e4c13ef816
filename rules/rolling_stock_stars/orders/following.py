"""What each order does in a position. The host checks that its move is legal."""

from collections.abc import Sequence

from rules.facts import Ask, Seat
from rules.orders import Advice, Order, Stop, Wait
from rules.rolling_stock_stars import asks, moves
from rules.rolling_stock_stars.components import BOTTOM
from rules.rolling_stock_stars.orders import kinds, outlook
from rules.rolling_stock_stars.phases import closing, dividends
from rules.rolling_stock_stars.state import Board, Phase, Stance


def follow(board: Board, seat: Seat, asked: Sequence[Ask], order: Order) -> Advice:
    match order:
        case kinds.BidUpTo():
            return _bid(board, seat, order)
        case kinds.KeepPassing():
            return _pass(board, order)
        case kinds.NoDeals():
            return _deal(board, seat, asked, order)
        case kinds.PayAhead():
            return _pay(board, order)
        case kinds.IssueAhead():
            return _issue(board, asked, order)
        case kinds.FloatAhead():
            return _float(board, seat, order)
    return _close(board, seat)


def _bid(board: Board, seat: Seat, order: kinds.BidUpTo) -> Advice:
    lot = board.lot
    if not lot or lot.company != order.company:
        winner, _ = board.holder(order.company)
        if winner is None:
            return Stop(kinds.AuctionOver())
        won = winner == seat
        return Stop(kinds.WonAuction(order.company) if won else kinds.Outbid(winner, order.company))
    if seat not in lot.bidders:
        return Stop(kinds.OutOfAuction())
    return moves.Bid(lot.bid + 1) if lot.bid < order.most else moves.Pass()


def _pass(board: Board, order: kinds.KeepPassing) -> Advice:
    if (board.turn, board.phase) != (order.turn, Phase.INVESTMENT):
        return Stop(kinds.PhaseOver())
    if board.actions != order.actions:
        return Stop(kinds.SomeoneActed())
    return Wait() if board.lot else moves.Pass()


def _deal(board: Board, seat: Seat, asked: Sequence[Ask], order: kinds.NoDeals) -> Advice:
    if (board.turn, board.phase) > (order.turn, Phase.ACQUISITION):
        return Stop(kinds.PhaseOver())
    if board.phase < Phase.ACQUISITION:
        return Wait()
    player = board.players[seat]
    if offer := next((ask for ask in asked if isinstance(ask, asks.ToAnswer)), None):
        # Taking back "done" keeps the phase open, so that the offer cannot lapse unseen.
        done = player.stance is Stance.DONE
        return moves.Resume() if done else Stop(kinds.Offered(offer.author, offer.company))
    if player.resumed != order.resumed:
        return Stop(kinds.DealingAgain())
    # Whether to intervene is left to the player, who may want other deals after it.
    return moves.Done() if list(asked) == [asks.ToDeal()] else Wait()


def _close(board: Board, seat: Seat) -> Advice:
    player = board.players[seat]
    # Someone who has closed a company, or taken back "done", finishes the phase themselves.
    if board.phase is not Phase.CLOSING or player.moves or player.resumed:
        return Wait()
    in_doubt = (
        closing.change_in_income(board, company) >= 0 or board.holder(company)[1] == "JS"
        for company in closing.closable(board, seat)
    )
    return Wait() if any(in_doubt) else moves.Done()


def _passed(board: Board, turn: int, phase: Phase, subject: str) -> bool:
    return board.turn != turn or not outlook.to_come(board, phase, subject)


def _due(board: Board, phase: Phase, subject: str) -> bool:
    return board.phase is phase and board.queue[0] == subject


def _pay(board: Board, order: kinds.PayAhead) -> Advice:
    corp = order.corp
    if corp not in board.corps:
        return Stop(kinds.CorporationGone(corp))
    if _passed(board, order.turn, Phase.DIVIDENDS, corp):
        return Stop(kinds.Settled())
    if not _due(board, Phase.DIVIDENDS, corp):
        return Wait()
    if order.amount <= dividends.most(board.corps[corp]):
        price = outlook.price_after(board, corp, order.amount)
        if price == BOTTOM:
            return Stop(kinds.Ruinous(corp))
        if order.strict and price != order.price:
            return Stop(kinds.OtherResult(price, order.price))
    return moves.Dividend(order.amount, corp)


def _issue(board: Board, asked: Sequence[Ask], order: kinds.IssueAhead) -> Advice:
    corp = order.corp
    if corp not in board.corps:
        return Stop(kinds.CorporationGone(corp))
    if _passed(board, order.turn, Phase.ISSUE, corp):
        return Stop(kinds.Settled())
    price = next((ask.price for ask in asked if isinstance(ask, asks.ToIssue) and ask.corp == corp), None)
    if price is None:
        return Wait()
    if not order.issues:
        return moves.Pass()
    if price == BOTTOM:
        return Stop(kinds.Ruinous(corp))
    if order.only_at and price != order.only_at:
        return Stop(kinds.OtherResult(price, order.only_at))
    return moves.Issue(corp)


def _float(board: Board, seat: Seat, order: kinds.FloatAhead) -> Advice:
    company = order.company
    owned = company in board.players[seat].companies
    if not owned and (board.turn, board.phase) < (order.turn, Phase.IPO):
        return Stop(kinds.CompanyGone(company))
    if _passed(board, order.turn, Phase.IPO, company):
        if owned:
            return Stop(kinds.NeverAsked(company) if order.floats else kinds.Settled())
        floated = order.corp is not None and board.holder(company) == (seat, order.corp)
        return Stop(kinds.Settled() if floated else kinds.CompanyGone(company))
    if not _due(board, Phase.IPO, company):
        return Wait()
    return moves.Ipo(order.corp, order.price, company) if order.corp and order.price else moves.Pass()
