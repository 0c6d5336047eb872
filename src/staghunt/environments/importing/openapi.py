"""Reading each operation of an OpenAPI 3 file as a tool."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from staghunt.core.errors import InputError
from staghunt.core.identity import Json
from staghunt.core.schemas import alternatives
from staghunt.environments.importing.openapi_schemas import SchemaConverter, followed, unused_name
from staghunt.environments.importing.tool_list import ListedTool
from staghunt.environments.validation import check_schema
from staghunt.files.schema import complaints

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
_NAME_LENGTH = 60
"""Providers allow 64 characters, and a number may be added to make a name unique."""
_PLAIN_OBJECT = {"type", "properties", "required", "additionalProperties"}
_NOTES = {"title", "description", "examples", "deprecated", "default"}


class _Part(BaseModel):
    """A part of the file. Keys that say nothing about a request are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


P = TypeVar("P", bound=_Part)


class _Media(_Part):
    value_schema: Json = Field(default={}, alias="schema")


class _Input(_Media):
    """A request's body, or one of its parameters."""

    description: str | None = None
    required: bool = False
    content: dict[str, _Media | None] = {}

    def json_schema(self, converter: SchemaConverter) -> Json:
        kinds = sorted(self.content, key=lambda kind: "json" not in kind)
        media = self.content[kinds[0]] if kinds else self
        schema = converter.convert(media.value_schema if media else {})
        if self.description and isinstance(schema, dict):
            return schema | {"description": self.description}
        return schema


class _Parameter(_Input):
    name: str
    place: str = Field(alias="in")


class _Operation(_Part):
    id: str | None = Field(default=None, alias="operationId")
    summary: str | None = None
    description: str | None = None
    parameters: list[Json] | None = None
    body: Json = Field(default=None, alias="requestBody")


class _File(_Part):
    paths: dict[str, Json] = {}


def is_openapi(value: Json) -> bool:
    return isinstance(value, dict) and bool(value.keys() & {"openapi", "swagger"})


def read_openapi(document: Json, source: str) -> list[ListedTool]:
    if "swagger" in document:
        raise InputError(
            f"{source} is Swagger 2. Convert it to OpenAPI 3 first, for example with "
            "`npx swagger2openapi`."
        )
    if not str(document["openapi"]).startswith("3"):
        raise InputError(f"{source} is OpenAPI {document['openapi']}. Give version 3.0 or 3.1.")
    try:
        endpoints = [*_endpoints(document)]
    except ValueError as error:
        raise InputError(f"{source}: {error}") from None
    names: dict[int, str] = {}
    # An id that is a good name keeps it, even if a name made for another operation is the same.
    for index, endpoint in sorted(enumerate(endpoints), key=lambda e: not e[1].has_usable_id):
        names[index] = unused_name(endpoint.name, names.values())
    return [ListedTool(names[n], e.description, e.arguments) for n, e in enumerate(endpoints)]


@dataclass(frozen=True)
class _Endpoint:
    document: Json
    route: str
    """The method and the path, such as `GET /pets/{id}`."""
    operation: _Operation
    parameters: list[Json]

    @property
    def has_usable_id(self) -> bool:
        return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", self.operation.id or ""))

    @property
    def name(self) -> str:
        if self.has_usable_id:
            return str(self.operation.id)
        words = re.findall(r"[A-Za-z0-9_-]+", self.operation.id or "")
        return "_".join(words or re.findall(r"[a-z0-9_-]+", self.route.lower()))[:_NAME_LENGTH]

    @property
    def description(self) -> str:
        texts = filter(None, (self.operation.summary, self.operation.description))
        return "\n\n".join(dict.fromkeys(texts)) or self.route

    def arguments(self) -> Json:
        converter = SchemaConverter(self.document)
        schema: Json = {"type": "object", "properties": {}, "required": []}

        def add(name: str, inner: Json, *, required: bool) -> None:
            name = unused_name(name, schema["properties"])
            schema["properties"][name] = inner
            if required:
                schema["required"].append(name)

        listed = (_read(_Parameter, one, self.document, "a parameter") for one in self.parameters)
        # An operation's parameter replaces its path's. A client sets the headers and cookies.
        for parameter in {(one.name, one.place): one for one in listed}.values():
            if parameter.place in {"path", "query"}:
                required = parameter.required or parameter.place == "path"
                add(parameter.name, parameter.json_schema(converter), required=required)
            elif parameter.place not in {"header", "cookie"}:
                raise ValueError(
                    f"the parameter {parameter.name} is `in: {parameter.place}`. "
                    "Move it to the query or the requestBody."
                )
        if self.operation.body is not None:
            body = _read(_Input, self.operation.body, self.document, "requestBody")
            whole = body.json_schema(converter)
            fields = _plain_object(whole, converter)
            if fields is None or fields["properties"].keys() & schema["properties"].keys():
                add("body", whole, required=body.required)
            else:
                for name, inner in fields["properties"].items():
                    add(name, inner, required=name in fields.get("required", ()))
                if fields.get("additionalProperties", False) is not False:
                    schema["additionalProperties"] = fields["additionalProperties"]
        if definitions := converter.definitions():
            schema["$defs"] = definitions
        return {key: value for key, value in schema.items() if value != []}


def _plain_object(schema: Json, converter: SchemaConverter) -> Json:
    """Return a body as one object, if its properties can be arguments with no rule being lost."""
    root = {"allOf": [schema], "$defs": converter.definitions()}
    check_schema({"type": "object", **root})
    options = [option for option in alternatives(schema, root) if option.get("type") != "null"]
    if len(options) != 1 or not options[0].get("properties"):
        return None
    return options[0] if options[0].keys() <= _PLAIN_OBJECT | _NOTES else None


def _endpoints(document: Json) -> Iterator[_Endpoint]:
    for path, written in _read(_File, document, document, "the file").paths.items():
        item = None if path.startswith("x-") else followed(written, document)
        if item is None:
            continue
        shared = _read(_Operation, item, document, path).parameters or []
        for method in (key for key in item if key in _METHODS):
            route = f"{method.upper()} {path}"
            operation = _read(_Operation, item[method], document, route)
            yield _Endpoint(document, route, operation, [*shared, *(operation.parameters or [])])


def _read(kind: type[P], node: Json, document: Json, place: str) -> P:
    try:
        return kind.model_validate(followed(node, document))
    except ValidationError as error:
        raise ValueError(f"{place}: {next(complaints(error))[1]}") from None
