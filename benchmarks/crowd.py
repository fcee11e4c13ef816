"""The people of the load benchmark: they move, rehearse, sail the daily and ask for Replays."""

import asyncio
import json
import random
import time
from collections import Counter, deque
from collections.abc import Callable, Coroutine
from typing import Any

from benchmarks.population import Seated
from cogs.messages.what_if.view import FORM_ACTIONS
from cogs.runtime.control_ids import Control
from tests.cogs.actions import Action
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.server import Message

THINKING, PATIENCE = 2, 600  # seconds between one person's taps, and before they give up
TYPED = 0.2  # of moves
REHEARSAL_TAPS, DAILY_TAPS, DAILY_SERVERS = 3, 8, 3
# How many moves are made for each of these.
PER_REHEARSAL, PER_DAILY, PER_REPLAY = 80, 200, 400


class Crowd:
    """Moves come at random moments. A person plays their whole turn, and then another table's does."""

    def __init__(self, bot: Bot, tables: list[Seated], finished: list[Seated]) -> None:
        self.bot, self.luck = bot, random.Random("load")
        self.waiting, self.finished = deque(self.luck.sample(tables, len(tables))), deque(finished)
        self.thinking: deque[tuple[float, Party, Message | None]] = deque()
        self.parties: list[Party] = []
        self.done: Counter[str] = Counter()
        self.replay_seconds: list[float] = []
        self._sailing_at = deque(sorted({seated.guild for seated in tables})[:DAILY_SERVERS])

    def party_at(self, seated: Seated) -> Party:
        discord, locale = self.bot.discord, {"en": "en-US"}.get(seated.language, seated.language)
        channel = discord.channel(seated.guild, seated.channel)
        channel.messages[seated.post] = Message(seated.post, channel, json.loads(seated.components))
        party = Party(self.bot, channel, seated.users, locale, PATIENCE)
        party.names = seated.users
        for user_id in seated.users:
            discord.channel(0, user_id + 1)
        return party

    async def move(self) -> None:
        if self.thinking and self.thinking[0][0] < time.monotonic():
            _, party, panel = self.thinking.popleft()
        else:
            party, panel = self.party_at(self.waiting.popleft()), None
            self.parties.append(party)
        is_typed = self.luck.random() < TYPED
        panel = await (party.type_move() if is_typed else party.move(panel))
        self.done["typed_moves"] += is_typed
        made = party.tries[-1]
        await until(lambda: party.channel.shown[-1:] > [made.at], PATIENCE, pause=0.25)
        loaded = party.loaded
        if loaded.table.rows == made.after + 1 and party.mover(loaded) == made.seat:
            self.thinking.append((time.monotonic() + THINKING, party, panel))

    async def rehearse(self) -> None:
        """Ask for a hint, then try a few taps in a rehearsal, with the computer answering when it can."""
        party = self.party_at(self.waiting.popleft())
        loaded = party.loaded
        user_id, table_id = loaded.table.people[party.mover(loaded)], loaded.table.id
        await party.click(user_id, party.table, Control(table_id, Action.HINT).id)
        shown = await party.click(user_id, party.table, Control(table_id, "whatif").id)
        for _ in range(REHEARSAL_TAPS):
            await asyncio.sleep(THINKING)
            buttons = [control for control, part in shown.controls if "options" not in part]
            answers = [control for control in buttons if (control.action, control.arg) == ("try", "answer")]
            if not (taps := answers or [c for c in buttons if c.action in (FORM_ACTIONS["pick"], "try")]):
                return
            shown = await party.click(user_id, shown, taps[0].id)
            self.done.update(rehearsal_taps=1, rehearsal_answers=len(answers))

    async def sail(self) -> None:
        self._sailing_at.rotate()
        discord = self.bot.discord
        party = Party(self.bot, discord.channel(self._sailing_at[0]), [user_id := discord.new_id()])
        party.patience = PATIENCE
        shown = await party.slash(user_id, "daily")
        for _ in range(DAILY_TAPS):
            await asyncio.sleep(THINKING)
            if choices := [control.id for control, _ in shown.controls if control.action == "dailymove"]:
                shown = await party.click(user_id, shown, self.luck.choice(choices))
                self.done["daily_taps"] += 1

    async def watch(self, count: int = 1) -> None:
        """One person asks for so many Replays at once, each of another game."""
        user_id = self.bot.discord.new_id()

        async def ask(seated: Seated) -> None:
            party, began = self.party_at(seated), time.monotonic()
            party.names = {user_id: "Kim"}
            ending = party.channel.messages[seated.post]
            shown = await party.click(user_id, ending, Control(party.loaded.table.id, Action.FILM).id)
            assert shown.uploads == ["replay.gif"], shown.text
            self.replay_seconds.append(time.monotonic() - began)

        await asyncio.gather(*(ask(self.finished.popleft()) for _ in range(count)))

    async def play(self, rate: int, seconds: int, greedy: bool = False) -> None:
        """With `greedy`, one more person asks for three Replays."""
        moves, began = rate * seconds, time.monotonic()
        mix = {self.move: 1, self.rehearse: PER_REHEARSAL, self.sail: PER_DAILY, self.watch: PER_REPLAY}
        visits: list[tuple[float, Callable[[], Coroutine[Any, Any, None]]]] = [
            (self.luck.uniform(0, seconds), visit) for visit, per in mix.items() for _ in range(moves // per)
        ]
        visits += [(seconds / 2, lambda: self.watch(3))] * greedy
        async with asyncio.TaskGroup() as group:
            for at, visit in sorted(visits, key=lambda visit: visit[0]):
                await asyncio.sleep(began + at - time.monotonic())
                group.create_task(visit())
