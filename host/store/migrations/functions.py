"""Functions that migrations call from SQL. They know stored JSON only, never today's structs."""

from typing import Any

from msgspec import json


def group_table_record(record: bytes) -> bytes:
    """Turn a table's record of version 1 into version 2."""
    try:
        return json.encode(_table(json.decode(record)))
    except (ValueError, KeyError, TypeError, AttributeError):
        return record  # it was damaged already, and stays set aside


def _take(record: dict[str, Any], *same: str, **renamed: str) -> dict[str, Any]:
    """Move fields out of a record. One that it lacks is left to its default."""
    names = [*zip(same, same, strict=True), *renamed.items()]
    return {new: record.pop(old) for new, old in names if old in record}


def _table(table: dict[str, Any]) -> dict[str, Any]:
    downtime, pause, learnt = table.pop("downtime", 0), table.pop("pause", None), table.pop("learnt", None)

    def uptime(at: float | None) -> float | None:
        return at and at - downtime

    for player in table["players"]:
        for name in player.keys() & {"away_since", "acted_at", "tell_at", "told_at"}:
            player[name] = uptime(player[name])
        player["clock"] = _take(player, "misses", "away_since", turn="clock", interrupted="rested")
        player["orders"] = _take(player, "stopped", standing="orders", made="orders_set")
        player["notifications"] = _take(
            player,
            *("acted_at", "offered_to", "hand", "briefed"),
            turn_due="call_at",
            news_due="tell_at",
            news_sent_at="told_at",
        )
    for vote in table.get("motions", ()):
        vote["easier_at"] = uptime(vote.pop("ripens", None))
    opener = _take(table, user_id="opener_id", name="opener_name")
    table["lobby"] = _take(table, "invited", "suppliers", "expires") | {"opener": opener}
    table["clock"] = _take(table, "pace", "idle", "idle_at") | {
        "pauses": [pause["why"]] if pause else [],
        "paused_at": uptime(pause["at"]) if pause else 0,
        "time_paused": table.pop("shift", 0) - downtime,
    }
    table["votes"] = _take(table, open="motions", made="motions_made")
    table["history"] = _take(table, "cited", "tenures", "former", "leavers")
    table["learning"] = None if learnt is None else {"learnt": learnt}
    return table
