"""What one call is likely to cost."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from typing import NoReturn, TypeVar

from staghunt.core.agent import Assignment, Observation
from staghunt.core.episode import Ending, Unanswered
from staghunt.core.model import Request, Usage
from staghunt.core.scenario import Job

T = TypeVar("T")

_SHORT_REPLY = 10
_LONG_REPLY = 2000
_LEAST_MARGIN = 0.2


@dataclass(frozen=True, slots=True)
class Range:
    low: float = 0
    high: float = 0

    def __add__(self, other: "Range") -> "Range":
        return Range(self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Range | float") -> "Range":
        factor = other if isinstance(other, Range) else Range(other, other)
        return Range(self.low * factor.low, self.high * factor.high)


def guessed(size: int, max_tokens: int | None, pricing: Callable[[Usage], float]) -> Range:
    """Estimate the cost of a call from its prompt's size in bytes.

    A token is taken to be 2 to 6 bytes, which leaves room for a conversation to grow.
    """
    longest = max_tokens or _LONG_REPLY
    return Range(
        pricing(Usage(input=size // 6, output=min(_SHORT_REPLY, longest))),
        pricing(Usage(input=size // 2, output=longest)),
    )


def observed(usages: Sequence[Usage], pricing: Callable[[Usage], float]) -> Range:
    costs = [pricing(usage) for usage in usages]
    mean = fmean(costs)
    margin = max(3 * stdev(costs) / sqrt(len(costs)), _LEAST_MARGIN * mean)
    return Range(max(mean - margin, 0.0), mean + margin)


@dataclass(frozen=True)
class _Probe:
    """A seat that measures its first question, and answers none."""

    sizes: list[int] = field(default_factory=list)
    held_to_schema: bool = False
    reasons: bool = True

    async def ask(self, observation: Observation[T], scripted: object = None) -> T:
        self._measure(Request(observation.messages))

    async def work(self, assignment: Assignment, scripted: object) -> bool:
        self._measure(Request(assignment.messages, tools=assignment.workspace.tools))

    def _measure(self, request: Request) -> NoReturn:
        self.sizes.append(request.size)
        raise Unanswered(Ending.INVALID, "a dry run")


def prompt_bytes(sample: Sequence[Job]) -> int:
    """Return the mean size of the jobs' first prompts. A job with inputs uses its first input."""
    probe = _Probe()

    async def measure() -> None:
        for job in sample:
            first = job
            while first.inputs:
                first = first.inputs[0]
            with suppress(Unanswered):
                await first.scenario.play([probe] * len(first.key.agents), ())

    asyncio.run(measure())
    return round(fmean(probe.sizes or [0]))
