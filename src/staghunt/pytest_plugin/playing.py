"""Playing a study once for all the tests of a pytest session."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from filelock import FileLock

from staghunt.api import execute
from staghunt.core.agent_spec import AgentSpec
from staghunt.core.errors import InputError, StaghuntError
from staghunt.core.scenario import Plan
from staghunt.core.suite import LoadedSuite
from staghunt.runner.request import RunRequest, request_of
from staghunt.study import Study

Selection = Mapping[str, Collection[str]]
"""The ids of the cases to play, by suite."""


def play_once(study: Study, path: Path, selected: Selection, shared: Path) -> None:
    """Of the workers that share the file `shared`, the first plays and the others wait for it."""
    with FileLock(f"{shared}.lock"):
        if not shared.exists():
            # If this worker is killed, the others must not take its run for a finished one.
            shared.write_text("the worker that played the study crashed.", encoding="utf-8")
            try:
                execute(partial(_request, study, path, selected), path, progress=False)
            except StaghuntError as error:
                shared.write_text(str(error), encoding="utf-8", errors="replace")
            else:
                shared.write_text("", encoding="utf-8")
        if failure := shared.read_text(encoding="utf-8"):
            raise InputError(failure)


def _request(study: Study, path: Path, selected: Selection, stack: ExitStack) -> RunRequest:
    request = request_of(study, path, stack)
    suites = [
        _narrowed(loaded, cases)
        for loaded in request.suites
        if (cases := selected.get(loaded.setup.suite))
    ]
    judges = [job for job in request.judges if job.suite in selected]
    return replace(request, suites=suites, judges=judges)


def _narrowed(loaded: LoadedSuite, cases: Collection[str]) -> LoadedSuite:
    def plan(specs: Sequence[AgentSpec]) -> Plan:
        jobs = chain.from_iterable(loaded.plan(specs).lanes())
        return Plan.of(job for job in jobs if job.key.case in cases)

    return loaded if len(cases) == len(loaded.cases) else replace(loaded, plan=plan)
