"""Keeping and following standing orders. They are secret: nothing here is shown on the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Raw, json

from host import refusals
from host.records import Lodged, Stopped
from host.sitting import Change, Sitting
from rules.facts import Fact, Illegal, Move, Refused, Seat, tag
from rules.forms import values_of
from rules.orders import Hold, Order, Stop, Undone
from rules.saving import codec

MOST_ORDERS, MOST_STOPPED = 24, 6


@dataclass(frozen=True)
class Plan:
    lodged: Lodged
    move: Move
    held: bool


def standing(sitting: Sitting, seat: Seat) -> list[tuple[Lodged, Order]]:
    found = [
        (lodged, codec(sitting.game).order.decode(lodged.order))
        for lodged in sitting.table.players[seat].orders
    ]
    return sorted(found, key=lambda pair: sitting.game.orders.index(type(pair[1])))


def lodge(change: Change, seat: Seat, order: Order, key: str | None = None) -> None:
    """With a key, the order must come from the form that has it."""
    given = values_of(order)
    forms = [f for f in change.game.order_forms(change.view(seat)) if f.kind is type(order) and f.fits(given)]
    form = next((form for form in forms if key in (None, form.key)), None)
    if form is None:
        raise Illegal(refusals.Stale())
    _keep(
        change, seat, form.make(form.asked_of(order)), "/".join([form.verb, *map(str, form.fixed.values())])
    )
    review(change)


def give_defaults(change: Change, seat: Seat) -> None:
    for order in change.game.default_orders(change.view(seat)):
        _keep(change, seat, order, tag(order))


def _keep(change: Change, seat: Seat, order: Order, slot: str) -> None:
    player = change.table.players[seat]
    player.orders = [lodged for lodged in player.orders if lodged.slot != slot]
    if len(player.orders) == MOST_ORDERS:
        raise Illegal(refusals.TooManyOrders(MOST_ORDERS))
    player.orders_set += 1
    kept = Raw(json.encode(change.game.lodge(change.view(seat), order)))
    player.orders.append(Lodged(player.orders_set, kept, slot, change.table.rows))


def cancel(change: Change, seat: Seat, order_id: int) -> None:
    player = change.table.players[seat]
    player.orders = [lodged for lodged in player.orders if lodged.id != order_id]


def _consult(sitting: Sitting, seat: Seat) -> Iterator[tuple[Lodged, Plan | Fact]]:
    """Each order that would move, or that must stop and why."""
    if not sitting.table.players[seat].orders:
        return
    game, view = sitting.game, sitting.view(seat)
    awaited = any(decision.seat == seat for decision in sitting.awaited)
    for lodged, order in standing(sitting, seat):
        advice = game.follow(view, order)
        if isinstance(advice, Stop):
            yield lodged, advice.reason
        elif awaited and isinstance(advice, Move | Hold):
            move = advice.move if isinstance(advice, Hold) else advice
            try:
                game.form_for(sitting.state, seat, type(move), values_of(move)).make(values_of(move))
            except Refused as refused:
                yield lodged, refused.refusal
            else:
                yield lodged, Plan(lodged, move, isinstance(advice, Hold))


def review(change: Change) -> None:
    for seat in change.table.owners:
        for lodged, verdict in list(_consult(change, seat)):
            if isinstance(verdict, Fact):
                _stop(change, seat, lodged, verdict)


def stop_those_crossed(change: Change, row: int) -> None:
    """For an undo back to before this row."""
    for seat, player in enumerate(change.table.players):
        for lodged in [lodged for lodged in player.orders if lodged.row >= row]:
            _stop(change, seat, lodged, Undone())


def _stop(change: Change, seat: Seat, lodged: Lodged, reason: Fact) -> None:
    player = change.table.players[seat]
    player.orders.remove(lodged)
    player.stopped = [*player.stopped, Stopped(lodged.order, reason.family, Raw(json.encode(reason)))][
        -MOST_STOPPED:
    ]


def plans(sitting: Sitting) -> dict[Seat, Plan]:
    """The awaited people whose orders will answer for them."""
    found: dict[Seat, Plan] = {}
    for seat in dict.fromkeys(
        decision.seat for decision in sitting.awaited if decision.seat in sitting.table.people
    ):
        if plan := next(
            (verdict for _, verdict in _consult(sitting, seat) if isinstance(verdict, Plan)), None
        ):
            found[seat] = plan
    return found


def ready(sitting: Sitting, planned: dict[Seat, Plan]) -> tuple[Seat, Plan] | None:
    """The next order to play. Held ones wait until nobody else is awaited."""
    all_in = all(decision.seat in planned for decision in sitting.awaited if decision.blocking)
    return next(((seat, plan) for seat, plan in planned.items() if all_in or not plan.held), None)
