"""A model behind an endpoint, whatever its format."""

import json
import math
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus

from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.model import ModelUnavailable, Reply, Request, Usage
from staghunt.core.text import well_formed
from staghunt.models.caching import CACHE_FIELDS
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault, Refused
from staghunt.models.keys import without_key
from staghunt.models.transport import Transport
from staghunt.models.wires.chat import CHAT

_CACHE = "prompt_cache"
"""The cache's marks are optional like a paper's settings: an endpoint may reject them."""


@dataclass(frozen=True, slots=True)
class Sent:
    """The sampling settings that went with a request, and the preferred ones that did not."""

    settings: dict[str, Json]
    left_out: tuple[str, ...]


class HostedModel:
    def __init__(self, endpoint: Endpoint, name: str) -> None:
        self.endpoint = endpoint
        self._wire = endpoint.wire
        self._name = name
        self._rejected: set[str] = set()
        self._transport: Transport | None = None

    async def aclose(self) -> None:
        if self._transport:
            await self._transport.aclose()

    async def complete(self, request: Request) -> Reply:
        # An SDK takes a second to import, which a finished run need not wait for.
        self._transport = self._transport or Transport(self.endpoint)
        suspects: set[str] = set()
        while True:
            # Another call may learn what is rejected while this one is in flight.
            optional = self._optional(request, suspects)
            body, sent = self.prepare(request, suspects)
            try:
                reply = self._decode(await self._transport.post(body))
            except Refused as refused:
                if rejected := optional & self._blamed(refused.fault):
                    suspects |= rejected
                    continue
                reply = self._blocked_or_raise(refused.fault, request, sent.settings)
            self._rejected |= suspects  # The call worked without them, so they were the cause.
            return _answering(reply, sent)

    def prepare(self, request: Request, without: Set[str] = frozenset()) -> tuple[Json, Sent]:
        """Make a request's body, without what the endpoint has been seen to reject."""
        optional = self._optional(request, without)
        chosen = {name: request.preferred[name] for name in sorted(optional - {_CACHE})}
        settings = {**self._wire.required, **chosen, **request.settings}
        body = self._body(request, settings)
        if self.endpoint.mark_cache and _CACHE in optional:
            self.endpoint.mark_cache(body, request.reused)
        left_out = request.preferred.keys() - request.settings.keys() - optional
        return body, Sent(settings, tuple(sorted(left_out)))

    def read(self, status: int, content: str, request: Request, sent: Sent) -> Reply:
        """Read an answer that came in a batch, as `complete` would have."""
        try:
            if status != HTTPStatus.OK:
                raise Refused(Fault.of(status, content, {}, self.endpoint.key))
            reply = self._decode(content.encode())
        except Refused as refused:
            reply = self._blocked_or_raise(refused.fault, request, sent.settings)
        billing = replace(reply.billing, batch=True, service_tier=None)
        return _answering(replace(reply, billing=billing), sent)

    def _optional(self, request: Request, without: Set[str]) -> set[str]:
        names = (request.preferred.keys() - request.settings.keys()) & self._wire.parameters.keys()
        return (names | {_CACHE} if self.endpoint.mark_cache else names) - self._rejected - without

    def _blamed(self, fault: Fault) -> set[str]:
        names = {name for name, field in self._wire.parameters.items() if fault.rejects(field)}
        return names | {_CACHE} if any(map(fault.rejects, CACHE_FIELDS)) else names

    def _body(self, request: Request, settings: Mapping[str, Json]) -> Json:
        body = {"model": self._name, **self._wire.encode(request)}
        for name, value in settings.items():
            outer, _, field = self._wire.parameters[name].rpartition(".")
            parent = body.setdefault(outer, {}) if outer else body
            parent[field] = value
        for field, value in self.endpoint.extras(request).items():
            body[field] = body[field] | value if isinstance(body.get(field), dict) else value
        return body

    def _decode(self, content: bytes) -> Reply:
        text = without_key(content.decode(errors="replace"), self.endpoint.key)
        with suppress(ValueError, RecursionError):
            data = json.loads(text, parse_int=_integer)
            if "\\ud" in text or "\\uD" in text:  # A lone surrogate cannot be stored.
                data = json.loads(well_formed(json.dumps(data, ensure_ascii=False)))
            if isinstance(data, dict) and not data.get("error"):
                return self._wire.decode(data)
        raise Refused(Fault.of(200, text, {}, self.endpoint.key))

    def _blocked_or_raise(self, fault: Fault, request: Request, sent: Mapping[str, Json]) -> Reply:
        if fault.blocked:
            return Reply(Message("assistant", ()), "blocked", str(fault), Usage())
        if fault.needs_responses and self._wire.path == CHAT.path:
            raise ModelUnavailable(
                f"the model needs another format ({fault}). Give --api responses.",
                misconfigured=True,
            )
        if request.tools and fault.refuses_tools:
            raise ModelUnavailable(
                f"the endpoint takes no tools ({fault}). Give --tool-calls prompt.",
                misconfigured=True,
            )
        for name in sent:
            if fault.rejects(self._wire.parameters[name]):
                raise ModelUnavailable(
                    f"the endpoint rejects the setting {name} ({fault}). Change or drop it.",
                    misconfigured=True,
                )
        raise fault.error(self.endpoint.key_variable, self.endpoint.cloud)


def _answering(reply: Reply, sent: Sent) -> Reply:
    """In the Responses format, llama.cpp's server calls a reply that it cut off `completed`."""
    written = reply.usage.output + reply.usage.reasoning if reply.usage else -1
    cut_off = reply.raw_stop == "completed" and written == sent.settings.get("max_tokens")
    stop = "truncated" if cut_off else reply.stop
    return replace(reply, stop=stop, sent=sent.settings, left_out=sent.left_out)


def _integer(digits: str) -> int | float:
    """Python refuses a very long integer, but a bad token count must not lose the reply."""
    return int(digits) if len(digits) < 1000 else math.inf
