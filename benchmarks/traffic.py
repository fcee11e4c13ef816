"""People playing through the real bot process, at a set rate. Memory and CPU are read from Linux's /proc."""

import asyncio
import gc
import json
import os
import random
import re
import time
from collections import deque
from pathlib import Path

from benchmarks.population import Seated
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.server import Discord, Message

THINKING, WARM_UP = 2, 10  # seconds


def family(pid: int) -> list[int]:
    children = [
        int(child)
        for task in Path(f"/proc/{pid}/task").iterdir()
        for child in (task / "children").read_text().split()
    ]
    return [pid, *children]


def peak_mb(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def cpu_seconds(pid: int) -> float:
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def p99_ms(seconds: list[float]) -> float:
    return round(1000 * sorted(seconds)[len(seconds) * 99 // 100], 1)


class Crowd:
    """Moves come at random moments. A person plays their whole turn, and then another table's does."""

    def __init__(self, bot: Bot, tables: list[Seated]) -> None:
        self.bot, self.luck = bot, random.Random("load")
        self.waiting = deque(self.luck.sample(tables, len(tables)))
        self.thinking: deque[tuple[float, Party, Message | None]] = deque()
        self.parties: list[Party] = []

    def arrive(self) -> tuple[Party, Message | None]:
        if self.thinking and self.thinking[0][0] < time.monotonic():
            return self.thinking.popleft()[1:]
        seated, discord = self.waiting.popleft(), self.bot.discord
        channel = discord.channel(seated.guild, seated.channel)
        channel.messages[seated.post] = Message(seated.post, channel, json.loads(seated.components))
        party = Party(
            self.bot, channel, seated.users, {"en": "en-US"}.get(seated.language, seated.language), 600
        )
        party.names = seated.users
        for user_id in seated.users:
            discord.channel(0, user_id + 1)
        self.parties.append(party)
        return party, None

    async def move(self) -> None:
        party, panel = self.arrive()
        panel = await party.move(panel)
        await until(lambda: party.channel.shown[-1:] > [party.tries[-1].at], 600, pause=0.25)
        if (
            (following := party.plan())
            and following[2].seat == party.tries[-1].seat
            and following[2].after == party.tries[-1].after + 1
        ):
            self.thinking.append((time.monotonic() + THINKING, party, panel))

    async def play(self, rate: int, seconds: int) -> None:
        began = time.monotonic()
        async with asyncio.TaskGroup() as moves:
            for at in sorted(self.luck.uniform(0, seconds) for _ in range(rate * seconds)):
                await asyncio.sleep(began + at - time.monotonic())
                moves.create_task(self.move())


async def traffic(folder: Path, tables: list[Seated], rate: int, seconds: int) -> dict[str, float]:
    async with Discord().serving() as discord:
        discord.gateway.guilds.update(seated.guild for seated in tables)
        bot = Bot(discord, folder)
        crowd = Crowd(bot, tables)
        gc.disable()  # a pause in the stand-in would count against the bot
        try:
            start_up = await bot.start()
            await crowd.play(min(rate, 10), WARM_UP)
            await until(bot.is_idle, 600, pause=0.25)
            began, before, spent = (
                time.monotonic(),
                len(discord.requests),
                sum(map(cpu_seconds, family(bot.child.pid))),
            )
            await crowd.play(rate, seconds)
            await until(bot.is_idle, 600, pause=0.25)
            catching_up = time.monotonic() - began - seconds
            spent = sum(map(cpu_seconds, family(bot.child.pid))) - spent
            memory = sum(map(peak_mb, family(bot.child.pid)))
        finally:
            gc.enable()
            await bot.stop(15)
    tries = [(party, attempt) for party in crowd.parties for attempt in party.tries if attempt.at > began]
    boards = [
        min(at for at in party.channel.shown if at > attempt.at) - attempt.at for party, attempt in tries
    ]
    clicks = [click for click in discord.interactions.values() if click.sent > began]
    counted = [
        status
        for line, status in discord.requests[before:]
        if not re.search("/(interactions|webhooks)/", line)
    ]
    logged = "SELECT 1 FROM log WHERE table_id = ? AND number > ? AND seat = ? AND agent = 'person'"
    return {
        "moves": len(tries),
        "dropped": sum(not bot.read(logged, made.table_id, made.after, made.seat) for _, made in tries),
        "clicks_per_move": round(len(clicks) / len(tries), 2),
        "ack_p99_ms": p99_ms([click.acknowledged - click.sent for click in clicks]),
        "board_median_ms": round(1000 * sorted(boards)[len(boards) // 2], 1),
        "board_p99_ms": p99_ms(boards),
        "catching_up_s": round(catching_up, 1),
        "memory_mb": round(memory, 1),
        "requests_per_move": round(len(counted) / len(tries), 2),
        "rate_limited": counted.count(429),
        "cpu_ms_per_move": round(1000 * spent / len(tries), 1),
        "start_up_s": round(start_up, 2),
        "errors_logged": len(bot.errors),
    }
