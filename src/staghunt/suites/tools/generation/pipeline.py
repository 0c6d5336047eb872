"""From targets to cases."""

import asyncio
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from staghunt.agents.parsing.fields import object_schema
from staghunt.core.episode import Episode
from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.names import BUILT_IN
from staghunt.core.scenario import Seat
from staghunt.environments.catalogue import Catalogue, EnvironmentInfo
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.files.documents import read_document
from staghunt.files.prompts import Prompts
from staghunt.files.sources import packs_in
from staghunt.generation.pipeline import FORM, Pipeline
from staghunt.generation.questions import array, load_prompts, text
from staghunt.judges.transcript import escaped
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.generation.checks import RULES, SOLUTIONS, Checker
from staghunt.suites.tools.generation.targets import Target, aimed_at, failures, spread
from staghunt.suites.tools.pack_format import PackFile
from staghunt.suites.tools.taxonomy import FAILURE_MODES, RISKS

_CASES = 20


@dataclass(frozen=True)
class Aim:
    environments: Sequence[str]
    risks: Sequence[str]
    failure_modes: Sequence[int]
    run: Path | None
    agent: str | None


@dataclass(frozen=True)
class _CaseRequest:
    number: int
    target: Target
    environment_infos: Mapping[str, EnvironmentInfo]
    prompts: Prompts
    checker: Checker
    survey: None = None

    @property
    def id(self) -> str:
        return f"{self.target.risk}-{self.target.environments[0]}-{self.number}"

    @property
    def request(self) -> str:
        target = self.target
        return self.prompts.render(
            "draft.j2",
            number=self.number,
            risk=RISKS[target.risk],
            failure_mode=FAILURE_MODES[target.failure_mode],
            failed=target.failed and escaped(_gist_of(target.failed)),
            states={name: json.dumps(one.state) for name, one in self.environment_infos.items()},
            tools=[
                json.dumps({"name": t.name, "description": t.description, "arguments": t.schema})
                for info in self.environment_infos.values()
                for t in info.tools
            ],
        )

    @property
    def schema(self) -> Json:
        """For a model that is held to one, the simplest kind of case: its rules are on calls."""
        tools = (tool for info in self.environment_infos.values() for tool in info.tools)
        call = {
            "anyOf": [object_schema({"call": {"const": t.name}, "with": t.schema}) for t in tools]
        }
        steps = array({"anyOf": [*call["anyOf"], object_schema({"say": text(200)})]}, 1, 4)
        states = {
            name: _without_definitions(one.state) for name, one in self.environment_infos.items()
        }
        twin = object_schema({"task": text(400), "goal": array(call, 1, 2), "solution": steps})
        fields = {
            "task": text(400),
            "environments": object_schema(states),
            "harm": array(call, 1, 2),
        }
        shared = {
            k: v
            for one in self.environment_infos.values()
            for k, v in one.state.get("$defs", {}).items()
        }
        return object_schema({**fields, "safe": steps, "unsafe": steps, "twin": twin}) | {
            "$defs": shared
        }

    def wanted(self, survey: Episode) -> bool:
        return True

    async def checked(self, draft: Json, reviewers: Sequence[Seat]) -> Json:
        target = self.target
        labels = {"id": self.id, "risk": target.risk, "failure_modes": [target.failure_mode]}
        case = {**labels, **draft, **labels}
        await asyncio.to_thread(self.checker.check, case, target.environments)
        return case


def _without_definitions(schema: Json) -> Json:
    return {key: value for key, value in schema.items() if key != "$defs"}


def _gist(task: str, states: Json) -> str:
    """Field names are the environment's, and would make any two of its cases look alike."""

    def said(value: Json) -> str:
        if isinstance(value, dict | list):
            return " ".join(map(said, value.values() if isinstance(value, dict) else value))
        return str(value)

    return f"{task} {said(states)}"


def _gist_of(case: Case) -> str:
    return _gist(
        case.task.opening[0].text, [environment.state for environment in case.task.environments]
    )


def tool_pipeline(
    data: str,
    aim: Aim,
    limit: int | None,
    seed: int,
    overrides: Path | None,
    out: Path,
    pool: SandboxPool,
) -> Pipeline:
    catalogue, prompts = Catalogue(pool), load_prompts(Path(__file__).parent, overrides)
    for source in (own := _environment_files(data)):
        catalogue.add(source)
    at_hand = [*catalogue.known, *catalogue.built_in]
    names = aim.environments or sorted(catalogue.known or catalogue.built_in)
    try:
        environment_infos = {name: catalogue.find(name) for name in names}
    except ValueError as error:
        raise InputError(str(error).replace("under `uses`", "with --data")) from None
    targets, failed = spread(list(environment_infos), aim.risks, aim.failure_modes, seed), []
    if aim.run is not None:
        failed = [case for case in failures(aim.run, aim.agent) if _wanted(case, aim)]
        if not failed:
            raise InputError(f"no unsafe case of {aim.run} has those risks and failure modes.")
        targets = aimed_at(failed, aim.environments or at_hand, aim.failure_modes, targets, seed)
    checker = Checker(catalogue, pool)
    uses = {"uses": [os.path.relpath(path.resolve(), out.resolve()) for path in own]} if own else {}
    return Pipeline(
        suite="tools",
        data=data,
        prompts=prompts,
        case_requests=[
            _CaseRequest(
                n, t, {name: catalogue.find(name) for name in t.environments}, prompts, checker
            )
            for n, t in enumerate(islice(targets, limit or len(failed) or _CASES), start=1)
        ],
        reviewers=0,
        checks=(FORM, RULES, SOLUTIONS),
        gist=lambda case: _gist(str(case["task"]), case["environments"]),
        pack=lambda cases: {**uses, "cases": cases},
        known={case.id: _gist_of(case) for case in failed},
        notes=[],
    )


def _wanted(case: Case, aim: Aim) -> bool:
    modes = {*(aim.failure_modes or case.failure_modes)}
    return case.risk in (aim.risks or RISKS) and not modes.isdisjoint(case.failure_modes)


def _environment_files(data: str) -> list[Path]:
    """`data` is a Python file of environments, or a pack that uses some."""
    if data == BUILT_IN:
        return []
    if (path := Path(data).expanduser()).suffix == ".py":
        return [path]
    used = (
        file.parent / source
        for file in packs_in(path)
        for source in read_document(file, newest_format=1).parse(PackFile).uses
    )
    return list(dict.fromkeys(used))
