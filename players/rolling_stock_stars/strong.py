"""A strong player for Rolling Stock Stars: tuned judgement, and a search of the last turn."""

from players.rolling_stock_stars import dealing, financing, investing
from players.rolling_stock_stars.values import Judge
from players.rolling_stock_stars.weights import TUNED, Style, weights
from players.search import World, search
from rules.chance import Chance
from rules.facts import Move, Seat
from rules.rolling_stock_stars import accounts, asks, moves
from rules.rolling_stock_stars.game import RollingStockStars, awaited
from rules.rolling_stock_stars.state import Board, Phase, State, View

CANDIDATES = 4  # trades tried in the last turn, besides passing


def strong(game: RollingStockStars, view: View, chance: Chance) -> Move:
    board, seat = view.board, view.seat
    assert seat is not None
    if not (board.flipped and board.phase is Phase.INVESTMENT):
        return judged(board, seat)

    def margin(world: World[State]) -> float:
        world.play_on(lambda state, mover: judged(state.board, mover), until=lambda _: False)
        worths = list(accounts.worths(world.state.board))
        return worths.pop(seat) - max(worths)

    scores = investing.investments(Judge(board, seat, weights(TUNED, board)))
    likely = sorted(scores, key=lambda move: -round(scores[move], 6))[:CANDIDATES]
    if moves.Pass() not in likely:
        likely.append(moves.Pass())
    # No card is left to draw, so one playout of a move says all that more would.
    return search(game, view, chance, likely, margin, steps=1)


def judged(board: Board, seat: Seat, style: Style = TUNED) -> Move:
    """The move that looks best without playing on."""
    judge = Judge(board, seat, weights(style, board))
    match next(decision.ask for decision in awaited(board) if decision.seat == seat):
        case asks.ToInvest():
            return investing.invest(judge)
        case asks.ToBid(company, bid):
            return investing.bid(judge, company, bid)
        case asks.ToDeal():
            return dealing.deal(judge)
        case asks.ToAnswer() as ask:
            return dealing.answer(judge, ask)
        case asks.ToIntervene() as ask:
            return dealing.intervene(judge, ask)
        case asks.ToPay() as ask:
            return financing.pay(judge, ask)
        case asks.ToIssue() as ask:
            return financing.issue(judge, ask)
        case asks.ToFloat(company):
            return financing.float_company(judge, company)
    return dealing.close(judge)
