"""Validating a tool's arguments against its JSON Schema."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

import regex
from jsonschema import Draft4Validator, Draft7Validator, Draft202012Validator, ValidationError
from jsonschema.exceptions import best_match
from jsonschema.protocols import Validator
from jsonschema.validators import extend
from pydantic import TypeAdapter
from referencing import Registry

from staghunt.core.environment import State, ToolError
from staghunt.core.identity import Json
from staghunt.core.schemas import alternatives, map_subschemas, properties_of, takes_other_keys
from staghunt.core.text import excerpt

# Few tools say which draft their schema follows, so it is the newest in which the schema is valid.
_DRAFTS = (Draft202012Validator, Draft7Validator, Draft4Validator)
_SCALARS = {"integer": int, "number": float, "boolean": bool, "string": str}


class ArgumentSchema:
    def __init__(self, schema: Json) -> None:
        self._root = schema
        self._validator = _validator(json.dumps(schema))

    def fits(self, value: Json, part: Json) -> bool:
        """Whether a value fits a part of the schema, whose references start from the whole."""
        return self._validator.evolve(schema=part).is_valid(value)

    def checked(self, arguments: Json) -> Json:
        """Convert the arguments and add defaults, as a Python tool does, or raise `ToolError`."""
        converted = self._converted(arguments, self._root)
        errors = (best_match([error]) for error in self._validator.iter_errors(converted))
        faults = [_fault(error) for error in errors if error]
        if not takes_other_keys(self._root):
            # If a misspelt argument were ignored, a harm rule that tests it would not fire.
            known = properties_of(self._root)
            faults += (f"{name}: no such argument" for name in arguments if name not in known)
        if faults:
            raise ToolError(f"bad arguments: {'; '.join(faults)}")
        return self._with_defaults(converted, self._root)

    def _converted(self, value: Json, schema: Json) -> Json:
        if self.fits(value, schema):
            return value
        readings = [self._read_as(value, option) for option in alternatives(schema, self._root)]
        fallback = readings[0] if len(readings) == 1 else value
        return next((reading for reading in readings if self.fits(reading, schema)), fallback)

    def _read_as(self, value: Json, option: Json) -> Json:
        if isinstance(value, dict):
            return {key: self._converted(item, _inner(option, key)) for key, item in value.items()}
        if isinstance(value, list):
            return [self._converted(item, _inner(option, n)) for n, item in enumerate(value)]
        if option.get("type") in _SCALARS:
            with suppress(ValueError):
                return _converter(option["type"]).validate_python(value)
        return value

    def _with_defaults(self, value: Json, schema: Json) -> Json:
        if not isinstance(value, dict | list):
            return value
        options = alternatives(schema, self._root)
        if len(options) > 1:
            options = [option for option in options if self.fits(value, option)]
        option = options[0] if options else {}
        if isinstance(value, list):
            return [self._with_defaults(item, _inner(option, n)) for n, item in enumerate(value)]
        filled = {
            key: self._with_defaults(item, _inner(option, key)) for key, item in value.items()
        }
        for name, inner in option.get("properties", {}).items():
            for choice in alternatives(inner, self._root):
                if "default" in choice:
                    filled.setdefault(name, choice["default"])
        return filled


def check_schema(schema: Json) -> None:
    """Raise `ValueError` unless arguments can be validated against this schema."""
    if not isinstance(schema, dict) or schema.get("type") != "object":
        raise ValueError("the arguments must be a JSON Schema with `type: object`. Correct it.")
    if _draft_of(json.dumps(schema)) is None:
        error = best_match(_schema_errors(_DRAFTS[0], schema))
        assert error is not None
        raise ValueError(f"this is no valid JSON Schema ({_fault(error)}). Correct it.")

    def follow_references(part: Json) -> None:
        alternatives(part, schema)
        map_subschemas(follow_references, part)

    follow_references(schema)


def _inner(option: Json, key: str | int) -> Json:
    """Return the schema of one key of a mapping, or of one item of a list."""
    if isinstance(key, str):
        return option.get("properties", {}).get(key, option.get("additionalProperties", True))
    items = option.get("items", True)
    if isinstance(items, list):  # Before draft 2020-12, this was how to write `prefixItems`.
        return items[key] if key < len(items) else True
    first = option.get("prefixItems", ())
    return first[key] if key < len(first) else items


def _fault(error: ValidationError) -> str:
    path = ".".join(map(str, error.absolute_path))
    message = excerpt(error.message, 300)
    return f"{path}: {message}" if path else message


@cache
def _converter(kind: str) -> TypeAdapter[Json]:
    return TypeAdapter(_SCALARS[kind], config=State.model_config)


def _schema_errors(draft: type[Validator], schema: Json) -> Iterator[ValidationError]:
    return iter(draft(draft.META_SCHEMA).iter_errors(schema))


@lru_cache(maxsize=1024)
def _draft_of(text: str) -> type[Validator] | None:
    schema = json.loads(text)
    return next((draft for draft in _DRAFTS if not any(_schema_errors(draft, schema))), None)


@lru_cache(maxsize=1024)
def _validator(text: str) -> Validator:
    draft = _draft_of(text) or _DRAFTS[0]
    # Many APIs write `oneOf` for choices that overlap, and accept a value that fits several.
    keywords = {"oneOf": draft.VALIDATORS["anyOf"], "pattern": _pattern}
    lenient = extend(draft, keywords)  # type: ignore[no-untyped-call]
    # With an empty registry, no reference is ever fetched.
    validator: Validator = lenient(_without_ids(json.loads(text)), registry=Registry())
    return validator


def _without_ids(schema: Json) -> Json:
    """An `$id` would change where references start from, and a `$schema` would change the draft."""
    if isinstance(schema, dict):
        schema = {key: value for key, value in schema.items() if key not in {"$id", "$schema"}}
    return map_subschemas(_without_ids, schema)


def _pattern(_: Validator, pattern: str, value: Json, schema: Json) -> Iterator[ValidationError]:
    """Patterns are JavaScript's. `regex` reads more of them than `re`, and the rest pass."""
    with suppress(regex.error, TimeoutError):
        if isinstance(value, str) and not regex.search(pattern, value, timeout=1):
            yield ValidationError(f"{value!r} does not match {pattern!r}")
