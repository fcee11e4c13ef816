"""Looking back at a game that is over: move by move, or as an animation."""

from contextlib import closing

from cogs.card import Picture, Style, button, tail
from cogs.ids import Action, Control
from cogs.stage import Stage
from cogs.visit import Interacting
from host.workers import Workers
from render.history.animation import animate, evenly
from rules.facts import Illegal, Refusal


class FilmTooLarge(Refusal):
    pass


async def _over(visit: Interacting, control: Control) -> tuple[Stage, list[int]]:
    stage = await visit.stage(control.table)
    stage.sitting.check_over()
    return stage, await visit.host.store.positions(control.table)


async def show_position(visit: Interacting, control: Control) -> None:
    stage, rows = await _over(visit, control)
    last, words = len(rows) - 1, stage.words
    number = min(int(control.arg.partition(".")[0] or 0), last)
    then = await stage.at(rows[number])
    card = stage.card().text(words("replay-title", move=number, moves=last))
    card.text(*tail(then.lines(then.recent[-1:]), 12, 1800))
    await then.board(card)
    leap = max(2, last // 10)
    steps = {"‹": -1, "›": 1, f"« −{leap}": -leap, f"+{leap} »": leap}
    steps |= {words("replay-title.start"): -last, words("replay-title.end"): last}
    targets = [max(0, min(last, number + step)) for step in steps.values()]
    back, on, far_back, far_on, start, end = (
        button(
            label,
            stage.control(Action.REPLAY, f"{target}.{index}"),
            Style.primary if index == 1 else Style.secondary,
            target == number,
        )
        for index, (label, target) in enumerate(zip(steps, targets, strict=True))
    )
    card.row(far_back, back, on, far_on)
    await visit.show(card.row(start, end, button(words("button-film"), stage.control(Action.FILM))))


async def show_film(visit: Interacting, control: Control) -> None:
    stage, rows = await _over(visit, control)
    words, limit = stage.words, visit.interaction.filesize_limit
    # One at a time, in a process of its own that gives its memory back afterwards.
    async with visit.services.studio.filming:
        scenes = [(then := await stage.at(row)).scene_for(None, then.recent).drawn for row in evenly(rows)]
        with closing(Workers(1)) as worker:
            gif = await worker.run(animate, stage.presenter, scenes, limit)
    if gif is None:
        raise Illegal(FilmTooLarge())
    title = words.plain("film-title", game=words("game-title"), moves=len(rows) - 1)
    card = stage.card().text(f"**{title}**").show([Picture("replay.gif", gif, title)])
    await visit.show(card.row(button(words("button-replay"), stage.control(Action.REPLAY))))
