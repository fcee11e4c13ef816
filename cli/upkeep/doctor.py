"""Each check prints its own line, and a fault stops only the checks that depend on it."""

import asyncio
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import Settings, load_settings
from cli.upkeep.stored import idle_host
from host.host import Host
from host.hours import DAY, HOUR, MINUTE
from host.records import LIVE, Status
from host.records.jobs import Owner
from host.store import upkeep
from host.store.store import Store
from render.names import LETTERS, Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.facts import Refused

MIB = 1024 * 1024
LEAST_FREE = 100 * MIB
STUCK_AFTER = 5  # failures, which take a few minutes: longer than a hiccup at Discord
LATE_AFTER = 15 * MINUTE
MOST_NAMED = 20
UNITS = ((DAY, "days"), (HOUR, "h"), (MINUTE, "min"))


class Report:
    def __init__(self) -> None:
        self.faults = 0

    def say(self, verdict: str, topic: str, text: str) -> None:
        self.faults += verdict == "FAULT"
        print(f"{verdict:<6}{topic}: {text}", flush=True)

    def check(self, topic: str, fault: object, if_so: str, if_not: str) -> None:
        self.say("FAULT" if fault else "ok", topic, if_so if fault else if_not)


def examine() -> None:
    report = Report()
    if settings := _settings(report):
        path = settings.database.expanduser()
        try:
            _folder(report, path)
            asyncio.run(_database(report, path))
        except (upkeep.Unusable, OSError) as error:
            report.say("FAULT", "Database", str(error))
    _pictures(report)
    print(f"Faults: {report.faults}." if report.faults else "No faults.")
    sys.exit(bool(report.faults))


def _settings(report: Report) -> Settings | None:
    try:
        settings = load_settings()
    except SystemExit as refusal:
        report.say("FAULT", "Settings", "; ".join(str(refusal).splitlines()))
        return None
    except (UnicodeError, OSError):
        report.say("FAULT", "Settings", ".env cannot be read as UTF-8 text")
        return None
    shown = settings.model_dump(exclude={"token"})
    report.say("ok", "Settings", " ".join(f"TABLEE_{key.upper()}={value}" for key, value in shown.items()))
    missing = not (settings.token and settings.token.get_secret_value().strip())
    report.check("Token", missing, "DISCORD_TOKEN is not set", "set (not tried on Discord)")
    return settings


def _folder(report: Report, path: Path) -> None:
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    files = [file for end in ("", "-wal", "-shm") if (file := Path(f"{path}{end}")).is_file()]
    shut = ", ".join(str(place) for place in (nearest, *files) if not os.access(place, os.W_OK))
    if not nearest.is_dir():
        shut = f"{nearest}, which is not a folder"
    report.check("Data folder", shut, f"this user cannot write to {shut}", f"{nearest} is writable")
    # An upgrade copies the database, and may then rewrite it all in the log.
    needed = LEAST_FREE + 2 * sum(file.stat().st_size for file in files[:1])
    free = shutil.disk_usage(nearest).free
    room = f"{free // MIB:,} MiB"
    report.check("Free space", free < needed, f"{room}, and {needed // MIB:,} MiB are needed", room)


async def _database(report: Report, path: Path) -> None:
    async with upkeep.reading(path) as store:
        report.say("ok", "Database", f"{path}, version {await upkeep.version(store)}")
        damage = " ".join(" ".join(await upkeep.damage(store)).split())
        report.check("Integrity", damage, f"{damage}. Restore a backup.", "sound")
        orphans = ", ".join(f"{count} in {name}" for name, count in (await upkeep.orphans(store)).items())
        report.check("Foreign keys", orphans, f"rows without their table: {orphans}", "sound")
        if await upkeep.is_behind(store):
            report.say("note", "Tables", "not checked until the bot's next start upgrades the database")
        else:
            await _outbox(report, store, *await _tables(report, await idle_host(store)))
            await _timers(report, store)


async def _tables(report: Report, host: Host) -> tuple[list[int], list[int]]:
    """Check the tables. Returns the live ones that are set aside, and those that have been ended since."""
    live = await host.store.tables.with_status(*LIVE)
    aside = await _unloadable(host, live)
    count = f"{len(live) - len(aside)} of {len(live)} load"
    advice = "Restore a backup, or free their channels with /game end."
    report.check("Live tables", aside, f"{count}; set aside: {_some(aside)}. {advice}", count)
    if ended := await _unloadable(host, await host.store.tables.with_status(Status.ENDED)):
        report.say("note", "Ended tables", f"set aside: {_some(ended)}")
    return aside, ended


async def _unloadable(host: Host, table_ids: list[int]) -> list[int]:
    found = []
    for table_id in table_ids:
        try:
            await host.tables.load(table_id)
        except Refused:
            found.append(table_id)
    return found


async def _outbox(report: Report, store: Store, aside: list[int], ended: list[int]) -> None:
    backlog = [entry for entry in await upkeep.backlog(store) if entry.owner not in map(Owner.table, ended)]
    stuck = [e.owner for e in backlog if e.failures >= STUCK_AFTER or e.owner in map(Owner.table, aside)]
    waiting, age = f"{sum(entry.items for entry in backlog)} waiting", ""
    if oldest := max(backlog, key=lambda entry: entry.age, default=None):
        age = f"; the oldest has waited {_duration(oldest.age)} ({oldest.owner})"
    report.check("Outbox", stuck, f"{waiting}; stuck: {_some(stuck)}{age}", f"{waiting}, none stuck{age}")


async def _timers(report: Report, store: Store) -> None:
    if overdue := await upkeep.overdue(store):
        owner, late = overdue[0]
        text = f"{len(overdue)} overdue; the oldest by {_duration(late)} ({owner})"
        report.check("Timers", late >= LATE_AFTER, text, text)
    else:
        report.say("ok", "Timers", "none overdue")


def _duration(seconds: float) -> str:
    unit, name = next(((u, name) for u, name in UNITS if seconds >= 2 * u), (1, "s"))
    return f"{seconds // unit:.0f} {name}"


def _pictures(report: Report) -> None:
    for game_id, presenter in PRESENTERS.items():
        game = presenter.game
        try:
            seats = game.seats[-1]
            state = game.setup(seats, game.options_form.kind(), Chance.named("doctor")).state
            words = presenter.words("en", [Name(letter) for letter in LETTERS[:seats]]).plain
            sheets = presenter.board(presenter.scene(state, None, words).drawn)
            size = sum(len(sheet.png()) for sheet in sheets)
        except Exception as error:
            report.say("FAULT", "Pictures", f"{game_id} does not draw: {error!r}")
        else:
            report.say("ok", "Pictures", f"{game_id} draws ({size // 1024} KiB)")


def _some(table_ids: Sequence[object]) -> str:
    more = len(table_ids) - MOST_NAMED
    return ", ".join(map(str, table_ids[:MOST_NAMED])) + (f" and {more} more" if more > 0 else "")
