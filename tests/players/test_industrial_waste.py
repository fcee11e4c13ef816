from collections import Counter

import pytest

from cli.simulate import summarise
from players.industrial_waste.casual import casual
from players.match import play_out
from rules.chance import Chance
from rules.industrial_waste import events
from rules.industrial_waste.components import Rule
from rules.industrial_waste.moves import Bid, Grow, Negotiate, Pass, Produce, Sell, Side, Vote
from rules.industrial_waste.state import Options
from tests.rules.industrial_waste import GAME, play, position, variant

both_ways = pytest.mark.parametrize("options", [Options(), Options(variant=True)], ids=["plain", "variant"])


def choice(state):
    return casual(GAME, GAME.view(state, GAME.awaited(state)[0].seat), Chance.named("choice"))


def test_it_buys_materials_before_it_produces_and_gives_the_advisor_work():
    assert isinstance(choice(position("production materials staff", materials=0)), Sell)
    assert choice(position("production advisor")) == Produce(advisor=True)


def test_it_bids_for_materials_only_when_it_needs_them():
    state, _ = play(position("materials", "production"), Sell())
    state.board.factories[1].materials = 0
    assert isinstance(choice(state), Bid)
    state.board.factories[1].materials = 20
    assert choice(state) == Pass()


@pytest.mark.parametrize(("makes", "side"), [(1, Side.FOR), (5, Side.AGAINST)])
def test_it_votes_for_its_own_interest(makes, side):
    state, _ = play(variant("negotiation", tracks=(5, 5, makes)), Negotiate(Rule.SHUTDOWN))
    assert choice(state) == Vote(side)


def test_it_ends_the_game_when_ahead_and_not_when_far_behind():
    state = position("growth", growth=19)
    assert choice(state) == Grow()
    state.board.factories[1].tracks = dict.fromkeys(state.board.factories[1].tracks, 1)
    assert choice(state) != Grow()


@both_ways
def test_its_moves_say_nothing_of_a_rivals_cash(options):
    *turns, _ = play_out(GAME, ["casual"] * 3, options, Chance.named("fair").seed)
    for turn in turns:
        state = turn.step.state
        other = GAME.copy(state)
        for seat, factory in enumerate(other.board.factories):
            factory.cash += 40 * (seat != GAME.awaited(state)[0].seat)
        assert choice(other) == choice(state)


def games(levels, options):
    """The games of `tablee simulate --games 1000`: each one's outcome, and a count of its events."""
    for number in range(1, 1001):
        turns = list(play_out(GAME, levels, options, Chance.named("0", number).seed))
        happened = Counter(type(event) for turn in turns for event in turn.step.events)
        yield GAME.outcome(turns[-1].step.state), happened


@pytest.mark.exhaustive
@both_ways
def test_casual_beats_random(options):
    wins = sum(outcome.winners == (0,) for outcome, _ in games(["casual", "random"], options))
    print(f"casual wins {wins}")
    assert wins >= 900


@pytest.mark.exhaustive
@both_ways
def test_four_casual_players_end_by_the_rules_and_alerts_matter(options):
    outcomes, counts = zip(*games(["casual"] * 4, options), strict=True)
    print(summarise(outcomes))
    assert sum(outcome.by_rules for outcome in outcomes) >= (950 if options.variant else 990)
    caught = [count[events.Fined] + count[events.Bribed] for count in counts]
    print(f"caught by an alert: {sum(caught) / 1000:.1f} a game, in {sum(map(bool, caught))} games")
    assert sum(map(bool, caught)) >= 500
