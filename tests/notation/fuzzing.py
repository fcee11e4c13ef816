from contextlib import contextmanager
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from players.match import play_out
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Refused

NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo", "Dan", "Eve", "Flo", "Gus", "Hal")]
SEED, SEATS = Chance.named("fuzz").seed, 3
ODD = st.sampled_from([*'"«=:,+-−.!_ \n\0²٣\ufeff', "0", "-1", "9" * 9, "9" * 30]) | st.text(max_size=3)
every_game = pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)


def fuzz(check):
    """A short run for `make test` and a long one. The check takes the game's presenter and `draw`."""

    @every_game
    @pytest.mark.parametrize("examples", [15, pytest.param(200, marks=pytest.mark.exhaustive)])
    def test(presenter, examples):
        @settings(max_examples=examples)
        @given(st.data())
        def run(data):
            check(presenter, data.draw)

        run()

    return test


@cache
def turns(game):
    return list(islice(play_out(game, ["random"] * SEATS, game.options_form.make({}), SEED), 300))


def position(game, draw):
    """A state, and the seat and move that followed it."""
    played = turns(game)
    at = draw(st.integers(1, len(played) - 1))
    return played[at - 1].step.state, played[at].seat, played[at].move


@st.composite
def mutated(draw, text, pieces=ODD):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(pieces) + text[at + draw(st.integers(0, 3)) :]
    return text


@contextmanager
def refusals_in_words(presenter):
    try:
        yield
    except Refused as refused:
        for language in LANGUAGES:
            assert presenter.words(language, NAMES[:SEATS]).fact(refused.refusal)
