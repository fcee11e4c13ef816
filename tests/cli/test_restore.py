"""Restoring a backup, with `tablee restore` and by copying the file."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import create_bot
from host.hours import DAY
from host.records import Status
from host.tables.changes import lobby
from rules.chance import Chance
from rules.export import Export
from tests.cli.test_upkeep import path, sql, tablee  # noqa: F401
from tests.cogs.actions import Action
from tests.cogs.club import open_club
from tests.cogs.people.test_privacy import erase
from tests.cogs.ways import by_controls, play
from tests.host.test_host import open_host

RELEASED = Path(__file__).parents[1] / "releases/0.1/tablee.db"


@pytest.fixture
async def club(path, monkeypatch):  # noqa: F811
    seeds = (Chance.named("restore", number).seed for number in range(100))
    monkeypatch.setattr(lobby, "new_seed", seeds.__next__)
    async with open_club(path.parent, monkeypatch) as club:
        # The command and the bot must agree on the time.
        monkeypatch.setattr("cli.upkeep.restore.now", lambda: club.now)
        club.skip_pictures()
        club.moderator = club.member("Mo", manage_threads=True)
        yield club


def by_command(database):
    result = tablee("restore", "backup")
    assert result.exit_code == 0 and "Carried over" in result.stdout, result.output


def after_losing_the_disk(database):
    for file in database.parent.glob(f"{database.name}*"):
        file.unlink()
    result = tablee("restore", "backup")
    assert result.exit_code == 0 and "could not be carried over" in result.stdout


def by_copying(database):
    for file in database.parent.glob(f"{database.name}*"):
        file.unlink()
    shutil.copy("backup", database)


async def restore(club, way=by_command):
    await club.wait(60)
    await club.stop()
    way(club.settings.database)
    await club.env.advance_time(3 * DAY)
    await club.env.restart_bot(create_bot(club.settings))
    await club.wait(1)


async def end(club, where=None):
    await club.click(club.moderator, await club.slash(club.moderator, "game end", where), Action.END)


@pytest.mark.parametrize("way", [by_command, after_losing_the_disk, by_copying])
async def test_no_number_is_used_again_and_no_game_goes_on_with_a_seed_that_was_seen(club, way):
    ended, lost, new, waiting = (club.guild.create_text_channel(name) for name in "abcd")
    await club.start()
    await club.start(where=ended)
    await club.lobby(where=waiting)
    then = await play(club, by_controls, moves=3)
    assert tablee("backup", "backup").exit_code == 0
    await play(club, by_controls, moves=4)
    lost_board, lost_mover = club.table(), await club.awaited()
    await end(club, ended)
    await club.start(where=lost)
    lost_id = (await club.loaded(lost)).table.id
    lost_end = await club.slash(club.moderator, "game end", lost)

    await restore(club, way)
    restored = await club.loaded()
    assert restored.state.board == then.state.board and restored.table.seed != then.table.seed
    assert not restored.table.pause and restored.deadline(restored.awaited[0].seat) > club.now
    assert "backup" in club.table().text and set(club.table().pinged) == {p.id for p in club.people[:2]}
    assert (await club.loaded(ended)).table.status is Status.ENDED
    assert (await club.loaded(waiting)).table.status is Status.LOBBY
    await club.click(lost_mover, lost_board, Action.TAP)
    assert (await club.loaded()).table.rows == restored.table.rows

    for _ in range(2):
        await club.start(where=new)
        assert (await club.loaded(new)).table.id > lost_id
        await club.click_gone(club.moderator, lost_end, f"t1:{lost_id}:0:end:::")
        assert (await club.loaded(new)).table.status is Status.RUNNING
        await end(club, new)

    played = await play(club, by_controls, moves=6)
    await end(club)
    [content] = (await (await club.slash(club.people[0], "game export")).files()).values()
    export = Export.read(content)
    assert [(each.after, each.seed) for each in export.reseeds] == [(3, played.table.seed.hex())]
    assert [*export.replay()][-1].state == played.state


async def test_the_results_and_erasures_since_the_backup_are_carried_over(club):
    ann, bob, cleo, dan = club.people[:4]
    short, later = (club.guild.create_text_channel(name) for name in "ab")
    await club.start(people=3)
    await club.start(where=short)
    await club.slash(dan, "settings", zone="Pacific/Kiritimati")
    assert tablee("backup", "backup").exit_code == 0
    for person in (cleo, dan):
        await erase(club, person)
    await club.start(where=later)
    for where in (short, later):
        await end(club, where)
    logs = [(await club.slash(ann, "log", where)).text for where in (short, later)]

    await restore(club)
    assert [(await club.slash(ann, "log", where)).text for where in (short, later)] == logs
    content = b"".join(file.read_bytes() for file in Path().glob("tablee.sqlite3*") if file.is_file())
    assert not [trace for trace in ("Cléo", "Kiritimati", str(cleo.id)) if trace.encode() in content]
    assert set((await club.loaded()).table.people.values()) == {ann.id, bob.id}

    await restore(club)  # the same backup again
    assert cleo.id not in (await club.loaded()).table.named_users
    assert len(list(Path().glob("*.replaced-*"))) == 2 and not list(Path().glob("*.partial"))


async def test_a_table_whose_history_is_refused_goes_on(club):
    await club.start()
    assert tablee("backup", "backup").exit_code == 0
    club.env.inject_error("GET", f"/channels/{club.channel.id}/messages", status=403, code=50001)
    await restore(club, by_copying)
    assert not (await club.loaded()).table.pause and "backup" in club.table().text


async def test_nothing_is_replaced_beside_a_running_bot_or_by_a_bad_file(club):
    await club.start()
    assert tablee("backup", "backup").exit_code == 0
    result = tablee("restore", "backup")
    assert result.exit_code == 1 and "another Tablée process" in result.output
    await club.stop()
    Path("torn").write_bytes(Path("backup").read_bytes()[:20_000])
    before = club.settings.database.read_bytes()
    for name, cause in (("torn", "torn cannot be"), ("none", "There is no database")):
        result = tablee("restore", name)
        assert result.exit_code == 1 and cause in result.output
    assert club.settings.database.read_bytes() == before and not list(Path().glob("*.replaced-*"))


def test_a_damaged_database_goes_aside_with_its_write_ahead_log(path):  # noqa: F811
    path.write_text("words " * 1000)
    Path(f"{path}-wal").write_text("stale")
    result = tablee("restore", RELEASED)
    assert "could not be carried over" in result.stdout and "not a database" in result.stdout
    [aside] = Path().glob("*.replaced-*")
    assert (aside / path.name).read_text().startswith("words") and not Path(f"{path}-wal").exists()
    assert tablee("doctor").exit_code == 0 and path.stat().st_mode & 0o777 == 0o600


async def test_an_erasure_is_carried_to_a_backup_of_the_first_version(path):  # noqa: F811
    shutil.copy(RELEASED, "backup")
    sql("backup", "INSERT INTO users VALUES (77, '{}'), (78, '{}')")
    shutil.copy("backup", path)
    sql(path, "PRAGMA journal_mode = WAL")  # as the release left it
    host = await open_host(path, lambda: 2e9)
    [(player,)] = await host.store.read("SELECT min(user_id) FROM seats")
    for user_id in (player, 77):
        await host.erase(user_id)
    kept = await host.store.read("SELECT id FROM users")
    await host.close()
    assert "people erased: 2" in tablee("restore", "backup").stdout
    with closing(sqlite3.connect(path)) as restored:
        assert restored.execute("SELECT id FROM users").fetchall() == kept and (78,) in kept
    assert b"%d" % player not in path.read_bytes()


async def test_another_bots_database_erases_nobody(path):  # noqa: F811
    await (await open_host(path, lambda: 2e9)).close()
    assert "holds other games" in tablee("restore", RELEASED).stdout
    with closing(sqlite3.connect(path)) as restored:
        assert restored.execute("SELECT count(DISTINCT user_id) FROM seats").fetchone() == (2,)
