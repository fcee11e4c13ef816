"""Every control and every command, against every kind of person."""

import discord
import pytest
from discord import app_commands

from cogs.runtime.control_ids import Control
from host.records import Status
from render.registry import PRESENTERS
from tests.cogs.access.cast import change_server, gather
from tests.cogs.actions import Action
from tests.cogs.club import Seen

HIDDEN, NO_SEAT, BARRED = "cannot see its channel", "You have no seat at this table", "barred you"
NOT_OPENER, NO_TABLE, NO_GAME = "who opened this table", "no table here", "no such game"
REFUSALS = (HIDDEN, NO_SEAT, BARRED, NOT_OPENER, NO_TABLE, NO_GAME)
OK = None

NEEDS = ("see", "join", "set up", "own seat", "play", "govern")
OUTSIDER = (HIDDEN,) * len(NEEDS)
ANSWERS = {
    "opener": (OK, OK, OK, OK, OK, OK),
    "player": (OK, OK, NOT_OPENER, OK, OK, OK),
    "player in a DM": (OK, HIDDEN, NOT_OPENER, OK, OK, OK),
    "away": (OK, OK, NOT_OPENER, OK, OK, OK),
    "barred and away": (OK, BARRED, NOT_OPENER, OK, BARRED, BARRED),
    "barred and away, in a DM": (OK, HIDDEN, NOT_OPENER, OK, BARRED, BARRED),
    "former player": (OK, OK, NOT_OPENER, NO_SEAT, NO_SEAT, NO_SEAT),
    "spectator": (OK, OK, NOT_OPENER, NO_SEAT, NO_SEAT, NO_SEAT),
    "spectator in another channel": (OK, OK, NOT_OPENER, NO_SEAT, NO_SEAT, NO_SEAT),
    "barred spectator": (OK, BARRED, NOT_OPENER, NO_SEAT, NO_SEAT, NO_SEAT),
    "moderator": (OK, OK, OK, NO_SEAT, NO_SEAT, OK),
    "moderator by role": (OK, OK, OK, NO_SEAT, NO_SEAT, OK),
    "former player in a DM": OUTSIDER,
    "member who cannot see it": OUTSIDER,
    "moderator who cannot see it": OUTSIDER,
    "moderator of another server": OUTSIDER,
    "moderator in a DM": OUTSIDER,
    "stranger in a DM": OUTSIDER,
}
MAIN_KINDS = {"opener", "player", "away", "barred and away", "former player", "spectator", "moderator"}
MAIN_KINDS |= {"member who cannot see it", "moderator of another server", "stranger in a DM"}

# Each action with what it needs, and after a colon each `arg` that takes another path.
CONTROLS = {
    "see": "board board:text log rules page status export chart replay follow follow:off film dm why:1",
    "join": "join sit seat:2",
    "set up": "setup start robot:casual cancel remove invite pace hints:on option:0 upload:0"
    " start:sure size guests:invited playing:on playing:off",
    "own seat": "panel panel:text changes orders unorder notes write resign resign:sure leave rematch"
    " whatif whatifat try:pass ik ie is iw unplan",
    "play": "tap pick edit send sure type hint undo agree:1 refuse:1 return"
    " forreal forreal:sure plan plan:any",
    "govern": "end end:sure pause resume caretaker caretaker:0 sub sub:3 unsub:2",
}
ABOUT_NO_TABLE = {"setting", "zone", "server", "privacy", "learn", "list", "games", "commands"}
ABOUT_NO_TABLE |= {"hub", "new"}
ABOUT_NO_TABLE |= {"season", "organise", "seasonoption", "seasontype"}
ABOUT_NO_TABLE |= {"daily", "dailymove", "dailyzone"}
ABOUT_NO_TABLE |= {"dmseat"}  # it asks Discord who is pressing, and is tested with the hub
WORKS_IN = {Status.LOBBY: {"join", "sit", "leave", "end", *CONTROLS["set up"].replace(":", " ").split()}}
ABOUT_NO_TABLE |= {"find", "search"}
WORKS_IN = {Status.LOBBY: {"join", "leave", "end", *CONTROLS["set up"].replace(":", " ").split()}}
WORKS_IN |= {Status.ENDED: {"export", "chart", "replay", "rematch"}}
# These are open to all who see a game that is over.
REHEARSING = {"whatif", "whatifat", "try", "ik", "ie", "is", "iw"}
WORKS_IN[Status.ENDED] |= {"whatifat"}

