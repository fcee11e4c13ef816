"""The `strong` player of an earlier commit, run from git in a child process that gets views as JSON.

Run as a script, this file is that child. It then imports `players` and `rules` from the folder that it is
given, so it must use only what every commit since the first release has.
"""

import io
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_type_hints

from msgspec import Raw, json

if __name__ == "__main__":
    sys.path[0] = sys.argv[1]

from players.registry import decide
from rules.chance import Chance
from rules.contract import AnyGame, View
from rules.facts import Move
from rules.registry import GAMES
from rules.saving import codec

ROOT = Path(__file__).resolve().parents[1]


class NoSuchCommit(Exception):
    pass


@contextmanager
def checkout(commit: str) -> Iterator[str]:
    """Unpack a commit's players and rules in a temporary folder."""
    command = ["git", "-C", str(ROOT), "archive", "--end-of-options", commit, "players", "rules"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        raise NoSuchCommit(f"git has no players at {commit}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield folder


class PastPlayer:
    """The child ends when its input closes."""

    def __init__(self, folder: str) -> None:
        command = [sys.executable, __file__, folder]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __call__(self, game: AnyGame, view: View, chance: Chance) -> Move:
        assert self._child.stdin and self._child.stdout
        self._child.stdin.write(json.encode((game.id, view, chance.seed, chance.counter)) + b"\n")
        self._child.stdin.flush()
        if not (answer := self._child.stdout.readline()):
            raise RuntimeError("The past player has stopped: its error is above.")
        move, chance.counter = json.decode(answer, type=tuple[Raw, int])
        return codec(game).move.decode(move)

    def close(self) -> None:
        self._child.communicate()


def serve() -> None:
    views: dict[str, Any] = {}
    for line in sys.stdin.buffer:
        game_id, view, seed, counter = json.decode(line, type=tuple[str, Raw, bytes, int])
        if game_id not in views:
            views[game_id] = json.Decoder(get_type_hints(GAMES[game_id].view)["return"])
        chance = Chance(seed, counter)
        move = decide(game_id, "strong", views[game_id].decode(view), chance)
        sys.stdout.buffer.write(json.encode((move, chance.counter)) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
