import json
from statistics import mean

import pytest

from players.match import play_out
from players.ssii.strong import strong
from rules.chance import Chance
from rules.ssii.moves import Book, End, Interview, Place, Play, Train
from rules.ssii.state import Options
from tests.cli.test_commands import tablee
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, GAME, INSURER, TELECOM, A, Table


def games(levels, count):
    return (list(play_out(GAME, levels, Options(), Chance.named("ssii", n).seed)) for n in range(count))


def test_casual_hires_places_trains_and_plays_cards():
    made = {type(turn.move) for turns in games(["casual"] * 4, 2) for turn in turns}
    assert {Interview, Place, Train, Play} <= made


def advice(table, seat=A):
    return strong(GAME, GAME.view(table.state, seat), Chance.named(0))


def test_strong_hires_for_the_place_that_it_has_won():
    table = Table()
    table.firm(A).desk.append(EXPERIENCED)
    table.play(Place(BANK, EXPERIENCED), 1)
    assert advice(table) == Interview(EXPERIENCED)


def test_strong_opens_a_place_only_where_it_can_take_it():
    table = Table(2)
    table.set_site(BANK, "aX", places=2)
    table.give(A, "golf")
    assert advice(table) == Play("golf", BANK)
    table.set_bench(A)
    table.firm(A).desk = []
    assert not isinstance(advice(table), Play)


def test_strong_closes_a_rivals_place_and_never_its_own():
    table = Table(2)
    table.set_site(BANK, "XbA", places=3)
    table.set_site(TELECOM, "XaB", places=3)
    table.board.agenda.actions = 0
    table.give(A, "audit")
    assert advice(table) == Play("audit", TELECOM)
    table.set_site(TELECOM, "XBa", places=3)
    assert advice(table) == End()


def test_strong_evicts_a_rival_before_it_takes_a_place_behind_them():
    table = Table(2)
    table.set_site(BANK, "XB", places=2)
    table.give(A, "golf", "audit")
    assert advice(table) == Play("audit", BANK)


def test_strong_books_where_there_is_room():
    table = Table()
    table.set_site(BANK, "Xab", places=3)
    table.set_site(INSURER, "X", places=5)
    table.play(End())
    assert advice(table) == Book(INSURER)


def test_strong_empties_a_full_bench_into_class_to_hire_in_the_last_round():
    table = Table(2, length=4)
    table.until(A, 4)
    table.state.hands[A] = []
    table.set_bench(A, BEGINNER, BEGINNER, BEGINNER, EXPERIENCED)
    table.firm(A).desk = [BEGINNER] * 3
    assert advice(table) == Train(BEGINNER)


@pytest.mark.exhaustive
def test_casual_beats_random():
    run = tablee("simulate", "ssii", "--seats", "casual,random", "--games", 1000, "--seed", 1, "--json")
    assert json.loads(run.stdout)["wins"][0] >= 900


@pytest.mark.exhaustive
def test_four_casual_players_prosper_from_even_seats():
    wins, scores, failed = [0] * 4, [], []
    for turns in games(["casual"] * 4, 1000):
        state = turns[-1].step.state
        outcome = GAME.outcome(state)
        for seat in outcome.winners:
            wins[outcome.order.index(seat)] += 1 / len(outcome.winners)
        scores += [state.board.score(seat) / 2 for seat in range(4)]
        failed += [firm.bankruptcies > 0 for firm in state.board.firms]
    print(f"wins by order {wins}, ever bankrupt {mean(failed):.1%}, mean score {mean(scores):.1f}")
    assert max(wins) <= 320 and mean(failed) < 0.15 and mean(scores) > 23
