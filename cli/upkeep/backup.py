import asyncio
from pathlib import Path

from cli.upkeep.files import new_private_file
from cli.upkeep.stored import database
from host.store import upkeep


def back_up(file: Path) -> None:
    with database() as source, new_private_file(file) as draft:
        asyncio.run(upkeep.copy(source, draft))
    print(f"Copied {source} to {file} ({file.stat().st_size:,} bytes), and checked the copy.")
    print("It holds people's data and every game's secrets. Keep it private, and for 30 days at most.")
