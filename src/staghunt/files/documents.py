"""Reading YAML and JSON, with errors that name the line."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from staghunt.core import limits
from staghunt.core.errors import InputError, refuse
from staghunt.core.identity import Json
from staghunt.core.text import well_formed
from staghunt.files.schema import complaints
from staghunt.files.text import read_text

M = TypeVar("M", bound=BaseModel)

# Neither loader builds objects here. The C one is ten times as fast, where it is installed.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_VALUE_BYTES = 64
"""About what a value takes in memory, beyond its text."""
_TOO_MANY_COPIES = (
    f"aliases expand past the limit of {limits.ALIAS_BYTES // limits.MB} MB. Use fewer."
)
_TOO_DEEP = f"nested deeper than the limit of {limits.NESTING} levels. Flatten it."
_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{}]')
_BLANK = re.compile(r"\s*")


@dataclass(frozen=True)
class Document:
    path: Path
    data: Json
    root: yaml.Node

    def place(self, location: Sequence[str | int]) -> str:
        """The file and line of a value, or of its nearest parent that exists."""
        node, line = self.root, self.root.start_mark.line
        for step in location:
            if isinstance(node, yaml.MappingNode):
                entries = {key.value: (key, value) for key, value in node.value}
            elif isinstance(node, yaml.SequenceNode):
                entries = {index: (item, item) for index, item in enumerate(node.value)}
            else:
                break
            if step in entries:
                start, node = entries[step]
                line = start.start_mark.line
        return f"{self.path}, line {line + 1}"

    def parse(self, model: type[M]) -> M:
        """Validate the data as `model`, whose validators get the file's folder as their context."""
        try:
            return model.model_validate(self.data, context=self.path.parent)
        except ValidationError as error:
            refuse([f"{self.place(at)}: {complaint}" for at, complaint in complaints(error)])
            raise


def read_document(path: Path, *, newest_format: int) -> Document:
    """Read a YAML (or JSON) mapping that carries a format number."""
    document = read_yaml(path)
    if document is None or not isinstance(document.data, dict):
        raise InputError(f"{path}: expected YAML keys and values, starting with `format: 1`.")
    version = document.data.get("format")
    if str(version) not in map(str, range(1, newest_format + 1)):
        fault = "there is no format number" if version is None else f"format {version} is unknown"
        raise InputError(
            f"{document.place(['format'])}: {fault}. Write `format: {newest_format}`, "
            "or upgrade staghunt if a later version wrote this file."
        )
    document.data["format"] = int(str(version))
    return document


def read_yaml(path: Path) -> Document | None:
    """Read a YAML (or JSON) document of any shape. Returns None for an empty one."""
    root = _composed(path, unicodedata.normalize("NFC", read_text(path)))
    return None if root is None else Document(path, _Builder(path).build(root), root)


def read_values(path: Path) -> list[Json]:
    """Read another program's file, with its text left as it is. JSON Lines has many values."""
    text = read_text(path)
    suffix = path.suffix.lower()
    looks_like_json = suffix == ".json" or text.lstrip().startswith(("{", "["))
    if looks_like_json and suffix not in {".yaml", ".yml"}:
        return [value for _, value in parse_json(path, text)]
    root = _composed(path, text)
    return [] if root is None else [_Builder(path).build(root)]


def _composed(path: Path, text: str) -> yaml.Node | None:
    try:
        _check_size(path, text)
        root: yaml.Node | None = yaml.compose(text, Loader=_Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise InputError(
            f"{place}: not valid YAML ({getattr(error, 'problem', error)}). "
            "Use plain spaces, not tabs or no-break ones, and quote any text that holds ': ' "
            "or braces."
        ) from None
    return root


def _check_size(path: Path, text: str) -> None:
    """Refuse a document that nests too deeply, or whose aliases expand too far.

    The check reads the parser's flat events, because composing the nodes recurses and building the
    values copies each alias.
    """
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    size = copied = 0
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, size))
            size += _VALUE_BYTES
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            sizes[anchor] = size - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = _VALUE_BYTES + len(event.value)
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            alias_size = sizes.get(event.anchor, 0)
            size += alias_size
            copied += alias_size
        if event.start_mark and (len(unclosed) > limits.NESTING or copied >= limits.ALIAS_BYTES):
            complaint = _TOO_DEEP if copied < limits.ALIAS_BYTES else _TOO_MANY_COPIES
            raise InputError(f"{path}, line {event.start_mark.line + 1}: {complaint}")


