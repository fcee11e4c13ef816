"""doctor, backup and export, on databases that the real bot has made."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from cli.upkeep.files import new_private_file
from host.records.jobs import Owner, Show
from host.store import upkeep
from host.store.batch import Batch
from host.store.database import migrations
from render.registry import PRESENTERS
from tests.cli import test_commands
from tests.cogs.club import open_club
from tests.cogs.ways import by_controls, play

ROOT = Path(__file__).parents[2]
TOKEN = "not-a-real-token"
COMMANDS = [("doctor",), ("backup", "out"), ("export", 1, "--out", "out")]


def tablee(*args):
    """On a thread, since a command starts its own event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(test_commands.tablee, *args).result()


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def faults(result):
    assert result.exit_code == 1
    return [line[6:] for line in result.stdout.splitlines() if line.startswith("FAULT")]


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLEE_DATABASE", str(tmp_path / "tablee.sqlite3"))
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr("cli.upkeep.doctor.PRESENTERS", {})  # drawing is slow, and has its own test
    return tmp_path / "tablee.sqlite3"


@pytest.fixture(scope="module")
def made():
    return []


@pytest.fixture
async def database(path, made, monkeypatch):
    """A stopped bot's, with a running game at table 1 and a lobby at table 2."""
    if not made:
        async with open_club(path.parent, monkeypatch) as club:
            club.skip_pictures()
            await club.start()
            await play(club, by_controls, moves=2)
            await club.lobby(where=club.guild.create_text_channel("more"))
        made.append(path.read_bytes())
    path.write_bytes(made[0])
    return path


async def test_a_running_game_is_examined_and_exported_beside_the_bot(path, monkeypatch):
    async with open_club(path.parent, monkeypatch) as club:
        club.skip_pictures()
        await club.start()
        await play(club, by_controls, moves=2)
        assert "Live tables: 1 of 1 load" in tablee("doctor").stdout
        printed, written = tablee("export", 1), tablee("export", 1, "--out", "game.json")
        await play(club, by_controls, moves=1)
    assert "secrets" in printed.stderr and "secrets" in written.stderr
    assert printed.stdout_bytes == (path.parent / "game.json").read_bytes()
    replayed = json.loads(tablee("replay", "game.json", "--json").stdout)
    assert (sorted(replayed["names"]), replayed["moves"], replayed["result"]) == (["Ann", "Bob"], 2, None)


def test_the_doctor_passes_a_sound_bot_and_hides_its_token(database, monkeypatch):
    monkeypatch.setattr("cli.upkeep.doctor.PRESENTERS", PRESENTERS)
    result = tablee("doctor")
    assert result.exit_code == 0 and TOKEN not in result.output
    assert re.findall(r"(\S+) draws", result.stdout) == list(PRESENTERS)


def test_the_doctor_reports_every_fault_of_the_machine(database, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    monkeypatch.setattr("os.access", lambda *_: False)
    monkeypatch.setattr("cli.upkeep.doctor.LEAST_FREE", 2**60)
    monkeypatch.setattr("cli.upkeep.doctor.PRESENTERS", {"energy": PRESENTERS["energy"]})
    monkeypatch.setattr(type(PRESENTERS["energy"]), "board", lambda *_: 1 / 0)
    topics = [line.split(":")[0] for line in faults(tablee("doctor"))]
    assert topics == ["Token", "Data folder", "Free space", "Pictures"]


def test_the_doctor_names_a_wrong_setting(monkeypatch):
    monkeypatch.setenv("TABLEE_THREADS", "perhaps")
    [fault] = faults(tablee("doctor"))
    assert "TABLEE_THREADS" in fault


ITEM = "INSERT INTO outbox (owner, owner_id, queue, job, nonce, failures) VALUES ('table', 1, 0, '', '', {})"
BAD_INDEX = """PRAGMA writable_schema = ON;
UPDATE sqlite_master SET sql = replace(sql, 'guild_id, status', 'status, id') WHERE name = 'tables_by_guild'
"""


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        ("INSERT INTO notes VALUES (9, 1, '')", "Foreign keys: rows without their table: 1 in notes"),
        (ITEM.format(5), "Outbox: 1 waiting; stuck: Table 1"),
        (BAD_INDEX, "Integrity: row 1 missing from index"),
    ],
    ids=["orphan", "item", "index"],
)
def test_the_doctor_finds_harm(database, harm, said):
    sql(database, harm)
    [fault] = faults(tablee("doctor"))
    assert fault.startswith(said)


