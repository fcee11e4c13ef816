import re
from importlib.resources import files

import pytest
from msgspec import structs

import notation
from render import menus
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from render.ssii import pages, phrases
from rules.forms import values_of
from rules.ssii import events
from rules.ssii.components import BATCH, CARDS, Do, Effect
from rules.ssii.moves import (
    Accept,
    Counter,
    Deal,
    End,
    Interview,
    Offer,
    Place,
    Play,
    SellCard,
    Train,
    Withdraw,
)
from tests.render.layout import LONG_NAMES, assert_tidy
from tests.render.ssii.positions import crowded
from tests.rules.ssii.table import BANK, BEGINNER, DOTCOM, EXPERIENCED, NOVICE, A, B, C, Table

PRESENTER = PRESENTERS["ssii"]
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo")]
languages = pytest.mark.parametrize("language", LANGUAGES)


def scene(table, seat=None, language="en", names=NAMES):
    return PRESENTER.scene(table.state, seat, PRESENTER.words(language, names), [table.events])


@languages
def test_every_card_has_a_line_and_a_rule(language):
    shown = scene(Table(), language=language)
    assert len({tuple(pages.deck(shown, name)[:2]) for name in CARDS}) == len(CARDS)
    assert len("\n".join(pages.deck(shown, None))) < 3000


def test_a_rule_follows_its_effect(monkeypatch):
    words = PRESENTER.words("en")
    assert phrases.card_rule(words, "golf") == "A site you choose: 1 place opens."
    monkeypatch.setitem(
        CARDS, "golf", structs.replace(CARDS["golf"], aim="random", effects=(Effect(Do.CLOSE, 3),))
    )
    assert phrases.card_rule(words, "golf") == "A random site: the last 3 places close."


@languages
@pytest.mark.parametrize("seats", [4, 5])
def test_a_crowded_board_fits(language, seats):
    table = crowded(seats, seats + 2)
    table.events = [
        events.Played(A, max(CARDS, key=lambda name: len(PRESENTER.words(language).noun("card", name))))
    ]
    for sheet in PRESENTER.board(scene(table, None, language, LONG_NAMES[:seats]).drawn):
        assert_tidy(sheet)
        assert len(sheet.png()) < 200 * 1024


def test_a_payment_between_turns_is_dated_from_the_firms_own_turns():
    table = Table()

    def last_row(seat):
        return " ".join(pages.accounts(scene(table, B), seat)[-2].split())

    table.play(Offer(Deal.SELL_BEGINNER, B, value="5"))
    table.play(Accept(), seat=B)
    assert last_row(B) == "Before its first turn: paid −$5 → **$15**"
    table.until(B, 2)
    table.play(Offer(Deal.SELL_BEGINNER, A, signing="3"))
    table.play(Accept(), seat=A)
    assert last_row(A) == "Since its last turn: paid −$3 → **$21**"


def test_the_accounts_sheet_has_a_line_for_each_turn():
    table = Table()
    table.play(Offer(Deal.SELL_BEGINNER, B, value="5.5"))
    table.play(Accept(), seat=B)
    table.until(A, 2)
    rows = [" ".join(row.split()) for row in pages.accounts(scene(table, B), A)[1:-1]]
    assert rows == [
        "Opening cash: **$20**",
        "Round 1: bench −$1, received +$5.50 → **$24.50**",
        "Round 2: 0 → **$24.50**",
    ]


def test_a_score_is_given_as_a_sum():
    table = Table()
    table.set_site(BANK, "Aa")
    score, *parts = map(float, re.findall(r"[\d.]+", PRESENTER.standing(scene(table), A)))
    assert parts[1:] == [5 + 3 + 3, 2] and score == sum(parts)


def test_the_sum_of_a_roll_is_shown_before_and_after():
    table, the_sum = Table(), "30 + 10×0 (people on sites) + 5×0 (clients) + 20 (grade and cards) = **50%**"
    assert f"- Hire a beginner: {the_sum}" in pages.chances(scene(table), None)
    table.play(Interview(BEGINNER), 12)
    assert f"- **Ann**, Hire a beginner: {the_sum}, rolled 12" in pages.chances(scene(table), None)


