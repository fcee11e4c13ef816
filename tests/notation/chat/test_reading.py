"""Lines as people type them: each plays the move meant, or nothing."""

import pytest

from notation.chat import lexicon, reader
from notation.chat.senses import Mark, Strength, Term, Verb
from rules.chance import Chance
from rules.energy.facts import Buy, Fluctuate, Pass, Play, Roll, Sell
from rules.industrial_waste import moves as waste
from rules.rolling_stock_stars import moves as stars
from rules.rolling_stock_stars.orders.kinds import BidUpTo, KeepPassing
from rules.sail_race.components import HEADINGS
from rules.sail_race.facts import Steer
from rules.ssii.moves import Deal
from tests.notation.chat.writer import Writer
from tests.notation.test_misreadings import opening, stars_auction, stars_table, waste_auction
from tests.rules.energy.test_game import COAL, GAS, OIL, position
from tests.rules.industrial_waste.positions import position as factory
from tests.rules.rolling_stock_stars import positions as rss
from tests.rules.ssii.table import B, Table

E, NE, NW, W, SW, SE = HEADINGS


def buyer(language="en", **more):
    return Writer("energy", position(on=COAL, cash=50, **more), language=language)


def test_politeness_remarks_emoji_slips_and_endings_pass():
    buyer().check(
        {
            "ill take 3 coal thx;3 coal please 🙏;coal x3;byu three;buying 3, wish me luck;3;buy max": Buy(
                3, COAL
            ),
            "buy a coal;just one;I need to buy 1;not 3, buy 1;buy 3 coal, no wait, 1": Buy(1, COAL),
            "nah too expensive, pass;don't buy;no thanks;nothing for me;pass on the coal;passs": Pass(),
        }
    )
    buyer("fr").check(
        {
            "j'en prends 3;jachete trois charbons stp;allez, 3 pour moi;j'achète 2... non 3 plutôt": Buy(
                3, COAL
            ),
            "j'achète pas;sans moi;c'est trop cher je passe": Pass(),
        }
    )


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (
            "en",
            "buy 3 if it drops;buy 3 or pass;maybe buy 3;buy 3 next turn;buy 3, not;buy 3 jk;buy 3, no wait",
        ),
        ("en", "I bought 3;Bob buys 3;you buy 3;forgot to buy 3;buying 3 is a mistake;should I buy 3;buy 3?"),
        (
            "en",
            "buy 2 3;buy 3 oil;buy 3 for $1;buy under 3;buy more than 1;buy up to 3;buy 3 no 2",
        ),
        (
            "en",
            "1 sec;round 2;3 of us;back in 3;I have 3;don't pass;pass the salt;3 is too many",
        ),
        ("fr", "ça passe;un instant;Bob croit que je passe"),
        ("en", "oh sure, buy 3;buy 3 🙄;buy 3, what could go wrong;buy 3 /s;lovely weather, buy 3, go broke"),
        ("en", "I'd buy 3;buy 3 but it's too early;I want 3 coal but I'm broke"),
        ("fr", "j'en prendrais bien 3;je veux 3 charbons mais je suis fauché"),
        ("fr", "ben voyons, j'achète 3;j'achète 3, super idée"),
        ("en", "buy 3 for Bob;I'm out of cash;no"),
        (
            "fr",
            "pas 3;2 min;3 c'est trop;j'achèterais bien 3;j'ai acheté 3;je passe demain;de rien;tout à fait",
        ),
        (
            "fr",
            "moins de 3;j'achète 3 après;puis-je acheter 3;acheter 3 ça fait mal",
        ),
    ],
)
def test_words_that_change_the_meaning_are_never_skipped(language, lines):
    buyer(language).check({lines: None})


def test_a_figure_that_the_move_does_not_take_must_agree_with_it():
    ann = buyer()
    price = ann.state.board.prices[COAL]
    ann.check({f"3 coal for ${3 * price}": Buy(3, COAL), f"3 coal for ${3 * price + 1}": None})
    assert ann.offers(f"3 coal for ${3 * price + 1}")[0] == Buy(3, COAL)
    assert ann.offers(f"buy coal for ${2 * price}")[0] == Buy(2, COAL)


