"""Runs a month of a server of strangers, or a season, through the real bot. See docs/operations.md."""

import asyncio
import gc
import json
import sys
import tempfile
from collections import Counter
from itertools import pairwise, permutations
from pathlib import Path
from statistics import mean
from typing import Annotated

import numpy as np
import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks.members import STEP, WEEK, Habits, Server, open_server
from benchmarks.season import season as play_season
from host.hours import DAY, HOUR
from host.records import LIVE

STALLED_AFTER = 5 * DAY
ZEROS = ("double_booked", "avoided_pairs_seated", "stalled_tables", "organiser_actions")
AT_MOST = {"median_wait_h": 10, "p90_wait_h": 36} | dict.fromkeys(ZEROS, 0)
LEAST_PEOPLE = 3.3


class Tally:
    """Watches who is seated where. It takes no count from the queue, only which searches still exist."""

    def __init__(self, server: Server) -> None:
        self.server, self.club, self.store = server, server.club, server.club.host.store
        self.seated: dict[int, set[int]] = {}  # everyone who has sat at each table that has started
        self.in_thread: dict[int, set[int]] = {}
        self.made_up = Counter[int]()  # seats given in place of a game that could not be dealt again
        self.sizes: list[int] = []
        self.double_booked = self.avoided_pairs = self.dealt_again = 0

    async def look(self) -> None:
        rows = await self.store.read(
            "SELECT table_id, user_id FROM seats WHERE EXISTS"
            " (SELECT 1 FROM log WHERE log.table_id = seats.table_id)"
        )
        for table_id in sorted({id for id, user_id in rows if user_id not in self.seated.get(id, ())}):
            await self._note_seats(table_id)
        searching = {user_id for (user_id,) in await self.store.read("SELECT user_id FROM searches")}
        for search in self.server.searches:
            search.is_open = search.is_open and search.member.id in searching

    async def _note_seats(self, table_id: int) -> None:
        table, members = (await self.club.host.tables.load(table_id)).table, self.server.members
        people, is_new = Counter(table.owners.values()), table_id not in self.seated
        before = self.in_thread.setdefault(table.channel_id, set())
        newcomers = people.keys() - before
        if is_new:
            self.sizes.append(len(people))
            self.dealt_again += bool(before)
            self.double_booked += people.total() - len(people)
        for user_id in newcomers:
            own = [search for search in self.server.searches if search.member.id == user_id]
            if own and own[-1].is_open and own[-1].seated is None:
                own[-1].seated = self.club.now
            elif await self._lobbies_lost(user_id) > self.made_up[user_id]:
                self.made_up[user_id] += 1
            else:
                self.double_booked += 1
        pairs = [pair for pair in permutations(people, 2) if newcomers & {*pair}]
        self.avoided_pairs += len({frozenset((a, b)) for a, b in pairs if b in members[a].avoids})
        self.seated.setdefault(table_id, set()).update(people)
        before.update(people)

    async def _lobbies_lost(self, user_id: int) -> int:
        [(count,)] = await self.store.read(
            "SELECT count(*) FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND status = 'ended'"
            " AND channel_id > 0 AND NOT EXISTS (SELECT 1 FROM log WHERE log.table_id = tables.id)",
            user_id,
        )
        return count

    async def stalled(self) -> int:
        """Count the tables that ever went five days with no move, paused or not."""
        count = 0
        for table_id in self.seated:
            table = (await self.club.host.tables.load(table_id)).table
            rows = await self.store.log.rows(table_id, 1, table.rows)
            moves = [row.at for row in rows if row.move]
            times = [rows[0].at, *moves, self.club.now if table.status in LIVE else rows[-1].at]
            count += any(later - earlier >= STALLED_AFTER for earlier, later in pairwise(times))
        return count

    async def figures(self) -> dict[str, float]:
        searches = self.server.searches
        waits = [(WEEK if each.seated is None else each.seated - each.began) / HOUR for each in searches]
        [(finished,)] = await self.store.read("SELECT count(*) FROM tables WHERE status = 'finished'")
        median, p90 = np.percentile(waits or [0], [50, 90])
        return {
            "median_wait_h": round(float(median), 1),
            "p90_wait_h": round(float(p90), 1),
            "mean_people": round(mean(self.sizes or [0]), 2),
            "tables_started": len(self.sizes),
            "double_booked": self.double_booked,
            "avoided_pairs_seated": self.avoided_pairs,
            "stalled_tables": await self.stalled(),
            "organiser_actions": self.server.calls_on_organiser(),
            "searches": len(searches),
            "never_matched": sum(search.seated is None for search in searches),
            "vanished": sum(member.vanishes <= self.club.now for member in self.server.players),
            "dealt_again": self.dealt_again,
            "tables_finished": finished,
            "moves": self.server.moves,
        }


async def measure(server: Server, days: float) -> dict[str, float]:
    tally = Tally(server)
    for _ in range(round(days * DAY / STEP)):
        await server.step()
        await tally.look()
        count = len(server.searches)
        await server.arrivals()
        if len(server.searches) > count:
            await tally.look()
    return await tally.figures()


async def community(days: float, seed: str, folder: Path) -> dict[str, float]:
    async with open_server(folder, seed, Habits()) as server:
        return await measure(server, days)


def main(
    days: Annotated[int, typer.Option(min=1)] = 30,
    season: Annotated[
        int | None, typer.Option(min=5, max=200, help="Play a season of so many members.")
    ] = None,
    size: Annotated[int, typer.Option(min=3, max=4, help="Of a season's tables.")] = 4,
    seed: str = "community",
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    gc.set_threshold(200_000)  # simcord keeps every message, which the collector would keep looking through
    with tempfile.TemporaryDirectory() as folder:
        run = play_season(season, size, seed, Path(folder)) if season else community(days, seed, Path(folder))
        figures = asyncio.run(run)
    print(json.dumps(figures) if as_json else "\n".join(f"{key:22}{value}" for key, value in figures.items()))
    if season:
        raise typer.Exit(not figures["finished"] or figures["organiser_actions"] > 1)
    missed = any(figures[key] > most for key, most in AT_MOST.items())
    raise typer.Exit(missed or figures["mean_people"] < LEAST_PEOPLE)


if __name__ == "__main__":
    typer.run(main)
