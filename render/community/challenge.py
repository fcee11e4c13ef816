"""What a game supplies for its daily challenge to be seen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from babel.numbers import format_decimal

from render.canvas import Canvas
from render.words import Words
from rules.challenge import Mark, Position

MOST_REVIEWED = 3


@dataclass(frozen=True)
class Review(Generic[Position]):
    """An attempt beside the judge's, once the day has closed."""

    own: Position
    best: Position
    marks: Sequence[Mark]

    @property
    def error(self) -> int:
        return sum(mark.error for mark in self.marks)

    @property
    def costliest(self) -> list[int]:
        """The steps, from 0, that lost the most, the worst first."""
        wrong = [step for step, mark in enumerate(self.marks) if mark.error]
        return sorted(wrong, key=lambda step: -self.marks[step].error)[:MOST_REVIEWED]


@dataclass(frozen=True)
class Entry(Generic[Position]):
    """One person's attempt on a day that has closed."""

    name: str  # as it can be drawn
    place: int | None  # None if it is not finished
    error: int
    position: Position


class ChallengePresenter(ABC, Generic[Position]):
    """It holds nothing, so its methods can be sent to the process that draws. `date` is in words."""

    @abstractmethod
    def label(self, words: Words, position: Position, choice: str) -> str:
        """A choice's button."""

    @abstractmethod
    def lines(self, words: Words, position: Position) -> list[str]:
        """What has just happened, and what is needed for the next choice."""

    @abstractmethod
    def twin(self, words: Words, position: Position) -> list[str]:
        """What the picture of a position shows, in words."""

    @abstractmethod
    def explain(self, words: Words, position: Position, step: int, mark: Mark) -> str:
        """What would have been better at one step of an attempt, why, and by how much."""

    @abstractmethod
    def draw_attempt(self, words: Words, date: str, position: Position, error: int | None) -> Canvas:
        """An attempt under way or over. It has an error once it is finished."""

    @abstractmethod
    def draw_review(self, words: Words, date: str, review: Review[Position]) -> Canvas: ...

    @abstractmethod
    def draw_results(self, words: Words, date: str, entries: Sequence[Entry[Position]]) -> Canvas:
        """Everyone's attempts, of which there is at least one. The best come first."""


def error_figure(words: Words, hundredths: int) -> str:
    return format_decimal(hundredths / 100, "0.00", locale=words.language)
