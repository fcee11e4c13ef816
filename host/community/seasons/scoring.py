"""Points, the tie-break, standings, and who goes up or down."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean
from typing import Literal

from host.records.seasons import Finish, Fixture, Member, Season, Stage
from host.records.table import LIVE
from rules.contract import ranked

POINTS = {3: (10, 5, 1), 4: (10, 6, 3, 1)}  # by the table's size, for each place
MOVERS = 2  # promoted from a division, and relegated from it
Mark = Literal["", "champion", "up", "down", "out"]


@dataclass(frozen=True)
class Placing:
    member: Member
    place: int
    points: Fraction
    tie_break: float
    played: int
    games: int
    mark: Mark


def points(places: Mapping[int, int], size: int) -> dict[int, Fraction]:
    """Give each placed player their points. Those who tie share the points of the places that they cover."""
    ties = {player: [*places.values()].count(place) for player, place in places.items()}
    return {
        player: Fraction(sum(POINTS[size][place - 1 :][: ties[player]]), ties[player])
        for player, place in places.items()
    }


def current(season: Season, fixtures: Sequence[Fixture]) -> dict[tuple[int, int], Fixture]:
    """Map each division and table number to the table that stands for it, where one has been opened."""
    return {(f.division, f.number): f for f in fixtures if f.table_id not in season.replayed}


def counted(season: Season, fixture: Fixture | None) -> dict[int, Finish] | None:
    """Give a table's places, if it is over and counts."""
    return fixture.places if fixture and fixture.table_id not in season.voided else None


def is_void(season: Season, fixture: Fixture | None) -> bool:
    """Whether a table will never count: it was voided, or its result is lost."""
    if fixture is None:
        return False
    return fixture.table_id in season.voided or (fixture.status not in LIVE and fixture.places is None)


def standings(
    season: Season,
    division: int,
    members: Mapping[int, Member],
    tables: Sequence[tuple[Collection[int], Fixture | None]],
) -> list[Placing]:
    """Rank a division by points, then by the mean share of the winner's score, which is 0 for a game left."""
    numbers = season.divisions[division]
    total, shares = dict.fromkeys(numbers, Fraction()), {number: list[float]() for number in numbers}
    for lineup, fixture in tables:
        if (finishes := counted(season, fixture)) is None:
            continue
        won = points({number: finish.place for number, finish in finishes.items()}, season.size)
        for number in lineup:
            total[number] += won.get(number, 0)
            shares[number].append(finishes[number].share if number in finishes else 0)
    # Rounded, so that equal means are equal whatever they were made of.
    mean = {number: round(fmean(shares[number] or [0]), 9) for number in numbers}
    merits = [(not members[number].is_out, total[number], mean[number]) for number in numbers]
    order = sorted(zip(ranked(merits), numbers, strict=True))  # those who are level, as they signed up
    return [
        Placing(
            *(members[number], place, total[number], mean[number], len(shares[number])),
            sum(number in lineup and not is_void(season, fixture) for lineup, fixture in tables),
            _mark(season, division, members[number], row, place == 1 and total[number] > 0),
        )
        for row, (place, number) in enumerate(order)
    ]


def _mark(season: Season, division: int, member: Member, row: int, leads: bool) -> Mark:
    if member.is_out:
        return "out"
    if season.stage is not Stage.FINISHED:
        return ""
    if division == 0 and leads:
        return "champion"
    if division > 0 and row < MOVERS:
        return "up"
    is_last = division == len(season.divisions) - 1
    return "down" if not is_last and row >= len(season.divisions[division]) - MOVERS else ""


def next_order(divisions: Sequence[Sequence[Placing]]) -> list[int]:
    """List a finished season's users as the next one seeds them: after promotion and relegation."""
    moved = sorted(
        (division + {"up": -1, "down": 1}.get(placing.mark, 0), division, row, placing.member.user_id)
        for division, placings in enumerate(divisions)
        for row, placing in enumerate(placings)
        if placing.member.user_id and placing.mark != "out"
    )
    return [user_id for *_, user_id in moved]
