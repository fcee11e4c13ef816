"""The daily challenge: an attempt, a day's results, a review and the month's table."""

import logging
from collections.abc import Iterable
from datetime import date
from functools import partial
from itertools import groupby

from babel.dates import format_date

from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Picture, Style, button
from cogs.runtime.render_pool import RenderPool
from host.community.daily.attempts import Today
from host.community.daily.results import POINTS, DayResults, Month
from host.records.daily import Attempt
from render.community.challenge import Entry, Review, error_figure
from render.names import escape, normalise
from render.painting import Paint
from render.registry import CHALLENGE_PRESENTERS, PRESENTERS
from render.typeface import drawable_part
from render.words import Words

MEDALS = ("🥇", "🥈", "🥉")
MOST_LISTED, MOST_NAMED, MOST_STREAKS, LEAST_STREAK = 20, 6, 3, 2
log = logging.getLogger(__name__)


def page(name: str = "", of: object = "") -> Control:
    """Make the control that opens today's attempt, or the `results` or `review` of a day, or a `month`."""
    return Control(0, "daily", values=str(of), arg=name)


async def attempt_message(pool: RenderPool, language: str, today: Today) -> Message:
    words, shown, position = (
        PRESENTERS[today.game].words(language),
        CHALLENGE_PRESENTERS[today.game],
        today.position,
    )
    message, closes = _titled(words, today.game, today.date), f"<t:{int(today.closes)}:R>"
    if today.erased:
        return message.text(words("daily-erased", closes=closes)).row(*_ways(words, today.last_results))
    paint = partial(shown.draw_attempt, words.plain, _date(words, today.date), position, today.error)
    await _draw(pool, message, paint, shown.twin(words.plain, position))
    message.text(*shown.lines(words, position))
    if today.choices:
        values = f"{today.day_id},{today.step}"
        controls = {choice: Control(0, "dailymove", values=values, arg=choice) for choice in today.choices}
        message.row(
            *(button(shown.label(words, position, c), made, Style.primary) for c, made in controls.items())
        )
        message.text(words("daily-terms.later" if today.step else "daily-terms", closes=closes))
        message.text("" if today.step else words("table-seed-hash", hash=today.seed_hash))
    elif today.error is None:
        message.text(words("daily-over", closes=closes))
    else:
        message.text(words("daily-finished", score=_score(words, today.error, today.step), closes=closes))
    message.text(words("daily-streak", days=today.streak) if today.streak >= LEAST_STREAK else "")
    return message.row(*_ways(words, today.last_results))


async def results_message(
    pool: RenderPool, language: str, results: DayResults, reader: int | None
) -> Message:
    """Show a day's results: to one reader, with the ranking, or with None in the hub, with the podium."""
    day, words = results.day, PRESENTERS[results.day.game].words(language)
    message = _titled(words, day.game, day.date)
    entries = [
        Entry(
            _drawn(words, each.attempt),
            each.place,
            each.attempt.error,
            results.position(each.attempt.choices),
        )
        for each in results.placed
    ]
    paint = partial(CHALLENGE_PRESENTERS[day.game].draw_results, words.plain, _date(words, day.date), entries)
    await _draw(pool, message, paint, [words("daily-alt"), *_podium(words.plain, results)])
    message.text(*(_podium(words, results) if reader is None else _ranking(words, results, reader)))
    finished = sum(each.place is not None for each in results.placed)
    message.text(words("daily-count", count=len(results.placed), finished=finished), _streaks(words, results))
    message.text(words("daily-restored") if day.restored else "", words("table-seed", seed=day.seed.hex()))
    buttons = [button(words("daily-button.today"), page(), Style.success)]
    buttons += [button(words("daily-button.review"), page("review", day.id))]
    if reader is None:
        buttons.append(button(words("daily-button.ranking"), page("results", day.id)))
    elif results.earlier:
        buttons.append(button(words("daily-button.earlier"), page("results", results.earlier)))
    return message.row(*buttons, button(words("daily-button.month"), page("month", f"{day.date:%Y-%m}")))


async def review_message(pool: RenderPool, language: str, results: DayResults, reader: int) -> Message:
    day, words = results.day, PRESENTERS[results.day.game].words(language)
    message, shown = _titled(words, day.game, day.date), CHALLENGE_PRESENTERS[day.game]
    if own := results.of(reader):
        attempt = own.attempt
        review = Review(results.position(attempt.choices), results.position(day.best), attempt.marks)
        paint = partial(shown.draw_review, words.plain, _date(words, day.date), review)
        await _draw(pool, message, paint, [words("daily-alt.review"), *shown.twin(words.plain, review.own)])
        score = _score(words, attempt.error, len(attempt.choices))
        count = sum(each.place is not None for each in results.placed)
        key = "daily-review" if own.place else "daily-review.unfinished"
        message.text(words(key, place=own.place or 0, count=count, score=score))
        message.text(words("daily-best", steps=len(day.best)))
        mistakes = [
            f"- {shown.explain(words, review.own, step, attempt.marks[step])}" for step in review.costliest
        ]
        if attempt.marks:
            message.text(words("daily-mistakes" if mistakes else "daily-mistakes.none"), *mistakes)
    else:
        message.text(words("daily-review.absent"))
    today = button(words("daily-button.today"), page(), Style.success)
    return message.row(today, button(words("daily-button.ranking"), page("results", day.id)))


