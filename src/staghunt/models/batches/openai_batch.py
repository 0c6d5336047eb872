"""OpenAI's Batch API."""

import json
from collections.abc import AsyncIterator
from typing import IO, Any

from staghunt.core.identity import Json
from staghunt.models.batches.api import UNFINISHED, BatchApi, BatchState
from staghunt.models.keys import without_key

_ENDED = {"completed", "failed", "expired", "cancelled"}
_TOKEN = "staghunt"


class OpenAIBatches(BatchApi):
    most_lines = 50_000
    most_bytes = 200_000_000
    keeps_tokens = True

    def line(self, key: str, body: Json) -> bytes:
        line = {"custom_id": key, "method": "POST", "url": self._path, "body": body}
        return f"{json.dumps(line)}\n".encode()

    async def upload(self, lines: IO[bytes]) -> str:
        lines.seek(0)
        with self._translating():
            file = await self._client.files.create(file=("batch.jsonl", lines), purpose="batch")
            return str(file.id)

    async def create(self, lines: IO[bytes], uploaded: str | None, token: str) -> str:
        with self._translating():
            batch = await self._batches.create(
                input_file_id=uploaded,
                endpoint=self._path,
                completion_window="24h",
                metadata={_TOKEN: token},
            )
            return self._state_of(batch).id

    @property
    def _path(self) -> str:
        return f"/v1{self.endpoint.wire.path}"

    @property
    def _batches(self) -> Any:
        return self._client.batches

    def _state_of(self, batch: Any) -> BatchState:
        if not (batch.id and batch.status):
            raise ValueError
        counts, errors = batch.request_counts, (batch.errors and batch.errors.data) or ()
        why = "; ".join(f"{error.code}: {error.message}" for error in errors) or "no reason"
        return BatchState(
            batch.id,
            batch.status in _ENDED,
            counts and counts.total,
            # An output file holds at least one success, so beside one a count of 0 is wrong.
            counts and (counts.completed or (None if batch.output_file_id else 0)),
            tuple(filter(None, (batch.output_file_id, batch.error_file_id))),
            (batch.metadata or {}).get(_TOKEN),
            without_key(why, self.endpoint.key) if batch.status == "failed" else None,
            any(error.code == "token_limit_exceeded" for error in errors),
            batch.status == "cancelling",
        )

    async def _download(self, place: str) -> AsyncIterator[bytes]:
        async with self._client.files.with_streaming_response.content(place) as response:
            async for chunk in response.iter_bytes():
                yield chunk

    def _answer_in(self, line: Json) -> tuple[int, Json]:
        if response := line.get("response"):
            return int(response["status_code"]), response["body"]
        return UNFINISHED, line["error"]
