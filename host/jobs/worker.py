"""The program of a worker process. It imports only what its jobs need, and ends when the bot does."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress


def serve(niceness: int) -> None:
    """Answer each job on standard input with whether it succeeded, and its result or its error."""
    for number in (signal.SIGINT, signal.SIGTERM):  # the bot stops its workers once it has done with them
        signal.signal(number, signal.SIG_IGN)
    gc.set_threshold(20_000)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job, time_limit = pickle.load(jobs)
            # The bot acts first. This is for a job that is still running after the bot has been killed.
            faulthandler.dump_traceback_later(2 * time_limit, exit=True)
            pickle.dump(_answer(job), answers)
            answers.flush()
            faulthandler.cancel_dump_traceback_later()
    os._exit(0)


def call(job: bytes) -> bytes:
    """Call a pickled function with its arguments, and return its result, pickled."""
    work, args = pickle.loads(job)
    return pickle.dumps(work(*args))


def _answer(job: bytes) -> tuple[bool, bytes]:
    try:
        return True, call(job)
    except Exception as error:
        return False, pickle.dumps((error, "".join(traceback.format_tb(error.__traceback__))))


if __name__ == "__main__":
    serve(int(sys.argv[1]))
