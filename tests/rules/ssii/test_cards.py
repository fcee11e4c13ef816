from itertools import product

import msgspec
import pytest

from rules.ssii import events, odds
from rules.ssii.components import BATCH, CARDS, DECK, Card, Do
from rules.ssii.moves import Book, End, Interview, Place, Play, Train
from tests.rules.ssii.table import (
    BANK,
    BEGINNER,
    DOTCOM,
    EXPERIENCED,
    INSURER,
    NOVICE,
    TELECOM,
    A,
    B,
    C,
    Table,
)


@pytest.fixture
def table():
    return Table()


def play(table, card, *dice, **target):
    table.give(table.board.active, card)
    table.play(Play(card, **target), *dice)


def draw(table, card, *dice):
    """The next player draws it."""
    table.stack(card)
    table.end_turn(*dice)


def places(table):
    return [client.places for client in table.board.sites.values()]


def test_the_deck_has_every_mix_and_every_effect():
    assert len(CARDS) >= 32 and 100 <= len(DECK) <= 120
    assert {card.type for card in CARDS.values()} == set(
        product(("tp", "batch"), ("client", "serveur"), ("bug", "abend"))
    )
    assert {effect.do for card in CARDS.values() for effect in card.effects} == set(Do)
    assert sum(card in BATCH for card in DECK) >= 6 * 8 + 20


@pytest.mark.parametrize(
    "fault",
    [
        {"aim": "own"},
        {"type": ["tp", "client", "abend"]},
        {"effects": [{"do": "cash"}]},
        {"effects": [{"do": "open", "by": 0.5}]},
        {"effects": [{"do": "open", "grade": "novice"}]},
        {"effects": []},
    ],
)
def test_a_card_that_makes_no_sense_is_refused_on_load(fault):
    card = {"type": ["batch", "client", "abend"], "aim": "chosen", "copies": 1, "effects": [{"do": "open"}]}
    assert msgspec.convert(card, Card)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(card | fault, Card)


@pytest.mark.parametrize("name", CARDS)
def test_every_card_does_something_and_ends_where_it_should(table, name):
    card = CARDS[name]
    table.set_site(TELECOM, "Xbacb", 6)
    table.set_bench(A, EXPERIENCED, BEGINNER, BEGINNER)
    table.play(Train(BEGINNER))
    table.firm(A).bench[0].steps = 1
    if card.batch:
        play(table, name, **{"chosen": {"site": TELECOM}, "rival": {"rival": B}}.get(card.aim, {}))
    else:
        draw(table, name)
    start = next(i for i, e in enumerate(table.events) if isinstance(e, events.Played | events.DrewTp))
    effects = {type(event) for event in table.events[start + 1 :]} - {events.Struck}
    assert effects and events.Fizzled not in effects
    bugs = [holder.bug for holder in (*table.board.sites.values(), *table.board.firms)]
    assert (name in bugs, table.state.pile[-1] == name) == (card.bug, not card.bug)


def test_a_card_is_no_action_and_is_lost_where_it_cannot_apply(table):
    table.board.sites[BANK].places = 7
    play(table, "powerpoint", site=BANK)
    assert (places(table), table.board.agenda.actions) == ([8, 3, 3], 3)
    table.give(A, "golf")
    assert table.warnings(Play("golf", BANK)) == [events.Fizzled]
    table.play(Play("golf", BANK))
    assert (places(table), table.state.pile[-1]) == ([8, 3, 3], "golf")


def test_a_random_site_is_drawn_among_those_that_suit(table):
    table.board.sites[BANK].places = 8
    draw(table, "y2k-panic", 2)
    assert places(table) == [8, 3, 5]


def test_cards_for_every_site_and_every_office(table):
    draw(table, "euro")
    assert places(table) == [4, 4, 4]
    draw(table, "graduation")
    assert [firm.desk for firm in table.board.firms] == [[BEGINNER] * 2] * 3


def test_closing_takes_a_free_place_then_a_reserved_one_then_the_last_person(table):
    table.set_site(BANK, "xB", 4)
    table.play(Place(BANK, BEGINNER), 1)
    play(table, "audit", site=BANK)
    assert table.board.agenda.reserved
    play(table, "audit", site=BANK)
    assert (table.board.agenda.reserved, table.site(BANK)) == ({}, "xB")
    play(table, "rumour", 1)
    assert (places(table)[0], table.site(BANK), table.bench(B)) == (0, "", [BEGINNER, EXPERIENCED])
    assert [firm.desk for firm in table.board.firms] == [[BEGINNER]] * 3


def test_two_new_sites_at_most(table):
    play(table, "business-plan")
    assert (places(table), table.site(DOTCOM)) == ([3] * 4, "X")
    play(table, "business-plan")
    draw(table, "ipo")
    assert table.told(events.Fizzled) and len(table.board.sites) == 5


