"""What a player missed since they last acted."""

from functools import partial
from typing import Any

from cogs.card import Card, tail
from cogs.stage import Stage
from render.history.changes import changes_between
from render.presenter import Scene

MOST_LINES, MOST_CHARACTERS = 8, 1000


def last_row(stage: Stage) -> int:
    player = None if stage.seat is None else stage.table.players[stage.seat]
    return max(1, player.last_row, player.first_row) if player else 1


async def _then(stage: Stage, seat: int | None) -> Scene[Any]:
    return (await stage.at(last_row(stage))).scene_for(seat, ())


async def recap_lines(stage: Stage) -> list[str]:
    """Their own last move, then everyone else's, with passes folded away."""
    words, passes = stage.words, stage.presenter.passes
    story = [entry for entry in await stage.story(last_row(stage)) if not entry.undone]
    folded = sum(isinstance(event, passes) for entry in story[1:] for event in entry.events)
    if folded < 2:  # the note would be as long as the pass
        passes, folded = (), 0
    lines = stage.lines(story[:1]) + stage.lines(story[1:], without=passes)
    shown = tail(lines, MOST_LINES, MOST_CHARACTERS)
    shown = [words("table-earlier", count=len(lines) - len(shown))] * (len(shown) < len(lines)) + shown
    shown += [words("recap-passes", count=folded)] * bool(folded)
    if len(story) > 1:
        before, now = (
            stage.presenter.figures(scene) for scene in (await _then(stage, stage.seat), stage.scene)
        )
        changes = [
            f"{name} {before[name]} → {now[name]}" for name in now if before.get(name, now[name]) != now[name]
        ]
        shown += [words("recap-changes", changes=" · ".join(changes))] * bool(changes)
    return [f"> {line}" for line in shown]


async def show_changes(stage: Stage, card: Card) -> None:
    """The board with no last move on it, so that its only marks are the changes."""
    before, now = (await _then(stage, None)).drawn, stage.scene_for(None, ())
    paint = partial(changes_between, stage.presenter, before, now.drawn)
    await stage.draw(card, "changes", paint, stage.presenter.board_text(now.plain))
    card.text(stage.words("recap-marked"))
