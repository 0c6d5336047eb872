"""Anthropic's Message Batches API."""

import json
import os
from collections.abc import AsyncIterator
from contextlib import aclosing
from http import HTTPStatus
from typing import IO, Any

import httpx2

from staghunt.core.identity import Json
from staghunt.models.batches.api import UNFINISHED, BatchApi, BatchState

_PATH = "/v1/messages/batches"
_OPENING, _CLOSING = b'{"requests":[', b"]}"
_CHUNK_BYTES = 2**16
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "overloaded_error": 529,
}


class AnthropicBatches(BatchApi):
    most_lines = 100_000
    most_bytes = 256_000_000 - len(_OPENING + _CLOSING)
    keeps_tokens = False

    def line(self, key: str, body: Json) -> bytes:
        return f",{json.dumps({'custom_id': key, 'params': body})}".encode()

    async def upload(self, lines: IO[bytes]) -> None:
        """The requests go with `create`."""

    async def create(self, lines: IO[bytes], uploaded: str | None, token: str) -> str:
        """The SDK's own method would hold the whole batch in memory, several times over."""

        async def content() -> AsyncIterator[bytes]:
            lines.seek(1)  # The first line needs no comma.
            yield _OPENING
            while chunk := lines.read(_CHUNK_BYTES):
                yield chunk
            yield _CLOSING

        size = len(_OPENING + _CLOSING) + lines.seek(0, os.SEEK_END) - 1
        options = {"headers": {"Content-Type": "application/json", "Content-Length": str(size)}}
        with self._translating():
            answer = await self._client.post(
                _PATH, cast_to=bytes, content=content(), options=options
            )
            return str(json.loads(answer)["id"])

    @property
    def _batches(self) -> Any:
        return self._client.messages.batches

    def _state_of(self, batch: Any) -> BatchState:
        if not (batch.id and batch.processing_status):
            raise ValueError
        counts = batch.request_counts
        kinds = ("processing", "succeeded", "errored", "canceled", "expired")
        return BatchState(
            batch.id,
            batch.processing_status == "ended",
            counts and sum(getattr(counts, kind) or 0 for kind in kinds),
            counts and counts.succeeded,
            # Its `results_url` may not be the user's gateway, and the key must go nowhere else.
            () if batch.archived_at else (f"{_PATH}/{batch.id}/results",),
            cancelling=batch.processing_status == "canceling",
        )

    async def _download(self, place: str) -> AsyncIterator[bytes]:
        response = await self._client.get(place, cast_to=httpx2.Response, stream=True)
        async with aclosing(response):
            async for chunk in response.aiter_bytes():
                yield chunk

    def _answer_in(self, line: Json) -> tuple[int, Json]:
        result = line["result"]
        if result["type"] == "succeeded":
            return HTTPStatus.OK, result["message"]
        if result["type"] != "errored":
            return UNFINISHED, {"error": f"its batch ended with this line {result['type']}"}
        error = result["error"]
        kind = error.get("error", error).get("type")
        return _STATUSES.get(kind, HTTPStatus.INTERNAL_SERVER_ERROR), error
