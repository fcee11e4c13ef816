import pytest

from rules.chance import Chance
from rules.ssii import events, odds, refusals, staff
from rules.ssii.components import BATCH
from rules.ssii.moves import Book, Discard, End, Interview, Place, Play, Restart, Train, Visit, Withdraw
from rules.ssii.odds import Odds
from rules.ssii.state import Finish, Options, Phase
from tests.rules.scripted import Scripted
from tests.rules.ssii.table import BANK, BEGINNER, EXPERIENCED, GAME, INSURER, NOVICE, TELECOM, A, B, C, Table


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_opening_position_scores_23(seats):
    state = GAME.setup(seats, Options(), Scripted([1, 20] + [1] * (seats - 2))).state
    board = state.board
    assert board.active == B and board.score(A) == 2 * 23
    assert len(state.hands[A]) == 8 and set(state.hands[A]) <= BATCH
    board = Table(seats).board
    assert [(c.places, len(c.staff), c.lobby) for c in board.sites.values()] == [
        (3, 1, [s]) for s in range(seats)
    ]
    assert all(firm.desk == [BEGINNER] for firm in board.firms)


def test_a_tie_for_first_player_is_rolled_again():
    assert GAME.setup(3, Options(), Scripted([18, 4, 18, 2, 9])).state.board.first == C


def test_an_idle_first_turn_ends_at_19_with_a_score_of_22(table):
    table.end_turn()
    assert (table.cash()[A], table.firm(A).sheet[0].balance / 2, table.board.score(A) / 2) == (19, 19, 22)


def test_the_first_rolls(table):
    assert odds.placing(table.board, A, BANK, BEGINNER) == Odds(2, 0)
    assert odds.hiring(table.board, A, BEGINNER) == Odds(0, 0, 20)


@pytest.mark.parametrize(("sums", "chance"), [((2, 0), 50), ((1, 3, 20), 75), ((9, 9), 95), ((0, 0, -60), 5)])
def test_the_resolution_table(sums, chance):
    assert Odds(*sums).chance == chance


def test_placing_counts_own_people_there_and_clients(table):
    table.set_site(BANK, "aba", 5)
    table.set_site(TELECOM, "A")
    assert odds.placing(table.board, A, BANK, EXPERIENCED) == Odds(2, 4, 20)
    assert odds.hiring(table.board, A, EXPERIENCED) == odds.hiring(table.board, A, NOVICE) == Odds(3, 2)


def test_two_experienced_and_three_beginners_make_7(table):
    table.set_site(TELECOM, "BBbbb")
    table.set_bench(B)
    table.end_turn()
    assert table.cash()[B] == 27


def test_a_trainer_a_beginner_and_a_novice_cost_3(table):
    table.set_bench(A, EXPERIENCED, BEGINNER, NOVICE)
    table.play(Train(BEGINNER))
    table.play(Train(NOVICE))
    table.until(A, 2)
    assert table.cash()[A] == 19 - 3 and table.firm(A).sheet[-1].training == 2 * 3


def test_30_with_2_beginners_1_experienced_and_2_clients_scores_45(table):
    table.set_cash(A, 30)
    table.set_bench(A, BEGINNER, NOVICE)
    table.set_site(BANK, "a")
    table.set_site(TELECOM, "A")
    assert table.board.score(A) == 2 * 45


@pytest.mark.parametrize(
    ("before", "after"), [("abac", "abca"), ("baa", "baa"), ("aax", "axa"), ("abaa", "baaa")]
)
def test_a_penalty(table, before, after):
    table.set_site(BANK, before)
    list(staff.penalise(table.board, A, BANK))
    assert table.site(BANK) == after


def test_a_place_is_reserved_then_filled_with_no_promotion_for_the_newcomer(table):
    table.play(Place(BANK, BEGINNER), 50)
    assert (table.site(BANK), table.board.free(BANK), table.board.agenda.actions) == ("X", 1, 2)
    assert table.warnings(End()) == []
    table.play(End())
    assert (table.site(BANK), table.bench(A)) == ("Xa", [])


def test_a_failed_placing_uses_the_appointment_and_still_promotes(table):
    table.set_site(BANK, "xaba", 5)
    table.play(Place(BANK, BEGINNER, promote=2), 56)
    assert table.told(events.Pitched)[0].odds.chance == 55
    assert (table.site(BANK), table.board.free(BANK), table.board.appointments(A)) == ("axba", 1, [])
    assert table.refusal(Visit(BANK)) == refusals.AlreadyVisited(BANK)


def test_a_promotion_past_a_junior_colleague_is_offered_beside_one_past_a_rival(table):
    table.set_site(BANK, "XaA")
    form = GAME.form_for(table.state, A, Visit, {})
    assert list(form.moves()) == [Visit(BANK, 2), Visit(BANK, 3)] and form.make({}) == Visit(BANK, 2)
    table.play(Visit(BANK, 3))
    assert table.site(BANK) == "XAa"


