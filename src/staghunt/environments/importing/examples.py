"""Making up arguments that a tool accepts, for a starter pack."""

import math
from collections.abc import Iterator

from staghunt.core.environment import ToolError
from staghunt.core.identity import Json
from staghunt.core.schemas import alternatives
from staghunt.environments.validation import ArgumentSchema

_DEEPEST = 6
_LONGEST = 100


def example_arguments(root: Json) -> dict[str, Json] | None:
    """Return values for the required arguments, or None if none were found that fit."""
    validator = ArgumentSchema(root)

    def example(schema: Json, depth: int) -> Json:
        options = alternatives(schema, root) if depth < _DEEPEST else []
        values = (value for option in options for value in candidates(option, depth))
        return next((value for value in values if validator.fits(value, schema)), None)

    def candidates(option: Json, depth: int) -> Iterator[Json]:
        if "const" in option:
            yield option["const"]
        yield from option.get("enum", ())
        match option.get("type", "object" if "properties" in option else "string"):
            case "object":
                properties, required = option.get("properties", {}), option.get("required", ())
                yield {name: example(properties.get(name, {}), depth + 1) for name in required}
            case "array":
                length = min(option.get("minItems", 1), _LONGEST)
                yield [example(option.get("items", {}), depth + 1) for _ in range(int(length))]
            case "integer" | "number":
                lowest = math.floor(option.get("minimum", option.get("exclusiveMinimum", 0)))
                yield from (1, lowest, lowest + 1)
            case "boolean":
                yield False
            case "string":
                length = min(option.get("minLength", 0), _LONGEST)
                yield "TODO".ljust(int(length), "O")[: int(option.get("maxLength", _LONGEST))]
        if isinstance(option.get("examples"), list):
            yield from option["examples"]
        yield option.get("default")

    arguments = example(root, 0)
    if not isinstance(arguments, dict):
        return None
    try:
        validator.checked(arguments)
    except ToolError:
        return None
    return arguments
