"""How the core types are written in the run file."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from staghunt.core.agent_spec import AgentSpec
from staghunt.core.episode import Event
from staghunt.core.model import Reply
from staghunt.core.setup import Setup

T = TypeVar("T")


class Undecodable(Exception):
    """A stored value is not what was written."""


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value).decode()

    def load(self, text: str) -> T:
        try:
            return self._adapter.validate_json(text)
        except ValidationError:
            raise Undecodable from None


SETUP = Codec(Setup)
AGENT_SPEC = Codec(AgentSpec)
REPLY = Codec(Reply)
EVENTS = Codec(list[Event])
