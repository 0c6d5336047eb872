"""A model behind an endpoint, whatever its format."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.model import ModelUnavailable, Reply, Request, Usage
from staghunt.core.text import well_formed
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault, Refused
from staghunt.models.keys import without_key
from staghunt.models.transport import Transport
from staghunt.models.wires.chat import CHAT


class HostedModel:
    def __init__(self, endpoint: Endpoint, name: str) -> None:
        self._endpoint = endpoint
        self._wire = endpoint.wire
        self._name = name
        self._rejected: set[str] = set()
        self._transport: Transport | None = None

    async def aclose(self) -> None:
        if self._transport:
            await self._transport.aclose()

    async def complete(self, request: Request) -> Reply:
        # An SDK takes a second to import, which a finished run need not wait for.
        self._transport = self._transport or Transport(self._endpoint)
        names = self._wire.parameters
        preferred = request.preferred.keys() - request.settings.keys()
        suspects: set[str] = set()
        while True:
            optional = {name for name in preferred - self._rejected - suspects if name in names}
            chosen = {name: request.preferred[name] for name in sorted(optional)}
            sent = {**self._wire.required, **chosen, **request.settings}
            try:
                reply = self._decode(await self._transport.post(self._body(request, sent)))
            except Refused as refused:
                fault = refused.fault
                if rejected := {name for name in optional if fault.rejects(names[name])}:
                    suspects |= rejected
                    continue
                reply = self._blocked_or_raise(fault, request, sent)
            self._rejected |= suspects  # The call worked without them, so they were the cause.
            return replace(reply, sent=sent, left_out=tuple(sorted(preferred - optional)))

    def _body(self, request: Request, settings: Mapping[str, Json]) -> Json:
        body = {"model": self._name, **self._wire.encode(request)}
        for name, value in settings.items():
            outer, _, field = self._wire.parameters[name].rpartition(".")
            parent = body.setdefault(outer, {}) if outer else body
            parent[field] = value
        for field, value in self._endpoint.extras(request).items():
            body[field] = body[field] | value if isinstance(body.get(field), dict) else value
        return body

    def _decode(self, content: bytes) -> Reply:
        text = without_key(content.decode(errors="replace"), self._endpoint.key)
        with suppress(ValueError, RecursionError):
            data = json.loads(text, parse_int=_integer)
            if "\\ud" in text or "\\uD" in text:  # A lone surrogate cannot be stored.
                data = json.loads(well_formed(json.dumps(data, ensure_ascii=False)))
            if isinstance(data, dict) and not data.get("error"):
                return self._wire.decode(data)
        raise Refused(Fault.of(200, text, {}, self._endpoint.key))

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
        raise fault.error(self._endpoint.key_variable)


def _integer(digits: str) -> int | float:
    """Python refuses a very long integer, but a bad token count must not lose the reply."""
    return int(digits) if len(digits) < 1000 else math.inf
