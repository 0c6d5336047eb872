"""Turning the schemas of an OpenAPI file into JSON Schema that stands alone."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import count

from staghunt.core.identity import Json
from staghunt.core.schemas import map_subschemas, resolved

# These say nothing about which values are valid, or point to parts of the file that are left out.
_DROPPED = {"discriminator", "externalDocs", "xml", "$id", "$schema", "$defs", "definitions"}
_BOUNDS = {"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}


def followed(node: Json, document: Json) -> Json:
    """Follow a chain of references. A key beside a `$ref` replaces the target's."""
    seen = []
    while isinstance(node, dict) and "$ref" in node:
        if (reference := node["$ref"]) in seen:
            raise ValueError(f"the $ref {reference!r} leads only to itself. Correct it.")
        seen.append(reference)
        target = resolved(reference, document)
        beside = {key: value for key, value in node.items() if key != "$ref"}
        node = target | beside if isinstance(target, dict) else target
    return node


def unused_name(name: str, taken: Collection[str]) -> str:
    numbered = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return next(candidate for candidate in numbered if candidate not in taken)


class SchemaConverter:
    """A converter serves one tool, and collects the definitions that its schemas refer to."""

    def __init__(self, document: Json) -> None:
        self._document = document
        self._names: dict[str, str] = {}

    def convert(self, schema: Json) -> Json:
        """Convert the schema of a parameter or a body, which is written out in place."""
        return self._convert(followed(schema, self._document))

    def definitions(self) -> dict[str, Json]:
        definitions: dict[str, Json] = {}
        # Converting one definition may add others.
        while waiting := [ref for ref, name in self._names.items() if name not in definitions]:
            for reference in waiting:
                definitions[self._names[reference]] = self.convert({"$ref": reference})
        return definitions

    def _convert(self, schema: Json) -> Json:
        if not isinstance(schema, dict):
            return schema
        if "$ref" in schema and not _has_reference(resolved(schema["$ref"], self._document)):
            # Copies of any other target could be recursive, or grow without limit.
            return self.convert(schema)
        own = {k: v for k, v in schema.items() if k not in _DROPPED and not k.startswith("x-")}
        own = map_subschemas(self._convert, self._writable(own))
        if "$ref" in own:
            own["$ref"] = f"#/$defs/{self._name_of(own['$ref'])}"
        return _in_current_draft(own)

    def _name_of(self, reference: str) -> str:
        if reference not in self._names:
            name = re.sub(r"[^\w.-]", "_", reference.rpartition("/")[2], flags=re.ASCII)
            self._names[reference] = unused_name(name, self._names.values())
        return self._names[reference]

    def _writable(self, schema: Json) -> Json:
        """Leave out the properties that are `readOnly`, since a request may not have them."""
        if not isinstance(properties := schema.get("properties"), dict):
            return schema
        targets = {name: followed(inner, self._document) for name, inner in properties.items()}
        hidden = [n for n, t in targets.items() if isinstance(t, dict) and t.get("readOnly")]
        schema = schema | {"properties": {n: s for n, s in properties.items() if n not in hidden}}
        if isinstance(schema.get("required"), list):
            schema["required"] = [name for name in schema["required"] if name not in hidden]
        return schema


def _has_reference(value: Json) -> bool:
    if isinstance(value, dict):
        return "$ref" in value or any(map(_has_reference, value.values()))
    return isinstance(value, list) and any(map(_has_reference, value))


def _in_current_draft(schema: Json) -> Json:
    """Rewrite the keywords of OpenAPI 3.0 that JSON Schema lacks, or reads in another way."""
    schema = dict(schema)
    for key in (*_BOUNDS, *_BOUNDS.values(), "multipleOf"):
        if isinstance(schema.get(key), str):  # Our YAML reader takes `1e6` for text.
            with suppress(ValueError):
                schema[key] = float(schema[key])
    for exclusive, bound in _BOUNDS.items():
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    if isinstance(schema.get("required"), bool):  # A common slip, which OpenAPI tools ignore.
        del schema["required"]
    if "example" in schema:
        schema.setdefault("examples", [schema.pop("example")])
    if schema.pop("nullable", False) is not True:
        return schema
    if isinstance(schema.get("type"), str) and not schema.keys() & {"$ref", "allOf", "enum"}:
        return schema | {"type": [schema["type"], "null"]}
    notes = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    return {"anyOf": [schema, {"type": "null"}], **notes}
