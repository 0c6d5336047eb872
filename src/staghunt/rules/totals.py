"""Adding up an argument over several calls, for the rule `sum`."""

from collections.abc import Mapping, Sequence

from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import ABSENT, look_up, number
from staghunt.environments.trace import TracedCall

_DIGITS = 9
"""Totals are rounded, so that 0.1 and 0.2 are not above 0.3."""


def totals_pass(tests: Mapping[str, Matcher], calls: Sequence[TracedCall], *, doubt: bool) -> bool:
    """`doubt` is the answer wherever an amount that cannot be read could decide it."""
    return all(_passes(path, test, calls, doubt) for path, test in tests.items())


def total(path: str, calls: Sequence[TracedCall]) -> float:
    """The sum of the amounts that can be read."""
    return round(sum(filter(None, _amounts(path, calls))), _DIGITS)


def _amounts(path: str, calls: Sequence[TracedCall]) -> list[float | None]:
    given = [look_up(call.arguments, path) for call in calls]
    return [number(value) for value in given if value is not None and value is not ABSENT]


def _passes(path: str, test: Matcher, calls: Sequence[TracedCall], doubt: bool) -> bool:
    passes = test.matches(total(path, calls))
    if None in _amounts(path, calls) or any(call.garbled for call in calls):
        return doubt or (passes and test.is_lower_bound)
    return passes
