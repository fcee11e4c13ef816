from collections import Counter
from itertools import product
from statistics import median

import pytest

from cli.simulate import summarise
from players.advice import Hint
from players.industrial_waste import reasons
from players.industrial_waste.casual import casual
from players.industrial_waste.outlook import Outlook, rows, trained
from players.industrial_waste.plans import Planner, plant_of
from players.industrial_waste.strong import advise, strong
from players.match import play_out
from render.locale import LANGUAGES
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.forms import values_of
from rules.industrial_waste import events
from rules.industrial_waste.components import TRACKS, Rule
from rules.industrial_waste.moves import (
    Bid,
    Fire,
    Grow,
    Innovate,
    Keep,
    Negotiate,
    Pass,
    Produce,
    Raise,
    Recycle,
    Sell,
    Side,
    Take,
    Vote,
)
from rules.industrial_waste.state import Lot, Options, Phase
from tests.render.test_words import NAMES
from tests.rules.industrial_waste.positions import GAME, STAFF, cards, play, position, variant

both_ways = pytest.mark.parametrize("options", [Options(), Options(variant=True)], ids=["plain", "variant"])


def choice(state, player=casual):
    return player(GAME, GAME.view(state, GAME.awaited(state)[0].seat), Chance.named("choice"))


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


def test_it_ends_the_game_only_when_it_would_win():
    def ends(*hands, **rival):
        state = position("growth", *hands, seats=2, growth=19)
        for name, value in rival.items():
            setattr(state.board.factories[1], name, value)
        return choice(state) == Grow()

    assert ends("bribery", growth=16)
    assert not ends("bribery", tracks=dict.fromkeys(TRACKS, 1))
    assert not ends("bribery", growth=16, cash=40)
    assert not ends("production", growth=16)
    assert ends("production", growth=16, materials=0)


@both_ways
def test_short_of_ending_the_game_its_moves_say_nothing_of_a_rivals_cash(options):
    *turns, _ = play_out(GAME, ["casual"] * 3, options, Chance.named("fair").seed)
    for turn in turns:
        state = turn.step.state
        mover, other = GAME.awaited(state)[0].seat, GAME.copy(state)
        for seat, factory in enumerate(other.board.factories):
            factory.cash += 40 * (seat != mover)
        if state.board.reached_top or state.board.factories[mover].growth < 18:
            assert choice(other) == choice(state)


def hint(state):
    return advise(GAME, GAME.view(state, GAME.awaited(state)[0].seat), Chance.named("choice"))


@pytest.mark.parametrize("hand", ["staff production", "staff", "staff advisor", "staff materials production"])
def test_strong_keeps_the_staff_that_a_production_needs(hand):
    for cash, materials, last in product((0, 4, 30), (0, 5), (False, "production" in hand)):
        state = position(hand, seats=2, cash=cash, materials=materials)
        state.board.reached_top = last
        given = hint(state)
        assert not isinstance(given.move, Fire) and not isinstance(given.next_best, Fire)


def test_strong_fires_those_that_it_can_spare():
    assert choice(position("staff", seats=2, tracks=(3, 5, 5)), strong) == Fire()
    state = position("staff", seats=2, cash=16)
    state.board.reached_top = True
    assert choice(state, strong) == Fire()


@pytest.mark.parametrize(("hand", "cash"), [("materials production", 3), ("materials", 6)])
def test_strong_never_borrows_to_outbid_for_its_own_materials(hand, cash):
    state, _ = play(position(hand, seats=2, materials=0, cash=cash), Sell(), Bid(3))
    assert hint(state) == Hint(Pass(), [reasons.WouldBorrow(4, cash, 5), reasons.TakesBid(3, 4)])


def test_strong_expects_a_rival_to_play_for_the_final_score():
    """Its rival would keep the Production, for want of room in the green, if the game went on."""
    state = position("growth", "production bribery", seats=2, growth=19)
    state.board.factories[1].growth, state.board.factories[1].waste = 16, 8
    assert hint(state).move != Grow() and isinstance(hint(state).reasons[1], reasons.PlaysOn)


@both_ways
def test_no_figure_in_a_reason_comes_from_a_rivals_cash(options):
    *turns, _ = play_out(GAME, ["casual"] * 2, options, Chance.named("concealed").seed)
    words, compared = [PRESENTERS[GAME.id].words(language, NAMES) for language in LANGUAGES], 0
    for turn in turns[::4]:
        state, hints = GAME.copy(turn.step.state), []
        for cash in (141, 144):
            state.board.factories[1 - GAME.awaited(state)[0].seat].cash = cash
            hints.append(hint(state))
        assert all(each.fact(why) for each in words for why in hints[0].reasons)
        # The plan may change with the count. Where it does not, neither may any figure.
        if hints[0].move == hints[1].move and type(hints[0].reasons[0]) is type(hints[1].reasons[0]):
            compared += hints[0].reasons == hints[1].reasons
        assert not {141, 144} & {
            value for each in hints for why in each.reasons for value in values_of(why).values()
        }
    assert compared >= 0.8 * len(turns[::4])


def test_strong_orders_its_cards():
    assert choice(position("production growth"), strong) == Grow()
    assert choice(position("innovation production", cash=2), strong) == Produce()
    assert choice(position("production recycling", waste=12), strong) == Recycle()
    assert choice(position("production materials", materials=0), strong) == Sell()


