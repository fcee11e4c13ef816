"""The end of a game on its table message: standings, ratings, the chart and what can follow."""

import asyncio
from collections.abc import Sequence
from functools import partial

from cogs.runtime.message import Item, Message, Style, button
from cogs.runtime.table_view import TableView
from host.records import Status
from host.tables.history import Damaged
from render.history.chart import chart, chart_text, course
from render.words import capital, signed

MEDALS = {1: "🏆", 2: "🥈", 3: "🥉"}


def result_lines(view: TableView, ping: Sequence[int] = ()) -> list[str]:
    words, scene = view.words, view.scene
    if (outcome := scene.outcome) is None:
        return [words("table-ended")]
    winners = words.join(map(words.name, outcome.winners))
    lines = [words("table-won", who=winners, count=len(outcome.winners)), words.fact(outcome.ending)]
    for seat, rank in sorted(enumerate(outcome.ranks), key=lambda pair: pair[1]):
        who = f"{MEDALS.get(rank, f'**{rank}.**')} {view.called(seat, ping)}"
        lines.append(words("labelled", label=who, value=view.presenter.standing(scene, seat)))
    return lines


async def show_ending(view: TableView, message: Message, ping: Sequence[int]) -> list[Item]:
    """Add the ending to a message, and return its buttons."""
    table, words = view.table, view.words
    message.text(*result_lines(view, ping))
    rated = await view.host.ratings.after(table)
    changes = [f"{view.person(user, r.name)} {r.rating} ({signed(r.change)})" for user, r in rated.items()]
    message.text(words("table-ratings", changes=" · ".join(changes)) if changes else "")
    if table.status is Status.FINISHED:
        await _chart(view, message)
    message.text(*(words("table-seed", seed=seed.hex()) for seed in table.seeds))
    again = view.control("rematch") if table.guild_id else view.control("learn", table.game)
    files = [page.name for page in view.presenter.pages if page.file]
    return [
        button(words("button-rematch"), again, Style.success),
        button(words("button-film"), view.control("film")),
        button(words("button-export"), view.control("export")),
        *(button(capital(words(f"page-{name}")), view.control("page", name)) for name in files),
    ]


async def _chart(view: TableView, message: Message) -> None:
    table, scene, states = view.table, view.scene, await view.host.history.states(view.loaded)
    try:
        points = await asyncio.to_thread(course, view.presenter, states, len(table.players))
    except Damaged:
        return  # a damaged position costs the chart, and not the result
    paint = partial(chart, scene.drawn, points, view.presenter.accent, view.presenter.countdown)
    await view.draw(message, "chart", paint, chart_text(scene.plain, points))
