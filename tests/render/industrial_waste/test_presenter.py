import re

import pytest

import notation
from players.match import play_out
from render import menus, topics
from render.industrial_waste.advice import advise
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.industrial_waste import events
from rules.industrial_waste.components import Card, Rule
from rules.industrial_waste.moves import (
    NOTHING,
    Bid,
    Discard,
    Fire,
    Hire,
    Innovate,
    Keep,
    Negotiate,
    Pass,
    Produce,
    Sell,
    Side,
    Take,
    Vote,
)
from rules.industrial_waste.state import Lot, Options, Phase
from tests.render.layout import LONG_NAMES, assert_fits_a_phone, assert_tidy
from tests.rules.industrial_waste.positions import GAME, STAFF, WASTE, play, position, variant

PRESENTER = PRESENTERS[GAME.id]
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo", "Dan")]
ALL_RULES = [rule for rule in Rule if rule is not Rule.REPEAL]
languages = pytest.mark.parametrize("language", LANGUAGES)


def scene(state, seat=None, language="en", names=NAMES, last=()):
    return PRESENTER.scene(
        state, seat, PRESENTER.words(language, names[: len(state.board.factories)]), [last]
    )


def assert_all_tidy(state, language, last=()):
    [board] = PRESENTER.board(scene(state, None, language, LONG_NAMES, last).drawn)
    assert_tidy(board)
    assert_fits_a_phone(PRESENTER.close_up(scene(state, None, language, LONG_NAMES, last).drawn))
    assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language, LONG_NAMES, last).drawn))
    return board


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("take lot 2", Take(2)),
        ("Je prends le lot 2", Take(2)),
        ("produce with advisor", Produce(True)),
        ("produire avec le consultant", Produce(True)),
        ("innovate waste waste", Innovate(WASTE, WASTE)),
        ("innover dechets et personnel", Innovate(WASTE, STAFF)),
        ("discard recycling", Discard(Card.RECYCLING)),
        ("j'offre 4", Bid(4)),
        ("bid 4M", Bid(4)),
        ("offrir 4 millions", Bid(4)),
        ("vote yes", Vote(Side.FOR)),
        ("voter contre corruption", Vote(Side.AGAINST, True)),
        ("negotiate compulsory clean-up clean", Negotiate(Rule.CLEAN_UP, clean=True)),
        ("négocier abroger écotaxe", Negotiate(Rule.REPEAL, Rule.TAX)),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    draft = notation.read(PRESENTER, scene(position(), 0), text)
    assert draft.kind(**draft.values) == move


@languages
def test_every_example_in_the_typing_topic_is_a_move(language):
    words = PRESENTER.words(language)
    assert "topic-typing" in topics.names(words)
    examples = re.findall("`(\\w[^`]*)`", words("topic-typing.text"))
    kinds = {notation.read(PRESENTER, scene(position(), 0), text).kind for text in examples}
    assert kinds == set(GAME.moves)


def test_a_move_is_written_without_what_goes_without_saying():
    shown = scene(variant("production innovation negotiation advisor", waste=3), 0)
    moves = [Produce(), Produce(True), Innovate(WASTE), Negotiate(Rule.TAX), Negotiate(NOTHING, clean=True)]
    assert [notation.write(PRESENTER, shown, move) for move in moves] == [
        "produce",
        "produce advisor",
        "innovate waste",
        "negotiate waste tax",
        "negotiate nothing clean",
    ]


@pytest.mark.parametrize(
    ("card", "state", "said", "blocked"),
    [
        ("production", position(growth=16), "Earn 16 M. Uses 5 materials and makes 5 waste.", False),
        ("production", position(materials=3), "Production needs 5 materials; you have 3.", True),
        ("production", variant(rules=[Rule.TAX]), "Earn 11 M.", False),
        ("recycling", position(waste=7), "Waste 7 → 4.", False),
        ("recycling", variant(waste=7), "Waste 7 → 5.", False),
        ("innovation", variant(rules=[Rule.SUBSIDY], tracks=(2, 5, 5)), "2–5 M: up to +5 points", False),
        ("growth", position(growth=19), "becomes the last", False),
        ("advisor", position(loans=1), "repays a loan", False),
    ],
)
def test_a_card_says_what_it_would_do_now(card, state, said, blocked):
    advice = advise(PRESENTER.words("en"), state.board, 0, Card(card))
    assert said in advice.text.replace("\u00a0", " ") and advice.blocked == blocked


