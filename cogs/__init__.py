"""Discord and nothing else. An extension holds one feature's commands and controls."""

import pkgutil
from pathlib import Path

# Every module of these packages is an extension, and is loaded by being there.
EXTENSIONS = [
    module.name
    for package in ("cogs", "cogs.community", "cogs.people", "cogs.tables")
    for module in pkgutil.iter_modules(
        [Path(__file__).parents[1].joinpath(*package.split("."))], f"{package}."
    )
    if not module.ispkg
]
