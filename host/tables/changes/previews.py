"""Whether a rehearsed move would still do what its player was shown. It is judged from their view alone."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, json

from host.records.plans import Cause, Obstacle, RehearsedMove
from host.tables.changes.change import LoadedTable
from rules.chance import Chance
from rules.contract import AnyGame, blocking_seats
from rules.facts import Event, Move, Refused, Seat, tag
from rules.forms import values_of
from rules.invention import invent
from rules.saving import codec


def as_seen(loaded: LoadedTable, seat: Seat) -> Any:
    """Make a state that holds no more than a seat may be shown."""
    return invent(loaded.game, loaded.view(seat), len(loaded.table.players), Chance.named("as seen"))


def reveals(events: Sequence[Event], seat: Seat | None) -> bool:
    return any(event.reveals and event.seen_by(seat) for event in events)


def asks_of(game: AnyGame, state: Any, seat: Seat) -> list[str]:
    return sorted({tag(decision.ask) for decision in game.awaited(state) if decision.seat == seat})


def _together(game: AnyGame, state: Any) -> str:
    return next((json.encode(d.ask).decode() for d in game.awaited(state) if d.ask.together), "")


def rehearsed(game: AnyGame, state: Any, seat: Seat, move: Move) -> RehearsedMove:
    """Note a legal move with what it is sure to do in this position."""
    preview = game.preview(game.view(state, seat), seat, move)
    saved = Raw(json.encode(move)), Raw(json.encode(preview))
    return RehearsedMove(*saved, asks_of(game, state, seat), _together(game, state))


def obstacle(game: AnyGame, state: Any, seat: Seat, wanted: RehearsedMove) -> Obstacle | None:
    """Find why a rehearsed move cannot be played in this position, if there is a reason."""
    move = codec(game).move.decode(wanted.move)
    try:
        game.form_for(state, seat, type(move), values_of(move)).make(values_of(move))
    except Refused as refused:
        return Obstacle(wanted.move, Cause.ILLEGAL, Raw(json.encode(refused.refusal)))
    now = rehearsed(game, state, seat, move)
    # A secret choice has the same preview whatever it answers, so the question must be the same too.
    if now.together != wanted.together or not set(now.asks) <= set(wanted.asks):
        return Obstacle(wanted.move, Cause.OTHER_QUESTION)
    shown, found = (codec(game).events.decode(each.preview) for each in (wanted, now))
    if now.together and set(blocking_seats(game.awaited(state))) - {seat}:
        shown = shown[: len(found) or None]  # what follows the step's last answer is still to come
    return None if shown == found else Obstacle(wanted.move, Cause.OTHER_EFFECT, now.preview)
