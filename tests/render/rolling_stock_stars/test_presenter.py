import re
from importlib.resources import files

import pytest

import notation
from render import menus, topics
from render.locale import LANGUAGES
from render.presenter import RECENT_MOVES
from rules.chance import Chance
from rules.rolling_stock_stars import moves
from rules.rolling_stock_stars.components import CARDS, CHARTERS, PRICES
from rules.rolling_stock_stars.state import Options, Phase
from tests.render.layout import LONG_NAMES, assert_fits_a_phone, assert_tidy
from tests.rules.rolling_stock_stars.positions import GAME, PRESENTER, Table, corp, player
from tests.rules.rolling_stock_stars.replay import Replay, fullest, load, traces

PAGES = {page.name: page for page in PRESENTER.pages}


def scene_of(state, history, language="fr", seat=None):
    words = PRESENTER.words(language, LONG_NAMES[: len(state.board.players)])
    return PRESENTER.scene(state, seat, words, history).drawn


def assert_fits(sheets):
    assert 1 <= len(sheets) <= 2
    for sheet in sheets:
        assert_tidy(sheet)
        assert len(sheet.png()) < 200 * 1024


def test_the_fullest_position_of_each_phase_fits_in_french_with_long_names():
    for state, history in fullest():
        sheets = PRESENTER.board(scene_of(state, history))
        assert_fits(sheets)
        owned = {company for corporation in state.board.corps.values() for company in corporation.companies}
        assert owned <= {mark.what for sheet in sheets for mark in sheet.marks}


@pytest.mark.exhaustive
@pytest.mark.parametrize("number", range(35))
def test_a_trace_has_words_and_tidy_boards_throughout(number):
    replay = Replay(load(traces()[number]))
    for count, _ in enumerate(replay.steps()):
        scene = scene_of(replay.state, replay.history[-RECENT_MOVES:], LANGUAGES[count % 3 > 0])
        assert all(PRESENTER.lines(scene.words, replay.history[-1]))
        for sheet in PRESENTER.board(scene) if count % 7 == 0 else ():
            assert_tidy(sheet)


@pytest.mark.parametrize("phase", [Phase.INVESTMENT, Phase.CLOSING])
@pytest.mark.parametrize("hoard", [4, 7, 22])
def test_a_table_with_every_company_owned_fits(phase, hoard):
    state = GAME.setup(6, Options(), Chance.named(0)).state
    board, left = state.board, list(CARDS)
    board.offer, board.phase = [], phase
    for seat, person in enumerate(board.players):
        person.cash, person.companies, person.shares = 888, [left.pop()], {list(CHARTERS)[seat]: 2}
    for index, code in enumerate(CHARTERS):
        count = min(hoard, len(left) - (len(CHARTERS) - index - 1))
        owned, left = left[:count], left[count:]
        board.corps[code] = corp(PRICES[-2 - index], 288, " ".join(owned), index if index < 6 else None, 4)
    scene = scene_of(state, [])
    assert_fits(PRESENTER.board(scene))
    assert_fits_a_phone(PAGES["corporation"].picture(scene, "JS"))
    assert_fits_a_phone(PAGES["player"].picture(scene, 0))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_can_be_looked_up(language):
    state, history = fullest()[0]
    scene = scene_of(state, history, language)
    for page in PRESENTER.pages:
        choices = page.choices(scene) if page.choices else {}
        assert all(len(label) <= 100 for label in choices)
        for choice in [None, *choices.values()]:
            assert len("\n".join(page.text(scene, choice))) < 3000
            if picture := page.picture(scene, choice):
                (assert_tidy if page.name == "ledger" else assert_fits_a_phone)(picture)


def test_a_card_names_its_partners_and_their_owners():
    table = Table(1, player(9, "KME", DA=1), foreign=(0, "BD"), offer="HE", DA=corp(10, 0, "BME", 0))
    assert PAGES["company"].text(table.scene(0), "BME")[1:] == [
        "Synergy partners, by owner:",
        "- Ann: KME +1",
        "- Foreign investor: BD +1",
        "- On offer: HE +1",
        "- Out of play: PR +1",
    ]


def test_the_ledger_has_the_net_worth_of_every_turn():
    replay = Replay(load(next(path for path in traces() if path.stem == "real-232836"))).run()
    rows = [
        line.split() for line in PAGES["ledger"].text(scene_of(replay.state, replay.history, "en"), None)[3:]
    ]
    assert rows[0] == ["1", "30", "30", "30", "30"] and len(rows) == replay.board.turn + 1
    assert rows[-1] == ["End", *map(str, replay.trace["result"]["scores"])]


