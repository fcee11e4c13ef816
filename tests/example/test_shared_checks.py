"""The checks that a registered game gets without asking."""

import pytest

from render.locale import LANGUAGES
from tests.example.conftest import GAME, PRESENTER
from tests.render import test_lessons, test_pictures, test_words
from tests.render.history import test_endings
from tests.rules import test_contract

pytestmark = pytest.mark.usefixtures("registered")


@pytest.mark.parametrize(("game", "seats", "options", "looks"), list(test_contract.cases([GAME])))
def test_random_play(game, seats, options, looks):
    test_contract.test_random_play_keeps_the_contract(game, seats, options, looks)


def test_the_rest_of_the_contract():
    test_contract.test_fallbacks_alone_end_the_game(GAME)
    test_contract.test_casual_plays_legal_moves_to_the_end(GAME)
    test_contract.test_the_options_form_starts_from_the_defaults(GAME)
    test_contract.test_a_wrong_number_of_seats_is_refused(GAME)


def test_its_words():
    test_words.test_both_languages_have_the_same_messages_once_each(GAME.id)
    for language in LANGUAGES:
        test_words.test_every_fact_of_a_game_has_words(PRESENTER, language)
        test_words.test_a_game_explains_itself(PRESENTER, language)
    test_lessons.test_each_kind_of_decision_is_explained_briefly_when_it_first_comes(PRESENTER, "casual")


@pytest.mark.parametrize(
    ("presenter", "seats", "language", "level", "looks"), list(test_pictures.cases({GAME.id: PRESENTER}))
)
def test_its_pictures(presenter, seats, language, level, looks):
    test_pictures.test_pictures_are_tidy_from_the_deal_to_the_end(presenter, seats, language, level, looks)


def test_its_chart():
    test_endings.test_a_chart_runs_from_the_set_up_to_the_result_and_is_tidy(PRESENTER)
