"""Plans, through the host's own flow, on tables in memory."""

import pytest
from msgspec import json

from host.records import Agent
from host.records.plans import Cause
from host.rehearsals.for_real import first_obstacle
from host.rehearsals.script import Script
from host.tables.changes import absence, flow, orders, plans
from players.registry import player
from rules.chance import Chance
from rules.energy.facts import Roll
from rules.registry import GAMES
from rules.rolling_stock_stars.components import face
from rules.rolling_stock_stars.moves import Auction, Bid, Pass
from rules.sail_race.components import Heading
from rules.sail_race.facts import Steer
from rules.saving import codec
from tests.example.conftest import GAME as EXAMPLE
from tests.rules.test_orders import table_of_people

RSS = GAMES["rolling-stock-stars"]


def table(game, seats=3):
    return table_of_people(game, seats, game.options_form.kind(), bytes(16))


def rehearse(change, seat, *moves):
    script = Script.begin(change, seat + 1, seat)
    for move in moves:
        if all(decision.seat != seat for decision in script.game.awaited(script.state())):
            script.pass_for_others()
        script.play(seat, move or script.game.fallback(script.game.view(script.state(), seat)))
    return script


def leave(change, seat, *moves, strict=False):
    plans.lodge(change, seat, rehearse(change, seat, *moves).plan(strict))
    return change.table.players[seat].orders


def play(change, seat, move):
    flow.play(change, seat, move, Agent.PERSON)
    while flow.follow_an_order(change):
        pass


def planned(change):
    rows = [row for row in change.uncommitted if row.agent is Agent.ORDER]
    return [codec(change.game).move.decode(row.move) for row in rows]


@pytest.fixture
def rss():
    change = table(RSS)
    return change, *change.state.board.order, change.state.board.offer[0]


def test_a_plan_plays_when_its_turn_comes_and_its_player_is_present(rss):
    change, first, second, _, company = rss
    kept = leave(change, second, Auction(company, face(company)))
    assert not flow.follow_an_order(change)
    clock = change.table.players[second].clock
    clock.misses = change.table.clock.idle = 1
    flow.play(change, first, Pass(), Agent.CLOCK)
    assert flow.follow_an_order(change) and planned(change) == [Auction(company, face(company))]
    assert (kept.plan, kept.plan_stopped, clock.misses, change.table.clock.idle) == (None, None, 0, 0)


def test_a_move_that_is_legal_but_does_something_else_is_not_played(rss):
    change, first, second, _, company = rss
    kept = leave(change, second, Pass())
    play(change, first, Auction(company, face(company)))  # a pass would now leave the auction
    assert not planned(change) and not kept.plan and kept.plan_stopped.cause is Cause.OTHER_QUESTION
    assert change.waits_for(second + 1) and second not in orders.answers(change)


def test_a_preview_is_compared_as_data():
    change = table(RSS)
    first, second, _ = change.state.board.order
    kept = leave(change, second, Pass())
    [shown] = json.decode(kept.plan.moves[0].preview)
    kept.plan.moves[0].preview = json.encode([shown | {"seat": first}])
    play(change, first, Pass())
    assert not planned(change) and kept.plan_stopped.cause is Cause.OTHER_EFFECT
    assert json.decode(kept.plan_stopped.detail) == [shown]


@pytest.mark.parametrize(
    ("raised", "strict", "cause"), [(1, False, None), (1, True, "rival"), (5, False, "illegal")]
)
def test_its_player_chooses_whether_a_rival_stops_it(rss, raised, strict, cause):
    change, first, second, third, company = rss
    play(change, first, Auction(company, face(company)))
    kept = leave(change, third, Bid(face(company) + 3), strict=strict)
    play(change, second, Bid(face(company) + raised))
    assert (kept.plan_stopped and kept.plan_stopped.cause) == cause
    assert planned(change) == [Bid(face(company) + 3)] * (not cause)


def test_a_pass_does_not_stop_a_strict_plan(rss):
    change, first, second, third, company = rss
    leave(change, third, Auction(company, face(company)), strict=True)
    play(change, first, Pass())
    play(change, second, Pass())
    assert planned(change) == [Auction(company, face(company))]


