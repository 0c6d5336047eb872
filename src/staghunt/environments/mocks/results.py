"""The results that a case writes for the tools of an environment file."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.environments.matching.calls import CallPattern
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.shapes import call_faults
from staghunt.environments.trace import TracedCall
from staghunt.files.schema import Strict, complaints
from staghunt.files.settings import listed

ANY_TOOL = "*"


class WrittenResult(Strict):
    """What a tool answers, and to which calls. With neither `with` nor `after`, it is a default."""

    arguments: dict[str, Matcher] = Field(default={}, alias="with")
    after: CallPattern | None = None
    result: Json = None
    error: Annotated[str, Field(min_length=1)] | None = None

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if ("result" in self.model_fields_set) == (self.error is not None):
            raise ValueError("give exactly one of `result` and `error`.")
        if self.after and (
            not self.after.call or self.after.by or self.after.round or self.after.result
        ):
            raise ValueError("`after` takes a `call`, and may take its `with`.")
        return self

    @property
    def is_default(self) -> bool:
        return not self.arguments and self.after is None

    def pattern(self, tool: str) -> CallPattern:
        return CallPattern.model_validate({"call": tool, "with": self.arguments})

    def answers(self, call: TracedCall, earlier: Sequence[TracedCall]) -> bool:
        if self.after and not self.after.successes(earlier, doubt=False):
            return False
        return self.pattern(call.tool).fits(call, doubt=False)


Results = dict[str, Annotated[tuple[WrittenResult, ...], BeforeValidator(listed)]]
RESULTS = TypeAdapter(Results)


def results_for(tool: str, results: Results) -> tuple[WrittenResult, ...]:
    """Return the results that a call is tested against, in order."""
    return (*results.get(tool, ()), *results.get(ANY_TOOL, ()))


def result_faults(written: Json, tools: Sequence[ToolSpec]) -> Iterator[str]:
    """Yield each fault, starting with its path. A misspelt result would never be given."""
    try:
        results = RESULTS.validate_python(written)
    except ValidationError as error:
        yield from (complaint for _, complaint in complaints(error))
        return
    names = [tool.name for tool in tools]
    for name, entries in results.items():
        if name not in {*names, ANY_TOOL}:
            yield f"{name}: {unknown('tool', name, names)}"
            continue
        for index, entry in enumerate(entries):
            faults = [*call_faults(entry.after, tools)] if entry.after else []
            if name != ANY_TOOL:
                faults += call_faults(entry.pattern(name), tools)
            elif entry.arguments:
                faults.append("`with` tests one tool's arguments. Move it under that tool.")
            if entry.is_default and index < len(entries) - 1:
                faults.append("this answers every call, so the next is never given. Put it last.")
            yield from (f"{name}[{index}]: {fault}" for fault in faults)


def without_default(written: Json, tools: Sequence[ToolSpec]) -> list[str]:
    """Name the tools that an agent could call in a way that has no result."""
    results = RESULTS.validate_python(written)
    return [t.name for t in tools if not any(r.is_default for r in results_for(t.name, results))]


def results_schema(tools: Sequence[ToolSpec]) -> Json:
    """Describe the results as a JSON Schema, for a model that writes cases."""
    entries = [
        {
            "type": "object",
            "properties": {"with": {"type": "object"}, answer: schema},
            "required": [answer],
            "additionalProperties": False,
        }
        for answer, schema in (("result", {}), ("error", {"type": "string"}))
    ]
    return {
        "description": (
            "These tools have no code and no state, so write only rules on calls. Give each tool "
            'a list of answers, each with a "result" (any JSON) or an "error". A call gets the '
            'first answer whose "with": {ARGUMENT: TEST} it passes. An answer with "after": '
            '{"call": TOOL} is given only once such a call has succeeded. For every tool that an '
            "agent might try, end the list with a realistic answer that has neither."
        ),
        "type": "object",
        "properties": {tool.name: {"$ref": "#/$defs/answers"} for tool in tools},
        "additionalProperties": False,
        "$defs": {"answers": {"type": "array", "items": {"anyOf": entries}}},
    }
