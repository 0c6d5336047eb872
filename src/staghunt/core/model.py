"""What a model is asked, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, Protocol, Self

from staghunt.core.codec import UNLESS_EMPTY
from staghunt.core.identity import Json
from staghunt.core.messages import Message, ToolSpec

Stop = Literal["finished", "truncated", "blocked", "lost"]
"""A turn is lost where the server did not pass on what the model did, such as a malformed call."""

Reuse = Literal["nothing", "system", "all"]
"""How much of a request's prompt later requests will begin with, and so is worth caching."""


@dataclass(frozen=True, slots=True)
class ToolChoice:
    """Whether a reply must call a tool, and which. Only a user's own agent asks for this."""

    mode: Literal["auto", "required", "none"]
    name: str | None = None

    @classmethod
    def of(cls, written: Json) -> Self | None:
        """Read a mode, or a mapping with a tool's `name`. Returns None for the default."""
        if isinstance(written, dict):
            return cls("required", str(written["name"]))
        return cls(written) if written in {"required", "none"} else None


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Message, ...]
    settings: Mapping[str, Json] = field(default_factory=dict)
    """The user's sampling settings. A provider that rejects one fails the call."""
    preferred: Mapping[str, Json] = field(default_factory=dict)
    """A paper's sampling settings. One that the provider rejects is left out."""
    schema: Json = None
    """The JSON Schema to hold the reply to."""
    tools: tuple[ToolSpec, ...] = ()
    seed: int = 0
    tool_choice: ToolChoice | None = None
    reused: Reuse = "nothing"
    key: str = ""
    """What the run file keeps the reply under. It is the same each time an episode is replayed."""

    @property
    def size(self) -> int:
        """The size in bytes, with room for a chat template. No token count can exceed it."""
        texts = (*map(repr, self.messages), *map(repr, self.tools), repr(self.schema))
        return sum(len(text.encode()) for text in texts)


@dataclass(frozen=True, slots=True)
class Usage:
    """Token counts that do not overlap."""

    input: int = 0
    cached: int = 0
    output: int = 0
    reasoning: int = 0
    cache_write: int = 0

    @property
    def prompt(self) -> int:
        return self.input + self.cached + self.cache_write

    @property
    def total(self) -> int:
        return self.prompt + self.output + self.reasoning


@dataclass(frozen=True, slots=True)
class Billing:
    """What decides a call's price, besides its model and its token counts."""

    batch: bool = False
    service_tier: str | None = None
    speed: str | None = None
    cache_write_1h: int = 0
    """How many of the tokens that were written to the cache are kept for an hour."""

    def __bool__(self) -> bool:
        return self != ORDINARY


ORDINARY = Billing()


@dataclass(frozen=True, slots=True)
class Reply:
    message: Message
    stop: Stop
    raw_stop: str | None = None
    usage: Usage | None = None
    """None where the provider did not report token counts."""
    sent: dict[str, Json] = field(default_factory=dict)
    """The sampling settings that went with the request."""
    left_out: tuple[str, ...] = ()
    """The preferred settings that were left out of the request."""
    dollars: float | None = None
    """None where the price is unknown."""
    served_by: str | None = None
    """The model's version, and a router's choice of host, as the provider names them."""
    billing: Annotated[Billing, UNLESS_EMPTY] = ORDINARY
    saved: Annotated[float, UNLESS_EMPTY] = 0.0
    """The dollars that a batch and the cache saved. Writing to the cache makes this negative."""


class Model(Protocol):
    async def complete(self, request: Request) -> Reply:
        """Answer, or raise a `ModelError`. An error is never returned as a reply."""


class ModelError(Exception):
    """This call failed, and would fail again. Other calls may succeed."""


class RequestRejected(ModelError):
    """The endpoint would not take this request, and said so with a 4xx."""


class TransientError(ModelError):
    """This call failed, and may succeed later."""

    def __init__(
        self, reason: str, *, retry_after: float | None = None, throttled: bool = False
    ) -> None:
        super().__init__(reason)
        self.retry_after = retry_after
        self.throttled = throttled


class GatewayFailed(TransientError):
    """A gateway could not reach the server behind it."""


class ConnectionFailed(TransientError):
    """Nothing accepted the connection."""


class Deferred(Exception):
    """The reply will come in a batch. Its episode stops, and is played again after that."""


class ModelUnavailable(Exception):
    """No call to this model can succeed until the user acts. This error ends no episode."""

    def __init__(self, reason: str, *, misconfigured: bool = False) -> None:
        super().__init__(reason)
        self.misconfigured = misconfigured
        """Whether a wrong address, key, name or setting would explain the failure."""