def test_a_plan_holds_five_moves_at_most(rss):
    change, _, second, _, company = rss
    script, bid = rehearse(change, second, Auction(company, face(company))), face(company)
    while script.record.length < 20:
        script.play(script.acting, Bid(bid := bid + 1))
    assert sum(stage.moves[0].seat == second for stage in script.record.stages[1:]) > 5
    assert len(script.plan(False).moves) == 5


def test_a_reveal_that_was_not_rehearsed_ends_a_plan(rss):
    change, first, second, third, company = rss
    play(change, first, Auction(company, face(company)))
    play(change, second, Bid(face(company) + 1))
    play(change, third, Pass())
    script = rehearse(change, second)
    script.play(first, Bid(face(company) + 2))
    script.play(second, Pass())
    plans.lodge(change, second, script.plan(False))
    play(change, first, Pass())  # the auction ends, and a company is drawn
    assert not planned(change) and change.table.players[second].orders.plan_stopped.cause is Cause.REVEAL


def test_a_plan_waits_through_the_rolls_of_others_and_ends_at_its_own():
    game = GAMES["energy"]
    change = table(game, 2)
    seat = 1 - change.awaited[0].seat
    kept = leave(change, seat, Roll(), None, None)
    assert len(kept.plan.moves) == 1
    while kept.plan:
        play(change, 1 - seat, game.fallback(change.view(1 - seat)))
    assert planned(change) == [Roll()]


def test_in_a_simultaneous_step_it_is_held_back_until_the_rest_are_in():
    change = table(GAMES["sail-race"])
    play(change, 0, Steer(Heading.E))
    kept = leave(change, 0, Steer(Heading.NE))
    for seat in (1, 2, 1):
        play(change, seat, Steer(Heading.E))
    assert kept.plan and orders.answers(change)[0].held and change.waits_for(1)
    play(change, 2, Steer(Heading.E))
    assert planned(change) == [Steer(Heading.NE)] and change.state.race.turn == 2


def test_a_held_plan_answers_a_deadline_and_gives_way_to_its_players_own_move():
    for by_hand in (False, True):
        change = table(GAMES["sail-race"], 2)
        play(change, 0, Steer(Heading.E))
        kept = leave(change, 0, Steer(Heading.NE))
        play(change, 1, Steer(Heading.E))
        play(change, 0, Steer(Heading.W)) if by_hand else absence.miss(change, 0)
        assert change.state.secrets[0] == (Heading.W if by_hand else Heading.NE)
        assert not (kept.plan or kept.plan_stopped or change.table.players[0].clock.misses)


def test_a_secret_choice_is_never_played_in_another_turn_than_its_own():
    change = table(GAMES["sail-race"], 2)
    moves = rehearse(change, 0, Steer(Heading.NE)).first_moves()
    play(change, 0, Steer(Heading.E))
    assert first_obstacle(change, 0, moves) is None
    play(change, 1, Steer(Heading.E))
    assert first_obstacle(change, 0, moves).cause is Cause.OTHER_QUESTION


@pytest.mark.parametrize("game", [*GAMES.values(), EXAMPLE], ids=lambda game: game.id)
def test_plans_play_in_every_game_and_only_with_the_preview_that_was_shown(game):
    change, chance, count = table(game), Chance.named(game.id), 0
    for _ in range(40):
        if not change.awaited:
            break
        answers = orders.answers(change)
        if (found := orders.ready(change, answers)) and not found[1].kept:
            seat, answer = found
            shown = codec(game).events.decode(change.table.players[seat].orders.plan.moves[0].preview)
            now = game.preview(change.view(seat), seat, answer.move)
            assert now == shown or (answer.held and now == shown[: len(now)])
            count += 1
        if flow.follow_an_order(change):
            continue
        mover = next(decision.seat for decision in change.awaited if decision.seat not in answers)
        choose = player(game.id, "casual") if game is not EXAMPLE and chance.below(2) else None
        view = change.view(mover)
        flow.play(change, mover, choose(game, view, chance) if choose else game.fallback(view), Agent.PERSON)
        if change.awaited and not change.waits_for(mover + 1):
            script = rehearse(change, mover)
            script.pass_for_others()
            if any(decision.seat == mover for decision in game.awaited(script.state())):
                leave(change, mover, None)
    assert count