def test_buttons_give_their_effect_and_only_the_players_own_mention_a_loan():
    state = position("staff innovation", cash=2, tracks=(5, 1, 1))

    def buttons(seat):
        shown = scene(state, seat)
        picks = [pick for group in menus.groups(GAME.forms(shown.view, 0)) for pick in group.picks]
        return [" | ".join(menus.caption(PRESENTER, shown, 0, pick)).replace("\u00a0", " ") for pick in picks]

    assert buttons(None)[:2] == [
        "Fire | staff → 4, too few to produce",
        "Innovate: staff 5 → 4 | −5 M, +2 points",
    ]
    assert buttons(0)[1] == "Innovate: staff 5 → 4 | −5 M, +2 points, needs a loan"


@languages
def test_every_card_fits_in_a_hand_and_in_a_lot_whatever_it_says(language):
    spent = {"growth": 20, "tracks": (1, 1, 1), "materials": 0}
    states = [
        position(growth=19, waste=11, loans=1),
        position(waste=16, cash=250),
        position(staff=4, loans=14, cash=0),
        variant(rules=ALL_RULES, waste=19),
        variant(proposals=(Rule.REPEAL,), **spent),
    ]
    cards = [card for card in Card if card is not Card.ALERT] * 2
    for state in states:
        factory = state.board.factories[0]
        for start in (0, 4, 8):
            factory.cards = cards[start : start + 4]
            assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language, LONG_NAMES).drawn))
        factory.cards, state.board.lots = cards[:1], [Lot(cards[n : n + 3]) for n in range(0, 15, 3)]
        assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language, LONG_NAMES).drawn))
        for start in (0, 5):
            factory.cards, state.board.lots = [], [Lot(cards[n : n + 3]) for n in (start, start + 3)]
            assert_fits_a_phone(PRESENTER.hand(scene(state, 0, language, LONG_NAMES).drawn))


@languages
@pytest.mark.parametrize("open_cash", [False, True])
def test_a_crowded_variant_board_fits_and_lists_the_rules_in_force(language, open_cash):
    hands = ("negotiation", "", "materials bribery production innovation", "")
    state = position(*hands, seats=4, options=Options(True, open_cash=open_cash), rules=ALL_RULES, waste=32)
    for factory in state.board.factories:
        factory.loans = 12
        factory.cash, factory.materials, factory.growth = 188, 120, 20
    words = PRESENTER.words(language)
    drawn = {mark.what.lower() for mark in assert_all_tidy(state, language).marks}
    assert {words.noun("rule", rule) for rule in ALL_RULES} <= drawn and ("188\u00a0m" in drawn) == open_cash
    for rule in ALL_RULES if not open_cash else ():
        voting, last = play(state, Negotiate(Rule.REPEAL, rule, clean=True))
        shown = scene(voting, None, language, LONG_NAMES, last).drawn
        assert_tidy(PRESENTER.board(shown)[0])
        assert_fits_a_phone(PRESENTER.close_up(shown))
    state.board.discard(2, Card.MATERIALS)
    for card in (Card.PRODUCTION, Card.INNOVATION):
        state.board.discard(2, card)
    state.board.common_waste = 0
    for moves in ([Keep(), Keep()], [Take(1), Bid(49)], [Pass()] * 3):
        state, last = play(state, *moves)
        assert_all_tidy(state, language, last)


@pytest.mark.parametrize(
    ("seats", "language"), [(3, "fr"), pytest.param(4, "en", marks=pytest.mark.exhaustive)]
)
def test_the_board_fits_after_each_kind_of_event(seats, language):
    seen = set()
    for turn in play_out(GAME, ["casual"] * seats, Options(seats == 3), Chance.named("kinds").seed):
        if kinds := {*map(type, turn.step.events), turn.step.state.board.phase} - seen:
            seen |= kinds
            board = assert_all_tidy(turn.step.state, language, turn.step.events)
    assert {events.Fined, events.BooksOpened, Phase.AUCTION} <= seen and len(board.png()) < 200 * 1024


