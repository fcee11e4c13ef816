"""Bounds one person's share of the requests in hand, and lets the bot stop between moves."""

import asyncio
from collections import defaultdict
from typing import Any

from discord.ext import commands

from host.jobs.sharing import asker
from rules.facts import Illegal, Refusal

MOST_AT_ONCE, MOVES_A_SECOND, MINUTE = 8, 10, 60


class TooFast(Refusal):
    public = True


class Restarting(Refusal):
    public = True


class RequestLimiter:
    def __init__(self) -> None:
        self._in_hand: defaultdict[int, set[asyncio.Task[Any]]] = defaultdict(set)
        self._moves: commands.CooldownMapping[int] = commands.CooldownMapping.from_cooldown(
            MOVES_A_SECOND * MINUTE, MINUTE, lambda user_id: user_id
        )
        self._closed = False

    def admit(self, user_id: int) -> None:
        """Count a request for as long as the current task lasts, or refuse it."""
        if self._closed:
            raise Illegal(Restarting())
        if len(self._in_hand[user_id]) >= MOST_AT_ONCE:
            raise Illegal(TooFast())
        asker.set(user_id)
        task = asyncio.current_task()
        assert task
        self._in_hand[user_id].add(task)
        task.add_done_callback(lambda _: self._leave(user_id, task))

    def _leave(self, user_id: int, task: asyncio.Task[Any]) -> None:
        self._in_hand[user_id].discard(task)
        if not self._in_hand[user_id]:
            del self._in_hand[user_id]

    def count_move(self, user_id: int) -> None:
        if self._moves.update_rate_limit(user_id):
            raise Illegal(TooFast())

    async def close(self, seconds: float) -> None:
        self._closed = True
        if tasks := [task for tasks in self._in_hand.values() for task in tasks]:
            await asyncio.wait(tasks, timeout=seconds)
