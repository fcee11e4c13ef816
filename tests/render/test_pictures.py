import io

import pytest
from PIL import Image

from players.match import play_out
from render.canvas import Canvas
from render.locale import LANGUAGES
from render.names import Name
from render.presenter import RECENT_MOVES, Presenter
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.energy.components import CARDS, ENERGIES
from tests.render.layout import LONG_NAMES, assert_fits_a_phone, assert_tidy


def has_a_close_up(presenter):
    return type(presenter).close_up is not Presenter.close_up


def cases(presenters):
    for game_id, presenter in presenters.items():
        seats = presenter.game.seats
        yield pytest.param(presenter, seats[-1], "fr", "casual", 8, id=f"{game_id}-most")
        yield pytest.param(presenter, seats[0], "en", "random", 3, id=f"{game_id}-fewest")
        for count in seats:
            language, level = LANGUAGES[count % 2], ("casual", "random")[count // 2 % 2]
            yield pytest.param(
                presenter, count, language, level, 30, id=f"{game_id}-{count}", marks=pytest.mark.exhaustive
            )


@pytest.mark.parametrize(("presenter", "seats", "language", "level", "looks"), list(cases(PRESENTERS)))
def test_pictures_are_tidy_from_the_deal_to_the_end(presenter, seats, language, level, looks):
    game, words = presenter.game, presenter.words(language, LONG_NAMES[:seats])
    turns = list(
        play_out(game, [level] * seats, game.options_form.kind(), Chance.named("pictures", seats).seed)
    )
    for look in range(looks + 1):
        at = look * (len(turns) - 1) // looks
        state, history = turns[at].step.state, [turn.step.events for turn in turns[: at + 1]]
        for sheet in presenter.board(presenter.scene(state, None, words, history[-RECENT_MOVES:]).drawn):
            assert_tidy(sheet)
        public, private = (
            presenter.scene(state, seat, words, history[-RECENT_MOVES:]).drawn
            for seat in (None, look % seats)
        )
        # A game with no close-up of its own shows its full board, whose type may be smaller.
        check = assert_fits_a_phone if has_a_close_up(presenter) else assert_tidy
        check(presenter.close_up(public))
        check(presenter.hand(private) or presenter.close_up(private))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_energy_card_and_a_crowded_table_fit(language):
    presenter = PRESENTERS["energy"]
    state = presenter.game.setup(4, presenter.game.options_form.kind(), Chance.named(0)).state
    words = presenter.words(language, LONG_NAMES[:4])
    for count, nation in enumerate(state.board.nations, 1):
        nation.space, nation.cash, nation.units = 1, 1234, nation.plan | dict.fromkeys(ENERGIES[:count], 29)
    state.board.prices = dict.fromkeys(ENERGIES, 10)
    for start in range(0, len(CARDS), 9):
        state.hands[0] = list(CARDS)[start : start + 12]
        assert_fits_a_phone(presenter.hand(presenter.scene(state, 0, words).drawn))
    assert_tidy(presenter.board(presenter.scene(state, None, words).drawn)[0])


def test_a_name_that_cannot_be_drawn_gives_way_to_the_username():
    presenter = PRESENTERS["energy"]
    state = presenter.game.setup(3, presenter.game.options_form.kind(), Chance.named(0)).state
    words = presenter.words("en", [Name("さくら", "sakura"), Name("**Zoë**", "zoe"), Name("🎲", "🎲")])
    [sheet] = presenter.board(presenter.scene(state, None, words).drawn)
    assert {"sakura", "**Zoë**", "C"} <= {mark.what for mark in sheet.marks}
    assert Image.open(io.BytesIO(sheet.png())).mode == "P"


@pytest.mark.parametrize(("at", "size"), [((60, 100), 30), ((1190, 300), 30), ((50, 300), 18)])
def test_the_layout_check_catches_overlaps_clipping_and_tiny_type(at, size):
    canvas = Canvas(1000, "white")
    canvas.text((50, 100), "Fluctuation", 30, "black")
    assert_tidy(canvas)
    canvas.text(at, "Uranium", size, "black")
    with pytest.raises(AssertionError):
        assert_tidy(canvas)