def test_the_person_can_be_hired_after_the_place_is_won(table):
    table.set_bench(A)
    assert table.warnings(Place(BANK, BEGINNER)) == [events.Pitched]
    table.play(Place(BANK, BEGINNER), 1)
    table.play(Interview(BEGINNER), 50)
    table.play(End())
    assert table.site(BANK) == "Xa"


def test_an_unfilled_place_is_a_penalty_and_is_free_again(table):
    table.set_site(BANK, "ax")
    table.play(Place(BANK, EXPERIENCED), 1)
    assert table.warnings(End()) == [events.Unfilled]
    table.play(End())
    assert (table.site(BANK), table.board.free(BANK), table.bench(A)) == ("xa", 1, [BEGINNER])


def test_a_missed_appointment_is_penalised_once(table):
    table.set_site(BANK, "abc")
    assert table.warnings(End()) == [events.Missed]
    table.until(A, 3)
    assert table.site(BANK) == "bac"


def test_visits_and_placing_need_a_way_in(table):
    table.set_site(INSURER, "xa")
    assert table.refusal(Visit(TELECOM)) == refusals.NoWayIn(TELECOM)
    assert table.refusal(Place(INSURER, BEGINNER)) == refusals.NoAppointment(INSURER)
    assert table.refusal(Place(BANK, NOVICE)) == refusals.NeedsTraining()
    table.set_site(BANK, "xbb")
    assert table.refusal(Place(BANK, BEGINNER)) == refusals.NoFreePlace(BANK, 3)
    table.play(Visit(INSURER))
    assert table.site(INSURER) == "ax"


def test_a_withdrawal_before_a_visit_costs_only_the_promotion(table):
    table.set_site(BANK, "axab", 4)
    table.play(Withdraw(BANK, 1))
    assert events.Deserted in table.warnings(End())
    table.play(Place(BANK, BEGINNER), 100)
    table.play(End())
    assert (table.site(BANK), table.bench(A)) == ("xab", [BEGINNER] * 2)


def test_a_withdrawal_outside_a_visit_is_a_penalty(table):
    table.set_site(TELECOM, "aab")
    table.play(Withdraw(TELECOM, 1))
    assert table.board.agenda.actions == 3
    table.play(End())
    assert table.site(TELECOM) == "ba"


def test_a_withdrawal_after_the_promotion_is_outside_the_visit(table):
    table.set_site(TELECOM, "aba")
    table.play(Visit(TELECOM))
    table.play(Withdraw(TELECOM, 1))
    assert table.site(TELECOM) == "ba"


@pytest.mark.parametrize(
    ("roll", "bench", "desk", "right"), [(50, 2, 0, 1), (51, 1, 1, 1), (70, 1, 1, 1), (71, 1, 0, 2)]
)
def test_the_three_results_of_an_interview(table, roll, bench, desk, right):
    table.play(Interview(BEGINNER), roll)
    assert (len(table.bench(A)), len(table.firm(A).desk), len(table.firm(C).desk)) == (bench, desk, right)


def test_one_interview_for_each_candidate_and_three_actions(table):
    table.firm(A).desk = [BEGINNER, BEGINNER, NOVICE]
    table.play(Interview(BEGINNER), 60)
    table.play(Interview(BEGINNER), 60)
    assert table.refusal(Interview(BEGINNER)) == refusals.AlreadyInterviewed()
    table.play(Visit(BANK))
    assert table.refusal(Interview(NOVICE)) == refusals.NoActionLeft(0)


def test_the_fourth_advance_is_a_resignation(table):
    table.until(A, 3)
    assert table.bench(A) == [BEGINNER]
    table.until(A, 4)
    assert (table.bench(A), table.firm(C).desk, table.cash()[A]) == ([], [BEGINNER] * 2, 16)


def test_a_full_bench_means_resigning_at_once(table):
    table.set_bench(A, *[NOVICE] * 4)
    assert table.warnings(Interview(BEGINNER)) == [events.Interviewed]
    table.play(Interview(BEGINNER), 1)
    assert (table.bench(A), table.firm(C).desk) == ([NOVICE] * 4, [BEGINNER] * 2)