def test_strong_ends_the_game_only_to_win_it():
    state = position("growth", "bribery", seats=2, growth=19)
    assert choice(state, strong) == Grow()
    state.board.factories[1].cash = 40
    assert choice(state, strong) != Grow()


def test_strong_counts_the_final_alert():
    state = position("production", waste=8, growth=16, cash=20)
    state.board.reached_top = True
    assert choice(state, strong) == Produce()  # 16 M, for a fine of 10 M and 2 growth
    state = position("bribery innovation", waste=13, tracks=(2, 5, 5))
    state.board.reached_top = True
    assert choice(state, strong) == Innovate(STAFF)
    state, _ = play(state, Innovate(STAFF), Grow(), Grow())
    assert choice(state, strong) == Keep()


@pytest.mark.parametrize(("bid", "answer"), [(2, Raise()), (14, Pass())])
def test_strong_buys_the_materials_that_it_needs_but_not_at_any_price(bid, answer):
    state, _ = play(position("materials production", seats=2, materials=0, cash=30), Sell(), Bid(bid))
    assert choice(state, strong) == answer


def draft(state, *lots):
    state.board.lots, state.board.phase = [Lot(cards(lot)) for lot in lots], Phase.DRAFT
    return state


def test_strong_takes_the_lot_that_pays_its_wages():
    lots = "growth staff recycling", "production staff recycling", "bribery staff recycling"
    assert choice(draft(position("", "", seats=2, cash=3), *lots), strong) == Take(2)


@pytest.mark.parametrize(("lot", "answers"), [(1, Pass), (2, Bid | Raise)])
def test_strong_bids_for_a_good_lot_and_not_for_a_poor_one(lot, answers):
    lots = "staff recycling bribery", "production innovation growth", "staff recycling growth"
    state = draft(variant("", "", seats=2, rules=[Rule.AUCTIONS]), *lots)
    assert isinstance(choice(GAME.play(state, 0, Take(lot), Chance.named("lot")).state, strong), answers)


def test_strong_ends_a_stalled_game_even_from_behind():
    state = position("growth", "bribery", seats=2, growth=19)
    state.board.factories[1].cash, state.board.round = 40, 25
    assert choice(state, strong) == Grow()


def test_strong_proposes_and_votes_for_the_rule_that_spares_it():
    state = variant("negotiation", tracks=(5, 5, 1), waste=20, cash=30, seats=3)
    state.board.reached_top = True
    for rival in state.board.factories[1:]:
        rival.cash = 9
    move = choice(state, strong)
    assert move.rule == Rule.LABEL
    state, _ = play(state, move)
    assert choice(state, strong) == Vote(Side.FOR)
    state, _ = play(state, Vote(Side.FOR))
    assert choice(state, strong) == Vote(Side.AGAINST)


def test_strong_votes_after_spending_the_bribery_that_it_kept():
    state, _ = play(variant("negotiation", "", tracks=(5, 5, 1)), Negotiate(Rule.TAX))
    state.board.factories[1].kept = True
    assert choice(state, strong) == Vote(Side.FOR)


def last_rounds(state):
    """Every end that seat 0 can reach, with rivals that have no cards."""
    if not (awaited := GAME.awaited(state)):
        yield state
        return
    assert awaited[0].seat == 0
    forms = GAME.forms(GAME.view(state, 0), 0)
    usable = [form for form in forms if not form.blocked and form.verb not in ("borrow", "pay")]
    for move in (move for form in usable for move in form.moves()):
        yield from last_rounds(GAME.play(state, 0, move, Chance.named("last")).state)


@pytest.mark.parametrize(
    "state",
    [
        position("production advisor growth", "", seats=2, waste=6, growth=16),
        position("innovation advisor staff", "", seats=2, tracks=(3, 2, 5), cash=7),
        position("production recycling bribery", "", seats=2, waste=12, cash=0),
        position("advisor transfer", "", seats=2, waste=9, loans=1, cash=19),
        variant("production growth advisor", "", seats=2, waste=7, rules=[Rule.TAX]),
        variant(
            "production innovation", "", seats=2, waste=13, tracks=(5, 5, 3), rules=[Rule.SUBSIDY, Rule.LABEL]
        ),
    ],
)
def test_the_best_plan_scores_what_the_engine_allows(state):
    board = state.board
    board.reached_top = True
    plans = Planner(board, 0).plans(plant_of(board, 0), board.factories[0].cards)
    tables = rows([plant for plan in plans for plant in (plan, plant_of(board, 1))]).reshape(
        len(plans), 2, -1
    )
    outlook = Outlook(board, trained())
    planned = outlook.final_scores(outlook.settled(tables))[:, 0].max()
    assert round(planned) == max(end.board.factories[0].score.total for end in last_rounds(state))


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


@pytest.mark.exhaustive
def test_three_strong_players_do_not_drag_out_the_variant():
    def rounds(number):
        *_, last = play_out(GAME, ["strong"] * 3, Options(variant=True), Chance.named("drag", number).seed)
        return GAME.outcome(last.step.state).rounds

    assert median(map(rounds, range(5))) <= 12
