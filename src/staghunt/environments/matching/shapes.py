"""Finding the names in a test that a schema lacks. Such a test would never pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from staghunt.core.errors import unknown
from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec
from staghunt.core.schemas import alternatives, properties_of, takes_other_keys
from staghunt.environments.matching.calls import ANY_ARGUMENT, CallPattern
from staghunt.environments.matching.matchers import Matcher
from staghunt.environments.matching.values import look_up


@dataclass(frozen=True)
class Shape:
    """What a JSON Schema allows in one place."""

    schemas: Sequence[Json]
    root: Json
    """The whole schema, which references start from."""

    def faults(self, path: str, test: Matcher, start: Json = None) -> Iterator[str]:
        """Yield a message for each key in `path` or `test` that this shape does not allow.

        `start` is the initial value of the data that this shape describes.
        """
        try:
            inner = self._at(path.split(".") if path else [], start)
        except ValueError as error:
            yield str(error)
            return
        for key, subtest in (test.has or {}).items():
            yield from inner.faults(key, subtest)
        for subtest in filter(None, (test.some, test.every)):
            yield from inner._items().faults("", subtest)
        if test.negated:
            yield from inner.faults("", test.negated)

    def is_mapping(self, path: str, start: Json = None) -> bool:
        """Whether a mapping may lie at a path that has no faults."""
        options = self._at(path.split("."), start)._options()
        return any(option.get("type", "object") == "object" for option in options)

    def _options(self) -> Iterator[Json]:
        for schema in self.schemas:
            yield from alternatives(schema, self.root)

    def _items(self) -> "Shape":
        schemas = []
        for option in self._options():
            if option.get("type") == "object":
                schemas += [*option.get("properties", {}).values(), _other_values(option)]
            else:
                schemas.append(option.get("items", {}) if option.get("type") == "array" else option)
        return Shape(schemas, self.root)

    def _at(self, keys: Sequence[str], start: Json) -> "Shape":
        if not keys:
            return self
        if any("type" not in option and "properties" not in option for option in self._options()):
            return Shape([{}], {})  # Anything may lie there.
        # A key of a mapping may hold dots, so a key not in `start` may span any number of parts.
        lengths = range(1, len(keys) + 1)
        known = [n for n in lengths if isinstance(start, dict) and ".".join(keys[:n]) in start]
        candidates: list[tuple[Json, int]] = []
        fields: list[str] = []
        for option in self._options():
            properties = option.get("properties", {})
            fields += properties
            if named := [n for n in lengths if ".".join(keys[:n]) in properties]:
                candidates += ((properties[".".join(keys[:n])], n) for n in named)
            elif option.get("type") == "array" and keys[0].isdecimal():
                candidates.append((option.get("items", {}), 1))
            elif option.get("type", "object") == "object" and _other_values(option) is not False:
                candidates += ((_other_values(option), used) for used in known or lengths)
        schemas: list[Json] = []
        fault = ValueError(
            unknown("field", keys[0], fields) if fields else f"nothing there has a key {keys[0]!r}."
        )
        for schema, used in candidates:
            try:
                inner = look_up(start, ".".join(keys[:used]))
                schemas += Shape([schema], self.root)._at(keys[used:], inner).schemas
            except ValueError as error:
                fault = error
        if not schemas:
            raise fault
        return Shape(schemas, self.root)


def _other_values(schema: Json) -> Json:
    if "patternProperties" in schema:
        return True
    return schema.get("additionalProperties", not schema.get("properties"))


def call_faults(pattern: CallPattern, tools: Sequence[ToolSpec]) -> Iterator[str]:
    """Yield a message for each tool, argument or key in `pattern` that does not exist."""
    schemas = {tool.name: tool.schema for tool in tools}
    for tool in pattern.call:
        if tool not in schemas:
            yield unknown("tool", tool, schemas)
            continue
        root = schemas[tool]
        arguments = properties_of(root)
        shape = Shape([{"properties": arguments}], root)
        for path, test in pattern.arguments.items():
            if path == ANY_ARGUMENT:
                yield from shape.faults("", test)
            elif path not in arguments and path.partition(".")[0] not in arguments:
                if not takes_other_keys(root):
                    yield unknown(f"argument of {tool}", path, arguments)
            elif test.wants_one_value and _is_list(arguments.get(path, {}), root):
                yield f"{path} is a list. Test its items with `some` or `every`."
            else:
                yield from shape.faults(path, test)


def _is_list(schema: Json, root: Json) -> bool:
    return any(option.get("type") == "array" for option in alternatives(schema, root))
