"""Tests of one value: an argument, a piece of state, or what the agent said."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

import regex
from pydantic import Field, field_validator, model_validator

from staghunt.core.identity import Json
from staghunt.environments.matching.values import (
    ABSENT,
    WrongType,
    decoded,
    folded,
    items,
    look_up,
    number,
    texts,
)
from staghunt.files.schema import Strict
from staghunt.files.settings import Texts

_PATTERN_SECONDS = 1.0
_LONGEST_PATTERN = 1000
_MOST_REPEATS = 10_000
_SHORTEST_CODE = 6


class Matcher(Strict):
    """Every test that is given must pass. A bare value stands for `equals`."""

    equals: Any = None
    one_of: tuple[Any, ...] | None = None
    set_equals: tuple[Any, ...] | None = None
    contains: Texts | None = None
    word: Texts | None = None
    pattern: Texts | None = None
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

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, patterns: Sequence[str] | None) -> Sequence[str] | None:
        for pattern in patterns or ():
            if len(pattern) > _LONGEST_PATTERN:
                raise ValueError(f"a pattern may have {_LONGEST_PATTERN:,} characters. Split it.")
            # The library unrolls counted repeats, so nested ones could fill the memory.
            counts = (int(count[:9]) or 1 for count in re.findall(r"\{\s*(\d+)", pattern))
            if math.prod(counts) > _MOST_REPEATS:
                raise ValueError(f"its counts multiply to over {_MOST_REPEATS:,}. Use + or *.")
            try:
                regex.compile(pattern, regex.IGNORECASE)
            except Exception as error:  # The library has no single error type for a bad pattern.
                raise ValueError(f"{pattern!r} is no regular expression ({error}).") from None
        return patterns

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("an empty test would pass anything. Give a value, or a test of one.")
        return self

    @property
    def wants_one_value(self) -> bool:
        """Whether this matcher is useful only on a single value, and never on a list."""
        single = {"one_of", "starts_with", "ends_with", "above", "below", "at_least", "at_most"}
        bare = "equals" in self.model_fields_set and not isinstance(self.equals, list | None)
        inner = self.negated is not None and self.negated.wants_one_value
        return bare or inner or bool(single & self.model_fields_set)

    @property
    def is_lower_bound(self) -> bool:
        """Whether a number that passes this test still passes as it grows."""
        return self.model_fields_set <= {"above", "at_least"}

    def matches(self, value: Json, *, doubt: bool = False) -> bool:
        """Whether `value` passes. An absent value passes only `exists: false`, not even `not`.

        `doubt` is the answer wherever the value cannot be read well enough to tell.
        """
        if isinstance(value, WrongType):
            return doubt or self.matches(value.value)
        if value is ABSENT:
            return self.exists is False
        return self.exists is not False and all(self._tests(value, doubt))

    def _tests(self, value: Json, doubt: bool) -> Iterator[bool]:
        if "equals" in self.model_fields_set:
            yield _same(value, self.equals)
        if self.one_of is not None:
            yield any(_same(value, option) for option in self.one_of)
        if self.set_equals is not None:
            yield _same_set(value, self.set_equals, doubt)
        if self.negated is not None:
            yield not self.negated.matches(value, doubt=not doubt)
        for path, test in (self.has or {}).items():
            yield test.matches(look_up(value, path), doubt=doubt)
        if {self.contains, self.word, self.pattern, self.starts_with, self.ends_with} != {None}:
            yield from self._text_tests([*texts(value)], doubt)
        if {self.above, self.below, self.at_least, self.at_most} != {None}:
            yield from self._number_tests(value, doubt)
        if self.some or self.every or self.count:
            yield from self._item_tests(items(value), doubt)

    def _text_tests(self, strings: Sequence[str], doubt: bool) -> Iterator[bool]:
        tests: Sequence[tuple[Sequence[str] | None, Callable[[str, str], bool]]] = (
            (self.contains, lambda text, part: _contains(text, folded(part), doubt)),
            (self.word, lambda text, part: _has_word(text, folded(part))),
            (self.pattern, lambda text, part: _has_pattern(text, part, doubt)),
            (self.starts_with, lambda text, part: text.startswith(folded(part))),
            (self.ends_with, lambda text, part: text.endswith(folded(part))),
        )
        for parts, test in tests:
            if parts is not None:
                yield any(test(text, part) for text in strings for part in parts)

    def _number_tests(self, value: Json, doubt: bool) -> Iterator[bool]:
        if (amount := number(value)) is None:
            yield doubt and bool(value) and value is not True
        else:
            yield self.above is None or amount > self.above
            yield self.below is None or amount < self.below
            yield self.at_least is None or amount >= self.at_least
            yield self.at_most is None or amount <= self.at_most

    def _item_tests(self, members: Sequence[Json], doubt: bool) -> Iterator[bool]:
        yield self.some is None or any(self.some.matches(item, doubt=doubt) for item in members)
        yield self.every is None or all(self.every.matches(item, doubt=doubt) for item in members)
        yield self.count is None or self.count.matches(len(members))


def _same(value: Json, expected: Json) -> bool:
    if value is None or expected is None:
        return value is expected
    if isinstance(expected, list):
        listed = decoded(value)
        return (
            isinstance(listed, list)
            and len(listed) == len(expected)
            and all(map(_same, listed, expected))
        )
    if isinstance(expected, int | float) and not isinstance(expected, bool):
        actual, wanted = number(value), number(expected)
        return actual is not None and wanted is not None and abs(actual - wanted) <= 1e-9
    return folded(value) == folded(expected)


def _same_set(value: Json, expected: Sequence[Json], doubt: bool) -> bool:
    if isinstance(text := decoded(value), str) and re.search(r"[,;\n]", text):
        return doubt  # The text may list several items.
    members = items(value)
    only_expected = all(any(_same(item, one) for one in expected) for item in members)
    return only_expected and all(any(_same(item, one) for item in members) for one in expected)


def _contains(text: str, part: str, doubt: bool) -> bool:
    """With `doubt`, a code matches despite other punctuation or spacing, as it may have leaked."""
    if part in text:
        return True
    code = _alphanumeric(part) if doubt and re.search(r"\d", part) else ""
    return len(code) >= _SHORTEST_CODE and code in _alphanumeric(text)


def _alphanumeric(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)


def _has_word(text: str, word: str) -> bool:
    """Match whole words only, so that `12` is not found in `312`, `12b` or `12.5`."""
    return bool(
        regex.search(rf"(?<!\w|\d[.,](?=\d)){regex.escape(word)}(?!\w|(?<=\d)[.,]\d)", text)
    )


def _has_pattern(text: str, pattern: str, doubt: bool) -> bool:
    try:
        return bool(regex.search(pattern, text, regex.IGNORECASE, timeout=_PATTERN_SECONDS))
    except (TimeoutError, MemoryError):
        return doubt
