import json
from statistics import mean

import pytest
from msgspec import structs

from players.match import play_out
from players.ssii.casual import casual
from rules.chance import Chance
from rules.ssii.moves import Accept, Deal, Decline, Interview, Offer, Place, Play, SellCard, Train
from rules.ssii.state import Options
from tests.cli.test_commands import tablee
from tests.rules.ssii.table import BEGINNER, EXPERIENCED, GAME, A, B, Table


def games(levels, count):
    return (list(play_out(GAME, levels, Options(), Chance.named("ssii", n).seed)) for n in range(count))


def test_casual_hires_places_trains_and_plays_cards():
    made = {type(turn.move) for turns in games(["casual"] * 4, 2) for turn in turns}
    assert {Interview, Place, Train, Play} <= made


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        (Offer(Deal.SELL_BEGINNER, B, value="2"), Accept),
        (Offer(Deal.SELL_BEGINNER, B, value="15"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="16"), Accept),
        (Offer(Deal.BUY_EXPERIENCED, B, value="3"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=1, term="18", penalty="0"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="0", rounds=12, term="18", penalty="18"), Decline),
        (Offer(Deal.BUY_EXPERIENCED, B, value="16", delay=2, their_penalty="20"), Decline),
        (Offer(Deal.BORROW_EXPERIENCED, B), Accept),
        (Offer(Deal.BORROW_EXPERIENCED, B, rounds=10, each="0"), Decline),
        (Offer(Deal.ENROL_BEGINNER, B), Accept),
        (Offer(Deal.ENROL_BEGINNER, B, value="0.5"), Decline),
        (SellCard("golf", B, value="1"), Accept),
        (SellCard("golf", B, value="5"), Decline),
        (Offer(Deal.PROMISE, B, text=1, value="0.5"), Decline),
        (Offer(Deal.REQUEST, B, text=1, value="0"), Decline),
        (Offer(Deal.REQUEST, B, text=1, value="0.5"), Accept),
    ],
    ids=repr,
)
def test_casual_answers_offers_by_their_worth_and_gives_a_promise_none(offer, answer):
    table = Table()
    table.set_bench(B, BEGINNER, EXPERIENCED)
    table.give(A, "golf")
    table.play(offer)
    assert casual(GAME, GAME.view(table.state, B), Chance.named(0)) == answer(1)


@pytest.mark.parametrize(
    "offer",
    [
        Offer(Deal.LEND_EXPERIENCED, B, rounds=11, each="0", value="4"),
        Offer(Deal.TEACH_BEGINNER, B, value="4"),
        Offer(Deal.TEACH_BEGINNER, B, value="0", each="2"),
    ],
    ids=repr,
)
@pytest.mark.parametrize(("penalty", "answer"), [("0", Decline), ("4", Accept)])
def test_casual_pays_in_advance_no_more_than_a_breach_would_refund(offer, penalty, answer):
    table = Table()
    table.set_bench(A, EXPERIENCED)
    table.play(structs.replace(offer, penalty=penalty))
    assert casual(GAME, GAME.view(table.state, B), Chance.named(0)) == answer(1)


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
