"""How a game offers a daily challenge: a short game for one, on the same chance for everyone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct, json

from rules.chance import Chance

Setup = TypeVar("Setup", bound=Struct)
Position = TypeVar("Position")


class Mark(Struct, frozen=True, array_like=True):
    """A judge's word on one choice."""

    best: str
    error: int  # what the choice lost against the best one, in hundredths


class Challenge(ABC, Generic[Setup, Position]):
    """A position holds all that has happened, and nothing that its player has yet to learn."""

    setup_type: type[Setup]

    @abstractmethod
    def play(self, setup: Setup, chance: Chance, choices: Sequence[str]) -> Position:
        """Play from the start. What chance brings must not depend on the choices."""

    @abstractmethod
    def choices(self, position: Position) -> Sequence[str]:
        """Up to ten short words, as they are stored and put in controls. None once the attempt is over."""

    @abstractmethod
    def is_finished(self, position: Position) -> bool:
        """Whether the goal is reached. An attempt can be over without that, and is then not ranked."""

    def replay(self, setup: str, seed: bytes, choices: Sequence[str]) -> Position:
        """Play a day as it is stored."""
        return self.play(self.read(setup), play_chance(seed), choices)

    def read(self, setup: str) -> Setup:
        return json.decode(setup, type=self.setup_type)


def play_chance(seed: bytes) -> Chance:
    """The chance of a day's play, of which its set-up tells nothing."""
    return Chance(seed).fork("play")


AnyChallenge = Challenge[Any, Any]
