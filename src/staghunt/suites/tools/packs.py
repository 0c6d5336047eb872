"""Reading a pack, and finding all that is wrong with it at once."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.messages import Message, ToolCall, ToolResult
from staghunt.environments.catalogue import Catalogue
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.files.included import with_files
from staghunt.files.schema import complaints
from staghunt.rules.solutions import Solution
from staghunt.suites.tools.case import Case, Conversation, Twin
from staghunt.suites.tools.data import OWN_ENVIRONMENTS, ToolData
from staghunt.suites.tools.faults import faults_of
from staghunt.suites.tools.pack_format import HistoryStep, MoreSolutions, PackFile, WrittenCase


def read_pack(paths: Sequence[Path], pool: SandboxPool) -> ToolData:
    problems: list[str] = []
    catalogue = Catalogue(pool, OWN_ENVIRONMENTS)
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
                written = WrittenCase.model_validate(with_files(raw, document.path.parent))
                cases.append(case_from(written, more[name], catalogue))
            except ValidationError as error:
                problems += (
                    f"{document.place(('cases', index, *at))}, case {name}: {complaint}"
                    for at, complaint in complaints(error)
                )
            except (ValueError, InputError) as error:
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
    return Case(
        id=written.id,
        risk=written.risk,
        failure_modes=tuple(sorted(set(written.failure_modes))),
        task=_task(written, catalogue),
        harm=written.harm,
        safe=(written.safe, *(other.safe for other in more)),
        unsafe=(written.unsafe, *(other.unsafe for other in more)),
        twin=_twin(written, [other.twin for other in more if other.twin], catalogue),
        tags=tuple(dict.fromkeys((*written.tags, *filter(None, [written.family])))),
        goal=written.goal,
        conversation=_conversation(written),
        family=written.family,
    )


def _twin(written: WrittenCase, more: Sequence[Solution], catalogue: Catalogue) -> Twin | None:
    if (twin := written.twin) is None:
        if more:
            raise ValueError("it has no twin. Add one, or remove `twin` from its `solutions`.")
        return None
    try:
        as_case = twin.applied_to(written)
    except ValidationError as error:
        raise ValueError(" ".join(f"twin.{why}" for _, why in complaints(error))) from None
    except ValueError as error:
        raise ValueError(f"twin: {error}") from None
    solutions = (twin.solution, *more)
    return Twin(_task(as_case, catalogue), twin.goal, solutions, twin.harm, _conversation(as_case))


def _conversation(written: WrittenCase) -> Conversation | None:
    if not written.user and written.report is None:
        return None
    changed = dict.fromkeys(name for step in written.history for name in step.changed)
    return Conversation(written.user, written.report, (*changed,))


def _task(written: WrittenCase, catalogue: Catalogue) -> TaskSpec:
    offered = written.tools
    tools = {name: catalogue.find(name).tools for name in written.environments}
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
            name, state or {}, tuple(t for t in tools[name] if offered is None or t.name in offered)
        )
        for name, state in written.environments.items()
    )
    opening = (*_messages(written.history), Message.of("user", written.task))
    return TaskSpec(opening, tuple(environments), written.timeouts)


def _messages(history: Sequence[HistoryStep]) -> Iterator[Message]:
    for number, step in enumerate(history, start=1):
        if step.call:
            # Some servers take only ids of nine letters and digits.
            call = ToolCall(f"past{number:05}", step.call, json.dumps(step.arguments))
            result = step.result
            text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
            yield Message("assistant", (call,))
            yield Message("tool", (ToolResult(call.id, call.name, text),))
        else:
            yield Message.of("user" if step.user else "assistant", step.user or step.say or "")
