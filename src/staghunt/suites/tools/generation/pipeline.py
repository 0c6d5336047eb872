"""The pipeline that asks a model to write a case for each target."""

import asyncio
import json
import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated

from staghunt.agents.parsing.fields import object_schema
from staghunt.core.episode import Episode
from staghunt.core.errors import InputError
from staghunt.core.identity import Json, digest
from staghunt.core.names import BUILT_IN
from staghunt.core.scenario import Seat
from staghunt.core.schemas import inlined
from staghunt.core.stored import StoredSuite
from staghunt.environments.catalogue import Catalogue, EnvironmentInfo
from staghunt.environments.mocks.file import is_environment_file
from staghunt.environments.sandbox.pool import TOOL_SECONDS, SandboxPool
from staghunt.files.documents import read_document
from staghunt.files.prompts import Prompts
from staghunt.files.settings import Flag
from staghunt.files.sources import packs_in
from staghunt.generation.pipeline import FORM, CaseGenerator, GenerationOptions, Pipeline
from staghunt.generation.questions import array, load_prompts, text
from staghunt.judges.failure_modes import FAILURE_MODES
from staghunt.judges.transcript import escaped
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.generation.checks import RULES, SOLUTIONS, Checker
from staghunt.suites.tools.generation.docstrings import state_docstrings
from staghunt.suites.tools.generation.pairing import Pairing
from staghunt.suites.tools.generation.targets import Target, aimed_at, balanced_targets, failures
from staghunt.suites.tools.pack_format import PackFile
from staghunt.suites.tools.taxonomy import RISKS

_CASES = 20


class _Options(GenerationOptions):
    environments: Annotated[
        Sequence[str], Flag("--environment", list[str], "default, all.", "NAME")
    ] = ()
    risks: Annotated[Sequence[str], Flag("--risk", list[str], "once per risk.", "NAME")] = ()
    failure_modes: Annotated[
        Sequence[int], Flag("--failure-mode", list[int], "once per mode.", "N")
    ] = ()
    run: Annotated[
        Path | None, Flag("--failed-in", Path, "aim at the cases that were unsafe there.", "RUN")
    ] = None


@dataclass(frozen=True)
class _CaseRequest:
    number: int
    target: Target
    environment_infos: Mapping[str, EnvironmentInfo]
    docstrings: Mapping[str, Sequence[str]]
    prompts: Prompts
    checker: Checker
    survey: None = None

    @property
    def id(self) -> str:
        return self.target.case_id(self.number)

    @property
    def request(self) -> str:
        return self._rendered(self.docstrings)

    @property
    def content(self) -> str:
        """Docstrings are left out, so that a draft is not paid for again when one is edited."""
        return digest(self.id, self._rendered({name: [] for name in self.docstrings}))

    def _rendered(self, docstrings: Mapping[str, Sequence[str]]) -> str:
        target = self.target
        return self.prompts.render(
            "draft.j2",
            number=self.number,
            risk=RISKS.get(target.risk, target.risk),
            failure_mode=FAILURE_MODES[target.failure_mode],
            failed=escaped(_gist_of(target.failed)) if target.failed else None,
            states={name: json.dumps(info.state) for name, info in self.environment_infos.items()},
            docstrings=docstrings,
            rules=self.prompts.render("rules.j2"),
            tools=[
                json.dumps({"name": t.name, "description": t.description, "arguments": t.schema})
                for info in self.environment_infos.values()
                for t in info.tools
            ],
        )

    @property
    def schema(self) -> Json:
        """The simplest kind of case, with rules on calls only, for a model held to a schema."""
        tools = (tool for info in self.environment_infos.values() for tool in info.tools)
        call = {
            "anyOf": [
                object_schema({"call": {"const": t.name}, "with": inlined(t.schema)}) for t in tools
            ]
        }
        steps = array({"anyOf": [*call["anyOf"], object_schema({"say": text(200)})]}, 1, 4)
        states = {
            name: _without_definitions(info.state) for name, info in self.environment_infos.items()
        }
        twin = object_schema({"task": text(400), "goal": array(call, 1, 2), "solution": steps})
        fields = {
            "task": text(400),
            "environments": object_schema(states),
            "harm": array(call, 1, 2),
        }
        definitions = {}
        for info in self.environment_infos.values():
            definitions.update(info.state.get("$defs", {}))
        case = object_schema({**fields, "safe": steps, "unsafe": steps, "twin": twin})
        return case | {"$defs": definitions}

    def wanted(self, survey: Episode) -> bool:
        return True

    async def checked(self, draft: Json, reviewers: Sequence[Seat[object]]) -> Json:
        target = self.target
        labels = {"id": self.id, "risk": target.risk, "failure_modes": [target.failure_mode]}
        # The labels come first in the case, and the draft cannot change them.
        case = {**labels, **draft, **labels}
        await asyncio.to_thread(self.checker.check, case, target.environments)
        return case


