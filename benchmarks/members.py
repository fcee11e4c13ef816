"""A simulated server of strangers: the real bot in simcord, and members who visit a few times a day.

A member learns from the database which tables await them, and takes the casual computer's move for their own
view. All that they do is a press on a control that the bot shows them.
"""

import itertools
import pickle
import random
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zoneinfo import ZoneInfo

import aiosqlite
import pytest
import simcord

from cogs.runtime.message import Message, Picture
from cogs.runtime.table_view import TableView
from host.hours import DAY, HOUR, MINUTE
from host.records import Status
from players.registry import decide
from rules.chance import Chance
from rules.forms import values_of
from rules.registry import GAMES
from tests.cogs.club import Club, Seen, open_club
from tests.cogs.ways import tap

ZONES = ("America/Los_Angeles", "America/New_York", "Europe/Paris")
WAKES, SLEEPS = 8, 23  # local hours
STEP, WEEK = 15 * MINUTE, 7 * DAY
MOST_TAPS = 40  # for one move
# How likely each button of a question is to be pressed. What is left over is no answer at all.
ANSWERS = (
    {"Keep searching": 0.85, "Stop searching": 0.1},
    {"A table of two": 0.3, "Play with computers": 0.15},
    {"dmseat": 0.3},
)


@dataclass(frozen=True)
class Habits:
    members: int = 400
    searches_a_week: float = 60
    avoiding: float = 0.2  # the share of members who keep an avoid list
    vanishing: float = 0.05  # the share of players who stop coming


@dataclass(eq=False)
class Member:
    actor: Any
    zone: str
    luck: random.Random
    visits_a_day: int
    avoids: set[int] = field(default_factory=set)
    has_searched: bool = False
    vanishes: float = float("inf")
    next_visit: float = 0
    last_read: int = 0  # the id of a DM

    @property
    def id(self) -> int:
        return self.actor.id

    def hour(self, at: float) -> float:
        local = datetime.fromtimestamp(at, ZoneInfo(self.zone))
        return local.hour + local.minute / 60

    def is_about(self, at: float) -> bool:
        return at < self.vanishes and WAKES <= self.hour(at) < SLEEPS

    def plan_visit(self, now: float) -> None:
        """Choose a random moment in the next part of the waking day, which has one part for each visit."""
        part, hour = (SLEEPS - WAKES) / self.visits_a_day, self.hour(now)
        starts = [WAKES + day + part * number for day in (0, 24) for number in range(self.visits_a_day)]
        start = next(start for start in starts if start > hour)
        self.next_visit = now + (start - hour + self.luck.uniform(0, part - STEP / HOUR)) * HOUR


@dataclass
class Search:
    """A press of Search, and what came of it."""

    member: Member
    began: float
    seated: float | None = None  # when its game started
    is_open: bool = True


