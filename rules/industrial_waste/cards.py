"""What each action card does."""

from collections.abc import Iterator

from rules.facts import Event, Move, Seat
from rules.industrial_waste import events, figures, moves, votes
from rules.industrial_waste.bank import pay
from rules.industrial_waste.components import BOX, FINES, STEPS_BACK, Card, Rule, Track
from rules.industrial_waste.state import Auction, Board, Phase


def play(board: Board, seat: Seat, move: Move) -> Iterator[Event]:
    factory, advisor = board.factories[seat], moves.advised(move)
    times = 2 if advisor else 1
    board.discard(seat, moves.CARD_OF[type(move)])
    if advisor:
        board.discard(seat, Card.ADVISOR)
    match move:
        case moves.Produce():
            yield from produce(board, seat, advisor)
        case moves.Sell():
            materials = times * factory.tracks[Track.MATERIALS]
            board.phase, board.auction = Phase.AUCTION, Auction(board.clockwise(seat + 1), materials)
            yield events.OfferedMaterials(seat, materials, advisor)
        case moves.Grow():
            before, factory.growth = factory.growth, min(factory.growth + times, BOX.most_growth)
            yield events.Grew(seat, advisor, before, factory.growth)
            if factory.growth == BOX.most_growth and not board.reached_top:
                board.reached_top = True
                yield events.LastRound(seat)
        case moves.Hire() | moves.Fire():
            hired = isinstance(move, moves.Hire)
            factory.staff = min(max(factory.staff + (times if hired else -times), 1), BOX.most_staff)
            yield events.Restaffed(seat, advisor, hired, factory.staff)
        case moves.Innovate(track, second):
            yield from innovate(board, seat, [track, Track(second)] if advisor else [track])
        case moves.Recycle():
            before = board.waste(seat)
            board.add_waste(seat, -times * figures.recycling(board))
            yield events.Recycled(seat, advisor, before, board.waste(seat))
        case moves.Transfer():
            yield events.Transferred(seat, shed=min(1, factory.waste))
            for other in range(len(board.factories)):
                board.add_waste(other, -1 if other == seat else 1)
        case moves.Negotiate():
            yield from votes.negotiate(board, seat, move)
        case moves.Repay():
            factory.loans -= 1
            yield events.Repaid(seat, BOX.loan)
            yield from pay(board, seat, BOX.loan)


def produce(board: Board, seat: Seat, advisor: bool) -> Iterator[Event]:
    factory, before = board.factories[seat], board.zone(board.waste(seat))
    uses, makes = factory.tracks[Track.MATERIALS], factory.tracks[Track.WASTE]
    income = figures.income(board, factory, advisor)
    factory.materials -= uses
    factory.cash += income
    board.add_waste(seat, makes)
    yield events.Produced(seat, advisor, income, figures.tax(board, factory), uses, makes)
    if (zone := board.zone(board.waste(seat))) is not before:
        yield events.Polluted(
            seat,
            board.waste(seat),
            zone,
            FINES[zone],
            STEPS_BACK[zone],
            board.options.variant,
            label=Rule.LABEL in board.rules,
            spared=figures.spared(board, factory),
        )


def innovate(board: Board, seat: Seat, steps: list[Track]) -> Iterator[Event]:
    factory, first, last = board.factories[seat], steps[0], steps[-1]
    before = factory.score.innovation
    cost = sum(figures.innovation_cost(board, track) for track in steps)
    for track in steps:
        factory.tracks[track] -= 1
    yield events.Innovated(
        seat,
        cost,
        points=factory.score.innovation - before,
        track=first,
        value=factory.tracks[first],
        second=None if last == first else last,
        second_value=factory.tracks[last],
        advisor=len(steps) > 1,
    )
    yield from pay(board, seat, cost)
