"""What holds for `strong` in every game."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from host.jobs.workers import Worker
from host.records import Player, Status, Table
from host.tables.changes.change import LoadedTable
from host.tables.computers import think
from host.tables.hints import hint_for
from players.advice import Hint, reasons_of
from players.match import play_out
from players.registry import decide
from render.history.animation import evenly
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from render.words import Words, fact_key
from rules.chance import Chance
from rules.registry import GAMES
from tests.render.test_words import NAMES, example
from tests.rules.kits import kit

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def positions(game, seats, level="casual", most=12):
    turns = play_out(game, [level] * seats, game.options_form.kind(), Chance.named("strong", seats).seed)
    return evenly([turn.step.state for turn in islice(turns, 400)][:-1], most)


def seated(game, state, seats):
    players = [Player(computer="strong") for _ in range(seats)]
    return LoadedTable(
        Table(1, 1, 1, game.id, "en", b"", players, Status.RUNNING, seed=bytes(16)), game, state
    )


class Inline:
    async def run(self, work, *args):
        return work(*args)


@each_game
async def test_a_hint_is_the_strong_move_and_does_not_change_when_only_a_secret_does(game):
    differed, explained = 0, 0
    for number, state in enumerate(positions(game, 3)):
        seat = game.awaited(state)[0].seat
        twin = game.imagine(game.view(state, seat), Chance.named("twin", number))
        differed += kit(game).hidden(twin, seat) != kit(game).hidden(state, seat)
        hint = await hint_for(Inline(), seated(game, state, 3), seat)
        assert hint.move == await think(Inline(), seated(game, twin, 3), seat, "strong")
        assert len(hint.reasons) <= 2 and hint.next_best != hint.move
        if number % 4 == 0:
            assert hint == await hint_for(Inline(), seated(game, twin, 3), seat)
        for language in LANGUAGES:
            words = PRESENTERS[game.id].words(language, [Name("Ann"), Name("Bob"), Name("Cy")])
            explained += sum(bool(words.fact(reason)) for reason in hint.reasons)
    assert differed and bool(explained) == bool(reasons_of(game.id))


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_words_and_no_words_lack_a_reason(game, language):
    words = PRESENTERS[game.id].words(language, NAMES)
    for kind in reasons_of(game.id):
        assert words.fact(example(kind, kit(game).nouns))
    common = Words(language).catalogue.attributes
    written = {key for key in words.catalogue.attributes if key.startswith("why-") and key not in common}
    assert written == set(map(fact_key, reasons_of(game.id)))


@each_game
def test_strong_moves_legally_in_positions_that_it_would_not_make(game):
    for seats in (game.seats[0], game.seats[-1]):
        for state in positions(game, seats, "random", 8):
            seat = game.awaited(state)[-1].seat
            move = decide(game.id, "strong", game.view(state, seat), Chance.named(seats))
            kit(game).check(game.play(state, seat, move, Chance.named("legal")).state)


async def test_a_worker_moves_as_this_process_would_and_is_replaced_when_it_dies():
    with closing(Worker()) as worker:
        with pytest.raises(BrokenExecutor):
            await worker.run(os._exit, 1)
        assert await worker.run(os.getpid) != os.getpid()
        for game in GAMES.values():
            for state in positions(game, 2, most=5):
                question = seated(game, state, 2), game.awaited(state)[0].seat, "strong"
                assert await think(worker, *question) == await think(Inline(), *question)


async def test_casual_moves_when_strong_fails(errors):
    class Broken:
        async def run(self, work, *args):
            raise BrokenExecutor

    game = GAMES["energy"]
    for state in positions(game, 2):
        question = seated(game, state, 2), game.awaited(state)[0].seat
        assert await think(Broken(), *question, "strong") == await think(Inline(), *question, "casual")
        assert [record.getMessage() for record in errors()] == ["Table 1: the strong player failed"]
        assert await hint_for(Broken(), *question) == Hint(await think(Inline(), *question, "casual"))
        assert [record.getMessage() for record in errors()] == ["Table 1: the strong player gave no hint"]


@pytest.mark.exhaustive
@each_game
def test_a_table_of_strong_players_ends_by_the_rules(game):
    *_, last = play_out(game, ["strong"] * 3, game.options_form.kind(), Chance.named("all strong").seed)
    assert game.outcome(last.step.state).by_rules


@pytest.mark.exhaustive
def test_the_benchmark_plays_a_commits_own_player(tmp_path):
    """In a repository of its own, whose one commit has a `strong` that only falls back."""
    root = Path(__file__).parents[2]
    for folder in ("benchmarks", "players", "rules"):
        shutil.copytree(root / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    player = tmp_path / "players/energy/strong.py"
    player.write_text("def strong(game, view, chance):\n    return game.fallback(view)\n")
    for command in ("init -q", "add .", "-c user.name=Ann -c user.email=ann@example.org commit -qm Past"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    shutil.copy(root / "players/energy/strong.py", player)
    command = [
        sys.executable,
        "benchmarks/strength.py",
        "energy",
        "--json",
        "--jobs=1",
        "--games=4",
        "--fours=0",
    ]
    output = subprocess.check_output([*command, "--against=HEAD"], cwd=tmp_path)
    [figures] = json.loads(output)["energy"]
    assert figures["games"] == 4 and figures["wins"] == 1 and figures["margin"] > 1000
    refused = subprocess.run([*command, "--against=none"], cwd=tmp_path, capture_output=True, check=False)
    assert refused.returncode == 2 and b"no players at none" in refused.stderr
