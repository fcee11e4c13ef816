"""Keeping and following plans: rehearsed moves that wait for their player's turn. They are secret."""

from typing import Any

from host.records.plans import Cause, Obstacle, Plan
from host.tables.changes import previews
from host.tables.changes.change import Change, LoadedTable
from rules.chance import Chance
from rules.contract import AnyGame, blocking_seats
from rules.facts import Event, Move, Seat
from rules.saving import codec

MOST_MOVES = 5


def lodge(change: Change, seat: Seat, plan: Plan) -> None:
    """Keep a plan in place of any other."""
    player = change.table.players[seat]
    player.orders.plan, player.orders.plan_stopped, player.clock.misses = plan, None, 0


def consult(loaded: LoadedTable, seat: Seat) -> Move | Obstacle | None:
    """Find the move that a seat's plan makes now, or why it must stop. None while it waits."""
    plan, game = loaded.table.players[seat].orders.plan, loaded.game
    if not plan or not (asked := [decision for decision in loaded.awaited if decision.seat == seat]):
        return None
    found = previews.obstacle(game, previews.as_seen(loaded, seat), seat, plan.moves[0])
    if found is None:
        return codec(game).move.decode(plan.moves[0].move)
    # An offer that comes out of turn is for the player to answer, and their turn is still to come.
    return found if any(decision.blocking for decision in asked) else None


def note_played(change: Change, seat: Seat) -> None:
    """Take the first move off a plan. Its player counts as present."""
    player = change.table.players[seat]
    plan = player.orders.plan
    assert plan
    del plan.moves[0]
    plan.past_reveals, player.orders.plan = False, plan if plan.moves else None
    player.orders.plan_played, player.clock.misses, change.table.clock.idle = True, 0, 0


def observe(change: Change, before: Any, mover: Seat, move: Move, events: list[Event], planned: bool) -> None:
    """Stop the plans that the move just logged puts an end to. `before` is the state that it was made in."""
    game, noticed = change.game, change.uncommitted[-1].noticed
    for seat, player in enumerate(change.table.players):
        if not (plan := player.orders.plan):
            continue
        if seat == mover and not planned and seat in blocking_seats(game.awaited(before)):
            stop(change, seat, Cause.MOVED)
        elif seat != mover and plan.strict and noticed and not _is_pass(game, before, mover, move):
            stop(change, seat, Cause.RIVAL, mover)
        elif not plan.past_reveals and previews.reveals(events, seat):
            stop(change, seat, Cause.REVEAL)


def _is_pass(game: AnyGame, state: Any, seat: Seat, move: Move) -> bool:
    """Whether a move is the harmless one, grey and with nothing to choose. Only public facts decide."""
    if move.secret or all(decision.seat != seat for decision in game.awaited(state)):
        return False
    view = game.view(game.imagine(game.view(state, None), Chance.named("pass")), seat)
    forms = game.forms(view, seat)
    plain = any(form.kind is type(move) and form.quiet and not form.fields for form in forms)
    return plain and move == game.fallback(view)


def review(change: Change) -> None:
    """Stop the plans whose turn has come, and whose move can no longer be played."""
    for seat, player in enumerate(change.table.players):
        if isinstance(found := consult(change, seat), Obstacle):
            player.orders.plan, player.orders.plan_stopped = None, found


def stop(change: Change, seat: Seat, cause: Cause, rival: Seat | None = None) -> None:
    orders = change.table.players[seat].orders
    if plan := orders.plan:
        orders.plan, orders.plan_stopped = None, Obstacle(plan.moves[0].move, cause, seat=rival)


def stop_all(change: Change, cause: Cause) -> None:
    for seat in range(len(change.table.players)):
        stop(change, seat, cause)
