"""A control whose id or values are not what the bot made names its cause, and logs no error."""

from itertools import product

import pytest

from cogs.runtime.control_ids import Control
from host.records import Status
from rules.facts import slots
from rules.registry import GAMES
from tests.cogs.access.cast import gather
from tests.cogs.club import Seen

DAMAGED = "That control is damaged"
# 99 is a well-formed number, which pages and rows may accept.
JUNK = ["x", "-1", "²", "9" * 19, "x.1", "99", "+", "z" * 70]
# These read no `arg`, or only show something whatever it is.
TAKE_NO_ARG = {"games", "commands"}  # and no table
INDIFFERENT = "join leave start cancel setup invite remove pace rematch unorder pause resume return hint"
INDIFFERENT += " board rules status export chart film changes notes write zone privacy"


async def test_an_id_that_is_not_ours_is_named_as_damaged(club):
    club.skip_pictures()
    await club.start()
    ann, before = club.people[0], (await club.loaded()).table
    wrong = [
        "",
        "x",
        "t1",
        "t1:1:0:log",
        "t2:1:0:log:::",
        "t1:1:0:dance:::",
        "t1:-1:0:log:::",
        "t1:١:0:log:::",
    ]
    wrong += ["t1:1:x:log:::", f"t1:{'9' * 30}:0:log:::", "t1:1:0:log::::", "t1:1:0:log:::\n"]
    for custom_id in wrong:
        answer = await club.press(ann, club.table(), custom_id)
        assert answer.private and DAMAGED in answer.text, custom_id
    assert (await club.loaded()).table == before


async def press_junk(club, status, junk, in_values=False):
    cast, wrong = await gather(club, status), []
    ann, message = club.people[0], await cast.private_message("opener")
    await club.slash(ann, "hand")
    await cast.mark()

    async def press(control, **sent):
        answer = await club.press(ann, message, control.id, **sent)
        changed = await cast.put_back()
        text = answer.text if isinstance(answer, Seen) else ""
        if "on our side" in text:
            wrong.append((control.id, sent))
        return "⚠️" in text and not changed

    for action in club.env.bot.router.routes:
        if not await press(Control(10**15 - 1, action, arg="1")) and action not in TAKE_NO_ARG | {
            "zone",
            "privacy",
        }:
            wrong.append((action, "at no table"))
        for text in junk if (action, status) != ("film", Status.ENDED) else ():
            refused = await press(Control(cast.table_id, action, arg=text))
            if not (refused or text == "99" or action in {*INDIFFERENT.split(), *TAKE_NO_ARG}):
                wrong.append((action, text))
            for sent in ({}, {"chosen": [text, text]}, {"typed": text}) if in_values else ():
                await press(Control(cast.table_id, action, values=text[:30], arg="0"), **sent)
    assert wrong == []


@pytest.mark.parametrize("status", [Status.LOBBY, Status.RUNNING])
async def test_every_action_refuses_junk(club, status):
    await press_junk(club, status, ["²"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("status", [Status.LOBBY, Status.RUNNING, Status.ENDED])
async def test_every_action_refuses_all_kinds_of_junk(club, status):
    await press_junk(club, status, JUNK, in_values=True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game_id", GAMES)
async def test_junk_in_a_real_form_is_refused(club, game_id):
    club.skip_pictures()
    await club.lobby(game_id, people=max(2, GAMES[game_id].seats[0]))
    ann, message = club.people[0], await club.slash(club.people[0], "help")
    for place in range(len(slots(GAMES[game_id].options_form.kind))):
        for text in JUNK:
            for sent in ({}, {"chosen": [text]}, {"typed": text}):
                await club.press(ann, message, Control(1, "option", values=text, arg=str(place)).id, **sent)
    await club.click(ann, club.table(), "Start")
    person = await club.awaited()
    panel = await club.slash(person, "hand")
    for mark in {control.form for control, _ in panel.controls if control.form}:
        for action, text in product(("tap", "pick", "edit", "send", "sure", "type"), JUNK):
            for control, sent in (
                (Control(1, action, form=mark, values=f"{text[:30]},,,,,,,,,x"), {}),
                (Control(1, action, form=mark, values=text[:30]), {}),
                (Control(1, action, form=mark, arg=text), {"chosen": [text]}),
                (Control(1, action, form=mark, arg="0"), {"chosen": [text]}),
                (Control(1, action, form=mark, arg="0"), {"typed": text}),
            ):
                answer = await club.press(person, panel, control.id, **sent)
                assert not isinstance(answer, Seen) or "on our side" not in answer.text, (control.id, sent)
