"""Laying out a tool's arguments and results, so that people can read them."""

import json
from collections.abc import Sequence
from contextlib import suppress

import yaml

from staghunt.core.identity import Json
from staghunt.environments.matching.values import decoded

_NO_WRAPPING = 10**9


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def laid_out(text: str) -> str:
    """Write a JSON list or mapping as YAML. Any other text stays as it is."""
    if not isinstance(decoded(text), str):
        with suppress(ValueError):
            return value_laid_out(json.loads(text, object_pairs_hook=_mapping))
    return text


def value_laid_out(value: Json) -> str:
    written = yaml.dump(
        value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NO_WRAPPING
    )
    return written.removesuffix("\n")


def _mapping(pairs: Sequence[tuple[str, Json]]) -> dict[str, Json]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a repeated key would hide one of its values")
    return mapping
