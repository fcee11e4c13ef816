"""The end of a game on its table message: standings, ratings, the chart and what can follow."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import partial

from msgspec import DecodeError

from cogs.card import Card, Item, Style, button
from cogs.ids import Action
from cogs.stage import Stage
from host.ratings import ratings
from host.records import Status
from render.history.chart import chart, chart_text, course
from render.words import capital, signed
from rules.saving import codec

MEDALS = {1: "🏆", 2: "🥈", 3: "🥉"}


def result_lines(stage: Stage, ping: Sequence[int] = ()) -> list[str]:
    words, scene = stage.words, stage.scene
    if (outcome := scene.outcome) is None:
        return [words("table-ended")]
    winners = words.join(map(words.name, outcome.winners))
    lines = [words("table-won", who=winners, count=len(outcome.winners)), words.fact(outcome.ending)]
    for seat, rank in sorted(enumerate(outcome.ranks), key=lambda pair: pair[1]):
        who = f"{MEDALS.get(rank, f'**{rank}.**')} {stage.called(seat, ping)}"
        lines.append(words("labelled", label=who, value=stage.presenter.standing(scene, seat)))
    return lines


async def show_ending(stage: Stage, card: Card, ping: Sequence[int]) -> list[Item]:
    """Returns the buttons."""
    table, words = stage.table, stage.words
    card.text(*result_lines(stage, ping))
    rated = await ratings(stage.services.host.store, table.guild_id, table.game, until=table.id)
    changes = [f"{words.person(r.name)} {r.rating} ({signed(r.change)})" for r in rated.values()]
    card.text(words("table-ratings", changes=" · ".join(changes)) if changes else "")
    if table.status is Status.FINISHED:
        await _chart(stage, card)
    card.text(words("table-seed", seed=table.seed.hex()))
    again = stage.control(Action.REMATCH) if table.guild_id else stage.control(Action.LEARN, table.game)
    files = [page.name for page in stage.presenter.pages if page.file]
    return [
        button(words("button-rematch"), again, Style.success),
        button(words("button-film"), stage.control(Action.FILM)),
        button(words("button-export"), stage.control(Action.EXPORT)),
        *(button(capital(words(f"page-{name}")), stage.control(Action.PAGE, name)) for name in files),
    ]


async def _chart(stage: Stage, card: Card) -> None:
    store, table, scene = stage.services.host.store, stage.table, stage.scene
    saved = await store.snapshots(table.id, [*await store.positions(table.id), table.rows])
    states = map(codec(stage.sitting.game).state.decode, saved)
    try:
        points = await asyncio.to_thread(course, stage.presenter, states, len(table.players))
    except (DecodeError, zlib.error):
        return  # a damaged position costs the chart, and not the result
    paint = partial(chart, scene.drawn, points, stage.presenter.accent, stage.presenter.countdown)
    await stage.draw(card, "chart", paint, chart_text(scene.plain, points))