def test_open_contracts_show_their_terms_but_not_a_card_to_third_parties():
    table = Table()
    table.give(A, "golf")
    table.play(SellCard("golf", B, delay=1))
    table.play(Accept(), seat=B)
    [public], [private] = (pages.open_contracts(scene(table, seat).plain, None) for seat in (C, B))
    assert "Ann sells a card to Bob. Starts in round 2. Bob pays $2 on delivery" in public
    assert private == public.replace("a card", "“A round of golf”")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("place dodu beginner", Place(BANK, BEGINNER)),
        ("play 1 bank", Play("golf", BANK)),
        ("former non-informaticien", Train(NOVICE)),
        ("offer sell beginner Bob 7", Offer(Deal.SELL_BEGINNER, B, value="7")),
        (
            "offer lend experienced Bob duration=4 each=$1.50",
            Offer(Deal.LEND_EXPERIENCED, B, rounds=4, each="1.5"),
        ),
        ("proposer prêter un débutant Bob par tour=1,5", Offer(Deal.LEND_BEGINNER, B, each="1.5")),
        ("contrer 4 à la livraison=5", Counter(4, value="5")),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    table = Table()
    table.give(A, "golf")
    draft = notation.read(PRESENTER, scene(table, A), text)
    assert draft.kind(**draft.values) == move


@languages
def test_every_example_in_the_rules_can_be_read(language):
    table = Table()
    table.give(A, "golf", "palm", "audit")
    shown = scene(table, A, language)
    examples = re.findall(r"`(\w[^`]*)`", shown.words("topic-typing.text"))
    assert {notation.read(PRESENTER, shown, text).kind for text in examples} == set(PRESENTER.game.moves)


def test_what_cannot_be_delivered_yet_comes_last_and_says_so():
    table = Table(2)
    table.set_site(BANK, "XA")
    start = menus.begin(PRESENTER.game.form_for(table.state, A, Offer, {}), {})
    labels = [menus.caption(PRESENTER, scene(table, A), A, pick)[0] for pick in menus.branches(start)]
    assert "Sell an experienced consultant (later)" in labels and "Sell a beginner" in labels
    assert labels == sorted(labels, key=lambda label: "later" in label)


def warned(table, move, seat=A):
    """In English. French must have as many warnings."""
    game = PRESENTER.game
    move = game.form_for(table.state, seat, type(move), values_of(move)).make(values_of(move))
    preview = game.preview(game.view(table.state, seat), seat, move)
    english, french = (
        PRESENTER.warnings(scene(table, seat, tongue), move, preview) for tongue in ("en", "fr")
    )
    assert len(english) == len(french)
    return " ".join(english)


@pytest.mark.parametrize(
    ("site", "actions", "asked"), [("b", 1, True), ("b", 0, False), ("ab", 0, True), ("ba", 0, False)]
)
def test_a_missed_appointment_asks_first_if_it_can_be_kept_or_costs_a_rank(site, actions, asked):
    table = Table()
    table.set_site(BANK, site)
    table.board.agenda.actions = actions
    assert ("not kept your appointment" in warned(table, End())) == asked


@pytest.mark.parametrize(
    ("offer", "warning"),
    [
        (Offer(Deal.BUY_BEGINNER, B, value="0", rounds=4, term="20"), "before this contract does"),
        (Offer(Deal.BUY_BEGINNER, B, value="0", rounds=3, term="20"), ""),
        (Offer(Deal.BORROW_BEGINNER, B, rounds=4), ""),
    ],
)
def test_both_sides_are_warned_of_a_term_after_the_last_round(offer, warning):
    table = Table(length=4)
    before = warned(table, offer)
    table.play(offer)
    assert warned(table, Accept(), B) == before and warning in before and bool(before) == bool(warning)


def test_a_start_after_the_last_round_is_warned_of():
    table = Table(length=4)
    table.until(B, 1)
    assert "never take effect" in warned(table, Offer(Deal.SELL_BEGINNER, A, delay=3), B)
    assert not warned(table, Offer(Deal.SELL_BEGINNER, C, delay=3), B)