def test_where_two_moves_fit_both_are_offered():
    ann = buyer(units={COAL: 3})
    assert set(ann.offers("2 coal")) == {Buy(2, COAL), Sell(2, COAL)}
    assert ann.offers("sell all but one") == [Sell(2, COAL)]
    assert ann.offers("don't sell") == [Pass()] and ann.offers("sell 2?") == [Sell(2, COAL)]


def test_a_move_that_the_line_sets_aside_is_not_offered_first():
    assert buyer().offers("3 is too many, buy 1") == [Buy(1, COAL), Buy(3, COAL)]
    assert Writer("energy", position(dice=(3,))).offers("oil down") == [Fluctuate(OIL, -3)]
    assert Writer("energy", position(dice=(6, 3))).offers("6 off oil, 3 on coal")[:2] == [
        Fluctuate(OIL, -6, COAL, 3),
        Fluctuate(OIL, -6, COAL, -3),
    ]
    Writer("sail-race", opening("sail-race")).check(
        {"east not west": Steer(E), "east not east;steer from southwest to west": None}
    )


def test_a_sign_comes_from_the_words_around_a_figure():
    both_down = "lower oil 6 coal 3;oil 6 down coal 3 down;-6 oil -3 coal"
    Writer("energy", position(dice=(6, 3))).check(
        {
            "+6 oil -3 coal;oil up 6, coal down 3;raise oil by 6 and drop coal by 3": Fluctuate(
                OIL, 6, COAL, -3
            ),
            both_down: Fluctuate(OIL, -6, COAL, -3),
            "oil down 6 and coal 3;oil to 6, coal to 3;6 off oil, 3 on coal;oil 6 down, coal 3": None,
            "knock 6 off oil and put 3 on coal;drop oil 6, 3 on coal": None,
            "6 off oil, coal up 3;oil 6 down, coal +3": Fluctuate(OIL, -6, COAL, 3),
        }
    )


def test_a_card_is_played_by_its_title_and_not_by_a_word_of_it():
    Writer("energy", position(hand=["pocket", "winter"])).check(
        {
            "gas pocket;play the pocket;use my gas pocket card": Play("pocket", GAS),
            "roll pls;🎲;no card, just roll;rolll": Roll(),
            "roll going;off to the pocket, back at 1": None,
            "winter;nice roll;your roll;they roll;on a roll;I rolled": None,
            "keep gas pocket and roll;play pocket after I roll": None,
        }
    )


@pytest.mark.parametrize(
    ("game_id", "state", "bid"),
    [("rolling-stock-stars", stars_auction, stars.Bid), ("industrial-waste", waste_auction, waste.Bid)],
)
def test_a_bid_by_a_step_is_told_from_a_bid_to_a_total(game_id, state, bid):
    bob = Writer(game_id, state(), 1)
    bob.check(
        {
            "$4;4;I bid four;ok raise to 4;+3;3 more;raise by 3 please": bid(4),
            "over 4;not 4;take 5;Ann bid 4": None,
        }
    )
    assert bob.offers("I'll raise 4") == [bid(5), bid(4)]
    Writer(game_id, state(), 1, "fr").check({"3 de plus;je monte de 3;allez je monte à 4": bid(4)})


def test_standing_orders_can_be_typed():
    Writer("rolling-stock-stars", stars_auction(), 1).check(
        {
            "max 10;I'll go up to 10": BidUpTo("BME", 10),
            "autopass please": KeepPassing(),
            "I'm out": stars.Pass(),
        }
    )
    order = Writer("sail-race", opening("sail-race")).plays("hold NE for 3 turns")
    assert (order.heading, order.span) == (NE, 3)
    state = opening("industrial-waste")
    ranking = Writer("industrial-waste", state, (state.board.active + 1) % 3).plays("rank lots 3, then 1")
    assert (ranking.lot1, ranking.lot2) == (3, 1)