COMMANDS = {
    "see": ["board", "log", "game status", "game export", "game replay", "game follow"],
    "own seat": ["hand", "notes", "game resign"],
    "play": ["game undo"],
    "govern": ["game end", "game pause", "game resume", "game caretaker", "game substitute"],
}
# These are about no one table, or have tests of their own below.
OTHER_COMMANDS = {"help", "rules", "settings", "games", "privacy", "leaderboard", "stats", "learn"}
OTHER_COMMANDS |= {f"season {name}" for name in ("new", "standings", "extend", "cancel", "remove", "void")}
OTHER_COMMANDS |= {"game find"}
OTHER_COMMANDS |= {"daily", "server daily"}
OTHER_COMMANDS |= {"game new", "game list", "game move", "move", "server settings", "server check"}
OTHER_COMMANDS |= {"server hub"}


def refusal_in(answer):
    text = answer.text if isinstance(answer, Seen) else ""
    return next((words for words in REFUSALS if words in text), OK)


def is_bare(answer):
    """Whether it is one line of refusal, with nothing of the table."""
    return answer.text.startswith("⚠️") and "\n" not in answer.text and not answer.raw.attachments


async def test_every_action_and_command_is_in_the_matrix(club):
    bot = club.env.bot
    listed = {entry.partition(":")[0] for entries in CONTROLS.values() for entry in entries.split()}
    assert set(bot.router.routes) == listed | ABOUT_NO_TABLE
    assert set(Action) <= set(bot.router.routes), "a released control has lost its route"
    of_games = {presenter.game.command for presenter in PRESENTERS.values()}
    commands = {c.qualified_name for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)}
    shared = {name for name in commands if name.split()[0] not in of_games}
    assert shared == {name for names in COMMANDS.values() for name in names} | OTHER_COMMANDS


async def press_all(club, status, wanted, kinds=ANSWERS):
    cast, wrong = await gather(club, status), []
    askers = {kind: asker for kind, asker in cast.askers.items() if kind in kinds}
    messages = {kind: await cast.private_message(kind) for kind in askers}
    await cast.mark()
    for need, entries in CONTROLS.items():
        for action, _, arg in (entry.partition(":") for entry in entries.split()):
            for kind, asker in askers.items() if wanted(action) else ():
                expected = ANSWERS[kind][NEEDS.index(need)]
                if action == "end" and status is Status.LOBBY:
                    expected = expected or ANSWERS[kind][NEEDS.index("set up")]
                if action in REHEARSING and status is Status.ENDED:
                    expected = ANSWERS[kind][NEEDS.index("see")]
                if (action, status, asker.place) == ("rematch", Status.ENDED, club.channel):
                    expected = expected or ANSWERS[kind][NEEDS.index("join")]
                answer = await club.press(
                    asker.member, messages[kind], Control(cast.table_id, action, arg=arg).id
                )
                changed = await cast.put_back()
                if refusal_in(answer) != expected or (expected and (changed or not is_bare(answer))):
                    wrong.append((action, arg, kind, getattr(answer, "text", answer), changed))
    assert wrong == []