def test_outsiders_come_and_are_headhunted(table):
    table.set_site(BANK, "Xb")
    play(table, "headhunter", site=BANK)
    assert (table.site(BANK), table.firm(A).desk) == ("b", [BEGINNER, EXPERIENCED])
    draw(table, "nephew", 1)
    assert table.site(BANK) == "bx"


def test_appointments_are_gained_and_cancelled(table):
    table.board.sites[TELECOM].lobby = [B, C]
    play(table, "lunch", site=TELECOM)
    play(table, "double-booking", site=TELECOM)
    assert table.board.sites[TELECOM].lobby == [B, A]
    table.play(Place(TELECOM, BEGINNER), 1)
    assert table.board.agenda.reserved == {TELECOM: BEGINNER}


def test_ranks_change(table):
    table.set_site(TELECOM, "xbca")
    play(table, "croissants", site=TELECOM)
    assert table.site(TELECOM) == "xabc"
    table.set_site(INSURER, "bxca")
    play(table, "reply-all", site=INSURER)
    assert table.site(INSURER) == "xbac"
    draw(table, "prod-friday", 1)
    assert table.site(TELECOM) == "xacb"


def test_candidates_cash_and_actions(table):
    play(table, "job-fair")
    play(table, "small-ad")
    play(table, "overtime")
    play(table, "tribunal", rival=C)
    play(table, "mobile")
    assert table.firm(A).desk == [BEGINNER] * 4 + [NOVICE]
    assert (table.cash(), table.board.agenda.actions) == ([22, 20, 18], 4)
    assert (table.firm(A).sheet[-1].credit, table.firm(C).sheet[-1].debit) == (6, 4)


def test_a_boost_lasts_for_one_roll(table):
    play(table, "padded-cv")
    assert odds.placing(table.board, A, BANK, BEGINNER).chance == 80
    table.play(Interview(BEGINNER), 80)
    assert len(table.bench(A)) == 2 and odds.placing(table.board, A, BANK, BEGINNER).chance == 50


def test_training_cards(table):
    table.set_bench(A, BEGINNER, NOVICE)
    play(table, "dummies")
    assert table.bench(A) == [BEGINNER, BEGINNER]
    play(table, "dummies")
    table.play(Train(BEGINNER))
    play(table, "cramming")
    play(table, "cramming")
    assert table.bench(A) == [EXPERIENCED] * 2


def test_bench_cards(table):
    play(table, "pizza")
    assert table.firm(A).bench[0].steps == 0
    table.set_bench(B, BEGINNER, EXPERIENCED)
    play(table, "company-car", rival=B)
    assert (table.bench(B), table.firm(A).desk) == ([BEGINNER], [BEGINNER, EXPERIENCED])
    draw(table, "minesweeper")
    assert table.firm(B).bench[0].steps == 2


def test_a_site_holds_one_bug_until_it_is_replaced_or_removed(table):
    play(table, "shortlist", site=BANK)
    assert [odds.placing(table.board, B, site, BEGINNER).chance for site in (BANK, TELECOM)] == [70, 50]
    play(table, "iso", site=BANK)
    assert (odds.placing(table.board, A, BANK, BEGINNER).chance, table.state.pile[-1]) == (30, "shortlist")
    play(table, "reboot", site=BANK)
    assert (table.board.sites[BANK].bug, table.state.pile[-2:]) == (None, ["iso", "reboot"])


def test_a_rate_bug_pays_for_each_mission_there(table):
    table.set_site(TELECOM, "bBb")
    play(table, "cobol", site=TELECOM)
    table.end_turn()
    assert table.cash()[B] == 20 + 4 - 1 + 1.5


def test_office_bugs_change_their_owners_rolls_and_cash(table):
    play(table, "table-football")
    assert [odds.hiring(table.board, seat, BEGINNER).chance for seat in (A, B)] == [70, 50]
    play(table, "brochure")
    assert odds.hiring(table.board, A, BEGINNER).chance == 50
    assert odds.placing(table.board, A, BANK, BEGINNER).chance == 60
    play(table, "banker")
    assert odds.solvency(table.board, A).chance == 70
    table.until(A, 2)
    assert table.cash()[A] == 18.5


def test_a_bug_takes_an_action_until_it_is_removed(table):
    draw(table, "short-week")
    assert table.board.agenda.actions == 2
    table.until(B, 2)
    assert table.board.agenda.actions == 2
    play(table, "pizza")
    assert (table.firm(B).bug, table.board.agenda.actions) == (None, 3)


def test_bugs_change_the_number_of_appointments(table):
    play(table, "palm")
    play(table, "love-letter", rival=B)
    for move in (End(), Book(BANK), Book(TELECOM), Book(INSURER), End(), Book(BANK)):
        table.play(move)
    assert (table.board.active, len(table.board.appointments(A)), table.board.appointments(B)) == (
        C,
        3,
        [BANK],
    )
