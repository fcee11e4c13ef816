import asyncio
import os
import signal
import sys
import time
from contextlib import closing

import pytest

from cogs.runtime.logs import SecretFreeFormatter
from host.jobs.disk_cache import DiskCache
from host.jobs.sharing import OVERHEAD, Results, Turns, asker
from host.jobs.workers import CachingWorkers, WorkerLost, Workers
from rules.saving import codec


@pytest.mark.skipif(sys.platform == "win32", reason="stops a process")
async def test_a_stopped_worker_is_replaced_and_its_jobs_are_done(caplog):
    with closing(Workers(1, niceness=0, time_limit=0.5)) as workers:
        os.kill(stopped := await workers.run(os.getpid), signal.SIGSTOP)
        # The first job is too large for the pipe, so even sending it hangs.
        length, new = await asyncio.gather(workers.run(len, bytes(10**6)), workers.run(os.getpid))
        assert length == 10**6 and new != stopped
        assert caplog.messages == [f"The thinking process {stopped} gave no answer in 0.5 s, and is replaced"]
        with pytest.raises(ProcessLookupError):
            os.kill(stopped, 0)


async def test_a_job_that_always_hangs_is_given_up_after_its_second_try(caplog):
    with closing(Workers(1, time_limit=0.1)) as workers, pytest.raises(WorkerLost):
        await workers.run(time.sleep, 60)
    assert len(caplog.messages) == 2


async def test_a_job_is_done_once_and_its_error_is_logged_by_place_alone(tmp_path):
    with closing(CachingWorkers(1, DiskCache(tmp_path))) as workers:
        assert len({await workers.run(os.urandom, 16) for _ in range(2)}) == 1
        with pytest.raises(AttributeError) as raised:
            await workers.run(codec, "Black tide")
    said = SecretFreeFormatter().formatException((None, raised.value, None))
    assert "saving.py" in said and "'str' object" not in said


async def test_turns_go_round_the_askers_and_slow_lines_keep_a_share():
    turns, order = Turns(1), []

    async def work(who, line=""):
        asker.set(who)
        async with turns.take(line):
            order.append(who)
            await asyncio.sleep(0)

    await asyncio.gather(*map(work, "aaabc"))
    assert "".join(order) == "abcaa"
    order.clear()
    async with turns.take():
        jobs = [("x", "hand"), ("H", "hand"), ("I", "hand"), ("J", "hand"), ("R", "replay"), *zip(range(20))]
        waiting = [asyncio.create_task(work(*job)) for job in jobs]
        await asyncio.sleep(0)
        waiting.pop(0).cancel()
    await asyncio.gather(*waiting)
    assert order == [*range(18), "R", 18, 19, "H", "I", "J"]


async def test_results_are_bounded_and_neither_a_failure_nor_a_cleared_one_is_kept():
    results, made = Results(2 * (OVERHEAD + 100)), []

    async def get(name, meanwhile=lambda: None):
        async def make():
            made.append(name)
            meanwhile()
            return bytes(100)

        return await results.get(name.encode(), make)

    for name in "abacab":
        await get(name)
    with pytest.raises(ZeroDivisionError):
        await get("d", lambda: 1 / 0)
    await get("d", results.clear)
    await asyncio.gather(get("d"), get("d"))
    assert "".join(made) == "abcbddd" and results.bytes == OVERHEAD + 100
