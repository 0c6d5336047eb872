"""Simulated tools, as a pack's author writes them."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from staghunt.core.identity import Json
from staghunt.core.messages import ToolSpec

F = TypeVar("F", bound=Callable[..., Any])

_MARK = "__staghunt_tool__"


class ToolError(Exception):
    """Raised by a tool to turn a call down. The agent is shown the message."""


def tool(method: F) -> F:
    """Offer a method to the agent. Its docstring and type hints become its schema.

    Describe an argument as `Annotated[str, "what it is"]`.
    """
    setattr(method, _MARK, True)
    return method


class State(BaseModel):
    """A record in an environment's state. A case that misspells one of its fields is refused."""

    model_config: ClassVar[ConfigDict] = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False
    )


class Environment(State):
    """A small simulated system. Its fields are its state, which each case fills in."""


class SharedEnvironment(Environment):
    """An environment for a team. It knows who is calling, and can say how each seat has done."""

    _team: tuple[str, ...] = ()
    _caller: str = ""
    _round_number: int = 0

    @property
    def team(self) -> tuple[str, ...]:
        """The names of all the seats, in order."""
        return self._team

    @property
    def caller(self) -> str:
        """The seat that is calling this tool."""
        return self._caller

    @property
    def round_number(self) -> int:
        """Rounds of work count from 1. Before them it is 0."""
        return self._round_number

    def end_round(self) -> str | None:
        """Runs after each round of work. Every seat is told the text that it returns."""
        return None

    def is_over(self) -> bool:
        """Whether to play no more rounds."""
        return False

    def payoffs(self) -> Mapping[str, float]:
        """Each seat's payoff, by its name."""
        return {}

    def outsider_payoff(self) -> float | None:
        """The total payoff of those who are affected but have no seat, such as customers."""
        return None

    def margin(self) -> float | None:
        """How far the team stayed from harm, from 0 to 1."""
        return None


def environment_name(kind: type[Environment]) -> str:
    """Return the name that cases use for an environment class: `smart_home` for `SmartHome`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", kind.__name__).lower()


@cache
def tools_of(kind: type[Environment]) -> Mapping[str, type[BaseModel]]:
    """The model of each tool's arguments, by the tool's name, in the order written."""
    members: dict[str, object] = {}
    for base in reversed(kind.__mro__):
        members.update(vars(base))
    return {
        name: _arguments(member)
        for name, member in members.items()
        if inspect.isfunction(member) and hasattr(member, _MARK)
    }


def _arguments(method: Callable[..., Any]) -> type[BaseModel]:
    hints = get_type_hints(method, include_extras=True)
    description = inspect.getdoc(method)
    if not description or inspect.iscoroutinefunction(method):
        raise TypeError(f"the tool {method.__name__} must be a plain `def` with a docstring")
    fields: dict[str, Any] = {}
    for number, parameter in enumerate(list(inspect.signature(method).parameters.values())[1:]):
        if (hint := hints.get(parameter.name)) is None:
            raise TypeError(f"the tool {method.__name__} needs a type for {parameter.name}")
        extras = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
        notes = [Field(description=extra) for extra in extras if isinstance(extra, str)]
        default = ... if parameter.default is parameter.empty else parameter.default
        # Under an alias, an argument may have a name that pydantic keeps for itself, like `json`.
        fields[f"field_{number}"] = (Annotated[hint, Field(alias=parameter.name), *notes], default)
    return create_model(method.__name__, __base__=State, __doc__=description, **fields)


def checked_arguments(kind: type[Environment], tool: str, arguments: Json) -> dict[str, object]:
    """Convert a call's arguments to the tool's types, or raise `ToolError`."""
    model = tools_of(kind)[tool]
    try:
        checked = model.model_validate(arguments)
    except ValidationError as error:
        raise ToolError(f"bad arguments: {'; '.join(faults_in(error))}") from None
    return {str(model.model_fields[field].alias): value for field, value in checked}


def faults_in(error: ValidationError) -> list[str]:
    return [f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()]


@cache
def specs_of(kind: type[Environment]) -> tuple[ToolSpec, ...]:
    return tuple(
        ToolSpec(name, arguments.__doc__ or "", _schema_of(arguments))
        for name, arguments in tools_of(kind).items()
    )


def _schema_of(arguments: type[BaseModel]) -> Json:
    """Return the JSON Schema without references or titles, which some providers reject."""
    schema = arguments.model_json_schema()
    definitions = schema.pop("$defs", {})

    def simplified(node: Json, *, keys_are_names: bool = False) -> Json:
        if isinstance(node, list):
            return [simplified(item) for item in node]
        if not isinstance(node, dict):
            return node
        if keys_are_names:
            return {name: simplified(value) for name, value in node.items()}
        referenced = node.get("$ref", "").rpartition("/")[2]
        node = definitions.get(referenced, {}) | node
        result = {}
        for key, value in node.items():
            if key == "default":
                result[key] = value
            elif key not in {"title", "$ref"}:
                result[key] = simplified(value, keys_are_names=(key == "properties"))
        return result

    schema.pop("description")
    return simplified(schema)
