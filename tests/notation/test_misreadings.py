"""Lines that are read as the move meant, or refused with their cause, and never as another move."""

import pytest

import notation
from notation import buttons
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.energy.facts import Buy, Fluctuate
from rules.facts import Refused
from rules.industrial_waste import moves as waste
from rules.industrial_waste.state import Auction, Phase
from rules.rolling_stock_stars import moves as stars
from rules.rolling_stock_stars.orders.kinds import BidUpTo
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from rules.ssii.moves import Counter, Deal, Offer
from tests.rules.energy.test_game import COAL, OIL, position
from tests.rules.rolling_stock_stars import positions as rss
from tests.rules.ssii.table import A, B, C, Table

E, NE, NW, W, SW, SE = HEADINGS


class Typist:
    def __init__(self, game_id, state, seat=0, language="en", names=("Ann", "Bob", "Cléo")):
        self.presenter = PRESENTERS[game_id]
        words = self.presenter.words(language, [Name(name) for name in names])
        self.scene = self.presenter.scene(state, seat, words)

    def move(self, text):
        draft = notation.read(self.presenter, self.scene, text)
        return draft.kind(**draft.values)

    def refusal(self, text):
        with pytest.raises(Refused) as refused:
            notation.read(self.presenter, self.scene, text)
        assert buttons.pressed(self.presenter, self.scene, text) is None
        return self.scene.words.fact(refused.value.refusal)


def opening(game_id):
    game = PRESENTERS[game_id].game
    return game.setup(3, game.options_form.kind(), Chance.named("typed")).state


def stars_table():
    return rss.Table(1, rss.player(30), rss.player(30), rss.player(30), offer="BME")


def stars_auction():
    return stars_table().play(0, stars.Auction("BME", 1)).state


def waste_auction():
    state = opening("industrial-waste")
    state.board.phase, state.board.active = Phase.AUCTION, 2
    state.board.auction = Auction([1, 2], materials=5, bid=1, leader=0)
    return state


@pytest.fixture(params=["rolling-stock-stars", "industrial-waste"])
def bidder(request):
    """The top bid is 1."""
    state = stars_auction() if request.param == "rolling-stock-stars" else waste_auction()
    return Typist(request.param, state, 1)


def test_a_bid_by_a_step_is_told_from_a_bid_to_a_total(bidder):
    bids = {
        2: ["raise by one", "je monte d’un", "bid 2"],
        3: ["raise by 2", "raise it by two", "bid +2", "bid up 2", "raise +two", "je surenchéris de 2"],
        4: ["je monte de 3", "je relance de trois", "enchérir de 3", "miser plus 3"],
        5: ["raise to 5", "je monte à 5", "je monte a 5", "mise de 5", "bid 5"],
    }
    for amount, lines in bids.items():
        for text in lines:
            move = bidder.move(text)
            assert move in (stars.Bid(amount), waste.Bid(amount)), text


def test_a_raise_that_could_be_either_asks_which(bidder):
    for text in ("raise 5", "je monte 5", "surenchérir 5", "raise to +5"):
        assert "Is your bid 5 or 6?" in bidder.refusal(text)


def test_a_limit_with_no_plain_figure_bids_nothing(bidder):
    for text in ("bid max", "raise max", "raise by max 3"):
        assert "No maximum was set" in bidder.refusal(text)
    for text in (
        "bid all",
        "raise by 2 max 10",
        "bid 3 (or 4)",
        "3 (max)",
        "bid first",
        "bid 3+",
        "bid 3 ❌",
    ):
        assert bidder.refusal(text)


@pytest.mark.parametrize(
    "text",
    ["bid max 10", "bid 10 max", "bid up to ten", "raise up to 10", "je mise jusqu'à 10", "miser 10 maxi"],
)
def test_a_maximum_is_a_standing_order_where_the_game_has_one(text):
    assert Typist("rolling-stock-stars", stars_auction(), 1).move(text) == BidUpTo("BME", 10)
    assert "No maximum was set" in Typist("industrial-waste", waste_auction(), 1).refusal(text)


def test_an_opening_bid_is_neither_a_limit_nor_a_step():
    ann = Typist("rolling-stock-stars", stars_table().state)
    for text, word in (("max 9", "max"), ("max", "max"), ("+9", "+9"), ("by 9", "by 9")):
        assert f"“{word}”" in ann.refusal(f"auction BME {text}")
    assert ann.move("auction BME at 9") == stars.Auction("BME", 9)


