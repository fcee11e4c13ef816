from collections.abc import Sequence

from render.canvas import Canvas
from render.community.challenge import ChallengePresenter, Entry, Review, error_figure
from render.sail_race.forecast import forecast_line
from render.sail_race.presenter import cell_list
from render.sail_race.regatta import pictures
from render.sail_race.regatta.reasons import why_better
from render.words import Words
from rules.challenge import Mark
from rules.sail_race.components import Heading
from rules.sail_race.game import COMPASS
from rules.sail_race.regatta import Passage
from rules.sail_race.state import Phase
from rules.sail_race.turn import sail


class RegattaPresenter(ChallengePresenter[Passage]):
    def label(self, words: Words, position: Passage, choice: str) -> str:
        race = position[-1]
        cells = len(race.steady_track(race.boats[0], Heading(choice)).fixes) - 1
        return f"{words(f'heading-{choice}.arrow')} {words.noun('heading', choice)} · {cells}"

    def lines(self, words: Words, position: Passage) -> list[str]:
        race, boat = position[-1], position[-1].boats[0]
        lines = [_last_turn(words, position) if race.turn else words("regatta-goal")]
        if race.phase is Phase.OVER:
            return lines
        progress = words("text-progress", buoy=race.next_buoy(boat), cells=race.left(boat))
        wind = words.noun("wind", race.wind.steady)
        lines.append(words("regatta-turn", turn=race.current_turn, wind=wind, progress=progress))
        odds = [words("text-odds"), *(forecast_line(words, race, boat, way) for way in COMPASS.options)]
        return [*lines, *(f"-# {line}" for line in odds)]

    def twin(self, words: Words, position: Passage) -> list[str]:
        race = position[-1]
        course = words(
            "text-course",
            direction=words.noun("direction", race.direction),
            start=cell_list([race.course.start]),
            buoys=cell_list(race.chart.buoys),
            reefs=cell_list(race.course.reefs),
            radius=race.course.radius,
        )
        return [course, words("regatta-wake", cells=cell_list(race.boats[0].wake))]

    def explain(self, words: Words, position: Passage, step: int, mark: Mark) -> str:
        race, taken, best = position[step], position[step + 1].boats[0].heading, Heading(mark.best)
        assert taken
        return words(
            "regatta-mistake",
            turn=step + 1,
            wind=words.noun("wind", race.wind.steady),
            taken=words.noun("heading", taken),
            best=words.noun("heading", best),
            error=error_figure(words, mark.error),
            why=why_better(words, race, taken, best),
        )

    def draw_attempt(self, words: Words, date: str, position: Passage, error: int | None) -> Canvas:
        if position[-1].phase is Phase.OVER:
            return pictures.draw_finish(words, date, position[-1], error)
        return pictures.draw_turn(words, position[-1])

    def draw_review(self, words: Words, date: str, review: Review[Passage]) -> Canvas:
        return pictures.draw_review(words, date, review)

    def draw_results(self, words: Words, date: str, entries: Sequence[Entry[Passage]]) -> Canvas:
        return pictures.draw_results(words, date, entries)


def _last_turn(words: Words, position: Passage) -> str:
    before, race = position[-2].boats[0], position[-1]
    heading = race.boats[0].heading
    assert heading
    _, leg = sail(race, before, heading)
    told = words(
        "regatta-sailed",
        wind=words.noun("wind", race.wind),
        heading=words.noun("heading", heading),
        cells=leg.cells,
        obstacle=str(leg.obstacle or "none"),
    )
    gates = [
        words("event-rounded" if new > old else "event-unrounded", buoy=max(old, new))
        for old, new in leg.gates
    ]
    return " ".join([told, *gates])