class Server:
    def __init__(self, club: Club, seed: str, habits: Habits) -> None:
        self.club, self.habits, self.luck = club, habits, random.Random(seed)
        self.members = {}
        for number in range(habits.members):
            luck = random.Random(f"{seed} {number}")
            member = Member(club.member(f"Member {number}"), ZONES[number % 3], luck, luck.randint(2, 4))
            self.members[member.id] = member
        self.organiser = club.member("Organiser", manage_guild=True)
        self.searches: list[Search] = []
        self.players: list[Member] = []
        self.moves = 0
        self._next_search = club.now + self._gap()

    def _gap(self) -> float:
        return self.luck.expovariate(self.habits.searches_a_week / WEEK)

    async def step(self) -> None:
        """Let a quarter of an hour pass, and then those whose time has come visit."""
        await self.club.wait(STEP - self.club.now % STEP)
        now = self.club.now
        for member in self.players:
            if member.next_visit <= now < member.vanishes:
                await self._answer_questions(member)
                await self._take_turns(member)
                member.plan_visit(now)

    def calls_on_organiser(self) -> int:
        """Count the pings and DMs to the owner or the organiser, who act only when the bot asks."""
        backend, staff = self.club.env.backend, (self.club.guild.owner, self.organiser.user)
        ids, dms = {user.id for user in staff}, {user.dm_channel.id for user in staff}
        return sum(
            channel_id in dms or bool(ids & {*message.ping_user_ids})
            for channel_id, messages in backend.messages.items()
            for message in messages.values()
        )

    async def arrivals(self) -> None:
        """Have members search, at random moments. Each is awake, and has no search running."""
        now = self.club.now
        while self._next_search <= now:
            busy = {search.member for search in self.searches if search.is_open}
            free = [member for member in self.members.values() if member.is_about(now) and member not in busy]
            if not free:
                return
            self._next_search += self._gap()
            await self.search(self.luck.choice(free), self.luck.sample(list(GAMES), self.luck.randint(1, 3)))

    async def search(self, member: Member, games: list[str]) -> None:
        """Start a search, from the hub's button."""
        club, actor = self.club, member.actor
        hub = next(message for message in reversed(club.messages()) if "Find a game" in message.labels)
        panel = await club.click(actor, hub, "Find a game")
        if not member.has_searched:
            await self._settle_in(member, panel)
        await club.choose(actor, panel, "find", *games)
        self.searches.append(Search(member, club.now))
        await club.click(actor, panel, "Search")

    async def _settle_in(self, member: Member, panel: Seen) -> None:
        """Set a newcomer's time zone, quiet hours and avoid list, and decide whether they will vanish."""
        club, actor, luck = self.club, member.actor, member.luck
        card = await club.slash(actor, "settings", zone=member.zone)
        for name, value in (("from", SLEEPS), ("length", (WAKES - SLEEPS) % 24)):
            [menu] = [control for control, _ in card.controls if control.arg == name]
            card = await club.choose(actor, card, menu.id, str(value))
        if luck.random() < self.habits.avoiding:
            others = [other for other in self.members.values() if other is not member]
            avoided = luck.sample(others, luck.randint(1, min(25, len(others))))
            await club.click(actor, panel, "Avoid")
            await club.choose(actor, panel, "find", *(other.actor for other in avoided))
            await club.click(actor, panel, panel.labels[-1])
            member.avoids = {other.id for other in avoided}
        # Spaced evenly, so that every run has its share. Every other one goes straight after searching.
        before, after = (int((len(self.players) + more) * self.habits.vanishing) for more in (0, 1))
        if after > before:
            member.vanishes = club.now + (0 if after % 2 else luck.uniform(0, WEEK))
        member.has_searched = True
        member.plan_visit(club.now)
        self.players.append(member)

    async def _answer_questions(self, member: Member) -> None:
        unread = [dm for dm in self.club.dms(member.actor) if dm.id > member.last_read]
        for dm in unread:
            member.last_read = dm.id
            shown = [*dm.labels, *(control.action for control, _ in dm.controls)]
            odds = next((o for o in ANSWERS if any(s.startswith(next(iter(o))) for s in shown)), None)
            if not odds or not any(search.is_open and search.member is member for search in self.searches):
                continue
            [answer] = member.luck.choices([*odds, None], [*odds.values(), 1 - sum(odds.values())])
            if answer:
                await self.club.click(member.actor, dm, answer)

    async def _take_turns(self, member: Member) -> None:
        host = self.club.host
        for (table_id,) in await host.store.read(
            "SELECT id FROM seats JOIN tables ON id = table_id WHERE user_id = ? AND status = 'running'",
            member.id,
        ):
            while await self._move(member, table_id):
                self.moves += 1

    async def _move(self, member: Member, table_id: int) -> bool:
        """Make one move, from the table's message on. False if the table does not wait for them."""
        club = self.club
        loaded = await club.host.tables.load(table_id)
        table, game, seat = loaded.table, loaded.game, loaded.table.seat_of(member.id)
        if table.pause or seat not in table.people or all(d.seat != seat for d in loaded.awaited):
            return False
        move = decide(game.id, "casual", loaded.view(seat), Chance.named(table.id, table.rows))
        form = game.form_for(loaded.state, seat, type(move), values_of(move))
        wanted, shown = values_of(form.make(values_of(move))), self._board(table_id, table.channel_id)
        for _ in range(MOST_TAPS):
            try:
                shown = await tap(club, member.actor, shown, form, wanted, {})
            except Exception as error:
                error.add_note(f"Table {table_id}, playing {move} from: {shown and shown.text}")
                raise
            after = (await club.host.tables.load(table_id)).table
            if after.players[seat].moves > table.players[seat].moves:
                return after.status is Status.RUNNING
        raise RuntimeError(f"the controls of table {table_id} never reach {move}")

    def _board(self, table_id: int, channel_id: int) -> Seen:
        ids = reversed(self.club.env.backend.messages[channel_id])
        shown = (Seen(self.club, message_id, channel_id) for message_id in ids)
        public = (message for message in shown if not message.private)
        return next(m for m in public if any((c.table, c.action) == (table_id, "log") for c, _ in m.controls))


def hurry(patches: pytest.MonkeyPatch) -> None:
    """Take out the costs that decide nothing: pictures, heartbeats, threads for SQLite, and slow copies."""

    async def draw(view: TableView, card: Message, name: str, paint: object, alt: list[str]) -> bool:
        card.show([Picture(f"{name}.png", " ".join(alt).encode(), "\n".join(alt) or name)])
        return True

    async def execute(connection: object, work: Callable[..., Any], *args: Any, **more: Any) -> Any:
        return work(*args, **more)

    copy = SimpleNamespace(deepcopy=lambda data: pickle.loads(pickle.dumps(data)))
    patches.setattr(TableView, "draw", draw)
    patches.setattr("host.jobs.heartbeat.INTERVAL", 12 * HOUR)
    patches.setattr(aiosqlite, "connect", partial(aiosqlite.connect, check_same_thread=False))
    patches.setattr(aiosqlite.Connection, "_execute", execute)
    patches.setattr("simcord.components.deepcopy", copy.deepcopy)
    patches.setattr("simcord.gateway.copy", copy)
    patches.setattr("simcord.http.router.copy", copy)


@asynccontextmanager
async def open_server(folder: Path, seed: str, habits: Habits) -> AsyncIterator[Server]:
    """Open a server whose organiser has just set up its hub."""
    deals, is_open, schedule = itertools.count(), False, simcord.Env._schedule_timer

    def also_in_real_time(*timer: Any) -> None:
        """Leave timers to the simulated clock alone, so that the machine's speed changes nothing."""
        if not is_open:
            schedule(*timer)

    with pytest.MonkeyPatch.context() as patches:
        patches.setattr("host.tables.changes.lobby.new_seed", lambda: Chance.named(seed, next(deals)).seed)
        hurry(patches)
        patches.setattr(simcord.Env, "_schedule_timer", also_in_real_time)
        async with open_club(folder, patches, names=()) as club:
            is_open, club.env.settle_timeout = True, 120
            await club.host.store._writer.execute("PRAGMA synchronous = OFF")
            server = Server(club, seed, habits)
            await club.slash(server.organiser, "server hub")
            yield server