def all_that_others_see(state, owner, last, pictures):
    """What the table and a rival are shown or offered, and whether chat would hold back the owner's moves."""
    public, rival = scene(state, last=last), scene(state, (owner + 1) % 3, last=last)
    seen = [GAME.awaited(state), PRESENTER.board_text(public), PRESENTER.hand_twin(rival)]
    seen.append(PRESENTER.figures(rival))
    for shown, forms in (
        (public, menus.public_forms(PRESENTER, public)),
        (rival, GAME.forms(rival.view, rival.view.seat)),
    ):
        seat = GAME.awaited(state)[0].seat if shown is public else rival.view.seat
        for pick in (pick for group in menus.groups(forms) for pick in group.picks):
            seen += [menus.caption(PRESENTER, shown, seat, pick), menus.options(pick)]
            seen += GAME.preview(shown.view, seat, pick.form.build(pick.values)) if pick.plays else []
    own = scene(state, owner)
    for form in GAME.forms(own.view, owner):
        seen.append((form.kind, form.key, form.blocked))
        for move in [] if form.blocked else list(form.moves())[:: 7 if form.kind is Bid else 1]:
            asked = PRESENTER.asks_in_public(own, move, GAME.preview(own.view, owner, move))
            seen.append((move, asked))
    if pictures:
        drawn = *PRESENTER.board(public.drawn), PRESENTER.close_up(public.drawn), PRESENTER.hand(rival.drawn)
        seen += [canvas.image.tobytes() for canvas in drawn]
    return seen


@pytest.mark.parametrize("every", [12, pytest.param(1, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("options", [Options(), Options(variant=True)], ids=["plain", "variant"])
def test_cash_shows_nowhere_before_the_end(options, every):
    *turns, _ = play_out(GAME, ["casual"] * 3, options, Chance.named("secrecy").seed)
    phases = set()
    for number, turn in enumerate(turns):
        board = turn.step.state.board
        if number % every and board.phase in phases:
            continue
        for owner in {board.waiting_for[0], number % 3}:
            records = []
            for cash in (0, 7, 60):
                state = GAME.copy(turn.step.state)
                state.board.factories[owner].cash = cash
                records.append(all_that_others_see(state, owner, turn.step.events, board.phase not in phases))
            assert records[0] == records[1] == records[2]
        phases.add(board.phase)


def warnings(state, move, language="en"):
    shown = scene(state, 0, language)
    said = PRESENTER.warnings(shown, move, GAME.preview(shown.view, 0, move))
    return " ".join(" ".join(said).split())


def held_in_chat(state, move):
    shown = scene(state, 0)
    return PRESENTER.asks_in_public(shown, move, GAME.preview(shown.view, 0, move))


@languages
@pytest.mark.parametrize(
    ("hand", "staff", "move", "wages"),
    [
        ("staff", 4, Hire(), 5),
        ("staff advisor", 2, Hire(True), 4),
        ("production", 5, Keep(), 5),
        ("production growth", 5, Discard(Card.PRODUCTION), 5),
        ("production staff", 5, Fire(), 4),
    ],
)
def test_a_move_that_strands_the_wages_warns_and_chat_holds_it_for_all(language, hand, staff, move, wages):
    short, solvent = (position(hand, staff=staff, cash=cash) for cash in (wages - 1, wages))
    said = warnings(short, move, language)
    assert f"{wages} M" in said and f"{wages - 1} M" in said and re.search("borrow|emprunter", said)
    assert not warnings(solvent, move, language)
    assert held_in_chat(short, move) and held_in_chat(solvent, move)
    assert not held_in_chat(position(hand, staff=staff, options=Options(open_cash=True)), move)


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position("staff production", staff=4, cash=2), Hire()),
        (position("staff production", tracks=(4, 5, 5), cash=2), Fire()),
        (position("production production", cash=2), Discard(Card.PRODUCTION)),
        (position("production growth", cash=2), Discard(Card.GROWTH)),
        (position("production", materials=0, cash=2), Keep()),
        (position("production", cash=2), Produce()),
    ],
)
def test_a_move_that_leaves_the_wages_no_worse_off_is_not_questioned(state, move):
    assert not held_in_chat(state, move)


