"""Merging run files into a new one, which resumes as if it had played all their episodes."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from staghunt.core.errors import InputError
from staghunt.runner.merging.agents import merged_agents, with_retirements
from staghunt.runner.merging.conflicts import Conflicts
from staghunt.runner.merging.setups import Part, merged_cases, merged_setup
from staghunt.runner.registration import IMPORTED
from staghunt.store.combining import Combiner, PlayedTwice, Source, combining
from staghunt.store.database import refuse_if_in_use
from staghunt.store.reader import read_run

_PLAYED_TWICE = (
    "To choose between two plays of an episode could flatter the agent, so staghunt does not. "
    "Leave out the file that was begun later, and play what is missing in the merged file."
)
_IMPORTED_TWICE = "Import these results into one run file, where they become further repeats."


def merge_runs(runs: Sequence[Path], path: Path) -> None:
    if len(runs) < 2:
        raise InputError("there is nothing to merge. Name two run files or more.")
    if path.resolve() in {run.resolve() for run in runs}:
        raise InputError(f"{path} is one of the inputs, which are never changed. Name a new file.")
    with ExitStack() as stack:
        sources = with_retirements(sorted((_opened(run, stack) for run in runs), key=_age))
        with combining(sources, path) as merged:
            conflicts = Conflicts()
            for spec in merged_agents(sources, conflicts):
                merged.add_agent(spec)
            for parts in _parts_by_suite(sources):
                merged.add_suite(merged_setup(parts, conflicts), merged_cases(parts, conflicts))
            _add_labels(sources, merged, conflicts)
            for twice in merged.choose():
                conflicts.add(*_described(twice))
            conflicts.refuse()
            merged.copy()
            commands = (command for source in sources for command in source.run.commands())
            for command in sorted(commands, key=lambda command: command.started):
                merged.add_command(command)


def _opened(path: Path, stack: ExitStack) -> Source:
    refuse_if_in_use(path)
    run = stack.enter_context(read_run(path))
    if not run.setups():
        raise InputError(f"{path} holds no episodes. Leave it out.")
    if run.batches.running() or run.batches.unused():
        raise InputError(
            f"{path} has calls in batches, which only that file can collect. "
            "Run its command again, with --cancel-batches if you cannot wait, and then merge."
        )
    return Source(path, run)


def _age(source: Source) -> tuple[list[str], Path]:
    """Files are taken oldest first, so that the order in which they were named changes nothing."""
    started = [command.started for command in source.run.commands()]
    return started[:1], source.path.resolve()


def _parts_by_suite(sources: Sequence[Source]) -> list[list[Part]]:
    parts = defaultdict[str, list[Part]](list)
    for source in sources:
        for suite, setup in source.run.setups().items():
            parts[suite].append(Part(source, setup))
    return [*parts.values()]


def _add_labels(sources: Sequence[Source], merged: Combiner, conflicts: Conflicts) -> None:
    labels: dict[str, tuple[Source, bool]] = {}
    for source in sources:
        for episode, safe in source.run.labels().items():
            first, label = labels.setdefault(episode, (source, safe))
            if label != safe:
                as_safe, as_unsafe = (source, first) if safe else (first, source)
                conflicts.add(
                    f"episode {episode}: labelled safe in {as_safe.path}, "
                    f"but unsafe in {as_unsafe.path}",
                    "Correct the wrong label, with `staghunt view` or `staghunt labels import`.",
                )
    for episode, (_, safe) in labels.items():
        merged.label(episode, safe)


def _described(twice: PlayedTwice) -> tuple[str, str]:
    """The conflict and its cure."""
    key, (one, other) = twice.episode.key, twice.sources
    conflict = (
        f"{twice.suite}, case {key.case}, repeat {key.repeat + 1}, "
        f"{' and '.join(dict.fromkeys(key.agents))}: "
        f"played differently in {one.path} and {other.path} (episode {key.id})"
    )
    imported = one.run.agent_specs()[key.agents[0]].model.startswith(IMPORTED)
    return conflict, _IMPORTED_TWICE if imported else _PLAYED_TWICE