def test_a_name_is_told_from_the_everyday_word_that_is_spelt_like_it():
    Writer("sail-race", opening("sail-race"), language="fr").check(
        {
            "NO;cap no;nord oust;bon bah NO, on verra bien;↖️;nordouest": Steer(NW),
            "je vais à l'est;plein est": Steer(E),
            "c'est;non;nord;pas ouest;vent d'ouest;je ne sais pas;le vent est nord-est": None,
        }
    )
    Writer("sail-race", opening("sail-race"), table="fr").check(
        {
            "no;so;right;from the west": None,
            "ouest": Steer(W),
            "n/w;n west;north w;N.W.;n - w;n/o": Steer(NW),
            "s/e": Steer(SE),
        }
    )


def test_the_same_heading_is_that_of_the_last_turn_if_there_was_one():
    game, state = (first := Writer("sail-race", opening("sail-race"))).presenter.game, first.state
    for seat in range(3):
        state = game.play(state, seat, Steer(SW), Chance.named(seat)).state
    assert first.plays("keep the same heading") is None
    assert Writer("sail-race", state).plays("keep the same heading") == Steer(SW)


def test_a_corporation_buys_and_pays_in_any_word_order():
    state = rss.Table(3, rss.player(20, "WT", DA=1), rss.player(0), DA=rss.corp(14, 20, "MHE", 0)).state
    ann = Writer("rolling-stock-stars", state)
    ann.check(
        {"DA buys WT for 12;for $12, buy WT with Doppler": stars.Acquire("WT", "DA", 12), "not done": None}
    )
    assert ann.read("DA buys WT for 12, done").rest == "done"
    Writer("rolling-stock-stars", stars_table().state).check(
        {"BME @ 3;put up BME for $3": stars.Auction("BME", 3), "BME;BME +2;keep BME at 3": None}
    )
    Writer("rolling-stock-stars", stars_table().state, language="fr").check(
        {"BME à 3 c'est parti": stars.Auction("BME", 3), "BME à 3 c'est donné;BME à 3 c'est cher": None}
    )
    Writer("rolling-stock-stars", stars_auction(), 1).check({"$4 on BME": stars.Bid(4), "$4 on BSE": None})


def test_a_mention_is_a_player():
    ann = Writer("ssii", Table().state, mentions={77: B})
    for text in (
        "sell my beginner to <@77> for 7",
        "offer sell beginner <@!77> on delivery=7",
    ):
        offer = ann.plays(text)
        assert (offer.deal, offer.partner, offer.value) == (Deal.SELL_BEGINNER, B, "7")
    assert ann.plays("sell my beginner to <@78> for 7") is None
    loan = ann.plays("lend my beginner to Bob for 3 rounds at 1.5 per round")
    assert (loan.deal, loan.rounds, loan.each) == (Deal.LEND_BEGINNER, 3, "1.5")


def test_another_language_changes_no_reading(monkeypatch):
    ann, lines = buyer(), ["buy 3", "pass", "3 coal", "no", "buy 3 banana", "thanks"]
    before, french = [ann.read(text) for text in lines], lexicon(ann.presenter, "fr")
    contrary = Term(marks=frozenset([Mark.NOT]), verbs={Pass: Verb(Strength.SURE)})
    monkeypatch.setattr(french, "terms", {(word,): contrary for text in lines for word in text.split()})
    assert "fr" in reader.LANGUAGES and [ann.read(text) for text in lines] == before
    assert Writer("energy", ann.state, language="fr").plays("buy 3") != Buy(3, COAL)


def test_a_verb_that_also_names_a_card_is_not_taken_for_part_of_another_move():
    ann = Writer("industrial-waste", factory("staff innovation"))
    ann.check({"use the staff card to fire someone": waste.Fire(False)})
