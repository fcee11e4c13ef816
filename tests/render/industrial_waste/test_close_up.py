import re
from pathlib import Path

import pytest

import render
from players.match import play_out
from render.locale import LANGUAGES
from render.names import Name
from render.presenter import RECENT_MOVES
from rules.chance import Chance
from rules.industrial_waste.components import Card, Rule, Track
from rules.industrial_waste.moves import Bid, Bribe, Grow, Keep, Negotiate, Sell, Side, Vote
from rules.industrial_waste.state import Options, Phase
from tests.render.industrial_waste.test_presenter import ALL_RULES, PRESENTER, scene
from tests.render.layout import LONG_NAMES, assert_fits_a_phone
from tests.rules.industrial_waste.positions import GAME, play, position, variant


def large(canvas):
    """What is written large enough to decide a move."""
    return " ".join(" ".join(mark.what for mark in canvas.marks if (mark.size or 0) >= 44).split())


def close_up(state, last=(), language="en"):
    canvas = PRESENTER.close_up(scene(state, None, language, LONG_NAMES, last).drawn)
    assert_fits_a_phone(canvas)
    return canvas


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("levels", "language", "options"),
    [
        (["casual", "random"] * 2, "fr", Options(variant=True, open_cash=True)),
        (["casual", "random"] * 2, "en", Options(variant=True)),
        (["casual"] * 2, "fr", Options()),
    ],
)
def test_every_phase_of_a_game_fits_a_phone(levels, language, options):
    words, history = PRESENTER.words(language, LONG_NAMES[: len(levels)]), []
    seen = set()
    for at, turn in enumerate(play_out(GAME, levels, options, Chance.named("phone").seed)):
        history = [*history, turn.step.events][-RECENT_MOVES:]
        kind = turn.step.state.board.phase, type(turn.step.events[-1])
        if at % 20 and kind in seen:
            continue
        seen.add(kind)
        for seat, draw in ((None, PRESENTER.close_up), (len(seen) % len(levels), PRESENTER.hand)):
            assert_fits_a_phone(draw(PRESENTER.scene(turn.step.state, seat, words, history).drawn))


def test_the_fine_bands_are_large():
    assert "0–8 safe 9–12 −5 −1 13–16 −10 −2" in large(close_up(position("growth")))
    assert "0–12 safe 13–18 −5 −1 19–24 −10 −2" in large(close_up(variant("growth")))


def test_an_auction_shows_the_goods_the_bid_and_what_each_factory_holds_and_uses():
    state, last = play(position("materials", materials=23, tracks=(5, 4, 5)), Sell(), Bid(17))
    figures = large(close_up(state, last))
    assert "4 17 M" in figures and "23 4" in figures


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_alert_shows_its_fines_and_then_whom_it_hit(language):
    state = variant("bribery", seats=4, waste=32, growth=17, rules=ALL_RULES)
    state.board.reached_top, state.board.factories[1].tracks[Track.WASTE] = True, 1
    state, last = play(state, Keep(), Grow(), Grow(), Grow())
    assert re.search(r"17–24 \w+ −5 M −1 .* 25–32 \w+ −10 M −2 ", large(close_up(state, last, language)))
    state, settled = play(state, Bribe())
    assert large(close_up(state, last + settled, language)).endswith("−10 M −1 −10 M −1 −1 M")


def test_a_vote_shows_neither_who_has_voted_nor_anyones_weight():
    state, last = play(variant("negotiation", cash=3), Negotiate(Rule.TAX))
    before = close_up(state, last)
    assert "0–9 1 10–20 2 21+ 3" in large(before)
    state, _ = play(state, (1, Vote(Side.FOR)))
    state.board.factories[0].cash = 40
    assert close_up(state, last).image.tobytes() == before.image.tobytes()


def test_cash_is_on_the_panel_and_on_the_table_only_if_open_or_at_the_end():
    state = position("growth", seats=2, cash=87)
    assert "87 M" in large(PRESENTER.hand(scene(state, 0).drawn)) and "87" not in large(close_up(state))
    assert "87 M" in large(close_up(position("growth", cash=87, options=Options(open_cash=True))))
    state.board.phase = Phase.OVER
    assert large(close_up(state)).endswith("14 3 43 87 M 0 60 14 3 7 15 M 0 24")


def test_the_fullest_draft_fits_the_panel():
    state = GAME.setup(4, Options(variant=True), Chance.named("draft")).state
    kinds = [card for card in Card if card not in (Card.ALERT, Card.TRANSFER)] * 2
    state.board.rules = ALL_RULES
    for index, lot in enumerate(state.board.lots):
        lot.cards = kinds[3 * index : 3 * index + 3]
    assert_fits_a_phone(PRESENTER.hand(scene(state, 0, "fr", LONG_NAMES).drawn))


def test_french_elides_before_a_name_and_calls_a_round_a_manche():
    canvas = PRESENTER.hand(scene(position("growth", seats=2), 0, "fr", [Name("Émile"), Name("Inès")]).drawn)
    assert "Bureau d’Émile" in [mark.what for mark in canvas.marks]
    every = (Path(render.__file__).parent / "locales/fr").glob("industrial-waste*.ftl")
    files = [file for file in every if ".notation" not in file.name]  # that one lists what people type
    assert files and not [file for file in files if re.search(r"\b[Tt]ours?\b(?! de rôle)", file.read_text())]


def test_a_cards_advice_follows_its_french_colon_in_lower_case():
    twin = " ".join(
        " ".join(PRESENTER.hand_twin(scene(position("production growth", waste=16), 0, "fr"))).split()
    )
    assert "Production : produire rejette 5 déchets ; il n’y a plus de place." in twin
    assert "Croissance : passez de 14 à 15" in twin
