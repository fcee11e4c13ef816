"""Why the strong boat chose its heading. Chances are in percent, and turns are to a tenth."""

from players.advice import Why
from rules.sail_race.components import Heading


class Quickest(Why):
    turns: float  # to the finish, this one included
    other: Heading  # the next best
    extra: float  # turns that it would add


class Unwarned(Why):
    turns: float
    other: Heading  # a shade quicker, but it risks a gate or runs aground


class PartsCompany(Why):
    turns: float


class Gambles(Why):
    chance: int  # of winning
    other: Heading
    other_chance: int


class StopsWaiting(Why):
    waited: int


class WorthTheRisk(Why):
    """For a heading that the panel will warn about."""

    misses: int
    undoes: int
    safe: Heading | None  # the quickest with no warning
    extra: float


class Finishes(Why):
    chance: int


class Rounds(Why):
    buoy: int
    chance: int


class Waits(Why):
    chance: int  # of moving at all


class Gains(Why):
    cells: float  # expected; 0 if it gains nothing
    left: int


class BestStart(Why):
    turns: float
    extra: float  # from the worst cell