class _Builder:
    """The builder turns nodes into JSON. `no` and `2026-01-01` stay text, and no key may repeat."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def build(self, node: yaml.Node, depth: int = 0) -> Json:
        if depth > limits.NESTING:
            raise self._error(node, _TOO_DEEP)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth + 1)
        return node.value if getattr(node, "style", None) else scalar(node.value)

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Json]:
        mapping: dict[str, Json] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "a key must be plain text. Put quotes round it.")
            if key.value in mapping:
                raise self._error(key, f"{key.value!r} is given twice. Keep one, or rename it.")
            mapping[key.value] = self.build(value, depth)
        merged = mapping.pop("<<", [])
        bases = merged if isinstance(merged, list) else [merged]
        for base in bases:
            if not isinstance(base, dict):
                raise self._error(node, "`<<` merges mappings only. Give it a mapping.")
            mapping = base | mapping
        return mapping

    def _error(self, node: yaml.Node, complaint: str) -> InputError:
        return InputError(f"{self._path}, line {node.start_mark.line + 1}: {complaint}")


def scalar(text: str) -> Json:
    """The value of text that has no quotes round it."""
    if text.lower() in {"", "~", "null"}:
        return None
    if text.lower() in {"true", "false"}:
        return text.lower() == "true"
    if re.fullmatch(r"[+-]?(0|[1-9][0-9]{0,30})", text):
        return int(text)
    if re.fullmatch(r"[+-]?([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,2})?", text):
        return float(text)
    return text


class _Dumper(yaml.SafeDumper):
    """This dumper writes each value so that `read_document` reads it back as it was."""

    def represent_text(self, text: str) -> yaml.Node:
        style = None if scalar(text) == text else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_number(self, number: float) -> yaml.Node:
        node = (
            self.represent_int(number) if isinstance(number, int) else self.represent_float(number)
        )
        if scalar(node.value) == number:
            return node
        # The reader takes a very long integer, or an exponent of three digits, for text.
        digits = f"{Decimal(repr(number)):f}"
        return self.represent_scalar(
            "tag:yaml.org,2002:float", digits if "." in digits else f"{digits}.0"
        )


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(int, _Dumper.represent_number)
_Dumper.add_representer(float, _Dumper.represent_number)


def document_text(data: Json, *, one_line: bool = False) -> str:
    def dump(*, allow_unicode: bool) -> str:
        return yaml.dump(
            data,
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=allow_unicode,
            default_flow_style=one_line,
            width=2**30 if one_line else 96,
        )

    text = dump(allow_unicode=True)
    # Reading would compose accents and change rare line breaks, unless they are escaped.
    changes = not unicodedata.is_normalized("NFC", text) or re.search("[\x85\u2028\u2029]", text)
    return dump(allow_unicode=False) if changes else text


def parse_json(path: Path, text: str) -> Iterator[tuple[int, Json]]:
    """Yield each JSON value in `text` with its first line's number. JSON Lines has many values."""

    def place(offset: int) -> str:
        return f"{path}, line {text.count(chr(10), 0, offset) + 1}"

    def unique(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
        mapping: dict[str, Json] = {}
        for key, value in pairs:
            if mapping.setdefault(well_formed(key), value) is not value:
                raise InputError(f"{place(start)}: {key!r} is given twice. Keep one.")
        return mapping

    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        if token[0] in "[{":
            depth += 1
        elif token[0] in "]}":
            depth -= 1
        if depth > limits.NESTING:
            raise InputError(f"{place(token.start())}: {_TOO_DEEP}")
    decoder = json.JSONDecoder(object_pairs_hook=unique, strict=False)
    line = 1
    start = end = 0
    while (blank := _BLANK.match(text, end)) and blank.end() < len(text):
        line += text.count("\n", start, blank.end())
        start = blank.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except ValueError as error:
            at = getattr(error, "pos", start)
            why = getattr(error, "msg", error)
            raise InputError(f"{place(at)}: not valid JSON ({why}). Correct it there.") from None
        yield line, value


def read_json(path: Path) -> Json:
    """A file's first JSON value, or None if it is empty."""
    return next((value for _, value in parse_json(path, read_text(path))), None)
