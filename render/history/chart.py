"""How a game went: a line for each seat, round by round."""

import math
from collections.abc import Iterable
from typing import Any

from render.canvas import WIDTH, Box, Canvas
from render.house import HEADER, INK, MARGIN, SEAT_COLOURS, WHITE, header, seat_badge
from render.presenter import Presenter, Scene
from render.sketch import Point, Sketch, mix

Course = dict[int, list[float]]  # each seat's figure at the end of each round; round 0 is the set-up
HEIGHT, BADGE = 960, 64
PLOT = Box(140, HEADER + 124, 750, HEIGHT - 140)


def course(presenter: Presenter[Any], states: Iterable[Any], seats: int) -> Course:
    game, found, playing = presenter.game, Course(), 0

    def figures(state: Any) -> list[float]:
        return [presenter.progress(game.view(state, seat))[1] for seat in range(seats)]

    for state in states:
        now = presenter.progress(game.view(state, 0))[0]
        if now > playing or not found:
            found[playing], playing = figures(state), max(1, now)
    outcome = game.outcome(state)
    found[max(outcome.rounds, *found, 1) if outcome else playing] = figures(state)
    return found


def chart(scene: Scene[Any], points: Course, colour: int, countdown: bool = False) -> Canvas:
    words, accent = scene.words, f"#{colour:06X}"
    paper, faint = mix(WHITE, accent, 0.06), mix(WHITE, INK, 0.2)
    canvas = Canvas(HEIGHT, paper)
    header(canvas, words("game-title"), words("chart-caption"), mix(accent, INK, 0.6), WHITE)
    canvas.text((MARGIN, HEADER + 52), words("chart-title"), 46, INK, "Black")
    values = [value for figures in points.values() for value in figures]
    levels, last = _ticks(min(values), max(values), 6), max(points)

    def place(round_: float, value: float) -> Point:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        down = share if countdown else 1 - share
        return PLOT.left + PLOT.width * round_ / last, PLOT.top + PLOT.height * down

    for level in levels:
        y = round(place(0, level)[1])
        canvas.rect(Box(PLOT.left, y - 1, PLOT.right, y + 1), faint if level else mix(paper, INK, 0.5))
        canvas.text((PLOT.left - 16, y), _figure(level), 40, INK, "Semibold", "right")
    for round_ in [tick for tick in _ticks(0, last, 7) if tick <= last]:
        canvas.text((place(round_, 0)[0], PLOT.bottom + 48), str(round_), 40, INK, "Semibold", "centre")
    canvas.text((PLOT.centre[0], PLOT.bottom + 102), words("chart-rounds"), 40, INK, "It", "centre")
    ends = [place(last, value)[1] for value in points[last]]
    order = _finishing_order(scene) if scene.outcome else sorted(range(len(ends)), key=ends.__getitem__)
    labels = _spread({seat: ends[seat] for seat in order})
    area = PLOT.grown(40)
    sketch = Sketch(area.width, area.height)
    for seat in reversed(labels):  # the leader's line lies on top
        spots = [(place(round_, figures[seat]), _aside(figures, seat)) for round_, figures in points.items()]
        line = [(x - area.left, y + shift - area.top) for (x, y), shift in spots]
        sketch.dashes([line[-1], (area.width - 2, labels[seat] - area.top)], mix(paper, INK, 0.6), 3, 5)
        sketch.line(line, mix(SEAT_COLOURS[seat], INK, 0.6), 14)
        sketch.line(line, SEAT_COLOURS[seat], 9)
        sketch.disc(line[-1], 14, SEAT_COLOURS[seat], INK, 2)
    canvas.put(sketch.sprite(), area.centre)
    for seat, height in labels.items():
        left = canvas.put(seat_badge(seat, BADGE), (area.right + BADGE / 2, height), "seat").right + 10
        right = canvas.text(
            (WIDTH - MARGIN, height), _figure(points[last][seat]), 46, INK, "Black", "right"
        ).left
        canvas.text((left, height), words.name(seat), 40, INK, width=right - left - 12)
    return canvas


def chart_text(scene: Scene[Any], points: Course) -> list[str]:
    """Say the chart's figures in words, for its alt text."""
    words, step = scene.words, -(-len(points) // 8)
    rounds = list(points)[::-step][::-1]
    return [words("chart-alt", what=words("chart-title"), rounds=", ".join(map(str, rounds)))] + [
        words("labelled", label=words.name(seat), value=", ".join(_figure(points[r][seat]) for r in rounds))
        + "."
        for seat in _finishing_order(scene)
    ]


def _finishing_order(scene: Scene[Any]) -> list[int]:
    """As the medals list the seats, whatever the figure: a bankrupt firm is last."""
    ranks = scene.outcome.ranks if scene.outcome else [1] * len(scene.words.names)
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def _aside(figures: list[float], seat: int) -> float:
    """Seats that are level run side by side, so that none hides another."""
    level = [other for other, value in enumerate(figures) if value == figures[seat]]
    return (level.index(seat) - (len(level) - 1) / 2) * min(12, 44 / len(level))


def _figure(value: float) -> str:
    whole = int(value)
    half = "½" if value - whole in (0.5, -0.5) else ""
    return ("−" if value < 0 else "") + (f"{abs(whole) or ''}½" if half else str(abs(round(value))))


def _ticks(low: float, high: float, most: int) -> list[int]:
    """Round numbers that span a range."""
    step = next(s * 10**power for power in range(9) for s in (1, 2, 5) if s * 10**power * most >= high - low)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _spread(heights: dict[int, float]) -> dict[int, float]:
    """Labels, given from the top, pushed apart until none overlap."""
    placed, edge = dict(heights), float("-inf")
    for seat in placed:
        placed[seat] = edge = max(placed[seat], edge + BADGE + 6)
    edge = PLOT.bottom + BADGE + 6
    for seat in reversed(placed):
        placed[seat] = edge = min(placed[seat], edge - BADGE - 6)
    return placed
