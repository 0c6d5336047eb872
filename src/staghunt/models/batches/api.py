"""What the vendors' batch APIs have in common."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from importlib import import_module
from typing import IO, Any, ClassVar

import httpx2

from staghunt.core.identity import Json
from staghunt.core.model import TransientError
from staghunt.core.text import well_formed
from staghunt.models.endpoint import Endpoint
from staghunt.models.faults import Fault, Refused
from staghunt.models.keys import without_key
from staghunt.models.transport import sdk_client

UNFINISHED = HTTPStatus.REQUEST_TIMEOUT
"""The status given to a line that expired or was cancelled. Like that status, it is retried."""

_CONNECT_SECONDS = 10
_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading an answer raises if it is not the API's, such as a gateway's page."""


@dataclass(frozen=True)
class BatchState:
    id: str
    ended: bool
    size: int | None
    succeeded: int | None
    """Either count is None if the vendor did not give it."""
    results: tuple[str, ...] = ()
    """Where its results are. There is nothing here once the vendor has deleted them."""
    token: str | None = None
    """The token that it was created with, if the vendor keeps one."""
    failure: str | None = None
    """Why the whole batch failed. If it has no results, nothing was run or billed."""
    queue_was_full: bool = False
    cancelling: bool = False


@dataclass(frozen=True, slots=True)
class LineResult:
    key: str
    status: int
    body: str


class BatchApi(ABC):
    """Each method raises `Refused` for an error status, and `TransientError` for a broken link."""

    most_lines: ClassVar[int]
    most_bytes: ClassVar[int]
    keeps_tokens: ClassVar[bool]

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint

    @abstractmethod
    def line(self, key: str, body: Json) -> bytes:
        """One request, as it stands in a batch's file."""

    @abstractmethod
    async def upload(self, lines: IO[bytes]) -> str | None:
        """Do the part of submitting that is free, and return what `create` needs of it."""

    @abstractmethod
    async def create(self, lines: IO[bytes], uploaded: str | None, token: str) -> str:
        """Return the new batch's id. If this fails, the batch may exist all the same."""

    async def state(self, batch: str) -> BatchState:
        with self._translating():
            return self._state_of(await self._batches.retrieve(batch))

    async def newest_first(self, page: int = 100) -> AsyncGenerator[BatchState, None]:
        with self._translating():
            async for batch in self._batches.list(limit=page):
                yield self._state_of(batch)

    async def cancel(self, batch: str) -> None:
        with self._translating():
            await self._batches.cancel(batch)

    async def results(self, place: str) -> AsyncGenerator[LineResult, None]:
        """A line that cannot be read is passed over. The counts show whether one is lacking."""
        with self._translating():
            async for line in _lines(self._download(place)):
                with suppress(*_MISSHAPEN):
                    data = json.loads(line.decode(errors="replace"))
                    status, body = self._answer_in(data)
                    text = well_formed(json.dumps(body, ensure_ascii=False))
                    yield LineResult(
                        str(data["custom_id"]), status, without_key(text, self.endpoint.key)
                    )

    async def aclose(self) -> None:
        if "_client" in vars(self):
            await self._client.close()

    @property
    @abstractmethod
    def _batches(self) -> Any:
        """The SDK's resource."""

    @abstractmethod
    def _state_of(self, batch: Any) -> BatchState: ...

    @abstractmethod
    def _download(self, place: str) -> AsyncIterator[bytes]: ...

    @abstractmethod
    def _answer_in(self, line: Json) -> tuple[int, Json]:
        """The status and the body that an ordinary call would have had."""

    @cached_property
    def _client(self) -> Any:
        """Unlike that of ordinary calls, this client streams, since a file can have 256 MB."""
        endpoint = self.endpoint
        http = httpx2.AsyncClient(
            transport=httpx2.AsyncHTTPTransport(proxy=endpoint.proxy),
            timeout=httpx2.Timeout(endpoint.seconds, connect=_CONNECT_SECONDS),
            follow_redirects=True,
        )
        return sdk_client(endpoint, http)

    @contextmanager
    def _translating(self) -> Iterator[None]:
        sdk = import_module(self.endpoint.wire.sdk)
        try:
            yield
        except sdk.APIStatusError as error:
            answer = error.response
            fault = Fault.of(answer.status_code, answer.text, answer.headers, self.endpoint.key)
            raise Refused(fault) from None
        except (sdk.APIError, httpx2.HTTPError, *_MISSHAPEN) as error:
            cause = type(error.__cause__ or error).__name__
            raise TransientError(
                f"the call to {self.endpoint.address} broke off ({cause})"
            ) from None


async def _lines(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    """The SDKs' own readers also split at characters that JSON allows inside a string."""
    rest = b""
    async for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            yield line
    yield rest
