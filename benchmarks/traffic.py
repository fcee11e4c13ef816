"""People playing through the real bot process, at a set rate. Memory and CPU are read from Linux's /proc."""

import asyncio
import gc
import os
import re
import signal
import statistics
import time
from collections import Counter
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from benchmarks.crowd import PATIENCE, Crowd
from benchmarks.population import Seated, remind
from render.painting import warm_up
from tests.loopback.process import Bot, until
from tests.loopback.server import Discord

LATENCY = (0.1, 0.3)  # seconds, like those below
WARM_UP, LEAD = 10, 30  # of play before the measure; from the launch to the measure
EXEMPT = re.compile("/(interactions|webhooks)/")  # from Discord's global limit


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


def cpu_by_process(pid: int) -> Counter[str]:
    """The bot starts its drawing process first."""
    names = chain(["bot", "drawing"], repeat("thinking"))
    spent: Counter[str] = Counter()
    for name, each in zip(names, sorted(family(pid)), strict=False):
        spent.update({name: cpu_seconds(each)})
    return spent + Counter(benchmark=time.process_time())


async def traffic(
    folder: Path, tables: list[Seated], finished: list[Seated], rate: int, seconds: int, reminders: int
) -> dict[str, Any]:
    async with Discord(latency=LATENCY).serving() as discord:
        discord.gateway.guilds.update(seated.guild for seated in [*tables, *finished])
        bot = Bot(discord, folder)
        crowd = Crowd(bot, tables[reminders:], finished)
        reminded = [crowd.party_at(seated).channel for seated in tables[:reminders]]
        warm_up()
        # The bot reads its timers as it starts, so the measure is timed to begin a little before these.
        due = time.monotonic() + LEAD + seconds / 6
        remind(bot.database, tables[:reminders], time.time() + LEAD + seconds / 6)
        gc.disable()  # a pause in the stand-in would count against the bot
        try:
            start_up = await bot.start()
            await crowd.play(min(rate, 10), WARM_UP)
            await asyncio.sleep(due - seconds / 6 - time.monotonic())
            began, before, spent = time.monotonic(), len(discord.requests), cpu_by_process(bot.child.pid)
            crowd.done.clear()
            await crowd.play(rate, seconds, greedy=True)
            await until(lambda: all(each.shown for each in reminded) and bot.is_idle(), PATIENCE, pause=0.25)
            spent = cpu_by_process(bot.child.pid) - spent
            memory = [round(peak_mb(pid), 1) for pid in sorted(family(bot.child.pid))]
        finally:
            gc.enable()
            await bot.stop(signal.SIGTERM)
    tries = [(party, attempt) for party in crowd.parties for attempt in party.tries if attempt.at > began]
    boards = [min(at for at in party.channel.shown if at > made.at) - made.at for party, made in tries]
    clicks = [click for click in discord.interactions.values() if click.sent > began]
    limited = [request for request in discord.requests[before:] if not EXEMPT.search(request[0])]
    for_reminders = {str(channel.id) for channel in reminded}
    for_moves = [line for line, _ in limited if for_reminders.isdisjoint(line.split("/"))]
    assert all(channel.live[-1].pinged for channel in reminded), "a reminder pinged nobody"
    logged = "SELECT 1 FROM log WHERE table_id = ? AND number > ? AND seat = ? AND agent = 'person'"
    own_cpu = spent.pop("benchmark")
    return {
        "latency_ms": [round(1000 * each) for each in LATENCY],
        "ack_p99_ms": p99_ms([click.acknowledged - click.delay - click.sent for click in clicks]),
        "board_median_ms": round(1000 * statistics.median(boards), 1),
        "board_p99_ms": p99_ms(boards),
        "reminder_p99_s": round(p99_ms([channel.shown[0] - due for channel in reminded]) / 1000, 1),
        "replay_most_s": round(max(crowd.replay_seconds), 1),
        "memory_mb": round(sum(memory), 1),
        "memory_mb_by_process": memory,
        "requests_per_move": round(len(for_moves) / len(tries), 2),
        "rate_limited": sum(status == 429 for _, status in limited),
        "cpu_ms_per_move": round(1000 * spent.total() / len(tries), 1),
        "cpu_ms_per_move_by_process": {
            name: round(1000 * cpu / len(tries), 1) for name, cpu in spent.items()
        },
        "own_cpu_ms_per_move": round(1000 * own_cpu / len(tries), 1),
        "moves": len(tries),
        "dropped": sum(not bot.read(logged, made.table_id, made.after, made.seat) for _, made in tries),
        "mix": {**crowd.done, "replays": len(crowd.replay_seconds), "reminders": len(reminded)},
        "start_up_s": round(start_up, 2),
        "errors_logged": len(bot.errors),
    }
