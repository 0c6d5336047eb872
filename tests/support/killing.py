"""A batched run in a child process, which is killed at a chosen step."""

import multiprocessing
import os
import signal
from functools import wraps
from itertools import count

import httpx2

import staghunt
from staghunt.runner.batches import account, waves
from staghunt.store.batches import BatchWriter
from staghunt.store.writer import RunWriter

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [__name__, "staghunt.api", "anthropic.resources", "openai.resources", "genai_prices.data"]
)


def killed_at(step, study, path):
    """Returns whether the run lasted until that step. The steps are the moments before and after
    each request about a batch, and after each write."""
    child = _PROCESSES.Process(target=_run, args=(step, study, os.fspath(path), dict(os.environ)))
    child.start()
    child.join()
    assert child.exitcode in {0, -signal.SIGKILL}
    return child.exitcode != 0


def _run(last_step, study, path, environment):
    os.environ.update(environment)
    waves.FIRST_WAIT, account.LISTING_DELAY, account._LINES_PER_COMMIT = 0.001, 0, 2
    steps = count()

    def step():
        if next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    def then_step(write):
        @wraps(write)
        def written(*arguments):
            result = write(*arguments)
            step()
            return result

        return written

    for name in ("add", "attach", "add_results", "close"):
        setattr(BatchWriter, name, then_step(getattr(BatchWriter, name)))
    RunWriter.finish = then_step(RunWriter.finish)
    send = httpx2.AsyncHTTPTransport.handle_async_request

    async def sent(transport, request):
        step()
        response = await send(transport, request)
        step()
        return response

    httpx2.AsyncHTTPTransport.handle_async_request = sent
    staghunt.run(staghunt.Study(**study), path, progress=False)
