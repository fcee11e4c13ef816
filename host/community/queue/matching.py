"""Chooses who sits together. It asks less of a table the longer that someone has waited for one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from host.hours import HOUR
from host.records import Pace
from host.records.searches import Settling
from rules.contract import AnyGame
from rules.registry import GAMES

LEAST_UNASKED = 3  # people. Nobody gets a smaller table than this, or than the best, without agreeing.
WAIT_PER_SEAT = 20 * HOUR  # before a table may be one seat short of its best
RATING_GAP, GAP_PER_HOUR = 200, 50
SHARED_HOURS, HOURS_PER_HOUR = 8, 1  # waking hours that a whole table has in common


@dataclass(frozen=True)
class Candidate:
    user_id: int
    games: Sequence[str]
    pace: Pace
    waited: float
    ratings: Mapping[str, int]
    awake: frozenset[int]  # hours, in UTC
    avoid: frozenset[int]
    settling: Settling


@dataclass(frozen=True)
class Match:
    game: str
    people: Sequence[Candidate]
    computers: int = 0


def best_size(game: AnyGame) -> int:
    return max(game.seats[0], min(game.best_seats, game.seats[-1]))


def may_meet(one: Candidate, other: Candidate) -> bool:
    return other.user_id not in one.avoid and one.user_id not in other.avoid


def next_match(candidates: Sequence[Candidate]) -> Match | None:
    """Find the best table for the person who has waited longest, of those for whom there is one."""
    for first in sorted(candidates, key=lambda each: -each.waited):
        others = [c for c in candidates if c is not first and c.pace is first.pace and may_meet(first, c)]
        found = [match for game in first.games for match in _matches(game, first, others)]
        if found:
            return max(found, key=_merit)
    return None


def _matches(game_id: str, first: Candidate, others: Sequence[Candidate]) -> Iterator[Match]:
    game, keen = GAMES[game_id], [other for other in others if game_id in other.games]
    best, people = best_size(game), _gather(game_id, first, keen)
    short = best - len(people)
    if (
        len(people) >= max(game.seats[0], min(LEAST_UNASKED, best), 2)
        and first.waited >= short * WAIT_PER_SEAT
    ):
        yield Match(game_id, people)
    if first.settling is not Settling.NO:
        people = _gather(game_id, first, [other for other in keen if other.settling is not Settling.NO])
        if all(person.settling is Settling.COMPUTERS for person in people):
            yield Match(game_id, people, best - len(people))
        elif len(people) >= max(game.seats[0], 2):
            yield Match(game_id, people)


def _gather(game_id: str, first: Candidate, keen: Sequence[Candidate]) -> list[Candidate]:
    """Add the closest people to the first, one at a time, for as long as the table stays good enough."""
    people, hours = [first], first.waited / HOUR
    while len(people) < best_size(GAMES[game_id]):
        tables = [
            [*people, other]
            for other in keen
            if other not in people and all(may_meet(other, seated) for seated in people)
        ]
        good = [
            table
            for table in tables
            if _rating_gap(game_id, table) <= RATING_GAP + GAP_PER_HOUR * hours
            and _shared_hours(table) >= SHARED_HOURS - HOURS_PER_HOUR * hours
        ]
        if not good:
            break
        people = max(good, key=lambda table: _fit(game_id, table) + table[-1].waited / HOUR)
    return people


def _rating_gap(game_id: str, people: Sequence[Candidate]) -> int:
    ratings = [person.ratings[game_id] for person in people]
    return max(ratings) - min(ratings)


def _shared_hours(people: Sequence[Candidate]) -> int:
    return len(frozenset.intersection(*(person.awake for person in people)))


def _fit(game_id: str, people: Sequence[Candidate]) -> float:
    """Weigh how well people suit each other, in the hours of waiting that it is worth."""
    return _shared_hours(people) / HOURS_PER_HOUR - _rating_gap(game_id, people) / GAP_PER_HOUR


def _merit(match: Match) -> tuple[int, float]:
    waited = sum(person.waited for person in match.people) / HOUR
    return len(match.people), _fit(match.game, match.people) + waited