@languages
@pytest.mark.parametrize("card", ["growth", "bribery"])
@pytest.mark.parametrize("ending", [{}, {"reached_top": True}, {"round": 30}])
def test_the_last_round_promises_no_next_one(language, card, ending):
    state, words = position(card), PRESENTER.words(language, NAMES)
    for name, value in ending.items():
        setattr(state.board, name, value)
    kept, happened = play(state, Keep())
    drawn = " ".join(mark.what for mark in assert_all_tidy(kept, language, happened).marks)
    for said in (words.fact(GAME.awaited(state)[0].ask, "you"), PRESENTER.tell(words, happened[0]), drawn):
        assert bool(re.search("next round|manche suivante|la suite", said)) == (not ending)
    assert bool(warnings(state, Keep(), language)) == (bool(ending) and card != "bribery")


@pytest.mark.parametrize(
    ("rules", "makes", "english", "french"),
    [
        ([], 2, "yellow: an alert would cost everyone 5 M", "jaune : une alerte coûterait à chacun 5 M"),
        ([Rule.LABEL], 2, "yellow. The eco-label spares you", "jaune. L’écolabel vous protège"),
        ([Rule.LABEL], 3, "cost you, and every other factory without", "sans écolabel, dont la vôtre, 5 M"),
    ],
)
def test_the_pollution_warning_knows_whom_the_eco_label_spares(rules, makes, english, french):
    state = variant("production", rules=rules, tracks=(5, 5, makes), waste=12)
    assert english in warnings(state, Produce()) and french in warnings(state, Produce(), "fr")


def test_a_seller_cannot_preview_the_buyers_loan():
    state, _ = play(position("materials"), Sell(), Bid(30), Pass())
    assert events.HadToBorrow(1, 20) in play(state, Pass())[1]
    assert [type(event) for event in GAME.preview(GAME.view(state, 0), 0, Pass())] == [
        events.Passed,
        events.BoughtMaterials,
    ]


def test_the_pass_that_gives_the_materials_away_says_so():
    def effect(state, seat):
        shown = scene(state, seat)
        return PRESENTER.effect(shown, Pass(), GAME.preview(shown.view, seat, Pass()))

    state, _ = play(position("materials"), Sell())
    assert effect(state, 1) == "" and effect(play(state, Pass())[0], 2) == "free for Ann"


@pytest.mark.parametrize(("materials", "foretold"), [(5, False), (0, True)])
def test_no_loan_is_foretold_while_a_production_can_pay_the_wages(materials, foretold):
    lines = PRESENTER.hand_text(scene(position("production", cash=1, materials=materials), 0))
    assert any("borrow" in line for line in lines) == foretold


def test_an_innovation_is_told_in_french_with_its_units():
    _, happened = play(position("innovation advisor", tracks=(2, 5, 4)), Innovate(STAFF, WASTE))
    said = " ".join(PRESENTER.tell(PRESENTER.words("fr", NAMES), happened[0]).split())
    assert said.endswith("plus qu’un employé et 3 déchets par production.")


@pytest.mark.parametrize(
    ("text", "verb", "values"),
    [
        ("je choisis le lot n°2", "Take", {"lot": 2}),
        ("je surenchéris", "Raise", {}),
        ("je jette", "Discard", {}),
        ("recycler mes déchets avec consultant", "Recycle", {"advisor": True}),
        ("j’offre 3 millions", "Bid", {"amount": 3}),
    ],
)
def test_french_is_read_as_it_is_spoken(text, verb, values):
    draft = notation.read(PRESENTER, scene(position(), 0), text)
    assert (draft.kind.__name__, draft.values) == (verb, values)
