"""Writing files that hold secrets."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def new_private_file(path: Path) -> Iterator[Path]:
    """Yields an empty draft, which takes the name only once it is whole, and only if the name is free."""
    try:
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "It exists already, and is never overwritten")
        handle, name = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
        try:
            with os.fdopen(handle, "wb") as draft:
                yield Path(name)
                os.fsync(draft)
            _publish(Path(name), path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        if not error.filename or ".partial" in str(error.filename):
            error.filename = path  # the draft's name would mean nothing to the reader
        raise


def _publish(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)  # unlike a rename, it fails if the name has been taken meanwhile
    except OSError:
        path.touch(0o600, exist_ok=False)  # some disks have no links
        draft.replace(path)
