import asyncio
import sqlite3
import sys
from pathlib import Path

from cli.stored import database
from host import backups
from host.store.database import DatabaseInUse


def restore_from(file: Path) -> None:
    with database() as path:
        try:
            done = asyncio.run(backups.restore(file, path))
        except (DatabaseInUse, sqlite3.Error) as error:
            sys.exit(f"{path} was not replaced: {error}")
    print(f"Restored {file} to {path}.")
    if done.not_carried:
        print(f"Endings and erasures since the backup could not be carried over. {done.not_carried}")
        print("People who have erased their data since then must be asked to do it again.")
    else:
        print(
            f"Carried over from the database that it replaces: games ended: {done.endings};"
            f" people erased: {done.people}; servers erased: {done.servers}."
        )
    print(
        f"Running games: {done.running}. At its next start the bot looks in each one's channel for an ending."
        " Those that go on get a new seed, and their players are told."
    )
    if done.aside:
        print(f"The database that it replaces is in {done.aside}. Delete that within 30 days.")
