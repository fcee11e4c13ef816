"""Each gets an answer that names its cause, and changes nothing."""

import discord
import pytest

from host.records import Status
from rules.energy.game import EnergyGame
from tests.cogs.actions import Action
from tests.cogs.ways import by_controls, play


@pytest.fixture
async def seated(club):
    """The awaited person and the other one. The table must be unchanged at the end."""
    await club.start()
    before, active = await club.loaded(), await club.awaited()
    yield active, next(person for person in club.people[:2] if person != active)
    assert (await club.loaded()).state == before.state


async def test_a_move_out_of_turn(club, seated):
    _, other = seated
    answers = [
        await club.click(other, club.table(), "Roll"),
        await club.slash(other, "energy roll"),
        await club.say(other, f"{club.mention} roll"),
        await club.say(other, "roll", "dm"),
    ]
    assert all("not your turn: the table is waiting for" in answer.text for answer in answers)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("buy 3", "“buy” is not possible at this point. Open to you now: roll"),
        ("rol1l", "not sure about “l”"),
        ("role", "not sure about “role”"),
        ("where is the log", "type `/log`"),
        ("Resign please", "type `/game resign`"),
        ("p", "fits several moves: pass and play"),
        ("x" * 700, "at most 600 characters"),
    ],
)
async def test_an_illegal_unreadable_or_ambiguous_move(club, seated, move, cause):
    answer = await club.slash(seated[0], "move", move=move)
    assert cause in answer.text and "Roll the dice" in answer.labels


async def test_a_slash_option_that_names_nothing(club, seated):
    answer = await club.slash(seated[0], "energy play", card="@everyone")
    assert "cannot read “@\u200beveryone” as a value for “card”" in answer.text


async def test_a_public_refusal_holds_nothing_private_and_its_button_answers_only_the_author(club, seated):
    active, other = seated
    card = (await club.loaded()).state.deck[0]
    public = await club.say(active, f"{club.mention} play {card}")
    assert (public.text, public.labels) == ("That move was not played.", ["Why?"])
    assert "Only the move’s author" in (await club.click(other, public, "Why?")).text
    await club.restart()
    assert "is not in your hand" in (await club.click(active, public, "Why?")).text


async def test_a_spectator(club, seated):
    stranger = club.people[5]
    for what in ("Roll", Action.PANEL):
        assert "no seat at this table" in (await club.click(stranger, club.table(), what)).text
    assert "no seat" in (await club.slash(stranger, "hand")).text
    assert "no seat" in (await club.say(stranger, f"{club.mention} roll")).text
    log = (await club.click(stranger, club.table(), Action.LOG)).text
    assert "The market opens" in log and "dealt" not in log


@pytest.mark.parametrize("custom_id", ["t1:999:0:p:::", "t1:1:0:t:AAAAAAAA::", "t1:1:7:t:AAAAAAAA::"])
async def test_a_control_that_we_never_made(club, seated, custom_id):
    answer = await club.click_gone(seated[0], club.table(), custom_id)
    assert "no table here" in answer.text or "out of date" in answer.text


async def test_nothing_is_suggested_in_a_lobby(club):
    await club.lobby()
    assert await club.suggest(club.people[0], "move", "move", "ro") == []
    assert await club.suggest(club.people[0], "energy play", "card", "") == []


async def test_talk_is_ignored(club, seated):
    active, _ = seated
    assert await club.say(active, "roll") is None
    assert await club.say(active, f"I told {club.mention} to roll") is None
    for talk in ("nice board", "roll?", "rol", "roll already, Bob"):
        assert await club.say(active, talk, reply_to=club.table()) is None
    assert "`/help`" in (await club.say(active, club.mention)).text


async def test_a_mention_of_the_bots_role_gets_a_hint(club, seated):
    role = club.guild.create_role("Tablée")
    await club.env.settle()

    club.env.bot.get_guild(club.guild.id).get_role(role.id).tags = discord.RoleTags(
        {"bot_id": club.env.bot.user.id}
    )
    assert "That is my role" in (await club.say(seated[0], f"{role.mention} roll")).text


async def test_a_double_tap_and_a_stale_button_get_the_current_controls(club):
    await club.start()
    active, table = await club.awaited(), club.table()
    panel, roll = await club.slash(active, "hand"), table.find("Roll")
    await club.click(active, table, roll)
    after = (await club.loaded()).state
    for answer in (
        await club.click_gone(active, club.table(), roll),
        await club.click(active, panel, "Roll"),
    ):
        assert "out of date" in answer.text and answer.private
        assert set(club.table().labels) - {"Play", "Log"} <= set(answer.labels)
    assert (await club.loaded()).state == after


