"""Rehearsals through Discord: what they show, what they cannot touch, and the two ways back to the game."""

import hashlib
import pickle
from dataclasses import replace

import pytest

from cogs.messages.what_if.view import FORM_ACTIONS, RehearsalControl
from cogs.runtime.control_ids import Control
from host.records import Agent
from host.tables.changes import flow
from players.registry import player
from rules.chance import Chance
from rules.registry import GAMES
from rules.rolling_stock_stars.moves import Bid, Pass
from tests.cogs.club import Seen, open_club
from tests.cogs.ways import by_controls
from tests.example.conftest import registration
from tests.host.rehearsals.test_secrecy import change_the_secrets

INSIDE = {*FORM_ACTIONS.values(), "whatif", "try"}
WAYS_OUT = {"panel", "forreal", "plan"}  # with no `arg`, these only show something


def hash_pictures(club):
    """A picture's job holds all that it shows, and more."""

    async def draw(paint):
        return [hashlib.sha256(pickle.dumps(paint)).digest()]

    club.monkeypatch.setattr(club.env.bot.services.render_pool, "draw", draw)


async def rehearsal(club, person, where=None):
    return await club.click(person, await club.slash(person, "hand", where), "What if…")


async def advance(club, table_id, moves):
    async with club.as_bot(), club.host.tables.change(table_id) as change:
        for number in range(moves):
            seat, game = change.awaited[0].seat, change.game
            move = player(game.id, "casual")(game, change.view(seat), Chance.named(number))
            flow.play(change, seat, move, Agent.PERSON)


async def wander(club, person, where, taps):
    """Press a rehearsal's controls at random, the same way each time. Returns all that was shown."""
    shown, chance, seen = await rehearsal(club, person, where), Chance.named("wander"), []
    for number in range(taps):
        seen.append((shown.text, [part for _, part in shown.controls], await shown.files()))
        assert "on our side" not in shown.text
        assert all(c.action in INSIDE or (c.action in WAYS_OUT and not c.arg) for c, _ in shown.controls)
        for control, _ in [each for each in shown.controls if each[0].action in ("forreal", "plan")]:
            question = await club.click(person, shown, control.id)
            seen.append(question.text)
            shown = await club.click(person, question, "Back to What if")
        usable = [(c, part) for c, part in shown.controls if c.action in INSIDE - {"iw"} and c.arg != "again"]
        wanted = {1: "seat", 4: "answer", 7: "pass"}.get(number % 8)
        control, part = chance.pick(
            [each for each in usable if (each[0].arg == wanted if wanted else each[0].form)] or usable
        )
        if "options" in part:
            options = [option["value"] for option in part["options"] if not option.get("default")]
            shown = await club.choose(person, shown, control.id, chance.pick(options))
        else:
            shown = await club.click(person, shown, control.id)
    return seen


