import asyncio
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import closing
from itertools import starmap

import pytest

from cogs.runtime.logs import SecretFreeFormatter
from host.jobs.disk_cache import DiskCache
from host.jobs.sharing import OVERHEAD, Results, Turns, asker
from host.jobs.worker import job_for
from host.jobs.workers import CachingWorker, Worker, WorkerLost
from rules.saving import codec


@pytest.mark.skipif(sys.platform == "win32", reason="stops a process")
async def test_a_stopped_worker_is_replaced_and_its_jobs_are_done(caplog):
    with closing(Worker(niceness=0, time_limit=0.5)) as worker:
        os.kill(stopped := await worker.run(os.getpid), signal.SIGSTOP)
        # The first job is too large for the pipe, so even sending it hangs.
        length, new = await asyncio.gather(worker.run(len, bytes(10**6)), worker.run(os.getpid))
        assert length == 10**6 and new != stopped
        assert caplog.messages == [f"The thinking process {stopped} gave no answer in 0.5 s, and is replaced"]
        with pytest.raises(ProcessLookupError):
            os.kill(stopped, 0)


async def test_a_job_that_always_hangs_is_given_up_after_its_second_try(caplog):
    with closing(Worker(time_limit=0.1)) as worker, pytest.raises(WorkerLost):
        await worker.run(time.sleep, 60)
    assert len(caplog.messages) == 2


second_begun = threading.Event()  # in the worker


def begin_second():
    second_begun.set()


def wait_for_second(_):
    return second_begun.wait(20)


def raise_what_cannot_be_sent():
    raise ValueError(lambda: None)


async def test_a_job_begins_while_the_last_is_finished():
    with closing(Worker(overlap=True)) as worker:
        first = asyncio.create_task(worker.answer(job_for(int, finish=wait_for_second)))
        await asyncio.sleep(0)
        asker.set("another")
        await worker.run(begin_second)
        assert pickle.loads(await first) is True


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (job_for(int, "x"), ValueError),
        (job_for(str, "x", finish=int), ValueError),
        (job_for(threading.Lock), TypeError),
        (job_for(raise_what_cannot_be_sent), (AttributeError, pickle.PicklingError)),
        (job_for(os._exit, 1), WorkerLost),
        (job_for(int, 1, finish=os._exit), WorkerLost),
        (job_for(time.sleep, 60), WorkerLost),
        (job_for(int, 60, finish=time.sleep), WorkerLost),
    ],
    ids=["work", "finish", "result", "error", "dies", "dies finishing", "hangs", "hangs finishing"],
)
async def test_overlapping_jobs_get_their_own_answers_whatever_befalls_one(bad, error):
    jobs = [job_for(bytes, 30_000 * number, finish=len) for number in range(8)]
    jobs.insert(3, bad)

    async def ask(who, job):
        asker.set(who)
        return pickle.loads(await worker.answer(job))

    with closing(Worker(niceness=0, time_limit=1, overlap=True)) as worker:
        answers = await asyncio.gather(*starmap(ask, enumerate(jobs)), return_exceptions=True)
    assert isinstance(answers.pop(3), error)
    assert answers == [30_000 * number for number in range(8)]


async def test_a_job_is_done_once_and_its_error_is_logged_by_place_alone(tmp_path):
    with closing(CachingWorker(DiskCache(tmp_path))) as worker:
        assert len({await worker.run(os.urandom, 16) for _ in range(2)}) == 1
        with pytest.raises(AttributeError) as raised:
            await worker.run(codec, "Black tide")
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
