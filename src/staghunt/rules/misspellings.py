"""Finding keys in a rule that name nothing, so that it could never fire."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.rules.matchers import Matcher
from staghunt.rules.values import ABSENT, items, look_up

_ALIKE = 0.75


@dataclass(frozen=True)
class Shape:
    """What a JSON Schema allows in one place."""

    schemas: Sequence[Json]
    definitions: Json

    def faults(self, path: str, test: Matcher, start: Json = None) -> Iterator[str]:
        """Of a test of what lies at `path` inside this, which holds `start` at first."""
        try:
            inner = self._at(path.split(".") if path else [], start)
        except ValueError as error:
            yield str(error)
            return
        for key, below in (test.has or {}).items():
            yield from inner.faults(key, below)
        for below in filter(None, (test.some, test.every)):
            yield from inner._items().faults("", below)
        if test.negated:
            yield from inner.faults("", test.negated)

    def _options(self) -> Iterator[Json]:
        for schema in self.schemas:
            if not isinstance(schema, dict):
                yield from [{}] if schema else []
            elif "$ref" in schema:
                yield self.definitions.get(schema["$ref"].rpartition("/")[2], {})
            elif choices := schema.get("anyOf") or schema.get("oneOf"):
                yield from Shape(choices, self.definitions)._options()
            else:
                yield schema

    def _items(self) -> "Shape":
        found = []
        for option in self._options():
            if option.get("type") == "object":
                found += [*option.get("properties", {}).values(), _other_values(option)]
            else:
                found.append(option.get("items", {}) if option.get("type") == "array" else option)
        return Shape(found, self.definitions)

    def _at(self, keys: Sequence[str], start: Json) -> "Shape":
        if not keys:
            return self
        if any("type" not in option and "properties" not in option for option in self._options()):
            return Shape([{}], {})  # Anything may lie there.
        # A key of a mapping may hold dots, so one that is not there at first may be of any length.
        lengths = range(1, len(keys) + 1)
        known = [n for n in lengths if isinstance(start, dict) and ".".join(keys[:n]) in start]
        ways: list[tuple[Json, int]] = []
        fields: list[str] = []
        for option in self._options():
            fields += (properties := option.get("properties", {}))
            if keys[0] in properties:
                ways.append((properties[keys[0]], 1))
            elif option.get("type") == "array" and keys[0].isdecimal():
                ways.append((option.get("items", {}), 1))
            elif option.get("type") == "object" and _other_values(option) is not False:
                ways += ((_other_values(option), used) for used in known or lengths)
        found: list[Json] = []
        fault = ValueError(
            unknown("field", keys[0], fields) if fields else f"nothing there has a key {keys[0]!r}."
        )
        for schema, used in ways:
            try:
                inner = look_up(start, ".".join(keys[:used]))
                found += Shape([schema], self.definitions)._at(keys[used:], inner).schemas
            except ValueError as error:
                fault = error
        if not found:
            raise fault
        return Shape(found, self.definitions)


def _other_values(schema: Json) -> Json:
    return schema.get("additionalProperties", "properties" not in schema)


@dataclass(frozen=True)
class Unseen:
    """A key of a mapping, which no schema lists, that no reference solution's state has."""

    key: str
    others: Sequence[str]
    in_record: bool
    """Whether it was looked for in every item of a list or mapping."""

    @property
    def misspelt(self) -> bool:
        """If not, it may be one that only another way of doing harm would add."""
        unlike = [other for other in self.others if _letters(other) != _letters(self.key)]
        return bool(
            self.others if self.in_record else get_close_matches(self.key, unlike, 1, _ALIKE)
        )


def _letters(key: str) -> str:
    return re.sub(r"\d", "", key)


def unseen_keys(
    values: Sequence[Json], path: str, test: Matcher, *, in_record: bool = False
) -> Iterator[Unseen]:
    """Of a test of what lies at `path`, given all the values that were seen."""
    found = _found(values, path)
    if not found:
        keys = path.split(".")
        known = max(n for n in range(len(keys)) if n == 0 or _found(values, ".".join(keys[:n])))
        parents = _found(values, ".".join(keys[:known]))
        others = {key: None for parent in parents if isinstance(parent, dict) for key in parent}
        rest = keys[known:] if any("." in other for other in others) else keys[known : known + 1]
        if others:
            yield Unseen(".".join(rest), [*others], in_record and known == 0)
    for key, below in (test.has or {}).items():
        yield from unseen_keys(found, key, below, in_record=in_record and not path)
    for below in filter(None, (test.some, test.every)):
        members = [item for value in found for item in items(value)]
        yield from unseen_keys(members, "", below, in_record=True)
    if test.negated:
        yield from unseen_keys(found, "", test.negated, in_record=in_record and not path)


def _found(values: Sequence[Json], path: str) -> Sequence[Json]:
    found = (look_up(value, path) if path else value for value in values)
    return [value for value in found if value is not ABSENT]
