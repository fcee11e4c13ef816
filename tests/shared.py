"""Other people's material, which stays outside the project."""

import os
from pathlib import Path

import pytest


def shared(*parts):
    folder = Path(os.environ.get("TABLEE_SHARED", Path(__file__).parents[2] / "shared"))
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"TABLEE_SHARED: no folder at {folder}")
    return folder.joinpath(*parts)
