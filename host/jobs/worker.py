"""The program of a worker process. It imports only what its jobs need, and ends when the bot does."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

Rest = Callable[[], bytes]  # what remains of a job once its work is done


def job_for(work: Callable[..., Any], *args: Any, finish: Callable[[Any], Any] | None = None) -> bytes:
    """Pickle a call. `finish` is applied to its result while the next job begins, so should free the GIL."""
    return pickle.dumps((work, args, finish))


def call(job: bytes) -> bytes:
    """Do a whole job, and return its result, pickled."""
    return _begin(job)()


def serve(niceness: int) -> None:
    """Answer each job on standard input, in order, with whether it succeeded, and its result or its error."""
    for number in (signal.SIGINT, signal.SIGTERM):  # the bot stops its workers once it has done with them
        signal.signal(number, signal.SIG_IGN)
    gc.set_threshold(20_000)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    finishing = ThreadPoolExecutor(1)
    last: Future[Any] = finishing.submit(int)

    def answer(succeeded: bool, rest: Rest) -> None:
        try:
            pickle.dump(_outcome(succeeded, rest), answers)
            answers.flush()
        except BaseException:
            os._exit(1)  # or the next job's answer would be taken for this one's

    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            job, time_limit = pickle.load(jobs)
            # The bot acts first. This is for a job that is still running after the bot has been killed.
            faulthandler.dump_traceback_later(2 * time_limit, exit=True)
            try:
                succeeded, rest = True, _begin(job)
            except Exception as error:
                succeeded, rest = False, partial(_described, error)
            last.result()  # so that unfinished results do not pile up
            last = finishing.submit(answer, succeeded, rest)
            del rest
            faulthandler.cancel_dump_traceback_later()
    os._exit(0)


def _begin(job: bytes) -> Rest:
    work, args, finish = pickle.loads(job)
    result = work(*args)
    return lambda: pickle.dumps(finish(result) if finish else result)


def _outcome(succeeded: bool, rest: Rest) -> tuple[bool, bytes]:
    try:
        return succeeded, rest()
    except Exception as error:
        return False, _described(error)


def _described(error: Exception) -> bytes:
    return pickle.dumps((error, "".join(traceback.format_tb(error.__traceback__))))


if __name__ == "__main__":
    serve(int(sys.argv[1]))
