"""A division's standings as a picture, as text and as a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from babel.dates import get_day_names, get_month_names
from babel.numbers import format_decimal, format_percent

from render.canvas import WIDTH, Box, Canvas
from render.house import CORNER, HEIGHT, INK, MARGIN, WHITE
from render.locale import LANGUAGES
from render.names import Name, fold, normalise, one_line
from render.naming import likeness
from render.shelf import lasting
from render.sketch import Sketch, Sprite, mix
from render.typeface import clip, drawable_part, measure
from render.words import Words

Mark = Literal["", "champion", "up", "down", "out"]

NAVY, PAPER, GOLD, GREY = "#1D2B4F", "#F3EDDF", "#F2B92B", "#5F6270"
MARK_COLOURS = {"champion": "#B57A00", "up": "#17794A", "down": "#B8362B", "out": GREY}
MEDALS = {1: GOLD, 2: "#C9CED8", 3: "#E0A273"}
BANNER, HEADINGS, LEGEND = 160, 68, 132
LEAST_HEIGHT, TALLEST_ROW, GAP = 900, 124, 8
PLACE_X, NAME_X, NAME_WIDTH, MARK_X, POINTS_X, GAMES_X, TIE_BREAK_X = 78, 134, 490, 662, 770, 920, 1084
NAME_SIZE, SMALL = 48, 32

_TRUTHS = ("true", "false", "vrai", "faux")
_AFTER_SEPARATOR = re.compile(r'[,;](?=[\s"]*[=+@-])')


@dataclass(frozen=True)
class StandingsRow:
    place: int  # from 1; ties share one
    name: Name
    points: float
    played: int
    games: int
    tie_break: float  # the mean share of the winner's score, from 0 to 1
    mark: Mark = ""


@dataclass(frozen=True)
class Standings:
    title: str
    subtitle: str
    rows: list[StandingsRow]


def standings_picture(words: Words, standings: Standings) -> Canvas:
    """For a division of up to 13."""
    words, rows = words.plain, standings.rows
    top = BANNER + HEADINGS
    pitch = min(TALLEST_ROW, (HEIGHT - top - LEGEND) // max(1, len(rows)))
    canvas = Canvas(max(LEAST_HEIGHT, top + pitch * len(rows) + LEGEND), PAPER)
    _banner(canvas, words, standings)
    y = BANNER + HEADINGS / 2 + 2
    canvas.text((NAME_X, y), words("standings-column.name"), SMALL, GREY)
    for x, column in ((POINTS_X, "points"), (GAMES_X, "games"), (TIE_BREAK_X, "tie-break")):
        canvas.text((x, y), words(f"standings-column.{column}"), SMALL, GREY, align="centre")
    for index, (row, name) in enumerate(zip(rows, _drawn_names(words, rows), strict=True)):
        _row(canvas, words, Box.at(MARGIN, top + index * pitch, WIDTH - 2 * MARGIN, pitch - GAP), row, name)
    _legend(canvas, words, rows)
    return canvas


def _banner(canvas: Canvas, words: Words, standings: Standings) -> None:
    canvas.rect(Box(0, 0, WIDTH, BANNER), NAVY)
    canvas.rect(Box(0, BANNER - 8, WIDTH, BANNER), GOLD)
    room = canvas.put(_podium(), (WIDTH - MARGIN - 90, BANNER - 8 - 55), "podium").left - 2 * MARGIN
    title = drawable_part(normalise(standings.title)) or words("standings-title")
    subtitle = drawable_part(normalise(standings.subtitle))
    canvas.text((MARGIN, 52 if subtitle else 76), title, 60, WHITE, "BlackIt", width=room)
    canvas.text((MARGIN, 116), subtitle, 38, GOLD, "Semibold", width=room)


def _row(canvas: Canvas, words: Words, box: Box, row: StandingsRow, name: str) -> None:
    y, colour = box.centre[1], GREY if row.mark == "out" else INK
    tints = {"champion": mix(WHITE, GOLD, 0.4), "out": mix(PAPER, GREY, 0.1)}
    canvas.rect(box, tints.get(row.mark, WHITE), CORNER)
    if row.mark:
        canvas.outline(box, MARK_COLOURS[row.mark], 3, CORNER)
        canvas.put(_symbol(row.mark, 52), (MARK_X, y), row.mark)
    if row.place in MEDALS and row.points and row.mark != "out":  # before any result, everyone is first
        canvas.disc((PLACE_X, y), 33, MEDALS[row.place])
    canvas.text((PLACE_X, y), str(row.place), 46, colour, "Black", "centre")
    canvas.text((NAME_X, y), name, NAME_SIZE, colour, width=NAME_WIDTH)
    canvas.text((POINTS_X, y), _number(words, row.points), 54, colour, "Black", "centre")
    canvas.text((GAMES_X, y), f"{row.played}/{row.games}", 44, colour, "Semibold", "centre")
    canvas.text((TIE_BREAK_X, y), _tie_break(words, row), 44, colour, "Semibold", "centre")


def _legend(canvas: Canvas, words: Words, rows: Sequence[StandingsRow]) -> None:
    marks = [mark for mark in MARK_COLOURS if any(row.mark == mark for row in rows)]
    x, y = MARGIN, canvas.image.height - LEGEND + 36
    for mark in marks:
        x = canvas.put(_symbol(mark, 40), (x + 20, y), mark).right + 10
        x = canvas.text((x, y), words(f"standings-mark.{mark}"), SMALL, INK).right + 36
    canvas.text((MARGIN, y + (54 if marks else 26)), words("standings-tie-break"), SMALL, GREY, "Semibold")


@lasting
def _podium() -> Sprite:
    sketch = Sketch(180, 110)
    for left, top, place in ((0, 40, 2), (61, 4, 1), (122, 66, 3)):
        sketch.rect((left, top, left + 58, 130), MEDALS[place], 8)
    return sketch.sprite()


@lasting
def _symbol(mark: str, size: int) -> Sprite:
    """A shape as well as a colour, for colour-blind readers."""
    sketch, colour = Sketch(size, size, 100), MARK_COLOURS[mark]
    if mark == "champion":
        sketch.polygon([(2, 22), (28, 48), (50, 8), (72, 48), (98, 22), (86, 74), (14, 74)], colour)
        sketch.rect((14, 80, 86, 92), colour, 4)
    elif mark == "out":
        sketch.line([(22, 22), (78, 78)], colour, 18)
        sketch.line([(22, 78), (78, 22)], colour, 18)
    else:
        tip, base = (14, 84) if mark == "up" else (86, 16)
        sketch.polygon([(50, tip), (92, base), (8, base)], colour)
    return sketch.sprite()


def _number(words: Words, number: float) -> str:
    return format_decimal(number, "0.##", locale=words.language)


def _tie_break(words: Words, row: StandingsRow) -> str:
    if not row.played:
        return "–"
    return format_percent(row.tie_break, words("standings-percent"), locale=words.language)


def _own_name(words: Words, name: Name) -> str:
    nameless = words("unseen-name" if name.display else "erased-name")
    return normalise(name.display) or normalise(name.username) or nameless


def _namesakes(names: Sequence[str]) -> list[bool]:
    counts = Counter(map(likeness, names))
    return [counts[likeness(name)] > 1 for name in names]


def _written_names(words: Words, rows: Sequence[StandingsRow]) -> list[str]:
    """The username follows a name that is shared, or that the picture cannot show."""
    names = [_own_name(words, row.name) for row in rows]
    usernames = [normalise(row.name.username) for row in rows]
    return [
        f"{name} ({username})" if username not in ("", name) and (shared or not drawable_part(name)) else name
        for name, username, shared in zip(names, usernames, _namesakes(names), strict=True)
    ]


def _drawn_names(words: Words, rows: Sequence[StandingsRow]) -> list[str]:
    """The username stands in for a name that cannot be drawn, and follows those that look alike once cut."""
    usernames = [drawable_part(normalise(row.name.username)) for row in rows]
    names = [
        row.name.drawn or drawable_part(_own_name(words, row.name)) or username or words("unseen-name")
        for row, username in zip(rows, usernames, strict=True)
    ]
    cut = [clip(name, NAME_WIDTH, NAME_SIZE) for name in names]
    for index, shared in enumerate(_namesakes(cut)):
        if shared and usernames[index] not in ("", names[index]):
            note = f" ({clip(usernames[index], NAME_WIDTH * 3 // 5, NAME_SIZE)})"
            cut[index] = clip(names[index], NAME_WIDTH - measure(note, NAME_SIZE) - 2, NAME_SIZE) + note
    return cut


def standings_text(words: Words, standings: Standings) -> list[str]:
    """A heading, a line for each person, and the tie-break's meaning."""
    heading = " · ".join(filter(None, map(words.quote, (standings.title, standings.subtitle))))
    lines = [f"**{heading}**" if words.markdown else heading] if heading else []
    for row, name in zip(standings.rows, _written_names(words, standings.rows), strict=True):
        line = words(
            "standings-row",
            place=row.place,
            name=words.person(name),
            points=_number(words, row.points),
            count=float(row.points) if row.points % 1 else int(row.points),
            played=row.played,
            games=row.games,
        )
        if row.played:
            line += ", " + words("standings-row.tie-break", share=_tie_break(words, row))
        lines.append(f"{line} · {words(f'standings-mark.{row.mark}')}" if row.mark else line)
    return [*lines, words("standings-tie-break")]


