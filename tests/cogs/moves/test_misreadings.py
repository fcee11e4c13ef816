"""Words that could be taken for a move that nobody meant."""

import json

import pytest

from rules.contract import Step
from rules.ssii.moves import Deal, Offer
from tests.cogs.actions import Action
from tests.notation.test_misreadings import stars_auction
from tests.rules.energy.test_game import COAL, position
from tests.rules.rolling_stock_stars import positions as rss
from tests.rules.ssii.table import BANK, A, B, Table


async def sit_down(club, game_id, state, seats=3):
    club.skip_pictures()
    await club.lobby(game_id, seats)
    game = (await club.loaded()).game
    club.monkeypatch.setattr(game, "deal", lambda *_: Step(state, []))
    await club.click(club.people[0], club.table(), Action.START)
    users = (await club.loaded()).table.people
    return [next(person for person in club.people if person.id == users[seat]) for seat in range(seats)]


async def plays(club, person, text, reply=False):
    before = (await club.loaded()).table.rows
    await club.say(
        person, text if reply else f"{club.mention} {text}", reply_to=club.table() if reply else None
    )
    return (await club.loaded()).table.rows > before


def holding(*cards):
    table = Table()
    table.give(A, *cards)
    return table


@pytest.mark.parametrize("card", ["golf", "small-ad"])
async def test_a_bare_name_plays_no_card_and_does_not_tell_whether_one_is_held(club, card):
    ann, *_ = await sit_down(club, "ssii", holding(card).state)
    answer = await club.say(ann, f"{club.mention} Crédit Dodu")
    assert answer and "not sure about “Crédit Dodu”" in answer.text and "golf" not in str(answer.labels)


async def test_a_bare_figure_does_not_buy_when_it_could_sell(club):
    ann, _ = await sit_down(club, "energy", position(on=COAL, units={COAL: 1}), 2)
    assert not await plays(club, ann, "1")


async def test_a_bare_figure_that_numbers_a_card_withdraws_nobody(club):
    table = holding("small-ad", "fax")
    table.set_site(BANK, "aa")
    ann, *_ = await sit_down(club, "ssii", table.state)
    assert not await plays(club, ann, "2!")


@pytest.mark.parametrize("talk", ["I see", "I agree", "je joue", "please accept", "would sign"])
async def test_small_talk_in_a_reply_is_not_played(club, talk):
    table = holding("small-ad")
    table.play(Offer(Deal.LEND_BEGINNER, A), seat=B)
    ann, *_ = await sit_down(club, "ssii", table.state)
    assert not await plays(club, ann, talk, reply=True)
    assert await plays(club, ann, "I accept", reply=True)


@pytest.mark.parametrize("word", ["Play", "jouer"])
async def test_the_play_buttons_word_spends_no_card(club, word):
    ann, _ = await sit_down(club, "energy", position(hand=["dam"]), 2)
    assert not await plays(club, ann, word)
    assert club.messages()[-1].labels == ["Play"]


async def test_the_article_a_is_not_seat_a(club):
    table = Table()
    table.give(B, "love-letter")
    table.until(B, 1)
    _, bob, _ = await sit_down(club, "ssii", table.state)
    assert not await plays(club, bob, "play a ILOVEYOU!")
    assert await plays(club, bob, "play a ILOVEYOU on A!")


async def test_the_article_une_names_no_card(club):
    ann, *_ = await sit_down(club, "ssii", holding("dotcom-refugee", "small-ad").state)
    assert not await plays(club, ann, "jouer une carte")
    assert await plays(club, ann, "jouer une petite annonce")
    assert (await club.loaded()).state.hands[A] == ["dotcom-refugee"]


async def test_all_is_refused_by_a_move_that_has_no_quantity(club):
    state = rss.Table(1, rss.player(DA=2), rss.player(), DA=rss.corp(14, 20, "MHE", 0)).state
    ann, *_ = await sit_down(club, "rolling-stock-stars", state, len(state.board.players))
    assert not await plays(club, ann, "sell all my DA shares!")
    assert await plays(club, ann, "vendre un DA!")


async def test_a_flood_of_vague_words_is_refused_at_the_second(club):
    ann, *_ = await sit_down(club, "ssii", Table().state)
    answer = await club.slash(ann, "move", move="offer " + "max " * 140 + "zzz")
    assert "“max”" in answer.text


@pytest.mark.parametrize("text", ["buy 1?", "acheter 1\u00a0? ", "buy 1?!", "buy 1? 🤔"])
async def test_a_question_is_not_played(club, text):
    ann, _ = await sit_down(club, "energy", position(on=COAL), 2)
    assert not await plays(club, ann, text)
    assert "A question plays nothing" in club.messages()[-1].text
    assert await plays(club, ann, "buy 1")


async def test_bids_by_a_step_and_up_to_a_maximum(club):
    ann, bob, cleo = await sit_down(club, "rolling-stock-stars", stars_auction())

    async def top_bid():
        lot = (await club.loaded()).state.board.lot
        return lot.bid, lot.bidders[0]

    asked = await club.say(bob, "raise 5", reply_to=club.table())
    assert [label[:5] for label in asked.labels] == ["Bid 6", "Bid 5", "Why?"] and await top_bid() == (1, 1)
    assert await plays(club, bob, "raise by 2!") and await top_bid() == (3, 2)
    assert "up to 10" in (await club.say(ann, "bid max 10", "dm")).text and await top_bid() == (3, 2)
    assert "Your standing order is set" in (await club.say(bob, f"{club.mention} je mise jusqu’à 8")).text
    players = (await club.loaded()).table.players
    kept = [[json.loads(bytes(each.order)) for each in player.orders.standing] for player in players]
    assert [[order["most"] for order in orders if "most" in order] for orders in kept] == [[10], [8], []]
    assert await plays(club, cleo, "bid 4!")


async def test_no_and_so_steer_nothing_in_an_english_dm(club):
    club.skip_pictures()
    await club.start("sail-race")
    for text in ("no", "so"):
        assert "cannot read" in (await club.say(club.people[0], text, "dm")).text
    assert not any((await club.loaded()).state.secrets)


@pytest.mark.exhaustive
async def test_a_dm_move_that_fits_the_oldest_and_newest_of_21_tables_asks_which(club):
    club.skip_pictures()
    channels = [club.guild.create_text_channel(f"table-{number}") for number in range(21)]
    for channel in channels:
        await club.start("sail-race" if channel in (channels[0], channels[-1]) else "energy", where=channel)
    which = await club.say(club.people[0], "steer E", "dm")
    assert "legal at several of your tables" in which.text and len(which.labels) == 2
    for channel in (channels[0], channels[-1]):
        assert not any((await club.loaded(channel)).state.secrets)
