import pytest

from players.match import play_out
from render.locale import LANGUAGES
from render.names import Name
from rules.chance import Chance
from rules.ssii import events
from rules.ssii.components import BATCH, CARDS
from rules.ssii.moves import Accept, Book, Counter, Deal, End, Interview, Offer, Play, SellCard
from rules.ssii.state import Finish, Phase
from tests.render.layout import LONG_NAMES, assert_fits_a_phone
from tests.render.ssii.positions import PRESENTER, crowded, drawn, offer
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, TELECOM, A, B, C, Table

NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo")]
exhaustive = pytest.mark.exhaustive


def shown_to(scene):
    return (scene.view.seat is not None and PRESENTER.hand(scene)) or PRESENTER.close_up(scene)


def picture(table, seat=None, language="en", names=NAMES):
    scene = drawn(table, seat, language, names)
    canvas = shown_to(scene)
    assert_fits_a_phone(canvas)
    return canvas


def written(table, seat=None):
    return [mark.what.strip() for mark in picture(table, seat).marks if mark.size]


def large(table, seat=None):
    return [mark.what for mark in picture(table, seat).marks if (mark.size or 0) >= 44]


@pytest.mark.parametrize(
    ("seats", "sites", "language"),
    [(6, 8, "fr")]
    + [
        pytest.param(max(2, sites - 2), sites, language, marks=exhaustive)
        for sites in range(2, 9)
        for language in LANGUAGES
        if (sites, language) != (8, "fr")
    ],
)
def test_every_phase_of_a_crowded_game_fits_a_phone(seats, sites, language):
    table = crowded(seats, sites, finish=Finish.FORTUNE, fortune=200)
    for offered in (False, True):
        if offered:
            offer(table, B)
        for phase in [Phase.ACT] if offered else Phase:
            table.board.phase, table.firm(A).bankrupt = phase, phase is Phase.RESTART
            for seat in (None, A):
                picture(table, seat, language, LONG_NAMES)


@pytest.mark.parametrize("language", ["fr", pytest.param("en", marks=exhaustive)])
def test_every_card_fits_in_brief_and_in_full(language):
    table, kinds = Table(), sorted(BATCH)
    for table.board.phase in (Phase.ACT, Phase.DISCARD):
        for start in range(0, len(kinds), 10):
            table.state.hands[A] = (kinds * 2)[start : start + 10]
            picture(table, A, language)


@exhaustive
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_fits_when_played_and_when_for_sale(language):
    for card in CARDS:
        table = Table()
        table.events = [events.Played(A, card)]
        picture(table, None, language)
        if card in BATCH:
            table.give(A, card)
            table.play(SellCard(card, B))
            picture(table, B, language)


@exhaustive
@pytest.mark.parametrize("level", ["casual", "random"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_close_ups_fit_from_the_deal_to_the_end(seats, level):
    game, words = PRESENTER.game, PRESENTER.words(LANGUAGES[seats % 2 - 1], LONG_NAMES[:seats])
    turns = list(play_out(game, [level] * seats, game.options_form.kind(), Chance.named("ssii", seats).seed))
    for index, turn in enumerate(turns[:: -(len(turns) // 24)]):
        for seat in (None, index % seats):
            scene = PRESENTER.scene(turn.step.state, seat, words, [turn.step.events])
            assert_fits_a_phone(shown_to(scene.drawn))


@pytest.mark.parametrize("seat", [None, A])
def test_holders_chances_and_cash_are_large(seat):
    table = Table()
    before = large(table, seat)
    table.set_site(BANK, "cCc", places=6)
    after = large(table, seat)
    assert after.count("C") == before.count("C") + 3
    assert {"60%", "80%", "50%", "$19", "3 actions"} <= set(after)


def test_a_narrow_tower_gives_the_chance_of_the_grade_on_the_bench():
    table = Table(6)
    table.set_site(BANK, "X", places=2)
    table.set_bench(A, EXPERIENCED)
    shown = [mark.what for mark in picture(table, names=LONG_NAMES).marks]
    assert "60%" in shown and "40%" not in shown


def test_booking_shows_the_chance_at_each_site_that_can_be_booked():
    table = Table()
    table.set_site(BANK, "X", places=1)
    table.set_site(TELECOM, "X", places=4)
    table.play(End())
    table.play(Book(TELECOM))
    shown = large(table)
    assert {"1 to book", "60%", "80%", "70%"} <= set(shown) and "30%" not in shown


def test_a_card_is_shown_only_after_the_move_that_plays_it():
    table = Table()
    table.give(A, "job-fair")
    assert "Campus job fair" in written(table, A) and "Campus job fair" not in written(table)
    table.play(Play("job-fair"))
    assert "Campus job fair" in written(table)
    table.play(Interview(BEGINNER), 1)
    assert "Campus job fair" not in written(table)


def test_an_offer_shows_its_terms_until_it_is_answered():
    table = Table()
    table.play(Offer(Deal.LEND_BEGINNER, B, signing="3", each="1.5", penalty="4", their_penalty="5"))
    terms = {"Loan of a beginner", "$3", "$1.50", "$4", "$5", "Starts at once, ends in round 4"}
    assert terms <= set(large(table)) and terms <= set(large(table, B))
    table.play(Interview(BEGINNER), 1)
    assert "Offer 1" not in written(table) and "Offer 1" in written(table, B)
    table.play(Counter(each="1"), seat=B)
    assert "Counter-offer 2" in written(table)
    table.play(Accept(), seat=A)
    assert "Loan of a beginner" not in written(table)


def test_a_card_on_offer_is_drawn_only_for_the_buyer():
    def seen(card):
        table = Table()
        table.give(A, card)
        table.play(SellCard(card, B))
        return [picture(table, seat).image.tobytes() for seat in (None, C, B)]

    (*public, buyers), (*other_public, other_buyers) = seen("golf"), seen("palm")
    assert public == other_public and buyers != other_buyers


def test_the_end_gives_each_score_as_a_sum_with_the_best_first():
    table = Table(2)
    table.set_site(BANK, "Bb")
    table.set_cash(B, 13.5)
    table.board.phase = Phase.OVER
    assert large(table)[1:] == ["Bob wins", "B", "$13.50", "+11", "+2", "26.50", "A", "$19", "+3", "0", "22"]
