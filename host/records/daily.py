"""A server's daily challenges, and people's attempts at them."""

import datetime

from msgspec import Struct, field

from rules.challenge import Mark


class Day(Struct):
    guild_id: int
    id: int  # about the second at which it opened, so that no restore gives one out again
    game: str
    date: datetime.date
    closes: float  # by the real clock: downtime does not move it
    downtime: float  # the bot's total when it opened
    seed: bytes
    setup: str = ""  # drawn and solved when someone first asks for it
    best: list[str] = field(default_factory=list)  # the judge's own attempt
    closed: bool = False
    excused: bool = False  # missing it breaks no streak
    restored: bool = False  # it was open in a backup, so it closes at once
    silent: bool = False  # its results may have been posted already


class Attempt(Struct):
    user_id: int
    name: str
    username: str
    choices: list[str]
    finished: bool = False
    marks: list[Mark] = field(default_factory=list)  # once it is over, or the day is

    @property
    def error(self) -> int:
        """In hundredths."""
        return sum(mark.error for mark in self.marks)
