"""Plays every game through the real bot process, and kills it at random. See docs/operations.md."""

import asyncio
import json
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

sys.path[0] = str(Path(__file__).resolve().parents[1])

from host.records import LIVE, Status
from rules.registry import GAMES
from rules.saving import codec
from tests.cogs.actions import Action
from tests.loopback.community import Community
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.server import Channel, Discord

GUILD, PEOPLE = 800_000_000_000_000_000, 700_000_000_000_000_000
TABLES = 2 * len(GAMES)
PLANNING = 0.2  # of the moves, after which someone rehearses
KILLS_A_SEASON, SECONDS_A_KILL = 70, 4
REQUESTS_A_KILL = 30, 300


class Run:
    def __init__(self, bot: Bot, luck: random.Random) -> None:
        self.bot, self.luck = bot, luck
        self.parties = [self.party(number) for number in range(TABLES)]
        self.playing, self.community = list(self.parties), Community(bot)
        self.plans: list[tuple[Party, int, int]] = []  # each with its seat, and the table's last row then
        self.plans_checked = 0
        self.checked: dict[Party, int] = {}
        self.lost: set[object] = set()
        self.doubled: set[object] = set()
        self.stuck: set[int] = set()

    def party(self, number: int) -> Party:
        users = [PEOPLE + 100 * number + 10 * place for place in range(2)]
        return Party(self.bot, self.bot.discord.channel(GUILD), users, ("en-US", "fr")[number % 2])

    async def play(self, place: int) -> None:
        """Play one game after another, each from its lobby."""
        game_id, computers = list(GAMES)[place % len(GAMES)], ["casual", "strong"][place % 2 :][: place % 3]
        with self.patiently(lambda: self.playing[place].channel):
            while True:
                party = self.playing[place]
                if (loaded := party.loaded) and loaded.table.status not in LIVE:
                    party = self.playing[place] = self.party(len(self.parties))
                    self.parties.append(party)
                await party.gather(game_id, computers)
                await self.move(party)

    async def play_on(self, party: Party) -> None:
        """Play a game that the queue or a season has dealt."""
        with self.patiently(lambda: party.channel):
            while party.loaded.table.status in LIVE:
                await party.rest()
                await self.move(party)

    async def search(self) -> None:
        await asyncio.sleep(self.luck.random())
        with self.patiently(lambda: self.community.hub):
            await self.community.search()

    @contextmanager
    def patiently(self, where: Callable[[], Channel]) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            self.stuck.add(where().id)

    async def move(self, party: Party) -> None:
        """Like a person, a party that saw no answer presses the same control again. So may any other."""
        last = party.tries[-1] if party.tries else None
        # A secret choice may be made twice: it is how one changes one's mind.
        if last and last.last and not last.move.secret and (not last.confirmed or self.luck.random() < 0.1):
            user_id, message, data = last.last
            again = await party.send(user_id, 5 if "components" in data else 3, data, message)
            last.last, before = None, party.loaded.table.rows
            await until(lambda: again.answer or party.loaded.table.rows > before)
            await party.rest()
        await party.move()
        if party.tries and (made := party.tries[-1]).confirmed:
            await until(lambda: party.loaded.table.rows > made.after)
            if self.luck.random() < PLANNING:
                await party.rest()
                if left := await party.leave_plan(self.luck):
                    self.plans.append((party, *left))

    def check_plans(self) -> None:
        """A plan is still there, or has stopped and says why, or else its seat has moved."""
        for party, seat, after in self.plans[self.plans_checked :]:
            table, moved = (
                party.loaded.table,
                "SELECT 1 FROM log WHERE table_id = ? AND number > ? AND seat = ?",
            )
            orders = table.players[seat].orders
            is_known = orders.plan or orders.plan_stopped or self.bot.read(moved, table.id, after, seat)
            if table.status in LIVE and not is_known:
                self.lost.add((table.id, after))
        self.plans_checked = len(self.plans)

    def check_moves(self) -> None:
        """Straight after a kill, before anyone could make a lost move again."""
        for party in self.parties:
            first, self.checked[party] = self.checked.get(party, 0), max(0, len(party.tries) - 1)
            for attempt, following in pairwise([*party.tries[first:], None]):
                rows = self.bot.read(
                    "SELECT seat, move FROM log WHERE table_id = ? AND number > ? AND number <= ?"
                    " AND agent = 'person'",
                    *(attempt.table_id, attempt.after, following.after if following else 10**9),
                )
                logged = [(seat, codec(party.loaded.game).move.decode(move)) for seat, move in rows]
                if attempt.confirmed and (attempt.seat, attempt.move) not in logged:
                    self.lost.add(id(attempt))
                if len(rows) > 1:
                    self.doubled.add(id(attempt))
        self.check_plans()
        self.lost |= self.community.lost()
        self.doubled |= self.community.doubled()

    async def check_boards(self) -> None:
        """With nobody playing, so that no new move can mend a table."""
        doubled, stuck = await self.faulty_boards()
        if doubled or stuck:  # a timer may have dealt a table during the look
            again = await self.faulty_boards()
            self.doubled |= doubled & again[0]
            self.stuck |= stuck & again[1]

    async def faulty_boards(self) -> tuple[set[int], set[int]]:
        try:
            await until(self.bot.is_idle, 60)
        except TimeoutError:
            self.stuck.update(owner for (owner,) in self.bot.read("SELECT owner_id FROM outbox"))
        self.parties += self.community.newly_dealt()
        doubled, stuck = set[int](), set[int]()
        for party in self.parties:
            live, loaded = party.channel.live, party.loaded
            doubled.update(message.id for message in live[:-1])
            if loaded and not (live and self.is_current(party)):
                stuck.add(party.channel.id)
        return doubled, stuck

    def is_current(self, party: Party) -> bool:
        loaded, shown = party.loaded, party.table
        table = loaded.table
        if table.status is not Status.RUNNING:
            return bool(shown.find(Action.SET_UP if table.status is Status.LOBBY else Action.REMATCH))
        [(behind,)] = self.bot.read(
            "SELECT count(*) FROM log JOIN posts USING (table_id)"
            " WHERE table_id = ? AND noticed AND (number > last_row OR message_id != ?)",
            *(table.id, shown.id),
        )
        seats = [decision.seat for decision in loaded.awaited if decision.seat in table.people]
        forms = {form.mark for seat in seats for form in loaded.game.forms(loaded.view(seat), seat)}
        offered = {control.form for control, _ in shown.controls if control.action in ("tap", "pick")}
        named = all(table.players[s].name in shown.text or str(table.people[s]) in shown.text for s in seats)
        return bool(seats and named and not behind and offered <= forms and shown.find(Action.PANEL))