@pytest.mark.parametrize(
    ("staff", "actions", "warns"), [("aaX", 0, True), ("aaX", 1, False), ("aXa", 0, False)]
)
def test_a_withdrawal_that_no_visit_can_cover_is_warned_of(staff, actions, warns):
    table = Table()
    table.set_site(BANK, staff)
    table.board.agenda.actions = actions
    assert ("no action left to visit" in warned(table, Withdraw(BANK, 1))) == warns


def test_taking_someone_whom_a_site_expects_is_warned_of():
    table = Table()
    table.set_bench(A, BEGINNER, EXPERIENCED)
    assert not warned(table, Train(BEGINNER))
    table.play(Place(BANK, EXPERIENCED), 1)
    assert "Crédit Dodu needs an experienced" in warned(table, Train(BEGINNER))
    assert "Crédit Dodu needs an experienced" in warned(table, Offer(Deal.SELL_EXPERIENCED, B))
    assert not warned(table, Offer(Deal.SELL_BEGINNER, B))


def test_a_delivery_at_risk_is_warned_of():
    table = Table()
    table.set_site(BANK, "XB")
    table.play(Offer(Deal.BUY_EXPERIENCED, B))
    assert "You could not deliver today" in warned(table, Accept(), B)
    table.play(Offer(Deal.SELL_BEGINNER, C, delay=1))
    table.play(Accept(), seat=C)
    assert "Contract 2 needs a beginner" in warned(table, Place(BANK, BEGINNER))
    table.set_bench(A, BEGINNER, BEGINNER)
    assert not warned(table, Place(BANK, BEGINNER))


def test_the_panel_says_when_a_contract_starts_and_then_when_it_ends():
    table = Table()
    table.play(Offer(Deal.LEND_BEGINNER, B, delay=1))
    table.play(Accept(), seat=B)
    assert PRESENTER.hand_text(scene(table, B).plain)[-1].endswith("to Bob when round 2 begins.")
    table.until(A, 2)
    assert PRESENTER.hand_text(scene(table, B).plain)[-1].endswith("to Bob, until round 5.")


def story(table, language="en"):
    return PRESENTER.lines(
        PRESENTER.words(language, NAMES).plain, [e for e in table.events if e.seen_by(None)]
    )


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("small-ad", "A beginner and a non-IT recruit apply."),
        ("job-fair", "2 beginners apply."),
        ("graduation", "A beginner applies to each firm."),
        ("euro", "Crédit Dodu, Allô Télécom, and Mutuelle Pépin open a place."),
    ],
)
def test_like_effects_share_a_sentence_and_only_a_tp_card_has_its_joke(card, line):
    table = Table()
    if card in BATCH:
        table.give(A, card)
        table.play(Play(card))
    else:
        table.stack(card)
        table.end_turn()
    told = story(table)[-1]
    assert told.replace(", and", " and").endswith(line.replace(", and", " and"))
    assert (PRESENTER.words("en")(f"card-{card}.line") in told) == (card not in BATCH)


@pytest.mark.parametrize(
    ("move", "roll", "line"),
    [
        (Interview(BEGINNER), 50, "✅ Ann hires a beginner (roll 50 ≤ 50)."),
        (Interview(BEGINNER), 51, "❌ Ann sees a beginner, who hesitates (roll 51 > 50)."),
        (Interview(BEGINNER), 99, "❌ Ann fails to hire a beginner, who applies to Cléo (roll 99 > 50)."),
        (Place(BANK, BEGINNER), 7, "✅ Ann wins a place at Crédit Dodu (roll 7 ≤ 50)."),
        (Place(BANK, BEGINNER), 77, "❌ Ann is turned down at Crédit Dodu (roll 77 > 50)."),
    ],
)
def test_an_attempt_and_its_roll_are_one_sentence(move, roll, line):
    table = Table()
    table.play(move, roll)
    assert [told.replace("\u00a0", " ") for told in story(table)] == [line]


