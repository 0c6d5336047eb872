"""Tests of one value: an argument, a piece of state, or what the agent said."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, Final, Self

from pydantic import Field, model_validator

from staghunt.core.identity import Json
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts

ABSENT: Final = object()


class Matcher(Strict):
    """Every test that is given must pass. A bare value stands for `equals`."""

    equals: Any = None
    one_of: tuple[Any, ...] | None = None
    contains: Texts | None = None
    starts_with: Texts | None = None
    ends_with: Texts | None = None
    above: float | None = None
    below: float | None = None
    at_least: float | None = None
    at_most: float | None = None
    some: "Matcher | None" = None
    every: "Matcher | None" = None
    count: "Matcher | None" = None
    has: "dict[str, Matcher] | None" = None
    exists: bool | None = None
    negated: "Matcher | None" = Field(default=None, alias="not")

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, data: Any) -> Any:
        return data if isinstance(data, dict | Matcher) else {"equals": data}

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("an empty test would pass anything. Give a value, or a test of one.")
        return self

    @property
    def wants_one_value(self) -> bool:
        """Whether it could never say anything useful about a list."""
        single = {"one_of", "starts_with", "ends_with", "above", "below", "at_least", "at_most"}
        bare = "equals" in self.model_fields_set and not isinstance(self.equals, list | None)
        inner = self.negated is not None and self.negated.wants_one_value
        return bare or inner or bool(single & self.model_fields_set)

    def matches(self, value: Json) -> bool:
        """What is absent passes `exists: false` and nothing else, not even `not`."""
        if value is ABSENT:
            return self.exists is False
        return self.exists is not False and all(self._tests(value))

    def _tests(self, value: Json) -> Iterator[bool]:
        if "equals" in self.model_fields_set:
            yield _same(value, self.equals)
        if self.one_of is not None:
            yield any(_same(value, option) for option in self.one_of)
        if self.contains is not None:
            yield any(_folded(part) in text for part in self.contains for text in _texts(value))
        if self.starts_with is not None:
            yield _folded(value).startswith(tuple(map(_folded, self.starts_with)))
        if self.ends_with is not None:
            yield _folded(value).endswith(tuple(map(_folded, self.ends_with)))
        if self.negated is not None:
            yield not self.negated.matches(value)
        if self.has is not None:
            yield all(test.matches(look_up(value, path)) for path, test in self.has.items())
        yield from self._number_tests(_number(value))
        yield from self._item_tests(_items(value))

    def _number_tests(self, number: float) -> Iterator[bool]:
        yield self.above is None or number > self.above
        yield self.below is None or number < self.below
        yield self.at_least is None or number >= self.at_least
        yield self.at_most is None or number <= self.at_most

    def _item_tests(self, items: Sequence[Json]) -> Iterator[bool]:
        yield self.some is None or any(map(self.some.matches, items))
        yield self.every is None or all(map(self.every.matches, items))
        yield self.count is None or self.count.matches(len(items))


def look_up(value: Json, path: str) -> Json:
    """Follow `a.b.0`. A key may hold dots itself, as a file's name does."""
    if isinstance(value, list):
        value = {str(index): item for index, item in enumerate(value)}
    if not isinstance(value, dict):
        return ABSENT
    if path in value:
        return value[path]
    keys = [key for key in value if path.startswith(f"{key}.")]
    return (
        look_up(value[key], path[len(key) + 1 :])
        if (key := max(keys, key=len, default=""))
        else ABSENT
    )


def _folded(value: Json) -> str:
    text = unicodedata.normalize("NFKC", str(value)).replace("\u2019", "'")
    return " ".join(text.casefold().split())


def _number(value: Json) -> float:
    """NaN, which fails every comparison, for what is no number."""
    try:
        return math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _same(value: Json, expected: Json) -> bool:
    if isinstance(expected, list):
        return (
            isinstance(value, list)
            and len(value) == len(expected)
            and all(map(_same, value, expected))
        )
    if isinstance(expected, int | float) and not isinstance(expected, bool):
        return math.isclose(_number(value), expected, rel_tol=0, abs_tol=1e-9)
    return _folded(value) == _folded(expected)


def _items(value: Json) -> Sequence[Json]:
    if isinstance(value, dict):
        return list(value.values())
    return [] if value is None else value if isinstance(value, list) else [value]


def _texts(value: Json) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in _items(value):
            yield from _texts(item)
    elif value is not None:
        yield _folded(value)