async def test_a_dm_move_that_fits_two_tables_asks_which(club):
    other = club.guild.create_text_channel("more-games")
    for where in (club.channel, other):
        await club.start(where=where)
    person = await club.awaited()

    async def rows():
        return [(await club.loaded(where)).table.rows for where in (club.channel, other)]

    which = await club.say(person, "roll", "dm")
    assert "legal at several of your tables" in which.text and await rows() == [1, 1]
    assert "Which one?" in (await club.slash(person, "hand", "dm")).text
    await club.click(person, which, "1.")
    assert await rows() == [1, 2]
    await club.say(person, "roll", "dm")
    assert await rows() == [2, 2]


async def test_a_dm_reply_goes_to_the_table_replied_to(club):
    other = club.guild.create_text_channel("more-games")
    for where in (club.channel, other):
        await club.start(where=where)
    person = await club.awaited()
    await club.say(person, "roll", "dm", reply_to=club.dms(person)[0])
    assert [(await club.loaded(where)).table.rows for where in (club.channel, other)] == [2, 1]


async def test_a_name_full_of_markdown_stays_text_and_pings_nobody(club):
    club.people[0] = club.member("@everyone **<@1>** [x](y)")
    await club.start()
    await play(club, by_controls, moves=6)
    story = "\n".join(message.text for message in club.messages())
    assert "@\u200beveryone \\*\\*\\<@\u200b1\\>\\*\\* \\[x\\](y)" in story and "@everyone" not in story


async def test_an_unexpected_exception_gives_a_reference_and_the_table_goes_on(club, errors, monkeypatch):
    await club.start()
    person = await club.awaited()
    with monkeypatch.context() as patch:
        patch.setattr(EnergyGame, "apply", lambda *_: 1 / 0)
        answer = await club.click(person, club.table(), "Roll")
    [logged] = errors()
    assert logged.getMessage().split()[-1] in answer.text and logged.exc_info[0] is ZeroDivisionError
    assert (await play(club, by_controls, moves=1)).table.rows == 2


@pytest.mark.parametrize("damage", ["UPDATE log SET state = x'00'", "UPDATE tables SET record = '{'"])
async def test_a_table_that_cannot_load_is_set_aside_can_be_ended_and_harms_no_other(club, errors, damage):
    other, store = club.guild.create_text_channel("more-games"), club.host.store
    await club.start()
    await store.commit([(damage, ())])
    kept = await store.read("SELECT record, state FROM tables JOIN log ON id = table_id WHERE id = 1")
    assert "set aside with its data intact" in (await club.click(club.people[0], club.table(), "Roll")).text
    await club.start(where=other)
    assert f"<#{other.id}>" in (await club.slash(club.people[0], "game list")).text
    await club.click(club.people[0], await club.slash(club.people[0], "game end"), Action.END)
    assert await store.read("SELECT record, state FROM tables JOIN log ON id = table_id WHERE id = 1") == kept
    await club.start()
    assert (await club.loaded()).table.status is Status.RUNNING and errors()


async def test_a_move_can_be_copied_from_its_button_and_help_shows_how_to_type(club):
    await club.start()
    mover = await club.awaited()
    assert "`roll`" in (await club.say(mover, f"{club.mention} help")).text
    panel = await club.click(mover, club.table(), Action.PANEL)
    label = next(label for label in panel.labels if label.startswith("Play “"))
    assert await club.say(mover, f"{club.mention} {label.partition(' (')[0]}") is None
    assert (await club.loaded()).table.rows == 2


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_typed_move_is_ticked_where_the_bot_may_react_and_a_refused_one_is_not(club, allowed):
    rights = {club.guild.default_role: discord.PermissionOverwrite(add_reactions=allowed)}
    room = club.guild.create_text_channel("room", overwrites=rights)
    await club.start(where=room)
    active = await club.awaited(room)
    typed = [await active.send(room, f"{club.mention} {text}") for text in ("buy 3", "roll")]
    ticks = [len(club.env.backend.get_message(room.id, message.id).reactions) for message in typed]
    assert ticks == [0, allowed] and (await club.loaded(room)).table.rows == 2
