"""The public message of a game that has started."""

from collections.abc import Sequence

from cogs.card import Card, Style, button, tail
from cogs.controls import Controls
from cogs.ending import show_ending
from cogs.ids import Action
from cogs.lessons import lessons_due
from cogs.stage import Stage
from cogs.table_affairs import affairs
from host.records import Status
from render import menus
from render.words import capital
from rules.chance import seed_hash
from rules.facts import Seat

MOST_LINES, STORY_CHARACTERS = 12, 1400
TABLE_BUTTONS = 12


async def table_card(stage: Stage, first_row: int, ping: Sequence[int]) -> Card:
    table, words, card = stage.table, stage.words, stage.card()
    if first_row <= 1:
        card.text(f"### {words('game-title')}")
    card.text(*await story_lines(stage, first_row, table.rows))
    await stage.board(card)
    if table.status is Status.RUNNING:
        lines, buttons = affairs(stage)
        card.text(*lines, *awaited_lines(stage, ping))
        # A learner is led to the panel for as long as it has something to explain.
        lesson = bool(lessons_due(stage))
        card.text(words("learn-new") if lesson else "")
        forms = [] if table.pause or lesson else menus.public_forms(stage.presenter, stage.scene)
        Controls(stage, card).groups(menus.groups(forms, TABLE_BUTTONS, 1), most=TABLE_BUTTONS)
        card.row(*buttons)
        last = [button(words("button-play"), stage.control(Action.PANEL), Style.success)]
        last += [button(words("button-hint"), stage.control(Action.HINT))] * (table.hints and not lesson)
    else:
        last = await show_ending(stage, card, ping)
    said = " ".join(part for part in card.parts if isinstance(part, str))
    if others := [f"<@{user}>" for user in dict.fromkeys(ping) if f"<@{user}>" not in said]:
        card.text("🔔 " + " ".join(others))
    return card.row(
        *last,
        button(words("button-log"), stage.control(Action.LOG)),
        button(words("button-rules"), stage.control(Action.RULES)),
    )


async def story_lines(stage: Stage, first: int, last: int) -> list[str]:
    lines = stage.lines(await stage.story(max(1, first), last))
    shown = tail(lines, MOST_LINES, STORY_CHARACTERS)
    if len(shown) < len(lines):
        shown.insert(0, stage.words("table-earlier", count=len(lines) - len(shown)))
    if first <= 1 <= last:
        shown.append(stage.words("table-seed-hash", hash=seed_hash(stage.table.seed)))
    return shown


def awaited_lines(stage: Stage, ping: Sequence[int] = ()) -> list[str]:
    """Who is awaited for what. Seats that are asked the same thing share a line."""
    words, asked = stage.words, dict[str, list[Seat]]()
    awaited = sorted(stage.sitting.awaited, key=lambda decision: not decision.blocking)
    for decision in awaited:
        asked.setdefault(words.fact(decision.ask, count=1), []).append(decision.seat)
    lines = []
    for decision in awaited:
        if seats := asked.pop(words.fact(decision.ask, count=1), None):
            who = words.join(stage.called(seat, ping) for seat in dict.fromkeys(seats))
            what = words.fact(decision.ask, count=len(set(seats)))
            lines.append(words("table-awaited" if decision.blocking else "table-offered", who=who, what=what))
    lines += _deadline_lines(stage)
    if any(decision.ask.together for decision in awaited):
        waiting = {decision.seat for decision in awaited if decision.blocking}
        if ready := [words.name(seat) for seat in range(len(stage.table.players)) if seat not in waiting]:
            lines.append(words("table-ready", who=words.join(ready)))
    return lines


def _deadline_lines(stage: Stage) -> list[str]:
    """Discord shows each time in its reader's own zone."""
    words, due = stage.words, dict[int, list[Seat]]()
    for seat in stage.table.people:
        if deadline := stage.sitting.deadline(seat):
            due.setdefault(int(deadline), []).append(seat)
    lines = []
    for at, seats in sorted(due.items()):
        when = words("table-deadline", at=f"<t:{at}:f> (<t:{at}:R>)")
        clocks = [stage.table.players[seat].clock for seat in seats]
        mark = "⏰" if any(clock and clock.remind is None for clock in clocks) else "-# ⏳"
        lines.append(
            f"{mark} {words.join(map(words.name, seats))} {when}"
            if len(due) > 1
            else f"{mark} {capital(when)}"
        )
    return lines