@languages
def test_a_button_writes_a_site_as_it_is_spelt(language):
    table = Table(4)
    table.board.sites[DOTCOM].lobby.append(A)
    table.set_site(DOTCOM, "Xa")
    table.give(A, "golf")
    shown, labels = scene(table, A, language), []
    for form in PRESENTER.game.forms(shown.view, A):
        if form.kind in (Place, Play, Withdraw):
            start = menus.begin(form, {})
            labels += [menus.caption(PRESENTER, shown, A, pick)[0] for pick in menus.branches(start)]
    assert any(label.startswith("e-Potiron") for label in labels) and "E-Potiron" not in " ".join(labels)


def test_french_never_puts_de_before_a_name_that_may_need_an_elision():
    folder = files("render") / "locales" / "fr"
    text = "".join(file.read_text() for file in folder.iterdir() if file.name.startswith("ssii"))
    assert not re.findall(r"\b(?:de|que) \{ \$(?:site|seat|name|office|author|owner|active|rival) \}", text)


@languages
def test_a_cards_button_says_what_it_does_and_fits(language):
    table = Table()
    for card in sorted(BATCH):
        table.state.hands[A] = [card]
        shown = scene(table, A, language)
        for form in PRESENTER.game.forms(shown.view, A):
            if form.kind is Play:
                start = menus.Pick(form, {}, (), "card")
                for pick in menus.branches(start):
                    label, effect = menus.caption(PRESENTER, shown, A, pick)
                    assert label.endswith(phrases.card_gist(shown.words, card))
                    assert len(label) <= 80, (label, effect)


@pytest.mark.parametrize(("delay", "said"), [(0, False), (1, True)])
def test_penalties_are_told_only_of_a_contract_that_can_be_broken(delay, said):
    table = Table()
    table.play(Offer(Deal.SELL_BEGINNER, B, delay=delay))
    assert ("Penalty" in story(table)[0]) == said


@languages
def test_pay_fits_on_the_floors_of_four_sites(language):
    table = Table(4)
    for site, client in table.board.sites.items():
        table.set_site(site, "AbcD")
        client.bug = "cobol"
    [sheet] = PRESENTER.board(scene(table, None, language, LONG_NAMES[:4]).drawn)
    assert_tidy(sheet)
    assert any(re.search("2[.,]50", mark.what) and "$" in mark.what for mark in sheet.marks)


def test_the_first_of_two_sheets_tells_the_last_move_since_a_film_shows_no_other():
    table = Table(5)
    table.play(Interview(BEGINNER), 1)
    town, _ = PRESENTER.board(scene(table, names=LONG_NAMES[:5]).drawn)
    assert "Interview: hired" in [mark.what for mark in town.marks]


@pytest.mark.parametrize("card", ["iso", "golf", "love-letter"])
def test_the_buttons_of_a_lone_card_name_it(card):
    table = Table()
    table.give(A, card)
    shown = scene(table, A)
    [group] = [g for g in menus.groups(PRESENTER.game.forms(shown.view, A)) if g.form.kind is Play]
    assert len(group.picks) > 1
    for pick in group.picks:
        assert shown.words.plain.noun("card", card) in menus.caption(PRESENTER, shown, A, pick)[0]


@pytest.mark.parametrize("text", ["jouer ILOVEYOU à Cléo", "jouer ILOVEYOU à C"])
def test_the_preposition_before_a_name_is_not_seat_a(text):
    assert notation.read(PRESENTER, scene(Table(), B), text).values == {"card": "love-letter", "rival": C}


@pytest.mark.parametrize(("words", "seat"), [("A à 5", 0), ("à A à 5", 0), ("D à 5", 3), ("à D à 5", 3)])
def test_a_seats_letter_is_told_from_the_preposition_beside_it(words, seat):
    shown = scene(Table(), B, names=[*NAMES, Name("Dan")])
    values = notation.read(PRESENTER, shown, f"vendre-carte golf {words}").values
    assert values == {"card": "golf", "partner": seat, "value": "5"}