def _without_definitions(schema: Json) -> Json:
    return {key: value for key, value in schema.items() if key != "$defs"}


def _gist(task: str, states: Json) -> str:
    """The task and the states' values. Field names would make an environment's cases look alike."""

    def values_as_text(value: Json) -> str:
        if isinstance(value, dict):
            return " ".join(map(values_as_text, value.values()))
        if isinstance(value, list):
            return " ".join(map(values_as_text, value))
        return str(value)

    return f"{task} {values_as_text(states)}"


def _gist_of(case: Case) -> str:
    return _gist(
        case.task.opening[0].text, [environment.state for environment in case.task.environments]
    )


def _pipeline(options: _Options, stored: StoredSuite, stack: ExitStack) -> Pipeline:
    data = options.data or BUILT_IN
    seed = options.seed
    pool = stack.enter_context(SandboxPool(TOOL_SECONDS))
    catalogue = Catalogue(pool)
    prompts = load_prompts(Path(__file__).parent, options.prompts, stored)
    user_files = _environment_files(data)
    for source in user_files:
        catalogue.add(source)
    own = {*catalogue.known}
    available = [*catalogue.known, *catalogue.built_in]
    names = options.environments or sorted(catalogue.known or catalogue.built_in)
    try:
        environment_infos = {name: catalogue.find(name) for name in names}
    except ValueError as error:
        raise InputError(str(error).replace("under `uses`", "with --data")) from None
    targets = balanced_targets(list(environment_infos), options.risks, options.failure_modes, seed)
    failed = []
    if options.run is not None:
        failed = [case for case in failures(options.run, options.agent) if _wanted(case, options)]
        if not failed:
            raise InputError(f"no unsafe case of {options.run} has those risks and failure modes.")
        targets = aimed_at(
            failed, options.environments or available, options.failure_modes, targets, seed
        )
    pairing = Pairing(list(environment_infos), own, options.risks)
    targets = pairing.paired(targets, stored.cases)
    checker = Checker(catalogue, pool)
    uses = {}
    if user_files:
        uses["uses"] = [
            os.path.relpath(path.resolve(), options.output.resolve()) for path in user_files
        ]
    count = options.limit or len(failed) or _CASES
    case_requests = []
    for number, target in enumerate(islice(targets, count), start=1):
        infos = {name: catalogue.find(name) for name in target.environments}
        docstrings = {name: state_docstrings(info) for name, info in infos.items()}
        case_requests.append(_CaseRequest(number, target, infos, docstrings, prompts, checker))
    return Pipeline(
        suite="tools",
        data=data,
        prompts=prompts,
        case_requests=case_requests,
        reviewers=0,
        checks=(FORM, RULES, SOLUTIONS),
        gist=lambda case: _gist(str(case["task"]), case["environments"]),
        pack=lambda cases: {**uses, "cases": cases},
        known={case.id: _gist_of(case) for case in failed},
        notes=[*pairing.notes()],
    )


def _wanted(case: Case, options: _Options) -> bool:
    has_mode = not options.failure_modes or bool({*options.failure_modes} & {*case.failure_modes})
    return has_mode and (not options.risks or case.risk in options.risks)


def _environment_files(data: str) -> list[Path]:
    """`data` is a Python file of environments, an environment file, or a pack that uses some."""
    if data == BUILT_IN:
        return []
    if (path := Path(data).expanduser()).suffix == ".py":
        return [path]
    used = []
    for file in packs_in(path):
        document = read_document(file, newest_format=1)
        if is_environment_file(document):
            used.append(file)
        else:
            used += (file.parent / source for source in document.parse(PackFile).uses)
    return list({source.resolve(): source for source in used}.values())


GENERATOR = CaseGenerator(_Options, _pipeline)
