"""The public message of a game that has started."""

from collections.abc import Sequence

from cogs.messages.ending import show_ending
from cogs.messages.forms import FormControls
from cogs.messages.lessons import lesson_lines
from cogs.messages.table_status import status_parts
from cogs.runtime.message import Message, Style, button, tail
from cogs.runtime.table_view import TableView
from host.records import Status
from render import menus
from render.words import capital
from rules.chance import seed_hash
from rules.facts import Seat

MOST_LINES, STORY_CHARACTERS = 12, 1400
TABLE_BUTTONS = 12


async def table_message(view: TableView, first_row: int, ping: Sequence[int]) -> Message:
    table, words, message = view.table, view.words, view.message()
    if first_row <= 1:
        message.text(f"### {words('game-title')}")
    message.text(*await story_lines(view, first_row, table.rows))
    await view.board(message)
    if table.status is Status.RUNNING:
        lines, buttons = status_parts(view)
        message.text(*lines, *awaited_lines(view, ping))
        # A learner is led to the panel for as long as it has something to explain.
        lesson = bool(lesson_lines(view))
        message.text(words("learn-new") if lesson else "")
        forms = [] if table.pause or lesson else menus.public_forms(view.presenter, view.scene)
        FormControls(view, message).groups(menus.groups(forms, TABLE_BUTTONS, 1), most=TABLE_BUTTONS)
        message.row(*buttons)
        last = [button(words("button-play"), view.control("panel"), Style.success)]
        last += [button(words("button-hint"), view.control("hint"))] * (table.hints and not lesson)
    else:
        last = await show_ending(view, message, ping)
    said = " ".join(part for part in message.parts if isinstance(part, str))
    if others := [f"<@{user}>" for user in dict.fromkeys(ping) if f"<@{user}>" not in said]:
        message.text("🔔 " + " ".join(others))
    return message.row(
        *last,
        button(words("button-log"), view.control("log")),
        button(words("button-rules"), view.control("rules")),
    )


async def story_lines(view: TableView, first: int, last: int) -> list[str]:
    lines = view.lines(await view.story(max(1, first), last))
    shown = tail(lines, MOST_LINES, STORY_CHARACTERS)
    if len(shown) < len(lines):
        shown.insert(0, view.words("table-earlier", count=len(lines) - len(shown)))
    if first <= 1 <= last:
        shown.append(view.words("table-seed-hash", hash=seed_hash(view.table.seeds[0])))
    return shown


def awaited_lines(view: TableView, ping: Sequence[int] = ()) -> list[str]:
    """Say who is awaited for what. Seats that are asked the same thing share a line."""
    words, asked = view.words, dict[str, list[Seat]]()
    awaited = sorted(view.loaded.awaited, key=lambda decision: not decision.blocking)
    for decision in awaited:
        asked.setdefault(words.fact(decision.ask, count=1), []).append(decision.seat)
    lines = []
    for decision in awaited:
        if seats := asked.pop(words.fact(decision.ask, count=1), None):
            who = words.join(view.called(seat, ping) for seat in dict.fromkeys(seats))
            what = words.fact(decision.ask, count=len(set(seats)))
            lines.append(words("table-awaited" if decision.blocking else "table-offered", who=who, what=what))
    lines += _deadline_lines(view)
    if any(decision.ask.together for decision in awaited):
        waiting = {decision.seat for decision in awaited if decision.blocking}
        if ready := [words.name(seat) for seat in range(len(view.table.players)) if seat not in waiting]:
            lines.append(words("table-ready", who=words.join(ready)))
    return lines


def _deadline_lines(view: TableView) -> list[str]:
    """Give each deadline, which Discord shows in its reader's own zone."""
    words, due = view.words, dict[int, list[Seat]]()
    for seat in view.table.people:
        if deadline := view.loaded.deadline(seat):
            due.setdefault(int(deadline), []).append(seat)
    lines = []
    for at, seats in sorted(due.items()):
        when = words("table-deadline", at=f"<t:{at}:f> (<t:{at}:R>)")
        clocks = [view.table.players[seat].clock.turn for seat in seats]
        mark = "⏰" if any(clock and clock.remind is None for clock in clocks) else "-# ⏳"
        lines.append(
            f"{mark} {words.join(map(words.name, seats))} {when}"
            if len(due) > 1
            else f"{mark} {capital(when)}"
        )
    return lines
