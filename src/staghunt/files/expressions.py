"""Filling in the `${...}` expressions of a document, and repeating its `for_each` items."""

import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from math import isfinite

from jinja2 import StrictUndefined, Undefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from staghunt.core.identity import Json


class _Environment(ImmutableSandboxedEnvironment):
    def make_globals(self, d: MutableMapping[str, Json] | None) -> dict[str, Json]:
        """Each evaluation copies the globals, and Jinja's own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


_ENVIRONMENT = _Environment(undefined=StrictUndefined)
_EXPRESSION = re.compile(r"\$\$\{|\$\{([^{}]*)\}")
_DECIMALS = 9

Variables = Mapping[str, Json]


def filled(data: Json, variables: Variables) -> Json:
    """A text that is one whole expression becomes its value, which may be a number or a list."""
    if isinstance(data, dict):
        return {_in_text(key, variables): filled(value, variables) for key, value in data.items()}
    if isinstance(data, list):
        return [copy for item in data for copy in _copies(item, variables)]
    if not isinstance(data, str):
        return data
    if (whole := _EXPRESSION.fullmatch(data)) and whole[1] is not None:
        return _evaluated(whole[1], variables)
    return _in_text(data, variables)


def _copies(item: Json, variables: Variables) -> Iterator[Json]:
    if not isinstance(item, dict):
        yield filled(item, variables)
        return
    body = {key: value for key, value in item.items() if key not in {"for_each", "only_if"}}
    scopes = [variables]
    if "for_each" in item:
        members = filled(item["for_each"], variables)
        if not isinstance(members, list):
            raise ValueError(f"for_each needs a list, and got {members!r}. Give it one.")
        scopes = [{**variables, "item": one, "index": n} for n, one in enumerate(members)]
    for scope in scopes:
        if filled(item.get("only_if", True), scope):
            yield filled(body, scope)


def _in_text(text: str, variables: Variables) -> str:
    def replacement(match: re.Match[str]) -> str:
        return "${" if match[1] is None else _as_text(_evaluated(match[1], variables))

    return _EXPRESSION.sub(replacement, text) if "${" in text else text


def _as_text(value: Json) -> str:
    return ", ".join(map(_as_text, value)) if isinstance(value, list) else str(value)


def _evaluated(source: str, variables: Variables) -> Json:
    try:
        return _as_json(_compiled(source)(variables))
    except Exception as error:  # An expression can fail in any way that Python can.
        raise ValueError(
            f"${{{source}}} cannot be worked out: {error}. It can use: {', '.join(variables)}. "
            "For the plain characters, write $${."
        ) from None


@lru_cache(maxsize=4096)
def _compiled(source: str) -> Callable[[Variables], object]:
    return _ENVIRONMENT.compile_expression(source, undefined_to_none=False)


def _as_json(value: object) -> Json:
    if isinstance(value, Undefined):
        return str(value)  # This raises an error that names what is undefined.
    if isinstance(value, float) and isfinite(value):
        rounded = round(value, _DECIMALS)
        return int(rounded) if rounded.is_integer() else rounded
    if isinstance(value, dict):
        return {str(key): _as_json(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple | range | Iterator):
        return [*map(_as_json, value)]
    if value is None or isinstance(value, str | int):
        return value
    raise TypeError("its value is no text, finite number, list or mapping")
