"""The bot in a process that notes each commit and request from a match onward, and can be killed at one.

Each process is forked from one that has imported the bot and read its words, which is most of a start.
"""

import asyncio
import importlib
import itertools
import multiprocessing
import os
import re
import signal
from collections import Counter
from contextvars import ContextVar

import discord

import bot
from cogs import EXTENSIONS
from cogs.runtime.render_pool import RenderPool
from host.community.queue import matcher
from host.jobs.outbox import Outbox
from host.jobs.timers import Timers
from host.store.database import Database
from render.locale import LANGUAGES
from render.registry import PRESENTERS
from render.words import Words
from tests.loopback import child
from tests.loopback.process import TOKEN, Bot, until

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__])
# Timers and queues run side by side, so a point is counted within the one that comes to it.
WORK = ContextVar("work", default="bot")

for extension in EXTENSIONS:
    importlib.import_module(extension)
for presenter, language in itertools.product(PRESENTERS.values(), LANGUAGES):
    presenter.words(language)("game-title")
    Words(language)("find-title")


class Points:
    def __init__(self, path, fatal):
        self.path, self.fatal, self.counts = path, fatal, Counter()

    async def around(self, what, call):
        # A match is chosen just before its first member is looked up.
        if not (self.counts or "/members/" in what):
            return await call()
        self.counts[name := f"{what} by {WORK.get()}"] += 1
        point = f"{name} #{self.counts[name]}"
        self.reach(f"before {point}")
        result = await call()
        self.reach(f"after {point}")
        return result

    def reach(self, point):
        with self.path.open("a") as file:
            print(point, file=file)
        if point == self.fatal:
            os.kill(os.getpid(), signal.SIGKILL)


def watch(points):
    transact, request = Database._transact, discord.http.HTTPClient.request

    def commit(self, statements):
        tables = {re.search(r"(?:INTO|UPDATE|FROM) (\w+)", sql)[1] for sql, _ in statements}
        return points.around(f"commit {' '.join(sorted(tables))}", lambda: transact(self, statements))

    def ask(self, route, **more):
        return points.around(f"request {route.method} {route.path}", lambda: request(self, route, **more))

    def named(work):
        def run(self, key):
            owner = getattr(key, "owner", key)
            WORK.set(f"{owner.kind} timer" if key is owner else f"{owner.kind} queue {key.id}")
            return work(self, key)

        return run

    Database._transact, discord.http.HTTPClient.request = commit, ask
    Outbox._deliver, Timers._fire = named(Outbox._deliver), named(Timers._fire)


def hurry():
    """Shorten the waits after a start, and draw on threads, which need no start of their own."""
    create = bot.create_bot

    def create_bot(settings):
        client = create(settings)
        client._connection.guild_ready_timeout = 0.05
        return client

    bot.create_bot, matcher.AFTER_CRASH, RenderPool.use_process = create_bot, 0.2, lambda _: None


def main(port, folder, fatal):
    os.chdir(folder)
    os.dup2(os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    for name in [name for name in os.environ if name.startswith(("DISCORD", "TABLEE"))]:
        del os.environ[name]
    os.environ.update(DISCORD_TOKEN=TOKEN, TABLEE_DATABASE=str(folder / "tablee.sqlite3"))
    hurry()
    watch(Points(folder / "points", fatal))
    child.main(port, "fix_the_seed")


class Fork:
    """What `Bot` needs of an asyncio subprocess."""

    def __init__(self, *args):
        self.process = FORKS.Process(target=main, args=args)

    @property
    def returncode(self):
        return self.process.exitcode

    def send_signal(self, number):
        os.kill(self.process.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode


class KillableBot(Bot):
    fatal = None  # the point at which the next process is killed

    async def spawn(self):
        fork = Fork(self.discord.port, self.folder, self.fatal)
        await asyncio.to_thread(fork.process.start)
        return fork

    @property
    def points(self):
        path = self.folder / "points"
        return path.read_text().splitlines() if path.exists() else []
