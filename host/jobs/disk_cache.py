"""A folder in which the worker keeps what the computer players have solved."""

import logging
import os
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

MOST_BYTES = 256 * 2**20
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DiskCache:
    """Shared by processes. The least recently used files go first, and a damaged one counts as missing."""

    folder: Path
    most_bytes: int = MOST_BYTES

    @classmethod
    def beside(cls, database: Path) -> Self:
        return cls(database.absolute().with_name(f"cache-of-{database.name}"))

    def get(self, key: str) -> bytes | None:
        try:
            value = zlib.decompress((self.folder / key).read_bytes())
        except (OSError, zlib.error):
            return None
        with suppress(OSError):
            os.utime(self.folder / key)
        return value

    def put(self, key: str, value: bytes) -> None:
        draft = self.folder / f"{key}.{os.getpid()}"
        try:
            self.folder.mkdir(exist_ok=True)
            draft.write_bytes(zlib.compress(value, 1))
            draft.replace(self.folder / key)
            self._trim()
        except OSError as error:  # a full disk must not cost a move
            log.warning("A computer player's solution could not be kept: %s", error)
            with suppress(OSError):
                draft.unlink()

    def _trim(self) -> None:
        files, total = [], 0
        for path in self.folder.iterdir():
            with suppress(FileNotFoundError):  # the operator may be emptying the folder
                files.append((path.stat(), path))
        for stat, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            total += stat.st_size
            if total > self.most_bytes:
                path.unlink(missing_ok=True)
