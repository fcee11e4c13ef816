"""What the groups of queries share."""

from collections.abc import Iterable
from typing import Any

from msgspec import json

from host.store.database import Database


class Queries:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def _one(self, sql: str, *values: Any) -> Any:
        found = await self._read(sql, *values)
        return found[0][0] if found else None

    async def _all(self, sql: str, *values: Any) -> list[Any]:
        return [value for (value,) in await self._read(sql, *values)]


def json_list(values: Iterable[Any]) -> str:
    """Make one parameter of several values, for `json_each`."""
    return json.encode(list(values)).decode()
