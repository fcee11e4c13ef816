"""Keeping and following standing orders. They are secret: nothing here is shown on the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Raw, json

from host import refusals
from host.records.table import StandingOrder, StoppedOrder
from host.tables.changes import plans
from host.tables.changes.change import Change, LoadedTable
from rules.facts import Fact, Illegal, Move, Refused, Seat, tag
from rules.forms import values_of
from rules.orders import Hold, Order, Stop, Undone
from rules.saving import codec

MOST_ORDERS, MOST_STOPPED = 24, 6


@dataclass(frozen=True)
class Answer:
    """The move that is ready for an awaited person."""

    kept: StandingOrder | None  # None if it is their plan's
    move: Move
    held: bool


def standing(loaded: LoadedTable, seat: Seat) -> list[tuple[StandingOrder, Order]]:
    found = [
        (kept, codec(loaded.game).order.decode(kept.order))
        for kept in loaded.table.players[seat].orders.standing
    ]
    return sorted(found, key=lambda pair: loaded.game.orders.index(type(pair[1])))


def lodge(change: Change, seat: Seat, order: Order, key: str | None = None) -> None:
    """Set an order. With a key, it must come from the form that has it."""
    given = values_of(order)
    forms = [f for f in change.game.order_forms(change.view(seat)) if f.kind is type(order) and f.fits(given)]
    form = next((form for form in forms if key in (None, form.key)), None)
    if form is None:
        raise Illegal(refusals.Stale())
    _keep(
        change, seat, form.make(form.asked_of(order)), "/".join([form.verb, *map(str, form.fixed.values())])
    )
    _stop_those_spent(change)


def give_defaults(change: Change, seat: Seat) -> None:
    for order in change.game.default_orders(change.view(seat)):
        _keep(change, seat, order, tag(order))


def _keep(change: Change, seat: Seat, order: Order, slot: str) -> None:
    player = change.table.players[seat]
    player.orders.standing = [kept for kept in player.orders.standing if kept.slot != slot]
    if len(player.orders.standing) == MOST_ORDERS:
        raise Illegal(refusals.TooManyOrders(MOST_ORDERS))
    player.orders.made += 1
    saved = Raw(json.encode(change.game.lodge(change.view(seat), order)))
    player.orders.standing.append(StandingOrder(player.orders.made, saved, slot, change.table.rows))


def cancel(change: Change, seat: Seat, order_id: int) -> None:
    player = change.table.players[seat]
    player.orders.standing = [kept for kept in player.orders.standing if kept.id != order_id]


def _consult(loaded: LoadedTable, seat: Seat) -> Iterator[tuple[StandingOrder, Answer | Fact]]:
    """Yield each order that would move, or that must stop and why."""
    if not loaded.table.players[seat].orders.standing:
        return
    game, view = loaded.game, loaded.view(seat)
    awaited = any(decision.seat == seat for decision in loaded.awaited)
    for kept, order in standing(loaded, seat):
        advice = game.follow(view, order)
        if isinstance(advice, Stop):
            yield kept, advice.reason
        elif awaited and isinstance(advice, Move | Hold):
            move = advice.move if isinstance(advice, Hold) else advice
            try:
                game.form_for(loaded.state, seat, type(move), values_of(move)).make(values_of(move))
            except Refused as refused:
                yield kept, refused.refusal
            else:
                yield kept, Answer(kept, move, isinstance(advice, Hold))


def review(change: Change) -> None:
    """Show the orders the move that was just logged, and stop the orders and plans that cannot go on."""
    if change.uncommitted and change.uncommitted[-1].move:
        _observe(change, change.uncommitted[-1].events)
    _stop_those_spent(change)
    plans.review(change)


def _observe(change: Change, saved: bytes) -> None:
    watching = [(seat, *pair) for seat in change.table.owners for pair in standing(change, seat)]
    events = codec(change.game).events.decode(saved) if watching else []
    for seat, kept, order in watching:
        after = change.game.observe(seat, order, [event for event in events if event.seen_by(seat)])
        if after != order:
            # An undo of this move now crosses the order, which would otherwise remember it.
            kept.order, kept.row = Raw(json.encode(after)), change.table.rows


def _stop_those_spent(change: Change) -> None:
    for seat in change.table.owners:
        for kept, verdict in list(_consult(change, seat)):
            if isinstance(verdict, Fact):
                _stop(change, seat, kept, verdict)


def stop_those_crossed(change: Change, row: int) -> None:
    """Stop the orders that an undo back to before this row would cross."""
    for seat, player in enumerate(change.table.players):
        for kept in [kept for kept in player.orders.standing if kept.row >= row]:
            _stop(change, seat, kept, Undone())


def _stop(change: Change, seat: Seat, kept: StandingOrder, reason: Fact) -> None:
    player = change.table.players[seat]
    player.orders.standing.remove(kept)
    player.orders.stopped = [
        *player.orders.stopped,
        StoppedOrder(kept.order, reason.family, Raw(json.encode(reason))),
    ][-MOST_STOPPED:]


def answers(loaded: LoadedTable) -> dict[Seat, Answer]:
    """Find the awaited people whose plan, or else one of whose orders, will answer for them."""
    seats = dict.fromkeys(
        decision.seat for decision in loaded.awaited if decision.seat in loaded.table.people
    )
    return {seat: answer for seat in seats if (answer := _answer(loaded, seat))}


def _answer(loaded: LoadedTable, seat: Seat) -> Answer | None:
    if isinstance(move := plans.consult(loaded, seat), Move):
        return Answer(None, move, all(d.ask.together for d in loaded.awaited if d.seat == seat))
    return next((verdict for _, verdict in _consult(loaded, seat) if isinstance(verdict, Answer)), None)


def ready(loaded: LoadedTable, found: dict[Seat, Answer]) -> tuple[Seat, Answer] | None:
    """Find the next answer to play. Held ones wait until nobody else is awaited."""
    all_in = all(decision.seat in found for decision in loaded.awaited if decision.blocking)
    return next(((seat, answer) for seat, answer in found.items() if all_in or not answer.held), None)