def said(table, seat, move):
    """A move's effect, and the warnings that come before it."""
    scene = table.scene(seat)
    move = GAME.form_for(
        table.state, seat, type(move), given := {f: getattr(move, f) for f in move.__struct_fields__}
    ).make(given)
    events = GAME.preview(scene.view, seat, move)
    return PRESENTER.effect(scene, move, events).replace("\u00a0", " "), " ".join(
        PRESENTER.warnings(scene, move, events)
    )


def held(phase, price=12, cash=16, companies="BSE MHE", **more):
    return Table(
        phase, player(80, "BPM", PR=1), player(80, "WT", PR=1), PR=corp(price, cash, companies, 0, 3), **more
    )


@pytest.mark.parametrize(
    ("table", "seat", "move", "effect", "warning"),
    [
        (held(6), 0, moves.Dividend(2), "you get 2, treasury 10, price 11", ""),
        (held(1, offer="KME"), 0, moves.Auction("KME", 6), "earns +2, synergy +1, leaves you 74", ""),
        (
            held(1, offer="KME").play(0, moves.Auction("KME", 6)),
            1,
            moves.Bid(7),
            "earns +2, leaves you 73",
            "",
        ),
        (held(3), 0, moves.Acquire("BPM", "PR", 9), "synergy +2, income 5 → 10, 7 left", ""),
        (held(3), 1, moves.Offer("WT", "PR", 9), "PR income 5 → 9, your income −3", ""),
        (
            held(3, SM=corp(20, 9, "KME", 1)),
            0,
            moves.Offer("MHE", "SM", 9),
            "SM income 2 → 5, PR income −3",
            "",
        ),
        (held(9), 1, moves.Ipo("SM", 10), "you pay 9, 2 shares, treasury 29", ""),
        (held(8), 0, moves.Issue(), "treasury +11, price 11", ""),
        (held(1), 0, moves.Sell("PR"), "+11, Bob presides", ""),
        (held(1).play(0, moves.Pass()), 1, moves.Buy("PR"), "−13, you preside", ""),
        (held(4), 0, moves.Close("MHE"), "PR income −3, −1 ★", "Closing MHE is final"),
        (held(1, 5), 0, moves.Sell("PR"), "0, bankrupt", "PR will go bankrupt"),
        (held(8, 5), 0, moves.Issue(), "treasury +0, price 0, bankrupt", "PR will go bankrupt"),
        (
            held(6, 5, 10, "BSE"),
            0,
            moves.Dividend(1),
            "you get 1, treasury 7, price 0, bankrupt",
            "PR will go bankrupt",
        ),
        (
            held(3, cost=7),
            0,
            moves.Acquire("BPM", "PR", 9),
            "synergy +2, income −9 → −11, 7 left",
            "PR would go bankrupt",
        ),
        (held(4, cash=8, cost=7), 0, moves.Done(), "", "With 8 in its treasury and an income of −9"),
        (held(1, 68), 0, moves.Buy("PR"), "−75, ends the game", "This move ends the game"),
        (
            held(6, 68, 300),
            0,
            moves.Dividend(0),
            "you get 0, treasury 300, price 75, ends the game",
            "PR will reach 75",
        ),
    ],
)
def test_the_bot_does_the_arithmetic_and_asks_before_a_grave_move(table, seat, move, effect, warning):
    shown, asked = said(table, seat, move)
    assert shown == effect
    assert warning in asked and bool(asked) == bool(warning)


@pytest.mark.parametrize(("phase", "cash", "warned"), [(1, 8, True), (1, 9, False), (8, 8, False)])
def test_a_shareholder_is_told_of_a_coming_bankruptcy_in_time_to_sell(phase, cash, warned):
    lines = PRESENTER.hand_text(held(phase, cash=cash, cost=7).scene(1))
    assert any("PR would go bankrupt" in line for line in lines) == warned


def test_the_president_of_three_corporations_picks_the_buyer_first():
    corps = {"PR": corp(10, 30, "BME", 0), "SM": corp(11, 30, "BSE", 0), "DA": corp(12, 30, "KME", 0)}
    scene = Table(3, player(0, "WT BY", PR=1, SM=1, DA=1), **corps).scene(0)
    picks = [pick for group in menus.groups(GAME.forms(scene.view, 0)) for pick in group.picks]
    labels = [menus.caption(PRESENTER, scene, 0, pick)[0] for pick in picks]
    assert labels[:3] == [f"Buy a company for {code}…" for code in ("DA", "SM", "PR")]


