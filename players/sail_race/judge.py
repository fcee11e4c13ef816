"""The daily regatta's judge: a heading costs the turns that a boat can expect to need on it."""

from functools import lru_cache

from players.judge import Judge
from players.sail_race.routing import Layout, Routing
from rules.chance import Chance
from rules.sail_race.chart import Chart, chart_of
from rules.sail_race.regatta import Passage, Start, draw_start
from rules.sail_race.state import Boat

LEAST_TURNS, MOST_TURNS = 10, 15


class RegattaJudge(Judge[Start, Passage]):
    def prepare(self, chance: Chance) -> tuple[Start, bytes]:
        while True:
            start = draw_start(chance)
            routing = Routing(Layout.of(chart_of(start.course, start.direction)), turning_cost=False)
            if LEAST_TURNS <= routing.to_go(Boat((start.course.start,)), start.wind) <= MOST_TURNS:
                return start, routing.solution

    def costs(self, solution: bytes, position: Passage) -> dict[str, float]:
        race = position[-1]
        turns = _solved(race.chart, solution).turns(race.boats[0], race.wind)
        return {str(heading): cost for heading, cost in turns.items()}


@lru_cache(2)
def _solved(chart: Chart, solution: bytes) -> Routing:
    return Routing(Layout.of(chart), turning_cost=False, solution=solution)


JUDGE = RegattaJudge()