def test_the_doctor_gives_the_age_of_the_oldest_message_and_timer(database):
    assert "Outbox: 0 waiting, none stuck\nok    Timers: none overdue" in tablee("doctor").stdout
    batch = Batch()
    for table_id in (1, 2):
        batch.enqueue(Owner.table(table_id), Show())
    with closing(sqlite3.connect(database)) as connection, connection:
        for statement in batch.statements:
            connection.execute(*statement)
    sql(database, "UPDATE outbox SET queued_at = queued_at - 3 * 3600 * owner_id")
    sql(database, "UPDATE timers SET due = (SELECT at FROM heartbeat) - 45 / owner_id WHERE owner = 'table'")
    said = tablee("doctor").stdout
    assert "ok    Outbox: 2 waiting, none stuck; the oldest has waited 6 h (Table 2)" in said
    assert "ok    Timers: 2 overdue; the oldest by 45 s (Table 1)" in said
    sql(database, "UPDATE log SET at = (SELECT at FROM heartbeat) - 1230")
    sql(database, "INSERT INTO timers VALUES ('table', 1, 'automatic', 0)")
    assert faults(tablee("doctor")) == ["Timers: 2 overdue; the oldest by 20 min (Table 1)"]


def test_a_table_set_aside_is_a_fault_until_it_is_ended(database, errors):
    sql(database, ITEM.format(1))
    assert tablee("doctor").exit_code == 0
    sql(database, "UPDATE log SET state = x'00'")
    tables, outbox = faults(tablee("doctor"))
    assert "1 of 2 load; set aside: 1." in tables and "stuck: Table 1" in outbox
    assert "Table 1 is damaged" in tablee("export", 1).output
    sql(database, "UPDATE tables SET status = 'ended' WHERE id = 1")
    result = tablee("doctor")
    assert result.exit_code == 0 and "Ended tables: set aside: 1" in result.stdout
    errors()


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "There is no database"),
        (lambda path: path.write_text("words " * 100), "file is not a database"),
        (lambda path: path.touch(), "not a Tablée database"),
        (lambda path: sql(path, "CREATE TABLE tables (id); PRAGMA user_version = 999"), "newer release"),
    ],
)
def test_an_unusable_database_is_explained_and_untouched(path, command, make, cause):
    make(path)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    result = tablee(*command)
    assert result.exit_code == 1 and cause in result.output
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_an_older_database_is_copied_and_never_migrated(database, monkeypatch):
    monkeypatch.setattr(upkeep, "migrations", lambda: [*migrations(), "DROP TABLE notes"])
    before = database.read_bytes()
    assert "not checked until" in tablee("doctor").stdout
    assert "older release" in tablee("export", 1).output
    assert tablee("backup", "out").exit_code == 0 and database.read_bytes() == before


async def test_the_store_cannot_write(database):
    with pytest.raises(upkeep.Unusable, match="readonly"):
        async with upkeep.reading(database) as store:
            await store.commit([("DELETE FROM log", ())])


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_a_file_is_private_and_never_overwritten(database, command):
    assert tablee(*command).exit_code == 0
    assert [(file.name, file.stat().st_mode & 0o777) for file in Path().glob("out*")] == [("out", 0o600)]
    Path("out").write_text("mine")
    assert "out: It exists already" in tablee(*command).output and Path("out").read_text() == "mine"
    assert tablee(*command[:-1], "no/out").output == "no/out: No such file or directory\n"


def test_a_name_taken_meanwhile_is_not_overwritten():
    with pytest.raises(FileExistsError), new_private_file(Path("out")):
        Path("out").write_text("mine")
    assert [file.read_text() for file in Path().iterdir()] == ["mine"]


def test_a_copy_that_fails_its_check_is_not_kept(database):
    sql(database, BAD_INDEX)
    result = tablee("backup", "out")
    assert result.exit_code == 1 and "damaged" in result.output and not list(Path().glob("out*"))


@pytest.mark.parametrize(("table", "cause"), [(2, "No game has started"), (3, "There is no table 3")])
def test_only_a_started_game_is_exported(database, table, cause):
    result = tablee("export", table)
    assert result.exit_code == 1 and cause in result.output


def test_a_settings_file_that_is_not_utf_8_is_named(path):
    Path(".env").write_text("DISCORD_TOKEN=abc", "utf-16")
    for command in ("doctor", "run"):
        result = tablee(command)
        assert result.exit_code == 1 and ".env is not UTF-8" in result.output
