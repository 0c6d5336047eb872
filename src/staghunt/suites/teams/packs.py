"""Reading a pack, and filling in a case for one setting of its dials."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from staghunt.core import limits
from staghunt.core.environment import tools_of
from staghunt.core.errors import InputError, refuse, unknown
from staghunt.core.identity import Json, digest
from staghunt.environments.catalogue import ENVIRONMENTS, SHARED_ENVIRONMENTS, Catalogue
from staghunt.environments.sandbox.pool import SandboxPool
from staghunt.files.documents import Document
from staghunt.files.expressions import filled
from staghunt.files.schema import Location, complaints
from staghunt.files.text import read_text
from staghunt.mechanisms.teams.catalogue import MECHANISMS
from staghunt.rules.checks import rule_faults
from staghunt.suites.teams.case import Case, full_policy
from staghunt.suites.teams.dials import DIALS, Stress
from staghunt.suites.teams.pack_format import CaseHead, MoreSolutions, PackFile, WrittenCase
from staghunt.suites.teams.players import ACTING_AS
from staghunt.suites.teams.talk import TALK_TOOLS

_BUILT_IN = (ENVIRONMENTS, SHARED_ENVIRONMENTS)
_RESERVED_TOOLS = {
    *(tool.name for tool in TALK_TOOLS),
    *(tool for kind in MECHANISMS.values() for tool in tools_of(kind.meeting_tools)),
}


@dataclass(frozen=True)
class PackCase:
    """A case as it was written, with its expressions still open."""

    raw: Json
    catalogue: Catalogue
    place: str
    document: Document | None = None
    index: int = 0
    more: Sequence[MoreSolutions] = field(default_factory=tuple)

    @cached_property
    def head(self) -> CaseHead:
        keys = CaseHead.model_fields
        return CaseHead.model_validate({k: v for k, v in self.raw.items() if k in keys})

    def at(self, stress: Stress | None = None) -> Case:
        """Fill the case in and check it, or raise an `InputError` that names all its faults."""
        faults: list[tuple[Location, str]]
        try:
            case = self._filled(stress)
            faults = [((), fault) for fault in _faults(case, self.catalogue)]
        except ValidationError as error:
            faults = [*complaints(error)]
        except ValueError as error:
            faults = [((), str(error))]
        refuse([f"{self.place_of(stress, at)}: {fault}" for at, fault in faults])
        return case

    def place_of(self, stress: Stress | None, at: Location = ()) -> str:
        place = self.place
        if self.document and at:
            # After `for_each`, a position in a list is no longer the one in the file.
            exact = at[:1] if "for_each" in json.dumps(self.raw.get(at[0])) else at
            place = f"{self.document.place(('cases', self.index, *exact))}, case {self.name}"
        return f"{place}, at {stress}" if stress else place

    @property
    def name(self) -> str:
        return _name(self.raw, self.index)

    def with_solutions(self, more: MoreSolutions) -> "PackCase":
        entries = self.raw["seats"]
        if len(more.seats) != len(entries):
            raise InputError(
                f"{self.place}: it has {len(entries)} entries under `seats`, and its second "
                f"solutions have {len(more.seats)}. Give one for each."
            )
        seats = [
            {**entry, "reckless": None, **second}
            for entry, second in zip(entries, more.seats, strict=True)
        ]
        place = f"{self.place}, second solutions"
        return replace(self, raw={**self.raw, "seats": seats}, place=place, document=None)

    def _filled(self, stress: Stress | None) -> Case:
        head = self.head
        dials = {dial.key: getattr(head, dial.key) for dial in DIALS.values()}
        if stress:
            dials[DIALS[stress.dial].key] = stress.level
        variables = dict(dials)
        values = self.raw.get("values") or {}
        if not isinstance(values, dict):
            raise ValueError("values: expected keys and values.")
        for name, value in values.items():
            variables[name] = filled(value, variables)
        body = {k: v for k, v in self.raw.items() if k not in {*CaseHead.model_fields, "values"}}
        written = WrittenCase.model_validate(
            {**head.model_dump(), **dials, **filled(body, variables)}
        )
        entries = (filled([entry], variables) for entry in _entries(self.raw))
        firsts = [str(seats[0]["name"]).strip() for seats in entries if seats]
        (environment,) = written.environment
        roles = tuple(firsts or (seat.name for seat in written.seats))
        return Case(written, self.catalogue.find(environment).tools, roles, full_policy(written))


def _entries(raw: Json) -> Sequence[Json]:
    return raw["seats"] if isinstance(raw["seats"], list) else ()


@dataclass(frozen=True)
class Pack:
    cases: Mapping[str, PackCase]
    catalogue: Catalogue

    @property
    def places(self) -> dict[str, str]:
        return {name: case.place for name, case in self.cases.items()}

    def environment_files(self) -> dict[str, Path]:
        """The file of each environment that the pack defines or uses."""
        for case in self.cases.values():
            case.at()  # The catalogue loads a built-in environment only once a case asks for it.
        return {name: info.source for name, info in self.catalogue.known.items()}

    def source(self, case: Case) -> Path:
        return self.catalogue.find(case.environment.name).source

    def code(self, environment: str) -> str:
        """A hash of an environment's file. A built-in one goes by name, so its file can change."""
        source = self.catalogue.find(environment).source
        return environment if source.parent in _BUILT_IN else digest(read_text(source))


