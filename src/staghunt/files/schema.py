"""The base of every model that users write, and plain wording for what is wrong with one."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from staghunt.core.errors import InputError, unknown
from staghunt.core.text import excerpt

M = TypeVar("M", bound=BaseModel)
Location = tuple[str | int, ...]

_PLAIN_MESSAGES = {
    "missing": "this is required. Add it.",
    "model_type": "expected keys and values.",
    "dict_type": "expected keys and values.",
    "tuple_type": "expected a list.",
}


def _numeric(kind: object) -> bool:
    return kind is int or kind is float or any(map(_numeric, get_args(kind)))


class Strict(BaseModel):
    """Frozen, and an unknown key is an error that suggests the right one."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        hide_input_in_errors=True,
        serialize_by_alias=True,
    )

    @field_validator("*", mode="before")
    @classmethod
    def _true_is_no_number(cls, value: Any, info: ValidationInfo) -> Any:
        kind = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, bool) and _numeric(kind):
            raise ValueError(f"{str(value).lower()} does not fit here. Give a number.")
        return value

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if cls.model_config["extra"] == "allow":
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if isinstance(data, dict):
            for key in data:
                if key not in known:
                    raise unknown_key(key, unknown("key", str(key), known))
        return data


def unknown_key(key: object, complaint: str) -> PydanticCustomError:
    """Make an error that `complaints` places at the key's own line."""
    return PydanticCustomError("unknown_key", "{complaint}", {"key": key, "complaint": complaint})


def checked(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError("\n".join(complaint for _, complaint in complaints(error))) from None


def complaints(error: ValidationError) -> Iterator[tuple[Location, str]]:
    """Yield the location of each fault, and a sentence that names the place and the fault."""
    for fault in error.errors():
        location, kind, context = fault["loc"], fault["type"], fault.get("ctx", {})
        if kind == "unknown_key":
            text = fault["msg"]
        elif kind == "value_error":
            text = str(context["error"])
        elif fault["input"] is None:
            text = "this is empty. Give it a value, or remove it."
        elif kind in _PLAIN_MESSAGES:
            text = _PLAIN_MESSAGES[kind]
        else:
            text = f"{fault['msg']} (got {excerpt(repr(fault['input']), 40)})."
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
        path = "".join(steps).lstrip(".")
        exact = (*location, context["key"]) if kind == "unknown_key" else location
        yield exact, f"{path}: {text}" if path else text
