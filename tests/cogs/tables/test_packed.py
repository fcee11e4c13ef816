"""A packed game is to players and operators what it was before."""

# ruff: noqa: F811
import shutil

import pytest

from rules.export import Export
from tests.cli.test_restore import club, restore  # noqa: F401
from tests.cli.test_upkeep import path, tablee  # noqa: F401
from tests.cogs.messages.test_ending import finish, resign
from tests.cogs.people.test_privacy import download, erase, found_in_files
from tests.cogs.ways import by_slash, play
from tests.host.history.conftest import tidy
from tests.host.history.test_ratings import check


async def pack(club):
    async with club.as_bot():
        await tidy(club.host)
    assert await club.host.store.read("SELECT count(*) FROM log WHERE table_id = 1") == [(1,)]


async def looks(club, person):
    """The log's last two pages, a step of the replay, a rehearsal from there, and the export."""
    log = await club.slash(person, "log")
    found = [log.text, (await club.click(person, log, "Earlier")).text]
    step = await club.click(person, await club.slash(person, "game replay"), "+")
    found += [step.text, (await club.click(person, step, "What if, from here")).text]
    return [*found, *(await (await club.slash(person, "game export")).files()).values()]


async def test_its_log_replay_rehearsal_export_restore_and_erasure_are_as_before(club):
    ann, bob, cleo = club.people[:3]
    await club.start(people=3)
    assert tablee("backup", "backup").exit_code == 0
    await finish(club)
    before, moves = await looks(club, ann), (await download(club, cleo))["tables"][0]["moves"]
    board = await check(club.host, club.guild.id)
    assert moves and len(board) == 3 and len(Export.read(before[-1]).moves) > 20

    await pack(club)
    assert await looks(club, ann) == before and (await download(club, cleo))["tables"][0]["moves"] == moves
    assert (ann.id, (await download(club, ann))["results"][0]["rating"]) in [line[:2] for line in board]
    assert "No faults" in tablee("doctor").stdout
    assert Export.read(tablee("export", 1).stdout.encode()).moves == Export.read(before[-1]).moves

    await restore(club)  # the backup has the game's first row, and the database its pack
    shutil.rmtree(*club.settings.database.parent.glob("*.replaced-*"))
    await pack(club)
    assert await looks(club, ann) == before and await check(club.host, club.guild.id) == board

    await erase(club, cleo)
    log, *_, export = await looks(club, bob)
    assert "Former player" in log and "Cléo" not in log + export.decode()
    assert len(list(Export.read(export).replay())) == len(Export.read(before[-1]).moves) + 1
    assert await check(club.host, club.guild.id) == [line for line in board if line[0] != cleo.id]
    unpacked = repr(await club.host.store.packing.rows(1))
    assert (
        not found_in_files(club, "Cléo", cleo.id)
        and "Cl\\xc3" not in unpacked
        and str(cleo.id) not in unpacked
    )


@pytest.mark.exhaustive
async def test_a_damaged_pack_is_refused_in_words_and_the_last_position_stands(club):
    ann, bob = club.people[:2]
    await club.start()
    await play(club, by_slash, moves=1)
    await resign(club, ann)
    await resign(club, bob)
    await pack(club)
    await club.host.store.commit([("UPDATE packed_logs SET rows = substr(rows, 1, 99)", ())])
    for command in ("game replay", "game export"):
        assert "damaged" in (await club.slash(ann, command)).text
    assert "damaged" in (await club.slash(ann, "log")).text
    assert "Ann" in (await club.slash(ann, "game status")).text
    assert (await download(club, ann))["unreadable_tables"] == [1]
    await erase(club, ann)
    assert not found_in_files(club, ann.id)
