"""The offers that computers make, to each other and at a real table."""

from collections import Counter as Tally

import pytest

from host.records import Agent, Pace, Proposal
from host.tables.changes import orders
from host.tables.lobbies import NewTable
from players.match import play_out
from players.registry import player
from rules.chance import Chance
from rules.contract import Step
from rules.forms import values_of
from rules.saving import codec
from rules.ssii import events
from rules.ssii.moves import Accept, BuyCard, Counter, Deal, Decline, End, Offer, Retract
from rules.ssii.orders import TO_THE_END, DeclineOffers
from rules.ssii.state import Options
from tests.host.test_host import ANN, BOB, lobby_of, open_host, started
from tests.rules.ssii.table import BEGINNER, GAME, NOVICE, TELECOM, A, B, C, Table


@pytest.fixture
async def host(tmp_path):
    host = await open_host(tmp_path / "db")
    yield host
    await host.close()


def move_of(level, state, seat):
    return player("ssii", level)(GAME, GAME.view(state, seat), Chance.named(0))


@pytest.mark.parametrize(("level", "seats"), [("casual", 3), ("strong", 3), ("strong", 2)])
def test_computers_keep_their_word_and_do_not_repeat_an_offer(level, seats):
    told = Tally()
    for number in range(2):
        asked = {}
        for turn in play_out(GAME, [level] * seats, Options(), Chance.named("deals", number).seed):
            told.update(map(type, turn.step.events))
            if isinstance(move := turn.move, Offer | BuyCard):
                what = turn.seat, move.partner, move.deal if isinstance(move, Offer) else move.card
                now = turn.step.state.board.round
                assert now - asked.get(what, -3) >= 3 and (what, move) not in asked
                asked[what] = asked[what, move] = now
    assert told[events.Offered] and not told[events.Broken]


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_an_offer_left_unanswered_lapses_and_is_the_only_one_of_its_turn(level):
    made = 0
    for number in range(3):
        chance = Chance.named("unanswered", number)
        state = GAME.setup(2, Options(), chance).state
        while not GAME.outcome(state):
            seat = state.board.active
            move = move_of(level, state, seat) if seat == A else unbound(state)
            state = GAME.play(state, seat, move, chance).state
            made += isinstance(move, Offer | BuyCard)
            assert len(state.board.offers) <= 1 and len(state.board.agenda.offers) <= 1
    assert made


def unbound(state):
    """The active player's move, as if nothing were on offer."""
    quiet = GAME.copy(state)
    quiet.board.offers = []
    return move_of("caretaker", quiet, state.board.active)


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_a_counter_offer_is_taken_back_before_its_author_plays(level):
    table = Table(2)
    table.set_cash(A, 40)
    table.play(Offer(Deal.BUY_BEGINNER, B, value="5"))
    table.play(counter := move_of(level, table.state, B), seat=B)
    table.end_turn()
    assert isinstance(counter, Counter) and move_of(level, table.state, B) == Retract(2)


def overstaffed(seller=A, buyer=B):
    """In round 3, the seller has nothing to do and a beginner about to resign, and the buyer has nobody."""
    table = Table()
    table.until(seller, 3)
    table.state.pile += [card for hand in table.state.hands for card in hand]
    table.state.hands = [[], [], []]
    table.firm(seller).desk = table.firm(buyer).desk = []
    table.set_bench(seller, BEGINNER, BEGINNER)
    table.set_bench(buyer)
    table.firm(seller).bench[0].steps = 2
    return table


def overstaffed_later(buyer):
    """The same for C as the seller, seen from A's turn. The third firm has no room to buy."""
    table, other = overstaffed(C, buyer), B if buyer == A else A
    table.board.turn -= 2
    table.firm(C).bench[0].steps -= 1
    table.set_bench(other, *[NOVICE] * 4)
    table.firm(other).desk = []
    table.state.pile.sort(key=lambda card: card != "croissants")
    return table


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_computers_trade_someone_whom_one_cannot_place_and_the_other_can(level):
    table = overstaffed()
    table.set_site(TELECOM, "X", places=4)
    table.board.sites[TELECOM].lobby.append(B)
    while table.board.active == A:
        seat = table.board.offers[0].reader if table.board.offers else A
        table.play(move_of(level, table.state, seat), seat=seat)
    assert table.bench(B) == [BEGINNER] and table.firm(B).signed == 1


def test_casual_offers_whom_it_cannot_place_where_a_caretaker_does_not():
    table = overstaffed()
    while not isinstance(move := move_of("casual", table.state, A), Offer | End):
        table.play(move)
    assert (move.deal, move.partner) == (Deal.SELL_BEGINNER, B)
    assert move_of("caretaker", table.state, A) == End()


async def send(host, table_id, person, move):
    loaded = await host.tables.read(table_id, person)
    form = GAME.form_for(loaded.state, loaded.seat, type(move), values_of(move))
    await host.moves.play(table_id, person, form.make(values_of(move)), form.key, 0)
    await host.wait_for_computers(table_id)


async def logged(host, table_id):
    rows = await host.store.log.rows(table_id, 1, (await host.tables.load(table_id)).table.rows)
    return [(row.agent, codec(GAME).move.decode(row.move)) for row in rows if row.move]


@pytest.mark.parametrize("way", ["resigned", "away"])
async def test_a_caretaker_at_a_table_signs_nothing(host, way):
    table_id, active = await started(host, game="ssii")
    absent = BOB if active is ANN else ANN
    seat = (await host.tables.read(table_id, absent)).seat
    if way == "resigned":
        await host.seats.resign(table_id, absent)
    else:
        await host.votes.propose(table_id, absent, Proposal.CARETAKER, seat)
    await send(host, table_id, active, Offer(Deal.REQUEST, seat, text=0, value="5"))
    assert (await logged(host, table_id))[-1] == (Agent.COMPUTER, Decline(1))


async def test_a_computer_in_its_own_seat_signs_the_same_gift(host):
    table_id = await lobby_of(host, ANN, "ssii")
    await host.lobbies.add_computer(table_id, ANN, "casual")
    await host.lobbies.start(table_id, ANN)
    await host.wait_for_computers(table_id)
    await send(host, table_id, ANN, Offer(Deal.REQUEST, B, text=0, value="5"))
    assert isinstance((await logged(host, table_id))[-1][1], Accept)


@pytest.mark.parametrize("declining", [False, True])
async def test_an_offer_to_a_learner_holds_nothing_up_and_their_order_declines_it(
    host, monkeypatch, declining
):
    table = overstaffed_later(buyer=A)
    monkeypatch.setattr(GAME, "deal", lambda *_: Step(table.state, []))
    table_id = await host.lobbies.open_lesson(NewTable("ssii", 1, 10, "en", Pace.NONE), ANN, 2)
    if declining:
        async with host.tables.change(table_id) as change:
            orders.lodge(change, A, DeclineOffers(TO_THE_END))
    while (await host.tables.load(table_id)).state.board.round == 3:
        await send(host, table_id, ANN, End())
    loaded, log = await host.tables.load(table_id), await logged(host, table_id)
    assert [move.partner for _, move in log if isinstance(move, Offer)].count(A) == 1
    assert loaded.state.board.active == A and len(loaded.state.board.offers) == (not declining)
    assert any(agent is Agent.ORDER and isinstance(move, Decline) for agent, move in log) == declining
