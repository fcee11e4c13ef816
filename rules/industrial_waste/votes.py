"""The variant's Negotiation: a proposal, secret ballots and the count."""

from collections.abc import Iterator

from rules.facts import Event, Seat
from rules.industrial_waste import events
from rules.industrial_waste.bank import pay
from rules.industrial_waste.components import BOX, Card, Rule
from rules.industrial_waste.moves import NOTHING, Negotiate, Side, Vote
from rules.industrial_waste.state import Ballot, Board, Motion, Phase, State


def negotiate(board: Board, seat: Seat, move: Negotiate) -> Iterator[Event]:
    if move.clean:
        board.add_waste(seat, -1)
        yield events.CleanedUp(seat, BOX.variant.clean_up, board.common_waste)
        yield from pay(board, seat, BOX.variant.clean_up)
    if move.rule != NOTHING:
        rule, repeal = move.repealed or Rule(move.rule), move.repealed is not None
        board.phase, board.motion = Phase.VOTE, Motion(rule, repeal, board.clockwise(seat))
        yield events.Proposed(seat, rule, repeal)


def cast(state: State, seat: Seat, move: Vote) -> Iterator[Event]:
    """A bribery card stays on the table until the count, or it would give the ballot away."""
    motion = state.board.motion
    assert motion
    motion.voters.remove(seat)
    state.ballots[seat] = Ballot(move.side, move.bribe)
    yield events.Voted(seat, move.side, BOX.bribe * move.bribe, audience=(seat,))
    if not motion.voters:
        yield from count(state, motion)


def count(state: State, motion: Motion) -> Iterator[Event]:
    board, totals = state.board, dict.fromkeys(Side, 0)
    for seat in board.clockwise(board.active):
        ballot = state.ballots.pop(seat)
        votes = board.factories[seat].votes + ballot.bribe  # weighed before the bribe is paid
        totals[ballot.side] += votes
        yield events.BallotShown(seat, ballot.side, votes, ballot.bribe)
        if ballot.bribe:
            board.discard(seat, Card.BRIBERY)
            yield from pay(board, seat, BOX.bribe)
    passed = totals[Side.FOR] > totals[Side.AGAINST]
    if passed and motion.repeal:
        board.rules.remove(motion.rule)
    elif passed:
        board.rules.append(motion.rule)
    board.motion = None
    yield events.Counted(motion.rule, motion.repeal, passed, totals[Side.FOR], totals[Side.AGAINST])