@pytest.mark.exhaustive
async def test_all_that_it_shows_is_the_same_whatever_the_secrets_and_it_leaves_no_trace(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("cogs.runtime.limits.request_limiter.RequestLimiter.admit", lambda *_: None)
    with registration():
        async with open_club(tmp_path, monkeypatch) as club:
            hash_pictures(club)
            club.think_quickly()
            for game_id in GAMES:
                club.channel = where = club.guild.create_text_channel(game_id)
                await club.start(game_id, people=3, **{"variant": True} if "waste" in game_id else {})
                table_id, ann = (await club.loaded()).table.id, club.people[0]
                async with club.as_bot(), club.host.tables.change(table_id) as change:
                    change.table.hints, seat = True, change.table.seat_of(ann.id)
                await advance(club, table_id, 7)
                await club.slash(ann, "hand")
                before, requests = await club.loaded(), len(club.env.http_requests)
                first = await wander(club, ann, where, 12)
                assert await club.loaded() == before and not club.public_requests(requests)
                async with club.as_bot(), club.host.tables.change(table_id) as change:
                    change_the_secrets(change, seat)
                    change.batch.add("DELETE FROM rehearsals")
                assert await wander(club, ann, where, 12) == first, game_id


def test_a_rehearsals_control_cannot_be_turned_into_a_real_one():
    control = RehearsalControl(1, "tap", 3, "mark")
    for action in ("tap", "pick", "edit", "send", "type", "panel"):
        assert Control.parse(control.then(action).id).action in INSIDE
    with pytest.raises(KeyError):
        control.then("sure").id  # noqa: B018


@pytest.mark.exhaustive
async def test_inventions_are_marked_and_it_says_when_the_table_has_moved_on(club):
    hash_pictures(club)
    await club.start()
    first = await club.awaited()
    second = next(person for person in club.people[:2] if person is not first)
    shown = await rehearsal(club, second)
    assert "**Invented:**" in shown.text and "Others answer" not in shown.labels
    shown = await club.click(second, shown, "💭 Roll")
    assert "*(invented)*" in shown.text and "moved on" not in shown.text
    stale = shown.find("Step back")
    shown = await club.click(second, shown, stale)
    assert "earlier point" in (await club.press(second, shown, stale)).text
    await club.click(second, shown, "💭 Roll")
    await club.click(first, club.table(), "Roll")
    await club.restart()
    hash_pictures(club)
    shown = await rehearsal(club, second)
    assert "moved on" in shown.text
    assert "moved on" not in (await club.click(second, shown, "Start again")).text

    await club.click(first, await club.slash(first, "game end"), "end")
    await club.click(second, club.table(), "agree")
    watcher = club.people[5]
    shown = await club.click(watcher, await club.slash(watcher, "game replay"), "What if, from here")
    assert "after move 0" in shown.text and "**Invented:**" in shown.text
    shown = await club.click(watcher, shown, "💭 Roll")
    assert "*(invented)*" in shown.text and not {control.action for control, _ in shown.controls} & WAYS_OUT


async def test_a_turn_is_played_for_real_and_the_next_is_left_as_a_plan(club):
    hash_pictures(club)
    await club.start("rolling-stock-stars", people=3)
    loaded = await club.loaded()
    first, second, third = (
        next(p for p in club.people if p.id == loaded.table.people[seat]) for seat in loaded.state.board.order
    )

    async def try_passing(person):
        shown = await rehearsal(club, person)
        shown = await club.click(person, shown, "Others pass") if person is not first else shown
        return await club.click(person, shown, "💭 Pass")

    question = await club.click(second, await try_passing(second), "Play this when my turn comes")
    requests = len(club.env.http_requests)
    panel = await club.click(second, question, "Leave it, but stop")
    assert "**Your plan:** Pass" in panel.text and "anything but a pass" in panel.text
    assert not club.public_requests(requests)
    late = await club.click(third, await try_passing(third), "Play this when my turn comes")
    panel = await club.click(third, await club.click(third, late, "Leave this plan"), "Cancel my plan")
    assert "Your plan" not in panel.text

    further = await club.click(first, await try_passing(first), "💭 Pass")
    question = await club.click(first, further, "Play this for real")
    assert "The rest of your rehearsal is not played" in question.text
    assert "**1. Pass**" in question.text and (await club.loaded()).table.rows == loaded.table.rows
    assert "played in the real game" in (await club.click(first, question, "Play this move")).text
    assert await club.awaited() is third and second.id not in club.table().pinged

    question = await club.click(
        third, await club.click(third, await rehearsal(club, third), "💭 Pass"), "forreal"
    )
    await by_controls(club, third, Pass())
    rows = (await club.loaded()).table.rows
    answer = await club.click(third, question, "Play this move")
    assert isinstance(answer, Seen) and "**Nothing was played.** “Pass”" in answer.text
    assert (await club.loaded()).table.rows == rows


@pytest.mark.exhaustive
async def test_a_long_form_keeps_its_text_to_itself_until_it_is_played(club):
    hash_pictures(club)
    await club.start("ssii")
    person = await club.awaited()
    shown = await club.click(person, await rehearsal(club, person), "💭 Offer")
    shown = await club.click(person, shown, next(c.id for c, _ in shown.controls if "promise" in c.values))
    shown = await club.submit(person, await club.click(person, shown, "iw"), shown, value="No poaching")
    shown = await club.click(person, shown, "is")
    assert "No poaching" in shown.text and not await club.host.store.log.texts(1)
    question = await club.click(person, shown, "Play this for real")
    yes = Control.parse(question.find("Play this move"))
    shown = await club.press(person, question, replace(yes, values="0" * 16).id)
    assert "earlier point" in shown.text and not (await club.loaded()).state.board.offers
    await club.press(person, shown, yes.id)
    assert "No poaching" in club.table().text


@pytest.mark.exhaustive
async def test_the_rest_of_a_rehearsal_is_offered_as_a_plan_and_a_stopped_plan_calls_its_player(club):
    hash_pictures(club)
    await club.start("rolling-stock-stars")
    person = await club.awaited()
    rival = next(other for other in club.people[:2] if other is not person)
    shown = await club.click(person, await rehearsal(club, person), "💭 Auction")
    for _ in range(3):  # the opening bid, the rival's raise, and a raise in return
        shown = await club.click(person, shown, "ik")
    offer = await club.click(person, await club.click(person, shown, "forreal"), "Play this move")
    assert "played in the real game" in offer.text and "**1. Bid" in offer.text
    await club.click(person, offer, "Leave this plan")
    await club.wait(3600)
    await by_controls(club, rival, Bid((await club.loaded()).state.board.lot.bid + 4))
    assert club.table().pinged == [person.id] and "plan" not in club.table().text
    assert "**Your plan stopped.** “Bid" in (await club.slash(person, "hand")).text
