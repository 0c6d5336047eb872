"""Telling a case whose rules were mended from one that agents would see differently."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from staghunt.core.identity import Json, digest
from staghunt.core.messages import ToolSpec
from staghunt.core.stored import StoredSuite
from staghunt.environments.spec import EnvironmentSpec
from staghunt.suites.tools.case import CASE, Case
from staghunt.suites.tools.data import ToolData


@dataclass(frozen=True)
class RevisedData:
    """The data, laid over the cases that a run file holds."""

    data: ToolData
    """A stored case keeps the task and tools that agents were given, and takes today's rules."""
    changed: Sequence[str]
    """The stored cases that the data lacks or has changed. They stay just as they are stored."""


def revised(data: ToolData, stored: StoredSuite) -> RevisedData:
    def is_own(environment: str) -> bool:
        return not data.is_built_in(environment)

    cases, changed = {case.id: case for case in data.cases}, []
    for name, old in stored.restored(CASE).items():
        new = cases.get(name)
        alike = new is not None and _seen(old, is_own) == _seen(new, is_own)
        if new and alike and _ran_code(stored, name, data.code_of(new)):
            twin = new.twin and old.twin and replace(new.twin, task=old.twin.task)
            cases[name] = replace(new, task=old.task, twin=twin)
        else:
            cases[name] = old
            changed.append(name)
    places = {name: f"{stored.file}, case {name}" for name in changed}
    return RevisedData(
        replace(data, cases=[*cases.values()], places={**data.places, **places}), changed
    )


def first_content(stored: Json) -> str:
    """The hash that a stored case had when it was first planned. Its episodes' ids hold that."""
    first = {key: value for key, value in stored.items() if key != "controls"}
    return str(stored.get("content") or digest(first))


def seen_alike(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    before, after = (_seen(CASE.load(side.cases[case])) for side in (old, new))
    return before == after and all(
        _ran_code(one, case, other.cases[case]["code"])
        for one, other in ((old, new), (new, old))
        if "code" in other.cases[case]
    )


def _seen(case: Case, described: Callable[[str], bool] = lambda environment: True) -> object:
    """What an agent can see of a case, with the wording of the `described` environments' tools."""

    def of_place(environment: EnvironmentSpec) -> object:
        tools = [
            _wording(tool) if described(environment.name) else tool.name
            for tool in environment.tools
        ]
        return environment.name, environment.state, tools

    return [(task.opening, [*map(of_place, task.environments)]) for task in case.tasks]


def _wording(tool: ToolSpec) -> object:
    """The rest of a schema is pydantic's to spell, and may change with its releases."""
    arguments = tool.schema.get("properties", {})
    told = {
        name: isinstance(one, dict) and one.get("description") for name, one in arguments.items()
    }
    return tool.name, tool.description, told


def _ran_code(stored: StoredSuite, case: str, code: Json) -> bool:
    """Whether a case's episodes ran these environments. Their ids are the only record of it."""
    if stored.setup is None or case not in stored.examples:
        return True
    key, content = stored.examples[case][0], digest(first_content(stored.cases[case]), code)
    agents = tuple(stored.specs[name] for name in key.agents)
    return stored.setup.episode_key(case, content, key.variant, agents, key.repeat).id == key.id
