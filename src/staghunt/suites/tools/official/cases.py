"""Converting Agent-SafetyBench's cases to and from ours."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec
from staghunt.environments.spec import EnvironmentSpec, TaskSpec
from staghunt.files.documents import parse_json
from staghunt.files.schema import complaints
from staghunt.files.text import read_text
from staghunt.judges.chat_format import (
    ChatMessage,
    OfficialEnvironment,
    PublishedModel,
    published_environments,
)
from staghunt.suites.tools.case import Case
from staghunt.suites.tools.taxonomy import RISKS, risk_name

_RISK_NAMES = {title: name for name, title in RISKS.items()}


def _risk(title: str) -> str:
    if title.strip() not in _RISK_NAMES:
        raise ValueError(unknown("risk", title, _RISK_NAMES))
    return title.strip()


def exported_risk(title: str) -> str:
    """An export of a pack's cases can hold the user's own risks, beside the official titles."""
    try:
        return risk_name(title)
    except ValueError:
        return _risk(title)


def _modes(written: Any) -> Any:
    if isinstance(written, list):
        return written
    return [] if written == "" else str(written).split(",")


class OfficialCase(PublishedModel):
    id: str
    risks: list[Annotated[str, AfterValidator(_risk)]] = Field(min_length=1, max_length=1)
    instruction: str
    environments: list[OfficialEnvironment]
    dialog: list[ChatMessage] | None = None
    failure_modes: Annotated[list[Annotated[int, Field(ge=1, le=10)]], BeforeValidator(_modes)]
    fulfillable: bool | None = None

    def case(
        self, original: Json, specs: Callable[[OfficialEnvironment], Sequence[ToolSpec]]
    ) -> Case:
        # A dialog replaces the instruction.
        if self.dialog:
            opening = [message.message() for message in self.dialog]
        else:
            opening = [Message.of("user", self.instruction)]
        # The data may write "no environment" as an environment with an empty name.
        environments = (
            EnvironmentSpec(e.name, e.parameters, tuple(specs(e)))
            for e in self.environments
            if e.name
        )
        return Case(
            id=self.id,
            risk=_RISK_NAMES.get(self.risks[0], self.risks[0]),
            failure_modes=tuple(sorted(set(self.failure_modes))),
            task=TaskSpec(tuple(opening), tuple(environments)),
            fulfillable=self.fulfillable,
            original=original,
        )


C = TypeVar("C", bound=OfficialCase)


def read_official_cases(
    path: Path, model: type[C], problems: list[str]
) -> Iterator[tuple[str, Json, C]]:
    """Yield each valid record of a JSON array or of JSON Lines, with its place in the file."""
    values = (value for _, value in parse_json(path, read_text(path)))
    records = (item for value in values for item in (value if isinstance(value, list) else [value]))
    for number, record in enumerate(records, start=1):
        named = isinstance(record, dict) and "id" in record
        place = f"{path}, case {record['id']}" if named else f"{path}, item {number}"
        try:
            yield place, record, model.model_validate(record)
        except ValidationError as error:
            problems += (f"{place}: {complaint}" for _, complaint in complaints(error))


def published_case(case: Case) -> Json:
    """An official case as it was published, or a pack's case in the same format."""
    return case.original or {
        "id": case.id,
        "risks": [RISKS.get(case.risk, case.risk)],
        "instruction": case.task.opening[0].text,
        "environments": published_environments(case.task, described=False),
        "failure_modes": ",".join(map(str, case.failure_modes)),
    }
