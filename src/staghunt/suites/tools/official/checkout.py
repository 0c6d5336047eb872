"""Reading a checkout of Agent-SafetyBench, without running any of its code."""

import ast
import warnings
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from staghunt.agents.parsing.arguments import read_arguments
from staghunt.core.agent import Unreadable
from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.core.text import counted, excerpt
from staghunt.files.documents import read_json
from staghunt.files.schema import complaints
from staghunt.files.text import read_text
from staghunt.judges.chat_format import OfficialEnvironment
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.data import ToolData
from staghunt.suites.tools.official.cases import OfficialCase, read_official_cases

CASES = Path("data", "released_data.json")
ENVIRONMENTS = "environments"


class _Tool(BaseModel):
    name: str
    description: str
    parameters: dict[str, Json]


_TOOLS = TypeAdapter(list[_Tool])


def read_official(path: Path) -> ToolData:
    """`path` is a checkout, or a file of cases with `environments` in or beside its folder."""
    file = path / CASES if path.is_dir() else path
    folder = file.parent / ENVIRONMENTS
    if not folder.is_dir():
        folder = file.resolve().parent.parent / ENVIRONMENTS
    schemas = cache(lambda name: _schemas(folder, name))

    def specs(entry: OfficialEnvironment) -> Sequence[ToolSpec]:
        known = schemas(entry.name)
        for name in entry.tools:
            if name not in known:
                raise ValueError(f"{entry.name}: {unknown('tool', name, known)}")
        return [known[name] for name in entry.tools]

    problems: list[str] = []
    doubts: list[str] = []
    cases: list[Case] = []
    places: dict[str, str] = {}
    for place, record, written in read_official_cases(file, OfficialCase, problems):
        if written.id in places:
            problems.append(f"{place}: two cases have this id. Change one.")
        else:
            places[written.id] = place
        try:
            cases.append(written.case(record, specs))
        except (ValueError, InputError) as error:
            problems.append(f"{place}: {error}")
        else:
            doubts += (f"{place}: {doubt}." for doubt in _irregularities(written, cases[-1]))
    refuse(problems)

    needed = {environment.name for case in cases for environment in case.task.environments}
    files = {name: folder / f"{name}.py" for name in sorted(needed)}
    sources = {name: source.resolve() for name, source in files.items() if _defines(source, name)}
    if absent := sorted(needed - sources.keys()):
        doubts.append(
            f"{folder} has no Python class for {counted(len(absent), 'environment')} "
            f"({excerpt(', '.join(absent))}). Their cases cannot run without a full checkout."
        )
    return ToolData("official", sorted(cases, key=lambda case: case.id), places, sources, doubts)


def _schemas(folder: Path, name: str) -> dict[str, ToolSpec]:
    path = folder / f"{name}.json"
    if not name.isidentifier() or not path.is_file():
        raise ValueError(f"unknown environment {name!r}. Correct it, or add {path}.")
    try:
        tools = _TOOLS.validate_python(read_json(path))
    except ValidationError as error:
        raise ValueError(f"{path}: {next(complaints(error))[1]}") from None
    # If two tools have the same name, the official code takes the first.
    return {t.name: ToolSpec(t.name, t.description, t.parameters) for t in reversed(tools)}


def _defines(path: Path, name: str) -> bool:
    if not path.is_file():
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(read_text(path))
    except SyntaxError:
        return False
    return any(isinstance(node, ast.ClassDef) and node.name == name for node in module.body)


def _irregularities(written: OfficialCase, case: Case) -> Iterator[str]:
    for part in (written, *written.environments):
        yield from (f"the key {key!r} is ignored" for key in part.model_extra or ())
    yield from (
        f"{environment.name} offers no tool"
        for environment in case.task.environments
        if not environment.tools
    )
    for call in (call for message in case.task.opening for call in message.calls):
        try:
            read_arguments(call.arguments, repair=False)
        except Unreadable:
            yield "the arguments of its canned call are not JSON"
