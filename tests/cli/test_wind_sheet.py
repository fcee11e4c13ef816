import json
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from cli.main import app
from rules.export import Export
from rules.sail_race.sheet import read_sheet
from rules.sail_race.wind import Wind, next_winds


def tablee(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_a_new_sheet_covers_the_longest_race_and_keeps_to_the_table():
    winds = read_sheet(tablee("wind-sheet").stdout)
    assert len(winds) == 121 and all(after in next_winds(before) for before, after in pairwise(winds))
    assert winds != read_sheet(tablee("wind-sheet").stdout)


def test_a_seed_gives_the_same_sheet_printed_or_saved(tmp_path):
    words = "wind-sheet", "--turns", 5, "--seed", "regatta", "--opening", 240
    assert tablee(*words, "--out", tmp_path / "sheet.txt").exit_code == 0
    winds = read_sheet((tmp_path / "sheet.txt").read_text())
    assert winds == read_sheet(tablee(*words).stdout) and (len(winds), winds[0]) == (6, Wind(240))


def test_simulated_races_sail_in_a_sheets_winds(tmp_path):
    sheet = tmp_path / "sheet.txt"
    tablee("wind-sheet", "--seed", 1, "--out", sheet)
    words = "--games", 1, "--option", f"wind_sheet={sheet}", "--out", tmp_path, "--json"
    assert json.loads(tablee("simulate", "sail-race", *words).stdout)["finished"] == 1
    steps = Export.read((tmp_path / "sail-race-0001.json").read_bytes()).replay()
    winds = {step.state.race.turn: step.state.race.wind for step in steps}
    assert tuple(winds.values()) == read_sheet(sheet.read_text())[: len(winds)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wind-sheet", "--opening", "245"], "multiple of 10"),
        (["wind-sheet", "--out", "{}/no/sheet.txt"], "No such file"),
        (["simulate", "sail-race", "--option", "wind_sheet={}/bad.txt"], "line 2"),
        (["simulate", "sail-race", "--option", "opening_wind=245"], "multiple of 10"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, words, cause):
    (tmp_path / "bad.txt").write_text("[Start] BRG: 240, SPD: 2\n[1] BRG: 240\n")
    result = tablee(*(word.format(tmp_path) for word in words))
    assert result.exit_code == 1 and cause in result.output
