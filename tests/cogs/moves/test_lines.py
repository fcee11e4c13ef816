"""Lines of chat through the bot: several moves, offers, edits, commands, replies and secrets."""

import json
import re

from rules.saving import codec
from tests.cogs.club import open_club
from tests.cogs.moves.test_misreadings import holding, sit_down
from tests.rules.energy.test_game import COAL, position
from tests.rules.rolling_stock_stars import positions as rss
from tests.rules.ssii.table import A


async def moves(club):
    loaded = await club.loaded()
    rows = await club.host.store.log.rows(loaded.table.id, 1, loaded.table.rows)
    return [codec(loaded.game).move.decode(row.move) for row in rows if row.move and not row.undone]


async def verbs(club):
    return [move.__struct_config__.tag for move in await moves(club)]


def dealing():
    return rss.Table(3, rss.player(20, "WT BY", DA=1), rss.player(0), DA=rss.corp(14, 40, "MHE", 0)).state


async def test_several_moves_are_played_in_order_up_to_one_that_fails(club):
    ann, *_ = await sit_down(club, "rolling-stock-stars", dealing())
    answer = await club.say(ann, "DA buys WT for 12, then buy BY for 99, then done", "dm")
    assert await verbs(club) == ["acquire"]
    assert (
        "up to “buy BY for 99, then done”, and stopped" in answer.text and "99" in answer.text.split("⚠️")[1]
    )
    await club.say(ann, f"{club.mention} DA buys BY for 12 and done")
    assert (await verbs(club))[:3] == ["acquire", "acquire", "done"]


async def test_a_line_stops_at_a_move_that_shows_something_new(club):
    ann, _ = await sit_down(club, "energy", position(), 2)
    answer = await club.say(ann, f"{club.mention} roll then pass")
    assert (
        await verbs(club) == ["roll"] and "up to “pass”, and stopped there so that you can see" in answer.text
    )


async def test_the_rest_of_a_line_follows_its_confirmation_by_button_or_by_word(club, monkeypatch):
    ann, *_ = await sit_down(club, "rolling-stock-stars", dealing())
    presenter = (await club.view(1)).presenter
    monkeypatch.setattr(
        type(presenter), "warnings", lambda _, scene, move, events: ["Dear."] * hasattr(move, "price")
    )
    assert "No move of yours is waiting" in (await club.say(ann, "confirm", "dm")).text
    asked = await club.say(ann, "DA buys WT for 12 and BY for 12, done", "dm")
    assert await verbs(club) == []
    await club.restart()
    assert "Dear." in (await club.click(ann, asked, "Yes")).text and await verbs(club) == ["acquire"]
    await club.say(ann, "confirm", "dm")
    assert (await verbs(club))[:3] == ["acquire", "acquire", "done"]


async def test_a_question_gets_the_moves_effect_and_a_button(club):
    ann, _ = await sit_down(club, "energy", position(on=COAL, cash=50), 2)
    cost = 3 * (await club.loaded()).state.board.prices[COAL]
    for where, text in (("dm", "buy 3?"), (None, f"{club.mention} buy 3?")):
        answer = await club.say(ann, text, where)
        assert (
            answer.labels[0].startswith("Buy 3") and str(cost) in answer.labels[0] and not await moves(club)
        )
    assert "1 to 3 units" in (await club.say(ann, f"{club.mention} ill take 9 coal thx")).text
    await club.click(ann, answer, "Buy 3")
    assert [move.units for move in await moves(club)] == [3]


async def test_an_edited_line_is_read_again_only_if_refused_and_still_open(club):
    state = rss.Table(
        1, rss.player(90, DA=1), rss.player(90), rss.player(90), DA=rss.corp(14, 20, "MHE", 0, 4)
    ).state
    ann, bob, cleo = await sit_down(club, "rolling-stock-stars", state)
    stale, slip = [await ann.send(club.channel, f"{club.mention} {text}") for text in ("hmm", "buy XX")]
    await club.restart()
    await ann.edit(slip, f"{club.mention} buy DA!")
    assert await verbs(club) == ["buy"]
    played = await bob.send(club.channel, f"{club.mention} pass")
    await club.say(cleo, "pass", "dm")
    assert await club.awaited() == ann
    for person, message in ((ann, slip), (ann, stale), (bob, played)):
        await person.edit(message, f"{club.mention} buy DA please!")
    assert await verbs(club) == ["buy", "pass", "pass"]


async def test_commands_can_be_typed(club):
    ann, *_ = await sit_down(club, "rolling-stock-stars", dealing())
    for where, start in (("dm", ""), (None, f"{club.mention} ")):
        assert await (await club.say(ann, start + "show me the board pls", where)).files()
        assert (await club.say(ann, start + "my hand", where)).labels
        assert "`/" in (await club.say(ann, start + "help me", where)).text
        await club.say(ann, start + "DA buys WT for 12", where)
        assert await verbs(club) == ["acquire"]
        await club.say(ann, start + "undo please", where)
        assert await verbs(club) == []


async def test_a_reply_is_played_if_it_is_plainly_a_move(club):
    ann, _ = await sit_down(club, "energy", position(on=COAL, cash=50), 2)
    for talk in ("3", "nice, coal at last", "should I buy 3", "buy 3 and weep, Bob", "board", "ok"):
        assert await club.say(ann, talk, reply_to=club.table()) is None and not await moves(club)
    await club.say(ann, "I'll take 3 coal thanks", reply_to=club.table())
    assert [move.units for move in await moves(club)] == [3]


async def test_no_answer_in_the_channel_depends_on_a_hand(tmp_path, monkeypatch):
    lines = [
        "golf?",
        "maybe play golf",
        "play golf later",
        "play something",
        "fax or golf",
        "Crédit Dodu",
        "book dodu",
    ]
    lines += [
        "sell golf to Bob for 2",
        "play 1 or 2",
        "place 2 beginners",
        "train?",
        "discard the golf",
        "ok",
    ]

    async def answers(*cards):
        async with open_club(tmp_path / cards[0], monkeypatch) as club:
            table = holding(*cards)
            ann, *_ = await sit_down(club, "ssii", table.state)
            since = len(club.env.http_requests)
            said = [await club.say(ann, f"{club.mention} {text}") for text in lines]
            assert not await moves(club) and table.state.hands[A] == list(cards)
            requests = re.sub(r"\d{17,}", "", json.dumps(club.public_requests(since)))
            return requests, (await club.click(ann, said[0], "Why?")).labels, said[6].text

    (one, private, reason), (other, other_private, _) = (
        await answers("golf", "fax"),
        await answers("euro", "iso"),
    )
    assert one == other and private != other_private
    assert reason.startswith("⚠️")  # public facts decide that it is too soon to book
