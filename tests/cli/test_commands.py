import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from cli.main import app


def tablee(*args):
    result = CliRunner().invoke(app, list(map(str, args)))
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    assert tablee("simulate", "energy", "--games", 1, "--out", folder).exit_code == 0
    return folder / "energy-0001.json"


def test_simulate_prints_its_figures_and_repeats_them_for_a_seed():
    args = ("simulate", "energy", "--seats", "casual, Random", "--games", 4, "--json", "--seed")
    first, again, other = (json.loads(tablee(*args, seed).stdout) for seed in (1, 1, 2))
    assert first == again != other
    assert list(first) == ["games", "finished", "wins", "wins_by_order", "shared", "rounds"]
    assert list(first["rounds"]) == ["mean", "median", "p95"]
    assert sum(first["wins"]) == sum(first["wins_by_order"]) == first["games"] == 4


def test_simulate_takes_options_and_tells_the_round_limit_from_a_finish():
    options = ("--option", "Round-Limit=10", "--option", "programme= FREE")
    figures = json.loads(
        tablee("simulate", "energy", "--seats", "random,random", "--games", 3, "--json", *options).stdout
    )
    assert (figures["finished"], figures["rounds"]["p95"]) == (0, 10)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["chess"], "Unknown game 'chess'"),
        (["energy", "--seats", "casual"], "takes 2 to 4 players"),
        (["energy", "--seats", "casual,genius"], "Unknown level 'genius'"),
        (["energy", "--option", "colour=red"], "Choose from: programme, round_limit"),
        (["energy", "--option", "programme"], "KEY=VALUE"),
        (["energy", "--option", "programme=odd"], "cannot read “odd”"),
        (["energy", "--option", "round_limit=0"], "you gave 0"),
    ],
)
def test_simulate_names_what_is_wrong(args, cause):
    result = tablee("simulate", *args)
    assert result.exit_code == 1 and cause in result.output


def test_replay_checks_an_export_and_draws_any_position(export, tmp_path):
    assert "1. Robot" in tablee("replay", export).stdout
    assert (
        json.loads(tablee("replay", export, "--json").stdout)["result"]
        == json.loads(export.read_text())["result"]
    )
    result = tablee("replay", export, "--at", 0, "--language", "fr", "--board", tmp_path / "start.png")
    assert "Tour 1." in result.stdout and Image.open(tmp_path / "start.png").width == 1200
    assert "no position after move 999" in tablee("replay", export, "--at", 999).output
    assert "No such file" in tablee("replay", tmp_path / "none.json").output


def test_a_terminal_without_accents_still_gets_the_result(export):
    result = CliRunner(charset="ascii").invoke(app, ["replay", str(export)])
    assert result.exit_code == 0 and "Le Jeu de l??nergie" in result.stdout


def test_an_export_saved_by_windows_replays_the_same(export, tmp_path):
    (tmp_path / "saved.json").write_bytes(b"\xef\xbb\xbf" + export.read_bytes().replace(b"\n", b"\r\n"))
    assert tablee("replay", tmp_path / "saved.json").stdout == tablee("replay", export).stdout


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda game: json.dumps(game)[:-40], "truncated"),
        (lambda game: "[" * 100_000, "not a Tablée export"),
        (lambda game: " " * 9_000_000, "over the limit"),
        (lambda game: game | {"format": 99}, "format 99"),
        (lambda game: game | {"game": "chess"}, "chess"),
        (lambda game: game | {"rules_version": 99}, "rules version 99"),
        (lambda game: game | {"seed": "0" * 32}, "seed does not match"),
        (lambda game: game | {"seed": "zz"}, "seed"),
        (lambda game: game | {"names": ["alone"]}, "2 to 4 players"),
        (lambda game: game | {"options": {"round_limit": 0}}, "round limit"),
        (lambda game: game | {"options": {"programme": 3}}, "options"),
        (lambda game: game | {"moves": game["moves"][:-1]}, "do not lead to the result"),
        (lambda game: game | {"moves": [{"seat": 7, "move": {"verb": "roll"}}]}, "move 1 cannot"),
        (lambda game: game | {"moves": [{"seat": 0, "move": {"verb": "pass"}}]}, "move 1 cannot"),
        (lambda game: game | {"moves": [{"seat": 0, "move": {"verb": "fly"}}]}, "move 1 cannot"),
    ],
)
def test_a_damaged_export_is_refused_with_its_cause(export, tmp_path, damage, cause):
    damaged = damage(json.loads(export.read_text()))
    (tmp_path / "bad.json").write_text(damaged if isinstance(damaged, str) else json.dumps(damaged))
    result = tablee("replay", tmp_path / "bad.json", "--board", tmp_path / "board.png")
    assert result.exit_code == 1 and cause in result.output and not (tmp_path / "board.png").exists()
