import re

import pytest

from host.records import Status
from rules.registry import GAMES
from tests.cogs.actions import Action

LESSON = "🎓 **"


def cases():
    for number, game_id in enumerate(GAMES):
        for locale in ("en-US", "fr"):
            in_dm = bool(number % 2) == (locale == "fr")
            marks = [pytest.mark.exhaustive] * (number > 1)
            yield pytest.param(game_id, locale, in_dm, id=f"{game_id}-{locale}", marks=marks)


async def learn(club, game_id, in_dm):
    """Returns the channel where the game is."""
    ann = club.people[0]
    answer = await club.slash(ann, "learn", "dm" if in_dm else None, game=game_id)
    assert "🎓" in answer.text
    return ann.user.dm_channel if in_dm else club.channel.threads[-1]


@pytest.mark.parametrize(("game_id", "locale", "in_dm"), list(cases()))
async def test_a_first_game_is_finished_by_pressing_only_what_it_offers(club, game_id, locale, in_dm):
    club.skip_pictures()
    club.think_quickly()
    club.locale, ann, told = locale, club.people[0], []
    room = await learn(club, game_id, in_dm)
    assert [control.action for control, _ in club.table(room).controls] == [
        Action.PANEL,
        Action.BOARD,
        Action.LOG,
        Action.RULES,
    ]
    shown = await club.click(ann, club.table(room), Action.PANEL)
    while (loaded := await club.loaded(room)).table.status is Status.RUNNING:
        told += [
            line.partition("**")[2].partition("**")[0] for line in shown.text.splitlines() if LESSON in line
        ]
        shown = await club.click(ann, await club.click(ann, shown, Action.HINT), Action.SEND)
        if any(control.action == Action.SURE for control, _ in shown.controls):
            shown = await club.click(ann, shown, Action.SURE)
        assert (await club.loaded(room)).table.rows > loaded.table.rows, shown.text
    assert loaded.table.status is Status.FINISHED and loaded.table.language == locale[:2]
    assert len(told) == len(loaded.table.learning.learnt) == len(set(loaded.table.learning.learnt)) >= 4
    assert "🏆" in club.table(room).text and not any(
        LESSON in message.text for message in club.messages(room)
    )
    [result] = await club.host.store.results.of_user(ann.id)
    assert result.place is None and re.search("1 (game|partie)", (await club.slash(ann, "stats")).text)


async def test_a_click_on_a_table_in_a_dm_leaves_the_table_standing(club):
    room = await learn(club, "energy", in_dm=True)
    table, before = club.table(room), club.table(room).text
    panel = await club.click(club.people[0], table, Action.PANEL)
    assert panel.id != table.id and table.text == before and LESSON in panel.text


async def test_learning_another_game_in_the_same_place_asks_first(club):
    ann, room = club.people[0], await learn(club, "energy", in_dm=True)
    asked = await club.slash(ann, "learn", "dm", game="ssii")
    assert "still learning" in asked.text and (await club.loaded(room)).game.id == "energy"
    await club.click(ann, asked, Action.LEARN)
    assert (await club.loaded(room)).game.id == "ssii" and "SSII" in club.table(room).text


async def test_without_threads_a_first_game_is_played_in_the_channel(club):
    club.env.bot.services.threads = False
    await club.slash(club.people[0], "learn", game="sail-race")
    assert (await club.loaded()).table.learning and not club.channel.threads
    assert "Another table is open" in (await club.slash(club.people[1], "learn", game="energy")).text


async def test_hints_are_a_lobby_option_and_only_for_the_awaited_player(club):
    await club.lobby()
    ann = club.people[0]
    await club.click(ann, await club.click(ann, club.table(), Action.SET_UP), Action.HINTS)
    assert "Hints: on (unrated)" in club.table().text
    await club.click(ann, club.table(), Action.START)
    mover = await club.awaited()
    other = next(person for person in club.people[:2] if person != mover)
    assert "not waiting for you" in (await club.click(other, club.table(), Action.HINT)).text
    assert "no seat" in (await club.click(club.people[3], club.table(), Action.HINT)).text
    since = len(club.env.http_requests)
    hint = await club.click(mover, club.table(), Action.HINT)
    assert hint.private and "A good move" in hint.text and not club.public_requests(since)
    await club.click(mover, hint, "Play it")
    assert (await club.loaded()).table.rows == 2


async def test_a_table_without_hints_gives_none(club):
    await club.start()
    table, mover = club.table(), await club.awaited()
    assert "Hint" not in table.labels
    forged = table.find(Action.LOG).replace(":log:", ":hint:")
    assert "without hints" in (await club.click_gone(mover, table, forged)).text


async def test_a_hint_names_the_whole_move_says_why_and_offers_the_next_best(club):
    ann, room = club.people[0], await learn(club, "sail-race", in_dm=False)
    hint = await club.click(ann, await club.click(ann, club.table(room), Action.PANEL), Action.HINT)
    assert "A good move: **Steer W**" in hint.text and re.search(r"finish in \d+(\.\d)? turns", hint.text)
    other = re.search(r"Next best: \*\*Steer (\w+)\*\*", hint.text)[1]
    assert other != "W" and f"Heading {other} " in hint.text
    shown = await club.click(ann, hint, "Play the next best")
    if any(control.action == Action.SURE for control, _ in shown.controls):
        await club.click(ann, shown, Action.SURE)
    loaded = await club.loaded(room)
    assert loaded.state.race.boats[loaded.table.seat_of(ann.id)].heading == other.lower()
