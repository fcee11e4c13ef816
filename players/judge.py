"""The judge of a daily challenge, and the two jobs that it does in a worker process."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from msgspec import json

from players.registry import PACKAGES
from rules.challenge import Mark, Position, Setup
from rules.chance import Chance
from rules.registry import CHALLENGES


class Judge(ABC, Generic[Setup, Position]):
    """It is never given the chance of play, so it judges by what the player could know."""

    @abstractmethod
    def prepare(self, chance: Chance) -> tuple[Setup, bytes]:
        """Draw a set-up of the right length. Returns it with its solution."""

    @abstractmethod
    def costs(self, solution: bytes, position: Position) -> dict[str, float]:
        """What each choice can be expected to cost from here to the end."""


class Prepared(NamedTuple):
    setup: str
    solution: bytes
    best: list[str]  # the judge's own attempt


def judge_of(game_id: str) -> Judge[Any, Any]:
    """Imported when first needed, as computer players are."""
    found: Judge[Any, Any] = import_module(f"{PACKAGES[game_id]}.judge").JUDGE
    return found


def prepare(game_id: str, seed: bytes) -> Prepared:
    challenge, judge = CHALLENGES[game_id], judge_of(game_id)
    drawn, solution = judge.prepare(Chance(seed).fork("setup"))
    setup, best = json.encode(drawn).decode(), list[str]()
    while challenge.choices(position := challenge.replay(setup, seed, best)):
        costs = judge.costs(solution, position)
        best.append(min(costs, key=costs.__getitem__))
    return Prepared(setup, solution, best)


def mark(
    game_id: str, setup: str, seed: bytes, solution: bytes, attempts: Sequence[Sequence[str]]
) -> list[list[Mark]]:
    """Mark every choice of each attempt, from the position in which it was made."""
    challenge, judge = CHALLENGES[game_id], judge_of(game_id)

    def one(before: Sequence[str], choice: str) -> Mark:
        costs = judge.costs(solution, challenge.replay(setup, seed, before))
        best = min(costs, key=costs.__getitem__)
        return Mark(best, round(100 * (costs[choice] - costs[best])))

    return [[one(choices[:step], choice) for step, choice in enumerate(choices)] for choices in attempts]
