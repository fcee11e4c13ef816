import json
import tomllib
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from cli.main import app
from rules.facts import tag
from rules.registry import GAMES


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
    assert "Manche 1." in result.stdout and Image.open(tmp_path / "start.png").width == 1200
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
        (lambda game: game | {"names": ["x" * 2_000_000, "Bob"]}, "length <= 200 - at `$.names[0]`"),
        (lambda game: game | {"texts": {"1": "x" * 2_000_000}}, "length <= 2000 - at `$.texts"),
        (lambda game: game | {"options": {"programme": "x" * 2_000_000}}, "options"),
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
    assert len(result.output) < 400


def test_the_version_is_the_packages():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert tablee("--version").stdout == f"tablee {project['version']}\n"


@pytest.fixture
def later_rules(monkeypatch):
    for game in GAMES.values():
        monkeypatch.setattr(type(game), "version", game.version + 1)


def test_every_released_export_opens_under_later_rules_that_play_it_alike(later_rules):
    paths = sorted((Path(__file__).parents[1] / "releases").glob("*/export-*.json"))
    for path in paths:
        report = json.loads(tablee("replay", path, "--json").stdout)
        assert (report["differs_at"], report["at"]) == (None, report["moves"])
    assert "does not record what each move did" in tablee("replay", paths[0]).stdout


def test_later_rules_replay_up_to_the_first_move_whose_effect_differs(
    export, later_rules, monkeypatch, tmp_path
):
    game, kind = json.loads(export.read_text()), type(GAMES["energy"])
    first = next(n for n, played in enumerate(game["moves"], 1) if played["move"]["verb"] == "buy")
    play = kind.play

    def play_with_a_rebate(self, state, seat, move, chance):
        step = play(self, state, seat, move, chance)
        step.events.extend(step.events[:1] * (tag(move) == "buy"))
        return step

    monkeypatch.setattr(kind, "play", play_with_a_rebate)
    result = tablee("replay", export, "--board", tmp_path / "board.png")
    assert result.exit_code == 0 and (tmp_path / "board.png").exists()
    assert f"after move {first - 1} of" in result.stdout and f"Move {first} is the first" in result.stdout
    assert '"verb": "buy"' in result.stdout and "The recorded result: 1. Robot" in result.stdout
    assert "result and the seed" not in result.stdout
    assert json.loads(tablee("replay", export, "--json").stdout)["differs_at"] == first
    assert f"Move {first} is the first" in tablee("replay", export, "--at", first).output


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        (lambda game: {"moves": [*game["moves"][:4], {"seat": 0, "move": {"verb": "fly"}}]}, 0, "Move 5 is"),
        (lambda game: {"options": {"gone": 1}}, 0, "set this game up differently"),
        (lambda game: {"result": game["result"] | {"ending": "gone"}}, 0, "give another result"),
        (lambda game: {"seed": "0" * 32}, 1, "seed does not match"),
    ],
)
def test_an_export_of_older_rules_says_what_differs(export, later_rules, tmp_path, change, status, said):
    game = json.loads(export.read_text())
    (tmp_path / "old.json").write_text(json.dumps(game | change(game)))
    result = tablee("replay", tmp_path / "old.json")
    assert result.exit_code == status and said in result.output
