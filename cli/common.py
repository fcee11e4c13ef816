import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from render.words import Words
from rules.facts import Refused


class Language(StrEnum):
    EN = "en"
    FR = "fr"


@contextmanager
def explained(words: Words) -> Iterator[None]:
    """Bad input ends the command with its cause, and no traceback."""
    try:
        yield
    except Refused as refused:
        sys.exit(words.plain.fact(refused.refusal))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