def standings_csv(words: Words, divisions: Sequence[Standings]) -> bytes:
    """A row for each person, with the separator and decimal mark that the language's spreadsheets expect."""
    words, output = words.plain, io.StringIO()
    writer = csv.writer(output, delimiter=words("standings-separator"))
    columns = "season division place name username points played games tie-break mark"
    writer.writerow(words(f"standings-csv.{column}") for column in columns.split())
    for division in divisions:
        for row in division.rows:
            name = one_line(row.name.display) or _own_name(words, row.name)
            writer.writerow(
                [
                    _cell(division.title),
                    _cell(division.subtitle),
                    row.place,
                    _cell(name),
                    _cell(row.name.username),
                    _number(words, row.points),
                    row.played,
                    row.games,
                    format_decimal(row.tie_break, "0.####", locale=words.language),
                    words(f"standings-mark.{row.mark}") if row.mark else "",
                ]
            )
    return output.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _cell(text: str) -> str:
    """Put an apostrophe before what a spreadsheet could read as a formula, number, date or truth value."""
    # A spreadsheet set to another language splits cells at the other separator, whatever the quotes.
    line = _AFTER_SEPARATOR.sub(r"\g<0>'", one_line(text))
    plain = fold(line)
    dated = any(map(str.isdigit, plain)) and set(re.findall(r"[^\W\d_]+", plain)) <= _date_words()
    return f"'{line}" if line and (not line[0].isalpha() or dated or plain in _TRUTHS) else line


@cache
def _date_words() -> frozenset[str]:
    """The months and days of our languages, whole or cut short, and the letters of times and currencies."""
    names = [
        fold(name)
        for language in LANGUAGES
        for names in (get_month_names(locale=language), get_day_names(locale=language))
        for name in names.values()
    ]
    short = {name[:length] for name in names for length in range(3, len(name) + 1)}
    return frozenset({*short, "a", "p", "am", "pm", "t", "e", "eur", "usd", "chf"})
