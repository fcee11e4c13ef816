"""Version 1's records, in states that the released database does not hold."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from host.records import PauseReason, Proposal, Table
from host.records.jobs import Owner
from host.store.store import Store

RELEASED = Path(__file__).parents[2] / "releases/0.1/tablee.db"


def leaves(value):
    """Every number and text of some JSON."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from leaves(part)
    else:
        yield value


def fields_of(value):
    return {*value, *(name for part in value.values() if isinstance(part, dict) for name in part)}


@pytest.fixture
def old(tmp_path):
    shutil.copy(RELEASED, tmp_path / "db")
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as connection:
        yield connection


async def test_a_record_keeps_every_value_in_a_field_that_is_read(old, tmp_path):
    before = {id: json.loads(record) for id, record in old.execute("SELECT id, record FROM tables")}
    store = await Store.open(tmp_path / "db")
    for table_id, record in await store.read("SELECT id, record FROM tables"):
        read_back = json.loads(msgspec.json.encode(msgspec.json.decode(record, type=Table)))
        assert {*leaves(before[table_id])} - {None, 0} <= {*leaves(read_back)}
        for migrated, read in zip(
            [json.loads(record), *json.loads(record)["players"]],
            [read_back, *read_back["players"]],
            strict=True,
        ):
            assert fields_of(migrated) <= fields_of(read)
    await store.close()


async def test_a_running_table_with_no_clock_is_given_a_timer(old, tmp_path):
    first, second = old.execute("SELECT id, record FROM tables WHERE status = 'running' LIMIT 2").fetchall()
    old.execute("DELETE FROM timers")
    old.execute("UPDATE tables SET record = x'7b00ff' WHERE id = ?", [second[0]])
    untimed = json.dumps(json.loads(first[1]) | {"pace": "none"}).encode()
    old.execute("UPDATE tables SET record = ? WHERE id = ?", [untimed, first[0]])
    store = await Store.open(tmp_path / "db")
    assert await store.jobs.first_timers() == [(Owner.table(first[0]), 0)]
    await store.close()


async def test_a_paused_table_keeps_its_vote_its_time_and_its_replies(old, tmp_path):
    [(table_id, record)] = old.execute("SELECT id, record FROM tables WHERE status = 'running' LIMIT 1")
    vote = {"id": 1, "proposal": "end", "target": 0, "yes": [0], "ripens": 9000}
    changed = {"pause": {"why": "voted", "at": 5000}, "downtime": 100, "shift": 130, "motions": [vote]}
    old.execute(
        "UPDATE tables SET record = ? WHERE id = ?",
        [json.dumps(json.loads(record) | changed).encode(), table_id],
    )
    old.execute("UPDATE heartbeat SET downtime = 100")
    old.execute("INSERT OR REPLACE INTO timers VALUES (?, 'clock', 7000)", [table_id])
    old.execute("""INSERT OR REPLACE INTO servers VALUES (5, '{"removed_at": 1000}')""")
    for message_id, text in enumerate(["You have 12.", "t1:1:0:sure:::"]):
        old.execute("INSERT INTO reasons VALUES (?, ?, 3, 600, ?)", [message_id, table_id, text])
    store = await Store.open(tmp_path / "db")
    table = await store.tables.get(table_id)
    assert (table.pause, table.clock.paused_at, table.clock.time_paused) == (PauseReason.VOTED, 4900, 30)
    assert [(vote.proposal, vote.yes, vote.easier_at) for vote in table.votes.open] == [
        (Proposal.END, [0], 8900)
    ]
    assert await store.jobs.timers(Owner.table(table_id)) == {"clock": 7000}
    assert await store.jobs.timers(Owner.server(5)) == {"erase": 1000 + 30 * 86400}
    replies = [await store.people.private_reply(message_id, 3) for message_id in (0, 1)]
    assert replies == [("You have 12.", None, "", "", ""), (None, "t1:1:0:sure:::", "", "", "")]
    await store.close()
