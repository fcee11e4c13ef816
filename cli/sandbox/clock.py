"""The sandbox's time: the real time, plus however far the user has moved it on."""

import math
import time
from contextlib import suppress
from typing import Any

import simcord
from simcord import _settlement

from host.jobs import heartbeat

HEARTBEAT = 15 * 60  # a day is skipped one beat at a time, which at the usual rate would take a minute


class Clock:
    def __init__(self, env: simcord.Env, lead: float) -> None:
        self._env, self.lead = env, lead
        env.backend.advance_clock(self._lag())
        heartbeat.INTERVAL = HEARTBEAT
        # A click would otherwise wait for any timer that is nearly due.
        settlement: Any = _settlement
        settlement._callback_fire_time = lambda state, timer: (
            math.inf if (timer.when or 0) > state.virtual_time else -math.inf
        )
        # Only `catch_up` moves the clock. A timer that also moved it by itself would deadlock with a click.
        environment: Any = simcord.env
        environment._wakes_recognized_wait = lambda state, timer: True

    def _lag(self) -> float:
        return max(0, time.time() + self.lead - self._env.now().timestamp())

    async def catch_up(self) -> None:
        """Move simcord's clock, which otherwise stands still, firing each timer on the way."""
        with suppress(TimeoutError):  # computers may play for long; the next call goes on from there
            await self._env.advance_time(self._lag())
