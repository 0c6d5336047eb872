"""Giving capability scores to the agents of imported results."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import FiniteFloat, TypeAdapter, ValidationError

from staghunt.core.errors import InputError, unknown
from staghunt.core.suite import Imported

_SCORE = TypeAdapter[float](FiniteFloat)


def read_capabilities(entries: Iterable[str]) -> dict[str, float]:
    """Each entry is `NAME=SCORE`."""
    scores: dict[str, float] = {}
    for entry in entries:
        name, _, score = map(str.strip, entry.rpartition("="))
        if name in scores:
            raise InputError(f"--capability: {name} is given twice. Keep one.")
        try:
            scores[name] = _SCORE.validate_python(score if name else None)
        except ValidationError:
            raise InputError(
                f"--capability: {entry!r} is not NAME=SCORE. Write it like 'my-model=71.5'."
            ) from None
    return scores


def with_capabilities(imported: Imported, scores: Mapping[str, float]) -> Imported:
    names = [spec.name for spec in imported.specs]
    for name in scores:
        if name not in names:
            raise InputError(f"--capability: {unknown('agent', name, names)}")
    specs = [replace(spec, capability=scores.get(spec.name)) for spec in imported.specs]
    return replace(imported, specs=specs)
