"""The questions before a rehearsal's moves are played, or left as a plan, in the real game's colour."""

import hashlib
from collections.abc import Sequence

from msgspec import json

from cogs.messages.plans import move_name, obstacle_line, scope_line
from cogs.messages.what_if.rehearsal import moved_on_line
from cogs.messages.what_if.view import RehearsalView
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style, button, tail
from host.records.plans import RehearsedMove
from host.refusals import NothingRehearsed
from host.rehearsals.for_real import first_obstacle
from rules.facts import Illegal
from rules.saving import codec

MOST_CHARACTERS = 2600


def _listed(view: RehearsalView, moves: Sequence[RehearsedMove]) -> list[str]:
    """List moves, each with the preview that it must keep, and the warnings that its button gives."""
    assert view.owner is not None
    script, saved, lines = view.opened.script, codec(view.loaded.game), list[str]()
    for number, (each, state) in enumerate(zip(moves, script.own_positions(), strict=False), 1):
        events, scene = saved.events.decode(each.preview), view.presenter.scene(state, view.owner, view.words)
        asked = [view.words.fact(d.ask, "you") for d in scene.awaited if d.seat == view.owner]
        told = view.presenter.lines(view.words, events) or asked  # a roll or a secret choice tells nothing
        lines.append(f"**{number}. {move_name(view, each.move)}**")
        lines += [f"> {line}" for line in tail(told, len(told), MOST_CHARACTERS // len(moves))]
        lines += [
            f"⚠️ {each}" for each in view.presenter.warnings(scene, saved.move.decode(each.move), events)
        ]
    return lines


def digest(moves: Sequence[RehearsedMove]) -> str:
    """Name what a question lists. Revisions come round again, and an old yes must never play other moves."""
    return hashlib.blake2b(json.encode(moves), digest_size=8).hexdigest()


def _yes(view: RehearsalView, action: str, arg: str, moves: Sequence[RehearsedMove]) -> Control:
    return Control(view.table.id, action, view.revision, values=digest(moves), arg=arg)


def _back(view: RehearsalView) -> Item:
    return button(view.words("button-real-game.rehearsal"), view.control("panel"))


def for_real_question(view: RehearsalView) -> Message:
    words, real, script = view.words, view.opened.real, view.opened.script
    if not (moves := script.first_moves()):
        raise Illegal(NothingRehearsed())
    message = Message(view.presenter.accent).text(words("for-real"), *_listed(view, moves))
    if found := first_obstacle(real, real.seat, moves):
        again = button(words("button-start-again"), view.control("try", "again"), Style.primary)
        return message.text(words("for-real.refused", reason=obstacle_line(view, found))).row(
            again, _back(view)
        )
    message.text(words("for-real.rest") if script.record.length > len(moves) else "", moved_on_line(view))
    sure = _yes(view, "forreal", "sure", moves)
    return message.row(
        button(words("button-for-real.sure", count=len(moves)), sure, Style.danger), _back(view)
    )


def plan_question(view: RehearsalView, note: str = "") -> Message:
    words, real = view.words, view.opened.real
    if not (plan := view.opened.script.plan(strict=False)):
        raise Illegal(NothingRehearsed())
    message = Message(view.presenter.accent).text(note, words("plan"), *_listed(view, plan.moves))
    message.text(moved_on_line(view), words("plan.rule"), scope_line(view, plan), words("plan.secret"))
    message.text(words("plan.replaces") if real.table.players[real.seat].orders.plan else "")
    choices = (
        button(words(f"button-plan.{arg}"), _yes(view, "plan", arg, plan.moves), Style.success)
        for arg in ("any", "strict")
    )
    leave = button(words("button-real-game"), Control(view.table.id, "panel"))
    return message.row(*choices).row(_back(view), leave)
