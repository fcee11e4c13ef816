"""What each card is worth in a position, and what stands in its way, under the rules in force."""

from collections.abc import Iterable

from msgspec import structs

from rules.facts import Event, Move, Refusal, Seat
from rules.industrial_waste import moves, refusals
from rules.industrial_waste.components import BOX, STEPS_BACK, Card, Rule, Track, Zone, track_points
from rules.industrial_waste.events import Restaffed
from rules.industrial_waste.state import Board, Factory, Phase

VARIANT = BOX.variant


def tax(board: Board, factory: Factory) -> int:
    if Rule.TAX not in board.rules:
        return 0
    return VARIANT.tax * max(0, factory.tracks[Track.WASTE] - VARIANT.clean)


def income(board: Board, factory: Factory, advisor: bool = False) -> int:
    return factory.growth + BOX.advisor_bonus * advisor - tax(board, factory)


def innovation_cost(board: Board, track: Track) -> int:
    subsidised = track is Track.WASTE and Rule.SUBSIDY in board.rules
    return BOX.innovation - VARIANT.subsidy * subsidised


def best_innovation(factory: Factory) -> int:
    """The most points that one step can gain."""
    values = [value for value in factory.tracks.values() if value > 1]
    return max((track_points(value - 1) - track_points(value) for value in values), default=0)


def recycling(board: Board) -> int:
    if not board.options.variant:
        return BOX.recycling
    return VARIANT.sorting if Rule.SORTING in board.rules else VARIANT.recycling


def spared(board: Board, factory: Factory) -> bool:
    return Rule.LABEL in board.rules and factory.tracks[Track.WASTE] <= VARIANT.clean


def steps_back(factory: Factory, zone: Zone) -> int:
    return min(STEPS_BACK[zone], factory.growth - BOX.least_growth)


def loans_needed(factory: Factory, cost: int) -> int:
    return max(0, -((factory.cash - cost) // BOX.loan))


def outlay(seat: Seat, events: Iterable[Event]) -> int:
    """What a move may cost its player. A winning bid shows twice, as the bid and as the purchase."""
    return max([0, *(getattr(event, "cost", 0) for event in events if getattr(event, "seat", None) == seat)])


def endangers_wages(board: Board, seat: Seat, cost: int) -> bool:
    """Wages are no worry while the cards are still to come, or one of them will produce."""
    factory = board.factories[seat]
    if board.phase is Phase.ALERT or board.lots or will_produce(board, seat):
        return False
    return factory.cash - cost < factory.staff <= factory.cash


def wages_at_stake(board: Board, seat: Seat, move: Move, events: Iterable[Event]) -> int:
    """The wages left to cash alone by a move that raises them or gives up a Production; otherwise 0.

    It reads no cash, so the channel may see whether it applies.
    """
    if not isinstance(move, moves.Hire | moves.Fire | moves.Keep | moves.Discard):
        return 0
    factory = board.factories[seat]
    staff = next((event.staff for event in events if isinstance(event, Restaffed)), factory.staff)
    cards = [] if isinstance(move, moves.Keep) else list(factory.cards)
    if isinstance(move, moves.Discard) and move.card:
        cards.remove(move.card)
    later = structs.replace(factory, staff=staff)
    if Card.PRODUCTION in cards and not _production_obstacle(board, later, board.waste(seat)):
        return 0
    return staff if staff > factory.staff or will_produce(board, seat) else 0


def will_produce(board: Board, seat: Seat) -> bool:
    factory = board.factories[seat]
    return Card.PRODUCTION in factory.cards and not factory.kept and not obstacle(board, seat, moves.Produce)


def proposable(board: Board) -> list[Rule]:
    menu = [rule for rule in Rule if rule in board.options.proposals and rule not in board.rules]
    return [rule for rule in menu if rule is not Rule.REPEAL or board.rules]


def obstacle(board: Board, seat: Seat, kind: type[Move]) -> Refusal | None:
    """Why a card cannot be used in this way. Cash is never the reason: a shortfall is borrowed."""
    factory = board.factories[seat]
    match kind:
        case moves.Produce:
            return _production_obstacle(board, factory, board.waste(seat))
        case moves.Grow if factory.growth == BOX.most_growth:
            return refusals.FullyGrown(BOX.most_growth)
        case moves.Hire if factory.staff == BOX.most_staff:
            return refusals.FullyStaffed(BOX.most_staff)
        case moves.Fire if factory.staff == 1:
            return refusals.LastWorker()
        case moves.Innovate if max(factory.tracks.values()) == 1:
            return refusals.NothingToInnovate()
        case moves.Recycle if not board.waste(seat):
            return refusals.NoWaste()
        case moves.Repay if not factory.loans:
            return refusals.NoLoan()
        case moves.Negotiate if not board.common_waste and not proposable(board):
            return refusals.NothingToNegotiate()
    return None


def _production_obstacle(board: Board, factory: Factory, stored: int) -> Refusal | None:
    needs, uses, makes = (factory.tracks[track] for track in (Track.STAFF, Track.MATERIALS, Track.WASTE))
    if factory.staff < needs:
        return refusals.TooFewStaff(needs, factory.staff)
    if factory.materials < uses:
        return refusals.TooFewMaterials(uses, factory.materials)
    if makes > (room := board.store[-1] - stored):
        return refusals.NoRoom(makes, room)
    if Rule.SHUTDOWN in board.rules and makes >= VARIANT.dirty and board.zone(stored) is Zone.RED:
        return refusals.ShutDown(makes, VARIANT.dirty - 1)
    return None
