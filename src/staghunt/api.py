"""Running a study and reading its results, from Python."""

import asyncio
from collections.abc import Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path

from staghunt.report.results import Results
from staghunt.runner.commands import running, scoring
from staghunt.study import Study


def run(study: Study, path: str | PathLike[str], *, progress: bool = True) -> Results:
    """Play whatever of `study` the run file at `path` lacks. It works in a notebook too."""
    with running(study, Path(path)) as session:
        _wait_for(session.play(progress=progress))
    return load(path)


async def run_async(study: Study, path: str | PathLike[str], *, progress: bool = True) -> Results:
    """`run`, on the caller's event loop."""
    with ExitStack() as stack:
        session = await asyncio.to_thread(stack.enter_context, running(study, Path(path)))
        await session.play(progress=progress)
    return await asyncio.to_thread(load, path)


def score(
    path: Path, judge: Mapping[str, object], prompts: Path | None, concurrency: int
) -> Results:
    with scoring(path, judge, prompts, concurrency) as session:
        _wait_for(session.play(progress=True))
    return load(path)


def load(path: str | PathLike[str]) -> Results:
    """Read a run file, finished or not. It needs no model, key or data."""
    return Results(Path(path))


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
            loop.call_soon_threadsafe(task.cancel)  # The notebook's stop button.
