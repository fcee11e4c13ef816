"""Queries that compare two databases, and copy rows from one to the other."""

from host.store.batch import Batch
from host.store.store import Store

_OWNED = "owner = 'table' AND owner_id = ?"
# Every SQL table that holds part of a game, and how to pick its rows.
_PARTS = {
    "tables": "id = ?",
    **dict.fromkeys(("seats", "log", "texts", "notes", "posts", "results", "followers"), "table_id = ?"),
    **dict.fromkeys(("season_tables", "endings", "packed_logs", "named"), "table_id = ?"),
    "outbox": _OWNED,
}
# Rows are numbered and rated again in their new database.
_LEFT_OUT = {"results": ("number", "skill", "rating", "change"), "outbox": ("id",)}


async def copy_table(source: Store, batch: Batch, table_id: int) -> None:
    """Put a table's rows from another database of the same version in the place of its own."""
    batch.drop_table(table_id)
    for name, which in _PARTS.items():
        found = await source.read("SELECT name FROM pragma_table_info(?)", name)
        columns = [column for (column,) in found if column not in _LEFT_OUT.get(name, ())]
        listed, marks = ", ".join(columns), ", ".join("?" * len(columns))
        for row in await source.read(f"SELECT {listed} FROM {name} WHERE {which}", table_id):
            batch.statements.append((f"INSERT INTO {name} ({listed}) VALUES ({marks})", row))
    if table_id <= await source.tables.named_backlog():
        batch.add("UPDATE named_backlog SET last_id = max(last_id, ?)", table_id)


async def copy_seasons(source: Store, batch: Batch) -> None:
    """Put another database's seasons and their members in the place of all its own."""
    batch.add("DELETE FROM seasons")
    for name, columns in (("seasons", "id, guild_id, record, card_id"), ("season_members", "*")):
        for row in await source.read(f"SELECT {columns} FROM {name}"):
            batch.add(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)


async def copy_daily(source: Store, batch: Batch) -> None:
    """Put another database's daily challenges in the place of its own, with the rows that they refer to."""
    batch.add("DELETE FROM daily_days")
    for (guild_id,) in await source.read("SELECT DISTINCT guild_id FROM daily_days"):
        batch.update_server(guild_id)
    for row in await source.read(
        "SELECT id, token FROM users WHERE id IN (SELECT user_id FROM daily_attempts)"
    ):
        batch.add("INSERT OR IGNORE INTO users VALUES (?, '{}', ?)", *row)
    for name in ("daily_days", "daily_attempts"):
        for row in await source.read(f"SELECT * FROM {name} ORDER BY rowid"):
            batch.add(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", *row)


async def copy_erasures(source: Store, batch: Batch) -> None:
    for row in await source.read("SELECT token FROM erasures"):
        batch.statements.append(("INSERT OR IGNORE INTO erasures VALUES (?)", row))


async def erased_users(store: Store) -> set[int]:
    """List the users whose token is among the erasures."""
    return {id for (id,) in await store.read("SELECT id FROM users JOIN erasures USING (token)")}


async def user_ids(store: Store) -> set[int]:
    return {id for (id,) in await store.read("SELECT id FROM users")}


async def table_guilds(store: Store) -> dict[int, int]:
    """Map each table to its server, those with results in the order in which they ended."""
    return dict(
        await store.read(
            "SELECT id, guild_id FROM tables"
            " ORDER BY (SELECT min(number) FROM results WHERE table_id = id), id"
        )
    )