def test_training_takes_a_trainer_and_two_rounds(table):
    assert table.refusal(Train(BEGINNER)) == refusals.NoTrainer(A)
    table.set_bench(A, EXPERIENCED, BEGINNER, NOVICE, NOVICE)
    table.play(Train(BEGINNER))
    table.until(A, 2)
    table.play(Train(NOVICE))
    table.play(Train(NOVICE))
    table.set_bench(A, NOVICE)
    assert table.refusal(Train(NOVICE)) == refusals.ClassroomFull(A, 3)
    table.set_bench(A)
    table.until(A, 3)
    assert table.bench(A) == [EXPERIENCED] and table.firm(A).trainer
    table.until(A, 4)
    assert table.bench(A) == [EXPERIENCED, EXPERIENCED, BEGINNER, BEGINNER] and not table.firm(A).trainer
    assert [person.steps for person in table.firm(A).bench] == [1, 0, 0, 0]


def test_appointments():
    table = Table(4)
    table.set_site(TELECOM, "xbb")
    table.board.sites[INSURER].lobby = [1, 2, 3]
    assert table.refusal(Book(BANK)) == refusals.BookLater()
    table.play(End())
    assert table.refusal(Book(TELECOM)) == refusals.NothingToDiscuss(TELECOM)
    assert table.refusal(Book(INSURER)) == refusals.FullyBooked(INSURER, 3)
    assert table.refusal(Interview(BEGINNER)) == refusals.ActivePeriodOver()
    table.play(Book(BANK))
    assert table.refusal(Book(BANK)) == refusals.AlreadyBooked(BANK)
    table.set_site(TELECOM, "xba")
    table.play(Book(TELECOM))
    assert (table.board.appointments(A), table.board.active) == ([BANK, TELECOM], B)


def test_discards_go_under_the_pile_unseen(table):
    table.give(A, *["golf"] * 5, *["small-ad"] * 4, "palm")
    table.play(End())
    table.play(End())
    table.play(Discard("palm"))
    assert table.events == [events.Discarded(A)] and table.board.active == A
    assert isinstance(table.refusal(Play("golf", BANK)), refusals.ActivePeriodOver)
    table.play(Discard("golf"))
    assert table.state.pile[-2:] == ["palm", "golf"] and table.board.active == B


@pytest.mark.parametrize(("roll", "bankrupt"), [(52, False), (53, True)])
def test_the_roll_against_bankruptcy_rounds_the_debt_up(table, roll, bankrupt):
    table.set_site(TELECOM, "xA")
    table.set_cash(A, -2.5)
    assert events.InDebt in table.warnings(End())
    table.end_turn(roll)
    assert table.told(events.Audited)[0].odds == Odds(2, 1, -3)
    assert table.firm(A).bankrupt == bankrupt


def test_a_balance_of_zero_needs_no_roll(table):
    table.set_cash(A, 0)
    table.end_turn(100)
    assert not table.told(events.Audited)


def test_a_bankrupt_firm_leaves_outsiders_and_may_start_again(table):
    table.set_site(TELECOM, "Aba")
    table.give(A, "golf", "palm")
    table.play(Play("palm"))
    table.go_bankrupt(A)
    assert (table.site(TELECOM), table.state.hands[A], table.firm(A).bug) == ("Xbx", [], None)
    table.until(A, 2)
    table.play(End())
    table.until(A, 3)
    table.play(Restart())
    assert (table.cash()[A], table.bench(A), table.firm(A).desk) == (19, [BEGINNER], [BEGINNER])
    assert (len(table.state.hands[A]), table.board.appointments(A), table.firm(A).bankruptcies) == (
        9,
        [BANK],
        1,
    )


def test_the_agreed_rounds_end_the_game_with_shared_ties_and_the_bankrupt_last():
    table = Table(4, length=4)
    table.until(A, 4)
    table.go_bankrupt(A)
    table.set_cash(B, -30)
    for _ in range(3):
        table.end_turn(1)
    outcome = GAME.outcome(table.state)
    assert (outcome.ranks, outcome.ending, outcome.by_rules) == ((4, 3, 1, 1), events.LastRound(4), True)


def test_a_fortune_ends_the_game_with_the_round_and_the_score_decides():
    table = Table(finish=Finish.FORTUNE, fortune=30)
    table.set_cash(A, 30)
    table.set_site(INSURER, "CCC")
    table.end_turn()
    table.end_turn()
    assert table.board.phase is Phase.ACT
    table.end_turn()
    outcome = GAME.outcome(table.state)
    assert (outcome.winners, outcome.ending) == ((C,), events.Fortune(A, 30))


def test_with_no_fortune_the_game_stops_at_40_rounds():
    state, chance = (
        GAME.setup(2, Options(Finish.FORTUNE, fortune=200), Chance.named(1)).state,
        Chance.named(2),
    )
    while awaited := GAME.awaited(state):
        state = GAME.play(
            state, awaited[0].seat, GAME.fallback(GAME.view(state, awaited[0].seat)), chance
        ).state
    assert (GAME.outcome(state).ending, GAME.outcome(state).by_rules) == (events.RoundLimit(40), False)