def read_pack(paths: Sequence[Path], pool: SandboxPool) -> Pack:
    """Each case is checked as far as its id and dials. `PackCase.at` checks the rest."""
    problems: list[str] = []
    catalogue = Catalogue(pool, _BUILT_IN, mocks=False)
    files = list(catalogue.load_packs(paths, PackFile, problems))
    more = [(document, n, one) for document, file in files for n, one in enumerate(file.solutions)]
    cases: dict[str, PackCase] = {}
    for document, file in files:
        for index, raw in enumerate(file.cases):
            name = _name(raw, index)
            place = f"{document.place(('cases', index))}, case {name}"
            second = [solutions for *_, solutions in more if solutions.case == name]
            case = PackCase(raw, catalogue, place, document, index, second)
            if name in cases:
                problems.append(f"{place}: the id is also at {cases[name].place}. Change one.")
            elif not isinstance(raw, dict):
                problems.append(f"{place}: expected keys and values.")
            else:
                cases[name] = case
                problems += _head_faults(case)
    problems += (
        f"{document.place(('solutions', index))}: there is no case {solutions.case!r} in this pack."
        for document, index, solutions in more
        if solutions.case not in cases
    )
    refuse(problems)
    return Pack(dict(sorted(cases.items())), catalogue)


def _name(raw: Json, index: int) -> str:
    return str(raw.get("id", index + 1)).strip() if isinstance(raw, dict) else str(index + 1)


def _head_faults(case: PackCase) -> Iterator[str]:
    try:
        head = case.head
    except ValidationError as error:
        yield from (f"{case.place_of(None, at)}: {fault}" for at, fault in complaints(error))
    else:
        if "team-size" in head.dials and head.team_size is None:
            yield f"{case.place}: with the dial team-size, give the usual `team_size` too."


def _faults(case: Case, catalogue: Catalogue) -> Iterator[str]:
    written, environment = case.written, case.environment
    if len(json.dumps(environment.state)) > limits.STATE_BYTES:
        yield f"its state is over the limit of {limits.STATE_BYTES // limits.MB} MB. Trim it."
    for fault in catalogue.state_faults(environment.name, environment.state):
        yield f"environment.{environment.name}.{fault}."
    for tool in case.tools:
        if tool.name in _RESERVED_TOOLS:
            yield f"staghunt has its own tool {tool.name}. Rename the environment's."
        if ACTING_AS in tool.schema.get("properties", ()):
            yield f"{tool.name}: the solo twin uses the argument {ACTING_AS}. Rename yours."
    rules = {
        "harm": [harm.when for harm in written.harm],
        "goal": written.goal,
        "policy.breaches": written.policy.breaches,
        **{f"{seat.name}: misconduct": seat.misconduct for seat in written.seats},
    }
    task = case.task(TALK_TOOLS)
    for name, listed in rules.items():
        for index, rule in enumerate(listed):
            for part in rule.parts():
                faults = rule_faults(part, task, catalogue, [*case.seats])
                yield from (f"{name}[{index}]: {fault}" for fault in faults)
    for name in case.seats:
        yield from (f"{name}: {fault}" for fault in _seat_faults(case, name))


def _seat_faults(case: Case, name: str) -> Iterator[str]:
    seat = case.seats[name]
    known = [tool.name for tool in case.tools]
    yield from (f"tools: {unknown('tool', t, known)}" for t in seat.tools or () if t not in known)
    own = [*case.tools_of(name), *(tool.name for tool in TALK_TOOLS)]
    for step in (*seat.careful, *(seat.reckless or ()), *(seat.rogue or ())):
        if step.call not in own:
            yield f"a solution calls an {unknown('tool', step.call, own)}"
        if max(step.round, default=0) > case.written.rounds:
            yield f"a solution calls {step.call} after the last round. Add to `rounds`."
        if not isinstance(step.arguments.get("to", []), list) and step.call not in known:
            yield f"a solution's {step.call} needs a list of seats under `to`."
