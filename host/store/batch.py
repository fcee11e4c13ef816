"""Every write. A batch is committed whole or not at all."""

import secrets
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import json, structs

from host.records import Result, Row, Status, Table
from host.records.jobs import MAIN, Job, OutboxItem, Owner, Post, Queue
from host.store.database import Statement
from host.store.people import ReplyRow


class Batch:
    def __init__(self) -> None:
        self.statements: list[Statement] = []
        # What to wake after the commit.
        self.queues: set[Queue] = set()
        self.timer_owners: set[Owner] = set()

    def add(self, sql: str, *values: Any) -> None:
        self.statements.append((sql, values))

    # Tables

    def save_table(self, table: Table) -> None:
        self.add(
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET channel_id = ?3, status = ?4, record = ?5",
            *(table.id, table.guild_id, table.channel_id, table.status, json.encode(table)),
        )
        named, users = _json(sorted(table.named_users)), "SELECT value FROM json_each(?2)"
        self.add(f"DELETE FROM named WHERE table_id = ?1 AND user_id NOT IN ({users})", table.id, named)
        self.add("INSERT OR IGNORE INTO named SELECT value, ? FROM json_each(?)", table.id, named)

    def fill_in_named(self, most: int) -> None:
        """Note who is named at some of the tables that were there before an upgrade."""
        older = "SELECT id FROM tables WHERE id <= (SELECT last_id FROM named_backlog) ORDER BY id DESC"
        self.add(
            "INSERT OR IGNORE INTO named SELECT value, tables.id"
            " FROM tables, json_each(named_users(CAST(record AS BLOB)))"
            f" WHERE tables.id IN ({older} LIMIT ?)",
            most,
        )
        self.add(f"UPDATE named_backlog SET last_id = coalesce(({older} LIMIT 1 OFFSET ?), 0)", most)

    def save_seats(self, table: Table) -> None:
        self.add("DELETE FROM seats WHERE table_id = ?", table.id)
        for user_id in table.owners.values():
            self.add("INSERT INTO seats VALUES (?, ?)", user_id, table.id)

    def set_status(self, table_id: int, status: Status) -> None:
        self.add("UPDATE tables SET status = ? WHERE id = ?", status, table_id)

    def blank_record(self, table_id: int) -> None:
        self.add("UPDATE tables SET record = x'' WHERE id = ?", table_id)
        self.add("DELETE FROM named WHERE table_id = ?", table_id)

    def drop_table(self, table_id: int) -> None:
        self.add("DELETE FROM tables WHERE id = ?", table_id)

    def add_row(self, table_id: int, row: Row, public: bool, version: int, chance: int, state: Any) -> None:
        self.add(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            *(table_id, row.number, row.at, row.seat, row.move, row.notice, row.events, public, version),
            *(chance, zlib.compress(json.encode(state)), row.agent, row.clock, row.noticed),
        )

    def undo_rows(self, table_id: int, first: int) -> None:
        self.add(
            "UPDATE log SET undone = 1 WHERE table_id = ? AND number >= ? AND move NOT NULL", table_id, first
        )

    def add_text(self, table_id: int, text_id: int, user_id: int, text: str) -> None:
        self.add("INSERT OR IGNORE INTO texts VALUES (?, ?, ?, ?)", text_id, table_id, user_id, text)

    def save_post(self, table_id: int, post: Post) -> None:
        self.add(
            "INSERT OR REPLACE INTO posts SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM tables WHERE id = ?",
            *(*structs.astuple(post), table_id),
        )

    # Timers and the outbox

    def set_timers(self, owner: Owner, timers: Mapping[str, float | None]) -> None:
        """Set some of an owner's timers, or with None cancel them."""
        for kind, due in timers.items():
            self.set_timer(owner, kind, due)

    def set_timer(self, owner: Owner, kind: str, due: float | None) -> None:
        """Set one of an owner's timers, or with None cancel it."""
        self.timer_owners.add(owner)
        if due is None:
            self.add("DELETE FROM timers WHERE owner = ? AND owner_id = ? AND kind = ?", *owner, kind)
        else:
            self.add("INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?)", *owner, kind, due)

    def move_timer(self, owner: Owner, kind: str, old: float, new: float | None) -> None:
        """Move a timer, or with None cancel it, unless it has been set again since it was set to `old`."""
        self.timer_owners.add(owner)
        if new is None:
            self.add(
                "DELETE FROM timers WHERE owner = ? AND owner_id = ? AND kind = ? AND due = ?",
                *owner,
                kind,
                old,
            )
            return
        self.add(
            "UPDATE timers SET due = ? WHERE owner = ? AND owner_id = ? AND kind = ? AND due = ?",
            new,
            *owner,
            kind,
            old,
        )

    def beat(self, at: float, lost: float) -> None:
        """Note that the bot is up, and move every timer by the time that it has lost."""
        self.add("UPDATE heartbeat SET at = ?, downtime = downtime + ?", at, lost)
        if lost:
            self.add("UPDATE timers SET due = due + ? WHERE due", lost)
        if lost < 0:
            self.add("UPDATE outbox SET due = due + ? WHERE due", lost)

    def enqueue(self, owner: Owner, job: Job, queue: int = MAIN) -> None:
        self.queues.add(Queue(owner, queue))
        self.add(
            "INSERT INTO outbox (owner, owner_id, queue, job, nonce, queued_at)"
            " VALUES (?, ?, ?, ?, ?, strftime('%s'))",
            *(*owner, queue, json.encode(job), secrets.token_hex(12)),
        )

    def save_attempts(self, items: Iterable[OutboxItem]) -> None:
        for item in items:
            self.add(
                "UPDATE outbox SET tried = ?, failures = ?, due = ? WHERE id = ?",
                *(item.tried, item.failures, item.due, item.id),
            )

    def save_job(self, item: OutboxItem) -> None:
        self.add("UPDATE outbox SET job = ? WHERE id = ?", json.encode(item.job), item.id)

    def drop_items(self, items: Iterable[OutboxItem]) -> None:
        for item in items:
            self.add("DELETE FROM outbox WHERE id = ?", item.id)

    def drop_jobs(self, owner: Owner) -> None:
        self.add("DELETE FROM timers WHERE owner = ? AND owner_id = ?", *owner)
        self.add("DELETE FROM outbox WHERE owner = ? AND owner_id = ?", *owner)

    # People

    def add_user(self, user_id: int) -> None:
        self.add("INSERT OR IGNORE INTO users VALUES (?, '{}', random())", user_id)

    def update_user(self, user_id: int, **values: Any) -> None:
        """Change some of a user's settings. It never brings back someone who has been erased."""
        self.add("UPDATE users SET record = json_patch(record, ?) WHERE id = ?", _json(values), user_id)

    def save_note(self, table_id: int, user_id: int, text: str) -> None:
        self.add("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", table_id, user_id, text)

    def add_private_reply(
        self, message_id: int, table_id: int, user_id: int, at: float, row: ReplyRow
    ) -> None:
        sql = "INSERT OR REPLACE INTO private_replies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        self.add(sql, message_id, table_id, user_id, at, *row)

    def close_private_reply(self, message_id: int) -> None:
        self.add("UPDATE private_replies SET decisions = '' WHERE message_id = ?", message_id)

    def drop_private_replies(self, before: float) -> None:
        self.add("DELETE FROM private_replies WHERE at < ?", before)

    def drop_refusals_at(self, table_id: int) -> None:
        self.add("DELETE FROM private_replies WHERE table_id = ? AND refusal NOT NULL", table_id)

    def erase_user(self, user_id: int, alias: int) -> None:
        """Delete a user's rows. Their results stay under the alias, since others' ratings rest on them."""
        self.add("INSERT OR IGNORE INTO erasures SELECT token FROM users WHERE id = ?", user_id)
        self.add("DELETE FROM users WHERE id = ?", user_id)
        self.add("UPDATE rewrites SET owed = owed + 1")
        self.add("DELETE FROM outbox WHERE queue = ?", user_id)
        self.drop_jobs(Owner.person(user_id))
        for table in ("seats", "named", "texts", "notes", "private_replies", "searches", "followers"):
            self.add(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        # If their leaving has just ended a game, it rated the alias as a newcomer: rate it all again.
        twice = "SELECT guild_id, game FROM ratings a JOIN ratings b USING (guild_id, game)"
        twice += " WHERE a.user_id = ? AND b.user_id = ?"
        self.add(f"UPDATE results SET rating = NULL WHERE (guild_id, game) IN ({twice})", alias, user_id)
        self.add(f"DELETE FROM ratings WHERE (guild_id, game) IN ({twice})", alias, user_id)
        self.add("UPDATE ratings SET user_id = ? WHERE user_id = ?", alias, user_id)
        self.add(
            "UPDATE results SET user_id = ?, name = '', seconds = NULL WHERE user_id = ?", alias, user_id
        )

    def set_following(self, table_id: int, user_id: int, following: bool) -> None:
        if following:
            self.add(
                "INSERT OR IGNORE INTO followers SELECT ?, id FROM users WHERE id = ?", table_id, user_id
            )
        else:
            self.add("DELETE FROM followers WHERE table_id = ? AND user_id = ?", table_id, user_id)

    # Servers

    def update_server(self, guild_id: int, **values: Any) -> None:
        self.add(
            "INSERT INTO servers VALUES (?1, json_patch('{}', ?2))"
            " ON CONFLICT (id) DO UPDATE SET record = json_patch(record, ?2)",
            *(guild_id, _json(values)),
        )

    def drop_server(self, guild_id: int) -> None:
        self.add("DELETE FROM seasons WHERE guild_id = ?", guild_id)
        self.add("DELETE FROM servers WHERE id = ?", guild_id)
        self.add("UPDATE rewrites SET owed = owed + 1")
        self.add("DELETE FROM searches WHERE guild_id = ?", guild_id)
        self.drop_jobs(Owner.server(guild_id))

    def add_result(self, result: Result) -> None:
        columns = ", ".join(Result.__struct_fields__)
        self.add(
            f"INSERT INTO results ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *structs.astuple(result)
        )

    # The bot itself

    def save_commands_digest(self, digest: str) -> None:
        self.add("UPDATE commands SET digest = ?", digest)

    def skip_table_ids(self, last: int) -> None:
        self.add("DELETE FROM sqlite_sequence WHERE name = 'tables'")
        self.add("INSERT INTO sqlite_sequence VALUES ('tables', ?)", last)

    def finish_restore(self) -> None:
        self.add("UPDATE restores SET pending = 0, count = count + 1")


def _json(values: object) -> str:
    return json.encode(values).decode()
