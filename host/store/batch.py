"""Every write. A batch is committed whole or not at all."""

import secrets
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import json, structs

from host.records import CHANNEL, CLOCK, Job, Letter, Post, Result, Row, Status, Table
from host.store.database import Statement


class Batch:
    def __init__(self) -> None:
        self.statements: list[Statement] = []
        self.lanes: set[tuple[int, int]] = set()  # of the outbox, to wake after the commit

    def _add(self, sql: str, *values: Any) -> None:
        self.statements.append((sql, values))

    def save_table(self, table: Table) -> None:
        self._add(
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET channel_id = ?3, status = ?4, record = ?5",
            *(table.id, table.guild_id, table.channel_id, table.status, json.encode(table)),
        )

    def save_seats(self, table: Table) -> None:
        self._add("DELETE FROM seats WHERE table_id = ?", table.id)
        for user_id in table.owners.values():
            self._add("INSERT INTO seats VALUES (?, ?)", user_id, table.id)

    def set_status(self, table_id: int, status: Status) -> None:
        self._add("UPDATE tables SET status = ? WHERE id = ?", status, table_id)

    def add_row(
        self, table_id: int, row: Row, at: float, public: bool, version: int, chance: int, state: Any
    ) -> None:
        self._add(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
            *(table_id, row.number, at, row.seat, row.move, row.notice, row.events, public, version, chance),
            *(zlib.compress(json.encode(state)), row.agent, row.clock, row.noticed),
        )

    def undo_rows(self, table_id: int, first: int) -> None:
        self._add(
            "UPDATE log SET undone = 1 WHERE table_id = ? AND number >= ? AND move NOT NULL", table_id, first
        )

    def add_result(self, result: Result) -> None:
        self._add("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)", *structs.astuple(result))

    def add_text(self, table_id: int, text_id: int, user_id: int, text: str) -> None:
        self._add("INSERT INTO texts VALUES (?, ?, ?, ?)", text_id, table_id, user_id, text)

    def set_timers(self, table_id: int, timers: Mapping[str, float]) -> None:
        self._add("DELETE FROM timers WHERE table_id = ?", table_id)
        for kind, due in timers.items():
            self._add("INSERT INTO timers VALUES (?, ?, ?)", table_id, kind, due)

    def beat(self, at: float, lost: float) -> None:
        self._add("UPDATE heartbeat SET at = ?, downtime = downtime + ?", at, lost)
        if lost:
            self._add("UPDATE timers SET due = due + ? WHERE kind = ?", lost, CLOCK)

    def mail(self, table_id: int, job: Job, user_id: int = CHANNEL) -> None:
        self.lanes.add((table_id, user_id))
        self._add(
            "INSERT INTO outbox (table_id, user_id, job, nonce) VALUES (?, ?, ?, ?)",
            *(table_id, user_id, json.encode(job), secrets.token_hex(12)),
        )

    def save_letters(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            self._add(
                "UPDATE outbox SET tried = ?, failures = ?, due = ? WHERE id = ?",
                *(letter.tried, letter.failures, letter.due, letter.id),
            )

    def drop_letters(self, letters: Iterable[Letter]) -> None:
        for letter in letters:
            self._add("DELETE FROM outbox WHERE id = ?", letter.id)

    def save_post(self, table_id: int, post: Post) -> None:
        self._add(
            "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?)", table_id, *structs.astuple(post)
        )

    def update_user(self, user_id: int, **values: Any) -> None:
        self._patch("users", user_id, values)

    def update_server(self, guild_id: int, **values: Any) -> None:
        self._patch("servers", guild_id, values)

    def _patch(self, table: str, id: int, values: Mapping[str, Any]) -> None:
        self._add(
            f"INSERT INTO {table} VALUES (?1, json_patch('{{}}', ?2))"
            " ON CONFLICT (id) DO UPDATE SET record = json_patch(record, ?2)",
            *(id, json.encode(values).decode()),
        )

    def save_note(self, table_id: int, user_id: int, text: str) -> None:
        self._add("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", table_id, user_id, text)

    def add_reason(self, message_id: int, table_id: int, user_id: int, at: float, text: str) -> None:
        self._add(
            "INSERT OR REPLACE INTO reasons VALUES (?, ?, ?, ?, ?)", message_id, table_id, user_id, at, text
        )

    def drop_reasons(self, before: float) -> None:
        self._add("DELETE FROM reasons WHERE at < ?", before)

    def save_commands(self, digest: str) -> None:
        self._add("UPDATE commands SET digest = ?", digest)

    def drop_table(self, table_id: int) -> None:
        self._add("DELETE FROM tables WHERE id = ?", table_id)

    def drop_server(self, guild_id: int) -> None:
        self._add("DELETE FROM servers WHERE id = ?", guild_id)

    def erase_user(self, user_id: int, alias: int) -> None:
        """Their results stay under the alias, since other people's ratings rest on them."""
        self._add("DELETE FROM users WHERE id = ?", user_id)
        for table in ("seats", "texts", "notes", "reasons", "outbox"):
            self._add(f"DELETE FROM {table} WHERE user_id = ?", user_id)
        self._add(
            "UPDATE results SET user_id = ?, name = '', seconds = NULL WHERE user_id = ?", alias, user_id
        )

    def erase_from_table(self, table_id: int, user_id: int, alias: int) -> None:
        self._add("DELETE FROM reasons WHERE table_id = ?", table_id)  # they may quote a name
        self._add(
            "UPDATE outbox SET job = CAST(replace(CAST(job AS TEXT), ?, ?) AS BLOB) WHERE table_id = ?",
            *(str(user_id), str(alias), table_id),
        )
