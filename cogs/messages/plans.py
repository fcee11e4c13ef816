"""A player's plan in words, and why a rehearsed move was not played."""

from msgspec import Raw, structs

from cogs.runtime.message import tail
from cogs.runtime.table_view import TableView
from host.records.plans import Cause, Obstacle, Plan
from render.words import capital
from rules.facts import Refusal, slots, tag
from rules.saving import codec

MOST_VALUES = 4  # of a long form, the first say what it is


def move_name(view: TableView, saved: Raw) -> str:
    """Name a move away from its position, which its button's label would need."""
    words, move = view.words.plain, codec(view.loaded.game).move.decode(saved)
    parts = [
        words.noun("field", field.name)
        if value is True
        else words.value(slots(type(move))[field.name], value)
        for field in structs.fields(move)
        if (value := getattr(move, field.name)) != field.default and value is not False
    ]
    return view.words.quote(capital(" ".join([words(f"move-{tag(move)}"), *parts[:MOST_VALUES]])))


def obstacle_line(view: TableView, obstacle: Obstacle) -> str:
    words, saved, move = view.words, codec(view.loaded.game), move_name(view, obstacle.move)
    match obstacle.cause:
        case Cause.ILLEGAL:
            refusal = saved.reason(Refusal.family, obstacle.detail)
            return words("obstacle-illegal", move=move, refusal=words.fact(refusal))
        case Cause.OTHER_EFFECT:
            now = " ".join(tail(view.presenter.lines(words, saved.events.decode(obstacle.detail)), 8, 600))
            return words("obstacle-other-effect" if now else "obstacle-other-effect.none", move=move, now=now)
    name = "" if obstacle.seat is None else words.name(obstacle.seat)
    return words(f"obstacle-{obstacle.cause}", move=move, name=name)


def scope_line(view: TableView, plan: Plan) -> str:
    reveals, strict = "later" if plan.past_reveals else "any", "yes" if plan.strict else "no"
    return view.words("plan-scope", count=len(plan.moves), reveals=reveals, strict=strict)


def plan_lines(view: TableView) -> list[str]:
    """Tell the reader's plan with its scope, or why their last one stopped."""
    assert view.seat is not None
    words, orders = view.words, view.table.players[view.seat].orders
    if plan := orders.plan:
        moves = " → ".join(move_name(view, each.move) for each in plan.moves)
        return [words("plan.standing", moves=moves), scope_line(view, plan)]
    return (
        [words("plan.stopped", reason=obstacle_line(view, found))] if (found := orders.plan_stopped) else []
    )
