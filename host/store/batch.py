"""Every write. A batch is committed whole or not at all."""

import secrets
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json, structs

from host.records import Job, Letter, Notice, Post, Status, Table, Timer
from host.store.database import Statement
from rules.facts import Event, Move, Seat

REASON_LIFE = 7 * 24 * 3600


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
        for user_id in table.people.values():
            self._add("INSERT INTO seats VALUES (?, ?)", user_id, table.id)

    def set_status(self, table_id: int, status: Status) -> None:
        self._add("UPDATE tables SET status = ? WHERE id = ?", status, table_id)

    def add_row(
        self,
        table: Table,
        at: float,
        seat: Seat | None,
        move: Move | None,
        notice: Notice | None,
        events: Sequence[Event],
        rules_version: int,
        chance: int,
        state: Any,
    ) -> None:
        self._add(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table.id, table.rows, at, seat),
            None if move is None else json.encode(move),
            None if notice is None else json.encode(notice),
            json.encode(events),
            notice is not None or any(event.audience is None for event in events),
            *(rules_version, chance, zlib.compress(json.encode(state))),
        )

    def add_text(self, table_id: int, text_id: int, user_id: int, text: str) -> None:
        self._add("INSERT INTO texts VALUES (?, ?, ?, ?)", text_id, table_id, user_id, text)

    def set_timer(self, table_id: int, timer: Timer) -> None:
        self._add(
            "INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?, ?, ?)", table_id, *structs.astuple(timer)
        )

    def drop_timers(self, table_id: int, seat: Seat | None = None, key: str | None = None) -> None:
        self._add(
            "DELETE FROM timers WHERE table_id = ?1"
            " AND (?2 IS NULL OR seat = ?2) AND (?3 IS NULL OR key = ?3)",
            *(table_id, seat, key),
        )

    def mail(self, table_id: int, job: Job, user_id: int = 0) -> None:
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
        self._add("INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)", table_id, *structs.astuple(post))

    def update_user(self, user_id: int, **columns: Any) -> None:
        self._add("INSERT OR IGNORE INTO users (id) VALUES (?)", user_id)
        for column, value in columns.items():
            self._add(f"UPDATE users SET {column} = ? WHERE id = ?", value, user_id)

    def add_reason(self, message_id: int, user_id: int, at: float, text: str) -> None:
        self._add("DELETE FROM reasons WHERE at < ?", at - REASON_LIFE)
        self._add("INSERT OR REPLACE INTO reasons VALUES (?, ?, ?, ?)", message_id, user_id, at, text)
