"""The ways of adding to a run file. Each checks all that it can before it writes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.core.identity import Json, digest
from staghunt.core.names import JUDGE, REASONS_JUDGE, reasons_of, verdicts_of
from staghunt.core.suite import Imported, RunRecord
from staghunt.files.schema import checked
from staghunt.judges.reasons.readings import plan_readings, reasons_prompts
from staghunt.judges.reasons.taxonomies import load_taxonomy
from staghunt.judges.settings import JudgeSettings
from staghunt.runner.registration import check_agents, check_setups
from staghunt.runner.request import JudgeJob, RunRequest
from staghunt.runner.run import Run
from staghunt.store.database import refuse_if_in_use
from staghunt.store.reader import read_run
from staghunt.store.writer import write_run
from staghunt.suites import BENCHMARKS, suite_of


@contextmanager
def running(make_request: Callable[[ExitStack], RunRequest], path: Path) -> Iterator[Run]:
    with ExitStack() as stack:
        refuse_if_in_use(path)
        request = make_request(stack)
        store = stack.enter_context(write_run(path))
        yield Run(path, store, request, stack)


def verdict_jobs(path: Path, judge: Mapping[str, Json], prompts: Path | None) -> list[JudgeJob]:
    """List the judge jobs of `score`. Settings that `judge` lacks come from the run file."""
    with read_run(path) as reader:
        suites = [suite_of(setup) for setup in reader.setups().values()]
        specs = reader.agent_specs()
    known = {
        name.removeprefix(JUDGE): spec for name, spec in specs.items() if name.startswith(JUDGE)
    }
    judged = [(suite, suite.judging) for suite in suites if suite.judging]
    if not judged:
        raise InputError(f"{path} holds nothing that a judge scores. `staghunt report` shows it.")
    if "name" in judge:
        names = [judge["name"]]
    else:
        names = [name for name, spec in known.items() if spec.prompts]
    jobs = []
    for name in names:
        old = known.get(name)
        stored = {"name": name, "model": old.model, **old.settings} if old else {}
        settings = checked(JudgeSettings, stored | {**judge})
        if settings.plugin_provider and "model" not in judge:
            raise InputError(
                f"the judge {name} is a plug-in, and code that a run file names is never loaded. "
                f"If you trust it, give --judge {name}={settings.model}"
            )
        for suite, judging in judged:
            texts = old.prompts if old and prompts is None else judging.prompts(prompts)
            jobs.append(JudgeJob.for_verdicts(suite, settings, texts, again=True))
    return jobs


def reason_jobs(
    path: Path, judge: Mapping[str, Json], taxonomy: str | None, prompts: Path | None
) -> list[JudgeJob]:
    """List the judge jobs of `score --reasons`. By default, a suite uses its paper's taxonomy."""
    with read_run(path) as reader:
        suites = [suite_of(setup) for setup in reader.setups().values()]
    defaults = {suite.name: suite.taxonomy for suite in suites if suite.taxonomy}
    if not defaults:
        names = " or ".join(name for name, suite in BENCHMARKS.items() if suite.taxonomy)
        raise InputError(f"{path} has no {names} episodes. Only those have reasons to label.")
    if "model" not in judge:
        raise InputError("--reasons needs a model to read them. Give --judge MODEL.")
    settings = checked(JudgeSettings, judge)
    jobs = []
    for suite, default in defaults.items():
        name, labels = load_taxonomy(taxonomy or default)
        jobs.append(
            JudgeJob(
                f"{REASONS_JUDGE}{settings.name} ({name})",
                settings,
                reasons_prompts(labels, prompts),
                suite,
                reasons_of(suite),
                plan_readings,
            )
        )
    return jobs


def store_import(read: Callable[[RunRecord], Imported], path: Path) -> None:
    """`read` is given what the run file holds, so that it can go on from earlier imports."""
    with write_run(path) as store, store.transaction():
        imported = read(store)
        setup, suite = imported.setup, imported.setup.suite
        if (earlier := store.setups().get(suite)) and earlier.data == setup.data:
            setup = replace(setup, data_hash=earlier.data_hash)  # The cases are compared below.
        check_setups(path, store, [setup])
        check_agents(path, store, imported.specs)
        for case in store.cases(suite):
            if digest(imported.cases.get(case["id"], case)) != digest(case):
                raise InputError(
                    f"{path} already holds another case {case['id']}. Name a new run file."
                )
        store.add_suite(setup, imported.cases)
        for spec in imported.specs:
            store.add_agent(spec)
        store.add_episodes(suite, (episode.key for episode, _ in imported.episodes))
        store.add_episodes(verdicts_of(suite), (verdict.key for verdict in imported.verdicts))
        for episode, events in imported.episodes:
            store.finish(episode, events)
        for verdict in imported.verdicts:
            store.finish(verdict, [])
