"""Reading and writing rehearsals. Their rows go with their table's, or their user's."""

import zlib
from contextlib import suppress

from msgspec import json

from host.records.rehearsals import Rehearsal
from host.store.batch import Batch
from host.store.queries import Queries
from host.store.tables import Damaged, decoding


def _decoded(records: list[bytes]) -> list[Rehearsal]:
    """Decode those that can be. A damaged one is as good as none, since it can be started again."""
    found = []
    for record in records:
        with suppress(Damaged), decoding():
            found.append(json.decode(zlib.decompress(record), type=Rehearsal))
    return found


class RehearsalQueries(Queries):
    async def get(self, table_id: int, user_id: int) -> Rehearsal | None:
        sql = "SELECT record FROM rehearsals WHERE user_id = ? AND table_id = ?"
        return next(iter(_decoded(await self._all(sql, user_id, table_id))), None)

    async def of_user(self, user_id: int) -> list[Rehearsal]:
        sql = "SELECT record FROM rehearsals WHERE user_id = ? ORDER BY table_id"
        return _decoded(await self._all(sql, user_id))


def save(batch: Batch, rehearsal: Rehearsal, at: float, most: int) -> None:
    """Save a rehearsal, and keep its owner's `most` newest. It never brings back someone who is erased."""
    batch.add(
        "INSERT OR REPLACE INTO rehearsals"
        " SELECT users.id, tables.id, ?, ? FROM users, tables WHERE users.id = ? AND tables.id = ?",
        *(at, zlib.compress(json.encode(rehearsal), 1), rehearsal.user_id, rehearsal.table_id),
    )
    batch.add(
        "DELETE FROM rehearsals WHERE user_id = ?1"
        " AND rowid NOT IN (SELECT rowid FROM rehearsals WHERE user_id = ?1 ORDER BY rowid DESC LIMIT ?2)",
        *(rehearsal.user_id, most),
    )


def drop_older(batch: Batch, before: float) -> None:
    batch.add("DELETE FROM rehearsals WHERE at < ?", before)
