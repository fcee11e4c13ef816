"""How a game moves its people's ratings."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

MODEL = PlackettLuce()
START, POINTS = 1000, 40  # shown for the model's first estimate, and for each unit above it
SETTLED = 3  # games, before which a rating is provisional. The index `ratings_by_rank` has it too.


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma

    @property
    def rating(self) -> int:
        return round(START + POINTS * (self.mu - MODEL.mu))


class Placing(NamedTuple):
    """What counts in a result."""

    number: int
    table_id: int
    user_id: int
    place: int
    moderated: bool  # so the rating cannot rise


def rate(placings: Iterable[Placing], skills: dict[int, Skill]) -> Iterator[tuple[Placing, Skill, Skill]]:
    """Play results in order on people's skills. Yields each with the skill before it and after it."""
    for _, group in groupby(placings, lambda placing: placing.table_id):
        game = list(group)
        before = [skills.get(placing.user_id, Skill()) for placing in game]
        found = MODEL.rate([[MODEL.rating(*skill)] for skill in before], [placing.place for placing in game])
        for placing, old, [new] in zip(game, before, found, strict=True):
            skills[placing.user_id] = (
                old if placing.moderated and new.mu > old.mu else Skill(new.mu, new.sigma)
            )
            yield placing, old, skills[placing.user_id]
