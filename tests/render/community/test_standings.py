import csv
import io
import pickle
from functools import partial

import pytest

from render.community.standings import (
    Standings,
    StandingsRow,
    standings_csv,
    standings_picture,
    standings_text,
)
from render.locale import LANGUAGES
from render.names import Name
from render.painting import as_pngs, draw_pickled
from render.registry import PRESENTERS
from render.words import Words
from tests.render.layout import LONG_NAMES, assert_fits_a_phone

NAMES = [
    Name("Éloïse"),
    Name("さくら", "skr0412"),
    Name("Alex", "alex_b"),
    Name("alex", "lexou"),
    LONG_NAMES[0],
    Name("*Zoé* 🎲"),
    Name("🎲"),
    Name(""),
    *map(Name, ("Bob", "Jürgen", "Maëlys", "Quentin", "Ygor")),
]


def division(size, title="Coupe d’hiver 🏆"):
    marks = {0: "champion", 1: "up", size - 2: "down", size - 1: "out"}
    places = [1, 2, 3, 3, *range(5, 14)]
    rows = [
        StandingsRow(place, name, 21 - 1.5 * place, 4 - i % 2, 4, 1.04 - place / 25, marks.get(i, ""))
        for i, (place, name) in enumerate(zip(places, NAMES[:size], strict=False))
    ]
    return Standings(title, "Division 1 · Müll + Money", rows)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [5, 9, 13])
def test_the_picture_is_tidy_and_legible(language, size):
    canvas = standings_picture(Words(language), division(size, "Guillemette " * 9))
    assert_fits_a_phone(canvas)
    texts = {mark.what: mark.size for mark in canvas.marks if mark.size}
    assert min(size for text, size in texts.items() if text[0].isdigit()) >= 44
    assert {"skr0412", "Alex (alex_b)", "alex (lexou)"} <= set(texts)


@pytest.mark.parametrize("words", [Words("fr"), PRESENTERS["energy"].words("en")])
def test_the_picture_can_be_drawn_in_a_worker(words):
    job = partial(standings_picture, words, division(5))
    assert as_pngs(draw_pickled(pickle.dumps(job))) == [job().png()]


def test_the_text_says_the_same():
    lines = standings_text(Words("en"), division(7))
    assert lines[1] == "#1 **Éloïse**: 19.5 points, 4 of 4 played, tie-break 100.0% · Champion"
    assert lines[2].startswith("#2 **さくら (skr0412)**: 18 points, 3 of 4")
    assert lines[3].startswith("#3 **Alex (alex\\_b)**") and lines[4].startswith("#3 **alex (lexou)**")
    assert "\\*Zoé\\*" in lines[6]
    assert "19,5 points, 4 parties sur 4" in standings_text(Words("fr"), division(7))[1]


def read(data, delimiter):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def test_the_csv_follows_its_language():
    english = read(standings_csv(Words("en"), [division(5), division(6)]), ",")
    assert len(english) == 12 and {len(row) for row in english} == {10}
    assert english[2][2:] == ["2", "さくら", "skr0412", "18", "3", "4", "0.96", "Goes up"]
    french = read(standings_csv(Words("fr"), [division(5)]), ";")
    assert (french[1][5], french[2][8]) == ("19,5", "0,96")


def test_names_stay_text_in_the_csv():
    risky = ["=1+1", "+33", "-x", "@Ann", "007", "1e5", "3/4", "March 1", "SEPT2", "déc-25", "TRUE", "'a"]
    cells = {name: f"'{name}" for name in risky} | {name: name for name in ("May", "Ann42", 'A, "B"; C')}
    for name, cell in (cells | {"\t=1": "'=1", "Ann;=1": "Ann;'=1"}).items():
        standings = Standings(name, name, [StandingsRow(1, Name(name, name), 0, 0, 4, 0)])
        row = read(standings_csv(Words("en"), [standings]), ",")[1]
        assert [row[column] for column in (0, 1, 3, 4)] == [cell] * 4
