"""`tablee run`, pointed at the loopback server before anything can connect."""

import asyncio
import os
import sys


def main(port, *twists):
    import discord
    import yarl

    import bot

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway/")
    bot.Tablee.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
    for twist in twists:
        TWISTS[twist]()
    bot.run()


def confirm_before_committing():
    """The fault that the crash benchmark must catch: the bot reads its own writes, and commits them later."""
    from host.store.database import Database, call_on_thread

    waiting = []

    async def transact(self, statements):
        self._reader = writer = self._writer
        await call_on_thread(writer, write, statements)
        if not waiting:
            wait = 2 * any("INTO log" in sql for sql, _ in statements)
            waiting.append(asyncio.create_task(commit_later(writer, wait)))

    async def commit_later(writer, wait):
        await asyncio.sleep(wait)
        waiting.clear()
        await writer.commit()

    def write(connection, statements):
        for sql, values in [("BEGIN", ())] * (not connection.in_transaction) + list(statements):
            connection.execute(sql, values)

    async def scrub(self, now=None):
        return True

    Database._transact, Database.scrub = transact, scrub


def commit_slowly():
    from host.store.database import Database

    transact = Database._transact

    async def slowly(self, statements):
        await asyncio.sleep(0.5 * any("INTO log" in sql for sql, _ in statements))
        await transact(self, statements)

    Database._transact = slowly


def retry_quickly():
    from host.jobs import outbox, scheduler

    outbox.FIRST_RETRY = outbox.LONGEST_RETRY = scheduler.RETRY = 0.05
    outbox.MOST_FAILURES = int(os.environ.get("MOST_FAILURES", outbox.MOST_FAILURES))


def give_up_on_pictures_sooner():
    from cogs.runtime import render_pool

    render_pool.TIME_LIMIT = 3


def fix_the_seed():
    from host.tables.changes import lobby

    lobby.new_seed = lambda: bytes(range(16))


TWISTS = {
    twist.__name__: twist
    for twist in (
        fix_the_seed,
        confirm_before_committing,
        commit_slowly,
        retry_quickly,
        give_up_on_pictures_sooner,
    )
}

if __name__ == "__main__":
    main(*sys.argv[1:])
