"""A model behind a Chat Completions endpoint."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

import aiohttp
import openai

from staghunt.core import limits
from staghunt.core.identity import Json
from staghunt.core.messages import Message
from staghunt.core.model import (
    ConnectionFailed,
    ModelError,
    ModelUnavailable,
    Reply,
    Request,
    TransientError,
)
from staghunt.core.text import excerpt, well_formed
from staghunt.models.chat_wire import Completion, encode_messages, encode_tools
from staghunt.models.faults import Fault

_CONNECT_SECONDS = 4
_REPLY_SECONDS = 600
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


@dataclass(frozen=True)
class Endpoint:
    url: str
    key: str | None = field(repr=False)
    key_variable: str
    parameters: Mapping[str, str]
    """The name that it knows each of our settings by."""
    extras: Callable[[Request], Mapping[str, Json]] = lambda request: {}

    @property
    def address(self) -> str:
        """The host and port, without any password that the URL holds."""
        return urlsplit(self.url).netloc.rpartition("@")[2]


class _Refused(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class ChatModel:
    def __init__(self, endpoint: Endpoint, name: str) -> None:
        self._endpoint = endpoint
        self._name = name
        self._rejected: set[str] = set()
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.url,
            api_key=endpoint.key or "none",
            max_retries=0,  # There is one retry layer, and it shows its waits.
            timeout=openai.Timeout(_REPLY_SECONDS, connect=_CONNECT_SECONDS),
            http_client=openai.DefaultAioHttpClient(),
        )

    async def aclose(self) -> None:
        await self._client.close()

    async def complete(self, request: Request) -> Reply:
        names = self._endpoint.parameters
        preferred = request.preferred.keys() - request.settings.keys()
        while True:
            optional = {name for name in preferred - self._rejected if name in names}
            sent = {name: request.preferred[name] for name in sorted(optional)}
            sent |= request.settings
            try:
                reply = await self._post(request, {names[name]: sent[name] for name in sent})
            except _Refused as refused:
                fault = refused.fault
                if rejected := {name for name in optional if fault.rejects(names[name])}:
                    self._rejected |= rejected
                    continue
                reply = self._blocked_or_raise(fault, request)
            return replace(reply, sent=sent, left_out=tuple(sorted(preferred - optional)))

    def _blocked_or_raise(self, fault: Fault, request: Request) -> Reply:
        if fault.blocked:
            return Reply(Message("assistant", ()), "blocked", raw_stop=str(fault))
        if request.tools and fault.refuses_tools:
            raise ModelUnavailable(
                f"the endpoint takes no tools ({fault}). Give --tool-calls prompt.",
                misconfigured=True,
            )
        for name in request.settings:
            if fault.rejects(self._endpoint.parameters[name]) and not fault.too_long:
                raise ModelUnavailable(
                    f"the endpoint rejects the setting {name} ({fault}). Change or drop it.",
                    misconfigured=True,
                )
        raise fault.error(self._endpoint.key_variable)

    async def _post(self, request: Request, parameters: Mapping[str, Json]) -> Reply:
        body = {"model": self._name, "messages": encode_messages(request.messages), **parameters}
        if request.tools:
            body["tools"] = encode_tools(request.tools)
        if request.schema is not None:
            schema = {"name": "answer", "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        body |= self._endpoint.extras(request)
        try:
            content = await self._client.post("/chat/completions", cast_to=bytes, body=body)
        except openai.APIStatusError as error:
            response, key = error.response, self._endpoint.key
            fault = Fault.of(response.status_code, response.text, response.headers, key)
            raise _Refused(fault) from None
        except (openai.APIConnectionError, aiohttp.ClientError, TimeoutError) as error:
            raise self._connection_error(error) from None
        return self._decode(content)

    def _decode(self, content: bytes) -> Reply:
        if len(content) > limits.REPLY_BYTES:
            raise ModelError(
                f"the reply is over the limit of {limits.REPLY_BYTES // limits.MB} MB. "
                "Set max_tokens."
            )
        text = content.decode(errors="replace")
        try:
            data = json.loads(text)
            if "\\ud" in text or "\\uD" in text:  # Half an emoji cannot be stored.
                data = json.loads(well_formed(json.dumps(data, ensure_ascii=False)))
            completion = Completion.model_validate(data)
        except (ValueError, RecursionError):
            completion = None
        if completion is None or completion.failed or data.get("error"):
            raise _Refused(Fault.of(200, text, {}, self._endpoint.key))
        return Reply(
            completion.message(), completion.stop, completion.raw_stop, completion.tokens()
        )

    def _connection_error(self, error: BaseException) -> TransientError:
        address = self._endpoint.address
        cause: BaseException | None = error
        while cause is not None:
            if isinstance(cause, _NOT_CONNECTED):
                why = getattr(cause, "strerror", None) or type(cause).__name__
                return ConnectionFailed(f"cannot connect to {address} ({excerpt(why)})")
            error, cause = cause, cause.__cause__
        return TransientError(f"the call to {address} broke off ({type(error).__name__})")
