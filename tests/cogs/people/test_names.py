"""Names in lobbies, notices, votes, ratings and exports."""

import re
import unicodedata

from cogs.runtime.seat_names import export_names, person_name, seat_names
from host.records import Player, Table
from render.names import END_ISOLATE, ISOLATE
from rules.export import Export
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.ways import by_controls, play

SARAH = "שרה"


def table_of(*players, language="en"):
    return Table(1, 1, 1, "energy", language, b"{}", list(players))


def shown(table, row=None):
    return [name.display for name in seat_names(table, row)]


def assert_isolated(message):
    """No right-to-left letter is loose in a message's lines, labels or alt text."""
    options = [option["label"] for part in message.parts for option in part.get("options", ())]
    alts = [item["description"] for part in message.parts for item in part.get("items", ())]
    alts += [file.get("description") or "" for file in message.raw.attachments]
    whole = "\n".join([message.text, *message.labels, *options, *alts])
    loose = re.sub(f"{ISOLATE}[^\n{ISOLATE}]*?{END_ISOLATE}", "", whole)
    assert SARAH in whole and not any(unicodedata.bidirectional(c) == "R" for c in loose), whole


def test_nobody_passes_for_a_computer_or_an_erased_player():
    table = table_of(
        Player(1, "Robot B", "one"),
        Player(computer="casual"),
        Player(2, "Ann", "two", "casual", away=True),
        Player(3, "Ann (robot)", "three"),
        Player(-1, computer="casual"),
        Player(4, "former player e", "four"),
    )
    assert shown(table) == [
        *("Robot B (A)", "Robot B", "Ann (robot) (C)", "Ann (robot) (D)"),
        *("Former player E", "former player e (F)"),
    ]


def test_a_namesake_who_has_no_seat_is_told_from_one_who_has():
    table = table_of(Player(1, "Alex", "one"), Player(2, "Bob", "two"), language="fr")
    table.rows = 5
    table.end_tenure(0)
    table.players[0] = Player(3, "alex", "three")
    assert (shown(table, 5), shown(table, 6)) == (["Alex (ancien joueur)", "Bob"], ["alex", "Bob"])
    named = [person_name(table, user, "Alex") for user in (1, 3, 4, -1)]
    assert named == ["Alex (ancien joueur)", "alex", "Alex (hors table)", ""]
    assert person_name(table, 4, "Dan") == "Dan"


def test_a_player_keeps_one_name_through_the_log_when_a_namesake_comes():
    table = table_of(Player(1, "Alex", "one"), Player(2, "Bob", "two"))
    table.rows = 5
    table.end_tenure(1)
    table.players[1] = Player(3, "Alex", "three")
    assert export_names(table, 5, None) == ["Alex (A)", "Bob"]
    assert export_names(table, None, None) == ["Alex (A)", "Alex (B)"]


async def test_awkward_names_from_the_lobby_to_the_export(tmp_path, monkeypatch):
    async with open_club(tmp_path, monkeypatch, ["Alex", "𝓐𝓵𝓮𝔁", SARAH, "\u200b\u3164"]) as club:
        club.skip_pictures()
        first, second, third, fourth = club.people
        sarah = f"{ISOLATE}{SARAH} ({third.user.name}){END_ISOLATE}"
        names = ["Alex (A)", "Alex (B)", sarah, fourth.user.name]
        await club.lobby(people=4)
        assert all(
            f"`{letter}` **{name}**" in club.table().text for letter, name in zip("ABCD", names, strict=True)
        )
        assert f"<@{first.id}> (A), your table" in club.table().text
        assert_isolated(await club.click(first, club.table(), Action.SET_UP))
        await club.click(first, club.table(), Action.START)
        while (await club.loaded()).state.board.round < 3:  # leaving sooner is not rated
            await play(club, by_controls, moves=1)
            await club.wait(1)
        assert_isolated(club.table())
        view = await club.view(1)
        assert view.called(1, [second.id]) == f"<@{second.id}> (B)"
        assert view.called(2, [third.id]).startswith(f"{ISOLATE}<@{third.id}>{END_ISOLATE}")

        which = await club.slash(fourth, "game caretaker")
        assert set(names[:3]) <= set(which.labels)
        await club.click(fourth, which, "Alex (B)")
        assert any("Alex (B)" in label for label in club.table().labels)

        for person in (second, third, fourth, first):
            await club.click(person, await club.slash(person, "game resign"), "Resign")
        log = await club.slash(first, "log")
        assert "**Alex (B)** resigns" in log.text and f"**{sarah}** resigns" in log.text
        [ratings] = [line for line in club.table().text.splitlines() if "Ratings" in line]
        assert all(re.search(rf"\*\*{re.escape(name)}\*\* \d", ratings) for name in names)
        for message in (log, club.table(), await club.slash(first, "leaderboard")):
            assert_isolated(message)
        assert_isolated(await club.slash(third, "stats"))
        [content] = (await (await club.slash(first, "game export")).files()).values()
        assert Export.read(content).names[:2] == ["Alex (robot) (A)", "Alex (robot) (B)"]
