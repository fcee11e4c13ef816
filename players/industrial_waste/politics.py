"""The variant's votes: who gains from a rule, and whether it would pass."""

from collections.abc import Sequence

from msgspec.structs import replace

from players.industrial_waste.casual import Manager
from players.industrial_waste.forecast import Forecast
from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import Card, Rule, Zone
from rules.industrial_waste.moves import Side
from rules.industrial_waste.state import Board, Motion

WORTH_A_VOTE = 0.3  # in points
WORTH_A_BRIBE = 2.0


def gains(forecast: Forecast, rule: Rule) -> list[float]:
    """For each seat, if the rule came into force, or were repealed if it is in force."""
    board = forecast.board
    repeal = rule in board.rules
    rules = [other for other in board.rules if other is not rule] if repeal else [*board.rules, rule]
    changed = Forecast(replace(board, rules=rules), forecast.outlook.network)
    before, after = (each.leads(each.table(each.seats)[None])[0] for each in (forecast, changed))
    # Few games pass any one rule, so the network knows them too poorly to do without a rule of thumb.
    lasting = 0 if board.last_round else -1 if repeal else 1
    return [
        round(float(after[seat] - before[seat]) + lasting * Manager(board, seat).liking(rule), 6)
        for seat in forecast.seats
    ]


def majority(board: Board, gains: Sequence[float]) -> int:
    """The votes for, less those against, if all vote in their own interest."""
    return sum(f.votes if gain > 0 else -f.votes for f, gain in zip(board.factories, gains, strict=True))


def vote(forecast: Forecast, seat: Seat, motion: Motion) -> Move:
    board, stakes = forecast.board, gains(forecast, motion.rule)
    side = Side.FOR if stakes[seat] > 0 else Side.AGAINST
    decisive = majority(board, stakes) == (0 if side is Side.FOR else 1)
    factory = board.factories[seat]
    to_spare = factory.cash > factory.staff and board.zone(board.common_waste) is Zone.GREEN
    bribe = Card.BRIBERY in factory.cards and to_spare and decisive and abs(stakes[seat]) >= WORTH_A_BRIBE
    return moves.Vote(side, bribe)


def proposal(forecast: Forecast, seat: Seat, clean: bool) -> Move | None:
    """The motion that gains most, if any is worth a vote. One that looks lost may still pass."""
    board = forecast.board
    menu = figures.proposable(board)
    rules = [rule for rule in menu if rule is not Rule.REPEAL] + board.rules * (Rule.REPEAL in menu)
    worth = {}
    for rule in rules:
        stakes = gains(forecast, rule)
        worth[rule] = stakes[seat] * (1 if majority(board, stakes) > 0 else 0.2)
    compulsory = Rule.CLEAN_UP in board.rules and board.common_waste > 0
    if max(worth.values(), default=0) < WORTH_A_VOTE or (compulsory and not clean):
        return None
    rule = max(rules, key=worth.__getitem__)
    if rule in board.rules:
        return moves.Negotiate(Rule.REPEAL, rule, clean)
    return moves.Negotiate(rule, clean=clean)
