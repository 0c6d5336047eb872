"""Running a study and reading its results, from Python."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from os import PathLike
from pathlib import Path

from staghunt.advice.adviser import Adviser
from staghunt.report.advice import Advice
from staghunt.report.results import Results, path_of
from staghunt.runner.commands import running
from staghunt.runner.merging.merge import merge_runs
from staghunt.runner.request import RunRequest, recorded, request_of
from staghunt.runner.rereading.reread import rereading
from staghunt.runner.rereading.summary import Reread
from staghunt.study import Study, asking, read_study
from staghunt.viewer.terminal import episode_text


def run(
    study: Study,
    path: str | PathLike[str],
    *,
    progress: bool = True,
    wait: bool = True,
    cancel_batches: bool = False,
) -> Results:
    """Play the episodes of `study` that the run file at `path` lacks. It works in notebooks too.

    `wait=False` and `cancel_batches=True` do as `--no-wait` and `--cancel-batches` do.
    """
    request = partial(request_of, study, Path(path), wait=wait, cancel_batches=cancel_batches)
    return execute(request, Path(path), progress=progress)


async def run_async(
    study: Study,
    path: str | PathLike[str],
    *,
    progress: bool = True,
    wait: bool = True,
    cancel_batches: bool = False,
) -> Results:
    """Do the same as `run`, on the caller's event loop."""
    request = partial(request_of, study, Path(path), wait=wait, cancel_batches=cancel_batches)
    with ExitStack() as stack:
        opening = running(request, Path(path))
        started = await asyncio.to_thread(stack.enter_context, opening)
        await started.play(progress=progress)
    return await asyncio.to_thread(load, path)


def advise(
    study: Study,
    path: str | PathLike[str],
    *,
    require: str | Sequence[str] = (),
    pick_agent: bool = False,
    progress: bool = True,
) -> Advice:
    """Find the cheapest change under which the study's agents meet the rules in `require`.

    The options override the study's `advise` key. The search is played in the run file at `path`.
    """
    adviser = Adviser(asking(study, require, pick_agent=pick_agent), Path(path))
    with running(adviser.request, Path(path)) as started:
        _wait_for(started.play(progress=progress))
    return Advice(Path(path), adviser.answer, adviser.reproducing_study())


def reread(path: str | PathLike[str], study: Study | str | PathLike[str] | None = None) -> Reread:
    """Read the stored replies again with today's readers, and make no call.

    `study` is a study or its file. It is needed for plug-ins and for a user's own environments.
    """
    keys = recorded(study) if isinstance(study, Study) else study and read_study(Path(study))
    with rereading(Path(path), keys) as started:
        _wait_for(started.play())
    due = any(tally.to_resume for tally in started.tallies)
    return Reread(started.tallies, complete=not due and load(path).complete)


def execute(
    make_request: Callable[[ExitStack], RunRequest],
    path: Path,
    *,
    progress: bool = True,
    pilot: bool = False,
) -> Results:
    with running(make_request, path) as started:
        _wait_for(started.play(progress=progress, pilot=pilot))
    return load(path)


def load(path: str | PathLike[str]) -> Results:
    """Read a run file, finished or not. Reading needs no model, key or data."""
    return Results(Path(path))


def show(run: Results | str | PathLike[str], case: str, *, agent: str | None = None) -> str:
    """Return a case's worst episode as text. `case` may also be the id of an episode."""
    return episode_text(path_of(run), case, agent)


def merge(runs: Iterable[Results | str | PathLike[str]], path: str | PathLike[str]) -> Results:
    """Merge run files into a new one at `path`. A conflict between them raises `InputError`."""
    several = [runs] if isinstance(runs, Results | str | PathLike) else runs
    merge_runs([path_of(run) for run in several], Path(path))
    return load(path)


def _wait_for(work: Coroutine[None, None, None]) -> None:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _wait_in_thread(work)
    return asyncio.run(work)


def _wait_in_thread(work: Coroutine[None, None, None]) -> None:
    """This thread's loop is busy running our caller, so the work gets a loop of its own."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    with closing(loop), ThreadPoolExecutor(1) as thread:
        try:
            thread.submit(loop.run_until_complete, task).result()
        finally:
            loop.call_soon_threadsafe(task.cancel)  # The user may have interrupted the notebook.
