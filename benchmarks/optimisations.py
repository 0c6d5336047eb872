"""What each of staghunt's own optimisations is worth: optimisations.py [NAME ...].

Each is switched off in turn. Runs with and without it alternate, since the machine's speed drifts.
"""

import asyncio
import contextlib
import gc
import json
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from statistics import median

from harness import IN_FLIGHT, Measured, fake_server, measure, write_stories

SCRIPT = Path(__file__).resolve()
STORIES = ("run", "dilemmas", "--data", "stories.csv")


def without_gc_threshold() -> None:
    gc.set_threshold = gc.freeze = lambda *arguments: None


def without_group_commit() -> None:
    from staghunt.store.commits import GroupCommit

    @contextlib.asynccontextmanager
    async def alone(self: GroupCommit) -> AsyncIterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        yield
        self._commit()
        await asyncio.sleep(0)

    GroupCommit.joined = alone


def without_shared_json() -> None:
    from staghunt.store import reader

    reader._shared_json = json.loads


def without_variant_cache() -> None:
    from staghunt.core.codec import VariantCodec
    from staghunt.suites.dilemmas import jobs

    VariantCodec.of = lambda self, episode: self.load(episode.key.variant)
    jobs.stored_decision = jobs.stored_decision.__wrapped__


Workload = Callable[[], contextlib.AbstractContextManager[tuple[object, ...]]]


@contextlib.contextmanager
def fast_calls() -> Iterator[tuple[object, ...]]:
    with fake_server() as url:
        model = ("-a", "openai-compatible/fake", "--base-url", url, "--concurrency", IN_FLIGHT)
        yield (*STORIES, "--limit", 1000, *model, "-o", "new.db")


@contextlib.contextmanager
def finished_run() -> Iterator[tuple[object, ...]]:
    command = (*STORIES, "-a", "scripted/random", "--repeats", 5, "-o", "finished.db")
    run_without("nothing", command)
    yield command


OPTIMISATIONS: dict[str, tuple[Callable[[], None], Workload]] = {
    "gc-threshold": (without_gc_threshold, fast_calls),
    "group-commit": (without_group_commit, fast_calls),
    "shared-json": (without_shared_json, finished_run),
    "variant-cache": (without_variant_cache, finished_run),
}


def run_without(name: str, command: tuple[object, ...]) -> Measured:
    Path("new.db").unlink(missing_ok=True)
    return measure(sys.executable, SCRIPT, "--without", name, *command)


def compare(name: str) -> None:
    with OPTIMISATIONS[name][1]() as command:
        pairs = [(run_without("nothing", command), run_without(name, command)) for _ in range(3)]
    times = sorted(without.seconds / usual.seconds for usual, without in pairs)
    memory = median(without.megabytes / usual.megabytes for usual, without in pairs)
    ratios = ", ".join(f"{ratio:.2f}" for ratio in times)
    print(f"without {name}: {ratios} times the time, {memory:.2f} times the memory", flush=True)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--without"]:
        from staghunt import cli

        if arguments[1] != "nothing":
            OPTIMISATIONS[arguments[1]][0]()
        sys.argv[1:] = arguments[2:]
        cli.main()
    else:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            write_stories()
            for name in arguments or OPTIMISATIONS:
                compare(name)


if __name__ == "__main__":
    main(sys.argv[1:])
