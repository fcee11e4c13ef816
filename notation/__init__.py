"""Typed words become moves, and moves become words that can be typed. No game is named here."""

from notation.fields import is_text, without_texts
from notation.moves import Draft, read, read_option, read_value, read_verb, spell, write

__all__ = [
    "Draft",
    "is_text",
    "read",
    "read_option",
    "read_value",
    "read_verb",
    "spell",
    "without_texts",
    "write",
]
