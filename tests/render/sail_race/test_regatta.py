"""The daily regatta's pictures and explanations."""

from functools import cache

import pytest
from msgspec.structs import replace

from players import judge
from render.community.challenge import Entry, Review
from render.locale import LANGUAGES
from render.registry import CHALLENGE_PRESENTERS, PRESENTERS
from render.sail_race.regatta.reasons import why_better
from rules.chance import Chance
from rules.registry import CHALLENGES
from rules.sail_race.chart import Direction
from rules.sail_race.components import BOX, CourseName, Heading
from rules.sail_race.regatta import Start
from rules.sail_race.state import Boat
from rules.sail_race.wind import Wind
from tests.render.layout import LONG_NAMES, assert_fits_a_phone

GAME, SEED = "sail-race", bytes(16)
REGATTA, SHOWN = CHALLENGES[GAME], CHALLENGE_PRESENTERS[GAME]
DATES = {"en": "30 September 2027", "fr": "30 septembre 2027"}


@cache
def fleet(count, seed=SEED):
    """The day, and the attempts of sailors who take a second-best heading now and then, the best first."""
    day, attempts = judge.prepare(GAME, seed), []
    for number in range(count):
        whim, made = Chance.named("sailor", number), []
        while REGATTA.choices(position := REGATTA.replay(day.setup, seed, made)):
            costs = judge.judge_of(GAME).costs(day.solution, position)
            made.append(sorted(costs, key=costs.get)[whim.pick([0, 0, 0, 0, 0, 1, 1, 2])])
        attempts.append(made)
    marked = judge.mark(GAME, day.setup, seed, day.solution, attempts)
    best = REGATTA.replay(day.setup, seed, day.best)
    reviews = [
        Review(REGATTA.replay(day.setup, seed, a), best, m) for a, m in zip(attempts, marked, strict=True)
    ]
    return sorted(reviews, key=lambda review: review.error)


def pictures(language, seed=SEED):
    words, date, reviews = PRESENTERS[GAME].words(language).plain, DATES[language], fleet(60, seed)
    names = ["Cléo", LONG_NAMES[0].display, *["Bob"] * 58]
    entries = [Entry(names[n], n + 1, review.error, review.own) for n, review in enumerate(reviews)]
    last = reviews[-1]
    return {
        "start": SHOWN.draw_attempt(words, date, last.own[:1], None),
        "turn": SHOWN.draw_attempt(words, date, last.own[:7], None),
        "finish": SHOWN.draw_attempt(words, date, last.own, last.error),
        "review": SHOWN.draw_review(words, date, reviews[30]),
        "alone": SHOWN.draw_results(words, date, entries[:1]),
        "sixty": SHOWN.draw_results(words, date, entries),
        "unfinished": SHOWN.draw_results(words, date, [Entry("Bob", None, 0, last.own[:4])]),
        "cut short": SHOWN.draw_review(words, date, Review(last.own[:4], last.best, last.marks[:3])),
        "long": SHOWN.draw_results(words, date, [Entry(names[1], 1, 12345, last.own)]),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_is_tidy_with_no_type_under_32(language):
    words, review = PRESENTERS[GAME].words(language).plain, fleet(60)[-1]
    turns = [SHOWN.draw_attempt(words, "", review.own[:step], None) for step in range(2, len(review.own), 7)]
    for canvas in [*pictures(language).values(), *turns]:
        assert_fits_a_phone(canvas)
        assert all(mark.size >= 44 for mark in canvas.marks if mark.what.isdigit())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_costly_heading_is_explained_with_its_turn_and_cost(language):
    words = PRESENTERS[GAME].words(language)
    for review in fleet(60)[::4]:
        assert [review.marks[step].error for step in review.costliest] == sorted(
            filter(None, (mark.error for mark in review.marks)), reverse=True
        )[:3]
        for step in review.costliest:
            mark = review.marks[step]
            told = SHOWN.explain(words, review.own, step, mark).replace(",", ".")
            assert f" {step + 1}**" in told and f"**{mark.error / 100:.2f}**" in told
            assert f"**{words.noun('heading', mark.best)}**" in told


@pytest.mark.parametrize(
    ("cell", "rounded", "bearing", "taken", "best", "reason"),
    [
        ((-2, 3), 0, 0, "e", "ne", "E risked stopping you head to wind"),
        ((-1, 0), 0, 180, "e", "se", "E was blocked"),
        ((-2, 0), 2, 90, "w", "se", "chance of finishing was 100%, against 0%"),
        ((-2, 3), 0, 270, "w", "e", "cells to sail on average"),
    ],
)
def test_the_reason_fits_the_position(cell, rounded, bearing, taken, best, reason):
    start = Start(BOX.courses[CourseName.SPRINT], Direction.ANTICLOCKWISE, Wind(bearing, 3))
    [race] = REGATTA.play(start, Chance.named(), [])
    race = replace(race, boats=(Boat((cell,), rounded),))
    assert reason in why_better(PRESENTERS[GAME].words("en"), race, Heading(taken), Heading(best))
