"""How a typed value is written in a run file, and read back."""

from collections.abc import Mapping
from types import UnionType
from typing import Any, Generic, TypeVar, cast

from pydantic import Field, TypeAdapter, ValidationError

from staghunt.core.episode import Episode
from staghunt.core.identity import Json

T = TypeVar("T")


UNLESS_EMPTY = Field(exclude_if=lambda value: not value)
"""In a dataclass field's annotation, this leaves it out where it is empty. So a field can be added
to a stored type without changing the hash of any value that does not use it."""


class Undecodable(ValueError):
    """A stored value does not have the shape that was written."""


class Codec(Generic[T]):
    """Converts values of one type to JSON and back.

    Episode ids are hashes of this JSON. With `omit_defaults`, a field at its default is left out,
    so that adding a field changes no id. `always` gives the defaults that are written anyway.
    """

    def __init__(
        self,
        kind: type[T] | UnionType,
        *,
        omit_defaults: bool = False,
        always: Mapping[str, Json] | None = None,
    ) -> None:
        self._adapter = TypeAdapter(cast(type[T], kind))
        self._always = always
        # `exclude_unset` affects only pydantic models, such as rules, which are kept as written.
        omit = "exclude_defaults" if omit_defaults else "exclude_unset"
        self._options: dict[str, Any] = {"by_alias": True, omit: True}

    def dump(self, value: T) -> Json:
        stored = self._adapter.dump_python(value, mode="json", **self._options)
        return {**self._always, **stored} if self._always else stored

    def load(self, stored: Json) -> T:
        try:
            return self._adapter.validate_python(stored)
        except ValidationError as error:
            raise Undecodable(_first_fault(error)) from None

    def dump_text(self, value: T) -> str:
        return self._adapter.dump_json(value, **self._options).decode()

    def load_text(self, text: str) -> T:
        try:
            return self._adapter.validate_json(text)
        except ValidationError as error:
            raise Undecodable(_first_fault(error)) from None


class VariantCodec(Codec[T]):
    """A run has many episodes and few distinct variants, so each variant is decoded only once."""

    def __init__(self, kind: type[T] | UnionType) -> None:
        super().__init__(kind, omit_defaults=True)
        self._decoded: dict[str, T] = {}

    def of(self, episode: Episode) -> T:
        stored = episode.key.variant
        text = repr(stored)
        if text not in self._decoded:
            self._decoded[text] = self.load(stored)
        return self._decoded[text]


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"