@pytest.mark.parametrize("status", [Status.LOBBY, Status.RUNNING, Status.ENDED])
async def test_each_control_answers_only_those_who_may_press_it(club, status):
    elsewhere = set.union(*WORKS_IN.values()) - {"end"}
    await press_all(
        club, status, lambda action: action in WORKS_IN.get(status, {action} - elsewhere), MAIN_KINDS
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("status", [Status.LOBBY, Status.RUNNING, Status.ENDED])
async def test_each_control_answers_only_those_who_may_press_it_even_at_the_wrong_time(club, status):
    await press_all(club, status, lambda action: (action, status) != ("film", Status.ENDED))


@pytest.mark.parametrize("kinds", [MAIN_KINDS, pytest.param(ANSWERS, marks=pytest.mark.exhaustive)])
async def test_each_command_answers_only_those_who_may_use_it(club, kinds):
    cast, wrong = await gather(club), []
    for kind in ("opener", "player", "away", "barred and away"):  # a first panel is noted
        await club.slash(cast.askers[kind].member, "hand")
    await cast.mark()
    cases = [(need, name, {}) for need, names in COMMANDS.items() for name in names]
    cases += [("play", "energy roll", {}), ("play", "move", {"move": "roll"})]
    for need, name, options in cases:
        for kind in sorted(kinds):
            asker, expected = cast.askers[kind], ANSWERS[kind][NEEDS.index(need)]
            if asker.place == "dm" and (ANSWERS[kind] == OUTSIDER or name == "game export"):
                expected = NO_GAME
            elif asker.place not in ("dm", club.channel):
                expected = NO_TABLE
            answer = await club.slash(asker.member, name, asker.place, **options)
            changed = await cast.put_back()
            if refusal_in(answer) != expected or (expected and changed):
                wrong.append((name, kind, answer.text, changed))
    assert wrong == []


async def test_a_table_is_listed_and_its_secrets_shown_only_to_those_who_may_see_them(club):
    cast = await gather(club)
    for kind, asker in cast.askers.items():
        sees, seated = (ANSWERS[kind][NEEDS.index(need)] is OK for need in ("see", "own seat"))
        listed = await club.slash(asker.member, "game list", asker.place)
        assert (f"<#{club.channel.id}>" in listed.text) == (sees and asker.place != "dm"), kind
        assert ("Énergie" in (await club.slash(asker.member, "games", asker.place)).text) == seated, kind
        log = await club.press(asker.member, listed, Control(cast.table_id, "log", arg="1").id)
        assert ("takes over from **Eve**" in log.text, log.text.count("You are dealt")) == (sees, seated), (
            kind
        )


async def test_only_a_moderator_who_sees_a_table_moves_it(club):
    cast, elsewhere = await gather(club), club.guild.create_text_channel("elsewhere")
    await cast.mark()
    for kind, asker in cast.askers.items():
        place = elsewhere if asker.place == club.channel else asker.place
        answer = await club.slash(asker.member, "game move", place, table=str(cast.table_id))
        moved = kind in ("moderator", "moderator by role")
        assert (not is_bare(answer), await cast.put_back()) == (moved, moved), kind


async def test_only_a_manager_changes_the_servers_settings(club):
    cast = await gather(club, Status.LOBBY)
    before = await club.host.servers.get(club.guild.id)
    for kind, asker in cast.askers.items():
        message = await cast.private_message(kind)
        answer = await club.press(asker.member, message, Control(0, "server", arg="threads").id, ["always"])
        assert is_bare(answer) == (kind != "moderator of another server"), kind  # who changes their own
    assert await club.host.servers.get(club.guild.id) == before


async def test_a_private_thread_is_hidden_from_the_rest_of_its_channel(club):
    club.skip_pictures()
    ann, _, cleo = club.people[:3]
    await club.start()
    async with club.as_bot() as bot:
        made = await bot.get_channel(club.channel.id).create_thread(
            name="ours", type=discord.ChannelType.private_thread
        )
    async with club.as_bot(), club.host.tables.change(1) as change:
        change.table.channel_id = made.id
    for person, expected in ((ann, OK), (cleo, HIDDEN), (club.member("Mod", manage_threads=True), OK)):
        message = await club.slash(person, "help")
        assert refusal_in(await club.press(person, message, Control(1, "log").id)) == expected


async def test_a_barred_player_has_no_way_back_to_a_seat_that_a_caretaker_keeps(club):
    club.skip_pictures()
    await club.start("sail-race", people=3)
    bob, moderator = club.people[1], club.member("Mod", manage_threads=True)
    old = await club.slash(bob, "hand", "dm")
    moves = [control.id for control, _ in old.controls if control.form]
    await change_server(club, "barred", bob)
    await club.click(moderator, await club.slash(moderator, "game caretaker"), "Bob")
    before = (await club.loaded()).table
    hand = await club.slash(bob, "hand", "dm")
    assert moves
    for control_id in [moves[0], Control(1, "return").id, Control(1, "resume").id]:
        assert BARRED in (await club.press(bob, hand, control_id)).text
    assert BARRED in (await club.say(bob, "steer E", "dm")).text
    assert BARRED in (await club.slash(bob, "game undo", "dm")).text
    assert (await club.loaded()).table.players[1].away and (await club.loaded()).table.rows == before.rows
    await change_server(club, "barred", bob)  # which lifts the bar
    await club.click(bob, await club.slash(bob, "hand", "dm"), "Take my seat back")
    assert not (await club.loaded()).table.players[1].away


async def test_chat_and_suggestions_serve_only_those_who_may_play(club):
    cast = await gather(club)
    await cast.mark()
    for kind, asker in cast.askers.items():
        if ANSWERS[kind][NEEDS.index("play")] is OK:
            continue
        typed = "roll" if asker.place == "dm" else f"{club.mention} roll"
        reply = await club.say(asker.member, typed, asker.place)
        has_hand = ANSWERS[kind][NEEDS.index("own seat")] is OK
        assert reply and not await cast.put_back(), kind
        assert bool(reply.raw.attachments) == (has_hand and asker.place == "dm"), kind
        if asker.place == club.channel and not has_hand:
            assert not await club.suggest(asker.member, "move", "move", ""), kind
    assert await club.suggest(await club.awaited(), "move", "move", "")
    former = cast.askers["former player"].member
    old_hand = club.dms(former)[0]
    assert HIDDEN in (await club.click(former, old_hand, "Refresh")).text
    assert refusal_in(await club.say(former, "roll", "dm", reply_to=old_hand)) and not await cast.put_back()
