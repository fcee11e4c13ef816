import asyncio
import sys
from functools import partial
from pathlib import Path

from cli.upkeep.files import new_private_file
from cli.upkeep.stored import database, idle_host
from cogs.runtime.seat_names import export_names
from host.refusals import NoTable
from host.store import upkeep
from host.store.upkeep import Unusable
from rules.export import Export
from rules.facts import Refused

WARNING = (
    "Warning: this export holds the players' names and the game's secrets: its seed, and so every hand and"
    " every draw to come. Show it to no player while the game runs."
)


def write_out(table_id: int, out: Path | None) -> None:
    with database() as path:
        content = asyncio.run(_read(path, table_id)).write()
        if out:
            with new_private_file(out) as draft:
                draft.write_bytes(content)
    if not out:
        sys.stdout.buffer.write(content)
    print(WARNING, file=sys.stderr)


async def _read(path: Path, table_id: int) -> Export:
    damaged = Unusable(f"Table {table_id} is damaged, and cannot be exported. Try a backup.")
    async with upkeep.reading(path) as store:
        if await upkeep.is_behind(store):
            raise Unusable(f"{path} is from an older release. Start the bot once to upgrade it.")
        try:
            host = await idle_host(store)
            loaded = await host.tables.load(table_id)
            if not loaded.table.rows:
                raise Unusable(f"No game has started at table {table_id}.")
            return await host.history.export(loaded, partial(export_names, loaded.table))
        except Refused as refused:
            if isinstance(refused.refusal, NoTable):
                raise Unusable(f"There is no table {table_id} in {path}.") from None
            raise damaged from None
