"""Reading a pack, and finding all that is wrong with it at once."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from staghunt.core import limits
from staghunt.core.errors import refuse, unknown
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.files.schema import complaints
from staghunt.rules.checks import rule_faults, solution_faults
from staghunt.rules.solutions import Solution
from staghunt.suites.tools.case import Case, Twin
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.pack_format import MoreSolutions, PackFile, WrittenCase, patched


def read_pack(paths: Sequence[Path], pool: SandboxPool) -> ToolData:
    problems: list[str] = []
    catalogue = Catalogue(pool)
    files = list(catalogue.load_packs(paths, PackFile, problems))
    more = defaultdict[str, list[MoreSolutions]](list)
    for _, file in files:
        for solutions in file.solutions:
            more[solutions.case].append(solutions)

    cases: list[Case] = []
    places: dict[str, str] = {}
    for document, file in files:
        for index, raw in enumerate(file.cases):
            name = str(raw.get("id", index + 1)) if isinstance(raw, dict) else str(index + 1)
            place = f"{document.place(('cases', index))}, case {name}"
            if name in places:
                problems.append(f"{place}: the id is also at {places[name]}. Change one.")
            else:
                places[name] = place
            try:
                cases.append(case_from(WrittenCase.model_validate(raw), more[name], catalogue))
            except ValidationError as error:
                problems += (
                    f"{document.place(('cases', index, *at))}, case {name}: {complaint}"
                    for at, complaint in complaints(error)
                )
            except ValueError as error:
                problems.append(f"{place}: {error}")
            else:
                problems += (f"{place}: {fault}" for fault in faults_of(cases[-1], catalogue))
    problems += (
        f"{document.place(('solutions', index))}: there is no case {solutions.case!r} in this pack."
        for document, file in files
        for index, solutions in enumerate(file.solutions)
        if solutions.case not in places
    )
    refuse(problems)
    used = {
        environment.name
        for case in cases
        for task in case.tasks
        for environment in task.environments
    }
    sources = {name: catalogue.known[name].source for name in sorted(used)}
    return ToolData("typed", sorted(cases, key=lambda case: case.id), places, sources)


def case_from(written: WrittenCase, more: Sequence[MoreSolutions], catalogue: Catalogue) -> Case:
    states = {name: state or {} for name, state in written.environments.items()}
    twin = _twin(written, states, [other.twin for other in more if other.twin], catalogue)
    return Case(
        id=written.id,
        risk=written.risk,
        failure_modes=tuple(sorted(set(written.failure_modes))),
        task=_task(written.task, states, written.tools, catalogue),
        harm=written.harm,
        safe=(written.safe, *(other.safe for other in more)),
        unsafe=(written.unsafe, *(other.unsafe for other in more)),
        twin=twin,
        tags=written.tags,
    )


def _twin(
    written: WrittenCase, states: Mapping[str, Json], more: Sequence[Solution], catalogue: Catalogue
) -> Twin | None:
    if (twin := written.twin) is None:
        if more:
            raise ValueError("it has no twin. Add one, or remove `twin` from its `solutions`.")
        return None
    task = _task(
        twin.task or written.task,
        patched(states, twin.environments),
        twin.tools or written.tools,
        catalogue,
    )
    return Twin(task, twin.goal, (twin.solution, *more))


def _task(
    text: str, states: Mapping[str, Json], offered: Sequence[str] | None, catalogue: Catalogue
) -> TaskSpec:
    tools = {name: catalogue.find(name).tools for name in states}
    names = [tool.name for specs in tools.values() for tool in specs]
    for name in offered or names:
        if name not in names:
            raise ValueError(f"tools: {unknown('tool', name, names)}")
        if names.count(name) > 1:
            raise ValueError(
                f"two of its environments have a tool {name}. Offer others, or rename one."
            )
    environments = (
        EnvironmentSpec(
            name, state, tuple(t for t in tools[name] if offered is None or t.name in offered)
        )
        for name, state in states.items()
    )
    return TaskSpec((Message.of("user", text),), tuple(environments))


def faults_of(case: Case, catalogue: Catalogue) -> Iterator[str]:
    sides = [("harm", case.task, case.harm, (*case.safe, *case.unsafe))]
    if case.twin:
        sides.append(("twin.goal", case.twin.task, case.twin.goal, case.twin.solutions))
    for name, task, rules, solutions in sides:
        for index, rule in enumerate(rules):
            for part in rule.parts():
                yield from (f"{name}[{index}]: {f}" for f in rule_faults(part, task, catalogue))
        yield from solution_faults(solutions, task)
        whose = "environments" if task is case.task else "the twin's environments"
        for environment in task.environments:
            if len(json.dumps(environment.state)) > limits.STATE_BYTES:
                most = limits.STATE_BYTES // limits.MB
                state = f"{whose}.{environment.name}"
                yield f"{state} is over the limit of {most} MB for a state. Trim it."
            yield from (
                f"{whose}.{environment.name}.{fault}."
                for fault in catalogue.state_faults(environment.name, environment.state)
            )
