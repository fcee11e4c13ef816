"""The variant's votes: who gains from a rule, and whether it would pass."""

from collections.abc import Sequence

from msgspec.structs import replace

from players.advice import Hint, Why
from players.industrial_waste import reasons
from players.industrial_waste.casual import Manager
from players.industrial_waste.forecast import Forecast
from rules.facts import Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, Card, Rule, Track, Zone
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
    before, after = (each.leads(each.course(each.seats)) for each in (forecast, changed))
    # Few games pass any one rule, so the network knows them too poorly to do without a rule of thumb.
    lasting = 0 if board.last_round else -1 if repeal else 1
    return [
        round(float(after[seat] - before[seat]) + lasting * Manager(board, seat).liking(rule), 6)
        for seat in forecast.seats
    ]


def majority(board: Board, gains: Sequence[float]) -> int:
    """The votes for, less those against, if all vote in their own interest."""
    return sum(f.votes if gain > 0 else -f.votes for f, gain in zip(board.factories, gains, strict=True))


def vote(forecast: Forecast, seat: Seat, motion: Motion) -> Hint:
    board, stakes = forecast.board, gains(forecast, motion.rule)
    side = Side.FOR if stakes[seat] > 0 else Side.AGAINST
    decisive = majority(board, stakes) == (0 if side is Side.FOR else 1)
    factory = board.factories[seat]
    to_spare = factory.cash > factory.staff and board.zone(board.common_waste) is Zone.GREEN
    bribe = Card.BRIBERY in factory.cards and to_spare and decisive and abs(stakes[seat]) >= WORTH_A_BRIBE
    why = [stake(board, seat, motion.rule, side is Side.FOR), *[reasons.TipsVote(BOX.bribe)] * bribe]
    other = side if bribe else Side.AGAINST if side is Side.FOR else Side.FOR
    return Hint(moves.Vote(side, bribe), why, moves.Vote(other))


def stake(board: Board, seat: Seat, rule: Rule, gains: bool) -> Why:
    return reasons.RuleStake(rule, rule in board.rules, gains, board.factories[seat].tracks[Track.WASTE])


def proposal(forecast: Forecast, seat: Seat, clean: bool) -> Hint | None:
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
    move = (
        moves.Negotiate(Rule.REPEAL, rule, clean)
        if rule in board.rules
        else moves.Negotiate(rule, clean=clean)
    )
    return Hint(move, [stake(board, seat, rule, gains=True)])
