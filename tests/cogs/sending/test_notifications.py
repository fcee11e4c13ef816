"""What makes a phone buzz, and what it shows."""

import pytest

from host.hours import DAY, HOUR
from render.registry import PRESENTERS
from tests.cogs.actions import Action
from tests.cogs.sending.test_delivery import SILENT, finish_turn
from tests.cogs.tables.test_clocks import setting
from tests.cogs.ways import by_controls, play


@pytest.fixture(autouse=True)
def quick(club):
    club.skip_pictures()


def first_line(message):
    return message.raw.content.replace("\u00a0", " ").splitlines()[0]


def pings_of(club, person):
    sent = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    return sum(person.id in map(int, body["allowed_mentions"].get("users", ())) for body in sent)


async def test_a_ping_starts_with_who_the_game_and_what_to_do(club):
    await club.start()
    person = await club.awaited()
    assert first_line(club.table()) == (
        f"<@{person.id}>, your turn in Le Jeu de l’Énergie: play one card if you like, then roll."
    )
    await club.wait(0.9 * DAY)
    assert first_line(club.table()).startswith(f"<@{person.id}>, time is running out in Le Jeu")
    await club.slash(person, "game pause")
    [other] = set(club.people[:2]) - {person}
    assert first_line(club.table()) == f"<@{other.id}>, news from your game of Le Jeu de l’Énergie:"
    assert "pause" in club.table().raw.content.splitlines()[1]


async def test_an_edit_keeps_the_mentions_of_those_still_awaited(club):
    await club.start("sail-race", people=3)
    table, (ann, bob, cleo) = club.table(), club.people[:3]
    await play(club, by_controls, moves=1, person=bob)
    assert club.table() == table and first_line(table).startswith(f"<@{ann.id}> and <@{cleo.id}>, your turn")
    [edit] = [r.json for r in club.env.http_requests if r.method == "PATCH" and str(table.id) in r.path]
    assert edit["allowed_mentions"]["users"] == [ann.id, cleo.id]
    assert "attachment://" not in str(edit) and list(await table.files()) == ["board.png"]


async def eight_tables(club, pace="daily"):
    rooms = [club.guild.create_text_channel(f"room{n}") for n in range(8)]
    for room in rooms:
        await club.slash(club.people[0], "game new", room, game="sail-race", pace=pace)
        await club.click(club.people[1], club.table(room), Action.JOIN)
    return rooms


async def start_all(club, rooms):
    for room in rooms:
        await club.click(club.people[0], club.table(room), Action.START)


async def test_further_turns_name_someone_without_a_ping_until_they_are_back(club):
    bob, rooms = club.people[1], await eight_tables(club)
    await start_all(club, rooms[:2])
    await club.restart()
    await start_all(club, rooms[2:4])
    assert pings_of(club, bob) == 1 and all(f"<@{bob.id}>" in club.table(room).text for room in rooms[:4])
    await club.slash(bob, "games")
    await start_all(club, rooms[4:6])
    assert pings_of(club, bob) == 2
    await club.wait(4 * HOUR)
    await start_all(club, rooms[6:])
    assert pings_of(club, bob) == 3
    await club.wait(0.9 * DAY)
    assert pings_of(club, bob) == 3 + 8  # reminders always sound


@pytest.mark.parametrize("why", ["live", "setting"])
async def test_every_turn_sounds_at_a_live_table_or_for_whoever_asks(club, why):
    bob, rooms = club.people[1], await eight_tables(club, "live" if why == "live" else "daily")
    if why == "setting":
        await setting(club, bob, "pings", "every")
    await start_all(club, rooms[:3])
    assert pings_of(club, bob) == 3


async def test_turns_that_waited_for_the_morning_make_one_ping(club):
    bob, rooms = club.people[1], await eight_tables(club)
    await setting(club, bob, "from", str(club.env.now().hour))
    await start_all(club, rooms)
    assert pings_of(club, bob) == 0
    await club.wait(10 * HOUR)
    assert pings_of(club, bob) == 1


async def test_players_are_added_to_their_tables_thread(club):
    await club.slash(club.people[0], "game new", game="energy", thread="Ours")
    [thread] = club.channel.threads
    await club.click(club.people[1], club.table(thread), Action.JOIN)
    added = [r.path for r in club.env.http_requests if "thread-members" in r.path]
    assert added == [f"/channels/{thread.id}/thread-members/{person.id}" for person in club.people[:2]]


@pytest.mark.parametrize("game", PRESENTERS)
async def test_a_dm_alert_has_content_the_board_and_the_moves(club, game):
    for person in club.people[:2]:
        await setting(club, person, "alerts", "dm")
        await setting(club, person, "dm", "off")
    await club.start(game)
    person = await club.awaited()
    [alert] = club.dms(person)
    assert first_line(alert).startswith("Your turn in") and not alert.raw.flags & SILENT
    assert "board.png" in await alert.files() and "hand.png" not in await alert.files()
    moves = [
        control for control, part in alert.controls if control.action in ("tap", "pick") and part["type"] == 2
    ]
    assert await club.click(person, alert, moves[0].id) == alert
    assert not alert.raw.content and not alert.raw.embeds and alert.controls


async def test_a_turn_costs_two_requests_in_the_channel(club):
    await club.start()
    await finish_turn(club)
    since = len(club.env.http_requests)
    await club.wait(2 * HOUR)
    await play(club, by_controls, moves=1)
    assert [way for way, _ in club.public_requests(since)] == ["POST", "PATCH"]
