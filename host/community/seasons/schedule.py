"""Who plays whom: divisions of about seven, and the tables of each."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

LEAST_MEMBERS, BEST_DIVISION, MOST_MEMBERS = 5, 7, 200
TABLE_SIZES = (3, 4)


def divide(members: Sequence[int]) -> list[list[int]]:
    """Cut members, the best first, into divisions of five to nine. The larger ones come first."""
    total = len(members)

    def sizes(count: int) -> list[int]:
        return [total // count + (index < total % count) for index in range(count)]

    choices = map(sizes, range(1, total // LEAST_MEMBERS + 1))
    best = min(choices, key=lambda each: (max(abs(size - BEST_DIVISION) for size in each), _spread(each)))
    return [list(members[first:last]) for first, last in pairwise([0, *accumulate(best)])]


def _spread(sizes: list[int]) -> int:
    return sum(abs(size - BEST_DIVISION) for size in sizes)


def lineups(division: Sequence[int], size: int) -> list[list[int]]:
    """List a division's tables, each in opening order.

    Each table is the one before, moved on by one member, so everyone has each place once. Two members meet
    as often as their distance occurs between the offsets, and those are spread as evenly as they can be.
    """
    count = len(division)
    if size == 3:
        offsets = [0, 1, 2 if count == LEAST_MEMBERS else 3]
    else:
        offsets = [0, 1, 2, 3 if count < BEST_DIVISION else 4]
    return [[division[(first + offset) % count] for offset in offsets] for first in range(count)]
