"""The public message of a game that has started."""

import re
from collections.abc import Sequence

from cogs.messages.ending import ending_buttons, ending_lines
from cogs.messages.forms import move_rows
from cogs.messages.lessons import lesson_lines
from cogs.messages.table_status import status_parts
from cogs.runtime.message import CLASSIC_CHARACTERS, CLASSIC_ROWS, Item, Message, Style, button, size, tail
from cogs.runtime.table_view import TableView
from host.records import Status
from host.tables.changes import idling
from render import menus
from render.words import capital
from rules.chance import seed_hash
from rules.contract import Decision
from rules.facts import Seat

MOST_LINES, STORY_CHARACTERS = 12, 1400
LEAST_STORY, OTHER_CHARACTERS = 300, 260  # the title, the seed's hash and the count of earlier lines
TABLE_BUTTONS = 12


async def table_message(view: TableView, first_row: int, ping: Sequence[int]) -> Message:
    """Build the table's message. It starts with what those in `ping` must know, which their phones show."""
    table, words, message = view.table, view.words, view.message(classic=True)
    running = table.status is Status.RUNNING
    awaited = set() if table.pause else {table.people.get(decision.seat) for decision in view.loaded.awaited}
    called = [user for user in ping if user in awaited]
    told = [view.called(seat, ping) for seat, user in table.owners.items() if user in {*ping} - awaited]
    news = words("table-news" if running else "table-over", who=words.join(told), game=words("game-title"))
    lines, rows = _running_parts(view, called) if running else (await ending_lines(view), [])
    room = CLASSIC_CHARACTERS - size("\n".join([news, *lines])) - OTHER_CHARACTERS
    story = await story_lines(view, first_row, table.rows, max(LEAST_STORY, min(room, STORY_CHARACTERS)))
    story = [f"### {words('game-title')}"] * (first_row <= 1) + story
    if called:
        message.text(*lines).paragraph(*[news] * bool(told), *story)
    elif told:
        newest = await view.story(table.rows)
        # A notice that has just been logged is the news itself.
        count = int(running and bool(newest[0].notice) and story[-1:] == view.lines(newest))
        message.text(news, *story[len(story) - count :], *lines).paragraph(*story[: len(story) - count])
    else:
        message.text(*story, *lines)
    await view.close_up(message)
    message.parts += rows
    return message.row(
        *(_ways_in(view) if running else ending_buttons(view)),
        board_button(view),
        button(words("button-log"), view.control("log")),
        button(words("button-rules"), view.control("rules")),
    )


def board_button(view: TableView) -> Item:
    return button(view.words("button-board"), view.control("board"))


def _running_parts(view: TableView, called: Sequence[int]) -> tuple[list[str], list[list[Item]]]:
    """Make the lines on where a running game stands, and the rows of its moves and votes."""
    (status, buttons), waiting = status_parts(view), awaited_lines(view, called)
    # A learner is led to the panel for as long as it has something to explain.
    lesson = bool(lesson_lines(view))
    lines = (waiting + status if called else status + waiting) + [view.words("learn-new")] * lesson
    forms = [] if view.table.pause or lesson else menus.public_forms(view.presenter, view.scene)
    rows = Message().row(*buttons).rows
    return lines, move_rows(view, forms, CLASSIC_ROWS - 1 - len(rows), TABLE_BUTTONS) + rows


def _ways_in(view: TableView) -> list[Item]:
    play = button(view.words("button-play"), view.control("panel"), Style.success)
    hints = view.table.hints and not lesson_lines(view)
    return [play, *[button(view.words("button-hint"), view.control("hint"))] * hints]


async def story_lines(view: TableView, first: int, last: int, most: int = STORY_CHARACTERS) -> list[str]:
    lines = view.lines(await view.story(max(1, first), last))
    shown = tail(lines, MOST_LINES, most)
    if len(shown) < len(lines):
        shown.insert(0, view.words("table-earlier", count=len(lines) - len(shown)))
    if first <= 1 <= last:
        shown.append(view.words("table-seed-hash", hash=seed_hash(view.table.seeds[0])))
    return shown


def turn_line(view: TableView, who: str, decision: Decision, seats: Sequence[Seat]) -> str:
    """Tell people what they are asked, in a line that can stand alone on a lock screen."""
    words, what = view.words, view.words.fact(decision.ask, "you")
    # It follows a colon. A first word that the other wording also has is a name.
    first = what.partition(" ")[0]
    if first.istitle() and first not in re.split("[ ,.:]", words.fact(decision.ask, count=1)):
        what = what[0].lower() + what[1:]
    turns = [view.table.players[seat].clock.turn for seat in seats]
    kind = "offer" if not decision.blocking else "late" if all(t and t.is_urgent for t in turns) else "turn"
    if kind == "turn" and idling.nudges(view.table):
        kind = "idle"
    return words(f"table-call.{kind}", who=who, game=words("game-title"), what=what)


def awaited_lines(view: TableView, ping: Sequence[int] = ()) -> list[str]:
    """Say who is awaited for what, those in `ping` first. Seats asked the same thing share a line."""
    words, asked = view.words, dict[str, list[Seat]]()
    awaited = sorted(view.loaded.awaited, key=lambda decision: not decision.blocking)
    for decision in awaited:
        asked.setdefault(words.fact(decision.ask, count=1), []).append(decision.seat)
    calls, lines, uncalled = [], [], set(ping)
    for decision in awaited:
        if seats := list(dict.fromkeys(asked.pop(words.fact(decision.ask, count=1), ()))):
            called = [seat for seat in seats if view.table.people.get(seat) in ping]
            who = words.join(view.called(seat, ping) for seat in dict.fromkeys([*called, *seats]))
            if first_call := uncalled & {view.table.people[seat] for seat in called}:
                uncalled -= first_call
                calls.append(turn_line(view, who, decision, called))
            else:
                key = "table-awaited" if decision.blocking else "table-offered"
                lines.append(words(key, who=who, what=words.fact(decision.ask, count=len(seats))))
    lines = calls + lines + _deadline_lines(view)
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
        mark = "⏰" if any(clock and clock.is_urgent for clock in clocks) else "-# ⏳"
        lines.append(
            f"{mark} {words.join(map(words.name, seats))} {when}"
            if len(due) > 1
            else f"{mark} {capital(when)}"
        )
    return lines
