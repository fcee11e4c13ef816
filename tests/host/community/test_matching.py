import random
from itertools import combinations

from host.community.queue.matching import Candidate, next_match
from host.hours import HOUR
from host.records import Pace
from host.records.searches import Settling
from rules.registry import GAMES

DAYTIME, NIGHTTIME = frozenset(range(8, 20)), frozenset(range(24)) - frozenset(range(8, 20))


def person(
    id, hours=0, games=("energy",), rating=1000, awake=DAYTIME, avoid=(), settling="no", pace=Pace.DAILY
):
    ratings = dict.fromkeys(games, rating)
    return Candidate(id, games, pace, hours * HOUR, ratings, awake, frozenset(avoid), Settling(settling))


def seated(*people):
    match = next_match(people)
    return match and (sorted(each.user_id for each in match.people), match.computers)


def test_the_best_size_goes_at_once_and_one_fewer_after_a_wait():
    assert seated(*map(person, range(6))) == ([0, 1, 2, 3], 0)
    assert seated(*map(person, range(3))) is None
    assert seated(person(0, 21), person(1), person(2)) == ([0, 1, 2], 0)
    assert seated(person(0, 100), person(1, 100)) is None


def test_ratings_and_waking_hours_are_preferred_and_then_let_go():
    for odd in ({"rating": 1500}, {"awake": NIGHTTIME}):
        three = [person(1), person(2), person(3)]
        assert seated(person(0, **odd), *three) is None
        assert seated(person(0, 9, **odd), *three) == ([0, 1, 2, 3], 0)
        assert seated(person(5, 9), person(0, **odd), *three) == ([1, 2, 3, 5], 0)


def test_two_or_computers_take_everyones_word():
    assert seated(person(0, 30, settling="smaller"), person(1, 30)) is None
    assert seated(person(0, 30, settling="smaller"), person(1, settling="computers")) == ([0, 1], 0)
    assert seated(person(0, 30, settling="computers"), person(1, 20)) == ([0], 3)


def test_no_match_breaks_a_list_a_choice_or_a_pace():
    chance, made = random.Random(1), 0
    for _ in range(300):
        people = [
            person(
                *(id, chance.uniform(0, 100), chance.sample(list(GAMES), 2)),
                avoid=chance.sample(range(10), 2),
                settling=chance.choice(list(Settling)),
                pace=chance.choice([Pace.DAILY, Pace.RELAXED]),
            )
            for id in range(10)
        ]
        if match := next_match(people):
            made += len(match.people) > 1
            assert len(match.people) + match.computers in GAMES[match.game].seats
            assert all(match.game in each.games for each in match.people)
            for one, other in combinations(match.people, 2):
                assert one.pace is other.pace and one.user_id not in {other.user_id, *other.avoid}
                assert other.user_id not in one.avoid
    assert made > 50
