"""Reading a JSON Schema that may have references, unions and intersections."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count, product
from urllib.parse import unquote

from staghunt.core.identity import Json

_DEFINITIONS = ("$defs", "definitions")
_NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas", *_DEFINITIONS}
_SCHEMAS = {
    *("allOf", "anyOf", "oneOf", "not", "if", "then", "else"),
    *("items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
}
_ADDING_KEYS = {"patternProperties", "dependentSchemas", "dependencies", "if"}
_MOST_INLINED = 200


def map_subschemas(change: Callable[[Json], Json], schema: Json) -> Json:
    """Copy a schema, with `change` applied to each schema directly inside it."""
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _NAMED_SCHEMAS and isinstance(value, dict):
            copy[key] = {name: change(inner) for name, inner in value.items()}
        elif key in _SCHEMAS:
            copy[key] = [*map(change, value)] if isinstance(value, list) else change(value)
    return copy


def resolved(reference: Json, root: Json) -> Json:
    """Return what a `$ref` points to within `root`. Nothing is ever fetched."""
    if not isinstance(reference, str) or reference.partition("/")[0] != "#":
        raise ValueError(
            f"the $ref {reference!r} is not of the form #/PATH, and no other file is read. "
            "Put what it points to in this file."
        )
    target = root
    for step in unquote(reference).split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        try:
            target = target[int(key) if isinstance(target, list) else key]
        except (LookupError, TypeError, ValueError):
            raise ValueError(f"the $ref {reference!r} points to nothing. Correct it.") from None
    return target


def alternatives(schema: Json, root: Json, followed: tuple[str, ...] = ()) -> list[Json]:
    """List what a schema allows, as schemas with one type at most, and no `$ref` or `...Of`."""
    if not isinstance(schema, dict):
        return [{}] if schema else []  # The schema `true` allows anything, and `false` nothing.
    own = {k: v for k, v in schema.items() if k not in {"$ref", "allOf", "anyOf", "oneOf"}}
    kinds = own.get("type")
    options = [own | {"type": kind} for kind in kinds] if isinstance(kinds, list) else [own]
    unions = [[part] for part in schema.get("allOf", ())]
    unions += (schema[key] for key in ("anyOf", "oneOf") if schema.get(key))
    parts = [[o for one in union for o in alternatives(one, root, followed)] for union in unions]
    if "$ref" in schema:
        if (reference := schema["$ref"]) in followed:
            raise ValueError(f"the $ref {reference!r} leads only to itself. Correct it.")
        parts.append(alternatives(resolved(reference, root), root, (*followed, reference)))
    for part in parts:
        options = [_both(a, b) for a, b in product(options, part) if _types_agree(a, b)]
    return options


def _types_agree(first: Json, second: Json) -> bool:
    kinds = {first.get("type"), second.get("type")} - {None}
    return len(kinds) < 2 or kinds == {"integer", "number"}


def _both(first: Json, second: Json) -> Json:
    """Merge two schemas. Properties and `required` add up, and otherwise the first one wins."""
    merged = second | first
    if "properties" in first and "properties" in second:
        merged["properties"] = dict(first["properties"])
        for name, schema in second["properties"].items():
            other = merged["properties"].get(name, schema)
            merged["properties"][name] = schema if other == schema else {"allOf": [other, schema]}
    if "required" in first and "required" in second:
        merged["required"] = [*dict.fromkeys([*first["required"], *second["required"]])]
    return merged


def properties_of(root: Json) -> dict[str, Json]:
    """Return the schema of each key that an object may have, in any of its alternatives."""
    found: dict[str, list[Json]] = {}
    for option in alternatives(root, root):
        for name, schema in option.get("properties", {}).items():
            if schema not in found.setdefault(name, []):
                found[name].append(schema)
    return {name: some[0] if len(some) == 1 else {"anyOf": some} for name, some in found.items()}


def takes_other_keys(root: Json) -> bool:
    """Whether an object is meant to have keys that it does not list, which few schemas forbid."""
    return any(
        option.keys() & _ADDING_KEYS
        or not {*option.get("required", ())} <= option.get("properties", {}).keys()
        or option.get("additionalProperties", "properties" not in option) is not False
        for option in alternatives(root, root)
    )


def inlined(root: Json) -> Json:
    """Replace references by their targets, for a reader that cannot follow them.

    A recursive reference keeps only its type and description, as do all after the first 200.
    """
    numbers = count()

    def expand(schema: Json, followed: tuple[str, ...]) -> Json:
        if not isinstance(schema, dict):
            return schema
        own = {key: value for key, value in schema.items() if key not in {"$ref", *_DEFINITIONS}}
        own = map_subschemas(lambda inner: expand(inner, followed), own)
        target = None
        if reference := schema.get("$ref"):
            with suppress(ValueError):  # The schemas of official cases are never checked.
                target = resolved(reference, root)
        if not reference or not isinstance(target, dict):
            return own
        if reference in followed or next(numbers) >= _MOST_INLINED:
            target = {key: target[key] for key in ("type", "description") if key in target}
        return expand(target, (*followed, reference)) | own

    return expand(root, ("#",)) if "$ref" in str(root) else root