async def after_requests(discord: Discord, count: int) -> None:
    """Wait by work done, so that a slow machine plays as much between two kills as a fast one."""
    total = len(discord.requests) + count
    with suppress(TimeoutError):
        await until(lambda: len(discord.requests) >= total, 15)


async def crash(kills: int, seed: str, folder: Path, *twists: str) -> dict[str, int]:
    # Each channel's limit is five times as generous as Discord's, so that whole games fit in the run.
    async with Discord(route_window=1).serving() as discord:
        discord.gateway.guilds.add(GUILD)
        bot, luck = Bot(discord, folder, *twists), random.Random(seed)
        run, outlasted = Run(bot, random.Random(seed)), 0
        seasons = range(0, kills, KILLS_A_SEASON)[:3]
        await run.community.set_up([3 + SECONDS_A_KILL * kill for kill in seasons])
        try:
            for number in range(kills):
                await bot.start()
                if number % 4 != 3:  # the others are killed while they catch up
                    await run.check_boards()
                dealt = map(run.play_on, run.community.to_play())
                players = list(
                    map(asyncio.create_task, [*map(run.play, range(TABLES)), *dealt, run.search()])
                )
                await after_requests(discord, 0 if number % 4 == 3 else luck.randint(*REQUESTS_A_KILL))
                await asyncio.sleep(luck.uniform(0, 0.4))
                await bot.stop()
                await asyncio.sleep(0.02)  # for what was already on the wire
                for player in players:
                    player.cancel()
                for ending in await asyncio.gather(*players, return_exceptions=True):
                    if isinstance(ending, Exception):
                        raise ending
                run.check_moves()
                if luck.random() < 0.5:
                    discord.nonces.clear()
                    outlasted += 1
            await bot.start()
            with run.patiently(lambda: run.community.hub):
                await until(run.community.is_settled, 90)
            await run.check_boards()
            run.check_moves()
        finally:
            await bot.stop()
        finished = dict(bot.read("SELECT DISTINCT table_id, game FROM results"))
        return {
            "kills": kills,
            "confirmed": sum(attempt.confirmed for party in run.parties for attempt in party.tries),
            "lost": len(run.lost),
            "doubled": len(run.doubled),
            "stuck": len(run.stuck),
            "outlasted_nonces": outlasted,
            "games_finished": len(finished),
            "kinds_finished": len(set(finished.values())),
            "plans": len(run.plans),
            **run.community.figures(),
            "errors_logged": len(bot.errors),
        }


def main(
    kills: Annotated[int, typer.Option(min=1)] = 200,
    seed: str = "crash",
    confirm_early: Annotated[bool, typer.Option(help="Break the bot, to see the faults counted.")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(
            crash(kills, seed, Path(folder), *["confirm_before_committing"] * confirm_early)
        )
    print(json.dumps(figures) if as_json else "\n".join(f"{key:18}{value}" for key, value in figures.items()))
    raise typer.Exit(any(figures[key] for key in ("lost", "doubled", "stuck")))


if __name__ == "__main__":
    typer.run(main)
