from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json

from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Refused
from rules.refusals import FileTooLarge
from rules.sail_race import facts
from rules.sail_race.sheet import write_sheet
from rules.sail_race.state import Options
from rules.sail_race.wind import Wind, next_winds, roll_winds
from tests.rules.sail_race.test_game import GAME, NE, sail, told
from tests.rules.scripted import Scripted
from tests.shared import shared

SHEET = "[Start] BRG: 240, SPD: 2\n[    1] BRG: 210, SPD: 4 GALE (avg:2)\n[    2] BRG: 220, SPD: 3\n"
WINDS = (Wind(240, 2), Wind(210, 2, gale=True), Wind(220, 3))


def read(text):
    return GAME.options_form.fields["wind_sheet"].read(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize("turns", [50, 100])
def test_the_authors_sheets_load_keep_to_the_table_and_are_written_back_exactly(turns):
    content = shared("games", "sail-race", f"wind-sheet-{turns}.txt").read_bytes()
    winds = read(content)
    assert sum(after in next_winds(before) for before, after in pairwise(winds)) == turns == len(winds) - 1
    assert write_sheet(winds).encode() == content


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        "\ufeff" + SHEET,
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("\n", "\r"),
        SHEET.rstrip(),
        "Régate du 3 mai [2020]\n=====\nTurn BRG SPD\n" + SHEET,
        ("Régate\n" + SHEET).encode("cp1252"),
        "\n \n" + SHEET.replace("\n", "\n\n\t\n"),
        SHEET.replace(" ", ""),
        SHEET.replace(" ", "\t\u00a0").replace(":", " : ").replace(",", " , ").replace("]", " ]"),
        SHEET.replace(", ", "\t"),
        SHEET.replace(",", ";").replace("\n", ";\n;\n"),
        f"```\n{SHEET}```\n",
        SHEET.lower(),
        SHEET.upper(),
    ],
)
def test_a_sheet_is_read_however_it_was_saved(text):
    assert read(text) == WINDS


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ("BRG: 210", "BRG: west", facts.BadLine(4, "[ 1] BRG: west, SPD: 4 GALE (avg:2)")),
        ("[Start]", "[Strat]", facts.BadLine(3, "[Strat] BRG: 240, SPD: 2")),
        ("BRG: 240, SPD: 2", "", facts.BadLine(3, "[Start]")),
        ("SPD: 3\n", "SPD: 3\nThe end\n", facts.BadLine(6, "The end")),
        ("SPD: 3", "SPD: 2.5", facts.BadLine(5, "[ 2] BRG: 220, SPD: 2.5")),
        ("[Start]", "[1]", facts.LineOutOfOrder(3, 0)),
        ("    2]", "    3]", facts.LineOutOfOrder(5, 2)),
        ("    2]", "Start]", facts.LineOutOfOrder(5, 2)),
        ("220", "225", facts.BadBearing(5, 225)),
        ("220", "360", facts.BadBearing(5, 360)),
        ("SPD: 3", "SPD: 4", facts.BadForce(5, "4")),
        ("SPD: 3", "SPD: 0", facts.BadForce(5, "0")),
        ("avg:2", "avg:4", facts.BadForce(4, "4 GALE (avg:4)")),
        ("4 GALE", "3 GALE", facts.BadForce(4, "3 GALE (avg:2)")),
    ],
)
def test_a_bad_line_is_refused_with_its_number_in_the_file(old, new, refusal):
    with pytest.raises(Refused) as refused:
        read("A title\n\n" + SHEET.replace(old, new))
    assert refused.value.refusal == refusal
    assert f"ine {refusal.line} " in PRESENTERS["sail-race"].words("en").fact(refusal)


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"", facts.EmptySheet()),
        (b"\x89PNG\r\n\x1a\n\xff\x00", facts.EmptySheet()),
        (SHEET.encode().ljust(64 * 1024 + 1), FileTooLarge(64)),
    ],
    ids=["empty", "picture", "large"],
)
def test_a_file_that_is_no_sheet_is_refused(content, refusal):
    with pytest.raises(Refused) as refused:
        read(content)
    assert refused.value.refusal == refusal


def test_a_long_sheet_is_checked_to_its_end_and_kept_to_the_turn_limit():
    winds = roll_winds(1500, Chance.named("long"))
    assert read(write_sheet(winds).ljust(64 * 1024)) == tuple(winds[:121])
    with pytest.raises(Refused) as refused:
        read(write_sheet(winds) + "?")
    assert refused.value.refusal.line == 1502


@given(st.integers(0, len(SHEET)), st.text(max_size=4), st.integers(0, 4))
def test_any_damage_gives_winds_or_a_refusal_with_words(at, typed, lost):
    try:
        winds = read(SHEET[:at] + typed + SHEET[at + lost :])
    except Refused as refused:
        assert PRESENTERS["sail-race"].words("fr").fact(refused.refusal)
    else:
        assert json.decode(json.encode(winds), type=tuple[Wind, ...]) == winds


def test_a_sheet_is_revealed_a_line_at_a_time_and_then_the_dice_take_over():
    step = GAME.setup(1, Options(wind_sheet=WINDS), Scripted())
    winds, warnings = [step.state.race.wind], []
    for _ in range(4):
        step = sail(step.state, NE, roll=(5, 2))
        winds.append(step.state.race.wind)
        warnings.append(len(told(step, facts.SheetRanOut)))
    assert winds == [*WINDS, Wind(230, 3), Wind(240, 3)] and warnings == [0, 0, 1, 0]


def test_nothing_shows_a_sheets_next_line_or_whether_it_has_one():
    sheets = (WINDS, (*WINDS[:2], Wind(200, 1)), WINDS[:2])
    steps = [sail(GAME.setup(1, Options(wind_sheet=sheet), Scripted()).state, NE) for sheet in sheets]
    seen = [(step.events, GAME.view(step.state, 0), GAME.view(step.state, None)) for step in steps]
    assert seen[0] == seen[1] == seen[2]
