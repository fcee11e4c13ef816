"""Functions that writes call from SQL, to work on rows as they are inside the transaction."""

import re

from msgspec import DecodeError, json

from host.records import Table
from host.skill import Placing, Skill, rate

_TABLE = json.Decoder(Table)
_ID = re.compile(rb"(?<![\d.])\d{15,19}(?!\d)")


def named_users(record: bytes) -> str:
    """List the people in a table's record. For a damaged one, list whatever could be a Discord id."""
    try:
        found = _TABLE.decode(record).named_users
    except (DecodeError, UnicodeDecodeError):
        found = {id for id in map(int, _ID.findall(record)) if id < 2**63}
    return json.encode(found).decode()


def rate_results(results: str) -> str:
    """Rate placings that each come with their person's stored skill, if they have one.

    Gives each one's number, skill, rating and change. A skill is text, since SQLite's JSON rounds numbers.
    """
    rows = sorted(json.decode(results, type=list[tuple[int, int, int, int, int, str | None]]))
    placings = [Placing(*row[:4], bool(row[4])) for row in rows]
    skills = {row[2]: json.decode(row[5], type=Skill) for row in rows if row[5]}
    return json.encode(
        [
            (placing.number, json.encode(after).decode(), after.rating, after.rating - before.rating)
            for placing, before, after in rate(placings, skills)
        ]
    ).decode()
