"""A strong player for Rolling Stock Stars: values learnt by self-play, and a search over them."""

from players.advice import Hint
from players.rolling_stock_stars import bargaining
from players.rolling_stock_stars import position as at
from players.rolling_stock_stars.choices import Weighed, choices, weigh
from players.rolling_stock_stars.lookahead import reconsider
from players.rolling_stock_stars.reasons import reasons
from players.rolling_stock_stars.values import CUSHION, learnt, value
from rules.chance import Chance
from rules.facts import Ask, Move, Seat
from rules.rolling_stock_stars import accounts, asks, moves
from rules.rolling_stock_stars.game import RollingStockStars, awaited
from rules.rolling_stock_stars.state import Board, Stance, View

BRISK = 3  # actions for each player in a phase 1 of ordinary length


def strong(game: RollingStockStars, view: View, chance: Chance) -> Move:
    return _ranked(game, view, chance)[1][0].move


def advise(game: RollingStockStars, view: View, chance: Chance) -> Hint:
    assert view.seat is not None
    ask, ranked = _ranked(game, view, chance)
    next_best = ranked[1].move if len(ranked) > 1 else None
    return Hint(ranked[0].move, reasons(view.board, view.seat, ask, ranked), next_best)


def _ranked(game: RollingStockStars, view: View, chance: Chance) -> tuple[Ask, list[Weighed]]:
    """The question that it answers, and the answers, its own first."""
    board, seat = view.board, view.seat
    assert seat is not None
    ask = next(decision.ask for decision in awaited(board) if decision.seat == seat)
    if isinstance(ask, asks.ToAnswer):
        answers = bargaining.answers(board, seat, ask)
        if not isinstance(answers[0].move, moves.Decline) and board.players[seat].stance is Stance.BUSY:
            # A better deal of its own comes first, as it may need the same company or the same cash.
            own = _weighed(board, seat, asks.ToDeal())
            if own[0].leads[seat] > answers[0].leads[seat]:
                return asks.ToDeal(), [own[0], answers[0]]
        return ask, answers
    ranked = _weighed(board, seat, ask)
    if isinstance(ask, asks.ToDeal) and ranked[0].move == moves.Done():
        return ask, bargaining.proposals(board, seat)[:1] + ranked
    if isinstance(ask, asks.ToInvest):
        ranked = _without_stalling(board, seat, ranked)
    return ask, reconsider(game, view, chance, ranked)


def _without_stalling(board: Board, seat: Seat, ranked: list[Weighed]) -> list[Weighed]:
    """Drops the trades that only keep phase 1 going, or it would buy and sell one share over and over.

    Once it acts alone, a trade must beat an empty action. In a long phase, it must do so by more and more.
    """
    seats = len(board.players)
    coins = max(board.actions / seats - BRISK, 0)
    if not coins and not (board.actions and board.passes == seats - 1):
        return ranked
    [idle] = value([at.acted(at.position(board), board)], seats, learnt())
    least = idle[seat] + coins / (accounts.worth(board, seat) + CUSHION)
    return [
        one
        for one in ranked
        if not isinstance(one.move, moves.Buy | moves.Sell)
        or one.position[at.STAGE] == at.Stage.OVER
        or one.leads[seat] > least
    ]


def _weighed(board: Board, seat: Seat, ask: Ask) -> list[Weighed]:
    found = choices(board, seat, ask)
    values = value([row for choice in found for row in choice.positions], len(board.players), learnt())
    return weigh(board, seat, found, iter(values))