@pytest.mark.parametrize("game_id", PRESENTERS)
def test_small_talk_is_no_move(game_id):
    talk = "hi,sure,k,f,n,ha,non,pas,de,la,si,mon,on,out,is,can,don't,I do,I've,mate,à la,sur,vent,me"
    for language, more in (("en", ["no", "so", "No!", "SO", "o", "est", "no please"]), ("fr", [])):
        typist = Typist(game_id, opening(game_id), language=language)
        for text in talk.split(",") + more:
            assert typist.refusal(text)


def test_a_french_heading_alone_is_read_from_a_french_speaker():
    english, french = (Typist("sail-race", opening("sail-race"), language=code) for code in ("en", "fr"))
    assert [french.move(text) for text in ("NO", "so", "o", "nw")] == list(map(Steer, (NW, SW, W, NW)))
    assert [english.move(text) for text in ("cap NO", "ouest", "se", "ne")] == list(
        map(Steer, (NW, W, SE, NE))
    )


def test_a_sign_is_never_lost():
    ann = Typist("energy", position(dice=(6, 3)))
    for text in (
        "oil -six",
        "oil − six",
        "oil-six",
        "oil minus six",
        "pétrole moins six",
        "oil -$6",
        "oil -(6)",
        "oil ‑6",
    ):
        assert ann.move(text) == Fluctuate(OIL, -6), text
    assert ann.move("pétrole -un") == Fluctuate(OIL, -1)
    assert ann.move("buy -two") == Buy(-2)
    for text in ("oil 6-", "oil ➖6", "oil ⬇️ 6", "oil 📉 6", "fluctuate -oil 6", "oil → 6"):
        assert ann.refusal(text)
    assert "up or down?" in ann.refusal("oil down 6 and coal 3")


def test_a_price_is_not_a_number_of_units_or_points():
    ann = Typist("energy", position(on=COAL, units={COAL: 4}))
    for text in ("oil to 6", "pétrole à 6", "buy at 3", "sell all for 2", "acheter pour 3"):
        assert "cannot tell what" in ann.refusal(text)
    for text in ("buy first", "buy 2 max", "buy units=1 units=2"):
        assert "do not understand" in ann.refusal(text)


def test_only_an_emoji_that_sets_the_tone_is_passed_over():
    ann = Typist("energy", position(on=COAL))
    for text in ("buy 2 🙏", "👍🏽 buy 2", "buy 2 ❤️", "||buy 2||", "buy 2️⃣"):
        assert ann.move(text) == Buy(2), text
    for text in ("buy 2 🛢️", "buy 2 ❌", "🚫 pass", "~~buy 2~~", "> buy 2", "buy <@1>", "buy 2? 😅"):
        assert ann.refusal(text)


def test_a_no_belongs_to_the_field_that_follows_it():
    ann = Typist("industrial-waste", opening("industrial-waste"))
    assert ann.move("produce no advisor") == waste.Produce(False)
    assert "“non”" in ann.refusal("voter pour le non")


def test_a_term_of_a_contract_is_never_guessed():
    table = Table()
    table.play(Offer(Deal.LEND_BEGINNER, A), seat=B)
    ann, number = Typist("ssii", table.state), table.state.board.offers[0].number
    lines = ["counter max", "counter", f"counter {number}", f"counter {number} 1 5"]
    terms = ("max", "3 4", "99", "3 each", "3 par tour", "duration 3", "penalty 3", "3 at signing")
    for text in lines + [f"offer lend beginner Bob {words}" for words in terms]:
        assert "which field" in ann.refusal(text), text
    assert ann.move(f"counter {number} 1,5") == Counter(number, value="1.5")
    assert ann.move("counter duration=max").rounds > 3
    assert ann.move("contrer durée=un") == Counter(rounds=1)
    assert ann.refusal("counter duration= each=2")


@pytest.mark.parametrize("name", ["🦊", "😎", "Bob 🦊", "^^", "\u2068🦊\u2069"])
def test_a_name_of_symbols_is_its_owners_or_is_refused(name):
    text = f"offer sell beginner {name} 3"
    assert Typist("ssii", Table().state, names=("Ann", "Bob", name)).move(text).partner == C
    assert "do not understand" in Typist("ssii", Table().state).refusal(text)


def test_a_word_is_a_seat_only_when_nothing_else_is_meant():
    bob = Typist("ssii", Table().state, B, names=("Mel 🌸", "Bob", "7"))
    assert bob.move("proposer vendre un débutant à 3") == Offer(Deal.SELL_BEGINNER, value="3")
    for partner in ("a", "mel", "\u2068Mel 🌸\u2069"):
        assert bob.move(f"offer sell beginner {partner} 3") == Offer(Deal.SELL_BEGINNER, A, value="3")
    assert "partner and on delivery" in bob.refusal("offer sell beginner 7")
    assert "“me”" in bob.refusal("play ILOVEYOU on me")
