"""What a player missed since they last acted."""

from functools import partial
from typing import Any

from cogs.runtime.message import Message, tail
from cogs.runtime.table_view import TableView
from render.history.changes import changes_between
from render.presenter import Scene

MOST_LINES, MOST_CHARACTERS = 8, 1000
SHORT_LINES, SHORT_CHARACTERS = 4, 400  # in a DM, which has more to say besides


def last_row(view: TableView) -> int:
    player = None if view.seat is None else view.table.players[view.seat]
    return max(1, player.last_row, player.first_row) if player else 1


async def _then(view: TableView, seat: int | None) -> Scene[Any]:
    return (await view.at(last_row(view))).scene_for(seat, ())


async def recap_lines(view: TableView, short: bool = False) -> list[str]:
    """Tell the reader's own last move, then everyone else's, with passes folded away."""
    words, passes = view.words, view.presenter.passes
    story = [entry for entry in await view.story(last_row(view)) if not entry.undone]
    folded = sum(isinstance(event, passes) for entry in story[1:] for event in entry.events)
    if folded < 2:  # the note would be as long as the pass
        passes, folded = (), 0
    lines = view.lines(story[:1]) + view.lines(story[1:], without=passes)
    shown = tail(lines, SHORT_LINES, SHORT_CHARACTERS) if short else tail(lines, MOST_LINES, MOST_CHARACTERS)
    shown = [words("table-earlier", count=len(lines) - len(shown))] * (len(shown) < len(lines)) + shown
    shown += [words("recap-passes", count=folded)] * bool(folded)
    if len(story) > 1:
        before, now = (view.presenter.figures(scene) for scene in (await _then(view, view.seat), view.scene))
        changes = [
            f"{name} {before[name]} → {now[name]}" for name in now if before.get(name, now[name]) != now[name]
        ]
        shown += [words("recap-changes", changes=" · ".join(changes))] * bool(changes)
    return [f"> {line}" for line in shown]


async def show_changes(view: TableView, message: Message) -> None:
    """Add the board with no last move on it, so that its only marks are the changes."""
    before, now = (await _then(view, None)).drawn, view.scene_for(None, ())
    paint = partial(changes_between, view.presenter, before, now.drawn)
    await view.draw(message, "changes", paint, view.presenter.board_text(now.plain))
    message.text(view.words("recap-marked"))
