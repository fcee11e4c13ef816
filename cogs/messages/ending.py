"""The end of a game on its table message: standings, ratings and what can follow. Also its chart."""

import asyncio
import pickle
from functools import partial

from cogs.messages.community.seasons import points_lines
from cogs.runtime.message import Item, Message, Style, button
from cogs.runtime.table_view import TableView
from host.records import Status
from host.tables.history import Damaged
from render.history.chart import chart, chart_text, course
from render.words import capital, signed

MEDALS = {1: "🏆", 2: "🥈", 3: "🥉"}


def result_lines(view: TableView) -> list[str]:
    words, scene = view.words, view.scene
    if (outcome := scene.outcome) is None:
        is_ranked = view.table.season and view.table.season.ranked
        return [words("season-ranked" if is_ranked else "table-ended"), *points_lines(view)]
    winners = words.join(map(words.name, outcome.winners))
    lines = [words("table-won", who=winners, count=len(outcome.winners)), words.fact(outcome.ending)]
    for seat, rank in sorted(enumerate(outcome.ranks), key=lambda pair: pair[1]):
        who = f"{MEDALS.get(rank, f'**{rank}.**')} {words.name(seat)}"
        lines.append(words("labelled", label=who, value=view.presenter.standing(scene, seat)))
    return lines + points_lines(view)


async def ending_lines(view: TableView) -> list[str]:
    """Give the result, the changes of rating and the seeds."""
    words, rated = view.words, await view.host.ratings.after(view.table)
    changes = [f"{view.person(user, r.name)} {r.rating} ({signed(r.change)})" for user, r in rated.items()]
    ratings = [words("table-ratings", changes=" · ".join(changes))] * bool(changes)
    return [
        *result_lines(view),
        *ratings,
        *(words("table-seed", seed=seed.hex()) for seed in view.table.seeds),
    ]


def ending_buttons(view: TableView) -> list[Item]:
    table, words = view.table, view.words
    again = view.control("rematch") if table.guild_id else view.control("learn", table.game)
    files = [page.name for page in view.presenter.pages if page.file]
    chart_button = button(words("button-chart"), view.control("chart"))
    return [
        button(words("button-rematch"), again, Style.success),
        button(words("button-film"), view.control("film")),
        button(words("button-export"), view.control("export")),
        *[chart_button] * (table.status is Status.FINISHED),
        *(button(capital(words(f"page-{name}")), view.control("page", name)) for name in files),
    ]


async def show_chart(view: TableView, message: Message) -> None:
    table, scene = view.table, view.scene

    async def plot() -> bytes:
        states = await view.host.history.states(view.loaded)
        return pickle.dumps(await asyncio.to_thread(course, view.presenter, states, len(table.players)))

    try:
        points = pickle.loads(await view.services.render_pool.long_job("chart", table, plot))
    except Damaged:
        return  # a damaged position costs the chart, and not the result
    paint = partial(chart, scene.drawn, points, view.presenter.accent, view.presenter.countdown)
    await view.draw(message, "chart", paint, chart_text(scene.plain, points))
