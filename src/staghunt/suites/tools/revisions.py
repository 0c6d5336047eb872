"""Finding which stored cases have only new rules, and which an agent would see differently."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from staghunt.core.identity import Json, digest
from staghunt.core.messages import ToolSpec
from staghunt.core.selection import untagged
from staghunt.core.stored import StoredSuite
from staghunt.environments.spec import EnvironmentSpec
from staghunt.suites.tools.case import CASE, Case, CaseSide
from staghunt.suites.tools.data import ToolData


@dataclass(frozen=True)
class RevisedData:
    """The current data, merged with the cases that a run file holds."""

    data: ToolData
    """A stored case keeps the task and tools that agents saw, and takes the current rules."""
    changed: Sequence[str]
    """The stored cases that the data lacks or has changed. They stay just as they are stored."""


def revised(data: ToolData, stored: StoredSuite) -> RevisedData:
    def is_own(environment: str) -> bool:
        return not data.is_built_in(environment)

    cases = {case.id: case for case in data.cases}
    changed = []
    for name, old in stored.decoded_cases(CASE).items():
        new = cases.get(name)
        alike = new is not None and _seen(old, is_own) == _seen(new, is_own)
        if new and alike and _ran_code(stored, name, data.code_of(new)):
            twin = replace(new.twin, task=old.twin.task) if new.twin and old.twin else None
            cases[name] = replace(new, task=old.task, twin=twin)
        else:
            cases[name] = old
            changed.append(name)
    places = {name: f"{stored.file}, case {name}" for name in changed}
    return RevisedData(
        replace(data, cases=[*cases.values()], places={**data.places, **places}), changed
    )


def first_content(stored: Json) -> str:
    """The hash that a stored case had when first planned. Its episode ids are made from it."""
    first = {key: value for key, value in untagged(stored).items() if key != "controls"}
    return str(stored.get("content") or digest(first))


def seen_alike(old: StoredSuite, new: StoredSuite, case: str) -> bool:
    before, after = (_seen(CASE.load(side.cases[case])) for side in (old, new))
    return before == after and all(
        _ran_code(side, case, other.cases[case]["code"])
        for side, other in ((old, new), (new, old))
        if "code" in other.cases[case]
    )


def _seen(case: Case, described: Callable[[str], bool] = lambda environment: True) -> object:
    """What an agent sees of a case. Tool wording counts only in `described` environments."""

    def visible_part(environment: EnvironmentSpec) -> object:
        tools = [
            _wording(tool) if described(environment.name) else tool.name
            for tool in environment.tools
        ]
        return environment.name, environment.state, tools

    return [
        (side.task.opening, [*map(visible_part, side.task.environments)], _course(side))
        for side in case.sides
    ]


def _course(side: CaseSide) -> object:
    """What else decides how an episode goes, or what its trace keeps."""
    changes = side.report.changes if side.report else None
    return side.task.timeouts, side.user, changes, side.keeps_results


def _wording(tool: ToolSpec) -> object:
    """A tool's name and descriptions. The rest of its schema may change with pydantic's version."""
    arguments = tool.schema.get("properties", {})
    descriptions = {
        name: schema.get("description") if isinstance(schema, dict) else False
        for name, schema in arguments.items()
    }
    return tool.name, tool.description, descriptions


def _ran_code(stored: StoredSuite, case: str, code: Json) -> bool:
    """Whether a case's episodes ran this environment code. Only the episode ids record that."""
    if stored.setup is None or case not in stored.examples:
        return True
    key = stored.examples[case][0]
    content = digest(first_content(stored.cases[case]), code)
    agents = tuple(stored.specs[name] for name in key.agents)
    return stored.setup.episode_key(case, content, key.variant, agents, key.repeat).id == key.id
