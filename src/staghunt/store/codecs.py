"""How the core types are written in the run file."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter

from staghunt.core.episode import Event
from staghunt.core.messages import Message, ToolSpec
from staghunt.core.model import Reply
from staghunt.core.setup import Entrant, Setup

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value).decode()

    def load(self, text: str) -> T:
        return self._adapter.validate_json(text)


SETUP = Codec(Setup)
ENTRANT = Codec(Entrant)
REPLY = Codec(Reply)
EVENTS = Codec(list[Event])
TOOLS = Codec(tuple[ToolSpec, ...])
MESSAGES = Codec(tuple[Message, ...])