def test_a_deal_between_ones_own_corporations_names_the_seller():
    table = Table(3, player(PR=1, SM=1), PR=corp(10, 0, "BME BSE", 0), SM=corp(11, 30, "KME", 0))
    form = GAME.form_for(table.state, 0, moves.Acquire, given := {"company": "BSE", "corp": "SM", "price": 2})
    assert PRESENTER.label(table.scene(0), form, given, ("price",)) == "SM buys BSE from PR for 2"


@pytest.mark.parametrize(
    ("language", "company", "share"),
    [
        ("en", "Auction company PR (from 19", "Buy a share of PR"),
        ("fr", "Enchère sur la société PR (dès 19", "Acheter une action PR"),
    ],
)
def test_the_company_and_the_shares_that_have_one_code_are_told_apart(language, company, share):
    scene = held(1, offer="PR").scene(0, language)
    picks = [pick for group in menus.groups(GAME.forms(scene.view, 0)) for pick in group.picks]
    labels = [menus.caption(PRESENTER, scene, 0, pick)[0] for pick in picks]
    assert share in labels
    form = GAME.form_for(held(1, offer="PR").state, 0, moves.Auction, {"company": "PR"})
    assert PRESENTER.label(scene, form, {"company": "PR"}, ("company",)).startswith(company)


def test_being_done_is_logged_for_deals_but_not_for_closing():
    for phase, lines in ((3, ["Ann is done dealing."]), (4, [])):
        table = held(phase).play(0, moves.Done())
        assert PRESENTER.lines(table.scene(0).words, table.events) == lines


def test_french_says_manche_for_the_nine_phases_and_tour_only_for_a_go():
    allowed = "(?:à son|c’est le) tour|tours de table|tour à tour|^order-no-deals = .*"
    for path in files("render").joinpath("locales", "fr").iterdir():
        if path.name.startswith(GAME.id) and "notation" not in path.name:
            text = re.sub(allowed, "", path.read_text("utf-8"), flags=re.I | re.M)
            assert not re.findall(r".*\btours?\b.*", text, re.I), path.name


def test_a_recap_follows_cash_worth_place_and_share_prices():
    assert PRESENTER.figures(held(1).scene(0)) == {"cash": 80, "net worth": 99, "place": 2, "PR": 12}


def test_a_company_is_listed_with_what_it_would_add():
    scene = held(3).scene(0)
    labels = [
        menus.caption(PRESENTER, scene, 0, pick)[0]
        for group in menus.groups(GAME.forms(scene.view, 0))
        for pick in group.picks
    ]
    assert "PR buys your BPM (synergy +2, income 5 → 10)" in [
        label.replace("\u00a0", " ") for label in labels
    ]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("auction mhe 9", moves.Auction("MHE", 9)),
        ("enchère sur la MHE à 9", moves.Auction("MHE", 9)),
        ("raise 11", moves.Bid(11)),
        ("buy a share of Prussian Railway", moves.Buy("PR")),
        ("vendre une action S", moves.Sell("S")),
        ("acquire PR PR 20", moves.Acquire("PR", "PR", 20)),
        ("offer E to S for 30", moves.Offer("E", "S", 30)),
        ("céder B à DA pour 24", moves.Offer("B", "DA", 24)),
        ("négocier 2", moves.Counter(2)),
        ("ipo MHE PR 11", moves.Ipo("PR", 11, "MHE")),
        ("float doppler at 12", moves.Ipo("DA", 12)),
        ("leave", moves.Pass()),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    draft = notation.read(PRESENTER, held(1).scene(0), text)
    assert draft.kind(**draft.values) == move


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_cover_each_phase_and_power(language):
    words = PRESENTER.words(language)
    titles = [words(name) for name in topics.names(words)]
    assert [title[0] for title in titles if title[0].isdigit()] == list("123456789")
    assert all(words(f"power-{code}.text") in words("topic-powers.text") for code in CHARTERS)


def test_french_elides_before_a_code_that_starts_with_a_vowel():
    words = PRESENTER.words("fr")
    for name, codes in (("corp", CHARTERS), ("company", CARDS)):
        for code in codes:
            assert words(f"of-{name}", **{name: code}) == ("d’" if code[0] in "AEIOU" else "de ") + code


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_corporations_card_of_tickets_shows_its_share_price(language):
    table = Table(3, player(0, "BY", JS=1), JS=corp(68, 150, "WT", 0))
    [sheet] = PRESENTER.board(scene_of(table.state, [], language))
    assert_tidy(sheet)
    assert "68" in {mark.what for mark in sheet.marks}