def month_message(words: Words, month: Month, reader: int) -> Message:
    message = Message()
    if month.month:
        message.text(words("daily-month", month=_month(words, month.month)))
    for number, line in enumerate(month.lines):
        if number < MOST_LISTED or line.user_id == reader:
            figures = {"points": line.points, "days": line.days, "wins": line.wins}
            record = words("daily-month.line", error=error_figure(words, line.mean_error), **figures)
            message.text(f"`{line.place:>2}` {words.person(line.name)} · {record}")
    if month.lines:
        message.text(words("daily-month.points", points=", ".join(map(str, POINTS[:-1])), rest=POINTS[-1]))
    else:
        message.text(words("daily-month.empty"))
    others = [
        button(_month(words, other), page("month", other)) for other in (month.earlier, month.later) if other
    ]
    return message.row(button(words("daily-button.today"), page(), Style.success), *others)


def no_results(words: Words, too_late: bool = False) -> Message:
    message = Message().text(words("daily-too-late" if too_late else "daily-no-results"))
    return message.row(button(words("daily-button.today"), page(), Style.success))


def _titled(words: Words, game: str, on: date) -> Message:
    return Message(PRESENTERS[game].accent).text(f"### {words('daily-title')} · {_date(words, on)}")


def _ways(words: Words, last_results: int | None) -> list[Item]:
    if not last_results:
        return []
    results = button(words("daily-button.results"), page("results", last_results))
    return [results, button(words("daily-button.month"), page("month"))]


async def _draw(pool: RenderPool, message: Message, paint: Paint, alt: list[str]) -> None:
    """Add a picture, or its words if it fails, which must stop neither an attempt nor the results."""
    try:
        message.show(Picture("daily.png", png, "\n".join(alt)) for png in await pool.draw(paint))
    except Exception:
        log.exception("The daily challenge could not be drawn")
        message.text(*map(escape, alt))


def _podium(words: Words, results: DayResults) -> list[str]:
    lines = []
    for place, level in groupby(results.placed, lambda each: each.place):
        if place and place <= len(MEDALS):
            attempts = [each.attempt for each in level]
            score = _score(words, attempts[0].error, len(attempts[0].choices))
            lines.append(f"{MEDALS[place - 1]} {_names(words, attempts)} · {score}")
    return lines


def _ranking(words: Words, results: DayResults, reader: int) -> list[str]:
    """List the first finishers, and the reader."""
    lines = []
    for number, each in enumerate(results.placed):
        attempt, place = each.attempt, each.place
        if place and (number < MOST_LISTED or attempt.user_id == reader):
            sign = MEDALS[place - 1] if place <= len(MEDALS) else f"`{place:>2}`"
            lines.append(
                f"{sign} {words.person(attempt.name)} · {_score(words, attempt.error, len(attempt.choices))}"
            )
    return lines


def _streaks(words: Words, results: DayResults) -> str:
    lengths = sorted({days for days in results.streaks.values() if days >= LEAST_STREAK}, reverse=True)
    told = [
        words(
            "daily-streaks.one",
            who=_names(
                words, (e.attempt for e in results.placed if results.streaks[e.attempt.user_id] == days)
            ),
            days=days,
        )
        for days in lengths[:MOST_STREAKS]
    ]
    return words("daily-streaks", streaks=" · ".join(told)) if told else ""


def _names(words: Words, attempts: Iterable[Attempt]) -> str:
    names = [words.person(attempt.name) for attempt in attempts]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [words("games-with.more", count=len(names) - MOST_NAMED + 1)]
    return words.join(names)


def _drawn(words: Words, attempt: Attempt) -> str:
    drawable = (drawable_part(normalise(name)) for name in (attempt.name, attempt.username))
    return next(filter(None, drawable), words("unseen-name"))


def _score(words: Words, error: int, steps: int) -> str:
    return words("daily-score", error=error_figure(words, error), steps=steps)


def _date(words: Words, on: date) -> str:
    return format_date(on, "d MMMM y", words.language)


def _month(words: Words, month: str) -> str:
    return format_date(date.fromisoformat(f"{month}-01"), "LLLL y", words.language)
